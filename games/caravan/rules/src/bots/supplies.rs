//! Potions, scrolls, wands and tricks: to save a life, or to turn a hard fight.

use super::Plan;
use super::risk::Field;
use crate::content::{Class, CloudKind, Effect, ItemKind, Shape, Special, Spell, Status, Trick};
use crate::grid::Pos;
use crate::rays::SIGHT;
use crate::run::{Actor, Item, Side};
use crate::{Command, Target};

/// Shares of the party's hit points that a fight would cost: one that is worth cheap supplies, and one worth any.
const HARD: f32 = 0.25;
const DIRE: f32 = 0.4;
/// The chance of dying this turn at which it acts.
const PERIL: f32 = 0.03;
const PLENTY: i32 = 6;

fn inflicts(status: Status) -> impl Fn(&Spell) -> bool {
    move |spell| spell.inflicts.is_some_and(|it| it.status == status)
}

impl<'a> Plan<'a> {
    fn use_item(&self, fits: impl Fn(&ItemKind) -> bool, target: Target) -> Option<Command> {
        let pack = self.sight.employer().pack.iter().filter(|_| self.habits.manages);
        let fitting = pack.filter(|item| fits(&self.sight.content[item.kind]));
        self.first(fitting.map(|item| Command::Use { item: item.uid, target }))
    }

    fn use_spell(&self, fits: impl Fn(&Spell) -> bool, target: Target) -> Option<Command> {
        self.use_item(|row| row.spell.as_ref().is_some_and(|spell| fits(&self.sight.content[spell.id])), target)
    }

    fn use_on(&self, fits: impl Fn(&Spell) -> bool, actor: &Actor) -> Option<Command> {
        self.use_spell(fits, Target::Tile(actor.pos))
    }

    pub fn use_class(&self, class: Class) -> Option<Command> {
        self.use_item(|row| row.class == class, Target::None)
    }

    pub fn use_special(&self, special: Special, target: Target) -> Option<Command> {
        self.use_item(|row| row.special == Some(special), target)
    }

    fn play(&self, trick: Trick, on: Option<&Actor>) -> Option<Command> {
        self.first(self.habits.manages.then_some(Command::Trick { trick, on: on.map(|foe| foe.id) }))
    }

    pub fn heals(&self, item: &Item) -> bool {
        let content = self.sight.content;
        content[item.kind].spell.as_ref().is_some_and(|spell| content[spell.id].effect == Effect::Heal)
    }

    /// How many times `item` can be used.
    pub fn uses(&self, item: &Item) -> i32 {
        if self.sight.content[item.kind].class == Class::Wand { item.charges } else { item.count }
    }

    pub fn heals_held(&self) -> i32 {
        self.sight.employer().pack.iter().filter(|item| self.heals(item)).map(|item| self.uses(item)).sum()
    }

    fn heal(&self, patient: &Actor) -> Option<Command> {
        let heal = || self.use_on(|spell| spell.effect == Effect::Heal, patient);
        (!patient.has(Status::DeathsDoor) && patient.is_below(70)).then(heal).flatten()
    }

    pub fn heal_below(&self, share: i32) -> Option<Command> {
        self.members().filter(|member| member.is_below(share)).find_map(|patient| self.heal(patient))
    }

    /// Sees to those whom poison would kill.
    pub fn nurse(&self) -> Option<Command> {
        let rules = &self.sight.content.combat;
        let is_dying = |it: &&Actor| it.hp <= (1..=it.poison).map(|left| rules.poison_damage.at(left)).sum::<i32>();
        let cure = |patient| self.use_on(|spell| spell.effect == Effect::Cure, patient).or_else(|| self.heal(patient));
        self.members().filter(is_dying).find_map(cure)
    }

