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
    scramble::board::{ScrambleBoard, worth},
};

/// Draws nothing if there is no word, as in a list that the scramble cannot mix.
#[hook]
pub fn use_dealt_word(state: &State, lacks_valid_words: bool, on_action: &Callback<Action>) -> Html {
    let run = &state.run;
    let letters = use_memo(state.deals, |_| run.keys());
    let on_tiles = use_reform(on_action, Action::Tiles);
    let on_guess = use_reform(on_action, Action::Guess);
    let on_next = use_reform(on_action, |()| Action::Play(list_run::Action::Next));

    let Some(DealtWord { entry, puzzle: dealt, .. }) = run.dealt() else { return Html::default() };
    let entry = &run.list().entries[*entry];
    let shows_meaning = run.progress().shows_meaning;
    let (number, count) = run.progress().summary.place;
    let on_next = (number < count).then_some(on_next);
    match dealt {
        AnyPuzzle::Scramble(puzzle) => html! {
            <div class="stack puzzle">
                <ScrambleBoard
                    puzzle={puzzle.clone()}
                    tiles={state.tiles.clone()}
                    facts={facts(puzzle)}
                    meaning={shows_meaning.then(|| entry.blanked_hint())}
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
