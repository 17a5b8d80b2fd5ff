//! d20 odds: a plain check, whole turns with the chance to kill, a sweep, and a played turn; and
//! the same for a routine.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use d20_odds::routine::{
    AttackStep, Encounter, Mastery, Resource, Routine, Rules, Target, Trigger,
};
use d20_odds::{Attack, Defenses, Dice, Mode, Pmf, Roll, Seeded, Turn, kill_chances};

/// Dice on which each 1 or 2 is rolled again once.
fn great_weapon(count: u32, sides: u64) -> Dice {
    let weights = (1..=sides).map(|face| (face as i64, if face <= 2 { 2 } else { sides + 2 }));
    Pmf::from_weights(weights).unwrap().repeat(count).unwrap().into()
}

/// Each with its name, and the target's AC, HP and the rounds of the fight.
fn builds() -> [(&'static str, Turn, i32, u32, u32); 3] {
    let blessed = |mode| Roll::new(11).mode(mode).bonus_dice(Dice::new(1, 4));
    let shortsword = |mode| Attack::new(blessed(mode), Dice::new(1, 6) + 5);
    let rogue = Turn::new([shortsword(Mode::BestOfThree), shortsword(Mode::Normal)]);

    let glaive =
        |sides| Attack::new(blessed(Mode::Advantage), great_weapon(1, sides) + Dice::new(1, 8) + 5);
    let paladin = Turn::new([glaive(10).count(2), glaive(4)]).rider(Dice::new(5, 8));

    let greatsword =
        Attack::new(blessed(Mode::Advantage), great_weapon(2, 6) + Dice::new(2, 6) + 5);
    let champion = Turn::new([greatsword.crit_on(18).crit_damage(great_weapon(1, 6)).count(8)]);
    [
        ("rogue-11", rogue.rider(Dice::new(6, 6)), 18, 150, 6),
        ("paladin-17", paladin.defenses(Defenses::new().resistant_to_all(true)), 19, 150, 6),
        ("champion-20", champion, 22, 546, 5),
    ]
}

fn attack(criterion: &mut Criterion) {
    criterion.bench_function("check/advantage", |bencher| {
        bencher.iter(|| Roll::new(black_box(5)).advantage().against(black_box(15)).chance());
    });
    for (name, turn, ac, hp, rounds) in builds() {
        let mut group = criterion.benchmark_group(name);
        group.bench_function("turn", |bencher| bencher.iter(|| turn.odds(black_box(ac)).unwrap()));
        let odds = turn.odds(ac).unwrap();
        group.bench_function("kill", |bencher| {
            bencher.iter(|| kill_chances(odds.damage(), black_box(hp), rounds).unwrap());
        });
        group.bench_function("sweep", |bencher| bencher.iter(|| turn.sweep(10..=29).unwrap()));
        let mut source = Seeded::new(1);
        group
            .bench_function("play", |bencher| bencher.iter(|| turn.play(ac, &mut source).unwrap()));
    }
}

/// A paladin with Vex, three smites to place as well as can be, and one reroll.
fn routine(criterion: &mut Criterion) {
    let damage = (Dice::new(1, 6) + 5).of_type("piercing") + Dice::new(1, 8).of_type("radiant");
    let sword = AttackStep::new(Roll::new(9).bonus_dice(Dice::new(1, 4)), damage);
    let smite = Resource::rider(Dice::new(4, 8).of_type("radiant")).per_round(1).per_fight(3);
    let paladin = Routine::new(Rules::Fifth)
        .step(sword.mastery(Mastery::Vex).count(3))
        .resource(smite.trigger(Trigger::Best))
        .resource(Resource::heroic_inspiration())
        .rounds(8);

    let mut group = criterion.benchmark_group("routine");
    let target = Target::new().ac(18).hp(256);
    group.bench_function("odds", |bencher| bencher.iter(|| paladin.odds(&target).unwrap()));
    group.bench_function("sweep", |bencher| {
        bencher.iter(|| paladin.sweep(Target::new(), 10..=29).unwrap());
    });
    let (ready, mut source) = (Encounter::new(&paladin, &target).unwrap(), Seeded::new(1));
    group.bench_function("round", |bencher| {
        let play = |fight: &mut Encounter| fight.play_round(&mut source).unwrap();
        bencher.iter_batched_ref(|| ready.clone(), play, criterion::BatchSize::LargeInput);
    });
}

criterion_group!(benches, attack, routine);
criterion_main!(benches);
