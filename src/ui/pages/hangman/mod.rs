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
mod unfinished;
mod words;

use std::rc::Rc;

use yew::prelude::*;

use self::{form::SetupForm, setup::Draft, table::Table, unfinished::Unfinished, words::use_words};
use crate::{
    browser::{
        address, clock, device,
        own_lists::{self, Game},
        scores,
    },
    games::{
        hangman::{Match, Phrase, Round, Setup},
        subject::Subject,
        text::quoted,
        words::WordList,
    },
    site,
    ui::{
        Link,
        components::{Alert, Button, HowItWorks, Page, StorageNotices, UndoList},
        hooks::use_return,
    },
};

/// What the page shows.
struct Screen {
    /// The match as it was opened. With none, the page shows the set-up form.
    game: Option<Rc<Match>>,
    /// Counts the screens. As the key of a match, it has each start afresh.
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
    scores::forget_idle_matches();
    scores::save_match(&game);
    game
}

/// Starts a match on an own list, unless an unfinished one is using another and the user would rather keep that.
fn start_on_list(list: &WordList) -> Option<Match> {
    let recent = scores::matches();
    let uses_list =
        |game: &Match| game.is_under_way() && game.setup().computer.is_some_and(|computer| computer.own_list);
    if let Some(old) = own_lists::load(Game::Hangman).filter(|old| old != list && recent.iter().any(uses_list)) {
        let old = if old.name.is_empty() { "another list".into() } else { quoted(&old.name) };
        let question = format!("An unfinished match takes its words from {old}. Use the new list for that match too?");
        gloo::dialogs::confirm(&question).then_some(())?;
    }
    own_lists::set(Game::Hangman, Some(list));
    Draft::new(&recent).solo(true).ok().map(start)
}

#[component]
pub fn HangmanPage(link: &Link) -> Html {
    let wants_list = link.get("play");
    let list = use_memo((), |()| (wants_list == Some("own")).then(|| own_lists::receive(Game::Hangman)).flatten());
    let screen = use_reducer(|| {
        let started = (*list).as_ref().and_then(|list| {
            // A reload should resume the match, and not start another.
            address::replace("/hangman");
            start_on_list(list)
        });
        Screen { game: started.or_else(scores::match_to_resume).map(Rc::new), number: 0 }
    });
    let note_shown =
        use_callback(screen.game.clone(), |(), game| scores::set_shown_match(game.as_deref().map(Match::id)));
    use_effect_with(note_shown.clone(), |note_shown| note_shown.emit(()));
    use_return(note_shown);

    let show = screen.dispatcher().to_callback();
    let on_start = use_callback(show.clone(), |setup, show| show.emit(Some(start(setup))));
    let on_leave = use_callback(show.clone(), |(), show| show.emit(None));
    let on_undo = use_callback(show.clone(), |game: Match, show| {
        scores::save_match(&game);
        show.emit(scores::resume_match(game.id().as_str()));
    });
    let words = use_words(screen.game.clone());

    let last_round = use_state_eq(|| None::<(Round, Phrase)>);
    let on_round = use_callback(last_round.setter(), |round, last_round| last_round.set(Some(round)));
    let subject = use_callback((*last_round).clone(), |(), last| Subject::hangman(last.as_ref()));

    let has_bad_link = wants_list.is_some() && list.is_none() && screen.number == 0;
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
                <SetupForm {on_start} />
                <Unfinished on_resume={show} />
            }
            <HowItWorks {subject} />
            <UndoList<Match> route={site::HANGMAN.page.route} {on_undo} />
        </Page>
    }
}
