//! Writes Showdown's export format, in the layout that every tool reads.

use alloc::{format, string::String, vec::Vec};
use core::fmt::{self, Display, Formatter};

use super::{Team, genes};
use crate::pokemon::formula::root_rounded_up;
use crate::pokemon::set::{BEST_DV, BEST_DYNAMAX_LEVEL, BEST_IV};
use crate::{Gender, Level, Nature, PerStat, Pokemon, Rules};

const STAT_NAMES: [&str; 6] = ["HP", "Atk", "Def", "SpA", "SpD", "Spe"];

/// Its paste, with a blank line between sets. A team that was read from a paste reads back equal.
/// One that was built may not: see how a [`Pokemon`] prints.
impl Display for Team {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (place, pokemon) in self.iter().enumerate() {
            let gap = if place == 0 { "" } else { "\n" };
            write!(f, "{gap}{pokemon}")?;
        }
        Ok(())
    }
}

/// Its set in Showdown's export format, each line with its line feed.
///
/// A paste has no place for the state of a battle, nor for what replaces a species' numbers, and it
/// rounds stat experience up to a square, which changes no stat. A Pokémon without a species prints
/// as `(no species)`, which does not read back.
impl Display for Pokemon {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        first_lines(self, f)?;
        labelled(f, "Ability", self.ability())?;
        labelled(f, "Level", Some(self.level()).filter(|&level| level != Level::MAX))?;
        labelled(f, "Happiness", self.happiness())?;
        labelled(f, "Hidden Power", self.hidden_power_type())?;
        let dynamax_level = Some(self.dynamax_level()).filter(|&level| level != BEST_DYNAMAX_LEVEL);
        labelled(f, "Dynamax Level", dynamax_level)?;
        labelled(f, "Gigantamax", self.gigantamax().then_some("Yes"))?;
        labelled(f, "Tera Type", self.tera_type())?;
        labelled(f, "EVs", evs(self).map(|evs| spread(evs, 0)))?;
        if let Some(nature) = self.nature().filter(|&nature| nature != Nature::Serious) {
            writeln!(f, "{nature} Nature")?;
        }
        labelled(f, "IVs", ivs(self).map(|ivs| spread(ivs, BEST_IV)))?;
        for known in self.moves() {
            match known.name().strip_prefix("Hidden Power ") {
                Some(kind) => writeln!(f, "- Hidden Power [{kind}]")?,
                None => writeln!(f, "- {known}")?,
            }
        }
        Ok(())
    }
}

fn first_lines(pokemon: &Pokemon, f: &mut Formatter<'_>) -> fmt::Result {
    let species = pokemon.species().map_or("(no species)", |species| species.name());
    let nickname = pokemon.nickname().map(|nickname| nickname.replace(['\n', '\r'], " "));
    // On the first line it would be taken for a team's heading.
    let set_apart = nickname.as_ref().filter(|nickname| nickname.starts_with("==="));
    match &nickname {
        Some(nickname) if set_apart.is_none() => write!(f, "{nickname} ({species})")?,
        _ => f.write_str(species)?,
    }
    match pokemon.gender() {
        Some(Gender::Male) => f.write_str(" (M)")?,
        Some(Gender::Female) => f.write_str(" (F)")?,
        Some(Gender::Genderless) | None => {}
    }
    match pokemon.item() {
        Some(item) => writeln!(f, " @ {item}")?,
        None => writeln!(f)?,
    }
    labelled(f, "Nickname", set_apart)?;
    labelled(f, "Gender", (pokemon.gender() == Some(Gender::Genderless)).then_some("N"))
}

fn labelled(f: &mut Formatter<'_>, label: &str, value: Option<impl Display>) -> fmt::Result {
    value.map_or(Ok(()), |value| writeln!(f, "{label}: {value}"))
}

/// What the `EVs:` line must say, unless leaving it out says the same.
fn evs(pokemon: &Pokemon) -> Option<PerStat<u8>> {
    match pokemon.stat_exp() {
        Some(stat_exp) if stat_exp == PerStat::splat(u16::MAX) => None,
        Some(stat_exp) => Some(stat_exp.map(root_rounded_up)),
        None => pokemon.evs().or(pokemon.stat_points()).filter(|evs| evs.total() > 0),
    }
}

/// Likewise for the `IVs:` line.
fn ivs(pokemon: &Pokemon) -> Option<PerStat<u8>> {
    let unsaid = genes::hidden_power_ivs(&pokemon.set).unwrap_or(PerStat::splat(BEST_IV));
    if matches!(pokemon.rules(), Rules::Gen1 | Rules::Gen2) {
        let dvs = pokemon.dvs()?;
        let said = PerStat { hp: dvs.hp, ..unsaid.map(|iv| iv / 2) } != dvs;
        return said.then(|| dvs.map(|dv| if dv == BEST_DV { BEST_IV } else { 2 * dv }));
    }
    pokemon.ivs().filter(|&ivs| ivs != unsaid)
}

/// The stats that differ from what is usual, or if none does, HP.
fn spread(values: PerStat<u8>, usual: u8) -> String {
    let each = STAT_NAMES.into_iter().zip(<[u8; 6]>::from(values));
    let unusual = each.filter(|&(_, value)| value != usual);
    let parts: Vec<_> = unusual.map(|(stat, value)| format!("{value} {stat}")).collect();
    if parts.is_empty() { format!("{usual} HP") } else { parts.join(" / ") }
}
