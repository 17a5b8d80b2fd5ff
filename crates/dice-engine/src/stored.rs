//! The stored forms. An expression is its text, dialect and depth, and may go on with its variables
//! and rewrite. A roll is its expression, faces and total. It is replayed when it is loaded, so faces
//! that do not give the total do not open; that catches damage, and not forgery.
//!
//! A format without field names cannot leave a field out, so the dialect's name says how many follow:
//!
//! | Dialect | Then | Read as |
//! |---|---|---|
//! | `avrae` | the depth | the first edition of the notation |
//! | `avrae/2` | the depth and the settings | the current one |
//!
//! The short form is written whenever it says all, so that older releases can read it too.

use alloc::{borrow::Cow, collections::BTreeMap, format, string::String, sync::Arc, vec::Vec};
use core::fmt;

use oddsmith_core::{Fraction, Pmf};
use serde::de::{self, Error as _, MapAccess, SeqAccess};
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::sheet::Value;
use crate::syntax::{self, Edition};
use crate::{Dialect, Expr, Formula, Mode, Odds, Rewrite, Roll, Variable};

const LONG_FORM: &str = "/2";
const FIELDS: &[&str] = &["text", "dialect", "explode_depth", "settings"];

impl Serialize for Dialect {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Dialect {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Variable", rename_all = "snake_case")]
enum StoredVariable {
    Number(Fraction),
    Notation(String),
}

impl Serialize for Variable {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.clone() {
            Value::Number(number) => StoredVariable::Number(number),
            Value::Notation(notation) => StoredVariable::Notation(notation),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Variable {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match StoredVariable::deserialize(deserializer)? {
            StoredVariable::Number(number) => number.into(),
            StoredVariable::Notation(notation) => notation.into(),
        })
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    variables: BTreeMap<String, Variable>,
    mode: Mode,
    critical: bool,
    maximize: bool,
    /// An expression of the first edition was given a rewrite.
    first_edition: bool,
}

impl Serialize for Expr {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let rewrite = self.get_rewrite();
        let is_short = rewrite == Rewrite::new()
            && self.variables().next().is_none()
            && self.edition() != Some(Edition::Current);
        let mut fields = serializer.serialize_struct("Expr", if is_short { 3 } else { 4 })?;
        fields.serialize_field("text", self.text())?;
        fields.serialize_field(
            "dialect",
            &format!("{}{}", self.dialect(), if is_short { "" } else { LONG_FORM }),
        )?;
        fields.serialize_field("explode_depth", &self.get_explode_depth())?;
        if !is_short {
            let settings = Settings {
                variables: self
                    .variables()
                    .map(|(key, value)| (key.into(), value.clone()))
                    .collect(),
                mode: rewrite.get_mode(),
                critical: rewrite.is_critical(),
                maximize: rewrite.is_maximized(),
                first_edition: self.edition() == Some(Edition::First),
            };
            fields.serialize_field("settings", &settings)?;
        }
        fields.end()
    }
}

/// The fields of either form.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredExpr {
    text: String,
    dialect: String,
    explode_depth: Option<u32>,
    settings: Option<Settings>,
}

struct ExprVisitor;

impl<'de> de::Visitor<'de> for ExprVisitor {
    type Value = StoredExpr;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a dice expression")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<StoredExpr, A::Error> {
        StoredExpr::deserialize(de::value::MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<StoredExpr, A::Error> {
        let missing = |index| A::Error::invalid_length(index, &Self);
        let text = fields.next_element()?.ok_or_else(|| missing(0))?;
        let dialect: String = fields.next_element()?.ok_or_else(|| missing(1))?;
        let explode_depth = fields.next_element()?.ok_or_else(|| missing(2))?;
        let settings = if dialect.ends_with(LONG_FORM) { fields.next_element()? } else { None };
        Ok(StoredExpr { text, dialect, explode_depth, settings })
    }
}

impl<'de> Deserialize<'de> for Expr {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredExpr { text, dialect, explode_depth, settings } =
            deserializer.deserialize_struct("Expr", FIELDS, ExprVisitor)?;
        let (dialect, settings) = match (dialect.strip_suffix(LONG_FORM), settings) {
            (Some(dialect), Some(settings)) => (dialect, settings),
            (None, None) => (&*dialect, Settings { first_edition: true, ..Settings::default() }),
            _ => {
                return Err(D::Error::custom(
                    "`settings` goes with a dialect that ends in `/2`, and only with one",
                ));
            }
        };
        load(&text, dialect, explode_depth, &settings).map_err(D::Error::custom)
    }
}

fn load(
    text: &str,
    dialect: &str,
    explode_depth: Option<u32>,
    settings: &Settings,
) -> crate::Result<Expr> {
    let edition = if settings.first_edition { Edition::First } else { Edition::Current };
    let formula = Formula(Arc::new(syntax::parse(text, dialect.parse()?, edition)?));
    let rewrite =
        Rewrite::new().mode(settings.mode).critical(settings.critical).maximize(settings.maximize);
    let expr = formula.bind(&settings.variables)?.rewrite(rewrite)?;
    match explode_depth {
        Some(depth) => expr.explode_depth(depth),
        None => Ok(expr),
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Formula", deny_unknown_fields)]
struct StoredFormula {
    text: String,
    dialect: Dialect,
}

impl Serialize for Formula {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredFormula { text: format!("{self}"), dialect: self.dialect() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Formula {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredFormula { text, dialect } = StoredFormula::deserialize(deserializer)?;
        Self::parse(&text, dialect).map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Roll", deny_unknown_fields)]
struct StoredRoll {
    expr: Expr,
    faces: Vec<i64>,
    total: i64,
}

impl Serialize for Roll {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredRoll { expr: self.expr().clone(), faces: self.faces().collect(), total: self.total() }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Roll {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredRoll { expr, faces, total } = StoredRoll::deserialize(deserializer)?;
        match expr.replay(faces).map_err(D::Error::custom)? {
            roll if roll.total() == total => Ok(roll),
            roll => Err(D::Error::custom(format!(
                "the faces give {}, but the record says {total}",
                roll.total()
            ))),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Odds", deny_unknown_fields)]
struct StoredOdds<'a> {
    pmf: Cow<'a, Pmf>,
    truncated: bool,
}

impl Serialize for Odds {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredOdds { pmf: Cow::Borrowed(&self.pmf), truncated: self.truncated }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Odds {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredOdds { pmf, truncated } = StoredOdds::deserialize(deserializer)?;
        Ok(Self { pmf: pmf.into_owned(), truncated })
    }
}
