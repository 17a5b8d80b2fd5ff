//! Pokémon stats, damage, knock-out odds, catching and experience for generations 1 to 9 and
//! Champions. Every answer is the game's own integer or a true fraction. An [`Attack`] takes the
//! state at the moment of a hit, and names the effects on entry and at the end of a turn that it
//! leaves out; a [`Fight`] plays those too. What neither covers is refused.
//!
//! Each question names its [`Rules`]. How hard does Tyranitar hit, and what knocks out?
//!
//! ```
//! # #[cfg(feature = "dex")] {
//! use poke_mechanics::{Attack, Move, Nature, Rules, Set, Stat, Uses};
//!
//! let tyranitar = Set::named(Rules::Gen4, "Tyranitar")?.nature(Nature::Adamant).build()?;
//! let bronzong = Set::named(Rules::Gen4, "Bronzong")?.ev(Stat::Hp, 252).build()?;
//! assert_eq!(tyranitar.stats().atk, 334);
//!
//! let crunch = Attack::new(&tyranitar, &bronzong, Move::Crunch);
//! assert_eq!(crunch.damage()?.range(), 108..=127);
//! assert_eq!(crunch.knock_out(3)?.to_string(), "108-127 (31.9 - 37.5%) -- 89.9% chance to 3HKO");
//!
//! // With critical hits, and against Leftovers.
//! let odds = crunch.knock_out(Uses::new(3).auto_crit_chance().hp_per_turn(21))?;
//! assert_eq!(odds.chance().percent(1).to_string(), "17.7%");
//! # }
//! # Ok::<(), poke_mechanics::Error>(())
//! ```
//!
//! Does it 2HKO after Stealth Rock and Leftovers?
//!
//! ```
//! # #[cfg(feature = "dex")] {
//! use poke_mechanics::{Fight, Hazards, Move, Rules, Team};
//!
//! let team = Team::parse(Rules::Gen9, "Garchomp\n\nMew @ Leftovers")?;
//! let fight = Fight::new(&team[0], &team[1]).hazards(Hazards::STEALTH_ROCK);
//! assert_eq!(fight.turn(Move::Earthquake).repeat(2).odds()?.chance().to_string(), "1/256");
//! # }
//! # Ok::<(), poke_mechanics::Error>(())
//! ```
//!
//! Will this ball catch, and how far is the next level? Like every formula, these also work from raw
//! numbers, for fan games and ROM hacks.
//!
//! ```
//! use poke_mechanics::{Ball, Catch, Curve, Rules};
//!
//! let throw = Catch::new(Rules::Gen2, 45).max_hp(60).hp(20).throw(Ball::Great)?;
//! assert_eq!(throw.chance().to_string(), "53/256");
//! assert_eq!(Curve::Slow.level_at(Rules::Gen4, 156_000)?.to_next(), 250);
//! # Ok::<(), poke_mechanics::Error>(())
//! ```
//!
//! | Question | Start from |
//! |---|---|
//! | What does the dex say? | [`Species`], [`Move::data`], [`Type::against`] |
//! | What are its stats? | [`Set`], which builds a [`Pokemon`]; `Team` for a Showdown paste |
//! | Which IVs fit? | [`IvSearch`] |
//! | How much damage, and does it knock out? | [`Attack`], [`RawAttack`], [`Pokemon::self_hit`] |
//! | Does it knock out as a battle goes? | [`Fight`], and [`Matchup`] for two teams |
//! | Where do the EVs go? | [`Bulk`], [`Attack::least_evs`] |
//! | Will it be caught, and by which ball? | [`Catch`] |
//! | Which balls, in which order? | [`Catch::plan`], and [`Catch::range`] if the HP is not known |
//! | How much experience? | [`Curve`], [`ExpGain`], [`ExpGain::plan_from_level`] |
//!
//! This is not a battle simulator: the defender of a fight does not act, nobody switches, and no
//! set is checked to be legal.
//!
//! # Features
//!
//! The crate is `no_std` with `alloc`. Its tables are static, so nothing is read at run time.
//!
//! | Feature | Adds |
//! |---|---|
//! | `dex` (default) | the table of species, and `Team`. Moves, items and abilities are always there |
//! | `std` (default) | run-time CPU detection for simulated throws |
//! | `system` (default) | `System`, the operating system's generator |
//! | `threads` | simulated throws on several threads |
//! | `serde` | storing and loading a [`Pokemon`], a `Team` and the names. Loading validates |
//!
//! The data comes from Pokémon Showdown and PokeAPI; `NOTICE.md` has their licences.
//! [`Rules::Guide`] follows the GVN Pokemon Fan Club's "Pokemon Mechanic Complemented Guide".
#![no_std]

extern crate alloc;
#[cfg(any(feature = "std", test))]
extern crate std;

mod battle;
mod catch;
mod check;
mod cost;
mod dex;
mod exp;
mod level;
mod plan;
mod pokemon;
mod square_root;

#[cfg(feature = "system")]
pub use oddsmith_core::System;
pub use oddsmith_core::{Budget, Error, ErrorKind, Fraction, Pmf, Probability, Result};
pub use oddsmith_core::{RandomSource, Scripted, Seeded, Simulation, Tally};
pub use oddsmith_core::{Ratio, Rounding, Scale};

pub use battle::{Attack, Confusion, Damage, KnockOut, MoveUse, RawAttack, Uses};
pub use battle::{Battler, Effect, Field, First, Race, Terrain, TurnOrder, Weather};
pub use battle::{Event, Fight, FightOdds, Fighter, Hazards, Matchup, MatchupGrid, Pairing};
pub use battle::{PlayedFight, Slot};
pub use catch::{Bag, CatchPlan, CatchRange, HpBar, WildHp};
pub use catch::{Ball, BallRanking, Catch, Encounter, Throw, Thrown};
pub use dex::{Ability, Category, Effectiveness, Gender, Item, Move, MoveData, PerStat};
pub use dex::{Curve, Game, MoveFlag, Targets};
pub use dex::{Rules, Species, Stat, Status, Type, Types};
pub use exp::{ExpGain, ExpPlan, ExpStep, Progress};
pub use level::Level;
pub use plan::{Bulk, LeastEvs, Spread};
#[cfg(feature = "dex")]
pub use pokemon::Team;
pub use pokemon::{HiddenPower, IvSearch, Nature, Observation, Pokemon, Set, TeraType};

#[cfg(all(doctest, feature = "dex"))]
#[doc = include_str!("../README.md")]
struct Readme;
