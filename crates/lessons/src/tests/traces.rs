//! Each trace follows its chart, and ends in the answer that the real program gives.

use std::collections::HashSet;

use games::{
    elevator::{self, Direction, Ride, comparison::Problem},
    hangman::{Guess, PHRASES, Phrase, Round},
    matrix::{Format, Matrix, Operation},
    nim::Console,
    rle::{EXAMPLE, Scheme},
    words::{Letter, Word, shown},
};
use itertools::Itertools;
use readers::matrix::sequence;
use test_support::{cases, dice, played, text, texts};
use text::{read_list, visible, write_list};

use crate::{
    MAX_STEPS, Player,
    PlayerAction::*,
    Trace,
    elevator::{look, menu},
    hangman,
    matrix::{copying, in_place},
    nim, nim_hint, nim_review,
    rle::{decoding, encoding},
    scramble,
};

fn last_value<'a>(trace: &'a Trace, variable: &str) -> &'a str {
    let index = trace.outline.variables.iter().position(|name| *name == variable).unwrap();
    &trace.steps.last().unwrap().values[index]
}

fn matrix(text: &str) -> Matrix {
    readers::matrix::read(text).unwrap().matrix
}

/// A matrix as a trace shows it, such as `1 2 / 3 4`.
fn on_one_line(matrix: &Matrix) -> String {
    matrix.write(Format::Csv).replace(',', " ").replace('\n', " / ")
}

fn nim_after(lines: &[&str]) -> Console {
    let mut console = Console::default();
    for line in lines {
        console.enter(line, &mut dice()).ok();
    }
    console
}

/// Checks that each trace starts at the start and follows arrows, and that between them they take every arrow.
fn assert_walks_the_chart(traces: &[Trace]) {
    let chart = traces[0].outline.chart();
    let arrows: HashSet<_> =
        chart.arrows.iter().map(|arrow| (chart.nodes[arrow.from].name, chart.nodes[arrow.to].name)).collect();
    assert!(traces.iter().all(|trace| trace.steps[0].node == "start"));
    let taken: HashSet<_> =
        traces.iter().flat_map(|trace| trace.steps.windows(2)).map(|pair| (pair[0].node, pair[1].node)).collect();
    assert_eq!(taken.symmetric_difference(&arrows).collect::<Vec<_>>(), Vec::<&(&str, &str)>::new());
}

#[test]
fn rle_traces_end_in_the_output() {
    let mut traces = Vec::new();
    for case in cases("rle", "encode") {
        let trace = encoding::trace(text(&case, "input"), Scheme::default());
        let output = if trace.is_example { "A5B7C2B3A2B2C5S1" } else { text(&case, "output") };
        assert_eq!(trace.is_example, case["input"] == "");
        assert_eq!(last_value(&trace, "output"), output.chars().map(visible).collect::<String>());
        traces.push(trace);
    }
    assert_walks_the_chart(&traces);
}

#[test]
fn decoding_traces_end_in_the_text() {
    let examples = [("A2B", Scheme::default(), "AAB"), ("2 0 1 1", Scheme::EXAM, "001"), ("", Scheme::EXAM, EXAMPLE)];
    assert_walks_the_chart(&examples.map(|(encoded, scheme, plain)| {
        let trace = decoding::trace(encoded, scheme);
        assert_eq!((last_value(&trace, "output"), trace.is_example), (plain, encoded.is_empty()));
        trace
    }));
}

#[test]
fn matrix_traces_end_in_the_result() {
    for (case, &operation) in cases("matrix", "operations").iter().cartesian_product(Operation::ALL) {
        let original = matrix(text(case, "input"));
        let trace = copying::trace(Some(&original), operation);
        let result = original.apply(operation);
        assert_eq!((last_value(&trace, "result"), trace.is_example), (&*on_one_line(&result), false));
        assert_eq!(trace.steps.last().unwrap().pictures[1].cells, result.values().collect_vec());
        assert_walks_the_chart(&[trace]);
    }
}

#[test]
fn every_operation_shows_its_formula_and_fills_its_result_as_it_goes() {
    for &operation in Operation::ALL {
        let trace = copying::trace(Some(&matrix("1 2 3\n4 5 6")), operation);
        let copies = trace.steps.iter().filter(|step| step.node == "copy");
        assert!(copies.map(|step| step.values[5].matches('0').count()).eq((0..6).rev()));
        let chart = trace.outline.chart();
        let [row, column] =
            operation.new_place(["r", "c", "rows", "columns"], "− 1").map(|sum| sum.replace(" − ", "−"));
        assert!(chart.lines[chart.line_of("copy").unwrap()].text.starts_with(&format!("result[{row}][{column}] =")));
    }
}

