//! Hangman's lifetime records, and their backups.

mod delete_button;
mod history;
mod leaderboard;
mod state;

use web_sys::File;
use yew::prelude::*;

use self::{
    history::{Deletion, History},
    leaderboard::{Leaderboard, Podium, PointsChart},
    state::{Action, News, Removed, State},
};
use crate::{
    app::{Link, site},
    browser::{
        clock, device,
        files::{self, Opened},
        scores::{self, Imported},
        undo::{self, Loss},
    },
    rules::hangman::standings::Standings,
    store::backup::{self, ImportError, Separator},
    text::number::counted,
    ui::{
        hooks::{use_other_tabs, use_timeout},
        kit::{Alert, Button, FileInput, Page, Radios, StorageNotices, UndoList},
    },
};

const ABOUT: &str = "Records live only in this browser, and Safari may clear them after a week without a visit. \
    The JSON file is a complete backup.";

#[component]
pub fn RecordsPage(_: &Link) -> Html {
    let state = use_reducer(|| State::new(load()));
    let standings = &state.standings;
    let dispatch = state.dispatcher().to_callback();

    // A burst of changes from another tab, such as an import, makes one reload.
    let reload = dispatch.reform(|()| Action::Loaded(load()));
    let on_change = use_callback(dispatch.clone(), |(), dispatch| dispatch.emit(Action::ChangedElsewhere));
    use_other_tabs(scores::KEYS, on_change);
    let changes = state.changes_elsewhere;
    use_timeout((changes > 0).then_some(clock::AFTER_PAINT_MS), changes, reload.clone());

    let on_file = use_callback(dispatch.clone(), |file: File, dispatch| {
        dispatch.emit(Action::Tell(News::Importing));
        files::open(&file, backup::MAX_BYTES, &ImportError::TooLarge, dispatch.reform(import));
    });
    let on_delete = use_callback(dispatch.clone(), |deletion, dispatch| {
        dispatch.emit(Action::Tell(delete(&deletion)));
        dispatch.emit(Action::Loaded(load()));
    });
    let on_undo = use_callback(dispatch.clone(), |removed: Removed, dispatch| {
        scores::save_rounds(&removed.rounds);
        removed.matches.iter().for_each(scores::save_match);
        dispatch.emit(Action::Tell(News::Restored { rounds: removed.rounds.len() }));
        dispatch.emit(Action::Loaded(load()));
    });

    // The browser's language is only a guess at what the spreadsheet expects.
    let separator = use_state(|| if device::has_decimal_comma() { Separator::Semicolon } else { Separator::Comma });
    let chosen = *separator;
    let separators = vec![(Separator::Comma, "Commas"), (Separator::Semicolon, "Semicolons")];
    let export_json = dispatch.reform(|()| export("json", backup::to_json_files));
    let export_csv = dispatch
        .reform(move |()| export("csv", |all| vec![backup::to_csv_with(chosen, &all.records, &clock::date_and_time)]));
    let (status, refusal) = match state.news.as_ref().map(sentence) {
        Some(Err(refusal)) => (None, Some(refusal + " Nothing was imported.")),
        status => (status.and_then(Result::ok), None),
    };
    let back = html! { <a class="button primary" href="#/hangman">{ "Play" }</a> };
    html! {
        <Page title={site::RECORDS.title} actions={back}>
            <StorageNotices
                prefixes={scores::KEYS}
                advice="“Export JSON” includes the unsaved rounds."
                on_discard={reload}
            />
            if !standings.records.is_empty() {
                <Podium {standings} />
            }
            <Leaderboard {standings} />
            if standings.records.is_empty() {
                <p class="note">{ "No rounds have been played here yet. Play one, or import a backup." }</p>
            }
            <div class="row">
                <Button label="Export JSON" on_press={export_json} />
                <Button label="Export CSV" on_press={export_csv} />
                <FileInput label="Import scores" {on_file} />
            </div>
            <Radios<Separator>
                label="Between a CSV’s cells"
                options={separators}
                {chosen}
                on_choose={separator.setter()}
            />
            <p class="note">{ ABOUT }</p>
            <Alert text={refusal} />
            <p class="status" role="status">{ status.unwrap_or_default() }</p>
            if !standings.records.is_empty() {
                <section class="card"><PointsChart {standings} /></section>
                <History {standings} {on_delete} />
            }
            <UndoList<Removed> route={site::RECORDS.route} {on_undo} />
        </Page>
    }
}

fn load() -> Standings {
    Standings::of(scores::rounds())
}

fn export(extension: &str, write: impl Fn(&Standings) -> Vec<String>) -> Action {
    let standings = load();
    let date = clock::date(clock::today());
    let texts = write(&standings);
    for (number, text) in (1..).zip(&texts) {
        let part = if texts.len() > 1 { format!("-part-{number}") } else { String::new() };
        files::save(&format!("chalkbox-scores-{date}{part}.{extension}"), text.as_bytes());
    }
    Action::Tell(News::Exported { rounds: standings.records.len(), files: texts.len() })
}

fn import(file: Result<Opened, String>) -> Action {
    match file.and_then(|file| scores::import(&file.bytes).map_err(|error| error.to_string())) {
        Ok(rounds) => Action::Imported(rounds, load()),
        Err(reason) => Action::Tell(News::NotImported(reason)),
    }
}

fn delete(deletion: &Deletion) -> News {
    let mut rounds = scores::rounds();
    let message = match deletion {
        Deletion::Match { id, score } => {
            rounds.retain(|record| record.match_id == *id);
            format!("The match of {score} was deleted.")
        }
        Deletion::Everything => "All the records were deleted.".into(),
    };
    let news = News::Deleted { rounds: rounds.len() };
    undo::offer(site::RECORDS.route, &Loss::new(message, Removed { matches: scores::delete_rounds(&rounds), rounds }));
    news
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
