//! Parsers for the values of flags.

use std::hash::{BuildHasher, RandomState};
use std::num::{IntErrorKind, NonZeroUsize, ParseIntError};
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::Threads;

/// Parses one of the `NonZero` types, with errors in the user's terms.
pub(crate) fn positive<T: FromStr<Err = ParseIntError>>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => "that is too large",
        _ => "give a whole number, 1 or more, in plain digits",
    })
}

/// Parses a length of time in seconds.
pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("give a number of seconds above 0, such as 10 or 0.5")
}

/// A parser that accepts only these values, by name.
pub(crate) fn one_of<T: Copy + Send + Sync + 'static>(
    values: impl IntoIterator<Item = T>,
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let values: Vec<T> = values.into_iter().collect();
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).map(move |typed| {
        *values
            .iter()
            .find(|&&value| name(value).eq_ignore_ascii_case(&typed))
            .expect("an offered name")
    })
}

/// A seed for a run that was given none, short enough to type again.
pub(crate) fn random_seed() -> u64 {
    RandomState::new().hash_one(0) >> 32
}

/// As many threads as `--threads` asks for, or one for each core.
pub(crate) fn threads(asked: Option<NonZeroUsize>) -> Threads {
    asked.map_or_else(Threads::all, Threads::from)
}
