//! The screens, effects and cues of Till Cockcrow.

mod art;
mod door;
mod effects;
mod field;
mod hud;
mod music;
mod needs;
mod options;
mod pages;
mod palette;
mod scenes;
mod words;
mod world;

use madang_stage::ui::{Theme, Ui};
use madang_stage::{Assets, Button, Choice, Control, Cues, News, Request, Scene, View};
use survivors_rules::{Command, Content, Event, Held, Run, State, Survivors};

use art::Art;
use field::Field;
use options::Options;
use pages::{camp::Camp, cards::Cards, chest::Reveal, pause::Pause, settlement::Ledger};

type Frame<'a, 'ui> = madang_stage::Frame<'a, 'ui, Survivors>;

/// The mouse stands for "stay" this near the player, in UI pixels.
const MOUSE_DEAD_ZONE: f32 = 10.0;

pub struct Screens {
    art: Art,
    on_title: bool,
    camp: Camp,
    /// The picture of the run in the state, if there is one.
    field: Option<Field>,
    cards: Cards,
    reveal: Reveal,
    pause: Pause,
    ledger: Ledger,
}

impl View for Screens {
    type Game = Survivors;
    const THEME: Theme = palette::THEME;
    const SCENES: &'static [Scene<Self>] = scenes::SCENES;
    const OPTIONS: &'static [Choice] = options::CHOICES;
    const CONTROLS: &'static [Control] = options::CONTROLS;

    fn new(content: &Content, assets: &Assets) -> Self {
        needs::look_up(content, assets);
        let (camp, field, cards, reveal, pause, ledger) = Default::default();
        Self { art: Art::new(content, &assets.atlas), on_title: true, camp, field, cards, reveal, pause, ledger }
    }

    fn door(ui: &mut Ui<'_>) {
        door::draw(ui);
    }

    fn progress(_: &Content, state: &State, ui: &Ui<'_>) -> Option<String> {
        door::progress(state, ui)
    }

    fn skip_title(&mut self) {
        self.on_title = false;
    }

    fn held(&self, state: &State, ui: &Ui<'_>) -> Held {
        let choosing = state.run.as_ref().is_some_and(|run| run.offer.is_some());
        let toward_mouse = ui
            .dragging()
            .filter(|_| !ui.input.by_touch())
            .map(|at| at - ui.screen.center())
            .filter(|way| way.length() > MOUSE_DEAD_ZONE);
        Held::toward(toward_mouse.unwrap_or(ui.input.steering(choosing)))
    }

    fn observe(&mut self, News { content, state, events, ticked }: News<'_, Survivors>, cues: &mut Cues) {
        for event in events {
            match event {
                Event::Began => self.field = None,
                Event::Traded => cues.sound("ui.buy"),
                Event::Offered => self.cards = Cards::default(),
                Event::ChestOpened { .. } => self.reveal = Reveal::default(),
                Event::Settled => self.ledger = Ledger::default(),
                _ => {}
            }
        }
        let Some(run) = &state.run else { return self.field = None };
        let context = effects::Context { content, run, art: &self.art };
        let effects = &mut self.field.get_or_insert_with(|| Field::new(content, run)).effects;
        if ticked {
            effects.tick(context, cues);
        }
        events.iter().for_each(|event| effects.react(context, event, cues));
    }

    fn draw(&mut self, frame: &mut Frame<'_, '_>) {
        let (state, options) = (frame.state, Options::of(frame.settings));
        if options.pause_on_offer != state.profile.pause_on_offer {
            frame.wishes.commands.push(Command::PauseOnOffer(options.pause_on_offer));
        }
        music::conduct(frame, self.on_title);
        match &state.run {
            _ if self.on_title => self.on_title = pages::title::draw(frame),
            None => self.on_title = !self.camp.draw(frame, &self.art),
            Some(run) => self.draw_run(frame, run, options),
        }
        // Only a run that is under way has anything to pause.
        let under_way = state.run.is_some() && state.settlement.is_none();
        if frame.paused && !self.on_title && !under_way {
            frame.wishes.request.get_or_insert(Request::Resume);
        }
    }
}

impl Screens {
    fn draw_run(&mut self, frame: &mut Frame<'_, '_>, run: &Run, options: Options) {
        let field = self.field.get_or_insert_with(|| Field::new(frame.content, run));
        field.draw(frame, run, &self.art, options);
        if let Some(settlement) = &frame.state.settlement {
            if self.ledger.draw(frame, run, settlement, &self.art) {
                self.camp.tidings.things.extend(settlement.unlocks.iter().cloned());
            }
            return;
        }
        if frame.paused {
            return self.on_title = !self.pause.draw(frame, run, &self.art);
        }
        if let Some(chest) = &run.chest {
            return self.reveal.draw(frame, chest, &self.art);
        }
        frame.ui.touch_stick(frame.ui.screen);
        let pause_clicked = hud::draw(frame, run, &self.art, &field.effects);
        let swapping = self.cards.is_swapping();
        if let Some(offer) = run.offer.as_ref().filter(|_| run.ending.is_none()) {
            self.cards.draw(frame, run, offer, &self.art);
        }
        if pause_clicked || (frame.ui.pressed(Button::Pause) && !(swapping && frame.ui.pressed(Button::Back))) {
            frame.wishes.request = Some(Request::Pause);
        }
    }
}
