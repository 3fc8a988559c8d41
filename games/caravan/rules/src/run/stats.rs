//! An actor's figures, worked out from its kind, hit dice and gear.

use super::{Actor, ActorId, Contract, Employer, Gear, Item, Known, Mind, Order, Side, Statuses, TURN};
use crate::content::*;
use crate::grid::Pos;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stats {
    pub max_hp: i32,
    /// The employer's alone.
    pub max_mp: i32,
    pub ac: i32,
    pub ev: i32,
    /// `None` is immunity.
    pub mr: Option<i32>,
    /// In per cent.
    pub block: i32,
    pub stealth: i32,
    /// Of its spells; for the employer, of items.
    pub power: i32,
    pub resists: Resists,
    pub traits: Traits,
    pub move_time: i32,
    /// In per cent.
    pub cast_time: i32,
    pub melee: Option<Arm>,
    pub shot: Option<Arm>,
    /// The sum of what its gear grants, as far as the fields above do not hold it.
    pub grants: Grants,
    /// The part of `block` that a two-handed launcher takes away.
    pub(crate) shield_block: i32,
}

/// One way to attack.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Arm {
    /// The sides of the body's die in each blow; 0 is no blow.
    pub attacks: [i32; 2],
    /// The sides of the weapon's die.
    pub weapon: i32,
    pub accuracy: i32,
    pub time: i32,
    pub range: i32,
    pub class: Option<Class>,
    pub item: Option<ItemId>,
    /// The body's, and the weapon's.
    pub brands: [Option<Ego>; 2],
    pub two_handed: bool,
}

impl Arm {
    pub fn has(&self, brand: Ego) -> bool {
        self.brands.contains(&Some(brand))
    }

    fn new(content: &Content, hd: i32, attacks: [i32; 2], brand: Option<Ego>, held: Option<Item>) -> Self {
        let rules = &content.combat;
        let time = |delay| rules.attack_time.at(delay).max(10);
        let bare = Self {
            attacks,
            accuracy: hd,
            time: time(rules.unarmed_delay),
            range: 1,
            brands: [brand, None],
            ..Self::default()
        };
        let Some(item) = held else { return bare };
        let row = &content[item.kind];
        Self {
            weapon: (row.damage + item.plus) * (rules.weapon_hd + hd) / rules.weapon_over,
            accuracy: hd + row.accuracy + item.plus,
            time: time(row.delay) * if item.ego == Some(Ego::Speed) { rules.speed_ego } else { 100 } / 100,
            range: match row.class {
                Class::Launcher => rules.launcher_range,
                Class::Polearm => 2,
                _ => 1,
            },
            class: Some(row.class),
            item: Some(item.kind),
            brands: [brand, item.ego.filter(|&ego| Some(ego) != brand)],
            two_handed: row.two_handed,
            ..bare
        }
    }
}

impl Actor {
    /// At full health, without gear, and nowhere yet. `id` is 0 for one that is only shown.
    pub fn new(content: &Content, id: ActorId, kind: KindId, side: Side, hd: i32) -> Self {
        let contract = content.mercenary(kind).map(|_| Contract {
            name: 0,
            xp: content.xp_for_hd(hd).or(content.party.xp.last().copied()).unwrap_or(0),
            order: Order::Follow,
            intent: None,
            stale_staff: false,
            asks: false,
        });
        let mut actor = Self {
            id,
            kind,
            side,
            pos: Pos::default(),
            hp: 1,
            hd,
            gear: Gear::default(),
            spells: Vec::new(),
            statuses: Statuses::default(),
            poison: 0,
            contract,
            summoned: None,
            windup: None,
            aware: side == Side::Party,
            disguise: None,
            stats: Stats::default(),
            gone: false,
            mind: Mind::default(),
        };
        actor.outfit(content, []);
        actor
    }

    /// A new hire of `line` in its kit, as the hiring screen shows it. A witch takes `staff`, or else the first.
    pub fn recruit(content: &Content, line: Line, hd: i32, staff: Option<ItemId>) -> Self {
        let mut actor = Self::new(content, ActorId(u32::MAX), content.form_for(line, hd), Side::Party, hd);
        let staff = content.starting_staves(line).next().map(|first| staff.unwrap_or(first));
        let kit = content.line(line).kit.iter().map(|item| item.id).chain(staff);
        actor.outfit(content, kit.map(|kind| Item::plain(content, kind)));
        actor
    }

