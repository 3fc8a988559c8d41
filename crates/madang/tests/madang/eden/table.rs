//! The real view and input over a state that a test can read. Time passes only when the test says so.

use eden_rules::{Command, Content, Eden, Held, State, Story};
use eden_view::Screens;
use eden_view::world::Lens;
use egui::{Event, Pos2, RawInput, Shape, pos2};
use madang_core::text::Language;
use madang_core::{Game, Settings, Setup, Vec2};
use madang_stage::ui::{self, Memory, Ui};
use madang_stage::{Assets, Canvas, Cues, Frame, Input, News, PadState, Request, View, Wishes};

pub struct Table {
    pub content: Content,
    pub state: State,
    pub view: Screens,
    pub settings: Settings,
    pub language: Language,
    pub window: [f32; 2],
    /// Input for the next pass.
    pub events: Vec<Event>,
    pub pad: PadState,
    /// The commands that the view has given and the rules have taken.
    pub given: Vec<Command>,
    pub memory: Memory,
    /// The last frame's pictures and blocks, without its text and its world.
    pub meshes: Vec<Shape>,
    /// The window's points in a UI pixel, and a fingertip in UI pixels.
    pub unit: f32,
    pub finger: f32,
    /// Where the tiles (0, 0) and (1, 1) begin, in UI pixels.
    corners: [Vec2; 2],
    paused: bool,
    assets: Assets,
    context: egui::Context,
    input: Input,
    canvas: Canvas,
}

impl Table {
    pub fn new(setup: &[(&str, &str)], language: Language) -> Self {
        let source = super::source();
        let (content, assets) = (source.load::<Eden>().unwrap(), Assets::load(&source).unwrap());
        let context = egui::Context::default();
        ui::install_fonts(&context);
        let mut view = Screens::new(&content, &assets);
        if !setup.is_empty() {
            view.skip_title();
        }
        let (settings, events, pad, given, memory, meshes, corners, input, canvas) = Default::default();
        Self {
            state: Eden::start(&content, (), &Setup::of(setup), 1).unwrap(),
            window: [1280.0, 720.0],
            paused: setup.is_empty(),
            unit: 1.0,
            finger: 0.0,
            content,
            view,
            settings,
            language,
            events,
            pad,
            given,
            memory,
            meshes,
            corners,
            assets,
            context,
            input,
            canvas,
        }
    }

    pub fn story(&self) -> &Story {
        self.state.story().unwrap()
    }

    pub fn story_mut(&mut self) -> &mut Story {
        self.state.slots[0].as_mut().unwrap()
    }

    /// Starts the view and the UI's clock afresh.
    pub fn forget(&mut self) {
        (self.view, self.memory, self.paused) = (Screens::new(&self.content, &self.assets), Memory::default(), false);
        self.view.skip_title();
    }

    pub fn say(&self, key: &str) -> String {
        self.assets.text(self.language).get(key)
    }

    /// Where a position in tiles is in the window.
    pub fn point(&self, at: Vec2) -> Pos2 {
        let point = (self.corners[0] + (self.corners[1] - self.corners[0]) * at) * self.unit;
        pos2(point.x, point.y)
    }

    pub fn sees(&self, text: &str) -> bool {
        self.memory.labels.iter().any(|(label, _)| label.contains(text))
    }

    /// One pass of egui with the waiting input.
    fn pass(&mut self, seconds: f32, mut work: impl FnMut(&mut Self, &egui::Context)) {
        let screen_rect = Some(egui::Rect::from_min_size(Pos2::ZERO, self.window.into()));
        self.input.begin_frame(&std::mem::take(&mut self.events), &self.pad, seconds);
        self.pad.changes.clear();
        let context = self.context.clone();
        let mut output = context
            .run_ui(RawInput { screen_rect, max_texture_side: Some(2048), ..Default::default() }, |root| {
                work(self, root.ctx())
            });
        output.textures_delta.clear();
        self.meshes = output
            .shapes
            .drain(..)
            .map(|clipped| clipped.shape)
            .filter(|shape| matches!(shape, Shape::Mesh(_)))
            .collect();
    }

    fn report(&mut self, events: &[eden_rules::Event], ticked: bool) {
        self.view.observe(News { content: &self.content, state: &self.state, events, ticked }, &mut Cues::default());
    }

    /// Draws a frame in which the rules do not tick. No text may be cut off, and none may be missing.
    pub fn frame(&mut self, seconds: f32) {
        let mut wishes = Wishes { commands: Vec::new(), request: None };
        self.pass(seconds, |table, context| {
            let cues = &mut Cues::default();
            let mut ui = Ui::new(
                context,
                &table.assets,
                (table.language, Screens::THEME),
                &mut table.input,
                cues,
                &mut table.memory,
            );
            ui.typeface = Screens::TYPEFACE;
            ui.begin_frame(seconds);
            table.view.draw(&mut Frame {
                content: &table.content,
                state: &table.state,
                settings: &table.settings,
                seconds,
                between_ticks: 1.0,
                paused: table.paused,
                hitboxes: false,
                canvas: &mut table.canvas,
                ui: &mut ui,
                wishes: &mut wishes,
            });
            table.corners = [Vec2::ZERO, Vec2::ONE].map(|at| Lens::of(&table.canvas).to_ui(at, &ui));
            (table.unit, table.finger) = (ui.scale(), ui.finger());
            ui.end_frame();
        });
        self.input.forget_taps();
        assert_eq!(self.memory.clipped, [] as [String; 0]);
        assert_eq!(self.assets.text(self.language).failures(), [] as [String; 0]);
        assert_eq!(self.assets.atlas.missing(), [] as [String; 0]);
        for command in wishes.commands {
            let mut events = Vec::new();
            if Eden::command(&self.content, &mut self.state, &command, &mut events).is_ok() {
                self.given.push(command);
                self.report(&events, false);
            }
        }
        self.paused = wishes.request.map_or(self.paused, |request| request != Request::Resume);
    }

    /// What the view makes of the keys, the stick or the pointer now.
    pub fn held(&mut self) -> Held {
        let mut held = Held::default();
        self.pass(1.0 / 60.0, |table, context| {
            let cues = &mut Cues::default();
            let ui = Ui::new(
                context,
                &table.assets,
                (table.language, Screens::THEME),
                &mut table.input,
                cues,
                &mut table.memory,
            );
            held = table.view.held(&table.state, &ui);
        });
        self.input.forget_taps();
        held
    }

    pub fn tick(&mut self, held: Held) {
        assert!(!self.paused, "the game is paused");
        let mut events = Vec::new();
        Eden::tick(&self.content, &mut self.state, held, &mut events);
        self.report(&events, true);
    }
}
