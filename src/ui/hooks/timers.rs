//! Timers and listeners that stop with their component.

use gloo::timers::callback::{Interval, Timeout};
use yew::prelude::*;

use crate::browser::{clock, device};

const DATE_CHECK_MS: u32 = 30_000;

/// Keeps a timer or a listener until `deps` changes, or the component goes.
#[hook]
pub fn use_guard<D: PartialEq + 'static, Guard: 'static, Start: FnOnce(&D) -> Guard + 'static>(deps: D, start: Start) {
    use_effect_with(deps, |deps| {
        let guard = start(deps);
        move || drop(guard)
    });
}

/// Calls back once after `delay` milliseconds, if there is a delay. The wait starts again when it or `deps` changes.
#[hook]
pub fn use_timeout<D: PartialEq + 'static>(delay: Option<u32>, deps: D, on_time: Callback<()>) {
    use_guard((delay, deps), move |(delay, _)| delay.map(|delay| Timeout::new(delay, move || on_time.emit(()))));
}

/// Calls back every `period` milliseconds, while there is a period. It starts again when that or `deps` changes.
#[hook]
pub fn use_interval<D: PartialEq + 'static>(period: Option<u32>, deps: D, on_tick: Callback<()>) {
    use_guard((period, deps), move |(period, _)| period.map(|period| Interval::new(period, move || on_tick.emit(()))));
}

/// Calls back whenever the tab comes into view.
#[hook]
pub fn use_return(on_return: Callback<()>) {
    use_guard(on_return, |on_return| {
        let on_return = on_return.clone();
        device::watch_return(move || on_return.emit(()))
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
