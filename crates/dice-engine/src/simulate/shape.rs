//! Decides what can be rolled in columns: whole numbers of bounded size, with no chance of an error.

use crate::limits;
use crate::number::{Function, Operator};
use crate::program::{Dice, End, Faces, Group, Kind, Members, Node, Pass, Scoring, Sides, Test};

/// Each level of the tree, and each pass, holds columns on the stack.
const DEEPEST: u32 = 12;
/// Ranking holds back a column for each die that it keeps or drops, whichever are fewer.
const MOST_HELD: i64 = 256;
/// Computed sides are rolled once for each number that they could be.
const MOST_SIDE_CHOICES: i64 = 32;

/// What is known about a column before it is rolled.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub(super) low: i64,
    pub(super) high: i64,
    /// The greatest magnitude of any value on the way.
    pub(super) peak: i64,
    /// A low estimate of the loops that it takes.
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
    fn new(low: i64, high: i64) -> Option<Self> {
        Self { low: 0, high: 0, peak: 0, loops: 0 }.then(low, high, 1)
    }

    /// The shape after so many more loops, if its values still fit 32 bits.
    pub(super) fn then(self, low: i64, high: i64, loops: u64) -> Option<Self> {
        let peak = self.peak.max(low.saturating_abs()).max(high.saturating_abs());
        (peak < i32::MAX.into()).then_some(Self {
            low,
            high,
            peak,
            loops: self.loops.saturating_add(loops),
        })
    }

    /// The same values, with another column's cost and peak.
    pub(super) fn beside(self, other: Self) -> Self {
        Self {
            peak: self.peak.max(other.peak),
            loops: self.loops.saturating_add(other.loops),
            ..self
        }
    }

    pub(crate) fn of(node: &Node, depth: u32) -> Option<Self> {
        Analysis::new(depth).node(node)
    }

    fn operate(self, operator: Operator, b: Self) -> Option<Self> {
        let a = self;
        let (low, high) = match operator {
            Operator::Add => (a.low + b.low, a.high + b.high),
            Operator::Subtract => (a.low - b.high, a.high - b.low),
            Operator::Multiply => {
                let corners = [a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high];
                (corners.into_iter().min()?, corners.into_iter().max()?)
            }
            Operator::Min => (a.low.min(b.low), a.high.min(b.high)),
            Operator::Max => (a.low.max(b.low), a.high.max(b.high)),
            Operator::Compare(_) => (0, 1),
            _ => return None,
        };
        a.beside(b).then(low, high, 1)
    }
}

/// The loops that a column takes to be rerolled or exploded, up to so many times.
fn redraw_loops(test: &Test, faces: &Faces, most_rounds: u32) -> u64 {
    // This is worked out again for each block, so a long list of faces is not gone through.
    let passing = if faces.ranges().len() <= 8 { test.passing(faces) } else { 0 };
    let failing = u64::from(faces.count).saturating_sub(passing);
    let rounds = (u64::from(faces.count) / failing.max(1)).min(most_rounds.into());
    4 * if rounds < 8 { 1 } else { rounds }
}

