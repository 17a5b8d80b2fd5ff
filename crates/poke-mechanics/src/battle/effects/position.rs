//! All that can differ between two ways that a fight has gone.

use core::hash::{Hash, Hasher};
use core::ops::{Index, IndexMut};

use super::Script;
use crate::battle::hit::{Hit, Strike};
use crate::battle::state::{Battler, Field, Side, State};
use crate::dex::tables::effects::Effects;
use crate::dex::tables::flag::{self, Flags};
use crate::{Ability, Item, Move, Type};

/// One of the Pokémon in a [`Fight`](crate::Fight).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Slot {
    /// The first attacker.
    #[default]
    Attacker,
    /// The second attacker.
    Partner,
    /// The defender.
    Defender,
}

impl Slot {
    /// In the order that breaks ties.
    pub(crate) const ALL: [Self; 3] = [Self::Attacker, Self::Partner, Self::Defender];

    pub(super) const fn foes(self) -> &'static [Self] {
        match self {
            Self::Defender => &[Self::Attacker, Self::Partner],
            _ => &[Self::Defender],
        }
    }

    pub(super) const fn partner(self) -> Option<Self> {
        match self {
            Self::Attacker => Some(Self::Partner),
            Self::Partner => Some(Self::Attacker),
            Self::Defender => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Position {
    /// Counted from 0.
    pub(crate) turn: u8,
    pub(super) phase: Phase,
    /// A partner that is not there has no HP.
    members: [Member; 3],
    pub(crate) field: Field,
    pub(super) clocks: Clocks,
    pub(super) play: Play,
    /// What lasts on the defender.
    pub(super) trap: Option<Trap>,
    pub(super) salt_cured: bool,
    pub(super) psychic_noise_turns: u8,
    /// The first attacker's move of this turn, if it is one that the second's can combine with.
    pub(super) lead: Option<Move>,
}

/// What comes next.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Phase {
    Move(Slot),
    Aim,
    Count,
    NextHit,
    Luck,
    Strike,
    AfterHit,
    AfterMove,
    EndOfTurn,
    /// The defender has fainted.
    Over,
}

/// The turns that each has left. 0 is no end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Clocks {
    pub(crate) weather: u8,
    pub(crate) terrain: u8,
    pub(crate) screens: u8,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Trap {
    pub(super) by: Move,
    pub(super) user: Slot,
    /// It costs this part of the maximum HP.
    pub(super) part: u8,
    /// The turns on which it will still hurt, once they are drawn.
    pub(super) turns: Option<u8>,
}

/// A Pokémon's [`Side`], and the counters that no single hit reads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Member {
    pub(crate) side: Side,
    pub(crate) max_hp: u16,
    pub(crate) toxic_turns: u8,
    pub(super) slow_start_turns: u8,
    /// Whether Protosynthesis or Quark Drive is on.
    pub(super) driven: bool,
    /// The berry that Harvest can bring back.
    pub(super) eaten: Option<Item>,
    /// Whether Cud Chew acts at the end of this turn.
    pub(super) chews: bool,
    pub(super) recharging: bool,
    /// Whether Truant takes its next turn.
    pub(super) loafs: bool,
    /// The action that it is charging.
    pub(super) charging: Option<u8>,
    /// For Metronome: the action that hit last turn, and on how many turns in a row.
    pub(super) streak: Option<(u8, u8)>,
    /// For Stomping Tantrum: whether its last move came to nothing.
    pub(super) stumbled: bool,
    /// A bit for each type whose Stellar boost is spent.
    pub(super) stellar_spent: u32,
    /// A move that it used, whose mark on later moves is not covered.
    pub(super) uncovered_after: Option<Move>,
    pub(super) this_turn: ThisTurn,
}

/// What has happened to a Pokémon in this turn. Entry counts for the first.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct ThisTurn {
    pub(super) hurt: bool,
    pub(super) fainted: bool,
    pub(super) raised: bool,
    pub(super) lowered: bool,
    pub(super) used_item: bool,
    pub(super) ate_berry: bool,
    /// Harvest's coin, once it is tossed.
    pub(super) harvest: Option<bool>,
}

/// The move that is being carried out. Between moves it is the default.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Play {
    pub(super) user: Slot,
    pub(super) action: u8,
    /// The hit to come.
    pub(super) strike: Strike,
    pub(super) hits_left: u8,
    pub(super) result: MoveResult,
    pub(super) did_damage: bool,
    /// Whether its own rule stopped it, as Damp does Explosion.
    pub(super) damped: bool,
    /// The HP that the defender lost to the move, and to its last hit, if anything asks.
    pub(super) lost: u16,
    pub(super) lost_to_hit: u16,
    pub(super) blow: Blow,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum MoveResult {
    /// It missed, was blocked or failed.
    #[default]
    Failed,
    /// A status move worked, or a two-turn move charged.
    Worked,
    Hit,
}

/// What the effects ask of the latest [`Hit`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Blow {
    pub(super) name: Option<Move>,
    pub(super) flags: Flags,
    pub(super) effects: Option<&'static Effects>,
    pub(super) z_effect: Option<ZEffect>,
    pub(super) self_drop: u8,
    pub(super) kind: Option<Type>,
    pub(super) physical: bool,
    pub(super) contact: bool,
    pub(super) critical: bool,
    pub(super) super_effective: bool,
    pub(super) several_hits: bool,
    pub(super) bonded: bool,
    /// A Disguise or an Ice Face takes it.
    pub(super) shielded: bool,
    pub(super) gem: bool,
    pub(super) sheer_force: bool,
    pub(super) unnerves: bool,
    /// Whether Mold Breaker or Neutralizing Gas has switched each ability off.
    pub(super) mutes_user: bool,
    pub(super) mutes_defender: bool,
}

