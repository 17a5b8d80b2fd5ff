use dice_engine::{Item, Mode, WarningCode};
use oddsmith_core::Result;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::breakdown::ends;
use super::{ChatLine, RollReply};
use crate::Context;
use crate::request::{Request, exclude};
use crate::values::{Seed, Text, TextWarning};

/// Every roll that a line of chat asks for.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MessageRequest {
    /// The line.
    #[serde(flatten)]
    pub line: ChatLine,
    /// Replays the rolls from their faces, in the order drawn.
    pub faces: Option<Vec<i64>>,
    /// Rolls the same on every machine. With neither this nor `faces`, the rolls are fresh.
    pub seed: Option<Seed>,
}

/// The rolls of a line of chat. Every span is in the line.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MessageReply {
    /// What the line asks for, in order.
    pub items: Vec<MessageItem>,
    /// For each item, the total of each repeat.
    pub totals: Vec<Vec<i64>>,
    /// For each item, the roll of each repeat.
    pub rolls: Vec<Vec<RollReply>>,
    /// Every face, in the order drawn. They replay the rolls.
    pub faces: Vec<i64>,
    /// The parts of the text that are probably not what was meant.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<TextWarning>,
    /// Just the codes of the warnings.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub warning_codes: Vec<Text<WarningCode>>,
}

/// One expression of a line of chat.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MessageItem {
    /// The start and end of `expr` in the line, counted in characters.
    pub span: (usize, usize),
    /// Its notation, exactly as typed.
    pub expr: String,
    /// How many times it is rolled.
    pub repeat: u32,
    /// The mode that its `adv` or `dis` gives.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<Text<Mode>>,
    /// Its comment.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
}

impl Request for MessageRequest {
    const OP: &'static str = "message";
    type Reply = MessageReply;

    fn answer(&self, context: &mut Context<'_>) -> Result<MessageReply> {
        let message = self.line.parse()?;
        let rolls = match &self.faces {
            Some(faces) => {
                exclude("faces", &[("seed", self.seed.is_some())])?;
                message.replay_within(faces.iter().copied(), &mut context.budget)?
            }
            None => context
                .play(self.seed.as_ref(), |source, budget| message.roll_within(source, budget))?,
        };
        let items: Vec<_> = message.items().map(MessageItem::new).collect();
        let totals =
            rolls.iter().map(|rolls| rolls.iter().map(|roll| roll.total()).collect()).collect();
        let faces = rolls.iter().flatten().flat_map(|roll| roll.faces()).collect();
        let mut replies = Vec::new();
        for (item, rolls) in items.iter().zip(rolls) {
            let reply = |roll| {
                Ok(RollReply {
                    comment: item.comment.clone(),
                    ..RollReply::new(roll, &mut context.budget)?
                })
            };
            replies.push(rolls.into_iter().map(reply).collect::<Result<_>>()?);
        }
        let (warnings, warning_codes) = TextWarning::lists(message.warnings());
        Ok(MessageReply { items, totals, rolls: replies, faces, warnings, warning_codes })
    }
}

impl MessageItem {
    fn new(item: &Item) -> Self {
        Self {
            span: ends(item.span()),
            expr: item.text().into(),
            repeat: item.repeat(),
            mode: item.mode().map(Text),
            comment: item.comment().map(String::from),
        }
    }
}
