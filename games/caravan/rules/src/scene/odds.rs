//! Chances and mean damage. The dice in `sim` roll against these same figures.

use super::{Scene, is_hidden_from};
use crate::content::*;
use crate::run::{Actor, Arm, Side, Stats};
use crate::sheet::{Odds, Sheet};

/// All that matters of a target, as it stands.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Defence {
    pub hp: i32,
    pub ac: i32,
    pub ev: i32,
    pub block: i32,
    pub mr: Option<i32>,
    /// The chance to turn an aimed shot.
    pub repel: i32,
    pub resists: Resists,
    pub traits: Traits,
}

pub(super) fn resists_poison(actor: &Actor) -> bool {
    actor.stats.resists.poison > 0 || actor.has(Status::Resistant)
}

impl Defence {
    /// A plain monster, to measure damage against.
    fn dummy(content: &Content, hd: i32) -> Self {
        let rules = &content.bestiary;
        let (resists, traits) = Default::default();
        let mr = Some(rules.mr.at(hd));
        Self { hp: rules.hp.at(hd), ac: rules.ac.at(hd), ev: rules.ev.at(hd), block: 0, mr, repel: 0, resists, traits }
    }

    pub fn hit_chance(&self, rules: &CombatRules, accuracy: i32, unseen: bool) -> i32 {
        let chance =
            (rules.hit_base + rules.hit_per_point * (accuracy - self.ev)).clamp(rules.hit_least, rules.hit_most);
        if unseen { (chance - rules.unseen_penalty).max(1) } else { chance }
    }

    pub fn hex_chance(&self, rules: &CombatRules, power: i32, bonus: i32) -> i32 {
        self.mr.map_or(0, |mr| (rules.hex.at(power) + bonus - mr).clamp(rules.hex_least, rules.hex_most))
    }

    /// Per cent of damage of `element` that it takes.
    pub fn takes(&self, rules: &CombatRules, element: Element) -> i32 {
        match (element, self.resists.of(element)) {
            (Element::Poison, 1..) => 0,
            (_, level) => rules.resisted[(level.clamp(-1, 2) + 1) as usize].into(),
        }
    }

    /// Per cent of `spell`'s damage that it takes.
    pub fn takes_spell(&self, rules: &CombatRules, spell: &Spell) -> i32 {
        let taken = self.takes(rules, spell.element).max(spell.pierces);
        let at_home = spell.wave && (self.traits.is_aquatic() || !self.traits.is_living());
        if at_home { taken * rules.wave_resisted / 100 } else { taken }
    }

    /// Per cent that the brands of `arm` add.
    pub fn brand_bonus(&self, rules: &CombatRules, arm: &Arm) -> i32 {
        let elemental =
            |ego, element| if arm.has(ego) { rules.elemental_ego * self.takes(rules, element) / 100 } else { 0 };
        let holy = if arm.has(Ego::Holy) && self.traits.fears_holy() { rules.holy } else { 0 };
        holy + elemental(Ego::Flaming, Element::Fire) + elemental(Ego::Freezing, Element::Cold)
    }

    pub fn is_immune_to(&self, rules: &CombatRules, spell: &Spell) -> bool {
        let unfit = match spell.only {
            Some(Only::Living) => !self.traits.is_living(),
            Some(Only::Undead) => !self.traits.has(Trait::Undead),
            None => false,
        };
        let strips = spell.inflicts.is_some_and(|it| it.status == Status::Stripped);
        unfit || ((spell.aim == Aim::Hex || strips) && self.mr.is_none()) || self.takes_spell(rules, spell) == 0
    }

    /// What `dose` of poison deals as it runs down.
    fn poison_toll(&self, rules: &CombatRules, dose: i32) -> f32 {
        if self.resists.poison > 0 {
            0.0
        } else {
            (1..=dose).map(|left| rules.poison_damage.at(left)).sum::<i32>() as f32
        }
    }
}

fn share(per_cent: i32) -> f32 {
    per_cent as f32 / 100.0
}

fn die(sides: i32) -> f32 {
    if sides > 0 { (sides + 1) as f32 / 2.0 } else { 0.0 }
}

