//! The session's puzzle, and the daily one's result.

use std::rc::Rc;

use yew::prelude::*;

use super::{
    speech,
    state::{Action, News},
};
use crate::{
    app::site,
    browser::{address, clock, own_lists},
    rules::{
        list_run::Game,
        scramble::{self, Help, Rack, Session, Source, Verdict, daily},
    },
    ui::{
        kit::DailyResult,
        scramble::board::{Input, PuzzleInHand},
    },
};

#[derive(PartialEq, Properties)]
pub struct WordProps {
    pub session: Rc<Session>,
    pub rack: Rack,
    pub news: Option<News>,
    /// The days in a row whose daily word was solved.
    pub streak: usize,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Word(WordProps { session, rack, news, streak, on_action }: &WordProps) -> Html {
    let source = session.progress().source;
    let has_list = source == Source::Own && session.own_list().is_some();
    let on_input = use_callback((on_action.clone(), has_list), |input, (on_action, has_list)| {
        on_action.emit(match input {
            Input::Type(text) => Action::Type(text),
            Input::Tap(tile) => Action::Tap(tile),
            Input::Submit => Action::Submit,
            Input::Hint => Action::Play(scramble::Action::Hint),
            Input::Shuffle => Action::Play(scramble::Action::Reshuffle),
            Input::Quit => Action::Play(scramble::Action::Quit),
            Input::Next if *has_list => return go_to_run(),
            Input::Next => Action::Play(scramble::Action::Next),
        });
    });
    let Some(puzzle) = session.puzzle() else { return Html::default() };
    let is_daily = source == Source::Daily;
    let result =
        (is_daily && puzzle.ending().is_some()).then(|| daily::result(puzzle, &clock::date(session.progress().day())));
    html! {
        <>
            <PuzzleInHand
                puzzle={puzzle.clone()}
                rack={rack.clone()}
                facts={speech::facts(session, puzzle)}
                status={news.as_ref().and_then(|news| speech::status(news, session, puzzle)).unwrap_or_default()}
                is_hint_in_status={matches!(news, Some(News::Judged(_, Verdict::Helped(Help::Definition))))}
                refusal={if let Some(News::Refused(error)) = news { Some(error.to_string()) } else { None }}
                is_last={is_daily}
                {on_input}
            />
            if let Some(result) = result {
                <DailyResult {result} streak={*streak} fragment={site::DAILY_WORD} />
            }
        </>
    }
}

/// A puzzle that was stored before lists had runs is played out here. Its list then goes on as a run.
fn go_to_run() {
    own_lists::load(Game::Scramble).iter().for_each(own_lists::hand_over);
    own_lists::set(Game::Scramble, None);
    address::go("/scramble?play=own");
}
