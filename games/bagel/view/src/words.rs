//! Names and sentences made from the content.

use bagel_rules::content::{Effect, FlavourId, Id, Op, PlanetId, RegularId, SideGoal, SkillId, Stat, Unit};
use bagel_rules::{Content, EffectLine};
use madang_core::text::{Slot, Text};

use crate::numbers::Numbers;

pub struct Words<'a> {
    text: &'a Text,
    content: &'a Content,
    pub numbers: Numbers,
}

impl<'a> Words<'a> {
    pub fn new(content: &'a Content, text: &'a Text) -> Self {
        Self { text, content, numbers: Numbers::of(text) }
    }

    fn named(&self, kind: &str, id: &str) -> String {
        self.text.get(&format!("{kind}-{id}"))
    }

    pub fn counted(&self, key: &str, n: impl Into<Slot<'a>>) -> String {
        self.text.fill(key, &[("n", n.into())])
    }

    pub fn about_name(&self, key: &str, name: String) -> String {
        self.text.fill(key, &[("name", name.into())])
    }

    pub fn tier(&self, tier: u8) -> String {
        self.named("tier", &tier.to_string())
    }

    pub fn flavour(&self, flavour: Option<FlavourId>) -> String {
        self.named("flavour", flavour.map_or("plain", |flavour| flavour.name(self.content)))
    }

    pub fn bagel(&self, tier: u8, flavour: Option<FlavourId>) -> String {
        self.text.fill("bagel-name", &[("tier", self.tier(tier).into()), ("flavour", self.flavour(flavour).into())])
    }

    pub fn planet(&self, planet: PlanetId) -> String {
        self.named("planet", planet.name(self.content))
    }

    pub fn twist(&self, planet: PlanetId) -> String {
        let twist = &self.content[planet].twist;
        let slots = [
            ("gain", self.numbers.fine(twist.ice.map_or(0.0, |ice| ice.gain)).into()),
            ("hits", twist.well.map_or(0, |well| well.hits).into()),
        ];
        self.text.fill(&format!("twist-{}", planet.name(self.content)), &slots)
    }

    pub fn side_goal(&self, planet: PlanetId) -> String {
        match self.content[planet].side_goal {
            SideGoal::ServeTier { tier } => self.counted("goal-serve-tier", tier),
            SideGoal::Hearts { .. } => self.text.get("goal-hearts"),
            SideGoal::ExactOrders { .. } => self.text.get("goal-exact"),
            SideGoal::RipeServed { tier, .. } => self.counted("goal-ripe", tier),
            SideGoal::EachFlavour { tier } => self.counted("goal-each-flavour", tier),
            SideGoal::Finals {} => self.text.get("goal-finals"),
        }
    }

    pub fn regular(&self, regular: RegularId) -> String {
        self.named("regular", regular.name(self.content))
    }

    /// `line` counts from 1.
    pub fn story(&self, regular: RegularId, line: u32) -> String {
        self.named("story", &format!("{}-{line}", regular.name(self.content)))
    }

    /// A skill that has no name of its own is called after its first effect.
    pub fn skill(&self, skill: SkillId) -> String {
        let entry = &self.content[skill];
        match entry.effects.first() {
            _ if self.text.has(&format!("skill-{}", entry.id)) => self.named("skill", &entry.id),
            Some(effect) => self.stat(effect.stat),
            None => entry.id.clone(),
        }
    }

    pub fn branch(&self, skill: SkillId) -> String {
        self.content[skill].branch.as_ref().map(|branch| self.named("branch", branch)).unwrap_or_default()
    }

    pub fn stat(&self, stat: Stat) -> String {
        self.named("stat", stat.name())
    }

    /// The skill's own sentence, or else its first statistic's.
    pub fn about(&self, skill: SkillId) -> Option<String> {
        let own = Some(format!("about-{}", self.content[skill].id)).filter(|key| self.text.has(key));
        let of_stat = self.content[skill].effects.first().map(|effect| format!("explain-{}", effect.stat.name()));
        own.or(of_stat).map(|key| self.with_rules(&key))
    }

    /// A message that may quote the numbers which no skill changes.
    pub fn with_rules(&self, key: &str) -> String {
        let Content { oven, rack, orders, robots, .. } = self.content;
        let figures = [
            ("golden", oven.golden_value),
            ("every", oven.cosmic_every.into()),
            ("glow", oven.glow_gain),
            ("late", oven.late_after.into()),
            ("perfect", rack.perfect_value),
            ("cellar", rack.cellar_rate),
            ("gift", orders.gift_value),
            ("courier", orders.courier_share * 100.0),
            ("inexact", orders.inexact_share * 100.0),
            ("fan", robots.fan_rate),
        ];
        self.text.fill(key, &figures.map(|(name, figure)| (name, self.numbers.fine(figure).into())))
    }

    /// When an effect counts, if not always.
    pub fn conditions(&self, line: &EffectLine) -> Vec<String> {
        let effect = line.effect;
        let when = effect.when.map(|when| self.with_rules(&format!("when-{}", when.name())));
        let tier = effect.min_tier.map(|tier| self.counted("when-tier", tier));
        [when, tier, effect.per.map(|per| self.named("per", per.name()))].into_iter().flatten().collect()
    }

    pub fn amount(&self, value: f64, unit: Unit) -> String {
        let figure = self.numbers.fine(value);
        match unit {
            Unit::Count | Unit::Coins => figure,
            Unit::Share => format!("{}%", self.numbers.fine(value * 100.0)),
            Unit::Times => format!("×{figure}"),
            Unit::Seconds => self.counted("unit-seconds", figure),
            Unit::PerSecond => self.counted("unit-per-second", figure),
            Unit::PerMinute => self.counted("unit-per-minute", figure),
            Unit::Switch => self.text.get(if value > 0.0 { "value-on" } else { "value-off" }),
        }
    }

    /// What one level adds.
    pub fn step(&self, effect: Effect) -> Option<String> {
        let unit = effect.stat.unit();
        let (sign, size) = (if effect.amount < 0.0 { "-" } else { "+" }, effect.amount.abs());
        let amount = match (effect.op, unit) {
            (_, Unit::Switch) => return None,
            (Op::Percent, _) => self.amount(size, Unit::Share),
            (Op::Add, Unit::Share) => self.counted("unit-points", self.numbers.fine(size * 100.0)),
            (Op::Add, Unit::Times) => self.numbers.fine(size),
            (Op::Add, _) => self.amount(size, unit),
        };
        Some(format!("{sign}{amount}"))
    }
}
