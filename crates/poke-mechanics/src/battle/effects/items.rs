//! Spending, eating and taking items, and the check in which a Pokémon looks to its own.

use super::Slot::Defender;
use super::position::MoveResult;
use super::status::is_proof;
use super::{Event, Part, Scene, Slot};
use crate::Ability::{self, AngerShell, Berserk, Protosynthesis, QuarkDrive};
use crate::Item::{self, *};
use crate::battle::coverage::fight::uncovered;
use crate::dex::tables::flag;
use crate::dex::tables::item_row::LockedTo;
use crate::{Effect, Result, Stat, Status};

/// Whether an item ends a status.
fn cures(item: Item, status: Status) -> bool {
    match item {
        LumBerry | MiracleBerry => true,
        CheriBerry | PrzCureBerry => status == Status::Paralysis,
        ChestoBerry | MintBerry => status == Status::Sleep,
        PechaBerry | PsnCureBerry => matches!(status, Status::Poison | Status::Toxic),
        RawstBerry | IceBerry => status == Status::Burn,
        _ => false,
    }
}

/// The stat that a berry raises for a holder in a pinch.
fn pinch_stat(berry: Item) -> Option<Stat> {
    match berry {
        LiechiBerry => Some(Stat::Atk),
        GanlonBerry => Some(Stat::Def),
        PetayaBerry => Some(Stat::Spa),
        ApicotBerry => Some(Stat::Spd),
        SalacBerry => Some(Stat::Spe),
        _ => None,
    }
}

const fn is_flavoured(berry: Item) -> bool {
    matches!(berry, FigyBerry | WikiBerry | MagoBerry | AguavBerry | IapapaBerry)
}

