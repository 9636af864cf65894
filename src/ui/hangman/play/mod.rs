//! Hangman: the set-up form, or the match that this tab is playing.

mod form;
mod guessing;
mod length;
mod options;
mod results;
mod secret;
mod speech;
mod table;
mod unfinished;
mod words;

use std::rc::Rc;

use games::{
    hangman::{Match, Phrase, Referee, Round},
    list_run::Game,
};
use lessons::Lesson;
use pages::{
    guessing::Guessing,
    hangman,
    hangman::lobby::{Action, Lobby},
    store::matches,
};
use site::Route;
use yew::prelude::*;

use self::{form::SetupForm, table::Table, unfinished::Unfinished, words::use_words};
use crate::ui::{
    hooks::{use_page, use_reform, use_return},
    how::HowItWorks,
    kit::{LinkProps, Page, StorageNotices, UndoList, how_to_play},
    lists::under_way::ListsUnderWay,
};

/// What each phase that has a field is drawn from.
#[derive(PartialEq, Properties)]
pub struct TurnProps {
    pub referee: Rc<Referee>,
    pub guessing: Guessing,
    pub on_action: Callback<hangman::table::Action>,
    pub turn_ref: NodeRef,
}

#[component]
pub fn HangmanPage(LinkProps { link }: &LinkProps) -> Html {
    let (lobby, dispatch) = use_page(|world| Lobby::open(link, world));
    let on_start = use_reform(&dispatch, |(setup, alphabet)| Action::Start(setup, alphabet));
    let on_leave = use_reform(&dispatch, |()| Action::Leave);
    let on_undo = use_reform(&dispatch, Action::Restore);
    let on_return = use_reform(&dispatch, |()| Action::Return);
    use_return(on_return);
    let words = use_words(&lobby);

    let last_round = use_state_eq(|| None::<(Round, Phrase)>);
    let on_round = use_callback(last_round.setter(), |round, last_round| last_round.set(Some(round)));
    let lesson = use_callback((*last_round).clone(), |chart: AttrValue, last| Lesson::hangman(last.as_ref(), &chart));

    html! {
        <Page>
            <StorageNotices
                prefixes={matches::PREFIXES}
                advice="Play on, and export from Records before closing this tab."
            />
            if let Some(game) = &lobby.game {
                <Table key={lobby.screens} {game} {words} {on_round} on_rematch={on_start} {on_leave} />
            } else {
                <SetupForm {on_start} />
                <Unfinished games={lobby.unfinished.clone()} on_action={dispatch} />
                <ListsUnderWay game={Game::Hangman} />
            }
            { how_to_play(Route::Hangman) }
            <HowItWorks {lesson} />
            <UndoList<Match> {on_undo} />
        </Page>
    }
}
