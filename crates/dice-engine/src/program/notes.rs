//! Where each part of a program came from. Only a roll's breakdown reads this.

use alloc::{boxed::Box, sync::Arc, vec::Vec};

use super::{NodeId, Span, Symbols};
use crate::number::Number;

/// The lists by node are in order of id.
#[derive(Debug, Default)]
pub(crate) struct Notes {
    /// By [`Dice::term`](super::Dice::term).
    pub(crate) terms: Vec<TermNote>,
    /// A number is listed when its node is worked out, which is a group's if the group adds it.
    pub(crate) numbers: Vec<(NodeId, NumberNote)>,
    /// By the node on the right of the operator.
    pub(crate) comparisons: Vec<(NodeId, Place)>,
    pub(crate) pieces: Vec<(NodeId, Piece)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub(crate) span: Span,
    /// The key of the outermost variable around it, as written.
    pub(crate) variable: Option<Arc<str>>,
    /// Its own, or else the nearest around it.
    pub(crate) label: Option<Arc<str>>,
    /// Under an odd number of subtractions and minus signs.
    pub(crate) negative: bool,
}

#[derive(Debug)]
pub(crate) struct TermNote {
    pub(crate) place: Place,
    pub(crate) notation: Box<str>,
    pub(crate) symbols: Option<Arc<Symbols>>,
}

#[derive(Debug)]
pub(crate) struct NumberNote {
    pub(crate) place: Place,
    pub(crate) value: Number,
}

/// One of the things that the first result adds up.
#[derive(Debug)]
pub(crate) struct Piece {
    pub(crate) place: Place,
    /// What a breakdown files it under, unless that is left to its run.
    pub(crate) label: Option<Arc<str>>,
    pub(crate) has_inner_label: bool,
    /// It has dice or a name, and so starts a run.
    pub(crate) is_rolled: bool,
    /// It is an `if`, whose branches are made of further pieces.
    pub(crate) is_split: bool,
}

/// The notes on one node.
pub(crate) fn on<T>(notes: &[(NodeId, T)], id: NodeId) -> impl Iterator<Item = &T> {
    let first = notes.partition_point(|(noted, _)| *noted < id);
    notes[first..].iter().take_while(move |(noted, _)| *noted == id).map(|(_, note)| note)
}
