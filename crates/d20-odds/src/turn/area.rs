//! Several targets that save against one roll of damage.
//!
//! The targets share the roll, so they do not drop independently. Given the roll they do: if a
//! fireball shows 30, four ogres of 27 HP each drop just when they fail their own saves.

use alloc::{vec, vec::Vec};

use oddsmith_core::internal::{States, Whole, in_range};
use oddsmith_core::{Budget, Fraction, Pmf, Probability, Result};

use super::OnSuccess;
use super::judge::Judge;
use crate::cost;
use crate::exact::{self, MOST_NUMBER, check_limit, plus, times};
use crate::harm::{Blow, Damage, Defenses, Force, Share};
use crate::roll::{Degree, Roll};
use crate::rules::Rules;

const MOST_TARGETS: u64 = 100;

/// A spell such as Fireball: one roll of damage, against which up to 100 targets each save.
///
/// ```
/// use d20_odds::routine::{Area, AreaTarget, Rules};
/// use d20_odds::{Dice, Roll};
///
/// let bugbears = AreaTarget::new(Roll::new(2), 27).count(4);
/// let odds = Area::new(Rules::Fifth, Dice::new(8, 6), 15).target(bugbears).odds()?;
/// assert_eq!(odds.dropped().chance(4).percent(1).to_string(), "8.0%");
/// # Ok::<(), d20_odds::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    rules: Rules,
    damage: Damage,
    dc: i32,
    on_success: OnSuccess,
    targets: Vec<AreaTarget>,
}

/// One target of an [`Area`], or several that are alike.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AreaTarget {
    roll: Roll,
    hp: u32,
    count: u32,
    evasion: bool,
    shift: Option<i32>,
    defenses: Defenses,
}

/// The odds of an [`Area`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AreaOdds {
    dropped: Pmf,
    drops: Vec<Probability>,
    total: Fraction,
}

/// For each entry of targets and each degree of its save, the damage taken up to its hit points.
type Taken = Vec<[i64; 4]>;

impl Area {
    /// This damage, halved by a save against the DC. It has no targets yet.
    pub fn new(rules: Rules, damage: impl Into<Damage>, dc: i32) -> Self {
        Self { rules, damage: damage.into(), dc, on_success: OnSuccess::Half, targets: Vec::new() }
    }

    /// Adds an entry of targets.
    #[must_use]
    pub fn target(mut self, target: AreaTarget) -> Self {
        self.targets.push(target);
        self
    }

    /// What a target takes if it succeeds.
    #[must_use]
    pub fn on_success(mut self, effect: OnSuccess) -> Self {
        self.on_success = effect;
        self
    }

    /// How many targets drop, and the mean damage.
    ///
    /// # Errors
    /// [`OutOfRange`](crate::ErrorKind::OutOfRange) for no targets or a number outside its range;
    /// [`Unsupported`](crate::ErrorKind::Unsupported) for a shift in 5e;
    /// [`Limit`](crate::ErrorKind::Limit) for over 100 targets, or if the default [`Budget`] runs
    /// out.
    pub fn odds(&self) -> Result<AreaOdds> {
        self.odds_within(&mut Budget::default())
    }

    /// [`odds`](Self::odds) within a budget.
    ///
    /// # Errors
    /// As [`odds`](Self::odds).
    pub fn odds_within(&self, budget: &mut Budget) -> Result<AreaOdds> {
        self.check()?;
        let saves = self.targets.iter().map(|target| target.save(self.rules, self.dc, budget));
        let saves = saves.collect::<Result<Vec<_>>>()?;
        let (taken, total) = self.taken(&saves, budget)?;
        // For each entry, the degrees at which it drops.
        let drops_at = |taken: &Taken| -> Vec<[bool; 4]> {
            let entries = taken.iter().zip(&self.targets);
            entries.map(|(taken, target)| taken.map(|taken| taken >= target.hp.into())).collect()
        };
        let cases = taken.to_pmf(drops_at, budget)?;
        let one_drops = |case: &[[bool; 4]], entry: usize| {
            saves[entry].map(|&degree| i64::from(case[entry][degree as usize]))
        };
        let dropped = cases.and_then_within(
            |case, budget| {
                let entries = self.targets.iter().enumerate();
                let each =
                    entries.map(|(at, of)| one_drops(case, at).repeat_within(of.count, budget));
                exact::sum(each.collect::<Result<_>>()?, budget)
            },
            budget,
        )?;
        let mut drops = Vec::new();
        for entry in 0..self.targets.len() {
            let one = cases.and_then_within(|case, _| Ok(one_drops(case, entry)), budget)?;
            drops.push(exact::to_be_read(one, budget)?.chance(1));
        }
        Ok(AreaOdds { dropped, drops, total: exact::answer(total, budget)? })
    }

    fn check(&self) -> Result<()> {
        let count = self.targets.iter().map(|target| u64::from(target.count.max(1))).sum();
        check_limit("targets", count, MOST_TARGETS)?;
        in_range("the number of targets", count, 1..=MOST_TARGETS)?;
        for (index, target) in self.targets.iter().enumerate() {
            let checked = target.check(self.rules);
            checked.map_err(|error| error.with_context(format_args!("targets[{index}]")))?;
        }
        self.damage.check()
    }

