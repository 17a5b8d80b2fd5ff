//! The exact odds against their simple twin, which plays every outcome of every draw one HP at a
//! time; and seeded plays against the exact odds.

use std::collections::BTreeMap;

use poke_mechanics::Rules::{Gen1, Gen2, Gen3, Gen4, Gen5, Gen7, Gen9};
use poke_mechanics::{
    Category, Event, Fight, FightOdds, Fraction, Hazards, Move, MoveUse, Pmf, RandomSource, Result,
    Seeded, Slot,
};

use crate::pokemon;
use crate::scene::Draw;

const MOST_PLAYS: usize = 7000;

/// Counts through all the sequences of draws that a fight can ask for.
#[derive(Default)]
struct EveryWay {
    /// Each draw of this play, with its bound.
    draws: Vec<(u32, u32)>,
    asked: usize,
}

impl RandomSource for EveryWay {
    fn next_word(&mut self) -> Result<u32> {
        unreachable!("a fight draws only through `below`")
    }

    fn below(&mut self, bound: u32) -> Result<u32> {
        if self.asked == self.draws.len() {
            self.draws.push((0, bound));
        }
        self.asked += 1;
        Ok(self.draws[self.asked - 1].0)
    }
}

impl EveryWay {
    fn chance(&self) -> Fraction {
        Fraction::new(1, self.draws.iter().map(|&(_, bound)| i128::from(bound)).product()).unwrap()
    }

    /// Moves on to the next sequence, if there is one.
    fn advance(&mut self) -> bool {
        self.asked = 0;
        while let Some((drawn, bound)) = self.draws.pop() {
            if drawn + 1 < bound {
                self.draws.push((drawn + 1, bound));
                return true;
            }
        }
        false
    }
}

#[derive(Debug, Default, PartialEq)]
struct Ending {
    fainted_by_turn: Vec<Fraction>,
    /// The defender's, and then each attacker's.
    hp: Vec<BTreeMap<i64, Fraction>>,
}

impl Ending {
    fn exact(odds: &FightOdds) -> Self {
        let listed = |pmf: Pmf| pmf.iter().map(|(hp, chance)| (hp, chance.into())).collect();
        Self {
            fainted_by_turn: odds.chances().map(Into::into).collect(),
            hp: [odds.hp()].into_iter().chain(odds.attacker_hp()).map(listed).collect(),
        }
    }

    /// `None` if the fight can go too many ways.
    fn played_out(fight: &Fight<'_>, turns: usize) -> Result<Option<Self>> {
        let slots = [Slot::Defender, Slot::Attacker, Slot::Partner];
        let mut ending = Self {
            fainted_by_turn: vec![Fraction::ZERO; turns],
            hp: vec![BTreeMap::new(); 1 + fight.attackers().len()],
        };
        let mut ways = EveryWay::default();
        for _ in 0..MOST_PLAYS {
            let (played, chance) = (fight.play(&mut ways)?, ways.chance());
            let first = played.knock_out_turn().map_or(turns, |turn| usize::from(turn) - 1);
            ending.fainted_by_turn[first..].iter_mut().for_each(|sum| *sum += &chance);
            for (hp, who) in ending.hp.iter_mut().zip(slots) {
                *hp.entry(played.hp(who).into()).or_default() += &chance;
            }
            if !ways.advance() {
                return Ok(Some(ending));
            }
        }
        Ok(None)
    }
}

#[test]
fn the_exact_odds_equal_playing_every_draw_out() {
    let (mut draw, mut compared) = (Draw::new(1), 0);
    for _ in 0..400 {
        let rules = draw.pick(&[Gen1, Gen2, Gen3, Gen4, Gen5, Gen7, Gen9, Gen9, Gen9]);
        let paired = rules.generation() >= 3 && draw.below(4) == 0;
        let turns = if paired { 1 } else { 2 + draw.below(2) };
        let mut scene = draw.scene(rules, turns, paired);
        if scene.crits && !paired {
            scene.moves[1..].fill(Move::Splash);
        }
        let exact = scene.ask(|fight| Ok(Ending::exact(&fight.odds()?)));
        match (exact, scene.ask(|fight| Ending::played_out(&fight, turns))) {
            (_, Ok(None)) => continue,
            (Ok(exact), Ok(Some(twin))) => assert_eq!(exact, twin, "{scene:?}"),
            (exact, twin) => assert_eq!(crate::kind(exact), crate::kind(twin), "{scene:?}"),
        }
        compared += 1;
    }
    assert!(compared > 280, "{compared}");
}

