//! The resources of a routine.

use d20_odds::routine::{Resource, ResourceKind, Trigger};
use oddsmith_core::internal::find_name;
use oddsmith_core::{Error, Result};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{GateFields, given, refuse};
use crate::d20::DamageField;
use crate::d20::fields::DiceReader;
use crate::request::{Given, syntax};
use crate::values::{FromText, OptionalText, Parsed};

type Constructor = fn() -> Resource;

/// The resources that have names of their own.
const WELL_KNOWN: [(&str, Constructor); 3] = [
    ("hero_point", Resource::hero_point),
    ("heroic_inspiration", Resource::heroic_inspiration),
    ("legendary_resistance", Resource::legendary_resistance),
];

/// A kind of resource, or a well-known one, as a resource with nothing else given yet.
#[derive(Clone, Debug)]
pub struct ResourceName(Resource);

impl FromText for ResourceName {
    fn from_text(text: &str) -> Result<Self> {
        if let Some(known) = find_name(text, &WELL_KNOWN) {
            return Ok(Self(known()));
        }
        let unknown = |_| {
            let names = Self::examples();
            Error::unknown_name("kind of resource", text, names.iter().map(String::as_str))
        };
        text.parse().map(Resource::new).map(Self).map_err(unknown)
    }

    fn examples() -> Vec<String> {
        let kinds = ResourceKind::ALL.iter().map(|kind| kind.name());
        kinds.chain(WELL_KNOWN.map(|(name, _)| name)).map(Into::into).collect()
    }
}

/// Something with limited uses. Without either limit it has one use a round.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ResourceFields {
    /// What spending it does.
    pub kind: Parsed<ResourceName>,
    /// For a `die`: what is added to the total.
    pub dice: Option<String>,
    /// For a `rider`: what joins the hit.
    pub damage: Option<DamageField>,
    /// When to spend it: `miss` (the default) or `critical_failure` for what acts on a roll, `hit`
    /// (the default) or `crit` for what acts on damage, or `best` for the greatest mean damage.
    pub trigger: Option<Parsed<Trigger>>,
    /// Its uses in each round.
    #[schemars(range(min = 0, max = 1000))]
    pub per_round: Option<u32>,
    /// Its uses in all.
    #[schemars(range(min = 0, max = 1000))]
    pub per_fight: Option<u32>,
    /// Flags that spending it sets at once.
    pub set: Option<Vec<String>>,
    /// The names or kinds of the steps at which it is offered. The default is every attack.
    pub at: Option<Vec<String>>,
    /// When it is offered.
    #[serde(flatten)]
    pub gate: GateFields,
}

impl ResourceFields {
    pub(super) fn read(&self, dice: &mut DiceReader<'_>) -> Result<Resource> {
        let resource = self.gate.shut(self.of_its_kind(dice)?, Resource::when, Resource::unless);
        let resource = resource
            .given(self.trigger.get()?, Resource::trigger)
            .given(self.per_round, Resource::per_round)
            .given(self.per_fight, Resource::per_fight)
            .given(self.at.clone(), Resource::at);
        Ok(self.set.iter().flatten().cloned().fold(resource, Resource::set))
    }

    fn of_its_kind(&self, dice: &mut DiceReader<'_>) -> Result<Resource> {
        let ResourceName(named) = self.kind.get()?;
        let kind = named.get_kind();
        let owner = format_args!("a resource of kind `{kind}`");
        if kind != ResourceKind::Die {
            refuse(owner, &given!(self; dice))?;
        }
        if kind != ResourceKind::Rider {
            refuse(owner, &given!(self; damage))?;
        }
        let added = dice.added(&self.dice, "dice")?;
        match (added, dice.optional_typed(&self.damage, "damage")?) {
            (Some(added), _) => Ok(Resource::die(added)),
            (_, Some(damage)) => Ok(Resource::rider(damage)),
            _ if kind == ResourceKind::Die => Err(syntax("a `die` needs `dice`")),
            _ => Ok(named),
        }
    }
}
