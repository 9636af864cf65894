//! A reader's place in a trace, and their predictions of its decisions.

use std::rc::Rc;

use super::{Chart, Step, Trace};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Action {
    /// To the step with this index, or else the last.
    Go(usize),
    /// While a question stands, this shows its answer, which then does not count.
    Next,
    Previous,
    TogglePlay,
    Tick,
    SetPredicting(bool),
    Predict(bool),
    /// The input has changed, and this is its trace.
    Follow(Rc<Trace>),
}

/// ```
/// use chalkbox::games::{rle::{Notation, explain}, trace::player::{Action, Player}};
/// let mut player = Player::new(explain::trace("AB", Notation::default()).into(), 2);
/// player.act(Action::SetPredicting(true));
/// assert_eq!(player.question(), Some("characters remain?"));
/// player.act(Action::Predict(true));
/// assert_eq!((player.question(), player.score()), (None, (1, 1)));
/// ```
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

    pub fn act(&mut self, action: Action) {
        let index = self.index;
        let is_asking = self.question().is_some();
        match action {
            Action::Go(index) => self.go(index, false),
            Action::Next if is_asking => self.shown.push((index, None)),
            Action::Next => self.go(index + 1, false),
            Action::Previous => self.go(index.saturating_sub(1), false),
            Action::TogglePlay if self.is_playing => self.go(index, false),
            Action::TogglePlay if index == self.last() => self.go(0, true),
            // Playing waits at a question, and goes on once it is answered.
            Action::TogglePlay | Action::Tick => self.go(index + usize::from(!is_asking), true),
            Action::SetPredicting(is_on) => {
                self.is_predicting = is_on;
                self.shown = Vec::new();
            }
            Action::Predict(is_yes) if is_asking => self.shown.push((index, Some(self.decision() == Some(is_yes)))),
            Action::Predict(_) => {}
            Action::Follow(trace) => self.follow(trace),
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

    /// The decision to predict, while its answer is held back.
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
        self.chart.way(step.node, next.node).filter(|way| ["yes", "no"].contains(way)).map(|way| way == "yes")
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

    /// The place is kept as far as the two traces tell the same story.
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
