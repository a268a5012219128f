//! The symmetries of a diagram, and the classes that they make.
//!
//! *Twins* are runs that cross the same runs, such as the rows of a rectangle. They can be shuffled
//! at will, which is where large groups come from. So a group is kept as its sets of twins and a
//! short list of the *maps* that carry one set to another in order. Each symmetry is one shuffle
//! followed by one map, with or without the dual.

mod automorphisms;
mod element;
mod fixed_fillings;
mod multisets;
mod stabilisers;

pub(super) use self::automorphisms::{Automorphisms, are_equivalent};
pub(super) use self::element::{GraphSymmetry, coset_leaders};
pub(super) use self::fixed_fillings::fixed_fillings;
pub(super) use self::multisets::{ClassCount, classes_by_symmetries, factorial};
pub(super) use self::stabilisers::class_kinds;
