//! The marker on printouts, on whole programs, and on files of results.

mod answers;
mod class_run;
mod dialogues;
mod helpers;
mod mutants;
mod packs;
mod practice;
mod printouts;
mod runners;
mod settling;
mod students;
