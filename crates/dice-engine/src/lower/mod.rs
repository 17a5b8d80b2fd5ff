//! Syntax tree to program: variables and rewrites are applied, names become slots, and nodes get
//! ids.
//!
//! With `dmg` as `1d6+2`, a critical `2*@dmg[fire]` becomes the nodes of `2*((1d6 + 1d6) + 2)`. The
//! brackets, the variable and the label leave no node; they go into the program's notes.

mod dice;
mod pool;
mod scope;
mod value;
mod variables;
mod warnings;

use alloc::{boxed::Box, format, string::String, vec::Vec};

use oddsmith_core::{Error, ErrorKind, Result};

use crate::number::{Function, Number};
use crate::program::notes::Notes;
use crate::program::{Answer, Arm, Definition, Dependent, Kind, Node, NodeId, Program};
use crate::span::Span;
use crate::syntax::{Callee, Form, Input, Phrase};
use crate::{Dialect, Mode, Rewrite};
use scope::Scope;
pub(crate) use variables::Variables;
pub(crate) use warnings::warnings;

struct Lowering<'a> {
    input: &'a Input,
    variables: &'a Variables,
    rewrite: Rewrite,
    /// Advantage or disadvantage, until it has found its d20.
    pending: Mode,
    /// For each definition so far that is a pool, whether it has a symbol die.
    pools: Vec<Option<bool>>,
    notes: Notes,
    nodes: u32,
    /// The nodes that wait for an operation to join them.
    operands: Vec<Node>,
    /// A fault in meaning, held back so that a misfit further on is reported first.
    deferred: Option<Error>,
}

/// Also tells whether advantage or disadvantage found no d20 to change.
pub(crate) fn lower(
    input: &Input,
    variables: &Variables,
    rewrite: Rewrite,
) -> Result<(Program, bool)> {
    let pending = input.mode.unwrap_or(rewrite.get_mode());
    let mut lowering = Lowering {
        input,
        variables,
        rewrite,
        pending,
        pools: Vec::new(),
        notes: Notes::default(),
        nodes: 0,
        operands: Vec::new(),
        deferred: None,
    };
    let misses_first_atom = input.mode.is_some() && !lowering.starts_with_d20();
    if misses_first_atom {
        lowering.pending = Mode::Normal;
    }
    let definitions = input
        .definitions
        .iter()
        .map(|phrase| lowering.definition(phrase))
        .collect::<Result<_>>()?;
    let results =
        (0..input.results.len()).map(|index| lowering.result(index)).collect::<Result<_>>()?;
    let Lowering { pending, notes, nodes, deferred, .. } = lowering;
    if let Some(error) = deferred {
        return Err(error);
    }
    let rounding =
        if input.dialect == Dialect::Avrae { Function::TowardsZero } else { Function::Floor };
    let program = Program {
        definitions,
        results,
        rounding,
        maximized: rewrite.is_maximized(),
        unused_id: NodeId(nodes),
        notes,
    };
    Ok((program, misses_first_atom || pending != Mode::Normal))
}

impl<'a> Lowering<'a> {
    fn node(&mut self, kind: Kind) -> Node {
        self.nodes += 1;
        Node::new(NodeId(self.nodes - 1), kind)
    }

    fn whole(&mut self, whole: i64) -> Node {
        self.node(Kind::Number(Number::Whole(whole)))
    }

    fn dependent(&mut self, dependent: Dependent) -> Node {
        self.node(Kind::Dependent(Box::new(dependent)))
    }

    fn defer(&mut self, error: Error) {
        self.deferred.get_or_insert(error);
    }

    /// Notes something that a critical hit cannot double.
    #[inline(never)]
    fn not_damage(&mut self, span: Span, what: &str) {
        if self.rewrite.is_critical() {
            let message = format!(
                "a critical hit doubles the dice of damage, and does not cover {what}; roll the damage on its own"
            );
            self.defer(span.blame(Error::new(ErrorKind::Unsupported, message)));
        }
    }

    fn definition(&mut self, phrase: &'a Phrase) -> Result<Definition> {
        self.not_damage(phrase.span, "a name");
        let scope = Scope::new(self.input);
        if !self.is_pool(phrase) {
            let value = self.value(phrase, &scope)?;
            self.pools.push(None);
            return Ok(Definition::Value(value));
        }
        let pool = self.pool(phrase, &scope)?;
        self.pools.push(Some(self.has_symbols(&pool)));
        Ok(Definition::Pool(pool))
    }

    fn result(&mut self, index: usize) -> Result<Answer> {
        let ((title, phrase), mut texts) = (&self.input.results[index], Vec::new());
        let scope = Scope::new(self.input);
        if title.is_some() || gives_text(phrase) {
            self.not_damage(phrase.span, "a title or a text");
        }
        let node = if gives_text(phrase) {
            self.text(phrase, &scope, &mut texts)?
        } else {
            self.value(
                phrase,
                &Scope { is_piece: index == 0, doubles: self.rewrite.is_critical(), ..scope },
            )?
        };
        Ok(Answer { title: title.clone(), node, texts })
    }

    /// A node that gives the number of one of the `texts`.
    fn text(
        &mut self,
        phrase: &'a Phrase,
        scope: &Scope<'a>,
        texts: &mut Vec<String>,
    ) -> Result<Node> {
        match &phrase.form {
            Form::Text(text) => {
                let number = texts.iter().position(|known| known == text).unwrap_or(texts.len());
                if number == texts.len() {
                    texts.push(text.clone());
                }
                Ok(self.whole(number as i64))
            }
            Form::Call(Callee::If, arguments) => {
                let mut arms = Vec::new();
                for pair in arguments.chunks_exact(2) {
                    let condition = self.value(&pair[0], scope)?;
                    arms.push(Arm {
                        condition,
                        when: true,
                        branch: self.text(&pair[1], scope, texts)?,
                    });
                }
                let otherwise = self.text(&arguments[arguments.len() - 1], scope, texts)?;
                Ok(self.dependent(Dependent::If(arms, otherwise)))
            }
            _ => Err(misfit(phrase.span, "if one branch of an `if` is a text, all must be")),
        }
    }
}

fn gives_text(phrase: &Phrase) -> bool {
    match &phrase.form {
        Form::Text(_) => true,
        Form::Call(Callee::If, arguments) => {
            arguments.chunks(2).filter_map(<[_]>::last).any(gives_text)
        }
        _ => false,
    }
}

#[cold]
fn misfit(span: Span, message: impl Into<String>) -> Error {
    span.blame(Error::new(ErrorKind::Syntax, message))
}
