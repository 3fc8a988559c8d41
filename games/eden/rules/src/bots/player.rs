//! A player who walks, reads a line in 3.5 s and makes a puzzle move in 4 s.

use madang_core::{Action, Bot, Rng};

use super::hands::{Hands, wait};
use super::random::any_look;
use crate::content::Care;
use crate::story::{Menu, Said, Stage};
use crate::{Area, Command, Eden, Id, Move, Screen, Seen, Tile, Verb};

const LINE_TICKS: u32 = 210;
const MOVE_TICKS: u32 = 240;
/// A press that needs no thought, such as a second turn of the same piece.
const QUICK_TICKS: u32 = 30;
/// How long a player waits before looking again.
const GLANCE_TICKS: u32 = 6;
/// How often a newcomer's puzzle move is a wrong try.
const WRONG_TRY: f32 = 0.3;
/// How often a newcomer is at a loss in a puzzle, and tries things until the help comes.
const AT_A_LOSS: f32 = 0.2;

#[derive(Clone, Copy, Default)]
pub struct Habits {
    /// Makes wrong tries, is sometimes at a loss, and takes the help.
    pub fumbles: bool,
    /// Does every favour, lion and nook, and cares for everyone.
    pub thorough: bool,
    /// Walks and acts by tapping.
    pub taps: bool,
}

pub struct Player {
    habits: Habits,
    dice: Rng,
    hands: Option<Hands>,
    /// The line or menu being read, and for how long it has been.
    reading: (Option<Said>, u32),
    last_press: Option<Tile>,
    /// The puzzle last sized up, and the level of help that it will take to go on with it.
    at_a_loss: (Option<Id>, u8),
}

impl Player {
    pub fn new(habits: Habits, dice: Rng) -> Self {
        Self { habits, dice, hands: None, reading: (None, 0), last_press: None, at_a_loss: (None, 0) }
    }

    /// Whether what is shown has been looked at for long enough.
    fn has_read(&mut self, said: Option<Said>, ticks: u32) -> bool {
        self.reading = (said, if self.reading.0 == said { self.reading.1 + 1 } else { 0 });
        let is_read = self.reading.1 >= ticks;
        if is_read {
            self.reading.1 = 0;
        }
        is_read
    }

    fn answer(&mut self, screen: Screen<'_>) -> Option<Command> {
        let choices = screen.choices() as u32;
        match screen.stage() {
            Stage::Scene(_) if choices > 0 => {
                self.has_read(None, LINE_TICKS).then(|| Command::Choose(self.dice.below(choices) as u8))
            }
            Stage::Scene(_) => {
                (screen.said().is_some() && self.has_read(screen.said(), LINE_TICKS)).then_some(Command::Advance)
            }
            Stage::Credits => self.has_read(None, 10 * LINE_TICKS).then_some(Command::Advance),
            Stage::Show { .. } => None,
            Stage::Free => self.has_read(None, 2 * QUICK_TICKS).then(|| self.use_menu(screen))?,
        }
    }

    fn use_menu(&self, screen: Screen<'_>) -> Option<Command> {
        let story = screen.menu_answer().filter(|&answer| answer != Command::Close || !self.habits.thorough);
        story.or(match (screen.menu()?, screen.wants_care(), screen.shopping()) {
            (Menu::Care(who), Some((wanting, care)), _) if who == wanting => match care {
                Care::Talk => Some(Command::Talk),
                Care::Play => Some(Command::Play),
                Care::Gift => screen.gift().map(Command::Give),
            },
            (Menu::Camp, _, Some((gift, _))) => Some(Command::Buy(gift)),
            _ => Some(Command::Close),
        })
    }

