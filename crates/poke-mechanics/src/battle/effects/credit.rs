//! Finds what changed a hit, by working it out again without each thing in turn.

use super::Slot::Defender;
use super::{Part, Scene, Slot};
use crate::battle::era::{self, Rolls};
use crate::battle::hit::{Action, Hit, is_flagged};
use crate::battle::state::{Battler, Field, Side, State};
use crate::dex::tables::flag::ACTS_HIT;
use crate::{Effect, Item, Move, Result};

/// All that shows of a hit: its rolls, and its fewest hits.
type Shape = (Rolls, Option<u8>);

fn shape(hit: &Hit<'_>) -> Result<Shape> {
    Ok((era::rolls(hit)?, hit.hit_counts().next().map(|(fewest, _)| fewest)))
}

/// Something that may have changed a hit, and the step that takes it away.
type Suspect<T> = (Option<Effect>, fn(&mut T));

fn side_suspects(hit: &Hit<'_>, side: &Side) -> [Suspect<Side>; 4] {
    let rules = hit.action.rules;
    let reads_speed = matches!(hit.name, Some(Move::GyroBall | Move::ElectroBall));
    let ability = side.ability.filter(|&it| reads_speed || is_flagged(it, rules, ACTS_HIT));
    let ally = side.ally.filter(|&ability| is_flagged(ability, rules, ACTS_HIT));
    let any_item = reads_speed
        || matches!(hit.name, Some(Move::KnockOff | Move::Poltergeist | Move::Acrobatics));
    let acts = |item: &Item| any_item || item.row(rules).is_ok_and(|row| row.flags & ACTS_HIT != 0);
    [
        (ability.map(Effect::Ability), |it| it.ability = None),
        (ally.map(Effect::Ability), |it| it.ally = None),
        (side.item.filter(acts).map(Effect::Item), |it| it.item = None),
        (side.status.map(Effect::Status), |it| it.status = None),
    ]
}

fn field_suspects(field: &Field) -> [Suspect<Field>; 10] {
    [
        (field.weather.map(Effect::Weather), |it| it.weather = None),
        (field.terrain.map(Effect::Terrain), |it| it.terrain = None),
        (field.reflect.then_some(Effect::Reflect), |it| {
            (it.reflect, it.aurora_veil) = (false, false);
        }),
        (field.light_screen.then_some(Effect::LightScreen), |it| {
            (it.light_screen, it.aurora_veil) = (false, false);
        }),
        (field.aurora_veil.then_some(Effect::AuroraVeil), |it| it.aurora_veil = false),
        (field.doubles.then_some(Effect::Doubles), |it| it.doubles = false),
        (field.helping_hand.then_some(Effect::HelpingHand), |it| it.helping_hand = false),
        (field.charge.then_some(Effect::Charge), |it| it.charge = false),
        (field.gravity.then_some(Effect::Gravity), |it| it.gravity = false),
        (field.wonder_room.then_some(Effect::WonderRoom), |it| it.wonder_room = false),
    ]
}

impl Scene<'_> {
    /// Notes each ability, item, status and field entry without which the hit would be another.
    #[inline]
    pub(super) fn credit(&mut self, hit: &Hit<'_>) -> Result<()> {
        if self.record.parts.is_none() {
            return Ok(());
        }
        let state = self.state();
        let mut alike = (self.position.play.action, state, hit.strike);
        if !hit.follows_defender_hp() {
            alike.1.defender.hp = hit.defender.is_at_full_hp().into();
        }
        let last = &mut self.record.credited[usize::from(hit.strike.lucky)];
        if last.replace(alike) == Some(alike) {
            return Ok(());
        }
        let mut trial = Trial { hit, shape: None };
        for (who, side) in [(self.user(), state.attacker), (Defender, state.defender)] {
            for (effect, remove) in side_suspects(hit, &side) {
                self.try_without(&mut trial, effect, Part::Shaped(who), || {
                    let mut state = state;
                    remove(if who == Defender { &mut state.defender } else { &mut state.attacker });
                    shape(&hit.action.hit(&state, hit.strike))
                })?;
            }
            self.credit_allies(&mut trial, who, &state)?;
        }
        for (effect, remove) in field_suspects(&state.field) {
            self.try_without(&mut trial, effect, Part::Other, || {
                let mut state = state;
                remove(&mut state.field);
                shape(&hit.action.hit(&state, hit.strike))
            })?;
        }
        Ok(())
    }

    fn credit_allies(&mut self, trial: &mut Trial<'_>, who: Slot, state: &State) -> Result<()> {
        let (battler, hit) = (self.battler(who), trial.hit);
        for ability in battler.get_ally_abilities() {
            self.try_without(trial, Some(ability.into()), Part::Other, || {
                let others = battler.get_ally_abilities().filter(|&other| other != ability);
                let alone: Battler<'_> = battler.ally_abilities(others);
                let action = match who {
                    Defender => Action { defender: &alone, ..*hit.action },
                    _ => Action { attacker: &alone, ..*hit.action },
                };
                shape(&action.hit(state, hit.strike))
            })?;
        }
        Ok(())
    }

    fn try_without(
        &mut self,
        trial: &mut Trial<'_>,
        effect: Option<Effect>,
        part: Part,
        without: impl FnOnce() -> Result<Shape>,
    ) -> Result<()> {
        let Some(effect) = effect.filter(|&it| self.record.lacks(it, part)) else { return Ok(()) };
        if trial.shape.is_none() {
            trial.shape = Some(shape(trial.hit)?);
        }
        if without().ok() != trial.shape {
            self.record.note(effect, part);
        }
        Ok(())
    }
}

/// A hit, and its shape once that is needed.
struct Trial<'a> {
    hit: &'a Hit<'a>,
    shape: Option<Shape>,
}
