//! Everything that Chalkbox stores on a device: its key, its type, its version, and its kind at `#/data`.
//!
//! Counting, backing up, restoring and deleting all follow from this list. What only one tab keeps is declared beside
//! the page that uses it. docs/formats.md says how to change a format.

use games::{
    elevator::rush,
    hangman::{Alone, Match, Record},
    list_run::{
        RunProgress,
        register::{Pupil, Register},
        reply::Reply,
    },
    nim::{self, ladder},
    scramble::{Day, Progress},
    words::WordList,
};
use marking::StudentResults;
use readers::words::Source;

use super::{
    Key, Kind, Note, Unreadable,
    saved::{self, Saved},
};
use crate::practice::Attempt;

/// What "Your data" and its backup need to know of any key.
pub(super) struct Declared {
    prefix: &'static str,
    kind: Option<Kind>,
    pub check: fn(&str) -> Result<(), Unreadable>,
    pub merge: fn(&str, &str) -> Option<String>,
    pub describe: fn(&str) -> String,
}

macro_rules! declare {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $key:expr;)+) => {
        $($(#[$doc])* pub static $name: $type = $key;)+
        static ALL: &[Declared] = &[$(Declared {
            prefix: $name.prefix,
            kind: $name.kind,
            check: |text| $name.check(text),
            merge: |here, other| $name.merge(here, other),
            describe: |text| $name.describe(text),
        }),+];
    };
}

declare! {
    /// By full name, in small letters.
    LISTS: Key<Source> = Key::on_device("list:", Kind::Lists).at_version(3, migrate_list);
    /// Copies of the lists that are being edited, by when each was begun.
    DRAFTS: Key<Source> = Key::on_device("draft:", Kind::Lists).at_version(3, migrate_list);
    /// The first release's one draft. Its key is the start of the others', so loading all under it finds them too.
    ANY_DRAFT: Key<Source> = Key::on_device("draft", Kind::Lists).at_version(3, migrate_list);
    /// The first release's own lists, by game, until they are converted.
    OWN_LISTS: Key<WordList> = Key::on_device("own:", Kind::Lists);
    /// By game and the list's id, and then by its own id if it is set aside for another pupil. Version 1 had no pupil.
    RUNS: Key<RunProgress> = Key::on_device("run:", Kind::Runs).at_version(2, with_new_fields);
    /// The lists that have runs, by id.
    PLAYED_LISTS: Key<WordList> = Key::on_device("played:", Kind::Runs);
    /// By the parameters of the set's link.
    PRACTICE: Key<Attempt> = Key::on_device("practice:", Kind::Runs);
    /// By the hash of the reply's code.
    REPLIES: Key<Reply> = Key::on_device("reply:", Kind::Replies);
    /// By when each class was made.
    REGISTERS: Key<Register> = Key::on_device("class:", Kind::Replies);
    /// The pupil whom a reply is from, by `run:` and its run or by `name:` and the name on it.
    PLACINGS: Key<Pupil> = Key::on_device("placed:", Kind::Replies);
    /// When a list's link was first copied, by the id of its words. A set of exercises has one too.
    SENT: Key<u64> = Key::on_device("sent:", Kind::Replies);
    ROUNDS: Key<Record> = Key::on_device("round:", Kind::Hangman);
    MATCHES: Key<Match> = Key::on_device("match:", Kind::Hangman);
    ALONE: Key<Alone> = Key::on_device("alone", Kind::Hangman);
    /// The id of the match in the tab that was last looked at.
    SHOWN_MATCH: Note = Note::on_device("shown-match", Kind::Hangman);
    /// The id of the list that the computer sets its words from, in a match from the first release.
    MATCH_LIST: Note = Note::on_device("match-list", Kind::Hangman);
    SCRAMBLE: Key<Progress> = Key::on_device("scramble", Kind::Scramble);
    /// By date. Version 1 had one word.
    DAILY_WORDS: Key<Day> = Key::on_device("daily:", Kind::Scramble).at_version(2, migrate_day);
    NIM: Key<nim::SavedSeries> = Key::on_device("nim", Kind::Nim);
    /// By level, from 1.
    LADDER: Key<ladder::Attempt> = Key::on_device("ladder:", Kind::Nim);
    /// By level, from 1, or by `day:` and the day.
    RUSH: Key<rush::Attempt> = Key::on_device("rush:", Kind::Rush);
    /// The user's own, by program, pack and case.
    RESULTS: Key<marking::RecordedRun> = Key::on_device("result:", Kind::TestResults).at_version(3, migrate_result);
    /// The name and the file that the user's own results came with, by program and pack.
    RESULTS_FILES: Key<StudentResults> = Key::on_device("result-file:", Kind::TestResults);
    /// By program, pack and label. Version 1 had only a name and runs.
    STUDENTS: Key<StudentResults> = Key::on_device("student:", Kind::TestResults).at_version(2, with_new_fields);
    /// By program and pack.
    MARK_SCHEMES: Key<marking::MarkScheme> = Key::on_device("mark-scheme:", Kind::TestResults);
    THEME: Note = Note::on_device("theme", Kind::Settings);
    PICTURE: Note = Note::on_device("picture", Kind::Settings);
    INSTANT_TRAVEL: Note = Note::on_device("instant-travel", Kind::Settings);
    LANGUAGE: Note = Note::on_device("language", Kind::Settings);
    /// The name under which an earlier release last handed in. It is only backed up and deleted.
    PUPIL: Note = Note::on_device("pupil", Kind::Settings);
    /// What stands between the cells of an exported CSV, if that has been chosen.
    SEPARATOR: Note = Note::on_device("separator", Kind::Settings);
    /// It is there while the lists that are sent from this device show their meanings.
    MEANING: Note = Note::on_device("meaning", Kind::Settings);
}

/// The second release kept links for the home page under this prefix. They are deleted as the site loads.
pub(super) const BOOKMARKS: &str = "bookmark:";

/// For a type that has only gained fields, which have defaults.
fn with_new_fields<T: Saved>(version: u32, json: &str) -> Option<T> {
    saved::data(json).filter(|_| version > 0)
}

/// Version 1 had no choices about how the list is read, and version 2 no entries.
fn migrate_list(version: u32, json: &str) -> Option<Source> {
    with_new_fields(version, json).map(Source::as_version_2_read_it)
}

fn migrate_day(version: u32, json: &str) -> Option<Day> {
    with_new_fields(version, json).map(Day::of_one_word)
}

/// Version 1 had only what was printed, and version 2 had no dialogue.
fn migrate_result(version: u32, json: &str) -> Option<marking::RecordedRun> {
    if version == 1 { saved::data(json).map(marking::RecordedRun::pasted) } else { with_new_fields(version, json) }
}

/// Returns `None` for a key that this release does not know.
pub(super) fn declaration(key: &str) -> Option<&'static Declared> {
    let is_it = |prefix: &str| key == prefix || (prefix.ends_with(':') && key.starts_with(prefix));
    ALL.iter().find(|declared| is_it(declared.prefix))
}

pub fn kind_of(key: &str) -> Kind {
    declaration(key).and_then(|declared| declared.kind).unwrap_or(Kind::Unknown)
}

/// Whether this is someone's work, and not what merely opening a page leaves behind.
pub fn is_worth_keeping(key: &str) -> bool {
    let work = [
        LISTS.prefix,
        REPLIES.prefix,
        REGISTERS.prefix,
        ROUNDS.prefix,
        DAILY_WORDS.prefix,
        LADDER.prefix,
        RUSH.prefix,
        STUDENTS.prefix,
    ];
    work.iter().any(|prefix| key.starts_with(prefix))
}
