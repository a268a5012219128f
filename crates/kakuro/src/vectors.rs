//! The choice of vector instructions, made at run time.
//!
//! Each kernel has one source, generic over [`fearless_simd::Simd`], and runs at the level that
//! [`level`] gives. Results never depend on that level.

use std::fmt;
use std::str::FromStr;
use std::sync::atomic::{AtomicU8, Ordering};

use fearless_simd::Level;

use crate::names::{self, NameError};

/// The widest vector instructions that the library may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vectors {
    /// The best that the processor has: AVX-512, AVX2, SSE, NEON or WebAssembly's.
    Best,
    /// AVX2 where the processor has it, though it may have AVX-512.
    Avx2,
    /// Plain Rust, which runs anywhere.
    Portable,
}

static LIMIT: AtomicU8 = AtomicU8::new(Vectors::Best as u8);

impl Vectors {
    /// Every choice, widest first.
    pub const ALL: [Vectors; 3] = [Vectors::Best, Vectors::Avx2, Vectors::Portable];

    /// Holds the whole process to these instructions, in order to measure or test them.
    pub fn select(self) {
        LIMIT.store(self as u8, Ordering::Relaxed);
    }

    pub(crate) fn level(self) -> Level {
        let best = Level::new();
        match self {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Vectors::Avx2 => best.as_avx2().map_or(best, Level::Avx2),
            Vectors::Portable => Level::fallback(),
            _ => best,
        }
    }
}

/// The level to hand to [`fearless_simd::dispatch`].
#[inline]
pub(crate) fn level() -> Level {
    Vectors::ALL[usize::from(LIMIT.load(Ordering::Relaxed))].level()
}

impl fmt::Display for Vectors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Vectors::Best => "best",
            Vectors::Avx2 => "avx2",
            Vectors::Portable => "portable",
        })
    }
}

impl FromStr for Vectors {
    type Err = NameError;

    fn from_str(name: &str) -> Result<Vectors, NameError> {
        names::choose(&Vectors::ALL, name)
    }
}
