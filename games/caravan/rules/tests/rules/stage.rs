//! A game to act scenes in.

use std::sync::LazyLock;

pub use caravan_rules::content::*;
pub use caravan_rules::grid::{Dir, Mask, Pos, pos};
pub use caravan_rules::run::*;
pub use caravan_rules::*;
use madang_core::content::Source;
pub use madang_core::{Action, Game, Hash, Setup};

pub static SOURCE: LazyLock<Source> =
    LazyLock::new(|| Source::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../content")).unwrap());
pub static SHIPPED: LazyLock<Content> = LazyLock::new(|| SOURCE.load::<Caravan>().unwrap());

/// For scenes in `Stage::hall`: the numbers that tests spell out are the design's, however the game is balanced.
pub static PINNED: LazyLock<Content> = LazyLock::new(|| {
    let (mut content, scale) = (SHIPPED.clone(), |base, per, over| Scale { base, per, over });
    let rules = &mut content.combat;
    (rules.attack_time, rules.weapon_hd, rules.weapon_over) = (scale(50, 5, 1), 10, 15);
    (rules.helpless_stab, rules.distracted_stab) = (4, 2);
    (content.bestiary.hp, content.bestiary.attack) = (scale(3, 5, 1), scale(2, 5, 2));
    for monster in content.monsters.iter_mut().chain(&mut content.uniques) {
        (monster.hp, monster.attack) = (100, 100 * monster.attack.min(1));
    }
    for (weapon, damage) in [("flail", 10), ("morningstar", 13), ("eudemon_blade", 13)] {
        content.gear[id::<ItemId>(weapon).index()].damage = damage;
    }
    Caravan::prepare(&mut content, &mut Default::default());
    content
});

/// Where the employer stands in `Stage::hall`. Places in scenes are offsets from here.
pub const HOME: Pos = pos(20, 18);
pub const YOU: ActorId = ActorId::EMPLOYER;
/// The hit points of one who is to outlast a scene.
pub const STOUT: i32 = 10_000;

pub fn at(x: i32, y: i32) -> Pos {
    HOME + pos(x, y)
}

pub fn id<I: Id<Content = Content>>(name: &str) -> I {
    SHIPPED.require(name).unwrap()
}

/// Pairs with spaces between them.
pub fn setup(pairs: &str) -> Setup {
    Setup::of(&pairs.split_whitespace().map(|pair| pair.split_once('=').unwrap()).collect::<Vec<_>>())
}

#[derive(Clone)]
pub struct Stage {
    pub content: Content,
    pub state: State,
    /// All that has happened.
    pub events: Vec<Event>,
}

impl Stage {
    pub fn start(pairs: &str, seed: u64) -> Self {
        let state = Caravan::start(&SHIPPED, Profile::default(), &setup(pairs), seed).unwrap();
        Self { content: SHIPPED.clone(), state, events: Vec::new() }
    }

    /// An empty hall, with the first mercenary east of the employer and the others north of that one.
    pub fn hall(pairs: &str) -> Self {
        Self::hall_of(pairs, 1)
    }

    pub fn hall_of(pairs: &str, seed: u64) -> Self {
        let mut stage = Self::start(&format!("empty=true {pairs}"), seed);
        stage.content = PINNED.clone();
        let floor = &mut stage.run_mut().floor;
        floor.map = Map::rock();
        Mask::rect(pos(2, 8), pos(45, 28)).iter().for_each(|place| floor.map.set(place, Tile::Floor));
        (floor.up, floor.down, floor.shop, floor.captive) = (at(-17, 0), Some(at(24, 0)), None, None);
        floor.map.set(at(-17, 0), Tile::StairsUp);
        floor.map.set(at(24, 0), Tile::StairsDown);
        floor.known = Mask::FULL;
        floor.loot.clear();
        floor
            .actors
            .iter_mut()
            .zip(0..)
            .for_each(|(actor, nth)| actor.pos = if nth == 0 { HOME } else { at(1, 1 - nth) });
        stage.rebuild();
        stage
    }

    /// After a change by hand: works everything out again, as loading does, and has the allies think anew.
    pub fn rebuild(&mut self) {
        let kept: Vec<_> = self.run().floor.actors.iter().map(|it| (it.id, it.hp, it.stats.max_hp)).collect();
        Caravan::restore(&self.content, &mut self.state).unwrap();
        for (id, hp, max_hp) in kept.into_iter().filter(|&(.., max_hp)| max_hp == STOUT) {
            (self.actor_mut(id).hp, self.actor_mut(id).stats.max_hp) = (hp, max_hp);
        }
        self.act(Command::Stop);
    }

    pub fn run(&self) -> &Run {
        self.state.run.as_ref().unwrap()
    }

    pub fn run_mut(&mut self) -> &mut Run {
        self.state.run.as_mut().unwrap()
    }

    pub fn sight(&self) -> Sight<'_> {
        Caravan::see(&self.content, &self.state).run().unwrap()
    }

    pub fn actor(&self, id: ActorId) -> &Actor {
        self.run().floors().find_map(|floor| floor.actor(id)).unwrap()
    }

    pub fn actor_mut(&mut self, id: ActorId) -> &mut Actor {
        self.run_mut().floor.actors.iter_mut().find(|actor| actor.id == id).unwrap()
    }

    pub fn is_here(&self, id: ActorId) -> bool {
        self.run().floor.actor(id).is_some()
    }

    pub fn all(&self, kind: &str) -> Vec<&Actor> {
        self.run().floor.actors.iter().filter(|actor| actor.kind == id(kind)).collect()
    }

    /// The first living mercenary.
    pub fn ally(&self) -> ActorId {
        self.run().mercenaries().next().unwrap().1.id
    }

    pub fn apart(&self, one: ActorId, other: ActorId) -> i32 {
        self.actor(one).pos.distance(self.actor(other).pos)
    }

    /// A foe that knows of the party, written as for the arena.
    pub fn foe(&mut self, text: &str, x: i32, y: i32) -> ActorId {
        let mut foe = loadout::group(&self.content, text).unwrap().actor;
        let id = ActorId(1_000_000 + self.events.len() as u32 * 100 + self.run().floor.actors.len() as u32);
        (foe.id, foe.side, foe.pos) = (id, Side::Foe, at(x, y));
        self.run_mut().floor.actors.push(foe);
        self.rebuild();
        id
    }

    pub fn sleeper(&mut self, text: &str, x: i32, y: i32) -> ActorId {
        let foe = self.foe(text, x, y);
        self.actor_mut(foe).aware = false;
        self.give(foe, Status::Asleep);
        foe
    }

    /// A foe that cannot act or die, has no EV, and is awake.
    pub fn dummy(&mut self, text: &str, x: i32, y: i32) -> ActorId {
        let foe = self.foe(text, x, y);
        self.actor_mut(foe).spells.clear();
        self.give(foe, Status::Netted);
        self.toughen(foe);
        foe
    }

    pub fn give(&mut self, id: ActorId, status: Status) {
        self.actor_mut(id).statuses.add(status, Statuses::LASTING, 0);
        self.act(Command::Stop);
    }

    pub fn toughen(&mut self, id: ActorId) {
        (self.actor_mut(id).stats.max_hp, self.actor_mut(id).hp) = (STOUT, STOUT);
        self.act(Command::Stop);
    }

    /// Leaves an actor with `share` per cent of its hit points.
    pub fn wound(&mut self, id: ActorId, share: i32) {
        let actor = self.actor_mut(id);
        actor.hp = (actor.stats.max_hp * share / 100).max(1);
        self.act(Command::Stop);
    }

    pub fn put(&mut self, id: ActorId, x: i32, y: i32) {
        self.actor_mut(id).pos = at(x, y);
        self.rebuild();
    }

    pub fn lay(&mut self, tile: Tile, from: (i32, i32), to: (i32, i32)) {
        let map = &mut self.run_mut().floor.map;
        Mask::rect(at(from.0, from.1), at(to.0, to.1)).iter().for_each(|place| map.set(place, tile));
        self.rebuild();
    }

    /// From now on every attack hits and every hex that can work does.
    pub fn sure(mut self) -> Self {
        let rules = &mut self.content.combat;
        (rules.hit_least, rules.hit_most, rules.hex_least, rules.hex_most, rules.unseen_penalty) =
            (100, 100, 100, 100, 0);
        self
    }

    pub fn item(&self, kind: &str) -> Item {
        *self.run().employer.pack.iter().find(|item| item.kind == id(kind)).unwrap()
    }

    pub fn gold(&self) -> i32 {
        self.run().employer.gold
    }

    pub fn try_to(&mut self, command: Command) -> Result<(), Refusal> {
        Caravan::command(&self.content, &mut self.state, &command, &mut self.events)
    }

    #[track_caller]
    pub fn act(&mut self, command: Command) {
        self.try_to(command).unwrap();
    }

    /// Why a command is refused, having checked that it changed nothing.
    #[track_caller]
    pub fn refusal(&mut self, command: Command) -> Refusal {
        let before = Hash::of(&self.state);
        let refusal = self.try_to(command).unwrap_err();
        assert_eq!(Hash::of(&self.state), before);
        refusal
    }

    #[track_caller]
    pub fn apply(&mut self, kind: &str, target: Target) {
        self.act(Command::Use { item: self.item(kind).uid, target });
    }

    #[track_caller]
    pub fn order(&mut self, order: Order) {
        self.act(Command::Order { to: None, order });
    }

    /// Lets turns pass, and gives what happened in them.
    pub fn wait(&mut self, turns: u32) -> &[Event] {
        let from = self.events.len();
        (0..turns).for_each(|_| self.act(Command::Wait));
        &self.events[from..]
    }

    /// Waits for the turn in which `wanted` happens, and gives that turn's events from there on.
    #[track_caller]
    pub fn until(&mut self, wanted: impl Fn(&Event) -> bool) -> Vec<Event> {
        for _ in 0..60 {
            let events = self.wait(1);
            if let Some(place) = events.iter().position(&wanted) {
                return events[place..].to_vec();
            }
        }
        panic!("it never happened; the last events were {:#?}", &self.events[self.events.len().saturating_sub(4)..]);
    }

    #[track_caller]
    pub fn until_cast(&mut self, name: &str) -> Vec<Event> {
        self.until(|event| matches!(event, Event::Cast { spell, .. } if *spell == id(name)))
    }

    #[track_caller]
    pub fn until_did(&mut self, wanted: Act) -> Vec<Event> {
        self.until(|event| matches!(event, Event::Did(_, act) if *act == wanted))
    }

    /// Runs an activity to its end.
    #[track_caller]
    pub fn go(&mut self, activity: Activity) -> Halt {
        self.act(Command::Start(activity));
        while self.run().activity.is_some() {
            Caravan::tick(&self.content, &mut self.state, (), &mut self.events);
        }
        self.events
            .iter()
            .rev()
            .find_map(|event| if let Event::Halted(why) = event { Some(*why) } else { None })
            .unwrap()
    }
}

/// The target and damage of each hit by `striker`.
pub fn hits(events: &[Event], striker: ActorId) -> Vec<(ActorId, i32)> {
    let hit = |event: &Event| match event {
        Event::Struck { by, on, landing: Landing::Hit, damage, .. } if by.id == striker => Some((on.id, *damage)),
        _ => None,
    };
    events.iter().filter_map(hit).collect()
}

pub fn mean(hits: &[(ActorId, i32)]) -> f64 {
    assert!(!hits.is_empty());
    hits.iter().map(|&(_, damage)| f64::from(damage)).sum::<f64>() / hits.len() as f64
}

pub fn casts(events: &[Event], name: &str) -> usize {
    events.iter().filter(|event| matches!(event, Event::Cast { spell, .. } if *spell == id(name))).count()
}

/// How many times `striker` attacked, in whatever way.
pub fn attacks(events: &[Event], striker: ActorId) -> usize {
    events.iter().filter(|event| matches!(event, Event::Struck { by, .. } if by.id == striker)).count()
}

#[track_caller]
pub fn assert_near(found: f64, wanted: f64, within: f64) {
    assert!((found / wanted - 1.0).abs() <= within, "{found} is not within {within} of {wanted}");
}