/// What some crystals' own Z-Moves do beside their damage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ZEffect {
    RaisesAllStats,
    Paralyses,
    SetsPsychicTerrain,
    EndsTerrain,
}

impl ZEffect {
    fn of(z_move: &str) -> Option<Self> {
        match z_move {
            "Clangorous Soulblaze" => Some(Self::RaisesAllStats),
            "Stoked Sparksurfer" => Some(Self::Paralyses),
            "Genesis Supernova" => Some(Self::SetsPsychicTerrain),
            "Splintered Stormshards" => Some(Self::EndsTerrain),
            _ => None,
        }
    }
}

impl Position {
    /// The start of the first turn. `sides` and `battlers` go by [`Slot`].
    pub(crate) fn new(battlers: [&Battler<'_>; 3], sides: [Side; 3], field: Field) -> Self {
        Self {
            turn: 0,
            phase: Phase::Move(Slot::Attacker),
            members: [0, 1, 2].map(|slot| Member::new(battlers[slot], sides[slot])),
            field,
            clocks: Clocks::default(),
            play: Play::default(),
            trap: None,
            salt_cured: false,
            psychic_noise_turns: 0,
            lead: None,
        }
    }

    /// The start of a script that has one attacker.
    pub(crate) fn of_hit(script: &Script<'_>, state: &State) -> Self {
        let absent = Side { hp: 0, ..state.attacker };
        Self::new(script.battlers, [state.attacker, absent, state.defender], state.field)
    }

    pub(crate) fn with_clocks(self, clocks: Clocks) -> Self {
        Self { clocks, ..self }
    }

    /// Takes the defender's HP out, so that positions which differ only in that are equal.
    #[inline]
    pub(crate) fn take_defenders_hp(&mut self) -> i64 {
        core::mem::take(&mut self[Slot::Defender].side.hp).into()
    }

    /// Whether the defender has fainted, and that turn has been played to its end.
    pub(crate) fn is_over(&self) -> bool {
        self.phase == Phase::Over
    }

    /// Whether some of a turn, counted from 0, is still to be played.
    pub(crate) fn is_in_turn(&self, turn: u8) -> bool {
        self.turn == turn && !self.is_over()
    }

    /// Of a fight that is over only the HP matters, so the rest is taken from one common position.
    pub(crate) fn summed_up(&self, common: &Self) -> Self {
        let mut ending = Self { phase: Phase::Over, ..*common };
        for slot in Slot::ALL {
            ending[slot].side.hp = self[slot].side.hp;
        }
        ending
    }
}

/// Positions are hashed for every branch, so this takes only what tells many of them apart.
impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Self { phase, play, trap, clocks, .. } = self;
        (phase, play.hits_left, play.lost, trap, clocks).hash(hasher);
        for Member { side, toxic_turns, streak, .. } in &self.members {
            (side.hp, side.stages, side.item, toxic_turns, streak).hash(hasher);
        }
    }
}

impl Index<Slot> for Position {
    type Output = Member;

    #[inline]
    fn index(&self, slot: Slot) -> &Member {
        &self.members[slot as usize]
    }
}

impl IndexMut<Slot> for Position {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut Member {
        &mut self.members[slot as usize]
    }
}

impl Member {
    #[inline]
    fn new(battler: &Battler<'_>, side: Side) -> Self {
        Self {
            side,
            max_hp: side.max_hp(battler),
            toxic_turns: 0,
            slow_start_turns: 0,
            driven: false,
            eaten: None,
            chews: false,
            recharging: false,
            loafs: false,
            charging: None,
            streak: None,
            stumbled: false,
            stellar_spent: 0,
            uncovered_after: None,
            this_turn: ThisTurn::default(),
        }
    }
}

impl Blow {
    #[inline]
    pub(super) fn of(hit: &Hit<'_>) -> Self {
        let fixed = hit.has_fixed_damage();
        Self {
            name: hit.name,
            flags: hit.flags,
            effects: (hit.row.effects != 0).then(|| hit.row.effects()),
            z_effect: hit.powered.and_then(|powered| ZEffect::of(powered.name)),
            self_drop: if hit.name.is_some() { hit.row.self_drop } else { 0 },
            kind: hit.kind,
            physical: hit.physical,
            contact: hit.touches(),
            critical: hit.critical && !fixed,
            super_effective: hit.is_super_effective() && !fixed,
            several_hits: hit.is_multi_hit(),
            bonded: hit.bonded,
            shielded: hit.is_shielded(),
            gem: hit.spends_gem(),
            sheer_force: hit.attacker.has(Ability::SheerForce) && hit.has(flag::SECONDARY),
            unnerves: hit.attacker.unnerves(),
            mutes_user: hit.attacker.side.ability.is_none(),
            mutes_defender: hit.defender.side.ability.is_none(),
        }
    }

    pub(super) fn is(&self, name: Move) -> bool {
        self.name == Some(name)
    }

    pub(super) fn recoil(&self) -> Option<[u8; 2]> {
        self.effects?.recoil
    }

    pub(super) fn drain(&self) -> Option<[u8; 2]> {
        self.effects?.drain
    }

    pub(super) fn has(&self, flags: Flags) -> bool {
        self.flags & flags != 0
    }

    pub(super) fn of_type(&self, kind: Type) -> bool {
        self.kind == Some(kind)
    }
}
