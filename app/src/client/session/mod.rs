//! A table as its player holds it. The table itself runs apart from the frame loop.

mod driver;
mod ending;
mod exposure;
mod find;
mod open;
mod premove;
mod quick;
mod recent;
mod saved;
mod tally;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures::FutureExt;
use futures::channel::{mpsc, oneshot};
use futures::future::Shared;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::rules::BotLevel;
use wildsum_engine::text::Name;
use wildsum_p2p::net::{Invite, Link, NodeUrl};
use wildsum_p2p::protocol::{
    Avatar, Command, Event, Finished, Pace, Player, Role, Settings, TableError, TableView,
};
use wildsum_p2p::wire::ranking::Receipt;
use wildsum_p2p::wire::room::RoomCode;

use super::{Account, Error, Nodes, Outbox, Records, RoomFinder, Storage, Wake, lock, task};
use open::Plan;
pub use premove::Premove;
pub use recent::RecentRoom;
use saved::SavedTable;
#[cfg(target_arch = "wasm32")]
pub(super) use saved::TABLES;

/// Far more than a person can ask for while one proof is made.
const MAX_COMMANDS: usize = 256;
/// Past this many events that nobody has taken, the oldest go.
const MAX_EVENTS: usize = 16_384;

/// How long after the player was last in a lobby an invite to another room asks first.
const SEAT_KEPT_FOR: Duration = Duration::from_secs(5 * 60);
/// How long after that the app still opens in the room, and not at home.
const LONGEST_BREAK: Duration = Duration::from_secs(2 * 60 * 60);

/// Whether a rated table's grace is so short that a slow link could lose the game.
pub fn is_hasty(settings: &Settings) -> bool {
    settings.witness.is_some() && settings.grace_seconds < 15
}

/// A table to open for others.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HostRequest {
    /// Its `witness` is filled in from `rated`.
    pub settings: Settings,
    pub rated: bool,
    pub password: Option<String>,
    pub bots: Vec<BotLevel>,
}

/// Everything that a screen shows of a session.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SessionState {
    pub view: TableView,
    /// Why the session has ended, when the table did not end it: a bad invite, say.
    pub failure: Option<Error>,
    /// `None` offline, and until the room can be found.
    pub invite: Option<Invitation>,
    /// The node's key, if it rates games: what [`Settings::witness`] is set to.
    pub witness: Option<PlayerKey>,
    pub links: Vec<Link>,
    /// In a browser in a public room: whether the player has agreed to [show](Tables::show_address) it.
    pub shows_address: Option<bool>,
    /// The game that has just ended.
    pub finished: Option<Arc<Finished>>,
    pub rating: Rating,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Invitation {
    /// Shown, it is the link. It also has the code, and says how far it reaches.
    pub link: Invite,
    /// The node as this device reaches it.
    pub node: NodeUrl,
    /// This program runs the node, which is therefore also the witness of a rated game.
    pub built_in: bool,
    /// The node runs in some player's app: this one's, or the host's.
    pub in_app: bool,
}

/// What has become of the game that has just ended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Rating {
    Unrated,
    /// The record is saved, and is handed in until the witness answers.
    Pending,
    Sealed(Receipt),
    Refused(Error),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum SessionEvent {
    Table(Event),
    /// Why a command was refused.
    Refused(TableError),
    /// [`SessionState::rating`] is now `Sealed`.
    Sealed,
}

/// A handle on a running table. Once every clone is dropped the table stops, and unless it was
/// [left](Command::Leave) it can be [resumed](Tables::resume).
#[derive(Clone)]
pub struct Session {
    inbox: Arc<Inbox>,
    outlet: Arc<Outlet>,
    ended: Shared<oneshot::Receiver<()>>,
}

type Inbox = Mutex<mpsc::Sender<Input>>;

enum Input {
    Command(Command),
    Premove(Option<Premove>),
    Hint,
    ShowAddress(RoomCode, bool),
    /// The page was hidden or shown, or is online again.
    Visibility,
}

/// What the driver writes and handles read.
struct Outlet {
    shown: Mutex<(Arc<SessionState>, VecDeque<SessionEvent>)>,
    wake: Wake,
}

/// A hold on the latest session, which does not keep it running.
struct Current {
    inbox: std::sync::Weak<Inbox>,
    ended: Shared<oneshot::Receiver<()>>,
}

