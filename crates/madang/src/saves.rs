//! All of a player's progress as one file, to carry between machines and the browser.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use madang_core::save::{LARGEST_SAVE, Slot};
use madang_core::{Settings, at_most_values, platform};
use serde::{Deserialize, Serialize};

use crate::{Done, Entry, Options};

#[cfg(feature = "window")]
pub const FILE_NAME: &str = "madang-saves.json";
pub const LARGEST_FILE: u64 = LARGEST_SAVE;
const MOST_VALUES: usize = 10_000;
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Bundle {
    format: u32,
    /// Each game's save file, as text, since its checksum is of the text.
    saves: BTreeMap<String, String>,
    settings: Option<Settings>,
}

pub fn folder(options: &Options) -> Done<PathBuf> {
    Ok(options
        .save_dir
        .clone()
        .or_else(platform::data_folder)
        .ok_or("there is no save folder; name one with --save-dir")?)
}

/// The newest save of this game that is whole, or else the cause for which the newest is not.
pub fn read(game: &Entry, folder: &Path) -> Option<Result<Vec<u8>, String>> {
    let path = Slot::path(folder, game.id);
    let files = [path.clone(), path.with_added_extension("bak")].into_iter().filter(|path| platform::exists(path));
    let read = |path: PathBuf| {
        let bytes = platform::read(&path, LARGEST_SAVE).map_err(|cause| cause.to_string());
        bytes
            .and_then(|bytes| game.check_save(&bytes).map(|()| bytes))
            .map_err(|cause| format!("{}: {cause}", path.display()))
    };
    files.map(read).reduce(|newest, backup| newest.or_else(|cause| backup.or(Err(cause))))
}

pub fn export(games: &[Entry], folder: &Path) -> Done<Vec<u8>> {
    let mut saves = BTreeMap::new();
    for game in games {
        if let Some(bytes) = read(game, folder).transpose()? {
            saves.insert(game.id.to_owned(), String::from_utf8(bytes)?);
        }
    }
    let bytes = serde_json::to_vec_pretty(&Bundle { format: FORMAT, saves, settings: Settings::load(folder).ok() })?;
    match bytes.len() as u64 > LARGEST_FILE {
        true => Err(format!("the saves are over {} MB, which could not be imported", LARGEST_FILE >> 20).into()),
        false => Ok(bytes),
    }
}

/// Changes nothing unless all of the file can be taken. A save that is replaced is kept as `.before-import-N`.
/// Returns the games that it held.
pub fn import(games: &[Entry], folder: &Path, bytes: &[u8]) -> Done<Vec<String>> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let text = madang_core::content::decode(bytes)?;
    let not_ours = |cause| format!("this is not a whole export of Madang's saves: {cause}");
    let Version { format } = serde_json::from_str(&text).map_err(not_ours)?;
    if format > FORMAT {
        return Err(format!("export format {format} needs a newer Madang; this one reads up to {FORMAT}").into());
    }
    at_most_values(MOST_VALUES, text.as_bytes())?;
    let bundle: Bundle = serde_json::from_str(&text).map_err(not_ours)?;
    let mut slots = Vec::new();
    for (id, save) in &bundle.saves {
        crate::registry::find(games, id)?.check_save(save.as_bytes()).map_err(|cause| format!("{id}: {cause}"))?;
        let slot = Slot::open(folder, id);
        if let Some(cause) = slot.lock_failure() {
            return Err(format!("{id}: its save cannot be replaced; is the game open? ({cause})").into());
        }
        slots.push((slot, Slot::path(folder, id), save));
    }
    for (_, path, save) in &slots {
        let mut names = (1..).map(|number| path.with_added_extension(format!("before-import-{number}")));
        let earlier = names.find(|name| !platform::exists(name));
        platform::replace(path, save.as_bytes(), earlier.as_deref())
            .map_err(|cause| format!("{}: {cause}", path.display()))?;
    }
    bundle.settings.iter().try_for_each(|settings| settings.store(folder))?;
    Ok(bundle.saves.into_keys().collect())
}
