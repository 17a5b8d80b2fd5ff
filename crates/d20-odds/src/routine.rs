//! Rounds in which later rolls depend on earlier ones, in D&D 5e and Pathfinder 2e.
//!
//! A [`Routine`] is a list of steps, played in order in every round against one [`Target`]. What
//! it remembers from step to step is which [`Flag`]s are set, and how many uses are left.
//!
//! | Part | What it is |
//! |---|---|
//! | [`AttackStep`], [`SaveStep`], [`AutoStep`] | a roll and its damage; skipped while its gate (`when`, `unless`) is shut |
//! | [`Change`] | adds advantage, dice or damage to steps while its gate is open |
//! | [`Resource`] | a reroll, a die or a rider with limited uses, and when to spend it |
//! | [`Effect`] | sets and clears flags after a step |
//! | [`Mastery`], [`Feature`], [`Persistent`] | shorthands, each of which stands for some of the above |
//!
//! A step takes the changes whose gates are open, and rolls. The resources that act on a roll are
//! offered, and on a hit those that act on damage. The damage is dealt. Last come the effects.
//!
//! Stunning Strike, from flags. The monk tries it on the first hit of each round, and a stunned
//! target is attacked with advantage:
//!
//! ```
//! use d20_odds::routine::*;
//! use d20_odds::{Dice, Roll, Seeded};
//!
//! const TRIED: Flag = Flag::new("tried");
//! const STUNNED: Flag = Flag::new("stunned");
//!
//! let stun = SaveStep::new(Roll::new(2), 14).unless(TRIED);
//! let monk = Routine::new(Rules::Fifth)
//!     .step(AttackStep::new(Roll::new(7), Dice::new(1, 8) + 4).count(4).save(stun))
//!     .flag(TRIED, Lasts::Round)
//!     .flag(STUNNED, Lasts::Round)
//!     .effect(Effect::on(Outcome::Always).at([StepName::SAVE]).set(TRIED))
//!     .effect(Effect::on(Outcome::Failure).at([StepName::SAVE]).set(STUNNED))
//!     .change(Change::new().when(STUNNED).advantage());
//!
//! let odds = monk.odds(15)?;
//! let stunned = odds.round(1).and_then(|round| round.flag_chance(STUNNED));
//! assert_eq!(stunned.unwrap().percent(1).to_string(), "54.2%");
//!
//! // The same rules give the mean at each AC, and roll real dice.
//! assert_eq!(monk.sweep(Target::new(), 10..=20)?[5].total(), odds.total());
//! let rounds = monk.play(15, &mut Seeded::new(1))?;
//! assert!(rounds[0].steps().len() >= 4);
//! # Ok::<(), d20_odds::Error>(())
//! ```
//!
//! [`Area`] has several targets save against one roll of damage, and in a [`Duel`] two routines
//! race each other.
//!
//! Not covered: a second target within a routine, splash damage, groups of types such as physical,
//! bonuses of one type that do not stack, and spending for the best chance to kill.

pub use crate::rules::Rules;
pub use crate::turn::{
    Area, AreaOdds, AreaTarget, AttackStep, AutoStep, Change, Duel, DuelOdds, Effect, Encounter,
    Feature, Flag, Lasts, Mastery, Outcome, Persistent, PlayedRound, PlayedStep, Resource,
    ResourceKind, RoundOdds, Routine, RoutineOdds, RoutineRow, SaveStep, Spent, Step, StepKind,
    StepName, StepOdds, Target, Trigger,
};
