//! The content's figures in the player's language. Every number comes from the content, so text cannot go stale.

use madang_core::text::Slot;
use madang_stage::ui::Ui;
use survivors_rules::camp::Gear;
use survivors_rules::content::{Effect, Gift, SECOND, Skill, Soul, Stat, Unit, Unlock};
use survivors_rules::{Content, Figure, Profile, Row};

use crate::palette::BODY;

/// At most two decimals, and none that are zero.
pub fn number(value: f32) -> String {
    let decimals = if value.abs() < 10.0 { 100.0 } else { 10.0 };
    format!("{}", (value * decimals).round() / decimals + 0.0)
}

pub fn clock(steps: u32) -> String {
    format!("{}:{:02}", steps / SECOND / 60, steps / SECOND % 60)
}

/// Whether an effect is one that the player would rather be without.
pub fn is_price(effect: &Effect) -> bool {
    use Stat::*;
    matches!(effect.stat, DamageTaken | Drain | Cooldown | EnemyHp | Sight | Rising | CardLimit)
        == (effect.amount > 0.0)
}

pub trait Words {
    fn name(&self, id: &str) -> String;
    fn about(&self, id: &str) -> String;
    /// A message with one slot, `$n`.
    fn counted(&self, key: &str, count: impl Into<Slot<'static>>) -> String;
    /// A message with one slot, `$name`, for the name of `id`.
    fn naming(&self, key: &str, id: &str) -> String;
    /// A large number in the language's own units.
    fn large(&self, value: f64) -> String;
    fn amount(&self, value: f32, unit: Unit, signed: bool) -> String;
    /// What changes, and its figures.
    fn row(&self, row: &Row<'_>) -> (String, String);
    /// As many of `rows` as one line of this width has room for.
    fn rows_within(&self, rows: &[Row<'_>], width: f32) -> String;
    fn effect(&self, effect: &Effect) -> (String, String);
    fn gift(&self, gift: &Gift) -> String;
    fn skill(&self, soul: &Soul) -> String;
    /// What to do, as a short order.
    fn goal(&self, content: &Content, profile: &Profile, unlock: &Unlock) -> String;
    fn gear_name(&self, gear: &Gear) -> String;
}

impl Words for Ui<'_> {
    fn name(&self, id: &str) -> String {
        self.say(&format!("name-{id}"))
    }

    fn about(&self, id: &str) -> String {
        self.say(&format!("about-{id}"))
    }

    fn counted(&self, key: &str, count: impl Into<Slot<'static>>) -> String {
        self.fill(key, &[("n", count.into())])
    }

    fn naming(&self, key: &str, id: &str) -> String {
        self.fill(key, &[("name", self.name(id).into())])
    }

    fn large(&self, value: f64) -> String {
        let step: f64 = self.say("large-step").parse().unwrap_or(f64::INFINITY);
        let shortened = |key, by: f64| self.counted(key, format!("{:.1}", value / by));
        match value {
            _ if value >= step * step => shortened("large-second", step * step),
            _ if value >= step.max(10_000.0) => shortened("large-first", step),
            _ => format!("{value:.0}"),
        }
    }

    fn amount(&self, value: f32, unit: Unit, signed: bool) -> String {
        let sign = if signed && value >= 0.0 { "+" } else { "" };
        let written = |value| format!("{sign}{}", number(value));
        match unit {
            Unit::Number => written(value),
            Unit::Share => written(value * 100.0) + "%",
            Unit::Degrees => written(value) + "°",
            Unit::Seconds => self.counted("unit-seconds", written(value)),
            Unit::PerSecond => self.counted("unit-per-second", written(value)),
        }
    }

    fn row(&self, row: &Row<'_>) -> (String, String) {
        // Nobody can picture 0.4 of a shot: it is one more shot on 40% of volleys.
        let partial = matches!(row.figure, Figure::Bonus(Stat::Shots | Stat::Pierce | Stat::Bounces))
            && row.from.into_iter().chain([row.to]).any(|count| (count - count.round()).abs() > 0.01);
        let (prefix, signed) = match row.figure {
            _ if partial => ("partial", true),
            Figure::Weapon(_) => ("figure", false),
            Figure::Bonus(stat) => {
                ("stat", !matches!(stat, Stat::Sight | Stat::CardLimit | Stat::Drain | Stat::Rising))
            }
        };
        let mut label = self.say(&format!("{prefix}-{}", row.figure.name()));
        if let Some(only) = row.only {
            let key = format!("kind-{only}");
            let kind = if self.assets.text(self.language).has(&key) { self.say(&key) } else { self.name(only) };
            label = self.fill("effect-only", &[("kind", kind.into()), ("stat", label.into())]);
        }
        if row.still {
            label = self.fill("effect-still", &[("stat", label.into())]);
        }
        let amount = |value| self.amount(value, if partial { Unit::Share } else { row.figure.unit() }, signed);
        (label, row.from.map_or_else(|| amount(row.to), |from| format!("{}→{}", amount(from), amount(row.to))))
    }

    fn rows_within(&self, rows: &[Row<'_>], width: f32) -> String {
        let mut told: Vec<String> =
            rows.iter().map(|row| self.row(row)).map(|(label, value)| format!("{label} {value}")).collect();
        while self.text_width(&told.join(", "), BODY) > width && told.pop().is_some() {}
        told.join(", ")
    }

    fn effect(&self, effect: &Effect) -> (String, String) {
        self.row(&effect.row(None, 1.0))
    }

    fn gift(&self, gift: &Gift) -> String {
        match *gift {
            Gift::Heal { hp } => self.counted("gift-heal", number(hp)),
            Gift::HealShare { share } => self.counted("gift-heal", self.amount(share, Unit::Share, false)),
            Gift::Coins { coins } => self.counted("gift-coins", coins),
            Gift::Resonance { amount } => self.counted("gift-resonance", number(amount)),
            Gift::Magnet => self.say("gift-magnet"),
            Gift::Stun { time } => self.counted("gift-stun", number(time.0)),
            Gift::Blast { damage } => self.counted("gift-blast", number(damage)),
        }
    }

    fn skill(&self, soul: &Soul) -> String {
        let timed =
            |key, time: f32, other: String| self.fill(key, &[("seconds", number(time).into()), ("n", other.into())]);
        match soul.skill {
            Skill::Pounce { targets, .. } => self.counted("skill-pounce", targets),
            Skill::Dance { time, .. } => self.counted("skill-dance", number(time.0)),
            Skill::Flowers { time, heal, .. } => timed("skill-flowers", time.0, number(heal)),
            Skill::Riders { count, .. } => self.counted("skill-riders", count),
            Skill::Gale { time, cooldown } => timed("skill-gale", time.0, self.amount(cooldown, Unit::Share, false)),
        }
    }

    fn goal(&self, content: &Content, profile: &Profile, unlock: &Unlock) -> String {
        match unlock {
            Unlock::Start => String::new(),
            Unlock::Slay { boss } => self.naming("unlock-slay", &boss.name),
            Unlock::Clear { stage } => self.naming("unlock-clear", &stage.name),
            Unlock::Dwell { band, time } => {
                let band = self.say(&format!("band-{}", band.name()));
                self.fill("unlock-dwell", &[("band", band.into()), ("seconds", number(time.0).into())])
            }
            Unlock::TaegeukBursts { count } => self.counted("unlock-bursts", *count),
            Unlock::Runs { count } => {
                let least = clock(content.camp.counted_run.steps());
                self.fill(
                    "unlock-runs",
                    &[("n", (*count).into()), ("done", profile.runs.min(*count).into()), ("time", least.into())],
                )
            }
            Unlock::OtherCurses => self.say("unlock-curses"),
        }
    }

    fn gear_name(&self, gear: &Gear) -> String {
        self.say(&format!("gear-{}-{}", gear.set, gear.slot.name()))
    }
}
