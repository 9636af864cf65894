//! The marker on printouts, on whole programs, and on files of results.

mod answers;
mod helpers;
mod packs;
mod practice;
mod printouts;
mod runners;
mod settling;
mod students;
