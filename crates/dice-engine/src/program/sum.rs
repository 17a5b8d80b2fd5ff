//! The commonest kind of program, flattened so that rolling it walks no tree.
//!
//! `8d6 - 4d4kh1 + 3 + 1` is the handfuls `8d6` and minus `4d4kh1`, and the flat number 4.

use super::{Handful, Kind, Program};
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
