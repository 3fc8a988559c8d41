//! The rules of the smallest game, which tests the host and the lab.
