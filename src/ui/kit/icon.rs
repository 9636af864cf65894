//! Small line drawings that stand beside a control's word.

use yew::prelude::*;

/// An SVG path, on a grid of 24 × 24.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Icon(&'static str);

impl Icon {
    pub const ADD: Self = Self("M12 5v14M5 12h14");
    pub const AGAIN: Self = Self("M19 13a7 7 0 1 1-3-7l3 2m0-5v5h-5");
    pub const BACK: Self = Self("M20 12H4m6-6-6 6 6 6");
    pub const CHECK: Self = Self("M4 13l5 6L20 5");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6 6 18");
    pub const COMPUTER: Self = Self("M4 5h16v11H4zM9 20h6M9 9v1m6-1v1m-5 3h4");
    pub const COPY: Self = Self("M9 9h11v12H9zM5 15H4V3h11v2");
    pub const DELETE: Self = Self("M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14");
    pub const DICE: Self = Self("M4 5l15-1 1 15-15 1zM9 9v.1m3 2.9v.1m3 2.9v.1");
    pub const DOWNLOAD: Self = Self("M12 3v12m-5-5 5 5 5-5M4 20h16");
    pub const EDIT: Self = Self("M4 20l1-5L16 4l4 4L9 19zM14 6l4 4");
    pub const GRID: Self = Self("M4 4h16v16H4zM4 12h16M12 4v16");
    pub const HINT: Self = Self("M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4");
    pub const LINK: Self = Self("M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1m-5 5-1 1a5 5 0 0 1-7-7l1-1");
    pub const NEXT: Self = Self("M4 12h16m-6-6 6 6-6 6");
    pub const OPEN: Self = Self("M3 19V5h6l2 3h8v3M3 19l3-8h16l-3 8z");
    pub const PLAY: Self = Self("M7 4l13 8-13 8z");
    pub const PRINT: Self = Self("M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z");
    pub const QUIT: Self = Self("M5 22V3m0 1c5-3 9 3 14 0v9c-5 3-9-3-14 0");
    pub const REDO: Self = Self("M15 4l5 5-5 5m5-5H9a5 5 0 0 0 0 11h3");
    pub const REMOVE: Self = Self("M5 12h14");
    pub const SCAN: Self = Self("M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2m4 0v6h-6v-2");
    pub const SEND: Self = Self("M21 3 3 10l7 4 4 7zM21 3 10 14");
    pub const SHUFFLE: Self = Self("M3 7c9 0 7 10 18 10M3 17c9 0 7-10 18-10m-3-3 3 3-3 3m0 4 3 3-3 3");
    pub const SWAP: Self = Self("M4 8h16m-4-4 4 4-4 4M20 16H4m4-4-4 4 4 4");
    pub const UNDO: Self = Self("M9 4 4 9l5 5M4 9h11a5 5 0 0 1 0 11h-3");

    pub fn draw(self) -> Html {
        html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={self.0} /></svg> }
    }
}