/// What is left of a mean blow after 0 to `ac` is taken off it.
fn past_armour(mean: f32, ac: f32) -> f32 {
    if mean >= ac { mean - ac / 2.0 } else { mean * mean / (2.0 * ac) }
}

/// The mean damage of one action with `arm`.
fn arm_damage(rules: &CombatRules, arm: &Arm, on: &Defence, unseen: bool, stab: i32) -> f32 {
    let helpless = stab == rules.helpless_stab && stab > 1;
    let repel = if arm.class == Some(Class::Launcher) { on.repel } else { 0 };
    let lands = share(on.hit_chance(rules, arm.accuracy, unseen)) * share(100 - on.block) * share(100 - repel);
    let ac = on.ac as f32 * if arm.class == Some(Class::Mace) { share(rules.mace_ac) } else { 1.0 };
    let (lands, ac) = if helpless { (1.0, 0.0) } else { (lands, ac) };
    let venom = if arm.has(Ego::Venom) { on.poison_toll(rules, rules.venom_ego) / 2.0 } else { 0.0 };
    let blow = |attack| past_armour((die(attack) + die(arm.weapon)) * stab as f32, ac);
    let blows = arm.attacks.into_iter().filter(|&attack| attack > 0);
    blows.map(|attack| blow(attack) * share(100 + on.brand_bonus(rules, arm)) + venom).sum::<f32>() * lands
}

impl Spell {
    /// The sides of its dice, or its plain amount.
    pub(crate) fn sides(&self, stats: &Stats, power: i32) -> i32 {
        if self.uses_attack { stats.melee.map_or(power, |arm| arm.attacks[0]) } else { self.amount.at(power) }
    }

    /// Whether a shield or repel missiles can stop it.
    pub(crate) fn is_missile(&self) -> bool {
        self.aim == Aim::Aimed && matches!(self.shape, Shape::Single | Shape::Spray)
    }
}

/// The mean damage of one cast on one target.
fn spell_damage(rules: &CombatRules, spell: &Spell, by: &Stats, power: i32, on: &Defence, unseen: bool) -> f32 {
    if on.is_immune_to(rules, spell) {
        return 0.0;
    }
    let sides = spell.sides(by, power);
    let rolled = if spell.dice == 0 { sides as f32 } else { spell.dice as f32 * die(sides) } + spell.bonus as f32;
    let taken = share(on.takes_spell(rules, spell));
    let (lands, ac) = match spell.aim {
        Aim::Sure => (1.0, on.ac as f32 * share(spell.ac)),
        Aim::Hex => (share(on.hex_chance(rules, power, by.grants.hex)), 0.0),
        Aim::Aimed => {
            let block = if spell.is_missile() { on.block } else { 0 };
            let hits = on.hit_chance(rules, power + rules.spell_accuracy, unseen);
            (share(hits) * share(100 - block) * share(100 - on.repel), on.ac as f32 * share(spell.ac))
        }
    };
    match (spell.effect, spell.cloud) {
        (Effect::Harm, _) => lands * (past_armour(rolled, ac) * taken + on.poison_toll(rules, spell.poison) / 2.0),
        (Effect::Halve, _) => lands * (on.hp / 2).max(power).min(sides) as f32,
        // A foe is in a cloud for about two turns.
        (Effect::Cloud, Some(CloudKind::Freezing | CloudKind::Flame)) => 2.0 * rolled * taken,
        _ => 0.0,
    }
}

