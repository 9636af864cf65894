//! The pages and boxes that mark a student's answers.

pub mod cases;
pub mod checker;
pub mod verdict;
