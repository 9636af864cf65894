//! The end of a round and of a match, and the scores so far.

use std::rc::Rc;

use games::{
    hangman::{Action, Players, Record, Session, Setup, computer, totals},
    words::alphabet::Alphabet,
};
use pages::page::AFTER_PAINT_MS;
use text::number::{counted, grouped};
use yew::prelude::*;

use crate::ui::{
    hangman::{
        board::{Slots, SpentKeys},
        rounds::RoundsTable,
    },
    hooks::use_timeout,
    kit::{Button, Table},
};

#[derive(PartialEq, Properties)]
pub struct RoundOverProps {
    pub session: Rc<Session>,
    pub on_play: Callback<Action>,
    pub turn_ref: NodeRef,
}

#[component]
pub fn RoundOver(RoundOverProps { session, on_play, turn_ref }: &RoundOverProps) -> Html {
    let round = session.game().finished().last().map(|record| record.round.clone());
    // Playing the round as Sharp takes long enough to hold up the result.
    let is_painted = use_state(|| false);
    use_timeout(Some(AFTER_PAINT_MS), (), is_painted.setter().to_callback().reform(|()| true));
    let sharp_misses = use_memo(
        (
            round.clone().filter(|round| *is_painted && session.game().is_english(round.word())),
            session.valid_words().clone(),
        ),
        |(round, words)| Some(computer::sharp_misses(round.as_ref()?.word(), words.ready()?)),
    );
    let letters = use_memo(round.clone(), |round| {
        round.iter().flat_map(|round| session.game().alphabet().keys_for(round.word())).collect::<Vec<_>>()
    });
    html! {
        <>
            // As at the hand-over, one key too many must not clear the result.
            <div ref={turn_ref} tabindex="-1">
                if let Some(round) = round.clone() {
                    <Slots {round} />
                }
            </div>
            <SpentKeys {letters} round={round.clone()} />
            <div class="row">
                <Button label="Next round" class="primary" on_press={on_play.reform(|()| Action::NextRound)} />
                <Button label="End match" on_press={on_play.reform(|()| Action::End)} />
            </div>
            if session.game().is_mid_lap() {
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

#[derive(PartialEq, Properties)]
pub struct MatchEndedProps {
    pub session: Rc<Session>,
    pub on_play: Callback<Action>,
    pub on_rematch: Callback<(Setup, Alphabet)>,
    pub turn_ref: NodeRef,
}

#[component]
pub fn MatchEnded(MatchEndedProps { session, on_play, on_rematch, turn_ref }: &MatchEndedProps) -> Html {
    let setup = (session.game().setup().clone(), session.game().alphabet());
    let rematch = on_rematch.reform(move |()| setup.clone());
    html! {
        <>
            if session.game().is_mid_lap() {
                <p class="note">{ "Turns were uneven: some players had more goes than others." }</p>
            }
            <div class="row">
                <Button label="Rematch" class="primary" node_ref={turn_ref} on_press={rematch} />
                <Button label="Play on" on_press={on_play.reform(|()| Action::PlayOn)} />
            </div>
        </>
    }
}

#[derive(PartialEq, Eq, Properties)]
pub struct ScoresProps {
    pub players: Players,
    pub rounds: Vec<Record>,
}

#[component]
pub fn Scores(ScoresProps { players, rounds }: &ScoresProps) -> Html {
    let totals = players.names().iter().zip(totals(players, rounds));
    let rows: Vec<Vec<String>> = totals.map(|(name, total)| vec![name.clone(), grouped(total)]).collect();
    html! {
        <div class="columns wide-last">
            <Table caption="Totals" headings={["Player", "Points"].map(AttrValue::from).to_vec()} {rows} />
            <RoundsTable rounds={rounds.clone()} />
        </div>
    }
}
