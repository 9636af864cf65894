//! The word in hand, as a scramble.

use yew::prelude::*;

use super::state::{Action, NEAR_MISS};
use crate::{
    rules::{
        list_run::{self, Event},
        scramble::{Help, Puzzle, Rack, Verdict},
        words::Word,
    },
    ui::scramble::board::{Input, PuzzleInHand, judgement, new_word, worth},
};

#[derive(PartialEq, Properties)]
pub struct TilesProps {
    pub puzzle: Puzzle,
    pub rack: Rack,
    pub news: Option<Event>,
    pub passed: Option<Word>,
    pub refusal: Option<AttrValue>,
    pub is_last: bool,
    pub on_action: Callback<Action>,
}

#[component]
pub fn Tiles(TilesProps { puzzle, rack, news, passed, refusal, is_last, on_action }: &TilesProps) -> Html {
    let on_input = use_callback(on_action.clone(), |input, on_action| {
        on_action.emit(match input {
            Input::Type(text) => Action::Type(text),
            Input::Tap(tile) => Action::Tap(tile),
            Input::Submit => Action::Submit,
            Input::Hint => Action::Play(list_run::Action::Hint),
            Input::Shuffle => Action::Play(list_run::Action::Reshuffle),
            Input::Quit => Action::Play(list_run::Action::Quit),
            Input::Next => Action::Play(list_run::Action::Next),
        });
    });
    let status = match news {
        Some(Event::Dealt) => new_word(puzzle, passed.as_ref()),
        Some(Event::Judged(play, verdict)) => judgement(play, *verdict, puzzle),
        Some(Event::Deferred) => "Checking that word…".into(),
        Some(Event::NearMiss) => NEAR_MISS.into(),
        Some(Event::Guessed(..)) | None => String::new(),
    };
    let mut facts = worth(puzzle);
    facts.extend(puzzle.entry().word.rule().accents_count.then(|| "Accents count".into()));
    html! {
        <div class="stack puzzle">
            <PuzzleInHand
                puzzle={puzzle.clone()}
                rack={rack.clone()}
                facts={facts.join(" · ")}
                {status}
                is_hint_in_status={matches!(news, Some(Event::Judged(_, Verdict::Helped(Help::Definition))))}
                refusal={refusal.clone()}
                is_last={*is_last}
                {on_input}
            />
        </div>
    }
}
