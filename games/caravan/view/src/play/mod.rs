//! A run on the screen: the world, the panel, and whichever page or cursor has the player's hands.

pub mod acts;
pub mod aim;
pub mod errands;
pub mod hints;

use caravan_rules::rays::SIGHT;
use caravan_rules::run::{ActorId, Prompt, Run, Side, Uid};
use caravan_rules::{Command, Content, Event, Refusal, Target, Wants};
use madang_core::Vec2;
use madang_stage::Request;
use madang_stage::motion::closing;

use self::aim::{Aim, Purpose};
use self::errands::Errand;
use self::hints::{Hints, Outcome};
use crate::controls::{self, Act, Walker};
use crate::effects::Effects;
use crate::front::Front;
use crate::hud::{Crowd, Toast};
use crate::pages::menus::Topic;
use crate::pages::{self, Page};
use crate::world::{self, Pointing};
use crate::{Frame, Now, hud, options};

/// The last blow is seen before the ledger closes over it.
const LAST_BLOW_SECONDS: f32 = 1.1;
/// How many rows below the employer show clear of the log.
const ROWS_ABOVE_LOG: i32 = 5;
const TOAST_SECONDS: f32 = 2.2;
/// A page that opens by itself ignores the keys that were already on their way.
const DEAF_SECONDS: f32 = 0.5;

/// What a press comes to.
pub enum Deed {
    /// A command that closes every page.
    Send(Command),
    /// A command that leaves the page open.
    Keep(Command),
    /// A command, and a page for when it has been carried out.
    Then(Command, Page),
    Fetch(Errand),
    Act(Act),
    /// Uses an item, asking for its target if it takes one.
    Use(Uid),
    Aim(Purpose),
    Open(Page),
    Close,
    Request(Request),
    /// Hands the morgue to the host again.
    Download,
    Front(Front),
}

#[derive(Default)]
pub struct Play {
    pub effects: Effects,
    /// Only the last is shown.
    pub pages: Vec<Page>,
    pub aim: Option<Aim>,
    pub hints: Hints,
    /// The run has ended, and its morgue is yet to be written.
    pub owes_morgue: bool,
    /// What is to be done in the next frame.
    pub wish: Option<Deed>,
    walker: Walker,
    /// Seconds for which the key to fight has been held since it last acted.
    fighting: f32,
    /// Whose wounds the player was warned of, and for how many more seconds that holds the fight up.
    warned: Vec<ActorId>,
    warning: f32,
    /// The turn in which the player was last warned of standing on a mark.
    warned_of_mark: Option<u32>,
    /// What the walk under way is to fetch.
    errand: Option<Errand>,
    /// Steps by which the wheel or a pinch has brought the picture nearer.
    zoom: i32,
    /// A finger came down on the dungeon itself, so its tap belongs there.
    finger_down: bool,
    /// The foe that a finger has picked out, and whether that was its last tap; another tap attacks it.
    tapped: Option<(ActorId, bool)>,
    /// The mouse has moved since a key was last pressed.
    mouse_awake: bool,
    toast: Option<Toast>,
    /// Seconds for which pages wait, and then seconds for which they take no input.
    delay: f32,
    deaf: f32,
    /// A new level's points are offered once no foe is in sight.
    owes_training: bool,
    asked: Option<Prompt>,
    ended: bool,
    lean: f32,
    duel_focus: Option<Vec2>,
}

impl Play {
    pub fn observe(&mut self, content: &Content, run: &Run, events: &[Event]) {
        self.effects.react(content, run, events);
        self.toast.take_if(|toast| !std::mem::take(&mut toast.outlasts_a_turn));
        // Only a bot or a replay moves on under an open page, and it would never close it.
        if events.iter().any(|event| matches!(event, Event::Moved { .. })) {
            self.pages.clear();
        }
        for event in events.iter().filter(|_| run.duel.is_none()) {
            match event {
                Event::EnteredShop if run.activity.is_none() => {
                    self.pages.clear();
                    self.interrupt(Page::Shop(pages::shop::Shop::walked_into()), 0.0);
                }
                Event::LevelUp(_) => self.owes_training = true,
                Event::Promoted { who, from, before, after } => {
                    let ceremony = pages::rites::Ceremony::new(*who, *from, [*before.clone(), *after.clone()]);
                    self.interrupt(Page::Ceremony(Box::new(ceremony)), 0.0);
                }
                Event::Died { who, .. } if who.side == Side::Party && who.name.is_some() && run.ending.is_none() => {
                    self.interrupt(Page::Mourning(who.id), LAST_BLOW_SECONDS / 2.0);
                }
                Event::Sighted(_) | Event::Arrived { .. } => self.walker.halt(),
                Event::Struck { on, .. } if on.id == ActorId::EMPLOYER => self.walker.halt(),
                _ => {}
            }
        }
    }

