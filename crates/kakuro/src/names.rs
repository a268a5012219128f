//! Choices that people name, such as a level or a format.

use std::fmt::Display;

/// A word that is none of the names it could be. Its message lists those.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the choices are {0}")]
pub struct NameError(String);

/// The one of `choices` that displays as `name`, in capitals or not.
pub fn choose<T: Display + Copy>(choices: &[T], name: &str) -> Result<T, NameError> {
    let chosen = choices.iter().find(|it| it.to_string().eq_ignore_ascii_case(name));
    chosen.copied().ok_or_else(|| {
        let mut names: Vec<String> = choices.iter().map(T::to_string).collect();
        let last = names.pop().unwrap_or_default();
        NameError(format!("{} and {last}", names.join(", ")))
    })
}
