//! Values from localStorage. A key holds one value, so each fixture stands for another browser.

use games::{
    Stars,
    elevator::{Ride, rush, rush::RushGame},
    hangman::{Computer, Phase, Skill, Standings},
    list_run::{AnyPuzzle, Game, ListRun},
    nim::{self, Opponent, Question, ladder, ladder::LadderGame},
    scramble::{Ending, Score},
    words::{WordList, shown},
};
use marking::{Pack, PackName, Row};
use pages::store::{Key, Saved, Unreadable, keys::*};
use serde_json::Value;
use site::Program;
use test_support::{dice, mutated, project, stored};
use text::encoding::Encoding;

use crate::{parsed, scores::records};

const FIRST: &str = "storage-v1";
const MORE: &str = "storage-v1-more";
const DAYS_AND_DRAFTS: &str = "storage-v1-days-and-drafts";
const LEVELS: &str = "storage-v1-levels";
const RUSH_HOUR: &str = "storage-v1-rush";

/// The first value in a fixture whose key starts with `key` and then `rest`.
fn open<T: Saved>(fixture: &str, key: &Key<T>, rest: &str) -> T {
    let (_, json) = stored(fixture).into_iter().find(|(name, _)| name.starts_with(key.with(rest).name())).unwrap();
    key.read(&json).unwrap()
}

pub fn entries(list: &WordList) -> Vec<(&str, &str)> {
    list.entries.iter().map(|entry| (entry.word.as_str(), entry.hint.as_str())).collect()
}

/// Checks that a value opens with nothing lost, and that no damage to it can panic or be saved back unreadable.
fn check<T: Saved>(key: &Key<T>, json: &str) {
    let written = key.write(&key.read(json).unwrap_or_else(|error| panic!("{json} is {error}")));
    let [before, after] = [json, &written].map(|text| text.parse::<Value>().unwrap());
    assert!(before["version"] != after["version"] || before == after, "{json} became {written}");
    let mut dice = dice();
    for value in (0..500).flat_map(|_| key.read(&mutated(&mut dice, json))) {
        assert!(key.read(&key.write(&value)).is_ok());
    }
}

#[test]
fn every_value_opens_and_is_written_back_the_same() {
    let names = project().join("tests/fixtures").read_dir().unwrap().map(|file| file.unwrap().file_name());
    let names = names.map(|name| name.to_string_lossy().replace(".json", ""));
    // The rounds in that one gain an `exact`, and have a test of their own among the rules'.
    let names = names.filter(|name| name.starts_with("storage-") && name != "storage-v1-scripts");
    for (key, json) in names.flat_map(|name| stored(&name)) {
        match key.split(':').next().unwrap() {
            "alone" => check(&ALONE, &json),
            "daily" => check(&DAILY_WORDS, &json),
            "draft" | "list" => check(&LISTS, &json),
            "ladder" => check(&LADDER, &json),
            "match" => check(&MATCHES, &json),
            "nim" => check(&NIM, &json),
            "own" | "played" => check(&PLAYED_LISTS, &json),
            "reply" => check(&REPLIES, &json),
            "class" => check(&REGISTERS, &json),
            "placed" => check(&PLACINGS, &json),
            "sent" => check(&SENT, &json),
            "practice" => check(&PRACTICE, &json),
            "result" => check(&RESULTS, &json),
            "round" => check(&ROUNDS, &json),
            "run" => check(&RUNS, &json),
            "rush" => check(&RUSH, &json),
            "scramble" => check(&SCRAMBLE, &json),
            "student" => check(&STUDENTS, &json),
            "result-file" => check(&RESULTS_FILES, &json),
            "mark-scheme" => check(&MARK_SCHEMES, &json),
            _ => assert!(!json.starts_with('{'), "{key} is not a note"),
        }
    }
}

#[test]
fn tells_damage_from_a_newer_version() {
    assert_eq!(ROUNDS.read("{\"version\":2,\"anything\":[]}"), Err(Unreadable::Newer));
    let stored = ROUNDS.write(&records()[0]);
    for damaged in
        [&stored[..40], &stored.replace("I T N", "I T"), &stored.replace("\"guesser\":1", "\"guesser\":7"), "null"]
    {
        assert_eq!(ROUNDS.read(damaged), Err(Unreadable::Damaged));
    }
}

#[test]
fn a_match_resumes_in_each_phase() {
    let [length, secret, hand_over, guessing, round_over, ended] =
        ["7dbc", "11ac", "1a56", "4bd6", "3d32", "19a9"].map(|id| open(MORE, &MATCHES, id));
    assert_eq!((length.phase(), length.turn()), (&Phase::Length, (0, 1)));
    assert_eq!((secret.phase(), secret.turn(), secret.totals()), (&Phase::Secret(7), (1, 2), vec![0, 4, 0]));
    assert!(matches!(hand_over.phase(), Phase::HandOver(open) if open.puzzle.round.word().folded() == "smorbrod"));
    let Phase::Guessing(open) = guessing.phase() else { panic!("the round is under way") };
    assert_eq!((open.puzzle.round.points(), open.puzzle.round.misses()), (11, 1));
    assert_eq!(guessing.computer_at(1), Some(Computer { seat: 1, skill: Skill::Casual, own_list: true }));
    assert_eq!((round_over.phase(), round_over.totals()), (&Phase::RoundOver, vec![0, 2]));
    assert_eq!((ended.phase(), ended.totals()), (&Phase::Ended, vec![2, 5, 9, 0]));
}

