//! The time, in the user's own time zone.

use js_sys::Date;

const MINUTE: f64 = 60_000.0;
const DAY: f64 = 24.0 * 60.0 * MINUTE;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

/// What the wall clock read at `time`, as if that were UTC. Days are then all of one length, whatever the clocks do.
fn wall_clock(time: u64) -> f64 {
    time as f64 - Date::new(&(time as f64).into()).get_timezone_offset() * MINUTE
}

fn iso(time: f64, len: usize) -> String {
    String::from(Date::new(&time.into()).to_iso_string()).replace('T', " ").chars().take(len).collect()
}

/// The local date, in days since 1970-01-01.
pub fn today() -> i32 {
    (wall_clock(now()) / DAY) as i32
}

/// A day from [`today`], as `2026-03-14`.
pub fn date(day: i32) -> String {
    iso(f64::from(day.clamp(0, 2_900_000)) * DAY, 10)
}

/// A moment as `2026-03-14 09:30`, which spreadsheets read as a date in every country.
pub fn date_and_time(time: u64) -> String {
    iso(wall_clock(time), 16)
}
