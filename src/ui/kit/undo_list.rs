//! The one way in which any page gives back what it has replaced or deleted.

use yew::prelude::*;

use super::Button;
use crate::{
    browser::{clock, focus, web_storage},
    store::{
        saved::Saved,
        undo::{self, Offer},
    },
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
        let withdraw = {
            let route = route.clone();
            let offer = offer.clone();
            Callback::from(move |()| web_storage::apply(undo::withdraw(&web_storage::store(), &route, &offer)))
        };
        let bring_back = {
            let route = route.clone();
            let offer = offer.clone();
            let withdraw = withdraw.clone();
            let on_undo = on_undo.clone();
            move |()| {
                let value = undo::value(&web_storage::store(), &route, &offer);
                withdraw.emit(());
                if let Some(value) = value {
                    on_undo.emit(value);
                }
            }
        };
        html! {
            <div key={offer.time} class={classes!("undo", is_fresh.then_some("fresh"))}>
                <p>{ &offer.message }</p>
                <Button
                    label={offer.label.clone()}
                    node_ref={is_fresh.then(|| fresh_ref.clone())}
                    on_press={bring_back}
                />
                // In view, it may lie under a finger that is still tapping, so nothing there is for good.
                if is_fresh {
                    <Button label="Hide" class="quiet" on_press={&rest} />
                } else {
                    <Button label="Forget" class="quiet" is_single=true on_press={withdraw} />
                }
            </div>
        }
    };
    html! { <div class="undos" aria-live="polite">{ for offers.iter().map(row) }</div> }
}
