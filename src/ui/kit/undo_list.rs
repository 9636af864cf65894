//! The one way in which any page gives back what it has replaced or deleted.

use yew::prelude::*;

use super::Button;
use crate::{
    browser::{
        clock, focus,
        undo::{self, Offer},
    },
    store::saved::Saved,
    ui::hooks::{use_focus_rescue, use_timeout},
};

/// A new offer stays in view for this long, and then rests at the foot of the page.
const IN_VIEW_MS: u32 = 12_000;

#[derive(PartialEq, Properties)]
pub struct UndoListProps<T: PartialEq> {
    pub route: AttrValue,
    pub on_undo: Callback<T>,
}

/// What [`undo::offer`] has kept for a route. It belongs last in its page.
#[component]
pub fn UndoList<T: Saved + PartialEq + 'static>(UndoListProps { route, on_undo }: &UndoListProps<T>) -> Html {
    let offers = use_state_eq(|| undo::offers(route));
    use_effect_with((route.clone(), offers.setter()), |(route, offers)| {
        let route = route.clone();
        let offers = offers.clone();
        let update = move || offers.set(undo::offers(&route));
        // An offer may have been made since the first draw.
        update();
        let listener = undo::watch(update);
        move || drop(listener)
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
        let to_undo = offer.clone();
        let to_forget = offer.clone();
        let on_undo = on_undo.clone();
        let to_take_from = route.clone();
        let route = route.clone();
        let bring_back =
            move |()| undo::take(&to_take_from, &to_undo).into_iter().for_each(|value| on_undo.emit(value));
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
                    <Button
                        label="Forget"
                        class="quiet"
                        is_single=true
                        on_press={move |()| undo::forget(&route, &to_forget)}
                    />
                }
            </div>
        }
    };
    html! { <div class="undos" aria-live="polite">{ for offers.iter().map(row) }</div> }
}
