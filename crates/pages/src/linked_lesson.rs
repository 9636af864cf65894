//! The trace that a link to a step brings with it, where the page goes on showing the reader's own game.
//!
//! The two tools need none, as their pages show the link's input.

use lessons::{Lesson, Player, PlayerAction};
use site::Route;
use text::read_list;

use crate::{
    Effects, Link, PageState, World,
    elevator::{calls, calls::Calls, ride::ride_in},
    fits_in_link,
    input::Input,
    parameters,
};

impl PageState for Player {
    type Action = PlayerAction;

    fn update(&mut self, action: PlayerAction, _: &mut World) -> Effects<PlayerAction> {
        self.act(action);
        Vec::new()
    }
}

pub fn lesson_in(link: &Link, chart: &str) -> Option<Lesson> {
    match link.route() {
        Route::Nim | Route::Ladder => {
            let answers = link.read::<parameters::Nim>().0.answers.filter(|answers| fits_in_link(answers))?;
            Some(Lesson::nim(read_list(&answers)))
        }
        Route::Elevator | Route::Rush => {
            let ride = ride_in(link);
            let problem = Calls::from_link(link).0.problem().ok().filter(|_| calls::is_linked(link));
            if ride.is_none() && problem.is_none() {
                return None;
            }
            Some(Lesson::elevator(&ride.unwrap_or_default(), problem.as_ref(), chart))
        }
        route => Lesson::word_case(route.program()?, &link.read::<parameters::Step>().0.case?),
    }
}
