//! Each public item, used as a caller would. A change that breaks callers fails here.

use std::cmp::Ordering;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use d20_odds::{
    Attack, AttackOutcome, Budget, Check, Contest, CritRule, Damage, DeathSaves, Defenses, Degree,
    DegreeCheck, Dice, Error, ErrorKind, Fate, Fraction, Group, GroupOdds, Mode, OnSuccess, Played,
    PlayedAttack, PlayedDeathSaves, PlayedSave, PlayedTurn, Pmf, Probability, RandomSource, Result,
    Roll, Rolled, Save, SaveOdds, Scripted, Seeded, SweepRow, Table, TableRow, Turn, TurnOdds,
    kill_chances, kill_chances_within,
};

/// A source whose dice show these faces.
fn faces<const N: usize>(faces: [u32; N]) -> Scripted {
    Scripted::new(faces.map(|face| face - 1))
}

#[test]
fn types_have_the_common_traits() {
    fn value<T: Clone + Debug + Eq + Send + Sync>(_: Option<T>) {}
    fn key<T: Clone + Debug + Eq + Hash + Send + Sync>(_: Option<T>) {}
    value::<(Roll, Check, Table, DegreeCheck, Contest, Group, GroupOdds, DeathSaves)>(None);
    value::<(Dice, Damage, Attack, Turn, TurnOdds, Save, SaveOdds)>(None);
    key::<(Defenses, TableRow, SweepRow, Rolled, Played<bool>, PlayedAttack, PlayedSave)>(None);
    key::<(PlayedTurn, PlayedDeathSaves)>(None);
    key::<(Roll, Check, Table, DegreeCheck, Contest, Group, DeathSaves)>(None);
    key::<(Dice, Damage, Attack, Turn, Save)>(None);
    fn outcome<T: Ord + Hash>(_: Option<T>) {}
    outcome::<(Mode, CritRule, OnSuccess, Rolled, Played<bool>, PlayedAttack, PlayedSave)>(None);
    assert_eq!(Table::default(), Table::new(Roll::default()));
    assert_eq!(DeathSaves::default(), DeathSaves::new(Roll::new(0)));
    assert_eq!(Dice::default(), Dice::flat(0));
}

#[test]
fn keywords_keep_their_names() {
    fn names<T: Copy + Debug + Display + Eq + Hash + FromStr<Err = Error>>(all: &[T]) -> String {
        assert!(all.iter().all(|&word| word.to_string().to_uppercase().parse() == Ok(word)));
        all.iter().map(T::to_string).collect::<Vec<_>>().join(" ")
    }
    assert_eq!(names(Mode::ALL), "normal advantage disadvantage best_of_three");
    assert_eq!(names(CritRule::ALL), "double_dice double_total max_plus_roll");
    assert_eq!(names(OnSuccess::ALL), "half none");
    assert_eq!(names(Degree::ALL), "critical_failure failure success critical_success");
    assert_eq!(names(Fate::ALL), "dead stable revived");
    assert_eq!(names(AttackOutcome::ALL), "miss hit critical");
    assert_eq!(
        [" Best of three", "misfortune"].map(str::parse),
        [Ok(Mode::BestOfThree), Ok(Mode::Disadvantage)]
    );
    assert!("advantge".parse::<Mode>().unwrap_err().message().contains(Mode::Advantage.name()));
    assert_eq!((Mode::Normal, CritRule::DoubleDice, OnSuccess::Half), Default::default());
}