    /// The flask, aimed to cover a mercenary and no foe.
    fn mist(&self, patient: &Actor) -> Option<Command> {
        let is_clear = |aim: &Pos| self.foes.iter().all(|foe| foe.pos.distance(*aim) > 1);
        let mut aims: Vec<Pos> = patient.pos.within(1).filter(is_clear).collect();
        aims.sort_by_key(|aim| self.members().filter(|member| member.pos.distance(*aim) > 1).count());
        aims.into_iter().find_map(|aim| self.use_spell(|it| it.cloud == Some(CloudKind::Healing), Target::Tile(aim)))
    }

    /// `best` is the tile that the employer would otherwise step to.
    pub fn rescue(&self, field: &Field, best: Pos) -> Option<Command> {
        let (you, here) = (self.you, self.you.pos);
        // With heals to spare, it uses them sooner.
        let (share, turns) = if self.heals_held() >= PLENTY { (55, 3.5) } else { (40, 2.5) };
        let is_sinking = |it: &Actor| it.is_below(share) && field.pressure(it) * turns > it.hp as f32;
        let is_faint = you.is_below(30) && (field.toll() > 0.15 || self.lurkers().next().is_some());
        let is_beset = self.allies.is_empty() && field.pressure(you) > 0.0 && field.toll() > 1.0;
        if let Some(escape) = is_beset.then(|| self.escape(field)).flatten() {
            return Some(escape);
        }
        if field.peril(you, best) > PERIL || is_faint || (best == here && is_sinking(you)) {
            let is_swamped = field.pressure(you) > 22.0 || !you.is_below(70);
            let escape = || self.escape(field);
            let saved = if is_swamped { escape().or_else(|| self.heal(you)) } else { self.heal(you).or_else(escape) };
            if saved.is_some() {
                return saved;
            }
        }
        if field.peril(you, here) > PERIL && best != here {
            return None;
        }
        let save = |ally: &&Actor| {
            let is_dying = field.peril(ally, here) > PERIL || is_sinking(ally);
            let is_far = ally.pos.distance(here) > 2;
            let urgent =
                || self.heal(ally).or_else(|| (is_far && ally.is_below(35)).then(|| self.use_class(Class::Pipe))?);
            let is_worn = ally.is_below(60) && field.pressure(ally) > 0.0 && field.toll() > 0.12;
            is_dying.then(urgent).flatten().or_else(|| is_worn.then(|| self.mist(ally))?)
        };
        self.allies.iter().find_map(save).or_else(|| self.nurse())
    }

    fn escape(&self, field: &Field) -> Option<Command> {
        let (you, sight) = (self.you, &self.sight);
        let mut near = self.foes.iter().filter(|foe| foe.aware && foe.pos.distance(you.pos) <= 2).peekable();
        let can_scare =
            near.peek().is_some() && near.all(|foe| foe.stats.traits.is_living() && !foe.has(Status::Afraid));
        let blink = || {
            let ground = self.open_ground();
            let is_free =
                |&place: &Pos| ground.has(place) && sight.is_visible(place) && sight.actor_at(place).is_none();
            let room = |place: &Pos| self.foes.iter().map(|foe| foe.pos.distance(*place)).min().unwrap_or(0);
            let spot = you.pos.within(SIGHT).filter(is_free).max_by_key(room).filter(|spot| room(spot) > 2)?;
            self.use_special(Special::Blink, Target::Tile(spot))
        };
        let is_lost = field.toll() > HARD || self.allies.is_empty();
        (can_scare.then(|| self.use_spell(inflicts(Status::Afraid), Target::None)).flatten())
            .or_else(blink)
            .or_else(|| is_lost.then(|| self.use_special(Special::Teleport, Target::None))?)
            .or_else(|| (!you.is_invisible()).then(|| self.use_on(inflicts(Status::Invisible), you))?)
    }