    /// Dresses a new actor, teaches it its spells and fills its hit points.
    pub fn outfit(&mut self, content: &Content, items: impl IntoIterator<Item = Item>) {
        for item in items {
            self.gear.wear(content, item);
        }
        self.learn(content);
        self.refresh(content, None);
        self.hp = self.stats.max_hp;
    }

    /// Takes up the spells of its form, or of its staff. Those that it knew keep their switches and their waits.
    pub(crate) fn learn(&mut self, content: &Content) {
        let know = |spell: SpellId, casting: Option<&Casting>| {
            let before = self.spells.iter().find(|known| known.spell == spell);
            Known {
                spell,
                school: casting.map_or(School::Wizard, |it| it.school),
                crisis: content[spell].crisis || casting.is_some_and(|it| it.crisis),
                marked: casting.is_some_and(|it| it.marked),
                cooldown: casting.and_then(|it| it.cooldown).unwrap_or(content[spell].cooldown),
                wait: before.map_or(0, |known| known.wait),
                enabled: before.is_none_or(|known| known.enabled),
            }
        };
        let list = self.gear[Slot::Weapon].and_then(|staff| content.staff_list(self.kind, staff.kind));
        let of_staff = list.into_iter().flat_map(|list| &list.spells).map(|spell| know(spell.id, None));
        self.spells = content[self.kind].spells.iter().map(|it| know(it.id.id, Some(it))).chain(of_staff).collect();
    }

    fn body(&self, content: &Content, employer: Option<&Employer>) -> Body {
        let kind = &content[self.kind];
        let mut body = match (employer, &kind.monster) {
            (Some(employer), _) => employer.body(content),
            (None, Some(monster)) if self.hd != kind.hd => monster.body(self.hd, kind.traits, &content.bestiary),
            _ => kind.body,
        };
        if kind.family == Family::Mercenary {
            let beyond = (self.hd - kind.hd).max(0);
            body.hp += match content.promotions(self.kind).next().map(|next| &content[next]) {
                Some(next) => (next.body.hp - body.hp).max(0) * beyond.min(next.hd - kind.hd) / (next.hd - kind.hd),
                None => beyond * content.party.hp_past_last_form,
            };
        }
        if let Some(summoned) = &self.summoned {
            body.hp = summoned.max_hp.unwrap_or(body.hp).max(1);
            body.attacks = summoned.copy.map_or(body.attacks, |(attack, _)| [attack.max(1), 0]);
        }
        body
    }

