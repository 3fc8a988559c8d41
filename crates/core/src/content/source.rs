use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{decode, tree};
use crate::{Place, Problems, at_most_values, platform, unknown};

/// The version of exported content folders.
pub const FORMAT: u64 = 1;
/// The file in an exported folder that names its game and format.
pub const MANIFEST: &str = ".madang.json";

const LARGEST_FILE: u64 = 4 << 20;
const LARGEST_FOLDER: usize = 32 << 20;
const MOST_FILES: usize = 2000;
/// The last two are for text in a game's own formats.
const ENDINGS: [&str; 5] = [".json", ".ftl", ".sprite", ".script", ".map"];
/// What an export holds besides content.
const SCHEMA_FOLDER: &str = "schemas/";

/// A designer's changes: the files of `--content` and the assignments of `--set`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overlay {
    /// Prefixed to file names in errors.
    #[serde(skip)]
    folder: String,
    pub files: BTreeMap<String, String>,
    pub sets: Vec<String>,
}

impl Overlay {
    pub fn read(game: &str, folder: &Path) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let label = format!("{}/", folder.display().to_string().trim_end_matches(['/', '\\']));
        let names = platform::files_under(folder, MOST_FILES)
            .map_err(|cause| Problems::one(Place::file(&folder.display().to_string()), cause))?;
        let (mut files, mut bytes) = (BTreeMap::new(), 0);
        for name in names {
            if ENDINGS.iter().any(|ending| name.to_lowercase().ends_with(ending)) && !name.starts_with(SCHEMA_FOLDER) {
                let text = problems.keep(read_text(&folder.join(&name)));
                bytes += text.as_ref().map_or(LARGEST_FILE as usize, String::len);
                files.extend(text.map(|text| (name, text)));
            }
            if bytes > LARGEST_FOLDER {
                problems.add(&Place::file(&label), format!("its files are over {} MB in all", LARGEST_FOLDER >> 20));
                break;
            }
        }
        if platform::exists(&folder.join(MANIFEST)) {
            problems.keep(check_manifest(game, &folder.join(MANIFEST)));
        }
        problems.or(Self { folder: label, files, sets: Vec::new() })
    }

    /// As a replay holds it, within the limits of a folder.
    pub(crate) fn parse(json: &str) -> Result<Self, String> {
        at_most_values(2 * MOST_FILES, json.as_bytes())?;
        let overlay: Self = serde_json::from_str(json).map_err(|cause| cause.to_string())?;
        let sizes = overlay.files.values().chain(&overlay.sets).map(String::len);
        // Text in CP949 grows by half when it is read.
        let fits = sizes.clone().all(|size| size as u64 <= 2 * LARGEST_FILE) && sizes.sum::<usize>() <= LARGEST_FOLDER;
        if fits { Ok(overlay) } else { Err("its changed content is too large".to_owned()) }
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty() && self.sets.is_empty()
    }
}

fn read_text(path: &Path) -> Result<String, Problems> {
    let refuse = |cause: String| Problems::one(Place::file(&path.display().to_string()), cause);
    let bytes = platform::read(path, LARGEST_FILE).map_err(|cause| refuse(cause.to_string()))?;
    decode(&bytes).map_err(|cause| refuse(cause.to_owned()))
}

fn check_manifest(game: &str, path: &Path) -> Result<(), Problems> {
    let manifest = tree::parse(&path.display().to_string(), &read_text(path)?)?;
    let value = manifest.to_value();
    let mut problems = Problems::default();
    if let Some(other) = value["game"].as_str().filter(|&other| other != game) {
        problems.add(manifest.nearest_place("game"), format!("this content is for `{other}`, not `{game}`"));
    }
    if let Some(newer) = value["format"].as_f64().filter(|&format| format > FORMAT as f64) {
        let cause = format!("content format {newer} needs a newer Madang; this one reads up to {FORMAT}");
        problems.add(manifest.nearest_place("format"), cause);
    }
    problems.or(())
}

