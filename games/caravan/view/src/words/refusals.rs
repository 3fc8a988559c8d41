//! Why something cannot be done, and what must be agreed to first.

use caravan_rules::{Confirm, Limit, Refusal};

use super::Words;

impl Words<'_> {
    pub fn refusal(self, refusal: Refusal) -> String {
        let id = match refusal {
            Refusal::Confirm(confirm) => return self.question(confirm),
            Refusal::NoMp(mp) => return say!(self, "refusal-no-mp", n = mp),
            Refusal::NoGold(gold) => return say!(self, "refusal-no-gold", n = gold),
            Refusal::Level(level) => return say!(self, "refusal-level", n = level),
            Refusal::Gift { limit, lifted_by: None } => return self.limit(limit),
            Refusal::Gift { limit, lifted_by: Some(form) } => {
                return say!(self, "limit-lifted", limit = self.limit(limit), form = self.kind(form));
            }
            Refusal::Blocked => "blocked",
            Refusal::DeepWater => "deep-water",
            Refusal::Netted => "netted",
            Refusal::Afraid => "afraid",
            Refusal::OutOfRange => "out-of-range",
            Refusal::NoTarget => "no-target",
            Refusal::NoLauncher => "no-launcher",
            Refusal::NoStairs => "no-stairs",
            Refusal::NothingHere => "nothing-here",
            Refusal::PackFull => "pack-full",
            Refusal::NoCharges => "no-charges",
            Refusal::NoPoints => "no-points",
            Refusal::AtTop => "at-top",
            Refusal::OrbForbids => "orb-forbids",
            Refusal::NoMercenary => "no-mercenary",
            Refusal::PartyFull => "party-full",
            Refusal::NoCredit => "no-credit",
            Refusal::NoShop => "no-shop",
            Refusal::Unbribable => "unbribable",
            Refusal::FoeInSight => "foe-in-sight",
            Refusal::NoPath => "no-path",
            Refusal::Toll => "toll",
            Refusal::Barred => "barred",
            Refusal::Explored => "explored",
            Refusal::Rested => "rested",
            Refusal::Watching => "watching",
            _ => "not-now",
        };
        self.of("refusal", id)
    }

    fn limit(self, limit: Limit) -> String {
        let id = match limit {
            Limit::Tier { tier, most } => return say!(self, "limit-tier", tier = tier, most = most),
            Limit::Encumbrance { er, most } => return say!(self, "limit-encumbrance", er = er, most = most),
            Limit::NotGear => "not-gear",
            Limit::Weapon => "weapon",
            Limit::OnlyStaves => "only-staves",
            Limit::NoStaves => "no-staves",
            Limit::EmptyStaff => "empty-staff",
            Limit::NoLaunchers => "no-launchers",
            Limit::Launcher => "launcher",
            Limit::NoShields => "no-shields",
            Limit::Shield => "shield",
        };
        self.of("limit", id)
    }

    pub fn question(self, confirm: Confirm) -> String {
        match confirm {
            Confirm::Harms(who) => say!(self, "ask-harms", who = self.who(who)),
            Confirm::Leaves(who) => say!(self, "ask-leaves", who = self.who(who)),
            Confirm::Hazard(tile) => say!(self, "ask-hazard", tile = self.of("tile", tile.name())),
            Confirm::Retire => self.text.get("ask-retire"),
            Confirm::Abandon => self.text.get("ask-abandon"),
        }
    }
}
