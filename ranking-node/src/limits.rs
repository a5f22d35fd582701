//! Every limit on what players hand in. The connection's own limits are `wildsum_signal::Limits`.

use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use wildsum_engine::identity::PlayerKey;
use wildsum_p2p::wire::ranking::{ApiError, ErrorCode};
use wildsum_signal::{Limits, RateLimiter, network_of};

/// A rated game is one deal, which is rarely a tenth of this. It must fit in a league's reply.
pub const RECORD_BYTES: usize = 6 << 20;
/// The longest run is under half of this.
pub const SIGNED_BODY_BYTES: usize = 64 << 10;
/// All the records that are being read or judged, and as much again for each other kind of body.
pub const UPLOAD_BYTES: usize = 64 << 20;
pub const UPLOAD_BYTES_PER_ADDRESS: usize = 8 << 20;
/// The moves of the last ten minutes, and the bytes of those that are not taken yet.
pub const MOVES: usize = 4096;
pub const MOVES_BYTES: usize = 64 << 20;
/// Reports that the operator has not dealt with.
pub const OPEN_REPORTS: usize = 1000;
pub const WAITING_PROOFS: usize = 256;
/// All the packets that wait for a witness thread.
pub const WITNESS_BACKLOG_BYTES: usize = 32 << 20;

/// How many threads check proofs.
pub fn workers() -> usize {
    std::thread::available_parallelism().map_or(1, |cores| cores.get().min(8))
}

/// A rated room has at least two clients.
pub fn witnessed_rooms(limits: Limits) -> Limits {
    Limits {
        clients: limits.clients.div_ceil(2),
        per_address: limits.per_address.div_ceil(2),
    }
}

struct Allowance<K> {
    limiter: Mutex<RateLimiter<K>>,
    what: &'static str,
}

impl<K: std::hash::Hash + Eq> Allowance<K> {
    fn new(burst: u32, refill: Duration, what: &'static str) -> Self {
        Self {
            limiter: Mutex::new(RateLimiter::new(burst, refill)),
            what,
        }
    }

    fn spend(&self, key: K) -> Result<(), ApiError> {
        match self
            .limiter
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .allow(key)
        {
            true => Ok(()),
            false => Err(ApiError::new(
                ErrorCode::RateLimited,
                format!("too many {}; try again in a minute", self.what),
            )),
        }
    }
}

/// Only new work is charged: asking again for something already sealed is free.
pub struct Allowances {
    records: Allowance<IpAddr>,
    results: Allowance<IpAddr>,
    tickets: Allowance<IpAddr>,
    moves: Allowance<IpAddr>,
    reports: Allowance<IpAddr>,
    guesses: Allowance<IpAddr>,
    own_reports: Allowance<PlayerKey>,
    own_tickets: Allowance<PlayerKey>,
    own_renames: Allowance<PlayerKey>,
}

impl Allowances {
    /// Each client that an address may have can hand in a result a minute, and a record in five.
    pub fn new(Limits { per_address, .. }: Limits) -> Self {
        let (minute, clients) = (Duration::from_secs(60), per_address.max(1));
        Self {
            records: Allowance::new(clients, 5 * minute / clients, "games from this address"),
            results: Allowance::new(
                clients.saturating_mul(4),
                minute / clients,
                "results from this address",
            ),
            tickets: Allowance::new(
                clients.saturating_mul(4),
                minute / clients,
                "runs started from this address",
            ),
            moves: Allowance::new(16, minute, "profiles moved from this address"),
            reports: Allowance::new(30, minute, "reports from this address"),
            guesses: Allowance::new(10, minute, "attempts to sign in"),
            own_reports: Allowance::new(5, minute, "reports"),
            own_tickets: Allowance::new(20, minute / 4, "runs started"),
            own_renames: Allowance::new(10, minute, "changes of name"),
        }
    }

    pub fn record(&self, from: IpAddr) -> Result<(), ApiError> {
        self.records.spend(network_of(from))
    }

    pub fn result(&self, from: IpAddr) -> Result<(), ApiError> {
        self.results.spend(network_of(from))
    }

    pub fn a_move(&self, from: IpAddr) -> Result<(), ApiError> {
        self.moves.spend(network_of(from))
    }

    /// The key pays first, so that one eager player cannot use up a shared address.
    pub fn ticket(&self, from: IpAddr, player: PlayerKey) -> Result<(), ApiError> {
        self.own_tickets.spend(player)?;
        self.tickets.spend(network_of(from))
    }

    pub fn report(&self, from: IpAddr, player: PlayerKey) -> Result<(), ApiError> {
        self.own_reports.spend(player)?;
        self.reports.spend(network_of(from))
    }

    /// There is no limit over all addresses, with which a stranger could lock the operator out.
    pub fn guess(&self, from: IpAddr) -> Result<(), ApiError> {
        self.guesses.spend(network_of(from))
    }

    pub fn rename(&self, from: IpAddr, player: PlayerKey) -> Result<(), ApiError> {
        self.own_renames.spend(player)?;
        self.result(from)
    }
}
