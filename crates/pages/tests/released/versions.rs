//! Each stored format has its own version.

use chalkbox::games::{
    saved::{self, Saved, Unreadable},
    words::list::TypedList,
};
use serde::{Deserialize, Serialize};

/// A format whose first version was a bare number.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Streak {
    days: u32,
}

impl Saved for Streak {
    const VERSION: u32 = 2;

    fn migrate(version: u32, json: &str) -> Option<Self> {
        saved::data(json).filter(|_| version == 1).map(|days| Self { days })
    }

    fn is_sound(&self) -> bool {
        self.days < 1000
    }
}

#[test]
fn a_format_at_version_two_leaves_the_others_at_one() {
    assert_eq!(saved::write(&Streak { days: 3 }), r#"{"version":2,"data":{"days":3}}"#);
    assert_eq!(saved::read(r#"{"version":2,"data":{"days":3}}"#), Ok(Streak { days: 3 }));
    assert_eq!(saved::read(r#"{"version":1,"data":{"name":"","text":""}}"#), Ok(TypedList::default()));
    assert_eq!(saved::read::<TypedList>(r#"{"version":2,"data":{"name":"","text":""}}"#), Err(Unreadable::Newer));
}

#[test]
fn an_earlier_version_is_migrated_and_then_checked() {
    assert_eq!(saved::read(r#"{"version":1,"data":3}"#), Ok(Streak { days: 3 }));
    assert_eq!(saved::read::<Streak>(r#"{"version":1,"data":5000}"#), Err(Unreadable::Damaged));
    assert_eq!(saved::read::<Streak>(r#"{"version":0,"data":3}"#), Err(Unreadable::Damaged));
    assert_eq!(saved::read::<Streak>(r#"{"version":3,"data":3}"#), Err(Unreadable::Newer));
}
