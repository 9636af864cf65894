//! Each chart fits a phone, and agrees with the model answers and the docs.

use std::{collections::HashSet, iter::repeat};

use answers::{Language, ModelAnswer};
use games::matrix::Operation;
use test_support::file;

use crate::{
    Chart,
    chart::{
        layout::{BOX_WIDTH, Layout},
        outline::{Node, Outline, Shape, Way},
    },
    elevator::{look, menu},
    hangman,
    matrix::{copying, in_place},
    nim,
    rle::{decoding, encoding},
    scramble,
};

/// Each outline, with its program and the prefix of its boxes in the model answer, if that has code for it.
fn outlines() -> [(&'static str, Option<&'static str>, &'static Outline); 10] {
    [
        ("hangman", Some(""), &hangman::OUTLINE),
        ("scramble", Some(""), &scramble::OUTLINE),
        ("nim", Some(""), &nim::OUTLINE),
        ("elevator", Some(""), &menu::OUTLINE),
        ("elevator", None, &look::OUTLINE),
        ("rle", Some(""), &encoding::OUTLINE),
        ("rle", Some("decode."), &decoding::OUTLINE),
        ("matrix", Some(""), copying::trace(None, Operation::Clockwise).outline),
        ("matrix", Some("transpose."), &in_place::TRANSPOSE),
        ("matrix", Some("rings."), &in_place::RINGS),
    ]
}

#[test]
fn every_step_has_a_line_in_every_language_and_every_mark_has_a_step() {
    for program in site::Program::ALL.iter().map(|program| program.name()) {
        let charts = outlines()
            .into_iter()
            .filter(|outline| outline.0 == program)
            .filter_map(|(_, prefix, outline)| Some((prefix?, outline.chart())));
        let steps: HashSet<String> = charts
            .flat_map(|(prefix, chart)| chart.nodes.into_iter().map(move |node| [prefix, node.name].concat()))
            .collect();
        for name in Language::ALL.map(|language| language.file_name(program)) {
            let listing = ModelAnswer::read(&file(&format!("assets/programs/{name}"))).unwrap().listing;
            let marked: HashSet<String> = listing.lines.iter().flat_map(|line| line.steps.clone()).collect();
            assert_eq!(marked.symmetric_difference(&steps).collect::<Vec<_>>(), Vec::<&String>::new(), "{name}");
            let is_code = |text: &str| text.trim().starts_with(|c: char| !"#/".contains(c));
            assert!(listing.lines.iter().all(|line| line.steps.is_empty() || is_code(&line.text)), "{name}");
            assert!(!listing.text().contains("step:"), "{name}");
        }
    }
}

#[test]
fn no_line_crosses_a_box_and_the_chart_fits_a_phone() {
    for (name, chart) in outlines().into_iter().flat_map(|(name, _, outline)| repeat(name).zip(outline.chart().parts()))
    {
        let layout = Layout::of(&chart);
        assert!(layout.width <= 340, "{name} is {} wide", layout.width);
        for segment in layout.routes.iter().flat_map(|route| route.points.windows(2)) {
            let (x1, y1) = segment[0];
            let (x2, y2) = segment[1];
            let within_column = x1.min(x2) < BOX_WIDTH / 2 && x1.max(x2) > -BOX_WIDTH / 2;
            let crosses = |&(top, bottom): &(i32, i32)| within_column && y1.min(y2) < bottom && y1.max(y2) > top;
            assert!(!layout.boxes.iter().any(crosses), "{name}: {segment:?}");
        }
    }
}

fn mermaid(chart: &Chart) -> String {
    let boxes = chart.nodes.iter().map(|Node { name, shape, label }| match shape {
        Shape::Terminal => format!("  {name}([\"{label}\"])\n"),
        Shape::InOut => format!("  {name}[/\"{label}\"/]\n"),
        Shape::Process => format!("  {name}[\"{label}\"]\n"),
        Shape::Decision => format!("  {name}{{\"{label}\"}}\n"),
    });
    let arrows = chart.arrows.iter().map(|arrow| {
        let label = match arrow.way {
            Way::Next => "",
            Way::Answer(true) => "|yes|",
            Way::Answer(false) => "|no|",
            Way::Call => "|call|",
            Way::Return => "|return|",
        };
        format!("  {} -->{label} {}\n", chart.nodes[arrow.from].name, chart.nodes[arrow.to].name)
    });
    format!("```mermaid\nflowchart TD\n{}```\n", boxes.chain(arrows).collect::<String>())
}

#[test]
fn the_docs_have_the_present_outlines() {
    for (name, _, outline) in outlines().into_iter().filter(|(_, prefix, _)| *prefix == Some("")) {
        let expected = mermaid(&outline.chart());
        assert!(file(&format!("docs/{name}.md")).contains(&expected), "docs/{name}.md should have:\n{expected}");
    }
}
