//! Packs with printouts in them.

use site::Program;

use crate::Pack;

pub const UNSURE: &str = "Can't tell";

/// A pack with some printouts pasted in. Cases count from 1.
pub fn pasted(program: Program, printouts: &[(usize, &str)]) -> Pack {
    let mut pack = Pack::usual(program);
    for &(number, printed) in printouts {
        pack.enter(number - 1, String::from(printed).into());
    }
    pack
}

pub fn verdict(pack: &Pack, number: usize) -> &'static str {
    pack.rows()[number - 1].mark.as_ref().map_or("", |mark| mark.word())
}