#[test]
fn both_ways_in_place_turn_any_square() {
    for way in [in_place::trace_transpose, in_place::trace_rings] {
        let traces = [1, 2, 3, 4, 7].map(|side| {
            let square = matrix(&sequence((side, side)).unwrap());
            let trace = way(Some(&square));
            assert_eq!(last_value(&trace, "m"), on_one_line(&square.apply(Operation::Clockwise)));
            trace
        });
        assert_walks_the_chart(&traces);
        assert!(way(Some(&matrix("1 2"))).is_example);
    }
}

#[test]
fn nim_traces_a_whole_series_and_draws_its_stones() {
    let answers = ["x", "4", "3", "2", "1", "yes", "1,000", "1"];
    let mut console = nim_after(&answers);
    assert_eq!(console.answers(), ["x", "4", "3", "2", "1", "yes", "1000", "1"]);
    let trace = nim::trace(&console.answers());
    assert_eq!(trace.steps.iter().filter(|step| step.node == "playing").count(), 2);
    for step in trace.steps.iter().filter(|step| !step.values[0].is_empty()) {
        let stones: usize = step.values[0].parse().unwrap();
        let drawn = step.pictures[0].cells.iter().filter(|cell| *cell == "●").count();
        assert!(drawn == stones || (stones > 27 && drawn > 20 && drawn % 3 == stones % 3), "{step:?}");
    }
    console.act(games::nim::Action::Undo, &mut dice()).unwrap();
    assert_eq!(console.answers().last().unwrap(), "1000");
    assert_eq!(nim_after(&["1", "1", "no", "5"]).answers(), ["5"]);
    assert_eq!(read_list(&write_list(&answers.map(String::from))), answers);
}

#[test]
fn hints_and_reviews_give_their_reasons() {
    assert!(
        nim_hint(nim_after(&["12"]).game().unwrap())
            .starts_with("Take 2, leaving 10 stones. That wins because 10 is one more")
    );
    assert!(nim_hint(nim_after(&["10"]).game().unwrap()).starts_with("No move wins"));
    let review = |lines| nim_review(nim_after(lines).game().unwrap()).unwrap();
    assert!(
        review(&["9", "2", "1", "1", "1"])
            .starts_with("You threw away a won position on move 3, by taking 1 with 6 stones")
    );
    assert!(review(&["10", "1", "2", "1", "1"]).contains("the start was already lost"));
    assert!(review(&["8", "1", "2", "2"]).starts_with("Well played."));
}

fn ridden(steps: &str) -> elevator::Console {
    Ride::of_steps(&read_list(steps)).replay()
}

#[test]
fn look_tells_the_truth_about_a_ride_that_queued() {
    let console = ridden("*6,~3,*6,*3,*9,~99,*1,~3,*f,~99");
    let trace = look::trace(&console);
    let calls = trace.steps.iter().filter(|step| step.node == "call").map(|step| &step.sentence).collect_vec();
    assert_eq!(
        calls[..4],
        [
            "Button 6 lights up.",
            "Floor 6 is called already, so nothing changes.",
            "The car is passing floor 3, so it will stop there on the way back.",
            "Button 9 lights up.",
        ]
    );
    assert!(look::has_queued(&console) && !look::has_queued(&ridden("s,5,*2")));
    let compared = look::trace_problem(&Problem::read("100", "50", Direction::Up, "82, 17, 50, 43").unwrap());
    let stops = compared.steps.iter().filter(|step| step.node == "ding").map(|step| step.values[0].as_str());
    assert_eq!(stops.collect::<Vec<_>>(), ["82", "43", "17"]);
    assert_walks_the_chart(&[trace, compared, look::trace(&ridden("*9,~2,*f,~9"))]);
}

#[test]
fn a_ride_comes_back_from_its_link() {
    assert_eq!(ridden("s,100,*1").transcript().lines().len(), 6);
    for steps in ["s,5,*9,~4,*f,~99, *5,,q", "s,3"] {
        let ride = Ride::of_steps(&read_list(steps));
        assert_eq!(Ride::of_steps(&ride.steps()), ride);
    }
}

