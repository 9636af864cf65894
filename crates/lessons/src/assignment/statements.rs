//! The statements of a plan. No trace visits them, so their boxes need no names of their own.

use crate::chart::outline::Statement;

pub const START: Statement = Statement::Terminal("start", "Start");
pub const STOP: Statement = returns("Stop");
pub const RETURN: Statement = returns("Return");

pub const fn method(text: &'static str) -> Statement {
    Statement::Terminal("method", text)
}

pub const fn returns(text: &'static str) -> Statement {
    Statement::Terminal("return", text)
}

pub const fn act(text: &'static str) -> Statement {
    Statement::Do(text, text)
}

/// Input or output.
pub const fn io(text: &'static str) -> Statement {
    Statement::InOut(text, text)
}

pub const fn when(test: &'static str, then: &'static [Statement], otherwise: &'static [Statement]) -> Statement {
    Statement::If(test, test, then, otherwise)
}

pub const fn repeat_while(test: &'static str, body: &'static [Statement]) -> Statement {
    Statement::While(test, test, body)
}
