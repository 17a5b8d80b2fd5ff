use oddsmith_core::Ratio;
use oddsmith_core::internal::keywords;

use crate::{Rules, Stat};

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
    /// Whether these rules have natures.
    pub const fn exists_in(self, rules: Rules) -> bool {
        rules.generation() >= 3
    }

    /// The stat that gains a tenth.
    pub fn raises(self) -> Option<Stat> {
        self.changes().map(|[raised, _]| raised)
    }

    /// The stat that loses a tenth.
    pub fn lowers(self) -> Option<Stat> {
        self.changes().map(|[_, lowered]| lowered)
    }

    #[inline]
    pub(crate) fn factor(self, stat: Stat) -> Ratio {
        let [raised, lowered] = self.row_and_column().map(|own| own == stat);
        Ratio::over::<10>(10 + u32::from(raised) - u32::from(lowered))
    }

    fn changes(self) -> Option<[Stat; 2]> {
        Some(self.row_and_column()).filter(|[raised, lowered]| raised != lowered)
    }

    /// The variants form a square: a row raises a stat and a column lowers one.
    #[inline]
    fn row_and_column(self) -> [Stat; 2] {
        [Stat::ALL[1 + self as usize / 5], Stat::ALL[1 + self as usize % 5]]
    }
}
