//! Rush hour's dealt puzzles, and what the home page remembers of it.

use games::elevator::rush::{self, RushGame, Size, dealt};
use site::Program;

use super::tab::{Page, Tab};
use crate::{
    elevator::rush::{Action, State},
    home::Home,
    runner::Host,
};

fn open(tab: &Tab) -> Page<State> {
    tab.open(|link, world| State::open(link, world))
}

fn solve(page: &mut Page<State>) {
    for floor in page.state.game.best_route().to_vec() {
        page.act(Action::Play(rush::Action::Stop(floor)));
    }
}

#[test]
fn the_machine_can_be_beaten_on_a_dealt_puzzle_of_any_size() {
    for (size, riders) in [(Size::Small, 3), (Size::Medium, 5), (Size::Large, 7)] {
        for seed in [0, 1, 2, u32::MAX] {
            let game = RushGame::new(dealt(size, seed));
            assert!(game.puzzle().riders.len() == riders && game.best_floors() < game.look_floors());
        }
    }
}

#[test]
fn a_link_always_gives_the_same_puzzle() {
    let trips = |size: &str| {
        let game = open(&Tab::new().at(&format!("/elevator/rush?size={size}&seed=7"))).state.game.clone();
        game.puzzle().riders.iter().map(|rider| format!("{}{}", rider.from, rider.to)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(["small", "medium", "large"].map(trips), ["21 34 45", "56 43 27 65 37", "38 85 48 73 53 75 31"]);
}

#[test]
fn a_dealt_puzzle_outlives_a_reload_and_starts_afresh_for_a_friend() {
    let tab = Tab::new().at("/elevator/rush");
    let mut level = open(&tab);
    level.act(Action::SetSize(Size::Small));
    level.act(Action::Deal);
    let mut page = open(&tab);
    solve(&mut page);
    assert!(open(&tab.reloaded()).state.game.stars().is_some() && tab.local.values().is_empty());
    let friend = open(&tab.another().at(&tab.fragment())).state;
    assert!(friend.game.puzzle() == page.state.game.puzzle() && friend.size == Size::Small && !friend.has_begun());
}

#[test]
fn home_has_the_stars_and_says_whether_todays_is_done() {
    let tab = Tab::new();
    let home = || tab.open(|_, world| Home::open(world)).state;
    let days = |home: std::rc::Rc<Home>| [home.daily_word, home.daily_rush].map(|daily| daily.describe());
    let mut page = open(&tab.at("/elevator/rush?level=daily"));
    page.act(Action::TurnTo(19_999));
    solve(&mut page);
    assert_eq!(days(home()), ["New every day", "To do · streak 1"]);
    solve(&mut open(&tab.at("/elevator/rush?level=daily")));
    assert_eq!(days(home()), ["New every day", "✓ Done · streak 2"]);
    solve(&mut open(&tab.at("/elevator/rush?level=2")));
    assert_eq!(home().badges, [(Program::Elevator, "★ 3 of 36".into())]);
}
