//! The line that sums a fight up for people.

use alloc::vec::Vec;
use core::fmt::{self, Display, Formatter};
use core::ops::RangeInclusive;

use crate::battle::damage::write_range;
use crate::battle::effects::{FirstStrike, Part, Position, Record, Script, Slot};
use crate::battle::era::Rolls;
use crate::battle::odds::{write_chance, write_hits_to_knock_out};
use crate::battle::state::{Battler, Side};
use crate::{
    Ability, Damage, Effect, Item, Move, Nature, PerStat, Probability, Species, Stat, TeraType,
};

#[derive(Clone)]
pub(super) struct Summary {
    attackers: [Option<Attacker>; 2],
    defender: Named,
    pub(super) opening: Option<Opening>,
    pub(super) max_hp: u16,
    pub(super) parts: Vec<(Effect, Part)>,
    /// Whether each turn is one use of the same move, so that turns can be counted in hits.
    is_one_move: bool,
}

/// The damage of the first damaging move.
#[derive(Clone)]
pub(super) struct Opening {
    pub(super) rolls: Rolls,
    pub(super) range: RangeInclusive<u32>,
    /// Whether other hits follow in that turn, which the range leaves out.
    is_partial: bool,
    critical: bool,
}

#[derive(Clone, Copy)]
struct Attacker {
    named: Named,
    /// Its first damaging move.
    used: Option<&'static str>,
    attack: Option<Stat>,
    defense: Option<Stat>,
}

/// What may be said of a Pokémon, as it is at the first hit.
#[derive(Clone, Copy)]
struct Named {
    slot: Slot,
    species: Option<Species>,
    tera: Option<TeraType>,
    item: Option<Item>,
    ability: Option<Ability>,
    stages: PerStat<i8>,
    evs: Option<PerStat<u8>>,
    nature: Option<Nature>,
}

impl Summary {
    pub(super) fn new(script: &Script<'_>, start: &Position, record: &mut Record) -> Self {
        let named = |slot: Slot, side| Named::new(slot, script.battlers[slot as usize], side);
        let attacker = |slot: Slot| match &record.first_strikes[slot as usize] {
            Some(strike) => {
                let listed = script.actions[usize::from(strike.action)].used.name().map(Move::name);
                let used = strike.called.or(listed).or(Some("made-up move"));
                let (attack, defense) = (strike.attack, strike.defense);
                Attacker { named: named(slot, &strike.state.attacker), used, attack, defense }
            }
            None => {
                let named = named(slot, &start[slot].side);
                Attacker { named, used: None, attack: None, defense: None }
            }
        };
        let first = record.opener.and_then(|slot| record.first_strikes[slot as usize].as_ref());
        let defender = first.map_or(&start[Slot::Defender].side, |strike| &strike.state.defender);
        let first_action = &script.actions[0];
        Self {
            attackers: [
                Some(attacker(Slot::Attacker)),
                script.has_partner.then(|| attacker(Slot::Partner)),
            ],
            defender: named(Slot::Defender, defender),
            opening: first.map(|strike| Opening::new(script, strike)),
            max_hp: start[Slot::Defender].max_hp,
            is_one_move: !script.has_partner
                && first.is_some()
                && !record.has_waited
                && script.actions.iter().all(|action| action.used == first_action.used),
            parts: record.parts.take().unwrap_or_default(),
        }
    }

    pub(super) fn verdict<'a>(&'a self, chances: &'a [Probability]) -> impl Display {
        Verdict { summary: self, chances }
    }

    /// Its Terastallization, the item and ability that took part, and its form.
    fn write_pokemon(&self, f: &mut Formatter<'_>, named: &Named) -> fmt::Result {
        let own = [named.item.map(Effect::Item), named.ability.map(Effect::Ability)];
        for effect in own.into_iter().flatten() {
            if self.parts.contains(&(effect, Part::Shaped(named.slot))) {
                write!(f, "{effect} ")?;
            }
        }
        if let Some(tera) = named.tera {
            write!(f, "Tera {tera} ")?;
        }
        f.write_str(named.species.map_or("Pokémon", Species::name))
    }

    fn write_attacker(&self, f: &mut Formatter<'_>, attacker: &Attacker) -> fmt::Result {
        if let Some(stat) = attacker.attack {
            attacker.named.write_stage(f, stat)?;
            attacker.named.write_evs(f, "", stat, " ")?;
        }
        self.write_pokemon(f, &attacker.named)?;
        attacker.used.map_or(Ok(()), |used| write!(f, " {used}"))
    }

    fn write_defender(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let in_use = |stat| self.attackers.iter().flatten().any(|it| it.defense == Some(stat));
        let stats = [Stat::Def, Stat::Spd].into_iter().filter(|&stat| in_use(stat));
        for stat in stats.clone() {
            self.defender.write_stage(f, stat)?;
        }
        self.defender.write_evs(f, "", Stat::Hp, " ")?;
        for stat in stats {
            self.defender.write_evs(f, "/ ", stat, " ")?;
        }
        self.write_pokemon(f, &self.defender)
    }

    fn write_field(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for &(effect, _) in self.parts.iter().filter(|(_, part)| *part == Part::Other) {
            match effect {
                Effect::Weather(weather) => write!(f, " in {}", spoken(weather.into()))?,
                Effect::Terrain(terrain) => write!(f, " on {terrain} terrain")?,
                Effect::Reflect | Effect::LightScreen | Effect::AuroraVeil => {
                    write!(f, " through {}", spoken(effect))?;
                }
                Effect::HelpingHand | Effect::Charge => write!(f, " with {}", spoken(effect))?,
                Effect::Gravity | Effect::WonderRoom => write!(f, " under {}", spoken(effect))?,
                _ => {}
            }
        }
        Ok(())
    }
}

