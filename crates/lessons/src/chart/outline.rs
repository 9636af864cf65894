//! An algorithm written once, as data, and the pseudocode and flowchart that follow from it.

use std::ops::Range;

use itertools::Itertools;

/// One statement: the name of its box, its text, and any statements inside it.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Statement {
    Terminal(&'static str, &'static str),
    InOut(&'static str, &'static str),
    Do(&'static str, &'static str),
    If(&'static str, &'static str, &'static [Statement], &'static [Statement]),
    While(&'static str, &'static str, &'static [Statement]),
}

/// An algorithm and the names of its variables.
///
/// The main program runs from the first `Terminal` to the second, and each further pair encloses a method. A box such
/// as `x = ask(prompt)` calls the method whose first box is `ask(…)`.
#[derive(Debug, PartialEq, Eq)]
pub struct Outline {
    pub variables: &'static [&'static str],
    pub(crate) statements: &'static [Statement],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Terminal,
    InOut,
    Process,
    Decision,
}

/// A box of the flowchart.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Node {
    pub name: &'static str,
    pub shape: Shape,
    pub label: String,
}

/// An arrow between two boxes, given by their places in [`Chart::nodes`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Arrow {
    pub from: usize,
    pub to: usize,
    pub way: Way,
}

/// Why an arrow is taken.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Way {
    Next,
    /// The answer to a decision: `true` for yes.
    Answer(bool),
    Call,
    Return,
}

/// A line of pseudocode. An "Otherwise" has no box.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CodeLine {
    pub depth: usize,
    pub text: String,
    pub node: Option<&'static str>,
}

/// An outline, unfolded into boxes, arrows and lines.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Chart {
    pub(crate) nodes: Vec<Node>,
    pub(crate) arrows: Vec<Arrow>,
    pub lines: Vec<CodeLine>,
}

/// Arrows that have left a box, and end at whichever box comes next.
type LooseEnds = Vec<(usize, Way)>;

impl Outline {
    pub fn chart(&self) -> Chart {
        let mut chart = Chart::default();
        chart.add_block(self.statements, 0, Vec::new());
        chart.join_methods();
        chart
    }
}

impl Chart {
    /// The index of a box's line of pseudocode.
    pub(crate) fn line_of(&self, node: &str) -> Option<usize> {
        self.lines.iter().position(|line| line.node == Some(node))
    }

    /// The main chart, and then that of each method, without their lines.
    pub(crate) fn parts(&self) -> Vec<Self> {
        let part = |(first, last): (usize, usize)| {
            let is_inside = |arrow: &&Arrow| [arrow.from, arrow.to].iter().all(|node| (first..=last).contains(node));
            let renumber = |&arrow: &Arrow| Arrow { from: arrow.from - first, to: arrow.to - first, ..arrow };
            let arrows = self.arrows.iter().filter(is_inside).map(renumber).collect();
            Self { nodes: self.nodes[first..=last].to_vec(), arrows, lines: Vec::new() }
        };
        self.part_bounds().into_iter().map(part).collect()
    }

    /// The lines of the loop whose test is the box `node`.
    pub(crate) fn lines_of_loop(&self, node: &str) -> Range<usize> {
        let Some(first) = self.line_of(node) else { return 0..0 };
        let body = self.lines[first + 1..].iter().take_while(|line| line.depth > self.lines[first].depth);
        first..first + 1 + body.count()
    }

    /// The name of each method's first box.
    pub fn method_starts(&self) -> Vec<&'static str> {
        self.part_bounds().into_iter().skip(1).map(|(first, _)| self.nodes[first].name).collect()
    }

    /// Why the arrow from one box to another is taken. Returns `None` if no arrow joins them.
    pub(crate) fn way(&self, from: &str, to: &str) -> Option<Way> {
        let joins = |arrow: &&Arrow| (self.nodes[arrow.from].name, self.nodes[arrow.to].name) == (from, to);
        self.arrows.iter().find(joins).map(|arrow| arrow.way)
    }

    /// Whether a box calls a method.
    pub(crate) fn is_call(&self, node: &str) -> bool {
        self.arrows.iter().any(|arrow| arrow.way == Way::Call && self.nodes[arrow.from].name == node)
    }

    /// The first and the last box of each part.
    fn part_bounds(&self) -> Vec<(usize, usize)> {
        self.nodes.iter().positions(|node| node.shape == Shape::Terminal).tuples().collect()
    }

    fn join_methods(&mut self) {
        let name = |node: &Node| Some(node.label.split_once('(')?.0.rsplit(' ').next()?.to_string());
        for (first, last) in self.part_bounds().into_iter().skip(1) {
            for (caller, node) in self.nodes.iter().enumerate() {
                if node.shape == Shape::Process && name(node).is_some() && name(node) == name(&self.nodes[first]) {
                    self.arrows.push(Arrow { from: caller, to: first, way: Way::Call });
                    self.arrows.push(Arrow { from: last, to: caller, way: Way::Return });
                }
            }
        }
    }

    fn add_block(&mut self, block: &[Statement], depth: usize, mut ends: LooseEnds) -> LooseEnds {
        for statement in block {
            let node = self.add_box(statement, depth);
            let is_reached = !ends.is_empty();
            self.join(ends, node);
            ends = match statement {
                Statement::Terminal(..) if is_reached => Vec::new(),
                Statement::If(_, _, then, otherwise) => {
                    let mut ends = self.add_block(then, depth + 1, vec![(node, Way::Answer(true))]);
                    if !otherwise.is_empty() {
                        self.lines.push(CodeLine { depth, text: "Otherwise".into(), node: None });
                    }
                    ends.extend(self.add_block(otherwise, depth + 1, vec![(node, Way::Answer(false))]));
                    ends
                }
                Statement::While(_, _, body) => {
                    let body_ends = self.add_block(body, depth + 1, vec![(node, Way::Answer(true))]);
                    self.join(body_ends, node);
                    vec![(node, Way::Answer(false))]
                }
                _ => vec![(node, Way::Next)],
            };
        }
        ends
    }

    fn add_box(&mut self, statement: &Statement, depth: usize) -> usize {
        let (name, text, shape, keyword) = match *statement {
            Statement::Terminal(name, text) => (name, text, Shape::Terminal, ""),
            Statement::InOut(name, text) => (name, text, Shape::InOut, ""),
            Statement::Do(name, text) => (name, text, Shape::Process, ""),
            Statement::If(name, text, ..) => (name, text, Shape::Decision, "If "),
            Statement::While(name, text, _) => (name, text, Shape::Decision, "While "),
        };
        let label = if shape == Shape::Decision { format!("{text}?") } else { text.into() };
        self.lines.push(CodeLine { depth, text: format!("{keyword}{text}"), node: Some(name) });
        self.nodes.push(Node { name, shape, label });
        self.nodes.len() - 1
    }

    fn join(&mut self, ends: LooseEnds, to: usize) {
        self.arrows.extend(ends.into_iter().map(|(from, way)| Arrow { from, to, way }));
    }
}
