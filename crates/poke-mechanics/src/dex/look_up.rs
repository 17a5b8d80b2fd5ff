//! Finds species in the table, by whatever name people have for them.

use alloc::format;

use super::name::Key;
use super::tables::species::{FIRST_ROW, GAME_ROWS, ITEM_FORMS, NAMES, ROWS, aliases};
use super::tables::{Row, row_of, species_row::GameRow};
use crate::check::not_in;
use crate::{Error, Item, Result, Rules, Species};

/// A word that players put before a species, and the form that it stands for.
const FORM_WORDS: [(&str, &str); 6] = [
    ("mega", "mega"),
    ("primal", "primal"),
    ("alolan", "alola"),
    ("galarian", "galar"),
    ("hisuian", "hisui"),
    ("paldean", "paldea"),
];

impl Species {
    /// Looks a name up. Case, accents, spaces and punctuation are ignored. Forms go by Showdown's
    /// names or as players say them, and Showdown's aliases are understood. A Gigantamax form is
    /// its plain species.
    ///
    /// ```
    /// use poke_mechanics::{Rules, Species};
    ///
    /// let name = |typed| Species::named(Rules::Gen9, typed).map(Species::name);
    /// assert_eq!(name("rotom wash")?, "Rotom-Wash");
    /// assert_eq!(name("Lando-T")?, "Landorus-Therian");
    /// assert_eq!(name("Mega Charizard Y")?, "Charizard-Mega-Y");
    /// # Ok::<(), poke_mechanics::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`UnknownName`](crate::ErrorKind::UnknownName) if the species came after these rules, or,
    /// with a near name, if there is none such.
    pub fn named(rules: Rules, name: &str) -> Result<Self> {
        Self::named_with_gmax(rules, name).map(|(species, _)| species)
    }

    /// The species, and whether the name is that of its Gigantamax form.
    #[inline]
    pub(crate) fn named_with_gmax(rules: Rules, name: &str) -> Result<(Self, bool)> {
        match NAMES.find(name) {
            Some(entry) => Ok((Self::in_rules(rules, entry)?, false)),
            None => Self::by_another_name(rules, name),
        }
    }

    #[cold]
    fn by_another_name(rules: Rules, name: &str) -> Result<(Self, bool)> {
        let unknown = || Error::unknown_name("species", name, Self::all(rules).map(Self::name));
        let key = Key::of(name).ok_or_else(unknown)?;
        let letters = key.as_str();
        if let Some(entry) = listed(letters).or_else(|| after_form_word(letters)) {
            return Ok((Self::in_rules(rules, entry)?, false));
        }
        let plain = letters.strip_suffix("gmax").and_then(listed).ok_or_else(unknown)?;
        let plain = Self::in_rules(rules, plain)?;
        if !plain.can_gigantamax() {
            return Err(not_in(rules, "species", format_args!("{plain}-Gmax")));
        }
        Ok((plain, true))
    }

    /// Every species and form of these rules, by name. Those that a game dropped still count.
    pub fn all(rules: Rules) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..FIRST_ROW.len() - 1).filter_map(move |entry| Self::at(rules, entry))
    }

    #[inline]
    fn in_rules(rules: Rules, entry: usize) -> Result<Self> {
        Self::at(rules, entry).ok_or_else(|| not_in(rules, "species", NAMES.name(entry)))
    }

    #[inline]
    fn at(rules: Rules, entry: usize) -> Option<Self> {
        let row = row_of(&ROWS, &FIRST_ROW, entry, rules)?;
        Some(Self { row, entry: entry as u16, rules })
    }

    /// Another form that the same rules have.
    pub(crate) fn with_entry(self, entry: u16) -> Self {
        Self::at(self.rules, entry.into()).unwrap_or(self)
    }

    pub(super) fn item_form(self, item: Item) -> Option<u16> {
        let mut own = ITEM_FORMS.iter().filter(|row| row.holder == self.entry && row.item == item);
        own.find(|row| row.holds_in(self.rules)).map(|row| row.form)
    }

    /// Its data in the one game of its rules where they differ, if there is one.
    pub(crate) fn own_game_row(self) -> Option<&'static GameRow> {
        GAME_ROWS.iter().find(|row| row.entry == self.entry && row.game.rules() == self.rules)
    }
}

/// The entry of a name or of an alias.
fn listed(name: &str) -> Option<usize> {
    NAMES.find(name).or_else(|| Some(aliases::TARGETS[aliases::NAMES.find(name)?].into()))
}

/// Reads `megacharizardy` as `charizardmegay`, by trying the form at each place in the rest.
fn after_form_word(letters: &str) -> Option<usize> {
    let (rest, form) =
        FORM_WORDS.iter().find_map(|&(word, form)| Some((letters.strip_prefix(word)?, form)))?;
    (1..=rest.len()).rev().find_map(|at| listed(&format!("{}{form}{}", &rest[..at], &rest[at..])))
}
