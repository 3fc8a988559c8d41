//! The screens and the rules with no host between them, so that a test can see the state and stop the clock.

use std::sync::Arc;

use bagel_rules::{Bagel, Command, Held, Seen, State};
use bagel_view::{Layout, Screens, Target};
use egui::{Event, Key, Modifiers, PointerButton, Pos2, RawInput, TouchDeviceId, TouchId, TouchPhase};
use madang_core::content::Source;
use madang_core::text::Language;
use madang_core::{Problems, Session, Settings, Setup, Vec2};
use madang_stage::ui::{self, Memory, Ui};
use madang_stage::{Assets, CANVAS, Canvas, Cue, Cues, Frame, Input, News, PadButton, PadState, View, Wishes};

pub const DESKTOP: [f32; 2] = [1280.0, 720.0];
pub const PHONE: [f32; 2] = [844.0, 390.0];

pub fn source() -> Source {
    Source::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../games/bagel/content")).unwrap()
}

pub struct Rig {
    pub session: Session<Bagel>,
    pub view: Screens,
    pub assets: Assets,
    pub language: Language,
    pub size: [f32; 2],
    pub pad: PadState,
    pub seconds: f32,
    /// The commands that the screens asked for and the rules took, and the sounds, since a test last emptied these.
    pub asked: Vec<Command>,
    pub heard: Vec<String>,
    events: Vec<Event>,
    context: egui::Context,
    input: Input,
    memory: Memory,
    canvas: Canvas,
}

impl Rig {
    /// `setup` is `KEY=VALUE` pairs parted by spaces.
    pub fn new(setup: &str) -> Self {
        Self::of(&source(), setup)
    }

    pub fn of(source: &Source, setup: &str) -> Self {
        let (content, assets) = (Arc::new(source.load::<Bagel>().unwrap()), Assets::load(source).unwrap());
        let pairs: Vec<_> = setup.split_whitespace().filter_map(|pair| pair.split_once('=')).collect();
        let mut view = Screens::new(&content, &assets);
        view.skip_title();
        let context = egui::Context::default();
        ui::install_fonts(&context);
        let (pad, asked, heard, events, input, memory, canvas) = Default::default();
        let session = Session::start(content, (), &Setup::of(&pairs), 1).unwrap();
        let (language, size, seconds) = (Language::English, DESKTOP, 0.05);
        let mut rig = Self {
            session,
            view,
            assets,
            language,
            size,
            pad,
            seconds,
            asked,
            heard,
            events,
            context,
            input,
            memory,
            canvas,
        };
        rig.frames(2);
        rig
    }

    pub fn state(&self) -> &State {
        self.session.state()
    }

