//! Checks what a schema cannot, and builds what the rules look up.

use std::collections::BTreeMap;

use madang_core::Vec2;
use madang_core::content::Faults;

use super::*;

/// The string ids of one table, apart from the content so that it can be changed meanwhile.
struct Names<I>(Vec<String>, std::marker::PhantomData<I>);

impl<I: Id<Content = Content>> Names<I> {
    fn new<'a>(names: impl Iterator<Item = &'a String>) -> Self {
        Self(names.cloned().collect(), std::marker::PhantomData)
    }

    fn find(&self, faults: &mut Faults, path: String, name: &str) -> Option<I> {
        faults.find(path, I::WHAT, name, self.0.iter().map(String::as_str)).map(I::new)
    }

    fn resolve(&self, faults: &mut Faults, path: String, reference: &mut Ref<I>) {
        reference.id = self.find(faults, path, &reference.name).unwrap_or_default();
    }
}

impl Content {
    pub(crate) fn prepare(&mut self, faults: &mut Faults) {
        self.refuse_shared_ids(faults);
        self.resolve_references(faults);
        self.resolve_unlocks(faults);
        if !faults.is_empty() {
            return;
        }
        self.build_arms(faults);
        self.check_effects(faults);
        self.build_mixes(faults);
        self.build_terrains(faults);
        if self.gauge.extreme_at < self.gauge.lean_at {
            faults.add("gauge.extreme_at", "it is below `lean_at`");
        }
    }

    /// Set-ups, icons and the bestiary name things of several tables by id alone.
    fn refuse_shared_ids(&self, faults: &mut Faults) {
        let weapons = self.weapons.iter().map(|it| ("weapons", &it.id));
        let carried = weapons
            .chain(self.evolutions.iter().map(|it| ("evolutions", &it.id)))
            .chain(self.passives.iter().map(|it| ("passives", &it.id)));
        let enemies = self.enemies.iter().map(|it| ("enemies", &it.id));
        let creatures = enemies
            .chain(self.minions.iter().map(|it| ("minions", &it.id)))
            .chain(self.bosses.iter().map(|it| ("bosses", &it.id)));
        for family in [carried.collect::<Vec<_>>(), creatures.collect()] {
            let mut seen = BTreeMap::new();
            for (table, id) in family {
                if let Some(other) = seen.insert(id, table) {
                    faults.add(format!("{table}.{id}.id"), format!("{other}.json has this id too"));
                }
            }
        }
    }

    fn resolve_references(&mut self, faults: &mut Faults) {
        let weapons = Names::new(self.weapons.iter().map(|it| &it.id));
        let passives = Names::new(self.passives.iter().map(|it| &it.id));
        let species = Names::new(self.enemies.iter().chain(&self.minions).map(|it| &it.id));
        let bosses = Names::new(self.bosses.iter().map(|it| &it.id));
        let stages = Names::new(self.stages.iter().map(|it| &it.id));
        let all_waves = Names::new(self.waves.iter().map(|it| &it.id));
        Names::new(self.items.iter().map(|it| &it.id)).resolve(
            faults,
            "drops.boss_item".into(),
            &mut self.drops.boss_item,
        );
        for Evolution { id, from, passive, .. } in &mut self.evolutions {
            weapons.resolve(faults, format!("evolutions.{id}.from"), from);
            passives.resolve(faults, format!("evolutions.{id}.passive"), passive);
        }
        for Character { id, weapon, .. } in &mut self.characters {
            weapons.resolve(faults, format!("characters.{id}.weapon"), weapon);
        }
        for BossKind { id, phases, .. } in &mut self.bosses {
            for (number, phase) in phases.iter_mut().enumerate() {
                for Attack { id: attack, pattern, .. } in &mut phase.attacks {
                    if let Pattern::Summon { enemy, .. } = pattern {
                        species.resolve(
                            faults,
                            format!("bosses.{id}.phases.{number}.attacks.{attack}.pattern.enemy"),
                            enemy,
                        );
                    }
                }
            }
        }
        for Waves { id, formations, .. } in &mut self.waves {
            for (number, call) in formations.iter_mut().enumerate() {
                species.resolve(faults, format!("waves.{id}.formations.{number}.enemy"), &mut call.enemy);
            }
        }
        for Stage { id, waves, cast, bosses: appearances, scenery, .. } in &mut self.stages {
            all_waves.resolve(faults, format!("stages.{id}.waves"), waves);
            stages.resolve(faults, format!("stages.{id}.scenery"), scenery);
            cast.iter_mut()
                .for_each(|(role, enemy)| species.resolve(faults, format!("stages.{id}.cast.{role}"), enemy));
            for (number, appearance) in appearances.iter_mut().enumerate() {
                bosses.resolve(faults, format!("stages.{id}.bosses.{number}.boss"), &mut appearance.boss);
            }
        }
    }

