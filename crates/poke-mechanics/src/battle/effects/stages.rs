//! Changes of stage.

use super::{Event, Luck, Scene, Slot};
use crate::Ability::*;
use crate::battle::coverage::fight::uncovered;
use crate::battle::state::Side;
use crate::dex::tables::effects::Stages;
use crate::{Effect, Item, Result, Stat, Type};

/// Something that has a stage.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Staged {
    Stat(Stat),
    Accuracy,
    Evasion,
}

impl Staged {
    const ALL: [Self; 7] = [
        Self::Stat(Stat::Atk),
        Self::Stat(Stat::Def),
        Self::Stat(Stat::Spa),
        Self::Stat(Stat::Spd),
        Self::Stat(Stat::Spe),
        Self::Accuracy,
        Self::Evasion,
    ];

    fn change_in(self, changes: &Stages) -> i8 {
        match self {
            Self::Stat(stat) => changes.stats[stat],
            Self::Accuracy => changes.accuracy,
            Self::Evasion => changes.evasion,
        }
    }

    fn of(self, side: &mut Side) -> &mut i8 {
        match self {
            Self::Stat(stat) => &mut side.stages[stat],
            Self::Accuracy => &mut side.accuracy,
            Self::Evasion => &mut side.evasion,
        }
    }
}

