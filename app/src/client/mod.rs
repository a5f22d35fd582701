//! The player's side of Wildsum with no screen attached: profile, tables and nodes.
//!
//! No call on a [`Client`] waits for the network or a proof. Calls give snapshots or a
//! [`Request`], and the client calls `wake` whenever there is something new to show.

mod account;
mod club;
mod daily;
mod error;
mod explain;
mod habits;
mod layout;
mod moves;
mod names;
mod nodes;
mod notice;
mod outbox;
mod profile;
mod progress;
mod records;
mod replays;
mod rooms;
mod session;
mod solo;
mod storage;
mod store;
mod task;

use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::Name;

use account::Holder;
pub use account::{Account, Exported, Imported};
pub use club::Clubhouse;
pub use daily::{Daily, DailyError, DailyResult, date_at, today, until_next_daily};
pub use error::Error;
pub use habits::{Company, Draft, Habits, Pick, SoloChoices};
pub use layout::{FormatError, MAX_EXPORT_BYTES};
pub use moves::{MoveError, MoveLink, Moves, Offer};
pub use names::{ANIMALS, TRAITS, suggest_name};
pub use nodes::{BrowserClient, BrowserClientWatch, Nodes};
#[cfg(not(target_arch = "wasm32"))]
pub use nodes::{Internet, Obstacle};
pub use notice::Notice;
pub use outbox::{Outbox, Posting};
pub use profile::{Profile, Settings, Theme};
pub use progress::{
    Achievement, Device, Match, Mode, Outcome, Placing, Progress, Report, Stats, Training,
};
pub use records::Records;
pub use replays::{Recording, ReplayLink, Replays};
pub use rooms::{Room, RoomFinder, Rooms};
pub use session::{
    HostRequest, Invitation, Premove, Rating, RecentRoom, Session, SessionEvent, SessionState,
    Tables, is_hasty,
};
pub use solo::{Entry, Solo, SoloRun};
use storage::Storage;
pub use store::StoreError;
#[cfg(target_arch = "wasm32")]
pub(crate) use store::end_dead_lease;
use store::{Memory, Opened, Store};
#[cfg(not(target_arch = "wasm32"))]
pub use store::{read_file, write_file};
pub use task::{MaybeSend, Request};

/// The flags that both programs take.
#[derive(Debug, Clone, Default)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::Args))]
pub struct Config {
    /// Where the identity and saved data are kept [default: the platform's data folder]
    #[cfg_attr(
        not(target_arch = "wasm32"),
        arg(long, global = true, value_name = "DIR")
    )]
    pub profile: Option<PathBuf>,
    /// The name that other players see, from now on
    #[cfg_attr(not(target_arch = "wasm32"), arg(long, global = true))]
    pub name: Option<Name>,
    /// The node to use, in place of those in the settings
    #[cfg_attr(
        not(target_arch = "wasm32"),
        arg(long, global = true, value_name = "URL")
    )]
    pub node: Option<String>,
    /// The address to listen on; with a loopback one, nothing leaves this machine
    #[cfg_attr(
        not(target_arch = "wasm32"),
        arg(long, global = true, value_name = "IP")
    )]
    pub listen: Option<IpAddr>,
}

/// A handle on one player's side of the game, with a part for each job. Clones share the parts.
#[derive(Clone)]
pub struct Client {
    pub account: Arc<Account>,
    pub nodes: Arc<Nodes>,
    pub rooms: Arc<RoomFinder>,
    pub club: Arc<Clubhouse>,
    pub tables: Arc<Tables>,
    pub records: Records,
    pub replays: Replays,
    pub solo: Solo,
    pub daily: Daily,
    pub outbox: Arc<Outbox>,
    pub moves: Moves,
    storage: Arc<Storage>,
}

type Wake = Arc<dyn Fn() + Send + Sync>;

/// A panic elsewhere leaves these values whole, so it need not spread.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Seconds since 1970, by this device's clock.
pub fn unix_time() -> u64 {
    since_1970().as_secs()
}

fn since_1970() -> std::time::Duration {
    let since = web_time::SystemTime::now().duration_since(web_time::UNIX_EPOCH);
    since.unwrap_or_default()
}

impl Client {
    /// Opens the saved profile. Whatever goes wrong becomes a [`Notice`], and play goes on.
    pub fn open(config: Config, wake: impl Fn() + Send + Sync + 'static) -> Self {
        let client = Self::start(store::open(&config), config, Arc::new(wake));
        client.outbox.send_all();
        client
    }

    /// Like [`Self::open`], but a profile that is open elsewhere is read and not replaced by a
    /// guest's. For showing the account, never for sitting at a table.
    pub fn inspect(config: Config) -> Self {
        match store::open(&config) {
            Ok(Opened::Guest { owners, .. }) => {
                let (holder, store) = (Holder::glimpse(&*owners), Box::<Memory>::default());
                Self::assemble(config, store, holder, true, Vec::new(), Arc::new(|| ()))
            }
            opened => Self::start(opened, config, Arc::new(|| ())),
        }
    }

