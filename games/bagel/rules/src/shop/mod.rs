//! What stands in the bakery. All of it is on the screen.

mod oven;
mod rack;

use serde::{Deserialize, Serialize};

pub use self::{oven::*, rack::*};
use crate::Content;
use crate::content::{FlavourId, RegularId};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shop {
    pub clock: Clock,
    pub dropper: Dropper,
    pub tray: Tray,
    pub oven: Oven,
    pub rack: Rack,
    /// As many as the skills gave when the shift opened.
    pub seats: Vec<Option<Guest>>,
    /// From 0 to 1, when the next guest takes a free seat.
    pub arrival: f64,
    /// Ticks before anyone may sit down.
    pub(crate) turnover: u32,
    pub robots: Robots,
    /// The last id given to a dough or a guest.
    last_id: u32,
}

impl Shop {
    pub(crate) fn new(content: &Content) -> Self {
        Self {
            clock: Clock::default(),
            dropper: Dropper { aim: content.oven.width / 2.0, ..Dropper::default() },
            tray: Tray::default(),
            oven: Oven::default(),
            rack: Rack::default(),
            seats: Vec::new(),
            arrival: 0.0,
            turnover: 0,
            robots: Robots::default(),
            last_id: 0,
        }
    }

    pub(crate) fn next_id(&mut self) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }

    /// Each guest with their seat.
    pub fn guests(&self) -> impl Iterator<Item = (u8, &Guest)> + Clone {
        self.seats.iter().enumerate().filter_map(|(seat, guest)| Some((seat as u8, guest.as_ref()?)))
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Clock {
    /// Since the shift opened.
    pub ticks: u32,
    /// What time nodes have added.
    pub extra_s: f64,
    /// Ticks left in the last call.
    pub last_call: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Dropper {
    /// An x in the oven.
    pub aim: f32,
    pub shut: bool,
    /// Whether it waits for room on the rack.
    pub jammed: bool,
    /// From 0 to 1, when it drops.
    pub charge: f64,
    pub(crate) drops: u32,
    /// Ticks since the player last aimed in this shift.
    pub(crate) since_aimed: Option<u32>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Tray {
    /// Given as shifts opened. These go first.
    pub morning: u32,
    /// Earned during play.
    pub extra: u32,
    pub(crate) charge: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guest {
    pub id: u32,
    pub regular: Option<RegularId>,
    /// A random number from which the view picks a stranger's face.
    pub look: u16,
    pub tier: u8,
    pub flavour: Option<FlavourId>,
    /// Ticks that they will wait in all. The guest whose order ends the voyage has no limit.
    pub patience: Option<u32>,
    pub waited: u32,
}

impl Guest {
    pub fn is_finale(&self) -> bool {
        self.patience.is_none()
    }

    /// From 1 on arrival to 0 on leaving.
    pub fn patience_left(&self) -> f32 {
        self.patience.map_or(1.0, |patience| 1.0 - self.waited as f32 / patience.max(1) as f32)
    }

    /// Whether `bagel` is exactly their order.
    pub fn wants(&self, bagel: &Baked) -> bool {
        bagel.tier == self.tier && self.flavour.is_none_or(|flavour| bagel.flavour == Some(flavour))
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Robots {
    /// Ticks left in the run.
    pub running: u32,
    /// Ticks left in the recharge.
    pub recharging: u32,
    /// The whole length of that run or recharge, for a gauge.
    pub span: u32,
    pub(crate) merger: f64,
    /// Ticks for which the Merger has been ready with no pair to take.
    pub(crate) merger_waited: u32,
    pub(crate) kneader: f64,
    /// Seconds that teamwork has cut from the next recharge.
    pub(crate) cut_s: f64,
}

impl Robots {
    pub fn are_ready(&self) -> bool {
        self.running == 0 && self.recharging == 0
    }
}
