//! Perfect play: the exercise's rule of three, and the arithmetic that extends it to every variant.
//!
//! With a limit of k, any move can be answered so that the two take k + 1 together. A pile is therefore worth its
//! remainder by k + 1, and the game is ordinary Nim on those values.

use super::{Move, Rules};
use crate::{Dice, pick, roll};

/// How many the computer takes in the usual game. It tries to leave 1, 4, 7 and so on.
fn rule_of_three(stones: u32) -> u32 {
    if stones.is_multiple_of(3) { 2 } else { 1 }
}

/// What a pile is worth: its remainder by one more than the limit, or with no limit, its size.
pub fn value(stones: u32, rules: Rules) -> u32 {
    rules.limit.map_or(stones, |limit| stones % limit.saturating_add(1))
}

/// The XOR of the piles' values.
pub fn nim_sum(piles: &[u32], rules: Rules) -> u32 {
    piles.iter().fold(0, |sum, &stones| sum ^ value(stones, rules))
}

/// Whether the last stone loses and no pile is worth more than 1, which turns the usual rule around.
pub fn is_endgame(piles: &[u32], rules: Rules) -> bool {
    !rules.last_wins && piles.iter().all(|&stones| value(stones, rules) <= 1)
}

/// Whether the player to move loses against perfect play.
pub fn is_lost(piles: &[u32], rules: Rules) -> bool {
    nim_sum(piles, rules) == u32::from(is_endgame(piles, rules))
}

/// The piles after `play`.
pub fn after(piles: &[u32], play: Move) -> Vec<u32> {
    let left = |(pile, &stones): (usize, &u32)| stones.saturating_sub(if pile == play.pile { play.take } else { 0 });
    piles.iter().enumerate().map(left).collect()
}

/// A move that leaves the other player lost, if there is one.
pub fn winning_move(piles: &[u32], rules: Rules) -> Option<Move> {
    let sum = nim_sum(piles, rules);
    piles.iter().enumerate().find_map(|(pile, &stones)| {
        // The first target makes the XOR 0, and the second makes it 1, for the endgame.
        let balancing = value(stones, rules) ^ sum;
        [balancing, balancing ^ 1].into_iter().find_map(|target| {
            let play = Move { pile, take: value(stones.checked_sub(target)?, rules) };
            (play.take > 0 && is_lost(&after(piles, play), rules)).then_some(play)
        })
    })
}

/// Perfect's move. From a lost position it takes one stone from the largest pile, and hopes for a slip.
///
/// ```
/// use games::nim::{Rules, strategy::perfect_move};
/// assert_eq!(perfect_move(&[9], Rules::default()).take, 2);
/// ```
pub fn perfect_move(piles: &[u32], rules: Rules) -> Move {
    if let [stones] = *piles
        && rules == Rules::default()
    {
        return Move { pile: 0, take: rule_of_three(stones) };
    }
    let largest = (0..piles.len()).max_by_key(|&pile| piles[pile]).unwrap_or(0);
    winning_move(piles, rules).unwrap_or(Move { pile: largest, take: 1 })
}

/// Casual's move: perfect one time in three, and otherwise anything allowed.
pub fn casual_move(piles: &[u32], rules: Rules, dice: &mut Dice) -> Move {
    let filled: Vec<usize> = (0..piles.len()).filter(|&pile| piles[pile] > 0).collect();
    match pick(dice, &filled) {
        Some(&pile) if roll(dice, 3) > 0 => {
            Move { pile, take: 1 + roll(dice, rules.most(piles[pile]) as usize) as u32 }
        }
        _ => perfect_move(piles, rules),
    }
}
