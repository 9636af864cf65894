//! The form that chooses a variant.

use std::rc::Rc;

use games::nim::{Action, Console, Game, Opponent, Seat, read_piles};
use pages::nim::variant::{Change, Variant};
use text::{counted, grouped, listed};
use yew::prelude::*;

use crate::ui::{
    hooks::use_page,
    kit::{Button, Field, Form, Icon, alert, radios},
};

#[derive(PartialEq, Properties)]
pub struct OptionsFormProps {
    /// The form starts with its options.
    pub console: Rc<Console>,
    pub on_start: Callback<Game>,
    pub on_play: Callback<Action>,
}

#[component]
pub fn OptionsForm(OptionsFormProps { console, on_start, on_play }: &OptionsFormProps) -> Html {
    let (variant, change) = use_page(|_| (Variant::of(console.options(), console.game()), Vec::new()));
    let refusal = use_state_eq(|| None::<String>);
    let opponent = console.options().opponent;

    let on_submit = {
        let variant = variant.clone();
        let refusal = refusal.setter();
        let on_start = on_start.clone();
        move |()| match variant.game(opponent) {
            Ok(game) => {
                refusal.set(None);
                on_start.emit(game);
            }
            Err(reason) => refusal.set(Some(reason)),
        }
    };
    let use_core_rules = {
        let change = change.clone();
        let refusal = refusal.setter();
        on_play.reform(move |()| {
            change.emit(Change::Reset);
            refusal.set(None);
            Action::UseCoreRules
        })
    };
    let names = if opponent == Opponent::Person { ["Player 1", "Player 2"] } else { ["You", "Computer"] };
    let seats = [Seat::You, Seat::Rival].into_iter().zip(names);
    let endings = [(false, "Loses"), (true, "Wins")];
    html! {
        <Form class="stack" {on_submit}>
            <div class="row">
                <Field
                    id="piles"
                    label="Piles (one to six sizes)"
                    value={variant.piles.clone()}
                    on_input={change.reform(Change::Piles)}
                />
                <Field
                    id="limit"
                    label="Most per move (or “any”)"
                    value={variant.limit.clone()}
                    on_input={change.reform(Change::Limit)}
                />
            </div>
            <p class="note" aria-live="polite">{ piles_as_read(&variant.piles) }</p>
            <div class="row">
                { radios("The last stone", endings, variant.last_wins, change.reform(Change::LastWins)) }
                { radios("Who starts", seats, variant.first, change.reform(Change::First)) }
            </div>
            { alert((*refusal).clone()) }
            <div class="row">
                <Button label="Start this game" class="primary" />
                <Button label="Back to the usual rules" quiet={Icon::UNDO} on_press={use_core_rules} />
                <Button label="Reset tally" quiet={Icon::DELETE} on_press={on_play.reform(|()| Action::ResetTally)} />
            </div>
        </Form>
    }
}

fn piles_as_read(typed: &str) -> String {
    let rule = "1,500 is one number, so put a space between piles: 1, 500.";
    let Ok(piles) = read_piles(typed) else { return rule.into() };
    let sizes: Vec<String> = piles.iter().copied().map(grouped).collect();
    format!("Read as {}: {}. {rule}", counted(piles.len(), "pile"), listed(&sizes))
}
