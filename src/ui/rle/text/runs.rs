//! The runs, each in its colour, and each squeezed into what is written for it.

use games::rle::{Run, Style};
use pages::rle::converter::{Converter, Direction};
use text::{clipped, counted, visible};
use yew::prelude::*;

const MOST_RUNS: usize = 60;
const MOST_REPEATS: usize = 24;
const COLOURS: u32 = 6;
const WIDTHS: [usize; 8] = [8, 13, 19, 27, 38, 52, 72, 100];

/// A run, as it is before the work and after it.
struct Pair {
    run: Run,
    texts: [String; 2],
}

impl Pair {
    fn of(run: Run, written: &str, converter: &Converter) -> Self {
        let repeated: String = std::iter::repeat_n(visible(run.character), run.count.min(MOST_REPEATS + 1)).collect();
        // In the other styles, a space only parts a count from its character.
        let is_plain = converter.scheme.style == Style::Plain;
        let written: String = if is_plain { written.chars().map(visible).collect() } else { written.into() };
        let mut texts = [repeated, written].map(|text| clipped(&text, MOST_REPEATS));
        if converter.direction == Direction::Decode {
            texts.reverse();
        }
        Self { run, texts }
    }

    /// In characters.
    fn widths(&self) -> [usize; 2] {
        self.texts.each_ref().map(|text| text.chars().count())
    }
}

/// The more there is to draw, the smaller the style sheet draws it.
pub fn runs(converter: &Converter) -> Html {
    let (_, encoded) = converter.plain_and_encoded().unwrap_or_default();
    let runs = converter.scheme.runs(encoded).take(MOST_RUNS + 1);
    let pairs: Vec<Pair> = runs.map(|(run, written)| Pair::of(run, written, converter)).collect();
    let widths = || pairs.iter().flat_map(|pair| pair.widths().into_iter().max());
    let all = widths().sum::<usize>() + pairs.len();
    let style = format!("--all:{};--widest:{}", stepped(all), stepped(widths().max().unwrap_or(0)));
    let drawn = pairs.iter().take(MOST_RUNS).enumerate().map(|(place, pair)| funnel(pair, &pairs[..place]));
    html! {
        <div class="runs" role="group" aria-label="Runs" tabindex="0" translate="no" {style}>
            <>{ for drawn }</>
            if pairs.len() > MOST_RUNS {
                <p class="note">{ format!("Only the first {MOST_RUNS} runs are drawn.") }</p>
            }
        </div>
    }
}

/// Rounds a width up to one of a few, so that most keys leave the other runs at the size that they have.
fn stepped(width: usize) -> usize {
    WIDTHS.into_iter().find(|&step| step >= width).unwrap_or(WIDTHS[WIDTHS.len() - 1])
}

/// Its key has a run squeeze again when it changes, and not when it only moves along.
fn funnel(pair: &Pair, earlier: &[Pair]) -> Html {
    let twins = earlier.iter().filter(|other| other.texts == pair.texts).count();
    let [before, after] = &pair.texts;
    let [from, to] = pair.widths();
    html! {
        <span
            key={format!("{twins}\n{before}\n{after}")}
            class={format!("run-{}", u32::from(pair.run.character) % COLOURS)}
            style={format!("--from:{from};--to:{to}")}
            role="img"
            aria-label={format!("{}, {}", visible(pair.run.character), counted(pair.run.count, "time"))}
        >
            <span>{ before }</span>
            <b>{ after }</b>
        </span>
    }
}
