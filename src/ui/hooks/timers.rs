use gloo::timers::callback::{Interval, Timeout};
use yew::prelude::*;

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
