//! What keys, buttons and clicks mean while no page is open.

use caravan_rules::content::{Class, Tile, Trait};
use caravan_rules::grid::{Dir, Pos, pos};
use caravan_rules::run::{Activity, Actor, Intent, Order, Side};
use caravan_rules::{Command, Refusal};
use madang_stage::Device;
use madang_stage::ui::Ui;

use super::aim::{Aim, Purpose};
use super::errands::Errand;
use super::{Deed, Play};
use crate::controls::{Act, stick_way};
use crate::pages::Page;
use crate::pages::menus::Topic;
use crate::world::{Pointing, tile_under};
use crate::{Frame, Now, hud};

/// Seconds between the turns of a held key, and the share of health below which it stops.
const FIGHT_EVERY: f32 = 0.22;
const FIGHT_ABOVE: i32 = 50;
/// Long enough for a tapping finger to stop.
const WARNING_SECONDS: f32 = 0.8;

impl Play {
    fn hovered(&self, frame: &Frame<'_, '_>) -> Option<Pos> {
        let ui = &*frame.ui;
        tile_under(ui, frame.canvas, ui.pointer().filter(|_| self.mouse_awake)?)
    }

    pub(super) fn pointing(&mut self, frame: &Frame<'_, '_>, now: Now<'_>) -> Pointing {
        let hovered = self.hovered(frame);
        if let Some(aim) = &mut self.aim {
            aim.cursor = hovered.filter(|_| frame.ui.input.mouse_moved()).unwrap_or(aim.cursor);
            return aim.pointing(now);
        }
        let leaning = stick_way(frame.ui.input).map(|(x, y)| now.run.you().pos + pos(x, y));
        let hovered = hovered.filter(|&place| now.sight.tile(place).is_some() && now.run.activity.is_none());
        let walk = hovered.filter(|&place| now.sight.actor_at(place).is_none() && now.run.duel.is_none());
        let path = walk.and_then(|place| now.sight.path_to(place)).unwrap_or_default();
        let tapped = self.tapped.and_then(|(foe, _)| now.sight.actor(foe)).map(|foe| foe.pos);
        Pointing { cursor: leaning.or(hovered).or(tapped), path, ..Pointing::default() }
    }

    pub(super) fn listen(&mut self, frame: &mut Frame<'_, '_>, now: Now<'_>) -> Option<Deed> {
        let ui = &mut *frame.ui;
        let step = self.walker.step(ui, frame.seconds, self.aim.is_some());
        let under_mouse = ui.pointer().and_then(|at| tile_under(ui, frame.canvas, at));
        let (by_touch, pressed) = (ui.input.by_touch(), ui.clicked(hud::field(ui)));
        self.finger_down |= pressed;
        let clicked = under_mouse.filter(|_| if by_touch { self.finger_down && ui.tap().is_some() } else { pressed });
        self.zoom = (self.zoom - ui.input.wheel() * i32::from(ui.enabled)).clamp(-1, 2);
        if let Some(aim) = &mut self.aim {
            return aim.listen(ui, now, step, clicked);
        }
        if now.run.duel.is_some() {
            return Act::pressed(ui).map(Deed::Act);
        }
        if now.run.activity.is_some() {
            // Someone who taps the key over and over wants more of the same.
            let exploring = now.run.activity == Some(Activity::Explore) || self.errand.is_some();
            let again = exploring && Act::pressed(ui) == Some(Act::Explore);
            return (ui.enabled && ui.input.any_pressed() && !again).then_some(Deed::Send(Command::Stop));
        }
        self.fighting = if ui.enabled && Act::Fight.held(ui) { self.fighting + frame.seconds } else { -FIGHT_EVERY };
        if self.fighting > FIGHT_EVERY && is_easy(now) {
            self.fighting = 0.0;
            return Some(Deed::Send(Command::Fight));
        }
        if let Some(step) = step.filter(|_| ui.input.shifted() && !ui.by_pad()) {
            return (!step.repeated).then(|| Deed::Send(walk_to(now, farthest(now, pos(step.way.0, step.way.1)))));
        }
        if let Some(step) = step {
            // A held key never walks on into a fight.
            let wary = step.repeated && now.sight.is_pressed();
            return Dir::of(pos(step.way.0, step.way.1)).filter(|_| !wary).map(|dir| Deed::Send(Command::Step(dir)));
        }
        ui.allow_long_press();
        if let Some(place) = under_mouse.filter(|_| ui.right_click().is_some()) {
            self.aim = by_touch.then_some(Aim { purpose: Purpose::Look, cursor: place });
            return (!by_touch).then(|| Topic::Tile(place).open());
        }
        if let Some(place) = clicked.filter(|_| by_touch) {
            let foe = now.sight.actor_at(place).filter(|actor| actor.side == Side::Foe).map(|foe| foe.id);
            let before = std::mem::replace(&mut self.tapped, foe.map(|foe| (foe, true)));
            if foe.is_some() && foe != before.map(|(foe, _)| foe) {
                return None;
            }
        }
        clicked.and_then(|place| click(now, place)).or_else(|| Act::pressed(ui).map(Deed::Act))
    }

