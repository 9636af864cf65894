//! Hangman's lifetime records, and their backups.

mod history;
mod leaderboard;
mod state;

use web_sys::File;
use yew::prelude::*;

use self::{
    history::{Deletion, History},
    leaderboard::{Leaderboard, PointsChart},
    state::{Action, News, Removed, State},
};
use crate::{
    browser::{
        clock,
        files::{self, Opened},
        focus,
        scores::{self, Imported, NotImported},
    },
    games::{
        hangman::{
            backup::{self, ImportError},
            standings::Standings,
        },
        number::counted,
    },
    site,
    ui::{
        Link,
        components::{Alert, Button, FileInput, Page, StorageNotices},
        hooks::{use_other_tabs, use_timeout},
    },
};

const ABOUT: &str = "Records live only in this browser, and Safari may clear them after a week without a visit. \
    The JSON file is a complete backup.";

#[component]
pub fn RecordsPage(_: &Link) -> Html {
    let state = use_reducer(|| State::new(load()));
    let (standings, dispatch) = (&state.standings, state.dispatcher().to_callback());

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
        dispatch.emit(Action::Deleted(delete(&deletion)));
        dispatch.emit(Action::Loaded(load()));
    });
    let undo = state.removed.clone().map(|removed| {
        let dispatch = dispatch.clone();
        move |()| {
            removed.rounds.iter().for_each(scores::save_round);
            removed.matches.iter().for_each(scores::save_match);
            dispatch.emit(Action::Restored);
            dispatch.emit(Action::Loaded(load()));
        }
    });
    let undo_ref = use_node_ref();
    use_effect_with((state.deletions, undo_ref.clone()), |(_, undo_ref)| focus::on(undo_ref));

    let export_json = dispatch.reform(|()| export("json", backup::to_json));
    let export_csv = dispatch.reform(|()| export("csv", |all| backup::to_csv(&all.records, &clock::date_and_time)));
    let (status, refusal) = match state.news.as_ref().map(sentence) {
        Some(Err(refusal)) => (None, Some(refusal + " Nothing was imported.")),
        status => (status.and_then(Result::ok), None),
    };
    let back = html! { <a class="button" href="#/hangman">{ "Back to the game" }</a> };
    html! {
        <Page title={site::RECORDS.title} actions={back}>
            <StorageNotices
                prefixes={scores::KEYS}
                advice="“Export JSON” includes the unsaved rounds."
                on_discard={reload}
            />
            <Leaderboard {standings} />
            if standings.records.is_empty() {
                <p class="note">{ "No rounds have been played here yet. Play one, or import a backup." }</p>
            }
            <div class="row">
                <Button label="Export JSON" class="primary" on_press={export_json} />
                <Button label="Export CSV" on_press={export_csv} />
                <FileInput label="Import scores" {on_file} />
            </div>
            <p class="note">{ ABOUT }</p>
            <Alert text={refusal} />
            <div class="row">
                <p class="status" role="status">{ status.unwrap_or_default() }</p>
                if let Some(undo) = undo {
                    <Button label="Undo" node_ref={undo_ref} on_press={undo} />
                }
            </div>
            if !standings.records.is_empty() {
                <section class="card"><PointsChart {standings} /></section>
                <History {standings} {on_delete} />
            }
        </Page>
    }
}

fn load() -> Standings {
    Standings::of(scores::rounds())
}

fn export(extension: &str, write: fn(&Standings) -> String) -> Action {
    let (standings, date) = (load(), clock::date(clock::today()));
    files::save(&format!("chalkbox-scores-{date}.{extension}"), write(&standings).as_bytes());
    Action::Tell(News::Exported { rounds: standings.records.len() })
}

fn import(file: Result<Opened, String>) -> Action {
    match file.map(|file| scores::import(&file.bytes)) {
        Ok(Ok(rounds)) => Action::Imported(rounds, load()),
        Ok(Err(reason)) => Action::Tell(News::NotImported(reason)),
        Err(reason) => Action::Tell(News::NotOpened(reason)),
    }
}

fn delete(deletion: &Deletion) -> Removed {
    let mut rounds = scores::rounds();
    if let Deletion::Match(id) = deletion {
        rounds.retain(|record| record.match_id == *id);
    }
    Removed { matches: scores::delete_rounds(&rounds), rounds }
}

/// The news in words: an outcome, or a refusal.
fn sentence(news: &News) -> Result<String, String> {
    match *news {
        News::Exported { rounds } => Ok(format!("Exported {}.", counted(rounds, "round"))),
        News::Deleted { rounds } => Ok(format!("Deleted {}.", counted(rounds, "round"))),
        News::Restored { rounds } => Ok(format!("Restored {}.", counted(rounds, "round"))),
        News::Importing => Ok("Importing…".into()),
        News::Imported { rounds, new_matches } => Ok(import_summary(rounds, new_matches)),
        News::NotOpened(ref reason) => Err(reason.clone()),
        News::NotImported(NotImported::File(ref error)) => Err(error.to_string()),
        News::NotImported(NotImported::NoRoom(rounds)) => {
            Err(format!("The {} will not fit: storage is full or blocked.", counted(rounds, "new round")))
        }
    }
}

fn import_summary(Imported { added, already_here, differing, blocked }: Imported, new_matches: usize) -> String {
    let left_out =
        [(already_here, "already here"), (differing, "kept as they are here"), (blocked, "blocked by unreadable data")];
    let left_out = left_out.into_iter().filter(|&(count, _)| count > 0);
    let left_out: String = left_out.map(|(count, why)| format!(" {}: {why}.", counted(count, "round"))).collect();
    format!("Added {} and {}.{left_out}", counted(added, "round"), counted(new_matches, "new match"))
}
