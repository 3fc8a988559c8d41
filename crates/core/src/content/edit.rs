//! Changes one number in a designer's file, and leaves every other byte as it was.

use jsonc_parser::cst::{CstInputValue, CstNode, CstRootNode};
use serde_json::{Value, json};

use super::decode::Written;
use super::{Source, tree};

impl Source {
    /// The designer's `file` (`None` if there is none yet) with `number` at `path`, which is as in `--set`.
    /// What the file lacks on the way there is added.
    pub fn edited(&self, file: Option<&[u8]>, path: &str, number: &str) -> Result<Vec<u8>, String> {
        let steps: Vec<&str> = path.split('.').collect();
        let merged = self.merged(steps[0]).map_err(|problems| problems.to_string())?.to_value();
        let empty: &[u8] = if merged.is_array() { b"[]\n" } else { b"{}\n" };
        let mut written = Written::read(file.unwrap_or(empty))?;
        let root = CstRootNode::parse(&written.text, &tree::options()).map_err(|cause| cause.to_string())?;
        let lost = || format!("`{path}` does not lead to a number");
        put(&root.value().ok_or_else(lost)?, &merged, &steps[1..], number).ok_or_else(lost)?;
        written.text = root.to_string();
        Ok(written.bytes())
    }
}

/// `merged` is what `node` loads as, once it lies over the built-in file.
fn put(node: &CstNode, merged: &Value, steps: &[&str], number: &str) -> Option<()> {
    let Some((&step, rest)) = steps.split_first() else {
        return node.as_number_lit().map(|literal| literal.set_raw_value(number.to_owned()));
    };
    if let Some(object) = node.as_object() {
        let inner = &merged[step];
        let start = match inner {
            _ if rest.is_empty() => json!(0),
            // An inner list replaces the built-in one whole, so all of it must be written.
            Value::Array(_) => inner.clone(),
            _ => json!({}),
        };
        let field = object.get(step).unwrap_or_else(|| object.append(step, input(start)));
        if rest.is_empty() && field.value()?.as_number_lit().is_none() {
            field.set_value(input(json!(0)));
        }
        return put(&field.value()?, inner, rest, number);
    }
    let (list, items) = (node.as_array()?, merged.as_array()?);
    let into_item = |index: usize, rest: &[&str]| {
        let item = items.get(index)?;
        let node = match item["id"].as_str() {
            Some(id) => list.elements().into_iter().find(|node| id_of(node).as_deref() == Some(id)),
            None => Some(list.elements().get(index)?.clone()),
        };
        put(&node.unwrap_or_else(|| list.append(input(json!({ "id": item["id"] })))), item, rest, number)
    };
    if step == "*" {
        return (0..items.len()).try_for_each(|index| into_item(index, rest));
    }
    let by_id = (1..=steps.len()).rev().find_map(|count| {
        let id = steps[..count].join(".");
        Some((items.iter().position(|item| item["id"] == *id)?, &steps[count..]))
    });
    let (index, rest) = by_id.or_else(|| Some((step.parse().ok()?, rest)))?;
    into_item(index, rest)
}

fn id_of(node: &CstNode) -> Option<String> {
    node.as_object()?.get("id")?.value()?.as_string_lit()?.decoded_value().ok()
}

fn input(value: Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(flag) => CstInputValue::Bool(flag),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(string) => CstInputValue::String(string),
        Value::Array(items) => CstInputValue::Array(items.into_iter().map(input).collect()),
        Value::Object(fields) => {
            CstInputValue::Object(fields.into_iter().map(|(name, value)| (name, input(value))).collect())
        }
    }
}
