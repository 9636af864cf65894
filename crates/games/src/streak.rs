//! Days in a row on which a daily puzzle was solved.

/// Counts back from `today`, which ends no streak while it is still to be played. `is_solved` has no answer for a day
/// whose puzzle has not ended.
///
/// ```
/// use games::streak::of_days;
/// assert_eq!(of_days(10, |day| (7..=9).contains(&day).then_some(true)), 3);
/// ```
pub fn of_days(today: i32, is_solved: impl Fn(i32) -> Option<bool>) -> usize {
    let last = if is_solved(today).is_some() { today } else { today.saturating_sub(1) };
    (i32::MIN..=last).rev().take_while(|&day| is_solved(day) == Some(true)).count()
}
