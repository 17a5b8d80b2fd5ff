//! What an expression is made of, and what it tells about its own text.

use alloc::{sync::Arc, vec::Vec};

use oddsmith_core::{Error, ErrorKind, Result};

use super::Expr;
use crate::lower::{self, Variables};
use crate::program::Program;
use crate::syntax::{Form, Input};
use crate::{Outcome, Rewrite, Variable, Warning};

#[derive(Clone)]
pub(crate) struct Compiled {
    pub(crate) input: Arc<Input>,
    pub(crate) variables: Arc<Variables>,
    pub(crate) rewrite: Rewrite,
    pub(crate) program: Arc<Program>,
    no_d20: bool,
}

impl Compiled {
    pub(crate) fn new(
        input: Arc<Input>,
        variables: Arc<Variables>,
        rewrite: Rewrite,
    ) -> Result<Self> {
        let (program, no_d20) = lower::lower(&input, &variables, rewrite)?;
        Ok(Self { input, variables, rewrite, program: Arc::new(program), no_d20 })
    }
}

impl Expr {
    /// The same text with a rewrite, or with just a [`Mode`](crate::Mode), in place of any earlier one.
    /// Avrae's own `adv` or `dis` replaces the mode.
    ///
    /// # Errors
    /// [`Unsupported`](ErrorKind::Unsupported) for a critical hit on what is not damage: an
    /// expression with a comparison, a condition, a function of a pool, a name, a title or a text.
    pub fn rewrite(&self, rewrite: impl Into<Rewrite>) -> Result<Self> {
        let rewrite = rewrite.into();
        if rewrite == self.get_rewrite() {
            return Ok(self.clone());
        }
        let Compiled { input, variables, .. } = self.compiled();
        Ok(Self::new(
            Compiled::new(input.clone(), variables.clone(), rewrite)?,
            self.get_explode_depth(),
        ))
    }

    /// What [`rewrite`](Self::rewrite) was given.
    pub fn get_rewrite(&self) -> Rewrite {
        self.0.compiled.get().map_or(Rewrite::new(), |compiled| compiled.rewrite)
    }

    /// The variables that it uses, itself or through others, in order of their lower-case keys.
    pub fn variables(&self) -> impl Iterator<Item = (&str, &Variable)> {
        self.0.compiled.get().into_iter().flat_map(|compiled| compiled.variables.given())
    }

    /// The parts of its text that are probably not what was meant, in order.
    pub fn warnings(&self) -> Vec<Warning> {
        let Compiled { input, variables, no_d20, .. } = self.compiled();
        lower::warnings(input, variables, *no_d20)
    }

    /// Itself, if it has no [warning](Self::warnings).
    ///
    /// ```
    /// use dice_engine::{Expr, WarningCode};
    ///
    /// assert!("1d20+5 >= 15".parse::<Expr>()?.strict().is_ok());
    /// assert_eq!("d66".parse::<Expr>()?.strict().unwrap_err().code(), WarningCode::DigitDice);
    /// # Ok::<(), dice_engine::Error>(())
    /// ```
    ///
    /// # Errors
    /// The first warning, which `?` turns into a [`Syntax`](ErrorKind::Syntax) error.
    pub fn strict(self) -> Result<Self, Warning> {
        self.warnings().into_iter().next().map_or(Ok(self), Err)
    }

    /// The comment at its end, without the `#`.
    pub fn comment(&self) -> Option<&str> {
        Some(&*self.0.compiled.get()?.input.comment.text).filter(|text| !text.is_empty())
    }

    /// Its labels, with those in its variables: `fire` and `cold` for `2d6[fire] + 1d4[cold]`.
    pub fn labels(&self) -> impl Iterator<Item = &str> {
        let Compiled { input, variables, .. } = self.compiled();
        let phrases =
            input.definitions.iter().chain(input.results.iter().map(|(_, phrase)| phrase));
        phrases.flat_map(|phrase| variables.within(phrase)).filter_map(|phrase| {
            match &phrase.form {
                Form::Labelled(_, label) => Some(&**label),
                _ => None,
            }
        })
    }

    /// The titles of its results, as written. A lone text has the title `result`, and a lone number
    /// has none.
    pub fn titles(&self) -> impl Iterator<Item = &str> + Clone {
        let results = self.program().results.iter();
        results.filter_map(|result| {
            result.title.as_deref().or((!result.texts.is_empty()).then_some("result"))
        })
    }

    /// The texts that the result with this title can be, in the order written, which is how they are
    /// numbered from 0. A result that is a number has none.
    ///
    /// # Errors
    /// [`UnknownName`](ErrorKind::UnknownName) if there is no such title.
    pub fn texts<'a>(
        &'a self,
        title: &str,
    ) -> Result<impl ExactSizeIterator<Item = &'a str> + use<'a>> {
        Ok(self.program().results[self.result_index(title)?].texts.iter().map(|text| &**text))
    }

    /// Checks that it is just a number to add up, as damage is.
    ///
    /// # Errors
    /// [`Unsupported`](ErrorKind::Unsupported) if it has a definition, a title or a text.
    pub fn check_single_total(&self) -> Result<()> {
        if self.program().definitions.is_empty() && self.titles().next().is_none() {
            return Ok(());
        }
        let message = "these dice must add up to one number, with no definition, title or text";
        Err(Error::new(ErrorKind::Unsupported, message))
    }

    pub(crate) fn result_index(&self, title: &str) -> Result<usize> {
        let index = self.titles().position(|known| known.eq_ignore_ascii_case(title));
        index.ok_or_else(|| Error::unknown_name("result", title, self.titles()))
    }

    /// What the numbers of its results stand for.
    pub(crate) fn outcomes<'a, 'n>(
        &'a self,
        numbers: &'n [i64],
    ) -> impl DoubleEndedIterator<Item = Outcome<'a>> + ExactSizeIterator + use<'a, 'n> {
        self.program().results.iter().zip(numbers).map(|(result, &number)| result.outcome(number))
    }

    /// Its text, split where a line of a roll puts the dice and the total.
    pub(crate) fn notation_and_comment(&self) -> (&str, &str) {
        let (input, text) = (&self.compiled().input, self.text());
        if input.in_message || input.comment.text.is_empty() && input.comment.mark.is_none() {
            return (text, "");
        }
        text.split_at(input.source.offset(input.span.end))
    }
}
