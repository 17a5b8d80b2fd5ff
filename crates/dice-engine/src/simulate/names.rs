//! Names, conditions and readings of pools, in columns.
//!
//! In `$p = 3d6; if($p cs6, 2, $p kh1)`, the name keeps its three columns for the whole block. Each
//! reading sends copies of them through its own keeps and counts. Both branches are worked out for
//! every lane, which is safe since nothing with a shape can fail, and the condition chooses.

use alloc::vec::Vec;

use oddsmith_core::Result;

use super::arithmetic::common_scale;
use super::columns::{Columns, Sink};
use super::lane::Lane;
use super::shape::{Analysis, List, Shape, draws_again};
use super::stages::Stages;
use crate::program::{
    Arm, Definition, Dependent, Faces, Kind, Measure, Modifiers, Node, Pool, Program, Reading,
    Rules, Sides,
};
use crate::rule::Target;

/// All the names together keep at most this many columns.
const MOST_KEPT_COLUMNS: i64 = 1024;

/// What is known about each definition. A value is a list of one.
pub(super) fn shapes(program: &Program, explode_depth: u32) -> Option<Vec<List>> {
    let (mut names, mut kept) = (Vec::new(), 0);
    for definition in &program.definitions {
        let analysis = Analysis::new(explode_depth, &names);
        let list = match definition {
            Definition::Value(node) => List::one(analysis.node(node, None)?),
            Definition::Pool(pool) => analysis.pool(pool)?,
        };
        kept = list.most.checked_add(kept).filter(|&kept| kept <= MOST_KEPT_COLUMNS)?;
        names.push(list);
    }
    Some(names)
}

/// The rules as a group's modifiers, if every amount is written out and they only keep, drop and
/// count numbers.
fn written(rules: &Rules) -> Option<Modifiers> {
    let number = |amount: &Node| {
        if let Kind::Number(number) = &amount.kind { Some(number.clone()) } else { None }
    };
    let amounts = rules.amounts.iter().map(number).collect::<Option<Vec<_>>>()?;
    let reads_symbols =
        rules.list.iter().any(|rule| matches!(rule.target, Some(Target::Symbol(_))));
    rules.modifiers(&amounts, None).ok().filter(|modifiers| !reads_symbols && modifiers.are_plain())
}

impl Analysis<'_> {
    pub(super) fn dependent(self, dependent: &Dependent) -> Option<Shape> {
        match dependent {
            Dependent::Name(name) => Some(self.names.get(*name)?.read_again().each),
            Dependent::If(arms, otherwise) => {
                let mut shape = self.node(otherwise, None)?;
                for Arm { condition, branch, .. } in arms {
                    let branch = self.node(branch, None)?;
                    let scale = common_scale(shape.scale, branch.scale);
                    shape = shape.rescaled(scale)?.or(branch.rescaled(scale)?);
                    shape = shape.beside(self.node(condition, None)?);
                }
                shape.then(shape.low, shape.high, arms.len() as u64)
            }
            Dependent::Reading(Reading { pool, measure: Measure::Total(rules) }) => {
                let modifiers = written(rules)?;
                self.pool(pool)?
                    .through(&modifiers.passes, &Faces::numbered(0), 0)?
                    .total(&modifiers.scoring)
            }
            Dependent::Reading(_) => None,
        }
    }

    /// Its entries must be whole.
    fn pool(self, pool: &Pool) -> Option<List> {
        let (inner, join) = (self.deeper()?, |a: Option<List>, b: Option<List>| a?.with(b?));
        let list = match pool {
            // Each size of such a die has columns of its own, which would be too many to keep.
            Pool::Dice(dice)
                if matches!(dice.sides, Sides::Computed(_))
                    && dice.modifiers.passes.iter().any(draws_again) =>
            {
                return None;
            }
            Pool::Dice(dice) => inner.dice(dice)?,
            Pool::Values(members) => {
                members.iter().map(|node| inner.node(node, None).map(List::one)).reduce(join)??
            }
            Pool::Name(name) => self.names.get(*name)?.read_again(),
            Pool::Joined(pools) => pools.iter().map(|pool| inner.pool(pool)).reduce(join)??,
            Pool::Picked(pool, rules) => {
                inner.pool(pool)?.through(&written(rules)?.passes, &Faces::numbered(0), 0)?
            }
        };
        (list.each.scale == 1).then_some(list)
    }
}

