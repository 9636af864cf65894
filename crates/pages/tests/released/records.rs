//! Lifetime records, backups, and the stored formats. The fixtures must open in every later version.

use chalkbox::games::{
    elevator::rush,
    hangman::{
        Match, Record,
        backup::{self, ImportError, Merge},
        standings::{Rate, Standings},
    },
    nim,
    saved::{self, Saved, Unreadable},
    scramble::{Progress, Puzzle},
    stars::Stars,
    words::{WordList, list::TypedList},
};
use serde_json::Value;
use test_support::{dice, file, mutated};

fn fixture() -> String {
    file("tests/fixtures/backup-v1.json")
}

fn records() -> Vec<Record> {
    backup::merge(fixture().as_bytes(), &[]).unwrap().new
}

/// Opens a stored fixture, checks that none of it is lost, and that no mutation of it panics.
fn reopen<T: Saved>(key: &str) -> T {
    let stored_in =
        |name| serde_json::from_str::<Value>(&file(&format!("tests/fixtures/{name}.json"))).unwrap().get(key).cloned();
    let files = ["storage-v1", "storage-v1-days-and-drafts", "storage-v1-levels"];
    let stored = files.into_iter().find_map(stored_in).unwrap();
    let value: T = saved::read(&stored.to_string()).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&saved::write(&value)).unwrap(), stored);
    let mut dice = dice();
    for _ in 0..2000 {
        if let Ok(value) = saved::read::<T>(&String::from_utf8_lossy(&mutated(&mut dice, &stored.to_string()))) {
            assert!(saved::read::<T>(&saved::write(&value)).is_ok());
        }
    }
    value
}

#[test]
fn version_one_storage_opens_whole() {
    assert_eq!(reopen::<Record>("chalkbox:round:00000000000000a1"), records()[0]);
    assert_eq!(reopen::<Match>("chalkbox:match:00000000000000f3").turn(), (0, 1));
    assert_eq!(reopen::<Progress>("chalkbox:scramble").puzzle().unwrap().bonus_words(), ["TACO"]);
    assert_eq!(reopen::<nim::Stored>("chalkbox:nim").resume().unwrap().game().unwrap().piles(), [7]);
    assert_eq!(reopen::<TypedList>("chalkbox:list:french").name, "French");
    assert_eq!(reopen::<TypedList>("chalkbox:draft").text, "chien, dog");
    assert_eq!(reopen::<WordList>("chalkbox:own:scramble").entries.len(), 1);
    assert_eq!(reopen::<WordList>("chalkbox:own:both").entries.len(), 1);
    assert_eq!(reopen::<TypedList>("chalkbox:draft:1790000000000-9f3a11c2").text, "chien, dog");
    assert_eq!(reopen::<Puzzle>("chalkbox:daily:20513").bonus_words(), ["TACO"]);
}

#[test]
fn version_one_levels_open_whole() {
    assert_eq!(reopen::<nim::ladder::Attempt>("chalkbox:ladder:1").record(), Some(Stars::Three));
    assert_eq!(reopen::<nim::ladder::Attempt>("chalkbox:ladder:8").record(), None);
    let attempt = reopen::<rush::Attempt>("chalkbox:rush:2");
    assert_eq!((attempt.stops(), attempt.record()), (&[1, 4][..], Some((10, Stars::One))));
    assert_eq!(reopen::<rush::Attempt>("chalkbox:rush:day:20526"), rush::Attempt::default());
}

#[test]
fn tells_damage_from_a_newer_version() {
    assert_eq!(saved::read::<Record>("{\"version\":2,\"anything\":[]}"), Err(Unreadable::Newer));
    let stored = saved::write(&records()[0]);
    for damaged in
        [&stored[..40], &stored.replace("I T N", "I T"), &stored.replace("\"guesser\":1", "\"guesser\":7"), "null"]
    {
        assert_eq!(saved::read::<Record>(damaged), Err(Unreadable::Damaged));
    }
}

#[test]
fn one_name_in_any_case_is_one_record() {
    let standings = Standings::of(records().into_iter().rev().collect());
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
    let standings = |text: String| Standings::of(backup::merge(text.as_bytes(), &[]).unwrap().new);
    let mixed = standings(fixture().replace("Zoë", "Zoe\u{308}").replace("=1+1", "ZOË"));
    assert_eq!((mixed.players.len(), mixed.players[1].rounds().played), (2, 3));
    assert_eq!(standings(fixture().replace("Zoë", &"e\u{308}".repeat(20))).records.len(), 3);
}

