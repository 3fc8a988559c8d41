//! Lasting progress, and all that is done with it between runs.

mod gear;
mod profile;
mod settlement;
mod trade;

pub use self::{gear::*, profile::*, settlement::*, trade::*};