/// One layer of a file.
#[derive(Clone, Debug)]
pub struct File<'a> {
    /// Its name in errors.
    pub label: String,
    pub text: &'a str,
    pub built_in: bool,
}

/// A game's built-in files and the overlay on them, by path with forward slashes.
#[derive(Clone, Debug, Default)]
pub struct Source {
    built_in: BTreeMap<String, String>,
    overlay: Overlay,
}

impl Source {
    pub fn new(built_in: impl IntoIterator<Item = (String, String)>) -> Self {
        Self { built_in: built_in.into_iter().collect(), overlay: Overlay::default() }
    }

    /// A folder taken as the built-in files: for tests, which have no embedded copy.
    pub fn read(folder: impl AsRef<Path>) -> Result<Self, Problems> {
        Overlay::read("", folder.as_ref()).map(|overlay| Self::new(overlay.files))
    }

    /// Refuses files and assignments that nothing would read, since their changes would silently do nothing.
    pub fn with_overlay(mut self, overlay: Overlay) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        for name in overlay.files.keys() {
            let new_sprites = name.starts_with("sprites/") && name.ends_with(".sprite");
            if !new_sprites && !self.built_in.contains_key(name) {
                let place = Place::file(&format!("{}{name}", overlay.folder));
                problems.add(&place, unknown("file", name, self.built_in.keys()));
            }
        }
        let tables = || self.built_in.keys().filter_map(|name| name.strip_suffix(".json"));
        for set in &overlay.sets {
            let place = Place::file(&format!("--set {set}"));
            if !set.contains('=') {
                problems.add(&place, "expected FILE.ID.FIELD=VALUE");
            } else if !tables().any(|table| table == table_of(set)) {
                problems.add(&place, unknown("file", table_of(set), tables()));
            }
        }
        self.overlay = overlay;
        problems.or(self)
    }

    /// The same, with more `--set` assignments.
    pub fn with_sets<S: ToString>(&self, sets: impl IntoIterator<Item = S>) -> Result<Self, Problems> {
        let mut overlay = self.overlay.clone();
        overlay.sets.extend(sets.into_iter().map(|set| set.to_string()));
        self.clone().with_overlay(overlay)
    }

    pub fn overlay(&self) -> &Overlay {
        &self.overlay
    }

    pub fn built_in(&self) -> &BTreeMap<String, String> {
        &self.built_in
    }

    pub fn has_folder(&self, folder: &str) -> bool {
        self.layers(folder).next().is_some()
    }

    /// Every file whose path starts with `prefix`: the built-in ones, then the overlay's.
    pub fn layers<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = File<'a>> {
        let layer = move |files: &'a BTreeMap<String, String>, folder: &'a str, built_in| {
            let named = files.iter().filter(move |(name, _)| name.starts_with(prefix));
            named.map(move |(name, text)| File { label: format!("{folder}{name}"), text, built_in })
        };
        layer(&self.built_in, "", true).chain(layer(&self.overlay.files, &self.overlay.folder, false))
    }

    /// The files whose path starts with `prefix`, in the order of their paths. The overlay's replaces a built-in one whole.
    pub fn texts<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = File<'a>> {
        self.built_in.keys().filter(move |name| name.starts_with(prefix)).filter_map(|name| {
            let over = self.overlay.files.get(name);
            let label = format!("{}{name}", if over.is_some() { &self.overlay.folder } else { "" });
            Some(File { label, text: over.or(self.built_in.get(name))?, built_in: over.is_none() })
        })
    }

    pub(super) fn sets_of<'a>(&'a self, table: &'a str) -> impl Iterator<Item = &'a str> {
        self.overlay.sets.iter().map(String::as_str).filter(move |set| table_of(set) == table)
    }
}

fn table_of(set: &str) -> &str {
    set.split(['.', '=']).next().unwrap_or_default().trim()
}