    /// Puts away the banner, the hints and whatever pages a bot's game has left open.
    pub fn settle(&mut self) {
        (self.pages, self.owes_training, self.hints.silenced) = (Vec::new(), false, true);
        (self.delay, self.deaf, self.effects.since_arrival) = (0.0, 0.0, crate::effects::BANNER_SECONDS);
        self.effects.herald = None;
    }

    fn interrupt(&mut self, page: Page, delay: f32) {
        self.pages.insert(0, page);
        (self.aim, self.delay, self.deaf) = (None, delay, DEAF_SECONDS);
        self.walker.halt();
    }

    /// Opens the pages that the run itself calls for.
    fn follow_run(&mut self, Now { run, sight, .. }: Now<'_>, by_person: bool) {
        if run.ending.is_some() && !std::mem::replace(&mut self.ended, true) {
            self.pages.clear();
            self.interrupt(Page::Ending, if run.surfaced { 0.0 } else { LAST_BLOW_SECONDS });
        }
        let calm = self.pages.is_empty() && self.aim.is_none() && run.activity.is_none() && sight.foes().is_empty();
        if calm && run.prompt().is_none() && std::mem::take(&mut self.owes_training) && by_person {
            self.interrupt(Page::Sheets(pages::sheets::Sheets::after_level()), 0.4);
        }
        if std::mem::replace(&mut self.asked, run.prompt()) != run.prompt() {
            self.deaf = DEAF_SECONDS;
        }
    }

    /// Returns the page to leave the run for, if the player leaves.
    pub fn draw(&mut self, frame: &mut Frame<'_, '_>, now: Now<'_>) -> Option<Front> {
        let (seconds, enabled) = (frame.seconds, frame.ui.enabled);
        self.follow_run(now, enabled);
        self.effects.advance(seconds, now.sight.actors(), &frame.ui.assets.atlas, frame.ui.cues);
        *(if self.delay > 0.0 { &mut self.delay } else { &mut self.deaf }) -= seconds;
        self.toast.iter_mut().for_each(|toast| toast.age += seconds);
        self.toast.take_if(|toast| toast.age >= TOAST_SECONDS || toast.pages != self.pages.len());
        if let Some(errand) = self.errand.take_if(|_| now.run.activity.is_none()) {
            frame.wishes.commands.extend(errand.finish(now));
        }
        self.warning -= seconds;
        self.warned.retain(|&who| acts::badly_hurt(now).any(|hurt| hurt.id == who));
        let input = &*frame.ui.input;
        let awake = input.mouse_moved() || input.mouse_held() || (self.mouse_awake && !input.any_pressed());
        self.mouse_awake = awake && !input.by_touch();

        let covered = !self.pages.is_empty() || now.run.prompt().is_some();
        frame.ui.enabled = enabled && !covered;
        let pointing = if frame.ui.enabled { self.pointing(frame, now) } else { Pointing::default() };
        let focus = self.focus(now, seconds);
        world::draw(frame, now, &mut self.effects, (focus, self.zoom), &pointing);
        let (mut deed, mut crowd) = (None, Crowd::of(frame.ui, frame.canvas, now));
        if self.delay > 0.0 || !self.pages.last().is_some_and(Page::fills_screen) {
            deed = hud::draw(frame, now, &self.effects, &mut crowd, self.aim.is_none() && !covered);
        }
        if covered {
            frame.ui.enabled = enabled && self.deaf <= 0.0;
            controls::steer_menus(frame.ui);
            deed = match self.pages.last_mut() {
                _ if self.delay > 0.0 => None,
                Some(page) => page.draw(frame.ui, now, seconds),
                None => now.run.prompt().and_then(|prompt| pages::rites::prompt(frame.ui, now, prompt)),
            };
        } else {
            if let Some(place) =
                pointing.cursor.filter(|_| self.aim.is_some() || self.mouse_awake || self.tapped.is_some_and(|it| it.1))
            {
                // While aiming, only a foe is worth the room that a slip takes.
                let looking = self.aim.as_ref().map(|aim| aim.purpose == Purpose::Look);
                if looking != Some(false) || now.sight.actor_at(place).is_some_and(|actor| actor.side == Side::Foe) {
                    hud::inspect(frame, now, place, looking.is_some());
                }
            }
            if options::hints(frame.settings) && self.aim.is_none() && enabled {
                match self.hints.draw(frame.ui, now, &mut crowd) {
                    Some(Outcome::Spent(id)) => frame.wishes.commands.push(Command::Hinted(id.to_owned())),
                    Some(Outcome::Clicked(act)) => deed = Some(Deed::Act(act)),
                    None => {}
                }
            }
            deed = deed.or_else(|| self.listen(frame, now));
        }
        frame.ui.enabled = enabled;
        if let Some(toast) = &mut self.toast {
            toast.draw(frame.ui, &mut crowd);
        }
        let deed = self.wish.take().or(deed)?;
        self.carry_out(frame, now, deed)
    }

