//! Hangman's lifetime records, and their backups.

mod history;
mod leaderboard;

use gloo::{events::EventListener, timers::callback::Timeout};
use web_sys::File;
use yew::prelude::*;

use super::{TITLE, heading};
use crate::{
    browser::{
        clock,
        files::{self, Opened},
        focus, scores, storage,
    },
    games::{
        hangman::{
            Id, Match, Record,
            backup::{self, ImportError, Merge},
            standings::Standings,
        },
        number::counted,
    },
    ui::components::{Sender, after_paint, alert, button, card, file_input, link, note, row, status, storage_notices},
};

const MATCHES_PER_PAGE: usize = 10;
const UNDO: &str = "undo";
const KEEP: &str = "keep";
const DELETE_ALL: &str = "delete-all";

#[derive(Default)]
pub struct Page {
    standings: Standings,
    order: leaderboard::Order,
    matches_shown: usize,
    open_match: Option<Id>,
    is_confirming: bool,
    /// What the last deletion removed, until the page is left.
    deleted: Option<(Vec<Record>, Vec<Match>)>,
    status: String,
    refusal: String,
    /// Gathers a burst of changes from another tab, such as an import, into one reload.
    reload: Option<Timeout>,
    _other_tabs: Option<EventListener>,
}

#[derive(Clone)]
pub enum Message {
    Sort(usize),
    ToggleMatch(Id),
    ShowMore,
    DeleteMatch(Id),
    Confirm(bool),
    DeleteAll,
    Undo,
    ExportJson,
    ExportCsv,
    Import(File),
    Opened(Result<Opened, String>),
    ChangedElsewhere,
    Reload,
}

impl Component for Page {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let _other_tabs = Some(storage::watch(scores::KEYS, Sender::new(context).on(Message::ChangedElsewhere)));
        let mut page = Self { matches_shown: MATCHES_PER_PAGE, _other_tabs, ..Self::default() };
        page.load();
        page
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let send = Sender::new(context);
        match message {
            Message::Sort(column) => self.order.choose(column),
            Message::ToggleMatch(id) => self.open_match = Some(id).filter(|id| Some(id) != self.open_match.as_ref()),
            Message::ShowMore => {
                self.matches_shown += 5 * MATCHES_PER_PAGE;
                focus::rescue(DELETE_ALL);
            }
            Message::DeleteMatch(id) => self.delete(&|record| record.match_id == id),
            Message::Confirm(is_confirming) => {
                self.is_confirming = is_confirming;
                focus::on(if is_confirming { KEEP } else { DELETE_ALL });
            }
            Message::DeleteAll => self.delete(&|_| true),
            Message::Undo => self.undo(),
            Message::ExportJson => self.export("json", &backup::to_json),
            Message::ExportCsv => {
                self.export("csv", &|standings| backup::to_csv(&standings.records, &clock::date_and_time))
            }
            Message::Import(file) => {
                (self.status, self.refusal) = ("Importing…".into(), String::new());
                files::open(&file, backup::MAX_BYTES, &ImportError::TooLarge, send.with(Message::Opened));
            }
            Message::Opened(file) => match file.and_then(|file| self.import(&file.bytes)) {
                Ok(summary) => self.status = summary,
                Err(refusal) => (self.status, self.refusal) = (String::new(), refusal + " Nothing was imported."),
            },
            Message::ChangedElsewhere => {
                self.reload = Some(after_paint(send.on(Message::Reload)));
                return false;
            }
            Message::Reload => self.load(),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let send = Sender::new(context);
        let is_empty = self.standings.records.is_empty();
        let history = history::view(&self.standings, self.matches_shown, self.open_match.as_ref(), &send);
        let undo = self.deleted.as_ref().map(|_| button("Undo", send.on(Message::Undo)).id(UNDO).html());
        html! {
            <>
                { heading("Hangman records", vec![link("#/hangman", "Back to the game")]) }
                { storage_notices(
                    scores::KEYS,
                    "“Export JSON” includes the unsaved rounds.",
                    send.on(Message::Reload),
                ) }
                { leaderboard::view(&self.standings, self.order, send.with(Message::Sort)) }
                if is_empty { { note("No rounds have been played here yet. Play one, or import a backup.") } }
                { row(vec![
                    button("Export JSON", send.on(Message::ExportJson)).primary().html(),
                    button("Export CSV", send.on(Message::ExportCsv)).html(),
                    file_input("Import scores", send.with(Message::Import)),
                ]) }
                { note(
                    "Records live only in this browser, and Safari may clear them after a week without a visit. \
                     The JSON file is a complete backup."
                ) }
                { alert(&self.refusal) }
                { row(vec![status(&self.status), undo.unwrap_or_default()]) }
                if !is_empty {
                    <section class="card">{ leaderboard::chart(&self.standings) }</section>
                    { card("Match history", html! { <>{ history }{ self.deletion(&send) }</> }) }
                }
            </>
        }
    }
}

