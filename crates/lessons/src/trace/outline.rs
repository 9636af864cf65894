//! An algorithm written once, as data, and the pseudocode, chart and Mermaid text that follow from it.

/// One statement: the name of its box, its text, and any statements inside it.
#[derive(Debug, PartialEq, Eq)]
pub enum Statement {
    Terminal(&'static str, &'static str),
    InOut(&'static str, &'static str),
    Do(&'static str, &'static str),
    If(&'static str, &'static str, &'static [Statement], &'static [Statement]),
    While(&'static str, &'static str, &'static [Statement]),
}

/// An algorithm and the names of its variables.
///
/// Its statements run from one terminal to another. Each further pair of terminals is a method, which any box calls
/// that has the same name before a bracket.
#[derive(Debug, PartialEq, Eq)]
pub struct Outline {
    pub variables: &'static [&'static str],
    pub statements: &'static [Statement],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Terminal,
    InOut,
    Process,
    Decision,
}

/// A box of the flowchart.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Node {
    pub name: &'static str,
    pub shape: Shape,
    pub label: String,
}

/// An arrow between two boxes, given by their places in [`Chart::nodes`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Arrow {
    pub from: usize,
    pub to: usize,
    /// "yes" or "no" after a decision, "call" or "return" between a box and its method, else empty.
    pub label: &'static str,
}

const CALL: &str = "call";
const RETURN: &str = "return";

impl Arrow {
    /// Whether it leads to or from a method, whose chart stands apart.
    pub fn is_between_charts(self) -> bool {
        [CALL, RETURN].contains(&self.label)
    }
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
    pub nodes: Vec<Node>,
    pub arrows: Vec<Arrow>,
    pub lines: Vec<CodeLine>,
}

/// Arrows that have left a box, and end at whichever box comes next.
type LooseEnds = Vec<(usize, &'static str)>;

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
    pub fn line_of(&self, node: &str) -> Option<usize> {
        self.lines.iter().position(|line| line.node == Some(node))
    }

    /// The main chart, and then that of each method, without their lines.
    pub fn parts(&self) -> Vec<Self> {
        let part = |(first, last): (usize, usize)| {
            let arrows =
                self.arrows.iter().filter(|arrow| !arrow.is_between_charts() && (first..=last).contains(&arrow.from));
            let arrows =
                arrows.map(|&arrow| Arrow { from: arrow.from - first, to: arrow.to - first, ..arrow }).collect();
            Self { nodes: self.nodes[first..=last].to_vec(), arrows, lines: Vec::new() }
        };
        self.ends().into_iter().map(part).collect()
    }

    /// The name of each method's first box.
    pub fn method_starts(&self) -> Vec<&'static str> {
        self.ends().into_iter().skip(1).map(|(first, _)| self.nodes[first].name).collect()
    }

    /// The label of the arrow from one box to another.
    pub fn way(&self, from: &str, to: &str) -> Option<&'static str> {
        let joins = |arrow: &&Arrow| (self.nodes[arrow.from].name, self.nodes[arrow.to].name) == (from, to);
        self.arrows.iter().find(joins).map(|arrow| arrow.label)
    }

    /// Whether a box calls a method.
    pub fn is_call(&self, node: &str) -> bool {
        self.arrows.iter().any(|arrow| arrow.label == CALL && self.nodes[arrow.from].name == node)
    }

    /// The flowchart in Mermaid's language.
    pub fn to_mermaid(&self) -> String {
        let boxes = self.nodes.iter().map(|Node { name, shape, label }| match shape {
            Shape::Terminal => format!("  {name}([\"{label}\"])\n"),
            Shape::InOut => format!("  {name}[/\"{label}\"/]\n"),
            Shape::Process => format!("  {name}[\"{label}\"]\n"),
            Shape::Decision => format!("  {name}{{\"{label}\"}}\n"),
        });
        let arrows = self.arrows.iter().map(|arrow| {
            let label = if arrow.label.is_empty() { String::new() } else { format!("|{}|", arrow.label) };
            format!("  {} -->{label} {}\n", self.nodes[arrow.from].name, self.nodes[arrow.to].name)
        });
        format!("flowchart TD\n{}", boxes.chain(arrows).collect::<String>())
    }

    /// The first and the last box of each part.
    fn ends(&self) -> Vec<(usize, usize)> {
        let terminals: Vec<usize> =
            (0..self.nodes.len()).filter(|&at| self.nodes[at].shape == Shape::Terminal).collect();
        terminals.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect()
    }

    fn join_methods(&mut self) {
        let name = |node: &Node| Some(node.label.split_once('(')?.0.rsplit(' ').next()?.to_string());
        for (first, last) in self.ends().into_iter().skip(1) {
            for (caller, node) in self.nodes.iter().enumerate() {
                if node.shape == Shape::Process && name(node).is_some() && name(node) == name(&self.nodes[first]) {
                    self.arrows.push(Arrow { from: caller, to: first, label: CALL });
                    self.arrows.push(Arrow { from: last, to: caller, label: RETURN });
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
                    let mut ends = self.add_block(then, depth + 1, vec![(node, "yes")]);
                    if !otherwise.is_empty() {
                        self.lines.push(CodeLine { depth, text: "Otherwise".into(), node: None });
                    }
                    ends.extend(self.add_block(otherwise, depth + 1, vec![(node, "no")]));
                    ends
                }
                Statement::While(_, _, body) => {
                    let body_ends = self.add_block(body, depth + 1, vec![(node, "yes")]);
                    self.join(body_ends, node);
                    vec![(node, "no")]
                }
                _ => vec![(node, "")],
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
        self.arrows.extend(ends.into_iter().map(|(from, label)| Arrow { from, to, label }));
    }
}
