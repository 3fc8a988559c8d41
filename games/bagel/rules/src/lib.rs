//! The rules of the Cosmic Bagel Shop.
