//! Decides what can be rolled in columns: numbers of bounded size, with no chance of an error.
//!
//! `(1d4)d6kh2 / 2` rolls 1 to 4 dice of 1 to 6 and keeps 1 or 2, so it is 1 to 12 over a scale of 2,
//! and nothing on the way is above 12.

use super::arithmetic::{Operation, common_scale, parts, with_rounding};
use super::lane::MOST_NARROW_SIDES;
use crate::limits;
use crate::number::Function;
use crate::program::{Dice, End, Faces, Group, Kind, Members, Node, Pass, Scoring, Sides, Test};

/// Each level of the tree, and each pass, holds columns, and is looked at again for each block.
const DEEPEST: u32 = 12;
/// Ranking holds back a column for each die that it keeps or drops, whichever are fewer.
const MOST_HELD: i64 = 256;
/// Computed sides that reroll or explode are rolled once for each number that they could be.
const MOST_SIDE_CHOICES: i64 = 32;
/// Each range of faces takes a loop, and from this many on, a search for each trial is faster.
const MOST_FACE_RANGES: usize = 256;

/// What is known about a column before it is rolled.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    /// Its bounds, as numerators over the scale.
    pub(super) low: i64,
    pub(super) high: i64,
    pub(super) scale: i64,
    /// The greatest magnitude of any number on the way.
    pub(super) peak: i64,
    /// A low estimate of the loops over the column that it takes.
    pub(super) loops: u64,
}

/// What is known about a list of dice: the shape of each, and how many a trial has.
#[derive(Clone, Copy)]
pub(super) struct List {
    pub(super) each: Shape,
    pub(super) fewest: i64,
    pub(super) most: i64,
    /// A low estimate of the columns that they fill: a block has as many as its fullest trial.
    columns: i64,
}

/// How a keep or drop is done: by holding back the extremes, to be kept or to be dropped.
#[derive(Clone, Copy)]
pub(super) struct Hold {
    pub(super) end: End,
    pub(super) keep: bool,
}

impl Shape {
    pub(super) fn new(low: i64, high: i64) -> Option<Self> {
        Self { low: 0, high: 0, scale: 1, peak: 0, loops: 0 }.then(low, high, 0)
    }

    /// The shape after so many more loops, if its values still fit 32 bits.
    pub(super) fn then(self, low: i64, high: i64, loops: u64) -> Option<Self> {
        let peak = self.peak.max(self.scale).max(low.saturating_abs()).max(high.saturating_abs());
        let loops = self.loops.saturating_add(loops);
        (peak < i32::MAX.into()).then_some(Self { low, high, peak, loops, ..self })
    }

    /// The same values, with another column's loops and peak.
    pub(super) fn beside(self, other: Self) -> Self {
        let (peak, loops) = (self.peak.max(other.peak), self.loops.saturating_add(other.loops));
        Self { peak, loops, ..self }
    }

    /// The values of either, which have one scale.
    pub(super) fn or(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high), ..self.beside(other) }
    }

    pub(super) fn whole(self) -> Self {
        Self { scale: 1, ..self }
    }

    /// How many values lie within its bounds.
    pub(super) fn spread(self) -> i64 {
        self.high - self.low + 1
    }
}

/// Whether the pass can draw a die.
pub(super) fn draws_again(pass: &Pass) -> bool {
    !matches!(pass, Pass::Clamp { .. } | Pass::Pick { .. })
}

/// The loops that a column's explosions are worth, with chains up to so long.
fn explosion_loops(test: &Test, faces: &Faces, depth: u32) -> u64 {
    // This is worked out again for each block, so a long list of faces is not gone through.
    let passing = if faces.ranges().len() <= 8 { test.passing(faces) } else { 0 };
    let failing = u64::from(faces.count).saturating_sub(passing);
    2 + (8 * passing / failing.max(1)).min(8 * u64::from(depth))
}

impl List {
    /// A term's list before its modifiers.
    pub(super) fn first(count: Shape, faces: &Faces) -> Option<Self> {
        let (fewest, most) =
            (limits::dice_count(count.low).ok()?, limits::dice_count(count.high).ok()?);
        let per_draw =
            faces.ranges().len() as u64 + if faces.count > MOST_NARROW_SIDES { 2 } else { 0 };
        if faces.count == 0 || faces.ranges().len() > MOST_FACE_RANGES || count.scale != 1 {
            return None;
        }
        // A draw among faces with gaps is first a number below their count.
        let draw = Shape::new(0, faces.count.into())?;
        let each =
            draw.beside(count).then(faces.lowest, faces.highest, u64::from(most) * per_draw)?;
        let (fewest, most) = (i64::from(fewest), i64::from(most));
        Some(Self { each, fewest, most, columns: fewest.max(most / 4) })
    }

