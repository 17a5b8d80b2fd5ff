//! Where a roll's faces come from.

use alloc::format;

use oddsmith_core::{Error, ErrorKind, RandomSource, Result};

use crate::program::Faces;

pub(crate) trait FaceSource {
    fn face(&mut self, faces: &Faces) -> Result<i64>;
}

pub(crate) struct Random<'a, R: ?Sized>(pub(crate) &'a mut R);

impl<R: RandomSource + ?Sized> FaceSource for Random<'_, R> {
    #[inline]
    fn face(&mut self, faces: &Faces) -> Result<i64> {
        Ok(faces.nth(self.0.below(faces.count)?))
    }
}

/// Faces given beforehand.
pub(crate) struct Script<I> {
    faces: I,
    used: usize,
}

impl<I: Iterator<Item = i64>> Script<I> {
    pub(crate) fn new(faces: I) -> Self {
        Self { faces, used: 0 }
    }

    pub(crate) fn finish(mut self) -> Result<()> {
        let Some(_) = self.faces.next() else { return Ok(()) };
        let message = format!("too many faces: the roll draws only {}", self.used);
        Err(Error::new(ErrorKind::OutOfRange, message))
    }
}

impl<I: Iterator<Item = i64>> FaceSource for Script<I> {
    fn face(&mut self, faces: &Faces) -> Result<i64> {
        self.used += 1;
        let message = match self.faces.next() {
            Some(face) if faces.contains(face) => return Ok(face),
            Some(face) => format!(
                "draw {} is {face}, which the die lacks; its faces lie from {} to {}",
                self.used, faces.lowest, faces.highest
            ),
            None => format!("too few faces: the roll draws more than {}", self.used - 1),
        };
        Err(Error::new(ErrorKind::OutOfRange, message))
    }
}
