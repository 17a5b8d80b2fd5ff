use core::num::NonZeroU32;

/// A multiplier such as ×3/2, kept as two integers so that [`Scale`] rounds only once.
///
/// ```
/// use oddsmith_core::{Ratio, Scale};
///
/// const STAB: Ratio = Ratio::of::<3, 2>();
/// assert_eq!(95u32.scale_down(STAB), 142);
/// assert!(Ratio::new(1, 0).is_none());
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Ratio {
    numerator: u32,
    denominator: NonZeroU32,
}

impl Ratio {
    /// `numerator / denominator`, or `None` if the denominator is 0.
    #[inline]
    pub const fn new(numerator: u32, denominator: u32) -> Option<Self> {
        match NonZeroU32::new(denominator) {
            Some(denominator) => Some(Self { numerator, denominator }),
            None => None,
        }
    }

    /// The literal `N / D`. A denominator of 0 does not compile.
    #[inline]
    pub const fn of<const N: u32, const D: u32>() -> Self {
        Self::over::<D>(N)
    }

    /// `numerator / D`, for a fixed denominator such as 100 or 4096.
    #[inline]
    pub const fn over<const D: u32>(numerator: u32) -> Self {
        let denominator = const { NonZeroU32::new(D).expect("the denominator is 0") };
        Self { numerator, denominator }
    }

    /// The numerator as it was given, unreduced.
    #[inline]
    pub const fn numerator(self) -> u32 {
        self.numerator
    }

    /// The denominator as it was given, unreduced.
    #[inline]
    pub const fn denominator(self) -> u32 {
        self.denominator.get()
    }
}

/// Compares by value: 2/4 equals 1/2.
impl PartialEq for Ratio {
    fn eq(&self, other: &Self) -> bool {
        let cross = |a: &Self, b: &Self| u64::from(a.numerator) * u64::from(b.denominator());
        cross(self, other) == cross(other, self)
    }
}

impl Eq for Ratio {}

/// What becomes of a remainder. Each rule acts on the magnitude, so −x rounds to −(x rounded).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rounding {
    /// Drop the remainder.
    Down,
    /// To the nearest integer, halves up.
    HalfUp,
    /// To the nearest integer, halves down.
    HalfDown,
}

impl Rounding {
    /// What to add to a dividend so that dropping the remainder rounds this way.
    #[inline]
    const fn offset(self, divisor: u32) -> u32 {
        match self {
            Self::Down => 0,
            Self::HalfUp => divisor / 2,
            Self::HalfDown => (divisor - 1) / 2,
        }
    }
}

/// Multiplies an integer by a [`Ratio`] with a named [`Rounding`], as game formulas do.
///
/// The product is worked out in a wider type, so only a result that is itself too big can fail
/// to fit. The trait is sealed, and covers the integer types of up to 64 bits.
///
/// ```
/// use oddsmith_core::{Ratio, Rounding, Scale};
///
/// let half = Ratio::of::<2048, 4096>();
/// assert_eq!(5u16.scale(half, Rounding::HalfUp), 3);
/// assert_eq!(5u16.scale(half, Rounding::HalfDown), 2);
/// assert_eq!(u64::MAX.scale_down(half), u64::MAX / 2);
/// assert_eq!(200u8.checked_scale(Ratio::of::<3, 2>(), Rounding::Down), None);
/// ```
pub trait Scale: sealed::Integer {
    /// The rounded product, or `None` if it does not fit the type.
    fn checked_scale(self, ratio: Ratio, rounding: Rounding) -> Option<Self>;

    /// The rounded product, held at the type's bound if it does not fit.
    #[inline]
    #[must_use]
    fn scale(self, ratio: Ratio, rounding: Rounding) -> Self {
        self.checked_scale(ratio, rounding).unwrap_or(self.bound())
    }

    /// [`scale`](Self::scale) that drops the remainder, as most game formulas do.
    #[inline]
    #[must_use]
    fn scale_down(self, ratio: Ratio) -> Self {
        self.scale(ratio, Rounding::Down)
    }
}

mod sealed {
    pub trait Integer: Copy {
        /// The extreme value on the same side of 0.
        fn bound(self) -> Self;
    }
}

#[inline]
fn scale_magnitude(magnitude: u64, ratio: Ratio, rounding: Rounding) -> u128 {
    let divisor = ratio.denominator();
    let dividend =
        u128::from(magnitude) * u128::from(ratio.numerator) + u128::from(rounding.offset(divisor));
    // A 128-bit division is a library call, even by a constant.
    match u64::try_from(dividend) {
        Ok(narrow) => u128::from(narrow / u64::from(divisor)),
        Err(_) => dividend / u128::from(divisor),
    }
}

macro_rules! scale_integers {
    ($($integer:ty)*) => {$(
        impl sealed::Integer for $integer {
            #[inline]
            fn bound(self) -> Self {
                if i128::from(self) < 0 { Self::MIN } else { Self::MAX }
            }
        }

        impl Scale for $integer {
            #[inline]
            fn checked_scale(self, ratio: Ratio, rounding: Rounding) -> Option<Self> {
                let value = i128::from(self);
                let scaled = scale_magnitude(value.unsigned_abs() as u64, ratio, rounding) as i128;
                Self::try_from(if value < 0 { -scaled } else { scaled }).ok()
            }
        }
    )*};
}

scale_integers!(u8 u16 u32 u64 i8 i16 i32 i64);
