//! Where results are handed in. Each goes through the cheap checks first, then the limits, then
//! its proofs, and is answered only once it is on the disk and the boards.

mod reports;

use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::Semaphore;
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::{Identity, PlayerKey};
use wildsum_engine::ledger::{self, Verified};
use wildsum_p2p::entropy;
use wildsum_p2p::wire::ranking::{
    ApiError, DailyAnswer, ErrorCode, FinishedRun, Issued, MoveStatus, Placed, Receipt, Rename,
    Ticket, TicketRequest, UnixMillis, Who, open_body,
};

pub use self::reports::Noted;
pub use crate::clock::unix_time;
use crate::clock::{GameClock, unix_millis};
use crate::club::Office;
use crate::followed::Followed;
use crate::index::{Paging, ScoreBoard};
use crate::judge;
use crate::limits::{self, Allowances};
use crate::metrics::Metrics;
use crate::moves::Moves;
use crate::seal::{Claim, Outcome, Seal, Verdict};
use crate::store::{Store, stopping, unavailable};
use crate::tickets::Tickets;

pub struct Desk {
    identity: Identity,
    pub store: Store,
    pub office: Arc<Office>,
    pub metrics: Metrics,
    pub followed: Followed,
    tickets: Mutex<Tickets>,
    moves: Mutex<Moves>,
    /// Only a verified game may ask, or a flood of requests could push it ahead of the real time.
    game_clock: GameClock,
    pub allowances: Allowances,
    /// One permit for each core, and one for each proof that is running or waiting for a core.
    cores: Arc<Semaphore>,
    backlog: Semaphore,
    /// Every seat hands in the same game at once. They take turns, and all but one find it sealed.
    turns: [tokio::sync::Mutex<()>; 256],
}

impl Desk {
    pub fn new(
        identity: Identity,
        store: Store,
        office: Arc<Office>,
        allowances: Allowances,
        metrics: Metrics,
    ) -> Self {
        Self {
            identity,
            store,
            office,
            metrics,
            followed: Followed::default(),
            tickets: Mutex::default(),
            moves: Mutex::default(),
            allowances,
            game_clock: GameClock::default(),
            cores: Arc::new(Semaphore::new(limits::workers())),
            backlog: Semaphore::new(limits::WAITING_PROOFS),
            turns: std::array::from_fn(|_| Default::default()),
        }
    }

    pub fn key(&self) -> PlayerKey {
        self.identity.key()
    }

    pub async fn take_record(
        self: Arc<Self>,
        from: IpAddr,
        bytes: Vec<u8>,
    ) -> Result<Receipt, ApiError> {
        let genesis = ledger::peek(&bytes).map_err(judge::refused_record)?;
        let game = genesis.id();
        let _turn = self.turns[usize::from(game.0[0])].lock().await;
        if let Some(receipt) = self.store.read(move |index| index.receipt(&game)).await? {
            return Ok(receipt);
        }
        let players = judge::players(&genesis, self.key())?;
        self.refuse_banned(players.iter().map(|named| named.player).collect())
            .await?;
        self.allowances.record(from)?;
        let seconds = self.metrics.verify_seconds.clone();
        let verifying = self.off_thread(move || {
            let began = Instant::now();
            let verified = ledger::verify_acknowledged(&bytes);
            seconds.observe(began.elapsed().as_secs_f64());
            (bytes, verified)
        });
        let (bytes, verified) = verifying.await?;
        let (verified, acknowledged) = verified.map_err(judge::refused_record)?;
        if verified.ratable && !acknowledged {
            self.leave_to_witness(game)?;
        }
        self.seal_game(bytes, &verified).await
    }

    /// A move that the table has not acknowledged may never have been shown to it.
    pub fn leave_to_witness(&self, game: Hash) -> Result<(), ApiError> {
        match self.followed.contains(game) {
            true => Err(unavailable(
                "the game's witness has not seen it end this way",
            )),
            false => Ok(()),
        }
    }

    /// For a game that this node's witness has followed and verified.
    pub async fn take_witnessed(
        &self,
        bytes: Vec<u8>,
        verified: &Verified,
    ) -> Result<Receipt, ApiError> {
        if bytes.len() > limits::RECORD_BYTES {
            return Err(ApiError::new(
                ErrorCode::TooLarge,
                "the record is too large to rate",
            ));
        }
        let players = judge::players(&verified.genesis, self.key())?;
        self.refuse_banned(players.iter().map(|named| named.player).collect())
            .await?;
        self.seal_game(bytes, verified).await
    }

    async fn seal_game(&self, bytes: Vec<u8>, verified: &Verified) -> Result<Receipt, ApiError> {
        let (verdict, game) = (judge::game(verified, self.key())?, verified.game);
        self.store
            .seal(Claim {
                time: self.game_clock.next(unix_millis()),
                evidence: bytes,
                verdict,
            })
            .await?;
        let receipt = self.store.read(move |index| index.receipt(&game)).await?;
        receipt.ok_or_else(not_shown_yet)
    }

    pub async fn issue_ticket(
        self: Arc<Self>,
        from: IpAddr,
        body: Vec<u8>,
    ) -> Result<Issued, ApiError> {
        let request = open_body::<TicketRequest>(&body)?;
        let player = request.signer;
        self.refuse_banned(vec![player]).await?;
        let mut tickets = self.tickets();
        let ticket = match tickets.repeat(&request) {
            Some(ticket) => ticket,
            None => {
                self.allowances.ticket(from, player)?;
                let TicketRequest {
                    mode, difficulty, ..
                } = request.value;
                let ticket = Ticket {
                    player,
                    mode,
                    difficulty,
                    seed: Hash(entropy::seed()),
                    issued: unix_millis(),
                };
                tickets.note(request.value, ticket.clone());
                ticket
            }
        };
        Ok(Issued {
            ticket: self.identity.sign(ticket),
        })
    }

