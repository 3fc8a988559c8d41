//! The skill tree as a drawing: its links, where its nodes stand, and whether that can be read.

mod geometry;
mod layout;
mod links;
mod twigs;

use madang_core::content::Faults;

pub use self::geometry::{crosses, distance_to_line};
pub use self::layout::axis;
use crate::Content;
use crate::content::SkillId;

pub(crate) fn prepare(content: &mut Content, faults: &mut Faults) {
    if !links::link(content, faults) {
        return;
    }
    let places = layout::lay_out(content);
    for (skill, at) in content.skills.iter_mut().zip(places) {
        (skill.x, skill.y) = (at.x, at.y);
    }
    check_drawing(content, faults);
}

/// Refuses lines that cross, nodes that overlap, and a line that runs through a node.
fn check_drawing(content: &Content, faults: &mut Faults) {
    let edges: Vec<(SkillId, SkillId)> = content.edges().collect();
    let line = |(from, to): (SkillId, SkillId)| [content[from].at(), content[to].at()];
    let named =
        |(from, to): (SkillId, SkillId)| format!("the line from `{}` to `{}`", content[from].id, content[to].id);
    let length = |edge| line(edge)[0].distance(line(edge)[1]);
    let radius = content.tree.node_radius;
    for (index, &edge) in edges.iter().enumerate() {
        for &other in &edges[..index] {
            let share_a_node = [other.0, other.1].iter().any(|&end| end == edge.0 || end == edge.1);
            if !share_a_node && crosses(line(edge), line(other)) {
                // The longer line is the likelier mistake.
                let (long, short) = if length(edge) >= length(other) { (edge, other) } else { (other, edge) };
                let path = format!("skills.{}.requires", content[long.1].id);
                faults.add(path, format!("{} crosses {}", named(long), named(short)));
            }
        }
        for skill in content.ids::<SkillId>().filter(|&skill| skill != edge.0 && skill != edge.1) {
            if distance_to_line(content[skill].at(), line(edge)) < radius {
                let path = format!("skills.{}.requires", content[edge.1].id);
                faults.add(path, format!("{} crosses the node `{}`", named(edge), content[skill].id));
            }
        }
    }
    for (index, skill) in content.skills.iter().enumerate() {
        for other in content.skills[..index].iter().filter(|other| other.at().distance(skill.at()) < 2.0 * radius) {
            faults.add(
                format!("skills.{}", skill.id),
                format!("there is no room: `{}` overlaps `{}`", skill.id, other.id),
            );
        }
    }
}
