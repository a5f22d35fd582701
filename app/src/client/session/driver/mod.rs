//! Feeds a table its player's commands, the network's packets and the time, and does as it says.

mod enquiry;
mod results;
mod room;

use std::future::pending;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures::channel::mpsc;
use futures::future::{self, Either, LocalBoxFuture};
use futures::stream::FuturesUnordered;
use futures::{FutureExt, StreamExt, select};
use wildsum_engine::hash::Hash;
use wildsum_engine::text::Name;
use wildsum_p2p::clock::now;
use wildsum_p2p::net::ranking::RankingError;
use wildsum_p2p::net::{NetError, NetEvent, NodeStatus, sleep};
use wildsum_p2p::protocol::{
    Avatar, Closed, Command, Event, Finished, Output, Pace, Table, TableView,
};
use wildsum_p2p::wire::ranking::Receipt;
use wildsum_p2p::wire::room::Listing;

use super::open::{Online, Opened, Origin, Plan};
use super::quick::Search;
use super::recent::Gist;
use super::saved::Saver;
use super::tally::Tally;
use super::{Input, Outlet, Premove, SessionEvent, SessionState};
use crate::client::{Error, Tables};
use enquiry::Enquiry;
use room::until_listed;

/// How long a player knocks at the room of a game that has ended.
const REVISIT_TIME: Duration = Duration::from_secs(4);

/// Runs a session to its end.
pub(super) async fn run(
    tables: Arc<Tables>,
    plan: Plan,
    mut inputs: mpsc::Receiver<Input>,
    outlet: &Outlet,
) {
    let blank = outlet.state();
    let mut next = Some(plan);
    while let Some(plan) = next.take() {
        let mut early = Vec::new();
        let opened = {
            let (opening, left) = (
                pin!(plan.open(&tables)),
                pin!(until_left(&mut inputs, &mut early)),
            );
            match future::select(opening, left).await {
                Either::Left((opened, _)) => Some(opened),
                Either::Right(_) => None,
            }
        };
        let ending = match opened {
            Some(Ok(opened)) => {
                let driver = Driver::new(&tables, opened, blank.clone());
                driver.run(early, &mut inputs, outlet).await
            }
            Some(Err(error)) => Err(error),
            None => {
                let view = TableView::Closed(Closed::Left);
                let event = SessionEvent::Table(Event::Closed(Closed::Left));
                return outlet.publish(&SessionState { view, ..blank }, vec![event]);
            }
        };
        match ending {
            Ok(plan) => next = plan,
            failed => {
                let failure = failed.err();
                outlet.publish(
                    &SessionState {
                        failure,
                        ..outlet.state()
                    },
                    Vec::new(),
                );
            }
        }
    }
}

/// Holds commands back while there is no table to give them to.
async fn until_left(inputs: &mut mpsc::Receiver<Input>, early: &mut Vec<Input>) {
    while let Some(input) = inputs.next().await {
        match input {
            Input::Command(Command::Leave) => return,
            input if early.len() < super::MAX_COMMANDS => early.push(input),
            _ => {}
        }
    }
}

/// What wakes the driver.
enum Cause {
    Input(Input),
    /// Every handle has been dropped.
    Abandoned,
    News(Option<NetEvent>),
    Timer,
    /// A new room is in the directory.
    Listed,
    /// Whom the node lists in the room, asked after each reconnection.
    Listing(Option<Listing>),
    /// The room of a game that has ended has had its time to answer.
    Knocked(Error),
    /// The witness's record of a game, if it has sealed one.
    Record(Hash, Result<Vec<u8>, RankingError>),
    Rated(Hash, Result<Receipt, Error>),
}

struct Driver<'a> {
    tables: &'a Tables,
    table: Table,
    saver: Saver,
    online: Option<Online>,
    origin: Origin,
    search: Option<Search>,
    pace: Pace,
    looks: (Name, Avatar),
    /// What the room was last put among the recent ones as.
    gist: Option<Gist>,
    tally: Tally,
    enquiry: Enquiry,
    premove: Option<Premove>,
    /// The game that started last.
    game: Option<Hash>,
    asked: FuturesUnordered<LocalBoxFuture<'static, Cause>>,
    /// Whether the invite would find the room.
    listed: bool,
    leaving: bool,
    state: SessionState,
    events: Vec<SessionEvent>,
}

impl<'a> Driver<'a> {
    fn new(tables: &'a Tables, opened: Opened, state: SessionState) -> Self {
        let Opened {
            mut table,
            saver,
            online,
            origin,
            search,
        } = opened;
        let node = online.as_ref().and_then(|online| online.node.as_ref());
        table.set_node_key(node.map(|node| node.key), now());
        let (hosted, resumed) = (
            matches!(origin, Origin::Hosted),
            matches!(origin, Origin::Resumed),
        );
        let asked = FuturesUnordered::new();
        if let Some(online) = online.as_ref().filter(|_| hosted) {
            asked.push(until_listed(online.net.clone(), online.place.code).boxed_local());
        }
        if let Origin::Revisited(ended) = &origin {
            let ended = ended.clone();
            asked.push(
                sleep(REVISIT_TIME)
                    .map(|()| Cause::Knocked(ended))
                    .boxed_local(),
            );
        }
        Self {
            tables,
            table,
            saver,
            online,
            origin,
            search,
            pace: tables.pace(),
            looks: tables.looks(),
            gist: None,
            tally: if resumed {
                Tally::resumed()
            } else {
                Tally::default()
            },
            enquiry: Enquiry::default(),
            premove: None,
            game: None,
            asked,
            listed: !hosted,
            leaving: false,
            state,
            events: Vec::new(),
        }
    }

