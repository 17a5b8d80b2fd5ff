//! Seeded fights in which many effects meet.

use poke_mechanics::Move::*;
use poke_mechanics::{
    Ability, Field, Fight, Hazards, Item, Move, Pokemon, RandomSource, Result, Rules, Seeded, Set,
    Species, Stat, Status, Terrain, Weather,
};

const SPECIES: &[&str] =
    &["Mew", "Snorlax", "Venusaur", "Slowbro", "Magneton", "Charizard", "Machamp", "Muk"];

#[rustfmt::skip]
const MOVES: &[Move] = &[
    Tackle, Splash, SwordsDance, DragonDance, BellyDrum, Surf, Flamethrower, Thunderbolt, IceBeam,
    Earthquake, Crunch, GigaDrain, DoubleEdge, DoubleKick, KnockOff, Thief, BugBite, Overheat,
    FireSpin, Nuzzle, Inferno, MortalSpin, PoisonFang, AcidSpray, FireLash, Lunge, MudSlap, IcyWind,
    HyperVoice, PsychicNoise, SaltCure, SolarBeam, HyperBeam, Brine, SuperFang, FalseSwipe,
    Assurance, Explosion, FocusBlast, ShadowBall,
];

#[rustfmt::skip]
const ABILITIES: &[Ability] = {
    use Ability::*;
    &[
        Intimidate, Drizzle, Drought, SandStream, SnowWarning, ElectricSurge, Berserk, Multiscale,
        Sturdy, Harvest, Gluttony, RoughSkin, InnardsOut, CheekPouch, Stamina, Pressure,
    ]
};

#[rustfmt::skip]
const ITEMS: &[Item] = {
    use Item::*;
    &[Leftovers, SitrusBerry, FigyBerry, LifeOrb, FocusSash, ShellBell, RockyHelmet, FlameOrb, GanlonBerry]
};

pub(crate) struct Draw(Seeded);

impl Draw {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Seeded::new(seed))
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound as u32).unwrap() as usize
    }

    pub(crate) fn pick<T: Copy>(&mut self, from: &[T]) -> T {
        from[self.below(from.len())]
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    fn maybe<T: Copy>(&mut self, from: &[T]) -> Option<T> {
        self.one_in(3).then(|| self.pick(from))
    }

    fn set(&mut self, rules: Rules, attacks: bool) -> Set {
        let species = Species::named(rules, self.pick(SPECIES)).unwrap();
        let abilities = if self.one_in(4) { Ability::ALL } else { ABILITIES };
        let items = if self.one_in(4) { Item::ALL } else { ITEMS };
        let statuses =
            [Status::Burn, Status::Poison, Status::Toxic, Status::Paralysis, Status::Sleep];
        let set = Set::new(species)
            .level(50)
            .ability(Some(self.pick(abilities)).filter(|it| it.exists_in(rules)))
            .item(Some(self.pick(items)).filter(|it| it.exists_in(rules) && !self.one_in(3)))
            .status(self.maybe(&statuses[..if attacks { 4 } else { 5 }]))
            .boost(Stat::Def, self.maybe(&[-1, 2]).unwrap_or(0));
        set.hp(self.one_in(2).then(|| 1 + self.below(125) as u16))
    }

    fn field(&mut self, rules: Rules) -> (Field, Hazards) {
        let generation = rules.generation();
        let snow = if generation == 9 { Weather::Snow } else { Weather::Hail };
        let weather = self.maybe(&[Weather::Sun, Weather::Rain, Weather::Sand, snow]);
        let field = Field::new()
            .weather(weather.filter(|_| generation >= 3))
            .terrain(self.maybe(Terrain::ALL).filter(|_| generation >= 7))
            .trick_room(generation >= 4 && self.one_in(8))
            .reflect(self.one_in(6));
        let hazards =
            Hazards::new().stealth_rock(self.one_in(4)).toxic_spikes(self.one_in(4).into());
        (field, if generation >= 4 { hazards } else { Hazards::new() })
    }

    pub(crate) fn scene(&mut self, rules: Rules, turns: usize, paired: bool) -> Scene {
        let mut sets = vec![self.set(rules, false), self.set(rules, true)];
        if paired {
            sets.push(self.set(rules, true));
        }
        let known: Vec<Move> = MOVES.iter().copied().filter(|it| it.exists_in(rules)).collect();
        let moves = (0..turns * (sets.len() - 1)).map(|_| self.pick(&known)).collect();
        let (field, hazards) = self.field(rules);
        Scene { sets, moves, field, hazards, accuracy: self.one_in(3), crits: self.one_in(4) }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    /// The defender, and then each attacker.
    pub(crate) sets: Vec<Set>,
    pub(crate) moves: Vec<Move>,
    field: Field,
    hazards: Hazards,
    accuracy: bool,
    pub(crate) crits: bool,
}

impl Scene {
    pub(crate) fn ask<T>(&self, question: impl FnOnce(Fight<'_>) -> Result<T>) -> Result<T> {
        let built: Vec<Pokemon> =
            self.sets.iter().cloned().map(Set::build).collect::<Result<_>>()?;
        let mut fight = Fight::together(&built[1..], &built[0])?;
        for turn in self.moves.chunks(built.len() - 1) {
            fight = fight.turn_of(turn.iter().copied());
        }
        question(
            fight.field(self.field).hazards(self.hazards).accuracy(self.accuracy).crits(self.crits),
        )
    }
}
