//! The rules of Till Cockcrow.