    fn resolve_unlocks(&mut self, faults: &mut Faults) {
        let bosses = Names::new(self.bosses.iter().map(|it| &it.id));
        let stages = Names::new(self.stages.iter().map(|it| &it.id));
        let characters = self.characters.iter_mut().map(|it| ("characters", &it.id, &mut it.unlock));
        let curses = self.curses.iter_mut().map(|it| ("curses", &it.id, &mut it.unlock));
        for (table, id, unlock) in
            characters.chain(curses).chain(self.stages.iter_mut().map(|it| ("stages", &it.id, &mut it.unlock)))
        {
            match unlock {
                Unlock::Slay { boss } => bosses.resolve(faults, format!("{table}.{id}.unlock.boss"), boss),
                Unlock::Clear { stage } => stages.resolve(faults, format!("{table}.{id}.unlock.stage"), stage),
                _ => {}
            }
        }
    }

    fn build_arms(&mut self, faults: &mut Faults) {
        self.arms.clear();
        for (index, weapon) in self.weapons.iter().enumerate() {
            let path = format!("weapons.{}", weapon.id);
            let mut levels = vec![first_level(weapon.damage, weapon.cooldown, &weapon.stats, &path, faults)];
            for (number, increments) in weapon.levels.iter().enumerate() {
                let mut stats = levels[number];
                for (&stat, increment) in increments {
                    // Rounded, so that a card shows 0.9 and not 0.90000004.
                    stats[stat] = ((f64::from(stats[stat]) + f64::from(*increment)) * 1e4).round() as f32 / 1e4;
                    check_limit(stat, stats[stat], &format!("{path}.levels.{number}"), faults);
                }
                levels.push(stats);
            }
            let names =
                [weapon.id.clone(), weapon.class.name().to_owned()].into_iter().chain(weapon.tags.clone()).collect();
            let Weapon { id, class, gauge, aim, form, .. } = weapon.clone();
            let base = WeaponId::new(index);
            self.arms.push(Arm {
                id,
                class,
                gauge,
                aim,
                form,
                base,
                evolved: false,
                recipe: None,
                levels,
                names,
                gauge_per_hit: gauge,
            });
        }
        for Evolution { id, from, passive, damage, cooldown, aim, form, stats } in self.evolutions.iter().cloned() {
            let path = format!("evolutions.{id}");
            let recipe = Recipe { passive: passive.id, evolution: WeaponId::new(self.arms.len()) };
            let base = &mut self.arms[from.id.index()];
            if base.recipe.replace(recipe).is_some() {
                faults.add(format!("{path}.from"), format!("`{}` has an evolution already", from.name));
            }
            let gauge_per_hit = base.gauge * cooldown / base.at_level(base.max_level())[WeaponStat::Cooldown].max(0.05);
            let levels = vec![first_level(damage, cooldown, &stats, &path, faults)];
            let names = base.names.iter().cloned().chain([id.clone()]).collect();
            let evolved =
                Arm { id, aim, form, evolved: true, recipe: None, levels, names, gauge_per_hit, ..base.clone() };
            self.arms.push(evolved);
        }
    }

