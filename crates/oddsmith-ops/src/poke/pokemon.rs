//! The fields that describe a Pokémon.

use oddsmith_core::Result;
use poke_mechanics::{Ability, Battler, Gender, Item, Move, Nature, PerStat, Pokemon, Rules, Set};
use poke_mechanics::{Species, Stat, Status, TeraType, Type};
use schemars::JsonSchema;
use serde::Deserialize;

use super::names::{all, types};
use super::{BaseStats, Boosts, Dvs, Evs, FinishedStats, Ivs, StatExp, StatPoints};
use crate::request::{Given, syntax};
use crate::values::{OptionalText, Parsed};

/// A Pokémon in battle. A set from the op `team` can be passed as it is.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PokemonFields {
    /// A Pokémon that is built already, which the other fields then change.
    #[serde(skip)]
    built: Option<Box<Pokemon>>,
    /// A species or form, such as `Rotom-Wash`.
    pub species: Option<String>,
    /// In place of `species`.
    pub base_stats: Option<BaseStats>,
    /// Any stats, in place of the computed ones. All six need no species.
    pub stats: Option<FinishedStats>,
    /// One type or two, in place of the species'.
    pub types: Option<Vec<Parsed<Type>>>,
    /// The default is 100; in `champions` it is 50.
    #[schemars(range(min = 1, max = 100))]
    pub level: Option<u8>,
    /// The default is Serious. Not in gens 1 and 2.
    pub nature: Option<Parsed<Nature>>,
    /// Not in gens 1 and 2.
    pub ivs: Option<Ivs>,
    /// Not in gens 1 and 2.
    pub evs: Option<Evs>,
    /// Gens 1 and 2.
    pub dvs: Option<Dvs>,
    /// Gens 1 and 2.
    pub stat_exp: Option<StatExp>,
    /// Only in `champions`, in place of IVs and EVs.
    pub stat_points: Option<StatPoints>,
    /// Its stat stages.
    pub boosts: Option<Boosts>,
    /// Its HP now, with `dynamax` on that scale. The default is full.
    #[schemars(range(min = 1, max = 1998))]
    pub hp: Option<u16>,
    /// Its status condition.
    pub status: Option<Parsed<Option<Status>>>,
    /// The item that it holds.
    pub item: Option<Parsed<Item>>,
    /// Its ability. The default is none.
    pub ability: Option<Parsed<Ability>>,
    /// Its ability's condition holds, as when Flash Fire is lit.
    pub ability_active: Option<bool>,
    /// Its partner's ability, in doubles.
    pub ally_ability: Option<Parsed<Ability>>,
    /// In place of `ally_ability`: up to 6 abilities on its side. It needs no `doubles`.
    pub ally_abilities: Option<Vec<Parsed<Ability>>>,
    /// The stat that Protosynthesis or Quark Drive raises, in place of the highest; not `hp`.
    pub best_stat: Option<Parsed<Stat>>,
    /// The default is the species', if that is fixed.
    pub gender: Option<Parsed<Gender>>,
    /// The type that it has Terastallized into.
    pub tera: Option<Parsed<TeraType>>,
    /// How many of its team have fainted.
    #[schemars(range(min = 0, max = 5))]
    pub fainted_allies: Option<u8>,
    /// For Return and Frustration, from gen 2. Without it, each has its greatest power.
    pub happiness: Option<u8>,
    /// The type of its Hidden Power, in place of the one that its IVs give.
    pub hidden_power_type: Option<Parsed<Type>>,
    /// Its weight in tenths of a kilogram, in place of the species'.
    #[schemars(range(min = 1, max = 9999))]
    pub weight_hg: Option<u16>,
    /// Whether Eviolite works for it, in place of what the species says.
    pub evolves: Option<bool>,
    /// It is behind Protect, from gen 2.
    pub protected: Option<bool>,
    /// Its Ghost type counts 1 against Normal and Fighting moves, from gen 2.
    pub foresight: Option<bool>,
    /// Its Attack and Defense have changed places, from gen 4.
    pub power_trick: Option<bool>,
    /// Its side has Tailwind, from gen 4.
    pub tailwind: Option<bool>,
    /// It has Dynamaxed, in gens 8 and 9.
    pub dynamax: Option<bool>,
    /// It counts with `dynamax`. The default is 10.
    #[schemars(range(min = 0, max = 10))]
    pub dynamax_level: Option<u8>,
    /// With `dynamax`, it has its species' G-Max move.
    pub gigantamax: Option<bool>,
    /// Unused. A set from `team` has it.
    pub nickname: Option<String>,
    /// The moves that it knows. Only a typed Hidden Power counts: it gives the plain move its type.
    pub moves: Option<Vec<String>>,
    /// Unused: it is the type that it could Terastallize into. A set from `team` has it.
    pub tera_type: Option<String>,
}

/// Starts from a Pokémon that is built already, such as one of a paste.
impl From<Pokemon> for PokemonFields {
    fn from(pokemon: Pokemon) -> Self {
        Self { built: Some(Box::new(pokemon)), ..Self::default() }
    }
}

/// What a Pokémon's stats grow from.
pub(super) enum Origin {
    Species(Species),
    BaseStats(PerStat<u8>),
}