    /// Holds the fight up for a moment when the employer's tile is marked or someone has become badly hurt.
    pub(super) fn warn(&mut self, frame: &mut Frame<'_, '_>, now: Now<'_>) -> bool {
        let turn = Some(now.run.turn);
        if now.sight.marks().has(now.run.you().pos) && std::mem::replace(&mut self.warned_of_mark, turn) != turn {
            self.refuse(frame, say!(now.words, "warning-marked"));
            self.warning = WARNING_SECONDS;
            return true;
        }
        let unwarned = badly_hurt(now).find(|hurt| !self.warned.contains(&hurt.id));
        if let Some(hurt) = unwarned.filter(|_| !now.sight.foes().is_empty()) {
            self.refuse(frame, say!(now.words, "warning-hurt", who = now.words.actor(hurt)));
            (self.warned, self.warning) = (badly_hurt(now).map(|hurt| hurt.id).collect(), WARNING_SECONDS);
        }
        self.warning > 0.0
    }
}

pub(super) fn badly_hurt(now: Now<'_>) -> impl Iterator<Item = &Actor> {
    now.sight.actors().filter(|actor| (actor.is_hired() || actor.is_employer()) && actor.is_below(FIGHT_ABOVE))
}

/// Whether a held key may go on fighting: there is a foe, nobody is badly hurt, and no blow is marked.
fn is_easy(now: Now<'_>) -> bool {
    !now.sight.foes().is_empty() && badly_hurt(now).next().is_none() && now.sight.marks().is_empty()
}

/// The end of a straight run over known, safe ground; at least one step.
fn farthest(now: Now<'_>, step: Pos) -> Pos {
    let first = now.run.you().pos + step;
    let line = std::iter::successors(Some(first), |&place| Some(place + step));
    let safe = |place: &Pos| now.sight.tile(*place).is_some_and(|tile| tile.is_walkable() && !tile.is_hazard());
    line.take_while(safe).last().unwrap_or(first)
}

fn click(now: Now<'_>, place: Pos) -> Option<Deed> {
    if place == now.run.you().pos {
        return Some(Deed::Act(if underfoot(now).is_some() { Act::Interact } else { Act::Wait }));
    }
    now.sight.tile(place)?;
    let Some(foe) = now.sight.actor_at(place).filter(|actor| actor.side == Side::Foe) else {
        let mut lying = now.sight.loot().filter(|loot| loot.pos == place);
        let errand = lying.next().filter(|_| lying.next().is_none()).and_then(|only| Errand::for_loot(&only));
        return Some(errand.map_or_else(|| Deed::Send(walk_to(now, place)), Deed::Fetch));
    };
    let order = Order::Attack(foe.id);
    let unsent = now.sight.actors().any(|ally| ally.is_hired() && ally.order() != order);
    let alone = !now.sight.actors().any(Actor::is_hired);
    let blows = [Command::Attack(foe.id), Command::Fire(foe.id)];
    Some(Deed::Send(match blows.into_iter().find(|blow| now.sight.check(blow).is_ok()) {
        Some(blow) => blow,
        None if unsent => Command::Order { to: None, order },
        None if alone => walk_to(now, place),
        None => Command::Wait,
    }))
}

/// The whole way if all is calm, or else its first step.
pub fn walk_to(now: Now<'_>, to: Pos) -> Command {
    let from = now.run.you().pos;
    let travel = Command::Start(Activity::Travel { depth: now.run.floor.depth, to });
    let next = match now.sight.check(&travel) {
        _ if from.distance(to) == 1 => Some(to),
        Err(Refusal::FoeInSight) => now.sight.path_to(to).into_iter().flatten().find(|next| from.distance(*next) == 1),
        _ => None,
    };
    next.and_then(|next| Dir::of(next - from)).map_or(travel, Command::Step)
}

/// A mercenary beside the employer who is at blows with something unseen. To set off would swap places with them, and
/// put the employer in front.
pub fn fighter_in_the_way<'a>(now: Now<'a>, command: &Command) -> Option<&'a Actor> {
    let sets_off = matches!(command, Command::Start(activity) if *activity != Activity::Rest);
    let is_unseen = |foe| now.sight.foes().iter().all(|seen| seen.id != foe);
    now.sight.actors().filter(|ally| sets_off && ally.is_hired()).find(|ally| {
        ally.pos.distance(now.run.you().pos) == 1 && matches!(ally.intent(), Some(Intent::Melee(foe)) if is_unseen(foe))
    })
}

