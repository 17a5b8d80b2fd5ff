//! The rules written out die by die, with a fraction for every outcome.

use std::collections::BTreeMap;
use std::fmt::Debug;

use d20_odds::{Attack, CritRule, Damage, Defenses, Dice, Fraction, Mode, Pmf, Roll, Turn};
use proptest::prelude::*;
use proptest::{collection::vec, option, sample::select};

pub(crate) type Plain<T = i64> = BTreeMap<T, Fraction>;

pub(crate) fn only<T: Ord>(outcome: T) -> Plain<T> {
    Plain::from([(outcome, Fraction::ONE)])
}

pub(crate) fn then<T, U: Ord>(first: &Plain<T>, next: impl Fn(&T) -> Plain<U>) -> Plain<U> {
    let mut all = Plain::new();
    for (outcome, chance) in first {
        for (result, further) in next(outcome) {
            let sum: &mut Fraction = all.entry(result).or_default();
            *sum = &*sum + chance * further;
        }
    }
    all
}

pub(crate) fn map<T, U: Ord>(plain: &Plain<T>, function: impl Fn(&T) -> U) -> Plain<U> {
    then(plain, |outcome| only(function(outcome)))
}

pub(crate) fn plus(a: &Plain, b: &Plain) -> Plain {
    then(a, |x| map(b, |y| x + y))
}

pub(crate) fn chance<T>(plain: &Plain<T>, holds: impl Fn(&T) -> bool) -> Fraction {
    plain.iter().filter(|(outcome, _)| holds(outcome)).map(|(_, chance)| chance.clone()).sum()
}

pub(crate) fn exact<T: Ord + Clone + Debug>(pmf: &Pmf<T>) -> Plain<T> {
    pmf.iter().map(|(outcome, chance)| (outcome, chance.into())).collect()
}

fn die(sides: u32) -> Plain {
    let each = Fraction::new(1, sides.into()).unwrap();
    (1..=sides).map(|face| (face.into(), each.clone())).collect()
}

fn dice(count: u32, sides: u32) -> Plain {
    (0..count).fold(only(0), |sum, _| plus(&sum, &die(sides)))
}

#[derive(Clone, Debug, Default)]
pub(crate) struct PlainRoll {
    pub(crate) modifier: i32,
    pub(crate) modes: Vec<Mode>,
    pub(crate) reroll_one: bool,
    pub(crate) min_roll: Option<u8>,
    pub(crate) bonus: Option<u32>,
    pub(crate) penalty: Option<u32>,
}

pub(crate) fn rolls() -> impl Strategy<Value = PlainRoll> {
    let die = || option::weighted(0.3, 2..4u32);
    let min_roll = option::weighted(0.3, 1..=20u8);
    (-3..12, vec(select(Mode::ALL), 0..3), any::<bool>(), min_roll, die(), die()).prop_map(
        |(modifier, modes, reroll_one, min_roll, bonus, penalty)| PlainRoll {
            modifier,
            modes,
            reroll_one,
            min_roll,
            bonus,
            penalty,
        },
    )
}

impl PlainRoll {
    pub(crate) fn build(&self) -> Roll {
        let one = |sides: Option<u32>| sides.map_or(Dice::flat(0), |sides| Dice::new(1, sides));
        (self.modes.iter().copied().fold(Roll::new(self.modifier), Roll::mode))
            .reroll_one(self.reroll_one)
            .min_roll(self.min_roll.unwrap_or(1))
            .bonus_dice(one(self.bonus))
            .penalty_dice(one(self.penalty))
    }

    /// Naturals with their totals, from every way that the d20s and a spare can fall.
    pub(crate) fn outcomes(&self) -> Plain<(i64, i64)> {
        let has = |mode| self.modes.contains(&mode);
        let (up, down) = (has(Mode::Advantage) || has(Mode::BestOfThree), has(Mode::Disadvantage));
        let count = if up == down { 1 } else { 2 + usize::from(has(Mode::BestOfThree)) };
        let (all, mut ways) = (20i64.pow(count as u32 + 1), [0; 21]);
        for code in 0..all {
            let [spare, mut faces @ ..] = [1, 20, 400, 8000].map(|place| code / place % 20 + 1);
            if let Some(one) = faces[..count].iter().position(|&face| face == 1 && self.reroll_one)
            {
                faces[one] = spare;
            }
            faces[..count].sort_unstable();
            let kept = faces[if down && !up { 0 } else { count - 1 }];
            ways[kept.max(self.min_roll.unwrap_or(1).into()) as usize] += 1;
        }
        let naturals = (0..).zip(ways).filter(|&(_, ways)| ways > 0);
        let naturals =
            naturals.map(|(face, ways)| (face, Fraction::new(ways, all.into()).unwrap()));
        let one = |sides: Option<u32>| sides.map_or(only(0), die);
        let added = plus(&one(self.bonus), &map(&one(self.penalty), |face| -face));
        then(&naturals.collect(), |&natural: &i64| {
            map(&added, |added| (natural, natural + i64::from(self.modifier) + added))
        })
    }
}

