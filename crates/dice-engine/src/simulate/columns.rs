//! Rolls a block of trials at once. Each die is a column with a lane for every trial.

use alloc::vec::Vec;

use oddsmith_core::internal::Placing;
use oddsmith_core::{Budget, Lanes, Result};

use super::arithmetic::{Operation, parts, with_rounding};
use super::lane::{Lane, MOST_NARROW_SIDES};
use super::loops::{Column, Loops, Spares};
use super::shape::Analysis;
use crate::cost;
use crate::number::Function;
use crate::program::{Faces, Kind, Node};

/// Takes the columns of a term's live dice.
pub(super) type Sink<'s, 'a, T> = dyn FnMut(&mut Columns<'a, T>, &mut [T]) -> Result<()> + 's;

pub(super) struct Columns<'a, T> {
    pub(super) loops: Loops,
    pub(super) spares: &'a Spares<T>,
    pub(super) analysis: Analysis<'a>,
    /// The columns of each definition, for this block.
    pub(super) named: Vec<Vec<Column<'a, T>>>,
    /// Units of work done on single lanes, outside the loops.
    pub(super) single_lanes_done: u64,
    lanes: Lanes,
    /// For draws that cannot go straight into a column.
    narrow: Vec<u16>,
    wide: Vec<u32>,
    budget: &'a mut Budget,
    /// Units that the run paid before it began, and that are not yet used.
    prepaid: u64,
}

impl<'a, T: Lane> Columns<'a, T> {
    #[inline]
    pub(super) fn new(
        lanes: Lanes,
        spares: &'a Spares<T>,
        analysis: Analysis<'a>,
        prepaid: u64,
        budget: &'a mut Budget,
    ) -> Self {
        let (loops, narrow, wide) = (Loops::new(), Vec::new(), Vec::new());
        Self {
            loops,
            spares,
            analysis,
            named: Vec::new(),
            single_lanes_done: 0,
            lanes,
            narrow,
            wide,
            budget,
            prepaid,
        }
    }

    /// Pays for the work done so far.
    #[inline]
    pub(super) fn settle(&mut self) -> Result<()> {
        let units = cost::loops(core::mem::take(&mut self.loops.lanes_done), T::BYTES)
            + core::mem::take(&mut self.single_lanes_done);
        let owed = units.saturating_sub(self.prepaid);
        self.prepaid -= units - owed;
        self.budget.spend(owed)
    }

    /// Draws a face for every lane.
    pub(super) fn draw(&mut self, faces: &Faces, column: &mut [T]) -> Result<()> {
        if faces.ranges().len() == 1 {
            return self.draw_run(faces.count, faces.lowest, false, column);
        }
        // Each range moves its own draws and all later ones by the gap before it.
        self.draw_run(faces.count, 0, false, column)?;
        let (draws, mut before, mut next) = (self.spares.copy(column), 0, 0);
        for (low, high) in faces.ranges() {
            let (first, gap) = (T::wrap(before), T::wrap(low - next));
            self.loops.zip(column, &draws, move |face, draw| {
                face.add(if draw >= first { gap } else { T::ZERO })
            });
            (before, next) = (before + high - low + 1, high + 1);
        }
        Ok(())
    }

    /// Draws one of so many faces in a row for every lane, in place of what it holds or on top of it.
    pub(super) fn draw_run(
        &mut self,
        sides: u32,
        lowest: i64,
        adding: bool,
        column: &mut [T],
    ) -> Result<()> {
        self.settle()?;
        self.loops.lanes_done += cost::DRAW_LOOPS * (column.len() / T::BYTES) as u64;
        if T::draw(&mut self.lanes, sides, lowest, adding, column) {
            return Ok(());
        }
        let (lowest, kept) = (T::wrap(lowest), T::from(adding));
        if sides <= MOST_NARROW_SIDES {
            self.narrow.resize(column.len(), 0);
            self.lanes.draw_u16s(
                sides as u16,
                Placing { lowest: 0, adding: false },
                &mut self.narrow,
            );
            self.loops.zip(column, &self.narrow, move |old, draw| {
                old.mul(kept).add(lowest).add(T::wrap(draw.into()))
            });
        } else {
            self.wide.resize(column.len(), 0);
            self.lanes.draw_u32s(sides, &mut self.wide);
            self.single_lanes_done += cost::wide_draw(sides) * column.len() as u64;
            self.loops.zip(column, &self.wide, move |old, draw| {
                old.mul(kept).add(lowest).add(T::wrap(draw.into()))
            });
        }
        Ok(())
    }

    /// Draws a die for every lane with the sides that `sides` has there.
    pub(super) fn draw_each(&mut self, sides: &[T], column: &mut [T]) -> Result<()> {
        self.settle()?;
        self.wide.resize(column.len(), 0);
        self.loops.zip(&mut self.wide, sides, |_, sides| sides.into() as u32);
        let most = self.loops.extremes(sides).1.into();
        self.single_lanes_done += cost::draw_of_its_own(most as u32) * column.len() as u64;
        self.lanes.draw_below_each(&mut self.wide);
        self.loops.zip(column, &self.wide, |_, draw| T::wrap(draw.into()).add(T::ONE));
        Ok(())
    }

    /// Fills `out` with the node's value in each trial, and returns its scale. The node must have a
    /// `Shape`. `rounding` is what the caller will do to it next, if anything.
    pub(super) fn node(
        &mut self,
        node: &Node,
        rounding: Option<Function>,
        out: &mut [T],
    ) -> Result<i64> {
        match &node.kind {
            Kind::Number(number) => {
                let (numerator, scale) = parts(number).unwrap_or((0, 1));
                out.fill(T::wrap(numerator));
                Ok(scale)
            }
            Kind::Dice(dice) => self.term(dice, out).map(|()| 1),
            Kind::Group(group) => self.group(group, out),
            Kind::Apply(function, inner) => self.applied(*function, inner, out),
            Kind::Chain(first, links) => {
                let mut scale = self.node(first, None, out)?;
                for (link, rounding) in with_rounding(links, rounding) {
                    let Some(operation) = Operation::of(link, rounding) else {
                        unreachable!("the chain has a shape")
                    };
                    scale = self.operate(out, scale, operation, &link.operand)?;
                }
                Ok(scale)
            }
            Kind::Dependent(dependent) => self.dependent(dependent, out),
        }
    }

    /// [`node`](Self::node) under a function.
    pub(super) fn applied(
        &mut self,
        function: Function,
        node: &Node,
        out: &mut [T],
    ) -> Result<i64> {
        let scale = self.node(node, function.is_rounding().then_some(function), out)?;
        Ok(self.apply(function, out, scale))
    }
}
