//! The link to a pack of test cases, and its files.

use std::rc::Rc;

use marking::{FIRST_SEED, Pack, PackName, Variant};
use site::{Program, Route};

use crate::{
    Keyword, Link, Number,
    parameters::{Cells, TestCases},
};

/// With a `student`, it opens their cases.
pub fn link_to(pack: PackName, student: Option<&str>) -> Link {
    let Variant { go_first, has_cell_to_a_line, top_floor } = pack.variant;
    let options = TestCases {
        program: None,
        seed: Some(Number(pack.seed)),
        first: Keyword(go_first),
        cells: Keyword(if has_cell_to_a_line { Cells::CellToALine } else { Cells::RowToALine }),
        floors: (top_floor != Variant::USUAL.top_floor).then_some(Number(top_floor)),
        student: student.map(String::from),
    };
    Link::to(Route::TestCases, ("program", Rc::new(pack.program.name().into())), &options)
}

/// The cases, and the parameters of their link, which a runner copies into its results.
pub fn case_files(pack: &Pack) -> Vec<(String, String)> {
    let fragment = link_to(pack.name(), None).fragment();
    let (_, parameters) = fragment.split_once('?').unwrap_or_default();
    let mut files = pack.to_files();
    files.push(("cases.txt".into(), format!("{parameters}\n")));
    files
}

pub fn pack_in(given: &TestCases) -> PackName {
    let program = given.program.map_or(Program::Rle, |Keyword(program)| program);
    PackName::usual(program, given.seed.map_or(FIRST_SEED, |Number(seed)| seed)).varied(Variant {
        go_first: given.first.0,
        has_cell_to_a_line: given.cells.0 == Cells::CellToALine,
        top_floor: given.floors.map_or(Variant::USUAL.top_floor, |Number(top)| top),
    })
}
