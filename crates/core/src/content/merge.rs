//! Lays a designer's file, or one `--set`, over built-in JSON.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::tree::{self, Data, Member, Node};
use crate::{Place, Problems, unknown};

pub fn refuse_repeated_ids(file: &Node, problems: &mut Problems) {
    let Data::Array(entries) = &file.data else { return };
    let mut seen = BTreeSet::new();
    for entry in entries {
        if let Some(id) = entry.id().filter(|&id| !seen.insert(id)) {
            problems.add(entry.nearest_place("id"), format!("the id `{id}` is given twice"));
        }
    }
}

/// A file's entries merge by id. Deeper down, objects merge by field and lists are replaced.
pub fn merge_file(base: &mut Node, over: Node, problems: &mut Problems) {
    let (Data::Array(entries), Data::Array(changes)) = (&mut base.data, &over.data) else {
        return merge(base, over);
    };
    let positions: BTreeMap<String, usize> =
        entries.iter().enumerate().filter_map(|(index, entry)| Some((entry.id()?.to_owned(), index))).collect();
    if positions.len() < entries.len() {
        return merge(base, over);
    }
    let mut removed = BTreeSet::new();
    for mut change in changes.iter().cloned() {
        let remove = take_remove(&mut change);
        match (change.id().and_then(|id| positions.get_key_value(id)), remove) {
            (Some((id, _)), true) => drop(removed.insert(id.as_str())),
            (Some((_, &index)), false) => merge(&mut entries[index], change),
            (None, true) => problems.add(&change.place, unknown("id", change.id().unwrap_or(""), positions.keys())),
            (None, false) => entries.push(change),
        }
    }
    entries.retain(|entry| entry.id().is_none_or(|id| !removed.contains(id)));
}

fn take_remove(entry: &mut Node) -> bool {
    let flag = entry.field("remove").and_then(Node::plain).and_then(Value::as_bool);
    if let (Some(_), Data::Object(members)) = (flag, &mut entry.data) {
        members.retain(|member| member.key != "remove");
    }
    flag == Some(true)
}

fn merge(base: &mut Node, over: Node) {
    // The fields of one kind of thing mean nothing to another kind.
    let kind = |node: &Node| node.field("kind").and_then(Node::plain).cloned();
    let other_kind = over.id().is_none() && kind(&over).is_some_and(|new| Some(new) != kind(base));
    match (&mut base.data, over.data) {
        (Data::Object(members), Data::Object(changes)) if !other_kind => {
            let built_in = members.len();
            for change in changes {
                match members[..built_in].iter_mut().find(|member| member.key == change.key) {
                    Some(member) => merge(&mut member.node, change.node),
                    None => members.push(change),
                }
            }
        }
        (_, data) => base.data = data,
    }
    base.place = over.place;
}

/// Applies `FILE.STEP...=VALUE` to that file's JSON. The step `*` stands for every item of a list.
pub fn set(file: &mut Node, assignment: &str) -> Result<(), Problems> {
    let place = Place::file(&format!("--set {assignment}"));
    let (path, written) = assignment.split_once('=').unwrap_or((assignment, ""));
    // A bare word is a string, which spares the shell's quotes.
    let mut value =
        tree::parse("", written).unwrap_or_else(|_| Node { place: place.clone(), data: Data::Plain(written.into()) });
    move_to(&mut value, &place);
    let steps: Vec<&str> = path.trim().split('.').skip(1).collect();
    assign(file, &steps, &value).map_err(|cause| Problems::one(place, cause))
}

fn move_to(node: &mut Node, place: &Place) {
    node.place = place.clone();
    match &mut node.data {
        Data::Plain(_) => {}
        Data::Array(items) => items.iter_mut().for_each(|item| move_to(item, place)),
        Data::Object(members) => members.iter_mut().for_each(|member| {
            member.place = place.clone();
            move_to(&mut member.node, place);
        }),
    }
}

fn assign(node: &mut Node, steps: &[&str], value: &Node) -> Result<(), String> {
    let Some((&step, rest)) = steps.split_first() else {
        *node = value.clone();
        return Ok(());
    };
    match &mut node.data {
        Data::Plain(_) => Err(format!("the path reaches a single value before `{step}`")),
        Data::Array(items) if step == "*" => items.iter_mut().try_for_each(|item| assign(item, rest, value)),
        Data::Array(items) => match Node::position(items, steps) {
            Some((index, rest)) => assign(&mut items[index], rest, value),
            None if items.iter().any(|item| item.id().is_some()) => {
                Err(unknown("id", step, items.iter().filter_map(Node::id)))
            }
            None => Err(format!("`{step}` is no index of this list of {}, counted from 0", items.len())),
        },
        Data::Object(members) => {
            // A field left at its default is not written; the schema judges the name afterwards.
            let index = members.iter().position(|member| member.key == step).unwrap_or_else(|| {
                let node = Node { place: value.place.clone(), data: Data::Object(Vec::new()) };
                members.push(Member { key: step.to_owned(), place: value.place.clone(), node });
                members.len() - 1
            });
            assign(&mut members[index].node, rest, value)
        }
    }
}