    /// The camera keeps to the employer; in a duel, to the fighters.
    fn focus(&mut self, now: Now<'_>, seconds: f32) -> Vec2 {
        let you = self.effects.puppet(now.run.you()).at;
        if now.run.duel.is_none() {
            // It leans down as far as it can without losing a foe at the top, so that none hides under the log.
            let rows = now.sight.foes().into_iter().map(|foe| foe.pos.y - now.run.you().pos.y);
            let (above, below) = rows.fold((0, 0), |(above, below), row| (above.max(-row), below.max(row)));
            let wanted = (below - ROWS_ABOVE_LOG).clamp(0, (SIGHT - above).max(0)) as f32 * world::TILE;
            self.lean += (wanted - self.lean) * closing(0.12, seconds);
            return you + Vec2::Y * self.lean.round();
        }
        let fighters: Vec<Vec2> = now.sight.actors().filter(|it| !it.gone).map(|it| world::middle(it.pos)).collect();
        let middle = if fighters.is_empty() { you } else { fighters.iter().sum::<Vec2>() / fighters.len() as f32 };
        *self.duel_focus.insert(self.duel_focus.unwrap_or(middle).lerp(middle, closing(0.05, seconds)))
    }

    fn carry_out(&mut self, frame: &mut Frame<'_, '_>, now: Now<'_>, deed: Deed) -> Option<Front> {
        self.finger_down = false;
        self.tapped = self.tapped.map(|(foe, _)| (foe, false));
        match deed {
            Deed::Send(Command::Fight) if self.warn(frame, now) => {}
            Deed::Send(command) => {
                if self.send(frame, now, command) {
                    (self.pages, self.aim) = (Vec::new(), None);
                }
            }
            Deed::Keep(command) => drop(self.send(frame, now, command)),
            Deed::Then(command, page) => self.wish = self.send(frame, now, command).then_some(Deed::Open(page)),
            Deed::Fetch(errand) => {
                let there = errand.to == now.run.you().pos;
                if self.send(frame, now, if there { errand.pick_up() } else { acts::walk_to(now, errand.to) }) {
                    (self.pages, self.errand) = (Vec::new(), Some(errand).filter(|_| !there));
                }
            }
            Deed::Act(act) => {
                self.pages.clear();
                frame.wishes.commands.extend(self.hints.obeyed(act, frame.ui.by_pad()));
                let deed = acts::deed_of(frame.ui, now, act).unwrap_or_else(|key| {
                    self.refuse(frame, now.words.text.get(key));
                    Deed::Close
                });
                return self.carry_out(frame, now, deed);
            }
            Deed::Use(item) => {
                let deed = match now.run.employer.item(item).and_then(|item| now.sight.wants(item)) {
                    Some(Wants::Friend { .. }) => Topic::Friends(item).open(),
                    Some(Wants::Item) => Topic::Improve(item).open(),
                    Some(Wants::Foe { .. } | Wants::Tile { .. }) => Deed::Aim(Purpose::Use(item)),
                    _ => Deed::Send(Command::Use { item, target: Target::None }),
                };
                return self.carry_out(frame, now, deed);
            }
            Deed::Aim(purpose) => (self.pages, self.aim, self.toast) = (Vec::new(), Some(Aim::new(now, purpose)), None),
            Deed::Open(page) => {
                frame.ui.cues.sound("ui.page");
                self.pages.push(page);
            }
            Deed::Close if self.pages.is_empty() => self.aim = None,
            Deed::Close => drop(self.pages.pop()),
            Deed::Request(request) => frame.wishes.request = Some(request),
            Deed::Download => self.owes_morgue = true,
            Deed::Front(front) => {
                frame.wishes.commands.extend(now.run.ending.map(|_| Command::Leave));
                self.pages.clear();
                return Some(front);
            }
        }
        None
    }

    /// False if the rules would refuse it; the player is then told why, or asked to confirm.
    fn send(&mut self, frame: &mut Frame<'_, '_>, now: Now<'_>, command: Command) -> bool {
        match now.sight.check(&command) {
            Ok(()) if let Some(fighter) = acts::fighter_in_the_way(now, &command) => {
                frame.wishes.commands.push(Command::Wait);
                self.pages.clear();
                self.refuse(frame, say!(now.words, "warning-unseen", who = now.words.actor(fighter)));
                self.toast.iter_mut().for_each(|toast| toast.outlasts_a_turn = true);
            }
            Ok(()) => {
                frame.wishes.commands.push(command);
                return true;
            }
            Err(Refusal::Confirm(question)) => self.pages.push(Page::Ask(question, command)),
            // Walking into a wall needs no explaining.
            Err(Refusal::Blocked) if matches!(command, Command::Step(_)) => {}
            Err(refusal) => self.refuse(frame, now.words.refusal(refusal)),
        }
        self.walker.halt();
        false
    }

    fn refuse(&mut self, frame: &mut Frame<'_, '_>, reason: String) {
        frame.ui.cues.sound("ui.refuse");
        self.toast = Some(Toast::new(crate::words::capital(&reason), self.pages.len()));
    }
}
