//! The rules of Edengo.
