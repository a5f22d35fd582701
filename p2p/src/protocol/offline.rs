//! A table on one device: the player, some bots and a seeded dealer.

use wildsum_engine::catalog::{AnyGame, Move};
use wildsum_engine::hash::Hash;
use wildsum_engine::ledger::{Action, GenesisError, OfflineGame, OfflineSeat};
use wildsum_engine::rules::{BotLevel, Need, Rules, Seat, Seats, WINDOW};

use super::pilot::{Pilot, Plan};
use super::saved::Saved;
use super::window::Window;
use super::{
    Avatar, Closed, Command, Event, Finished, GameView, Output, Player, SeatView, Settings, Status,
    TableError, bot_name,
};
use crate::clock::Time;

const ME: Seat = Seat(0);

pub(super) struct Offline {
    player: Player,
    settings: Settings,
    game: OfflineGame,
    pilot: Pilot,
    plan: Option<Plan>,
    window: Option<Window>,
    since: Time,
    paused_at: Option<Time>,
    unsaved: bool,
    pub outputs: Vec<Output>,
}

impl Offline {
    pub fn new(
        player: Player,
        settings: Settings,
        bots: &[BotLevel],
        seed: [u8; 32],
        now: Time,
    ) -> Result<Self, TableError> {
        let mut seats = vec![OfflineSeat {
            name: player.name.clone(),
            bot: None,
        }];
        for level in bots {
            let name = bot_name(seats.iter().map(|seat| &seat.name));
            seats.push(OfflineSeat {
                name,
                bot: Some(*level),
            });
        }
        let game = OfflineGame::new(settings.version, settings.options.clone(), seats, seed)
            .map_err(|why| match why {
                GenesisError::Rules(why) => TableError::Rules(why),
                other => other.into(),
            })?;
        Ok(Self::resume(player, settings, game, seed, now))
    }

    pub fn resume(
        player: Player,
        settings: Settings,
        game: OfflineGame,
        seed: [u8; 32],
        now: Time,
    ) -> Self {
        let mut table = Self {
            pilot: Pilot::new(
                player.pace,
                settings.turn_seconds,
                Hash::of("bots", &seed).0,
            ),
            settings: Settings {
                seats: game.seats().len() as u8,
                witness: None,
                ..settings
            },
            outputs: vec![Output::Event(Event::Started { game: game.id() })],
            player,
            game,
            plan: None,
            window: None,
            since: now,
            paused_at: None,
            unsaved: true,
        };
        table.begin_wait(now);
        table.handle_timeout(now);
        table
    }

    fn state(&self) -> &AnyGame {
        self.game.dealer().state()
    }

    pub fn handle_command(&mut self, command: Command, now: Time) -> Result<(), TableError> {
        match command {
            Command::Pause(true) if self.winners().is_none() => {
                self.paused_at.get_or_insert(now);
            }
            Command::Pause(_) => self.unpause(now),
            Command::React(reaction) => {
                let from = self.player.identity.key();
                self.outputs
                    .push(Output::Event(Event::Reacted { from, reaction }));
            }
            Command::SetLooks(name, avatar) => {
                (self.player.name, self.player.avatar) = (name, avatar)
            }
            Command::Play(mv) => self.play(mv, now)?,
            Command::Continue if matches!(self.state().need(), Need::NewDeck { .. }) => {
                self.act(&Action::NextDeal, now)?;
            }
            Command::Continue => {}
            Command::Back => {
                self.pilot.player_is_back();
                self.plan_turn();
            }
            Command::SetPace(pace) => {
                (self.player.pace, self.pilot.pace) = (pace, pace);
                self.plan_turn();
            }
            Command::Rematch if self.state().need() == Need::Nothing => {
                let bots: Vec<_> = self
                    .game
                    .seats()
                    .iter()
                    .filter_map(|seat| seat.bot)
                    .collect();
                let seed = Hash::of("rematch", &self.game.id()).0;
                let mut next =
                    Self::new(self.player.clone(), self.settings.clone(), &bots, seed, now)?;
                next.outputs.splice(..0, self.outputs.drain(..));
                *self = next;
            }
            Command::Leave => {
                self.outputs
                    .extend([Output::Forget, Output::Event(Event::Closed(Closed::Left))]);
                return Ok(());
            }
            _ => return Err(TableError::NotNow),
        }
        self.handle_timeout(now);
        Ok(())
    }

    /// Every clock goes on from where it stopped.
    fn unpause(&mut self, now: Time) {
        let Some(at) = self.paused_at.take() else {
            return;
        };
        let length = now.saturating_sub(at.max(self.since));
        self.since += length;
        self.plan.iter_mut().for_each(|plan| plan.at += length);
        self.window
            .iter_mut()
            .for_each(|window| window.postpone(length));
    }

    fn play(&mut self, mv: Move, now: Time) -> Result<(), TableError> {
        self.unpause(now);
        self.pilot.player_is_back();
        match &mut self.window {
            Some(window) => window.player_moves(ME, mv, now),
            None => self.act(&Action::Move(ME, mv), now),
        }
    }

