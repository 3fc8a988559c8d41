//! The screens, effects and cues of Caravan.

#[macro_use]
mod words;

mod controls;
mod doll;
mod effects;
mod front;
mod hud;
mod needs;
mod options;
mod pages;
mod palette;
mod play;
mod scenes;
mod threat;
mod widgets;
mod world;

use caravan_rules::content::Tile;
use caravan_rules::run::{Fate, Run};
use caravan_rules::{Caravan, Command, Content, Event, Profile, Seen, Sight, State};
use madang_core::platform::IN_BROWSER;
use madang_stage::ui::{Theme, Ui};
use madang_stage::{Assets, Choice, Control, Cues, News, Request, Scene, View};

use front::Front;
use play::Play;
use words::Words;

type Frame<'a, 'ui> = madang_stage::Frame<'a, 'ui, Caravan>;

/// A run as this frame shows it.
#[derive(Clone, Copy)]
struct Now<'a> {
    content: &'a Content,
    profile: &'a Profile,
    run: &'a Run,
    sight: Sight<'a>,
    words: Words<'a>,
}

pub struct Screens {
    /// The page before the dungeon; `None` while the run is shown.
    front: Option<Front>,
    play: Play,
    morgue: Option<(String, String)>,
}

impl View for Screens {
    type Game = Caravan;
    const THEME: Theme = palette::THEME;
    const SCENES: &'static [Scene<Self>] = scenes::SCENES;
    const OPTIONS: &'static [Choice] = options::CHOICES;
    const CONTROLS: &'static [Control] = &controls::CONTROLS;
    const LINGER_SECONDS: f32 = 0.22;

    fn new(content: &Content, assets: &Assets) -> Self {
        needs::look_up(content, assets);
        Self { front: Some(Front::Title), play: Play::default(), morgue: None }
    }

    fn door(ui: &mut Ui<'_>) {
        front::door::draw(ui);
    }

    fn progress(content: &Content, state: &State, ui: &Ui<'_>) -> Option<String> {
        let words = Words { text: ui.assets.text(ui.language), content };
        match &state.run {
            Some(run) if run.ending.is_none() => {
                Some(say!(words, "progress-run", depth = run.floor.depth, gold = run.employer.gold))
            }
            _ => state.profile.scores.first().map(|best| say!(words, "progress-best", score = best.score)),
        }
    }

    fn skip_title(&mut self) {
        self.front = None;
    }

    fn observe(&mut self, News { content, state, events, .. }: News<'_, Caravan>, _: &mut Cues) {
        if events.contains(&Event::Began) {
            (self.front, self.play) = (None, Play::default());
        }
        if let Some(run) = state.run.as_ref().filter(|_| !events.is_empty()) {
            // In a browser a file is a download, which the player must ask for.
            self.play.owes_morgue |= events.contains(&Event::Ended) && run.duel.is_none() && !IN_BROWSER;
            self.play.observe(content, run, events);
        }
    }

    fn take_file(&mut self) -> Option<(String, String)> {
        self.morgue.take()
    }

    fn draw(&mut self, frame: &mut Frame<'_, '_>) {
        let (content, state) = (frame.content, frame.state);
        let words = Words { text: frame.ui.assets.text(frame.ui.language), content };
        let now = state.run.as_ref().zip(Seen::new(content, state).run());
        let now = now.map(|(run, sight)| Now { content, profile: &state.profile, run, sight, words });
        if let Some(now) = now.filter(|_| std::mem::take(&mut self.play.owes_morgue)) {
            self.morgue = Some((words::morgue::file_name(now.run), words::morgue::lines(now).join("\n") + "\n"));
        }
        // Someone who asked for a duel wants to see it.
        if matches!(self.front, Some(Front::Title)) && now.is_some_and(|now| now.run.duel.is_some()) {
            self.front = None;
        }
        conduct(frame.ui.cues, now.filter(|_| self.front.is_none()));
        match (self.front.take(), now) {
            (Some(front), _) => self.front = front.draw(frame, words),
            (None, None) => self.front = Some(Front::Hiring(Default::default())),
            (None, Some(now)) => self.front = self.play.draw(frame, now),
        }
        // Turns wait for the player anyway, so the host's pause only has to end a walk.
        if frame.paused {
            let walking = now.is_some_and(|now| now.run.activity.is_some() && now.run.duel.is_none());
            frame.wishes.commands.extend(walking.then_some(Command::Stop));
            frame.wishes.request.get_or_insert(Request::Resume);
        }
    }
}

/// Says which track should be playing.
fn conduct(cues: &mut Cues, now: Option<Now<'_>>) {
    let Some(Now { run, sight, .. }) = now else { return cues.music(Some("title")) };
    cues.music(Some(match run.ending.map(|ending| ending.fate) {
        Some(Fate::Died(_) | Fate::Abandoned) => "lament",
        Some(_) => "ending",
        None if run.surfaced => "ending",
        None if run.orb_lifted.is_some() => "orb_run",
        None if run.floor.tile(run.you().pos) == Tile::Shop => "shop",
        None => run.floor.theme.name(),
    }));
    cues.layer("danger", sight.foes().iter().any(|foe| foe.aware));
}
