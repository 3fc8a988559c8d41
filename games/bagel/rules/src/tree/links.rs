//! Resolves each skill's branch and prerequisites, and refuses a tree that cannot be grown from its centre.

use madang_core::content::Faults;

use crate::Content;
use crate::content::{Id, SkillId};

/// Whether the tree is sound enough to lay out.
pub(super) fn link(content: &mut Content, faults: &mut Faults) -> bool {
    let resolved = resolve(content, faults);
    let rooted = check_roots(content, faults);
    let grown = measure_depths(content, faults);
    resolved && rooted && grown
}

fn resolve(content: &mut Content, faults: &mut Faults) -> bool {
    let mut sound = true;
    for index in 0..content.skills.len() {
        let skill = &content.skills[index];
        let branch_index = skill.branch.as_ref().and_then(|branch| {
            let known = content.tree.branches.iter().map(String::as_str);
            faults.find(format!("skills.{}.branch", skill.id), "branch", branch, known)
        });
        sound &= branch_index.is_some() == skill.branch.is_some();
        let mut parents = Vec::new();
        for (place, name) in skill.requires.iter().enumerate() {
            let path = format!("skills.{}.requires.{place}", skill.id);
            match content.require::<SkillId>(name) {
                Ok(parent) if parents.contains(&parent) => faults.add(path, format!("`{name}` is given twice")),
                Ok(parent) => {
                    if content[parent].planet > skill.planet {
                        let (id, planet) = (&skill.id, content[parent].planet);
                        faults.add(path, format!("`{id}` opens before its prerequisite `{name}`, of planet {planet}"));
                    }
                    parents.push(parent);
                }
                Err(cause) => {
                    faults.add(path, format!("`{}` has a missing prerequisite: {cause}", skill.id));
                    sound = false;
                }
            }
        }
        (content.skills[index].branch_index, content.skills[index].parents) = (branch_index, parents);
    }
    sound
}

fn check_roots(content: &Content, faults: &mut Faults) -> bool {
    let Some(centre) = content.skills.iter().find(|skill| skill.branch.is_none()) else {
        faults.add("skills", "there is no centre: one skill must have no `branch`");
        return false;
    };
    let mut sound = true;
    for skill in &content.skills {
        let (id, is_centre) = (&skill.id, skill.id == centre.id);
        let cause = match (&skill.branch, skill.requires.is_empty()) {
            (None, _) if !is_centre => format!("`{id}` needs a `branch`: only the centre, `{}`, has none", centre.id),
            (None, false) => format!("the centre, `{id}`, cannot require anything"),
            (None, true) if skill.planet != 1 || skill.is_final => {
                format!("the centre, `{id}`, must open on planet 1 and cannot be final")
            }
            (Some(_), true) => {
                format!("`{id}` is unreachable: it requires nothing, so no line joins it to `{}`", centre.id)
            }
            _ => continue,
        };
        faults.add(format!("skills.{id}"), cause);
        sound = false;
    }
    sound
}

/// Gives each skill its depth. One that gets none lies on a cycle or behind one.
fn measure_depths(content: &mut Content, faults: &mut Faults) -> bool {
    let mut depths: Vec<Option<u32>> = vec![None; content.skills.len()];
    let mut grew = true;
    while std::mem::take(&mut grew) {
        for (index, skill) in content.skills.iter().enumerate() {
            if depths[index].is_none() {
                let deepest = |depth: u32, parent: &SkillId| Some(depth.max(depths[parent.index()]? + 1));
                depths[index] = skill.parents.iter().try_fold(0, deepest);
                grew |= depths[index].is_some();
            }
        }
    }
    let is_stuck = |skill: &SkillId| depths[skill.index()].is_none();
    let mut reported = Vec::new();
    for start in content.ids::<SkillId>().filter(is_stuck) {
        let mut way = vec![start];
        while let Some(parent) = way.last().and_then(|&last| content[last].parents.iter().copied().find(is_stuck)) {
            if let Some(first) = way.iter().position(|&skill| skill == parent) {
                if !reported.contains(&parent) {
                    reported.extend_from_slice(&way[first..]);
                    let names: Vec<String> =
                        way[first..].iter().chain([&parent]).map(|&skill| format!("`{}`", content[skill].id)).collect();
                    let cause = format!("a cycle makes these unreachable: {}", names.join(" requires "));
                    faults.add(format!("skills.{}.requires", content[parent].id), cause);
                }
                break;
            }
            way.push(parent);
        }
    }
    for (skill, depth) in content.skills.iter_mut().zip(&depths) {
        skill.depth = depth.unwrap_or_default();
    }
    reported.is_empty()
}
