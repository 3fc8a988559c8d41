//! Which fights the careful player takes, the orders that it gives, and when it runs.

use super::risk::Field;
use super::{Memory, Plan};
use crate::content::{Class, Effect, Special, Status, Tile, Trait};
use crate::grid::{Mask, Pos};
use crate::run::{Actor, Order};
use crate::{Command, Target};

/// It picks a fight only with everyone above this share of their hit points, and with a foe this few steps away.
const FIT: i32 = 80;
const NEAR: i32 = 12;
/// It lets foes come for so many turns before it goes to them.
const WAITS: u32 = 5;
/// How many steps it runs to the stairs from a losing fight.
const BOLT: i32 = 16;

impl<'a> Plan<'a> {
    pub fn fight(&self, memory: &Memory) -> Option<Command> {
        let waking: Vec<&Actor> = self.foes.iter().copied().filter(|foe| self.must_fight(foe, memory)).collect();
        let foes = if waking.is_empty() { Vec::from_iter(self.quarry(memory)) } else { waking };
        let field = Field::new(self, &foes, memory.was_hit);
        let Some(&nearest) = foes.first() else { return self.fight_unseen(&field, memory) };
        if let Some(order) = self.orders(&foes, &field, memory) {
            return Some(order);
        }
        let (here, best) = (self.you.pos, field.best_tile());
        let step = self.first(self.step_to(best));
        if field.is_unsafe(here) && !field.is_unsafe(best) {
            return step;
        }
        let urgent = self.slip_away(&field).or_else(|| self.rescue(&field, best)).or_else(|| self.retreat(&field));
        let is_idle = !self.allies.iter().any(|ally| self.is_busy(ally));
        let hangs_back = memory.quiet >= WAITS && nearest.pos.distance(here) > 1 && !self.anyone_below(60);
        let leads = is_idle && (!nearest.aware || hangs_back);
        urgent
            .or_else(|| self.press(&foes, &field))
            .or_else(|| self.light_marker())
            .or_else(|| leads.then(|| self.attack(&foes).or_else(|| self.approach(nearest))).flatten())
            .or(step.filter(|_| !memory.has_given_up() || self.you.is_below(50)))
            .or_else(|| self.spot(&foes, &field))
            // A sleeper is left to the mercenary who is on the way to it.
            .or_else(|| nearest.aware.then(|| self.attack(&foes)).flatten())
            .or_else(|| self.strike_marker())
            .or(Some(Command::Wait))
    }

    fn must_fight(&self, foe: &Actor, memory: &Memory) -> bool {
        let is_met = || {
            let aims_at_it = |ally: &&Actor| ally.intent().and_then(|it| it.target()) == Some(foe.id);
            // A thief that runs rings round a mercenary is no fight.
            let is_at_bay = |it: &Actor| it.is_employer() || it.is_below(90) || !memory.shuns(foe);
            self.members().any(|member| member.pos.distance(foe.pos) <= 1 && is_at_bay(member))
                || (!memory.shuns(foe) && self.allies.iter().any(aims_at_it))
        };
        let is_rooted = foe.is(Trait::WaterOnly) || foe.is(Trait::Immobile);
        foe.aware && (is_met() || !(is_rooted || memory.shuns(foe)))
    }

    /// Whether it is alone, and knows where to hire.
    fn is_bereft(&self) -> bool {
        self.habits.hires && self.allies.is_empty() && self.hiring_shop().is_some()
    }

