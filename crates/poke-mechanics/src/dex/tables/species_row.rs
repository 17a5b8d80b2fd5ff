use super::flag::Flags;
use crate::{Ability, Curve, Gender, Types};

#[derive(PartialEq, Eq, Hash)]
pub(crate) struct SpeciesRow {
    pub(crate) generations: [u8; 2],
    pub(crate) number: u16,
    /// The entry of the species that this is a form of.
    pub(crate) base: u16,
    pub(crate) weight_hg: u16,
    pub(crate) types: Types,
    pub(crate) base_stats: [u8; 6],
    pub(crate) gender: Option<Gender>,
    /// The two ordinary ones, then the hidden one.
    pub(crate) abilities: [Option<Ability>; 3],
    pub(crate) gmax_move: Option<u8>,
    pub(crate) catch_rate: u8,
    pub(crate) curve: Curve,
    /// In gens 1, 5, 6, 7, and 8 and 9.
    pub(crate) base_exp: [u16; 5],
    pub(crate) ev_yield: [u8; 6],
    pub(crate) flags: Flags,
}

/// The form that holding an item gives, by the entries of both.
#[cfg(feature = "dex")]
pub(crate) struct ItemForm {
    pub(crate) generations: [u8; 2],
    pub(crate) holder: u16,
    pub(crate) item: crate::Item,
    pub(crate) form: u16,
}

/// A species in a game where it differs from the rest of that generation.
pub(crate) struct GameRow {
    #[cfg(feature = "dex")]
    pub(crate) entry: u16,
    pub(crate) game: crate::Game,
    pub(crate) catch_rate: u8,
    pub(crate) base_exp: u16,
}

impl super::Row for SpeciesRow {
    #[inline]
    fn generations(&self) -> [u8; 2] {
        self.generations
    }
}

#[cfg(feature = "dex")]
impl super::Row for ItemForm {
    fn generations(&self) -> [u8; 2] {
        self.generations
    }
}

/// What the generated rows are written with.
#[cfg(feature = "dex")]
pub(crate) mod cells {
    use super::{GameRow, ItemForm, SpeciesRow};
    pub(crate) use crate::dex::tables::flag::*;
    pub(crate) use crate::{Ability as A, Curve::*, Game::*, Gender::*, Item, Type::*};

    pub(crate) const fn row(
        generations: [u8; 2],
        [number, base, weight_hg]: [u16; 3],
        types: [crate::Type; 2],
        base_stats: [u8; 6],
        (gender, abilities, gmax_move): (Option<crate::Gender>, [Option<A>; 3], Option<u8>),
        (catch_rate, curve, base_exp, ev_yield): (u8, crate::Curve, [u16; 5], [u8; 6]),
        flags: Flags,
    ) -> SpeciesRow {
        SpeciesRow {
            generations,
            number,
            base,
            weight_hg,
            types: crate::Types(types),
            base_stats,
            gender,
            abilities,
            gmax_move,
            catch_rate,
            curve,
            base_exp,
            ev_yield,
            flags,
        }
    }

    pub(crate) const fn item_form(
        generations: [u8; 2],
        holder: u16,
        item: Item,
        form: u16,
    ) -> ItemForm {
        ItemForm { generations, holder, item, form }
    }

    pub(crate) const fn game_row(
        entry: u16,
        game: crate::Game,
        catch_rate: u8,
        base_exp: u16,
    ) -> GameRow {
        GameRow { entry, game, catch_rate, base_exp }
    }
}