    /// Rolls the damage type by type. Also gives the mean damage to all the targets.
    fn taken(
        &self,
        saves: &[Pmf<Degree>],
        budget: &mut Budget,
    ) -> Result<(States<Taken>, Fraction)> {
        let mut blow = Blow::new(self.rules, Force::Plain(Share::Full));
        blow.add(&self.damage, self.damage.first_type(), budget)?;
        let types = blow.by_type(budget).collect::<Result<Vec<_>>>()?;
        let entries = self.targets.len() as u64;
        let mut taken = States::<Taken>::new(vec![[0; 4]; self.targets.len()]);
        taken = taken.state_bytes(entries * cost::AREA_TARGET_BYTES);
        let mut total = Fraction::ZERO;
        for (name, rolls, flat) in types {
            let harm = |target: &AreaTarget, degree: Degree, roll: i64| {
                let share = self.on_success.share(degree, target.evasion, self.rules);
                target.defenses.against(name).taken(i128::from(roll) + flat, share, self.rules)
            };
            for (target, save) in self.targets.iter().zip(saves) {
                let harms =
                    save.combine_within(&rolls, |&by, &roll| harm(target, by, roll), budget)?;
                let mean = exact::to_be_read(harms, budget)?.mean();
                total = plus(&total, &times(&mean, &target.count.into(), budget)?, budget)?;
            }
            let pairs = (taken.len() as u64).saturating_mul(rolls.outcomes().len() as u64);
            budget.spend(pairs.saturating_mul(entries * cost::AREA_TARGET))?;
            taken.step(budget, |so_far, next| {
                next.add_pmf(&rolls, (&Whole::ONE, &Whole::ONE), |&roll| {
                    let mut taken = so_far.clone();
                    for ((taken, target), save) in taken.iter_mut().zip(&self.targets).zip(saves) {
                        for degree in save.outcomes() {
                            let sum = &mut taken[degree as usize];
                            *sum = sum
                                .saturating_add(harm(target, degree, roll)?)
                                .min(target.hp.into());
                        }
                    }
                    Ok(taken)
                })
            })?;
        }
        Ok((taken, total))
    }
}

impl AreaTarget {
    /// One target that saves with this roll, and has from 1 to 2³¹ − 1 hit points.
    pub fn new(roll: Roll, hp: u32) -> Self {
        Self { roll, hp, count: 1, evasion: false, shift: None, defenses: Defenses::new() }
    }

    /// How many such targets there are. Each makes its own save.
    #[must_use]
    pub fn count(mut self, targets: u32) -> Self {
        self.count = targets;
        self
    }

    /// As [`SaveStep::evasion`](super::SaveStep::evasion).
    #[must_use]
    pub fn evasion(mut self, evasion: bool) -> Self {
        self.evasion = evasion;
        self
    }

    /// Pathfinder only, as [`DegreeCheck::shift`](crate::DegreeCheck::shift).
    #[must_use]
    pub fn shift(mut self, degrees: i32) -> Self {
        self.shift = Some(degrees);
        self
    }

    /// Its resistances, weaknesses, vulnerabilities and immunities.
    #[must_use]
    pub fn defenses(mut self, defenses: Defenses) -> Self {
        self.defenses = defenses;
        self
    }

    fn check(&self, rules: Rules) -> Result<()> {
        in_range("count", self.count, 1..=MOST_TARGETS as u32)?;
        in_range("hp", self.hp, 1..=MOST_NUMBER)?;
        Judge::save(rules, self.shift)?;
        self.roll.check()?;
        self.defenses.check()
    }

    fn save(&self, rules: Rules, dc: i32, budget: &mut Budget) -> Result<Pmf<Degree>> {
        let judge = Judge::save(rules, self.shift)?;
        let lifted = self.evasion && rules == Rules::Pathfinder;
        let outcome = |natural, margin| judge.outcome(natural, margin, lifted);
        self.roll.prepare(budget)?.judge(dc, -Judge::REACH..=Judge::REACH, outcome, budget)
    }
}

impl AreaOdds {
    /// How many targets take at least their hit points.
    pub const fn dropped(&self) -> &Pmf {
        &self.dropped
    }

    /// For each entry of targets, the chance that one of them drops.
    pub fn drop_chances(&self) -> impl DoubleEndedIterator<Item = Probability> + ExactSizeIterator {
        self.drops.iter().cloned()
    }

    /// The mean damage to all the targets together, with none of it capped by hit points.
    pub fn total(&self) -> Fraction {
        self.total.clone()
    }
}

/// Reading back what was given.
impl Area {
    /// The rules that it follows.
    pub const fn get_rules(&self) -> Rules {
        self.rules
    }

    /// The damage.
    pub const fn get_damage(&self) -> &Damage {
        &self.damage
    }

    /// The DC.
    pub const fn get_dc(&self) -> i32 {
        self.dc
    }

    /// What [`on_success`](Self::on_success) was given, or its default.
    pub const fn get_on_success(&self) -> OnSuccess {
        self.on_success
    }

    /// The entries of targets.
    pub fn get_targets(&self) -> impl ExactSizeIterator<Item = &AreaTarget> {
        self.targets.iter()
    }
}

/// Reading back what was given.
impl AreaTarget {
    /// Its saving throw.
    pub const fn get_roll(&self) -> &Roll {
        &self.roll
    }

    /// Its hit points.
    pub const fn get_hp(&self) -> u32 {
        self.hp
    }

    /// What [`count`](Self::count) was given, or its default.
    pub const fn get_count(&self) -> u32 {
        self.count
    }

    /// What [`evasion`](Self::evasion) was given, or its default.
    pub const fn get_evasion(&self) -> bool {
        self.evasion
    }

    /// What [`shift`](Self::shift) was given, or its default.
    pub const fn get_shift(&self) -> Option<i32> {
        self.shift
    }

    /// What [`defenses`](Self::defenses) was given, or its default.
    pub const fn get_defenses(&self) -> &Defenses {
        &self.defenses
    }
}
