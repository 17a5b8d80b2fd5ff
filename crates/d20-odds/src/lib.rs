//! Exact odds for d20 rolls in D&D 5e and Pathfinder 2e, from one check to a whole fight.
//!
//! ```
//! use d20_odds::Roll;
//!
//! let stealth = Roll::new(5).advantage().against(15).chance()?;
//! assert_eq!(stealth.to_string(), "319/400");
//! # Ok::<(), d20_odds::Error>(())
//! ```
//!
//! A turn gives the whole distribution of its damage. Sneak Attack goes to the first hit, and its
//! dice are doubled if that hit is critical:
//!
//! ```
//! use d20_odds::{Attack, Dice, Roll, Seeded, Turn, kill_chances};
//!
//! let dagger = Attack::new(Roll::new(7), Dice::new(1, 4) + 4);
//! let turn = Turn::new([dagger.count(2)]).rider(Dice::new(3, 6));
//!
//! let odds = turn.odds(15)?; // against AC 15
//! assert_eq!(odds.any_hit_chance().to_string(), "351/400");
//! assert_eq!(odds.damage().mean().decimal(2).to_string(), "18.62");
//! let by_round = kill_chances(odds.damage(), 40, 3)?;
//! assert!(by_round[2] > by_round[1]);
//!
//! // The same turn can be played, with any `rand` generator or from a seed.
//! let played = turn.play(15, &mut Seeded::new(1))?;
//! assert_eq!(played.attacks().len(), 2);
//! # Ok::<(), d20_odds::Error>(())
//! ```
//!
//! | Question | Type |
//! |---|---|
//! | Advantage, Lucky, Reliable Talent, Bless, Bane | [`Roll`] |
//! | Does it pass a DC? What is advantage worth? | [`Check`], [`Table`] |
//! | Pathfinder 2e's degrees of success | [`DegreeCheck`] |
//! | Contests, group checks, death saves | [`Contest`], [`Group`], [`DeathSaves`] |
//! | A turn of attacks, at one AC or over many | [`Turn`], [`Attack`] |
//! | Rounds with Vex, smites, Hero Points or Pathfinder's Strikes | [`routine::Routine`] |
//! | A save against damage, by one target or by many | [`Save`], [`routine::Area`] |
//! | Amounts, damage types and resistance | [`Dice`], [`Damage`], [`Defenses`] |
//! | The chance to kill by each round | [`kill_chances`] |
//!
//! Building never fails: a number outside its range is reported when a question is asked. Work is
//! bounded by the default [`Budget`], or by the one given to a method that ends in `_within`.
//! `play` always uses the default.
//!
//! What has one result answers with `chance` or `distribution`, and what has several with `odds`.
//!
//! This crate has no parser. Wherever it takes dice, it takes any [`Pmf`], or the `split_flat` of a
//! `dice-engine` expression, which keeps a critical hit from repeating the flat number:
//!
//! ```
//! use d20_odds::{Attack, Roll, Turn};
//!
//! let typed_in: dice_engine::Expr = "2d6ro<=2 + 4".parse()?;
//! let greatsword = Attack::new(Roll::new(7), typed_in.split_flat()?);
//! assert_eq!(Turn::new([greatsword]).odds(15)?.damage().max(), 2 * 12 + 4);
//! # Ok::<(), d20_odds::Error>(())
//! ```
//!
//! # Features
//!
//! The crate is `no_std` with `alloc`.
//!
//! | Feature | Adds |
//! |---|---|
//! | `std` (default) | faster big numbers |
//! | `system` (default) | `System`, the operating system's generator |
//! | `serde` | storing and loading fractions, probabilities, distributions and keywords |
#![no_std]

extern crate alloc;

mod cost;
mod exact;
mod harm;
mod roll;
pub mod routine;
mod rules;
mod turn;

#[cfg(feature = "system")]
pub use oddsmith_core::System;
pub use oddsmith_core::{
    Budget, Error, ErrorKind, Fraction, Pmf, Probability, RandomSource, Result, Scripted, Seeded,
};

pub use harm::{CritRule, Damage, Defenses, Dice, RolledDie, kill_chances, kill_chances_within};
pub use roll::{
    Check, Contest, DeathSaves, Degree, DegreeCheck, Fate, Group, GroupOdds, Mode, Played,
    PlayedDeathSaves, Roll, Rolled, Table, TableRow,
};
pub use turn::{
    Attack, AttackOutcome, OnSuccess, PlayedAttack, PlayedSave, PlayedTurn, Save, SaveOdds,
    SweepRow, Turn, TurnOdds,
};
