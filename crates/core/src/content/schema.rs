//! Checks JSON against the schemas that `schemars` derives, before serde sees it: serde stops at its first
//! error and knows no line. Content types do not use `#[serde(flatten)]`, which this does not follow.

use serde_json::{Map, Value};

use super::tree::{Data, Member, Node};
use crate::{Problems, unknown};

const LARGEST_NUMBER: f64 = 1e9;
const MOST_ITEMS: u64 = 10_000;

/// `schema` as a document of its own, with the definitions from `root` that it needs.
pub fn standalone(schema: &Value, root: &Value) -> Value {
    fn gather(schema: &Value, root: &Value, needed: &mut Map<String, Value>) {
        if let Some(name) = definition_name(schema).filter(|&name| !needed.contains_key(name)) {
            needed.insert(name.to_owned(), root["$defs"][name].clone());
            gather(&root["$defs"][name], root, needed);
        }
        let fields = schema.as_object().into_iter().flat_map(Map::values);
        fields.chain(schema.as_array().into_iter().flatten()).for_each(|part| gather(part, root, needed));
    }
    let mut needed = Map::new();
    gather(schema, root, &mut needed);
    let mut document = Map::from_iter([("$schema".to_owned(), root["$schema"].clone())]);
    document.extend(schema.as_object().cloned().unwrap_or_default());
    document.insert("$defs".to_owned(), needed.into());
    document.into()
}

fn definition_name(schema: &Value) -> Option<&str> {
    schema.get("$ref")?.as_str()?.strip_prefix("#/$defs/")
}

/// Reports every mismatch, and rewrites `8.0` as `8` where a whole number is wanted.
pub fn validate(node: &mut Node, document: &Value, path: &str, problems: &mut Problems) {
    Checker { document, problems }.check(node, document, path);
}

struct Checker<'a> {
    document: &'a Value,
    problems: &'a mut Problems,
}

impl<'a> Checker<'a> {
    fn refuse(&mut self, node: &Node, path: &str, cause: impl std::fmt::Display) {
        self.problems.add(&node.place, format!("{path}: {cause}"));
    }

