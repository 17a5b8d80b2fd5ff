//! The chance to hit, the number of hits, and the chance of a critical hit.

use super::Slot::Defender;
use super::position::Phase;
use super::scene::Then;
use super::{Chance, Draw, Luck, Part, Scene};
use crate::Ability::{NoGuard, SkillLink, SuperLuck};
use crate::battle::coverage;
use crate::battle::hit::{Hit, is_one_hit};
use crate::battle::state::Weather;
use crate::dex::tables::flag;
use crate::{Error, ErrorKind, Item, Move, Result};

/// A hit's chance not to miss, apart from No Guard.
pub(crate) fn table_accuracy(hit: &Hit<'_>) -> Chance {
    let percent = match hit.name {
        Some(name) if is_one_hit(name) => hit.one_hit_accuracy(),
        _ => accuracy_in_weather(hit).unwrap_or(hit.row.accuracy.into()),
    };
    match (hit.generation, percent) {
        (_, 0) => Chance::SURE,
        (_, 100) if hit.generation >= 2 => Chance::SURE,
        // Quirk: so even a gen 1 move of 100% misses once in 256.
        (..=2, _) => Chance::new(percent * 255 / 100, 256),
        _ if percent % 5 == 0 => Chance::new(percent / 5, 20),
        _ => Chance::new(percent, 100),
    }
}

/// The percentage that the weather puts in place of the table's, where 0 never misses.
fn accuracy_in_weather(hit: &Hit<'_>) -> Option<u32> {
    let weather = hit.attacker.weather.filter(|_| hit.has(flag::WEATHER_ACCURACY))?;
    match (hit.name?, weather) {
        (Move::Blizzard, Weather::Hail | Weather::Snow) if hit.generation >= 4 => Some(0),
        (Move::Blizzard, _) => None,
        (_, Weather::Rain) => Some(0),
        (Move::Thunder | Move::Hurricane, Weather::Sun) => Some(50),
        _ => None,
    }
}

pub(crate) fn table_crit_chance(hit: &Hit<'_>) -> Result<Chance> {
    let (attacker, move_stage) = (&hit.attacker, hit.row.crit_stage);
    if hit.generation == 1 {
        let unknown =
            || Error::new(ErrorKind::Undefined, "gen 1's critical chance needs base stats");
        let base_stats = attacker.battler.pokemon.base_stats().ok_or_else(unknown)?;
        let half_speed = u32::from(base_stats.spe / 2);
        let ways = if move_stage > 0 { (8 * half_speed).min(255) } else { half_speed };
        return Ok(Chance::new(ways, 256));
    }
    let stage = move_stage + u8::from(attacker.has(SuperLuck)) + u8::from(lens(hit).is_some());
    let (ways, out_of) = match hit.generation {
        2 => [(17, 256), (1, 8), (1, 4), (85, 256), (1, 2)],
        3..=5 => [(1, 16), (1, 8), (1, 4), (1, 3), (1, 2)],
        6 => [(1, 16), (1, 8), (1, 2), (1, 1), (1, 1)],
        _ => [(1, 24), (1, 8), (1, 2), (1, 1), (1, 1)],
    }[usize::from(stage.min(4))];
    Ok(Chance::new(ways, out_of))
}

/// The attacker's item, if it makes critical hits more likely.
fn lens(hit: &Hit<'_>) -> Option<Item> {
    hit.attacker.side.item.filter(|item| matches!(item, Item::ScopeLens | Item::RazorClaw))
}

impl Scene<'_> {
    /// The chance to hit, unless the move cannot miss.
    pub(super) fn accuracy(&mut self, hit: &Hit<'_>) -> Result<Option<Chance>> {
        let chance = match &self.script.accuracy {
            Luck::Off => return Ok(None),
            Luck::Given(chance) => chance.clone(),
            Luck::Tables => {
                let chance = table_accuracy(hit);
                if let Some(guardless) = self.holder(&[self.user(), Defender], NoGuard) {
                    if !chance.is_sure() {
                        self.record.note(NoGuard.into(), Part::Shaped(guardless));
                    }
                    return Ok(None);
                }
                coverage::fight::check_accuracy(hit)?;
                if let Some(weather) = self.weather().filter(|_| accuracy_in_weather(hit).is_some())
                {
                    self.record.note(weather.into(), Part::Other);
                }
                chance
            }
        };
        Ok(Some(chance).filter(|chance| !chance.is_sure()))
    }

    pub(super) fn count_hits(&mut self) -> Then {
        let hit = self.hit();
        let open = hit.is(Move::PopulationBomb) && hit.action.used.hits.is_none();
        if open && hit.attacker.uses(Item::LoadedDice) {
            self.record.note(Item::LoadedDice.into(), Part::Shaped(self.user()));
            return Then::Draw(Draw::Hits { fewest: 4, weights: [1; 7] });
        }
        let (mut fewest, mut weights) = (u8::MAX, [0; 7]);
        for (weight, (hits, ways)) in weights.iter_mut().zip(hit.hit_counts()) {
            (fewest, *weight) = (fewest.min(hits), ways);
        }
        Then::Draw(Draw::Hits { fewest, weights })
    }

    /// Triple Axel and its like can miss with each hit.
    pub(super) fn aim_again(&mut self) -> Result<Then> {
        let user = self.user();
        let counted = self.script.actions[usize::from(self.position.play.action)].used.hits;
        let sure =
            counted.is_some() || self.has(user, SkillLink) || self.uses(user, Item::LoadedDice);
        if self.is_battle()
            && self.blow().has(flag::MULTI_ACCURACY)
            && !sure
            && let Some(chance) = self.accuracy(&self.hit())?
        {
            return Ok(Then::Draw(Draw::Accuracy(chance)));
        }
        Ok(Then::Go(Phase::Luck))
    }

    pub(super) fn try_luck(&mut self) -> Result<Then> {
        let chance = match &self.script.crits {
            Luck::Off => return Ok(Then::Go(Phase::Strike)),
            Luck::Given(chance) => chance.clone(),
            Luck::Tables => {
                let hit = self.hit();
                if hit.critical || hit.has_fixed_damage() {
                    return Ok(Then::Go(Phase::Strike));
                }
                coverage::fight::check_crit_chance(&hit)?;
                let part = Part::Shaped(self.user());
                if let Some(lens) = lens(&hit) {
                    self.record.note(lens.into(), part);
                }
                if hit.attacker.has(SuperLuck) {
                    self.record.note(SuperLuck.into(), part);
                }
                table_crit_chance(&hit)?
            }
        };
        Ok(Then::Draw(Draw::Critical(chance)))
    }
}
