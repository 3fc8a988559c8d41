//! A game as the program holds it: its tools, its screens and its embedded files.

use std::io::Write;
use std::sync::Arc;

use include_dir::Dir;
use madang_core::content::{Overlay, Source};
use madang_core::replay::{Playback, Replay};
use madang_core::save::{self, SaveError};
use madang_core::{Game, unknown};
use madang_lab::bench::Case;

#[cfg(not(target_family = "wasm"))]
use crate::tools::{GameTools, Tools};
#[cfg(feature = "window")]
use crate::window::{GameScreens, Headless, Screens};
use crate::{Done, Options};

/// One game, with its types hidden.
pub struct Entry {
    pub id: &'static str,
    pub(crate) files: Files,
    verify: fn(Files, Replay, &Options) -> Done<String>,
    check_save: fn(Files, &[u8]) -> Done,
    #[cfg(not(target_family = "wasm"))]
    pub(crate) tools: Box<dyn Tools>,
    #[cfg(feature = "window")]
    pub(crate) screens: Box<dyn Screens>,
}

pub(crate) fn find<'a>(games: &'a [Entry], id: &str) -> Result<&'a Entry, String> {
    games.iter().find(|game| game.id == id).ok_or_else(|| unknown("game", id, games.iter().map(|game| game.id)))
}

fn verify<G: Game>(files: Files, replay: Replay, options: &Options) -> Done<String> {
    let source = files.source_over(options, replay.overlay.clone())?;
    let (playback, mut session) = Playback::<G>::open(replay, Arc::new(source.load::<G>()?))?;
    let ticks = playback.with_source(source).verify(&mut session)?;
    Ok(format!("verified: {}, {ticks} ticks, hash {}", G::ID, session.hash()))
}

/// A save that was made with other content is whole, though it does not open here.
fn check_save<G: Game>(files: Files, bytes: &[u8]) -> Done {
    match save::decode::<G>(&files.built_in().load::<G>()?, bytes) {
        Ok(_) | Err(SaveError::Unfit(_)) => Ok(()),
        Err(cause) => Err(cause.into()),
    }
}

impl Entry {
    #[cfg(feature = "window")]
    pub fn new<V: madang_stage::View>(folder: &'static Dir<'static>) -> Self {
        let files = Files::new(V::Game::ID, folder);
        Self {
            id: files.game,
            files,
            verify: verify::<V::Game>,
            check_save: check_save::<V::Game>,
            #[cfg(not(target_family = "wasm"))]
            tools: Box::new(GameTools::<V::Game>::new(files)),
            screens: Box::new(GameScreens::<V>::new(files)),
        }
    }

    #[cfg(not(feature = "window"))]
    pub fn new<G: Game>(folder: &'static Dir<'static>) -> Self {
        let files = Files::new(G::ID, folder);
        let tools = Box::new(GameTools::<G>::new(files));
        Self { id: G::ID, files, verify: verify::<G>, check_save: check_save::<G>, tools }
    }

    /// Plays a replay with no window, and says that its hashes hold.
    pub(crate) fn verify(&self, replay: Replay, options: &Options) -> Done<String> {
        (self.verify)(self.files, replay, options)
    }

    pub(crate) fn check_save(&self, bytes: &[u8]) -> Result<(), String> {
        (self.check_save)(self.files, bytes).map_err(|cause| cause.to_string())
    }

    /// The names of the game's scenes.
    #[cfg(feature = "window")]
    pub fn scenes(&self) -> Vec<&'static str> {
        self.screens.scenes()
    }

    #[cfg(feature = "window")]
    pub fn scene(&self, name: &str, options: &Options, size: [u32; 2]) -> Done<Headless<'static>> {
        self.screens.scene(name, options, size)
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn check(&self, options: &Options, out: &mut dyn Write) -> Done {
        self.tools.check(options)?;
        #[cfg(feature = "window")]
        self.screens.check(options)?;
        Ok(writeln!(out, "{}: ok", self.id)?)
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn bench(&self, options: &Options) -> Done<Vec<Case>> {
        let cases = self.tools.bench(options)?.into_iter();
        #[cfg(feature = "window")]
        let cases = cases.chain(self.screens.bench(options)?);
        Ok(cases.collect())
    }
}

/// A game's embedded content.
#[derive(Clone, Copy)]
pub struct Files {
    game: &'static str,
    folder: &'static Dir<'static>,
}

impl Files {
    pub fn new(game: &'static str, folder: &'static Dir<'static>) -> Self {
        Self { game, folder }
    }

    pub fn built_in(self) -> Source {
        let mut files = Vec::new();
        let mut folders = vec![self.folder];
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            for file in folder.files() {
                let name = file.path().to_string_lossy().replace('\\', "/");
                // A checkout on Windows may have turned the line endings.
                files.push((name, String::from_utf8_lossy(file.contents()).replace("\r\n", "\n")));
            }
        }
        Source::new(files)
    }

    pub fn source(self, options: &Options) -> Done<Source> {
        self.source_over(options, Overlay::default())
    }

    /// For a replay, which brings its own overlay.
    pub fn source_over(self, options: &Options, overlay: Overlay) -> Done<Source> {
        options.source(self.game, self.built_in(), overlay)
    }
}
