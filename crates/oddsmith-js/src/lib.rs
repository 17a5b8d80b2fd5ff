//! The wasm module of the npm package. Text goes in and out, and `js/` gives it its types.
//!
//! A function that fails throws the reply line of its error.
#![allow(clippy::missing_errors_doc, reason = "they all fail as the ops do")]

mod random;

use std::cell::RefCell;

use oddsmith_ops::internal::{
    self, BuiltExpr, BuiltField, BuiltMove, BuiltPokemon, Matchup, Replier, Request, error_line,
    write_reply,
};
use oddsmith_ops::{Budget, Context, Error, LONGEST_LINE};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::random::HostRandom;

type Result<T, E = String> = std::result::Result<T, E>;

// A small request is mostly allocation, and the default allocator is slow.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Built values, in the slots that `js/shelf.ts` gives out.
#[derive(Default)]
struct Shelves {
    exprs: Vec<BuiltExpr>,
    pokemon: Vec<BuiltPokemon>,
    moves: Vec<BuiltMove>,
    fields: Vec<BuiltField>,
    rolls: Vec<u16>,
}

impl Shelves {
    fn matchup(&self, attacker: usize, used: usize, defender: usize) -> Matchup<'_> {
        Matchup {
            attacker: &self.pokemon[attacker],
            used: &self.moves[used],
            defender: &self.pokemon[defender],
        }
    }
}

thread_local! {
    static SHELVES: RefCell<Shelves> = RefCell::default();
    static RANDOM: RefCell<HostRandom> = RefCell::default();
}

fn shelve<T: Clone>(shelf: &mut Vec<T>, slot: usize, value: Result<T, Error>) -> Result<()> {
    let value = value.map_err(thrown)?;
    match shelf.get_mut(slot) {
        Some(old) => *old = value,
        None => shelf.resize(slot + 1, value),
    }
    Ok(())
}

fn thrown(error: Error) -> String {
    error_line(&error)
}

fn in_context<T>(budget: Option<f64>, work: impl FnOnce(&mut Context<'_>) -> T) -> T {
    let budget = budget.map_or_else(Budget::default, |units| Budget::new(units as u64));
    RANDOM.with_borrow_mut(|random| work(&mut Context::new().budget(budget).source(random)))
}

struct AsText;

impl Replier for AsText {
    type Output = String;

    fn reply<R: Request>(self, reply: R::Reply, budget: &mut Budget) -> Result<String, Error> {
        let mut text = Vec::with_capacity(256);
        write_reply::<R>(None, &reply, budget, &mut text)?;
        Ok(String::from_utf8(text).unwrap_or_default())
    }
}

/// The most bytes that a request may have.
#[wasm_bindgen]
pub fn longest_line() -> usize {
    LONGEST_LINE
}

/// The reply to a request line.
#[wasm_bindgen]
pub fn answer(line: &str, budget: Option<f64>) -> String {
    in_context(budget, |context| oddsmith_ops::answer(line, context))
}

/// Parses dice into a slot.
#[wasm_bindgen]
pub fn build_expr(slot: usize, text: &str) -> Result<()> {
    SHELVES.with_borrow_mut(|shelves| shelve(&mut shelves.exprs, slot, BuiltExpr::read(text)))
}

/// Builds a Pokémon into a slot.
#[wasm_bindgen]
pub fn build_pokemon(slot: usize, text: &str, rules: &str) -> Result<()> {
    let pokemon = BuiltPokemon::read(rules, text);
    SHELVES.with_borrow_mut(|shelves| shelve(&mut shelves.pokemon, slot, pokemon))
}

/// Builds a move into a slot.
#[wasm_bindgen]
pub fn build_move(slot: usize, text: &str, rules: &str) -> Result<()> {
    SHELVES
        .with_borrow_mut(|shelves| shelve(&mut shelves.moves, slot, BuiltMove::read(rules, text)))
}

/// Builds a field of battle into a slot.
#[wasm_bindgen]
pub fn build_field(slot: usize, text: &str) -> Result<()> {
    SHELVES.with_borrow_mut(|shelves| shelve(&mut shelves.fields, slot, BuiltField::read(text)))
}

/// The total of a fresh roll. One beyond 2^53 stays beyond it, and is refused in JavaScript.
#[wasm_bindgen]
pub fn roll_total(text: &str, dialect: Option<String>) -> Result<f64> {
    let total = in_context(None, |context| internal::roll_total(text, dialect.as_deref(), context));
    total.map(|total| total as f64).map_err(thrown)
}

/// The same for parsed dice.
#[wasm_bindgen]
pub fn expr_total(expr: usize) -> Result<f64> {
    let total = SHELVES
        .with_borrow(|shelves| in_context(None, |context| shelves.exprs[expr].total(context)));
    total.map(|total| total as f64).map_err(thrown)
}

/// The reply of a dice op about parsed dice.
#[wasm_bindgen]
pub fn ask_expr(expr: usize, text: &str, budget: Option<f64>) -> Result<String> {
    SHELVES.with_borrow(|shelves| {
        in_context(budget, |context| shelves.exprs[expr].ask(text, context, AsText)).map_err(thrown)
    })
}

/// Works out the damage rolls of a move for [`roll_at`], and gives how many there are.
#[wasm_bindgen]
pub fn rolls(attacker: usize, used: usize, defender: usize, field: Option<u16>) -> Result<usize> {
    SHELVES.with_borrow_mut(|shelves| {
        let field = field.map(|slot| &shelves.fields[usize::from(slot)]);
        shelves.rolls = shelves.matchup(attacker, used, defender).rolls(field).map_err(thrown)?;
        Ok(shelves.rolls.len())
    })
}

/// One of the latest damage rolls. Sixteen calls cost less than one typed array.
#[wasm_bindgen]
pub fn roll_at(index: usize) -> u16 {
    SHELVES.with_borrow(|shelves| shelves.rolls[index])
}

/// The reply of `damage` for built Pokémon.
#[wasm_bindgen]
pub fn damage(
    attacker: usize,
    used: usize,
    defender: usize,
    text: &str,
    budget: Option<f64>,
) -> Result<String> {
    SHELVES.with_borrow(|shelves| {
        let matchup = shelves.matchup(attacker, used, defender);
        in_context(budget, |context| matchup.ask(text, context, AsText)).map_err(thrown)
    })
}