/// What a program may set about the moves that no person makes.
#[derive(Default)]
struct Autopilot {
    auto: bool,
    think: Option<Duration>,
    hidden: bool,
    one_game: bool,
}

impl Session {
    pub fn state(&self) -> Arc<SessionState> {
        lock(&self.outlet.shown).0.clone()
    }

    /// A refusal comes back as an event.
    pub fn send(&self, command: Command) {
        post(&self.inbox, Input::Command(command));
    }

    /// Sets the move to make when its turn comes, or takes it back.
    pub fn premove(&self, premove: Option<Premove>) {
        post(&self.inbox, Input::Premove(premove));
    }

    /// Notes that a hint was shown, after which nothing more of this game is counted.
    pub fn take_hint(&self) {
        post(&self.inbox, Input::Hint);
    }

    /// What has happened since the last call. A [`Self::state`] taken afterwards reflects it all.
    pub fn take_events(&self) -> Vec<SessionEvent> {
        self.take_news().0
    }

    /// [`Self::take_events`] with the state that they led to.
    pub fn take_news(&self) -> (Vec<SessionEvent>, Arc<SessionState>) {
        let mut shown = lock(&self.outlet.shown);
        (shown.1.drain(..).collect(), shown.0.clone())
    }

    /// Whether the table has closed or failed, and has sent all that it had to.
    pub fn has_ended(&self) -> bool {
        self.ended.clone().now_or_never().is_some()
    }
}

fn post(inbox: &Inbox, input: Input) {
    // A table that has ended, or is this far behind, has no use for it.
    let _ = lock(inbox).try_send(input);
}

impl Outlet {
    fn state(&self) -> SessionState {
        SessionState::clone(&lock(&self.shown).0)
    }

    fn publish(&self, state: &SessionState, events: Vec<SessionEvent>) {
        let mut shown = lock(&self.shown);
        if *shown.0 != *state || !events.is_empty() {
            shown.0 = Arc::new(state.clone());
            shown.1.extend(events);
            let excess = shown.1.len().saturating_sub(MAX_EVENTS);
            shown.1.drain(..excess);
            drop(shown);
            (self.wake)();
        }
    }
}

/// Opens the player's tables, one at a time.
pub struct Tables {
    storage: Arc<Storage>,
    account: Arc<Account>,
    nodes: Arc<Nodes>,
    rooms: Arc<RoomFinder>,
    outbox: Arc<Outbox>,
    records: Records,
    current: Mutex<Option<Current>>,
    autopilot: Mutex<Autopilot>,
}

impl Tables {
    pub(super) fn new(
        storage: Arc<Storage>,
        account: Arc<Account>,
        nodes: Arc<Nodes>,
        rooms: Arc<RoomFinder>,
        outbox: Arc<Outbox>,
        records: Records,
    ) -> Self {
        Self {
            storage,
            account,
            nodes,
            rooms,
            outbox,
            records,
            current: Mutex::default(),
            autopilot: Mutex::default(),
        }
    }

    /// A game on this device, against bots or alone.
    pub fn play_offline(self: &Arc<Self>, settings: Settings, bots: &[BotLevel]) -> Session {
        self.start_session(Plan::Offline(settings, bots.to_vec()))
    }

    /// Opens a table on the first node that is up, or with none configured on the built-in one.
    pub fn host(self: &Arc<Self>, request: HostRequest) -> Session {
        self.start_session(Plan::Host(request))
    }

    /// Sits down or watches, given a link or a code. A seat saved in that room is taken again.
    /// A challenge link starts its Sprint on this device.
    pub fn join(self: &Arc<Self>, invite: &str, role: Role, password: Option<String>) -> Session {
        if crate::games::make24::race::link::is_in(invite) {
            return self.start_session(Plan::Challenge(invite.to_owned()));
        }
        let invite = invite.to_owned();
        self.start_session(Plan::Join {
            invite,
            role,
            password,
        })
    }

    /// Joins the fullest open table of this game, or else opens a public one with `settings`. It
    /// keeps looking while the player is alone.
    pub fn quick_play(self: &Arc<Self>, settings: Settings) -> Session {
        self.start_session(Plan::Quick(quick::Search::new(settings)))
    }

