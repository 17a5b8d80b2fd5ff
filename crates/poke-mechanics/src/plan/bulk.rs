use alloc::vec::Vec;
use core::cmp::Reverse;

use oddsmith_core::internal::Sort;

use super::{choices, spare_evs};
use crate::check::in_range;
use crate::pokemon::EV_TOTAL;
use crate::{
    Attack, Battler, Budget, Effectiveness, Error, ErrorKind, Field, Fraction, MoveUse, Pokemon,
    Probability, Result, Scale, Stat, Uses,
};

/// The best split of some EVs between HP and one defence, from gen 3 and in the guide.
///
/// Each gets a multiple of 4, at most 252, in place of what the Pokémon has there. Its other EVs
/// stay, and the total stays within 510. Ties go to the fewest EVs, then to the most in HP.
///
/// ```
/// use poke_mechanics::{Bulk, Effectiveness, Rules, Set, Stat};
///
/// let blissey = Set::from_base_stats(Rules::Guide, [255, 10, 10, 75, 135, 55]).build()?;
/// let best = Bulk::new(&blissey, Stat::Spd, 252).by_measure(1, Effectiveness::Neutral, false)?;
/// assert_eq!((best.hp_evs(), best.defense_evs()), (0, 252));
/// assert_eq!(best.score().to_string(), "239112");
/// # Ok::<(), poke_mechanics::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Bulk<'a> {
    defender: &'a Pokemon,
    evs: u16,
    stat: Stat,
}

/// The answer of a [`Bulk`] question, with the score or the chance that it reaches.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Spread<T> {
    pokemon: Pokemon,
    evs: Split,
    reached: T,
}

/// The EVs in HP and in the defence.
type Split = (u8, u8);

impl<T> Spread<T> {
    /// The EVs in HP.
    pub const fn hp_evs(&self) -> u8 {
        self.evs.0
    }

    /// The EVs in the chosen defence.
    pub const fn defense_evs(&self) -> u8 {
        self.evs.1
    }

    /// The Pokémon with these EVs, at full HP.
    pub const fn pokemon(&self) -> &Pokemon {
        &self.pokemon
    }
}

impl Spread<Fraction> {
    /// The guide's measure.
    pub fn score(&self) -> Fraction {
        self.reached.clone()
    }
}

impl Spread<Probability> {
    /// The chance that it is knocked out.
    pub fn chance(&self) -> Probability {
        self.reached.clone()
    }
}

impl<'a> Bulk<'a> {
    /// Up to 510 EVs to split between HP and one defence: [`Def`](Stat::Def) or [`Spd`](Stat::Spd).
    pub const fn new(defender: &'a Pokemon, stat: Stat, evs: u16) -> Self {
        Self { defender, evs, stat }
    }

    /// The split with the highest score by the GVN guide's measure, which ignores truncation and
    /// the roll: (HP − 1 − 2 × `hits` × `effectiveness` × S) × defence, where S is 3/2 with `stab`.
    ///
    /// # Errors
    /// [`OutOfRange`](ErrorKind::OutOfRange) for over 510 EVs, a stat that is no defence, `hits`
    /// outside 1 to 10 or an immunity; [`Unsupported`](ErrorKind::Unsupported) in gens 1 and 2 and
    /// Champions.
    pub fn by_measure(
        &self,
        hits: u8,
        effectiveness: Effectiveness,
        stab: bool,
    ) -> Result<Spread<Fraction>> {
        let grid = self.grid()?;
        let hits = in_range("the number of hits", hits, 1..=10)?;
        if effectiveness == Effectiveness::Immune {
            return Err(Error::new(
                ErrorKind::OutOfRange,
                "the effectiveness must be from 1/4 to 4",
            ));
        }
        // Counted in quarters, 2 × S is the only factor that is left to round, and it is whole.
        let toll = (4 * i64::from(hits) * (2 + i64::from(stab))).scale_down(effectiveness.ratio());
        let quarters =
            |hp: u16, defense: u16| (4 * (i64::from(hp) - 1) - toll) * i64::from(defense);
        let scored =
            grid.splits().map(|(evs, (hp, defense))| (Reverse(quarters(hp, defense)), evs));
        let (Reverse(score), evs) =
            scored.min_by_key(|&(score, evs)| (score, cost(evs))).unwrap_or_default();
        self.spread(evs, Fraction::new(score.into(), 4)?)
    }

