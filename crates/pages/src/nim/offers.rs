//! Ready answers to the question about stones.

use games::nim::{Options, Seat, strategy};

const ONE_PILE: &[&[u32]] = &[&[8], &[12], &[21], &[10], &[13], &[16], &[9], &[20]];
const SEVERAL_PILES: &[&[u32]] = &[&[3, 4, 5], &[2, 4, 6, 7], &[1, 3, 5, 7], &[1, 2, 3]];

/// A few starts, with those first that the player can win against perfect play.
///
/// ```
/// use pages::nim::offers::offers;
/// assert_eq!(offers(Default::default(), false), [[8], [12], [21]]);
/// ```
pub fn offers(options: Options, has_several_piles: bool) -> Vec<&'static [u32]> {
    let (starts, count) = if has_several_piles { (SEVERAL_PILES, 2) } else { (ONE_PILE, 3) };
    let can_be_won = |piles: &&[u32]| strategy::is_lost(piles, options.rules) == (options.first == Seat::Rival);
    let (winnable, others): (Vec<&[u32]>, Vec<&[u32]>) = starts.iter().copied().partition(can_be_won);
    winnable.into_iter().chain(others).take(count).collect()
}

#[test]
fn the_first_offer_can_be_won_whoever_starts() {
    for (limit, has_several_piles) in [(Some(2), false), (Some(3), false), (None, true)] {
        for (last_wins, first) in [(false, Seat::You), (true, Seat::You), (false, Seat::Rival), (true, Seat::Rival)] {
            let options = Options { rules: games::nim::Rules { limit, last_wins }, first, ..Options::default() };
            assert_eq!(
                strategy::is_lost(offers(options, has_several_piles)[0], options.rules),
                first == Seat::Rival,
                "{options:?}"
            );
        }
    }
}
