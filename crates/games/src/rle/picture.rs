//! A small picture, and the runs of its rows.

use text::{counted, quoted};

use super::{Binary, Refusal, Scheme, Style};

/// The most rows, and the most columns.
pub const MAX_SIDE: usize = 32;
/// How many colours a picture can have.
pub const PALETTES: [u8; 3] = [2, 4, 8];

const HEART: [&str; 10] = [
    "000000000000",
    "002220022200",
    "022222222220",
    "022222222220",
    "022222222220",
    "002222222200",
    "000222222000",
    "000022220000",
    "000002200000",
    "000000000000",
];

/// Why some runs are not a picture.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    /// The runs are read as a text's are, whose characters stand for colours.
    #[error("Row {row}: {}", refusal.to_string().replace("character", "colour"))]
    Runs { row: usize, refusal: Refusal },
    #[error("Row {row} has the colour {}, but the colours are 0 to 7.", quoted(&found.to_string()))]
    Colour { row: usize, found: char },
    #[error("Row {row} has {}, but the most is {MAX_SIDE}.", counted(*pixels, "pixel"))]
    TooWide { row: usize, pixels: usize },
    #[error("That makes more than {MAX_SIDE} rows.")]
    TooTall,
}

/// A rectangle of pixels, each of which is the number of a colour.
///
/// ```
/// use games::rle::picture::Picture;
/// let (picture, _) = Picture::default().with_runs("2 0 1 3\n3 1").unwrap();
/// assert_eq!((picture.width(), picture.height(), picture.colours()), (3, 2, 4));
/// assert_eq!(picture.digits(), "003111");
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    colours: u8,
    pixels: Vec<u8>,
}

impl Default for Picture {
    fn default() -> Self {
        Self { width: HEART[0].len(), colours: 4, pixels: HEART.into_iter().flat_map(numbers).collect() }
    }
}

impl Picture {
    /// The picture with these [`digits`](Self::digits), if they fill whole rows with colours that it has.
    pub fn of_digits(digits: &str, width: usize, colours: u8) -> Option<Self> {
        let is_side = |side: usize| (1..=MAX_SIDE).contains(&side);
        let is_rectangle = is_side(width) && digits.len().is_multiple_of(width) && is_side(digits.len() / width);
        let is_coloured = PALETTES.contains(&colours) && numbers(digits).all(|colour| colour < colours);
        (is_rectangle && is_coloured).then(|| Self { width, colours, pixels: numbers(digits).collect() })
    }