    /// A new player who saves nothing and listens only on loopback.
    pub fn in_memory() -> Self {
        Self::in_memory_with(Config::default())
    }

    /// [`Self::in_memory`], with a name or a node.
    pub fn in_memory_with(config: Config) -> Self {
        let config = Config {
            listen: Some(Ipv4Addr::LOCALHOST.into()),
            ..config
        };
        let opened = Opened::Owner(Box::<Memory>::default());
        Self::start(Ok(opened), config, Arc::new(|| ()))
    }

    fn start(opened: Result<Opened, StoreError>, config: Config, wake: Wake) -> Self {
        let mut notices = Vec::new();
        let (store, settings): (Box<dyn Store>, _) = match opened {
            Ok(Opened::Owner(store)) => (store, Settings::default()),
            Ok(Opened::Guest { owners, own }) => {
                notices.push(Notice::Guest);
                (own, Holder::glimpse(&*owners).profile.settings.clone())
            }
            Err(error) => {
                notices.push(Notice::NotSaving(error));
                (Box::<Memory>::default(), Settings::default())
            }
        };
        let guest = notices.contains(&Notice::Guest);
        match Holder::fresh(settings).load(&*store, &mut notices) {
            Ok(holder) => Self::assemble(config, store, holder, guest, notices, wake),
            Err(notice) => {
                notices.push(notice);
                let (holder, store) = (Holder::glimpse(&*store), Box::<Memory>::default());
                Self::assemble(config, store, holder, guest, notices, wake)
            }
        }
    }

    fn assemble(
        config: Config,
        store: Box<dyn Store>,
        holder: Holder,
        guest: bool,
        notices: Vec<Notice>,
        wake: Wake,
    ) -> Self {
        let storage = Arc::new(Storage::new(store, notices, wake));
        let account = Arc::new(Account::new(storage.clone(), holder, guest));
        let nodes = Arc::new(Nodes::new(&config, storage.clone(), account.clone()));
        let rooms = Arc::new(RoomFinder::new(nodes.clone(), storage.wake.clone()));
        let outbox = Arc::new(Outbox::new(storage.clone(), account.clone(), nodes.clone()));
        let records = Records::new(storage.clone(), account.clone());
        let tables = Tables::new(
            storage.clone(),
            account.clone(),
            nodes.clone(),
            rooms.clone(),
            outbox.clone(),
            records.clone(),
        );
        if let Some(name) = config.name {
            account.update(|profile| profile.name = name);
        }
        let tables = Arc::new(tables);
        Self {
            moves: Moves {
                account: account.clone(),
                nodes: nodes.clone(),
                tables: tables.clone(),
                wake: storage.wake.clone(),
            },
            tables,
            club: Arc::new(Clubhouse::new(
                nodes.clone(),
                account.clone(),
                storage.wake.clone(),
            )),
            replays: Replays::new(records.clone(), nodes.clone(), storage.wake.clone()),
            solo: Solo::new(
                storage.clone(),
                account.clone(),
                nodes.clone(),
                outbox.clone(),
            ),
            daily: Daily::new(account.clone(), nodes.clone(), outbox.clone()),
            account,
            nodes,
            rooms,
            records,
            outbox,
            storage,
        }
    }

    pub fn key(&self) -> PlayerKey {
        self.account.key()
    }

    pub fn profile(&self) -> Arc<Profile> {
        self.account.profile()
    }

    /// See [`Account::update`].
    pub fn update<R>(&self, change: impl FnOnce(&mut Profile) -> R) -> R {
        self.account.update(change)
    }

    /// What the player has not been told yet.
    pub fn take_notices(&self) -> Vec<Notice> {
        self.storage.take_notices()
    }

    /// Merges the player's own [export](Account::export), or becomes the player in another's. If
    /// it fails, nothing has changed.
    pub fn import(&self, export: impl AsRef<[u8]>) -> Result<Imported, Error> {
        let other = Holder::from_export(export.as_ref()).map_err(Error::BadImport)?;
        may_import(&self.account, &self.tables)?;
        self.account.import(other)
    }

    /// Saves the profile and stops the built-in node. Call it before the program ends.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn shut_down(&self) {
        self.account.flush();
        task::block_on(self.nodes.stop_built_in());
    }
}

fn may_import(account: &Account, tables: &Tables) -> Result<(), Error> {
    if account.is_guest() {
        return Err(Error::Guest);
    }
    if tables.is_at_a_table() {
        return Err(Error::AtTable);
    }
    Ok(())
}

/// Logs to standard error whatever `RUST_LOG` asks for, and otherwise nothing.
#[cfg(not(target_arch = "wasm32"))]
pub fn log_if_asked() {
    let filter = tracing_subscriber::EnvFilter::try_from_default_env();
    tracing_subscriber::fmt()
        .with_env_filter(filter.unwrap_or_else(|_| "off".into()))
        .with_writer(std::io::stderr)
        .init();
}
