//! Finds room for a skill that leads to no final.

use madang_core::{Vec2, vec2};

use super::{crosses, distance_to_line};
use crate::Content;
use crate::content::{Id, SkillId};

const DIRECTIONS: u32 = 72;
const LENGTHS: [f32; 8] = [1.0, 0.9, 1.1, 0.8, 0.7, 0.6, 1.4, 1.75];
/// The room that a node likes to have from other nodes, and from lines that are not its own.
const NODE_ROOM: f32 = 0.9;
const LINE_ROOM: f32 = 0.6;
/// More than rounding the places can take away.
const MARGIN: f32 = 0.005;
const REFUSED: f32 = 100.0;

/// The tidiest place around the skill's first parent. Its parents all have places.
pub(super) fn place(content: &Content, places: &[Option<Vec2>], skill: SkillId, axis: Vec2) -> Vec2 {
    let parents: Vec<Vec2> = content[skill].parents.iter().filter_map(|parent| places[parent.index()]).collect();
    let anchor = parents.first().copied().unwrap_or_default();
    let nodes: Vec<Vec2> = places.iter().flatten().copied().collect();
    let lines: Vec<[Vec2; 2]> =
        content.edges().filter_map(|(from, to)| Some([places[from.index()]?, places[to.index()]?])).collect();
    let lack = |room: f32, distance: f32| (room - distance).max(0.0) * (room - distance);
    // A place that the check would refuse is worse than any that is only cramped.
    let refused = |least: f32, distance: f32| if distance < least + MARGIN { REFUSED } else { 0.0 };
    let radius = content.tree.node_radius;
    let near_node = |distance| lack(NODE_ROOM, distance) + refused(2.0 * radius, distance);
    let near_line = |distance| lack(LINE_ROOM, distance) + refused(radius, distance);

    let untidiness = |at: Vec2| {
        let mut crowding: f32 = nodes.iter().map(|node| near_node(node.distance(at))).sum();
        crowding += lines.iter().map(|&line| near_line(distance_to_line(at, line))).sum::<f32>();
        let mut shape = 0.3 * (1.0 - at.normalize_or_zero().dot(axis));
        for &parent in &parents {
            let others = nodes.iter().filter(|&&node| node != parent);
            crowding += others.map(|&node| near_line(distance_to_line(node, [parent, at]))).sum::<f32>();
            crowding += lines.iter().filter(|line| !line.contains(&parent) && crosses(**line, [parent, at])).count()
                as f32
                * REFUSED;
            let stretch = parent.distance(at) - 1.0;
            shape += stretch * stretch + 0.3 * lack(1.0, at.length() - parent.length());
        }
        10.0 * crowding + shape
    };
    let around = LENGTHS.iter().flat_map(|&length| {
        (0..DIRECTIONS).map(move |step| {
            let angle = std::f32::consts::TAU * step as f32 / DIRECTIONS as f32;
            anchor + axis.rotate(vec2(libm::cosf(angle), libm::sinf(angle))) * length
        })
    });
    around.map(|at| (untidiness(at), at)).min_by(|a, b| a.0.total_cmp(&b.0)).map_or(anchor, |(_, at)| at)
}
