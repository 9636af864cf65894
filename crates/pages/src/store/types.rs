//! For each type that is stored: how it is checked, how two copies merge, and what the user is told of one.

use games::{
    elevator::{Ride, rush},
    hangman::{Alone, Match, Record},
    list_run::{
        RunProgress,
        register::{Pupil, Register},
        reply::Reply,
    },
    nim::{SavedSeries, ladder, script},
    scramble::{Day, Progress, Puzzle},
    words::WordList,
};
use marking::{MarkScheme, RecordedRun, StudentResults};
use readers::words::Source;
use text::{clipped, counted, quoted};

use super::Saved;

/// What merely opening a page left behind gives way.
pub(crate) fn unless_both_are_work<T>(here: T, other: T, is_work: fn(&T) -> bool) -> Option<T> {
    match (is_work(&here), is_work(&other)) {
        (true, true) => None,
        (false, true) => Some(other),
        (_, false) => Some(here),
    }
}

/// Implements [`Saved`] from a function for each of its methods that differs from the default.
macro_rules! saved {
    ($($type:ty { $(check: $check:expr,)? $(merge: $merge:expr,)? $(describe: $describe:expr,)? })+) => {$(
        impl Saved for $type {
            $(fn is_valid(&self) -> bool {
                $check(self)
            })?
            $(fn merged(self, other: Self) -> Option<Self> {
                let merge: fn(Self, Self) -> Option<Self> = $merge;
                merge(self, other)
            })?
            $(fn describe(&self) -> String {
                let describe: fn(&Self) -> String = $describe;
                describe(self)
            })?
        }
    )+};
}

saved! {
    Source { describe: |list| format!("{}: {}", list.name, quoted(&list.text)), }
    WordList { check: Self::obeys_rules, merge: |here, _| Some(here), }
    RunProgress {
        check: Self::obeys_rules,
        merge: |here, other| unless_both_are_work(here, other, Self::has_begun),
        describe: |run| format!("{}: word {} of {}", run.summary.name, run.summary.place.0, run.summary.place.1),
    }
    Reply {}
    Register { describe: |class| format!("{} {}", class.name, counted(class.pupils().len(), "name")), }
    Pupil { describe: |pupil| format!("A reply is placed with {}", pupil.name), }
    u64 { merge: |here, other| Some(here.min(other)), }
    Record { check: Self::obeys_rules, describe: |record| format!("A round of {}", record.round.word().capitals()), }
    Match { check: Self::obeys_rules, merge: |here, other| Some(if other.time > here.time { other } else { here }), }
    Alone { merge: |here, other| Some(here.merged(other)), }
    Puzzle { check: Self::obeys_rules, }
    Progress { check: Self::obeys_rules, merge: |here, other| Some(here.merged(other)), }
    Day {
        check: Self::obeys_rules,
        merge: |here, other| {
            let rank = |day: &Self| (!day.is_late, day.is_won() == Some(true), day.found(), day.moves());
            Some(if rank(&other) > rank(&here) { other } else { here })
        },
    }
    SavedSeries {
        check: Self::obeys_rules,
        merge: |here, other| unless_both_are_work(here, other, Self::is_played),
        describe: |saved| {
            let Some(series) = saved.resume() else { return String::new() };
            let game = series.game().map(|game| format!(", and {} left", script::describe_piles(game.piles())));
            script::tally(&series) + &game.unwrap_or_default()
        },
    }
    ladder::Attempt { check: Self::obeys_rules, merge: |here, other| Some(here.merged(other)), }
    Ride { check: Self::obeys_rules, }
    rush::Attempt { merge: |here, other| Some(here.merged(other)), }
    RecordedRun { describe: |run| format!("It printed {}", quoted(&clipped(&run.printed, 60))), }
    StudentResults {
        describe: |student| {
            let changes = student.given.len() + student.runs.iter().filter(|run| run.choice.is_some()).count();
            format!("{} {} {} of yours.", student.label(), student.how_it_was_run(), counted(changes, "verdict"))
        },
    }
    MarkScheme {
        describe: |scheme| {
            let weights = scheme.weights.iter().map(|(part, marks)| format!("{} {marks}, ", part.name()));
            let rulings = counted(scheme.accepted.len(), "ruling");
            format!("{}{rulings}, {}", String::from_iter(weights), counted(scheme.added.len(), "added case"))
        },
    }
}
