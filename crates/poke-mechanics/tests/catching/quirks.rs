//! The games' bugs and the guide's differences, each by name.

use poke_mechanics::{Ball, Catch, ErrorKind, Game, Gender, Probability, Rules, Status};

use crate::{kind, known};

fn a(catch: Catch, ball: Ball) -> u32 {
    catch.throw(ball).unwrap().modified_rate().unwrap()
}

#[test]
fn the_guide_truncates_once_and_gen_4_three_times() {
    let legendary = |rules| Catch::new(rules, 3).max_hp(200).hp(1).status(Status::Sleep);
    assert_eq!([Rules::Guide, Rules::Gen4].map(|rules| a(legendary(rules), Ball::Ultra)), [11, 10]);
}

#[test]
fn the_guides_b_is_the_true_fourth_root() {
    for rate in 1..=254 {
        let throw = Catch::new(Rules::Guide, rate).max_hp(999).hp(1).throw(Ball::Poke).unwrap();
        let [a, b] =
            [throw.modified_rate(), throw.shake_threshold()].map(|x| u128::from(x.unwrap()));
        assert!((255 * b.pow(4)..255 * (b + 1).pow(4)).contains(&(65535u128.pow(4) * a)));
        assert_eq!(Probability::new((b + 1).pow(4), 1 << 64), Ok(throw.chance()));
    }
}

#[test]
fn gen_4_is_21_points_kinder_than_the_guide_at_201() {
    let percent = |rules| {
        let throw = Catch::new(rules, 202).max_hp(999).hp(1).throw(Ball::Poke).unwrap();
        assert_eq!(throw.modified_rate(), Some(201));
        throw.chance().percent(2).to_string()
    };
    assert_eq!([Rules::Guide, Rules::Gen4].map(percent), ["78.82%", "99.99%"]);
}

#[test]
fn gen_2_ignores_minor_statuses_and_moon_stones() {
    let plain = known(Rules::Gen2, 45);
    assert_eq!(
        a(plain.status(Status::Paralysis).moon_stone(true), Ball::Moon),
        a(plain, Ball::Poke)
    );
    assert_eq!(a(plain.status(Status::Freeze), Ball::Poke), a(plain, Ball::Poke) + 10);
}

#[test]
fn gen_2s_love_ball_wants_the_same_gender() {
    let loves = |rules, own| {
        let catch = known(rules, 30).same_species(true).gender(Gender::Male).user_gender(own);
        a(catch, Ball::Love) > a(catch, Ball::Poke)
    };
    assert_eq!([Gender::Male, Gender::Female].map(|own| loves(Rules::Gen2, own)), [true, false]);
    assert_eq!([Gender::Male, Gender::Female].map(|own| loves(Rules::Gen4, own)), [false, true]);
}

#[test]
fn gen_2s_level_ball_skips_hp_and_status() {
    let catch = Catch::new(Rules::Gen2, 45).level(30).user_level(30).status(Status::Sleep);
    assert_eq!([a(catch, Ball::Level), a(catch.max_hp(342).hp(1), Ball::Level)], [45; 2]);
}

#[test]
fn gen_2_hangs_at_342_and_683_hp() {
    let hangs = |&hp: &u16| {
        kind(known(Rules::Gen2, 45).max_hp(hp).throw(Ball::Poke)) == Some(ErrorKind::Undefined)
    };
    assert_eq!((1..=999).filter(hangs).collect::<Vec<_>>(), [342, 683]);
}

#[test]
fn ruby_and_sapphire_ignore_bad_poison() {
    let poisoned = known(Rules::Gen3, 60).status(Status::Toxic);
    assert_eq!(
        [a(poisoned, Ball::Poke), a(poisoned.game(Game::RubySapphire), Ball::Poke)],
        [30, 20]
    );
}

#[test]
fn gen_4_divides_by_0_as_by_1_and_gen_3_has_no_answer() {
    let beldum = known(Rules::Gen4, 3).weight_hg(952);
    assert_eq!((a(beldum, Ball::Heavy), a(beldum, Ball::Poke)), (0, 1));
    assert_eq!(
        beldum.throw(Ball::Heavy).unwrap().chance(),
        beldum.throw(Ball::Poke).unwrap().chance()
    );
    assert_eq!(kind(known(Rules::Gen3, 3).throw(Ball::Safari)), Some(ErrorKind::Undefined));
}

#[test]
fn gen_5_wraps_at_32_bits() {
    let blissey = |rules| a(Catch::new(rules, 255).max_hp(400).hp(1), Ball::Quick);
    // 1198 × 4096 × 255 × 5 is 6,256,435,200.
    assert_eq!(
        [Rules::Gen5, Rules::Gen6].map(blissey),
        [(6_256_435_200 - (1 << 32)) / 1200, 6_256_435_200u64 / 1200].map(|a| a as u32)
    );
}

#[test]
fn only_sun_and_moon_let_a_heavy_ball_reach_0() {
    let light = known(Rules::Gen7, 3).weight_hg(10);
    assert!(light.throw(Ball::Heavy).unwrap().chance() > Probability::ZERO);
    let throw = light.game(Game::SunMoon).throw(Ball::Heavy).unwrap();
    assert_eq!((throw.chance(), throw.mean_throws()), (Probability::ZERO, None));
}
