//! Checks what a schema cannot, and builds what the rules look up.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use madang_core::content::Faults;

use super::*;
use crate::grid::{Mask, pos};

/// The string ids of one table, apart from the content so that it can be changed meanwhile.
struct Names<I>(Vec<String>, PhantomData<I>);

impl<I: Id<Content = Content>> Names<I> {
    fn new(faults: &mut Faults, tables: &[(&str, Vec<&String>)]) -> Self {
        let mut homes = BTreeMap::new();
        for (table, id) in tables.iter().flat_map(|(table, ids)| ids.iter().map(move |id| (table, id))) {
            if let Some(other) = homes.insert(id, table) {
                faults.add(format!("{table}.{id}.id"), format!("{other}.json has this id too"));
            }
        }
        Self(tables.iter().flat_map(|(_, ids)| ids).map(|&id| id.clone()).collect(), PhantomData)
    }

    fn find(&self, faults: &mut Faults, path: &str, name: &str) -> I {
        faults.find(path, I::WHAT, name, self.0.iter().map(String::as_str)).map(I::new).unwrap_or_default()
    }

    fn resolve<'a>(&self, faults: &mut Faults, path: String, references: impl IntoIterator<Item = &'a mut Ref<I>>)
    where
        I: 'a,
    {
        references.into_iter().for_each(|reference| reference.id = self.find(faults, &path, &reference.name));
    }
}

macro_rules! tables {
    ($content:ident: $($table:ident),*) => {
        &[$((stringify!($table), $content.$table.iter().map(|entry| &entry.id).collect())),*]
    };
}

impl Content {
    pub(crate) fn prepare(&mut self, faults: &mut Faults) {
        self.resolve_references(faults);
        if !faults.is_empty() {
            return;
        }
        let monsters =
            [(Family::Monster, &self.monsters), (Family::Unique, &self.uniques), (Family::Extra, &self.extras)];
        let monsters = monsters.into_iter().flat_map(|(family, rows)| rows.iter().map(move |row| (family, row)));
        let monsters = monsters.map(|(family, row)| row.kind(family, &self.bestiary));
        self.kinds = self.mercenaries.iter().map(Mercenary::kind).chain(monsters).collect();
        self.check_mercenaries(faults);
        self.check_spells_and_items(faults);
        self.check_floors(faults);
        self.vaults.iter().for_each(|vault| check_vault(vault, faults));
        self.check_settings(faults);
    }

    fn resolve_references(&mut self, faults: &mut Faults) {
        let kinds: Names<KindId> = Names::new(faults, tables!(self: mercenaries, monsters, uniques, extras));
        let spells: Names<SpellId> = Names::new(faults, tables!(self: spells, abilities));
        let items: Names<ItemId> = Names::new(faults, tables!(self: gear, supplies));
        self.employer_kind = kinds.find(faults, "extras", "employer");
        self.rival_kind = kinds.find(faults, "extras", "rival");
        for LineRules { id, first, kit, .. } in &mut self.lines {
            kinds.resolve(faults, format!("lines.{}.first", id.name()), [first]);
            items.resolve(faults, format!("lines.{}.kit", id.name()), kit);
        }
        for Mercenary { id, limits, spells: known, promotes_to, .. } in &mut self.mercenaries {
            let named = limits.weapons.iter_mut().chain(&mut limits.launchers).chain(&mut limits.shields);
            items.resolve(faults, format!("mercenaries.{id}.limits"), named);
            spells.resolve(faults, format!("mercenaries.{id}.spells"), known.iter_mut().map(|it| &mut it.id));
            kinds.resolve(faults, format!("mercenaries.{id}.promotes_to"), promotes_to);
        }
        for StaffList { id, mercenary, staff, spells: list } in &mut self.staves {
            kinds.resolve(faults, format!("staves.{id}.mercenary"), [mercenary]);
            items.resolve(faults, format!("staves.{id}.staff"), [staff]);
            spells.resolve(faults, format!("staves.{id}.spells"), list);
        }
        for (table, rows) in
            [("monsters", &mut self.monsters), ("uniques", &mut self.uniques), ("extras", &mut self.extras)]
        {
            for Monster { id, spells: known, gear, on_death, at_half, .. } in rows {
                spells.resolve(faults, format!("{table}.{id}.spells"), known.iter_mut().map(|it| &mut it.id));
                spells.resolve(faults, format!("{table}.{id}.on_death"), on_death);
                spells.resolve(faults, format!("{table}.{id}.at_half"), at_half);
                items.resolve(faults, format!("{table}.{id}.gear"), gear);
            }
        }
        for (table, rows) in [("spells", &mut self.spells), ("abilities", &mut self.abilities)] {
            for Spell { id, summons, .. } in rows {
                kinds.resolve(faults, format!("{table}.{id}.summons"), summons.iter_mut().map(|it| &mut it.id));
            }
        }
        for (table, rows) in [("gear", &mut self.gear), ("supplies", &mut self.supplies)] {
            for ItemKind { id, spell, .. } in rows {
                spells.resolve(faults, format!("{table}.{id}.spell"), spell);
            }
        }
        for FloorRules { id, unique, .. } in &mut self.floors {
            kinds.resolve(faults, format!("floors.{id}.unique"), unique);
        }
        for Vault { id, monsters, .. } in &mut self.vaults {
            kinds.resolve(faults, format!("vaults.{id}.monsters"), monsters);
        }
        items.resolve(faults, "employer.kit".into(), self.employer.kit.iter_mut().map(|it| &mut it.id));
        items.resolve(faults, "economy.staples".into(), &mut self.economy.staples);
    }

