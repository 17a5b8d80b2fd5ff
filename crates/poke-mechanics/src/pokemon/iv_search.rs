//! The IVs that fit observed stats.

use alloc::vec::Vec;

use super::formula::HP_DV_BITS;
use super::set::{BEST_DV, BEST_IV};
use super::{Nature, Set};
use crate::check::{in_range, not_champions};
use crate::{PerStat, Result, Rules, Species, Stat};

const MOST_OBSERVATIONS: usize = 100;

/// Finds the IVs, or in gens 1 and 2 the DVs, that fit what was seen of a Pokémon's stats.
///
/// ```
/// use poke_mechanics::{IvSearch, Nature, Observation, Rules, Stat};
///
/// let ivs = IvSearch::from_base_stats(Rules::Gen4, [108, 130, 95, 80, 85, 102])
///     .nature(Nature::Adamant)
///     .observation(Observation::new(78).stat(Stat::Atk, 278).ev(Stat::Atk, 190))
///     .solve()?;
/// assert_eq!(ivs.atk, [11, 12]);
/// assert_eq!(ivs.spe.len(), 32);
/// # Ok::<(), poke_mechanics::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct IvSearch {
    set: Set,
    observations: Vec<Observation>,
}

/// Some of a Pokémon's stats at one level, for an [`IvSearch`].
///
/// As in a [`Set`], EVs left out are 0 and stat experience left out is **full**.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Observation {
    level: u8,
    stats: PerStat<Option<u16>>,
    evs: Option<PerStat<u8>>,
    stat_exp: Option<PerStat<u16>>,
}

impl Observation {
    /// What was seen at a level from 1 to 100.
    pub fn new(level: impl Into<u8>) -> Self {
        Self { level: level.into(), stats: PerStat::splat(None), evs: None, stat_exp: None }
    }

    /// One stat that was seen, 1 to 999.
    pub fn stat(mut self, stat: Stat, value: u16) -> Self {
        self.stats[stat] = Some(value);
        self
    }

    /// All six stats.
    pub fn stats(mut self, stats: impl Into<PerStat<u16>>) -> Self {
        self.stats = stats.into().map(Some);
        self
    }

    /// The EVs that it then had in one stat, from gen 3.
    pub fn ev(mut self, stat: Stat, evs: u8) -> Self {
        self.evs.get_or_insert_default()[stat] = evs;
        self
    }

    /// The EVs that it then had in all six.
    pub fn evs(mut self, evs: impl Into<PerStat<u8>>) -> Self {
        self.evs = Some(evs.into());
        self
    }

    /// The stat experience that it then had, in gens 1 and 2. Either special stat sets both.
    pub fn stat_exp(mut self, stat: Stat, stat_exp: u16) -> Self {
        self.stat_exp.get_or_insert(PerStat::splat(u16::MAX)).set_with_special(stat, stat_exp);
        self
    }
}

/// What was given.
impl Observation {
    /// The level.
    pub const fn get_level(&self) -> u8 {
        self.level
    }

    /// The stats that were seen.
    pub const fn get_stats(&self) -> PerStat<Option<u16>> {
        self.stats
    }

    /// What [`evs`](Self::evs) set.
    pub const fn get_evs(&self) -> Option<PerStat<u8>> {
        self.evs
    }

    /// What [`stat_exp`](Self::stat_exp) set.
    pub const fn get_stat_exp(&self) -> Option<PerStat<u16>> {
        self.stat_exp
    }
}

impl IvSearch {
    /// A search for a member of a species.
    pub fn new(species: Species) -> Self {
        Self { set: Set::new(species), observations: Vec::new() }
    }

    /// A search from base stats of 1 to 255.
    pub fn from_base_stats(rules: Rules, base_stats: impl Into<PerStat<u8>>) -> Self {
        Self { set: Set::from_base_stats(rules, base_stats), observations: Vec::new() }
    }

    /// The nature, from gen 3. Left out, it is neutral.
    pub fn nature(mut self, nature: Nature) -> Self {
        self.set.nature = Some(nature);
        self
    }

    /// Adds an observation. A search takes 1 to 100.
    pub fn observation(mut self, observation: Observation) -> Self {
        self.observations.push(observation);
        self
    }

    /// What [`nature`](Self::nature) set.
    pub const fn get_nature(&self) -> Option<Nature> {
        self.set.nature
    }

    /// The observations, in the order given.
    pub fn get_observations(&self) -> impl ExactSizeIterator<Item = Observation> + Clone {
        self.observations.iter().copied()
    }

    /// For each stat, the values that fit every observation, in increasing order. A stat that
    /// nothing fits has none.
    ///
    /// In gens 1 and 2 a value is listed if some whole set of DVs that has it fits, so HP narrows
    /// the others and one impossible stat empties every list. `spa` and `spd` are then equal.
    ///
    /// # Errors
    /// As [`Set::build`], for each observation; [`Unsupported`](crate::ErrorKind::Unsupported) in
    /// Champions.
    pub fn solve(&self) -> Result<PerStat<Vec<u8>>> {
        not_champions(self.set.rules, "IVs")?;
        in_range("the number of observations", self.observations.len(), 1..=MOST_OBSERVATIONS)?;
        let game_boy = self.set.rules.generation() <= 2;
        let best = if game_boy { BEST_DV } else { BEST_IV };
        let mut fitting = PerStat::from_fn(|_| (0..=best).collect::<Vec<_>>());
        for &Observation { level, stats, evs, stat_exp } in &self.observations {
            let seen = Set { level, stats, evs, stat_exp, ..self.set.clone() }.build()?;
            let mut training = seen.training;
            for (stat, value) in stats.iter().filter_map(|(stat, &value)| Some((stat, value?))) {
                fitting[stat].retain(|&talent| {
                    training.talents_mut()[stat] = talent;
                    seen.set.grow(&training, stat) == value
                });
            }
        }
        Ok(if game_boy { tie_dvs_together(fitting) } else { fitting })
    }
}

/// Keeps the DVs that belong to a whole set: one Special, and HP made of the others' lowest bits.
fn tie_dvs_together(mut dvs: PerStat<Vec<u8>>) -> PerStat<Vec<u8>> {
    dvs.spa.retain(|dv| dvs.spd.contains(dv));
    let agree = |hp: u8, place: usize, dv: u8| (hp >> (3 - place)) & 1 == dv & 1;
    let mut hp = core::mem::take(&mut dvs.hp);
    for (place, stat) in HP_DV_BITS.into_iter().enumerate() {
        hp.retain(|&hp| dvs[stat].iter().any(|&dv| agree(hp, place, dv)));
    }
    for (place, stat) in HP_DV_BITS.into_iter().enumerate() {
        dvs[stat].retain(|&dv| hp.iter().any(|&hp| agree(hp, place, dv)));
    }
    PerStat { hp, spd: dvs.spa.clone(), ..dvs }
}
