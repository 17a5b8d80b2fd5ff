//! What a move does beside its damage.

use crate::{PerStat, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Effects {
    /// The share of the damage that the user loses, as numerator and denominator. Struggle,
    /// Chloroblast and their like have rules of their own.
    pub(crate) recoil: Option<[u8; 2]>,
    /// The share of the damage that the user regains.
    pub(crate) drain: Option<[u8; 2]>,
    /// For the user: what a status move does, or what each hit of another costs.
    pub(crate) own_stages: Stages,
    /// For the user, after the last hit.
    pub(crate) late_stages: Stages,
    /// A side effect on stages or status, if its chance is at least a half.
    pub(crate) side_effect: Option<SideEffect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct SideEffect {
    /// A percentage.
    pub(crate) chance: u8,
    /// For the target.
    pub(crate) stages: Stages,
    pub(crate) own_stages: Stages,
    pub(crate) status: Option<Status>,
}

/// Changes of stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Stages {
    pub(crate) stats: PerStat<i8>,
    pub(crate) accuracy: i8,
    pub(crate) evasion: i8,
}

impl Stages {
    const fn new([atk, def, spa, spd, spe, accuracy, evasion]: [i8; 7]) -> Self {
        Self { stats: PerStat { hp: 0, atk, def, spa, spd, spe }, accuracy, evasion }
    }
}

/// What the generated rows are written with.
pub(crate) mod cells {
    pub(crate) use super::Effects;
    use super::{SideEffect, Stages};

    pub(crate) const fn effects(
        recoil: Option<[u8; 2]>,
        drain: Option<[u8; 2]>,
        own: [i8; 7],
        late: [i8; 7],
        side_effect: Option<SideEffect>,
    ) -> Effects {
        let (own_stages, late_stages) = (Stages::new(own), Stages::new(late));
        Effects { recoil, drain, own_stages, late_stages, side_effect }
    }

    pub(crate) const fn side_effect(
        chance: u8,
        target: [i8; 7],
        own: [i8; 7],
        status: Option<crate::Status>,
    ) -> Option<SideEffect> {
        let (stages, own_stages) = (Stages::new(target), Stages::new(own));
        Some(SideEffect { chance, stages, own_stages, status })
    }
}
