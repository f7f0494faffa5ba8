//! From source to a tree with spans, plus errors: always both.

mod calls;
mod expressions;
pub(crate) mod fixes;
pub(crate) mod lexer;
mod parser;
mod selections;
mod slips;
mod strays;
mod tree;

pub(crate) use parser::{parse, parse_unbound};
pub(crate) use tree::*;
