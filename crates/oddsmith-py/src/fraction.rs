//! Exact numbers as `fractions.Fraction`.

use num_bigint::BigInt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;
use pyo3::{IntoPyObjectExt, intern};
use rustc_hash::FxHashMap;

pub(crate) fn class(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    CLASS.import(py, "fractions", "Fraction")
}

/// Makes the fractions of one reply, in which long denominators repeat.
#[derive(Default)]
pub(crate) struct Fractions<'py> {
    long_integers: FxHashMap<String, Bound<'py, PyAny>>,
}

impl<'py> Fractions<'py> {
    /// `Fraction(text)` would refuse over 4,300 digits, and `Fraction(n, d)` would reduce again what
    /// is in lowest terms. So this fills the two slots, as the class's own arithmetic does.
    pub(crate) fn make(&mut self, py: Python<'py>, text: &str) -> PyResult<Bound<'py, PyAny>> {
        static NEW: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let new = NEW
            .get_or_try_init(py, || py.get_type::<PyAny>().getattr("__new__").map(Bound::unbind))?;
        let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
        let fraction = new.bind(py).call1((class(py)?,))?;
        fraction.setattr(intern!(py, "_numerator"), self.integer(py, numerator)?)?;
        fraction.setattr(intern!(py, "_denominator"), self.integer(py, denominator)?)?;
        Ok(fraction)
    }

    fn integer(&mut self, py: Python<'py>, digits: &str) -> PyResult<Bound<'py, PyAny>> {
        if let Ok(short) = digits.parse::<i64>() {
            return short.into_bound_py_any(py);
        }
        if let Some(known) = self.long_integers.get(digits) {
            return Ok(known.clone());
        }
        let long: BigInt = digits.parse().map_err(|_| PyValueError::new_err("not an integer"))?;
        let long = long.into_bound_py_any(py)?;
        self.long_integers.insert(digits.into(), long.clone());
        Ok(long)
    }
}
