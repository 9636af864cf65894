//! The words and links of the home page.

pub const SENTENCE: &str = "Play them, see how they work, or set them for a class.";
pub const ABOUT_DAILIES: &str = "New every day";

pub const DAILY_RUSH: &str = "/elevator/rush?level=daily";
