//! The arithmetic that the eras share. Every step drops its remainder unless it says otherwise.
//!
//! A value that outgrows `u32` is held there. To gen 4 later steps cannot bring it back under 65536,
//! so the hit is still refused; from gen 5 no input gets that far.

use oddsmith_core::{Ratio, Scale};

use crate::Type::{self, *};
use crate::battle::hit::Hit;

pub(super) trait Steps {
    /// ×N/D.
    fn times<const N: u32, const D: u32>(self) -> u32;

    /// ×N/D if the condition holds.
    fn when<const N: u32, const D: u32>(self, condition: bool) -> u32;

    /// ×`numerator`/D.
    fn over<const D: u32>(self, numerator: u32) -> u32;
}

impl Steps for u32 {
    #[inline]
    fn times<const N: u32, const D: u32>(self) -> u32 {
        self.scale_down(Ratio::of::<N, D>())
    }

    #[inline]
    fn when<const N: u32, const D: u32>(self, condition: bool) -> u32 {
        if condition { self.times::<N, D>() } else { self }
    }

    #[inline]
    fn over<const D: u32>(self, numerator: u32) -> u32 {
        self.scale_down(Ratio::over::<D>(numerator))
    }
}

/// (2L/5 + 2) × P × A ÷ D ÷ 50, the heart of every era's formula.
#[inline]
pub(super) fn base(level: u32, power: u32, attack: u32, defense: u32) -> u32 {
    let product = u64::from(level.times::<2, 5>() + 2) * u64::from(power) * u64::from(attack);
    // Leaves room for the + 2 that always follows.
    (product / u64::from(defense) / 50).min(u64::from(u32::MAX / 2)) as u32
}

impl Hit<'_> {
    /// The halves of each defending type, in the order that gens 1 to 4 find them in their chart.
    /// The order shows only when one type doubles and the other halves.
    #[inline]
    pub(super) fn type_steps(&self) -> [u32; 2] {
        let (types, [first, second]) = (self.defender.types(), self.doublings);
        let swapped = match (self.kind, types.second()) {
            (Some(kind), Some(other)) if first * second < 0 => {
                place(self.generation, kind, other) < place(self.generation, kind, types.first())
            }
            _ => false,
        };
        let doublings = if swapped { [second, first] } else { [first, second] };
        doublings.map(|doublings| 1 << (1 + doublings))
    }
}

/// Where the chart lists a defending type, among the entries of an attacking one.
fn place(generation: u8, attacking: Type, defending: Type) -> usize {
    if generation >= 2 {
        let last = matches!((attacking, defending), (Ice, Fire) | (Ghost, Ghost));
        // The variants of `Type` are in the chart's order.
        return if last { usize::MAX } else { defending as usize };
    }
    let order: &[Type] = match attacking {
        Fire => &[Grass, Ice, Fire, Water, Bug, Rock, Dragon],
        Water => &[Fire, Rock, Water, Grass, Ground, Dragon],
        Electric => &[Water, Electric, Grass, Flying, Dragon],
        Grass => &[Water, Grass, Fire, Ground, Bug, Poison, Rock, Flying, Dragon],
        Ice => &[Ice, Water, Grass, Ground, Flying, Dragon],
        Fighting => &[Normal, Poison, Flying, Psychic, Bug, Rock, Ice],
        Poison => &[Grass, Poison, Ground, Bug, Rock, Ghost],
        Ground => &[Fire, Electric, Grass, Bug, Rock, Poison],
        Flying => &[Electric, Fighting, Bug, Grass, Rock],
        Psychic => &[Psychic, Fighting, Poison],
        Bug => &[Fire, Grass, Fighting, Flying, Psychic, Ghost, Poison],
        Rock => &[Fire, Fighting, Ground, Flying, Bug, Ice],
        _ => &[],
    };
    order.iter().position(|&listed| listed == defending).unwrap_or(usize::MAX)
}