    pub fn seen(&self) -> Seen<'_> {
        Seen::new(self.session.content(), self.session.state())
    }

    pub fn say(&self, key: &str) -> String {
        self.assets.text(self.language).get(key)
    }

    fn report(&mut self, ticked: bool, mut cues: Cues) {
        let session = &mut self.session;
        let news = News { content: &**session.content(), state: session.state(), events: &session.events, ticked };
        self.view.observe(news, &mut cues);
        session.events.clear();
        self.heard.extend(
            cues.list.into_iter().filter_map(|cue| if let Cue::Sound { id, .. } = cue { Some(id) } else { None }),
        );
    }

    /// A tick with nothing held and nothing drawn.
    pub fn tick(&mut self) {
        self.session.tick(Held::default());
        self.report(true, Cues::default());
    }

    fn with_ui(&mut self, mut act: impl FnMut(&mut Screens, &mut Frame<'_, '_, Bagel>)) -> (Vec<Command>, Cues) {
        let (mut cues, mut wishes) = (Cues::default(), Wishes { commands: Vec::new(), request: None });
        let screen_rect = Some(egui::Rect::from_min_size(Pos2::ZERO, self.size.into()));
        self.input.begin_frame(&std::mem::take(&mut self.events), &self.pad, self.seconds);
        self.pad.changes.clear();
        let raw = RawInput { screen_rect, max_texture_side: Some(2048), ..Default::default() };
        let mut output = self.context.run_ui(raw, |egui| {
            let look = (self.language, Screens::THEME);
            let mut ui = Ui::new(egui.ctx(), &self.assets, look, &mut self.input, &mut cues, &mut self.memory);
            ui.begin_frame(self.seconds);
            let mut frame = Frame {
                content: &**self.session.content(),
                state: self.session.state(),
                settings: &Settings::default(),
                seconds: self.seconds,
                between_ticks: 0.0,
                paused: false,
                hitboxes: false,
                canvas: &mut self.canvas,
                ui: &mut ui,
                wishes: &mut wishes,
            };
            act(&mut self.view, &mut frame);
            ui.end_frame();
        });
        output.textures_delta.clear();
        self.input.forget_taps();
        (wishes.commands, cues)
    }

    /// A tick with whatever the player holds.
    pub fn steer(&mut self) {
        let mut held = Held::default();
        self.with_ui(|view, frame| held = view.held(frame.state, frame.ui));
        self.session.tick(held);
        self.report(true, Cues::default());
    }

    /// Frames in which the rules' clock stands still. No text may ever be cut off.
    pub fn frames(&mut self, count: u32) {
        for _ in 0..count {
            let (commands, cues) = self.with_ui(|view, frame| view.draw(frame));
            assert_eq!(self.memory.clipped, [] as [String; 0]);
            let taken = commands.into_iter().filter(|command| self.session.command(command).is_ok());
            self.asked.extend(taken.filter(|command| !matches!(command, Command::Hold(_))));
            self.report(false, cues);
        }
    }

    /// Every sprite and message asked for so far exists.
    pub fn lacked_nothing(&self) {
        let mut problems = Problems::default();
        self.assets.check(&mut problems);
        problems.or(()).unwrap();
    }

    pub fn labels(&self) -> impl Iterator<Item = &str> {
        self.memory.labels.iter().map(|label| &*label.0)
    }

    pub fn sees(&self, text: &str) -> bool {
        self.labels().any(|label| label.contains(text))
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        assert!(self.sees(text), "no `{text}` among {:?}", self.labels().collect::<Vec<_>>());
    }

    /// The middle of the first text that reads so.
    #[track_caller]
    pub fn place_of(&self, text: &str) -> Pos2 {
        self.expect(text);
        self.memory.labels.iter().find(|label| label.0 == text).unwrap().1.center()
    }

    /// Where a point of the canvas is in the window.
    pub fn point(&self, at: Vec2) -> Pos2 {
        let window = Vec2::from(self.size);
        let at = window / 2.0 + (at - CANVAS / 2.0) * (window / CANVAS).min_element();
        egui::pos2(at.x, at.y)
    }

    pub fn layout(&self) -> Layout {
        Layout::of(self.seen(), self.input.by_touch())
    }

    pub fn at(&self, target: Target) -> Pos2 {
        self.point(self.layout().place(target).center())
    }

    /// Waits for the next frame or tick.
    pub fn key(&mut self, key: Key, pressed: bool) {
        self.events.push(Event::Key {
            key,
            physical_key: Some(key),
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        });
    }

    pub fn tap(&mut self, key: Key) {
        self.key(key, true);
        self.key(key, false);
        self.frames(1);
    }

    pub fn push(&mut self, button: PadButton) {
        self.pad.changes.extend([(button, true), (button, false)]);
        self.frames(1);
    }

    pub fn send(&mut self, event: Event) {
        self.events.push(event);
        self.frames(1);
    }

    pub fn hover(&mut self, pos: Pos2) {
        // The first report only tells where the mouse lies.
        self.events.push(Event::PointerMoved(pos + egui::vec2(1.0, 0.0)));
        self.send(Event::PointerMoved(pos));
    }

    pub fn mouse(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.events.push(Event::PointerMoved(pos));
        self.send(Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE });
    }

    pub fn click(&mut self, pos: Pos2) {
        self.drag(pos, pos);
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.mouse(from, PointerButton::Primary, true);
        self.mouse(to, PointerButton::Primary, false);
    }

    pub fn finger(&mut self, phase: TouchPhase, pos: Pos2) {
        self.send(Event::Touch { device_id: TouchDeviceId(0), id: TouchId(1), phase, pos, force: None });
    }
}
