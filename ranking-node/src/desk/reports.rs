//! Taking a player's report for the operator.

use std::net::IpAddr;
use std::sync::Arc;

use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::Name;
use wildsum_p2p::wire::ranking::{ApiError, ErrorCode, Report, Reported, open_body};

use super::Desk;
use crate::api::not_found;
use crate::clock::unix_millis;
use crate::club::reports::Filed;
use crate::store::unavailable;

#[derive(serde::Serialize, utoipa::ToSchema)]
pub struct Noted {}

impl Desk {
    pub async fn take_report(
        self: Arc<Self>,
        from: IpAddr,
        body: Vec<u8>,
    ) -> Result<Noted, ApiError> {
        let report = open_body::<Report>(&body)?;
        let (by, Report { about, reason, .. }) = (report.signer, report.value);
        self.refuse_banned(vec![by]).await?;
        self.allowances.report(from, by)?;
        let (player, name, hearsay, room) = match about {
            Reported::Name(player, seen) => {
                let names = self.names_of(player).await?;
                let hearsay = !names.contains(&seen);
                (player, seen, hearsay, None)
            }
            Reported::Room(code) => {
                let rooms = self.office.network.overview().await.rooms.into_iter();
                let mut listings = rooms.filter_map(|room| room.listing);
                // A private room's code must not be found by reporting it.
                let listing = listings.find(|listing| listing.code == code && listing.public);
                let listing =
                    listing.ok_or_else(|| not_found(format_args!("public room {code}")))?;
                (
                    listing.host,
                    listing.host_name,
                    false,
                    Some(code.to_string()),
                )
            }
            _ => {
                return Err(ApiError::new(
                    ErrorCode::BadRequest,
                    "that cannot be reported here",
                ));
            }
        };
        let report = Filed {
            time: unix_millis(),
            by,
            player,
            name,
            hearsay,
            room,
            reason,
        };
        match self
            .office
            .on_disk(|office| office.reports.add(report))
            .await
        {
            Ok(true) => Ok(Noted {}),
            Ok(false) => Err(unavailable("the operator has too many reports waiting")),
            Err(cause) => {
                tracing::error!(%cause, "a report cannot be stored");
                Err(unavailable("the node cannot store the report"))
            }
        }
    }

    /// What the boards and the list of rooms call a player, who must be on a board or in a room.
    async fn names_of(&self, player: PlayerKey) -> Result<Vec<Name>, ApiError> {
        let on_boards = self
            .store
            .read(move |index| index.real_name(player))
            .await?;
        let rooms = self.office.network.overview().await.rooms;
        let room = rooms.into_iter().find(|room| {
            let listing = room.listing.as_ref();
            room.members.contains(&player) || listing.is_some_and(|it| it.seats_player(player))
        });
        if on_boards.is_none() && room.is_none() {
            return Err(not_found(format_args!("player {player:?}")));
        }
        let hosted = room
            .and_then(|room| room.listing)
            .filter(|it| it.host == player);
        Ok(on_boards
            .into_iter()
            .chain(hosted.map(|it| it.host_name))
            .collect())
    }
}
