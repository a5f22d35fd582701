//! What makes a node somebody's own: its name, and its operator's say over who plays on it.

mod commands;
pub(crate) mod reports;
pub(crate) mod search;
pub(crate) mod secret;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::{Line, Name, TextError};
use wildsum_p2p::wire::node::Club;
use wildsum_signal::{Barred, Handle, Server};

pub use self::commands::{Args, Command};
use self::reports::{Filed, Reports};
use crate::error::Error;
use crate::moderation::{Ruling, Rulings};

/// How soon a command's ban reaches the rooms.
const LOOK_EVERY: Duration = Duration::from_millis(500);

/// The operator's side of a running node.
pub(crate) struct Office {
    pub club: Club,
    pub data: PathBuf,
    pub network: Handle,
    pub reports: Reports,
    /// What the rooms were last told. It is held from reading the file to telling them.
    enforced: tokio::sync::Mutex<Barred>,
}

impl Office {
    pub async fn open(club: Club, data: PathBuf, network: Handle) -> Result<Arc<Self>, Error> {
        let office = Arc::new(Self {
            reports: Reports::new(&data),
            enforced: Default::default(),
            club,
            data,
            network,
        });
        // A full disk must not keep the boards from being read.
        if let Err(cause) = secret::current(&office.data) {
            tracing::warn!(%cause, "the operator's page has no secret yet");
        }
        office.enforce().await?;
        Ok(office)
    }

    /// Has the front door speak for the club. A node in a player's app has nobody to read reports.
    pub fn present(&self, server: &mut Server, in_app: bool) {
        let (abilities, club) = (server.abilities(), self.club.clone());
        (abilities.club, abilities.reports) = (club.clone(), !in_app);
        server.on_missing(move |uri, headers| crate::pages::missing(&club, uri, headers));
    }

    /// Runs `work` on the files, away from the network's threads.
    pub async fn on_disk<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Self) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let office = self.clone();
        let done = tokio::task::spawn_blocking(move || work(&office)).await;
        done.map_err(|cause| Error::Storage(cause.to_string()))?
    }

    pub async fn rulings(self: &Arc<Self>) -> Result<Rulings, Error> {
        self.on_disk(|office| Rulings::load(&office.data)).await
    }

    /// Makes a ruling, which settles the reports that it answers.
    pub async fn rule(
        self: &Arc<Self>,
        ruling: Ruling,
        player: PlayerKey,
        name: Option<Name>,
    ) -> Result<&'static str, Error> {
        tracing::info!(?ruling, %player, "the operator has ruled");
        let (bans, hides) = (matches!(ruling, Ruling::Ban(_)), ruling == Ruling::HideName);
        let made = self.on_disk(move |office| ruling.make(&office.data, player, name));
        let done = made.await?;
        self.enforce().await?;
        let answered =
            move |it: &Filed| it.player == player && (bans || hides && it.room.is_none());
        self.settle(answered).await.map(|()| done)
    }

    pub async fn settle(
        self: &Arc<Self>,
        is_settled: impl Fn(&Filed) -> bool + Send + 'static,
    ) -> Result<(), Error> {
        self.on_disk(|office| office.reports.settle(is_settled))
            .await
    }

    async fn enforce(self: &Arc<Self>) -> Result<(), Error> {
        let mut enforced = self.enforced.lock().await;
        let Rulings { lists, reasons, .. } = self.rulings().await?;
        let banned = lists.banned.into_iter();
        let barred = Barred {
            banned: (banned.map(|player| (player, reasons.get(&player).cloned()))).collect(),
            hidden_names: lists.hidden_names,
            club: self.club.clone(),
        };
        if *enforced != barred {
            self.network.bar(barred.clone());
            *enforced = barred;
        }
        Ok(())
    }

    /// Runs for ever. The store complains of a file that cannot be read, and the last bans stand.
    pub async fn follow_commands(self: Arc<Self>) {
        loop {
            tokio::time::sleep(LOOK_EVERY).await;
            self.enforce().await.ok();
        }
    }
}

/// What somebody typed or pasted, on one line, or `None` if that is nothing.
pub(crate) fn typed<const MAX: usize>(text: &str) -> Result<Option<Line<MAX>>, TextError> {
    match Line::new(&Vec::from_iter(text.split_whitespace()).join(" ")) {
        Err(TextError::Empty) => Ok(None),
        line => line.map(Some),
    }
}
