use serde::{Deserialize, Serialize};
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    pub profile: crate::Profile,
    pub run: Option<crate::run::Run>,
}
