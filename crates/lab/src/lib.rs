//! Bots over many seeds: statistics, target bands, comparison, tuning, reports and benchmarks.

pub mod balance;
pub mod batch;
pub mod bench;
pub mod compare;
pub mod page;
pub mod report;
pub mod sim;
pub mod stats;
pub mod targets;
pub mod tune;
