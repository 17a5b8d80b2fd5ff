//! The stored forms. An expression is its text, dialect and depth. A roll is its expression, faces
//! and total, and is replayed when it is loaded, so a record that was tampered with does not open.

use alloc::{borrow::Cow, format, string::String, vec::Vec};

use oddsmith_core::Pmf;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Dialect, Expr, Odds, Roll};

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
#[serde(rename = "Expr", deny_unknown_fields)]
struct StoredExpr<'a> {
    text: Cow<'a, str>,
    dialect: Dialect,
    explode_depth: Option<u32>,
}

impl Serialize for Expr {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let text = Cow::Borrowed(&*self.parsed.text);
        StoredExpr { text, dialect: self.dialect(), explode_depth: self.explode_depth }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Expr {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredExpr { text, dialect, explode_depth } = StoredExpr::deserialize(deserializer)?;
        let expr = Expr::parse(&text, dialect);
        expr.and_then(|expr| explode_depth.into_iter().try_fold(expr, Expr::explode_depth))
            .map_err(D::Error::custom)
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
