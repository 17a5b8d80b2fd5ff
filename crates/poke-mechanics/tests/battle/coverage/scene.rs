//! Seeded battles, drawn so that rare effects often meet.

use poke_mechanics::Ability::*;
use poke_mechanics::Move::*;
use poke_mechanics::{
    Ability, Attack, Battler, Damage, Field, Gender, Item, KnockOut, Move, MoveUse, Pokemon, Race,
    RandomSource, Result, Rules, Seeded, Set, Stat, Status, TeraType, Terrain, TurnOrder, Type,
    Uses, Weather,
};

/// Those that some rule names, and a few with immunities.
#[rustfmt::skip]
const SPECIES: &[&str] = &[
    "Mew", "Gengar", "Charizard", "Golem", "Sylveon", "Scizor", "Umbreon", "Dragonite", "Chansey",
    "Pikachu", "Marowak", "Ditto", "Castform", "Clamperl", "Latios", "Cherrim", "Dialga", "Palkia",
    "Giratina", "Aegislash", "Greninja-Ash", "Mimikyu", "Eiscue", "Cramorant-Gulping", "Lapras",
    "Ogerpon-Wellspring", "Ogerpon-Hearthflame", "Ogerpon-Cornerstone", "Terapagos-Stellar",
    "Tauros-Paldea-Aqua", "Morpeko-Hangry", "Venusaur", "Machamp", "Muk", "Snorlax",
];

/// Moves of which some effect shows in no other.
#[rustfmt::skip]
const MOVES: &[Move] = &[
    GyroBall, GrassKnot, HeavySlam, TripleAxel, RockBlast, WaterShuriken, DoubleKick, Explosion, Hex,
    PainSplit, KnockOff, Overheat, QuickAttack, Judgment, TechnoBlast, MultiAttack, DrainPunch,
    NaturePower, Earthquake, Moonblast, DarkPulse, Thunderbolt, HyperVoice, Recover, FlareBlitz, BraveBird,
];

/// Abilities that others answer.
#[rustfmt::skip]
const ABILITIES: &[Ability] = &[
    MoldBreaker, ParentalBond, Gooey, Mummy, HugePower, FairyAura, Plus, Minus, WeakArmor, Levitate,
    Protosynthesis, Fluffy,
];

#[rustfmt::skip]
const ITEMS: &[Item] = &[Item::LifeOrb, Item::SitrusBerry, Item::CustapBerry, Item::ChilanBerry, Item::Eviolite];

#[derive(Clone)]
pub(super) struct Scene {
    /// The attacker, then the defender.
    pub(super) sets: [Set; 2],
    pub(super) allies: [Option<Ability>; 2],
    pub(super) protected: bool,
    pub(super) dynamax: bool,
    pub(super) used: MoveUse,
    pub(super) field: Field,
    pub(super) uses: Uses,
}

pub(super) struct Draw(Seeded);

impl Draw {
    pub(super) fn new() -> Self {
        Self(Seeded::new(1))
    }

    fn below(&mut self, count: usize) -> usize {
        self.0.next_word().unwrap() as usize % count
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// One of the choices, or as often none.
    fn maybe<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        if self.one_in(2) { Some(self.pick(choices)) } else { None }
    }

    fn set(&mut self, rules: Rules) -> Set {
        let set = Set::named(rules, self.pick(SPECIES)).or(Set::named(rules, "Mew")).unwrap();
        let set = set
            .level(self.pick(&[50, 100, 100]))
            .gender(self.pick(&[Gender::Male, Gender::Female]))
            .hp(self.maybe(&[20, 60, 90]))
            .status(self.maybe(Status::ALL))
            .boost(self.pick(&Stat::ALL[1..]), self.pick(&[-1, 0, 2]))
            .item(self.maybe(ITEMS).filter(|item| item.exists_in(rules)))
            .ability(self.maybe(ABILITIES).filter(|ability| ability.exists_in(rules)))
            .ability_active(self.one_in(2))
            .fainted_allies(self.pick(&[0, 2]));
        match self.pick(&[TeraType::Stellar, Type::Fire.into()]) {
            tera if rules == Rules::Gen9 && self.one_in(10) => set.terastallized(tera),
            _ => set,
        }
    }

    /// For gen 2, or from gen 7.
    pub(super) fn scene(&mut self, rules: Rules) -> Scene {
        let modern = rules.generation() >= 7;
        let name = if self.one_in(2) { self.pick(MOVES) } else { self.pick(Move::ALL) };
        let used = MoveUse::new(if name.exists_in(rules) { name } else { Tackle });
        let field = Field::new().reflect(self.one_in(4));
        let weathers = [Weather::Sun, Weather::Rain, Weather::Sand, Weather::Snow];
        let weather = self.maybe(&weathers[..if rules == Rules::Gen9 { 4 } else { 3 }]);
        let uses = Uses::new(self.pick(&[1, 2, 3]));
        Scene {
            sets: [self.set(rules), self.set(rules)],
            allies: [(); 2].map(|()| self.maybe(&[Plus, Minus]).filter(|_| modern)),
            protected: self.one_in(12),
            dynamax: rules == Rules::Gen9 && self.one_in(12),
            used: used.crit(self.one_in(6)).streak(1).z_move(modern && self.one_in(8)),
            field: field
                .weather(weather)
                .terrain(self.maybe(Terrain::ALL).filter(|_| modern))
                .doubles(modern && self.one_in(4))
                .gravity(modern && self.one_in(12)),
            uses: if self.one_in(2) { uses.auto_accuracy().auto_crit_chance() } else { uses },
        }
    }
}

impl Scene {
    /// The same with one side's set changed.
    pub(super) fn with(&self, side: usize, change: impl Fn(Set) -> Set) -> Self {
        let mut changed = self.clone();
        changed.sets[side] = change(self.sets[side].clone());
        changed
    }

    pub(super) fn ask<T>(&self, question: impl FnOnce(Attack<'_>) -> Result<T>) -> Result<T> {
        let pokemon: [Pokemon; 2] = [self.sets[0].clone().build()?, self.sets[1].clone().build()?];
        let battler = |side: usize| match self.allies[side] {
            Some(ally) => Battler::new(&pokemon[side]).ally_abilities([ally]),
            None => Battler::new(&pokemon[side]),
        };
        let defender = battler(1).protected(self.protected).dynamax(self.dynamax);
        question(Attack::between(battler(0), defender, self.used).field(self.field))
    }

    pub(super) fn damage(&self) -> Result<Damage> {
        self.ask(|attack| attack.damage())
    }

    pub(super) fn odds(&self) -> Result<KnockOut> {
        self.ask(|attack| attack.knock_out(self.uses.clone()))
    }

    pub(super) fn order(&self) -> Result<TurnOrder> {
        self.ask(|attack| {
            let race = Race::new(attack.attacker(), attack.defender());
            race.a_move(self.used).field(self.field).order()
        })
    }
}
