/// Declares a content struct of whole numbers, each with the range that loading accepts.
macro_rules! numbers {
    ($(#[$meta:meta])* pub struct $name:ident {
        $($(#[$field_meta:meta])* $field:ident: $least:literal..=$most:literal,)*
        $(; $($(#[$other_meta:meta])* $other:ident: $kind:ty,)*)?
    }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($(#[$field_meta])* #[schemars(range(min = $least, max = $most))] pub $field: i32,)*
            $($($(#[$other_meta])* pub $other: $kind,)*)?
        }
    };
}

pub(super) use numbers;