    /// A foe worth starting a fight with, for its XP.
    fn quarry(&self, memory: &Memory) -> Option<&'a Actor> {
        if self.sight.has_orb() || self.anyone_below(FIT) || memory.is_stalled() || self.is_bereft() {
            return None;
        }
        let is_near =
            |foe: &Actor| foe.pos.distance(self.you.pos) <= 1 || self.way_to(Mask::around(foe.pos, 1), NEAR).is_some();
        let is_sent_at = |foe: &Actor| self.allies.iter().any(|ally| ally.order() == Order::Attack(foe.id));
        let prey = self.foes.iter().copied().filter(|foe| !memory.shuns(foe) && !foe.is(Trait::WaterOnly));
        prey.filter(|foe| is_near(foe)).min_by_key(|foe| (!is_sent_at(foe), foe.is(Trait::Unique)))
    }

    /// With no foe to be seen: hazards underfoot, unseen attackers, and allies who fight round a corner.
    fn fight_unseen(&self, field: &Field, memory: &Memory) -> Option<Command> {
        let here = self.you.pos;
        if field.is_unsafe(here) {
            let safe = here.within(3).filter(|&place| !field.is_unsafe(place)).collect();
            return self.way_to(safe, 3).map(|(step, _)| step);
        }
        let target = |ally: &Actor| ally.intent().and_then(|intent| intent.target());
        let fighters = self.allies.iter().filter(|ally| target(ally).is_some_and(|id| self.sight.actor(id).is_none()));
        let fighter = fighters.max_by_key(|ally| ally.pos.distance(here));
        let is_hemmed = here.neighbours().any(|place| field.is_unsafe(place) && self.sight.known_ground().has(place));
        if self.lurkers().next().is_none() && (memory.has_given_up() || (fighter.is_none() && !is_hemmed)) {
            return None;
        }
        let is_safe = |step: &Command| !matches!(step, Command::Step(dir) if field.is_unsafe(here + dir.step()));
        let join = || {
            let fighter = fighter.filter(|ally| ally.pos.distance(here) > 1 && !self.you.is_below(50))?;
            self.way_to(Mask::around(fighter.pos, 1), NEAR).map(|(step, _)| step).filter(is_safe)
        };
        let is_astray = |ally: &&Actor| ally.is_below(50) && !self.sight.is_visible(ally.pos);
        self.heal_below(45)
            .or_else(|| self.you.is_below(30).then(|| self.use_special(Special::Teleport, Target::None))?)
            .or_else(|| self.allies.iter().any(is_astray).then(|| self.use_class(Class::Pipe))?)
            .or_else(|| self.light_marker())
            .or_else(|| self.strike_marker())
            .or_else(join)
            .or(Some(Command::Wait))
    }

    fn strike_marker(&self) -> Option<Command> {
        let beside = self.lurkers().filter(|place| place.distance(self.you.pos) == 1);
        self.first(beside.filter_map(|place| self.step_to(place)))
    }

    /// Strikes or shoots the weakest foe that it can.
    pub fn attack(&self, foes: &[&Actor]) -> Option<Command> {
        let mut foes: Vec<&Actor> = foes.iter().copied().filter(|foe| !foe.has(Status::Mirror)).collect();
        foes.sort_by_key(|foe| (foe.summoned.is_some(), foe.hp));
        let sheet = self.sight.sheet(self.you);
        let ways = |foe: &&Actor| match sheet.shot > sheet.melee {
            true => [Command::Fire(foe.id), Command::Attack(foe.id)],
            false => [Command::Attack(foe.id), Command::Fire(foe.id)],
        };
        self.first(foes.iter().flat_map(ways))
    }

    pub fn approach(&self, foe: &Actor) -> Option<Command> {
        self.way_to(Mask::around(foe.pos, 1), 4 * NEAR).map(|(step, _)| step)
    }

    fn orders(&self, foes: &[&'a Actor], field: &Field, memory: &Memory) -> Option<Command> {
        let content = self.sight.content;
        // Killing a summoner or a rival employer is the end of those that it brought.
        let is_head = |foe: &&Actor| {
            let summons = foe.spells.iter().any(|known| content[known.spell].effect == Effect::Summon);
            foe.kind == content.rival_kind || summons
        };
        let head = foes.iter().copied().find(is_head);
        // The spent fight on only to save the employer, without whom all is lost.
        let is_last_stand = self.you.is_below(55) && foes[0].aware && self.allies.iter().all(|it| it.is_below(35));
        let wanted = |ally: &Actor| {
            let has_relief = self.allies.iter().any(|other| other.id != ally.id && !other.is_below(55));
            let is_free = foes.iter().all(|foe| foe.pos.distance(ally.pos) > 1);
            match head {
                _ if is_last_stand => Order::Attack(foes[0].id),
                _ if ally.is_below(35) && has_relief && field.toll() > 0.08 => Order::FallBack,
                _ if ally.is_below(50) => Order::Follow,
                _ if !foes[0].aware || (memory.quiet >= WAITS - 1 && is_free) => Order::Attack(foes[0].id),
                Some(head) if is_free || head.pos.distance(ally.pos) <= 2 => Order::Attack(head.id),
                _ => Order::Follow,
            }
        };
        let changes = self.allies.iter().filter(|_| self.habits.manages).map(|ally| (ally, wanted(ally)));
        let changes = changes.filter(|&(ally, order)| ally.order() != order);
        self.first(changes.map(|(ally, order)| Command::Order { to: Some(ally.id), order }))
    }

    /// After a fight: everyone is to follow again, from wherever they are.
    pub fn regroup(&self) -> Option<Command> {
        if !self.habits.manages {
            return None;
        }
        let strays = self.allies.iter().any(|ally| ally.order() != Order::Follow);
        let is_lost = |(depth, ally): (i32, &Actor)| depth != self.sight.depth() || ally.pos.distance(self.you.pos) > 9;
        let recall = || self.sight.mercenaries().any(is_lost).then(|| self.use_class(Class::Pipe)).flatten();
        self.first(strays.then_some(Command::Order { to: None, order: Order::Follow }))
            .or_else(recall)
            .or_else(|| self.nurse())
    }

    /// The stairs that lead away from a fight: up, and with the Orb even out.
    fn exit(&self) -> Option<Pos> {
        let depth = self.sight.depth();
        self.sight.landmark(depth, Tile::StairsUp).filter(|_| depth > 1 || self.sight.has_orb())
    }

    fn is_losing(&self, field: &Field) -> bool {
        let is_cut_off = self.is_bereft() && self.hiring_shop().is_some_and(|(depth, _)| depth < self.sight.depth());
        (is_cut_off && field.toll() > 0.3)
            || [(45, 0.3), (70, 0.7)].into_iter().any(|(share, toll)| self.anyone_below(share) && field.toll() > toll)
    }

    /// Takes the stairs underfoot, if that leaves some of the foes behind.
    fn slip_away(&self, field: &Field) -> Option<Command> {
        let stays = self.foes.iter().any(|foe| foe.aware && foe.pos.distance(self.you.pos) > 1);
        let is_out = self.sight.has_orb() && self.sight.depth() == 1;
        let leaves = is_out || (stays && (self.sight.has_orb() || self.is_losing(field)));
        self.first((leaves && self.exit() == Some(self.you.pos)).then_some(Command::Stairs))
    }

    /// Runs for stairs that are near. They bring every mercenary, however far behind.
    fn retreat(&self, field: &Field) -> Option<Command> {
        let limit = match (self.is_losing(field), self.sight.has_orb()) {
            (true, _) if self.allies.is_empty() => BOLT * 4,
            (true, _) => BOLT,
            (false, true) => BOLT / 3,
            (false, false) => return None,
        };
        let (Command::Step(dir), _) = self.way_to(Mask::of(self.exit()?), limit)? else { return None };
        let next = self.you.pos + dir.step();
        (!field.is_unsafe(next) && field.peril(self.you, next) < 0.05).then_some(Command::Step(dir))
    }
}
