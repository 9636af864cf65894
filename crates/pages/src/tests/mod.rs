//! Saving, Undo and second tabs, on each page's state and with no browser.

mod alone;
mod cases;
mod data;
mod first_release;
mod hangman;
mod homework;
mod inputs;
mod lists;
mod markbook;
mod nim;
mod practice;
mod projects;
mod rush;
mod scramble;
mod steps;
mod tab;
mod tools;