    /// Humming somewhere else, or acting on some other piece near the right one.
    fn wrong_try(&mut self, screen: Screen<'_>, right: Move) -> Option<Move> {
        let (near, _) = right.place()?;
        if let Move::Hum { .. } = right {
            let aside = near.shifted(self.dice.below(17) as i16 - 8, self.dice.below(11) as i16 - 5);
            return Some(Move::Hum { at: screen.ground().clearing(aside), note: 0 });
        }
        let is_piece = |&at: &Tile| {
            let verbs = [Verb::Greet, Verb::Ask, Verb::Camp, Verb::Travel, Verb::Launch, Verb::Show];
            at != near && screen.offer_at(at).is_some_and(|offer| !verbs.contains(&offer.verb))
        };
        let pieces = |reach| {
            Some(Area::around(near, reach).tiles().filter(is_piece).collect::<Vec<_>>()).filter(|all| !all.is_empty())
        };
        self.dice.pick(&pieces(3).or_else(|| pieces(9))?).map(|&at| Move::Act { at, tool: None })
    }

    fn fumble(&mut self, screen: Screen<'_>, right: Move) -> Move {
        if !screen.is_in_puzzle() || screen.is_afloat() || !matches!(right, Move::Act { .. } | Move::Hum { .. }) {
            return right;
        }
        if self.at_a_loss.0 != screen.step() {
            self.at_a_loss =
                (screen.step(), if self.dice.chance(AT_A_LOSS) { 1 + self.dice.below(3) as u8 } else { 0 });
        }
        if screen.help().level < self.at_a_loss.1 {
            return Move::Wait;
        }
        let is_wrong = screen.help().level < 2
            && right.place().map(|(at, _)| at) != self.last_press
            && self.dice.chance(WRONG_TRY);
        is_wrong.then(|| self.wrong_try(screen, right)).flatten().unwrap_or(right)
    }

    fn decide(&mut self, screen: Screen<'_>) -> Result<Move, Command> {
        if self.habits.thorough && screen.is_between_acts() && !screen.is_afloat() {
            if let Some(lion) = screen.stirring_lion() {
                return Err(Command::HumTo(lion));
            }
            if let Some(side) = screen.side_move() {
                return Ok(side);
            }
            if let Some((who, _)) = screen.wants_care() {
                return Err(Command::Greet(who));
            }
            if let Some((_, camp)) = screen.shopping() {
                return Ok(Move::Act { at: camp, tool: None });
            }
        }
        let right = screen.story_move();
        if self.habits.fumbles && screen.help().level == 3 && self.at_a_loss == (screen.step(), 3) {
            self.at_a_loss.1 = 0;
            return Err(Command::Help);
        }
        Ok(if self.habits.fumbles && !screen.is_in_game() { self.fumble(screen, right) } else { right })
    }

    fn thought(&mut self, next: Move) -> u32 {
        match next {
            Move::Act { at, .. } if self.last_press.replace(at) == Some(at) => QUICK_TICKS,
            Move::Act { .. } | Move::Hum { .. } | Move::Undo(_) => MOVE_TICKS,
            Move::Stay { .. } | Move::Wait => GLANCE_TICKS,
            Move::Walk(_) | Move::Answer(_) | Move::Call(_) => 0,
        }
    }
}

impl Bot<Eden> for Player {
    fn act(&mut self, seen: &Seen<'_>) -> Action<Eden> {
        let Some(screen) = seen.screen() else {
            let new = Command::New { slot: 0, look: any_look(&mut self.dice) };
            return Action::Command(seen.saved_slot().map_or(new, Command::Continue));
        };
        if *screen.stage() != Stage::Free || screen.menu().is_some() {
            self.hands = None;
            return self.answer(screen).map_or_else(wait, Action::Command);
        }
        if self.hands.as_ref().is_none_or(|hands| hands.is_done) {
            if screen.is_on_errand() || screen.is_mid_stroke() {
                return wait();
            }
            match self.decide(screen) {
                Ok(next) => self.hands = Some(Hands::new(next, screen, self.habits.taps, self.thought(next))),
                Err(command) => return Action::Command(command),
            }
        }
        self.hands.as_mut().map_or_else(wait, |hands| hands.act(screen))
    }
}
