//! The text that an ended run leaves behind.

use caravan_rules::content::{Skill, Stat};
use caravan_rules::run::{Account, Companion, Deed, Ending, Gear, Item, Run};

use super::{Words, log};
use crate::Now;
use crate::pages::figures;

const MESSAGES: usize = 30;

pub fn file_name(run: &Run) -> String {
    format!("morgue/caravan-{}-{}-{}.txt", run.seed, run.line.name(), run.turn)
}

/// The rows that add up to the score.
pub fn score_rows(words: Words<'_>, ending: &Ending) -> Vec<(String, i32)> {
    let rows = [
        ("gold", ending.gold),
        ("sale", ending.sale),
        ("debt", -ending.debt),
        ("depth", ending.depth_bonus),
        ("party", ending.party_bonus),
    ];
    rows.into_iter().map(|(id, amount)| (words.of("score", id), amount)).collect()
}

/// Income is positive.
pub fn ledger_rows(words: Words<'_>, run: &Run) -> Vec<(String, i32)> {
    let signed = |account: Account| run.record.ledger[account as usize] * if account.is_income() { 1 } else { -1 };
    Account::ALL.into_iter().map(|account| (words.of("account", account.name()), signed(account))).collect()
}

pub fn lines(now: Now<'_>) -> Vec<String> {
    let (run, words) = (now.run, now.words);
    let mut lines = vec![say!(words, "morgue-title", seed = run.seed.to_string(), turns = run.turn)];
    let mut section = |id: &str, body: Vec<String>| {
        lines.extend([String::new(), words.of("morgue", id)]);
        lines.extend(body.into_iter().map(|line| format!("  {line}").trim_end().to_owned()));
    };
    let sums = |rows: Vec<(String, i32)>| rows.into_iter().map(|(label, amount)| format!("{amount:>7}  {label}"));
    if let Some(ending) = &run.ending {
        let rows = [score_rows(words, ending), vec![(words.of("score", "total"), ending.score)]].concat();
        section("fate", std::iter::once(words.fate(ending.fate)).chain(sums(rows)).collect());
    }
    section("employer", employer(now));
    section("companions", run.record.companions.iter().flat_map(|each| companion(now, each)).collect());
    section("ledger", sums(ledger_rows(words, run)).collect());
    let milestones = run.record.milestones.iter().map(|milestone| {
        let told = deed(words, milestone.deed, milestone.depth);
        format!("{:>7}  {}", milestone.turn, say!(words, "morgue-milestone", depth = milestone.depth, deed = told))
    });
    section("milestones", milestones.collect());
    let told = run.log.iter().filter_map(|(turn, event)| Some(format!("{turn:>7}  {}", log::message(words, event)?.0)));
    let mut messages: Vec<String> = told.collect();
    section("messages", messages.split_off(messages.len().saturating_sub(MESSAGES)));
    section("map", run.map_text());
    lines
}

fn pairs(words: Words<'_>, rows: impl IntoIterator<Item = (String, String)>) -> String {
    words.list(rows.into_iter().map(|(label, value)| format!("{label} {value}")))
}

fn gear(words: Words<'_>, gear: &Gear) -> String {
    say!(words, "morgue-gear", list = words.list(gear.iter().map(|item| words.item(item))))
}

fn employer(Now { run, words, sight, .. }: Now<'_>) -> Vec<String> {
    let employer = &run.employer;
    let stats = Stat::ALL.map(|stat| (words.of("stat", stat.name()), employer.stat(stat).to_string()));
    let skills = Skill::ALL.map(|skill| (words.of("skill", skill.name()), employer.skill(skill).to_string()));
    let packed = |item: &Item| format!("{} {}", words.item(item), words.amount(item)).trim_end().to_owned();
    vec![
        say!(words, "level", n = employer.level),
        pairs(words, figures::rows(words, &sight.sheet(run.you()))),
        pairs(words, stats),
        pairs(words, skills),
        gear(words, &run.you().gear),
        say!(words, "morgue-pack", list = words.list(employer.pack.iter().map(packed))),
    ]
}

fn companion(Now { run, words, sight, .. }: Now<'_>, companion: &Companion) -> Vec<String> {
    let fate = companion.death.map_or_else(|| words.text.get("companion-lives"), |death| words.death(death));
    let living = run.mercenaries().find(|(_, actor)| actor.id == companion.id);
    let gifts = words.list(companion.gifts.iter().map(|item| words.item(item)));
    let details = [
        Some(say!(words, "companion-record", hd = companion.hd, kills = companion.kills, depth = companion.joined_on)),
        living.map(|(_, actor)| pairs(words, figures::rows(words, &sight.sheet(actor)))),
        Some(gear(words, &companion.gear)),
        Some(say!(words, "morgue-gifts", list = gifts)),
    ];
    let details = details.into_iter().flatten().map(|line| format!("  {line}"));
    std::iter::once(format!("{}: {fate}", words.companion(companion))).chain(details).collect()
}

fn deed(words: Words<'_>, deed: Deed, depth: i32) -> String {
    match deed {
        Deed::Reached => {
            say!(words, "deed-reached", place = words.of("theme", words.content.floor(depth).theme.name()))
        }
        Deed::Hired(who) => say!(words, "log-hired", who = words.who(who)),
        Deed::Promoted(who) => say!(words, "log-promoted", who = words.who(who), form = words.kind(who.kind)),
        Deed::Lost(who) => say!(words, "log-died", who = words.who(who)),
        Deed::Slew(kind) => say!(words, "deed-slew", who = words.kind(kind)),
        Deed::FoundArtefact(item) => say!(words, "deed-found", item = words.item_kind(item)),
        Deed::LiftedOrb => words.text.get("deed-orb"),
    }
}
