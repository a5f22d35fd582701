//! The club's flags and commands.

use std::collections::BTreeMap;
use std::path::Path;

use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::{Line, Name, TextError, tag};
use wildsum_p2p::wire::node::Club;

use super::reports::Reports;
use super::search::Tag;
use super::{secret, typed};
use crate::admin::Progress;
use crate::error::{At, Error};
use crate::files;
use crate::journal::{FIRST_FRAME, JOURNAL, Reader};
use crate::moderation::{Ruling, Rulings};
use crate::seal::Kept;

/// It may be empty, as a variable in a template often is.
#[derive(Debug, Clone)]
pub struct Words<const MAX: usize>(Option<Line<MAX>>);

impl<const MAX: usize> std::str::FromStr for Words<MAX> {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        typed(text).map(Self)
    }
}

#[derive(Debug, Clone, clap::Args)]
#[group(skip)]
pub struct Args {
    /// The club's name, shown in the app and on every page
    #[arg(long, env = "WILDSUM_NAME", value_name = "TEXT")]
    name: Option<Words<60>>,
    /// A few sentences to greet players with
    #[arg(long, env = "WILDSUM_WELCOME", value_name = "TEXT")]
    welcome: Option<Words<280>>,
    /// How players can reach you, such as an e-mail address
    #[arg(long, env = "WILDSUM_CONTACT", value_name = "TEXT")]
    contact: Option<Words<120>>,
}

impl From<Args> for Club {
    fn from(args: Args) -> Self {
        let mut club = Self::default();
        club.name = args.name.and_then(|words| words.0);
        club.welcome = args.welcome.and_then(|words| words.0);
        club.contact = args.contact.and_then(|words| words.0);
        club
    }
}

#[derive(Debug, Clone, clap::Args)]
pub struct Player {
    /// Their key, or the tag that the boards show: 3fa94c, or '#3fa94c' in quotes
    player: Tag,
}

#[derive(Debug, Clone, clap::Subcommand)]
pub enum Command {
    /// Turn a player away from the rooms, refuse their results and hide their rows
    Ban {
        #[command(flatten)]
        player: Player,
        /// What to tell them
        #[arg(long, value_name = "TEXT")]
        reason: Option<Words<200>>,
    },
    /// Lift a ban
    Unban(Player),
    /// Show a player as "Player", whatever name they choose
    HideName(Player),
    /// Show a hidden name again
    ShowName(Player),
    /// List the banned players and the hidden names
    Bans,
    /// Print the secret that opens the operator's page
    Secret {
        /// Replace it first, which signs everybody out
        #[arg(long)]
        new: bool,
    },
}

impl Command {
    /// Gives what to print. The node may be running.
    pub fn run(self, data: &Path, progress: Progress) -> Result<String, Error> {
        files::require_data(data)?;
        let (Player { player: sought }, ruling) = match self {
            Self::Ban { player, reason } => (player, Ruling::Ban(reason.and_then(|it| it.0))),
            Self::Unban(player) => (player, Ruling::Unban),
            Self::HideName(player) => (player, Ruling::HideName),
            Self::ShowName(player) => (player, Ruling::ShowName),
            Self::Bans => return bans(data, progress),
            Self::Secret { new: true } => return secret::renew(data),
            Self::Secret { new: false } => return secret::current(data),
        };
        if let Some(player) = sought.whole_key() {
            return ruling.make(data, player, None).map(str::to_owned);
        }
        let (player, name) = only_fit(&sought, &ruling, data, progress)?;
        let who = describe(player, name.as_ref());
        Ok(format!("{who}\n{}", ruling.make(data, player, name)?))
    }
}

type Known = BTreeMap<PlayerKey, Option<Name>>;

fn only_fit(
    sought: &Tag,
    ruling: &Ruling,
    data: &Path,
    progress: Progress,
) -> Result<(PlayerKey, Option<Name>), Error> {
    let rulings = Rulings::load(data)?;
    let mut fitting = known(data, &rulings, |player| sought.fits(player), progress)?;
    let to_undo = |player: &PlayerKey| match ruling {
        Ruling::Unban => rulings.lists.bans(player),
        Ruling::ShowName => rulings.lists.hidden_names.contains(player),
        Ruling::Ban(_) | Ruling::HideName => false,
    };
    if fitting.keys().any(to_undo) {
        fitting.retain(|player, _| to_undo(player));
    }
    if fitting.len() > 1 {
        let lines = fitting.iter();
        let lines = lines.map(|(&player, name)| format!("\n  {}", describe(player, name.as_ref())));
        let (count, lines) = (fitting.len(), String::from_iter(lines));
        return Err(Error::NotOnePlayer(format!(
            "the tag {sought} fits {count} players, so give the key of the one you mean:{lines}"
        )));
    }
    fitting.pop_first().ok_or_else(|| {
        Error::NotOnePlayer(format!(
            "no player with a result or a report has the tag {sought}; \
             the operator's page also finds those who are in a room"
        ))
    })
}

/// The `wanted` players that the folder knows of. The journal is read, since a running node has
/// the index to itself.
fn known(
    data: &Path,
    rulings: &Rulings,
    wanted: impl Fn(PlayerKey) -> bool,
    progress: Progress,
) -> Result<Known, Error> {
    let reported = Reports::new(data).open()?.into_iter();
    let mut known = Known::from_iter(reported.map(|report| (report.player, Some(report.name))));
    known.extend((rulings.players()).map(|player| (player, rulings.names.get(&player).cloned())));
    known.retain(|&player, _| wanted(player));
    let path = data.join(files::JOURNAL);
    let frames = Reader::open(&path, JOURNAL).and_then(|reader| reader.frames(FIRST_FRAME));
    let mut frames = frames.at(&path)?;
    while let Some((mark, payload)) = frames.next_frame().at(&path)? {
        if let Ok(verdict) = Kept::from_bytes(&payload).at(&path)?.entry.seal.verdict() {
            let named = verdict.outcome.players().into_iter();
            let named = named.filter(|named| wanted(named.player));
            known.extend(named.map(|named| (named.player, Some(named.name.clone()))));
        }
        progress("Searching", mark.end(), frames.limit());
    }
    Ok(known)
}

fn bans(data: &Path, progress: Progress) -> Result<String, Error> {
    let rulings = Rulings::load(data)?;
    if rulings.players().next().is_none() {
        return Ok("Nobody is banned, and no name is hidden.".into());
    }
    let lists = &rulings.lists;
    let names = known(data, &rulings, |player| lists.hides_name(&player), progress)?;
    let line = |what: &str, player: &PlayerKey| {
        let name = names.get(player).and_then(Option::as_ref);
        format!("{what}  {}", describe(*player, name))
    };
    let banned = lists
        .banned
        .iter()
        .map(|player| match rulings.reasons.get(player) {
            Some(reason) => format!("{}: {reason}", line("banned", player)),
            None => line("banned", player),
        });
    let hidden = (lists.hidden_names.iter()).map(|player| line("hidden", player));
    Ok(Vec::from_iter(banned.chain(hidden)).join("\n"))
}

/// The name comes last, so that it cannot pass for another's tag.
fn describe(player: PlayerKey, name: Option<&Name>) -> String {
    let name = name.map_or("", Name::as_str);
    format!("{}  {player}  {name}", tag(player))
        .trim_end()
        .to_owned()
}
