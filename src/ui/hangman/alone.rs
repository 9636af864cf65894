//! Hangman for one, on the dictionary's words.

use games::{
    hangman::{DealtWord, Phrase},
    words::{Letter, dictionary::CATEGORIES},
};
use lessons::Lesson;
use pages::{
    PageState,
    hangman::alone::{Action, State},
};
use site::Route;
use yew::prelude::*;

use super::board::{SingleWord, picture_choice};
use crate::{
    browser::site_files,
    ui::{
        hooks::{use_feed, use_page, use_reform, use_site_file},
        how::HowItWorks,
        kit::{Disclosure, Page, StorageNotices, UndoList, figures, how_to_play, word_data_notice},
        scramble::filters::filters,
    },
};

#[component]
pub fn AlonePage() -> Html {
    let (state, dispatch) = use_page(State::open);
    let on_input = use_reform(&dispatch, Action::Input);
    let on_next = use_reform(&dispatch, |()| Action::Next);
    let (dictionary, on_retry) = use_site_file(site_files::dictionary(), true);
    use_feed(&dispatch, dictionary.clone(), Action::ReceiveDictionary);
    let letters = use_memo((), |()| Letter::all().collect::<Vec<Letter>>());
    let drawing = state.picture;

    let game = &state.game;
    let ended = game.dealt().filter(|word| word.puzzle.has_ended()).map(|word| word.puzzle.round.clone());
    let lesson = use_callback(ended.zip(Phrase::parse(drawing.phrase()).ok()), |chart: AttrValue, ended| {
        Lesson::hangman(ended.as_ref(), &chart)
    });
    let streaks = [("Streak", game.streak as usize), ("Best", game.best_streak as usize)];
    let is_pending = game.dealt().is_none() && dictionary.is_pending();
    html! {
        <Page>
            <StorageNotices prefixes={State::WATCHED} advice="You can play on, but a reload will lose the streak." />
            { word_data_notice(dictionary.has_failed(), false, on_retry) }
            <section class={classes!("card", "practice", "alone", is_pending.then_some("awaited"))}>
                <div class="row spread">
                    <h2>{ game.dealt().map_or("Play alone", category) }</h2>{ figures(&streaks) }
                </div>
                if let Some(word) = game.dealt() {
                    <SingleWord
                        puzzle={word.puzzle.clone()}
                        guessing={state.guessing.clone()}
                        hint={word.hint.clone()}
                        reward={format!("Streak: {}.", game.streak)}
                        {letters}
                        {drawing}
                        {on_input}
                        {on_next}
                    />
                } else if is_pending {
                    <p class="note" aria-busy="true">{ "Fetching the words…" }</p>
                } else if !dictionary.has_failed() {
                    <p class="note">{ "No word has that level and category." }</p>
                }
            </section>
            { how_to_play(Route::Hangman) }
            <Disclosure title="Level and category">
                { filters(game.filter(), dispatch.reform(Action::Filter)) }
                if game.is_under_way() {
                    <p class="note">{ "A change starts with the next word." }</p>
                }
                { picture_choice(drawing, dispatch.reform(Action::SetPicture)) }
            </Disclosure>
            <HowItWorks {lesson} />
            <UndoList<u64> on_undo={dispatch.reform(Action::RestoreStreak)} />
        </Page>
    }
}

fn category(word: &DealtWord) -> &'static str {
    CATEGORIES.iter().find(|(name, _)| *name == word.category).map_or("Any word", |(_, title)| title)
}
