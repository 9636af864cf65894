//! Lets a view function send its component's messages.

use yew::prelude::*;

pub struct Sender<M>(Callback<M>);

impl<M: Clone + 'static> Sender<M> {
    pub fn new<C: Component<Message = M>>(context: &Context<C>) -> Self {
        Self(context.link().callback(|message| message))
    }

    /// A callback that sends `message`.
    pub fn on(&self, message: M) -> Callback<()> {
        self.0.reform(move |()| message.clone())
    }

    /// A callback that sends its value, wrapped in a message.
    pub fn with<T: 'static>(&self, wrap: fn(T) -> M) -> Callback<T> {
        self.0.reform(wrap)
    }

    /// A sender for one part of a page, whose messages the page wraps in its own.
    pub fn part<P: 'static>(&self, wrap: fn(P) -> M) -> Sender<P> {
        Sender(self.with(wrap))
    }
}

/// A listener that calls back only for the events that `pick` finds a value in.
pub fn when<E: 'static, T: 'static>(callback: Callback<T>, pick: impl Fn(E) -> Option<T> + 'static) -> Callback<E> {
    Callback::from(move |event| pick(event).into_iter().for_each(|value| callback.emit(value)))
}
