//! The picture that is being drawn, by pointer, by keys or by typing its runs.

use std::rc::Rc;

use games::{
    Dice,
    rle::picture::{Picture, PictureError},
};
use site::Route;
use text::is_edit_of;

use crate::{
    Link, Number,
    input::{Input, Outcome},
    parameters,
};

/// A row and a column, counted from 0.
pub type Place = (usize, usize);

const MOST_STROKES_TO_UNDO: usize = 100;

#[derive(Clone)]
pub struct PictureEditor {
    pub picture: Picture,
    pub count_bits: Option<u32>,
    pub colour: u8,
    /// The pixel that was last painted, or that the keys have moved to.
    pub cursor: Place,
    /// Whether a pointer is down.
    is_drawing: bool,
    /// The picture before each of the latest strokes, from the oldest.
    before_strokes: Vec<Picture>,
    /// The runs as they are being typed, until the picture is changed in another way.
    pub typed: Option<Typed>,
}

#[derive(Clone)]
pub struct Typed {
    pub text: Rc<String>,
    /// The first row that they leave short, or why they draw nothing.
    pub outcome: Result<Option<usize>, PictureError>,
}

pub enum Change {
    Press(Place),
    Drag(Place),
    Release,
    /// Moves the cursor by so many rows and columns.
    Step((isize, isize)),
    /// Paints the pixel at the cursor, with this colour or else the chosen one.
    Paint(Option<u8>),
    UndoStroke,
    Choose(u8),
    Type(Rc<String>),
    SetWidth(usize),
    SetHeight(usize),
    SetColours(u8),
    SetCountBits(Option<u32>),
    Clear,
}

impl PictureEditor {
    /// A stroke that changed nothing is passed over.
    fn last_before_stroke(&self) -> Option<usize> {
        self.before_strokes.iter().rposition(|earlier| *earlier != self.picture)
    }

    pub fn can_undo_stroke(&self) -> bool {
        self.last_before_stroke().is_some()
    }

    fn undo_stroke(&mut self) -> Outcome {
        let Some(place) = self.last_before_stroke() else { return Outcome::Untouched };
        self.picture = self.before_strokes[place].clone();
        self.before_strokes.truncate(place);
        Outcome::Edited
    }

    fn begin_stroke(&mut self, place: Place, colour: u8) -> Outcome {
        self.before_strokes.push(self.picture.clone());
        self.before_strokes.drain(..self.before_strokes.len().saturating_sub(MOST_STROKES_TO_UNDO));
        self.paint(place, place, colour)
    }

    fn replace(&mut self, picture: Picture) -> Outcome {
        let outcome = if self.picture.is_kept_in(&picture) { Outcome::Edited } else { Outcome::Replaced };
        self.picture = picture;
        self.before_strokes.clear();
        self.typed = None;
        self.keep_within_picture();
        outcome
    }

    fn paint(&mut self, from: Place, to: Place, colour: u8) -> Outcome {
        self.picture.paint(from, to, colour);
        self.cursor = to;
        self.typed = None;
        Outcome::Edited
    }

    fn take_runs(&mut self, text: Rc<String>) -> Outcome {
        let is_edit = match &self.typed {
            Some(typed) => is_edit_of(&typed.text, &text),
            None => is_edit_of(&self.picture.runs(self.count_bits), &text),
        };
        let outcome = self.picture.with_runs(&text).map(|(picture, short_row)| {
            self.picture = picture;
            short_row
        });
        self.before_strokes.clear();
        self.typed = Some(Typed { text, outcome });
        self.keep_within_picture();
        if is_edit { Outcome::Edited } else { Outcome::Replaced }
    }

    fn keep_within_picture(&mut self) {
        self.cursor = (self.cursor.0.min(self.picture.height() - 1), self.cursor.1.min(self.picture.width() - 1));
        self.colour = self.colour.min(self.picture.colours() - 1);
    }
}

impl Input for PictureEditor {
    type Change = Change;

    const REPLACED: &'static str = "Your picture was replaced.";

    fn from_link(link: &Link) -> (Self, Vec<String>) {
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
        (
            Self {
                picture,
                count_bits,
                colour: 1,
                cursor: (0, 0),
                is_drawing: false,
                before_strokes: Vec::new(),
                typed: None,
            },
            problems,
        )
    }

    fn link(&self) -> Link {
        let options = parameters::Picture {
            pixels: None,
            width: Some(Number(self.picture.width() as u32)),
            colours: Some(Number(self.picture.colours().into())),
            count_bits: self.count_bits.map(Number),
        };
        Link::to(Route::Picture, ("pixels", self.picture.digits().into()), &options)
    }

    fn is_own(&self) -> bool {
        self.picture != Picture::default() && self.picture != self.picture.cleared()
    }

    fn change(&mut self, change: Change, _: &mut Dice) -> Outcome {
        match change {
            Change::Press(place) => {
                self.is_drawing = true;
                self.begin_stroke(place, self.colour)
            }
            Change::Drag(place) if !self.is_drawing || place == self.cursor => Outcome::Untouched,
            Change::Drag(place) => self.paint(self.cursor, place, self.colour),
            Change::Release => {
                self.is_drawing = false;
                Outcome::Untouched
            }
            Change::Step((down, right)) => {
                self.cursor = (self.cursor.0.saturating_add_signed(down), self.cursor.1.saturating_add_signed(right));
                self.keep_within_picture();
                Outcome::Untouched
            }
            Change::Paint(colour) => self.begin_stroke(self.cursor, colour.unwrap_or(self.colour)),
            Change::UndoStroke => self.undo_stroke(),
            Change::Choose(colour) => {
                self.colour = colour;
                Outcome::Untouched
            }
            Change::Type(text) => self.take_runs(text),
            Change::SetWidth(width) => self.replace(self.picture.resized(width, self.picture.height())),
            Change::SetHeight(height) => self.replace(self.picture.resized(self.picture.width(), height)),
            Change::SetColours(colours) => self.replace(self.picture.recoloured(colours)),
            Change::SetCountBits(bits) => {
                self.count_bits = bits;
                self.typed = None;
                Outcome::Edited
            }
            Change::Clear => self.replace(self.picture.cleared()),
        }
    }

    fn restore(&mut self, earlier: Self) -> Outcome {
        self.count_bits = earlier.count_bits;
        self.replace(earlier.picture)
    }
}
