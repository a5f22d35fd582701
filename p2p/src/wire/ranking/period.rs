//! The weeks and months that have boards of their own.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};
use wildsum_engine::catalog::make24::Date;

use super::{Page, Who};

/// How much time a board covers.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    BorshSerialize,
    BorshDeserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Period {
    #[default]
    All,
    /// From Monday to Sunday, in UTC.
    Week,
    Month,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("expected week, month or all")]
#[non_exhaustive]
pub struct BadPeriod;

impl std::fmt::Display for Period {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::All => "all",
            Self::Week => "week",
            Self::Month => "month",
        })
    }
}

impl std::str::FromStr for Period {
    type Err = BadPeriod;

    fn from_str(text: &str) -> Result<Self, BadPeriod> {
        let named = |period: &Self| period.to_string() == text;
        let all = [Self::All, Self::Week, Self::Month];
        all.into_iter().find(named).ok_or(BadPeriod)
    }
}

/// One week or one month.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    BorshSerialize,
    BorshDeserialize,
)]
pub struct Span {
    period: Period,
    first: Date,
    last: Date,
}

impl Span {
    /// The one that has `date` in it. All time is no span.
    pub fn of(period: Period, date: Date) -> Option<Self> {
        let (first, longest) = match period {
            Period::All => return None,
            // The calendar starts on a Thursday.
            Period::Week => (date.number().saturating_sub((date.number() + 3) % 7), 7),
            Period::Month => (date.number() + 1 - date.year_month_day().2, 31),
        };
        let ordinal = |day: Date| match period {
            Period::Month => day.year_month_day().1,
            _ => (day.number() + 3) / 7,
        };
        let mut days = (first..first + longest).rev().filter_map(Date::from_number);
        Some(Self {
            period,
            first: Date::from_number(first)?,
            last: days.find(|day| ordinal(*day) == ordinal(date))?,
        })
    }

    pub fn period(self) -> Period {
        self.period
    }

    pub fn first(self) -> Date {
        self.first
    }

    pub fn last(self) -> Date {
        self.last
    }

    pub fn previous(self) -> Option<Self> {
        Self::of(self.period, self.first.previous()?)
    }

    pub fn next(self) -> Option<Self> {
        Self::of(self.period, self.last.next()?)
    }
}

/// A page of a board, with the time that it covers.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Board<Row> {
    #[serde(flatten)]
    pub page: Page<Row>,
    /// `None` for all time, which is what a node of the first release gives whatever it is asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub span: Option<Span>,
}

impl<Row> Board<Row> {
    pub fn new(page: Page<Row>, span: Option<Span>) -> Self {
        Self { page, span }
    }
}

/// Who came first on a board in the weeks or months that are over, the latest first.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Winners {
    pub entries: Vec<Won>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Won {
    pub span: Span,
    /// More than one if they tied.
    pub winners: Vec<Who>,
    /// The points won in rated games, or in the unit of a solo row's `score`.
    pub score: u32,
}

impl Won {
    pub fn new(span: Span, winners: Vec<Who>, score: u32) -> Self {
        Self {
            span,
            winners,
            score,
        }
    }
}

impl FromIterator<Won> for Winners {
    fn from_iter<All: IntoIterator<Item = Won>>(all: All) -> Self {
        let entries = all.into_iter().collect();
        Self { entries }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_follow_the_calendar_to_both_its_ends() {
        for (period, date, first, last) in [
            (Period::Week, "2027-01-03", "2026-12-28", "2027-01-03"),
            (Period::Week, "2027-01-04", "2027-01-04", "2027-01-10"),
            (Period::Week, "1970-01-01", "1970-01-01", "1970-01-04"),
            (Period::Week, "9999-12-31", "9999-12-27", "9999-12-31"),
            (Period::Month, "2028-02-01", "2028-02-01", "2028-02-29"),
            (Period::Month, "2026-12-31", "2026-12-01", "2026-12-31"),
        ] {
            let span = Span::of(period, date.parse().unwrap()).unwrap();
            let ends = [span.first(), span.last()].map(String::from);
            assert_eq!(ends, [first, last]);
            let there_and_back = [
                span.next().map(Span::previous),
                span.previous().map(Span::next),
            ];
            assert!(
                there_and_back
                    .into_iter()
                    .flatten()
                    .all(|back| back == Some(span))
            );
        }
    }
}