#[test]
fn a_backup_past_the_limit_of_an_import_is_split_into_files_within_it() {
    assert_eq!(backup::to_json_files(&Standings::of(records())), [fixture()]);
    let count = backup::MAX_BYTES / 200;
    let record = serde_json::to_string(&records()[0]).unwrap().replace("0000000000000f1", "0000000000000a1");
    let numbered =
        |number| serde_json::from_str(&record.replace("00000000000000a1", &format!("{number:016x}"))).unwrap();
    let files = backup::to_json_files(&Standings::of((0..count).map(numbered).collect()));
    let rounds_in = |file: &String| backup::merge(file.as_bytes(), &[]).unwrap().new.len();
    assert_eq!((files.len(), files.iter().map(rounds_in).sum::<usize>()), (2, count));
}

#[test]
fn the_csv_can_have_semicolons() {
    let csv = backup::to_csv_with(backup::Separator::Semicolon, &records()[2..], &|_| "a; b".into());
    assert!(csv.starts_with("\u{feff}Time;Match;Round;"));
    assert!(csv.ends_with("\r\n\"a; b\";M00000000000000f2;1;Ana;'=1+1;ox;Ana;2;6;6;A B C D E F\r\n"), "{csv}");
}

#[test]
fn a_backup_round_trips_and_imports_once() {
    assert_eq!(backup::to_json(&Standings::of(records())), fixture());
    assert_eq!(backup::merge(fixture().as_bytes(), &records()), Ok(Merge { already_here: 3, ..Merge::default() }));
    let edited = fixture().replace("1790000000000", "1790000000001");
    let merge = backup::merge(edited.as_bytes(), &records()[..2]).unwrap();
    assert_eq!(merge, Merge { new: records()[2..].into(), already_here: 1, differing: 1 });
}

#[test]
fn the_csv_has_a_row_per_round_and_no_formula() {
    let csv = backup::to_csv(&records(), &|time| time.to_string());
    let lines: Vec<&str> = csv.split_terminator("\r\n").collect();
    assert_eq!(lines.len(), 4);
    assert_eq!(lines[0], "\u{feff}Time,Match,Round,Setter,Guesser,Word,Winner,Points,Misses,Lives,Guesses");
    assert_eq!(lines[2], "1790000060000,M00000000000000f1,2,Zoë,ana,café,ana,4,2,13,E Z Z CAKE CAFE");
    assert_eq!(lines[3], "1790090000000,M00000000000000f2,1,Ana,'=1+1,ox,Ana,2,6,6,A B C D E F");
}

#[test]
fn an_unusable_backup_is_refused_by_its_cause() {
    let import = |text: String| backup::merge(text.as_bytes(), &[]).unwrap_err();
    assert_eq!(import("{\"version\":7}".into()), ImportError::NotABackup);
    assert_eq!(import(fixture().replace("\"version\":1", "\"version\":2")), ImportError::Newer);
    assert_eq!(import(fixture().replace("D E F", "D E")), ImportError::BadRound(3));
    assert_eq!(import(fixture().replace("0a2", "0a1")), ImportError::Contradiction(2));
    assert_eq!(import(fixture().replace("0f2", "0f1")), ImportError::Contradiction(3));
    assert_eq!(import(fixture()[..700].into()), ImportError::CutShort);
    assert_eq!(import(fixture().replace("F\"}}", "F\"}},")), ImportError::BadJson(11));
    assert_eq!(import(fixture().replace("\"ox\"", "\"o2\"")), ImportError::BadValue(10));
    assert_eq!(import(" ".repeat(backup::MAX_BYTES + 1)), ImportError::TooLarge);
}

#[test]
fn a_mutated_backup_is_taken_whole_or_not_at_all() {
    let (mut dice, original, mut accepted) = (dice(), fixture(), 0);
    for _ in 0..10_000 {
        if let Ok(merge) = backup::merge(&mutated(&mut dice, &original), &[]) {
            assert_eq!(Standings::of(merge.new).records.len(), 3);
            accepted += 1;
        }
    }
    assert!((100..9000).contains(&accepted), "both outcomes should be exercised");
}
