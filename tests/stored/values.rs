//! The values whose stored forms `values.tsv` holds, built as a program of release 0.1.0 built them.

use std::fmt::Debug;

use oddsmith::dice::{Dialect, Expr};
use oddsmith::poke::{
    Ability, Gender, Item, Level, Move, Nature, PerStat, Rules, Set, Stat, Status, Team, TeraType,
    Type, Types,
};
use oddsmith::{Fraction, Pmf, Probability, Result, Seeded, Tally};
use serde::{Serialize, de::DeserializeOwned};

pub(crate) trait Stored: Serialize + DeserializeOwned + PartialEq + Debug + Clone {}
impl<T: Serialize + DeserializeOwned + PartialEq + Debug + Clone> Stored for T {}

pub(crate) trait Visitor {
    fn visit<T: Stored>(&mut self, name: &str, value: T);
}

pub(crate) fn visit_all(visitor: &mut impl Visitor) -> Result<()> {
    numbers(visitor)?;
    dice(visitor)?;
    pokemon_parts(visitor)?;
    pokemon(visitor)
}

fn numbers(visitor: &mut impl Visitor) -> Result<()> {
    let huge = "-3556153025177363557255317383565515512407041673852007/2305843009213693952";
    for text in ["0", "-7/2", huge] {
        visitor.visit(&format!("Fraction {text}"), text.parse::<Fraction>()?);
    }
    for text in ["0", "1", "3/4", "1/340282366920938463463374607431768211457"] {
        visitor.visit(&format!("Probability {text}"), text.parse::<Probability>()?);
    }
    visitor.visit("Pmf constant", Pmf::constant(i64::MIN));
    visitor.visit("Pmf weighted", Pmf::from_weights([(-1_i64, 1), (0, 2), (500, 3)])?);
    visitor.visit("Pmf wide", Pmf::from_weights([(1_i64, u64::MAX), (2, u64::MAX - 1), (3, 2)])?);
    visitor.visit("Pmf of pairs", Pmf::from_weights([((1_u8, true), 1), ((2, false), 4)])?);
    visitor.visit("Tally empty", Tally::<i64>::new());
    visitor.visit("Tally", Tally::from_counts([(-3_i64, 10), (6, 1 << 40)])?);
    visitor.visit("Tally of booleans", Tally::from_counts([(false, 1), (true, 300)])?);
    Ok(())
}

fn dice(visitor: &mut impl Visitor) -> Result<()> {
    for (text, dialect, depth) in [
        ("7", Dialect::Standard, None),
        ("4d6kh3 + 2[fire] # to hit", Dialect::Standard, None),
        ("2d3!! − 1d[1,1,5] × 2", Dialect::Standard, Some(2)),
        ("{1d4!,2dF}kh1 >= 2", Dialect::Standard, Some(0)),
        ("(1d3)d(1d4)ro1 / 2", Dialect::Standard, None),
        ("3d6>4f1 stealth", Dialect::Roll20, None),
        ("2d2x # boom", Dialect::Foundry, Some(1)),
        ("(1d4, 1d6mi2)kh1", Dialect::Avrae, Some(1000)),
    ] {
        let mut expr = Expr::parse(text, dialect)?;
        if let Some(depth) = depth {
            expr = expr.explode_depth(depth)?;
        }
        visitor.visit(&format!("Roll {text}"), expr.roll(&mut Seeded::new(7))?);
        visitor.visit(&format!("Odds {text}"), expr.distribution()?);
        visitor.visit(&format!("Expr {text}"), expr);
    }
    Ok(())
}

fn pokemon_parts(visitor: &mut impl Visitor) -> Result<()> {
    visitor.visit("Level 1", Level::try_from(1)?);
    visitor.visit("Level 100", Level::try_from(100)?);
    visitor.visit("Types single", Types::from(Type::Fairy));
    visitor.visit("Types dual", Types::from([Type::Rock, Type::Dark]));
    visitor.visit("PerStat u8", PerStat::from([0_u8, 252, 4, 1, 2, 255]));
    visitor.visit("PerStat u16", PerStat::from([714_u16, 1, 300, 65535, 128, 127]));
    visitor.visit("PerStat i8", PerStat::from([0_i8, -6, 6, -1, 1, 2]));
    Ok(())
}

const PASTE: &str = "\
Chomp (Garchomp) (F) @ Choice Scarf
Ability: Rough Skin
Level: 50
Tera Type: Steel
EVs: 252 Atk / 4 SpD / 252 Spe
Jolly Nature
- Earthquake
- U-turn

Flabébé @ Eviolite
Ability: Flower Veil
IVs: 0 Atk
- Moonblast
";

fn pokemon(visitor: &mut impl Visitor) -> Result<()> {
    for rules in [Rules::Guide, Rules::Gen1, Rules::Gen2, Rules::Gen3, Rules::Gen6, Rules::Gen9] {
        visitor.visit(&format!("Pokemon {rules}"), Set::named(rules, "Snorlax")?.build()?);
    }
    let every_field = Set::named(Rules::Gen9, "Rotom-Wash")?
        .level(61)
        .nature(Nature::Modest)
        .ivs([31, 0, 30, 29, 28, 27])
        .evs([4, 0, 8, 252, 12, 200])
        .stat(Stat::Spe, 400)
        .boosts([0, -1, 2, 6, -6, 1])
        .types([Type::Fire, Type::Ghost])
        .hp(77)
        .status(Status::Toxic)
        .item(Item::LifeOrb)
        .ability(Ability::FlashFire)
        .ability_active(true)
        .ally_ability(Ability::Battery)
        .gender(Gender::Female)
        .terastallized(Type::Water)
        .fainted_allies(2)
        .nickname("Máy \"giặt\"")
        .moves([Move::HydroPump, Move::VoltSwitch, Move::WillOWisp, Move::Protect])
        .tera_type(TeraType::Stellar);
    visitor.visit("Pokemon with every field", every_field.build()?);
    let early = Set::named(Rules::Gen2, "Marowak")?
        .dv(Stat::Atk, 13)
        .dv(Stat::Spa, 2)
        .stat_exp(Stat::Spe, 300)
        .item(Item::ThickClub);
    visitor.visit("Pokemon with DVs", early.build()?);
    let made_up = Set::from_base_stats(Rules::Gen4, [80, 90, 100, 110, 120, 130]);
    visitor.visit("Pokemon from base stats", made_up.build()?);
    let finished = Set::from_stats(Rules::Gen1, [300, 9, 8, 7, 7, 6]).types(Type::Normal);
    visitor.visit("Pokemon from stats", finished.build()?);
    visitor.visit("Team", Team::parse(Rules::Gen9, PASTE)?);
    Ok(())
}