    pub async fn take_run(
        self: Arc<Self>,
        from: IpAddr,
        bytes: Vec<u8>,
    ) -> Result<Placed, ApiError> {
        // Read first, so that no wait here is charged to the player.
        let (time, witness) = (unix_millis(), self.key());
        let run = open_body::<FinishedRun>(&bytes)?;
        let (player, subject) = (run.signer, judge::run_subject(&run.value));
        let verdict = async {
            if self.tickets().is_cancelled(&run.value.ticket.value) {
                return Err(judge::bad_ticket("a newer ticket has cancelled this one"));
            }
            self.allowances.result(from)?;
            self.off_thread(move || judge::run(&run, witness, time))
                .await?
        };
        let seal = self
            .seal_once(player, subject, time, bytes, verdict)
            .await?;
        self.placed(seal.ok_or_else(|| judge::bad_ticket("the ticket has been used"))?)
            .await
    }

    pub async fn take_daily(
        self: Arc<Self>,
        from: IpAddr,
        bytes: Vec<u8>,
    ) -> Result<Placed, ApiError> {
        let (time, answer) = (unix_millis(), open_body::<DailyAnswer>(&bytes)?);
        let (player, date, subject) = (
            answer.signer,
            answer.value.date,
            judge::daily_subject(&answer),
        );
        let verdict = async {
            self.allowances.result(from)?;
            self.off_thread(move || judge::daily(&answer, time)).await?
        };
        let seal = self
            .seal_once(player, subject, time, bytes, verdict)
            .await?;
        let second = || {
            ApiError::new(
                ErrorCode::AlreadyAnswered,
                format!("you have already answered the Daily of {date}"),
            )
        };
        self.placed(seal.ok_or_else(second)?).await
    }

    pub async fn take_rename(
        self: Arc<Self>,
        from: IpAddr,
        bytes: Vec<u8>,
    ) -> Result<Who, ApiError> {
        let rename = open_body::<Rename>(&bytes)?;
        let (player, verdict) = (rename.signer, judge::rename(&rename));
        let subject = verdict.subject;
        let verdict = async { self.allowances.rename(from, player).map(|()| verdict) };
        self.seal_once(player, subject, unix_millis(), bytes, verdict)
            .await?;
        self.store.read(move |index| index.who(player)).await
    }

    pub fn hold_move(&self, from: IpAddr, id: Hash, body: Vec<u8>) -> Result<MoveStatus, ApiError> {
        let charge = || self.allowances.a_move(from);
        self.moves().leave(id, body, Instant::now(), charge)
    }

    /// The seal of this very evidence, new or from before, or `None` if other evidence came first.
    /// The verdict is only reached for a subject that has no seal.
    async fn seal_once(
        &self,
        player: PlayerKey,
        subject: Hash,
        time: UnixMillis,
        evidence: Vec<u8>,
        verdict: impl Future<Output = Result<Verdict, ApiError>>,
    ) -> Result<Option<Seal>, ApiError> {
        self.refuse_banned(vec![player]).await?;
        let seal = match self
            .store
            .read(move |index| index.counted_entry(&subject))
            .await?
        {
            Some(entry) => entry.seal,
            None => {
                self.store
                    .seal(Claim {
                        time,
                        evidence: evidence.clone(),
                        verdict: verdict.await?,
                    })
                    .await?
            }
        };
        Ok(seal.covers(&evidence).then_some(seal))
    }

    async fn placed(&self, seal: Seal) -> Result<Placed, ApiError> {
        let (board, by, score) = match seal.verdict().map_err(|_| not_shown_yet())?.outcome {
            Outcome::Run {
                by,
                mode,
                difficulty,
                score,
                ..
            } => (ScoreBoard::Solo(mode, difficulty), by, score),
            Outcome::Daily { by, date, score } => (ScoreBoard::Daily(date), by, score),
            Outcome::Game { .. } | Outcome::Rename(_) => return Err(not_shown_yet()),
        };
        let paging = Paging {
            offset: 0,
            limit: 0,
            player: Some(by.player),
        };
        let page = self
            .store
            .read(move |index| index.score_page(board, paging))
            .await?;
        Ok(Placed {
            score,
            row: page.own.ok_or_else(not_shown_yet)?,
            total: page.total,
        })
    }

    pub async fn refuse_banned(&self, players: Vec<PlayerKey>) -> Result<(), ApiError> {
        let banned = self
            .store
            .read(move |index| Ok(players.into_iter().find(|player| index.is_banned(player))));
        match banned.await? {
            Some(player) => Err(ApiError::new(
                ErrorCode::Banned,
                format!("this node has banned player {player:?}"),
            )),
            None => Ok(()),
        }
    }

    /// Runs slow checks away from the network's threads.
    async fn off_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let _place = self
            .backlog
            .try_acquire()
            .map_err(|_| unavailable("the node is busy checking other results"))?;
        let core = self.cores.clone().acquire_owned().await;
        let done = tokio::task::spawn_blocking(move || {
            let _core = core;
            work()
        });
        done.await.map_err(|_| stopping())
    }

    pub fn moves(&self) -> MutexGuard<'_, Moves> {
        self.moves.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs for ever, so that an expired move leaves the memory of an idle node too.
    pub async fn sweep_moves(self: Arc<Self>) {
        loop {
            tokio::time::sleep(Duration::from_secs(30)).await;
            self.moves().sweep(Instant::now());
        }
    }

    fn tickets(&self) -> MutexGuard<'_, Tickets> {
        self.tickets.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn not_shown_yet() -> ApiError {
    unavailable("the boards are changing")
}