    pub fn handle_timeout(&mut self, now: Time) {
        while let Some(actions) = self.due(now) {
            if let Err(error) = actions.iter().try_for_each(|action| self.act(action, now)) {
                tracing::error!(%error, "the rules refused an automatic move");
            }
        }
        if std::mem::take(&mut self.unsaved) {
            let (settings, record) = (self.settings.clone(), self.game.record().to_vec());
            self.outputs.push(Output::Save(
                Saved::Offline { settings, record }.into_bytes(),
            ));
        }
    }

    fn due(&mut self, now: Time) -> Option<Vec<Action>> {
        if self.paused_at.is_some() {
            return None;
        }
        if let Some(window) = self
            .window
            .take_if(|window| window.advance(self.pilot.pace, now))
        {
            let moves = window
                .made()
                .iter()
                .map(|(seat, mv)| Action::Move(*seat, mv.clone()));
            return Some(moves.chain([Action::CloseWindow]).collect());
        }
        if self.next_deal_at().is_some_and(|at| at <= now) {
            return Some(vec![Action::NextDeal]);
        }
        let plan = self.plan.take_if(|plan| plan.at <= now)?;
        self.pilot.carried_out(&plan);
        Some(vec![Action::Move(plan.seat, plan.mv)])
    }

    fn next_deal_at(&self) -> Option<Time> {
        let between_deals = matches!(self.state().need(), Need::NewDeck { .. });
        (between_deals && self.pilot.pace.auto).then(|| self.since + self.pilot.pace.think)
    }

    fn act(&mut self, action: &Action, now: Time) -> Result<(), TableError> {
        let reaction = self.state().need() == Need::Window && *action != Action::CloseWindow;
        if let Some(played) = self.game.act(action)? {
            self.pilot.saw_move(played.seat);
            self.outputs.push(Output::Event(Event::Moved(played)));
        }
        self.unsaved = true;
        if !reaction {
            self.begin_wait(now);
        }
        Ok(())
    }

    fn begin_wait(&mut self, now: Time) {
        self.since = now;
        self.plan_turn();
        if self.state().need() == Need::Window {
            let (auto, dealer) = (self.pilot.pace.auto, self.game.dealer());
            let seats = (0..)
                .map(Seat)
                .zip(self.game.seats())
                .filter(|(seat, _)| *seat != ME || auto);
            let plans = seats.filter_map(|(seat, who)| {
                self.pilot
                    .plan_reaction(dealer.view(Some(seat)), who.bot, now)
            });
            self.window = Some(Window::new(
                dealer.state(),
                plans.collect(),
                (!auto).then_some(ME),
                now,
            ));
        } else if let Some(winners) = self.winners() {
            let finished = Finished {
                game: self.game.id(),
                head: Hash::of("offline record", self.game.record()),
                winners,
                witness: None,
                record: self.game.record().to_vec(),
            };
            self.outputs.extend([
                Output::Event(Event::Over(Box::new(finished))),
                Output::Forget,
            ]);
            self.unsaved = false;
        }
    }

    fn plan_turn(&mut self) {
        self.plan = match self.state().need() {
            Need::Move(seat) => {
                let plans = (0..)
                    .map(Seat)
                    .zip(self.game.seats())
                    .filter_map(|(mover, who)| {
                        let view = self.game.dealer().view(Some(mover));
                        match mover == seat {
                            true => self.pilot.plan_turn(view, who.bot, self.since),
                            false => self.pilot.plan_jump(view, who.bot, self.since),
                        }
                    });
                plans.min_by_key(|plan| plan.at)
            }
            _ => None,
        };
    }

    fn winners(&self) -> Option<Seats> {
        self.state()
            .winners()
            .filter(|_| self.state().need() == Need::Nothing)
    }

    pub fn poll_timeout(&self) -> Option<Time> {
        let window = self.window.as_ref().map(Window::next_wake);
        window
            .or(self.plan.as_ref().map(|plan| plan.at))
            .or(self.next_deal_at())
            .filter(|_| self.paused_at.is_none())
    }

    pub fn view(&self) -> GameView {
        let view = self.game.dealer().view(Some(ME));
        let (status, length) = match (self.winners(), self.state().need()) {
            (Some(winners), _) => (
                Status::Over {
                    winners,
                    forfeit: false,
                },
                None,
            ),
            (_, Need::NewDeck { .. }) => (Status::BetweenDeals, None),
            (_, Need::Window) => (Status::Playing, Some(WINDOW)),
            _ => (Status::Playing, self.pilot.turn),
        };
        let seat = |seat: &OfflineSeat| SeatView {
            name: seat.name.clone(),
            avatar: seat.bot.map_or(self.player.avatar, |_| Avatar::default()),
            player: seat.bot.is_none().then(|| self.player.identity.key()),
            bot: seat.bot,
            ready: true,
            dropped: false,
            away: false,
            awaited_until: None,
        };
        GameView {
            code: None,
            room: None,
            me: Some(ME),
            rated: false,
            can_step_away: false,
            stepped_away: false,
            can_pause: self.winners().is_none(),
            paused: self.paused_at.map(|_| ME),
            settings: self.settings.clone(),
            seats: self.game.seats().iter().map(seat).collect(),
            game: view
                .with(self.window.as_ref().map_or(view.state, Window::state))
                .snapshot(),
            status,
            since: self.since,
            deadline: length
                .filter(|_| self.paused_at.is_none())
                .map(|length| self.since + length),
            away: self.pilot.is_away(),
        }
    }
}
