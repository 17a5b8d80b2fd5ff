//! Each era's formula for the gain. Every `/` drops the remainder, as the games do.

use oddsmith_core::{Ratio, Rounding, Scale};

use crate::{Rules, square_root};

const HALF: Ratio = Ratio::of::<1, 2>();
const HALF_AGAIN: Ratio = Ratio::of::<3, 2>();
const FOREIGN: Ratio = Ratio::of::<170, 100>();

/// An [`ExpGain`](super::ExpGain) that has been checked, with its defaults filled in.
pub(super) struct Facts {
    pub(super) base: u32,
    pub(super) level: u32,
    pub(super) user_level: u32,
    pub(super) trainer: bool,
    pub(super) traded: bool,
    pub(super) foreign: bool,
    pub(super) fought: bool,
    pub(super) participants: u32,
    pub(super) exp_share: bool,
    /// At least 1 with `exp_share`.
    pub(super) holders: u32,
    pub(super) party_size: u32,
    pub(super) lucky_egg: bool,
    pub(super) overdue: bool,
    pub(super) affection: bool,
    pub(super) exp_charm: bool,
}

trait Steps {
    /// Multiplies and drops the remainder, if the step applies.
    fn times_if(self, applies: bool, ratio: Ratio) -> Self;
    /// Multiplies by 4096ths and rounds to the nearest, halves down, if the step applies.
    fn boost_if(self, applies: bool, in_4096ths: u32) -> Self;
}

impl Steps for u32 {
    fn times_if(self, applies: bool, ratio: Ratio) -> Self {
        if applies { self.scale_down(ratio) } else { self }
    }

    fn boost_if(self, applies: bool, in_4096ths: u32) -> Self {
        if applies { self.scale(Ratio::over::<4096>(in_4096ths), Rounding::HalfDown) } else { self }
    }
}

impl Facts {
    /// The part for fighting plus the part for Exp. Share, where the receiver has earned each.
    fn parts(&self, fighting: u32, sharing: impl FnOnce() -> u32) -> u32 {
        (if self.fought { fighting } else { 0 }) + if self.exp_share { sharing() } else { 0 }
    }

    /// What gens 1 and 2 pay for one share of the base value.
    fn paid_for(&self, share: u32) -> u32 {
        (share * self.level / 7)
            .times_if(self.traded, HALF_AGAIN)
            .times_if(self.trainer, HALF_AGAIN)
            .times_if(self.lucky_egg, HALF_AGAIN)
    }

    /// The two terms that favour a receiver of lower level, from gen 5.
    fn level_terms(&self) -> (u64, u64) {
        let to_the_five_halves = |x: u32| {
            let x = u64::from(x);
            x * x * square_root::in_4096ths(x * 4096) / 4096
        };
        let (foe, both) = (2 * self.level, self.level + self.user_level);
        (to_the_five_halves(foe + 10), to_the_five_halves(both + 10))
    }

    /// The last steps, from gen 5.
    fn boosted(&self, exp: u32) -> u32 {
        exp.boost_if(self.traded, if self.foreign { 6963 } else { 6144 })
            .boost_if(self.lucky_egg, 6144)
            .boost_if(self.overdue, 4915)
            .boost_if(self.affection, 4915)
            .times_if(self.exp_charm, HALF_AGAIN)
    }
}

/// A trade and a trainer battle together count once.
pub(super) fn guide(facts: &Facts) -> u32 {
    let bonus = if facts.foreign { FOREIGN } else { HALF_AGAIN };
    (facts.base * facts.level / 7).times_if(facts.traded || facts.trainer, bonus)
}

pub(super) fn gen1(facts: &Facts) -> u32 {
    let each = facts.base.times_if(facts.exp_share, HALF) / facts.participants;
    // The game's bug: Exp. All shares out one participant's part, and not the whole half.
    facts.parts(facts.paid_for(each), || facts.paid_for(each / facts.party_size))
}

pub(super) fn gen2(facts: &Facts) -> u32 {
    let base = facts.base.times_if(facts.holders > 0, HALF);
    facts.parts(facts.paid_for(base / facts.participants), || facts.paid_for(base / facts.holders))
}

pub(super) fn gen3_4(facts: &Facts, rules: Rules) -> u32 {
    let total = (facts.base * facts.level / 7).times_if(facts.holders > 0, HALF);
    let trade = if facts.foreign && rules == Rules::Gen4 { FOREIGN } else { HALF_AGAIN };
    facts
        .parts((total / facts.participants).max(1), || (total / facts.holders).max(1))
        .times_if(facts.lucky_egg, HALF_AGAIN)
        .times_if(facts.trainer, HALF_AGAIN)
        .times_if(facts.traded, trade)
}

pub(super) fn gen5(facts: &Facts) -> u32 {
    let total = (facts.base * facts.level / 5).times_if(facts.trainer, HALF_AGAIN);
    let pool = if facts.holders > 0 { total.scale_down(HALF) } else { 0 };
    let fighting = ((total - pool) / facts.participants).max(1);
    let share = facts.parts(fighting, || (pool / facts.holders).max(1));
    let (over, under) = facts.level_terms();
    // The game's product has 32 bits, and wraps on a high-level foe with a large yield.
    facts.boosted((u64::from(share) * over % (1 << 32) / under) as u32 + 1)
}

pub(super) fn gen6(facts: &Facts) -> u32 {
    let total = (facts.base * facts.level / 7).times_if(facts.trainer, HALF_AGAIN);
    facts.boosted(total.times_if(!facts.fought, HALF))
}

pub(super) fn gen7_on(facts: &Facts) -> u32 {
    let share = (facts.base * facts.level / 5).times_if(!facts.fought, HALF);
    let (over, under) = facts.level_terms();
    facts.boosted((u64::from(share) * over / under) as u32 + 1)
}
