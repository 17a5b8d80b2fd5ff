//! The abilities on a Pokémon's side.

use crate::Ability;

/// A short list of abilities that needs no allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Allies {
    /// Past `len`, all are alike, so that equal lists compare equal.
    abilities: [Ability; Self::MOST + 1],
    len: u8,
}

impl Allies {
    /// The most that a caller may give. There is room for one more: a partner, or one too many.
    pub(crate) const MOST: usize = 6;
    pub(crate) const NONE: Self = Self { abilities: [Ability::Pickup; Self::MOST + 1], len: 0 };

    /// Adds an ability, if there is room.
    #[inline]
    pub(crate) fn push(&mut self, ability: Ability) {
        if let Some(slot) = self.abilities.get_mut(usize::from(self.len)) {
            *slot = ability;
            self.len += 1;
        }
    }

    #[inline]
    pub(crate) fn as_slice(&self) -> &[Ability] {
        &self.abilities[..self.len.into()]
    }

    #[inline]
    pub(crate) fn contains(&self, ability: Ability) -> bool {
        self.len > 0 && self.as_slice().contains(&ability)
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(Ability) -> bool) {
        *self = self.as_slice().iter().copied().filter(|&ability| keep(ability)).collect();
    }
}

impl FromIterator<Ability> for Allies {
    fn from_iter<I: IntoIterator<Item = Ability>>(abilities: I) -> Self {
        let mut allies = Self::NONE;
        for ability in abilities.into_iter().take(Self::MOST + 1) {
            allies.push(ability);
        }
        allies
    }
}
