//! `games::streak` as b198f3a released it. This file never changes.

use chalkbox::games::streak;

fn _of_days(today: i32, is_solved: impl Fn(i32) -> Option<bool>) -> usize {
    streak::of_days(today, is_solved)
}
