//! Fits a saved run to the content that is loaded now, whose tables may be in another order.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Card, Cause, FULL_RATE, Fate, Harm, HitStopCause, Loot, Prize, Run, Source};
use crate::camp::Profile;
use crate::content::{
    BossId, CharacterId, Content, Creature, CurseId, Id, ItemId, MINUTE, PassiveId, SoulId, SpeciesId, StageId,
    WeaponId,
};

/// Leaves the clock's sums far from overflowing.
const LONGEST_RUN: u32 = 1000 * 60 * MINUTE;

/// The string id behind each position that a run stores, by table.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct IdTables(BTreeMap<String, Vec<String>>);

impl IdTables {
    pub fn of(content: &Content) -> Self {
        fn table<I: Id<Content = Content>>(content: &Content) -> (String, Vec<String>) {
            (I::WHAT.to_owned(), content.ids::<I>().map(|id| id.name(content).to_owned()).collect())
        }
        let tables = [
            table::<WeaponId>,
            table::<PassiveId>,
            table::<CharacterId>,
            table::<SoulId>,
            table::<ItemId>,
            table::<SpeciesId>,
            table::<BossId>,
            table::<StageId>,
            table::<CurseId>,
        ];
        Self(tables.into_iter().map(|table| table(content)).collect())
    }
}

struct Remap<'a> {
    content: &'a Content,
    saved: IdTables,
    /// The first id that could not be found.
    failure: Option<String>,
}

impl Remap<'_> {
    fn id<I: Id<Content = Content>>(&mut self, id: &mut I) {
        let name = self.saved.0.get(I::WHAT).and_then(|table| table.get(id.index()));
        let name = name.ok_or_else(|| format!("it lists no {} number {}", I::WHAT, id.index()));
        match name.and_then(|name| self.content.require(name)) {
            Ok(found) => *id = found,
            Err(cause) => drop(self.failure.get_or_insert(cause)),
        }
    }

    fn creature(&mut self, creature: &mut Creature) {
        match creature {
            Creature::Enemy(species) => self.id(species),
            Creature::Boss(boss) => self.id(boss),
        }
    }

    fn cause(&mut self, cause: &mut Cause) {
        match cause {
            Cause::Enemy(species) => self.id(species),
            Cause::Boss(boss) | Cause::Doom(boss) | Cause::Quiz(boss) => self.id(boss),
        }
    }

    fn source(&mut self, source: &mut Source) {
        match source {
            Source::Weapon(weapon) => self.id(weapon),
            Source::Soul(soul) => self.id(soul),
            Source::Ally(creature) => self.creature(creature),
            Source::Item(item) => self.id(item),
            Source::Burst | Source::Brazier => {}
        }
    }

    fn card(&mut self, card: &mut Card) {
        match card {
            Card::Weapon(weapon) | Card::Swap(weapon) => self.id(weapon),
            Card::Passive(passive) => self.id(passive),
            Card::Item(item) => self.id(item),
        }
    }

    fn player(&mut self, run: &mut Run) {
        self.id(&mut run.stage);
        self.id(&mut run.character);
        self.id(&mut run.soul);
        run.curses.iter_mut().for_each(|curse| self.id(curse));
        run.build
            .weapons
            .iter_mut()
            .map(|weapon| &mut weapon.id)
            .chain(&mut run.aids.forced)
            .for_each(|weapon| self.id(weapon));
        run.build.passives.iter_mut().for_each(|passive| self.id(&mut passive.id));
        run.offer.iter_mut().flat_map(|offer| &mut offer.cards).chain(&mut run.barred).for_each(|card| self.card(card));
        for prize in run.chest.iter_mut().flat_map(|chest| &mut chest.prizes) {
            match prize {
                Prize::Evolution { from, to } => [from, to].into_iter().for_each(|weapon| self.id(weapon)),
                Prize::Level { weapon, .. } => self.id(weapon),
                Prize::Coins(_) => {}
            }
        }
        if let Some(HitStopCause::Evolution(weapon)) = run.hit_stop.as_mut().map(|stop| &mut stop.cause) {
            self.id(weapon);
        }
        if let Some(Fate::Died(cause)) = run.ending.as_mut().map(|ending| &mut ending.fate) {
            self.cause(cause);
        }
    }

    fn attacks(&mut self, run: &mut Run) {
        run.shots.iter_mut().for_each(|shot| self.source(&mut shot.source));
        run.fields.iter_mut().for_each(|field| self.source(&mut field.source));
        run.lobs.iter_mut().for_each(|lob| self.id(&mut lob.weapon));
        run.orbiters.iter_mut().for_each(|orbiter| self.id(&mut orbiter.weapon));
        run.ally.iter_mut().map(|ally| &mut ally.who).chain(&mut run.summon).for_each(|who| self.creature(who));
    }

    fn foes(&mut self, run: &mut Run) {
        for enemy in &mut run.enemies {
            self.id(&mut enemy.species);
            enemy.body.status.venom.iter_mut().for_each(|weapon| self.id(weapon));
        }
        for boss in &mut run.bosses {
            self.id(&mut boss.kind);
            boss.body.status.venom.iter_mut().for_each(|weapon| self.id(weapon));
        }
        for hazard in &mut run.hazards {
            self.cause(&mut hazard.cause);
            if let Harm::Summon(species) = &mut hazard.harm {
                self.id(species);
            }
        }
        run.enemy_shots.iter_mut().for_each(|shot| self.cause(&mut shot.cause));
        run.graves.iter_mut().for_each(|grave| self.id(&mut grave.species));
        run.formation.iter_mut().for_each(|muster| self.id(&mut muster.species));
        run.quiz.iter_mut().for_each(|quiz| self.id(&mut quiz.boss));
        run.current.iter_mut().for_each(|current| self.id(&mut current.boss));
    }

    fn spoils(&mut self, run: &mut Run) {
        for pickup in &mut run.pickups {
            if let Loot::Item(item) = &mut pickup.loot {
                self.id(item);
            }
        }
        let record = &mut run.record;
        record.damage.iter_mut().for_each(|(source, _)| self.source(source));
        record.fights.iter_mut().for_each(|fight| self.id(&mut fight.boss));
        record.tallies.iter_mut().for_each(|tally| self.creature(&mut tally.who));
        for build in &mut record.builds {
            build.weapons.iter_mut().for_each(|(weapon, _)| self.id(weapon));
            build.passives.iter_mut().for_each(|passive| self.id(&mut passive.id));
        }
    }
}