    pub(super) fn hold(&self, keep: bool, end: End) -> Hold {
        let count = i64::from(end.count).min(self.most);
        // With a fixed number of dice, keeping all but a few is dropping a few from the other end.
        let flip = self.fewest == self.most && self.most - count < count;
        let count = if flip { self.most - count } else { count } as u32;
        Hold { end: End { high: end.high != flip, count }, keep: keep != flip }
    }

    pub(super) fn after(self, pass: &Pass, faces: &Faces, explode_depth: u32) -> Option<Self> {
        let Self { mut each, mut fewest, mut most, mut columns } = self;
        let (mut low, mut high, mut loops) = (each.low, each.high, 1);
        match pass {
            Pass::Reroll(reroll) => {
                (low, high) = (low.min(faces.lowest), high.max(faces.highest));
                let ranges = faces.ranges().len() + if reroll.once { 0 } else { reroll.test.len() };
                loops = Some(ranges).filter(|&ranges| ranges <= MOST_FACE_RANGES)? as u64;
            }
            Pass::Clamp { low: least, high: greatest } => {
                (low, high) = (low.clamp(*least, *greatest), high.clamp(*least, *greatest));
            }
            Pass::Explode(explosion) => {
                let depth = i64::from(explosion.depth(explode_depth));
                let least = faces.lowest - i64::from(explosion.penetrating);
                // Each lane counts the length of its chain.
                each = each.beside(Shape::new(0, depth)?);
                if explosion.compound {
                    (low, high) = (low + depth * least.min(0), high + depth * faces.highest.max(0));
                } else {
                    (low, high) = (low.min(least), high.max(faces.highest));
                    most = most.saturating_mul(depth + 1);
                }
                loops = explosion_loops(&explosion.test, faces, depth as u32);
                if explosion.rerolls.iter().any(|reroll| reroll.test.len() > MOST_FACE_RANGES) {
                    return None;
                }
            }
            Pass::Pick { selector, .. } if selector.by_value() => fewest = 0,
            Pass::Pick { keep, selector } => {
                let end = selector.end()?;
                let held = Some(self.hold(*keep, end).end.count)
                    .filter(|&held| i64::from(held) <= MOST_HELD)?;
                let left = |dice: i64| {
                    if *keep {
                        dice.min(end.count.into())
                    } else {
                        (dice - i64::from(end.count)).max(0)
                    }
                };
                (fewest, most, columns) = (left(fewest), left(most), left(columns));
                loops = held.into();
            }
            Pass::RerollPicked(selector) => {
                (low, high) = (low.min(faces.lowest), high.max(faces.highest));
                loops =
                    selector.end().filter(|end| i64::from(end.count) <= MOST_HELD)?.count.into();
                loops = loops.min(most as u64);
            }
            Pass::AddOne(_) => {
                (low, high) = (low.min(faces.lowest), high.max(faces.highest));
                most = most.saturating_add(1);
            }
            Pass::InTurn(_) => return None,
        }
        let loops = loops * self.columns as u64 + pass.test().map_or(0, |test| self.reading(test));
        Some(Self { each: each.then(low, high, loops)?, fewest, most, columns })
    }

    /// The loops that going through a long test is worth, even where no lane can pass it.
    fn reading(&self, test: &Test) -> u64 {
        test.len() as u64 / 4 * self.columns.max(1) as u64
    }

    pub(super) fn through(
        self,
        passes: &[Pass],
        faces: &Faces,
        explode_depth: u32,
    ) -> Option<Self> {
        let shallow = Some(self).filter(|_| passes.len() <= DEEPEST as usize)?;
        passes.iter().try_fold(shallow, |list, pass| list.after(pass, faces, explode_depth))
    }

    pub(super) fn with(self, other: Self) -> Option<Self> {
        let scale = common_scale(self.each.scale, other.each.scale);
        Some(Self {
            each: self.each.rescaled(scale)?.or(other.each.rescaled(scale)?),
            fewest: self.fewest + other.fewest,
            most: self.most.saturating_add(other.most),
            columns: self.columns + other.columns,
        })
    }

    /// The same list, at the cost of a copy.
    pub(super) fn read_again(self) -> Self {
        Self { each: Shape { loops: self.columns as u64, ..self.each }, ..self }
    }

    pub(super) fn one(each: Shape) -> Self {
        Self { each, fewest: 1, most: 1, columns: 1 }
    }