    fn resolve(&self, schema: &'a Value) -> &'a Value {
        definition_name(schema).map_or(schema, |name| self.resolve(&self.document["$defs"][name]))
    }

    fn check(&mut self, node: &mut Node, schema: &'a Value, path: &str) {
        if let Some(name) = definition_name(schema) {
            self.check(node, &self.document["$defs"][name], path);
        }
        if let Some(choices) = choices(schema) {
            return self.check_choice(node, choices, path);
        }
        if !has_type(node, schema) {
            return self.refuse(node, path, format!("expected {}, found {}", wanted(schema), found(node)));
        }
        match &node.data {
            Data::Plain(Value::Number(_)) => self.check_number(node, schema, path),
            Data::Plain(Value::String(word)) => {
                let known = words(schema);
                if !known.is_empty() && !known.contains(&word.as_str()) {
                    self.refuse(node, path, unknown("value", word, known));
                } else if schema["pattern"] == PLAIN_ID && !is_plain_id(word) {
                    let cause = format!("`{word:.60}` is no id: use 1 to {LONGEST_ID} ASCII letters, digits or `_`");
                    self.refuse(node, path, cause);
                }
            }
            Data::Plain(_) => {}
            Data::Array(_) => self.check_items(node, schema, path),
            Data::Object(_) => self.check_fields(node, schema, path),
        }
    }

    fn check_number(&mut self, node: &mut Node, schema: &Value, path: &str) {
        let number = node.plain().and_then(Value::as_f64).unwrap_or_default();
        let least = schema["minimum"].as_f64().unwrap_or(-LARGEST_NUMBER);
        let most = schema["maximum"].as_f64().unwrap_or(LARGEST_NUMBER);
        if number < least {
            self.refuse(node, path, format!("expected at least {least}, found {}", found(node)));
        } else if number > most {
            self.refuse(node, path, format!("expected at most {most}, found {}", found(node)));
        } else if types(schema).contains(&"integer") {
            node.data = Data::Plain((number as i64).into());
        }
    }

    fn check_items(&mut self, node: &mut Node, schema: &'a Value, path: &str) {
        let Data::Array(items) = &mut node.data else { return };
        let count = items.len() as u64;
        let least = schema["minItems"].as_u64().unwrap_or(0);
        let most = schema["maxItems"].as_u64().unwrap_or(MOST_ITEMS);
        if !(least..=most).contains(&count) {
            let wanted = if least == most { least.to_string() } else { format!("{least} to {most}") };
            return self.refuse(node, path, format!("expected {wanted} items, found {count}"));
        }
        for (index, item) in items.iter_mut().enumerate() {
            let step = item.id().map_or_else(|| index.to_string(), str::to_owned);
            self.check(item, schema["prefixItems"].get(index).unwrap_or(&schema["items"]), &format!("{path}.{step}"));
        }
    }

    fn check_fields(&mut self, node: &mut Node, schema: &'a Value, path: &str) {
        for required in strings(&schema["required"]) {
            if node.field(required).is_none() {
                self.refuse(node, path, format!("the field `{required}` is missing"));
            }
        }
        let Data::Object(members) = &mut node.data else { return };
        let fields = schema["properties"].as_object();
        let others = schema.get("additionalProperties").filter(|others| **others != Value::Bool(false));
        for Member { key, place, node } in members {
            match (fields.and_then(|fields| fields.get(key)).or(others), fields) {
                (Some(field), _) => self.check(node, field, &format!("{path}.{key}")),
                (None, Some(fields)) => {
                    self.problems.add(place, format!("{path}: {}", unknown("field", key, fields.keys())));
                }
                (None, None) => {}
            }
        }
    }

    /// Every alternative, with nested choices spread out.
    fn spread(&self, list: &'a [Value]) -> Vec<&'a Value> {
        let spread = |choice| choices(self.resolve(choice)).map_or_else(|| vec![choice], |inner| self.spread(inner));
        list.iter().flat_map(spread).collect()
    }

    /// Finds the alternative that the writer meant, so that the errors are about that one alone.
    fn check_choice(&mut self, node: &mut Node, list: &'a [Value], path: &str) {
        let all = self.spread(list);
        let typed: Vec<&Value> = all.iter().copied().filter(|choice| has_type(node, self.resolve(choice))).collect();
        if let [only] = typed[..] {
            return self.check(node, only, path);
        }
        if typed.is_empty() {
            let mut wanted: Vec<String> = all.iter().map(|choice| wanted(self.resolve(choice))).collect();
            wanted.dedup();
            return self.refuse(node, path, format!("expected {}, found {}", wanted.join(" or "), found(node)));
        }
        let names = |choice: &'a Value| variant_names(self.resolve(choice));
        let known: Vec<&str> = typed.iter().flat_map(|choice| names(choice)).collect();
        let tag = tag_of(self.resolve(typed[0])).map(|(tag, _)| tag);
        let written = match (&node.data, tag) {
            (Data::Object(_), Some(tag)) => node.field(tag).and_then(Node::plain).and_then(Value::as_str),
            (Data::Object(members), None) => members.first().map(|member| member.key.as_str()),
            _ => node.plain().and_then(Value::as_str),
        };
        let Some(written) = written else {
            let field = tag.map_or_else(|| "one".to_owned(), |tag| format!("a `{tag}`"));
            return self.refuse(node, path, format!("expected {field} of: {}", known.join(", ")));
        };
        match typed.iter().find(|choice| names(choice).contains(&written)) {
            Some(meant) => self.check(node, meant, path),
            None => {
                let place = node.nearest_place(tag.unwrap_or(written));
                self.problems.add(place, format!("{path}: {}", unknown(tag.unwrap_or("value"), written, known)));
            }
        }
    }
}

fn choices(schema: &Value) -> Option<&[Value]> {
    schema.get("oneOf").or(schema.get("anyOf"))?.as_array().map(Vec::as_slice)
}

fn strings(value: &Value) -> Vec<&str> {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().filter_map(Value::as_str).collect()
}

fn types(schema: &Value) -> Vec<&str> {
    strings(&schema["type"])
}

/// The only strings that `schema` allows; none if it allows all.
fn words(schema: &Value) -> Vec<&str> {
    strings(schema.get("enum").unwrap_or(&schema["const"]))
}

/// The field that tells this variant from the others, and its value.
fn tag_of(schema: &Value) -> Option<(&str, &str)> {
    schema["properties"].as_object()?.iter().find_map(|(key, field)| Some((key.as_str(), field["const"].as_str()?)))
}

fn variant_names(schema: &Value) -> Vec<&str> {
    match tag_of(schema) {
        Some((_, name)) => vec![name],
        None => [words(schema), strings(&schema["required"])].concat(),
    }
}

fn has_type(node: &Node, schema: &Value) -> bool {
    let types = types(schema);
    types.is_empty()
        || types.iter().any(|&name| match &node.data {
            Data::Array(_) => name == "array",
            Data::Object(_) => name == "object",
            Data::Plain(Value::Number(number)) => {
                name == "number" || (name == "integer" && number.as_f64().is_some_and(|number| number.fract() == 0.0))
            }
            Data::Plain(Value::String(_)) => name == "string",
            Data::Plain(Value::Bool(_)) => name == "boolean",
            Data::Plain(_) => name == "null",
        })
}

fn wanted(schema: &Value) -> String {
    let plainly = |name| match name {
        "array" => "a list",
        "object" => "an object",
        "number" => "a number",
        "integer" => "a whole number",
        "string" => "a string",
        "boolean" => "true or false",
        _ => "null",
    };
    types(schema).into_iter().map(plainly).collect::<Vec<_>>().join(" or ")
}

fn found(node: &Node) -> String {
    match &node.data {
        Data::Array(_) => "a list".to_owned(),
        Data::Object(_) => "an object".to_owned(),
        Data::Plain(value) => value.to_string().chars().take(40).collect(),
    }
}

/// The one `pattern` that is checked: a name that scripts and maps can hold as a word.
pub const PLAIN_ID: &str = "^[A-Za-z0-9_]{1,47}$";
pub const LONGEST_ID: usize = 47;

pub fn is_plain_id(name: &str) -> bool {
    (1..=LONGEST_ID).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}
