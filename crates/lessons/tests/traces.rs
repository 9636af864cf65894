//! "How it works" must tell the truth: about the chart, about the answer, and in the docs.

use std::collections::HashSet;

use chalkbox::games::{
    elevator::{self, Floor, Ride, look},
    hangman,
    lesson::Lesson,
    listing::{Language, Listing},
    matrix::{self, Format, Operation, in_place},
    nim,
    rle::{self, Notation, Scheme},
    scramble,
    subject::Subject,
    text::{read_list, visible, write_list},
    trace::{
        BOX_WIDTH, Layout, MAX_STEPS, Outline, Trace,
        player::{Action, Player},
    },
};
use test_support::{cases, dice, file, matrix, text, texts};

static OUTLINES: [(&str, &Outline); 6] = [
    ("hangman", &hangman::explain::OUTLINE),
    ("scramble", &scramble::explain::OUTLINE),
    ("nim", &nim::explain::OUTLINE),
    ("elevator", &elevator::explain::OUTLINE),
    ("rle", &rle::explain::OUTLINE),
    ("matrix", &matrix::explain::OUTLINE),
];

/// Each further chart, with its program and what comes before its boxes' names in the code, if that has it.
static FURTHER: [(&str, Option<&str>, &Outline); 4] = [
    ("rle", Some("decode."), &rle::explain_decoding::OUTLINE),
    ("matrix", Some("transpose."), &in_place::TRANSPOSE),
    ("matrix", Some("rings."), &in_place::RINGS),
    ("elevator", None, &look::OUTLINE),
];

