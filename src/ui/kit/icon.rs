//! Small line drawings that stand beside a control's word.

use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Add,
    Again,
    Back,
    Check,
    Close,
    Computer,
    Copy,
    Delete,
    Dice,
    Download,
    Edit,
    Grid,
    Hint,
    Link,
    Next,
    Open,
    Play,
    Print,
    Quit,
    Redo,
    Remove,
    Scan,
    Send,
    Shuffle,
    Swap,
    Undo,
}

impl Icon {
    /// On a grid of 24 × 24.
    fn path(self) -> &'static str {
        match self {
            Self::Add => "M12 5v14M5 12h14",
            Self::Again => "M19 13a7 7 0 1 1-3-7l3 2m0-5v5h-5",
            Self::Back => "M20 12H4m6-6-6 6 6 6",
            Self::Check => "M4 13l5 6L20 5",
            Self::Close => "M6 6l12 12M18 6 6 18",
            Self::Computer => "M4 5h16v11H4zM9 20h6M9 9v1m6-1v1m-5 3h4",
            Self::Copy => "M9 9h11v12H9zM5 15H4V3h11v2",
            Self::Delete => "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
            Self::Dice => "M4 5l15-1 1 15-15 1zM9 9v.1m3 2.9v.1m3 2.9v.1",
            Self::Download => "M12 3v12m-5-5 5 5 5-5M4 20h16",
            Self::Edit => "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
            Self::Grid => "M4 4h16v16H4zM4 12h16M12 4v16",
            Self::Hint => "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
            Self::Link => "M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1",
            Self::Next => "M4 12h16m-6-6 6 6-6 6",
            Self::Open => "M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z",
            Self::Play => "M7 4l13 8-13 8z",
            Self::Print => "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
            Self::Quit => "M5 22V3m0 1c5-3 9 3 14 0v9c-5 3-9-3-14 0",
            Self::Redo => "M15 4l5 5-5 5m5-5H9a5 5 0 0 0 0 11h3",
            Self::Remove => "M5 12h14",
            Self::Scan => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2m4 0v6h-6v-2",
            Self::Send => "M21 3 3 10l7 4 4 7zM21 3 10 14",
            Self::Shuffle => "M3 7c9 0 7 10 18 10M3 17c9 0 7-10 18-10m-3-3 3 3-3 3m0 4 3 3-3 3",
            Self::Swap => "M4 8h16m-4-4 4 4-4 4M20 16H4m4-4-4 4 4 4",
            Self::Undo => "M9 4 4 9l5 5M4 9h11a5 5 0 0 1 0 11h-3",
        }
    }

    pub fn draw(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.path()} /></svg> }
    }
}