/// The first release knew no case in some scripts. Such names are one player now, with the points of both.
#[test]
fn every_player_keeps_their_points() {
    assert_eq!(open(FIRST, &ROUNDS, "00000000000000a1"), records()[0]);
    let standings = Standings::of(stored(MORE).values().flat_map(|json| ROUNDS.read(json)).collect(), Vec::new());
    let points = |name| standings.players.iter().find(|player| player.name == name).map(|player| player.points);
    assert_eq!(["ａ", "Strauß", "STRAUSS"].map(points), [2, 9, 0].map(Some));
}

#[test]
fn the_scramble_keeps_a_puzzle_from_each_source() {
    let mut progress = open(MORE, &SCRAMBLE, "");
    assert_eq!(progress.score(), Score { points: 11, streak: 2, best_streak: 2 });
    assert_eq!(progress.last_finished().unwrap().entry().word.as_str(), "Łódź");
    let (date, day) = progress.released_daily().unwrap();
    assert_eq!((date, day.is_won()), (20_719, Some(true)));
    for (puzzle, tiles, hints, ending) in [
        (progress.puzzle().unwrap().clone(), "RETLEORHIYCCD", 0, None),
        (day.puzzle().clone(), "ETPALBAH", 1, Some(Ending::Solved)),
        (progress.take_own_puzzle().unwrap(), "E\u{300}RE\u{301}EU\u{302} CLREBM", 2, None),
    ] {
        assert_eq!((shown(&puzzle.tiles()).as_str(), puzzle.hints(), puzzle.ending()), (tiles, hints, ending));
    }
}

#[test]
fn the_scramble_and_a_daily_keep_their_moves() {
    assert_eq!(open(FIRST, &SCRAMBLE, "").puzzle().unwrap().bonus_words(), ["TACO"]);
    let puzzle = open(DAYS_AND_DRAFTS, &DAILY_WORDS, "20513").puzzle().clone();
    assert_eq!((puzzle.entry().word.as_str(), puzzle.ending()), ("coat", None));
    assert_eq!((puzzle.hints(), puzzle.wrong_guesses(), puzzle.bonus_words()), (1, 1, vec!["TACO".into()]));
}

#[test]
fn nim_resumes_in_a_game_and_between_games() {
    let [alone, mut two_people, between] =
        [FIRST, MORE, "storage-v1-between-games"].map(|fixture| open(fixture, &NIM, "").resume().unwrap());
    assert_eq!(alone.game().unwrap().piles(), [7]);
    assert_eq!(nim::SavedSeries::of(&two_people), open(MORE, &NIM, ""));
    assert_eq!(two_people.game().unwrap().piles(), [1, 4, 0]);
    assert_eq!((two_people.options().opponent, two_people.tally().between_people), (Opponent::Person, [0, 1]));
    two_people.act(nim::Action::Redo, &mut dice()).unwrap();
    assert_eq!(two_people.game().unwrap().piles(), [1, 3, 0]);
    assert_eq!((between.question(), between.has_several_piles()), (Question::Piles, true));
    assert_eq!((between.options().opponent, between.tally().against_computer), (Opponent::Casual, [0, 1]));
}

#[test]
fn an_own_list_has_the_same_letters() {
    let words: Vec<String> =
        open(MORE, &OWN_LISTS, "hangman").entries.iter().map(|entry| entry.word.folded()).collect();
    assert_eq!(words, ["lodz", "smorbrod", "dak", "ilik", "izmir", "cremebrulee", "jackolantern"]);
    assert_eq!(entries(&open(DAYS_AND_DRAFTS, &OWN_LISTS, "both")), [("été", "summer")]);
}

#[test]
fn a_list_or_a_draft_of_either_version_keeps_its_name_and_its_words() {
    for (fixture, key, name, expected) in [
        (FIRST, &LISTS, "French", &[("chat", "cat"), ("été", "summer")][..]),
        // The choice of the second column is what makes "tea" the word.
        ("storage-v2-lists", &LISTS, "Czech", &[("tea", "čaj")]),
        (FIRST, &ANY_DRAFT, "", &[("chien", "dog")]),
        (DAYS_AND_DRAFTS, &DRAFTS, "", &[("chien", "dog")]),
        ("storage-v2-drafts", &DRAFTS, "Semana 4", &[("año", "year"), ("niño", "child"), ("café", "coffee")]),
    ] {
        let list = open(fixture, key, "").list();
        assert_eq!((&*list.name, &*entries(&list), list.accents_count()), (name, expected, name == "Semana 4"));
    }
    assert_eq!(open(MORE, &LISTS, "").name, "ŚWIAT İ Ａ");
    let czech = open("storage-v2-lists", &LISTS, "");
    assert_eq!((czech.bytes().unwrap(), czech.file.unwrap().encoding), (b"\xe8aj,tea".into(), Encoding::Windows1250));
}

