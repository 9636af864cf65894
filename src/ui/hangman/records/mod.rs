//! Hangman's lifetime records, and their backups.

mod history;
mod leaderboard;

use pages::{
    hangman::records::{Action, News, Records, Removed},
    store::{
        matches,
        scores_file::{ImportError, MAX_BYTES},
    },
};
use text::counted;
use web_sys::File;
use yew::prelude::*;

use self::{
    history::History,
    leaderboard::{Leaderboard, PointsChart},
};
use super::podium::podium;
use crate::{
    browser::files,
    ui::{
        hooks::{use_page, use_reform},
        kit::{Button, CsvButton, Icon, Page, StorageNotices, UndoList, alert, file_input},
    },
};

const ABOUT: &str = "Records live only in this browser, and Safari may clear them after a week without a visit. \
    The JSON file has the rounds and the matches. For your streak too, ";

#[component]
pub fn RecordsPage() -> Html {
    let (state, dispatch) = use_page(|world| Records::open(world));
    let on_delete = use_reform(&dispatch, Action::Delete);
    let on_undo = use_reform(&dispatch, Action::Restore);
    let standings = &state.standings;
    let (status, refusal) = match state.news.as_ref().map(sentence) {
        Some(Ok(status)) => (status, None),
        Some(Err(refusal)) => (String::new(), Some(refusal + " Nothing was imported.")),
        None => (String::new(), None),
    };
    html! {
        <Page>
            <StorageNotices prefixes={matches::PREFIXES} advice="“Export JSON” includes the unsaved rounds." />
            if !standings.records.is_empty() {
                { podium(standings.players.iter().map(|player| (player.name.as_str(), player.points)).collect(), 3) }
            }
            <Leaderboard {standings} />
            if standings.records.is_empty() {
                <p class="note">{ "No rounds have been played here yet." }</p>
                <div class="row"><a class="button primary" href="#/hangman">{ "Play a match" }</a></div>
            }
            { backups(&dispatch) }
            { alert(refusal) }
            <p class="status" role="status">{ status }</p>
            if !standings.records.is_empty() {
                <section class="card"><PointsChart {standings} /></section>
                <History {standings} {on_delete} />
            }
            <UndoList<Removed> {on_undo} />
        </Page>
    }
}

fn backups(dispatch: &Callback<Action>) -> Html {
    let on_action = dispatch.clone();
    let on_file = move |file: File| {
        on_action.emit(Action::Open);
        files::open_text(&file, MAX_BYTES, &ImportError::TooLarge, on_action.reform(Action::Import));
    };
    let export_json = dispatch.reform(|()| Action::ExportJson);
    html! {
        <>
            <div class="row">
                <Button label="Export JSON" quiet={Icon::DOWNLOAD} on_press={export_json} />
                { file_input("Import scores", on_file) }
                <CsvButton label="Export CSV" on_export={dispatch.reform(Action::ExportCsv)} />
            </div>
            <p class="note">{ ABOUT }<a href="#/data">{ "back up everything" }</a>{ "." }</p>
        </>
    }
}

/// The news in words: an outcome, or a refusal.
fn sentence(news: &News) -> Result<String, String> {
    match *news {
        News::Exported { rounds, files: 1 } => Ok(format!("Exported {}.", counted(rounds, "round"))),
        News::Exported { rounds, files } => Ok(format!("Exported {}, in {files} files.", counted(rounds, "round"))),
        News::Deleted { rounds } => Ok(format!("Deleted {}.", counted(rounds, "round"))),
        News::Restored { rounds } => Ok(format!("Restored {}.", counted(rounds, "round"))),
        News::Importing => Ok("Importing…".into()),
        News::Imported(ref outcome) => Ok(outcome.clone()),
        News::NotImported(ref reason) => Err(reason.clone()),
    }
}
