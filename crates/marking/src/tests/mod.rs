//! The marker on printouts, on whole programs, and on files of results.

mod printouts;
mod runners;
mod settling;
mod students;

use site::Program;

use super::pack::{FIRST_SEED, Pack, PackName};

fn pack_of(program: Program) -> Pack {
    Pack::of(PackName::usual(program, FIRST_SEED))
}

/// A pack with some printouts pasted in. Cases count from 1.
fn pasted(program: Program, printouts: &[(usize, &str)]) -> Pack {
    let mut pack = pack_of(program);
    for &(number, printed) in printouts {
        pack.enter(number - 1, String::from(printed).into());
    }
    pack
}

fn verdict(pack: &Pack, number: usize) -> &'static str {
    pack.rows()[number - 1].mark.as_ref().map_or("", |mark| mark.word())
}