/// A run that does not fit its list starts afresh, so this checks that it was taken up unchanged.
fn resumed_run(fixture: &str, game: Game) -> ListRun {
    let list = open(fixture, &PLAYED_LISTS, "");
    let progress = open(fixture, &RUNS, &format!("{}:{}", game.name(), list.id()));
    let run = ListRun::new(game, list.into(), progress.clone(), &mut dice());
    assert_eq!(run.progress(), &progress);
    run
}

#[test]
fn a_hangman_run_resumes_with_its_teams() {
    let run = resumed_run("storage-v1-runs", Game::Hangman);
    assert_eq!((run.totals(), run.seat()), (vec![("Reds".into(), 3), ("P2".into(), 0)], 1));
    let AnyPuzzle::Hangman(puzzle) = &run.dealt().unwrap().puzzle else { panic!("not hangman") };
    assert_eq!((puzzle.round.word().as_str(), puzzle.round.misses(), puzzle.shows_hint), ("niño", 1, true));
    assert!(run.list().accents_count() && run.progress().summary.place == (2, 2));
}

#[test]
fn a_scramble_run_resumes_in_its_practice() {
    let run = resumed_run("storage-v1-scramble-run", Game::Scramble);
    assert_eq!((run.is_practice(), run.progress().summary.place, run.totals()), (true, (1, 1), vec![("P1".into(), 7)]));
    let AnyPuzzle::Scramble(puzzle) = &run.dealt().unwrap().puzzle else { panic!("not a scramble") };
    assert_eq!((puzzle.entry().word.as_str(), puzzle.hints(), puzzle.ending()), ("café", 1, None));
}

#[test]
fn the_ladder_resumes_a_won_game_and_an_open_one() {
    for (level, piles, stars) in [(1, &[0][..], Some(Stars::Three)), (8, &[3, 4], None)] {
        let attempt = open(LEVELS, &LADDER, &level.to_string());
        let mut game = LadderGame::new(&ladder::LEVELS[level - 1], &mut dice());
        game.act(ladder::Action::Resume(attempt.clone()), &mut dice());
        assert_eq!((game.console().game().unwrap().piles(), game.stars(), attempt.record()), (piles, stars, stars));
        assert_eq!(game.attempt(), attempt);
    }
}

/// Only the stops are stored, so this fails if a puzzle has changed under them.
#[test]
fn rush_hour_resumes_its_levels_and_its_days() {
    for (fixture, key, puzzle, floors, stars) in [
        (LEVELS, "2", rush::LEVELS[1].puzzle(), 4, None),
        (RUSH_HOUR, "3", rush::LEVELS[2].puzzle(), 8, Some(Stars::Two)),
        (LEVELS, "day:20526", rush::daily(20_526), 0, None),
        (RUSH_HOUR, "day:20816", rush::daily(20_816), 27, Some(Stars::Two)),
    ] {
        let attempt = open(fixture, &RUSH, key);
        let mut game = RushGame::new(puzzle);
        game.act(rush::Action::Resume(attempt.clone()));
        assert_eq!((game.attempt(), game.floors(), game.stars()), (&attempt, floors, stars));
    }
    assert_eq!(open(LEVELS, &RUSH, "2").record(), Some((10, Stars::One)));
}

#[test]
fn each_result_gets_the_same_mark() {
    for (program, seed, passed, failed) in
        [(Program::Rle, 7, vec![1], vec![6]), (Program::Elevator, u32::MAX, vec![2], vec![])]
    {
        let mut pack = Pack::of(PackName::usual(program, seed));
        for (key, json) in stored("storage-v1-results") {
            if let Some(number) = key.strip_prefix(&format!("result:{}:{seed}:", program.name())) {
                pack.enter(number.parse::<usize>().unwrap() - 1, RESULTS.read(&json).unwrap().printed);
            }
        }
        let numbers = |test: fn(&Row) -> bool| -> Vec<usize> {
            (1..).zip(pack.rows()).filter(|(_, row)| test(row)).map(|(number, _)| number).collect()
        };
        assert_eq!((numbers(Row::has_passed), numbers(Row::has_failed)), (passed, failed));
    }
}

#[test]
fn a_tab_keeps_its_ride_and_its_draft() {
    let key = Key::<Ride>::in_tab("ride");
    check(&key, &stored("tab-v1")["ride"]);
    assert_eq!(open("tab-v1", &key, "").replay().car().floor().number(), 4);
    let draft = parsed::<Value>("tab-v1")["chalkbox:own-draft"]["data"]["typed"]["list"].take();
    let draft = serde_json::from_value::<readers::words::Source>(draft).unwrap().list();
    assert_eq!((draft.name.as_str(), entries(&draft)), ("French", vec![("chien", "dog"), ("été", "summer")]));
}
