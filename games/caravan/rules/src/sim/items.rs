//! The pack: picking up, putting on and using.

use super::{World, YOU, note};
use crate::content::{Class, Slot, Special, Tile};
use crate::grid::Pos;
use crate::run::{Account, Deed, Item, Loot, Thing, Uid};
use crate::{Act, Event, Gait, Target};

impl World<'_> {
    pub fn stow(&mut self, item: Item) {
        note(&mut self.run.record.found, item.kind);
        let (pack, stacks) = (&mut self.run.employer.pack, self.content[item.kind].class.stacks());
        match pack.iter_mut().find(|held| stacks && held.kind == item.kind) {
            Some(stack) => stack.count += item.count,
            None => pack.push(item),
        }
    }

    fn take_all(&mut self, uid: Uid) -> Option<Item> {
        let pack = &mut self.run.employer.pack;
        pack.iter().position(|item| item.uid == uid).map(|place| pack.remove(place))
    }

    /// Takes an item, or one of a stack, out of the pack.
    pub(super) fn take_one(&mut self, uid: Uid) -> Option<Item> {
        let stack = self.run.employer.pack.iter_mut().find(|item| item.uid == uid)?;
        if stack.count <= 1 {
            return self.take_all(uid);
        }
        stack.count -= 1;
        let stack = *stack;
        Some(Item { uid: Uid(self.run.next_serial()), count: 1, ..stack })
    }

    /// Picks up the gold and supplies underfoot.
    pub(super) fn gather(&mut self) {
        self.pick_up(|world, loot| world.scene().is_gathered(loot));
    }

    pub(super) fn pick_up(&mut self, wanted: impl Fn(&Self, &Loot) -> bool) {
        let mut nth = 0;
        while let Some(&loot) = self.run.floor.loot.get(nth) {
            nth += 1;
            if loot.pos != self[YOU].pos || !wanted(self, &loot) {
                continue;
            }
            match loot.thing {
                Thing::Item(item) if !self.scene().has_room_for(&item) => {
                    self.emit(Event::NoRoom(item));
                    continue;
                }
                Thing::Item(item) => {
                    if self.content[item.kind].artefact
                        && !self.run.record.milestones.iter().any(|it| it.deed == Deed::FoundArtefact(item.kind))
                    {
                        self.milestone(Deed::FoundArtefact(item.kind));
                    }
                    self.stow(item);
                }
                Thing::Gold(gold) => self.book(if loot.stolen { Account::Recovered } else { Account::Found }, gold),
                Thing::Orb => self.lift_orb(),
            }
            nth -= 1;
            self.run.floor.loot.remove(nth);
            self.emit(Event::PickedUp(loot.thing));
        }
    }

    pub fn lift_orb(&mut self) {
        self.run.orb_lifted = Some(self.run.turn);
        self.run.plan.rivals = (1..=self.content.deepest()).filter(|&depth| self.content.floor(depth).rivals).collect();
        self.milestone(Deed::LiftedOrb);
    }

    pub(super) fn drop_item(&mut self, uid: Uid) {
        if let Some(item) = self.take_all(uid) {
            self.discard(self[YOU].pos, item);
            self.emit(Event::Dropped(item));
        }
    }

    pub(super) fn equip(&mut self, uid: Uid) {
        let content = self.content;
        let Some(item) = self.take_all(uid) else { return };
        let replaced = self[YOU].gear.wear(content, item);
        replaced.into_iter().for_each(|old| self.stow(old));
        self.refresh(YOU);
        self.emit(Event::Equipped(item));
    }

    pub(super) fn unequip(&mut self, slot: Slot) {
        if let Some(item) = self[YOU].gear[slot].take() {
            self.stow(item);
            self.refresh(YOU);
            self.emit(Event::Unequipped(item));
        }
    }

    /// Changes an item of the party's on this floor, wherever it is kept.
    pub(super) fn improve(&mut self, uid: Uid, change: impl Fn(&mut Item)) {
        let worn = self.run.floor.actors.iter_mut().flat_map(|actor| actor.gear.iter_mut());
        let Some(item) = self.run.employer.pack.iter_mut().chain(worn).find(|item| item.uid == uid) else { return };
        change(item);
        let item = *item;
        self.indices(|it| it.gear.iter().any(|worn| worn.uid == uid))
            .into_iter()
            .for_each(|wearer| self.refresh(wearer));
        self.emit(Event::Improved(item));
    }

    pub(super) fn use_item(&mut self, uid: Uid, target: Target) {
        let Some(&item) = self.run.employer.item(uid) else { return };
        let (row, stats) = (&self.content[item.kind], self[YOU].stats);
        let aim = if let Target::Tile(aim) = target { aim } else { self[YOU].pos };
        let friend = self.run.floor.index_at(aim).filter(|&it| it != YOU && self[it].side == self[YOU].side);
        self.emit(Event::Used { item, on: friend.map(|friend| self.who(friend)) });
        let employer = &mut self.run.employer;
        match row.class {
            Class::Pipe => {
                employer.mp -= self.content.employer.recall_mp;
                return self.recall();
            }
            Class::Wand | Class::Flask => {
                let saves = row.class == Class::Wand && stats.grants.free_zaps > 0;
                employer.zaps += i32::from(saves);
                let is_free = saves && employer.zaps % stats.grants.free_zaps == 0;
                employer.pack.iter_mut().filter(|it| it.uid == uid && !is_free).for_each(|it| it.charges -= 1);
            }
            _ => drop(self.take_one(uid)),
        }
        if let Some(spell) = &row.spell {
            let power = stats.power + if row.class == Class::Wand { stats.grants.wand_power } else { 0 };
            self.cast(YOU, spell.id, aim, power, Some(item.kind));
        } else if let Some(special) = row.special {
            self.work(special, item, target, aim);
        }
    }

    fn work(&mut self, special: Special, item: Item, target: Target, aim: Pos) {
        let recharge = self.content.employer.recharge;
        match (special, target) {
            (Special::Blink, _) => {
                // Something unseen may stand there.
                if let Some(to) =
                    self.scene().actor_at(aim).map_or(Some(aim), |_| self.scene().nearest_room(&self[YOU], aim))
                {
                    self.relocate(YOU, to, Gait::Blink);
                }
            }
            (Special::Teleport, _) => self.teleport(YOU),
            (Special::Mapping, _) => {
                self.reveal_map();
                self.did(YOU, Act::Maps);
            }
            (Special::Dig, _) => {
                for place in self.scene().item_area(&self.content[item.kind], aim) {
                    if matches!(self.run.floor.tile(place), Tile::Wall | Tile::Pillar) {
                        self.set_tile(place, Tile::Floor);
                    }
                }
            }
            (Special::Recharge, Target::Item(uid)) => self.improve(uid, |wand| wand.charges += recharge),
            (_, Target::Item(uid)) => self.improve(uid, |gear| gear.plus += 1),
            _ => {}
        }
    }

    /// Shows the floor's tiles and what lies on them.
    pub fn reveal_map(&mut self) {
        let floor = &mut self.run.floor;
        floor.known = floor.known | (floor.map.walkable | floor.map.water).grown();
        floor.loot.iter_mut().for_each(|loot| loot.seen = true);
    }
}
