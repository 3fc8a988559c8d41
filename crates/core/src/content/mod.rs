//! A game's files, with a designer's changes laid over them, read into checked types.

mod decode;
mod edit;
mod ids;
mod merge;
mod schema;
mod source;
mod tree;
mod words;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use decode::decode;
pub use ids::{Id, Ref};
pub use schema::{LONGEST_ID, PLAIN_ID, is_plain_id};
pub use source::{FORMAT, File, MANIFEST, Overlay, Source};

use crate::{Game, Place, Problems, unknown};
use tree::{Data, Node};

/// What a game finds wrong with content of the right shape. The loader adds file, line and column.
#[derive(Debug, Default)]
pub struct Faults(Vec<(String, String)>);

impl Faults {
    /// `path` is as in `--set`: the file's name, then ids, fields and indices, joined by dots.
    pub fn add(&mut self, path: impl Into<String>, cause: impl Into<String>) {
        self.0.push((path.into(), cause.into()));
    }

    /// The position of `id` among `known`; where it is missing, a fault at `path`.
    pub fn find<'a>(
        &mut self,
        path: impl Into<String>,
        what: &str,
        id: &str,
        known: impl Iterator<Item = &'a str> + Clone,
    ) -> Option<usize> {
        let found = known.clone().position(|known| known == id);
        if found.is_none() {
            self.add(path, unknown(what, id, known));
        }
        found
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Source {
    /// The rules' content.
    pub fn load<G: Game>(&self) -> Result<G::Content, Problems> {
        let mut content = self.tables("", G::prepare)?;
        let mut problems = Problems::default();
        G::read_texts(&mut content, self, &mut problems);
        problems.or(content)
    }

    /// Reads a struct that has one field for each JSON file in `folder` (`""`, or a name with its slash).
    pub fn tables<T: DeserializeOwned + JsonSchema>(
        &self,
        folder: &str,
        prepare: impl FnOnce(&mut T, &mut Faults),
    ) -> Result<T, Problems> {
        let mut problems = Problems::default();
        let mut files = Vec::new();
        for (name, schema) in table_schemas::<T>() {
            if let Some(mut node) = problems.keep(self.merged(&format!("{folder}{name}"))) {
                schema::validate(&mut node, &schema, &name, &mut problems);
                files.push(tree::Member { place: node.place.clone(), key: name, node });
            }
        }
        let root = problems.or(Node { place: Place::file(folder), data: Data::Object(files) })?;
        let mut tables = T::deserialize(root.to_value()).map_err(|cause| Problems::one(root.place.clone(), cause))?;

        let mut faults = Faults::default();
        prepare(&mut tables, &mut faults);
        let mut problems = Problems::default();
        for (path, cause) in faults.0 {
            problems.add(root.nearest_place(&path), format!("{path}: {cause}"));
        }
        problems.or(tables)
    }

    /// The JSON file `name`, then the overlay's, then each `--set` that names it.
    fn merged(&self, name: &str) -> Result<Node, Problems> {
        let path = format!("{name}.json");
        let mut problems = Problems::default();
        let mut merged: Option<Node> = None;
        for file in self.layers(&path) {
            let node = tree::parse(&file.label, file.text)?;
            merge::refuse_repeated_ids(&node, &mut problems);
            match &mut merged {
                Some(base) => merge::merge_file(base, node, &mut problems),
                None => merged = Some(node),
            }
        }
        let mut merged = merged.ok_or_else(|| Problems::one(Place::file(&path), "the file is missing"))?;
        for set in self.sets_of(name) {
            problems.keep(merge::set(&mut merged, set));
        }
        problems.or(merged)
    }
}

/// The name and JSON Schema of each file that `T` is read from.
pub fn table_schemas<T: JsonSchema>() -> Vec<(String, Value)> {
    let root = schemars::schema_for!(T).to_value();
    let tables = root["properties"].as_object().into_iter().flatten();
    tables.map(|(name, table)| (name.clone(), schema::standalone(table, &root))).collect()
}
