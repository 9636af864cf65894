//! Timers that stop with their component.

use gloo::timers::callback::{Interval, Timeout};
use yew::prelude::*;

use crate::browser::{clock, device};

const DATE_CHECK_MS: u32 = 30_000;

/// Calls back once after `delay` milliseconds, if there is a delay. The wait starts again when it or `deps` changes.
#[hook]
pub fn use_timeout<D: PartialEq + 'static>(delay: Option<u32>, deps: D, on_time: Callback<()>) {
    use_effect_with((delay, deps), move |(delay, _)| {
        let timer = delay.map(|delay| Timeout::new(delay, move || on_time.emit(())));
        move || drop(timer)
    });
}

/// Calls back every `period` milliseconds, while there is a period. It starts again when that or `deps` changes.
#[hook]
pub fn use_interval<D: PartialEq + 'static>(period: Option<u32>, deps: D, on_tick: Callback<()>) {
    use_effect_with((period, deps), move |(period, _)| {
        let timer = period.map(|period| Interval::new(period, move || on_tick.emit(())));
        move || drop(timer)
    });
}

/// Calls back whenever the tab comes into view.
#[hook]
pub fn use_return(on_return: Callback<()>) {
    use_effect_with(on_return, |on_return| {
        let on_return = on_return.clone();
        let listener = device::watch_return(move || on_return.emit(()));
        move || drop(listener)
    });
}

/// The local date, in days since 1970-01-01, which follows the clock while the page is open.
#[hook]
pub fn use_today() -> i32 {
    let today = use_state_eq(clock::today);
    let check = use_callback(today.setter(), |(), today| today.set(clock::today()));
    use_interval(Some(DATE_CHECK_MS), (), check.clone());
    use_return(check);
    *today
}
