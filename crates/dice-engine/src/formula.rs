use alloc::{sync::Arc, vec::Vec};
use core::{fmt, hash, str::FromStr};

use oddsmith_core::internal::Sort;
use oddsmith_core::{Error, Result};

use crate::expr::Compiled;
use crate::lower::Variables;
use crate::sheet::Lent;
use crate::syntax::{self, Edition, Input};
use crate::{Dialect, Expr, Rewrite, Sheet};

/// Parsed notation whose variables have no values yet. Cloning it is cheap.
///
/// ```
/// use dice_engine::Formula;
///
/// let check: Formula = "1d20 + @mod >= @dc".parse()?;
/// let chance = |modifier, dc| -> dice_engine::Result<_> {
///     Ok(check.bind(&[("mod", modifier), ("dc", dc)])?.distribution()?.chance(1))
/// };
/// assert_eq!(chance(5, 15)?.to_string(), "11/20");
/// assert_eq!(chance(-1, 10)?.to_string(), "1/2");
/// # Ok::<(), dice_engine::Error>(())
/// ```
#[derive(Clone)]
pub struct Formula(pub(crate) Arc<Input>);

impl Formula {
    /// Reads a text in a dialect. For the standard one, `text.parse()` does the same.
    ///
    /// # Errors
    /// An error with a [`span`](Error::span) if the text is malformed. A fault in its meaning, such
    /// as `1d0`, is found by [`bind`](Self::bind).
    pub fn parse(text: &str, dialect: Dialect) -> Result<Self> {
        syntax::parse(text, dialect, Edition::Current).map(|input| Self(Arc::new(input)))
    }

    /// The dialect that it was written in.
    pub fn dialect(&self) -> Dialect {
        self.0.dialect
    }

    /// The keys of the variables that its own text uses, in lower case, each once.
    pub fn variables(&self) -> impl Iterator<Item = &str> {
        let mut keys: Vec<&str> = self.0.uses.iter().map(|used| &*used.key.lower).collect();
        keys.order();
        keys.dedup();
        keys.into_iter()
    }

    /// The expression with the sheet's values, which it copies. Its text is not parsed again.
    ///
    /// # Errors
    /// [`UnknownName`](crate::ErrorKind::UnknownName) for a variable that the sheet lacks;
    /// [`Undefined`](crate::ErrorKind::Undefined) for one that uses itself; the sheet's own error;
    /// or as [`Expr::parse`], also for a variable's notation.
    pub fn bind(&self, sheet: &(impl Sheet + ?Sized)) -> Result<Expr> {
        self.compile(&Lent(sheet)).map(|compiled| Expr::new(compiled, None))
    }

    pub(crate) fn compile(&self, sheet: &dyn Sheet) -> Result<Compiled> {
        let variables = Variables::bind(&self.0, sheet, &mut self.0.source.all().end)?;
        Compiled::new(self.0.clone(), Arc::new(variables), Rewrite::new())
    }

    fn identity(&self) -> (&str, Dialect) {
        (&self.0.source.tidy, self.0.dialect)
    }
}

/// Reads the standard dialect.
impl FromStr for Formula {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text, Dialect::Standard)
    }
}

/// Prints as an [`Expr`] does.
impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.source.tidy)
    }
}

impl fmt::Debug for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Formula").field(&self.0.source.tidy).field(&self.0.dialect).finish()
    }
}

impl PartialEq for Formula {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Formula {}

impl hash::Hash for Formula {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}
