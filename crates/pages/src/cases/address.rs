//! The link to a pack of test cases, and its files.

use std::rc::Rc;

use marking::{Dialogue, FIRST_SEED, Pack, PackName, Variant};
use site::{Program, Route};

use crate::{
    Keyword, Link, Number,
    parameters::{Cells, TestCases, Whose},
};

/// What stands between a lecturer's own cases in a link.
pub(super) const BETWEEN_CASES: &str = "\n\n";

/// What the page shows.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum View {
    /// The class if there is one, and otherwise the user's own results.
    #[default]
    Either,
    Own,
    Class,
    /// One student of the class, by their label.
    Student(String),
}

/// The link to a pack with a lecturer's `added` cases.
pub fn link_to(pack: PackName, added: &[String], view: &View) -> Link {
    let Variant { dialogue, top_floor } = pack.variant;
    let has_cell_to_a_line = dialogue == Dialogue::Cells;
    let options = TestCases {
        program: None,
        seed: Some(Number(pack.seed)),
        first: Keyword(if has_cell_to_a_line { Dialogue::Usual } else { dialogue }),
        cells: Keyword(if has_cell_to_a_line { Cells::CellToALine } else { Cells::RowToALine }),
        floors: (top_floor != Variant::USUAL.top_floor).then_some(Number(top_floor)),
        add: (!added.is_empty()).then(|| added.join(BETWEEN_CASES)),
        view: match view {
            View::Own => Some(Keyword(Whose::Own)),
            View::Class => Some(Keyword(Whose::Class)),
            View::Either | View::Student(_) => None,
        },
        student: if let View::Student(label) = view { Some(label.clone()) } else { None },
    };
    Link::to(Route::TestCases, ("program", Rc::new(pack.program.name().into())), &options)
}

/// The link that gives anyone the same cases.
pub fn link_to_cases(pack: &Pack) -> Link {
    link_to(pack.name(), &pack.scheme().added, &View::Either)
}

/// The cases, and the parameters of their link, which a runner copies into its results.
pub fn case_files(pack: &Pack) -> Vec<(String, String)> {
    let fragment = link_to_cases(pack).fragment();
    let (_, parameters) = fragment.split_once('?').unwrap_or_default();
    let mut files = pack.to_files();
    files.push(("cases.txt".into(), format!("{parameters}\n")));
    files
}

pub fn pack_in(given: &TestCases) -> PackName {
    let program = given.program.map_or(Program::Rle, |Keyword(program)| program);
    PackName::usual(program, given.seed.map_or(FIRST_SEED, |Number(seed)| seed))
        .in_dialogue(given.first.0)
        .in_dialogue(if given.cells.0 == Cells::CellToALine { Dialogue::Cells } else { Dialogue::Usual })
        .with_top_floor(given.floors.map_or(Variant::USUAL.top_floor, |Number(top)| top))
}

pub fn view_in(given: &TestCases) -> View {
    match (&given.student, given.view) {
        (Some(label), _) => View::Student(label.clone()),
        (None, Some(Keyword(Whose::Own))) => View::Own,
        (None, Some(Keyword(Whose::Class))) => View::Class,
        (None, None) => View::Either,
    }
}

/// What was typed for each of the lecturer's own cases.
pub fn added_in(given: &TestCases) -> impl Iterator<Item = &str> {
    given.add.iter().flat_map(|all| all.split(BETWEEN_CASES))
}
