//! Walking to a piece of gear and picking it up, as one wish. The rules see a walk and then a pick-up.

use caravan_rules::Command;
use caravan_rules::content::Class;
use caravan_rules::grid::Pos;
use caravan_rules::run::{Item, Loot, Thing, Uid};

use crate::Now;
use crate::pages::figures;

#[derive(Clone, Copy)]
pub struct Errand {
    pub to: Pos,
    item: Uid,
}

impl Errand {
    /// Only for an item: gold is gathered anyway, and the Orb is not lifted in passing.
    pub fn for_loot(loot: &Loot) -> Option<Self> {
        let Thing::Item(item) = loot.thing else { return None };
        Some(Self { to: loot.pos, item: item.uid })
    }

    /// The nearest ring or upgrade that exploring should not leave behind. What the party put down stays down.
    pub fn worth_running(now: Now<'_>) -> Option<Self> {
        if now.sight.is_pressed() {
            return None;
        }
        let is_wanted = |item: &Item| {
            now.sight.has_room_for(item)
                && (now.content[item.kind].class == Class::Ring || figures::betters(now, item).is_some())
        };
        let wanted =
            now.sight.loot().filter(|it| !it.discarded && matches!(it.thing, Thing::Item(it) if is_wanted(&it)));
        let ways = wanted.filter_map(|loot| Some((now.sight.path_to(loot.pos)?.len(), Self::for_loot(&loot)?)));
        ways.min_by_key(|&(steps, _)| steps).map(|(_, errand)| errand)
    }

    pub fn pick_up(self) -> Command {
        Command::PickUp(Some(self.item))
    }

    /// What ends it once the walk is over: nothing, if the walk was cut short or a foe has come.
    pub fn finish(self, now: Now<'_>) -> Option<Command> {
        Some(self.pick_up()).filter(|take| !now.sight.is_pressed() && now.sight.check(take).is_ok())
    }
}
