//! The fixed phrases of the transcript.

use text::{counted, grouped, listed};

use super::{Action, Event, Move, Opponent, Question, Seat, Series};

pub fn prompt(series: &Series) -> String {
    let options = series.options();
    let asked = match series.game() {
        Some(game) if options.opponent == Opponent::Person => format!("{}: ", options.subject(game.turn()).0),
        _ => String::new(),
    };
    match series.question() {
        Question::Piles if series.has_several_piles() => "How many stones in each pile?".into(),
        Question::Piles => "How many stones?".into(),
        Question::Move if series.has_several_piles() => asked + "Which pile, and how many?",
        Question::Move => asked + "How many will you take?",
        Question::Again => "Do you want to play again?".into(),
        Question::Nothing => "Type a number of stones to start again.".into(),
    }
}

/// What the transcript shows after the prompt, when a button answers it. Other actions answer nothing.
pub fn answer(action: &Action, series: &Series) -> Option<String> {
    Some(match (action, series.question()) {
        (Action::SetPiles(piles), Question::Piles | Question::Nothing) => {
            piles.iter().map(u32::to_string).collect::<Vec<String>>().join(", ")
        }
        (Action::Take(play), Question::Move) if series.has_several_piles() => {
            format!("{} {}", play.pile.wrapping_add(1), play.take)
        }
        (Action::Take(play), Question::Move) => play.take.to_string(),
        (Action::PlayAgain, Question::Again) => "yes".into(),
        (Action::Stop, Question::Again) => "no".into(),
        _ => return None,
    })
}

/// The line for an event, if it has one. `series` is as the event's action left it.
pub fn sentence(event: &Event, series: &Series) -> Option<String> {
    let options = series.options();
    Some(match *event {
        Event::Began { ref piles } => format!("New game with {}.", describe_piles(piles)),
        Event::Took { seat, play, left } => {
            let (name, s) = options.subject(seat);
            let piles = series.game()?.piles().len();
            format!("{name} take{s} {} ({} left).", describe_move(play, piles), grouped(left))
        }
        Event::Won(seat) => {
            let (name, s) = options.subject(seat);
            format!("{name} win{s}!")
        }
        Event::Undone { ref piles } => format!("Undone: back to {}.", describe_piles(piles)),
        Event::SeriesEnded => format!("Thanks for playing. Tally: {}.", tally(series)),
        Event::PutAside => return None,
    })
}

pub fn tally(series: &Series) -> String {
    let options = series.options();
    let wins = series.tally().against(series.options().opponent);
    [Seat::You, Seat::Rival].map(|seat| format!("{} {}", options.subject(seat).0, wins[seat as usize])).join(", ")
}

/// "2", or with several piles "2 from pile 1".
pub fn describe_move(play: Move, piles: usize) -> String {
    let take = grouped(play.take);
    if piles > 1 { format!("{take} from pile {}", play.pile + 1) } else { take }
}

/// "7 stones", or "piles of 3, 4 and 5".
pub fn describe_piles(piles: &[u32]) -> String {
    match piles {
        [stones] => counted(*stones, "stone"),
        _ => format!("piles of {}", listed(&piles.iter().map(|&stones| grouped(stones)).collect::<Vec<String>>())),
    }
}
