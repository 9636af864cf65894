//! Word data that comes from outside, and so may be late or never come.

use std::rc::Rc;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Supply<T> {
    #[default]
    Awaited,
    Failed,
    Ready(Rc<T>),
}

impl<T> Supply<T> {
    pub fn ready(&self) -> Option<&T> {
        if let Self::Ready(data) = self { Some(data) } else { None }
    }

    pub fn map<U>(&self, change: impl FnOnce(&T) -> U) -> Supply<U> {
        match self {
            Self::Awaited => Supply::Awaited,
            Self::Failed => Supply::Failed,
            Self::Ready(data) => Supply::Ready(change(data).into()),
        }
    }

    pub fn is_awaited(&self) -> bool {
        matches!(self, Self::Awaited)
    }

    pub fn has_failed(&self) -> bool {
        matches!(self, Self::Failed)
    }
}
