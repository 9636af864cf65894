//! The ways to pass a link on.

use std::rc::Rc;

use yew::prelude::*;

use super::{Button, Icon, TextBox, qr::QrCode};
use crate::browser::{device, focus};

#[derive(PartialEq, Properties)]
pub struct SharingProps {
    pub link: Rc<String>,
    pub shows_code: bool,
}

/// A link as text, with the system's share sheet and a QR code.
#[component]
pub fn Sharing(SharingProps { link, shows_code }: &SharingProps) -> Html {
    let code = use_node_ref();
    use_effect_with((*shows_code, code.clone()), |(_, code)| focus::reveal(code));
    let share = use_callback(link.clone(), |(), link| device::share(link));
    html! {
        <>
            <TextBox id="link" label="Link" text={link} />
            if device::can_share() {
                <div class="row"><Button label="Share" quiet={Icon::SEND} on_press={share} /></div>
            }
            if *shows_code {
                <div ref={code}><QrCode {link} /></div>
            }
        </>
    }
}
