//! The stored values and links that b198f3a added. A key holds one value, so each fixture stands for another browser.

use std::collections::BTreeMap;

use chalkbox::games::{
    Dice,
    elevator::{Ride, rush},
    encoding::Encoding,
    nim::ladder,
    pack::{self, Pack},
    practice::{Game, Play, Run, Session},
    saved::{self, Saved},
    scramble::Puzzle,
    stars::Stars,
    words::{WordList, list::TypedList, source::Source},
};
use rand::SeedableRng;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{open, values};
use crate::parsed;

const DAYS_AND_DRAFTS: &str = "storage-v1-days-and-drafts.json";
const DRAFTS: &str = "storage-v2-drafts.json";
const HANGMAN_RUN: &str = "storage-v1-runs.json";
const LEVELS: &str = "storage-v1-levels.json";
const LISTS: &str = "storage-v2-lists.json";
const RESULTS: &str = "storage-v1-results.json";
const RUSH: &str = "storage-v1-rush.json";
const SCRAMBLE_RUN: &str = "storage-v1-scramble-run.json";

/// The shape of a test case's result, whose own type is private to the browser.
#[derive(Serialize, Deserialize)]
struct Printed(String);

impl Saved for Printed {}

fn dice() -> Dice {
    Dice::seed_from_u64(1)
}

fn key_of(fixture: &str, prefix: &str) -> String {
    values(fixture).into_keys().find(|key| key.starts_with(prefix)).unwrap()
}

fn entries(list: &WordList) -> Vec<(&str, &str)> {
    list.entries.iter().map(|entry| (entry.word.as_str(), entry.hint.as_str())).collect()
}

/// A run that does not fit its list starts afresh, so this checks that it was taken up unchanged.
fn resumed_run(fixture: &str, game: Game) -> Session {
    let key = key_of(fixture, "played:");
    let list: WordList = open(fixture, &key);
    assert_eq!(key, format!("played:{}", list.id()));
    let run: Run = open(fixture, &format!("run:{}:{}", game.name(), list.id()));
    let session = Session::new(game, list.into(), run.clone(), &mut dice());
    assert_eq!(session.run(), &run);
    session
}

fn resumed_ladder(level: usize) -> ladder::Session {
    let attempt: ladder::Attempt = open(LEVELS, &format!("ladder:{level}"));
    let mut session = ladder::Session::new(&ladder::LEVELS[level - 1], &mut dice());
    session.act(ladder::Action::Resume(attempt.clone()), &mut dice());
    assert_eq!(session.attempt(), attempt);
    session
}

/// Only the stops are stored, so this fails if the puzzle has changed under them.
fn resumed_rush(fixture: &str, key: &str, puzzle: rush::Puzzle) -> rush::Session {
    let attempt: rush::Attempt = open(fixture, key);
    let mut session = rush::Session::new(puzzle);
    session.act(rush::Action::Resume(attempt.clone()));
    assert_eq!(session.attempt(), &attempt);
    session
}

#[test]
fn every_value_opens_and_is_written_back_the_same() {
    for (fixture, count) in [
        (DAYS_AND_DRAFTS, 3),
        (DRAFTS, 1),
        (HANGMAN_RUN, 2),
        (LEVELS, 4),
        (LISTS, 1),
        (RESULTS, 4),
        (RUSH, 2),
        (SCRAMBLE_RUN, 2),
    ] {
        assert_eq!(values(fixture).len(), count);
        for (key, value) in values(fixture) {
            let written = match key.split(':').next().unwrap() {
                "daily" => saved::write(&open::<Puzzle>(fixture, &key)),
                "draft" if value["version"] == 1 => saved::write(&open::<TypedList>(fixture, &key)),
                "draft" | "list" => saved::write(&open::<Source>(fixture, &key)),
                "ladder" => saved::write(&open::<ladder::Attempt>(fixture, &key)),
                "own" | "played" => saved::write(&open::<WordList>(fixture, &key)),
                "result" => saved::write(&open::<Printed>(fixture, &key)),
                "run" => saved::write(&open::<Run>(fixture, &key)),
                "rush" => saved::write(&open::<rush::Attempt>(fixture, &key)),
                _ => panic!("nothing is stored under {key}"),
            };
            assert_eq!(serde_json::from_str::<Value>(&written).unwrap(), value, "{key} of {fixture}");
        }
    }
}

