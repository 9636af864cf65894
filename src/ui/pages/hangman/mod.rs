//! Hangman: the set-up form, or the match that this tab is playing.

mod drawing;
mod form;
mod guessing;
mod keys;
mod length;
mod options;
mod results;
mod secret;
mod setup;
mod slots;
mod speech;
mod state;
mod table;
mod words;

use std::rc::Rc;

use yew::prelude::*;

use self::{form::SetupForm, setup::Draft, table::Table, words::use_words};
use crate::{
    browser::{address, clock, device, scores, storage, word_data::OWN_HANGMAN_LIST},
    games::{
        hangman::{Match, Phrase, Round, Setup, explain},
        words::WordList,
    },
    site,
    ui::{
        Link,
        components::{Alert, Button, HowItWorks, Page, StorageNotices},
    },
};

/// What the page shows.
struct Screen {
    /// The match as it was opened. With none, the page shows the set-up form.
    game: Option<Rc<Match>>,
    /// Counts the screens. As their key, it has each start afresh.
    number: usize,
}

impl Reducible for Screen {
    type Action = Option<Match>;

    fn reduce(self: Rc<Self>, game: Option<Match>) -> Rc<Self> {
        Self { game: game.map(Rc::new), number: self.number + 1 }.into()
    }
}

/// Makes and saves a new match.
fn start(setup: Setup) -> Match {
    let mut game = Match::new(setup, &mut device::dice());
    game.time = clock::now();
    scores::forget_old_matches();
    scores::save_match(&game);
    game
}

#[component]
pub fn HangmanPage(link: &Link) -> Html {
    let wants_list = link.get("play");
    let has_list =
        *use_memo((), |()| wants_list == Some("own") && storage::load::<WordList>(OWN_HANGMAN_LIST).is_some());
    let screen = use_reducer(|| {
        let game = if has_list {
            // A reload should resume the match, and not start another.
            address::replace("/hangman");
            Draft::new(&scores::matches()).solo(true).ok().map(start)
        } else {
            scores::match_to_resume()
        };
        Screen { game: game.map(Rc::new), number: 0 }
    });
    use_effect_with(screen.game.clone(), |game| scores::set_tab_match(game.as_deref().map(Match::id)));

    let show = screen.dispatcher().to_callback();
    let on_start = use_callback(show.clone(), |setup, show| show.emit(Some(start(setup))));
    let on_leave = use_callback(show.clone(), |(), show| show.emit(None));
    let words = use_words(screen.game.clone());

    let last_round = use_state_eq(|| None::<(Round, Phrase)>);
    let on_round = use_callback(last_round.setter(), |round, last_round| last_round.set(Some(round)));
    let trace = use_callback((*last_round).clone(), |(), last| {
        explain::trace(last.as_ref().map(|(round, phrase)| (round, phrase)))
    });

    let has_bad_link = wants_list.is_some() && !has_list && screen.number == 0;
    let actions = html! {
        <>
            <Button label="New match" on_press={&on_leave} />
            <a class="button" href="#/hangman/scores">{ "Records" }</a>
        </>
    };
    html! {
        <Page title={site::HANGMAN.page.title} {actions}>
            <StorageNotices
                prefixes={scores::KEYS}
                advice="Play on, and export from Records before closing this tab."
            />
            <Alert text={has_bad_link.then_some("This link names no list that is here.")} />
            if let Some(game) = &screen.game {
                <Table key={screen.number} {game} {words} {on_round} on_rematch={on_start} on_deleted={on_leave} />
            } else {
                <SetupForm key={screen.number} {on_start} on_resume={show} />
            }
            <HowItWorks {trace} example="as there is no finished round to trace" />
        </Page>
    }
}