impl Display for Summary {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (place, attacker) in self.attackers.iter().flatten().enumerate() {
            f.write_str(if place == 0 { "" } else { " and " })?;
            self.write_attacker(f, attacker)?;
        }
        f.write_str(" vs. ")?;
        self.write_defender(f)?;
        self.write_field(f)?;
        let Some(opening) = &self.opening else { return f.write_str(": no hit") };
        f.write_str(if opening.critical { " on a critical hit: " } else { ": " })?;
        write_range(f, opening.range.clone(), Some(self.max_hp))?;
        f.write_str(if opening.is_partial { " first" } else { "" })
    }
}

impl Opening {
    fn new(script: &Script<'_>, strike: &FirstStrike) -> Self {
        let action = &script.actions[usize::from(strike.action)];
        let all_hits =
            strike.several_hits.then(|| Damage::of(action, &strike.state).ok()).flatten();
        let rolls = strike.rolls.as_slice().iter().map(|&roll| u32::from(roll));
        let first_hit = || rolls.clone().min().unwrap_or(0)..=rolls.clone().max().unwrap_or(0);
        Self {
            rolls: strike.rolls,
            range: all_hits.map_or_else(first_hit, |damage| damage.range()),
            is_partial: script.has_partner || (strike.several_hits && all_hits.is_none()),
            critical: strike.critical,
        }
    }
}

impl Named {
    fn new(slot: Slot, battler: &Battler<'_>, side: &Side) -> Self {
        Self {
            slot,
            species: side.species(battler),
            tera: battler.pokemon.terastallized(),
            item: side.item.or(battler.pokemon.item()),
            ability: side.ability,
            stages: side.stages,
            evs: battler.pokemon.evs(),
            nature: battler.pokemon.nature(),
        }
    }

    fn write_stage(&self, f: &mut Formatter<'_>, stat: Stat) -> fmt::Result {
        match self.stages[stat] {
            0 => Ok(()),
            stage => write!(f, "{stage:+} "),
        }
    }

    /// `252+ Atk`, if its generation has EVs.
    fn write_evs(
        &self,
        f: &mut Formatter<'_>,
        before: &str,
        stat: Stat,
        after: &str,
    ) -> fmt::Result {
        let Some(evs) = self.evs else { return Ok(()) };
        let sign = match self.nature {
            Some(nature) if nature.raises() == Some(stat) => "+",
            Some(nature) if nature.lowers() == Some(stat) => "-",
            _ => "",
        };
        write!(f, "{before}{}{sign} {}{after}", evs[stat], short_name(stat))
    }
}

pub(super) fn short_name(stat: Stat) -> &'static str {
    PerStat::from(["HP", "Atk", "Def", "SpA", "SpD", "Spe"])[stat]
}

/// An effect's name in running text.
pub(super) fn spoken(effect: Effect) -> &'static str {
    use crate::{Terrain, Weather};

    match effect {
        Effect::StealthRock => "Stealth Rock",
        Effect::Spikes => "Spikes",
        Effect::ToxicSpikes => "Toxic Spikes",
        Effect::StickyWeb => "Sticky Web",
        Effect::Reflect => "Reflect",
        Effect::LightScreen => "Light Screen",
        Effect::AuroraVeil => "Aurora Veil",
        Effect::HelpingHand => "Helping Hand",
        Effect::Charge => "Charge",
        Effect::Gravity => "Gravity",
        Effect::WonderRoom => "Wonder Room",
        Effect::Terrain(Terrain::Grassy) => "grassy terrain",
        Effect::Terrain(Terrain::Misty) => "misty terrain",
        Effect::Weather(Weather::HarshSun) => "harsh sun",
        Effect::Weather(Weather::HeavyRain) => "heavy rain",
        Effect::Weather(Weather::StrongWinds) => "strong winds",
        _ => effect.name(),
    }
}

struct Verdict<'a> {
    summary: &'a Summary,
    chances: &'a [Probability],
}

impl Display for Verdict<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let possible = (1..).zip(self.chances).find(|&(_, chance)| *chance != Probability::ZERO);
        match possible {
            Some((_, chance)) => write_chance(f, chance)?,
            None => f.write_str("no ")?,
        }
        match possible.map_or(self.chances.len(), |(turn, _)| turn) {
            turns if self.summary.is_one_move && (possible.is_some() || turns == 1) => {
                write_hits_to_knock_out(f, turns)?;
            }
            1 => f.write_str("KO in 1 turn")?,
            turns => write!(f, "KO in {turns} turns")?,
        }
        let residual = self.summary.parts.iter().filter(|(_, part)| *part == Part::Residual);
        let count = residual.clone().count();
        for (place, &(effect, _)) in residual.enumerate() {
            let joint = match place {
                0 => " after",
                _ if place + 1 == count => " and",
                _ => ",",
            };
            write!(f, "{joint} {}", spoken(effect))?;
        }
        Ok(())
    }
}
