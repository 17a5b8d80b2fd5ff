//! One term of a [`Sum`](super::Sum): numbered dice with the commonest modifiers.

use super::{Dice, Explosion, Faces, Kind, Pass, Reroll, Sides, Test};

/// Dice with the faces 1 to `sides`. They are redrawn, raised, kept and counted, in that order.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Handful {
    pub(crate) sides: u32,
    pub(crate) count: u16,
    pub(crate) redraw: Option<(Redraw, Run)>,
    /// What a lower face is raised to.
    pub(crate) least: u16,
    /// How many of the highest or lowest are kept, at most.
    pub(crate) kept: u32,
    pub(crate) high: bool,
    pub(crate) counted: Option<Run>,
    pub(crate) negative: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Redraw {
    Once,
    Until,
    Explode,
}

/// The values from `low` to `high`. Only dice of up to `u16::MAX` sides are tested against one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub(crate) low: u16,
    pub(crate) high: u16,
}

impl Run {
    #[inline]
    pub(crate) fn contains(self, value: u32) -> bool {
        (u32::from(self.low) <= value) & (value <= u32::from(self.high))
    }

    fn of(test: &Test, faces: &Faces) -> Option<Self> {
        let mut ranges = test.whole_ranges(Some(faces));
        let ((low, high), None) = (ranges.next()?, ranges.next()) else { return None };
        Some(Self { low: low.max(1).try_into().ok()?, high: high.clamp(0, u16::MAX.into()) as u16 })
    }
}

impl Handful {
    #[inline]
    pub(crate) fn new(count: u32, sides: u32, negative: bool) -> Option<Self> {
        let count = count.try_into().ok()?;
        (sides > 0).then_some(Self { sides, count, kept: u32::MAX, negative, ..Self::default() })
    }

    /// Dice that go on being redrawn on most of their faces are left to the roller and its budget.
    #[inline]
    pub(crate) fn redrawing(self, redraw: Redraw, run: Run) -> Option<Self> {
        let sides = u16::try_from(self.sides).ok()?;
        let redrawn = (run.low.max(1)..=run.high.min(sides)).len();
        (redraw == Redraw::Once || 2 * redrawn <= sides.into())
            .then_some(Self { redraw: Some((redraw, run)), ..self })
    }

    #[inline]
    pub(crate) fn keeping(self, high: bool, kept: u32) -> Self {
        Self { high, kept, ..self }
    }

    /// How many exploding dice are left is not known beforehand.
    #[inline]
    pub(crate) fn dropping(self, high: bool, dropped: u32) -> Option<Self> {
        let explodes = matches!(self.redraw, Some((Redraw::Explode, _)));
        (!explodes).then(|| self.keeping(!high, u32::from(self.count).saturating_sub(dropped)))
    }

    #[inline]
    pub(crate) fn counting(self, run: Run) -> Option<Self> {
        (self.sides <= u16::MAX.into()).then_some(Self { counted: Some(run), ..self })
    }

    /// Whether each kept die is worth the face that it first showed.
    #[inline]
    pub(crate) fn is_as_drawn(&self) -> bool {
        self.redraw.is_none() && self.least == 0 && self.counted.is_none()
    }

    pub(super) fn of(dice: &Dice, negative: bool) -> Option<Self> {
        let (Kind::Number(count), Sides::Fixed(faces)) = (&dice.count.kind, &dice.sides) else {
            return None;
        };
        if faces.lowest != 1 || faces.ranges().len() != 1 {
            return None;
        }
        let mut handful = Self::new(count.whole()?.try_into().ok()?, faces.count, negative)?;
        let mut passes = &dice.modifiers.passes[..];
        if let Some((redraw, test)) = passes.first().and_then(redraw_of) {
            (handful, passes) = (handful.redrawing(redraw, Run::of(test, faces)?)?, &passes[1..]);
        }
        if let [Pass::Clamp { low, high: i64::MAX }, later @ ..] = passes {
            (handful.least, passes) = ((*low).try_into().ok()?, later);
        }
        match passes {
            [] => {}
            [Pass::Pick { keep, selector }] => {
                let end = selector.end()?;
                handful = match keep {
                    true => handful.keeping(end.high, end.count),
                    false => handful.dropping(end.high, end.count)?,
                };
            }
            _ => return None,
        }
        let scoring = &dice.modifiers.scoring;
        match &scoring.counts[..] {
            [] => Some(handful),
            [(test, 1)] if scoring.failure.is_empty() => handful.counting(Run::of(test, faces)?),
            _ => None,
        }
    }
}

fn redraw_of(pass: &Pass) -> Option<(Redraw, &Test)> {
    match pass {
        Pass::Reroll(Reroll { test, once: true }) => Some((Redraw::Once, test)),
        Pass::Reroll(Reroll { test, once: false }) => Some((Redraw::Until, test)),
        Pass::Explode(Explosion {
            test,
            once: false,
            compound: false,
            penetrating: false,
            rerolls,
        }) if rerolls.is_empty() => Some((Redraw::Explode, test)),
        _ => None,
    }
}
