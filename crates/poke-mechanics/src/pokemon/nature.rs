use oddsmith_core::Ratio;

use crate::Stat;

keywords! {
    /// A nature, from gen 3 on. Twenty raise one stat by a tenth and lower another.
    ///
    /// ```
    /// use poke_mechanics::{Nature, Stat};
    ///
    /// assert_eq!(Nature::Adamant.raises(), Some(Stat::Atk));
    /// assert_eq!(Nature::Adamant.lowers(), Some(Stat::Spa));
    /// assert_eq!(Nature::Serious.raises(), None);
    /// ```
    pub enum Nature("nature") {
        Hardy = "Hardy",
        Lonely = "Lonely",
        Adamant = "Adamant",
        Naughty = "Naughty",
        Brave = "Brave",
        Bold = "Bold",
        Docile = "Docile",
        Impish = "Impish",
        Lax = "Lax",
        Relaxed = "Relaxed",
        Modest = "Modest",
        Mild = "Mild",
        Bashful = "Bashful",
        Rash = "Rash",
        Quiet = "Quiet",
        Calm = "Calm",
        Gentle = "Gentle",
        Careful = "Careful",
        Quirky = "Quirky",
        Sassy = "Sassy",
        Timid = "Timid",
        Hasty = "Hasty",
        Jolly = "Jolly",
        Naive = "Naive",
        Serious = "Serious",
    }
}

impl Nature {
    /// The stat that gains a tenth.
    pub fn raises(self) -> Option<Stat> {
        self.changes().map(|[raised, _]| raised)
    }

    /// The stat that loses a tenth.
    pub fn lowers(self) -> Option<Stat> {
        self.changes().map(|[_, lowered]| lowered)
    }

    pub(crate) fn factor(self, stat: Stat) -> Ratio {
        let (raised, lowered) = (self.raises() == Some(stat), self.lowers() == Some(stat));
        Ratio::over::<10>(10 + u32::from(raised) - u32::from(lowered))
    }

    /// The variants form a square: a row raises a stat and a column lowers one.
    fn changes(self) -> Option<[Stat; 2]> {
        const STATS: [Stat; 5] = [Stat::Atk, Stat::Def, Stat::Spa, Stat::Spd, Stat::Spe];
        let (row, column) = (self as usize / 5, self as usize % 5);
        (row != column).then_some([STATS[row], STATS[column]])
    }
}
