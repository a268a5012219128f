//! Sorting the unique fillings of a connected part by their *stabilisers*: the groups of the
//! symmetries that leave each as it is.
//!
//! What can be counted is the fillings that a group fixes, whatever else fixes them too. Taking
//! away those of each larger group, largest first, leaves those that have exactly that group.

use std::hash::Hash;

use num_bigint::BigUint;
use num_traits::CheckedSub;
use rustc_hash::{FxHashMap, FxHashSet};

use super::automorphisms::Automorphisms;
use super::element::GraphSymmetry;
use super::multisets::ClassKind;
use crate::census::error::CensusError;

/// The most symmetries that fix some filling, and the most groups of them, times the generators.
const MAX_LISTED: usize = 1 << 20;

/// Places in the list of the symmetries that fix some filling, ascending.
type Subgroup = Vec<usize>;

/// Groups that renaming the runs turns into each other. Each fixes as many fillings.
struct LikeSubgroups {
    members: Vec<Subgroup>,
    fixed: BigUint,
}

/// The classes of the `unique` fillings. `fixing` has a symmetry of each kind that fixes some
/// filling, and `count_fixed` counts the unique ones that a whole group of them fixes.
pub(in crate::census) fn class_kinds(
    automorphisms: &Automorphisms,
    fixing: Vec<GraphSymmetry>,
    unique: &BigUint,
    mut count_fixed: impl FnMut(&[&GraphSymmetry]) -> Result<BigUint, CensusError>,
) -> Result<Vec<ClassKind>, CensusError> {
    let generators = automorphisms.generators();
    let symmetries = closure(fixing, &generators, |symmetry, it| Some(symmetry.renamed(it)))
        .ok_or(CensusError::TooManyLikeParts)?;
    let places: FxHashMap<_, _> = symmetries.iter().zip(0usize..).collect();
    let trivial: Subgroup =
        symmetries.iter().position(GraphSymmetry::is_identity).into_iter().collect();
    let sorted = |mut group: Subgroup| {
        group.sort_unstable();
        group
    };
    let renamed = |group: &Subgroup, names: &Vec<usize>| {
        Some(sorted(group.iter().map(|&it| places[&symmetries[it].renamed(names)]).collect()))
    };
    let product = |&first: &usize, &next: &usize| {
        places.get(&symmetries[first].then(&symmetries[next])).copied()
    };
    let mut seen = FxHashSet::from_iter([trivial.clone()]);
    let mut found = vec![LikeSubgroups { members: vec![trivial], fixed: unique.clone() }];
    let mut visited = 0;
    while let Some(like) = found.get(visited) {
        let (smaller, fixes_some) = (like.members[0].clone(), like.fixed != BigUint::ZERO);
        visited += 1;
        for added in (0..symmetries.len()).filter(|_| fixes_some) {
            let parts = [&smaller[..], &[added]].concat();
            let larger = closure(smaller.clone(), &parts, product).map(sorted);
            if let Some(group) = larger.filter(|it| !seen.contains(it)) {
                let fixed =
                    count_fixed(&group.iter().map(|&it| &symmetries[it]).collect::<Vec<_>>())?;
                let members = closure(vec![group], &generators, renamed)
                    .ok_or(CensusError::TooManyLikeParts)?;
                seen.extend(members.iter().cloned());
                found.push(LikeSubgroups { members, fixed });
            }
        }
    }
    found.sort_by_key(|like| std::cmp::Reverse(like.members[0].len()));
    let mut kinds = Vec::new();
    for place in 0..found.len() {
        let group = &found[place].members[0];
        let holds = |larger: &&Subgroup| group.iter().all(|it| larger.contains(it));
        let of_larger =
            |like: &LikeSubgroups| &like.fixed * like.members.iter().filter(holds).count();
        let exactly = found[place].fixed.checked_sub(&found[..place].iter().map(of_larger).sum());
        let exactly = exactly.ok_or(CensusError::Inconsistent)?;
        let stabiliser = group.iter().filter(|&&it| !symmetries[it].dual).count();
        let (weighted, order) =
            (&exactly * (found[place].members.len() * stabiliser), automorphisms.order());
        // Each class has as many fillings, so a wrong count almost always leaves a remainder.
        if &weighted % &order != BigUint::ZERO {
            return Err(CensusError::Inconsistent);
        }
        kinds.push(ClassKind {
            stabiliser,
            self_dual: stabiliser < group.len(),
            classes: weighted / order,
        });
        found[place].fixed = exactly;
    }
    Ok(kinds)
}

/// All that `step` makes of `start`, with any of `ways` again and again. None if a step fails, or
/// there are too many.
fn closure<T: Clone + Eq + Hash, W>(
    start: Vec<T>,
    ways: &[W],
    step: impl Fn(&T, &W) -> Option<T>,
) -> Option<Vec<T>> {
    let mut seen = FxHashSet::default();
    let mut all: Vec<T> = start.into_iter().filter(|it| seen.insert(it.clone())).collect();
    let mut visited = 0;
    while visited < all.len() {
        for way in ways {
            let next = step(&all[visited], way).filter(|_| all.len() * ways.len() <= MAX_LISTED)?;
            all.extend(seen.insert(next.clone()).then_some(next));
        }
        visited += 1;
    }
    Some(all)
}
