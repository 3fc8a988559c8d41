//! Hiring, growth, gifts, orders and the employer's tricks.

use super::{World, YOU, note};
use crate::content::{KindId, Slot, Status, Tile, Trick};
use crate::grid::Pos;
use crate::run::{Account, Actor, ActorId, Companion, Deed, Order, Uid};
use crate::{Act, Event, Sheet};

impl World<'_> {
    pub(super) fn companion(&mut self, index: usize) -> Option<&mut Companion> {
        let id = self[index].id;
        self.run.record.companions.iter_mut().find(|companion| companion.id == id)
    }

    /// Brings the record of a mercenary up to date.
    pub(super) fn note_companion(&mut self, index: usize) {
        let Actor { kind, hd, gear, .. } = self[index];
        self.companion(index).into_iter().for_each(|it| (it.kind, it.hd, it.gear) = (kind, hd, gear));
    }

    /// Takes a mercenary into the party, on the free tile nearest to `place`.
    pub fn enlist(&mut self, mut actor: Actor, place: Pos, price: i32, on_credit: bool) {
        let Some(spot) = self.scene().nearest_room(&actor, place) else { return };
        let names = self.content[actor.kind].line.map_or(1, |line| self.content.line(line).names);
        let line = self.content[actor.kind].line;
        let companions = &self.run.record.companions;
        let is_taken = |name| companions.iter().any(|it| it.name == name && self.content[it.kind].line == line);
        let wanted = actor.contract.as_ref().map_or(0, |contract| contract.name);
        let name = (wanted..names).chain(0..wanted).find(|&name| !is_taken(name)).unwrap_or(wanted);
        actor.contract.iter_mut().for_each(|contract| contract.name = name);
        (actor.pos, actor.mind.next) = (spot, self.run.clock);
        self.run.record.companions.push(Companion {
            id: actor.id,
            name,
            kind: actor.kind,
            hd: actor.hd,
            gear: actor.gear,
            joined_on: self.run.floor.depth,
            kills: 0,
            damage: 0,
            gifts: Vec::new(),
            promoted_on: Vec::new(),
            death: None,
        });
        actor.gear.iter().for_each(|item| note(&mut self.run.record.found, item.kind));
        let index = self.run.floor.add(actor);
        let who = self.who(index);
        self.milestone(Deed::Hired(who));
        self.emit(Event::Hired { who, price, on_credit });
    }

    pub(super) fn free_captive(&mut self, cage: Pos) {
        self.set_tile(cage, Tile::OpenCage);
        if let Some(captive) = self.run.floor.captive.take() {
            self.enlist(captive, cage, 0, false);
        }
    }

    /// Gives the employer XP.
    pub fn educate(&mut self, xp: i32) {
        let rules = &self.content.employer;
        self.run.employer.xp += xp;
        while self.run.employer.level < rules.top_level
            && self.run.employer.xp >= self.content.xp_for_level(self.run.employer.level + 1)
        {
            let employer = &mut self.run.employer;
            employer.level += 1;
            employer.skill_points += rules.skill_points_a_level;
            employer.stat_points += i32::from(employer.level % rules.stat_every == 0);
            self.enlarge(YOU);
            self.emit(Event::LevelUp(self.run.employer.level));
        }
    }

    /// Works an actor's figures out again, and fills the hit points that it has gained.
    pub(super) fn enlarge(&mut self, index: usize) {
        let before = self[index].stats.max_hp;
        self.refresh(index);
        if !self[index].gone {
            self[index].hp += (self[index].stats.max_hp - before).max(0);
        }
    }

    /// Gives a mercenary XP, and the hit dice and promotions that it brings.
    pub fn season(&mut self, index: usize, xp: i32) {
        let content = self.content;
        let Some(contract) = &mut self[index].contract else { return };
        contract.xp += xp;
        let xp = contract.xp;
        while content.xp_for_hd(self[index].hd + 1).is_some_and(|needed| xp >= needed) {
            self[index].hd += 1;
            self.enlarge(index);
            let hd = self[index].hd;
            self.tell(index, |who| Event::Grew { who, hd });
            let mut due = content.promotions(self[index].kind).filter(|&next| content[next].hd <= hd);
            match (due.next(), due.next()) {
                (Some(only), None) => self.promote(index, only),
                (Some(_), Some(_)) => self[index].contract.iter_mut().for_each(|contract| contract.asks = true),
                _ => {}
            }
        }
    }

    /// It keeps its name and gear. A witch keeps her old spells too, until she is handed a staff.
    pub(super) fn promote(&mut self, index: usize, form: KindId) {
        let (content, from) = (self.content, self[index].kind);
        let before = Sheet::of(content, &Actor { hd: self[index].hd - 1, ..self[index].clone() }.refreshed(content));
        let actor = &mut self[index];
        actor.kind = form;
        let has_staff = actor.gear[Slot::Weapon].is_some_and(|staff| content.staff_list(form, staff.kind).is_some());
        actor.contract.iter_mut().for_each(|contract| (contract.stale_staff, contract.asks) = (has_staff, has_staff));
        if !has_staff {
            actor.learn(content);
        }
        actor.refresh(content, None);
        actor.hp = actor.stats.max_hp;
        let (who, after, deepest) = (self.who(index), Sheet::of(content, &self[index]), self.run.record.deepest);
        note(&mut self.run.record.met, form);
        self.companion(index).into_iter().for_each(|companion| companion.promoted_on.push(deepest));
        self.note_companion(index);
        self.milestone(Deed::Promoted(who));
        self.emit(Event::Promoted { who, from, before: before.into(), after: after.into() });
    }

    pub(super) fn rehand(&mut self, index: usize, wanted: bool) {
        let content = self.content;
        self[index].contract.iter_mut().for_each(|contract| contract.asks = false);
        if let Some(staff) = self[index].gear[Slot::Weapon].filter(|_| wanted) {
            self[index].take_gift(content, staff);
            self.did(index, Act::Relearns);
        }
    }

    pub(super) fn give(&mut self, uid: Uid, to: usize) {
        let content = self.content;
        let Some(item) = self.take_one(uid) else { return };
        let fee = content.gift_fee(self[to].kind, &item);
        self.book(Account::Gifts, fee);
        let replaced = self[to].take_gift(content, item);
        replaced.into_iter().for_each(|old| self.discard(self[to].pos, old));
        self.companion(to).into_iter().for_each(|companion| companion.gifts.push(item));
        self.emit(Event::Gifted { to: self.who(to), item, fee, replaced });
    }

    pub(super) fn order(&mut self, to: Option<ActorId>, order: Order) {
        let mut posts = Vec::new();
        for index in self.indices(|it| it.is_hired() && to.is_none_or(|id| id == it.id)) {
            // Several told to hold one tile take it and those around it.
            let own = match order {
                Order::Hold(place) if to.is_none() => {
                    let ground = self.run.floor.map.safe();
                    let free = place.within(1).filter(|spot| ground.has(*spot) && !posts.contains(spot));
                    let post = free.min_by_key(|spot| spot.gap(place)).unwrap_or(self[index].pos);
                    posts.push(post);
                    Order::Hold(post)
                }
                _ => order,
            };
            self[index].mind.target = None;
            self[index].contract.iter_mut().for_each(|contract| contract.order = own);
        }
        let to = to.and_then(|id| self.find(id)).map(|index| self.who(index));
        self.emit(Event::Ordered { to, order });
    }

    pub(super) fn play_trick(&mut self, trick: Trick, on: Option<usize>) {
        let on = on.filter(|_| matches!(trick, Trick::Spot | Trick::Bribe));
        let rules = self.scene().trick(trick).clone();
        let gold = self.scene().trick_gold(trick, on.map(|foe| &self[foe]));
        self.run.employer.mp -= rules.mp;
        self.book(Account::Tricks, gold);
        self.emit(Event::Tricked { trick, on: on.map(|foe| self.who(foe)), gold });
        match (trick, on) {
            (Trick::Spot, Some(foe)) => self.afflict(foe, Status::Spotted, rules.turns, rules.damage),
            (Trick::Bribe, Some(foe)) => self.depart(foe),
            (Trick::Rally, _) => {
                for member in self.indices(|it| it.side == self[YOU].side) {
                    [Status::Afraid, Status::Confused, Status::Netted]
                        .into_iter()
                        .for_each(|status| self.cure(member, status));
                }
            }
            _ => {
                for ally in self.indices(Actor::is_hired) {
                    self.afflict(ally, Status::HazardPay, rules.turns, rules.damage);
                }
            }
        }
    }
}

impl Actor {
    fn refreshed(mut self, content: &crate::Content) -> Self {
        self.refresh(content, None);
        self
    }
}
