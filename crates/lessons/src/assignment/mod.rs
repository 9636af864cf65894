//! The six assignments.

mod elevator;
pub mod handout;
mod hangman;
mod matrix;
mod nim;
mod rle;
mod scramble;
mod statements;

use handout::Assignment;
use site::Program;

impl Assignment {
    pub fn of(program: Program) -> &'static Self {
        match program {
            Program::Hangman => &hangman::ASSIGNMENT,
            Program::Scramble => &scramble::ASSIGNMENT,
            Program::Nim => &nim::ASSIGNMENT,
            Program::Elevator => &elevator::ASSIGNMENT,
            Program::Rle => &rle::ASSIGNMENT,
            Program::Matrix => &matrix::ASSIGNMENT,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::chart::outline::Way;

    #[test]
    fn each_method_of_the_model_answer_has_a_chart_that_is_called() {
        for &program in Program::ALL {
            let code = test_support::file(&format!("assets/programs/{}.py", program.name()));
            let defined = code.lines().filter_map(|line| line.trim().strip_prefix("def ")?.split('(').next());
            let mut defined: BTreeSet<String> = defined.map(|name| name.replace('_', "")).collect();
            defined.retain(|name| name != "init" && name != "main");

            let chart = Assignment::of(program).chart();
            let calls = chart.arrows.iter().filter(|arrow| arrow.way == Way::Call);
            let name = |label: &str| label.split('(').next().unwrap().rsplit('.').next().unwrap().to_lowercase();
            assert_eq!(calls.map(|call| name(&chart.nodes[call.to].label)).collect::<BTreeSet<_>>(), defined);
        }
    }

    #[test]
    fn every_chart_fits_a_phone_and_a_page_and_can_be_read() {
        for drawing in Program::ALL.iter().flat_map(|&program| Assignment::of(program).chart().drawings()) {
            assert!(drawing.width <= 340 && drawing.boxes.len() <= 16, "{}", drawing.boxes[0].label.text);
            let small: Vec<_> =
                drawing.boxes.iter().filter(|drawn| drawn.label.size < 11).map(|drawn| drawn.name).collect();
            assert_eq!(small, [""; 0]);
        }
    }
}
