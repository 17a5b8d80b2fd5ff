//! Works out one roll of a program, left to right. This defines what a program means: the exact odds
//! and the simulations must agree with it.

mod die;
mod passes;
mod pool;
mod source;
mod term;

use alloc::vec::Vec;
use core::ops::Range;

use oddsmith_core::{Budget, Result};
use smallvec::SmallVec;

use crate::number::{Comparison, Function, Number, Operator};
use crate::program::{Arm, Definition, Dependent, Entry, Faces, Kind, Link, Node, NodeId, Program};
use crate::{cost, limits};
pub use die::{Die, Fate};
pub(crate) use source::{FaceSource, Random, Script};

/// So many dice stay on the stack, which is why a common total needs no allocation.
pub(crate) const INLINE_DICE: usize = 24;

/// All that a roll worked out, in the order finished.
#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    pub(crate) dice: Vec<Die>,
    pub(crate) terms: Vec<TermRecord>,
    pub(crate) values: Vec<(NodeId, Number)>,
    /// By the node on the right.
    pub(crate) comparisons: Vec<(NodeId, Comparison, [Number; 2])>,
    pub(crate) results: Vec<i64>,
}

#[derive(Clone, Debug)]
pub(crate) struct TermRecord {
    pub(crate) term: usize,
    pub(crate) dice: Range<usize>,
    pub(crate) sides: u32,
    pub(crate) total: i64,
}

/// What a definition came to.
struct Named {
    value: Number,
    /// Its entries, if it is a pool.
    entries: Range<usize>,
}

pub(crate) struct Roller<'a> {
    source: &'a mut dyn FaceSource,
    /// Whether the faces are kept, and so take memory.
    pub(crate) keeps_faces: bool,
    draws: u32,
    maximized: bool,
    depth: u32,
    pub(crate) budget: &'a mut Budget,
    pub(crate) dice: SmallVec<[Die; INLINE_DICE]>,
    /// The entries of the named pools, and above them those of the pools being read.
    entries: Vec<Entry<'a>>,
    names: Vec<Named>,
    pub(crate) record: Option<&'a mut Record>,
    pub(crate) truncated: bool,
    /// Parts whose values were rolled elsewhere.
    pub(crate) known: Vec<(NodeId, i64)>,
}

impl<'a> Roller<'a> {
    #[inline]
    pub(crate) fn new(source: &'a mut dyn FaceSource, depth: u32, budget: &'a mut Budget) -> Self {
        Self {
            source,
            keeps_faces: false,
            draws: 0,
            maximized: false,
            depth,
            budget,
            dice: SmallVec::new(),
            entries: Vec::new(),
            names: Vec::new(),
            record: None,
            truncated: false,
            known: Vec::new(),
        }
    }

    /// Rolls all the results, and gives the first.
    #[inline]
    pub(crate) fn total(&mut self, program: &'a Program) -> Result<i64> {
        let mut first = None;
        self.results(program, |result| _ = first.get_or_insert(result))?;
        Ok(first.unwrap_or(0))
    }

    #[inline]
    pub(crate) fn results(
        &mut self,
        program: &'a Program,
        mut take: impl FnMut(i64),
    ) -> Result<()> {
        self.begin(program)?;
        for result in &program.results {
            take(self.value(&result.node)?.apply(program.rounding).total()?);
        }
        Ok(())
    }

    /// Starts a roll, and works out the definitions.
    #[inline]
    pub(crate) fn begin(&mut self, program: &'a Program) -> Result<()> {
        (self.draws, self.maximized) = (0, program.maximized);
        self.dice.clear();
        self.entries.clear();
        self.names.clear();
        for definition in &program.definitions {
            let (mut value, start) = (Number::ZERO, self.entries.len());
            match definition {
                Definition::Value(node) => value = self.value(node)?,
                Definition::Pool(pool) => self.pool(pool)?,
            }
            self.names.push(Named { value, entries: start..self.entries.len() });
        }
        Ok(())
    }

    #[inline]
    fn draw(&mut self, faces: &Faces) -> Result<i64> {
        if self.draws == limits::MOST_DRAWS {
            return Err(limits::too_many_draws());
        }
        self.draws += 1;
        self.budget.spend(cost::DIE + faces.ranges().len() as u64 / 2)?;
        if self.keeps_faces {
            self.budget.spend_on_bytes(cost::RECORDED_DIE_BYTES)?;
        }
        if self.maximized { Ok(faces.highest) } else { self.source.face(faces) }
    }

    /// Each kind has a function of its own, which keeps the stack of a deep program small.
    pub(crate) fn value(&mut self, node: &'a Node) -> Result<Number> {
        self.budget.spend(cost::NODE + self.known.len() as u64)?;
        if let Some(&(_, value)) = self.known.iter().find(|(part, _)| *part == node.id) {
            return Ok(Number::Whole(value));
        }
        let first_die = self.dice.len();
        let value = match &node.kind {
            Kind::Number(number) => Ok(number.clone()),
            Kind::Dice(dice) => self.term(dice, false).map(|(total, _)| Number::Whole(total)),
            Kind::Group(group) => self.group(group),
            Kind::Apply(function, inner) => self.apply(*function, inner),
            Kind::Chain(first, links) => self.chain(first, links),
            Kind::Dependent(dependent) => match &**dependent {
                Dependent::Name(slot) => Ok(self.names[*slot].value.clone()),
                Dependent::If(arms, otherwise) => self.choose(arms, otherwise),
                Dependent::Reading(reading) => self.read(reading),
            },
        };
        match (&mut self.record, &value) {
            (Some(record), Ok(value)) => record.values.push((node.id, value.clone())),
            _ => self.dice.truncate(first_die),
        }
        value
    }

    #[inline(never)]
    fn apply(&mut self, function: Function, inner: &'a Node) -> Result<Number> {
        let argument = self.value(inner)?;
        self.budget.spend(cost::FUNCTION + argument.work())?;
        Ok(argument.apply(function))
    }

    #[inline(never)]
    fn chain(&mut self, first: &'a Node, links: &'a [Link]) -> Result<Number> {
        let mut value = self.value(first)?;
        for link in links {
            let operand = self.value(&link.operand)?;
            self.operate(&mut value, link, operand)?;
        }
        Ok(value)
    }

    #[inline(never)]
    fn operate(&mut self, value: &mut Number, link: &Link, operand: Number) -> Result<()> {
        self.budget.spend(link.operator.work() + value.work() + operand.work())?;
        if let (Some(record), Operator::Compare(comparison)) = (&mut self.record, link.operator) {
            record.comparisons.push((
                link.operand.id,
                comparison,
                [value.clone(), operand.clone()],
            ));
        }
        *value = value.operate(link.operator, &operand).map_err(|error| link.span.blame(error))?;
        self.budget.spend(value.work())
    }

    #[inline(never)]
    fn choose(&mut self, arms: &'a [Arm], otherwise: &'a Node) -> Result<Number> {
        for arm in arms {
            if (self.value(&arm.condition)? != Number::ZERO) == arm.when {
                return self.value(&arm.branch);
            }
        }
        self.value(otherwise)
    }

    fn amounts(&mut self, nodes: &'a [Node]) -> Result<SmallVec<[Number; 2]>> {
        let mut amounts = SmallVec::new();
        for node in nodes {
            amounts.push(self.value(node)?);
        }
        Ok(amounts)
    }
}
