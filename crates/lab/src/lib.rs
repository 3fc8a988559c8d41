//! Bots over many seeds: statistics, target bands and benchmarks.

pub mod balance;
pub mod bench;
pub mod sim;
pub mod stats;
pub mod targets;
