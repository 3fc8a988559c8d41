//! JSON that remembers where each value was written.

use std::collections::BTreeSet;
use std::sync::Arc;

use jsonc_parser::common::Ranged;
use jsonc_parser::{CollectOptions, ParseOptions, ast};
use serde_json::{Number, Value};
use unicode_normalization::UnicodeNormalization;

use crate::{Place, Problems};

const MOST_NESTING: usize = 32;
const MOST_VALUES: usize = 100_000;

#[derive(Clone, Debug)]
pub struct Node {
    pub place: Place,
    pub data: Data,
}

#[derive(Clone, Debug)]
pub enum Data {
    /// Null, a boolean, a number or a string.
    Plain(Value),
    Array(Vec<Node>),
    Object(Vec<Member>),
}

#[derive(Clone, Debug)]
pub struct Member {
    pub key: String,
    pub place: Place,
    pub node: Node,
}

impl Node {
    pub fn field(&self, key: &str) -> Option<&Node> {
        let Data::Object(members) = &self.data else { return None };
        members.iter().find(|member| member.key == key).map(|member| &member.node)
    }

    pub fn plain(&self) -> Option<&Value> {
        let Data::Plain(value) = &self.data else { return None };
        Some(value)
    }

    pub fn id(&self) -> Option<&str> {
        self.field("id")?.plain()?.as_str()
    }

    /// The position of the item that `steps` start with, by id or by index, and the steps after it.
    /// An id may have dots of its own.
    pub fn position<'a, 's>(items: &[Node], steps: &'a [&'s str]) -> Option<(usize, &'a [&'s str])> {
        let by_id = (1..=steps.len()).rev().find_map(|count| {
            let id = steps[..count].join(".");
            Some((items.iter().position(|item| item.id() == Some(&id))?, &steps[count..]))
        });
        by_id.or_else(|| Some((steps.first()?.parse().ok().filter(|&index| index < items.len())?, &steps[1..])))
    }

    /// The place of the value at `path`, or of as much of the path as is written.
    pub fn nearest_place(&self, path: &str) -> &Place {
        self.nearest(&path.split('.').collect::<Vec<_>>())
    }

    fn nearest(&self, steps: &[&str]) -> &Place {
        let child = match &self.data {
            Data::Array(items) => Self::position(items, steps).map(|(index, rest)| (&items[index], rest)),
            _ => steps.split_first().and_then(|(step, rest)| Some((self.field(step)?, rest))),
        };
        child.map_or(&self.place, |(child, rest)| child.nearest(rest))
    }

    pub fn to_value(&self) -> Value {
        match &self.data {
            Data::Plain(value) => value.clone(),
            Data::Array(items) => items.iter().map(Node::to_value).collect(),
            Data::Object(members) => {
                members.iter().map(|member| (member.key.clone(), member.node.to_value())).collect()
            }
        }
    }
}

/// JSON with comments and trailing commas, and no other liberty.
pub fn options() -> ParseOptions {
    ParseOptions {
        allow_comments: true,
        allow_trailing_commas: true,
        allow_loose_object_property_names: false,
        allow_missing_commas: false,
        allow_single_quoted_strings: false,
        allow_hexadecimal_numbers: false,
        allow_unary_plus_numbers: false,
        allow_bare_decimal_point_numbers: false,
        allow_non_finite_numbers: false,
        allow_extended_string_escapes: false,
    }
}

pub fn parse(file: &str, text: &str) -> Result<Node, Problems> {
    // Those in strings and comments count too, which leaves room enough and needs no second parser.
    if text.matches([',', '[', '{']).count() > MOST_VALUES {
        return Err(Problems::one(Place::file(file), format!("the file holds more than {MOST_VALUES} values")));
    }
    let parsed = jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &options())
        .map_err(|error| Problems::one(Place::offset(file, text, error.range().start), error.kind()))?;
    let value = parsed.value.ok_or_else(|| Problems::one(Place::file(file), "the file is empty"))?;
    let mut reader = Reader { file: file.into(), text, offset: 0, line: 1, column: 1, problems: Problems::default() };
    let node = reader.node(value, 0);
    reader.problems.or(node)
}

struct Reader<'a> {
    file: Arc<str>,
    text: &'a str,
    offset: usize,
    line: u32,
    column: u32,
    problems: Problems,
}

impl Reader<'_> {
    /// Values are visited in written order, so places cost one pass over the text.
    fn advance_to(&mut self, offset: usize) -> Place {
        for character in self.text[self.offset..offset].chars() {
            (self.line, self.column) =
                if character == '\n' { (self.line + 1, 1) } else { (self.line, self.column + 1) };
        }
        self.offset = offset;
        Place { file: self.file.clone(), line: self.line, column: self.column }
    }

    fn node(&mut self, value: ast::Value<'_>, depth: usize) -> Node {
        let place = self.advance_to(value.start());
        let data = match value {
            _ if depth > MOST_NESTING => {
                self.problems.add(&place, format!("values are nested more than {MOST_NESTING} deep"));
                Data::Plain(Value::Null)
            }
            ast::Value::NullKeyword(_) => Data::Plain(Value::Null),
            ast::Value::BooleanLit(flag) => Data::Plain(flag.value.into()),
            ast::Value::StringLit(string) => Data::Plain(string.value.nfc().collect::<String>().into()),
            ast::Value::NumberLit(number) => Data::Plain(number.value.parse::<Number>().map_or_else(
                |_| {
                    self.problems.add(&place, "the number is out of range");
                    Value::Null
                },
                Value::Number,
            )),
            ast::Value::Array(array) => {
                Data::Array(array.elements.into_iter().map(|item| self.node(item, depth + 1)).collect())
            }
            ast::Value::Object(object) => Data::Object(self.members(object, depth)),
        };
        Node { place, data }
    }

    fn members(&mut self, object: ast::Object<'_>, depth: usize) -> Vec<Member> {
        let mut seen = BTreeSet::new();
        let mut members = Vec::new();
        for property in object.properties {
            let place = self.advance_to(property.start());
            let key = property.name.into_string();
            if !seen.insert(key.clone()) {
                self.problems.add(&place, format!("the field `{key}` is given twice"));
            }
            members.push(Member { key, place, node: self.node(property.value, depth + 1) });
        }
        members
    }
}
