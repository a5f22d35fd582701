//! What the ranking side of a node reports at `/metrics`.

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

type Labelled<M> = Family<[(&'static str, String); 1], M>;

#[derive(Clone)]
pub struct Metrics {
    pub sealed: Labelled<Counter>,
    pub refused: Labelled<Counter>,
    pub replicated: Counter,
    pub rejected_seals: Counter,
    pub rebuilds: Counter,
    pub seals: Gauge,
    pub unchecked: Gauge,
    pub missing: Gauge,
    pub clock_jumps: Counter,
    pub last_backup: Gauge,
    pub games: Gauge,
    pub players: Gauge,
    pub forks: Gauge,
    pub witnessed: Gauge,
    pub witness_drops: Counter,
    pub journal_bytes: Gauge,
    pub writable: Gauge,
    pub verify_seconds: Histogram,
    pub sync_seconds: Histogram,
}

impl Metrics {
    pub fn register(registry: &mut Registry) -> Self {
        fn add<M: prometheus_client::registry::Metric + Clone>(
            registry: &mut Registry,
            name: &str,
            help: &str,
            metric: M,
        ) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let seconds = || Histogram::new(exponential_buckets(0.001, 3.0, 8));
        let r = registry;
        Self {
            sealed: add(
                r,
                "sealed",
                "Results sealed here, by kind",
                Family::default(),
            ),
            refused: add(
                r,
                "submissions_refused",
                "Submissions refused, by error code",
                Family::default(),
            ),
            replicated: add(
                r,
                "replicated",
                "Seals taken from other nodes",
                Counter::default(),
            ),
            rejected_seals: add(
                r,
                "rejected_seals",
                "Seals from other nodes that did not verify",
                Counter::default(),
            ),
            rebuilds: add(
                r,
                "index_rebuilds",
                "Rebuilds of the index while running",
                Counter::default(),
            ),
            seals: add(r, "seals", "Seals held that count", Gauge::default()),
            unchecked: add(
                r,
                "unchecked_seals",
                "Seals held that only a newer program can check and count",
                Gauge::default(),
            ),
            missing: add(
                r,
                "missing_seals",
                "Seals acknowledged and since lost; at least 1 if that is in doubt",
                Gauge::default(),
            ),
            clock_jumps: add(
                r,
                "clock_jumps",
                "Times that the clock has been seen to jump",
                Counter::default(),
            ),
            last_backup: add(
                r,
                "last_backup_timestamp_seconds",
                "When the latest scheduled backup was made",
                Gauge::default(),
            ),
            games: add(r, "games", "Rated games on the boards", Gauge::default()),
            players: add(r, "players", "Players named by a seal", Gauge::default()),
            forks: add(r, "forks", "Chains known to have forked", Gauge::default()),
            witnessed: add(
                r,
                "witnessed_games",
                "Games that the witness is following",
                Gauge::default(),
            ),
            witness_drops: add(
                r,
                "witness_drops",
                "Packets that the witness had no room for",
                Counter::default(),
            ),
            journal_bytes: add(r, "journal_bytes", "Size of the journal", Gauge::default()),
            writable: add(
                r,
                "storage_writable",
                "1 while results can be stored",
                Gauge::default(),
            ),
            verify_seconds: add(
                r,
                "verify_seconds",
                "Time to verify a record that was handed in",
                seconds(),
            ),
            sync_seconds: add(
                r,
                "journal_sync_seconds",
                "Time to write and sync the journal",
                seconds(),
            ),
        }
    }
}

/// Counts one under a label: the JSON name of `value`.
pub fn count(family: &Labelled<Counter>, label: &'static str, value: impl serde::Serialize) {
    if let Ok(serde_json::Value::String(name)) = serde_json::to_value(value) {
        family.get_or_create(&[(label, name)]).inc();
    }
}