    /// The split that makes a knock-out by this attack least likely, from full HP. By the rule for
    /// ties it is the cheapest that does as well as any, so a defence that the move does not hit
    /// gets no EVs.
    ///
    /// # Errors
    /// As [`by_measure`](Self::by_measure) and [`Attack::knock_out`].
    pub fn against(
        &self,
        attacker: &Pokemon,
        used: impl Into<MoveUse>,
        field: Field,
        uses: impl Into<Uses>,
    ) -> Result<Spread<Probability>> {
        self.against_within(attacker, used, field, uses, &mut Budget::default())
    }

    /// [`against`](Self::against) under a budget of your own.
    ///
    /// # Errors
    /// As [`against`](Self::against).
    pub fn against_within(
        &self,
        attacker: &Pokemon,
        used: impl Into<MoveUse>,
        field: Field,
        uses: impl Into<Uses>,
        budget: &mut Budget,
    ) -> Result<Spread<Probability>> {
        let attack = Attack::new(attacker, self.defender, used).field(field);
        self.against_attack_within(&attack, uses, budget)
    }

    /// [`against`](Self::against) an attack between [`Battler`]s. This Pokémon takes the place of
    /// its defender's, and keeps that one's Dynamax, allies and so on.
    ///
    /// # Errors
    /// As [`against`](Self::against).
    pub fn against_attack(
        &self,
        attack: &Attack<'_>,
        uses: impl Into<Uses>,
    ) -> Result<Spread<Probability>> {
        self.against_attack_within(attack, uses, &mut Budget::default())
    }

    /// [`against_attack`](Self::against_attack) under a budget of your own.
    ///
    /// # Errors
    /// As [`against`](Self::against).
    pub fn against_attack_within(
        &self,
        attack: &Attack<'_>,
        uses: impl Into<Uses>,
        budget: &mut Budget,
    ) -> Result<Spread<Probability>> {
        let (grid, uses) = (self.grid()?, uses.into());
        let mut chance = |evs| -> Result<Probability> {
            let defender = self.with(evs)?;
            Ok(aimed_at(&defender, attack).knock_out_within(uses.clone(), budget)?.chance())
        };
        // If any split meets a roll too big to cover, this one does.
        let bare = (chance((0, 0))?, (0, 0));
        let frailest = self.with((0, 0))?;
        let toughest = self.with((0, grid.defense[grid.defense.len() - 1].0))?;
        let (least, evs) = if bare.0 == Probability::ZERO {
            bare
        } else if aimed_at(&toughest, attack).is_monotone(&aimed_at(&frailest, attack))? {
            grid.walk_the_edge(bare, chance)?
        } else {
            grid.try_each(bare, chance)?
        };
        self.spread(evs, least)
    }

