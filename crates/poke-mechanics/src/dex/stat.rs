use core::ops::{Index, IndexMut};

use oddsmith_core::internal::keywords;

keywords! {
    /// One of the six stats. Gen 1's Special is both [`Spa`](Self::Spa) and [`Spd`](Self::Spd).
    pub enum Stat("stat") {
        /// Hit points.
        Hp = "hp",
        /// Attack.
        Atk = "atk" | "attack",
        /// Defense.
        Def = "def" | "defense" | "defence",
        /// Special Attack.
        Spa = "spa" | "satk" | "sp_atk",
        /// Special Defense.
        Spd = "spd" | "sdef" | "sp_def",
        /// Speed.
        Spe = "spe" | "speed",
    }
}

/// One value for each stat: base stats, IVs, EVs, stages or finished stats.
///
/// ```
/// use poke_mechanics::{PerStat, Stat};
///
/// let evs = PerStat { atk: 252, spe: 252, ..PerStat::splat(0) };
/// assert_eq!(evs[Stat::Atk], 252);
/// assert_eq!(evs, PerStat::from([0, 252, 0, 0, 0, 252]));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct PerStat<T> {
    /// Hit points.
    pub hp: T,
    /// Attack.
    pub atk: T,
    /// Defense.
    pub def: T,
    /// Special Attack.
    pub spa: T,
    /// Special Defense.
    pub spd: T,
    /// Speed.
    pub spe: T,
}

impl<T> PerStat<T> {
    /// The same value for every stat.
    pub const fn splat(value: T) -> Self
    where
        T: Copy,
    {
        Self { hp: value, atk: value, def: value, spa: value, spd: value, spe: value }
    }

    /// Asks a function for each stat's value, in the order of [`Stat::ALL`].
    #[inline(always)]
    pub fn from_fn(mut value: impl FnMut(Stat) -> T) -> Self {
        Self {
            hp: value(Stat::Hp),
            atk: value(Stat::Atk),
            def: value(Stat::Def),
            spa: value(Stat::Spa),
            spd: value(Stat::Spd),
            spe: value(Stat::Spe),
        }
    }

    /// Converts each value.
    #[inline]
    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> PerStat<U> {
        let Self { hp, atk, def, spa, spd, spe } = self;
        PerStat {
            hp: convert(hp),
            atk: convert(atk),
            def: convert(def),
            spa: convert(spa),
            spd: convert(spd),
            spe: convert(spe),
        }
    }

    /// Each stat with its value, in the order of [`Stat::ALL`].
    #[inline]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Stat, &T)> + ExactSizeIterator + Clone {
        Stat::ALL
            .iter()
            .copied()
            .zip([&self.hp, &self.atk, &self.def, &self.spa, &self.spd, &self.spe])
    }

    /// Sets one value as gens 1 and 2 do, where the two special stats share theirs.
    pub(crate) fn set_with_special(&mut self, stat: Stat, value: T)
    where
        T: Copy,
    {
        match stat {
            Stat::Spa | Stat::Spd => (self.spa, self.spd) = (value, value),
            _ => self[stat] = value,
        }
    }
}

impl PerStat<u8> {
    /// The sum of the six, such as the EV total or the base stat total.
    #[inline]
    pub fn total(&self) -> u16 {
        <[u8; 6]>::from(*self).into_iter().map(u16::from).sum()
    }
}

impl<T> Index<Stat> for PerStat<T> {
    type Output = T;

    #[inline]
    fn index(&self, stat: Stat) -> &T {
        match stat {
            Stat::Hp => &self.hp,
            Stat::Atk => &self.atk,
            Stat::Def => &self.def,
            Stat::Spa => &self.spa,
            Stat::Spd => &self.spd,
            Stat::Spe => &self.spe,
        }
    }
}

impl<T> IndexMut<Stat> for PerStat<T> {
    #[inline]
    fn index_mut(&mut self, stat: Stat) -> &mut T {
        match stat {
            Stat::Hp => &mut self.hp,
            Stat::Atk => &mut self.atk,
            Stat::Def => &mut self.def,
            Stat::Spa => &mut self.spa,
            Stat::Spd => &mut self.spd,
            Stat::Spe => &mut self.spe,
        }
    }
}

/// In the order HP, Attack, Defense, Sp. Atk, Sp. Def, Speed.
impl<T> From<[T; 6]> for PerStat<T> {
    #[inline]
    fn from([hp, atk, def, spa, spd, spe]: [T; 6]) -> Self {
        Self { hp, atk, def, spa, spd, spe }
    }
}

/// In the order HP, Attack, Defense, Sp. Atk, Sp. Def, Speed.
impl<T> From<PerStat<T>> for [T; 6] {
    #[inline]
    fn from(PerStat { hp, atk, def, spa, spd, spe }: PerStat<T>) -> Self {
        [hp, atk, def, spa, spd, spe]
    }
}
