//! What a check found, as an operator reads it.

use std::fmt;

use wildsum_engine::text::count;

use crate::words::quoted;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Fine,
    /// Worth knowing, but it may be meant.
    Note,
    Fault,
}

#[derive(Debug)]
struct Finding {
    verdict: Verdict,
    topic: &'static str,
    seen: String,
    remedy: Option<String>,
}

#[doc(hidden)]
#[derive(Debug, Default)]
pub struct Report {
    findings: Vec<Finding>,
    /// A fault kept the later checks from running.
    pub(super) cut_short: bool,
}

impl Report {
    pub fn faults(&self) -> usize {
        let verdicts = self.findings.iter().map(|finding| finding.verdict);
        verdicts.filter(|&found| found == Verdict::Fault).count()
    }

    pub(super) fn fine(&mut self, topic: &'static str, seen: &str) {
        self.add(Verdict::Fine, topic, seen, None);
    }

    pub(super) fn note(&mut self, topic: &'static str, seen: &str, remedy: &str) {
        self.add(Verdict::Note, topic, seen, Some(remedy));
    }

    pub(super) fn fault(&mut self, topic: &'static str, seen: &str, remedy: &str) {
        self.add(Verdict::Fault, topic, seen, Some(remedy));
    }

    fn add(&mut self, verdict: Verdict, topic: &'static str, seen: &str, remedy: Option<&str>) {
        self.findings.push(Finding {
            verdict,
            topic,
            seen: quoted(seen),
            remedy: remedy.map(quoted),
        });
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Finding {
            verdict,
            topic,
            seen,
            remedy,
        } in &self.findings
        {
            let verdict = match verdict {
                Verdict::Fine => "ok",
                Verdict::Note => "note",
                Verdict::Fault => "FAULT",
            };
            writeln!(f, "{verdict:6}{topic:13}{seen}")?;
            if let Some(remedy) = remedy {
                writeln!(f, "{:19}{remedy}", "")?;
            }
        }
        match (self.faults(), self.cut_short) {
            (0, _) => write!(f, "No fault, as seen from here."),
            (faults, false) => write!(f, "Found {}.", count(faults, "fault")),
            (faults, true) => write!(
                f,
                "Found {}, and could check no further.",
                count(faults, "fault")
            ),
        }
    }
}