    /// Gives the plan to try next, if there is one.
    async fn run(
        mut self,
        early: Vec<Input>,
        inputs: &mut mpsc::Receiver<Input>,
        outlet: &Outlet,
    ) -> Result<Option<Plan>, Error> {
        for input in early {
            self.on_input(input);
        }
        let ending = self.serve(inputs, outlet).await;
        if let Some(online) = self.online {
            if self.leaving || matches!(self.state.view, TableView::Closed(_)) {
                online.net.leave();
            }
            online.net.close().await;
        }
        ending
    }

    async fn serve(
        &mut self,
        inputs: &mut mpsc::Receiver<Input>,
        outlet: &Outlet,
    ) -> Result<Option<Plan>, Error> {
        loop {
            self.step()?;
            // A removed player's table lives on for a while, in case the host relents.
            let closed =
                matches!(self.state.view, TableView::Closed(_)) && self.table.code().is_none();
            if let Some(search) = self.search_on() {
                return Ok(Some(Plan::Quick(search)));
            }
            if let (Origin::Revisited(_), TableView::Lobby(_) | TableView::Game(_)) =
                (&self.origin, &self.state.view)
            {
                self.origin = Origin::Fresh;
            }
            // A host's first news is the invite, even if bots have filled the table.
            if self.listed || closed {
                outlet.publish(&self.state, std::mem::take(&mut self.events));
            }
            if closed {
                return Ok(None);
            }

            match self.next(inputs).await {
                Cause::Input(input) => self.on_input(input),
                Cause::Abandoned => return Ok(None),
                Cause::News(news) => self.on_news(news.ok_or(Error::Interrupted)?)?,
                Cause::Listing(listing) => listing.iter().for_each(|it| self.on_listing(it)),
                Cause::Listed => self.listed = true,
                Cause::Knocked(ended) if matches!(self.origin, Origin::Revisited(_)) => {
                    self.leaving = true;
                    return Err(ended);
                }
                Cause::Record(game, record) => self.on_record(game, record),
                Cause::Rated(game, result) => self.on_rated(game, result),
                Cause::Timer | Cause::Knocked(_) => {}
            }
        }
    }

    /// Leaves the table if quick play is done with it, and then gives the search to go on with.
    fn search_on(&mut self) -> Option<Search> {
        let view = &self.state.view;
        self.search
            .take_if(|search| self.leaving || search.is_over(view));
        let search = (self.search).take_if(|search| search.moves_on(self.tables, view))?;
        self.leave();
        // The goodbye is a courtesy: a table that could not be saved is left all the same.
        self.drain().ok();
        Some(search)
    }

    /// A table that has been left takes no more input, and runs on even with no handle to it.
    async fn next(&mut self, inputs: &mut mpsc::Receiver<Input>) -> Cause {
        let look = self.search.as_ref().map(|_| now() + Search::LOOK_EVERY);
        let wait = (self.table.poll_timeout().into_iter().chain(look))
            .min()
            .map(|due| due.saturating_sub(now()));
        let news = self.online.as_mut().map(|online| online.events.next());
        let input = (!self.leaving).then(|| inputs.next());
        select! {
            input = maybe(input).fuse() => input.map_or(Cause::Abandoned, Cause::Input),
            news = maybe(news).fuse() => Cause::News(news),
            answer = self.asked.select_next_some() => answer,
            () = maybe(wait.map(sleep)).fuse() => Cause::Timer,
        }
    }

    /// Runs after anything at all, since a hidden tab's timers may be a minute late.
    fn step(&mut self) -> Result<(), Error> {
        let pace = self.tables.pace();
        if std::mem::replace(&mut self.pace, pace) != pace {
            self.command(Command::SetPace(pace));
        }
        let (name, avatar) = self.tables.looks();
        if (&name, avatar) != (&self.looks.0, self.looks.1) {
            self.looks = (name.clone(), avatar);
            self.command(Command::SetLooks(name, avatar));
        }
        self.drain()?;
        if self.table.poll_timeout().is_some_and(|due| due <= now()) {
            self.table.handle_timeout(now());
            self.drain()?;
        }
        if let Some(command) = self
            .premove
            .as_ref()
            .and_then(|premove| premove.due(&self.state.view))
        {
            self.premove = None;
            self.command(command);
            self.drain()?;
        }
        self.describe_room();
        self.remember_room();
        self.guard_address();
        self.enquire();
        Ok(())
    }

