//! The picture page's state, and the actions on it.

use std::rc::Rc;

use yew::Reducible;

use crate::{
    app::{Link, Number, parameters, site},
    browser::undo::Loss,
    rules::rle::picture::{Picture, PictureError},
    text::is_edit_of,
    ui::kit::Report,
};

/// A row and a column, counted from 0.
pub type Place = (usize, usize);

#[derive(Clone)]
pub struct State {
    pub picture: Picture,
    pub count_bits: Option<u32>,
    pub colour: u8,
    /// The pixel that was last painted, or that the keys have moved to.
    pub cursor: Place,
    /// Whether a pointer is down.
    is_drawing: bool,
    /// The runs as they are being typed, until the picture is changed in another way.
    pub typed: Option<Typed>,
    pub report: Option<Report>,
    /// The last picture to have been replaced.
    pub loss: Option<Rc<Loss<Link>>>,
}

#[derive(Clone)]
pub struct Typed {
    pub text: Rc<String>,
    /// The first row that they leave short, or why they draw nothing.
    pub outcome: Result<Option<usize>, PictureError>,
}

pub enum Action {
    Press(Place),
    Drag(Place),
    Release,
    /// Moves the cursor by so many rows and columns.
    Step((isize, isize)),
    /// Paints the pixel at the cursor, with this colour or else the chosen one.
    Paint(Option<u8>),
    Choose(u8),
    Type(Rc<String>),
    SetWidth(usize),
    SetHeight(usize),
    SetColours(u8),
    SetCountBits(Option<u32>),
    Clear,
    Restore(Link),
    Report(Report),
}

impl State {
    pub fn from_link(link: &Link) -> Self {
        let (given, mut problems) = link.read::<parameters::Picture>();
        let count_bits = given.count_bits.map(|Number(bits)| bits);
        let width = given.width.map_or(8, |Number(width)| width as usize);
        let colours = given.colours.map_or(2, |Number(colours)| colours as u8);
        let picture = match given.pixels.map(|digits| Picture::of_digits(&digits, width, colours)) {
            Some(Some(picture)) => picture,
            Some(None) => {
                problems.push(
                    "The link’s pixels do not fit its width and colours, so an example stands in for them.".into(),
                );
                Picture::default()
            }
            None => Picture::default(),
        };
        let report = Report::of_link(link, problems);
        Self { picture, count_bits, colour: 1, cursor: (0, 0), is_drawing: false, typed: None, report, loss: None }
    }

    pub fn link(&self) -> Link {
        let options = parameters::Picture {
            pixels: None,
            width: Some(Number(self.picture.width() as u32)),
            colours: Some(Number(self.picture.colours().into())),
            count_bits: self.count_bits.map(Number),
        };
        Link::to(site::PICTURE.route, ("pixels", self.picture.digits().into()), &options)
    }

    fn put_picture_aside(&mut self) {
        if self.picture != Picture::default() && self.picture != self.picture.cleared() {
            self.loss = Some(Loss::new("Your picture was replaced.", self.link()).into());
        }
    }

    fn replace(&mut self, picture: Picture) {
        if !self.picture.is_kept_in(&picture) {
            self.put_picture_aside();
        }
        self.picture = picture;
        self.typed = None;
    }

    fn paint(&mut self, from: Place, to: Place, colour: u8) {
        self.picture.paint(from, to, colour);
        self.cursor = to;
        self.typed = None;
    }

    fn take_runs(&mut self, text: Rc<String>) {
        let before =
            self.typed.as_ref().map_or_else(|| self.picture.runs(self.count_bits), |typed| typed.text.to_string());
        if !is_edit_of(&before, &text) {
            self.put_picture_aside();
        }
        let outcome = self.picture.with_runs(&text).map(|(picture, short_row)| {
            self.picture = picture;
            short_row
        });
        self.typed = Some(Typed { text, outcome });
    }
}

impl Reducible for State {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        if matches!(action, Action::Drag(place) if !self.is_drawing || place == self.cursor) {
            return self;
        }
        let state = Rc::make_mut(&mut self);
        state.report = None;
        let width = state.picture.width();
        let height = state.picture.height();
        let (row, column) = state.cursor;
        match action {
            Action::Press(place) => {
                state.is_drawing = true;
                state.paint(place, place, state.colour);
            }
            Action::Drag(place) => state.paint(state.cursor, place, state.colour),
            Action::Release => state.is_drawing = false,
            Action::Step((down, right)) => {
                state.cursor = (row.saturating_add_signed(down), column.saturating_add_signed(right))
            }
            Action::Paint(colour) => state.paint(state.cursor, state.cursor, colour.unwrap_or(state.colour)),
            Action::Choose(colour) => state.colour = colour,
            Action::Type(text) => state.take_runs(text),
            Action::SetWidth(width) => state.replace(state.picture.resized(width, height)),
            Action::SetHeight(height) => state.replace(state.picture.resized(width, height)),
            Action::SetColours(colours) => state.replace(state.picture.recoloured(colours)),
            Action::SetCountBits(bits) => {
                state.count_bits = bits;
                state.typed = None;
            }
            Action::Clear => state.replace(state.picture.cleared()),
            Action::Restore(link) => {
                let restored = State::from_link(&link);
                state.replace(restored.picture);
                state.count_bits = restored.count_bits;
            }
            Action::Report(report) => state.report = Some(report),
        }
        state.cursor = (state.cursor.0.min(state.picture.height() - 1), state.cursor.1.min(state.picture.width() - 1));
        state.colour = state.colour.min(state.picture.colours() - 1);
        self
    }
}
