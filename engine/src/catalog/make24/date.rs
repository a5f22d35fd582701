//! Calendar days in UTC.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use borsh::{BorshDeserialize, BorshSerialize};

const DAY_SECONDS: u64 = 86_400;
const FIRST_YEAR: u32 = 1970;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("expected a date from 1970 on, written like 2027-01-31")]
pub struct NotADate;

/// A UTC day from 1970-01-01 to 9999-12-31, written `YYYY-MM-DD`.
#[derive(
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    BorshSerialize,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(try_from = "String", into = "String")]
pub struct Date(u32);

impl Date {
    const LAST: Self = Self(days_before(10_000) - 1);

    /// The day that is `number` days after 1970-01-01.
    pub fn from_number(number: u32) -> Option<Self> {
        (number <= Self::LAST.0).then_some(Self(number))
    }

    pub fn number(self) -> u32 {
        self.0
    }

    /// The day on which a Unix time falls.
    pub fn at(unix: Duration) -> Self {
        Self((unix.as_secs() / DAY_SECONDS).min(Self::LAST.0.into()) as u32)
    }

    /// The Unix time of the midnight that begins the day.
    pub fn start(self) -> Duration {
        Duration::from_secs(u64::from(self.0) * DAY_SECONDS)
    }

    /// The Unix time of the midnight that ends the day.
    pub fn end(self) -> Duration {
        self.start() + Duration::from_secs(DAY_SECONDS)
    }

    pub fn next(self) -> Option<Self> {
        Self::from_number(self.0 + 1)
    }

    pub fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }
}

/// Days from 1970 to the first day of `year`.
const fn days_before(year: u32) -> u32 {
    const fn leap_days(year: u32) -> u32 {
        (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400
    }
    (year - FIRST_YEAR) * 365 + leap_days(year) - leap_days(FIRST_YEAR)
}

fn month_lengths(year: u32) -> [u32; 12] {
    let february = 28 + (days_before(year + 1) - days_before(year) - 365);
    [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

impl Date {
    /// Months and days count from 1.
    pub fn year_month_day(self) -> (u32, u32, u32) {
        let mut year = FIRST_YEAR + self.0 / 366;
        while days_before(year + 1) <= self.0 {
            year += 1;
        }
        let (mut month, mut day) = (0, self.0 - days_before(year));
        let lengths = month_lengths(year);
        while day >= lengths[month] {
            day -= lengths[month];
            month += 1;
        }
        (year, month as u32 + 1, day + 1)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.year_month_day();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

impl fmt::Debug for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Date {
    type Err = NotADate;

    fn from_str(text: &str) -> Result<Self, NotADate> {
        let mut parts = text.split('-');
        let mut part = |digits: usize, lowest: u32, highest: u32| {
            parts
                .next()
                .filter(|part| part.len() == digits && part.bytes().all(|b| b.is_ascii_digit()))
                .and_then(|part| part.parse().ok())
                .filter(|number| (lowest..=highest).contains(number))
                .ok_or(NotADate)
        };
        let year = part(4, FIRST_YEAR, 9999)?;
        let month = part(2, 1, 12)? as usize - 1;
        let lengths = month_lengths(year);
        let day = part(2, 1, lengths[month])? - 1;
        match parts.next() {
            None => Ok(Self(
                days_before(year) + lengths[..month].iter().sum::<u32>() + day,
            )),
            Some(_) => Err(NotADate),
        }
    }
}

impl TryFrom<String> for Date {
    type Error = NotADate;

    fn try_from(text: String) -> Result<Self, NotADate> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

impl BorshDeserialize for Date {
    fn deserialize_reader<R: std::io::Read>(reader: &mut R) -> std::io::Result<Self> {
        Self::from_number(u32::deserialize_reader(reader)?)
            .ok_or_else(|| std::io::Error::other(NotADate))
    }
}