    /// The Pokémon whose EVs are split.
    pub const fn defender(&self) -> &'a Pokemon {
        self.defender
    }

    /// The defence that shares them with HP.
    pub const fn stat(&self) -> Stat {
        self.stat
    }

    /// The EVs to split.
    pub const fn evs(&self) -> u16 {
        self.evs
    }

    fn with(&self, (hp, defense): Split) -> Result<Pokemon> {
        self.defender.to_set().hp(None).ev(Stat::Hp, hp).ev(self.stat, defense).build()
    }

    fn spread<T>(&self, evs: Split, reached: T) -> Result<Spread<T>> {
        Ok(Spread { pokemon: self.with(evs)?, evs, reached })
    }

    fn grid(&self) -> Result<Grid> {
        if !matches!(self.stat, Stat::Def | Stat::Spd) {
            return Err(Error::new(ErrorKind::OutOfRange, "the stat must be `def` or `spd`"));
        }
        let spare = spare_evs(self.defender, &[Stat::Hp, self.stat])?;
        let evs = in_range("the EVs to split", self.evs, 0..=EV_TOTAL)?.min(spare);
        let steps = |stat, split: fn(u8) -> Split| -> Result<Vec<(u8, u16)>> {
            let values = choices(evs).map(|evs| Ok((evs, self.with(split(evs))?.stats()[stat])));
            let mut steps = values.collect::<Result<Vec<_>>>()?;
            steps.dedup_by_key(|&mut (_, value)| value);
            Ok(steps)
        };
        Ok(Grid {
            hp: steps(Stat::Hp, |evs| (evs, 0))?,
            defense: steps(self.stat, |evs| (0, evs))?,
            evs,
        })
    }
}

/// The attack against another Pokémon, at full HP.
fn aimed_at<'a>(pokemon: &'a Pokemon, attack: &Attack<'a>) -> Attack<'a> {
    Attack { defender: Battler { pokemon, ..attack.defender }.hp(None), ..*attack }
}

/// Orders splits by the rule for ties.
fn cost((hp, defense): Split) -> (u16, Reverse<u8>) {
    (u16::from(hp) + u16::from(defense), Reverse(hp))
}

/// The splits worth trying: for each value of a stat, only the fewest EVs that give it.
struct Grid {
    hp: Vec<(u8, u16)>,
    defense: Vec<(u8, u16)>,
    evs: u16,
}

/// The least chance so far, and the cheapest split that has it.
type Best = (Probability, Split);

impl Grid {
    /// Each split that the EVs allow, with its HP and defence.
    fn splits(&self) -> impl Iterator<Item = (Split, (u16, u16))> {
        let all = self.hp.iter().flat_map(|&(hp_evs, hp)| {
            self.defense.iter().map(move |&(evs, defense)| ((hp_evs, evs), (hp, defense)))
        });
        all.filter(|&(split, _)| cost(split).0 <= self.evs)
    }

    /// The splits with these HP EVs, the most defence first.
    fn column(&self, hp: u8) -> impl Iterator<Item = Split> {
        let all = self.defense.iter().rev().map(move |&(defense, _)| (hp, defense));
        all.filter(|&split| cost(split).0 <= self.evs)
    }

    fn try_each(
        &self,
        mut best: Best,
        mut chance: impl FnMut(Split) -> Result<Probability>,
    ) -> Result<Best> {
        let mut splits: Vec<_> = self.splits().map(|(split, _)| split).collect();
        splits.order_by_key(|&split| cost(split));
        for split in splits {
            if best.0 == Probability::ZERO {
                break;
            }
            let chance = chance(split)?;
            if chance < best.0 {
                best = (chance, split);
            }
        }
        Ok(best)
    }

    /// When more EVs never hurt, some split with all the defence that it can have is among the
    /// best. From there, each try either finds a cheaper one or rules out a number of HP EVs.
    fn walk_the_edge(
        &self,
        mut best: Best,
        mut chance: impl FnMut(Split) -> Result<Probability>,
    ) -> Result<Best> {
        for split in self.hp.iter().rev().filter_map(|&(hp, _)| self.column(hp).next()) {
            let chance = chance(split)?;
            if chance < best.0 {
                best = (chance, split);
            }
        }
        for &(hp, _) in self.hp.iter().rev() {
            for split in self.column(hp) {
                if cost(split) >= cost(best.1) {
                    continue;
                }
                if chance(split)? > best.0 {
                    break;
                }
                best.1 = split;
            }
        }
        Ok(best)
    }
}
