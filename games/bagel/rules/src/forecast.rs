//! An estimate of income.
