//! Lets a page draw what is only for paper when printing begins, and not at every key.

use yew::prelude::*;

use super::use_guard;
use crate::browser::device;

/// Whether `subject` is being printed, by the browser's own command or because `prints` has risen, which opens that.
#[hook]
pub fn use_printing<T: Clone + PartialEq + 'static>(subject: T, prints: usize) -> bool {
    let printed = use_state_eq(|| None);
    use_guard((subject.clone(), printed.setter()), |(subject, printed)| {
        let subject = subject.clone();
        device::watch_printing(printed.clone().to_callback().reform(move |()| Some(subject.clone())))
    });
    use_effect_with(prints, |&prints| {
        if prints > 0 {
            device::print();
        }
    });
    prints > 0 || *printed == Some(subject)
}
