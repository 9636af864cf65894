//! What happens whenever a link is followed, before its page opens.

use std::convert::Infallible;

use site::Route;

use crate::{Effect, Effects, Fixed, Link, World, parameters::Step, preferences::CODE, store::first_release};

/// The state is what to say about a link that is damaged.
pub fn open(link: &Link, world: &mut World) -> (Fixed<Option<&'static str>>, Effects<Infallible>) {
    first_release::convert(&world.store, world.now, &mut world.dice);
    // What a link says about showing code holds for every later page too.
    let note = link.read::<Step>().0.code.map(|code| Effect::Store(vec![CODE.save(code.as_str())]));
    let is_damaged = link.is_damaged && link.route() != Route::NotFound;
    (Fixed(is_damaged.then_some("Part of the link is damaged, and was left out.")), Vec::from_iter(note))
}
