//! Who moves first?

use core::cmp::Ordering;

use oddsmith_core::internal::keywords;

use super::hit::{Bracket, Chosen, Combatant, Pace, face_off};
use super::state::Side;
use super::{Battler, Field, MoveUse, coverage};
use crate::{Pokemon, Probability, Result};

/// Two Pokémon that have each chosen a move: which goes first?
///
/// The higher priority goes first. Within a priority, Custap Berry, Quick Claw and Quick Draw make a
/// Pokémon early, and Stall, Lagging Tail and their like make it late. Then Speed decides, and then
/// a fair coin.
///
/// ```
/// # #[cfg(feature = "dex")] {
/// use poke_mechanics::{Ability, First, Move, Race, Rules, Set};
///
/// let garchomp = Set::named(Rules::Gen9, "Garchomp")?.build()?;
/// let slowbro = Set::named(Rules::Gen9, "Slowbro-Galar")?.ability(Ability::QuickDraw).build()?;
///
/// let order = Race::new(&garchomp, &slowbro).order()?;
/// assert_eq!((order.a_speed(), order.b_speed(), order.first()), (240, 96, First::A));
/// assert_eq!(order.a_first().to_string(), "7/10");
///
/// let order = Race::new(&garchomp, &slowbro).b_move(Move::AquaJet).order()?;
/// assert_eq!(order.first(), First::B);
/// # }
/// # Ok::<(), poke_mechanics::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Race<'a> {
    a: Battler<'a>,
    b: Battler<'a>,
    a_move: Option<MoveUse>,
    b_move: Option<MoveUse>,
    field: Field,
}

keywords! {
    /// Who moves first in a [`Race`].
    pub enum First("side") {
        /// The first Pokémon.
        A = "a",
        /// The second.
        B = "b",
        /// A coin decides.
        Tie = "tie",
    }
}

/// The answer of a [`Race`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TurnOrder {
    speeds: [u16; 2],
    priorities: [i8; 2],
    first: First,
    a_first: Probability,
}

impl<'a> Race<'a> {
    /// Two Pokémon or [`Battler`]s on an empty field, each with a damaging move of priority 0.
    pub fn new(a: impl Into<Battler<'a>>, b: impl Into<Battler<'a>>) -> Self {
        Self { a: a.into(), b: b.into(), a_move: None, b_move: None, field: Field::new() }
    }

    /// The first Pokémon's move, which may be a status move.
    pub fn a_move(mut self, used: impl Into<MoveUse>) -> Self {
        self.a_move = Some(used.into());
        self
    }

    /// The second Pokémon's move.
    pub fn b_move(mut self, used: impl Into<MoveUse>) -> Self {
        self.b_move = Some(used.into());
        self
    }

    /// The field.
    pub fn field(mut self, field: Field) -> Self {
        self.field = field;
        self
    }

    /// Both Speeds and priorities, and the exact chance of moving first.
    ///
    /// # Errors
    /// As [`Battler::priority`], and [`Unsupported`](crate::ErrorKind::Unsupported) for Quick Claw
    /// in gens 2 and 3, for two late Pokémon in gen 4, and where the games overflow: at a Speed
    /// above 8191, or above 1808 in Trick Room.
    pub fn order(&self) -> Result<TurnOrder> {
        self.order_of([Side::new(&self.a), Side::new(&self.b)])
    }

    /// The same, for the two in some other state than they were given in.
    pub(super) fn order_of(&self, sides: [Side; 2]) -> Result<TurnOrder> {
        let [a, b] = self.paces(sides)?;
        coverage::check_order(&a, &b, &self.field, self.a.pokemon.rules().generation())?;
        let first = |a_bracket, b_bracket| {
            let by_speed = a.speed.cmp(&b.speed);
            let by_speed = if self.field.trick_room { by_speed.reverse() } else { by_speed };
            match (a.priority, a_bracket).cmp(&(b.priority, b_bracket)).then(by_speed) {
                Ordering::Greater => First::A,
                Ordering::Equal => First::Tie,
                Ordering::Less => First::B,
            }
        };
        let mut ways = 0;
        for (a_bracket, a_ways) in brackets(&a) {
            for (b_bracket, b_ways) in brackets(&b) {
                let sides_of_the_coin = match first(a_bracket, b_bracket) {
                    First::A => 2,
                    First::Tie => 1,
                    First::B => 0,
                };
                ways += a_ways * b_ways * sides_of_the_coin;
            }
        }
        Ok(TurnOrder {
            speeds: [a.speed as u16, b.speed as u16],
            priorities: [a.priority, b.priority],
            first: first(a.bracket, b.bracket),
            a_first: Probability::new(ways, 2 * DRAWS * DRAWS)?,
        })
    }