fn all_outlines() -> impl Iterator<Item = (&'static str, Option<&'static str>, &'static Outline)> {
    OUTLINES.into_iter().map(|(program, outline)| (program, Some(""), outline)).chain(FURTHER)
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
fn decoding_traces_end_in_the_text() {
    let traces =
        [("A2B", Scheme::default(), "AAB"), ("2 0 1 1", Scheme::EXAM, "001"), ("", Scheme::EXAM, rle::EXAMPLE)].map(
            |(encoded, scheme, plain)| {
                let trace = rle::explain_decoding::trace(encoded, scheme);
                assert_eq!((trace.final_value("output"), trace.is_example), (Some(plain), encoded.is_empty()));
                trace
            },
        );
    assert_walks_the_chart(&traces);
}

#[test]
fn every_operation_is_traced_and_fills_its_result_as_it_goes() {
    let original = matrix("1 2 3\n4 5 6");
    for operation in Operation::ALL {
        let trace = matrix::explain::trace_operation(Some(&original), operation);
        let result = original.apply(operation).write(Format::Csv).replace(',', " ").replace('\n', " / ");
        assert_eq!((trace.final_value("result"), trace.is_example), (Some(result.as_str()), false));
        let copies = trace.steps.iter().filter(|step| step.node == "copy");
        assert!(copies.map(|step| step.values[5].matches('0').count()).eq((0..6).rev()));
        let (chart, formula) =
            (trace.outline.chart(), operation.formula(["r", "c", "rows", "columns"]).replace(" − ", "−"));
        assert_eq!(chart.lines[chart.line_of("copy").unwrap()].text.split('=').next(), formula.split('=').next());
        assert_walks_the_chart(&[trace]);
    }
}

#[test]
fn both_ways_in_place_turn_any_square() {
    for way in [in_place::trace_transpose, in_place::trace_rings] {
        let traces = [1, 2, 3, 4, 7].map(|side| {
            let square = matrix(&matrix::sequence((side, side)).unwrap());
            let (trace, turned) = (way(Some(&square)), square.apply(Operation::Clockwise).write(Format::Csv));
            assert_eq!(trace.final_value("m").unwrap(), turned.replace(',', " ").replace('\n', " / "));
            trace
        });
        assert_walks_the_chart(&traces);
        assert!(way(Some(&matrix("1 2"))).is_example);
    }
}

#[test]
fn nim_traces_a_whole_series_and_draws_its_stones() {
    let answers = ["x", "4", "3", "2", "1", "yes", "1,000", "1"];
    let mut console = crate::nim::typed(&answers);
    assert_eq!(console.answers(), ["x", "4", "3", "2", "1", "yes", "1000", "1"]);
    let trace = nim::explain::trace(&console);
    assert_eq!(trace.steps.iter().filter(|step| step.node == "playing").count(), 2);
    for step in trace.steps.iter().filter(|step| !step.values[0].is_empty()) {
        let (stones, drawn) = (
            step.values[0].parse::<usize>().unwrap(),
            step.pictures[0].cells.iter().filter(|cell| *cell == "●").count(),
        );
        assert!(drawn == stones || (stones > 27 && drawn > 20 && drawn % 3 == stones % 3), "{step:?}");
    }
    console.undo();
    assert_eq!(console.answers().last().unwrap(), "1000");
    assert_eq!(crate::nim::typed(&["1", "1", "no", "5"]).answers(), ["5"]);
    assert_eq!(read_list(&write_list(&answers.map(String::from))), answers);
}

fn ridden(steps: &str) -> elevator::Console {
    Ride::of_steps(&read_list(steps)).replay()
}

#[test]
fn look_tells_the_truth_about_a_ride_that_queued() {
    let console = ridden("*6,~3,*6,*3,*9,~99,*1,~3,*f,~99");
    let trace = look::trace(&console);
    let said = |node: &str| {
        trace.steps.iter().filter(|step| step.node == node).map(|step| step.sentence.as_str()).collect::<Vec<_>>()
    };
    assert_eq!(
        said("call")[..4],
        [
            "Button 6 lights up.",
            "Floor 6 is called already, so nothing changes.",
            "The car is passing floor 3, so it will stop there on the way back.",
            "Button 9 lights up.",
        ]
    );
    assert!(look::has_queued(&console) && !look::has_queued(&ridden("s,5,*2")));
    let compared =
        look::trace_calls(Floor::new(50).unwrap(), &[82, 17, 50, 43].map(|floor| Floor::new(floor).unwrap()));
    let stops = compared.steps.iter().filter(|step| step.node == "ding").map(|step| step.values[0].as_str());
    assert_eq!(stops.collect::<Vec<_>>(), ["82", "43", "17"]);
    assert_walks_the_chart(&[trace, compared, look::trace(&ridden("*9,~2,*f,~9"))]);
}

#[test]
fn a_ride_comes_back_from_its_link() {
    assert_eq!(ridden("s,100,*1").transcript().lines().len(), 2);
    for steps in ["s,5,*9,~4,*f,~99, *5,,q", "s,3"] {
        let ride = Ride::of_steps(&read_list(steps));
        assert_eq!(Ride::of_steps(&ride.steps()), ride);
    }
}

#[test]
fn a_new_move_keeps_the_readers_place_and_predictions_are_counted_once() {
    let traced = |answers: &[&str]| nim::explain::trace(&crate::nim::typed(answers)).into();
    let mut player = Player::new(traced(&["10", "1"]), usize::MAX);
    let place = player.index();
    player.act(Action::Follow(traced(&["10", "1", "2"])));
    assert_eq!((player.index(), player.step().unwrap().sentence.as_str()), (place, "You answer “2”."));

    for action in [Action::SetPredicting(true), Action::Next] {
        player.act(action);
    }
    assert_eq!((player.question(), player.steps_to_list()), (Some("that is allowed?"), place + 1));
    for action in
        [Action::Tick, Action::Predict(false), Action::Predict(true), Action::Next, Action::Next, Action::Predict(true)]
    {
        player.act(action);
    }
    assert_eq!((player.score(), player.index()), ((1, 2), place + 3));
    for action in [Action::Next, Action::Next] {
        player.act(action);
    }
    assert_eq!((player.score(), player.index(), player.question()), ((1, 2), place + 4, None));
    player.act(Action::Follow(traced(&[])));
    assert_eq!((player.index(), player.score()), (0, (0, 0)));
}

#[test]
fn every_step_has_a_line_in_every_language_and_every_mark_has_a_step() {
    for (program, _) in OUTLINES {
        let charts = all_outlines()
            .filter(|outline| outline.0 == program)
            .filter_map(|(_, prefix, outline)| Some((prefix?, outline.chart())));
        let steps: HashSet<String> = charts
            .flat_map(|(prefix, chart)| chart.nodes.into_iter().map(move |node| [prefix, node.name].concat()))
            .collect();
        for name in Language::ALL.map(|language| language.file_name(program)) {
            let listing = Listing::read(&file(&format!("assets/programs/{name}"))).unwrap();
            let marked: HashSet<String> = listing.lines.iter().flat_map(|line| line.steps.clone()).collect();
            assert_eq!(marked.symmetric_difference(&steps).collect::<Vec<_>>(), Vec::<&String>::new(), "{name}");
            let is_code = |text: &str| text.trim().starts_with(|c: char| !"#/".contains(c));
            assert!(listing.lines.iter().all(|line| line.steps.is_empty() || is_code(&line.text)), "{name}");
            assert!(!listing.text().contains("step:"), "{name}");
        }
    }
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
        // The exercise has no bonus for other words.
        assert_eq!(trace.final_value("points").unwrap(), (puzzle.points() - puzzle.bonus_words().len()).to_string());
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
        in_place::trace_transpose(Some(&large)),
        in_place::trace_rings(Some(&large)),
        rle::explain_decoding::trace("A99999999", Scheme::default()),
    ] {
        assert!(trace.is_cut && trace.steps.len() == MAX_STEPS);
    }
}

#[test]
fn no_line_crosses_a_box_and_the_chart_fits_a_phone() {
    for (name, _, outline) in all_outlines() {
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
        let expected = format!("```mermaid\n{}```\n", chart.to_mermaid());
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
        (Subject::elevator(&ride, None), elevator::explain::trace(&ride)),
        (Subject::rle(&long, notation.into(), false), rle::explain::trace(&long, notation)),
        (Subject::matrix(Some(&grid), Operation::Clockwise), matrix::explain::trace(Some(&grid), Operation::Clockwise)),
    ] {
        assert!(!trace.is_example && *Lesson::of(&subject, "").unwrap().trace == trace, "{}", subject.0);
    }
}
