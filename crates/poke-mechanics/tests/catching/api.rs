//! Each public item of catching and experience, used as a caller would.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::ControlFlow;

use poke_mechanics::{
    Ball, BallRanking, Budget, Catch, Curve, Encounter, ErrorKind, ExpGain, Fraction, Game, Gender,
    Level, Pmf, Probability, Progress, RandomSource, Result, Rules, Seeded, Simulation, Status,
    Tally, Throw, Thrown, Type,
};

use crate::{balls, kind, known};

#[test]
fn types_have_the_common_traits() {
    fn small<T: Copy + Debug + Eq + Hash + Send + Sync>() -> usize {
        size_of::<T>()
    }
    fn value<T: Clone + Debug + Eq + Hash + Send + Sync>(_: Option<T>) {}
    assert!(small::<(Ball, Encounter, Game, Catch, Throw, Thrown, ExpGain, Progress)>() < 256);
    value::<BallRanking>(None);
}

#[test]
fn keywords_keep_their_names() {
    let names = |names: Vec<&str>| names.join(" ");
    assert_eq!(
        names(Ball::ALL.iter().map(|ball| ball.name()).collect()),
        "poke great ultra master safari park sport premier luxury heal cherish net repeat dive \
         dusk nest timer quick beast dream friend level lure moon love fast heavy"
    );
    let encounters = Encounter::ALL.iter().map(|encounter| encounter.name()).collect();
    assert_eq!(names(encounters), "land surf fish underwater dark_grass");
    assert_eq!(
        names(Game::ALL.iter().map(|game| game.name()).collect()),
        "ruby_sapphire sun_moon yellow x_y"
    );
    assert_eq!(("ULTRA BALL".parse(), "Sun/Moon".parse()), (Ok(Ball::Ultra), Ok(Game::SunMoon)));
    assert_eq!((Ball::Poke, Encounter::Land), Default::default());
    assert_eq!(Game::SunMoon.rules(), Rules::Gen7);
}

#[test]
fn a_throw_answers() -> Result<()> {
    let catch = Catch::new(Rules::Gen4, 255).catch_rate(3).max_hp(200).hp(1).status(Status::Sleep);
    let throw: Throw = catch.throw(Ball::Ultra)?;
    assert_eq!((throw.modified_rate(), throw.shake_threshold()), (Some(10), Some(29958)));
    assert_eq!(throw.chance(), Probability::new(29958, 65536)?.pow(4)?);
    assert_eq!(throw.mean_throws(), Some(Fraction::new(65536, 29958)?.pow(4)?));
    assert_eq!((throw.chance_in(1)?, throw.critical_chance()), (throw.chance(), None));
    let confidence = "19/20".parse()?;
    assert_eq!(throw.throws_for_within(&confidence, &mut Budget::default()), Ok(68));
    let needed = throw.throws_for(&confidence)?;
    assert!(throw.chance_in(needed - 1)? < confidence && confidence <= throw.chance_in(needed)?);
    let shakes: Option<Pmf<u8>> = throw.shakes();
    assert_eq!(shakes.map(|shakes| shakes.at_least(1)), Some(Probability::new(29958, 65536)?));

    let source: &mut dyn RandomSource = &mut Seeded::new(1);
    let thrown: Thrown = catch.throw(Ball::Master)?.play(source)?;
    assert_eq!((thrown.caught(), thrown.shakes(), thrown.critical()), (true, 4, false));
    let tally: Tally<bool> = throw.simulate(100, 1)?;
    assert_eq!(throw.simulate_with(Simulation::new(100, 1))?, tally);
    assert_eq!(Throw::SIMULATION_ALGORITHM, 2);
    let cancelled = Simulation::new(100, 1).on_progress(|_| ControlFlow::Break(()));
    assert_eq!(kind(throw.simulate_with(cancelled)), Some(ErrorKind::Cancelled));
    assert_eq!(kind(throw.simulate(u64::MAX, 1)), Some(ErrorKind::Limit));
    Ok(())
}

#[test]
fn balls_are_ranked_and_hp_is_swept() -> Result<()> {
    let catch = Catch::new(Rules::Gen9, 3)
        .max_hp(90)
        .level(Level::of::<30>())
        .user_level(61)
        .status(None)
        .turn(2)
        .encounter(Encounter::Surf)
        .dark(true)
        .registered(false)
        .types([Type::Water, Type::Ice])
        .base_speed(99)
        .moon_stone(false)
        .flees(true)
        .same_species(true)
        .gender(Gender::Female)
        .user_gender(Gender::Male);
    let ranking: BallRanking = catch.rank_balls()?;
    let best: Vec<_> = ranking.ranked().take(7).map(|(ball, _)| ball.name()).collect();
    assert_eq!(best, ["master", "love", "level", "lure", "dive", "net", "dusk"]);
    assert!(ranking.undecided().eq([Ball::Heavy]) && ranking.undefined().len() == 0);
    assert!(known(Rules::Gen3, 3).rank_balls()?.undefined().eq([Ball::Safari]));

    let by_hp: Vec<(u16, Probability)> = catch.chances_by_hp(Ball::Net)?;
    assert_eq!((by_hp.len(), &by_hp[44]), (90, &(45, catch.hp(45).throw(Ball::Net)?.chance())));
    // With a catch rate of 2, gen 3 divides by zero above three quarters of the HP.
    assert_eq!(known(Rules::Gen3, 2).chances_by_hp(Ball::Poke)?.len(), 90);
    Ok(())
}