#[test]
fn a_list_keeps_its_choices_and_its_file() {
    let source: Source = open(LISTS, "list:czech");
    // The choice of the second column is what makes "tea" the word.
    assert_eq!((source.name.as_str(), entries(&source.list())), ("Czech", vec![("tea", "čaj")]));
    assert_eq!(source.bytes().unwrap(), b"\xe8aj,tea");
    assert_eq!(source.file.unwrap().encoding, Encoding::Windows1250);
}

#[test]
fn a_draft_of_either_version_opens_as_a_list() {
    let first = open::<Source>(DAYS_AND_DRAFTS, &key_of(DAYS_AND_DRAFTS, "draft:")).list();
    assert_eq!((entries(&first), first.accents_count()), (vec![("chien", "dog")], false));

    let second = open::<Source>(DRAFTS, &key_of(DRAFTS, "draft:")).list();
    assert_eq!((second.name.as_str(), second.accents_count()), ("Semana 4", true));
    assert_eq!(entries(&second), [("año", "year"), ("niño", "child"), ("café", "coffee")]);
}

#[test]
fn a_list_for_both_games_opens() {
    let list: WordList = open(DAYS_AND_DRAFTS, "own:both");
    assert_eq!((list.name.as_str(), entries(&list)), ("French", vec![("été", "summer")]));
}

#[test]
fn a_daily_keeps_its_moves() {
    let puzzle: Puzzle = open(DAYS_AND_DRAFTS, "daily:20513");
    assert_eq!((puzzle.entry().word.as_str(), puzzle.ending()), ("coat", None));
    assert_eq!((puzzle.hints(), puzzle.wrong_guesses(), puzzle.bonus_words()), (1, 1, vec!["TACO".into()]));
}

#[test]
fn a_hangman_run_resumes_with_its_teams() {
    let session = resumed_run(HANGMAN_RUN, Game::Hangman);
    assert_eq!((session.totals(), session.seat()), (vec![("Reds".into(), 3), ("P2".into(), 0)], 1));
    let Play::Hangman { round, shows_hint, .. } = &session.hand().unwrap().play else { panic!("not hangman") };
    assert_eq!((round.word().as_str(), round.misses(), *shows_hint), ("niño", 1, true));
    assert!(session.list().accents_count());
}

#[test]
fn a_scramble_run_resumes_in_its_practice() {
    let session = resumed_run(SCRAMBLE_RUN, Game::Scramble);
    assert_eq!((session.is_practice(), session.run().summary.place), (true, (1, 1)));
    assert_eq!(session.totals(), [("P1".into(), 7)]);
    let Play::Scramble(puzzle) = &session.hand().unwrap().play else { panic!("not a scramble") };
    assert_eq!((puzzle.entry().word.as_str(), puzzle.hints(), puzzle.ending()), ("café", 1, None));
}

#[test]
fn the_ladder_resumes_a_won_game_and_one_in_hand() {
    let won = resumed_ladder(1);
    assert_eq!((won.stars(), won.attempt().record()), (Some(Stars::Three), Some(Stars::Three)));

    let in_hand = resumed_ladder(8);
    assert_eq!((in_hand.console().game().unwrap().piles(), in_hand.attempt().record()), (&[3, 4][..], None));
}

