//! Small line drawings that stand beside a control's word.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Again,
    Check,
    Copy,
    Delete,
    Download,
    Hint,
    Next,
    Quit,
    Send,
    Shuffle,
}

impl Icon {
    /// On a grid of 24 × 24.
    fn path(self) -> &'static str {
        match self {
            Self::Again => "M19 13a7 7 0 1 1-3-7l3 2m0-5v5h-5",
            Self::Check => "M4 13l5 6L20 5",
            Self::Copy => "M9 9h11v12H9zM5 15H4V3h11v2",
            Self::Delete => "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
            Self::Download => "M12 3v12m-5-5 5 5 5-5M4 20h16",
            Self::Hint => "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
            Self::Next => "M4 12h16m-6-6 6 6-6 6",
            Self::Quit => "M5 22V3m0 1c5-3 9 3 14 0v9c-5 3-9-3-14 0",
            Self::Send => "M21 3 3 10l7 4 4 7zM21 3 10 14",
            Self::Shuffle => "M3 7c9 0 7 10 18 10M3 17c9 0 7-10 18-10m-3-3 3 3-3 3m0 4 3 3-3 3",
        }
    }

    pub fn draw(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.path()} /></svg> }
    }
}
