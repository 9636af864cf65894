//! Hangman's lifetime records, and their backups.

mod delete_button;
mod history;
mod leaderboard;

use games::hangman::standings::Standings;
use pages::{
    hangman::records::{Action, News, Records, Removed, standings},
    store::{
        backup,
        backup::{ImportError, Separator},
        matches,
        rounds::Imported,
    },
};
use site::Route;
use text::number::counted;
use web_sys::File;
use yew::prelude::*;

use self::{
    history::History,
    leaderboard::{Leaderboard, PointsChart},
};
use super::podium::podium;
use crate::{
    browser::{clock, device, files, web_storage},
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
        <Page title={Route::HangmanRecords.title()}>
            <StorageNotices prefixes={matches::WITH_ROUNDS} advice="“Export JSON” includes the unsaved rounds." />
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
            <UndoList<Removed> route={Route::HangmanRecords.path()} {on_undo} />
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
        on_action.emit(Action::Tell(News::Importing));
        files::open_text(&file, backup::MAX_BYTES, &ImportError::TooLarge, on_action.reform(Action::Import));
    });
    // The browser's language is only a guess at what the spreadsheet expects.
    let separator = use_state(|| if device::has_decimal_comma() { Separator::Semicolon } else { Separator::Comma });
    let chosen = *separator;
    let options = vec![(Separator::Comma, "Commas"), (Separator::Semicolon, "Semicolons")];
    let export_json = on_action.reform(|()| export("json", backup::to_json_files));
    let export_csv = on_action
        .reform(move |()| export("csv", |all| vec![backup::to_csv_with(chosen, &all.records, &clock::date_and_time)]));
    html! {
        <>
            <div class="row">
                <Button label="Export JSON" quiet={Icon::Download} on_press={export_json} />
                <Button label="Export CSV" quiet={Icon::Download} on_press={export_csv} />
                <FileInput label="Import scores" {on_file} />
            </div>
            <p class="note">{ ABOUT }</p>
            <Disclosure title="CSV options">
                { radios("Between a CSV’s cells", options, chosen, separator.setter().to_callback()) }
            </Disclosure>
        </>
    }
}

fn export(extension: &str, write: impl Fn(&Standings) -> Vec<String>) -> Action {
    let standings = standings(&web_storage::store());
    let date = clock::date(clock::today());
    let texts = write(&standings);
    for (number, text) in (1..).zip(&texts) {
        let part = if texts.len() > 1 { format!("-part-{number}") } else { String::new() };
        files::save(&format!("chalkbox-scores-{date}{part}.{extension}"), text.as_bytes());
    }
    Action::Tell(News::Exported { rounds: standings.records.len(), files: texts.len() })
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
