//! Positions from topology alone, in units of one edge.
//!
//! The trunk is every skill on the way to its branch's final. It is seeded in lanes along the branch's axis and
//! relaxed with springs. Any other skill is a twig, put afterwards where there is most room, so adding one moves
//! nothing else.

use madang_core::{Rng, Vec2, vec2};

use super::twigs;
use crate::Content;
use crate::content::{Id, SkillId};

const SEED_STEP: f32 = 0.9;
/// From the axis to the outer lanes of a fork.
const LANE: f32 = 0.8;
/// Sideways shifts, for each step of a skill's own irregularity: before the springs, and after.
const SHIFTS: [f32; 2] = [0.075, 0.025];
const STIFFNESS: f32 = 0.2;
/// Keeps a node with very many springs from shaking itself to infinity.
const LONGEST_MOVE: f32 = 0.5;
const MOST_ROUNDS: u32 = 3000;
const AT_REST: f32 = 2e-5;

/// The direction in which a branch grows; y is down.
pub fn axis(content: &Content, branch: usize) -> Vec2 {
    let angle = std::f32::consts::TAU * branch as f32 / content.tree.branches.len() as f32;
    vec2(libm::sinf(angle), -libm::cosf(angle))
}

#[derive(Clone, Copy, Default)]
struct Lane {
    side: f32,
    /// Whether it runs beside another, between a fork and a join.
    forked: bool,
}

pub(super) fn lay_out(content: &Content) -> Vec<Vec2> {
    let mut by_depth: Vec<SkillId> = content.ids().collect();
    by_depth.sort_by_key(|&skill| content[skill].depth);
    let trunk = trunk(content, &by_depth);
    let (lanes, springs) = lanes(content, &trunk);
    let axis_of = |skill: SkillId| content[skill].branch_index.map_or(Vec2::ZERO, |branch| axis(content, branch));
    let shift = |skill: SkillId, step: f32| {
        let irregularity = Rng::stream(0, &content[skill].id).below(5) as f32 - 2.0;
        axis_of(skill).perp() * if lanes[skill.index()].forked { step * irregularity } else { 0.0 }
    };

    let seed = |&skill: &SkillId| {
        let along = axis_of(skill) * SEED_STEP * content[skill].depth as f32;
        along + axis_of(skill).perp() * lanes[skill.index()].side + shift(skill, SHIFTS[0])
    };
    let mut points: Vec<Vec2> = trunk.iter().map(seed).collect();
    relax(&mut points, &springs);
    let mut places = vec![None; content.skills.len()];
    for (&skill, point) in trunk.iter().zip(points) {
        places[skill.index()] = Some(point + shift(skill, SHIFTS[1]));
    }
    for &skill in &by_depth {
        if places[skill.index()].is_none() {
            places[skill.index()] = Some(twigs::place(content, &places, skill, axis_of(skill)));
        }
    }
    // Rounded, so that `show` prints short numbers; adding zero turns -0 into 0.
    places.into_iter().flatten().map(|at| (at * 1000.0).round() / 1000.0 + 0.0).collect()
}

/// The centre first, and parents before children.
fn trunk(content: &Content, by_depth: &[SkillId]) -> Vec<SkillId> {
    let mut wanted: Vec<bool> = content.skills.iter().map(|skill| skill.is_final || skill.branch.is_none()).collect();
    for &skill in by_depth.iter().rev() {
        if wanted[skill.index()] {
            own_parents(content, skill).for_each(|parent| wanted[parent.index()] = true);
        }
    }
    by_depth.iter().copied().filter(|skill| wanted[skill.index()]).collect()
}

/// A line to another branch is drawn, but pulls nothing.
fn own_parents(content: &Content, skill: SkillId) -> impl Iterator<Item = SkillId> {
    let is_own =
        move |&parent: &SkillId| content[parent].branch_index.is_none_or(|of| Some(of) == content[skill].branch_index);
    content[skill].parents.iter().copied().filter(is_own)
}

/// Each skill's lane, and the pairs of places in `trunk` that a spring joins.
fn lanes(content: &Content, trunk: &[SkillId]) -> (Vec<Lane>, Vec<(usize, usize)>) {
    let mut lanes = vec![Lane::default(); content.skills.len()];
    let mut springs = Vec::new();
    let first_parent = |skill: SkillId| own_parents(content, skill).next();
    let heirs = |parent: SkillId| trunk.iter().copied().filter(move |&skill| first_parent(skill) == Some(parent));
    for (place, &skill) in trunk.iter().enumerate() {
        let Some(first) = first_parent(skill) else { continue };
        // A further parent whose own lane goes on is only a condition. One whose lane ends here joins it.
        let joined: Vec<SkillId> =
            own_parents(content, skill).filter(|&parent| parent == first || heirs(parent).next().is_none()).collect();
        let siblings: Vec<SkillId> =
            heirs(first).filter(|&other| content[other].branch_index == content[skill].branch_index).collect();
        let side = joined.iter().map(|parent| lanes[parent.index()].side).sum::<f32>() / joined.len() as f32;
        lanes[skill.index()] = if siblings.len() > 1 {
            let order = siblings.iter().take_while(|&&other| other != skill).count() as f32;
            Lane { side: side + LANE * (2.0 * order / (siblings.len() - 1) as f32 - 1.0), forked: true }
        } else {
            Lane { side, forked: joined.len() == 1 && lanes[first.index()].forked }
        };
        springs
            .extend(joined.iter().filter_map(|parent| Some((trunk.iter().position(|other| other == parent)?, place))));
    }
    (lanes, springs)
}

/// Pulls linked points, and pushes close ones, to a distance of 1. The first point is pinned.
fn relax(points: &mut [Vec2], springs: &[(usize, usize)]) {
    const NEAR: f32 = 1.6;
    const ROUNDS_BETWEEN_SEARCHES: u32 = 10;
    let mut moves = vec![Vec2::ZERO; points.len()];
    let mut near = Vec::new();
    for round in 0..MOST_ROUNDS {
        if round % ROUNDS_BETWEEN_SEARCHES == 0 {
            let pairs = (0..points.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
            near = pairs.filter(|&(a, b)| points[a].distance_squared(points[b]) < NEAR * NEAR).collect();
            near.retain(|pair| !springs.contains(pair));
        }
        moves.fill(Vec2::ZERO);
        let close = near.iter().filter(|&&(a, b)| points[a].distance_squared(points[b]) < 1.0);
        for &(a, b) in springs.iter().chain(close) {
            let (direction, length) = (points[b] - points[a]).normalize_and_length();
            let step = direction * STIFFNESS * (length - 1.0);
            moves[a] += step;
            moves[b] -= step;
        }
        points.iter_mut().zip(&moves).skip(1).for_each(|(point, step)| *point += step.clamp_length_max(LONGEST_MOVE));
        if moves.iter().skip(1).all(|step| step.length_squared() < AT_REST * AT_REST) {
            return;
        }
    }
}
