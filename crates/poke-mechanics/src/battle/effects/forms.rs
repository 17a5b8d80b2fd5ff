//! Changes of form.

use super::{Event, Scene, Slot};
use crate::Ability::{self, *};
use crate::battle::coverage::fight::check_change_of_form;
use crate::battle::state::{Battler, Side};
use crate::dex::national;
use crate::{Effect, Result, Species, Type};

const SCHOOLING_LEVEL: u8 = 20;

/// A Pokémon as it is sent out: in the form that its item or Terastallization gives it, and with
/// that form's ability, unless it is to have none.
pub(crate) fn sent_out(battler: &Battler<'_>, no_ability: bool) -> Result<Side> {
    let mut side = Side { keeps_booster: true, ..Side::new(battler) };
    let Some(given) = battler.pokemon.species() else { return Ok(side) };
    let terastallized = battler.pokemon.terastallized().is_some();
    let form = match side.item {
        _ if given.number() == national::TERAPAGOS => {
            given.form_named(if terastallized { "Terapagos-Stellar" } else { "Terapagos-Terastal" })
        }
        // The other forms that an item gives come only in battle.
        Some(item) if has_held_forms(given) => Some(given.holding(item)),
        _ => None,
    };
    let form = form.unwrap_or(given);
    if form != given {
        check_change_of_form(battler.pokemon, form)?;
        side.change_form(battler, form);
    }
    let own = form.abilities().next();
    side.ability = match side.ability {
        _ if no_ability => None,
        _ if form.number() == national::TERAPAGOS => own,
        _ if form.number() == national::OGERPON && terastallized => Some(embodied_aspect(form)),
        None => own,
        Some(ability) if replaces(form, ability) => own,
        kept => kept,
    };
    Ok(side)
}

/// Whether its other forms are those that it has for as long as it holds some item.
fn has_held_forms(species: Species) -> bool {
    use national::{ARCEUS, DIALGA, GENESECT, GIRATINA, OGERPON, PALKIA, SILVALLY};
    use national::{ZACIAN, ZAMAZENTA};

    matches!(
        species.number(),
        ARCEUS | DIALGA | GENESECT | GIRATINA | OGERPON | PALKIA | SILVALLY | ZACIAN | ZAMAZENTA
    )
}

/// Whether a form's own ability takes the place of one that was listed for its base species.
fn replaces(form: Species, listed: Ability) -> bool {
    let can_have = |species: Species| {
        species.abilities().chain(species.hidden_ability()).any(|own| own == listed)
    };
    (form.is_mega() || form.is_primal() || has_held_forms(form))
        && !can_have(form)
        && can_have(form.base())
}

fn embodied_aspect(ogerpon: Species) -> Ability {
    match ogerpon.types().second() {
        Some(Type::Water) => EmbodyAspectWellspring,
        Some(Type::Fire) => EmbodyAspectHearthflame,
        Some(Type::Rock) => EmbodyAspectCornerstone,
        _ => EmbodyAspectTeal,
    }
}

impl Scene<'_> {
    pub(super) fn change_form(&mut self, who: Slot, form: Species, cause: Effect) -> Result<()> {
        let battler = self.battler(who);
        if self.species(who) == Some(form) || !self.stands(who) {
            return Ok(());
        }
        if self.is_battle() {
            check_change_of_form(battler.pokemon, form)?;
        }
        let member = &mut self.position[who];
        member.side.change_form(battler, form);
        member.max_hp = member.side.max_hp(battler);
        self.tell(Event::Form { who, form, cause });
        Ok(())
    }

    /// Changes to a form by name, if that is one of its species.
    pub(super) fn become_form(&mut self, who: Slot, name: &str, by: Ability) -> Result<()> {
        let Some(species) = self.species(who) else { return Ok(()) };
        match species.form_named(name).filter(|form| form.number() == species.number()) {
            Some(form) => self.change_form(who, form, by.into()),
            None => Ok(()),
        }
    }

    /// The abilities that choose a form by the HP that is left.
    pub(super) fn follow_hp_with_form(&mut self, who: Slot) -> Result<()> {
        let Some(ability) = self.ability(who) else { return Ok(()) };
        let at_half = || self.is_down_to(who, 2);
        let galarian = || self.species(who).is_some_and(|it| it.name().contains("-Galar"));
        let form = match ability {
            PowerConstruct if at_half() => "Zygarde-Complete",
            ZenMode => match (galarian(), at_half()) {
                (false, false) => "Darmanitan",
                (false, true) => "Darmanitan-Zen",
                (true, false) => "Darmanitan-Galar",
                (true, true) => "Darmanitan-Galar-Zen",
            },
            ShieldsDown if at_half() => "Minior",
            ShieldsDown => "Minior-Meteor",
            Schooling if self.battler(who).pokemon.set.level < SCHOOLING_LEVEL => return Ok(()),
            Schooling if self.is_down_to(who, 4) => "Wishiwashi",
            Schooling => "Wishiwashi-School",
            _ => return Ok(()),
        };
        self.become_form(who, form, ability)
    }

    pub(super) fn switch_hunger(&mut self, who: Slot) -> Result<()> {
        if !self.has(who, HungerSwitch) || self.is_terastallized(who) {
            return Ok(());
        }
        let form = if self.is_form(who, "Morpeko") { "Morpeko-Hangry" } else { "Morpeko" };
        self.become_form(who, form, HungerSwitch)
    }

    /// A Disguise or an Ice Face that took the hit breaks.
    pub(super) fn break_shield(&mut self) -> Result<()> {
        let who = Slot::Defender;
        if !core::mem::take(&mut self.position.play.blow.shielded) {
            return Ok(());
        }
        if self.is_form(who, "Eiscue") {
            return self.become_form(who, "Eiscue-Noice", IceFace);
        }
        self.become_form(who, "Mimikyu-Busted", Disguise)?;
        if self.generation() >= 8 {
            self.hurt_by_part(who, 8, Disguise);
        }
        Ok(())
    }
}