/// The check.
impl Scene<'_> {
    /// Each Pokémon ends its status and uses its item, if it can.
    pub(super) fn check(&mut self) -> Result<()> {
        for who in Slot::ALL {
            if self.stands(who) {
                self.check_one(who)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn check_one(&mut self, who: Slot) -> Result<()> {
        if matches!(self.ability(who), Some(Protosynthesis | QuarkDrive)) {
            self.drive(who);
            if self.uses(who, BoosterEnergy) && !self.field_drives(who) {
                self.spend_item(who);
                self.side_mut(who).active = true;
                self.drive(who);
            }
        }
        if let Some(status) = self.side(who).status {
            if let Some(proof) = self.ability(who).filter(|&it| is_proof(it, status)) {
                self.cure(who, proof);
            } else if self.item(who).is_some_and(|it| cures(it, status)) && self.can_eat(who) {
                self.eat(who)?;
            }
        }
        if !self.can_heal(who) && self.uses(who, MentalHerb) {
            self.spend_item(who);
            self.position.psychic_noise_turns = 0;
        }
        if self.generation() >= 4 { self.use_hp_item(who) } else { Ok(()) }
    }

    /// The items that wait for their holder's HP to fall.
    pub(super) fn use_hp_item(&mut self, who: Slot) -> Result<()> {
        let Some(item) = self.item(who) else { return Ok(()) };
        let (heals, in_a_pinch) = match item {
            SitrusBerry | OranBerry | Berry | GoldBerry | BerryJuice => (true, false),
            StarfBerry | LansatBerry | MicleBerry => (false, true),
            _ if is_flavoured(item) => (true, self.generation() >= 7),
            _ if pinch_stat(item).is_some() => (false, true),
            _ => return Ok(()),
        };
        let greedy = in_a_pinch && self.has(who, Ability::Gluttony);
        let low = self.is_down_to(who, if in_a_pinch && !greedy { 4 } else { 2 });
        if !low || !self.stands(who) || (heals && !self.can_heal(who)) {
            return Ok(());
        }
        if item == BerryJuice {
            self.spend_item(who);
            return self.enjoy(who, item);
        }
        if (heals && self.berry_waits(who)) || !self.can_eat(who) {
            return Ok(());
        }
        if greedy && !self.is_down_to(who, 4) {
            self.acted(who, Ability::Gluttony);
        }
        self.eat(who)
    }

    /// Berserk and Anger Shell look at the HP that a single hit leaves, before any berry heals it.
    fn berry_waits(&self, who: Slot) -> bool {
        let blow = self.blow();
        who == Defender
            && self.is_battle()
            && self.position.play.result == MoveResult::Hit
            && matches!(self.ability(who), Some(Berserk | AngerShell))
            && !(blow.several_hits || blow.sheer_force)
    }
}

/// Berries.
impl Scene<'_> {
    pub(super) fn is_berry(&self, item: Item) -> bool {
        item.row(self.script.rules).is_ok_and(|row| row.flags & flag::BERRY != 0)
    }

    /// Whether its foes let it eat a berry.
    pub(super) fn can_eat(&mut self, who: Slot) -> bool {
        if !self.is_battle() {
            return !self.blow().unnerves;
        }
        for ability in [Ability::Unnerve, Ability::AsOneGlastrier, Ability::AsOneSpectrier] {
            if let Some(foe) = self.holder(who.foes(), ability) {
                self.record.note(ability.into(), Part::Shaped(foe));
                return false;
            }
        }
        true
    }

    /// It eats the berry that it holds.
    pub(super) fn eat(&mut self, who: Slot) -> Result<()> {
        let Some(berry) = self.side(who).item else { return Ok(()) };
        self.spend_item(who);
        if self.has(who, Ability::Harvest) && self.is_battle() {
            self.position[who].eaten = Some(berry);
        }
        self.position[who].this_turn.ate_berry |= self.has(who, Ability::CudChew);
        self.enjoy(who, berry)
    }

    /// What an item does for whoever eats it, be that its holder or not.
    pub(super) fn enjoy(&mut self, who: Slot, item: Item) -> Result<()> {
        let (cause, generation) = (Effect::Item(item), self.generation());
        let ripe = if self.has(who, Ability::Ripen) { 2 } else { 1 };
        match item {
            SitrusBerry if generation >= 4 => self.heal(who, ripe * self.share(who, 4), cause),
            SitrusBerry | GoldBerry => self.heal(who, 30, cause),
            BerryJuice => self.heal(who, 20, cause),
            OranBerry | Berry => self.heal(who, 10, cause),
            KeeBerry => self.change(who, Stat::Def, 1, item)?,
            MarangaBerry => self.change(who, Stat::Spd, 1, item)?,
            StarfBerry | LansatBerry | MicleBerry => return Err(uncovered(item)),
            _ if is_flavoured(item) => match generation {
                ..=6 => self.heal_by_part(who, 8, item),
                7 => self.heal_by_part(who, 2, item),
                8.. => self.heal_by_part(who, 3, item),
            },
            _ => {
                if let Some(stat) = pinch_stat(item) {
                    self.change(who, stat, 1, item)?;
                } else if self.side(who).status.is_some_and(|status| cures(item, status)) {
                    self.cure(who, item);
                }
            }
        }
        if self.has(who, Ability::CheekPouch) && item != BerryJuice && self.is_battle() {
            self.heal_by_part(who, 3, Ability::CheekPouch);
        }
        Ok(())
    }
}

/// Losing and gaining items.
impl Scene<'_> {
    /// It uses up what it holds.
    pub(super) fn spend_item(&mut self, who: Slot) {
        if let Some(item) = self.side(who).item {
            self.set_item(who, None, item.into());
            self.position[who].eaten = None;
            self.position[who].this_turn.used_item = self.is_battle();
        }
    }

    pub(super) fn set_item(&mut self, who: Slot, item: Option<Item>, cause: Effect) {
        self.side_mut(who).item = item;
        if self.has(who, Ability::Unburden) && self.is_battle() {
            self.side_mut(who).active = item.is_none();
        }
        self.tell(Event::Item { who, item, cause });
    }

    /// The defender's item, if a move can take it.
    pub(super) fn loose_item(&mut self) -> Option<Item> {
        let item = self.side(Defender).item.filter(|&item| !self.is_bound(Defender, item))?;
        if self.has(Defender, Ability::StickyHold) && self.stands(Defender) {
            self.acted(Defender, Ability::StickyHold);
            return None;
        }
        Some(item)
    }

    /// Whether no move can take this item from a Pokémon, or hand it over.
    pub(super) fn is_bound(&self, who: Slot, item: Item) -> bool {
        let paradox = matches!(self.side(who).ability, Some(Protosynthesis | QuarkDrive));
        match item.row(self.script.rules).map(|row| row.locked_to) {
            Ok(LockedTo::Everyone) => true,
            Ok(LockedTo::Species(owner)) => {
                self.species(who).is_some_and(|it| it.number() == owner)
            }
            _ => item == BoosterEnergy && paradox,
        }
    }
}