#[cfg(feature = "serde")]
#[test]
fn keywords_are_stored_by_name() {
    let stored = r#"["best_of_three","max_plus_roll","none","critical_success","revived","hit"]"#;
    let words = (
        Mode::BestOfThree,
        CritRule::MaxPlusRoll,
        OnSuccess::Nothing,
        Degree::CriticalSuccess,
        Fate::Revived,
        AttackOutcome::Hit,
    );
    assert_eq!(serde_json::to_string(&words).unwrap(), stored);
    assert_eq!(serde_json::from_str(stored).ok(), Some(words));
    assert!(serde_json::from_str::<Mode>(r#""lucky""#).is_err());
}

#[test]
fn rolls_and_checks() -> Result<()> {
    let budget = &mut Budget::default();
    let roll = Roll::new(2).advantage().reroll_one(true).min_roll(3);
    let roll = roll.bonus_dice(Dice::new(1, 4) + 1).penalty_dice(Pmf::constant(2));
    assert_eq!(roll.distribution()?, roll.distribution_within(budget)?);
    assert_eq!(roll.mean()?, roll.distribution()?.mean());
    assert_eq!(roll.mean()?, roll.mean_within(budget)?);
    assert_eq!(Roll::new(0).mode(Mode::Advantage), Roll::new(0).advantage());
    assert_eq!(Mode::combined([Mode::BestOfThree, Mode::Advantage]), Mode::BestOfThree);
    assert_eq!(Mode::combined([Mode::BestOfThree, Mode::Disadvantage]), Mode::Normal);

    let source: &mut dyn RandomSource = &mut faces([1, 1, 2, 4]);
    let rolled: Rolled = roll.play(source)?;
    assert_eq!(rolled.faces().collect::<Vec<u8>>(), [2, 1]);
    assert_eq!((rolled.rerolled(), rolled.natural(), rolled.total()), (true, 3, 8));

    let check = Check::new(Roll::new(30).disadvantage(), 5).naturals(true);
    assert_eq!(
        [check.chance()?, check.chance_within(budget)?],
        [(); 2].map(|()| Probability::new(361, 400).unwrap())
    );
    let played: Played<bool> = check.play(&mut faces([20, 1]))?;
    assert_eq!((played.roll().total(), played.outcome()), (31, false));

    let table = Table::new(Roll::new(0)).naturals(false);
    assert_eq!(table.rows()?, table.rows_within(budget)?);
    let last: &TableRow = &table.rows()?[19];
    let row = (
        last.dc(),
        last.normal_chance(),
        last.advantage_chance(),
        last.disadvantage_chance(),
        last.gain(),
    );
    assert_eq!(format!("{row:?}"), "(20, 1/20, 39/400, 1/400, 19/400)");
    assert_eq!(table.mean(Mode::Advantage)?, "13.825".parse::<Fraction>()?);
    assert_eq!(table.mean_within(Mode::Disadvantage, budget)?, "7.175".parse()?);
    Ok(())
}

#[test]
fn degrees_contests_groups_and_death_saves() -> Result<()> {
    let budget = &mut Budget::default();
    let degrees = DegreeCheck::new(Roll::new(0), 25).shift(1);
    assert_eq!(degrees.distribution()?, degrees.distribution_within(budget)?);
    assert_eq!(degrees.play(&mut faces([20]))?.outcome(), Degree::CriticalSuccess);

    let contest = Contest::new(Roll::new(0), Roll::new(0));
    assert_eq!(contest.distribution()?, contest.distribution_within(budget)?);
    assert_eq!(contest.distribution()?.chance(Ordering::Equal).to_string(), "1/20");

    let group = Group::new(vec![Roll::new(0).against(11); 3]).need(3);
    let odds: GroupOdds = group.odds_within(budget)?;
    assert_eq!((group.odds()?.chance().to_string(), odds.passes().max()), ("1/8".into(), 3));

    let saves = DeathSaves::new(Roll::new(20)).successes(1).failures(1);
    assert_eq!(saves.distribution()?, saves.distribution_within(budget)?);
    let played: PlayedDeathSaves = saves.play(&mut faces([2, 1]))?;
    let totals: Vec<i64> = played.rolls().map(|roll| roll.total()).collect();
    assert_eq!((totals, played.fate()), (vec![22, 21], Fate::Dead));
    Ok(())
}

#[test]
fn turns_and_saves() -> Result<()> {
    let budget = &mut Budget::default();
    let dice = Dice::new(1, 6) + Dice::from(Pmf::constant(1)) + 3u8 - 1;
    assert_eq!((dice.distribution()?.min(), dice.distribution_within(budget)?.max()), (4, 9));
    let sword: Damage = dice.of_type("Slashing") + Dice::flat(9).of_type("poison");
    let defenses = Defenses::new().immune(" POISON ").resistant("cold").vulnerable("slashing");
    let turn = Turn::new([
        Attack::new(Roll::new(5), Pmf::constant(1)).no_rider(true).auto_crit(true),
        Attack::new(Roll::new(5), sword)
            .count(2)
            .crit_on(19)
            .crit_damage(Dice::flat(7))
            .miss_damage(Dice::flat(3)),
    ]);
    let turn = turn.rider(Dice::new(1, 4)).crit_rule(CritRule::MaxPlusRoll).defenses(defenses);

    let played: PlayedTurn = turn.play(15, &mut faces([10, 2, 19, 3, 5]))?;
    let summary =
        |a: PlayedAttack| (a.roll().natural(), a.outcome(), a.damage(), a.carried_rider());
    let (miss, critical) = (AttackOutcome::Miss, AttackOutcome::Critical);
    // The rider is 4 + 3, the critical damage 7, and the sword 2 × (7 + 5 + 1 + 2).
    let expected = [(10, critical, 2, false), (2, miss, 3, false), (19, critical, 44, true)];
    assert_eq!(played.attacks().map(summary).collect::<Vec<_>>(), expected);
    assert_eq!(played.damage(), 49);

    let odds: TurnOdds = turn.odds(15)?;
    assert_eq!(odds, turn.odds_within(15, budget)?);
    let each: Vec<_> = odds.hit_chances().zip(odds.crit_chances()).collect();
    assert_eq!(format!("{each:?}"), "[(11/20, 11/20), (11/20, 1/10)]");
    let row: &SweepRow = &turn.sweep(14..=15)?[1];
    assert_eq!(*row, turn.sweep_within(15..=15, budget)?[0]);
    assert_eq!((row.ac(), row.mean()), (15, odds.damage().mean()));
    assert_eq!(row.any_hit_chance(), odds.any_hit_chance());
    assert_eq!(row.any_crit_chance(), odds.any_crit_chance());
    assert_eq!(
        kill_chances(odds.damage(), 30, 2)?,
        kill_chances_within(odds.damage(), 30, 2, budget)?
    );

    let both = Defenses::new().resistant_to_all(true).vulnerable_to_all(true);
    let save = Save::new(Roll::new(0).against(11), Dice::flat(28) - 5).defenses(both);
    let save = save.on_success(OnSuccess::Nothing).evasion(true);
    let odds: SaveOdds = save.odds()?;
    assert_eq!(odds, save.odds_within(budget)?);
    assert_eq!(format!("{} {:?}", odds.pass_chance(), odds.damage()), "1/2 {0: 1/2, 22: 1/2}");
    let played: PlayedSave = save.play(&mut faces([10]))?;
    assert_eq!((played.roll().total(), played.passed(), played.damage()), (10, false, 22));
    assert_eq!(save.play(&mut faces([])).unwrap_err().kind(), ErrorKind::Randomness);
    Ok(())
}

#[test]
fn a_critical_hit_does_not_repeat_a_parsed_flat_number() -> Result<()> {
    let parts = "1d8+4".parse::<dice_engine::Expr>()?.split_flat()?;
    let odds = |damage: Damage| Turn::new([Attack::new(Roll::new(7), damage)]).odds(15);
    let by_hand = odds((Dice::new(1, 8) + 4).into())?;
    assert_eq!(odds(parts.clone().into())?, by_hand);
    assert_eq!(odds(Dice::from(parts).into())?, by_hand);
    Ok(())
}

#[test]
fn seeded_checks_and_saves_are_pinned() -> Result<()> {
    // The faces are the source's own draws, in order.
    let (source, mut twin) = (&mut Seeded::new(7), Seeded::new(7));
    let mut draw = |sides| twin.below(sides).map(|face| i64::from(face) + 1);
    let roll = Roll::new(0).bonus_dice(Dice::new(1, 4)).penalty_dice(Dice::new(1, 6));
    assert_eq!(roll.play(source)?.total(), draw(20)? + draw(4)? - draw(6)?);

    let check = roll.clone().against(12).play(source)?;
    let degree = DegreeCheck::new(roll.clone(), 12).play(source)?;
    let save = Save::new(roll.against(12), Dice::new(8, 6)).play(source)?;
    let death = DeathSaves::default().play(source)?;
    let naturals: Vec<u8> = death.rolls().map(|roll| roll.natural()).collect();
    let totals = [check.roll(), degree.roll(), save.roll()].map(|roll| roll.total());
    assert_eq!((totals, save.damage(), naturals), ([18, 4, 14], 12, vec![19, 3, 20]));
    Ok(())
}

#[test]
fn seeded_turns_are_pinned() -> Result<()> {
    let roll = Roll::new(5).advantage().reroll_one(true).bonus_dice(Dice::new(1, 4));
    let attack = Attack::new(roll, Dice::from(Pmf::uniform(1..=8)?) + 3).count(3).crit_on(19);
    let (turn, mut source) = (Turn::new([attack]).rider(Dice::new(2, 6)), Seeded::new(7));
    let damage = (0..6).map(|_| Ok(turn.play(18, &mut source)?.damage()));
    assert_eq!(damage.collect::<Result<Vec<_>>>()?, [20, 36, 26, 50, 24, 36]);
    Ok(())
}

#[cfg(feature = "system")]
#[test]
fn the_system_can_roll() -> Result<()> {
    assert!((1..=20).contains(&Roll::new(0).play(&mut d20_odds::System::new())?.total()));
    Ok(())
}

#[test]
fn a_plain_question_does_not_allocate() {
    let mut chance = None;
    let counted = allocation_counter::measure(|| {
        chance = Roll::new(5).advantage().reroll_one(true).against(15).chance().ok();
    });
    assert_eq!((counted.count_total, chance), (0, Probability::new(6567, 8000).ok()));
}

#[test]
fn dice_and_damage_print_and_take_whole_numbers() {
    let loaded = Dice::from(Pmf::uniform(3..=5).unwrap());
    let printed =
        [Dice::new(2, 6) + Dice::new(1, 8) - 1, Dice::flat(-2), loaded + 4, Dice::default()];
    assert_eq!(printed.map(|dice| dice.to_string()), ["2d6 + 1d8 - 1", "-2", "(3 to 5) + 4", "0"]);
    assert_eq!((Dice::new(1, 8).of_type(" Fire") + 2u8).to_string(), "1d8 fire + 2");
    assert_eq!(Attack::new(Roll::new(1), 3), Attack::new(Roll::new(1), Dice::flat(3)));
    assert_eq!(Roll::new(0).bonus_dice(2i64), Roll::new(0).bonus_dice(Dice::flat(2)));
}

#[test]
fn builders_can_be_read_back() {
    let roll = Roll::new(4).advantage().min_roll(10).penalty_dice(Dice::new(1, 4));
    assert_eq!(
        (roll.get_modifier(), roll.get_mode(), roll.get_min_roll()),
        (4, Mode::Advantage, 10)
    );
    assert_eq!(
        (roll.get_bonus_dice(), roll.get_penalty_dice()),
        (&Dice::flat(0), &Dice::new(1, 4))
    );

    let check = roll.clone().against(12).naturals(true);
    assert_eq!((check.get_roll(), check.get_dc(), check.get_naturals()), (&roll, 12, true));
    assert_eq!(Group::new(vec![check.clone(); 5]).get_need(), 3);
    assert_eq!(DegreeCheck::new(roll.clone(), 9).shift(-1).get_shift(), -1);
    assert_eq!(DeathSaves::default().failures(2).get_failures(), 2);
    assert!(Save::new(check, 8).evasion(true).get_evasion());

    let attack = Attack::new(roll, 5).count(2).crit_on(19).miss_damage(1);
    assert_eq!(
        (attack.get_count(), attack.get_crit_on(), attack.get_miss_damage()),
        (2, 19, &1.into())
    );
    let defenses = Defenses::new().immune("Fire").resistance("cold", 2).resistance_to_all(5);
    let turn = Turn::new([attack.clone()]).rider(3).defenses(defenses);
    assert!(turn.get_attacks().eq([&attack]) && turn.get_rider() == Some(&3.into()));
    assert!(turn.get_defenses().is_immune(Some("FIRE")) && !turn.get_defenses().is_immune(None));
    assert_eq!(turn.get_defenses().get_resistance(Some("cold")), 5);
}

#[test]
fn an_encounter_shows_each_roll_and_ends_with_its_rounds() {
    use d20_odds::routine::{AttackStep, Encounter, Flag, Mastery, Resource, Routine, Rules};

    let rapier = AttackStep::new(Roll::new(5), Dice::new(1, 8) + 3).mastery(Mastery::Vex);
    let routine =
        Routine::new(Rules::Fifth).step(rapier).resource(Resource::hero_point()).rounds(2);
    let mut encounter = Encounter::new(&routine, 15).unwrap();
    // Dice that run out leave the round, and the reroll, as they were.
    assert_eq!(encounter.play_round(&mut faces([2])).unwrap_err().kind(), ErrorKind::Randomness);

    let first = encounter.play_round(&mut faces([2, 20, 8, 1])).unwrap();
    let step = first.steps().next().unwrap();
    assert!(step.rolls().map(|roll| roll.total()).eq([7, 25]));
    assert!(
        step.damage_dice().map(|die| (die.sides(), die.value())).eq([(Some(8), 8), (Some(8), 1)])
    );
    assert!(
        step.spent().map(|spent| spent.index()).eq([Some(0)]) && first.flags().eq([&Flag::VEXED])
    );
    assert_eq!((step.outcome(), first.damage()), (Degree::CriticalSuccess, 12));

    // It has advantage now, and no reroll.
    let second = encounter.play_round(&mut faces([3, 4])).unwrap();
    assert_eq!((second.damage(), second.flags().len(), encounter.rounds_left()), (0, 0, 0));
    assert_eq!(encounter.play_round(&mut faces([20])).unwrap_err().kind(), ErrorKind::Undefined);
}

/// These are stored by name, so a name may never change.
#[test]
fn the_keywords_of_routines_keep_their_names() {
    use d20_odds::routine::{Feature, Lasts, Mastery, Outcome, ResourceKind, Rules, StepKind};

    fn names(all: &[impl Display]) -> String {
        all.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }
    assert_eq!(names(Rules::ALL), "5e pf2e");
    assert_eq!(names(StepKind::ALL), "attack save auto");
    assert_eq!(names(Lasts::ALL), "round next_round fight");
    assert_eq!(names(Mastery::ALL), "vex topple graze nick cleave push sap slow");
    assert_eq!(names(Feature::ALL), "studied_attacks savage_attacker piercer agile no_map keen");
    assert_eq!(names(ResourceKind::ALL), "reroll die succeed rider reroll_damage reroll_die");
    assert_eq!(
        names(Outcome::ALL),
        "hit crit miss success critical_success failure critical_failure damaging_hit always"
    );
}
