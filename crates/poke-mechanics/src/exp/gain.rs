//! What one party member gets for one defeated Pokémon.

use alloc::format;

use oddsmith_core::{Error, ErrorKind, Result};

use super::formulas::{self, Facts};
use crate::check::{in_range, not_champions, option_not_in};
use crate::{Game, Rules, Species};

/// The experience that one party member, the receiver, gets for one defeated Pokémon.
///
/// Setting an option that is marked with generations is an error under other rules, the GVN
/// guide's included. Gens 6 to 9 rest on published calculators, and are not settled to the last
/// point.
///
/// ```
/// use poke_mechanics::{ExpGain, Rules};
///
/// let gain = |rules| ExpGain::new(rules, 140, 40).trainer(true).traded(true).exp();
/// assert_eq!((gain(Rules::Guide)?, gain(Rules::Gen4)?), (1200, 1800));
/// # Ok::<(), poke_mechanics::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExpGain {
    pub(super) rules: Rules,
    pub(super) base_exp: u16,
    /// Its species' base experience in the one game of these rules where that differs.
    base_exp_in_game: Option<(Game, u16)>,
    pub(super) game: Option<Game>,
    pub(super) level: u8,
    pub(super) user_level: Option<u8>,
    pub(super) trainer: bool,
    pub(super) traded: bool,
    pub(super) foreign: bool,
    pub(super) participated: Option<bool>,
    pub(super) participants: Option<u8>,
    pub(super) exp_share: Option<bool>,
    pub(super) exp_share_holders: Option<u8>,
    pub(super) party_size: Option<u8>,
    pub(super) lucky_egg: Option<bool>,
    pub(super) overdue: Option<bool>,
    pub(super) affection: Option<bool>,
    pub(super) exp_charm: Option<bool>,
}

impl ExpGain {
    /// For defeating, alone, a wild Pokémon of this base experience and level. The base is from 1
    /// to 255 in gens 1 to 4, and to 999 under other rules.
    pub fn new(rules: Rules, base_exp: u16, level: impl Into<u8>) -> Self {
        Self {
            rules,
            base_exp,
            base_exp_in_game: None,
            game: None,
            level: level.into(),
            user_level: None,
            trainer: false,
            traded: false,
            foreign: false,
            participated: None,
            participants: None,
            exp_share: None,
            exp_share_holders: None,
            party_size: None,
            lucky_egg: None,
            overdue: None,
            affection: None,
            exp_charm: None,
        }
    }

    /// [`new`](Self::new), for a species under the rules that it was looked up with.
    ///
    /// ```
    /// # #[cfg(feature = "dex")] {
    /// use poke_mechanics::{ExpGain, Rules, Species};
    ///
    /// let blissey = Species::named(Rules::Gen9, "Blissey")?;
    /// assert_eq!(ExpGain::from_species(blissey, 50)?.user_level(50).exp()?, 6351);
    /// # }
    /// # Ok::<(), poke_mechanics::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Syntax`](ErrorKind::Syntax) in gens 2 to 4 and the guide, where the dex has no base
    /// experience; [`Unsupported`](ErrorKind::Unsupported) in Champions.
    pub fn from_species(species: Species, level: impl Into<u8>) -> Result<Self> {
        let rules = species.rules();
        not_champions(rules, "experience")?;
        let Some(base_exp) = species.base_exp() else {
            let message = format!(
                "the dex has no base experience for {rules}, so these rules need `base_exp` given"
            );
            return Err(Error::new(ErrorKind::Syntax, message));
        };
        let own = species.own_game_row().filter(|own| own.base_exp != base_exp);
        let base_exp_in_game = own.map(|own| (own.game, own.base_exp));
        Ok(Self { base_exp_in_game, ..Self::new(rules, base_exp, level) })
    }

    /// Gens 1, 3, 6 and 7: the game. Base experience that came from a species becomes that game's.
    #[must_use]
    pub fn game(mut self, game: Game) -> Self {
        self.game = Some(game);
        if let Some((_, base_exp)) = self.base_exp_in_game.filter(|&(own, _)| own == game) {
            self.base_exp = base_exp;
        }
        self
    }

    /// The receiver's level. Gens 5, 7, 8 and 9 need it, and the others ignore it.
    #[must_use]
    pub fn user_level(mut self, level: impl Into<u8>) -> Self {
        self.user_level = Some(level.into());
        self
    }

    /// The defeated Pokémon was a trainer's.
    #[must_use]
    pub const fn trainer(mut self, trainer: bool) -> Self {
        self.trainer = trainer;
        self
    }

    /// The receiver has another original trainer.
    #[must_use]
    pub const fn traded(mut self, traded: bool) -> Self {
        self.traded = traded;
        self
    }

    /// The receiver was traded from a game in another language. This implies `traded`.
    #[must_use]
    pub const fn foreign(mut self, foreign: bool) -> Self {
        self.foreign = foreign;
        self
    }

    /// Gens 1 to 9: the receiver fought, which is the default.
    #[must_use]
    pub const fn participated(mut self, fought: bool) -> Self {
        self.participated = Some(fought);
        self
    }

    /// Gens 1 to 9: how many fought and have not fainted, from 1, the default, to 6. It has no
    /// effect from gen 6.
    #[must_use]
    pub const fn participants(mut self, count: u8) -> Self {
        self.participants = Some(count);
        self
    }

    /// Gen 1: Exp. All is in the bag. Gens 2 to 5: the receiver holds Exp. Share. Later: it is on.
    #[must_use]
    pub const fn exp_share(mut self, on: bool) -> Self {
        self.exp_share = Some(on);
        self
    }