impl Scene<'_> {
    pub fn defence(&self, actor: &Actor) -> Defence {
        let (rules, stats, statuses) = (&self.content.combat, &actor.stats, &actor.statuses);
        let footing = match self.tile(actor.pos).is_water() {
            true if actor.is(Trait::Merfolk) => rules.merfolk_ev,
            true if !stats.traits.is_aquatic() && !actor.is(Trait::Flies) => -rules.shallows_ev,
            _ => 0,
        };
        let limp = actor.has(Status::Asleep) || actor.has(Status::Paralysed);
        let lit = if actor.has(Status::Corona) { rules.corona_ev } else { 0 };
        let hands_full = actor.mind.shooting && stats.shot.is_some_and(|arm| arm.two_handed);
        let mut resists = stats.resists;
        if actor.has(Status::Resistant) {
            resists.add(Resists { fire: 1, cold: 1, electric: 1, poison: 1 });
        }
        Defence {
            hp: actor.hp,
            ac: stats.ac + statuses.strength(Status::IceArmour) + statuses.strength(Status::Stoneskin),
            ev: if limp || actor.has(Status::Netted) { 0 } else { (stats.ev + footing - lit).max(0) },
            block: if limp { 0 } else { (stats.block - if hands_full { stats.shield_block } else { 0 }).min(95) },
            mr: stats.mr.map(|mr| if actor.has(Status::Stripped) { mr / 2 } else { mr }),
            repel: statuses.strength(Status::Repel).max(statuses.strength(Status::Deflect)).min(100),
            resists,
            traits: stats.traits,
        }
    }

    /// Whether `by` attacks at a guess.
    pub fn is_unsighted(&self, by: &Actor, on: &Actor) -> bool {
        by.has(Status::Blind) || is_hidden_from(by, on)
    }

    /// What a blow of `by` on `on` is multiplied by.
    pub fn stab(&self, by: &Actor, on: &Actor) -> i32 {
        if !by.is(Trait::Stabs) {
            return 1;
        }
        let busy = on.mind.target.is_some_and(|target| target != by.id && self.actor(target).is_some());
        let hampered = on.has(Status::Confused) || on.has(Status::Blind) || on.has(Status::Netted);
        if on.has(Status::Asleep) || on.has(Status::Paralysed) {
            self.content.combat.helpless_stab
        } else if busy || hampered || !on.aware || is_hidden_from(on, by) {
            self.content.combat.distracted_stab
        } else {
            1
        }
    }

    /// What the damage of `by` on `on` is scaled to, in per cent.
    pub fn damage_scale(&self, by: &Actor, on: &Actor, is_blow: bool) -> i32 {
        let mighty = if is_blow && by.has(Status::Might) { self.content.combat.might } else { 0 };
        let is_ally = by.side == Side::Party && !by.is_employer();
        let spotted = if is_ally { on.statuses.strength(Status::Spotted) } else { 0 };
        let command = self.run.employer.skill(Skill::Command) * self.content.employer.command_skill;
        let scale =
            100 + mighty + spotted + by.statuses.strength(Status::HazardPay) + if by.is_hired() { command } else { 0 };
        scale * by.summoned.and_then(|it| it.copy).map_or(100, |(_, share)| share) / 100
    }

    /// Mean damage a turn, were `by` in reach of `on`.
    pub fn melee_rate(&self, by: &Actor, on: &Actor) -> f32 {
        by.stats.melee.map_or(0.0, |arm| self.rate(by, on, &arm, self.stab(by, on)))
    }

    pub fn shot_rate(&self, by: &Actor, on: &Actor) -> f32 {
        by.stats.shot.map_or(0.0, |arm| self.rate(by, on, &arm, 1))
    }

    fn rate(&self, by: &Actor, on: &Actor, arm: &Arm, stab: i32) -> f32 {
        arm_damage(&self.content.combat, arm, &self.defence(on), self.is_unsighted(by, on), stab) / share(arm.time)
    }

    /// The mean damage of one cast on `on`.
    pub fn cast_damage(&self, by: &Actor, spell: &Spell, on: &Actor) -> f32 {
        spell_damage(
            &self.content.combat,
            spell,
            &by.stats,
            by.stats.power,
            &self.defence(on),
            self.is_unsighted(by, on),
        )
    }

    pub fn odds(&self, by: &Actor, on: &Actor) -> Odds {
        let (rules, defence, stab) = (&self.content.combat, self.defence(on), self.stab(by, on));
        let lands = |arm: Arm, repel: i32| {
            let hits = defence.hit_chance(rules, arm.accuracy, self.is_unsighted(by, on));
            hits * (100 - defence.block) * (100 - repel) / 10_000
        };
        let spells = by.spells.iter().map(|known| &self.content[known.spell]);
        let top_of_arm = |arm: Arm, stab: i32| {
            let blows = arm.attacks.into_iter().filter(|&attack| attack > 0).map(|attack| (attack + arm.weapon) * stab);
            blows.sum::<i32>() * (100 + defence.brand_bonus(rules, &arm)) / 100
        };
        let top_of_spell = |spell: &Spell| {
            (spell.dice.max(1) * spell.sides(&by.stats, by.stats.power) + spell.bonus)
                * defence.takes_spell(rules, spell)
                / 100
        };
        let harmful = spells.clone().filter(|spell| self.cast_damage(by, spell, on) > 0.0);
        let arms = [by.stats.melee.map(|arm| top_of_arm(arm, stab)), by.stats.shot.map(|arm| top_of_arm(arm, 1))];
        let top = arms.into_iter().flatten().chain(harmful.map(top_of_spell)).max().unwrap_or(0);
        let physical = self.melee_rate(by, on).max(self.shot_rate(by, on));
        let mean = sustained(self.content, by, physical, |spell| self.cast_damage(by, spell, on));
        let hexes = by.is_employer() || spells.clone().any(|spell| spell.aim == Aim::Hex);
        let power = by.stats.power + if by.is_employer() { by.stats.grants.wand_power } else { 0 };
        let scale = self.damage_scale(by, on, true);
        Odds {
            melee: by.stats.melee.map(|arm| if stab > 1 && stab == rules.helpless_stab { 100 } else { lands(arm, 0) }),
            shot: by.stats.shot.map(|arm| lands(arm, defence.repel)),
            hex: hexes.then(|| defence.hex_chance(rules, power, by.stats.grants.hex)),
            top_damage: top * scale / 100,
            mean_damage: (mean * share(scale) * 10.0) as i32,
            stab,
        }
    }
}

