//! Hangman for one, on the dictionary's words.

use games::{
    hangman::{Drawing, Phrase, alone::Hand},
    words::{Letter, dictionary::CATEGORIES},
};
use lessons::lesson::Lesson;
use pages::{
    hangman::alone::{Action, State},
    page::PageState,
    store::preferences,
};
use site::Route;
use yew::prelude::*;

use super::board::{self, PictureChoice, SingleWord};
use crate::{
    browser::{site_files, web_storage},
    ui::{
        hooks::{use_page, use_reform, use_site_file},
        how::HowItWorks,
        kit::{Disclosure, Figures, Page, StorageNotices, WordDataNotice},
        scramble::filters::filters,
    },
};

#[component]
pub fn AlonePage() -> Html {
    let (state, dispatch) = use_page(|world| State::open(world));
    let on_input = use_reform(&dispatch, Action::Input);
    let on_quit = use_reform(&dispatch, |()| Action::Quit);
    let on_next = use_reform(&dispatch, |()| Action::Next);
    let (dictionary, on_retry) = use_site_file(site_files::dictionary(), true);
    use_effect_with((dictionary.clone(), dispatch.clone()), |(dictionary, dispatch)| {
        dispatch.emit(Action::ReceiveDictionary(dictionary.clone()));
    });
    let letters = use_memo((), |()| Letter::all().collect::<Vec<Letter>>());
    let drawing = use_state_eq(|| preferences::picture(&web_storage::store()).unwrap_or(Drawing::Gallows));

    let game = &state.game;
    let ended = game.hand().filter(|hand| hand.is_found().is_some()).map(|hand| hand.round.clone());
    let lesson = use_callback(ended.zip(Phrase::parse(drawing.phrase()).ok()), |chart: AttrValue, ended| {
        Lesson::hangman(ended.as_ref(), &chart)
    });
    let figures = vec![("Streak", game.streak as usize), ("Best", game.best_streak as usize)];
    let is_awaited = game.hand().is_none() && dictionary.is_awaited();
    html! {
        <Page title={Route::HangmanAlone.title()}>
            <StorageNotices prefixes={State::WATCHED} advice="You can play on, but a reload will lose the streak." />
            <WordDataNotice lacks_dictionary={dictionary.has_failed()} lacks_valid_words=false {on_retry} />
            <section class={classes!("card", "practice", "alone", is_awaited.then_some("awaited"))}>
                <div class="row spread">
                    <h2>{ game.hand().map_or("Play alone", category) }</h2><Figures {figures} />
                </div>
                if let Some(hand) = game.hand() {
                    <SingleWord
                        round={hand.round.clone()}
                        is_given_up={hand.is_given_up}
                        {letters}
                        drawing={*drawing}
                        hint={hand.hint()}
                        offers_hint={hand.hint().is_none()}
                        news={news(&state, hand)}
                        typed={state.typed.clone()}
                        refusal={state.refusal.clone()}
                        {on_input}
                        {on_quit}
                        {on_next}
                    />
                } else if is_awaited {
                    <p class="note" aria-busy="true">{ "Fetching the words…" }</p>
                } else if !dictionary.has_failed() {
                    <p class="note">{ "No word has that level and category." }</p>
                }
            </section>
            <Disclosure title="Level and category">
                { filters(game.filter(), dispatch.reform(Action::Filter)) }
                if game.is_under_way() {
                    <p class="note">{ "A change starts with the next word." }</p>
                }
                <PictureChoice chosen={*drawing} on_choose={drawing.setter()} />
            </Disclosure>
            <HowItWorks {lesson} />
        </Page>
    }
}

fn category(hand: &Hand) -> &'static str {
    CATEGORIES.iter().find(|(name, _)| *name == hand.category).map_or("Any word", |(_, title)| title)
}

fn news(state: &State, hand: &Hand) -> Option<String> {
    if hand.is_found() == Some(true) {
        return Some(format!("Streak: {}.", state.game.streak));
    }
    state.last_guess.as_ref().map(|(guess, outcome)| board::outcome(&hand.round, guess, *outcome))
}
