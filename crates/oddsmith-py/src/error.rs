use oddsmith_ops::Error;
use oddsmith_ops::internal::error_line;
use pyo3::prelude::*;

/// The error as an `OddsmithError`.
#[cold]
pub(crate) fn raise(error: Error) -> PyErr {
    Python::attach(|py| {
        let module = py.import("oddsmith._error");
        let made =
            module.and_then(|module| module.call_method1("from_reply", (error_line(&error),)));
        made.map_or_else(|failure| failure, PyErr::from_value)
    })
}