    fn paces(&self, [a, b]: [Side; 2]) -> Result<[Pace; 2]> {
        let field = &self.field;
        coverage::check_racers(&self.a, &self.b, field)?;

        let mut a = Combatant::new(&self.a, &a);
        let mut b = Combatant::new(&self.b, &b);
        face_off(&mut a, &mut b, field);
        let (a_chosen, b_chosen) = (chosen(self.a_move, &a)?, chosen(self.b_move, &b)?);
        Ok([Pace::new(&a, &b, a_chosen, field), Pace::new(&b, &a, b_chosen, field)])
    }
}

fn chosen(used: Option<MoveUse>, user: &Combatant<'_>) -> Result<Chosen> {
    let Some(used) = used else { return Ok(Chosen::default()) };
    Ok(Chosen::new(&used, coverage::checked_row(&used, user.battler)?, user))
}

/// The ways that one Pokémon's luck can fall: ten for Quick Draw by five for Quick Claw.
const DRAWS: u128 = 10 * 5;

/// Its bracket if luck is with it and if not, each with its ways out of [`DRAWS`].
fn brackets(pace: &Pace) -> [(Bracket, u128); 2] {
    let unlucky = if pace.quick_draw { 7 } else { 10 } * if pace.quick_claw { 4 } else { 5 };
    [(Bracket::Early, DRAWS - unlucky), (pace.bracket, unlucky)]
}

/// What it was given.
impl<'a> Race<'a> {
    /// The first Pokémon.
    pub const fn a(&self) -> Battler<'a> {
        self.a
    }

    /// The second Pokémon.
    pub const fn b(&self) -> Battler<'a> {
        self.b
    }

    /// What [`a_move`](Self::a_move) set.
    pub const fn get_a_move(&self) -> Option<MoveUse> {
        self.a_move
    }

    /// What [`b_move`](Self::b_move) set.
    pub const fn get_b_move(&self) -> Option<MoveUse> {
        self.b_move
    }

    /// What [`field`](Self::field) set.
    pub const fn get_field(&self) -> Field {
        self.field
    }
}

impl TurnOrder {
    /// The first Pokémon's Speed, with all that changes it.
    pub const fn a_speed(&self) -> u16 {
        self.speeds[0]
    }

    /// The second Pokémon's Speed.
    pub const fn b_speed(&self) -> u16 {
        self.speeds[1]
    }

    /// The priority of the first Pokémon's move, with its ability.
    pub const fn a_priority(&self) -> i8 {
        self.priorities[0]
    }

    /// The priority of the second Pokémon's move.
    pub const fn b_priority(&self) -> i8 {
        self.priorities[1]
    }

    /// Who moves first if no Quick Claw or Quick Draw fires.
    pub const fn first(&self) -> First {
        self.first
    }

    /// The chance that the first Pokémon moves first.
    pub fn a_first(&self) -> Probability {
        self.a_first.clone()
    }
}

impl Battler<'_> {
    /// Its Speed with no foe in sight: after its stage, Tailwind, ability, item and paralysis.
    ///
    /// # Errors
    /// [`Unsupported`](crate::ErrorKind::Unsupported) in the guide, and for anything that the rules
    /// lack.
    pub fn speed(&self, field: Field) -> Result<u16> {
        // Facing itself, it meets no ability that it does not already have.
        let [pace, _] = Race::new(*self, *self).field(field).paces([Side::new(self); 2])?;
        Ok(pace.speed as u16)
    }

    /// The priority that it has with a move, which may be a status move.
    ///
    /// # Errors
    /// As [`speed`](Self::speed), and [`OutOfRange`](crate::ErrorKind::OutOfRange) for a
    /// [`MoveUse`] option that does not fit.
    pub fn priority(&self, used: impl Into<MoveUse>, field: Field) -> Result<i8> {
        let [pace, _] =
            Race::new(*self, *self).a_move(used).field(field).paces([Side::new(self); 2])?;
        Ok(pace.priority)
    }
}

impl Pokemon {
    /// Its Speed in battle: after its stage, ability, item and paralysis.
    ///
    /// ```
    /// # #[cfg(feature = "dex")] {
    /// use poke_mechanics::{Ability, Field, Rules, Set, Weather};
    ///
    /// let kingdra = Set::named(Rules::Gen4, "Kingdra")?.ability(Ability::SwiftSwim).build()?;
    /// assert_eq!(kingdra.speed(Field::new())?, 206);
    /// assert_eq!(kingdra.speed(Field::new().weather(Weather::Rain))?, 412);
    /// # }
    /// # Ok::<(), poke_mechanics::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Battler::speed`].
    pub fn speed(&self, field: Field) -> Result<u16> {
        Battler::new(self).speed(field)
    }
}
