//! Runs any page's state: passes on its actions and other tabs' changes, and carries out its effects.

use std::{cell::RefCell, rc::Rc};

use gloo::timers::callback::Timeout;
use pages::{
    input,
    page::{Effect, Effects, PageState, World},
    store::undo,
};
use yew::prelude::*;

use crate::{
    browser,
    browser::{address, address::Follower, clock, web_storage},
};

/// The state that `open` makes, and the callback that takes its actions. Each action meets the latest state at once.
#[hook]
pub fn use_page<P, Open>(open: Open) -> (Rc<P>, Callback<P::Action>)
where
    P: PageState,
    Open: FnOnce(&mut World) -> (P, Effects<P::Action>),
{
    let redraw = use_force_update();
    let runner = use_memo((), |()| Runner::open(open, redraw));
    let dispatch = use_memo((), |()| {
        // A file may finish opening after its page has gone.
        let runner = Rc::downgrade(&runner);
        Callback::from(move |action| {
            if let Some(runner) = runner.upgrade() {
                runner.run(|state, world| state.update(action, world));
            }
        })
    });
    use_memo((), |()| {
        let runner = runner.clone();
        (!P::WATCHED.is_empty()).then(|| web_storage::watch_other_tabs(P::WATCHED, move || runner.run(P::catch_up)))
    });

    let state = runner.state.borrow().clone();
    let on_time = (*dispatch).clone();
    use_effect(move || runner.after_draw(on_time));
    (state, (*dispatch).clone())
}

/// As `Callback::reform`, but the same from draw to draw, so that a component that takes it can skip its own.
#[hook]
pub fn use_reform<From: 'static, To: 'static>(callback: &Callback<To>, convert: fn(From) -> To) -> Callback<From> {
    use_callback(callback.clone(), move |value, callback| callback.emit(convert(value)))
}

struct Runner<P: PageState> {
    state: RefCell<Rc<P>>,
    world: RefCell<World>,
    /// They wait for the first draw, whose components may still want the address as it was opened.
    opening_effects: RefCell<Effects<P::Action>>,
    /// An action whose wait starts at the next draw.
    waiting: RefCell<Option<(u32, P::Action)>>,
    timer: RefCell<Option<Timeout>>,
    address: Follower,
    redraw: UseForceUpdateHandle,
}

impl<P: PageState> Runner<P> {
    fn open(open: impl FnOnce(&mut World) -> (P, Effects<P::Action>), redraw: UseForceUpdateHandle) -> Self {
        let mut world = browser::world();
        let (state, effects) = open(&mut world);
        Self {
            state: RefCell::new(state.into()),
            world: world.into(),
            opening_effects: effects.into(),
            waiting: RefCell::default(),
            timer: RefCell::default(),
            address: Follower::default(),
            redraw,
        }
    }

    fn run(&self, step: impl FnOnce(&mut P, &mut World) -> Effects<P::Action>) {
        self.world.borrow_mut().now = clock::now();
        let effects = step(Rc::make_mut(&mut self.state.borrow_mut()), &mut self.world.borrow_mut());
        self.carry_out(effects);
        self.redraw.force_update();
    }

    fn after_draw(&self, dispatch: Callback<P::Action>) {
        let effects = self.opening_effects.take();
        if !effects.is_empty() {
            self.carry_out(effects);
        }
        if let Some((delay, action)) = self.waiting.take() {
            self.timer.replace(Some(Timeout::new(delay, move || dispatch.emit(action))));
        }
    }

    fn carry_out(&self, effects: Effects<P::Action>) {
        let store = web_storage::store();
        for effect in effects {
            match effect {
                Effect::Store(changes) => store.apply(changes),
                Effect::OfferUndo(loss) => store.apply(undo::offer(&store, loss, clock::now())),
                Effect::SetAddress(fragment) => _ = address::replace(&fragment),
                Effect::KeepInput(link) => {
                    store.apply(input::keep(&link, &address::link()));
                    self.address.follow(link.fragment(), input::caught_up(&link));
                }
                Effect::Go(fragment) => address::go(&fragment),
                Effect::Then(action) => self.run(|state, world| state.update(action, world)),
                Effect::After(delay, action) => {
                    self.timer.take();
                    self.waiting.replace(Some((delay, action)));
                }
            }
        }
        web_storage::announce_use();
    }
}
