//! Teams as Showdown and PKHeX write them. Each layout has a reader, and all fill in a [`Draft`].

mod draft;
mod genes;
mod json;
mod lines;
mod packed;
mod print;
mod spread;
mod text;

use alloc::{string::String, vec::Vec};
use core::ops::Deref;

use crate::{Error, ErrorKind, Pokemon, Result, Rules};
use draft::Draft;

/// The Pokémon of a paste, in order. It reads as a slice of [`Pokemon`], and prints as a paste.
///
/// ```
/// use poke_mechanics::{Item, Rules, Team};
///
/// let team = Team::parse(Rules::Gen9, "
///     Chomp (Garchomp) (F) @ Choice Scarf
///     Ability: Rough Skin
///     EVs: 252 Atk / 4 SpD / 252 Spe
///     Jolly Nature
///     - Earthquake
/// ")?;
/// assert_eq!(team[0].item(), Some(Item::ChoiceScarf));
/// assert_eq!(team[0].stats().spe, 333);
/// assert_eq!(Team::parse(Rules::Gen9, &team.to_string())?, team);
///
/// let fault = Team::parse(Rules::Gen9, "Garchomp\n- Earthquack").unwrap_err();
/// assert_eq!(fault.to_string(), "line 2: unknown move `Earthquack`; did you mean `Earthquake`?");
/// # Ok::<(), poke_mechanics::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Team(Vec<Pokemon>);

impl Team {
    /// Reads any number of sets: Showdown's export format in its old or new layout, which PKHeX
    /// also writes, or Showdown's packed or JSON form. Line ends, letter case, accents and stray
    /// spaces change nothing. Whether a set is legal in a format is not checked.
    ///
    /// In gens 1 and 2 a DV is half the IV and stat experience is the square of the EVs. A typed
    /// Hidden Power with no `IVs:` line sets the IVs or DVs that Showdown would. In Champions the
    /// `EVs:` line holds stat points. What Showdown writes under rules that lack it, such as an
    /// ability in gen 2, is skipped.
    ///
    /// ```
    /// use poke_mechanics::{Rules, Team};
    ///
    /// let packed = "Garchomp||lifeorb|roughskin|earthquake|Jolly|,252,,,4,252|||||";
    /// let new_layout = "Garchomp
    ///     [Rough Skin] @ Life Orb
    ///     - EQ
    ///     EVs: 252 Atk / - SpA / 4 SpD / 252+ Spe";
    /// assert_eq!(Team::parse(Rules::Gen9, packed)?, Team::parse(Rules::Gen9, new_layout)?);
    /// # Ok::<(), poke_mechanics::Error>(())
    /// ```
    ///
    /// # Errors
    /// The first fault, whose message names its line and whose span covers it:
    /// [`Syntax`](crate::ErrorKind::Syntax) for a line that is not understood or that contradicts
    /// an earlier one, and otherwise as [`Set::build`](crate::Set::build).
    pub fn parse(rules: Rules, paste: &str) -> Result<Self> {
        if json::is_json(rules, paste) {
            return json::read(rules, paste).map(Self);
        }
        let mut team = Vec::new();
        let mut draft: Option<Draft> = None;
        for line in lines::split(paste) {
            let blamed = |fault| line.blame(paste, fault);
            if text::is_separator(line.text) {
                team.extend(draft.take().map(Draft::finish).transpose()?);
            } else if let Some(draft) = &mut draft {
                text::read_line(draft, line.text).map_err(blamed)?;
            } else if packed::is_packed(line.text) {
                team.extend(packed::read(rules, line.text).map_err(blamed)?);
            } else {
                draft = Some(text::read_first_line(rules, line.text).map_err(blamed)?);
            }
        }
        team.extend(draft.map(Draft::finish).transpose()?);
        Ok(Self(team))
    }
}

fn syntax(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Syntax, message)
}

impl Deref for Team {
    type Target = [Pokemon];

    fn deref(&self) -> &[Pokemon] {
        &self.0
    }
}

impl FromIterator<Pokemon> for Team {
    fn from_iter<I: IntoIterator<Item = Pokemon>>(members: I) -> Self {
        Self(members.into_iter().collect())
    }
}

impl IntoIterator for Team {
    type Item = Pokemon;
    type IntoIter = alloc::vec::IntoIter<Pokemon>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a Team {
    type Item = &'a Pokemon;
    type IntoIter = core::slice::Iter<'a, Pokemon>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}
