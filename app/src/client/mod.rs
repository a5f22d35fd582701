//! The player's side of Wildsum with no screen attached: profile, tables and nodes.
//!
//! No call on a [`Client`] waits for the network or a proof. Calls give snapshots or a
//! [`Request`], and the client calls `wake` whenever there is something new to show.

mod account;
mod daily;
mod error;
mod explain;
mod format;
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
mod store;
mod task;

use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use serde::de::DeserializeOwned;
use wildsum_engine::identity::{Identity, PlayerKey};
use wildsum_engine::text::Name;

use account::{Account, Unusable};
pub use account::{MAX_EXPORT_BYTES, Replaced};
pub use daily::{DailyError, DailyResult, today, until_next_daily};
pub use error::Error;
pub use format::{FormatError, Packed};
pub use names::{ANIMALS, TRAITS, suggest_name};
pub use notice::Notice;
pub use profile::{Profile, Settings, Theme};
pub use progress::{Achievement, Match, Mode, Outcome, Progress, Report, Stats};
pub use replays::{Recording, ReplayLink};
pub use rooms::{Room, Rooms};
pub use session::{HostRequest, Invitation, Premove, Rating, Session, SessionEvent, SessionState};
pub use solo::{Entry, SoloRun};
pub use store::StoreError;
#[cfg(target_arch = "wasm32")]
pub(crate) use store::end_dead_lease;
use store::{Memory, Opened, Store};
#[cfg(not(target_arch = "wasm32"))]
pub use store::{read_file, write_file};
pub use task::{MaybeSend, Request};

const MAX_NOTICES: usize = 32;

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

/// A handle on one player's account. Clones share it.
#[derive(Clone)]
pub struct Client(Arc<Shared>);

type Wake = Arc<dyn Fn() + Send + Sync>;

struct Shared {
    config: Config,
    store: Box<dyn Store>,
    guest: bool,
    account: Mutex<Account>,
    /// The profile as the store has it. Held while writing, so that saves keep their order.
    saved_profile: Mutex<Arc<Profile>>,
    notices: Mutex<Vec<Notice>>,
    /// Why the latest save failed, so that one trouble gives one notice.
    save_error: Mutex<Option<StoreError>>,
    wake: Wake,
    session: Mutex<Option<session::Current>>,
    autopilot: Mutex<session::Autopilot>,
    rooms: Mutex<Option<rooms::Watch>>,
    #[cfg(not(target_arch = "wasm32"))]
    built_in: futures::lock::Mutex<Option<nodes::built_in::BuiltIn>>,
}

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
        client.send_outbox();
        client
    }

    /// Like [`Self::open`], but a profile that is open elsewhere is read and not replaced by a
    /// guest's. For showing the account, never for sitting at a table.
    pub fn inspect(config: Config) -> Self {
        match store::open(&config) {
            Ok(Opened::Guest { owners, .. }) => {
                let (account, store) = (Account::glimpse(&*owners), Box::<Memory>::default());
                Self::assemble(config, store, account, true, Vec::new(), Arc::new(|| ()))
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
                (own, Account::glimpse(&*owners).profile.settings.clone())
            }
            Err(error) => {
                notices.push(Notice::NotSaving(error));
                (Box::<Memory>::default(), Settings::default())
            }
        };
        let guest = notices.contains(&Notice::Guest);
        match Account::fresh(settings).load(&*store, &mut notices) {
            Ok(account) => Self::assemble(config, store, account, guest, notices, wake),
            Err(cause) => {
                notices.push(match cause {
                    Unusable::Newer => Notice::NewerProfile,
                    Unusable::Store(error) => Notice::NotSaving(error),
                });
                let (account, store) = (Account::glimpse(&*store), Box::<Memory>::default());
                Self::assemble(config, store, account, guest, notices, wake)
            }
        }
    }

    fn assemble(
        config: Config,
        store: Box<dyn Store>,
        account: Account,
        guest: bool,
        notices: Vec<Notice>,
        wake: Wake,
    ) -> Self {
        let client = Self(Arc::new(Shared {
            config,
            store,
            guest,
            saved_profile: Mutex::new(account.profile.clone()),
            account: Mutex::new(account),
            notices: Mutex::new(notices),
            save_error: Mutex::default(),
            wake,
            session: Mutex::default(),
            autopilot: Mutex::default(),
            rooms: Mutex::default(),
            #[cfg(not(target_arch = "wasm32"))]
            built_in: futures::lock::Mutex::default(),
        }));
        if let Some(name) = client.0.config.name.clone() {
            client.update(|profile| profile.name = name);
        }
        client
    }

    fn account(&self) -> Account {
        lock(&self.0.account).clone()
    }

    pub fn identity(&self) -> Identity {
        self.account().identity
    }

    pub fn key(&self) -> PlayerKey {
        lock(&self.0.account).identity.key()
    }

    /// Whether another window or tab had the profile first.
    pub fn is_guest(&self) -> bool {
        self.0.guest
    }

    pub fn profile(&self) -> Arc<Profile> {
        lock(&self.0.account).profile.clone()
    }

    /// Changes the profile and saves it in the background. `change` must not call the client.
    pub fn update<R>(&self, change: impl FnOnce(&mut Profile) -> R) -> R {
        let mut account = lock(&self.0.account);
        let mut profile = Profile::clone(&account.profile);
        let result = change(&mut profile);
        profile.settings.clamp();
        if profile != *account.profile {
            account.profile = Arc::new(profile);
            drop(account);
            let shared = Arc::downgrade(&self.0);
            task::spawn_blocking(move || shared.upgrade().iter().for_each(|shared| shared.flush()));
            self.wake();
        }
        result
    }

    /// Waits until the profile is saved. Call it before the program ends.
    pub fn flush(&self) {
        self.0.flush();
    }

    /// What was [remembered](Self::remember) under `name`, if it still reads as a `T`.
    pub fn recall<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(self.profile().remembered.get(name)?).ok()
    }

    /// Keeps a small value in the profile.
    pub fn remember<T: Serialize>(&self, name: &str, value: &T) {
        let value = serde_json::to_value(value).expect("remembered types have only text keys");
        self.update(|profile| profile.remembered.insert(name.to_owned(), value));
    }

    /// What the player has not been told yet.
    pub fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut lock(&self.0.notices))
    }

    fn wake(&self) {
        (self.0.wake)();
    }
}

impl Shared {
    fn notify(&self, notice: Notice) {
        let mut notices = lock(&self.notices);
        if notices.len() < MAX_NOTICES {
            notices.push(notice);
        }
        drop(notices);
        (self.wake)();
    }

    /// Tells the player of a failed save, unless the last one failed the same way.
    fn saved(&self, result: Result<(), StoreError>) -> bool {
        let error = result.err();
        let last = std::mem::replace(&mut *lock(&self.save_error), error.clone());
        if let Some(new) = error.clone().filter(|_| error != last) {
            self.notify(Notice::NotSaving(new));
        }
        error.is_none()
    }

    fn flush(&self) {
        let mut saved = lock(&self.saved_profile);
        let account = lock(&self.account).clone();
        if !Arc::ptr_eq(&saved, &account.profile) && self.saved(account.save_profile(&*self.store))
        {
            *saved = account.profile;
        }
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        self.flush();
    }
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