#[test]
fn rush_hour_resumes_its_levels() {
    let in_hand = resumed_rush(LEVELS, "rush:2", rush::LEVELS[1].puzzle());
    assert_eq!((in_hand.floors(), in_hand.stars(), in_hand.attempt().record()), (4, None, Some((10, Stars::One))));

    let won = resumed_rush(RUSH, "rush:3", rush::LEVELS[2].puzzle());
    assert_eq!((won.floors(), won.stars()), (8, Some(Stars::Two)));
}

#[test]
fn rush_hour_resumes_its_days() {
    let unbegun = resumed_rush(LEVELS, "rush:day:20526", rush::daily(20_526));
    assert_eq!((unbegun.floors(), unbegun.attempt().record()), (0, None));

    let won = resumed_rush(RUSH, "rush:day:20816", rush::daily(20_816));
    assert_eq!((won.floors(), won.stars()), (27, Some(Stars::Two)));
}

/// A result is stored under its case's number, so it means nothing if the cases change.
#[test]
fn a_seed_gives_the_same_cases() {
    let cases: BTreeMap<String, [Vec<String>; 2]> = parsed("cases-v1.json");
    assert_eq!(cases.len(), 6);
    for (program, packs) in cases {
        for (seed, inputs) in [7, u32::MAX].into_iter().zip(packs) {
            let pack = Pack::new(pack::exercise(&program).unwrap(), seed);
            assert_eq!(pack.rows().iter().map(|row| row.case.input.clone()).collect::<Vec<_>>(), inputs, "{program}");
        }
    }
}

#[test]
fn each_result_gets_the_same_mark() {
    for (program, seed, passed, failed) in [("rle", 7, vec![1], vec![6]), ("elevator", u32::MAX, vec![2], vec![])] {
        let mut pack = Pack::new(pack::exercise(program).unwrap(), seed);
        for key in values(RESULTS).into_keys() {
            if let Some(number) = key.strip_prefix(&format!("result:{program}:{seed}:")) {
                pack.enter(number.parse::<usize>().unwrap() - 1, open::<Printed>(RESULTS, &key).0.into());
            }
        }
        let numbers = |test: fn(&pack::Row) -> bool| -> Vec<usize> {
            (1..).zip(pack.rows()).filter(|(_, row)| test(row)).map(|(number, _)| number).collect()
        };
        assert_eq!(numbers(|row| row.mark.as_ref().is_some_and(|mark| mark.is_right())), passed, "{program}");
        assert_eq!(numbers(pack::Row::has_failed), failed, "{program}");
    }
}

#[test]
fn every_word_link_and_list_link_opens_whole_and_is_written_the_same() {
    let links: [Value; 8] = parsed("links-v1-words-and-scripts.json");
    for link in links {
        let parameter = link["address"].as_str().unwrap().split(['?', '&']).nth(1).unwrap();
        let code = parameter.strip_prefix("word=").or(parameter.strip_prefix("list=")).unwrap();
        let list = WordList::from_link(code).unwrap_or_else(|| panic!("{link} is refused"));
        assert_eq!((&link["name"], &link["entries"]), (&json!(list.name), &json!(entries(&list))));
        for rule in list.entries.iter().map(|entry| entry.word.rule()) {
            assert_eq!(link["accents_count"], rule.accents_count, "{link}");
            assert_eq!(link["is_turkish"], rule.is_turkish, "{link}");
        }
        assert_eq!(list.to_link().as_deref(), Some(code));
    }
}

/// The other values of a tab have types that are private to the browser.
#[test]
fn a_tab_keeps_its_ride_and_its_draft() {
    let tab = values("tab-v1.json");
    let ride: Ride = open("tab-v1.json", "ride");
    assert_eq!(ride.replay().car().floor().number(), 4);
    assert_eq!(serde_json::from_str::<Value>(&saved::write(&ride)).unwrap(), tab["ride"]);

    let draft = Source::deserialize(&tab["own-draft"]["data"]["typed"]["list"]).unwrap().list();
    assert_eq!((draft.name.as_str(), entries(&draft)), ("French", vec![("chien", "dog"), ("été", "summer")]));
}
