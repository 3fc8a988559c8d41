//! Bots over many seeds: statistics, target bands and benchmarks.
