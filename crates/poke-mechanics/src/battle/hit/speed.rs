//! Speed and priority, which decide who moves first, and which some hits read.

use super::factor::{DOUBLE, Factor, HALF, NEUTRAL, PLUS_50};
use super::{Combatant, Hit, MoveUse};
use crate::Ability::*;
use crate::battle::state::{Field, Terrain, Weather};
use crate::dex::national;
use crate::dex::tables::flag;
use crate::dex::tables::move_row::MoveRow;
use crate::{Category, Item, Move, Stat, Status, Type};

const MOST_SPEED: u32 = 10_000;
const MAX_GUARD_PRIORITY: i8 = 4;

/// What the order of a turn asks of a move. The default is a damaging move of priority 0.
#[derive(Clone, Copy, Default)]
pub(crate) struct Chosen {
    pub(crate) status: bool,
    priority: i8,
    flying: bool,
    heals: bool,
    glides: bool,
}

impl Chosen {
    /// A move as its user will use it: as itself, as a Z-Move, as a Max Move or as Max Guard.
    #[inline]
    pub(crate) fn new(used: &MoveUse, row: &MoveRow, user: &Combatant<'_>) -> Self {
        let status = used.category.unwrap_or(row.category) == Category::Status;
        let flying = used.kind.unwrap_or(row.kind) == Type::Flying;
        let powered = (used.z_move || user.is_dynamaxed()) && used.name() != Some(Move::Struggle);
        if status && user.is_dynamaxed() {
            return Self { status, priority: MAX_GUARD_PRIORITY, ..Self::default() };
        }
        if powered && !status {
            let normal = used.z_move && row.flags & flag::HIDDEN_POWER != 0;
            return Self { flying: flying && !normal, ..Self::default() };
        }
        let heals = used.flags_over(row) & flag::HEAL != 0;
        let glides = used.name() == Some(Move::GrassyGlide);
        Self { status, priority: row.priority, flying, heals, glides }
    }
}

impl Combatant<'_> {
    /// Its Speed, with all that changes it.
    pub(crate) fn speed(&self, field: &Field) -> u32 {
        let chain = NEUTRAL
            .when(self.battler.conditions.tailwind, DOUBLE)
            .then(self.speed_of_ability(field))
            .then(self.speed_of_item(field));
        let speed = chain.apply(self.boosted(Stat::Spe));
        let paralysed = self.suffers(Status::Paralysis) && !self.has(QuickFeet);
        let speed = match self.rules.generation() {
            ..=6 if paralysed => speed / 4,
            7.. if paralysed => speed / 2,
            _ => speed,
        };
        speed.clamp(1, MOST_SPEED)
    }

    fn speed_of_ability(&self, field: &Field) -> Option<Factor> {
        Some(match self.side.ability? {
            Chlorophyll if self.during(Weather::Sun) => DOUBLE,
            SwiftSwim if self.during(Weather::Rain) => DOUBLE,
            SandRush if self.during(Weather::Sand) => DOUBLE,
            SlushRush if self.during(Weather::Hail) || self.during(Weather::Snow) => DOUBLE,
            SurgeSurfer if field.terrain == Some(Terrain::Electric) => DOUBLE,
            Unburden if self.side.active => DOUBLE,
            QuickFeet if self.has_status() => PLUS_50,
            Protosynthesis | QuarkDrive if self.is_driven(Stat::Spe) => PLUS_50,
            SlowStart if self.side.active => HALF,
            _ => return None,
        })
    }

    fn speed_of_item(&self, field: &Field) -> Option<Factor> {
        use Item::*;

        Some(match self.held.filter(|_| !field.magic_room)? {
            // These weigh on a holder with Klutz too.
            MachoBrace | PowerAnklet | PowerBand | PowerBelt | PowerBracer | PowerLens
            | PowerWeight => HALF,
            _ if self.uses(ChoiceScarf) => PLUS_50,
            _ if self.uses(IronBall) => HALF,
            _ if self.uses(QuickPowder) && self.is(national::DITTO) => DOUBLE,
            _ => return None,
        })
    }

    /// The priority that it has with a move.
    #[inline]
    pub(crate) fn priority(&self, chosen: Chosen, field: &Field) -> i8 {
        let glides = chosen.glides && field.terrain == Some(Terrain::Grassy);
        let fresh = || self.rules.generation() <= 6 || self.is_at_full_hp();
        let by_ability = match self.side.ability {
            Some(Prankster) if chosen.status => 1,
            Some(GaleWings) if chosen.flying && fresh() => 1,
            Some(Triage) if chosen.heals => 3,
            _ => 0,
        };
        chosen.priority + i8::from(glides && self.is_grounded(field)) + by_ability
    }
}

impl Hit<'_> {
    #[inline]
    pub(crate) fn priority(&self) -> i8 {
        let chosen = Chosen::new(self.action.used, self.action.row, &self.attacker);
        self.attacker.priority(chosen, &self.field)
    }
}

/// All that places one Pokémon in the order of a turn.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    pub(crate) priority: i8,
    pub(crate) speed: u32,
    /// Its place within its priority, unless luck makes it early.
    pub(crate) bracket: Bracket,
    pub(crate) quick_claw: bool,
    pub(crate) quick_draw: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Bracket {
    Late,
    Ordinary,
    Early,
}

impl Pace {
    pub(crate) fn new(
        own: &Combatant<'_>,
        foe: &Combatant<'_>,
        chosen: Chosen,
        field: &Field,
    ) -> Self {
        let hungry = own.is_down_to(if own.has(Gluttony) { 2 } else { 4 });
        let mycelium = own.has(MyceliumMight) && chosen.status;
        let burdened = own.uses(Item::LaggingTail) || own.uses(Item::FullIncense);
        let bracket = if own.uses(Item::CustapBerry) && hungry && !foe.unnerves() {
            Bracket::Early
        } else if own.has(Stall) || burdened || mycelium {
            Bracket::Late
        } else {
            Bracket::Ordinary
        };
        Self {
            priority: own.priority(chosen, field),
            speed: own.speed(field),
            bracket,
            quick_claw: own.uses(Item::QuickClaw) && !mycelium,
            quick_draw: own.has(QuickDraw) && !chosen.status,
        }
    }

    pub(crate) fn is_late(&self) -> bool {
        self.bracket == Bracket::Late
    }
}
