//! What the build leaves beside the program, for it to fetch.

/// The whole dictionary. Each category's lines follow its name in square brackets.
pub const DICTIONARY: &str = "words/dictionary.txt";

/// The folder of the model answers.
pub const CODE: &str = "programs";

/// The folder of each assignment's help, and that of the starters which the build makes from the model answers.
pub const GUIDES: &str = "guides";
pub const STARTERS: &str = "starters";

/// An attribute of `<html>`, which says that the build has left the model answers out.
pub const WITHOUT_CODE: &str = "data-without-code";