    fn check_mercenaries(&self, faults: &mut Faults) {
        for LineRules { id, first, kit, .. } in &self.lines {
            if self[first.id].line != Some(*id) {
                faults.add(format!("lines.{}.first", id.name()), "it is no mercenary of this line");
            }
            if kit.iter().any(|item| !self[item.id].class.is_gift()) {
                faults.add(format!("lines.{}.kit", id.name()), "a kit holds only weapons, armour and shields");
            }
        }
        for form in &self.mercenaries {
            if form.promotes_to.iter().any(|next| self[next.id].line != Some(form.line) || self[next.id].hd <= form.hd)
            {
                let cause = "a promotion is to a mercenary of the same line with more hit dice";
                faults.add(format!("mercenaries.{}.promotes_to", form.id), cause);
            }
        }
        for list in &self.staves {
            if self[list.staff.id].class.slot() != Some(Slot::Weapon) {
                faults.add(format!("staves.{}.staff", list.id), "it is not held as a weapon");
            }
        }
    }

    fn check_spells_and_items(&self, faults: &mut Faults) {
        for (table, spell) in
            self.spells.iter().map(|it| ("spells", it)).chain(self.abilities.iter().map(|it| ("abilities", it)))
        {
            let lacks = match spell.effect {
                Effect::Buff | Effect::BuffOther if spell.inflicts.is_none() => "inflicts",
                Effect::Cloud if spell.cloud.is_none() => "cloud",
                Effect::Summon if spell.summons.is_empty() => "summons",
                Effect::Summon if spell.cap == 0 => "cap",
                _ => continue,
            };
            faults
                .add(format!("{table}.{}", spell.id), format!("the effect `{}` needs `{lacks}`", spell.effect.name()));
        }
        for item in self.gear.iter().filter(|item| !item.class.is_gift()) {
            faults.add(format!("gear.{}.class", item.id), "this class belongs in supplies.json");
        }
        for item in &self.supplies {
            if item.class.is_gift() {
                faults.add(format!("supplies.{}.class", item.id), "this class belongs in gear.json");
            } else if !matches!(item.class, Class::Ring | Class::Pipe) && item.spell.is_some() == item.special.is_some()
            {
                faults.add(format!("supplies.{}", item.id), "it needs one of `spell` and `special`");
            }
        }
    }

    fn check_floors(&self, faults: &mut Faults) {
        for (floor, depth) in self.floors.iter().zip(1..) {
            let has =
                |kind| self.vaults.iter().any(|it| it.kind == kind && (it.floors[0]..=it.floors[1]).contains(&depth));
            if floor.shop && !has(VaultKind::Shop) {
                faults.add(format!("floors.{}.shop", floor.id), "no vault of kind `shop` may lie on this floor");
            }
            if depth == self.deepest() && !has(VaultKind::Orb) {
                faults.add(format!("floors.{}", floor.id), "no vault of kind `orb` may lie on the deepest floor");
            }
        }
    }

    fn check_settings(&self, faults: &mut Faults) {
        let xp = &self.party.xp;
        if xp[0] < 1 || xp.windows(2).any(|pair| pair[0] >= pair[1]) {
            faults.add("party.xp", "the totals must be above 0, and rise");
        }
        let ranges = [
            ("combat.hit_least", self.combat.hit_least, self.combat.hit_most),
            ("combat.hex_least", self.combat.hex_least, self.combat.hex_most),
            ("bestiary.pack_least", self.bestiary.pack_least, self.bestiary.pack_most),
        ];
        for (path, ..) in ranges.into_iter().filter(|(_, least, most)| least > most) {
            faults.add(path, "the least is above the most");
        }
        if self.employer.haggling_skill * self.employer.top_skill > 30 {
            faults.add("employer.haggling_skill", "above 30% at the top skill, a shop could pay more than it asks");
        }
    }
}

fn check_vault(vault: &Vault, faults: &mut Faults) {
    let mut fault = |cause: String| faults.add(format!("vaults.{}.rows", vault.id), cause);
    let width = vault.rows[0].chars().count();
    if !(3..=Vault::WIDEST).contains(&width) || vault.rows.iter().any(|row| row.chars().count() != width) {
        return fault(format!("the rows must be of one length, from 3 to {}", Vault::WIDEST));
    }
    let cells = || {
        vault.rows.iter().zip(1..).flat_map(|(row, y)| row.chars().zip(1..).map(move |(glyph, x)| (pos(x, y), glyph)))
    };
    let mut open = Mask::FULL;
    for (place, glyph) in cells().filter(|&(_, glyph)| glyph != ' ') {
        match Vault::tile(glyph) {
            Some(Tile::StairsUp | Tile::StairsDown) | None => {
                return fault(format!("`{glyph}` has no meaning in a vault"));
            }
            Some(tile) => open.set(place, tile.is_walkable() && !tile.is_hazard()),
        }
        if glyph.to_digit(10).is_some_and(|nth| nth as usize > vault.monsters.len()) {
            return fault(format!("`monsters` has no entry {glyph}"));
        }
    }
    let reached = Mask::of(pos(0, 0)).flooded(&open);
    let is_cut_off = |&(place, glyph): &(_, char)| match glyph {
        'K' => !reached.grown().has(place),
        _ => glyph != ' ' && open.has(place) && !reached.has(place),
    };
    if let Some((place, _)) = cells().find(is_cut_off) {
        fault(format!("row {}, column {} cannot be walked to from outside", place.y, place.x));
    }
    for (kind, glyph) in [(VaultKind::Shop, 'S'), (VaultKind::Orb, 'O'), (VaultKind::Cage, 'K')] {
        if cells().filter(|&(_, each)| each == glyph).count() != usize::from(vault.kind == kind) {
            fault(format!("a vault of kind `{}` has one `{glyph}`, and others have none", kind.name()));
        }
    }
}
