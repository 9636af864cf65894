//! Data that is fetched, such as the dictionary, and so may be late or never come.

use std::rc::Rc;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Loading<T> {
    #[default]
    Pending,
    Failed,
    Ready(Rc<T>),
}

impl<T> Loading<T> {
    pub fn ready(&self) -> Option<&T> {
        if let Self::Ready(data) = self { Some(data) } else { None }
    }

    pub fn map<U>(&self, change: impl FnOnce(&T) -> U) -> Loading<U> {
        match self {
            Self::Pending => Loading::Pending,
            Self::Failed => Loading::Failed,
            Self::Ready(data) => Loading::Ready(change(data).into()),
        }
    }

    pub fn is_pending(&self) -> bool {
        matches!(self, Self::Pending)
    }

    pub fn has_failed(&self) -> bool {
        matches!(self, Self::Failed)
    }
}
