//! What a schema cannot check, and the lookups that loading builds.

use madang_core::TICKS_PER_SECOND;
use madang_core::content::Faults;

use super::{Board, Content, FlavourId, Id, RegularId, Scope, SideGoal, Skill, Stat};
use crate::{Build, tree};

const MAX_LEVELS: [u32; 4] = [1, 3, 5, 10];

impl Content {
    pub(crate) fn prepare(&mut self, faults: &mut Faults) {
        self.check_stats(faults);
        self.check_oven(faults);
        self.prepare_planets(faults);
        self.prepare_regulars(faults);
        for index in 0..self.skills.len() {
            self.check_effects(&self.skills[index], faults);
            self.skills[index].costs = self.costs(&self.skills[index], faults);
        }
        tree::prepare(self, faults);
        if faults.is_empty() {
            self.check_goals(faults);
        }
    }

    fn check_stats(&self, faults: &mut Faults) {
        for stat in Stat::ALL {
            let range = stat.range();
            match self.stats.iter().find(|entry| entry.id == stat) {
                None => faults.add("stats", format!("`{}` has no base value", stat.name())),
                Some(entry) if !range.contains(&entry.base) => faults.add(
                    format!("stats.{}.base", stat.name()),
                    format!("expected {} to {}, found {}", range.start(), range.end(), entry.base),
                ),
                Some(_) => {}
            }
        }
    }

    fn check_oven(&self, faults: &mut Faults) {
        let oven = &self.oven;
        let mut need = |holds: bool, field: &str, cause: &str| {
            if !holds {
                faults.add(format!("oven.{field}"), cause);
            }
        };
        let margin = (oven.width - oven.pitch_x * (oven.columns - 1) as f32) / 2.0;
        let last_row = oven.first_row_y + oven.pitch_y * (oven.rows - 1) as f32;
        let stride = oven.speed_cap / (TICKS_PER_SECOND * oven.substeps) as f32;
        need(oven.pitch_x > 2.0 * oven.reach(), "pitch_x", "a dough does not fit between two nodes of a row");
        need(oven.pitch_y > 2.0 * oven.reach(), "pitch_y", "a dough does not fit between two rows");
        need(margin > oven.reach() + oven.dough_radius, "width", "a dough does not fit between a row and the wall");
        need(last_row + oven.reach() < oven.height, "height", "the last row is below the floor");
        need(oven.dropper_y + oven.reach() < oven.first_row_y, "first_row_y", "the first row touches the dropper");
        need(oven.dropper_y >= oven.dough_radius, "dropper_y", "a dough does not fit under the ceiling");
        need(stride < oven.reach() / 2.0, "speed_cap", "dough this fast could pass through a node: add `substeps`");
    }

    fn check_planet(&self, path: String, planet: u32, faults: &mut Faults) -> bool {
        let exists = planet as usize <= self.planets.len();
        if !exists {
            faults.add(path, format!("there is no planet {planet}; the last is {}", self.planets.len()));
        }
        exists
    }

    fn prepare_planets(&mut self, faults: &mut Faults) {
        for flavour in &self.flavours {
            self.check_planet(format!("flavours.{}.planet", flavour.id), flavour.planet, faults);
        }
        let mut by_age: Vec<FlavourId> = self.ids().collect();
        by_age.sort_by_key(|&flavour| self[flavour].planet);
        for index in 0..self.planets.len() {
            let known = by_age.iter().take_while(|&&flavour| self[flavour].planet as usize <= index + 1).count();
            let planet = &mut self.planets[index];
            planet.menu = by_age[known.saturating_sub(self.orders.menu_size as usize)..known].to_vec();
            planet.board = Board::new(&self.oven, &planet.twist);
            if planet.menu.is_empty() {
                faults.add(format!("planets.{}", planet.id), "no flavour is on its menu");
            }
        }
    }

    fn prepare_regulars(&mut self, faults: &mut Faults) {
        for index in 0..self.regulars.len() {
            let regular = &self.regulars[index];
            let path = format!("regulars.{}.favourite", regular.id);
            let has_home = self.check_planet(format!("regulars.{}.planet", regular.id), regular.planet, faults);
            match self.require::<FlavourId>(&regular.favourite) {
                Ok(flavour) if has_home && !self[regular.home()].menu.contains(&flavour) => {
                    faults
                        .add(path, format!("`{}` is not on the menu of planet {}", regular.favourite, regular.planet));
                }
                Ok(flavour) => self.regulars[index].favourite_id = flavour,
                Err(cause) => faults.add(path, cause),
            }
        }
        match self.require::<RegularId>(&self.orders.finale.regular) {
            Ok(regular) => self.orders.finale.regular_id = regular,
            Err(cause) => faults.add("orders.finale.regular", cause),
        }
        if !self.orders.hearts.is_sorted_by(|a, b| a < b) {
            faults.add("orders.hearts", "each heart must need more bond than the last");
        }
    }

