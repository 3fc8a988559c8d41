//! Readies a run that was just read. Its numbered ids go by its own legend, so the content's tables may have changed.

use super::*;
use crate::content::Id;
use crate::rays::field_of_view;
use crate::sim::World;

/// Above any that content can give, and low enough to multiply.
const HIGHEST_FIGURE: i32 = 10_000;

impl Content {
    pub(crate) fn legend(&self) -> [Vec<String>; 4] {
        fn names<I: Id<Content = Content>>(content: &Content) -> Vec<String> {
            content.ids::<I>().map(|id| id.name(content).to_owned()).collect()
        }
        [names::<KindId>(self), names::<SpellId>(self), names::<ItemId>(self), names::<VaultId>(self)]
    }
}

struct Remap<'a> {
    content: &'a Content,
    legend: &'a [Vec<String>; 4],
    /// The first thing that could not be mapped.
    fault: Option<String>,
}

impl Remap<'_> {
    fn id<I: Id<Content = Content>>(&mut self, table: usize, id: &mut I) {
        let name = self.legend[table].get(id.index());
        let unmoved =
            name.filter(|name| id.index() < I::count(self.content) && id.name(self.content) == *name).map(|_| *id);
        match unmoved.or_else(|| self.content.find(name?)) {
            Some(found) => *id = found,
            None => {
                let name = name.map_or("?", String::as_str);
                self.fault
                    .get_or_insert_with(|| format!("the run has the {} `{name}`, which the content lacks", I::WHAT));
            }
        }
    }

    fn kind(&mut self, id: &mut KindId) {
        self.id(0, id);
    }

    fn spell(&mut self, id: &mut SpellId) {
        self.id(1, id);
    }

    fn item(&mut self, id: &mut ItemId) {
        self.id(2, id);
    }

    fn place(&mut self, place: Pos) {
        if !place.is_inside() {
            self.fault.get_or_insert_with(|| "something lies off its map".to_owned());
        }
    }

    fn death(&mut self, death: &mut Death) {
        death.killer.iter_mut().for_each(|killer| self.kind(killer));
        if let Cause::Spell(spell) = &mut death.cause {
            self.spell(spell);
        }
    }

    fn actor(&mut self, actor: &mut Actor) {
        self.kind(&mut actor.kind);
        actor.gear.iter_mut().chain(&mut actor.mind.carried).for_each(|item| self.item(&mut item.kind));
        actor.spells.iter_mut().for_each(|known| self.spell(&mut known.spell));
        actor.disguise.iter_mut().for_each(|item| self.item(item));
        actor.summoned.iter_mut().for_each(|called| self.spell(&mut called.spell));
        actor.windup.iter_mut().for_each(|windup| self.spell(&mut windup.spell));
        actor.mind.venom.iter_mut().for_each(|spell| self.spell(spell));
        actor.mind.poisoner.iter_mut().for_each(|(_, kind)| self.kind(kind));
        if let Some(Intent::Cast(spell, _)) = actor.contract.as_mut().and_then(|contract| contract.intent.as_mut()) {
            self.spell(spell);
        }
    }

    fn floor(&mut self, floor: &mut Floor) {
        let places = floor.actors.iter().map(|actor| actor.pos).chain(floor.loot.iter().map(|loot| loot.pos));
        places.chain([floor.up]).chain(floor.down).for_each(|place| self.place(place));
        floor.everyone().for_each(|actor| self.actor(actor));
        for loot in &mut floor.loot {
            if let Thing::Item(item) = &mut loot.thing {
                self.item(&mut item.kind);
            }
        }
        for (_, kind, spell) in floor.clouds.iter_mut().filter_map(|cloud| cloud.maker.as_mut()) {
            self.kind(kind);
            self.spell(spell);
        }
        floor.shop.iter_mut().flat_map(|shop| &mut shop.stock).for_each(|item| self.item(&mut item.kind));
        floor.graves.iter_mut().for_each(|grave| self.kind(&mut grave.kind));
        floor.vaults.iter_mut().for_each(|placed| self.id(3, &mut placed.vault));
        floor.buried.iter_mut().for_each(|(_, kind)| self.kind(kind));
    }

    fn record(&mut self, record: &mut Record) {
        for companion in &mut record.companions {
            self.kind(&mut companion.kind);
            companion.gear.iter_mut().chain(&mut companion.gifts).for_each(|item| self.item(&mut item.kind));
            companion.death.iter_mut().for_each(|death| self.death(death));
        }
        for milestone in &mut record.milestones {
            match &mut milestone.deed {
                Deed::Hired(who) | Deed::Promoted(who) | Deed::Lost(who) => self.kind(&mut who.kind),
                Deed::Slew(kind) => self.kind(kind),
                Deed::FoundArtefact(item) => self.item(item),
                Deed::Reached | Deed::LiftedOrb => {}
            }
        }
        record.met.iter_mut().for_each(|kind| self.kind(kind));
        record.found.iter_mut().for_each(|item| self.item(item));
    }
}

impl Floor {
    /// Those who stand on it, wait in its shop or sit in its cage.
    fn everyone(&mut self) -> impl Iterator<Item = &mut Actor> {
        self.actors.iter_mut().chain(self.shop.iter_mut().flat_map(|shop| &mut shop.offers)).chain(&mut self.captive)
    }
}

impl Run {
    pub(crate) fn restore(&mut self, content: &Content) -> Result<(), String> {
        if !self.floor.actors.first().is_some_and(Actor::is_employer) {
            return Err("the run has no employer".to_owned());
        }
        if let Some(floor) = self.floors().find(|floor| !(1..=content.deepest()).contains(&floor.depth)) {
            return Err(format!("the run has a floor {}, which the content lacks", floor.depth));
        }
        let Employer { level, stats, skills, .. } = &self.employer;
        if !stats.iter().chain(skills).chain([level]).all(|figure| (0..=HIGHEST_FIGURE).contains(figure)) {
            return Err(format!("the employer has a level, stat or skill outside 0 to {HIGHEST_FIGURE}"));
        }
        self.remap(content)?;
        let Self { floor, others, employer, .. } = self;
        for floor in std::iter::once(floor).chain(others) {
            for actor in floor.everyone() {
                actor.refresh(content, (actor.kind == content.employer_kind).then_some(&*employer));
            }
            floor.restand();
            floor.reshade();
        }
        match self.duel {
            Some(_) => World::new(content, self, None).look(),
            None => self.floor.visible = field_of_view(self.you().pos, &self.floor.opaque),
        }
        Ok(())
    }

    fn remap(&mut self, content: &Content) -> Result<(), String> {
        let legend = std::mem::replace(&mut self.legend, content.legend());
        if legend != self.legend {
            self.log.clear();
        }
        let mut remap = Remap { content, legend: &legend, fault: None };
        std::iter::once(&mut self.floor).chain(&mut self.others).for_each(|floor| remap.floor(floor));
        remap.record(&mut self.record);
        self.employer.pack.iter_mut().for_each(|item| remap.item(&mut item.kind));
        self.plan.uniques.iter_mut().for_each(|(_, kind)| remap.kind(kind));
        self.plan.artefacts.iter_mut().for_each(|(_, item)| remap.item(item));
        self.plan.vaults.iter_mut().for_each(|(_, vault)| remap.id(3, vault));
        self.duel
            .iter_mut()
            .flat_map(|duel| &mut duel.spells)
            .flatten()
            .for_each(|tally| remap.spell(&mut tally.spell));
        if let Some(Ending { fate: Fate::Died(death), .. }) = &mut self.ending {
            remap.death(death);
        }
        remap.fault.map_or(Ok(()), Err)
    }
}
