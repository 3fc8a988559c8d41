//! The files that are one object each.

use madang_core::words;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::numbers::numbers;
use super::{ItemId, Ref, Scale};

words! {
    pub enum Stat { Str = "str", Int = "int", Dex = "dex", }
}

words! {
    pub enum Skill {
        Fighting = "fighting", Armour = "armour", Dodging = "dodging", Stealth = "stealth",
        Evocations = "evocations", Command = "command", Haggling = "haggling",
    }
}

words! {
    pub enum Trick { Spot = "spot", Rally = "rally", HazardPay = "hazard_pay", Bribe = "bribe", }
}

numbers! {
    pub struct TrickRules {
        /// The experience level that brings it.
        level: 1..=50,
        mp: 0..=100,
        /// Hazard pay: gold for each floor of depth. Bribe: gold for each hit die.
        gold: 0..=10_000,
        turns: 0..=250,
        /// Extra damage, in per cent.
        damage: 0..=1000,
        ;
        id: Trick,
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StartingItem {
    pub id: Ref<ItemId>,
    /// In place of the item's own.
    #[serde(default)]
    #[schemars(range(min = 0, max = 100))]
    pub charges: Option<i32>,
}

numbers! {
    pub struct StartingSkill {
        level: 0..=50,
        ;
        id: Skill,
    }
}

numbers! {
    pub struct EmployerRules {
        /// Each of a human's stats.
        base_stat: 0..=100,
        /// What the Caravan adds to each.
        stat_bonus: 0..=100,
        gold: 0..=1_000_000,
        hp_per_fighting: 0..=100,
        /// Int for one MP.
        int_per_mp: 1..=100,
        /// Levels for one MP.
        levels_per_mp: 1..=100,
        /// Levels for one hit die.
        levels_per_hd: 1..=100,
        /// Fighting for one hit die.
        fighting_per_hd: 1..=100,
        top_level: 1..=50,
        /// Level n needs this times (n-1) cubed.
        xp_step: 1..=1000,
        skill_points_a_level: 0..=20,
        /// A stat point comes once in this many levels.
        stat_every: 1..=50,
        top_skill: 1..=50,
        /// Per cent more AC from worn armour for each level of Armour.
        armour_skill: 0..=100,
        /// Per cent more damage by mercenaries for each level of Command.
        command_skill: 0..=100,
        /// Per cent off prices, and onto sales, for each level of Haggling.
        haggling_skill: 0..=5,
        /// Per cent of the allies' share of a kill that the employer gets.
        ally_xp: 0..=100,
        pack_size: 5..=100,
        recall_mp: 0..=100,
        /// Kills that refill the flask.
        flask_kills: 1..=1000,
        /// Per cent of its hit points that the flask's mist gives the employer a turn.
        mist_heals_employer: 0..=100,
        /// How far a potion can be thrown to an ally.
        throw_range: 1..=7,
        /// Charges from a scroll of recharging.
        recharge: 1..=100,
        /// Turns for one MP.
        mp_every: 1..=1000,
        ;
        /// By level.
        hp: Scale,
        /// By Dex. Dodging is added.
        ev: Scale,
        /// By level.
        mr: Scale,
        /// By Str.
        attack: Scale,
        /// The power of items, by Evocations.
        item_power: Scale,
        skills: Vec<StartingSkill>,
        /// What can be worn is worn.
        #[schemars(length(min = 0, max = 5))]
        kit: Vec<StartingItem>,
        #[schemars(length(min = 4, max = 4))]
        tricks: Vec<TrickRules>,
    }
}

numbers! {
    pub struct PartyRules {
        most_mercenaries: 1..=8,
        /// Per cent of a kill's XP for each mercenary who only saw it.
        witness_xp: 0..=100,
        /// Hit points for each hit die beyond a last form.
        hp_past_last_form: 0..=1000,
        gift_range: 1..=7,
        /// The fee is this for each rank, and the item's value over `gift_value_over`.
        gift_fee_a_rank: 0..=10_000,
        gift_value_over: 1..=10_000,
        /// A follower fights foes within this many tiles of the employer.
        follow_leash: 1..=20,
        /// A guard does so within this many.
        guard_leash: 1..=20,
        /// A sneak goes this far ahead.
        sneak_leash: 1..=30,
        /// Below this per cent of hit points is a crisis.
        crisis: 0..=100,
        /// Healers tend others below this per cent.
        heal_others_below: 0..=100,
        /// They tend themselves below this per cent, unless the spell is for a crisis.
        heal_self_below: 0..=100,
        /// Below this per cent a mercenary falls back, unless told to attack or hold.
        fall_back_below: 0..=100,
        /// A witch backs away from foes nearer than this.
        keep_away: 1..=7,
        ;
        /// The total XP for each hit die above `xp_from_hd`.
        #[schemars(length(min = 1, max = 40))]
        xp: Vec<i32>,
        #[schemars(range(min = 1, max = 10))]
        xp_from_hd: i32,
    }
}

numbers! {
    pub struct CombatRules {
        /// The chance to hit when accuracy equals EV.
        hit_base: 0..=100,
        hit_per_point: 0..=100,
        /// The least chance to hit.
        hit_least: 1..=100,
        hit_most: 1..=100,
        /// Taken off for the blind, or against the unseen.
        unseen_penalty: 0..=100,
        /// A spell's accuracy is its power and this.
        spell_accuracy: 0..=100,
        /// Encumbrance for one point off EV and stealth.
        er_per_point: 1..=100,
        /// A weapon's die has its damage times (this + hit dice) over `weapon_over` sides.
        weapon_hd: 0..=100,
        weapon_over: 1..=100,
        /// The delay of bare hands and claws.
        unarmed_delay: 0..=100,
        launcher_range: 1..=7,
        /// A long blade's chance to strike back when missed.
        riposte: 0..=100,
        /// Per cent of AC that counts against a mace.
        mace_ac: 0..=100,
        /// Per cent of an axe's damage that other adjacent foes take.
        cleave: 0..=100,
        pole_block: 0..=100,
        block_a_plus: 0..=100,
        /// Damage for one hit point to a vampiric striker.
        vampiric_over: 1..=100,
        /// Per cent more to those who fear it.
        holy: 0..=1000,
        /// Per cent more from a flaming or freezing weapon.
        elemental_ego: 0..=1000,
        venom_ego: 0..=100,
        /// The time of a weapon of speed, in per cent.
        speed_ego: 10..=100,
        mr_ego: 0..=1000,
        stealth_ego: 0..=100,
        /// The chance of a hex is `hex` at its power, less MR, within these.
        hex_least: 0..=100,
        hex_most: 0..=100,
        longest_paralysis: 1..=250,
        paralysis_immunity: 1..=250,
        poison_cap: 1..=100,
        /// Action times, in per cent.
        haste_time: 10..=100,
        slow_time: 100..=1000,
        /// Added to the next move.
        chill_time: 0..=1000,
        /// Per cent more damage.
        might: 0..=1000,
        corona_ev: 0..=100,
        /// Per cent of a confused creature's moves that go astray.
        confused_moves: 0..=100,
        /// Turns of confusion from a mephitic cloud.
        mephitic_turns: 1..=250,
        /// Per cent of a wave that the unbreathing and the aquatic take.
        wave_resisted: 0..=100,
        /// Attacks that a battlesphere joins.
        sphere_charges: 1..=100,
        /// The chance a turn to notice someone, before stealth and distance.
        notice_base: 0..=100,
        notice_per_stealth: 0..=100,
        notice_per_tile: 0..=100,
        notice_least: 0..=100,
        /// Fights wake sleepers within this many tiles.
        fight_noise: 0..=50,
        loud_noise: 0..=50,
        /// Multiplies a stab on the sleeping or the paralysed.
        helpless_stab: 1..=20,
        /// Multiplies a stab on the distracted.
        distracted_stab: 1..=20,
        shallows_time: 10..=1000,
        /// Off EV in shallows.
        shallows_ev: 0..=100,
        merfolk_time: 10..=1000,
        /// Onto a merfolk's EV in water.
        merfolk_ev: 0..=100,
        /// Turns for 1% of hit points.
        heal_every: 1..=1000,
        /// Multiplies healing and MP with no foe near.
        rest_speed: 1..=100,
        ;
        /// By a weapon's delay.
        attack_time: Scale,
        /// By power.
        hex: Scale,
        /// Damage a turn, by the poison counter.
        poison_damage: Scale,
        /// Per cent taken at resistance -1, 0, 1 and 2.
        resisted: [u8; 4],
    }
}

numbers! {
    pub struct BestiaryRules {
        /// Hit points, in per cent.
        tough_hp: 1..=1000,
        frail_hp: 1..=1000,
        unique_hp: 1..=1000,
        armoured_ac: 0..=100,
        nimble_ev: 0..=100,
        /// The time of a move.
        fast_time: 10..=1000,
        slow_time: 10..=1000,
        pack_least: 1..=20,
        pack_most: 1..=20,
        /// A foe is worth its hit dice squared, times this per cent.
        xp: 1..=1000,
        /// Multiplies a unique's XP.
        unique_xp: 1..=20,
        leap: 2..=7,
        leap_cooldown: 1..=250,
        /// Per cent of its hit points that a regenerator heals a turn.
        regeneration: 0..=100,
        /// Turns for which fire stops that.
        burnt_turns: 1..=250,
        /// Per cent of its hit points with which a fallen riser gets up.
        rise_hp: 1..=100,
        /// The chance to block for a neighbour.
        cover: 0..=100,
        /// The chance to blink when hit.
        blink: 0..=100,
        /// Gold that a thief takes for each of its hit dice.
        theft: 0..=10_000,
        toll: 0..=100_000,
        /// Turns for which a monster that has lost its quarry goes on searching.
        memory: 1..=250,
        ;
        /// Each by hit dice.
        hp: Scale,
        attack: Scale,
        ac: Scale,
        ev: Scale,
        mr: Scale,
    }
}
