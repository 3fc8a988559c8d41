//! Any input at all.

use madang_core::{Action, Bot, Rng};

use crate::story::{Card, Look};
use crate::{Command, Eden, Held, Id, Screen, Seen};

pub struct Random {
    dice: Rng,
    held: Held,
    ticks: u32,
}

pub fn any_look(dice: &mut Rng) -> Look {
    let [hair, clothes, accessory] = Look::CHOICES.map(|count| dice.below(count.into()) as u8);
    Look { hair, clothes, accessory }
}

impl Random {
    pub fn new(dice: Rng) -> Self {
        Self { dice, held: Held::default(), ticks: 0 }
    }

    fn any_command(&mut self, screen: Screen<'_>) -> Command {
        let (content, dice) = (screen.content, &mut self.dice);
        let mut any = |ids: Vec<Id>| dice.pick(&ids).copied().unwrap_or_default();
        let person = any(content.people.iter().map(|person| person.id).collect());
        let lion = any(content.lions.iter().map(|lion| lion.id).collect());
        let gift = any(content.gifts.iter().map(|gift| gift.id).collect());
        let region = any(content.regions.iter().map(|region| region.id).collect());
        let small = dice.below(6) as u8;
        match dice.below(48) {
            0..10 => Command::Act,
            10..16 => {
                Command::Tap(screen.player().tile().shifted(dice.below(17) as i16 - 8, dice.below(13) as i16 - 6))
            }
            16..20 => Command::Hum(small),
            20..24 => Command::Advance,
            24..26 => Command::Choose(small / 2),
            26 => Command::Skip,
            27 => Command::Sit,
            28 => Command::Turn,
            29 => Command::Pick(small),
            30 => Command::Cycle,
            31 => Command::Help,
            32 => Command::Greet(if small < 3 { person } else { lion }),
            33 => Command::Talk,
            34 => Command::Play,
            35 => Command::Give(screen.gift().unwrap_or(gift)),
            36 => Command::Rest,
            37 => Command::Buy(gift),
            38 => Command::Dress(any_look(dice)),
            39 => Command::Travel(region),
            40 => Command::HumTo(lion),
            41 => Command::Summon(Some(lion).filter(|_| small > 0)),
            42 => Command::WalkWith(person),
            43 => Command::Invite(Card(std::array::from_fn(|_| dice.below(17) as u8))),
            _ => Command::Close,
        }
    }
}

impl Bot<Eden> for Random {
    fn act(&mut self, seen: &Seen<'_>) -> Action<Eden> {
        let Some(screen) = seen.screen() else {
            let new = Command::New { slot: 0, look: any_look(&mut self.dice) };
            return Action::Command(seen.saved_slot().map_or(new, Command::Continue));
        };
        if self.dice.chance(0.08) {
            return Action::Command(self.any_command(screen));
        }
        if self.ticks == 0 {
            let mut axis = || (self.dice.below(201) as i16 - 100) as i8;
            let stick = Held { x: axis(), y: axis(), run: self.dice.chance(0.3) };
            self.held = if self.dice.chance(0.5) { stick } else { Held::default() };
            self.ticks = 5 + self.dice.below(70);
        }
        self.ticks -= 1;
        Action::Hold(self.held)
    }
}
