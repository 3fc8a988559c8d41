//! Names and sentences, in the player's language.

/// `say!(words, "key", slot = value)`: a message with its slots filled.
macro_rules! say {
    ($words:expr, $key:expr $(, $slot:ident = $value:expr)* $(,)?) => {
        $words.text.fill(&$key, &[$((stringify!($slot), $value.into())),*])
    };
}

pub mod log;
mod measures;
pub mod morgue;
mod refusals;

use caravan_rules::Content;
use caravan_rules::content::{Class, Family, Id, ItemId, KindId, SpellId, Status};
use caravan_rules::run::{Actor, ActorId, Cause, Companion, Death, Fate, Intent, Item, Side, Thing, Who};
use madang_core::text::Text;

#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub text: &'a Text,
    pub content: &'a Content,
}

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn tenths(value: i32) -> String {
    format!("{}.{}", value / 10, value % 10)
}

impl Words<'_> {
    pub fn of(self, prefix: &str, id: &str) -> String {
        self.text.get(&format!("{prefix}-{id}"))
    }

    /// The description of something, if it has one.
    pub fn about(self, prefix: &str, id: &str) -> Option<String> {
        let key = format!("{prefix}-{id}-about");
        self.text.has(&key).then(|| self.text.get(&key))
    }

    pub fn kind(self, kind: KindId) -> String {
        self.of("unit", kind.name(self.content))
    }

    /// A kind as a heading: a mercenary's begins "Hired".
    pub fn title(self, kind: KindId) -> String {
        match self.content[kind].family {
            Family::Mercenary => say!(self, "name-hired", form = self.kind(kind)),
            _ => capital(&self.kind(kind)),
        }
    }

    pub fn spell(self, spell: SpellId) -> String {
        self.of("spell", spell.name(self.content))
    }

    pub fn status(self, status: Status) -> String {
        self.of("status", status.name())
    }

    pub fn item_kind(self, kind: ItemId) -> String {
        self.of("item", kind.name(self.content))
    }

    pub fn person(self, kind: KindId, name: u8) -> String {
        match self.content[kind].line {
            Some(line) => self.text.get(&format!("person-{}-{name}", line.name())),
            None => self.kind(kind),
        }
    }

    pub fn companion(self, companion: &Companion) -> String {
        let (name, form) = (self.person(companion.kind, companion.name), self.kind(companion.kind));
        say!(self, "name-with-form", name = name, form = form)
    }

    /// The short name on a card.
    pub fn actor(self, actor: &Actor) -> String {
        match &actor.contract {
            Some(contract) => self.person(actor.kind, contract.name),
            None if actor.is_employer() => capital(&self.text.get("name-you")),
            None => capital(&self.kind(actor.kind)),
        }
    }

    /// A name as it stands in a sentence.
    pub fn who(self, who: Who) -> String {
        match who.name {
            _ if who.id == ActorId::EMPLOYER => self.text.get("name-you"),
            _ if !who.seen => self.text.get("name-something"),
            Some(name) if who.side == Side::Party => self.person(who.kind, name),
            Some(_) => say!(self, "name-rivals", kind = self.kind(who.kind)),
            None if who.side == Side::Party => say!(self, "name-yours", kind = self.kind(who.kind)),
            None if self.content[who.kind].family == Family::Unique => self.kind(who.kind),
            None => say!(self, "name-the", kind = self.kind(who.kind)),
        }
    }

    /// One of an item, with its plus and ego.
    pub fn item(self, item: &Item) -> String {
        let mut name = self.item_kind(item.kind);
        if let Some(ego) = item.ego.filter(|_| item.ego != self.content[item.kind].ego) {
            name = say!(self, format!("ego-{}", ego.name()), item = name);
        }
        if item.plus == 0 { name } else { format!("{:+} {name}", item.plus) }
    }

    /// The count of a stack, or the charges left.
    pub fn amount(self, item: &Item) -> String {
        match self.content[item.kind].class {
            Class::Wand => say!(self, "item-charges", n = item.charges),
            Class::Flask => self.text.get(if item.charges > 0 { "flask-full" } else { "flask-empty" }),
            _ if item.count > 1 => format!("×{}", item.count),
            _ => String::new(),
        }
    }

    pub fn thing(self, thing: &Thing) -> String {
        match thing {
            Thing::Gold(gold) => self.gold(*gold),
            Thing::Item(item) => say!(self, "name-the", kind = self.item(item)),
            Thing::Orb => say!(self, "name-the", kind = self.text.get("item-orb")),
        }
    }

    pub fn gold(self, gold: i32) -> String {
        say!(self, "gold", n = gold)
    }

    pub fn place(self, depth: i32) -> String {
        say!(self, "place", depth = depth, theme = self.of("theme", self.content.floor(depth).theme.name()))
    }

    pub fn mr(self, mr: Option<i32>) -> String {
        mr.map_or_else(|| self.text.get("figure-immune"), |mr| mr.to_string())
    }

    pub fn remark(self, kind: KindId, occasion: &str) -> String {
        self.content[kind]
            .line
            .map(|line| self.of("remark", &format!("{}-{occasion}", line.name())))
            .unwrap_or_default()
    }

    /// `target` names whom the intent is aimed at.
    pub fn intent(self, intent: Intent, target: Option<String>) -> String {
        let doing = match intent {
            Intent::Cast(spell, _) => self.spell(spell),
            _ => self.of("intent", intent.name()),
        };
        target.map_or(doing.clone(), |target| format!("{doing} → {target}"))
    }

    pub fn cause(self, cause: Cause) -> String {
        match cause {
            Cause::Blow => self.text.get("cause-blow"),
            Cause::Spell(spell) => self.spell(spell),
            Cause::Poison => self.text.get("cause-poison"),
            Cause::Cloud(cloud) => self.of("cloud", cloud.name()),
            Cause::Mirror => self.text.get("cause-mirror"),
        }
    }

    pub fn death(self, death: Death) -> String {
        let cause = self.cause(death.cause);
        match death.killer {
            Some(killer) => {
                let killer = match self.content[killer].family {
                    Family::Unique => self.kind(killer),
                    _ => say!(self, "name-the", kind = self.kind(killer)),
                };
                let key = if death.cause == Cause::Blow { "death-by-blow" } else { "death-by" };
                say!(self, key, killer = killer, cause = cause, depth = death.depth)
            }
            None => say!(self, "death-of", cause = cause, depth = death.depth),
        }
    }

    pub fn fate(self, fate: Fate) -> String {
        match fate {
            Fate::Died(death) => self.death(death),
            Fate::Sold(buyer) => self.of("fate-sold", buyer.name()),
            Fate::Duel(winner) => self.of("fate-duel", winner.map_or("draw", Side::name)),
            _ => self.of("fate", fate.name()),
        }
    }

    /// "A, B and C".
    pub fn company(self, mut names: Vec<String>) -> String {
        match names.pop() {
            Some(last) if !names.is_empty() => say!(self, "name-and", rest = self.list(names), last = last),
            only => self.list(only),
        }
    }

    pub fn list(self, names: impl IntoIterator<Item = String>) -> String {
        let joined = names.into_iter().collect::<Vec<_>>().join(", ");
        if joined.is_empty() { self.text.get("none") } else { joined }
    }
}
