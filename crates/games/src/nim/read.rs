//! Reads a typed line into an action.

use text::number;

use super::{Action, MAX_STONES, PileError, Question, Refusal, Series, read_piles};

/// What `line` means as an answer to the question that `series` is asking.
pub fn read_answer(line: &str, series: &Series) -> Result<Action, Refusal> {
    let is_yes = ["y", "yes"].iter().any(|yes| line.trim().eq_ignore_ascii_case(yes));
    Ok(match (series.question(), series.game()) {
        (Question::Move, Some(game)) => Action::Take(game.read_move(line)?),
        (Question::Again, _) if is_yes => Action::PlayAgain,
        (Question::Again, _) => Action::Stop,
        _ if series.has_several_piles() => Action::SetPiles(read_piles(line)?),
        _ => Action::SetPiles(vec![number::read(line, 1, MAX_STONES).map_err(PileError::from)?]),
    })
}
