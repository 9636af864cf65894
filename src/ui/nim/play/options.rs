//! The form that chooses a variant.

use std::rc::Rc;

use yew::prelude::*;

use crate::{
    app::nim::variant::Variant,
    rules::nim::{Action, Console, Game, Opponent, Seat, read_piles},
    text::{
        listed,
        number::{counted, grouped},
    },
    ui::kit::{Alert, Button, Field, Form, Icon, radios},
};

pub enum Change {
    Piles(String),
    Limit(String),
    LastWins(bool),
    First(Seat),
    Reset,
}

impl Reducible for Variant {
    type Action = Change;

    fn reduce(mut self: Rc<Self>, change: Change) -> Rc<Self> {
        let variant = Rc::make_mut(&mut self);
        match change {
            Change::Piles(text) => variant.piles = text,
            Change::Limit(text) => variant.limit = text,
            Change::LastWins(last_wins) => variant.last_wins = last_wins,
            Change::First(seat) => variant.first = seat,
            Change::Reset => *variant = Variant::default(),
        }
        self
    }
}

#[derive(PartialEq, Properties)]
pub struct OptionsFormProps {
    /// The form starts with its options.
    pub console: Rc<Console>,
    pub on_start: Callback<Game>,
    pub on_play: Callback<Action>,
}

#[component]
pub fn OptionsForm(OptionsFormProps { console, on_start, on_play }: &OptionsFormProps) -> Html {
    let variant = use_reducer(|| Variant::of(console.options(), console.game()));
    let change = variant.dispatcher().to_callback();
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
    let [you, rival] = if opponent == Opponent::Person { ["Player 1", "Player 2"] } else { ["You", "Computer"] };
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
                { radios(
                    "The last stone",
                    vec![(false, "Loses"), (true, "Wins")],
                    variant.last_wins,
                    change.reform(Change::LastWins),
                ) }
                { radios(
                    "Who starts",
                    vec![(Seat::You, you), (Seat::Rival, rival)],
                    variant.first,
                    change.reform(Change::First),
                ) }
            </div>
            <Alert text={(*refusal).clone()} />
            <div class="row">
                <Button label="Start this game" class="primary" />
                <Button label="Back to the usual rules" quiet={Icon::Undo} on_press={use_core_rules} />
                <Button label="Reset tally" quiet={Icon::Delete} on_press={on_play.reform(|()| Action::ResetTally)} />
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