    /// A digit for each pixel, row after row.
    pub fn digits(&self) -> String {
        digits(&self.pixels)
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub fn colours(&self) -> u8 {
        self.colours
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.pixels.chunks(self.width)
    }

    /// The colour in a row and column, counted from 0.
    pub fn pixel(&self, (row, column): (usize, usize)) -> Option<u8> {
        self.rows().nth(row)?.get(column).copied()
    }

    /// Colours the pixels on the straight line between two places, as a quick pointer skips some.
    pub fn paint(&mut self, from: (usize, usize), to: (usize, usize), colour: u8) {
        if colour >= self.colours || self.pixel(from).and(self.pixel(to)).is_none() {
            return;
        }
        let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
        for step in 0..=steps {
            let between = |from: usize, to: usize| (from * (steps - step) + to * step + steps / 2) / steps;
            self.pixels[between(from.0, to.0) * self.width + between(from.1, to.1)] = colour;
        }
    }

    /// The picture cut or padded to a size. The sides are kept within their limits.
    pub fn resized(&self, width: usize, height: usize) -> Self {
        let width = width.clamp(1, MAX_SIDE);
        let height = height.clamp(1, MAX_SIDE);
        let pixels = (0..width * height).map(|at| self.pixel((at / width, at % width)).unwrap_or(0)).collect();
        Self { width, pixels, ..*self }
    }

    /// The picture in the smallest palette that has this many colours. Those that it lacks become its last.
    pub fn recoloured(&self, colours: u8) -> Self {
        let colours = PALETTES.into_iter().find(|&palette| palette >= colours).unwrap_or(PALETTES[2]);
        Self { colours, pixels: self.pixels.iter().map(|&colour| colour.min(colours - 1)).collect(), ..*self }
    }

    pub fn cleared(&self) -> Self {
        Self { pixels: vec![0; self.pixels.len()], ..*self }
    }

    /// Whether everything that is drawn in `self` is still there in `other`.
    pub fn is_kept_in(&self, other: &Self) -> bool {
        let mut pixels = self.pixels.iter().enumerate();
        pixels.all(|(at, &colour)| colour == 0 || other.pixel((at / self.width, at % self.width)) == Some(colour))
    }

    /// A line of runs for each row: a count, then a colour. No run goes on into the next row.
    pub fn runs(&self, count_bits: Option<u32>) -> String {
        let row = |pixels: &[u8]| self.scheme(count_bits).encode(&digits(pixels)).unwrap_or_default();
        self.rows().map(row).collect::<Vec<String>>().join("\n")
    }

    /// The sizes and the bits of [`Self::runs`].
    pub fn binary(&self, count_bits: Option<u32>) -> Option<Binary> {
        Binary::of(&self.runs(count_bits), self.scheme(count_bits)).ok()
    }

    /// The picture that some typed runs draw, and the first row that they leave short, counted from 1.
    ///
    /// Several lines are a row each, and set the size. A single line flows on through rows of the present width.
    pub fn with_runs(&self, text: &str) -> Result<(Self, Option<usize>), PictureError> {
        let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).take(MAX_SIDE + 1).collect();
        let (width, rows): (usize, Vec<Vec<u8>>) = match lines[..] {
            [] => return Ok((self.cleared(), None)),
            [line] => {
                let pixels = read_row(line, 1, MAX_SIDE * MAX_SIDE).map_err(|error| match error {
                    PictureError::TooWide { .. } => PictureError::TooTall,
                    other => other,
                })?;
                (self.width, pixels.chunks(self.width).map(Vec::from).collect())
            }
            _ => {
                let rows = (1..).zip(lines).map(|(row, line)| read_row(line, row, MAX_SIDE));
                let rows: Vec<Vec<u8>> = rows.collect::<Result<_, _>>()?;
                (rows.iter().map(Vec::len).max().unwrap_or(0), rows)
            }
        };
        if rows.len() > MAX_SIDE {
            return Err(PictureError::TooTall);
        }
        let padded = rows.iter().flat_map(|row| row.iter().copied().chain(std::iter::repeat(0)).take(width));
        let picture = Self { width, colours: self.colours, pixels: padded.collect() };
        let Some(&highest) = picture.pixels.iter().max() else { return Ok((self.cleared(), None)) };
        let short_row = rows.iter().position(|row| row.len() < width).map(|index| index + 1);
        Ok((picture.recoloured(self.colours.max(highest + 1)), short_row))
    }

    fn scheme(&self, count_bits: Option<u32>) -> Scheme {
        Scheme { value_bits: Some(self.colours.ilog2()), count_bits, ..Scheme::EXAM }
    }
}

fn read_row(line: &str, row: usize, most: usize) -> Result<Vec<u8>, PictureError> {
    let scheme = Scheme { style: if line.contains('(') { Style::Brackets } else { Style::Pairs }, ..Scheme::EXAM };
    let refused = |refusal| PictureError::Runs { row, refusal };
    let pixels = scheme.decoded_len(line).map_err(refused)?;
    match scheme.runs(line).find(|(run, _)| !run.character.is_digit(8)) {
        Some((run, _)) => Err(PictureError::Colour { row, found: run.character }),
        None if pixels > most => Err(PictureError::TooWide { row, pixels }),
        None => Ok(numbers(&scheme.decode(line).map_err(refused)?).collect()),
    }
}

fn numbers(digits: &str) -> impl Iterator<Item = u8> {
    digits.bytes().map(|digit| digit.wrapping_sub(b'0'))
}

fn digits(pixels: &[u8]) -> String {
    pixels.iter().map(|&colour| char::from(b'0' + colour)).collect()
}
