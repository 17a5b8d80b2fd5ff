//! Values that are built once. `python/oddsmith/_built.py` wraps them.

use oddsmith_ops::Context;
use oddsmith_ops::internal::{BuiltExpr, BuiltField, BuiltMove, BuiltPokemon, Matchup};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::error::raise;
use crate::request::{to_json, to_line};
use crate::{AsPython, released};

#[pyclass(frozen, module = "oddsmith._native")]
pub(crate) struct Expr(BuiltExpr);

#[pymethods]
impl Expr {
    #[new]
    fn new(fields: &Bound<'_, PyAny>) -> PyResult<Self> {
        BuiltExpr::read(&to_json(fields)?).map(Self).map_err(raise)
    }

    fn total(&self, py: Python<'_>) -> PyResult<i64> {
        py.detach(|| self.0.total(&mut Context::new())).map_err(raise)
    }

    fn ask<'py>(
        &self,
        op: &str,
        fields: &Bound<'py, PyDict>,
        work_budget: Option<f64>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let line = to_line(op, fields)?;
        released(fields.py(), work_budget, |context| self.0.ask(&line, context, AsPython))
    }
}

#[pyclass(frozen, module = "oddsmith._native")]
pub(crate) struct Move(BuiltMove);

#[pymethods]
impl Move {
    #[new]
    fn new(rules: &str, fields: &Bound<'_, PyAny>) -> PyResult<Self> {
        BuiltMove::read(rules, &to_json(fields)?).map(Self).map_err(raise)
    }
}

#[pyclass(frozen, module = "oddsmith._native")]
pub(crate) struct Field(BuiltField);

#[pymethods]
impl Field {
    #[new]
    fn new(fields: &Bound<'_, PyAny>) -> PyResult<Self> {
        BuiltField::read(&to_json(fields)?).map(Self).map_err(raise)
    }
}

#[pyclass(frozen, module = "oddsmith._native")]
pub(crate) struct Pokemon(BuiltPokemon);

#[pymethods]
impl Pokemon {
    #[new]
    fn new(rules: &str, fields: &Bound<'_, PyAny>) -> PyResult<Self> {
        BuiltPokemon::read(rules, &to_json(fields)?).map(Self).map_err(raise)
    }

    fn rolls(&self, used: &Move, defender: &Self, field: Option<&Field>) -> PyResult<Vec<u16>> {
        let matchup = Matchup { attacker: &self.0, used: &used.0, defender: &defender.0 };
        matchup.rolls(field.map(|field| &field.0)).map_err(raise)
    }

    fn damage<'py>(
        &self,
        used: &Move,
        defender: &Self,
        fields: &Bound<'py, PyDict>,
        work_budget: Option<f64>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let matchup = Matchup { attacker: &self.0, used: &used.0, defender: &defender.0 };
        let line = to_line("damage", fields)?;
        released(fields.py(), work_budget, |context| matchup.ask(&line, context, AsPython))
    }
}
