use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::text::Language;
use crate::{content, platform, save};

const FILE: &str = "settings.json";
const LARGEST_FILE: u64 = 1 << 20;

/// What a player sets once for every game. None of it reaches the rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub format: u32,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// 0 to `Settings::FULL`, like the next three.
    pub music: u8,
    pub effects: u8,
    pub shake: u8,
    pub flash: u8,
    pub fullscreen: bool,
    pub ui_size: UiSize,
    /// One press holds a direction down, and the next lets it go.
    pub toggles: bool,
    /// Ticks in a second, in percent of the usual.
    pub speed: u8,
    /// For each game, the keys and buttons that were moved: the one pressed, and the one that it stands for.
    pub remaps: BTreeMap<String, BTreeMap<String, String>>,
    /// The games' own options, as `game.option`.
    pub options: BTreeMap<String, u8>,
    /// Fields of a later version, kept for it.
    #[serde(flatten)]
    later: BTreeMap<String, Value>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UiSize {
    Small,
    /// The largest whole scale, at which the pixel font is crisp.
    #[default]
    Normal,
    /// As large as the window allows.
    Large,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: 1,
            language: None,
            music: Self::FULL,
            effects: Self::FULL,
            shake: Self::FULL,
            flash: Self::FULL,
            fullscreen: false,
            ui_size: UiSize::Normal,
            toggles: false,
            speed: 100,
            remaps: BTreeMap::new(),
            options: BTreeMap::new(),
            later: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub const FULL: u8 = 10;

    /// A level from 0 to 1.
    pub fn share(level: u8) -> f32 {
        f32::from(level.min(Self::FULL)) / f32::from(Self::FULL)
    }

    /// The stored settings, or the defaults where there are none. A damaged file is set aside and named in the error.
    pub fn load(folder: &Path) -> Result<Self, String> {
        let path = folder.join(FILE);
        if !platform::exists(&path) {
            return Ok(Self::default());
        }
        let bytes = platform::read(&path, LARGEST_FILE).map_err(|cause| format!("{}: {cause}", path.display()))?;
        let text = content::decode(&bytes).map_err(str::to_owned);
        text.and_then(|text| serde_json::from_str(&text).map_err(|cause| cause.to_string()))
            .map_err(|cause| format!("{}: {cause}", save::move_aside(&path).unwrap_or(path).display()))
    }

    /// Stores what differs from `before` over what is stored now, which another copy of the program may have changed.
    pub fn store_changes(&self, before: &Self, folder: &Path) -> io::Result<()> {
        let mut stored = serde_json::to_value(Self::load(folder).unwrap_or_else(|_| before.clone()))?;
        carry_over(&serde_json::to_value(before)?, &serde_json::to_value(self)?, &mut stored);
        serde_json::from_value::<Self>(stored)?.store(folder)
    }

    pub fn store(&self, folder: &Path) -> io::Result<()> {
        platform::replace(&folder.join(FILE), &serde_json::to_vec_pretty(self)?, None)
    }
}

/// Makes in `stored` the changes that lead from `before` to `after`: a field at a time, and a game or an option at a time.
fn carry_over(before: &Value, after: &Value, stored: &mut Value) {
    for (field, now) in after.as_object().into_iter().flatten().filter(|(field, now)| before[field] != **now) {
        match (before[field].as_object(), now.as_object(), &mut stored[field]) {
            (Some(before), Some(now), Value::Object(stored)) => {
                stored.retain(|key, _| now.contains_key(key) || !before.contains_key(key));
                stored.extend(now.clone().into_iter().filter(|(key, value)| before.get(key) != Some(value)));
            }
            (.., stored) => stored.clone_from(now),
        }
    }
}