impl Scene<'_> {
    /// A change that a Pokémon brings on itself.
    pub(super) fn change(
        &mut self,
        who: Slot,
        stat: Stat,
        by: i8,
        cause: impl Into<Effect>,
    ) -> Result<()> {
        self.shift(who, Staged::Stat(stat), by, who, cause.into()).map(drop)
    }

    /// A fall of one stage that a foe causes.
    pub(super) fn lower(&mut self, who: Slot, stat: Stat, foe: Slot, cause: Effect) -> Result<()> {
        self.shift(who, Staged::Stat(stat), -1, foe, cause).map(drop)
    }

    /// Gives whether any stage changed.
    pub(super) fn change_stages(
        &mut self,
        who: Slot,
        changes: Stages,
        source: Slot,
        cause: Effect,
    ) -> Result<bool> {
        let mut changed = false;
        for staged in Staged::ALL {
            changed |= self.shift(who, staged, staged.change_in(&changes), source, cause)?;
        }
        Ok(changed)
    }

    /// Gives whether the stage changed.
    fn shift(
        &mut self,
        who: Slot,
        staged: Staged,
        by: i8,
        from: Slot,
        cause: Effect,
    ) -> Result<bool> {
        if by == 0 || !self.stands(who) {
            return Ok(false);
        }
        if self.is_battle() && self.generation() <= 2 {
            return Err(uncovered(format_args!("a change of stage by {cause} in gens 1 and 2")));
        }
        let by = self.change_for(who, staged, by);
        let forced_down = by < 0 && from != who;
        if by == 0 || (forced_down && self.stops_fall(who, staged, by, from, cause)?) {
            return Ok(false);
        }
        let stage = *staged.of(self.side_mut(who)) + by;
        self.set_stage(who, staged, stage, cause)?;
        if !self.is_battle() {
            return Ok(true);
        }
        let this_turn = &mut self.position[who].this_turn;
        this_turn.raised |= by > 0;
        this_turn.lowered |= by < 0;
        match self.ability(who) {
            Some(Defiant) if forced_down => self.change(who, Stat::Atk, 2, Defiant)?,
            Some(Competitive) if forced_down => self.change(who, Stat::Spa, 2, Competitive)?,
            _ if by > 0 => self.refuse_copies(who)?,
            _ => {}
        }
        Ok(true)
    }

    /// What is left of a change after Contrary, Simple and the bounds.
    fn change_for(&mut self, who: Slot, staged: Staged, by: i8) -> i8 {
        let (by, ability) = match self.ability(who) {
            Some(Contrary) => (-by, Some(Contrary)),
            Some(Simple) if self.generation() >= 5 => (2 * by, Some(Simple)),
            _ => (by, None),
        };
        if let Some(ability) = ability {
            self.record.note(ability.into(), super::Part::Shaped(who));
        }
        let stage = *staged.of(self.side_mut(who));
        (stage + by).clamp(-6, 6) - stage
    }

    fn set_stage(&mut self, who: Slot, staged: Staged, stage: i8, cause: Effect) -> Result<()> {
        *staged.of(self.side_mut(who)) = stage;
        match staged {
            Staged::Stat(stat) => self.tell(Event::Stage { who, stat, stage, cause }),
            _ if matches!(self.script.accuracy, Luck::Off) => self.acted(who, cause),
            _ => {
                let what = "changes accuracy or evasion, when moves can miss";
                return Err(uncovered(format_args!("{cause}, which {what}")));
            }
        }
        Ok(())
    }

    fn stops_fall(
        &mut self,
        who: Slot,
        staged: Staged,
        by: i8,
        foe: Slot,
        cause: Effect,
    ) -> Result<bool> {
        if self.uses(who, Item::ClearAmulet) {
            self.acted(who, Item::ClearAmulet);
            return Ok(true);
        }
        let Some(ability) = self.ability(who) else { return Ok(false) };
        let stops = match ability {
            ClearBody | WhiteSmoke | FullMetalBody => true,
            FlowerVeil => self.is_of_type(who, Type::Grass),
            HyperCutter => staged == Staged::Stat(Stat::Atk),
            BigPecks => staged == Staged::Stat(Stat::Def),
            KeenEye | MindsEye => staged == Staged::Accuracy,
            Illuminate => staged == Staged::Accuracy && self.generation() >= 9,
            MirrorArmor => cause != MirrorArmor.into(),
            _ => false,
        };
        if stops {
            self.acted(who, ability);
        }
        if stops && ability == MirrorArmor && self.is_battle() {
            self.shift(foe, staged, by, who, MirrorArmor.into())?;
        }
        Ok(stops)
    }

    fn refuse_copies(&self, raised: Slot) -> Result<()> {
        if self.holder(raised.foes(), Opportunist).is_some() {
            return Err(uncovered(Opportunist));
        }
        let copies = |&foe: &Slot| self.uses(foe, Item::MirrorHerb) && self.stands(foe);
        if raised.foes().iter().any(copies) { Err(uncovered(Item::MirrorHerb)) } else { Ok(()) }
    }

    pub(super) fn intimidate(&mut self, who: Slot, foe: Slot) -> Result<()> {
        let attack = Staged::Stat(Stat::Atk);
        if !self.stands(who) || self.change_for(who, attack, -1) == 0 {
            return Ok(());
        }
        let modern = self.generation() >= 8;
        match self.ability(who) {
            Some(GuardDog) => self.change(who, Stat::Atk, 1, GuardDog)?,
            Some(ability @ (InnerFocus | Oblivious | OwnTempo | Scrappy)) if modern => {
                self.acted(who, ability);
            }
            ability => {
                let fell = self.shift(who, attack, -1, foe, Intimidate.into())?;
                if fell && modern && ability == Some(Rattled) {
                    self.change(who, Stat::Spe, 1, Rattled)?;
                }
            }
        }
        if self.uses(who, Item::AdrenalineOrb) && self.side(who).stages.spe < 6 {
            self.spend_item(who);
            self.change(who, Stat::Spe, 1, Item::AdrenalineOrb)?;
        }
        Ok(())
    }

    /// Sets to 0 each stage that passes a test.
    pub(super) fn clear_stages(
        &mut self,
        who: Slot,
        test: fn(i8) -> bool,
        by: Effect,
    ) -> Result<()> {
        for staged in Staged::ALL {
            if test(*staged.of(self.side_mut(who))) {
                self.set_stage(who, staged, 0, by)?;
            }
        }
        Ok(())
    }

    pub(super) fn white_herbs(&mut self) -> Result<()> {
        for who in Slot::ALL {
            if self.uses(who, Item::WhiteHerb)
                && self.stands(who)
                && Staged::ALL.iter().any(|staged| *staged.of(self.side_mut(who)) < 0)
            {
                self.spend_item(who);
                self.clear_stages(who, i8::is_negative, Item::WhiteHerb.into())?;
            }
        }
        Ok(())
    }
}
