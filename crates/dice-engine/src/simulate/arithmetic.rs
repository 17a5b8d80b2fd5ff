//! Arithmetic in columns.
//!
//! A column may hold fractions, as numerators over one *scale*. `1d6/2 + 1d4/3` is 3 times the d6
//! plus 2 times the d4, over 6, and only rounding it divides. Division by dice has no such scale,
//! so it is taken only where its result is rounded at once.

use oddsmith_core::Result;

use super::columns::Columns;
use super::lane::Lane;
use super::shape::Shape;
use crate::cost;
use crate::number::{Function, Number, Operator};
use crate::program::{Kind, Link, Node};

/// What one link of a chain comes to.
#[derive(Clone, Copy)]
pub(super) enum Operation {
    /// By a written number, as its numerator and its scale.
    Times(i64, i64),
    /// Of the operand as it stands: anything but a division or a power.
    Plain(Operator),
    Quotient(Function),
}

/// A written number as a numerator and a scale, if both are small.
pub(super) fn parts(number: &Number) -> Option<(i64, i64)> {
    let (numerator, scale) = match number {
        Number::Whole(whole) => (*whole, 1),
        Number::Small(numerator, scale) => (*numerator, (*scale).into()),
        Number::Big(_) => return None,
    };
    (i32::try_from(numerator).is_ok() && i32::try_from(scale).is_ok()).then_some((numerator, scale))
}

/// The least scale that both divide.
pub(super) fn common_scale(a: i64, b: i64) -> i64 {
    if a == b { a } else { num_integer::lcm(a, b) }
}

impl Operation {
    /// `rounding` is what is done to the link's result straight away, if anything.
    pub(super) fn of(link: &Link, rounding: Option<Function>) -> Option<Self> {
        let written =
            if let Kind::Number(number) = &link.operand.kind { parts(number) } else { None };
        Some(match (link.operator, written) {
            (Operator::Multiply, Some((numerator, scale))) => Self::Times(numerator, scale),
            (Operator::Divide, Some((numerator, scale))) if numerator != 0 => {
                Self::Times(scale * numerator.signum(), numerator.abs())
            }
            (Operator::Divide, _) => Self::Quotient(rounding?),
            (Operator::FloorDivide, _) => Self::Quotient(Function::Floor),
            (Operator::Power, _) => return None,
            (operator, _) => Self::Plain(operator),
        })
    }
}

/// Each link, with the rounding that follows it.
pub(super) fn with_rounding(
    links: &[Link],
    rounding: Option<Function>,
) -> impl Iterator<Item = (&Link, Option<Function>)> {
    (1..).zip(links).map(move |(number, link)| (link, rounding.filter(|_| number == links.len())))
}

impl Shape {
    /// The same values over a multiple of its scale.
    pub(super) fn rescaled(self, scale: i64) -> Option<Self> {
        let factor = scale / self.scale;
        if factor == 1 { Some(self) } else { self.times(factor, factor) }
    }

    pub(super) fn times(self, numerator: i64, scale: i64) -> Option<Self> {
        let (a, b) = (self.low.checked_mul(numerator)?, self.high.checked_mul(numerator)?);
        Self { scale: self.scale.checked_mul(scale)?, ..self }.then(a.min(b), a.max(b), 1)
    }

    pub(super) fn apply(self, function: Function) -> Option<Self> {
        let Self { low, high, scale, .. } = self;
        match function {
            Function::Negate => self.then(-high, -low, 1),
            Function::Abs => self.then(low.max(-high).max(0), high.max(-low), 1),
            Function::Sign => self.whole().then(low.signum(), high.signum(), 1),
            _ if scale == 1 => Some(self),
            _ => self.whole().then(
                function.of_quotient(low, scale),
                function.of_quotient(high, scale),
                8,
            ),
        }
    }

    pub(super) fn operate(self, operation: Operation, other: Self) -> Option<Self> {
        let bounds = |corners: [i64; 4]| corners.into_iter().min().zip(corners.into_iter().max());
        let corners = |a: Self, b: Self, of: &dyn Fn(i64, i64) -> i64| {
            bounds([of(a.low, b.low), of(a.low, b.high), of(a.high, b.low), of(a.high, b.high)])
        };
        if let Operation::Times(numerator, scale) = operation {
            return self.times(numerator, scale);
        }
        if let Operation::Plain(Operator::Multiply) = operation {
            let (low, high) = corners(self, other, &|x, y| x * y)?;
            return Self { scale: self.scale * other.scale, ..self.beside(other) }
                .then(low, high, 1);
        }
        let scale = common_scale(self.scale, other.scale);
        let (a, b) = (self.rescaled(scale)?, other.rescaled(scale)?);
        let both = a.beside(b);
        match operation {
            Operation::Plain(Operator::Add) => both.then(a.low + b.low, a.high + b.high, 1),
            Operation::Plain(Operator::Subtract) => both.then(a.low - b.high, a.high - b.low, 1),
            Operation::Plain(Operator::Min) => both.then(a.low.min(b.low), a.high.min(b.high), 1),
            Operation::Plain(Operator::Max) => both.then(a.low.max(b.low), a.high.max(b.high), 1),
            Operation::Plain(Operator::Compare(_)) => both.whole().then(0, 1, 1),
            _ if (b.low..=b.high).contains(&0) => None,
            Operation::Quotient(function) => {
                let (low, high) = corners(a, b, &|x, y| function.of_quotient(x, y))?;
                both.whole().then(low, high, 8)
            }
            Operation::Plain(Operator::Modulo) => {
                both.then((b.low + 1).min(0), (b.high - 1).max(0), 8)
            }
            _ => {
                let most = b.high.max(-b.low) - 1;
                both.then(a.low.clamp(-most, 0), a.high.clamp(0, most), 8)
            }
        }
    }
}