#[test]
fn one_move_repeated_has_the_odds_that_any_list_of_moves_would() {
    let mut draw = Draw::new(4);
    for _ in 0..3000 {
        let rules = draw.pick(&[Gen2, Gen3, Gen4, Gen5, Gen9, Gen9]);
        let mut scene = draw.scene(rules, 1, false);
        let (used, turns) = (scene.moves.remove(0), 1 + draw.below(5));
        if used.data(rules).unwrap().category() == Category::Status {
            continue;
        }
        // In a single battle this option changes nothing, but it keeps a fight off the fast path.
        let [steady, general] = [false, true].map(|differs| {
            let odds = scene.ask(|fight| {
                let fight = fight.accuracy(false).crits(false);
                let fight = std::iter::repeat_n(used, turns).fold(fight, Fight::turn);
                fight.turn(MoveUse::new(used).single_target(differs)).odds()
            });
            odds.map(|odds| (Ending::exact(&odds), odds.effects().collect::<Vec<_>>()))
        });
        assert_eq!(steady.ok(), general.ok(), "{used} in {scene:?}");
    }
}

#[test]
fn seeded_plays_agree_with_the_exact_odds() {
    const PLAYS: u32 = 20_000;

    let cloyster = pokemon(Gen9, "Cloyster @ Life Orb; Ability: Shell Armor");
    let slowbro = pokemon(Gen9, "Slowbro @ Sitrus Berry; Ability: Harvest; EVs: 252 HP");
    let fight =
        Fight::new(&cloyster, &slowbro).hazards(Hazards::STEALTH_ROCK).accuracy(true).crits(true);
    let fight = fight.turn(Move::Whirlpool).turn(Move::PinMissile).turn(Move::RockBlast).repeat(2);

    let (mut source, mut fainted_on) = (Seeded::new(7), [0; 7]);
    for _ in 0..PLAYS {
        fainted_on[usize::from(fight.play(&mut source).unwrap().knock_out_turn().unwrap_or(0))] +=
            1;
    }
    let chances: Vec<f64> = fight.odds().unwrap().chances().map(|it| it.to_f64()).collect();
    assert!(chances.iter().any(|chance| (0.1..0.9).contains(chance)), "{chances:?}");
    for (turn, chance) in (1..).zip(chances) {
        let seen = f64::from(fainted_on[1..=turn].iter().sum::<u32>()) / f64::from(PLAYS);
        let deviation = (chance * (1.0 - chance) / f64::from(PLAYS)).sqrt();
        assert!((seen - chance).abs() <= 4.0 * deviation, "turn {turn}: {seen} for {chance}");
    }
}

#[test]
fn a_log_accounts_for_every_point_of_hp() {
    let mut draw = Draw::new(2);
    for seed in 0..500 {
        let scene = draw.scene(Gen9, 4, false);
        let Ok(played) = scene.ask(|fight| fight.play(&mut Seeded::new(seed))) else { continue };
        let mut now = scene.sets[0].clone().build().unwrap().hp();
        for event in played.events() {
            match event {
                Event::Hit { damage, hp, .. } => {
                    assert!(hp == now.saturating_sub(damage) || hp == 1, "{played}");
                    now = hp;
                }
                Event::Hurt { who: Slot::Defender, lost, .. } => now -= lost,
                Event::Healed { who: Slot::Defender, gained, .. } => now += gained,
                _ => {}
            }
        }
        assert_eq!(now, played.hp(Slot::Defender), "{played}");
    }
}

#[test]
fn a_seed_gives_one_log() {
    let mawile = pokemon(Gen7, "Mawile @ Mawilite; Ability: Intimidate");
    let landorus = pokemon(Gen7, "Landorus-Therian @ Rocky Helmet");
    let fight = Fight::new(&mawile, &landorus).turn(Move::SwordsDance).turn(Move::PlayRough);
    let log = "\
Entry
  Intimidate: Mawile is at -1 Atk
  Intimidate: Landorus-Therian is at -1 Atk
  Mawilite: Mawile becomes Mawile-Mega
Turn 1
  Mawile uses Swords Dance
  Swords Dance: Mawile is at +1 Atk
Turn 2
  Mawile uses Play Rough
  it misses";
    assert_eq!(fight.accuracy(true).play(&mut Seeded::new(1)).unwrap().to_string(), log);
}