    /// Gens 2 to 5: how many hold Exp. Share and have not fainted, the receiver included, up to 6.
    /// The default is the receiver's alone.
    #[must_use]
    pub const fn exp_share_holders(mut self, count: u8) -> Self {
        self.exp_share_holders = Some(count);
        self
    }

    /// Gen 1: the size of the party that Exp. All divides among, fainted members included. The
    /// default is 6.
    #[must_use]
    pub const fn party_size(mut self, size: u8) -> Self {
        self.party_size = Some(size);
        self
    }

    /// Gens 2 to 9: the receiver holds a Lucky Egg, and so in gens 2 to 5 no Exp. Share.
    #[must_use]
    pub const fn lucky_egg(mut self, held: bool) -> Self {
        self.lucky_egg = Some(held);
        self
    }

    /// Gens 6 to 9: the receiver is past the level at which it evolves.
    #[must_use]
    pub const fn overdue(mut self, overdue: bool) -> Self {
        self.overdue = Some(overdue);
        self
    }

    /// Gens 6 to 9: the receiver has high affection or friendship.
    #[must_use]
    pub const fn affection(mut self, high: bool) -> Self {
        self.affection = Some(high);
        self
    }

    /// Gens 8 and 9: you have the Exp. Charm.
    #[must_use]
    pub const fn exp_charm(mut self, charm: bool) -> Self {
        self.exp_charm = Some(charm);
        self
    }

    /// The experience gained. The cap at level 100 is not applied.
    ///
    /// # Errors
    /// [`Unsupported`](ErrorKind::Unsupported) for an option of another generation;
    /// [`UnknownName`](ErrorKind::UnknownName) for a game of another;
    /// [`OutOfRange`](ErrorKind::OutOfRange) for a number outside its range, or two held items;
    /// [`Syntax`](ErrorKind::Syntax) if the receiver's level is needed and was not given.
    pub fn exp(&self) -> Result<u32> {
        self.check_options()?;
        let facts = self.facts()?;
        Ok(match self.rules {
            _ if !facts.fought && !facts.exp_share => 0,
            Rules::Guide => formulas::guide(&facts),
            Rules::Gen1 => formulas::gen1(&facts),
            Rules::Gen2 => formulas::gen2(&facts),
            Rules::Gen3 | Rules::Gen4 => formulas::gen3_4(&facts, self.rules),
            Rules::Gen5 => formulas::gen5(&facts),
            Rules::Gen6 => formulas::gen6(&facts),
            _ => formulas::gen7_on(&facts),
        })
    }

    fn check_options(&self) -> Result<()> {
        let rules = self.rules;
        not_champions(rules, "experience")?;
        if let Some(game) = self.game {
            game.check(rules)?;
        }
        let options = [
            ("participated", self.participated.is_some(), 1..=9),
            ("participants", self.participants.is_some(), 1..=9),
            ("exp_share", self.exp_share.is_some(), 1..=9),
            ("exp_share_holders", self.exp_share_holders.is_some(), 2..=5),
            ("party_size", self.party_size.is_some(), 1..=1),
            ("lucky_egg", self.lucky_egg.is_some(), 2..=9),
            ("overdue", self.overdue.is_some(), 6..=9),
            ("affection", self.affection.is_some(), 6..=9),
            ("exp_charm", self.exp_charm.is_some(), 8..=9),
        ];
        for (option, given, generations) in options {
            if given && (rules == Rules::Guide || !generations.contains(&rules.generation())) {
                return Err(option_not_in(rules, option));
            }
        }
        Ok(())
    }

    fn facts(&self) -> Result<Facts> {
        let (rules, generation) = (self.rules, self.rules.generation());
        let on = |option: Option<bool>| option == Some(true);
        let (fought, exp_share) = (self.participated != Some(false), on(self.exp_share));
        let out_of_range = |message| Err(Error::new(ErrorKind::OutOfRange, message));

        let greatest_base = if generation <= 4 && rules != Rules::Guide { 255 } else { 999 };
        let base = in_range("base_exp", self.base_exp, 1..=greatest_base)?;
        let participants = in_range("participants", self.participants.unwrap_or(1), 1..=6)?;
        let own = u8::from(exp_share);
        let holders =
            in_range("exp_share_holders", self.exp_share_holders.unwrap_or(own), own..=6)?;
        let least_party =
            if rules == Rules::Gen1 && exp_share { participants + u8::from(!fought) } else { 1 };
        if least_party > 6 {
            return out_of_range("participants must be from 1 to 5 if the receiver did not fight");
        }
        let party_size = in_range("party_size", self.party_size.unwrap_or(6), least_party..=6)?;
        if on(self.lucky_egg) && exp_share && generation <= 5 {
            return out_of_range("only one item can be held: give `lucky_egg` or `exp_share`");
        }
        if self.user_level.is_none() && matches!(generation, 5 | 7..) {
            let message = format!("the formula of {rules} needs `user_level`");
            return Err(Error::new(ErrorKind::Syntax, message));
        }
        Ok(Facts {
            base: base.into(),
            level: in_range("level", self.level, 1..=100)?.into(),
            user_level: in_range("user_level", self.user_level.unwrap_or(1), 1..=100)?.into(),
            trainer: self.trainer,
            traded: self.traded || self.foreign,
            foreign: self.foreign,
            fought,
            participants: participants.into(),
            exp_share,
            holders: holders.into(),
            party_size: party_size.into(),
            lucky_egg: on(self.lucky_egg),
            overdue: on(self.overdue),
            affection: on(self.affection),
            exp_charm: on(self.exp_charm),
        })
    }
}
