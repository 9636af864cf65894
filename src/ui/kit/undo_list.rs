//! The one way in which any page gives back what it has replaced or deleted.

use pages::store::{saved::Saved, undo, undo::Offer};
use yew::prelude::*;

use super::{Button, Disclosure, Icon};
use crate::{
    browser::{clock, focus, web_storage},
    ui::hooks::{use_focus_rescue, use_stored, use_timeout},
};

/// A new offer stays in view for this long, and then rests at the foot of the page.
const IN_VIEW_MS: u32 = 12_000;

#[derive(PartialEq, Properties)]
pub struct UndoListProps<T: PartialEq> {
    pub route: AttrValue,
    pub on_undo: Callback<T>,
}

/// A route's offers to undo. It belongs last in its page.
#[component]
pub fn UndoList<T: Saved + PartialEq + 'static>(UndoListProps { route, on_undo }: &UndoListProps<T>) -> Html {
    let on_take = use_callback((route.clone(), on_undo.clone()), |offer: Offer, (route, on_undo)| {
        let value = undo::value(&web_storage::store(), route, &offer);
        withdraw(route, &offer);
        if let Some(value) = value {
            on_undo.emit(value);
        }
    });
    html! { <Offers {route} {on_take} /> }
}

fn withdraw(route: &str, offer: &Offer) {
    web_storage::apply(undo::withdraw(&web_storage::store(), route, offer));
}

#[derive(PartialEq, Properties)]
struct OffersProps {
    route: AttrValue,
    on_take: Callback<Offer>,
}

/// The latest is on show, and the others wait behind a disclosure.
#[component]
fn Offers(OffersProps { route, on_take }: &OffersProps) -> Html {
    let offers = {
        let route = route.clone();
        use_stored(move |store| undo::offers(store, &route))
    };

    // Offers up to this time are at rest.
    let rested = use_state(|| clock::now().saturating_sub(IN_VIEW_MS.into()));
    let fresh = offers.last().map(|offer| offer.time).filter(|&time| time > *rested);
    let rest = rested.setter().to_callback().reform(move |()| fresh.unwrap_or_default());
    use_timeout(fresh.map(|_| IN_VIEW_MS), fresh, rest.clone());

    let fresh_ref = use_node_ref();
    use_effect_with((fresh, fresh_ref.clone()), |(_, fresh_ref)| {
        // The button that did the deleting has often gone with what it deleted.
        if focus::is_idle() {
            focus::on(fresh_ref);
        }
    });
    use_focus_rescue();

    let row = |offer: &Offer| {
        let is_fresh = fresh == Some(offer.time);
        let forget = {
            let route = route.clone();
            let offer = offer.clone();
            move |()| withdraw(&route, &offer)
        };
        let taken = offer.clone();
        html! {
            <div key={offer.time} class={classes!("undo", is_fresh.then_some("fresh"))}>
                <p>{ &offer.message }</p>
                <Button
                    label={offer.label.clone()}
                    quiet={Icon::Undo}
                    node_ref={is_fresh.then(|| fresh_ref.clone())}
                    on_press={on_take.reform(move |()| taken.clone())}
                />
                // In view, it may lie under a finger that is still tapping, so nothing there is for good.
                if is_fresh {
                    <Button label="Hide" quiet={Icon::Close} on_press={&rest} />
                } else {
                    <Button label="Forget" quiet={Icon::Delete} is_single=true on_press={forget} />
                }
            </div>
        }
    };
    let earlier = &offers[..offers.len().saturating_sub(1)];
    html! {
        <>
            if !earlier.is_empty() {
                <Disclosure title="Earlier changes">{ for earlier.iter().rev().map(row) }</Disclosure>
            }
            <div class="undos" aria-live="polite">{ for offers.last().map(row) }</div>
        </>
    }
}
