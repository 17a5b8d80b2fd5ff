use alloc::{format, string::String, string::ToString, vec::Vec};
use core::{fmt, ops::RangeInclusive};

use oddsmith_core::{RandomSource, Result};

use crate::{Expr, Roll, limits};

/// Some dice of one kind and a modifier, as picked from a menu. It prints as its label, `2D6+3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handful {
    count: u32,
    sides: u32,
    modifier: i32,
}

/// A roll of a [`Handful`]. It prints as `2D6+3 (2 + 5) = 10`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HandfulRoll(Roll);

impl Handful {
    /// The dice that a menu offers, by their sides. They are presets and not limits.
    pub const STANDARD_SIDES: &'static [u32] = &[4, 6, 8, 10, 12, 20];
    /// The numbers of dice that a menu offers.
    pub const STANDARD_COUNTS: RangeInclusive<u32> = 1..=6;

    /// So many dice of so many sides, with no modifier.
    ///
    /// # Errors
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange) for 0 sides; [`Limit`](crate::ErrorKind::Limit)
    /// for over 1,000,000 dice or 1,000,000,000 sides.
    pub fn new(count: u32, sides: u32) -> Result<Self> {
        let (count, sides) =
            (limits::dice_count(count.into())?, limits::sides(sides.into(), true)?);
        Ok(Self { count, sides, modifier: 0 })
    }

    /// Adds this to the sum.
    #[must_use]
    pub fn modifier(self, modifier: i32) -> Self {
        Self { modifier, ..self }
    }

    /// The same dice as an expression, for their odds or a simulation.
    ///
    /// # Errors
    /// None today; the label goes through the parser like any text.
    pub fn to_expr(self) -> Result<Expr> {
        self.to_string().parse()
    }

    /// Rolls the dice.
    ///
    /// # Errors
    /// The source's error.
    pub fn roll(self, source: &mut (impl RandomSource + ?Sized)) -> Result<HandfulRoll> {
        self.to_expr()?.roll(source).map(HandfulRoll)
    }

    /// The roll that shows these faces.
    ///
    /// # Errors
    /// As [`Expr::replay`].
    pub fn replay(self, faces: impl IntoIterator<Item = i64>) -> Result<HandfulRoll> {
        self.to_expr()?.replay(faces).map(HandfulRoll)
    }
}

/// 2D6.
impl Default for Handful {
    fn default() -> Self {
        Self { count: 2, sides: 6, modifier: 0 }
    }
}

impl fmt::Display for Handful {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let modifier =
            if self.modifier == 0 { String::new() } else { format!("{:+}", self.modifier) };
        f.pad(&format!("{}D{}{modifier}", self.count, self.sides))
    }
}

impl HandfulRoll {
    /// The sum of the dice, plus the modifier.
    pub fn total(&self) -> i64 {
        self.0.total()
    }

    /// The faces in the order drawn.
    pub fn faces(&self) -> impl DoubleEndedIterator<Item = i64> + ExactSizeIterator {
        self.0.faces()
    }

    /// The faces as a sum, `(2 + 5)`; `None` for fewer than two dice.
    pub fn addition_line(&self) -> Option<String> {
        let faces: Vec<_> = self.faces().map(|face| face.to_string()).collect();
        (faces.len() > 1).then(|| format!("({})", faces.join(" + ")))
    }
}

impl From<HandfulRoll> for Roll {
    fn from(roll: HandfulRoll) -> Self {
        roll.0
    }
}

impl fmt::Display for HandfulRoll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.addition_line() {
            Some(line) => write!(f, "{} {line} = {}", self.0.expr(), self.total()),
            None => write!(f, "{} = {}", self.0.expr(), self.total()),
        }
    }
}
