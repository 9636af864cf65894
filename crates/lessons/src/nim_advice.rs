//! Puts the strategy into words: the hint before a move, and the review after a game.

use games::nim::{
    Game, Rules,
    script::{describe_move, describe_piles},
    strategy,
};
use text::grouped;

/// Explains to a child that the XOR of the piles is 0.
const PARTS: &str = "a 1, a 2, a 4 and so on, every part has a partner";

/// Why a lost position is lost.
fn why_lost(piles: &[u32], rules: Rules) -> String {
    let verdict = if rules.last_wins { "wins" } else { "loses" };
    match (piles, rules.limit.map(|limit| grouped(limit + 1))) {
        _ if piles.iter().all(|&stones| stones == 0) => format!("the last stone {verdict}"),
        ([1], _) => "the last stone has to be taken".into(),
        ([stones], Some(group)) => format!(
            "{} is {}a multiple of {group}. Whatever one player takes, the other can make it up to {group}",
            grouped(*stones),
            if rules.last_wins { "" } else { "one more than " },
        ),
        (_, None) if strategy::is_endgame(piles, rules) => "an odd number of single stones is left".into(),
        (_, None) if is_in_pairs(piles) => "the piles match in pairs, so every move can be copied".into(),
        (_, None) => format!("when each pile is split into {PARTS}"),
        (_, Some(group)) if strategy::is_endgame(piles, rules) => {
            format!("without their groups of {group}, the piles are an odd number of single stones")
        }
        (_, Some(group)) => format!("when the groups of {group} are left out, and each pile is split into {PARTS}"),
    }
}

fn is_in_pairs(piles: &[u32]) -> bool {
    let count = |size: u32| piles.iter().filter(|&&stones| stones == size).count();
    piles.iter().all(|&stones| stones == 0 || count(stones).is_multiple_of(2))
}

/// The best move for the player whose turn it is, with its reason.
pub fn nim_hint(game: &Game) -> String {
    let piles = game.piles();
    let rules = game.options().rules;
    match strategy::winning_move(piles, rules) {
        Some(play) => {
            let left = strategy::after(piles, play);
            let play = describe_move(play, piles.len());
            let why = why_lost(&left, rules);
            format!("Take {play}, leaving {}. That wins because {why}.", describe_piles(&left))
        }
        None => format!("No move wins for sure, because {}. Take 1, and wait for a mistake.", why_lost(piles, rules)),
    }
}

/// Names the loser's last move that threw away a win, or says that they made no mistake. Returns `None` until the game
/// has ended.
pub fn nim_review(game: &Game) -> Option<String> {
    let loser = game.winner()?.other();
    let options = game.options();
    let (name, _) = options.subject(loser);
    let mut earlier = game.clone();
    let piles = game.piles().len();
    while let Some(played) = earlier.undo() {
        if earlier.turn() == loser
            && let Some(better) = strategy::winning_move(earlier.piles(), options.rules)
        {
            return Some(format!(
                "{name} threw away a won position on move {}, by taking {} with {} left. \
                 Taking {} would have won, because {}.",
                earlier.moves().len() + 1,
                describe_move(played, piles),
                describe_piles(earlier.piles()),
                describe_move(better, piles),
                why_lost(&strategy::after(earlier.piles(), better), options.rules),
            ));
        }
    }
    if options.is_computer(loser) {
        return Some("Well played. You made no mistake, so the computer never had a chance.".into());
    }
    let why = if options.first == loser {
        why_lost(game.start(), options.rules)
    } else {
        "the first player had a winning move".into()
    };
    Some(format!("{name} made no mistake: the start was already lost, because {why}."))
}
