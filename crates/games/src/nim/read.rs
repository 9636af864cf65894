//! Reads a typed line into an action.

use text::number;

use super::{Action, MAX_STONES, PileError, Question, Refusal, Session, read_piles};

/// What `line` means as an answer to the session's question.
///
/// # Errors
/// When it is not the kind of answer that was asked for.
pub fn read_answer(line: &str, session: &Session) -> Result<Action, Refusal> {
    let is_yes = ["y", "yes"].iter().any(|yes| line.trim().eq_ignore_ascii_case(yes));
    Ok(match (session.question(), session.game()) {
        (Question::Move, Some(game)) => Action::Take(game.read_move(line)?),
        (Question::Again, _) if is_yes => Action::PlayAgain,
        (Question::Again, _) => Action::Stop,
        _ if session.has_several_piles() => Action::SetPiles(read_piles(line)?),
        _ => Action::SetPiles(vec![number::read(line, 1, MAX_STONES).map_err(PileError::from)?]),
    })
}
