//! The rules of Caravan.