/// A type, and `count`d`sides` + `flat`.
type Part = (Option<&'static str>, u32, u32, i64);

/// One plain part, or parts with types. The same type may come twice, in either case.
pub(crate) fn damages() -> impl Strategy<Value = Vec<Part>> {
    let part = |names: Vec<Option<&'static str>>| (select(names), 0..2u32, 2..4u32, -3..5i64);
    let names = ["fire", "Fire", "cold", "acid"].map(Some);
    prop_oneof![vec(part(vec![None]), 1), vec(part(names.into()), 1..3)]
}

pub(crate) fn damage(parts: &[Part]) -> Damage {
    parts.iter().fold(Damage::default(), |sum, &(name, count, sides, flat)| {
        let dice = Dice::new(count, sides) + flat;
        sum + name.map_or(dice.clone().into(), |name| dice.of_type(name))
    })
}

/// The names resisted, those that the target is vulnerable to, and those it is immune to.
/// `*` is all damage.
#[derive(Clone, Debug)]
pub(crate) struct PlainDefenses([Vec<&'static str>; 3]);

pub(crate) fn defenses() -> impl Strategy<Value = PlainDefenses> {
    let names = |from: usize| vec(select(["*", "FIRE", "cold", "psychic"][from..].to_vec()), 0..2);
    [names(0), names(0), names(1)].prop_map(PlainDefenses)
}

impl PlainDefenses {
    pub(crate) fn build(&self) -> Defenses {
        let [resistant, vulnerable, immune] = &self.0;
        let mut defenses = Defenses::new()
            .resistant_to_all(resistant.contains(&"*"))
            .vulnerable_to_all(vulnerable.contains(&"*"));
        defenses = resistant.iter().copied().fold(defenses, Defenses::resistant);
        defenses = vulnerable.iter().copied().fold(defenses, Defenses::vulnerable);
        immune.iter().copied().fold(defenses, Defenses::immune)
    }

    /// `amounts` are the parts of one blow, each with its type.
    pub(crate) fn taken(&self, amounts: Vec<(String, Plain)>, halved: bool) -> Plain {
        let mut by_type = BTreeMap::new();
        for (name, amount) in amounts {
            let sum = by_type.entry(name).or_insert(only(0));
            *sum = plus(sum, &amount);
        }
        by_type.iter().fold(only(0), |sum, (name, amount)| {
            let covers = |known: &&str| *known == "*" || known.eq_ignore_ascii_case(name);
            let [resistant, vulnerable, immune] = self.0.each_ref().map(|of| of.iter().any(covers));
            let taken = |&amount: &i64| {
                let amount = amount.max(0) / (1 + i64::from(halved)) / (1 + i64::from(resistant));
                amount * (1 + i64::from(vulnerable)) * i64::from(!immune)
            };
            plus(&sum, &map(amount, taken))
        })
    }
}

/// Each part's type and amount. Those without a type get `unnamed`.
pub(crate) fn amounts(
    parts: &[Part],
    unnamed: &str,
    crit: Option<CritRule>,
) -> Vec<(String, Plain)> {
    let amount = |&(name, count, sides, flat): &Part| {
        let amount = match crit {
            None => map(&dice(count, sides), |x| x + flat),
            Some(CritRule::DoubleDice) => map(&dice(2 * count, sides), |x| x + flat),
            Some(CritRule::DoubleTotal) => map(&dice(count, sides), |x| 2 * (x + flat)),
            Some(_) => map(&dice(count, sides), |x| i64::from(count * sides) + x + flat),
        };
        (name.unwrap_or(unnamed).to_lowercase(), amount)
    };
    parts.iter().map(amount).collect()
}

#[derive(Clone, Debug)]
pub(crate) struct PlainAttack {
    pub(crate) roll: PlainRoll,
    damage: Vec<Part>,
    pub(crate) count: u32,
    crit_on: u8,
    auto_crit: bool,
    crit_damage: Vec<Part>,
    miss_damage: Vec<Part>,
    no_rider: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct PlainTurn {
    pub(crate) attacks: Vec<PlainAttack>,
    rider: Vec<Part>,
    rule: CritRule,
    defenses: PlainDefenses,
}

pub(crate) fn turns(most_entries: usize) -> impl Strategy<Value = PlainTurn> {
    let maybe = |often| option::weighted(often, damages()).prop_map(Option::unwrap_or_default);
    let rarely = || proptest::bool::weighted(0.25);
    let attack =
        (rolls(), damages(), 1..3u32, 17..=20u8, rarely(), maybe(0.4), maybe(0.3), rarely())
            .prop_map(
                |(roll, damage, count, crit_on, auto_crit, crit_damage, miss_damage, no_rider)| {
                    PlainAttack {
                        roll,
                        damage,
                        count,
                        crit_on,
                        auto_crit,
                        crit_damage,
                        miss_damage,
                        no_rider,
                    }
                },
            );
    (vec(attack, 1..=most_entries), maybe(0.7), select(CritRule::ALL), defenses())
        .prop_map(|(attacks, rider, rule, defenses)| PlainTurn { attacks, rider, rule, defenses })
}

/// The damage so far, the best outcome so far (miss 0, hit 1, critical 2), and whether the rider
/// is spent.
pub(crate) type State = (i64, u8, bool);

impl PlainTurn {
    pub(crate) fn build(&self) -> Turn {
        let attack = |attack: &PlainAttack| {
            Attack::new(attack.roll.build(), damage(&attack.damage))
                .count(attack.count)
                .crit_on(attack.crit_on)
                .auto_crit(attack.auto_crit)
                .crit_damage(damage(&attack.crit_damage))
                .miss_damage(damage(&attack.miss_damage))
                .no_rider(attack.no_rider)
        };
        let turn = Turn::new(self.attacks.iter().map(attack));
        let turn = turn.crit_rule(self.rule).defenses(self.defenses.build());
        if self.rider.is_empty() { turn } else { turn.rider(damage(&self.rider)) }
    }

    /// The turn, played forwards.
    pub(crate) fn states(&self, ac: i32) -> Plain<State> {
        let mut states = only((0, 0, false));
        for attack in &self.attacks {
            let outcomes = attack.outcomes(ac);
            let step = |spent: bool| {
                then(&outcomes, |&outcome| {
                    let carries = outcome > 0 && !spent && !attack.no_rider;
                    map(&self.taken(attack, outcome, carries), |&x| (x, outcome, spent || carries))
                })
            };
            let steps = [step(false), step(true)];
            for _ in 0..attack.count {
                states = then(&states, |&(sum, best, spent)| {
                    map(&steps[usize::from(spent)], |&(x, outcome, spent)| {
                        (sum + x, best.max(outcome), spent)
                    })
                });
            }
        }
        states
    }

    fn taken(&self, attack: &PlainAttack, outcome: u8, with_rider: bool) -> Plain {
        if outcome == 0 {
            return self.defenses.taken(amounts(&attack.miss_damage, "miss", None), false);
        }
        let crit = (outcome == 2).then_some(self.rule);
        let mut all = amounts(&attack.damage, "hit", crit);
        let one_type = all.iter().all(|(name, _)| *name == all[0].0).then(|| all[0].0.clone());
        if with_rider {
            all.extend(amounts(&self.rider, one_type.as_deref().unwrap_or("rider"), crit));
        }
        if outcome == 2 {
            all.extend(amounts(&attack.crit_damage, one_type.as_deref().unwrap_or("crit"), None));
        }
        self.defenses.taken(all, false)
    }
}

impl PlainAttack {
    pub(crate) fn outcomes(&self, ac: i32) -> Plain<u8> {
        map(&self.roll.outcomes(), |&(natural, total)| {
            let critical = natural >= self.crit_on.into();
            let hit = critical || natural != 1 && total >= ac.into();
            u8::from(hit) + u8::from(critical || hit && self.auto_crit)
        })
    }
}
