//! The extension module of the Python package. `python/oddsmith/` gives it its names and types.

mod built;
mod error;
mod fraction;
mod reply;
mod request;

use oddsmith_ops::internal::{self, Replier, Request, error_line};
use oddsmith_ops::{Budget, Context, Error, ErrorKind, Result};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::error::raise;

/// Turns a reply into Python's values once the GIL is held again.
type Pending = Box<dyn for<'py> FnOnce(Python<'py>) -> PyResult<Bound<'py, PyAny>> + Send>;

struct AsPython;

impl Replier for AsPython {
    type Output = Pending;

    fn reply<R: Request>(self, reply: R::Reply, budget: &mut Budget) -> Result<Pending> {
        R::pay_to_write(&reply, budget).map_err(|error| error.with_context("writing the reply"))?;
        Ok(Box::new(move |py| reply::to_python(py, &reply)))
    }
}

fn budget(units: Option<f64>) -> PyResult<Budget> {
    match units {
        None => Ok(Budget::default()),
        Some(units) if units >= 0.0 => Ok(Budget::new(units as u64)),
        Some(_) => {
            Err(raise(Error::new(ErrorKind::OutOfRange, "`work_budget` must be at least 0")))
        }
    }
}

/// Works a reply out without the GIL.
fn released<'py>(
    py: Python<'py>,
    work_budget: Option<f64>,
    work: impl FnOnce(&mut Context<'_>) -> Result<Pending> + Send,
) -> PyResult<Bound<'py, PyAny>> {
    let budget = budget(work_budget)?;
    py.detach(|| work(&mut Context::new().budget(budget))).map_err(raise)?(py)
}

/// The reply to one request line, exactly as `oddsmith batch` writes it, without the line end.
///
/// An error is a reply too. `work_budget` is the units of work allowed, or `math.inf`.
#[pyfunction]
#[pyo3(signature = (line, *, work_budget = None))]
fn answer(line: &Bound<'_, PyString>, work_budget: Option<f64>) -> PyResult<String> {
    let budget = budget(work_budget)?;
    let Ok(text) = line.to_str() else { return Ok(error_line(&request::not_unicode())) };
    Ok(line.py().detach(|| oddsmith_ops::answer(text, &mut Context::new().budget(budget))))
}

#[pyfunction]
fn ask<'py>(
    op: &str,
    fields: &Bound<'py, PyDict>,
    work_budget: Option<f64>,
) -> PyResult<Bound<'py, PyAny>> {
    let line = request::to_line(op, fields)?;
    released(fields.py(), work_budget, |context| internal::ask(&line, context, AsPython))
}

/// The total of one fresh roll. It is several times as quick as `roll`, which shows every die.
///
/// Raises `OddsmithError` if the notation is at fault.
#[pyfunction]
#[pyo3(signature = (expr, dialect = None))]
fn roll_total(expr: &Bound<'_, PyString>, dialect: Option<&str>) -> PyResult<i64> {
    let text = expr.to_str().map_err(|_| raise(request::not_unicode()))?;
    expr.py().detach(|| internal::roll_total(text, dialect, &mut Context::new())).map_err(raise)
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::built::{Expr, Field, Move, Pokemon};
    #[pymodule_export]
    use super::{answer, ask, roll_total};
}
