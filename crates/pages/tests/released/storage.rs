//! Values from localStorage. A key holds one value, so each fixture stands for another browser.

mod b198f3a;

use std::collections::BTreeMap;

use chalkbox::games::{
    hangman::{Computer, Match, Phase, Record, Skill, standings::Standings},
    nim::{Console, Opponent, Question, Stored},
    saved::{self, Saved},
    scramble::{Ending, Progress, Score, Source, shuffle::spell},
    words::{WordList, list::TypedList},
};
use serde_json::Value;

use crate::parsed;

const FIRST: &str = "storage-v1.json";
const MORE: &str = "storage-v1-more.json";
const BETWEEN_GAMES: &str = "storage-v1-between-games.json";

/// Each value of a fixture, by its key without the prefix.
fn values(fixture: &str) -> BTreeMap<String, Value> {
    let values: BTreeMap<String, Value> = parsed(fixture);
    values.into_iter().map(|(key, value)| (key.strip_prefix("chalkbox:").unwrap().into(), value)).collect()
}

fn open<T: Saved>(fixture: &str, key: &str) -> T {
    saved::read(&values(fixture)[key].to_string()).unwrap_or_else(|error| panic!("{key} of {fixture} is {error}"))
}

fn console(fixture: &str) -> Console {
    open::<Stored>(fixture, "nim").resume().unwrap()
}

fn more_rounds() -> Vec<Record> {
    values(MORE).keys().filter(|key| key.starts_with("round:")).map(|key| open(MORE, key)).collect()
}

#[test]
fn every_value_opens_and_is_written_back_the_same() {
    for (fixture, count) in [(FIRST, 7), (MORE, 17), (BETWEEN_GAMES, 1)] {
        assert_eq!(values(fixture).len(), count);
        for (key, value) in values(fixture) {
            let written = match key.split(':').next().unwrap() {
                "round" => saved::write(&open::<Record>(fixture, &key)),
                "match" => saved::write(&open::<Match>(fixture, &key)),
                "scramble" => saved::write(&open::<Progress>(fixture, &key)),
                "nim" => saved::write(&Stored::of(&console(fixture))),
                "list" | "draft" => saved::write(&open::<TypedList>(fixture, &key)),
                "own" => saved::write(&open::<WordList>(fixture, &key)),
                _ => panic!("nothing is stored under {key}"),
            };
            assert_eq!(serde_json::from_str::<Value>(&written).unwrap(), value, "{key} of {fixture}");
        }
    }
}

#[test]
fn a_match_resumes_in_each_phase() {
    let [length, secret, hand_over, guessing, round_over, ended]: [Match; 6] = [
        "match:7dbcf3ee33a70be6",
        "match:11ac71c0cadf4751",
        "match:1a565dc0ddacaf38",
        "match:4bd6aad46436ee23",
        "match:3d32d6030615664e",
        "match:19a9eaff1a75ed10",
    ]
    .map(|key| open(MORE, key));
    assert_eq!((length.phase(), length.turn()), (&Phase::Length, (0, 1)));
    assert_eq!((secret.phase(), secret.turn(), secret.totals()), (&Phase::Secret(7), (1, 2), vec![0, 4, 0]));
    assert!(matches!(hand_over.phase(), Phase::HandOver(live) if live.round.word().folded() == "smorbrod"));
    assert!(matches!(guessing.phase(), Phase::Guessing(live) if (live.round.points(), live.round.misses()) == (11, 1)));
    assert_eq!(guessing.computer_at(1), Some(Computer { seat: 1, skill: Skill::Casual, own_list: true }));
    assert_eq!((round_over.phase(), round_over.totals()), (&Phase::RoundOver, vec![0, 2]));
    assert_eq!((ended.phase(), ended.totals()), (&Phase::Ended, vec![2, 5, 9, 0]));
}

/// The first release knew no case in some scripts. Such names are one player now, with the points of both.
#[test]
fn every_player_keeps_their_points() {
    let standings = Standings::of(more_rounds());
    let points = |name| standings.players.iter().find(|player| player.name == name).map(|player| player.points);
    assert_eq!(["ａ", "Strauß", "STRAUSS"].map(points), [2, 9, 0].map(Some));
}

#[test]
fn the_scramble_keeps_a_puzzle_from_each_source() {
    let mut progress: Progress = open(MORE, "scramble");
    assert_eq!((progress.source, progress.day()), (Source::Own, 20_719));
    assert_eq!(progress.score(), Score { points: 11, streak: 2, best_streak: 2 });
    assert_eq!(progress.last_finished().unwrap().entry().word.as_str(), "Łódź");
    for (source, tiles, hints, ending) in [
        (Source::Dictionary, "RETLEORHIYCCD", 0, None),
        (Source::Daily, "ETPALBAH", 1, Some(Ending::Solved)),
        (Source::Own, "E\u{300}RE\u{301}EU\u{302} CLREBM", 2, None),
    ] {
        progress.source = source;
        let puzzle = progress.puzzle().unwrap();
        assert_eq!((spell(&puzzle.tiles()).as_str(), puzzle.hints(), puzzle.ending()), (tiles, hints, ending));
    }
}

#[test]
fn nim_resumes_for_two_people_with_several_piles() {
    let mut console = console(MORE);
    assert_eq!(console.game().unwrap().piles(), [1, 4, 0]);
    assert_eq!((console.options().opponent, console.tally().between_people), (Opponent::Person, [0, 1]));
    console.redo();
    assert_eq!(console.game().unwrap().piles(), [1, 3, 0]);
}

#[test]
fn nim_keeps_its_options_and_tally_between_games() {
    let console = console(BETWEEN_GAMES);
    assert_eq!((console.question(), console.has_several_piles()), (Question::Piles, true));
    assert_eq!((console.options().opponent, console.tally().against_computer), (Opponent::Casual, [0, 1]));
}

#[test]
fn an_own_list_has_the_same_letters() {
    let list: WordList = open(MORE, "own:hangman");
    let words: Vec<String> = list.entries.iter().map(|entry| entry.word.folded()).collect();
    assert_eq!(words, ["lodz", "smorbrod", "dak", "ilik", "izmir", "cremebrulee", "jackolantern"]);
}

#[test]
fn a_saved_list_keeps_its_name() {
    assert_eq!(open::<TypedList>(FIRST, "list:french").name, "French");
    assert_eq!(open::<TypedList>(MORE, "list:świat i Ａ").name, "ŚWIAT İ Ａ");
}
