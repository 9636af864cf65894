//! A link as a QR code.

use std::rc::Rc;

use qrcode::{Color, EcLevel};
use yew::prelude::*;

use super::alert;

/// The blank border that a reader needs, in squares.
const QUIET_ZONE: usize = 4;
/// A code with more squares to a side than this is hard to read across a room.
const MOST_FOR_A_ROOM: usize = 77;

#[derive(PartialEq, Eq, Properties)]
pub struct QrCodeProps {
    pub link: Rc<String>,
}

#[component]
pub fn QrCode(QrCodeProps { link }: &QrCodeProps) -> Html {
    let drawn = use_memo(link.clone(), |link| squares(link));
    let Some((side, path)) = &*drawn else {
        return alert("This link is too long for a QR code. Copy it instead, or shorten the list.");
    };
    html! {
        <div class="stack">
            <div class="qr">
                <svg
                    viewBox={format!("0 0 {0} {0}", side + 2 * QUIET_ZONE)}
                    role="img"
                    aria-label="QR code of the link"
                >
                    <path d={path.clone()} />
                </svg>
            </div>
            if *side > MOST_FOR_A_ROOM {
                <p class="note">{ "A long list makes a fine code, so phones may have to come close." }</p>
            }
        </div>
    }
}

/// How many squares a side has, and an SVG path of the dark ones. A screen is never torn, so the least error
/// correction will do, and gives the largest squares.
fn squares(link: &str) -> Option<(usize, String)> {
    let code = qrcode::QrCode::with_error_correction_level(link, EcLevel::L).ok()?;
    let side = code.width();
    let dark = (0..).zip(code.into_colors()).filter(|(_, colour)| *colour == Color::Dark);
    Some((
        side,
        dark.map(|(at, _): (usize, _)| format!("M{} {}h1v1h-1z", at % side + QUIET_ZONE, at / side + QUIET_ZONE))
            .collect(),
    ))
}
