//! The places worth walking to, the likeliest first.

use caravan_rules::Command;
use caravan_rules::grid::Pos;
use caravan_rules::run::{Activity, Floor, Loot, Thing};

use super::entries::Entry;
use super::{figures, pack};
use crate::Now;
use crate::controls::Act;
use crate::play::Deed;
use crate::play::errands::Errand;
use crate::widgets::list::Row;
use crate::words::capital;

fn go(now: Now<'_>, row: Row, about: Option<String>, (depth, to): (i32, Pos)) -> Entry {
    Entry::new(now, row, about, Deed::Send(Command::Start(Activity::Travel { depth, to })))
}

/// What has been seen lying on this floor and is not underfoot: the Orb, then upgrades, then the nearest.
pub fn finds(now: Now<'_>) -> Vec<Entry> {
    let (words, here) = (now.words, now.run.you().pos);
    let mut loot: Vec<Loot> = now.sight.loot().filter(|loot| loot.pos != here).collect();
    let helps = |loot: &Loot| matches!(loot.thing, Thing::Item(item) if figures::betters(now, &item).is_some());
    loot.sort_by_cached_key(|loot| (loot.thing != Thing::Orb, !helps(loot), loot.pos.distance(here)));
    let entry = |loot: Loot| {
        let (row, about) = match loot.thing {
            Thing::Item(item) => (pack::marked_row(now, &item), figures::facts(words, &item).into_iter().next()),
            Thing::Orb => (Row::new("item.orb", capital(&words.thing(&loot.thing))), words.about("item", "orb")),
            Thing::Gold(gold) => (Row::new("item.gold", words.gold(gold)), None),
        };
        let entry = go(now, row, about, (now.run.floor.depth, loot.pos));
        Entry { deed: Errand::for_loot(&loot).map_or(entry.deed, Deed::Fetch), ..entry }
    };
    loot.into_iter().map(entry).collect()
}

pub fn places(now: Now<'_>) -> Vec<Entry> {
    let run = now.run;
    let place = |icon: &str, key: &str, depth: i32, at| {
        go(now, Row::new(icon, say!(now.words, key, depth = depth)), None, (depth, at))
    };
    let by_act = |act: Act| Entry::named(now, act.shortcut().icon, ("act", act.shortcut().id), Deed::Act(act));
    let mut floors: Vec<&Floor> = run.floors().filter(|floor| !floor.known.is_empty()).collect();
    floors.sort_by_key(|floor| floor.depth);
    let exit = run.floor_at(1).map(|top| place("icon.explore", "travel-exit", 1, top.up));
    let deepest = floors.last().filter(|floor| floor.depth > run.floor.depth);
    let deepest = deepest.map(|floor| place("icon.map", "travel-deepest", floor.depth, floor.up));
    let shops = floors.iter().filter_map(|floor| {
        let at = floor.shop.as_ref().map(|shop| shop.pos).filter(|&at| floor.known.has(at))?;
        Some(place("icon.coin", "travel-shop", floor.depth, at))
    });
    let explore = now.sight.check(&Command::Start(Activity::Explore)).is_ok().then(|| by_act(Act::Explore));
    let down = run.floor.down.filter(|&at| run.floor.known.has(at)).map(|_| by_act(Act::Descend));
    if run.orb_lifted.is_some() {
        exit.into_iter().chain([by_act(Act::Ascend)]).chain(shops).chain(finds(now)).chain(down).collect()
    } else {
        explore
            .into_iter()
            .chain(down)
            .chain(finds(now))
            .chain(shops)
            .chain(deepest)
            .chain([by_act(Act::Ascend)])
            .chain(exit)
            .collect()
    }
}
