//! "How it works" must tell the truth: about the chart, about the answer, and in the docs.

mod charts;
mod lessons;
mod tables;
mod traces;
