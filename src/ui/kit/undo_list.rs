//! The one way in which any page gives back what it has replaced or deleted.

use std::rc::Rc;

use pages::{
    notices::{UndoAction, UndoOffers},
    store::{
        Saved,
        undo::{Offer, Taken},
    },
};
use yew::prelude::*;

use super::{Button, Disclosure, Icon, press};
use crate::{
    browser::{address, clock, focus},
    ui::hooks::{use_focus_rescue, use_page, use_timeout},
};

/// A new offer stays in view for this long, and then rests at the foot of the page.
const IN_VIEW_MS: u32 = 12_000;

#[derive(PartialEq, Properties)]
pub struct UndoListProps<T: PartialEq> {
    /// The name under which the offers are kept. By default, the page's path.
    #[prop_or_default]
    pub route: Option<AttrValue>,
    pub on_undo: Callback<T>,
}

/// A route's offers to undo. It belongs last in its page.
#[component]
pub fn UndoList<T: Saved + PartialEq + 'static>(UndoListProps { route, on_undo }: &UndoListProps<T>) -> Html {
    let path = use_memo((), |()| AttrValue::from(address::link().path));
    let route = route.as_ref().unwrap_or(&path);
    let on_take = use_callback(on_undo.clone(), |taken: Rc<Taken>, on_undo| {
        if let Some(value) = taken.value() {
            on_undo.emit(value);
        }
    });
    html! { <Offers key={route.as_str()} {route} {on_take} /> }
}

#[derive(PartialEq, Properties)]
struct OffersProps {
    route: AttrValue,
    on_take: Callback<Rc<Taken>>,
}

/// The latest is on show, and the others wait behind a disclosure.
#[component]
fn Offers(OffersProps { route, on_take }: &OffersProps) -> Html {
    let (state, dispatch) = use_page(|world| (UndoOffers::of(route, &world.store), Vec::new()));
    let offers = &state.offers;
    let taken = state.taken.clone();
    let on_take = on_take.clone();
    use_effect_with(state.takes, move |_| {
        if let Some(taken) = taken {
            on_take.emit(taken);
        }
    });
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
        let forget = press(&dispatch, UndoAction::Forget, offer);
        html! {
            <div key={offer.time} class={classes!("undo", is_fresh.then_some("fresh"))}>
                <p>{ &offer.message }</p>
                <Button
                    label={offer.label.clone()}
                    quiet={Icon::UNDO}
                    node_ref={is_fresh.then(|| fresh_ref.clone())}
                    on_press={press(&dispatch, UndoAction::Take, offer)}
                />
                // In view, it may lie under a finger that is still tapping, so nothing there is for good.
                if is_fresh {
                    <Button label="Hide" quiet={Icon::CLOSE} on_press={&rest} />
                } else {
                    <Button label="Forget" quiet={Icon::DELETE} is_single=true on_press={forget} />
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
