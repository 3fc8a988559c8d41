//! Fits a saved state to the content, whose tables may have been reordered or grown since.

use serde::{Deserialize, Serialize};

use crate::content::{FlavourId, Id, MOST_TIERS, PlanetId, RegularId, SkillId};
use crate::play::{Air, Play};
use crate::shop::{Baked, NodeKind, RACK_SLOTS, Shelves, SlotKind};
use crate::{Build, Content, Profile, State};

/// The string ids behind the positions that a state stores.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Names {
    planets: Vec<String>,
    flavours: Vec<String>,
    regulars: Vec<String>,
}

impl Names {
    pub fn of(content: &Content) -> Self {
        fn names<I: Id<Content = Content>>(content: &Content) -> Vec<String> {
            content.ids::<I>().map(|id| id.name(content).to_owned()).collect()
        }
        let (planets, flavours) = (names::<PlanetId>(content), names::<FlavourId>(content));
        Self { planets, flavours, regulars: names::<RegularId>(content) }
    }
}

/// Moves a stored position to where its entry is now.
fn refit<I: Id<Content = Content>>(content: &Content, names: &[String], id: &mut I) -> Result<(), String> {
    *id = content.require(names.get(id.index()).ok_or_else(|| format!("it has a {} with no name", I::WHAT))?)?;
    Ok(())
}

impl State {
    pub(crate) fn restore(&mut self, content: &Content) -> Result<(), String> {
        for (name, &level) in &self.profile.skills {
            let most = content[content.require::<SkillId>(name)?].max_level;
            if level > most {
                return Err(format!("it has `{name}` at level {level}, and the highest is {most}"));
            }
        }
        self.build = Build::new(content, self.profile.levels(content));
        let names = std::mem::replace(&mut self.names, Names::of(content));
        self.refit_profile(content, &names)?;
        self.refit_shop(content, &names)?;
        self.refit_rack()?;

        let planet = &content[self.profile.planet];
        if self.shop.oven.nodes.len() != planet.board.places.len() {
            Play::new(content, self, &mut Vec::new()).set_nodes();
        } else if self.phase.is_shift() {
            Air::new(content, planet, self.shop.clock.ticks).slide_nodes(&mut self.shop.oven.nodes);
        }
        Ok(())
    }

    fn refit_profile(&mut self, content: &Content, names: &Names) -> Result<(), String> {
        let (profile, fresh) = (&mut self.profile, Profile::new(content));
        for (index, mut progress) in std::mem::replace(&mut profile.progress, fresh.progress).into_iter().enumerate() {
            let mut planet = PlanetId::new(index);
            if progress.earned > 0 || progress.coins_met || progress.side_met {
                refit(content, &names.planets, &mut planet)?;
                progress.flavours.iter_mut().try_for_each(|flavour| refit(content, &names.flavours, flavour))?;
                profile.progress[planet.index()] = progress;
            }
        }
        for (index, bond) in std::mem::replace(&mut profile.bonds, fresh.bonds).into_iter().enumerate() {
            let mut regular = RegularId::new(index);
            if bond > 0.0 {
                refit(content, &names.regulars, &mut regular)?;
                profile.bonds[regular.index()] = bond;
            }
        }
        let visited = self.record.shifts.iter_mut().map(|shift| &mut shift.planet);
        let mut planets = visited.chain([&mut profile.planet, &mut profile.reached]);
        planets.try_for_each(|planet| refit(content, &names.planets, planet))
    }

    fn refit_shop(&mut self, content: &Content, names: &Names) -> Result<(), String> {
        let shop = &mut self.shop;
        let mut flavours: Vec<&mut FlavourId> = Vec::new();
        let mut regulars: Vec<&mut RegularId> = self.receipt.hearts.iter_mut().collect();
        let bagels = shop.rack.slots.iter_mut().flatten().chain(&mut shop.rack.chute).chain(&mut self.receipt.best);
        flavours.extend(bagels.filter_map(|bagel| bagel.flavour.as_mut()));
        flavours.extend(shop.oven.doughs.iter_mut().filter_map(|dough| dough.flavour.as_mut()));
        for node in &mut shop.oven.nodes {
            if let NodeKind::Flavour(flavour) = &mut node.kind {
                flavours.push(flavour);
            }
        }
        for guest in shop.seats.iter_mut().flatten() {
            flavours.extend(&mut guest.flavour);
            regulars.extend(&mut guest.regular);
        }
        flavours.into_iter().try_for_each(|flavour| refit(content, &names.flavours, flavour))?;
        regulars.into_iter().try_for_each(|regular| refit(content, &names.regulars, regular))
    }

    /// Bagels on slots that the content no longer opens go back to the chute.
    fn refit_rack(&mut self) -> Result<(), String> {
        let rack = &mut self.shop.rack;
        let is_sound = |bagel: &Baked| (1..=MOST_TIERS).contains(&bagel.tier);
        if rack.slots.len() != usize::from(RACK_SLOTS) || !rack.slots.iter().flatten().chain(&rack.chute).all(is_sound)
        {
            return Err("its rack is not one that the shop could have".to_owned());
        }
        let shelves = Shelves::of(&self.build);
        for slot in (0..RACK_SLOTS).filter(|&slot| shelves.kind(slot) == SlotKind::Closed) {
            if let Some(bagel) = rack.take(slot) {
                rack.chute.push_front(bagel);
            }
        }
        Ok(())
    }
}