/// What `Act::Interact` would do here, and the words for it.
pub fn underfoot(now: Now<'_>) -> Option<(String, Deed)> {
    let (here, words) = (now.run.you().pos, now.words);
    let mut loot = now.sight.loot().filter(|loot| loot.pos == here);
    let toll = now.sight.foes().into_iter().find(|foe| foe.is(Trait::Toll));
    Some(match (loot.next(), loot.next(), now.run.floor.tile(here)) {
        (Some(only), None, _) => {
            (say!(words, "prompt-take", item = words.thing(&only.thing)), Deed::Send(Command::PickUp(None)))
        }
        (Some(_), ..) => (say!(words, "prompt-search"), Topic::Underfoot.open()),
        (.., Tile::Shop) => (say!(words, "prompt-shop"), Deed::Open(Page::Shop(Default::default()))),
        (.., Tile::StairsDown) => (say!(words, "prompt-down"), Deed::Send(Command::Stairs)),
        // The way out is not offered to one who has only just come in.
        (.., Tile::StairsUp) if now.run.floor.depth > 1 || now.run.orb_lifted.is_some() => {
            (say!(words, "prompt-up"), Deed::Send(Command::Stairs))
        }
        _ => (say!(words, "prompt-toll", n = now.content.bestiary.toll), Topic::Tile(toll?.pos).open()),
    })
}

/// The error is the key of a message that says why nothing can be done.
pub(super) fn deed_of(ui: &Ui<'_>, now: Now<'_>, act: Act) -> Result<Deed, &'static str> {
    let (send, open) = (Deed::Send, Deed::Open);
    let here = now.run.floor.tile(now.run.you().pos);
    let calm = now.sight.foes().is_empty();
    let carried = |class| now.run.employer.pack.iter().find(|item| now.content[item.kind].class == class);
    let hired = now.sight.actors().any(Actor::is_hired).then_some(()).ok_or("refusal-no-mercenary");
    if now.run.duel.is_some() && !matches!(act, Act::Menu | Act::Look | Act::Log | Act::Help | Act::Codex) {
        return match act {
            Act::Wait => Ok(send(Command::Wait)),
            Act::Interact if now.run.activity.is_some() => Ok(send(Command::Stop)),
            Act::Interact => Ok(send(Command::Start(Activity::Watch))),
            _ => Err("refusal-watching"),
        };
    }
    match matches!(act, Act::Explore | Act::Gift).then(|| Errand::worth_running(now)).flatten() {
        Some(errand) if act == Act::Explore => return Ok(Deed::Fetch(errand)),
        Some(errand) if hired.is_ok() && errand.to == now.run.you().pos => {
            return Ok(Deed::Then(errand.pick_up(), Page::Gifts(Default::default())));
        }
        _ => {}
    }
    Ok(match act {
        Act::Interact => match underfoot(now) {
            Some((_, deed)) => deed,
            None if calm => Topic::Travel.open(),
            None => send(Command::Fight),
        },
        Act::Wait => send(Command::Wait),
        Act::Rest => send(Command::Start(Activity::Rest)),
        // The pad has one button for getting on with it.
        Act::Explore if ui.by_pad() && now.sight.is_pressed() => send(Command::Fight),
        Act::Explore
            if ui.input.device != Device::Keyboard
                && now.sight.check(&Command::Start(Activity::Explore)) == Err(Refusal::Explored) =>
        {
            Topic::Travel.open()
        }
        Act::Explore => send(Command::Start(Activity::Explore)),
        Act::Fight => send(Command::Fight),
        Act::Fire if now.run.you().stats.shot.is_none() => return Err("refusal-no-launcher"),
        Act::Fire => Deed::Aim(Purpose::Fire),
        Act::Get if now.sight.loot().filter(|loot| loot.pos == now.run.you().pos).count() > 1 => {
            Topic::Underfoot.open()
        }
        Act::Get if now.sight.loot().all(|loot| loot.pos != now.run.you().pos) && now.sight.loot().next().is_some() => {
            Topic::Finds.open()
        }
        Act::Get => send(Command::PickUp(None)),
        Act::Drink => carried(Class::Potion).map(|_| Topic::Potions.open()).ok_or("refusal-no-potion")?,
        Act::Read => carried(Class::Scroll).map(|_| Topic::Scrolls.open()).ok_or("refusal-no-scroll")?,
        Act::Pipe => Deed::Use(carried(Class::Pipe).ok_or("refusal-no-pipe")?.uid),
        Act::Pack => open(Page::Pack(Default::default())),
        Act::Gift => hired.map(|()| open(Page::Gifts(Default::default())))?,
        Act::Orders => hired.map(|()| Topic::Orders.open())?,
        Act::Tools => Topic::Tools.open(),
        Act::Tricks => Topic::Tricks.open(),
        Act::Sheets => open(Page::Sheets(Default::default())),
        Act::Look => Deed::Aim(Purpose::Look),
        Act::Map => open(Page::Map(crate::pages::map::Map::new(now))),
        Act::Travel => Topic::Travel.open(),
        Act::Ascend => send(if here == Tile::StairsUp { Command::Stairs } else { Command::Start(Activity::Ascend) }),
        Act::Descend => {
            send(if here == Tile::StairsDown { Command::Stairs } else { Command::Start(Activity::Descend) })
        }
        Act::Log => open(Page::Log(crate::pages::reading::Scroll::at_end())),
        Act::Codex => open(Page::Codex(Default::default())),
        Act::Help => open(Page::Help(0)),
        Act::Menu => Topic::Commands.open(),
    })
}
