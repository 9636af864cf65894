//! A reader's place in a trace, and their predictions of its decisions.

use std::rc::Rc;

use crate::{
    chart::outline::{Chart, Way},
    trace::{Step, Trace},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PlayerAction {
    /// Goes to the step with this index, or to the last step if the index is too large.
    Go(usize),
    /// Goes one step on. If a prediction is being asked for, it shows the answer instead, and scores nothing.
    Next,
    Previous,
    TogglePlay,
    Tick,
    SetPredicting(bool),
    Predict(bool),
    /// The input has changed, and this is its trace.
    Follow(Rc<Trace>),
}

/// Steps through a trace. While predicting is on, it stops at each decision to ask which way it will go.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Player {
    trace: Rc<Trace>,
    chart: Rc<Chart>,
    index: usize,
    is_playing: bool,
    is_predicting: bool,
    /// Each decision that has been shown while predicting, and whether the prediction was right, if one was made.
    shown: Vec<(usize, Option<bool>)>,
}

impl Player {
    pub fn new(trace: Rc<Trace>, index: usize) -> Self {
        let chart = trace.outline.chart().into();
        let index = index.min(trace.steps.len().saturating_sub(1));
        Self { trace, chart, index, is_playing: false, is_predicting: false, shown: Vec::new() }
    }

    pub fn act(&mut self, action: PlayerAction) {
        let index = self.index;
        let is_asking = self.question().is_some();
        match action {
            PlayerAction::Go(index) => self.go(index, false),
            PlayerAction::Next if is_asking => self.shown.push((index, None)),
            PlayerAction::Next => self.go(index + 1, false),
            PlayerAction::Previous => self.go(index.saturating_sub(1), false),
            PlayerAction::TogglePlay if self.is_playing => self.go(index, false),
            PlayerAction::TogglePlay if index == self.last() => self.go(0, true),
            // Playing waits at a question, and goes on once it is answered.
            PlayerAction::TogglePlay | PlayerAction::Tick => self.go(index + usize::from(!is_asking), true),
            PlayerAction::SetPredicting(is_on) => {
                self.is_predicting = is_on;
                self.shown = Vec::new();
            }
            PlayerAction::Predict(is_yes) if is_asking => {
                self.shown.push((index, Some(self.decision() == Some(is_yes))))
            }
            PlayerAction::Predict(_) => {}
            PlayerAction::Follow(trace) => self.follow(trace),
        }
    }

    pub fn trace(&self) -> &Rc<Trace> {
        &self.trace
    }

    pub fn chart(&self) -> &Rc<Chart> {
        &self.chart
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn step(&self) -> Option<&Step> {
        self.trace.steps.get(self.index)
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn is_predicting(&self) -> bool {
        self.is_predicting
    }

    /// The label of the decision that the reader must predict. Returns `None` once its answer is shown.
    pub fn question(&self) -> Option<&str> {
        let is_shown = self.shown.iter().any(|&(index, _)| index == self.index);
        if !self.is_predicting || is_shown || self.decision().is_none() {
            return None;
        }
        let name = self.step()?.node;
        self.chart.nodes.iter().find(|node| node.name == name).map(|node| node.label.as_str())
    }

    /// Whether this step was predicted rightly, if it was predicted.
    pub fn was_right(&self) -> Option<bool> {
        self.shown.iter().find(|shown| shown.0 == self.index)?.1
    }

    /// Which way this step goes, if it is a decision and the trace goes on.
    pub fn decision(&self) -> Option<bool> {
        let step = self.step()?;
        let next = self.trace.steps.get(self.index + 1)?;
        if let Way::Answer(is_yes) = self.chart.way(step.node, next.node)? { Some(is_yes) } else { None }
    }

    /// How many predictions were right, and how many were made.
    pub fn score(&self) -> (usize, usize) {
        let made = || self.shown.iter().filter_map(|shown| shown.1);
        (made().filter(|&is_right| is_right).count(), made().count())
    }

    /// How many steps may be listed without giving away a decision that is still to be predicted.
    pub fn steps_to_list(&self) -> usize {
        if self.is_predicting { self.index + usize::from(self.question().is_none()) } else { self.trace.steps.len() }
    }

    fn last(&self) -> usize {
        self.trace.steps.len().saturating_sub(1)
    }

    fn go(&mut self, index: usize, is_playing: bool) {
        self.index = index.min(self.last());
        self.is_playing = is_playing && self.index < self.last();
    }

    /// Switches to a new trace. The reader keeps their place, unless the two traces differ before it.
    fn follow(&mut self, trace: Rc<Trace>) {
        let is_same_kind = (trace.outline, trace.is_example) == (self.trace.outline, self.trace.is_example);
        let pairs = trace.steps.iter().zip(&self.trace.steps);
        let same = pairs
            .take_while(|(new, old)| is_same_kind && (new.node, &new.sentence) == (old.node, &old.sentence))
            .count();
        if !is_same_kind {
            self.chart = trace.outline.chart().into();
        }
        self.shown.retain(|shown| shown.0 < same);
        self.trace = trace;
        self.go(self.index.min(same), self.is_playing);
    }
}
