//! A game as the program holds it: its tools, its screens and its embedded files.

use std::io::Write;

use include_dir::Dir;
use madang_core::Game;
use madang_core::content::{Overlay, Source};
use madang_lab::bench::Case;

use crate::tools::{GameTools, Tools};
#[cfg(feature = "window")]
use crate::window::{GameScreens, Headless, Screens};
use crate::{Done, Options};

/// One game, with its types hidden.
pub struct Entry {
    pub id: &'static str,
    pub(crate) tools: Box<dyn Tools>,
    #[cfg(feature = "window")]
    pub(crate) screens: Box<dyn Screens>,
}

impl Entry {
    #[cfg(feature = "window")]
    pub fn new<V: madang_stage::View>(files: &'static Dir<'static>) -> Self {
        let files = Files { game: V::Game::ID, folder: files };
        let (tools, screens) = (GameTools::<V::Game>::new(files), GameScreens::<V>::new(files));
        Self { id: files.game, tools: Box::new(tools), screens: Box::new(screens) }
    }

    #[cfg(not(feature = "window"))]
    pub fn new<G: Game>(files: &'static Dir<'static>) -> Self {
        Self { id: G::ID, tools: Box::new(GameTools::<G>::new(Files { game: G::ID, folder: files })) }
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

    pub(crate) fn check(&self, options: &Options, out: &mut dyn Write) -> Done {
        self.tools.check(options)?;
        #[cfg(feature = "window")]
        self.screens.check(options)?;
        Ok(writeln!(out, "{}: ok", self.id)?)
    }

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
