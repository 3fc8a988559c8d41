use std::io::Write;

use madang_core::content::{self, Source, table_schemas};
use madang_core::{Game, platform};
use madang_lab::page::charts::ChartsFile;
use madang_lab::targets::Targets;
use madang_synth::Score;
use serde_json::json;

use crate::{Done, cli};

const EDITOR_SETTINGS: &str = ".vscode/settings.json";

pub fn export<G: Game>(source: &Source, export: &cli::Export, out: &mut dyn Write) -> Done {
    let folder = &export.dir;
    let edited = |&(name, text): &(&String, &String)| {
        let path = folder.join(name);
        platform::exists(&path) && !platform::read(&path, text.len() as u64).is_ok_and(|held| held == text.as_bytes())
    };
    if let Some((name, _)) = source.built_in().iter().find(edited).filter(|_| !export.force) {
        let path = folder.join(name);
        return Err(format!("{}: this differs from the built-in file; --force overwrites it", path.display()).into());
    }

    let music = table_schemas::<Score>().into_iter().map(|(name, schema)| (format!("music/{name}"), schema));
    let of_the_lab = table_schemas::<Targets>().into_iter().chain(table_schemas::<ChartsFile>());
    let schemas = table_schemas::<G::Content>().into_iter().chain(of_the_lab).chain(music);
    let mut files = source.built_in().clone();
    let mut matches = Vec::new();
    for (name, schema) in schemas.filter(|(name, _)| source.built_in().contains_key(&format!("{name}.json"))) {
        let path = format!("schemas/{name}.schema.json");
        matches.push(json!({ "fileMatch": [format!("/{name}.json")], "url": format!("./{path}") }));
        files.insert(path, format!("{schema:#}\n"));
    }
    files.insert(content::MANIFEST.to_owned(), format!("{:#}\n", json!({ "game": G::ID, "format": content::FORMAT })));
    if !platform::exists(&folder.join(EDITOR_SETTINGS)) {
        let settings = json!({ "files.associations": { "*.json": "jsonc" }, "json.schemas": matches });
        files.insert(EDITOR_SETTINGS.to_owned(), format!("{settings:#}\n"));
    }
    for (name, text) in &files {
        let path = folder.join(name);
        platform::write(&path, text.as_bytes()).map_err(|cause| format!("{}: {cause}", path.display()))?;
    }
    let folder = folder.display();
    Ok(writeln!(out, "wrote {} files to {folder}; try `madang sim {} --content {folder}`", files.len(), G::ID)?)
}
