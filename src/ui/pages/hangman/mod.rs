//! Hangman: the set-up form, or the match that this tab is playing.

mod board;
mod drawing;
mod form;
mod keys;
pub mod results;
mod secret;
mod table;

use gloo::events::EventListener;
use yew::prelude::*;

use self::{form::Form, table::Table};
use super::heading;
use crate::{
    browser::{address, device, scores, storage, word_data::OWN_HANGMAN_LIST},
    games::{
        hangman::{Match, Phrase, Round, Setup, explain},
        words::WordList,
    },
    ui::{
        components::{Sender, alert, button, how_it_works, link, storage_notices},
        route::Link,
    },
};

pub struct Page {
    screen: Screen,
    /// The last round to end in this tab, for "How it works".
    last_round: Option<(Round, Phrase)>,
    link_problem: &'static str,
    explains: bool,
    _other_tabs: EventListener,
}

enum Screen {
    Form(Form),
    Table(Box<Table>),
}

#[derive(Clone)]
pub enum Message {
    Form(form::Change),
    Table(table::Message),
    Start,
    StartSolo,
    Resume(String),
    Rematch,
    NewMatch,
    StorageChanged,
    ToggleExplanation,
}

impl Component for Page {
    type Message = Message;
    type Properties = Link;

    fn create(context: &Context<Self>) -> Self {
        let send = Sender::new(context);
        let play = context.props().get("play");
        let has_own_list = play == Some("own") && storage::load::<WordList>(OWN_HANGMAN_LIST).is_some();
        let screen = if has_own_list {
            // A reload should resume the match, and not start another.
            address::replace("/hangman");
            Form::new().solo(true).map(|setup| Screen::start(setup, &send))
        } else {
            scores::match_to_resume().map(|game| Screen::resume(game, &send))
        };
        let mut page = Self {
            screen: screen.unwrap_or_else(Screen::form),
            last_round: None,
            link_problem: if play.is_some() && !has_own_list { "This link names no list that is here." } else { "" },
            explains: false,
            _other_tabs: storage::watch(scores::KEYS, send.on(Message::StorageChanged)),
        };
        page.note_last_round();
        page
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let send = Sender::new(context);
        let next = match (message, &mut self.screen) {
            (Message::Form(change), Screen::Form(form)) => {
                form.change(change);
                None
            }
            (Message::Table(message), Screen::Table(table)) => {
                table.update(message, &send.part(Message::Table));
                None
            }
            (Message::Start, Screen::Form(form)) => form.submit().map(|setup| Screen::start(setup, &send)),
            (Message::StartSolo, Screen::Form(form)) => form.solo(false).map(|setup| Screen::start(setup, &send)),
            (Message::Rematch, Screen::Table(table)) => Some(Screen::start(table.game().setup().clone(), &send)),
            (Message::Resume(id), _) => scores::load_match(&id).map(|game| Screen::resume(game, &send)),
            (Message::NewMatch, _) => Some(Screen::form()),
            // A match that has been deleted elsewhere must not be saved back.
            (Message::StorageChanged, Screen::Table(table)) => {
                (!table.sync(&send.part(Message::Table))).then(Screen::form)
            }
            (Message::ToggleExplanation, _) => {
                self.explains = !self.explains;
                None
            }
            _ => None,
        };
        if let Some(screen) = next {
            (self.screen, self.link_problem) = (screen, "");
        }
        self.note_last_round();
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = Sender::new(context);
        let trace =
            self.explains.then(|| explain::trace(self.last_round.as_ref().map(|(round, phrase)| (round, phrase))));
        html! {
            <>
                { heading(
                    "Hangman",
                    vec![button("New match", send.on(Message::NewMatch)).html(), link("#/hangman/scores", "Records")],
                ) }
                { storage_notices(
                    scores::KEYS,
                    "Play on, and export from Records before closing this tab.",
                    send.on(Message::StorageChanged),
                ) }
                { alert(self.link_problem) }
                { match &self.screen {
                    Screen::Form(form) => form.view(&send),
                    Screen::Table(table) => table.view(&send.part(Message::Table), send.on(Message::Rematch)),
                } }
                { how_it_works(trace, "as there is no finished round to trace", send.on(Message::ToggleExplanation)) }
            </>
        }
    }
}

impl Page {
    fn note_last_round(&mut self) {
        if let Screen::Table(table) = &self.screen
            && let Some(record) = table.game().finished().last()
        {
            self.last_round = Some((record.round.clone(), table.game().setup().phrase.clone()));
        }
    }
}

impl Screen {
    fn form() -> Self {
        scores::set_tab_match(None);
        form::focus_player(0);
        Self::Form(Form::new())
    }

    fn start(setup: Setup, send: &Sender<Message>) -> Self {
        scores::forget_old_matches();
        let mut game = Match::new(setup, &mut device::dice());
        scores::save_match(&mut game);
        Self::resume(game, send)
    }

    fn resume(game: Match, send: &Sender<Message>) -> Self {
        scores::set_tab_match(Some(game.id()));
        // Storage may have had room for the match, but not for one of its rounds.
        game.finished().iter().for_each(scores::save_round);
        Self::Table(Box::new(Table::new(game, &send.part(Message::Table))))
    }
}