    pub(super) fn total(self, scoring: &Scoring) -> Option<Shape> {
        let (mut low, mut high) = (self.each.low, self.each.high);
        if scoring.is_count() {
            let scoring_so =
                |sign: i8| scoring.counts.iter().filter(|(_, score)| *score == sign).count() as i64;
            (low, high) =
                (-scoring_so(-1).max((!scoring.failure.is_empty()).into()), scoring_so(1));
        }
        let low = low.saturating_mul(if low < 0 { self.most } else { self.fewest });
        let high = high.saturating_mul(if high > 0 { self.most } else { self.fewest });
        let counts = scoring.counts.len() as u64;
        let loops = (counts * self.columns as u64).max(counts / 4) + self.reading(&scoring.failure);
        self.each.then(low, high, loops)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Analysis<'a> {
    pub(super) explode_depth: u32,
    /// The definitions so far.
    pub(super) names: &'a [List],
    room: u32,
}

impl<'a> Analysis<'a> {
    pub(super) fn new(explode_depth: u32, names: &'a [List]) -> Self {
        Self { explode_depth, names, room: DEEPEST }
    }

    /// For the next level down, unless that is too deep.
    pub(super) fn deeper(self) -> Option<Self> {
        Some(Self { room: self.room.checked_sub(1)?, ..self })
    }

    /// `rounding` is what is done to the node next, if anything.
    pub(super) fn node(self, node: &Node, rounding: Option<Function>) -> Option<Shape> {
        let inner = self.deeper()?;
        match &node.kind {
            Kind::Number(number) => {
                let (numerator, scale) = parts(number)?;
                Shape { scale, ..Shape::new(0, 0)? }.then(numerator, numerator, 0)
            }
            Kind::Dice(dice) => inner.dice(dice)?.total(&dice.modifiers.scoring),
            Kind::Group(group) => {
                let (list, modifiers) = (inner.members(group)?, &group.modifiers);
                // Tests are in whole numbers.
                let only_ranks =
                    !modifiers.scoring.is_count() && modifiers.passes.iter().all(Pass::is_rank);
                if list.each.scale != 1 && !only_ranks {
                    return None;
                }
                list.through(&modifiers.passes, &Faces::numbered(0), 0)?.total(&modifiers.scoring)
            }
            Kind::Apply(function, node) => inner.applied(*function, node),
            Kind::Chain(first, links) => {
                let mut shape = inner.node(first, None)?;
                for (link, rounding) in with_rounding(links, rounding) {
                    shape = shape.operate(
                        Operation::of(link, rounding)?,
                        inner.node(&link.operand, None)?,
                    )?;
                }
                Some(shape)
            }
            Kind::Dependent(dependent) => inner.dependent(dependent),
        }
    }

    /// [`node`](Self::node) under a function.
    pub(super) fn applied(self, function: Function, node: &Node) -> Option<Shape> {
        self.node(node, function.is_rounding().then_some(function))?.apply(function)
    }

    /// A group's list before its own modifiers.
    pub(super) fn members(self, group: &Group) -> Option<List> {
        let join = |a: Option<List>, b: Option<List>| a?.with(b?);
        match &group.members {
            Members::Values(members) => {
                members.iter().map(|node| self.node(node, None).map(List::one)).reduce(join)?
            }
            Members::Dice(terms) => terms.iter().map(|dice| self.dice(dice)).reduce(join)?,
        }
    }

    pub(super) fn dice(self, dice: &Dice) -> Option<List> {
        if dice.computed.is_some() || !dice.modifiers.are_plain() {
            return None;
        }
        let (count, passes) = (self.node(&dice.count, None)?, &dice.modifiers.passes);
        let with =
            |faces: &Faces| List::first(count, faces)?.through(passes, faces, self.explode_depth);
        let sides = match &dice.sides {
            Sides::Fixed(faces) if dice.is_checked || dice.check_ends(faces).is_ok() => {
                return with(faces);
            }
            Sides::Fixed(_) => return None,
            Sides::Computed(sides) => self.node(sides, None).filter(|sides| sides.scale == 1)?,
        };
        let (smallest, largest) =
            (limits::sides(sides.low, true).ok()?, limits::sides(sides.high, true).ok()?);
        let ends = |sides| dice.check_ends(&Faces::numbered(sides)).is_ok();
        if passes.iter().any(draws_again)
            && (sides.spread() > MOST_SIDE_CHOICES || !(smallest..=largest).all(ends))
        {
            return None;
        }
        // Every bound moves one way as the die grows, so the two ends cover all between.
        let (small, large) = (with(&Faces::numbered(smallest))?, with(&Faces::numbered(largest))?);
        Some(List { each: small.each.or(large.each).beside(sides), ..large })
    }
}