impl Page {
    fn load(&mut self) {
        self.standings = Standings::of(scores::rounds());
    }

    fn export(&mut self, extension: &str, write: &dyn Fn(&Standings) -> String) {
        self.load();
        let name = format!("chalkbox-scores-{}.{extension}", clock::date(clock::today()));
        files::save(&name, write(&self.standings).as_bytes());
        self.status = format!("Exported {}.", counted(self.standings.records.len(), "round"));
    }

    fn import(&mut self, file: &[u8]) -> Result<String, String> {
        self.load();
        let Merge { new, already_here, differing } =
            backup::merge(file, &self.standings.records).map_err(|error| error.to_string())?;
        // A key that is taken, yet gave no round, holds something unreadable.
        let (blocked, new): (Vec<Record>, Vec<Record>) = new.into_iter().partition(scores::has_round);
        if !scores::add_rounds(&new) {
            return Err(format!("The {} will not fit: storage is full or blocked.", counted(new.len(), "new round")));
        }
        let matches_before = self.standings.matches.len();
        self.load();
        let matches = counted(self.standings.matches.len().saturating_sub(matches_before), "new match");
        let left_out = [
            (already_here, "already here"),
            (differing, "kept as they are here"),
            (blocked.len(), "blocked by unreadable data"),
        ];
        let left_out = left_out
            .iter()
            .filter(|part| part.0 > 0)
            .map(|&(count, why)| format!(" {}: {why}.", counted(count, "round")));
        Ok(format!("Added {} and {matches}.{}", counted(new.len(), "round"), left_out.collect::<String>()))
    }

    fn delete(&mut self, is_doomed: &dyn Fn(&Record) -> bool) {
        let mut records = scores::rounds();
        records.retain(is_doomed);
        let games = scores::delete_rounds(&records);
        self.status = format!("Deleted {}.", counted(records.len(), "round"));
        (self.deleted, self.is_confirming) = (Some((records, games)), false);
        self.load();
        focus::on(UNDO);
    }

    fn undo(&mut self) {
        let Some((records, mut games)) = self.deleted.take() else { return };
        records.iter().for_each(scores::save_round);
        games.iter_mut().for_each(scores::save_match);
        self.status = format!("Restored {}.", counted(records.len(), "round"));
        self.load();
        focus::on(TITLE);
    }

    fn deletion(&self, send: &Sender<Message>) -> Html {
        if !self.is_confirming {
            return row(vec![button("Delete everything", send.on(Message::Confirm(true))).id(DELETE_ALL).html()]);
        }
        row(vec![
            alert(&format!("Delete all {}?", counted(self.standings.records.len(), "round"))),
            button("Yes, delete", send.on(Message::DeleteAll)).class("danger").html(),
            button("Keep them", send.on(Message::Confirm(false))).id(KEEP).html(),
        ])
    }
}
