//! Users' own word lists: editing one, and playing it in either word game.

pub mod class;
pub mod editor;
pub mod run;
pub mod under_way;
