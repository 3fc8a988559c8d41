//! The commands that need a game's view.

use std::io::Write;
use std::marker::PhantomData;
use std::path::Path;
use std::sync::Arc;

use madang_core::content::Source;
use madang_core::replay::{Playback, Replay};
use madang_core::save::{self, Slot};
use madang_core::{Game, Problems, Session, Setup, platform, unknown};
use madang_lab::bench::{self, Case};
use madang_lab::sim;
use madang_stage::ui::Ui;
use madang_stage::{Assets, Cues, Scene, View};

use super::app::Opened;
use super::bar::Bar;
use super::host::{Driver, Host, Hosted, TICK};
use super::keeper::Keeper;
use super::live::Live;
use super::{App, Headless, How, Start};
use crate::registry::Files;
use crate::{Done, Options, cli};

const SCENE_SEED: u64 = 1;
const BENCH_WINDOW: [u32; 2] = [1920, 1080];

/// What the courtyard shows of a game.
pub struct Door {
    pub assets: Assets,
    pub picture: fn(&mut Ui<'_>),
    pub progress: Box<Progress>,
}

type Progress = dyn Fn(&Ui<'_>) -> Option<String>;

pub trait Screens {
    fn door(&self, save_folder: Option<&Path>) -> Done<Door>;
    fn open(&self, options: &Options, start: Start) -> Done<Opened>;
    fn check(&self, options: &Options) -> Done;
    fn scenes(&self) -> Vec<&'static str>;
    fn scene(&self, name: &str, options: &Options, size: [u32; 2]) -> Done<Headless<'static>>;
    fn shot(&self, shot: &cli::Shot, options: &Options, out: &mut dyn Write) -> Done;
    fn bench(&self, options: &Options) -> Done<Vec<Case>>;
}

pub struct GameScreens<V> {
    files: Files,
    view: PhantomData<V>,
}

impl<V: View> GameScreens<V> {
    pub fn new(files: Files) -> Self {
        Self { files, view: PhantomData }
    }

    fn play(&self, options: &Options, how: How) -> Done<Host<V>> {
        let live = Live::new(self.files, options);
        let source = self.files.source(options)?;
        let content = Arc::new(source.load::<V::Game>()?);
        let (setup, seed) = (options.setup(), how.seed.unwrap_or_else(platform::fresh_seed));
        let driver = match how.bot {
            Some(name) => sim::bot(&name, seed).map(|bot| Driver::Bot(name, bot)).map_err(cli::misuse)?,
            None => Driver::Person,
        };
        // Experiments stay out of the player's own progress.
        let trial = options.changes_content() || !setup.is_empty() || how.lab || !matches!(driver, Driver::Person);
        let folder = options.save_dir.clone().or_else(|| platform::data_folder().filter(|_| !trial));
        let mut keeper = Keeper::default();
        if folder.is_none() && matches!(driver, Driver::Person) {
            keeper.notices.tell("notice-scratch");
        }

        let asks_for_a_start = how.seed.is_some() || !setup.is_empty();
        let mut session = match folder.and_then(|folder| keeper.open::<V::Game>(&folder, &content)) {
            None => Session::start(content, Default::default(), &setup, seed)?,
            Some(state) => match V::Game::idle_profile(&state) {
                Some(profile) if asks_for_a_start => Session::start(content, profile, &setup, seed)?,
                _ => {
                    if asks_for_a_start {
                        keeper.notices.tell("notice-run-kept");
                    }
                    Session::resume(content, state)
                }
            },
        };
        if how.record.is_some() {
            session.record(source.overlay());
            keeper.recording = how.record;
            // A path that cannot be written is better known now than after the game.
            keeper.write_recording(&session)?;
        }
        let mut host = Host::<V>::new(session, driver, source)?;
        if how.lab || live.is_some() {
            host.bar = Some(Bar::default());
        }
        if how.past_title {
            host.view.skip_title();
            host.paused = false;
        }
        (host.keeper, host.live) = (keeper, live);
        Ok(host)
    }

    fn watch(&self, options: &Options, replay: Replay) -> Done<Host<V>> {
        let source = self.files.source_over(options, replay.overlay.clone())?;
        let content = Arc::new(source.load::<V::Game>()?);
        let (playback, session) = Playback::open(replay, content)?;
        if let Some(drift) = playback.drift() {
            eprintln!("warning: {drift}");
        }
        Host::new(session, Driver::Replay(Box::new(playback.with_source(source.clone()))), source)
    }

    /// A game at a person's controls that stores nothing.
    fn staged(&self, options: &Options, setup: &[(&str, &str)]) -> Done<Host<V>> {
        let source = self.files.source(options)?;
        let content = Arc::new(source.load::<V::Game>()?);
        let mut setup = Setup::of(setup);
        setup.0.extend(options.setup().0);
        let session = Session::start(content, Default::default(), &setup, SCENE_SEED)?;
        Host::new(session, Driver::Person, source)
    }

    fn reach(host: &mut Host<V>, scene: &Scene<V>) -> Done {
        host.driver = Driver::Bot(String::new(), sim::bot(scene.bot, SCENE_SEED)?);
        let mut steps = 0..V::Game::STEP_CAP;
        while !(scene.until)(host.session.content(), host.session.state()) {
            if steps.next().is_none() || !host.drive(&mut Cues::default()) {
                return Err(format!("the bot's game ended before the scene `{}`", scene.name).into());
            }
        }
        for _ in 0..scene.then_ticks {
            host.drive(&mut Cues::default());
        }
        Ok(())
    }

    /// The game as a player would see it now, after `seconds` in which only the picture moves.
    fn still(mut host: Host<V>, seconds: f32, options: &Options, size: [u32; 2]) -> Headless<'static> {
        (host.driver, host.frozen, host.bar) = (Driver::Person, true, None);
        let mut screen = Headless::new(App::showing(Some(Box::new(host)), options), size);
        // The first frame finds the widgets, and the second shows which has the focus.
        for _ in 0..(seconds / TICK) as u32 + 2 {
            screen.frame();
        }
        screen
    }

    fn moment(&self, replay: Replay, tick: u64, options: &Options, size: [u32; 2]) -> Done<Headless<'static>> {
        if replay.game != V::Game::ID {
            return Err(format!("this is a replay of `{}`", replay.game).into());
        }
        let mut host = self.watch(options, replay)?;
        while host.session.ticks() < tick {
            if !host.drive(&mut Cues::default()) {
                return Err(format!("the replay ends at tick {}", host.session.ticks()).into());
            }
        }
        Ok(Self::still(host, 0.0, options, size))
    }
}