    /// The room in which the player has a saved seat, which joining another would give up.
    pub fn seated_room(&self) -> Option<RoomCode> {
        let saved = SavedTable::latest(self).filter(|saved| saved.is_worth(SEAT_KEPT_FOR))?;
        Some(saved.place?.code)
    }

    /// Goes back to a room, and opens it again if nobody is there.
    pub fn reopen(self: &Arc<Self>, room: &RecentRoom) -> Session {
        self.start_session(Plan::Revisit(room.code))
    }

    /// Has the player turned away by a full table or a running game, in place of waiting.
    pub fn set_one_game(&self, one_game: bool) {
        lock(&self.autopilot).one_game = one_game;
    }

    /// Goes back to the table that was running when the program last stopped.
    pub fn resume(self: &Arc<Self>) -> Option<Session> {
        let saved = SavedTable::latest(self).filter(|saved| saved.is_worth(LONGEST_BREAK))?;
        Some(self.start_session(Plan::Resume(saved)))
    }

    /// Lets a bot play the player's seat, and overrides the setting of how long bots think.
    pub fn set_autopilot(&self, auto: bool, think: Option<Duration>) {
        let mut autopilot = lock(&self.autopilot);
        (autopilot.auto, autopilot.think) = (auto, think);
    }

    /// While nobody can see the table, it does not wait for the player in an UNO window.
    pub fn set_hidden(&self, hidden: bool) {
        let changed = std::mem::replace(&mut lock(&self.autopilot).hidden, hidden) != hidden;
        if let Some(inbox) = self.current_inbox().filter(|_| changed || !hidden) {
            post(&inbox, Input::Visibility);
        }
    }

    /// Gives or takes back the player's word that the people of this public room may see the
    /// browser's address. It holds until the room is left.
    pub fn show_address(&self, room: RoomCode, agreed: bool) {
        if let Some(inbox) = self.current_inbox() {
            post(&inbox, Input::ShowAddress(room, agreed));
        }
    }

    pub(super) fn is_at_a_table(&self) -> bool {
        self.current_inbox()
            .is_some_and(|inbox| !lock(&inbox).is_closed())
    }

    fn current_inbox(&self) -> Option<Arc<Inbox>> {
        lock(&self.current).as_ref()?.inbox.upgrade()
    }

    fn pace(&self) -> Pace {
        let usual = Duration::from_millis(self.account.profile().settings.think_ms.into());
        let autopilot = lock(&self.autopilot);
        Pace::default()
            .with_think(autopilot.think.unwrap_or(usual))
            .with_auto(autopilot.auto)
            .with_hidden(autopilot.hidden)
    }

    fn looks(&self) -> (Name, Avatar) {
        let profile = self.account.profile();
        (profile.name.clone(), Avatar(profile.avatar))
    }

    fn player(&self) -> Player {
        let ((name, avatar), one_game) = (self.looks(), lock(&self.autopilot).one_game);
        Player::new(self.account.identity(), name)
            .with_avatar(avatar)
            .with_pace(self.pace())
            .with_stays(!one_game)
    }

    /// A player is at one table at a time, so this leaves any other.
    fn start_session(self: &Arc<Self>, plan: Plan) -> Session {
        let (inbox, inputs) = mpsc::channel(MAX_COMMANDS);
        let (running, ended) = oneshot::channel::<()>();
        let state = SessionState {
            view: TableView::Joining,
            failure: None,
            invite: None,
            witness: None,
            links: Vec::new(),
            shows_address: None,
            finished: None,
            rating: Rating::Unrated,
        };
        let session = Session {
            inbox: Arc::new(Mutex::new(inbox)),
            outlet: Arc::new(Outlet {
                shown: Mutex::new((Arc::new(state), VecDeque::new())),
                wake: self.storage.wake.clone(),
            }),
            ended: ended.shared(),
        };
        if let Some(inbox) = self.current_inbox() {
            post(&inbox, Input::Command(Command::Leave));
        }
        let previous = lock(&self.current).replace(Current {
            inbox: Arc::downgrade(&session.inbox),
            ended: session.ended.clone(),
        });
        let (tables, outlet) = (self.clone(), session.outlet.clone());
        task::spawn_apart(move || async move {
            if let Some(previous) = previous {
                // Two swarms with one key would take each other's packets.
                let _ = previous.ended.await;
            }
            driver::run(tables, plan, inputs, &outlet).await;
            drop(running);
            (outlet.wake)();
        });
        session
    }
}
