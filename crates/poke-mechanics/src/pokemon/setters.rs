//! The options of a [`Set`].

use alloc::string::String;

use super::set::BEST_IV;
use super::{Nature, Set, TeraType};
use crate::{Ability, Gender, Item, Move, PerStat, Stat, Status, Type, Types};

/// What decides its stats.
impl Set {
    /// The level, 1 to 100, as a number or a [`Level`](crate::Level). Champions has only 50.
    #[inline]
    pub fn level(mut self, level: impl Into<u8>) -> Self {
        self.level = level.into();
        self
    }

    /// The nature, from gen 3.
    #[inline]
    pub fn nature(mut self, nature: Nature) -> Self {
        self.nature = Some(nature);
        self
    }

    /// One IV, 0 to 31, from gen 3.
    #[inline]
    pub fn iv(mut self, stat: Stat, iv: u8) -> Self {
        self.ivs.get_or_insert(PerStat::splat(BEST_IV))[stat] = iv;
        self
    }

    /// All six IVs.
    #[inline]
    pub fn ivs(mut self, ivs: impl Into<PerStat<u8>>) -> Self {
        self.ivs = Some(ivs.into());
        self
    }

    /// The EVs in one stat, from gen 3: at most 255, or 252 from gen 6, and 510 in all.
    #[inline]
    pub fn ev(mut self, stat: Stat, evs: u8) -> Self {
        self.evs.get_or_insert_default()[stat] = evs;
        self
    }

    /// The EVs in all six stats.
    #[inline]
    pub fn evs(mut self, evs: impl Into<PerStat<u8>>) -> Self {
        self.evs = Some(evs.into());
        self
    }

    /// The stat points in one stat, in Champions: at most 32, and 66 in all.
    ///
    /// ```
    /// use poke_mechanics::{Nature, Rules, Set, Stat};
    ///
    /// let charizard = Set::from_base_stats(Rules::Champions, [78, 84, 78, 109, 85, 100])
    ///     .nature(Nature::Modest)
    ///     .stat_point(Stat::Hp, 20)
    ///     .stat_point(Stat::Spa, 32)
    ///     .build()?;
    /// assert_eq!((charizard.stats().hp, charizard.stats().spa), (173, 177));
    /// # Ok::<(), poke_mechanics::Error>(())
    /// ```
    #[inline]
    pub fn stat_point(mut self, stat: Stat, points: u8) -> Self {
        self.stat_points.get_or_insert_default()[stat] = points;
        self
    }

    /// The stat points in all six stats.
    #[inline]
    pub fn stat_points(mut self, points: impl Into<PerStat<u8>>) -> Self {
        self.stat_points = Some(points.into());
        self
    }

    /// One DV, 0 to 15, in gens 1 and 2. Either special stat sets the one Special DV. The HP DV
    /// follows from the other four, so if it is given it must agree with them.
    #[inline]
    pub fn dv(mut self, stat: Stat, dv: u8) -> Self {
        self.dvs.set_with_special(stat, Some(dv));
        self
    }

    /// The stat experience in one stat, in gens 1 and 2. Either special stat sets both.
    #[inline]
    pub fn stat_exp(mut self, stat: Stat, stat_exp: u16) -> Self {
        self.stat_exp.get_or_insert(PerStat::splat(u16::MAX)).set_with_special(stat, stat_exp);
        self
    }

    /// A finished stat, 1 to 999, in place of the one that would be worked out.
    #[inline]
    pub fn stat(mut self, stat: Stat, value: u16) -> Self {
        self.stats[stat] = Some(value);
        self
    }
}

/// Its state at the moment of a hit. What happens on entering battle, such as Intimidate, is never
/// added: it must already show here.
impl Set {
    /// The stage of one stat other than HP, −6 to 6. In gen 1 give the Special stage as
    /// [`Spa`](Stat::Spa) for attacking and as [`Spd`](Stat::Spd) for defending.
    #[inline]
    pub fn boost(mut self, stat: Stat, stage: i8) -> Self {
        self.boosts[stat] = stage;
        self
    }

    /// The stages of all stats. That of HP must be 0.
    #[inline]
    pub fn boosts(mut self, stages: impl Into<PerStat<i8>>) -> Self {
        self.boosts = stages.into();
        self
    }

    /// One or two types, in place of the species'.
    #[inline]
    pub fn types(mut self, types: impl Into<Types>) -> Self {
        self.types = Some(types.into());
        self
    }