    fn check_effects(&self, skill: &Skill, faults: &mut Faults) {
        for (index, effect) in skill.effects.iter().enumerate() {
            let (stat, scope) = (effect.stat.name(), effect.stat.scope());
            let mut refuse = |field: &str, what: &str| {
                let path = format!("skills.{}.effects.{index}.{field}", skill.id);
                faults.add(path, format!("{what} is not known where `{stat}` is read"));
            };
            if let Some(when) = effect.when.filter(|when| !when.applies_in(scope)) {
                refuse("when", &format!("`{}`", when.name()));
            }
            if effect.min_tier.is_some() && !matches!(scope, Scope::Merge | Scope::Sale) {
                refuse("min_tier", "a tier");
            }
            if let Some(per) = effect.per.filter(|_| scope != Scope::Sale) {
                refuse("per", &format!("`{}`", per.name()));
            }
        }
    }

    fn costs(&self, skill: &Skill, faults: &mut Faults) -> Vec<u64> {
        let (id, levels) = (&skill.id, skill.max_level);
        let has_planet = self.check_planet(format!("skills.{id}.planet"), skill.planet, faults);
        if !MAX_LEVELS.contains(&levels) {
            faults.add(
                format!("skills.{id}.max_level"),
                format!("`{id}` has {levels} levels; a skill has 1, 3, 5 or 10"),
            );
            return Vec::new();
        }
        let Some(curve) = self.tree.costs.iter().find(|curve| curve.max_level == levels) else {
            faults.add("tree.costs", format!("no entry prices a skill of {levels} levels"));
            return Vec::new();
        };
        if skill.branch.is_none() || !has_planet {
            return vec![0; levels as usize];
        }
        let weight = if skill.is_final { self.tree.final_weight } else { curve.weight };
        let first = self[skill.opens_on()].cost_base * weight * skill.cost_factor;
        std::iter::successors(Some(first), |cost| Some(cost * curve.growth))
            .take(levels as usize)
            .map(two_digits)
            .collect()
    }

    /// Refuses a goal that the skills open by then could never meet.
    fn check_goals(&self, faults: &mut Faults) {
        for (index, planet) in self.planets.iter().enumerate() {
            let is_open = |planet: u32| planet as usize <= index + 1;
            let levels = self.skills.iter().map(|skill| if is_open(skill.planet) { skill.max_level } else { 0 });
            let best = Build::new(self, levels.collect());
            let path = format!("planets.{}.side_goal", planet.id);
            let too_high = |tier| format!("no skill on this planet or before it opens tier {tier}");
            let hearts =
                self.regulars.iter().filter(|regular| is_open(regular.planet)).count() * self.orders.hearts.len();
            match planet.side_goal {
                SideGoal::ServeTier { tier } | SideGoal::RipeServed { tier, .. } | SideGoal::EachFlavour { tier }
                    if tier > best.top_tier() =>
                {
                    faults.add(path, too_high(tier));
                }
                SideGoal::EachFlavour { .. } if best.count(Stat::FlavourNodes) == 0 => {
                    faults.add(path, "no skill on this planet or before it opens flavour nodes");
                }
                SideGoal::Hearts { count } if count as usize > hearts => {
                    faults.add(path, format!("the regulars met by then have only {hearts} hearts"));
                }
                SideGoal::Finals {} if self.skills.iter().any(|skill| skill.is_final && !is_open(skill.planet)) => {
                    faults.add(path, "a final skill opens only on a later planet");
                }
                _ => {}
            }
            if index == self.last_planet().index() && self.orders.finale.tier > best.top_tier() {
                faults.add("orders.finale.tier", too_high(self.orders.finale.tier));
            }
        }
    }
}

fn two_digits(cost: f64) -> u64 {
    let mut unit = 1_u64;
    while cost / unit as f64 >= 100.0 && unit < u64::MAX / 10 {
        unit *= 10;
    }
    ((cost / unit as f64 + 0.5) as u64).saturating_mul(unit).max(1)
}
