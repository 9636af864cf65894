//! The files of hangman's scores, and the records that come of them.

use games::hangman::{Rate, Record, Standings};
use pages::store::scores_file::{self, ImportError};
use serde_json::{Value, json};
use test_support::{dice, mutated};

use crate::parsed;

fn fixture() -> String {
    test_support::fixture("backup-v1")
}

pub fn records() -> Vec<Record> {
    scores_file::read(&fixture()).unwrap().0
}

fn standings_of(records: Vec<Record>) -> Standings {
    Standings::of(records, Vec::new())
}

#[test]
fn a_backup_imports_whole() {
    assert_eq!(json!(records()), parsed::<Value>("backup-v1")["rounds"]);
    assert_eq!(records().iter().map(Record::winner).collect::<Vec<_>>(), [1, 0, 0]);

    let standings = standings_of(records());
    let points: Vec<_> = standings.players.iter().map(|player| (player.name.as_str(), player.points)).collect();
    assert_eq!(points, [("Ana", 6), ("Zoë", 11), ("=1+1", 0)]);
}

#[test]
fn a_backup_with_unusual_names_and_words_imports_whole() {
    let stored: serde_json::Map<String, Value> = parsed("storage-v1-more");
    let rounds: Vec<&Value> =
        stored.iter().filter(|(key, _)| key.starts_with("chalkbox:round:")).map(|(_, value)| &value["data"]).collect();
    let file = json!({"kind": "chalkbox-hangman-scores", "version": 1, "players": [], "rounds": rounds});
    let imported = scores_file::read(&file.to_string()).unwrap().0;
    assert_eq!((imported.len(), json!(imported)), (7, json!(rounds)));
}

#[test]
fn one_name_in_any_case_is_one_record() {
    let standings = standings_of(records().into_iter().rev().collect());
    let ana = &standings.players[0];
    assert_eq!((standings.players.len(), standings.matches.len()), (3, 2));
    assert_eq!((ana.name.as_str(), ana.points, ana.best_streak, ana.longest.0.as_str()), ("Ana", 6, 2, "CAFÉ"));
    assert_eq!(
        (ana.matches, ana.as_setter.percent(), ana.rounds().percent()),
        (Rate { won: 1, played: 2 }, Some(50), Some(67))
    );
}

#[test]
fn a_name_with_its_accents_apart_is_the_same_player() {
    let standings = |text: String| standings_of(scores_file::read(&text).unwrap().0);
    let mixed = standings(fixture().replace("Zoë", "Zoe\u{308}").replace("=1+1", "ZOË"));
    assert_eq!((mixed.players.len(), mixed.players[1].rounds().played), (2, 3));
    assert_eq!(standings(fixture().replace("Zoë", &"e\u{308}".repeat(20))).records.len(), 3);
}

#[test]
fn a_backup_past_the_limit_of_an_import_is_split_into_files_within_it() {
    let count = scores_file::MAX_BYTES / 200;
    let record = serde_json::to_string(&records()[0]).unwrap().replace("0000000000000f1", "0000000000000a1");
    let numbered =
        |number| serde_json::from_str(&record.replace("00000000000000a1", &format!("{number:016x}"))).unwrap();
    let files = scores_file::to_json_files(&standings_of((0..count).map(numbered).collect()), &[]);
    let rounds_in = |file: &String| scores_file::read(file).unwrap().0.len();
    assert_eq!((files.len(), files.iter().map(rounds_in).sum::<usize>()), (2, count));
}

#[test]
fn the_csv_can_have_semicolons() {
    let csv = scores_file::to_csv(&records()[2..], ";", |_| "a; b".into());
    assert!(csv.starts_with("\u{feff}Time;Match;Round;"));
    assert!(csv.ends_with("\r\n\"a; b\";M00000000000000f2;1;Ana;'=1+1;ox;Ana;2;6;6;A B C D E F\r\n"), "{csv}");
}

#[test]
fn a_backup_round_trips() {
    assert_eq!(scores_file::to_json_files(&standings_of(records()), &[]), [fixture()]);
}

#[test]
fn the_csv_has_a_row_per_round_and_no_formula() {
    let csv = scores_file::to_csv(&records(), ",", |time| time.to_string());
    let lines: Vec<&str> = csv.split_terminator("\r\n").collect();
    assert_eq!(lines.len(), 4);
    assert_eq!(lines[0], "\u{feff}Time,Match,Round,Setter,Guesser,Word,Winner,Points,Misses,Lives,Guesses");
    assert_eq!(lines[2], "1790000060000,M00000000000000f1,2,Zoë,ana,café,ana,4,2,13,E Z Z CAKE CAFE");
    assert_eq!(lines[3], "1790090000000,M00000000000000f2,1,Ana,'=1+1,ox,Ana,2,6,6,A B C D E F");
}

#[test]
fn an_unusable_backup_is_refused_by_its_cause() {
    let import = |text: String| scores_file::read(&text).unwrap_err();
    assert_eq!(import("{\"version\":7}".into()), ImportError::NotABackup);
    assert_eq!(import(fixture().replace("\"version\":1", "\"version\":2")), ImportError::Newer);
    assert_eq!(import(fixture().replace("D E F", "D E")), ImportError::BadRound(3));
    assert_eq!(import(fixture().replace("0a2", "0a1")), ImportError::Contradiction(2));
    assert_eq!(import(fixture().replace("0f2", "0f1")), ImportError::Contradiction(3));
    assert_eq!(import(fixture()[..700].into()), ImportError::CutShort);
    assert_eq!(import(fixture().replace("F\"}}", "F\"}},")), ImportError::BadJson(11));
    assert_eq!(import(fixture().replace("\"ox\"", "\"o2\"")), ImportError::BadValue(10));
}

#[test]
fn a_mutated_backup_is_taken_whole_or_not_at_all() {
    let (mut dice, original, mut accepted) = (dice(), fixture(), 0);
    for _ in 0..10_000 {
        if let Ok((rounds, _)) = scores_file::read(&mutated(&mut dice, &original)) {
            assert_eq!(standings_of(rounds).records.len(), 3);
            accepted += 1;
        }
    }
    assert!((100..9000).contains(&accepted), "both outcomes should be exercised");
}
