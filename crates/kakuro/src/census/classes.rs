//! The counts that depend on symmetry. They are found for each shape of part, and then combined.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use super::error::{CensusError, or_left_out};
use super::limits::HAS_TABLES;
use super::parts::PartShape;
use super::symmetry::{self, Automorphisms, ClassCount, GraphSymmetry};
use super::tables::{self, TableAllowance};

/// Each is none if it is out of reach.
#[derive(Default)]
pub(super) struct SymmetryCounts {
    pub symmetries: Option<BigUint>,
    pub filling_classes: Option<BigUint>,
    pub unique_classes: Option<BigUint>,
    pub classes_by_symmetries: Option<BTreeMap<BigUint, BigUint>>,
}

/// The symmetries of one shape, by what they do to its fillings.
struct ShapeSymmetry {
    filling_classes: ClassCount,
    /// One of each kind that leaves some filling as it is.
    fixing: Vec<GraphSymmetry>,
}

impl SymmetryCounts {
    /// `fillings` and `unique` are those of each shape. Without `unique`, only the first two counts
    /// are found.
    pub fn new(
        shapes: &[PartShape],
        fillings: &[BigUint],
        unique: Option<&[&BigUint]>,
        allowance: TableAllowance,
    ) -> Result<SymmetryCounts, CensusError> {
        let mut counts = SymmetryCounts::default();
        let copies = || shapes.iter().map(|shape| shape.copies);
        let groups = shapes.iter().map(|shape| Automorphisms::new(&shape.graph, None));
        let Some(groups) = or_left_out(groups.collect::<Result<Vec<_>, _>>())? else {
            return Ok(counts);
        };
        let of_copies = |(group, copies): (&Automorphisms, usize)| {
            group.order().pow(copies as u32) * symmetry::factorial(copies)
        };
        counts.symmetries =
            Some(groups.iter().zip(copies()).map(of_copies).product::<BigUint>() * 2u8);

        let of_shape =
            |it: usize| ShapeSymmetry::new(&shapes[it], &groups[it], &fillings[it], allowance);
        let Some(found) =
            or_left_out((0..shapes.len()).map(of_shape).collect::<Result<Vec<_>, _>>())?
        else {
            return Ok(counts);
        };
        let classes = found.iter().map(|it| it.filling_classes.clone());
        counts.filling_classes = Some(ClassCount::of_whole(classes.zip(copies())));

        let Some(unique) = unique.filter(|_| HAS_TABLES) else { return Ok(counts) };
        let has_none = unique.contains(&&BigUint::ZERO);
        let of_shape = |(place, found): (usize, ShapeSymmetry)| {
            let PartShape { graph, copies, .. } = &shapes[place];
            let fixed = |group: &[&GraphSymmetry]| tables::count_invariant(graph, group, allowance);
            let kinds = (!has_none)
                .then(|| symmetry::class_kinds(&groups[place], found.fixing, unique[place], fixed));
            Ok((kinds.transpose()?.unwrap_or_default(), *copies))
        };
        if let Some(kinds) =
            or_left_out(found.into_iter().enumerate().map(of_shape).collect::<Result<Vec<_>, _>>())?
        {
            let classes =
                kinds.iter().map(|(kinds, copies)| (ClassCount::of_kinds(kinds), *copies));
            counts.unique_classes = Some(ClassCount::of_whole(classes));
            counts.classes_by_symmetries = symmetry::classes_by_symmetries(&kinds);
        }
        Ok(counts)
    }
}

impl ShapeSymmetry {
    /// By Burnside's lemma, the classes are the mean number of fillings that a symmetry fixes. With
    /// the dual added to each, the same mean is the classes that are their own duals.
    fn new(
        shape: &PartShape,
        group: &Automorphisms,
        fillings: &BigUint,
        allowance: TableAllowance,
    ) -> Result<ShapeSymmetry, CensusError> {
        let mut totals = [BigUint::ZERO; 2];
        let mut fixing = Vec::new();
        for (runs, alike) in group.kinds().ok_or(CensusError::TooManyLikeParts)? {
            for dual in [false, true] {
                let symmetry = GraphSymmetry { runs: runs.clone(), dual };
                let fixed = match symmetry == GraphSymmetry::identity(runs.len())
                    || *fillings == BigUint::ZERO
                {
                    true => fillings.clone(),
                    false => symmetry::fixed_fillings(&shape.graph, &symmetry, allowance.budget)?,
                };
                fixing.extend((fixed != BigUint::ZERO).then_some(symmetry));
                totals[usize::from(dual)] += fixed * &alike;
            }
        }
        let [all, self_dual] = totals.map(|total| total / group.order());
        Ok(ShapeSymmetry { filling_classes: ClassCount { all, self_dual }, fixing })
    }
}