/// Damage a turn from the best attack that is always ready, with each better spell cast as often as it can be.
fn sustained(content: &Content, by: &Actor, physical: f32, damage: impl Fn(&Spell) -> f32) -> f32 {
    let rate = |spell: SpellId| damage(&content[spell]) / share(content[spell].time) / share(by.stats.cast_time);
    let ready =
        by.spells.iter().filter(|known| known.cooldown <= 1).map(|known| rate(known.spell)).fold(physical, f32::max);
    let waiting = by.spells.iter().filter(|known| known.cooldown > 1);
    ready + waiting.map(|known| (rate(known.spell) - ready).max(0.0) / known.cooldown as f32).sum::<f32>()
}

impl Sheet {
    pub fn of(content: &Content, actor: &Actor) -> Self {
        let (rules, stats, dummy) = (&content.combat, &actor.stats, Defence::dummy(content, actor.hd));
        let rate =
            |arm: Option<Arm>| arm.map_or(0.0, |arm| arm_damage(rules, &arm, &dummy, false, 1) / share(arm.time));
        let helper = |spell: &Spell| match spell.summons.first() {
            Some(called) if called.copies_weapon.is_some() => {
                rate(stats.melee) * share(called.copies_weapon.unwrap_or(0))
            }
            Some(called) if content[called.id.id].traits.has(Trait::Orbits) => {
                past_armour(spell.dice as f32 * die(spell.amount.at(stats.power)), dummy.ac as f32)
            }
            Some(called) => {
                let hd = called.hd.unwrap_or(content[called.id.id].hd);
                rate(Actor::new(content, actor.id, called.id.id, actor.side, hd).stats.melee) * spell.cap as f32
            }
            None if spell.inflicts.is_some_and(|it| it.status == Status::Radiant) => {
                dummy.poison_toll(rules, spell.amount.at(stats.power))
            }
            None => 0.0,
        };
        // Helpers are there for about half of a fight.
        let helpers = actor.spells.iter().map(|known| helper(&content[known.spell])).sum::<f32>() / 2.0;
        let magic =
            sustained(content, actor, 0.0, |spell| spell_damage(rules, spell, stats, stats.power, &dummy, false));
        let tenths = |rate: f32| (rate * 10.0 + 0.5) as i32;
        Self {
            max_hp: stats.max_hp,
            hd: actor.hd,
            ac: stats.ac,
            ev: stats.ev,
            mr: stats.mr,
            block: stats.block,
            stealth: stats.stealth,
            power: stats.power,
            melee: tenths(rate(stats.melee)),
            shot: tenths(rate(stats.shot)),
            magic: tenths(magic + helpers),
            spells: actor.spells.iter().map(|known| known.spell).collect(),
        }
    }
}