impl<V: View> Screens for GameScreens<V> {
    fn door(&self, save_folder: Option<&Path>) -> Done<Door> {
        let source = self.files.built_in();
        let silent = source.built_in().iter().filter(|(name, _)| !name.starts_with("music/"));
        let assets = Assets::load(&Source::new(silent.map(|(name, text)| (name.clone(), text.clone()))))?;
        let saved = save_folder.and_then(|folder| {
            let bytes = platform::read(&Slot::path(folder, V::Game::ID), save::LARGEST_SAVE).ok()?;
            let content = source.load::<V::Game>().ok()?;
            Some((save::decode::<V::Game>(&content, &bytes).ok()?, content))
        });
        let progress =
            Box::new(move |ui: &Ui<'_>| saved.as_ref().and_then(|(state, content)| V::progress(content, state, ui)));
        Ok(Door { assets, picture: V::door, progress })
    }

    fn open(&self, options: &Options, start: Start) -> Done<Opened> {
        let host = match start {
            Start::Play(how) => self.play(options, how)?,
            Start::Replay(replay) => self.watch(options, replay)?,
        };
        Ok(Box::new(host))
    }

    fn check(&self, options: &Options) -> Done {
        let host = self.staged(options, &[])?;
        let mut problems = Problems::default();
        V::check(host.session.content(), host.assets(), &self.files.source(options)?, &mut problems);
        host.assets().check(&mut problems);
        Ok(problems.or(())?)
    }

    fn scenes(&self) -> Vec<&'static str> {
        V::SCENES.iter().map(|scene| scene.name).collect()
    }

    fn scene(&self, name: &str, options: &Options, size: [u32; 2]) -> Done<Headless<'static>> {
        let scene = V::SCENES.iter().find(|scene| scene.name == name);
        let scene = scene.ok_or_else(|| cli::misuse(unknown("scene", name, self.scenes())))?;
        let mut host = self.staged(options, scene.setup)?;
        Self::reach(&mut host, scene)?;
        (scene.open)(&mut host.view);
        host.paused = scene.paused;
        Ok(Self::still(host, scene.then_seconds, options, size))
    }

    fn shot(&self, shot: &cli::Shot, options: &Options, out: &mut dyn Write) -> Done {
        let (mut screen, path) = match (&shot.scene, &shot.replay, &shot.output) {
            (Some(name), _, Some(path)) => (self.scene(name, options, shot.size)?, path),
            (_, Some(file), Some(path)) => {
                let moment = self.moment(Replay::read(file)?, shot.tick.unwrap_or(0), options, shot.size);
                (moment.map_err(|cause| format!("{}: {cause}", file.display()))?, path)
            }
            _ => return Ok(self.scenes().iter().try_for_each(|name| writeln!(out, "{name}"))?),
        };
        screen.clipped().iter().for_each(|text| eprintln!("warning: this text does not fit its place: {text}"));
        let png = screen.picture()?.png()?;
        Ok(platform::write(path, &png).map_err(|cause| format!("{}: {cause}", path.display()))?)
    }

    /// The cases `frame` and `tick_and_frame`: all of the work on the CPU, short of the driver's.
    fn bench(&self, options: &Options) -> Done<Vec<Case>> {
        let mut cases = Vec::new();
        for bench in V::Game::BENCHES {
            let mut host = self.staged(options, bench.setup)?;
            host.view.skip_title();
            host.paused = false;
            let mut screen = Headless::new(App::showing(Some(Box::new(host)), options), BENCH_WINDOW);
            let mut frame = |seconds: f32| {
                screen.seconds = seconds;
                bench::microseconds(|| drop(screen.frame()))
            };
            cases.push(Case::measure("tick_and_frame", bench.size, || frame(TICK)));
            cases.push(Case::measure("frame", bench.size, || {
                frame(TICK);
                frame(0.0)
            }));
        }
        cases.sort_by_key(|case| case.name);
        Ok(cases)
    }
}
