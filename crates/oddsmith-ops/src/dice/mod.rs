//! The dice ops.

mod breakdown;
pub(crate) mod built;
mod dist;
mod message;
mod notation;
mod results;
mod roll;
mod simulate;
mod vars;

pub use breakdown::{RolledComparison, RolledDie, RolledNumber, RolledTerm};
pub use dist::{DistReply, DistRequest};
pub use message::{MessageItem, MessageReply, MessageRequest};
pub use notation::{ChatLine, Notation};
pub use results::ResultValue;
pub use roll::{RollReply, RollRequest};
pub use simulate::{SimulateReply, SimulateRequest};
pub use vars::Vars;

pub(crate) fn visit_ops(visitor: &mut impl crate::request::Visitor) {
    visitor.op::<DistRequest>();
    visitor.op::<RollRequest>();
    visitor.op::<SimulateRequest>();
    visitor.op::<MessageRequest>();
}
