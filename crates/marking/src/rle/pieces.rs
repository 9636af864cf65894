//! Finds an encoding in a printout, whatever stands between its characters and counts.

use std::{collections::HashSet, iter::successors, ops::Range};

/// A text as its characters and counts. Spaces and punctuation are only gaps, unless the plain text has them.
pub struct Pieces<'a> {
    text: &'a str,
    places: Vec<Range<usize>>,
    alphabet: &'a Alphabet,
}

/// The characters of the plain text, and whether the answer has counts among them.
pub struct Alphabet {
    characters: HashSet<char>,
    has_counts: bool,
}

impl Alphabet {
    pub fn of(plain: &str, has_counts: bool) -> Self {
        Self { characters: plain.chars().collect(), has_counts }
    }

    pub fn cut<'a>(&'a self, text: &'a str) -> Pieces<'a> {
        let mut places: Vec<Range<usize>> = Vec::new();
        for (at, character) in text.char_indices() {
            let end = at + character.len_utf8();
            let is_small = |neighbour: char| neighbour.is_ascii_lowercase();
            let is_times = character == 'x' && !text[..at].ends_with(is_small) && !text[end..].starts_with(is_small);
            let is_piece =
                self.characters.contains(&character) || character == '\\' || (character.is_alphanumeric() && !is_times);
            match places.last_mut() {
                Some(last)
                    if self.has_counts
                        && character.is_ascii_digit()
                        && last.end == at
                        && is_count(&text[last.clone()]) =>
                {
                    last.end = end;
                }
                _ if is_piece => places.push(at..end),
                _ => {}
            }
        }
        Pieces { text, places, alphabet: self }
    }
}

fn is_count(piece: &str) -> bool {
    piece.starts_with(|character: char| character.is_ascii_digit())
}

impl<'a> Pieces<'a> {
    pub fn texts(&self) -> Vec<&'a str> {
        self.places.iter().map(|place| &self.text[place.clone()]).collect()
    }

    /// The last place where `wanted` stands with no further runs on either side.
    pub fn find(&self, wanted: &Pieces) -> Option<Range<usize>> {
        let wanted = wanted.texts();
        let last = wanted.len().checked_sub(1)?;
        let is_at = |&start: &usize| {
            (start..).zip(&wanted).all(|(at, piece)| self.piece(at) == Some(piece))
                && self.is_whole(start, start + last)
        };
        let start = (0..self.places.len()).rfind(is_at)?;
        Some(self.places[start].start..self.places[start + last].end)
    }

    /// Finds the longest start of `wanted`, and gives its place in this text and its end in `wanted`. Returns `None` if
    /// fewer than two pieces match.
    pub fn find_start(&self, wanted: &Pieces) -> Option<(Range<usize>, usize)> {
        let texts = wanted.texts();
        let length =
            |start: usize| (start..).zip(&texts).take_while(|&(at, piece)| self.piece(at) == Some(piece)).count();
        let start = (0..self.places.len()).max_by_key(|&start| length(start))?;
        let last = length(start).checked_sub(1).filter(|&last| last > 0 && !self.opens_remark(start + last))?;
        Some((self.places[start].start..self.places[start + last].end, wanted.places[last].end))
    }

    /// Whether a letter stands against a count anywhere, as in `A4` and `4A`.
    pub fn has_run(&self) -> bool {
        let is_number = |at: usize| self.piece(at).is_some_and(is_count);
        (1..self.places.len()).any(|at| self.gap(at - 1, at).is_empty() && is_number(at - 1) != is_number(at))
    }

    fn piece(&self, at: usize) -> Option<&'a str> {
        Some(&self.text[self.places.get(at)?.clone()])
    }

    fn gap(&self, one: usize, other: usize) -> &'a str {
        &self.text[self.places[one.min(other)].end..self.places[one.max(other)].start]
    }

    fn is_value(&self, at: usize) -> bool {
        self.piece(at).is_some_and(|piece| piece.chars().all(|character| self.alphabet.characters.contains(&character)))
    }

    fn is_run(&self, one: usize, other: usize) -> bool {
        let is_number = |at: usize| {
            is_count(self.piece(at).unwrap_or_default()) && !self.text[self.places[at].end..].starts_with(['%', '.'])
        };
        (self.is_value(one) && is_number(other)) || (is_number(one) && self.is_value(other))
    }

    /// In `A (1 x 8 bits)`, the number starts a remark and is no count.
    fn opens_remark(&self, at: usize) -> bool {
        let place = &self.places[at];
        self.text[..place.start].ends_with(['(', '[']) && self.text[place.end..].starts_with([' ', '*', 'x', '×'])
    }

    fn is_whole(&self, first: usize, last: usize) -> bool {
        let gaps: HashSet<&str> = (first..last).map(|at| self.gap(at, at + 1)).collect();
        !self.opens_remark(last) && !self.goes_on(first, -1, &gaps) && !self.goes_on(last, 1, &gaps)
    }

    /// Whether the answer goes on past the piece at its `edge`, in the same layout.
    fn goes_on(&self, edge: usize, step: isize, gaps: &HashSet<&str>) -> bool {
        let neighbour = |at: usize| at.checked_add_signed(step).filter(|&next| next < self.places.len());
        let Some(next) = neighbour(edge) else { return false };
        let is_letter = |at: usize| self.piece(at).is_some_and(|piece| piece.starts_with(char::is_alphabetic));
        let beyond = neighbour(next);
        // A prompt or a label may run straight into the answer, but a stray capital or two is no word.
        let joined = |&at: &usize| neighbour(at).filter(|&other| self.gap(at, other).is_empty());
        let word: Vec<usize> = successors(Some(next), joined).take_while(|&at| is_letter(at)).take(3).collect();
        let is_capital = |&at: &usize| self.piece(at).is_some_and(|piece| piece.starts_with(char::is_uppercase));
        let is_word = word.len() == 3 || (word.len() == 2 && !word.iter().all(is_capital));
        let is_prose = is_word && !word.iter().all(|&at| self.is_value(at));
        let gap = self.gap(edge, next);
        if is_prose || !(gap.is_empty() || gaps.contains(gap)) {
            return false;
        }
        let is_attached =
            gap.is_empty() && self.piece(next).is_some_and(|piece| piece.starts_with(char::is_alphanumeric));
        let starts_run = match beyond {
            _ if !self.alphabet.has_counts => self.is_value(next) && is_letter(next),
            Some(beyond) => gaps.contains(self.gap(next, beyond)) && self.is_run(next, beyond),
            None => false,
        };
        is_attached || starts_run
    }
}