    /// Spends supplies and gold on a fight that is hard enough to be worth them.
    pub fn press(&self, foes: &[&'a Actor], field: &Field) -> Option<Command> {
        let (toll, worst) = (field.toll(), field.worst()?);
        let is_joined = self.members().any(|member| foes.iter().any(|foe| foe.pos.distance(member.pos) <= 3));
        if toll < HARD || !is_joined || field.peril(self.you, self.you.pos) > PERIL {
            return None;
        }
        let is_hindered = |it: &&Actor| it.has(Status::Confused) || it.has(Status::Afraid);
        let rally = || self.allies.iter().any(is_hindered).then(|| self.play(Trick::Rally, None))?;
        let is_unpaid = self.allies.iter().any(|ally| !ally.has(Status::HazardPay));
        let bomb = || {
            let caught = |aim: &Pos| foes.iter().filter(|foe| foe.pos.distance(*aim) <= 1).count();
            let spares_party =
                |aim: &Pos| self.sight.actors().all(|it| it.side == Side::Foe || it.pos.distance(*aim) > 1);
            let aims = foes.iter().flat_map(|foe| foe.pos.within(1)).filter(|&aim| self.sight.is_visible(aim));
            let aim = aims.filter(spares_party).max_by_key(caught).filter(|aim| caught(aim) > 1 || toll > DIRE)?;
            self.use_spell(|spell| spell.effect == Effect::Harm && spell.shape == Shape::Blast, Target::Tile(aim))
        };
        let hex = |status| {
            let works = self.sight.odds(self.you, worst).hex.is_some_and(|chance| chance >= 35);
            (works && !worst.has(status)).then(|| self.use_on(inflicts(status), worst))?
        };
        let boost = |status| {
            let fighters = self.allies.iter().filter(|ally| status == Status::Haste || ally.stats.melee.is_some());
            let best = fighters.filter(|ally| !ally.is_below(40)).max_by_key(|ally| ally.hd).unwrap_or(&self.you);
            (!best.has(status)).then(|| self.use_on(inflicts(status), best))?
        };
        let dire = || {
            (is_unpaid.then(|| self.play(Trick::HazardPay, None)).flatten())
                .or_else(|| boost(Status::Haste))
                .or_else(|| boost(Status::Might))
                .or_else(|| self.play(Trick::Bribe, Some(worst)))
        };
        let net = || (!worst.has(Status::Netted)).then(|| self.use_on(inflicts(Status::Netted), worst))?;
        let zap = || {
            let is_bolt = |spell: &Spell| spell.effect == Effect::Harm && spell.shape != Shape::Blast;
            (field.outputs().0 < 4.0).then(|| self.use_on(is_bolt, worst))?
        };
        rally()
            .or_else(bomb)
            .or_else(|| (toll > DIRE).then(dire)?)
            .or_else(|| hex(Status::Confused))
            .or_else(|| hex(Status::Slow))
            .or_else(net)
            .or_else(zap)
    }

    /// Spots a foe where that adds more than the employer's own blow would. It keeps the MP for a Recall.
    pub fn spot(&self, foes: &[&'a Actor], field: &Field) -> Option<Command> {
        let ((own, theirs), content) = (field.outputs(), self.sight.content);
        let rules = content.employer.tricks.iter().find(|rules| rules.id == Trick::Spot)?;
        let targets = self.allies.iter().filter_map(|ally| ally.intent()?.target());
        let foe =
            targets.filter_map(|id| foes.iter().find(|foe| foe.id == id && foe.aware)).max_by_key(|foe| foe.hp)?;
        let gain = (foe.hp as f32).min(theirs * rules.turns as f32) * rules.damage as f32 / (100 + rules.damage) as f32;
        let forgone = if self.attack(foes).is_some() { own * 1.5 } else { 3.0 };
        let can_spare = self.sight.employer().mp >= rules.mp + content.employer.recall_mp;
        (gain > forgone && can_spare && !foe.has(Status::Spotted)).then(|| self.play(Trick::Spot, Some(foe)))?
    }

    pub fn light_marker(&self) -> Option<Command> {
        self.lurkers().find_map(|place| self.use_spell(inflicts(Status::Corona), Target::Tile(place)))
    }
}
