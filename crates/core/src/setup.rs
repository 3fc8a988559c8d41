use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Game, unknown};

/// The `--setup KEY=VALUE` pairs. Each game defines its keys.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Setup(pub BTreeMap<String, String>);

impl Setup {
    pub fn of(pairs: &[(&str, &str)]) -> Self {
        Self(pairs.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    /// The comma-separated items of a value.
    pub fn list(&self, key: &str) -> impl Iterator<Item = &str> {
        self.get(key).unwrap_or_default().split(',').map(str::trim).filter(|item| !item.is_empty())
    }

    pub fn parse<T: FromStr<Err: fmt::Display>>(&self, key: &str) -> Result<Option<T>, String> {
        self.get(key).map(|value| value.parse().map_err(|cause| format!("{key}={value}: {cause}"))).transpose()
    }

    /// Refuses a key that the game does not define.
    pub fn check_keys<G: Game>(&self) -> Result<(), String> {
        let known = || G::SETUP_KEYS.iter().map(|&(key, _)| key);
        match self.0.keys().find(|key| !known().any(|known| known == *key)) {
            Some(key) => Err(unknown("key", key, known())),
            None => Ok(()),
        }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs: Vec<String> = self.0.iter().map(|(key, value)| format!("{key}={value}")).collect();
        f.write_str(&pairs.join(" "))
    }
}
