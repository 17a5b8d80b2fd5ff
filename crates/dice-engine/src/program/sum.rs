//! The commonest kind of program, flattened so that rolling it walks no tree.
//!
//! `8d6 - 4d4kh1 + 3 + 1` is the handfuls `8d6` and minus `4d4kh1`, and the flat number 4.

use super::{Dice, Kind, Pass, Program, Sides};
use crate::number::Number;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Sum {
    handfuls: [Handful; Self::MOST_HANDFULS],
    len: u8,
    /// Of all the handfuls.
    pub(crate) dice: u32,
    /// Small enough that no total overflows.
    pub(crate) flat: i64,
}

/// Dice with the faces 1 to `sides`, of which the highest or lowest few count.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Handful {
    pub(crate) sides: u32,
    pub(crate) count: u16,
    pub(crate) kept: u16,
    pub(crate) high: bool,
    pub(crate) negative: bool,
}

impl Sum {
    const MOST_HANDFULS: usize = 6;

    pub(crate) fn of(program: &Program) -> Option<Self> {
        let mut sum = Self::default();
        for (negative, term) in program.plain()?.terms() {
            match &term.kind {
                Kind::Number(Number::Whole(flat)) => {
                    let flat = i64::from(i32::try_from(*flat).ok()?);
                    sum.flat += if negative { -flat } else { flat };
                }
                Kind::Dice(dice) => sum.add_dice(Handful::of(dice, negative)?)?,
                _ => return None,
            }
        }
        Some(sum)
    }

    #[inline]
    pub(crate) fn add_dice(&mut self, handful: Handful) -> Option<()> {
        *self.handfuls.get_mut(usize::from(self.len))? = handful;
        self.len += 1;
        self.dice += u32::from(handful.count);
        Some(())
    }

    #[inline]
    pub(crate) fn handfuls(&self) -> &[Handful] {
        &self.handfuls[..self.len.into()]
    }
}

impl Handful {
    #[inline]
    pub(crate) fn new(count: u32, sides: u32, negative: bool) -> Option<Self> {
        let count = count.try_into().ok()?;
        (sides > 0).then_some(Self { sides, count, kept: count, high: true, negative })
    }

    #[inline]
    pub(crate) fn keeping(self, high: bool, kept: u32) -> Self {
        Self { high, kept: kept.min(self.count.into()) as u16, ..self }
    }

    fn of(dice: &Dice, negative: bool) -> Option<Self> {
        let (Kind::Number(count), Sides::Fixed(faces)) = (&dice.count.kind, &dice.sides) else {
            return None;
        };
        if faces.lowest != 1 || faces.ranges().len() != 1 || dice.modifiers.scoring.is_count() {
            return None;
        }
        let all = Self::new(count.whole()?.try_into().ok()?, faces.count, negative)?;
        match &dice.modifiers.passes[..] {
            [] => Some(all),
            [Pass::Pick { keep: true, selector }] => {
                selector.end().map(|end| all.keeping(end.high, end.count))
            }
            [Pass::Pick { keep: false, selector }] => selector
                .end()
                .map(|end| all.keeping(!end.high, u32::from(all.count).saturating_sub(end.count))),
            _ => None,
        }
    }
}
