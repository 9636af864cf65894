//! Hangman's lifetime records, and their backups.

mod delete_button;
mod history;
mod leaderboard;

use pages::{
    hangman::records::{Action, News, Records, Removed},
    store::{
        matches,
        rounds::Imported,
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
    browser::{device, files},
    ui::{
        hooks::{use_page, use_reform},
        kit::{Alert, Button, Disclosure, FileInput, Icon, Page, StorageNotices, UndoList, radios},
    },
};

const ABOUT: &str = "Records live only in this browser, and Safari may clear them after a week without a visit. \
    The JSON file is a complete backup.";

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
                <p class="note">{ "No rounds have been played here yet. Play one, or import a backup." }</p>
            }
            <Backups on_action={dispatch} />
            <Alert text={refusal} />
            <p class="status" role="status">{ status }</p>
            if !standings.records.is_empty() {
                <section class="card"><PointsChart {standings} /></section>
                <History {standings} {on_delete} />
            }
            <UndoList<Removed> {on_undo} />
        </Page>
    }
}

#[derive(PartialEq, Properties)]
struct BackupsProps {
    on_action: Callback<Action>,
}

#[component]
fn Backups(BackupsProps { on_action }: &BackupsProps) -> Html {
    let on_file = use_callback(on_action.clone(), |file: File, on_action| {
        on_action.emit(Action::Open);
        files::open_text(&file, MAX_BYTES, &ImportError::TooLarge, on_action.reform(Action::Import));
    });
    // The browser's language is only a guess at what the spreadsheet expects.
    let separator = use_state(device::csv_separator);
    let chosen = *separator;
    let options = [(",", "Commas"), (";", "Semicolons")];
    let export_json = on_action.reform(|()| Action::ExportJson);
    let export_csv = on_action.reform(move |()| Action::ExportCsv(chosen));
    html! {
        <>
            <div class="row">
                <Button label="Export JSON" quiet={Icon::DOWNLOAD} on_press={export_json} />
                <Button label="Export CSV" quiet={Icon::DOWNLOAD} on_press={export_csv} />
                <FileInput label="Import scores" {on_file} />
            </div>
            <p class="note">{ ABOUT }</p>
            <Disclosure title="CSV options">
                { radios("Between a CSV’s cells", options, chosen, separator.setter().to_callback()) }
            </Disclosure>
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
        News::Imported { rounds, new_matches } => Ok(import_summary(rounds, new_matches)),
        News::NotImported(ref reason) => Err(reason.clone()),
    }
}

fn import_summary(Imported { added, already_here, differing, blocked }: Imported, new_matches: usize) -> String {
    let left_out =
        [(already_here, "already here"), (differing, "kept as they are here"), (blocked, "blocked by unreadable data")];
    let left_out = left_out.into_iter().filter(|&(count, _)| count > 0);
    let left_out: String = left_out.map(|(count, why)| format!(" {}: {why}.", counted(count, "round"))).collect();
    format!("Added {} and {}.{left_out}", counted(added, "round"), counted(new_matches, "new match"))
}