impl<T: Lane> Columns<'_, T> {
    pub(super) fn multiply(&mut self, column: &mut [T], factor: i64) {
        if factor != 1 {
            let factor = T::wrap(factor);
            self.loops.map(column, move |value| value.mul(factor));
        }
    }

    /// Applies a function to a column of this scale, and returns the new scale.
    pub(super) fn apply(&mut self, function: Function, column: &mut [T], scale: i64) -> i64 {
        match function {
            Function::Negate => self.multiply(column, -1),
            Function::Abs => self.loops.map(column, |value| value.max(T::ZERO.sub(value))),
            Function::Sign => self.loops.map(column, |value| value.min(T::ONE).max(T::wrap(-1))),
            _ if scale == 1 => {}
            _ => self.divide(function, column, &self.spares.filled(column.len(), T::wrap(scale))),
        }
        if matches!(function, Function::Negate | Function::Abs) { scale } else { 1 }
    }

    /// Takes a column of this scale through one link, and returns the new scale.
    pub(super) fn operate(
        &mut self,
        left: &mut [T],
        scale: i64,
        operation: Operation,
        operand: &Node,
    ) -> Result<i64> {
        match (operation, &operand.kind) {
            (Operation::Times(numerator, its_scale), _) => {
                self.multiply(left, numerator);
                return Ok(scale * its_scale);
            }
            (Operation::Plain(Operator::Add), Kind::Number(Number::Whole(number))) => {
                let shift = T::wrap(number * scale);
                self.loops.map(left, move |value| value.add(shift));
                return Ok(scale);
            }
            _ => {}
        }
        let right = &mut *self.spares.take(left.len());
        let its_scale = self.node(operand, None, right)?;
        if let Operation::Plain(Operator::Multiply) = operation {
            self.loops.zip(left, right, T::mul);
            return Ok(scale * its_scale);
        }
        let common = common_scale(scale, its_scale);
        self.multiply(left, common / scale);
        self.multiply(right, common / its_scale);
        match operation {
            Operation::Plain(Operator::Add) => self.loops.zip(left, right, T::add),
            Operation::Plain(Operator::Subtract) => self.loops.zip(left, right, T::sub),
            Operation::Plain(Operator::Min) => self.loops.zip(left, right, T::min),
            Operation::Plain(Operator::Max) => self.loops.zip(left, right, T::max),
            Operation::Plain(Operator::Compare(holds)) => {
                self.loops.zip(left, right, move |a, b| {
                    T::from(holds.less & (a < b) | holds.equal & (a == b) | holds.greater & (a > b))
                });
                return Ok(1);
            }
            Operation::Quotient(function) => {
                self.divide(function, left, right);
                return Ok(1);
            }
            _ => {
                let is_modulo = matches!(operation, Operation::Plain(Operator::Modulo));
                let multiple = &mut *self.spares.copy(left);
                self.divide(
                    if is_modulo { Function::Floor } else { Function::TowardsZero },
                    multiple,
                    right,
                );
                self.loops.zip(multiple, right, T::mul);
                self.loops.zip(left, multiple, T::sub);
            }
        }
        Ok(common)
    }

    /// Divides lane by lane under a rounding function.
    fn divide(&mut self, function: Function, column: &mut [T], divisors: &[T]) {
        // When an inexact quotient goes up from its floor.
        let if_negative = matches!(function, Function::Ceil | Function::TowardsZero);
        let if_positive = matches!(function, Function::Ceil | Function::AwayFromZero);
        let from_half = function == Function::Round;
        self.loops.lanes_done += cost::DIVISION_LOOPS * column.len() as u64;
        self.loops.zip(column, divisors, move |value, divisor| {
            let (floor, rest) = value.div_mod(divisor);
            let size = |number: T| number.max(T::ZERO.sub(number));
            let by_sign = if floor < T::ZERO { if_negative } else { if_positive };
            let by_half = from_half & (size(rest) >= size(divisor.sub(rest)));
            floor.add(((rest != T::ZERO) & (by_sign | by_half)).into())
        });
    }
}
