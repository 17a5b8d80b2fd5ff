//! Many rolls at once. The way is chosen by the expression's shape:
//!
//! 1. Whole-number arithmetic on dice is rolled in columns, one lane a trial.
//! 2. With a division or huge numbers on top, the parts beneath are rolled in columns, their joint
//!    outcomes are counted, and the rest is worked out once for each outcome that came up.
//! 3. Anything else is rolled one trial at a time.

mod alone;
mod columns;
mod counter;
mod lane;
mod shape;
mod stages;

use alloc::vec::Vec;

use oddsmith_core::{Budget, Lanes, Result, Simulation, Tally};

use crate::program::{Kind, Node, Program};
use crate::roll::{Random, Roller};
use columns::Columns;
use counter::Counter;
use lane::{Lane, STRIDE, Scratch};
use shape::Shape;

/// The trials in a block: few enough that its columns stay in the first cache.
const BLOCK: usize = 2048;

type Part<'a> = (&'a Node, Shape);

/// What an expression works out once for all its simulations, since it would be a fifth of a small
/// one.
#[derive(Clone)]
pub(crate) struct Setup {
    depth: u32,
    shape: Option<Shape>,
}

impl Setup {
    /// For explosions cut at `depth`.
    pub(crate) fn new(program: &Program, depth: u32) -> Self {
        Self { depth, shape: program.plain().and_then(|root| Shape::of(root, depth)) }
    }
}

#[inline]
pub(crate) fn run(program: &Program, setup: &Setup, simulation: Simulation<'_>) -> Result<Tally> {
    let depth = setup.depth;
    let Some(root) = program.plain() else { return alone::run(program, depth, simulation) };
    if let Some(shape) = setup.shape.filter(is_light) {
        let plan = Plan { parts: &[(root, shape)], joint: shape, depth };
        return simulation
            .run(plan.work(), |lanes, trials, budget| plan.roll(lanes, trials, budget));
    }
    let mut parts = Vec::new();
    if let Some(joint) =
        cut(root, depth, &mut parts).and_then(|()| joint_shape(&parts)).filter(is_light)
    {
        let plan = Plan { parts: &parts, joint, depth };
        return simulation.run(plan.work(), |lanes, trials, budget| {
            let outcomes = plan.roll(lanes, trials, budget)?;
            work_out(program, depth, &parts, &outcomes, lanes, budget)
        });
    }
    alone::run(program, depth, simulation)
}

/// Whether a block of the fewest lanes, which cannot be interrupted, takes well under a second.
fn is_light(shape: &Shape) -> bool {
    shape.loops < 1 << 24
}

/// Finds the largest parts with dice that can be rolled in columns, if they hold all the dice.
fn cut<'a>(node: &'a Node, depth: u32, parts: &mut Vec<Part<'a>>) -> Option<()> {
    match (Shape::of(node, depth), &node.kind) {
        _ if !node.has_dice() => {}
        (Some(shape), _) => parts.push((node, shape)),
        (None, Kind::Apply(_, inner)) => cut(inner, depth, parts)?,
        (None, Kind::Chain(first, links)) => {
            cut(first, depth, parts)?;
            links.iter().try_for_each(|link| cut(&link.operand, depth, parts))?;
        }
        (None, _) => return None,
    }
    Some(())
}

fn radix(shape: &Shape) -> i64 {
    shape.high - shape.low + 1
}

/// The shape of the number whose digits are the parts' values. The first digit is not counted
/// from its least value, so that a single part needs no packing.
fn joint_shape(parts: &[Part<'_>]) -> Option<Shape> {
    let ((_, first), rest) = parts.split_first()?;
    rest.iter().try_fold(*first, |joint, (_, part)| {
        let (low, high) = (joint.low * radix(part), (joint.high + 1) * radix(part) - 1);
        joint.beside(*part).then(low, high, 1)
    })
}

struct Plan<'a> {
    parts: &'a [Part<'a>],
    joint: Shape,
    depth: u32,
}

impl Plan<'_> {
    fn is_narrow(&self) -> bool {
        self.joint.peak < i16::MAX.into()
    }

    fn work(&self) -> u64 {
        1 + self.joint.loops.div_ceil(if self.is_narrow() { i16::PER_UNIT } else { i32::PER_UNIT })
    }

    #[inline]
    fn roll(&self, lanes: &mut Lanes, trials: u64, budget: &mut Budget) -> Result<Tally> {
        match self.is_narrow() {
            // Clearing long scratch columns would take longer than a few trials do.
            true if trials <= STRIDE as u64 => {
                self.roll_blocks::<i16, STRIDE>(lanes, trials, budget)
            }
            true => self.roll_blocks::<i16, BLOCK>(lanes, trials, budget),
            false => self.roll_blocks::<i32, { BLOCK / 2 }>(lanes, trials, budget),
        }
    }

    fn roll_blocks<T: Lane, const N: usize>(
        &self,
        lanes: &mut Lanes,
        trials: u64,
        budget: &mut Budget,
    ) -> Result<Tally> {
        let mut columns =
            Columns::<N>::new(lanes, self.depth, trials.saturating_mul(self.work()), budget);
        let (mut counter, mut joint) = (Counter::default(), Scratch::<T, N>::new());
        for done in (0..trials).step_by(N) {
            let block = (trials - done).min(N as u64) as usize;
            let joint = &mut joint[..block.next_multiple_of(STRIDE)];
            columns.node(self.parts[0].0, joint)?;
            for (node, shape) in &self.parts[1..] {
                let (digit, radix, low) = (
                    &mut Scratch::<T, N>::new()[..joint.len()],
                    T::wrap(radix(shape)),
                    T::wrap(shape.low),
                );
                columns.node(node, digit)?;
                columns
                    .loops
                    .zip(joint, digit, move |joint, value| joint.mul(radix).add(value.sub(low)));
            }
            counter.add::<T, N>(
                &mut columns.loops,
                joint,
                block,
                (self.joint.low, self.joint.high),
            );
            columns.settle::<T>()?;
        }
        counter.finish()
    }
}

/// Turns counts of the parts' joint outcomes into counts of totals.
fn work_out(
    program: &Program,
    depth: u32,
    parts: &[Part<'_>],
    outcomes: &Tally,
    lanes: &mut Lanes,
    budget: &mut Budget,
) -> Result<Tally> {
    budget.spend(100 * outcomes.iter().len() as u64)?;
    let mut roller = Roller::new(Random(lanes), depth, budget);
    let totals = outcomes.iter().map(|(mut joint, count)| {
        roller.known.clear();
        for (node, shape) in parts[1..].iter().rev() {
            roller.known.push((node.id, shape.low + joint.rem_euclid(radix(shape))));
            joint = joint.div_euclid(radix(shape));
        }
        roller.known.push((parts[0].0.id, joint));
        Ok((roller.total(program)?, count))
    });
    Tally::from_counts(totals.collect::<Result<Vec<_>>>()?)
}
