//! The word that has been dealt, in whichever game the list is played.

use games::{
    hangman,
    list_run::{self, AnyPuzzle, DealtWord},
    scramble,
};
use pages::lists::run::{Action, State};
use text::{counted, isolated};
use yew::prelude::*;

use crate::ui::{
    hangman::board::SingleWord,
    hooks::use_reform,
    kit::Button,
    scramble::board::{ScrambleBoard, worth},
};

/// Draws nothing if there is no word, as in a list that the scramble cannot mix.
#[hook]
pub fn use_dealt_word(state: &State, lacks_valid_words: bool, on_action: &Callback<Action>) -> Html {
    let run = &state.run;
    let letters = use_memo(state.deals, |_| run.keys());
    let on_tiles = use_reform(on_action, Action::Tiles);
    let on_guess = use_reform(on_action, Action::Guess);
    let on_cover = use_reform(on_action, |()| Action::Play(list_run::Action::Cover));
    let on_next = use_reform(on_action, |()| Action::Play(list_run::Action::Next));

    let Some(DealtWord { entry, puzzle: dealt, .. }) = run.dealt() else { return Html::default() };
    let entry = &run.list().entries[*entry];
    let hides_tiles = run.progress().hides_tiles;
    let shows_meaning = run.progress().shows_meaning || (hides_tiles && !entry.hint.is_empty());
    let (number, count) = run.progress().summary.place;
    let on_next = (number < count).then_some(on_next);
    match dealt {
        _ if let Some(word) = run.word_to_learn() => html! {
            <div key={state.deals} class="stack puzzle">
                <p>{ "Look at this word. Then cover it, and write it." }</p>
                <p class="as-typed" dir="auto" translate="no">{ word }</p>
                <div class="row">
                    <Button label="Cover it" class="primary" takes_focus=true is_single=true on_press={on_cover} />
                </div>
            </div>
        },
        AnyPuzzle::Scramble(puzzle) => html! {
            <div class="stack puzzle">
                <ScrambleBoard
                    puzzle={puzzle.clone()}
                    tiles={state.tiles.clone()}
                    facts={facts(puzzle)}
                    meaning={shows_meaning.then(|| entry.blanked_hint())}
                    hides_tiles={run.hides_tiles()}
                    keeps_capitals={hides_tiles}
                    {lacks_valid_words}
                    is_last={run.report().is_some()}
                    on_input={on_tiles}
                    {on_next}
                />
            </div>
        },
        AnyPuzzle::Hangman(puzzle) => {
            let totals = run.totals();
            let name = totals.get(run.seat()).filter(|_| totals.len() > 1).map(|(name, _)| isolated(name));
            let points = counted(dealt.points(), "point");
            html! {
                <SingleWord
                    key={state.deals}
                    puzzle={hangman::Puzzle { shows_hint: puzzle.shows_hint || shows_meaning, ..puzzle.clone() }}
                    guessing={state.guessing.clone()}
                    hint={entry.hint.clone()}
                    {letters}
                    drawing={state.picture}
                    reward={name.as_ref().map_or(format!("You win {points}."), |name| format!("{points} to {name}."))}
                    {name}
                    on_input={on_guess}
                    {on_next}
                />
            }
        }
    }
}

fn facts(puzzle: &scramble::Puzzle) -> String {
    let mut facts = worth(puzzle);
    if puzzle.entry().word.rule().accents_count {
        facts.push("Accents count".into());
    }
    facts.join(" · ")
}
