//! What each assignment asks for, the plan of its whole model answer, and a sample run.

mod elevator;
mod hangman;
mod matrix;
mod nim;
mod rle;
mod scramble;
mod statements;

use site::Program;

use super::trace::{Chart, Outline, Statement};

pub struct Assignment {
    /// A line for each thing that is asked.
    pub specification: &'static str,
    /// The start of the program, and then each method of its model answer.
    plan: &'static [Statement],
    /// What the console shows. Typing is between « and », or between ‹ and › where it is hidden.
    sample_run: &'static str,
}

/// A stretch of a sample run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    Printed(&'static str),
    Typed(&'static str),
    Hidden(&'static str),
}

pub fn of(program: Program) -> &'static Assignment {
    match program {
        Program::Hangman => &hangman::ASSIGNMENT,
        Program::Scramble => &scramble::ASSIGNMENT,
        Program::Nim => &nim::ASSIGNMENT,
        Program::Elevator => &elevator::ASSIGNMENT,
        Program::Rle => &rle::ASSIGNMENT,
        Program::Matrix => &matrix::ASSIGNMENT,
    }
}

impl Assignment {
    pub fn chart(&self) -> Chart {
        Outline { variables: &[], statements: self.plan }.chart()
    }

    pub fn sample_run(&self) -> impl Iterator<Item = Shown> {
        self.sample_run.split_inclusive(['«', '»', '‹', '›']).map(|piece| {
            if let Some(typed) = piece.strip_suffix('»') {
                Shown::Typed(typed)
            } else if let Some(typed) = piece.strip_suffix('›') {
                Shown::Hidden(typed)
            } else {
                Shown::Printed(piece.trim_end_matches(['«', '‹']))
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs};

    use super::*;

    #[test]
    fn each_method_of_the_model_answer_has_a_chart_that_is_called() {
        for &program in Program::ALL {
            let path = format!("{}/assets/programs/{}.py", env!("CARGO_MANIFEST_DIR"), program.name());
            let code = fs::read_to_string(path).unwrap();
            let defined = code.lines().filter_map(|line| line.trim().strip_prefix("def ")?.split('(').next());
            let mut defined: BTreeSet<String> = defined.map(|name| name.replace('_', "")).collect();
            defined.retain(|name| name != "init" && name != "main");

            let chart = of(program).chart();
            let calls = chart.arrows.iter().filter(|arrow| arrow.label == "call");
            let name = |label: &str| label.split('(').next().unwrap().rsplit('.').next().unwrap().to_lowercase();
            assert_eq!(calls.map(|call| name(&chart.nodes[call.to].label)).collect::<BTreeSet<_>>(), defined);
        }
    }

    #[test]
    fn every_chart_fits_a_phone_and_a_page_and_can_be_read() {
        for drawing in Program::ALL.iter().flat_map(|&program| of(program).chart().drawings()) {
            assert!(drawing.width <= 340 && drawing.boxes.len() <= 16, "{}", drawing.boxes[0].label.text);
            let small: Vec<_> =
                drawing.boxes.iter().filter(|drawn| drawn.label.size < 11).map(|drawn| drawn.name).collect();
            assert_eq!(small, [""; 0]);
        }
    }
}