    /// Saves all that `outputs` ask for, with one wait for the disk however many messages they hold.
    /// Tells whether the saved table is then to be forgotten.
    fn save(&mut self, outputs: &[Output]) -> Result<bool, Error> {
        let (mut whole, mut added, mut forget) = (None, Vec::new(), false);
        for output in outputs {
            match output {
                Output::Save(bytes) => (whole, added, forget) = (Some(bytes), Vec::new(), false),
                Output::Append(bytes) => added.extend(bytes),
                Output::Forget => forget = true,
                _ => {}
            }
        }
        match whole {
            Some(whole) => self.saver.save(&[&whole[..], &added].concat())?,
            None if added.is_empty() => {}
            None => self.saver.append(&added)?,
        }
        Ok(forget)
    }

    fn drain(&mut self) -> Result<(), Error> {
        // The room's next save replaces a finished game, so it waits until the record is kept.
        let (mut outputs, mut is_over) = (Vec::new(), false);
        while !(is_over && outputs.last() == Some(&Output::Forget))
            && let Some(output) = self.table.poll_output()
        {
            is_over |= matches!(output, Output::Event(Event::Over(_)));
            outputs.push(output);
        }
        let forget = self.save(&outputs)?;
        let (mut finished, mut raced) = (None, false);
        for output in outputs {
            match (output, self.online.as_ref().map(|online| &online.net)) {
                (Output::Broadcast(packet), Some(net)) => net.broadcast(packet),
                (Output::Send { to, packet }, Some(net)) => net.send(to, packet),
                (Output::List(listing), Some(net)) => net.announce(listing),
                (Output::LookUp, _) => self.ask_who_is_there(),
                (Output::Event(event), _) => {
                    match &event {
                        Event::Over(ended) => finished = Some(Arc::new(Finished::clone(ended))),
                        Event::RaceOver => raced = true,
                        Event::Started { game } => self.on_started(*game),
                        Event::Missed | Event::Closed(Closed::Missed | Closed::Deserted) => {
                            self.on_missed()
                        }
                        _ => {}
                    }
                    self.events.push(SessionEvent::Table(event));
                }
                _ => {}
            }
        }
        self.state.view = self.table.view();
        if let TableView::Game(table) = &self.state.view {
            let reports = self.tally.observe(table, now());
            self.report(reports);
        }
        if let Some(finished) = finished {
            self.on_finished(finished);
        }
        if raced {
            self.report_race();
        }
        // Last, so that the record reaches the outbox before its saved table goes.
        if forget {
            self.tables.storage.saved(self.saver.forget());
        }
        if is_over { self.drain() } else { Ok(()) }
    }

    fn on_input(&mut self, input: Input) {
        match input {
            Input::Command(Command::Leave) => self.leave(),
            Input::Command(command) => self.command(command),
            Input::Premove(premove) => self.premove = premove,
            Input::ShowAddress(room, agreed) => {
                if let Some(online) = self.online.as_mut().filter(|it| it.place.code == room) {
                    online.exposure.agreed = agreed;
                }
            }
            Input::Hint => self.on_hint(),
            Input::Visibility => self.online.iter().for_each(|online| online.net.wake()),
        }
    }

    fn leave(&mut self) {
        self.report_leaving();
        self.command(Command::Leave);
        self.leaving = true;
    }

    fn command(&mut self, command: Command) {
        // A second tap is no mistake to point out.
        if let (Command::StepAway, TableView::Game(table)) = (&command, &self.state.view)
            && table.stepped_away
        {
            return;
        }
        let goes_alone = command == Command::PlayOnAlone;
        match self.table.handle_command(command, now()) {
            Ok(()) if goes_alone => self.report_leaving(),
            Ok(()) => {}
            Err(refusal) => self.events.push(SessionEvent::Refused(refusal)),
        }
    }

    fn on_news(&mut self, news: NetEvent) -> Result<(), Error> {
        match news {
            NetEvent::Packet { from, packet } => self.table.handle_packet(from, &packet, now()),
            NetEvent::Links(links) => self.state.links = links,
            NetEvent::Node(NodeStatus::Connected(node)) => {
                self.table.set_node_key(Some(node.key), now());
                self.table.set_node_reachable(true, now());
                self.enquiry.reconnected();
                self.ask_who_is_there();
                self.online
                    .iter_mut()
                    .for_each(|online| online.node = Some(node.clone()));
            }
            NetEvent::Node(NodeStatus::Reconnecting(NetError::Dismissed(why))) => {
                return Err(self.on_dismissed(why));
            }
            NetEvent::Node(NodeStatus::Reconnecting(_)) => {
                self.table.set_node_reachable(false, now())
            }
            NetEvent::Refused(refusal) if !self.listed || self.state.view == TableView::Joining => {
                return Err(NetError::Refused(refusal).into());
            }
            NetEvent::Refused(refusal) => tracing::warn!(%refusal, "the node refused the room"),
            NetEvent::Rooms(_) | NetEvent::Nearby(_) => {}
        }
        Ok(())
    }
}

/// Never ends if there is nothing to wait for.
async fn maybe<T>(future: Option<impl Future<Output = T>>) -> T {
    match future {
        Some(future) => future.await,
        None => pending().await,
    }
}
