//! The Pokémon ops.

pub(crate) mod built;
mod catch;
mod catch_fields;
mod catch_plan;
mod damage;
mod dex;
mod exp;
mod fight;
mod fight_fields;
mod hit_fields;
mod matchup;
mod name_list;
mod names;
mod per_stat;
mod plan;
mod pokemon;
mod speed;
mod stats;
mod team;

pub use catch::{
    BestBallReply, BestBallRequest, CatchReply, CatchRequest, CatchSimReply, CatchSimRequest,
    RankedBall,
};
pub use catch_fields::CatchFields;
pub use catch_plan::{BetweenThrows, CatchPlanReply, CatchPlanRequest};
pub use catch_plan::{CatchRangeReply, CatchRangeRequest};

pub use damage::{ConfusionReply, ConfusionRequest, DamageReply, DamageRequest};

pub use dex::{MoveReply, MoveRequest, SpeciesReply, SpeciesRequest};
pub use name_list::{NamesReply, NamesRequest};

pub use exp::{
    ExpAtReply, ExpAtRequest, ExpGainReply, ExpGainRequest, LevelAtReply, LevelAtRequest,
};
pub use exp::{ExpPlanReply, ExpPlanRequest, ExpPlanStep};

pub use fight::{FightReply, FightRequest};
pub use fight_fields::{FightFieldFields, FighterFields};
pub use matchup::{MatchupPairing, MatchupRefusal, MatchupReply, MatchupRequest};

pub use hit_fields::{FieldFields, KnockOutFields, MoveField, MoveFields, RawFields};
pub use names::ChanceOrAuto;
pub use per_stat::{BaseStats, Boosts, Dvs, Evs, FinishedStats, Ivs, StatExp, StatPoints, Stats};
pub use plan::{AgainstFields, BulkReply, BulkRequest, BulkSpread, LeastEvsReply, LeastEvsRequest};
pub use pokemon::PokemonFields;
pub use speed::{SpeedReply, SpeedRequest};

pub use stats::{
    FittingDvs, FittingIvs, HiddenPowerReply, IvRangeReply, IvRangeRequest, ObservationFields,
    StatsReply, StatsRequest,
};
pub use team::{SetDvs, SetStatExp, TeamReply, TeamRequest, TeamSet};

pub(crate) fn visit_ops(visitor: &mut impl crate::request::Visitor) {
    // The dex and stats.
    visitor.op::<SpeciesRequest>();
    visitor.op::<MoveRequest>();
    visitor.op::<NamesRequest>();
    visitor.op::<StatsRequest>();
    visitor.op::<IvRangeRequest>();
    visitor.op::<TeamRequest>();

    // One hit.
    visitor.op::<DamageRequest>();
    visitor.op::<SpeedRequest>();
    visitor.op::<ConfusionRequest>();
    visitor.op::<BulkRequest>();
    visitor.op::<LeastEvsRequest>();

    // Whole fights.
    visitor.op::<FightRequest>();
    visitor.op::<MatchupRequest>();

    // Catching and experience.
    visitor.op::<CatchRequest>();
    visitor.op::<CatchSimRequest>();
    visitor.op::<BestBallRequest>();
    visitor.op::<CatchPlanRequest>();
    visitor.op::<CatchRangeRequest>();
    visitor.op::<ExpAtRequest>();
    visitor.op::<LevelAtRequest>();
    visitor.op::<ExpGainRequest>();
    visitor.op::<ExpPlanRequest>();
}