impl<'a, T: Lane> Columns<'a, T> {
    /// Rolls the definitions for a new block.
    pub(super) fn define(&mut self, definitions: &[Definition], len: usize) -> Result<()> {
        self.named.clear();
        for definition in definitions {
            let mut kept = Vec::new();
            match definition {
                Definition::Value(node) => {
                    kept.push(self.spares.take(len));
                    self.node(node, None, &mut kept[0])?;
                }
                Definition::Pool(pool) => self.entries(pool, len, &mut |columns, entry| {
                    kept.push(columns.spares.copy(entry));
                    Ok(())
                })?,
            }
            self.named.push(kept);
        }
        Ok(())
    }

    /// As [`node`](Self::node).
    pub(super) fn dependent(&mut self, dependent: &Dependent, out: &mut [T]) -> Result<i64> {
        match dependent {
            Dependent::Name(name) => {
                self.loops.lanes_done += out.len() as u64;
                out.copy_from_slice(&self.named[*name][0]);
                Ok(self.analysis.names[*name].each.scale)
            }
            Dependent::If(arms, otherwise) => self.choose(arms, otherwise, out),
            Dependent::Reading(Reading { pool, measure: Measure::Total(rules) }) => {
                let (modifiers, len) = (written(rules).unwrap_or_default(), out.len());
                out.fill(T::ZERO);
                self.picked(pool, &modifiers, len, &mut |columns, entry| {
                    columns.score(&modifiers.scoring, entry, out)
                })?;
                Ok(1)
            }
            Dependent::Reading(_) => unreachable!("only totals of pools have a shape"),
        }
    }

    /// From the last arm back, so that the first that holds has the last word.
    fn choose(&mut self, arms: &[Arm], otherwise: &Node, out: &mut [T]) -> Result<i64> {
        let mut scale = self.node(otherwise, None, out)?;
        let (mut marks, mut branch) = (self.spares.take(out.len()), self.spares.take(out.len()));
        for arm in arms.iter().rev() {
            self.node(&arm.condition, None, &mut marks)?;
            let its_scale = self.node(&arm.branch, None, &mut branch)?;
            let common = common_scale(scale, its_scale);
            self.multiply(out, common / scale);
            self.multiply(&mut branch, common / its_scale);
            scale = common;
            if arm.when {
                self.loops.choose(out, &branch, &marks);
            } else {
                self.loops.choose(&mut branch, out, &marks);
                out.copy_from_slice(&branch);
            }
        }
        Ok(scale)
    }

    /// Hands each column of the pool's entries to `sink`.
    fn entries(&mut self, pool: &Pool, len: usize, sink: &mut Sink<'_, 'a, T>) -> Result<()> {
        match pool {
            Pool::Dice(dice) => self.live_dice(dice, len, false, sink),
            Pool::Values(members) => members.iter().try_for_each(|member| {
                let value = &mut *self.spares.take(len);
                self.node(member, None, value)?;
                sink(self, value)
            }),
            Pool::Name(name) => (0..self.named[*name].len()).try_for_each(|entry| {
                self.loops.lanes_done += len as u64;
                let copy = &mut *self.spares.copy(&self.named[*name][entry]);
                sink(self, copy)
            }),
            Pool::Joined(pools) => pools.iter().try_for_each(|pool| self.entries(pool, len, sink)),
            Pool::Picked(pool, rules) => {
                self.picked(pool, &written(rules).unwrap_or_default(), len, sink)
            }
        }
    }

    /// The same for the entries that keeps and drops leave.
    fn picked(
        &mut self,
        pool: &Pool,
        modifiers: &Modifiers,
        len: usize,
        sink: &mut Sink<'_, 'a, T>,
    ) -> Result<()> {
        let no_faces = Faces::numbered(0);
        let mut stages =
            Stages::new(&modifiers.passes, self.analysis.pool(pool), &no_faces, 0, false);
        self.entries(pool, len, &mut |columns, entry| stages.push(columns, entry, sink))?;
        stages.finish(self, sink)?;
        self.settle()
    }
}