impl Origin {
    pub(super) fn read(
        rules: Rules,
        species: &Option<String>,
        base_stats: &Option<BaseStats>,
    ) -> Result<Self> {
        match (species, base_stats) {
            (Some(name), None) => Species::named(rules, name).map(Self::Species),
            (None, Some(base_stats)) => base_stats.all_six().map(Self::BaseStats),
            (Some(_), Some(_)) => Err(syntax("give `species` or `base_stats`, not both")),
            (None, None) => Err(syntax("give `species` or `base_stats`")),
        }
    }
}

/// [`Given::given`] as a statement. A long chain of those copies the set at each link.
macro_rules! give {
    ($set:ident, $field:expr, $setter:expr) => {
        if let field @ Some(_) = $field {
            $set = $set.given(field, $setter);
        }
    };
}

impl PokemonFields {
    /// The Pokémon that these fields describe.
    ///
    /// # Errors
    /// As [`Set::build`], and for a name that the rules lack.
    pub fn build(&self, rules: Rules) -> Result<Pokemon> {
        // Only a `Battler` has room for the HP of Dynamax.
        let hp = self.hp.filter(|_| self.dynamax != Some(true));
        let mut set = self.start(rules)?;
        give!(set, self.stats, |set, stats| stats.set(set, Set::stat));
        give!(set, types(&self.types)?, Set::types);
        give!(set, self.level, Set::level);
        give!(set, self.nature.get()?, Set::nature);
        give!(set, self.ivs, |set, ivs| ivs.at_least_one().set(set, Set::iv));
        give!(set, self.evs, |set, evs| evs.at_least_one().set(set, Set::ev));
        give!(set, self.dvs, |set, dvs| dvs.at_least_one().set(set, Set::dv));
        give!(set, self.stat_exp, |set, exp| exp.at_least_one().set(set, Set::stat_exp));
        give!(set, self.stat_points, |set, points| points.at_least_one().set(set, Set::stat_point));
        give!(set, self.boosts, |set, boosts| boosts.set(set, Set::boost));
        give!(set, hp, Set::hp);
        give!(set, self.status.get()?, Set::status);
        give!(set, self.item.get()?, Set::item);
        give!(set, self.ability.get()?, Set::ability);
        give!(set, self.ability_active, Set::ability_active);
        give!(set, self.ally_ability.get()?, Set::ally_ability);
        give!(set, self.gender.get()?, Set::gender);
        give!(set, self.tera.get()?, Set::terastallized);
        give!(set, self.fainted_allies, Set::fainted_allies);
        give!(set, self.happiness, Set::happiness);
        give!(set, self.typed_hidden_power(rules), |set, known| set.moves([known]));
        give!(set, self.hidden_power_type.get()?, Set::hidden_power_type);
        give!(set, self.weight_hg, Set::weight_hg);
        give!(set, self.evolves, Set::evolves);
        give!(set, self.dynamax_level, Set::dynamax_level);
        give!(set, self.gigantamax, Set::gigantamax);
        set.build()
    }

    /// The Pokémon that [`build`](Self::build) gave, with the fields that only a battle has.
    ///
    /// # Errors
    /// For an unknown name.
    pub fn battler<'a>(&self, pokemon: &'a Pokemon) -> Result<Battler<'a>> {
        Ok(Battler::new(pokemon)
            .hp(self.hp.filter(|_| self.dynamax == Some(true)))
            .given(all(&self.ally_abilities)?, Battler::ally_abilities)
            .given(self.best_stat.get()?, Battler::best_stat)
            .given(self.protected, Battler::protected)
            .given(self.foresight, Battler::foresight)
            .given(self.power_trick, Battler::power_trick)
            .given(self.tailwind, Battler::tailwind)
            .given(self.dynamax, Battler::dynamax))
    }

    /// The other `moves` are unused, so they need not even be known.
    fn typed_hidden_power(&self, rules: Rules) -> Option<Move> {
        let mut known = self.moves.iter().flatten().flat_map(|name| Move::named(rules, name));
        known.find(|known| known.name().starts_with("Hidden Power "))
    }

    /// As [`build`](Self::build), with an error that says whose fields these are.
    pub(super) fn build_as(&self, role: &str, rules: Rules) -> Result<Pokemon> {
        self.build(rules).map_err(|error| error.with_context(role))
    }

    fn start(&self, rules: Rules) -> Result<Set> {
        if let (Some(name), None) = (&self.species, &self.base_stats) {
            return Set::named(rules, name);
        }
        if self.base_stats.is_some() {
            return Ok(match Origin::read(rules, &self.species, &self.base_stats)? {
                Origin::Species(species) => Set::new(species),
                Origin::BaseStats(base_stats) => Set::from_base_stats(rules, base_stats),
            });
        }
        match (&self.built, self.stats.and_then(|stats| stats.all_six())) {
            (Some(built), _) if built.rules() == rules => Ok(built.to_set()),
            (Some(built), _) => Err(syntax(format!("it was built for {}", built.rules()))),
            (None, Some(stats)) => Ok(Set::from_stats(rules, stats)),
            (None, None) => Err(syntax("give `species`, `base_stats` or all six `stats`")),
        }
    }

    /// For the ops that take no finished `stats` in place of a species.
    pub(super) fn grown(species: &Option<String>, base_stats: Option<BaseStats>) -> Result<Self> {
        if species.is_none() && base_stats.is_none() {
            return Err(syntax("give `species` or `base_stats`"));
        }
        Ok(Self { species: species.clone(), base_stats, ..Self::default() })
    }
}
