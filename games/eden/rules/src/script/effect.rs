//! The commands of scripts and of story.json.

use madang_core::unknown;
use serde::de::value::{Error, StrDeserializer};
use serde::de::{DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Serialize};

use crate::content::Content;
use crate::{Dir, Id};

const LONGEST_WAIT: u32 = 600;
const MOST: u32 = 10_000;
const USAGES: [&str; 23] = [
    "set FLAG",
    "bond WHO POINTS",
    "cheer FRIEND_POINTS LION_POINTS",
    "soil AMOUNT",
    "light AMOUNT",
    "give GIFT",
    "join PERSON",
    "wake PERSON...",
    "rise LION",
    "meet LION",
    "summon LION",
    "welcome PERSON",
    "travel REGION MARK",
    "night",
    "credits",
    "move WHO TARGET",
    "face WHO TARGET",
    "emote WHO KIND",
    "fx NAME WHO...",
    "sound NAME",
    "camera TARGET",
    "wait TICKS",
    "eaves",
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Set(Id),
    Bond(Id, u32),
    /// Bond points for every companion, and for every lion that is awake.
    Cheer(u32, u32),
    Soil(u32),
    Light(u32),
    Give(Id),
    Join(Id),
    /// They wake on one tick and join.
    Wake(Vec<Id>),
    /// A lion rises from its person and is met.
    Rise(Id),
    Meet(Id),
    Summon(Id),
    /// Someone whom the player invited gets the welcome gift; the player gets nothing.
    Welcome(Id),
    Travel(Id, Id),
    /// A night passes.
    Night,
    Credits,
    /// Every lion not yet met is met.
    Eaves,
    /// Up to someone, or with `None` out of sight.
    Move(Id, Option<Id>),
    Face(Id, Id),
    Emote(Id, Emote),
    Fx(Fx, Vec<Id>),
    Sound(Sound),
    Camera(Option<Id>),
    Wait(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Emote {
    Note,
    Question,
    Surprise,
    Laugh,
    Tear,
    Heart,
    Dots,
    Sleep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Fx {
    R1,
    R2,
    R3,
    R4,
    R5,
    R6,
    R7,
    R8,
    Ember,
    GoldRise,
    Pillar,
    HaloPulse,
    PraiseWave,
    WindStreak,
    Ascend,
    Bloom,
    Backlit,
    Flow,
    FlameTex,
    JoyFlash,
    /// The peak scene's own picture.
    Vista,
}

impl Fx {
    pub fn needs_peak(self) -> bool {
        use Fx::*;
        matches!(self, R4 | R8 | Pillar | Bloom | Backlit | JoyFlash | Vista)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sound {
    Heartbeat,
    Wind,
    Choir,
    Bell,
}

/// The variant of an enum that is stored as `word`.
pub(super) fn named<T: DeserializeOwned>(what: &str, word: &str) -> Result<T, String> {
    let word: StrDeserializer<'_, Error> = word.into_deserializer();
    T::deserialize(word).map_err(|cause| cause.to_string().replacen("variant", what, 1))
}

pub(super) fn among(what: &str, word: &str, known: impl Iterator<Item = Id> + Clone) -> Result<Id, String> {
    known.clone().find(|id| *id == word).ok_or_else(|| unknown(what, word, known))
}

/// A person or a lion.
pub(super) fn someone(content: &Content, word: &str) -> Result<Id, String> {
    let people = content.people.iter().map(|person| person.id);
    among("person or lion", word, people.chain(content.lions.iter().map(|lion| lion.id)))
}

impl Effect {
    pub(crate) fn parse(content: &Content, command: &str) -> Result<Self, String> {
        let who = |word: &str| someone(content, word);
        let person = |word: &str| among("person", word, content.people.iter().map(|person| person.id));
        let lion = |word: &str| among("lion", word, content.lions.iter().map(|lion| lion.id));
        let up_to = |most: u32, word: &str| {
            let number = word.parse().ok().filter(|&number| number <= most);
            number.ok_or_else(|| format!("`{word:.40}` is not a whole number from 0 to {most}"))
        };
        let words: Vec<&str> = command.split_whitespace().collect();
        Ok(match words[..] {
            ["set", flag] => Self::Set(Id::parse(flag.trim_start_matches("flag."))?),
            ["bond", whom, points] => Self::Bond(who(whom)?, up_to(MOST, points)?),
            ["cheer", friends, lions] => Self::Cheer(up_to(MOST, friends)?, up_to(MOST, lions)?),
            ["soil", amount] => Self::Soil(up_to(MOST, amount)?),
            ["light", amount] => Self::Light(up_to(MOST, amount)?),
            ["give", gift] => Self::Give(among("gift", gift, content.gifts.iter().map(|gift| gift.id))?),
            ["join", whom] => Self::Join(person(whom)?),
            ["wake", _, ..] => Self::Wake(words[1..].iter().map(|word| person(word)).collect::<Result<_, _>>()?),
            ["rise", which] => Self::Rise(lion(which)?),
            ["meet", which] => Self::Meet(lion(which)?),
            ["summon", which] => Self::Summon(lion(which)?),
            ["welcome", whom] => Self::Welcome(person(whom)?),
            ["travel", region, mark] => {
                Self::Travel(among("region", region, content.regions.iter().map(|region| region.id))?, Id::parse(mark)?)
            }
            ["night"] => Self::Night,
            ["credits"] => Self::Credits,
            ["eaves"] => Self::Eaves,
            ["move", whom, "away"] => Self::Move(who(whom)?, None),
            ["move", whom, target] => Self::Move(who(whom)?, Some(who(target)?)),
            ["face", whom, dir] if Dir::named(dir).is_some() => Self::Face(who(whom)?, Id::new(dir)),
            ["face", whom, target] => Self::Face(who(whom)?, who(target)?),
            ["emote", whom, kind] => Self::Emote(who(whom)?, named("emote", kind)?),
            ["fx", name, ref on @ ..] => {
                Self::Fx(named("effect", name)?, on.iter().map(|word| who(word)).collect::<Result<_, _>>()?)
            }
            ["sound", name] => Self::Sound(named("sound", name)?),
            ["camera", "back"] => Self::Camera(None),
            ["camera", target] => Self::Camera(Some(who(target)?)),
            ["wait", ticks] => Self::Wait(up_to(LONGEST_WAIT, ticks)?),
            _ => {
                let name = words.first().copied().unwrap_or_default();
                let name_of = |usage: &'static str| usage.split(' ').next().unwrap_or_default();
                return Err(match USAGES.into_iter().find(|&usage| name_of(usage) == name) {
                    Some(usage) => format!("expected `{usage}`"),
                    None => unknown("command", name, USAGES.map(name_of)),
                });
            }
        })
    }
}