    fn check_effects(&self, faults: &mut Faults) {
        let classes = Class::ALL.map(Class::name);
        let mut names: Vec<&str> =
            self.arms.iter().flat_map(|arm| &arm.names).map(String::as_str).chain(classes).collect();
        names.sort_unstable();
        names.dedup();
        let mut check = |path: String, effect: &Effect| {
            if let Some(only) = &effect.only {
                faults.find(format!("{path}.only"), "weapon, class or tag", only, names.iter().copied());
            }
        };
        let lists = (self.passives.iter().map(|it| (format!("passives.{}", it.id), &it.effects)))
            .chain(self.characters.iter().map(|it| (format!("characters.{}", it.id), &it.effects)))
            .chain(self.stages.iter().map(|it| (format!("stages.{}", it.id), &it.effects)))
            .chain(self.curses.iter().map(|it| (format!("curses.{}", it.id), &it.effects)))
            .chain(Band::ALL.map(|band| (format!("gauge.{}", band.name()), &self.gauge.band(band).effects)));
        for (path, effects) in lists {
            effects.iter().enumerate().for_each(|(number, effect)| check(format!("{path}.effects.{number}"), effect));
        }
        self.shrine.iter().for_each(|track| check(format!("shrine.{}.effect", track.id), &track.effect));
        self.affixes.iter().for_each(|affix| check(format!("affixes.{}.effect", affix.id), &affix.effect));
        self.gear.slots.iter().for_each(|(slot, effect)| check(format!("gear.slots.{}", slot.name()), effect));
        for GearSet { id, bonuses } in &self.sets {
            bonuses
                .iter()
                .enumerate()
                .for_each(|(number, bonus)| check(format!("sets.{id}.bonuses.{number}.effect"), &bonus.effect));
        }
    }

    fn build_mixes(&mut self, faults: &mut Faults) {
        for index in 0..self.stages.len() {
            let (stage, mut mixes) = (&self.stages[index], Vec::new());
            let waves = &self[stage.waves.id];
            for (number, row) in waves.rows.iter().enumerate() {
                let mut mix = Vec::new();
                for (name, &weight) in &row.mix {
                    let path = format!("waves.{}.rows.{number}.mix.{name}", waves.id);
                    match stage.cast.get(name).map_or_else(|| self.require(name), |enemy| Ok(enemy.id)) {
                        Ok(_) if weight < 0.0 => faults.add(path, "a weight cannot be negative"),
                        Ok(species) => mix.push((species, weight / self[species].pack.unwrap_or(1) as f32)),
                        Err(cause) => {
                            faults.add(path, format!("{cause} (nor is it a role in the cast of `{}`)", stage.id))
                        }
                    }
                }
                mixes.push(mix);
            }
            self.stages[index].mixes = mixes;
        }
    }

    fn build_terrains(&mut self, faults: &mut Faults) {
        let props = Names::<PropId>::new(self.props.iter().map(|it| &it.id));
        for stage in self.stages.iter().filter(|stage| self[stage.scenery.id].map.is_none()) {
            faults.add(format!("stages.{}.scenery", stage.id), format!("`{}` has no map", stage.scenery.name));
        }
        for Stage { id, map, terrain, .. } in &mut self.stages {
            let Some(map) = map else { continue };
            let is_on_map = |point: &[f32; 2]| point.iter().all(|part| (0.0..=map.size).contains(part));
            let mut placed = Vec::new();
            for (name, points) in &map.props {
                let path = format!("stages.{id}.map.props.{name}");
                if let Some(number) = points.iter().position(|point| !is_on_map(point)) {
                    faults.add(format!("{path}.{number}"), "it lies outside the map");
                } else if let Some(prop) = props.find(faults, path, name) {
                    placed.extend(points.iter().map(|&point| Placed { prop, position: Vec2::from(point) }));
                }
            }
            *terrain = Terrain::new(map, placed, &self.props);
            if !is_on_map(&map.start) || terrain.blocks(terrain.start, self.player.radius) {
                faults.add(format!("stages.{id}.map.start"), "the player cannot stand there");
            }
        }
    }
}

fn first_level(
    damage: f32,
    cooldown: f32,
    others: &BTreeMap<WeaponStat, f32>,
    path: &str,
    faults: &mut Faults,
) -> WeaponStats {
    let mut stats = WeaponStats::default();
    (stats[WeaponStat::Damage], stats[WeaponStat::Cooldown], stats[WeaponStat::Shots]) = (damage, cooldown, 1.0);
    for (&stat, &value) in others {
        if matches!(stat, WeaponStat::Damage | WeaponStat::Cooldown) {
            faults.add(format!("{path}.stats.{}", stat.name()), "this belongs beside `stats`, not in it");
        }
        stats[stat] = value;
        check_limit(stat, value, &format!("{path}.stats"), faults);
    }
    stats
}

fn check_limit(stat: WeaponStat, value: f32, path: &str, faults: &mut Faults) {
    let (least, most) = stat.limits().into_inner();
    if !(least..=most).contains(&value) {
        faults.add(format!("{path}.{}", stat.name()), format!("it comes to {value}; expected {least} to {most}"));
    }
}
