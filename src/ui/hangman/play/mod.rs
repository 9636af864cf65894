//! Hangman: the set-up form, or the match that this tab is playing.

mod form;
mod guessing;
mod length;
mod options;
mod results;
mod secret;
mod setup;
mod speech;
mod state;
mod table;
mod unfinished;
mod words;

use std::rc::Rc;

use yew::prelude::*;

use self::{form::SetupForm, table::Table, unfinished::Unfinished, words::use_words};
use crate::{
    app::{Link, site},
    browser::{address, clock, device, scores},
    rules::{
        hangman::{Match, Phrase, Round, Setup},
        list_run::Game,
        words::alphabet::Alphabet,
    },
    teach::lesson::Lesson,
    ui::{
        hooks::use_return,
        how::HowItWorks,
        kit::{Button, Page, Related, StorageNotices, UndoList},
        lists::under_way::ListsUnderWay,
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
fn start((setup, alphabet): (Setup, Alphabet)) -> Match {
    let mut game = Match::in_alphabet(setup, alphabet, &mut device::dice());
    game.time = clock::now();
    scores::forget_idle_matches();
    scores::save_match(&game);
    game
}

#[component]
pub fn HangmanPage(_: &Link) -> Html {
    let screen = use_reducer(|| Screen { game: scores::match_to_resume().map(Rc::new), number: 0 });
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
    let lesson = use_callback((*last_round).clone(), |chart: AttrValue, last| Lesson::hangman(last.as_ref(), &chart));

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
            if let Some(game) = &screen.game {
                <Table key={screen.number} {game} {words} {on_round} on_rematch={on_start} on_deleted={on_leave} />
            } else {
                <SetupForm {on_start} />
                <Unfinished on_resume={show} />
            }
            <div class="row">
                <Button label="Send a word" on_press={|()| address::go("/hangman?send=word")} />
                <a class="button" href="#/words">{ "Your lists" }</a>
            </div>
            <ListsUnderWay game={Game::Hangman} />
            <HowItWorks {lesson} />
            <Related program={site::HANGMAN.page.route} />
            <UndoList<Match> route={site::HANGMAN.page.route} {on_undo} />
        </Page>
    }
}
