//! What the user's choice in one case does to the others.

use site::Program::*;

use super::helpers::{UNSURE, pasted, verdict};
use crate::Settled;

#[test]
fn a_yes_settles_the_same_wording_and_fails_it_where_the_other_should_win() {
    let won = "Saco 1\nSaco 1\nSaco 1\n¡Ganaste! ¿Otra?";
    let mut pack =
        pasted(Nim, &[(3, "Saco 1\n¡Ganaste! ¿Otra?"), (4, won), (1, "Saco 2\nSaco 1\nSaco 2\nPerdiste. ¿Otra?")]);
    assert_eq!([1, 3, 4].map(|number| verdict(&pack, number)), [UNSURE; 3]);
    pack.choose(2, Some(true));
    assert_eq!([1, 3, 4].map(|number| verdict(&pack, number)), [UNSURE, "Pass", "Pass"]);
    assert_eq!(pack.rows()[3].mark.as_ref().unwrap().settled, Some(Settled::InCase(2)));

    pack.enter(0, String::from("Saco 2\nSaco 1\nSaco 2\n¡Ganaste! ¿Otra?").into());
    assert_eq!(verdict(&pack, 1), "Fail");
    pack.choose(2, None);
    assert_eq!([1, 3, 4].map(|number| verdict(&pack, number)), [UNSURE; 3]);
}

#[test]
fn winners_that_differ_only_by_a_number_are_told_apart() {
    let mut pack = pasted(Nim, &[(2, "Player 2 wins"), (3, "Computer takes 1\nPlayer 1 wins")]);
    pack.choose(1, Some(true));
    assert_eq!([2, 3].map(|number| verdict(&pack, number)), ["Pass", UNSURE]);
}

#[test]
fn a_message_that_only_repeats_the_prompts_is_missing() {
    let ride = "Befehl: Fahrt 2 3\nBefehl: Fahrt 2 1\nBefehl: Fahrt 2\nBefehl:";
    let alarm = |message: &str| format!("Befehl: {message}Befehl: Fahrt 2 3\nBefehl:");
    assert_eq!(verdict(&pasted(Elevator, &[(2, ride), (5, &alarm(""))]), 5), "Fail");
    assert_eq!(verdict(&pasted(Elevator, &[(2, ride), (5, &alarm("Gefahr!\n"))]), 5), UNSURE);
}

#[test]
fn a_choice_goes_with_its_printout_and_can_overrule_evidence() {
    let mut pack = pasted(Rle, &[(6, "4A1B3C3A 27%"), (5, "2A2B2C 0%"), (4, "1A1B 20%")]);
    pack.choose(5, Some(true));
    pack.choose(3, Some(true));
    assert_eq!([4, 5, 6].map(|number| verdict(&pack, number)), ["Pass"; 3]);
    pack.enter(5, String::from("4A1B3C3A, 27%").into());
    assert_eq!([5, 6].map(|number| verdict(&pack, number)), [UNSURE; 2]);
}

#[test]
fn a_word_games_case_is_settled_by_itself_even_with_nothing_pasted() {
    let mut pack = pasted(Hangman, &[(2, "P2 wins")]);
    pack.choose(0, Some(true));
    assert_eq!([1, 2, 3].map(|number| verdict(&pack, number)), ["Pass", UNSURE, ""]);
}