#[test]
fn a_new_move_keeps_the_readers_place_and_predictions_are_counted_once() {
    let traced = |answers: &[&str]| nim::trace(&nim_after(answers).answers()).into();
    let mut player = Player::new(traced(&["10", "1"]), usize::MAX);
    let place = player.index();
    player.act(Follow(traced(&["10", "1", "2"])));
    assert_eq!((player.index(), player.step().unwrap().sentence.as_str()), (place, "You answer “2”."));

    for action in [SetPredicting(true), Next] {
        player.act(action);
    }
    assert_eq!((player.question(), player.steps_to_list()), (Some("that is allowed?"), place + 1));
    for action in [Tick, Predict(false), Predict(true), Next, Next, Predict(true)] {
        player.act(action);
    }
    assert_eq!((player.score(), player.index()), ((1, 2), place + 3));
    for action in [Next, Next] {
        player.act(action);
    }
    assert_eq!((player.score(), player.index(), player.question()), ((1, 2), place + 4, None));
    player.act(Follow(traced(&[])));
    assert_eq!((player.index(), player.score()), (0, (0, 0)));
}

#[test]
fn nim_traces_end_in_the_position() {
    let mut traces = vec![nim::trace(&[])];
    assert!(traces[0].is_example && last_value(&traces[0], "winner") == "Computer");
    for case in cases("nim", "games") {
        let console = nim_after(&texts(&case, "lines"));
        let Some(game) = console.game() else { continue };
        let trace = nim::trace(&console.answers());
        assert_eq!(last_value(&trace, "stones"), game.piles()[0].to_string());
        assert_eq!(last_value(&trace, "winner"), game.winner().map_or("", |seat| game.options().subject(seat).0));
        traces.push(trace);
    }
    assert_walks_the_chart(&traces);
}

#[test]
fn elevator_traces_end_on_the_floor() {
    let mut traces = vec![menu::trace(&elevator::Console::default())];
    for case in cases("elevator", "sessions") {
        let console = Ride::of_steps(&texts(&case, "lines").into_iter().map_into().collect_vec()).replay();
        traces.push(menu::trace(&console));
        assert_eq!(last_value(traces.last().unwrap(), "floor"), console.car().floor().to_string());
    }
    assert!(traces[0].is_example && !traces[1].is_example);
    assert_walks_the_chart(&traces);
}

#[test]
fn scramble_traces_end_in_the_points() {
    let mut traces = vec![scramble::trace(None)];
    assert!(traces[0].is_example && last_value(&traces[0], "letters") == "FECOEF");
    for case in cases("scramble", "puzzles") {
        let puzzle = played(&case);
        let trace = scramble::trace(Some(&puzzle));
        assert_eq!(last_value(&trace, "letters"), shown(&puzzle.tiles()).replace(' ', ""));
        // The exercise has no bonus for other words.
        assert_eq!(last_value(&trace, "points"), (puzzle.points() - puzzle.bonus_words().len()).to_string());
        traces.push(trace);
    }
    assert_walks_the_chart(&traces);
}

#[test]
fn hangman_traces_end_in_the_score_and_never_show_a_live_word() {
    let mut traces = Vec::new();
    let phrase = Phrase::parse(PHRASES[0]).unwrap();
    for case in cases("hangman", "rounds") {
        let mut round = Round::new(Word::parse(text(&case, "word")).unwrap(), phrase.lives());
        for typed in text(&case, "guesses").split(' ') {
            round.guess(typed.parse().ok().and_then(Letter::of).map_or(Guess::Word(typed.into()), Guess::Letter));
        }
        let trace = hangman::trace(Some(&(round.clone(), phrase.clone())));
        let winner = round.winner().map_or("guesser".into(), |side| format!("{side:?}"));
        let points = round.winner().map_or(11, |_| round.points());
        assert_eq!(trace.is_example, round.winner().is_none());
        assert_eq!(trace.to_tabs().contains(&round.word().capitals()), round.winner().is_some());
        assert_eq!(last_value(&trace, "winner"), winner.to_lowercase());
        assert_eq!(last_value(&trace, "points"), points.to_string());
        traces.push(trace);
    }
    assert_walks_the_chart(&traces);
}

#[test]
fn a_long_trace_stops_and_says_so() {
    let large = matrix(&sequence((60, 60)).unwrap());
    for trace in [
        encoding::trace(&"AB".repeat(9000), Scheme::default()),
        copying::trace(Some(&large), Operation::Clockwise),
        in_place::trace_transpose(Some(&large)),
        in_place::trace_rings(Some(&large)),
        decoding::trace("A99999999", Scheme::default()),
    ] {
        assert!(trace.is_cut && trace.steps.len() == MAX_STEPS);
    }
}
