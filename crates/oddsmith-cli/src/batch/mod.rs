//! `oddsmith batch`: one JSON request a line in, one JSON reply a line out.

pub(crate) mod d20;
pub(crate) mod dice;
mod fields;
mod json;
mod lines;
mod plain;
pub(crate) mod poke;
mod reply;

use std::io::{self, Read, Write};

use oddsmith_core::{Budget, Error, ErrorKind, Result};

pub(crate) use fields::Fields;
pub(crate) use json::Json;
use json::Request;
use lines::{LONGEST_LINE, Line, Lines};
pub(crate) use reply::Reply;

/// An op reads its fields, calls `request.finish()?`, asks a library and writes the answer.
type Op = fn(&mut Fields<'_>, &mut Reply<'_>, &mut Budget) -> Result<()>;

const OPS: &[(&str, Op)] = &[
    // Dice.
    ("dist", dice::dist),
    ("roll", dice::roll),
    ("simulate", dice::simulate),
    // d20 rolls.
    ("check", d20::checks::check),
    ("table", d20::checks::table),
    ("degrees", d20::checks::degrees),
    ("contest", d20::checks::contest),
    ("group", d20::checks::group),
    ("death_saves", d20::checks::death_saves),
    ("attack", d20::combat::attack),
    ("save", d20::combat::save),
    ("attack_sweep", d20::combat::attack_sweep),
    // Pokémon: the dex, stats and damage.
    ("species", poke::stats::species),
    ("stats", poke::stats::stats),
    ("iv_range", poke::stats::iv_range),
    ("team", poke::stats::team),
    ("damage", poke::damage::damage),
    ("confusion", poke::damage::confusion),
    ("bulk", poke::plan::bulk),
    ("least_evs", poke::plan::least_evs),
    // Pokémon: catching and experience.
    ("catch", poke::catch::catch),
    ("catch_sim", poke::catch::catch_sim),
    ("best_ball", poke::catch::best_ball),
    ("exp_at", poke::exp::exp_at),
    ("level_at", poke::exp::level_at),
    ("exp_gain", poke::exp::exp_gain),
];

/// Replies are held back until this many bytes are waiting, or the next read could block.
const OUTPUT_BYTES: usize = 1 << 16;

/// Answers requests until the input ends. Each gets a copy of `budget`.
pub(crate) fn serve(input: impl Read, mut output: impl Write, budget: &Budget) -> io::Result<()> {
    let (mut lines, mut replies) = (Lines::new(input), String::new());
    loop {
        if replies.len() >= OUTPUT_BYTES || !lines.has_line_waiting() {
            output.write_all(replies.as_bytes())?;
            output.flush()?;
            replies.clear();
            replies.shrink_to(2 * OUTPUT_BYTES);
        }
        let text = match lines.next()? {
            None => return Ok(()),
            Some(Line::Whole(bytes)) => str::from_utf8(bytes).map_err(|cause| {
                syntax(format!("the line is not UTF-8 ({cause}); send the requests as UTF-8"))
            }),
            Some(Line::TooLong) => Err(Error::new(
                ErrorKind::Limit,
                format!("a line may have at most {LONGEST_LINE} bytes; send a smaller request"),
            )),
        };
        let text = text.map(|text| text.trim_start_matches('\u{feff}').trim());
        if text != Ok("") {
            // The error has gone into the reply.
            let _ = answer(text, &mut replies, budget.clone());
        }
    }
}

/// Adds the reply line for a request to `out`, and passes on the error that it reports, if any.
pub(crate) fn answer(text: Result<&str>, out: &mut String, mut budget: Budget) -> Result<()> {
    let request = text.and_then(Request::parse);
    let id = request.as_ref().ok().and_then(|request| request.id);
    let outcome = Reply::line(out, id, |reply| {
        let request = request?;
        request.body.fields("the request", |fields| {
            find_op(fields.required("op")?)?(fields, reply, &mut budget)
        })
    });
    out.push('\n');
    outcome
}

/// Reads a request's fields, all of them but its `op`, without answering it.
pub(crate) fn read<T>(text: &str, read: impl FnOnce(&mut Fields<'_>) -> Result<T>) -> Result<T> {
    Request::parse(text)?.body.fields("the request", |fields| {
        fields.optional::<&str>("op")?;
        read(fields)
    })
}

fn find_op(name: &str) -> Result<Op> {
    let found = OPS.iter().find(|(known, _)| *known == name).map(|&(_, op)| op);
    found.ok_or_else(|| Error::unknown_name("op", name, OPS.iter().map(|&(known, _)| known)))
}

pub(crate) fn syntax(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Syntax, message)
}