#[test]
fn options_of_one_generation_move_the_odds() -> Result<()> {
    let wild = |rules| Catch::new(rules, 45).max_hp(90).level(50).user_level(40).dex_caught(300);
    let moves = |rules, ball, option: fn(Catch) -> Catch| -> Result<bool> {
        Ok(option(wild(rules)).throw(ball)?.chance() != wild(rules).throw(ball)?.chance())
    };
    assert!(moves(Rules::Gen3, Ball::Safari, |catch| catch.safari_factor(20))?);
    assert!(moves(Rules::Gen4, Ball::Safari, |catch| catch.safari_stage(-6))?);
    assert!(moves(Rules::Gen5, Ball::Poke, |catch| catch.capture_power(3))?);
    assert!(moves(Rules::Gen7, Ball::Beast, |catch| catch.ultra_beast(true))?);
    assert!(moves(Rules::Gen8, Ball::Poke, |catch| catch.catching_charm(true))?);
    assert!(moves(Rules::Gen9, Ball::Poke, |catch| catch.badges(0))?);
    assert!(moves(Rules::Gen9, Ball::Poke, |catch| catch.off_guard(true))?);
    let elsewhere = wild(Rules::Gen4).game(Game::SunMoon).throw(Ball::Poke);
    assert_eq!(kind(elsewhere), Some(ErrorKind::UnknownName));
    Ok(())
}

#[cfg(feature = "dex")]
#[test]
fn the_dex_fills_in_the_facts() -> Result<()> {
    use poke_mechanics::Species;

    let by_hand = Catch::new(Rules::Gen2, 45).types(Type::Normal).weight_hg(4096).base_speed(110);
    assert_eq!(Catch::from_species(Species::named(Rules::Gen2, "Tauros")?), by_hand);
    for rules in [Rules::Gen1, Rules::Gen4] {
        let mewtwo = Species::named(rules, "Mewtwo")?;
        // (2 × 106 + 16) × 70/100 + 70 + 10.
        assert_eq!(Catch::wild(mewtwo, 70)?, Catch::from_species(mewtwo).level(70).max_hp(239));
        assert_eq!(kind(Catch::wild(mewtwo, 0)), Some(ErrorKind::OutOfRange));
    }
    for species in crate::WILD.iter().flat_map(|&rules| Species::all(rules)) {
        assert_eq!(kind(Catch::wild(species, 100)?.throw(Ball::Ultra)), None, "{species}");
    }
    Ok(())
}

#[test]
fn experience() -> Result<()> {
    let progress: Progress = Curve::MediumFast.level_at(Rules::Gen1, 999)?;
    assert_eq!((progress.level(), progress.to_next()), (Level::of::<9>(), 1));
    assert_eq!(Curve::Fast.exp_at(Rules::Gen1, Level::MAX)?, 800_000i32);
    assert!(!Curve::Fluctuating.exists_in(Rules::Gen2));
    let shared = ExpGain::new(Rules::Gen4, 140, 40).participants(2).exp_share_holders(1);
    assert_eq!(shared.trainer(true).traded(true).lucky_egg(true).exp()?, 675u32);

    let benched = |rules| ExpGain::new(rules, 140, 40).participated(false).exp_share(true);
    assert!(benched(Rules::Gen1).party_size(2).exp()? > benched(Rules::Gen1).exp()?);
    let plain = ExpGain::new(Rules::Gen9, 140, 40).user_level(40);
    let bonuses =
        [plain.foreign(true), plain.overdue(true), plain.affection(true), plain.exp_charm(true)];
    for bonus in bonuses {
        assert!(bonus.exp()? > plain.exp()?);
    }
    Ok(())
}

#[test]
fn a_sweep_does_not_allocate() {
    for &rules in crate::WILD {
        let mut uncertain = 0;
        let counted = allocation_counter::measure(|| {
            for (hp, ball) in (1..=120).flat_map(|hp| balls(rules).map(move |ball| (hp, ball))) {
                for status in Status::ALL.iter().copied().map(Some).chain([None]) {
                    let catch = known(rules, 45).hp(hp).status(status).dex_caught(200);
                    uncertain += u32::from(catch.throw(ball).unwrap().chance() != Probability::ONE);
                }
            }
        });
        assert_eq!((counted.count_total, uncertain > 3000), (0, true), "{rules}");
    }
}