impl Run {
    pub(crate) fn restore(&mut self, content: &Content, profile: &Profile) -> Result<(), String> {
        let mut remap =
            Remap { content, saved: std::mem::replace(&mut self.ids, IdTables::of(content)), failure: None };
        remap.player(self);
        remap.attacks(self);
        remap.foes(self);
        remap.spoils(self);
        remap.failure.map_or(Ok(()), Err)?;
        self.check_ranges(content)?;
        self.equip(content, profile);
        Ok(())
    }

    fn check_ranges(&self, content: &Content) -> Result<(), String> {
        let weapons = self
            .build
            .weapons
            .iter()
            .map(|weapon| (weapon.id.name(content), weapon.level, content[weapon.id].max_level()));
        let passives = self
            .build
            .passives
            .iter()
            .map(|passive| (passive.id.name(content), passive.level, content[passive.id].max_level));
        if let Some((name, level, _)) = weapons.chain(passives).find(|&(_, level, top)| !(1..=top).contains(&level)) {
            return Err(format!("`{name}` has no level {level}"));
        }
        if let Some(boss) = self.bosses.iter().find(|boss| usize::from(boss.phase) >= content[boss.kind].phases.len()) {
            return Err(format!("`{}` has no phase {}", boss.kind.name(content), u32::from(boss.phase) + 1));
        }
        if self.accumulator >= FULL_RATE || self.clock > LONGEST_RUN {
            return Err("its clock is out of range".to_owned());
        }
        Ok(())
    }
}
