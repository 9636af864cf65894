//! Chance. The rules are handed their dice, so that a test or a daily puzzle can seed them.

/// The random generator. It is a named one, so a seed means the same on every platform.
pub type Dice = rand_pcg::Pcg32;

/// A random index below `len`, or 0 when `len` is 0. It draws a `u32`, as `usize` differs between platforms.
pub fn roll(dice: &mut Dice, len: usize) -> usize {
    rand::Rng::gen_range(dice, 0..len.max(1) as u32) as usize
}

/// One of `items` at random.
pub fn pick<'a, T>(dice: &mut Dice, items: &'a [T]) -> Option<&'a T> {
    items.get(roll(dice, items.len()))
}