    /// Works `stats` out again. `employer` is for the player's character alone.
    pub(crate) fn refresh(&mut self, content: &Content, employer: Option<&Employer>) {
        let (kind, rules) = (&content[self.kind], &content.combat);
        let skill = |skill| employer.map_or(0, |employer| employer.skill(skill));
        if let Some(employer) = employer {
            let own = &content.employer;
            self.hd = employer.level / own.levels_per_hd + skill(Skill::Fighting) / own.fighting_per_hd;
        }
        let body = self.body(content, employer);
        let arm = |attacks, brand, held| Arm::new(content, self.hd, attacks, brand, held);
        let form = content.mercenary(self.kind);
        let mut stats = Stats {
            max_hp: body.hp.max(1),
            ac: body.ac,
            ev: body.ev,
            mr: body.mr,
            stealth: form.map_or(skill(Skill::Stealth), |form| form.stealth),
            power: employer.map_or(self.hd, |_| content.employer.item_power.at(skill(Skill::Evocations))),
            resists: kind.resists,
            traits: kind.traits,
            move_time: match kind.traits {
                traits if traits.has(Trait::Fast) => content.bestiary.fast_time,
                traits if traits.has(Trait::Slow) => content.bestiary.slow_time,
                _ => TURN as i32,
            },
            cast_time: form.map_or(100, |form| form.cast_time),
            melee: (body.attacks[0] > 0).then(|| arm(body.attacks, kind.brand, self.gear[Slot::Weapon])),
            shot: self.gear[Slot::Launcher].map(|launcher| arm([body.attacks[0].max(1), 0], None, Some(launcher))),
            ..Stats::default()
        };
        let both_hands = self.gear[Slot::Weapon].is_some_and(|weapon| content[weapon.kind].two_handed);
        for item in self.gear.iter() {
            let row = &content[item.kind];
            match row.class {
                Class::Shield if both_hands => continue,
                Class::Shield => stats.shield_block = row.block + item.plus * rules.block_a_plus,
                Class::Pole => stats.block += rules.pole_block,
                Class::Armour => {
                    stats.ac += row.ac * (100 + skill(Skill::Armour) * content.employer.armour_skill) / 100 + item.plus;
                    stats.ev -= row.er / rules.er_per_point;
                    stats.stealth -= row.er / rules.er_per_point;
                }
                _ => {}
            }
            if content.staff_list(self.kind, item.kind).is_some() {
                stats.power += item.plus;
            }
            stats.grant(&row.grants, employer.is_none());
            item.ego.into_iter().for_each(|ego| stats.wear_ego(ego, rules));
        }
        stats.block += stats.shield_block;
        stats.ev = stats.ev.max(0);
        stats.resists.poison += i32::from(!kind.traits.is_living());
        if let Some(employer) = employer {
            let own = &content.employer;
            stats.max_mp =
                employer.stat(Stat::Int) / own.int_per_mp + employer.level / own.levels_per_mp + stats.grants.mp;
        }
        self.stats = stats;
        self.hp = self.hp.min(stats.max_hp);
    }
}

impl Stats {
    fn grant(&mut self, grants: &Grants, casts: bool) {
        self.ac += grants.ac;
        self.ev += grants.ev;
        self.mr = self.mr.map(|mr| mr + grants.mr);
        self.resists.add(grants.resists);
        self.power += if casts { grants.power } else { 0 };
        if grants.sees_invisible {
            self.traits.add(Trait::SeesInvisible);
        }
        let sum = &mut self.grants;
        sum.mp += grants.mp;
        sum.wand_power += grants.wand_power;
        sum.hex += grants.hex;
        sum.hp_cost += grants.hp_cost;
        sum.free_zaps = sum.free_zaps.max(grants.free_zaps);
        sum.regeneration |= grants.regeneration;
    }

    fn wear_ego(&mut self, ego: Ego, rules: &CombatRules) {
        match ego {
            Ego::FireResistance => self.resists.fire += 1,
            Ego::ColdResistance => self.resists.cold += 1,
            Ego::ElectricResistance => self.resists.electric += 1,
            Ego::PoisonResistance => self.resists.poison += 1,
            Ego::MagicResistance => self.mr = self.mr.map(|mr| mr + rules.mr_ego),
            Ego::Stealth => self.stealth += rules.stealth_ego,
            Ego::SeeInvisible => self.traits.add(Trait::SeesInvisible),
            _ => {}
        }
    }
}

impl Employer {
    /// As a run begins, but with an empty pack.
    pub(crate) fn new(content: &Content) -> Self {
        let rules = &content.employer;
        let level = |skill| rules.skills.iter().find(|start| start.id == skill).map_or(0, |start| start.level);
        Self {
            level: 1,
            xp: 0,
            mp: 0,
            gold: rules.gold,
            debt: 0,
            stats: [rules.base_stat + rules.stat_bonus; 3],
            skills: Skill::ALL.map(level),
            skill_points: 0,
            stat_points: 0,
            pack: Vec::new(),
            flask_kills: 0,
            musing: 0,
            zaps: 0,
        }
    }

    fn body(&self, content: &Content) -> Body {
        let rules = &content.employer;
        Body {
            hp: rules.hp.at(self.level) + rules.hp_per_fighting * self.skill(Skill::Fighting),
            ac: 0,
            ev: rules.ev.at(self.stat(Stat::Dex)) + self.skill(Skill::Dodging),
            mr: Some(rules.mr.at(self.level)),
            attacks: [rules.attack.at(self.stat(Stat::Str)).max(1), 0],
        }
    }
}
