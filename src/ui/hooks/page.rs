//! Runs any page's state in the browser: passes on its actions and other tabs' changes, and draws it again.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, timers::callback::Timeout};
use pages::{Effects, PageState, World, runner::Runner};
use yew::prelude::*;

use crate::browser::{self, Browser, web_storage};

/// The state that `open` makes, and the callback that takes its actions. Each action meets the latest state at once.
#[hook]
pub fn use_page<P, Open>(open: Open) -> (Rc<P>, Callback<P::Action>)
where
    P: PageState,
    Open: FnOnce(&mut World) -> (P, Effects<P::Action>),
{
    let redraw = use_force_update();
    let page = use_memo((), |()| {
        let runner = Runner::open(open, browser::world(), Browser::default());
        OpenPage { runner: runner.into(), timer: RefCell::default(), redraw }
    });
    let dispatch = use_memo((), |()| {
        // A file may finish opening after its page has gone.
        let page = Rc::downgrade(&page);
        Callback::from(move |action| {
            if let Some(page) = page.upgrade() {
                page.run(|runner| runner.act(action));
            }
        })
    });
    use_memo((), |()| watch_store(&page));
    let state = page.state();
    let opened = page.clone();
    use_effect_with((), move |()| opened.run(Runner::start));
    let on_time = (*dispatch).clone();
    use_effect(move || page.start_timer(on_time));
    (state, (*dispatch).clone())
}

/// As `Callback::reform`, but the same from draw to draw, so that a component that takes it can skip its own.
#[hook]
pub fn use_reform<From: 'static, To: 'static>(callback: &Callback<To>, convert: fn(From) -> To) -> Callback<From> {
    use_callback(callback.clone(), move |value, callback| callback.emit(convert(value)))
}

/// Hands a page some value from outside, such as a fetched file or the date, whenever that changes.
#[hook]
pub fn use_feed<T, Action>(dispatch: &Callback<Action>, value: T, to_action: fn(T) -> Action)
where
    T: Clone + PartialEq + 'static,
    Action: 'static,
{
    use_effect_with((value, dispatch.clone()), move |(value, dispatch)| dispatch.emit(to_action(value.clone())));
}

struct OpenPage<P: PageState> {
    runner: RefCell<Runner<P, Browser>>,
    timer: RefCell<Option<Timeout>>,
    redraw: UseForceUpdateHandle,
}

impl<P: PageState> OpenPage<P> {
    fn state(&self) -> Rc<P> {
        self.runner.borrow().state.clone()
    }

    fn run(&self, step: impl FnOnce(&mut Runner<P, Browser>)) {
        let before = self.state();
        step(&mut self.runner.borrow_mut());
        if self.runner.borrow().waiting.is_some() {
            self.timer.take();
        }
        web_storage::announce_use();
        if !Rc::ptr_eq(&before, &self.state()) {
            self.redraw.force_update();
        }
    }

    /// A wait starts only after a draw, so that "Working…" is on the screen before the work begins.
    fn start_timer(&self, dispatch: Callback<P::Action>) {
        if let Some((delay, action)) = self.runner.borrow_mut().waiting.take() {
            self.timer.replace(Some(Timeout::new(delay, move || dispatch.emit(action))));
        }
    }
}

fn watch_store<P: PageState>(page: &Rc<OpenPage<P>>) -> Vec<EventListener> {
    let watcher = page.clone();
    let mut listeners = vec![web_storage::watch_this_tab(move || {
        if watcher.state().is_outdated(&web_storage::store()) {
            watcher.runner.borrow_mut().catch_up();
            watcher.redraw.force_update();
        }
    })];
    if !P::WATCHED.is_empty() {
        let page = page.clone();
        listeners.push(web_storage::watch_other_tabs(P::WATCHED, move || page.run(Runner::catch_up)));
    }
    listeners
}
