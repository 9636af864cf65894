//! "How it works" must tell the truth: about the chart, about the answer, and in the docs.

use std::collections::HashSet;

use chalkbox::games::{
    elevator, hangman,
    matrix::{self, Format, Operation},
    nim,
    rle::{self, Notation},
    scramble,
    subject::Subject,
    text::visible,
    trace::{BOX_WIDTH, Layout, MAX_STEPS, Outline, Trace},
};

use crate::support::{cases, dice, file, matrix, text, texts};

static OUTLINES: [(&str, &Outline); 6] = [
    ("hangman", &hangman::explain::OUTLINE),
    ("scramble", &scramble::explain::OUTLINE),
    ("nim", &nim::explain::OUTLINE),
    ("elevator", &elevator::explain::OUTLINE),
    ("rle", &rle::explain::OUTLINE),
    ("matrix", &matrix::explain::OUTLINE),
];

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
        let trace = rle::explain::trace(text(&case, "input"), Notation::default());
        let output = if trace.is_example { "A5B7C2B3A2B2C5S1" } else { text(&case, "output") };
        assert_eq!(trace.is_example, case["input"] == "");
        assert_eq!(trace.final_value("output").unwrap(), output.chars().map(visible).collect::<String>());
        traces.push(trace);
    }
    assert_walks_the_chart(&traces);
}

#[test]
fn matrix_traces_end_in_the_result() {
    let mut traces = Vec::new();
    for case in cases("matrix", "operations") {
        let original = matrix::read(text(&case, "input")).unwrap().matrix;
        let trace = matrix::explain::trace(Some(&original), Operation::Clockwise);
        let result = original.apply(Operation::Clockwise).write(Format::Csv);
        assert_eq!(trace.final_value("result").unwrap(), result.replace(',', " ").replace('\n', " / "));
        assert_eq!(trace.steps.last().unwrap().pictures[1].cells, result.split([',', '\n']).collect::<Vec<_>>());
        assert!(!trace.is_example && matrix::explain::trace(Some(&original), Operation::Flip).is_example);
        traces.push(trace);
    }
    assert_walks_the_chart(&traces);
}

#[test]
fn nim_traces_end_in_the_position() {
    let mut traces = vec![nim::explain::trace(&nim::Console::default())];
    assert!(traces[0].is_example && traces[0].final_value("winner") == Some("Computer"));
    for case in cases("nim", "games") {
        let console = crate::nim::typed(&texts(&case, "lines"));
        let (Some(game), trace) = (console.game(), nim::explain::trace(&console)) else { continue };
        assert_eq!(trace.final_value("stones").unwrap(), game.piles()[0].to_string());
        assert_eq!(
            trace.final_value("winner").unwrap(),
            game.winner().map_or("", |seat| game.options().subject(seat).0)
        );
        traces.push(trace);
    }
    assert_walks_the_chart(&traces);
}

#[test]
fn elevator_traces_end_on_the_floor() {
    let mut traces = vec![elevator::explain::trace(&elevator::Console::default())];
    for case in cases("elevator", "sessions") {
        let console = crate::elevator::typed(&texts(&case, "lines"));
        traces.push(elevator::explain::trace(&console));
        assert_eq!(traces.last().unwrap().final_value("floor").unwrap(), console.car().floor().to_string());
    }
    assert!(traces[0].is_example && !traces[1].is_example);
    assert_walks_the_chart(&traces);
}

#[test]
fn scramble_traces_end_in_the_points() {
    let mut traces = vec![scramble::explain::trace(None)];
    assert!(traces[0].is_example && traces[0].final_value("letters") == Some("FECOEF"));
    for puzzle in cases("scramble", "puzzles").iter().map(crate::scramble::played) {
        let trace = scramble::explain::trace(Some(&puzzle));
        assert_eq!(trace.final_value("letters").unwrap(), scramble::shuffle::spell(&puzzle.tiles()).replace(' ', ""));
        assert_eq!(trace.final_value("points").unwrap(), puzzle.points().to_string());
        traces.push(trace);
    }
    assert_walks_the_chart(&traces);
}

