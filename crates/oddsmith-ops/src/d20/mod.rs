//! The d20 ops.

mod attack;
mod check;
mod fields;
mod group;
mod routine;
mod save;
mod warnings;

pub use attack::{
    AttackFields, AttackReply, AttackRequest, AttackSweepReply, AttackSweepRequest, AttackSweepRow,
    TurnFields,
};
pub use check::{
    CheckReply, CheckRequest, DegreesReply, DegreesRequest, TableMeans, TableReply, TableRequest,
    TableRow,
};
pub use fields::{DamageField, DamageTypes, DefenseFields, KillFields, RollFields};
pub use group::{ContestReply, ContestRequest, GroupReply, GroupRequest};
pub use routine::*;
pub use save::{DeathSavesReply, DeathSavesRequest, SaveReply, SaveRequest};
pub use warnings::{DamageWarning, DamageWarnings};

pub(crate) fn visit_ops(visitor: &mut impl crate::request::Visitor) {
    visitor.op::<CheckRequest>();
    visitor.op::<TableRequest>();
    visitor.op::<DegreesRequest>();
    visitor.op::<ContestRequest>();
    visitor.op::<GroupRequest>();
    visitor.op::<DeathSavesRequest>();
    visitor.op::<AttackRequest>();
    visitor.op::<AttackSweepRequest>();
    visitor.op::<SaveRequest>();
    visitor.op::<RoutineRequest>();
    visitor.op::<RoutineSweepRequest>();
    visitor.op::<RoutinePlayRequest>();
    visitor.op::<AreaRequest>();
    visitor.op::<DuelRequest>();
}