impl List {
    /// A term's list before its modifiers.
    pub(super) fn first(count: Shape, faces: &Faces) -> Option<Self> {
        let (fewest, most) =
            (limits::dice_count(count.low).ok()?, limits::dice_count(count.high).ok()?);
        let per_draw = if faces.count > 1 << 16 { 40 } else { 1 + faces.ranges().len() as u64 };
        let each = Shape::new(faces.lowest, faces.highest)
            .filter(|_| faces.count > 0)?
            .beside(Shape { loops: u64::from(most) * per_draw, ..count });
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
        let Self { each, mut fewest, mut most, mut columns } = self;
        let (mut low, mut high, mut loops) = (each.low, each.high, 1);
        match pass {
            Pass::Reroll(reroll) => {
                (low, high) = (low.min(faces.lowest), high.max(faces.highest));
                loops = redraw_loops(&reroll.test, faces, if reroll.once { 1 } else { u32::MAX });
            }
            Pass::Clamp { low: least, high: greatest } => {
                (low, high) = (low.clamp(*least, *greatest), high.clamp(*least, *greatest));
            }
            Pass::Explode(explosion) => {
                let depth = i64::from(explosion.depth(explode_depth));
                let least = faces.lowest - i64::from(explosion.penetrating);
                if explosion.compound {
                    (low, high) = (low + depth * least.min(0), high + depth * faces.highest.max(0));
                } else {
                    (low, high) = (low.min(least), high.max(faces.highest));
                    most = most.saturating_mul(depth + 1);
                }
                loops = redraw_loops(&explosion.test, faces, depth as u32);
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
            Pass::RerollPicked(_) | Pass::AddOne(_) | Pass::InTurn(_) => return None,
        }
        let loops = loops * self.columns as u64 + pass.test().map_or(0, |test| self.reading(test));
        Some(Self { each: each.then(low, high, loops)?, fewest, most, columns })
    }

    /// The loops that going through a long test is worth, even where no lane can pass it.
    fn reading(&self, test: &Test) -> u64 {
        test.len() as u64 / 4 * self.columns.max(1) as u64
    }

    fn through(self, passes: &[Pass], faces: &Faces, explode_depth: u32) -> Option<Self> {
        let shallow = Some(self).filter(|_| passes.len() <= DEEPEST as usize)?;
        passes.iter().try_fold(shallow, |list, pass| list.after(pass, faces, explode_depth))
    }

    fn with(self, other: Self) -> Self {
        let (low, high) = (self.each.low.min(other.each.low), self.each.high.max(other.each.high));
        let each = Shape { low, high, ..self.each.beside(other.each) };
        Self {
            each,
            fewest: self.fewest + other.fewest,
            most: self.most.saturating_add(other.most),
            columns: self.columns + other.columns,
        }
    }

    fn total(self, scoring: &Scoring) -> Option<Shape> {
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
pub(super) struct Analysis {
    explode_depth: u32,
    room: u32,
}

impl Analysis {
    pub(super) fn new(explode_depth: u32) -> Self {
        Self { explode_depth, room: DEEPEST }
    }

    fn node(self, node: &Node) -> Option<Shape> {
        let inner = Self { room: self.room.checked_sub(1)?, ..self };
        match &node.kind {
            Kind::Number(number) => Shape::new(number.whole()?, number.whole()?)
                .map(|shape| Shape { loops: 0, ..shape }),
            Kind::Dice(dice) => inner.dice(dice)?.total(&dice.modifiers.scoring),
            Kind::Group(group) => {
                let (passes, faces) = (&group.modifiers.passes, Faces::numbered(0));
                inner.members(group)?.through(passes, &faces, 0)?.total(&group.modifiers.scoring)
            }
            Kind::Dependent(_) => None,
            Kind::Apply(function, node) => {
                let shape @ Shape { low, high, .. } = inner.node(node)?;
                match function {
                    Function::Negate => shape.then(-high, -low, 1),
                    Function::Abs => shape.then(low.max(-high).max(0), high.max(-low), 1),
                    _ => function.is_rounding().then_some(shape),
                }
            }
            Kind::Chain(first, links) => links.iter().try_fold(inner.node(first)?, |left, link| {
                left.operate(link.operator, inner.node(&link.operand)?)
            }),
        }
    }

    /// A group's list before its own modifiers.
    pub(super) fn members(self, group: &Group) -> Option<List> {
        let gather = |list: Option<List>, next: Option<List>| {
            next.map(|next| Some(list.map_or(next, |list| list.with(next))))
        };
        match &group.members {
            Members::Values(members) => members
                .iter()
                .map(|node| Some(List { each: self.node(node)?, fewest: 1, most: 1, columns: 1 }))
                .try_fold(None, gather)?,
            Members::Dice(terms) => {
                terms.iter().map(|dice| self.dice(dice)).try_fold(None, gather)?
            }
        }
    }

    fn dice(self, dice: &Dice) -> Option<List> {
        let count = self.node(&dice.count)?;
        let with = |faces: &Faces| {
            List::first(count, faces)?.through(&dice.modifiers.passes, faces, self.explode_depth)
        };
        let sides = match &dice.sides {
            Sides::Fixed(faces) => return with(faces),
            Sides::Computed(sides) => self.node(sides)?,
        };
        let mut choices =
            Some(sides.low..=sides.high).filter(|_| sides.high - sides.low < MOST_SIDE_CHOICES)?;
        let (smallest, largest) =
            (limits::sides(sides.low, true).ok()?, limits::sides(sides.high, true).ok()?);
        if !choices.all(|sides| dice.check_ends(&Faces::numbered(sides as u32)).is_ok()) {
            return None;
        }
        // Every bound moves one way as the die grows, so the two ends cover all between.
        let (small, large) = (with(&Faces::numbered(smallest))?, with(&Faces::numbered(largest))?);
        let each = small.with(large).each.beside(sides);
        Some(List { each, ..large })
    }
}
