//! The end of a round and of a match, and the scores so far.

use std::rc::Rc;

use games::{
    hangman::{Action, Match, Players, Record, Referee, Setup, computer, totals},
    words::Alphabet,
};
use pages::AFTER_PAINT_MS;
use text::{counted, grouped};
use yew::prelude::*;

use crate::ui::{
    hangman::{
        board::{SpentKeys, slots},
        rounds::rounds_table,
    },
    hooks::use_timeout,
    kit::{Button, text_table},
};

#[derive(PartialEq, Properties)]
pub struct RoundOverProps {
    pub referee: Rc<Referee>,
    pub on_play: Callback<Action>,
    pub turn_ref: NodeRef,
}

#[component]
pub fn RoundOver(RoundOverProps { referee, on_play, turn_ref }: &RoundOverProps) -> Html {
    let round = referee.game().finished().last().map(|record| record.round.clone());
    // Playing the round as Sharp takes long enough to hold up the result.
    let is_painted = use_state(|| false);
    use_timeout(Some(AFTER_PAINT_MS), (), is_painted.setter().to_callback().reform(|()| true));
    let sharp_misses = use_memo(
        (
            round.clone().filter(|round| *is_painted && referee.game().is_english(round.word())),
            referee.valid_words().clone(),
        ),
        |(round, words)| Some(computer::sharp_misses(round.as_ref()?.word(), words.ready()?)),
    );
    let letters = use_memo(round.clone(), |round| {
        round.iter().flat_map(|round| referee.game().alphabet().keys_for(round.word())).collect::<Vec<_>>()
    });
    html! {
        <>
            // As at the hand-over, one key too many must not clear the result.
            <div ref={turn_ref} tabindex="-1">
                { round.as_ref().map(|round| slots(round, false)) }
            </div>
            <SpentKeys {letters} round={round.clone()} />
            <div class="row">
                <Button label="Next round" class="primary" on_press={on_play.reform(|()| Action::NextRound)} />
                <Button label="End match" on_press={on_play.reform(|()| Action::End)} />
            </div>
            if referee.game().is_mid_lap() {
                <p class="note">{ "If you stop now, turns are uneven: some have had more goes." }</p>
            }
            if let Some(misses) = *sharp_misses {
                <p class="note">
                    { format!("The Sharp computer would have had {} on this word.", counted(misses, "miss")) }
                </p>
            }
        </>
    }
}

pub fn match_ended(
    game: &Match,
    on_play: &Callback<Action>,
    on_rematch: &Callback<(Setup, Alphabet)>,
    turn_ref: NodeRef,
) -> Html {
    let setup = (game.setup().clone(), game.alphabet());
    let rematch = on_rematch.reform(move |()| setup.clone());
    html! {
        <>
            if game.is_mid_lap() {
                <p class="note">{ "Turns were uneven: some players had more goes than others." }</p>
            }
            <div class="row">
                <Button label="Rematch" class="primary" node_ref={turn_ref} on_press={rematch} />
                <Button label="Play on" on_press={on_play.reform(|()| Action::PlayOn)} />
            </div>
        </>
    }
}

pub fn scores(players: &Players, rounds: &[Record]) -> Html {
    let totals = players.names().iter().zip(totals(players, rounds));
    let rows = totals.map(|(name, total)| vec![name.clone(), grouped(total)]);
    html! {
        <div class="columns wide-last">
            { text_table("Totals", &["Player", "Points"], rows) }
            { rounds_table(rounds) }
        </div>
    }
}