    /// The current HP, from 1 to its maximum, or `None` for full.
    #[inline]
    pub fn hp(mut self, hp: impl Into<Option<u16>>) -> Self {
        self.hp = hp.into();
        self
    }

    /// The status condition, or `None`.
    #[inline]
    pub fn status(mut self, status: impl Into<Option<Status>>) -> Self {
        self.status = status.into();
        self
    }

    /// The held item, from gen 2, or `None`.
    #[inline]
    pub fn item(mut self, item: impl Into<Option<Item>>) -> Self {
        self.item = item.into();
        self
    }

    /// The ability, from gen 3, or `None`.
    #[inline]
    pub fn ability(mut self, ability: impl Into<Option<Ability>>) -> Self {
        self.ability = ability.into();
        self
    }

    /// Whether the ability's own trigger holds: Flash Fire is lit, Slow Start is running, Analytic
    /// moves last, Stakeout's target just came in, Unburden, Protosynthesis or Quark Drive is on.
    #[inline]
    pub fn ability_active(mut self, active: bool) -> Self {
        self.ability_active = active;
        self
    }

    /// The partner's ability in a double battle, or `None`.
    #[inline]
    pub fn ally_ability(mut self, ability: impl Into<Option<Ability>>) -> Self {
        self.ally_ability = ability.into();
        self
    }

    /// The gender, which only Rivalry reads. A species of one gender needs none.
    #[inline]
    pub fn gender(mut self, gender: Gender) -> Self {
        self.gender = Some(gender);
        self
    }

    /// Terastallizes it into this type, in gen 9.
    #[inline]
    pub fn terastallized(mut self, kind: impl Into<TeraType>) -> Self {
        self.tera = Some(kind.into());
        self
    }

    /// How many of its team have fainted, 0 to 5, for Supreme Overlord and Last Respects.
    #[inline]
    pub fn fainted_allies(mut self, count: u8) -> Self {
        self.fainted_allies = count;
        self
    }
}

/// What a few moves and items ask of it.
impl Set {
    /// The happiness, from gen 2. Without it, Return and Frustration have their greatest power.
    #[inline]
    pub fn happiness(mut self, happiness: u8) -> Self {
        self.happiness = Some(happiness);
        self
    }

    /// The type of its Hidden Power, from gen 2, in place of the one that its IVs give: after Hyper
    /// Training the IVs that show no longer tell it. Any type but Normal and Fairy.
    #[inline]
    pub fn hidden_power_type(mut self, kind: Type) -> Self {
        self.hidden_power_type = Some(kind);
        self
    }

    /// The Dynamax level, 0 to 10 (the default), in gens 8 and 9. It counts once it Dynamaxes.
    #[inline]
    pub fn dynamax_level(mut self, level: u8) -> Self {
        self.dynamax_level = Some(level);
        self
    }

    /// Whether it uses its species' G-Max move once it Dynamaxes, in gens 8 and 9.
    #[inline]
    pub fn gigantamax(mut self, gigantamax: bool) -> Self {
        self.gigantamax = gigantamax;
        self
    }

    /// The weight in tenths of a kilogram, 1 to 9,999, in place of the species'.
    #[inline]
    pub fn weight_hg(mut self, weight: u16) -> Self {
        self.weight_hg = Some(weight);
        self
    }

    /// Whether it can still evolve, for Eviolite, in place of the species' answer.
    #[inline]
    pub fn evolves(mut self, evolves: bool) -> Self {
        self.evolves = Some(evolves);
        self
    }
}

/// What a team lists.
impl Set {
    /// The nickname.
    #[inline]
    pub fn nickname(mut self, nickname: impl Into<String>) -> Self {
        self.listing_mut().nickname = Some(nickname.into());
        self
    }

    /// The moves that it knows, at most four. An [`Attack`](crate::Attack) may use any other.
    /// A typed Hidden Power among them tells the [type](Self::hidden_power_type) of the plain one.
    #[inline]
    pub fn moves(mut self, moves: impl IntoIterator<Item = Move>) -> Self {
        // One too many is enough for `build` to refuse.
        self.listing_mut().moves = moves.into_iter().take(super::build::MOST_MOVES + 1).collect();
        self
    }

    /// The type that it would Terastallize into, in gen 9. Only
    /// [`terastallized`](Self::terastallized) makes it so.
    #[inline]
    pub fn tera_type(mut self, kind: impl Into<TeraType>) -> Self {
        self.tera_type = Some(kind.into());
        self
    }
}