#[test]
fn hangman_traces_end_in_the_score_and_never_show_a_live_word() {
    let mut traces = Vec::new();
    for round in cases("hangman", "rounds").iter().map(crate::hangman::played) {
        let trace = hangman::explain::trace(Some((&round, &crate::hangman::phrase())));
        let (winner, points) =
            round.winner().map_or(("guesser".into(), 11), |side| (format!("{side:?}"), round.points()));
        assert_eq!(trace.is_example, round.winner().is_none());
        assert_eq!(trace.to_tabs().contains(&round.word().capitals()), round.winner().is_some());
        assert_eq!(trace.final_value("winner").unwrap(), winner.to_lowercase());
        assert_eq!(trace.final_value("points").unwrap(), points.to_string());
        traces.push(trace);
    }
    assert_walks_the_chart(&traces);
}

#[test]
fn a_long_trace_stops_and_says_so() {
    let large = matrix::read(&matrix::sequence((60, 60)).unwrap()).unwrap().matrix;
    for trace in [
        rle::explain::trace(&"AB".repeat(9000), Notation::default()),
        matrix::explain::trace(Some(&large), Operation::Clockwise),
    ] {
        assert!(trace.is_cut && trace.steps.len() == MAX_STEPS);
    }
}

#[test]
fn no_line_crosses_a_box_and_the_chart_fits_a_phone() {
    for (name, outline) in OUTLINES {
        let layout = Layout::of(&outline.chart());
        assert!(layout.width <= 340, "{name} is {} wide", layout.width);
        for segment in layout.routes.iter().flat_map(|route| route.points.windows(2)) {
            let [(x1, y1), (x2, y2)] = [segment[0], segment[1]];
            let within_column = x1.min(x2) < BOX_WIDTH / 2 && x1.max(x2) > -BOX_WIDTH / 2;
            let crosses = |&(top, bottom): &(i32, i32)| within_column && y1.min(y2) < bottom && y1.max(y2) > top;
            assert!(!layout.boxes.iter().any(crosses), "{name}: {segment:?}");
        }
    }
}

#[test]
fn the_docs_have_the_present_outlines() {
    for (name, outline) in OUTLINES {
        let (chart, page) = (outline.chart(), file(&format!("docs/{name}.md")));
        let lines =
            (1..).zip(&chart.lines).map(|(n, line)| format!("{n:2}  {}{}\n", "  ".repeat(line.depth), line.text));
        let expected = format!("```text\n{}```\n\n```mermaid\n{}```\n", lines.collect::<String>(), chart.to_mermaid());
        assert!(page.contains(&expected), "docs/{name}.md should have:\n{expected}");
    }
}

#[test]
fn a_subject_gives_the_same_trace_as_its_input() {
    let (mut game, mut ride) = (nim::Console::default(), elevator::Console::default());
    for line in ["none", "7", "3", "2"] {
        game.enter(line, &mut dice()).ok();
    }
    for line in ["s", "4", "x", "f"] {
        ride.act(elevator::Action::Type(line.into()));
        ride.settle();
    }
    let (long, notation, grid) =
        ("AAB".repeat(MAX_STEPS), Notation { count_first: true, omit_ones: false }, matrix("1 02"));
    for (subject, trace) in [
        (Subject::nim(&game), nim::explain::trace(&game)),
        (Subject::elevator(&ride), elevator::explain::trace(&ride)),
        (Subject::rle(&long, notation), rle::explain::trace(&long, notation)),
        (Subject::matrix(Some(&grid), Operation::Clockwise), matrix::explain::trace(Some(&grid), Operation::Clockwise)),
    ] {
        assert!(!trace.is_example && subject.trace().unwrap().0 == trace, "{}", subject.0);
    }
}
