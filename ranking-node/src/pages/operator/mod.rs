//! The operator's page: signing in, and doing what its forms ask.

mod gate;
mod health;
mod home;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Form, Router, middleware};
use maud::html;
use serde::Deserialize;
use wildsum_engine::hash::Hash;
use wildsum_engine::identity::PlayerKey;
use wildsum_engine::text::{Name, capitalised, tag};
use wildsum_p2p::net::NodeUrl;
use wildsum_p2p::wire::ranking::{ApiError, ErrorCode};
use wildsum_p2p::wire::room::RoomCode;
use wildsum_signal::{ClientIp, Https};

use self::gate::{News, Pass, Sessions};
use super::{Sheet, Sorry};
use crate::api::address::Query;
use crate::club::reports::Filed;
use crate::club::{secret, typed};
use crate::desk::Desk;
use crate::error::Error;
use crate::moderation::Ruling;

const FORM_BYTES: usize = 16 << 10;

struct Operator {
    desk: Arc<Desk>,
    sessions: Sessions,
}

pub fn routes(desk: Arc<Desk>) -> Router {
    let sessions = Sessions::new(desk.key());
    Router::new()
        .route(
            "/operator",
            get(async || Redirect::temporary("operator/home")),
        )
        .route("/operator/home", get(show).post(sign_in))
        .route(
            "/operator/act",
            post(act).get(async || Redirect::to("home")),
        )
        .route_layer(DefaultBodyLimit::max(FORM_BYTES))
        .route_layer(middleware::from_fn(gate::guard))
        .with_state(Arc::new(Operator { desk, sessions }))
}

/// Where the page will open: at the shared address only if that is https.
pub fn operator_address(shared: &NodeUrl, local: &NodeUrl) -> String {
    let is_https = shared.to_string().starts_with("https:");
    if is_https { shared } else { local }.join("operator")
}

impl From<Error> for Sorry {
    fn from(cause: Error) -> Self {
        Self(ApiError::new(ErrorCode::Unavailable, cause))
    }
}

impl Operator {
    async fn secret(&self) -> Result<Hash, ApiError> {
        let read = (self.desk.office).on_disk(|office| secret::current(&office.data));
        let secret = read.await.map_err(|cause| {
            tracing::error!(%cause, "the operator's secret cannot be read");
            ApiError::new(
                ErrorCode::Unavailable,
                "the node cannot read its secret; its log says why",
            )
        })?;
        Ok(secret::fingerprint(&secret))
    }

    async fn pass(&self, headers: &HeaderMap) -> Result<Option<Pass>, ApiError> {
        Ok(self.sessions.pass(headers, self.secret().await?))
    }
}

fn ask_for_secret(status: StatusCode, complaint: Option<&str>) -> Response {
    let content = html! {
        h1 { "Operator's page" }
        p.muted {
            "The secret is in the file " code { (secret::FILE) } " in the node's data folder, and "
            code { "wildsum-node secret" } " prints it."
        }
        @if let Some(complaint) = complaint { p.card.bad role="alert" { (complaint) } }
        form method="post" action="operator/home" {
            input type="password" name="secret" aria-label="Secret" placeholder="Secret"
                autocomplete="current-password" required autofocus;
            button { "Sign in" }
        }
    };
    (status, Sheet::new("Operator's page", "", content)).into_response()
}

async fn show(
    State(operator): State<Arc<Operator>>,
    headers: HeaderMap,
    query: Query,
) -> Result<Response, Sorry> {
    let Some(pass) = operator.pass(&headers).await? else {
        return Ok(ask_for_secret(StatusCode::UNAUTHORIZED, None));
    };
    let (sought, news) = (query.get("find")?, operator.sessions.swap_news(pass, None));
    let sheet = home::page(&operator.desk, pass, sought.unwrap_or_default(), news).await?;
    Ok(sheet.into_response())
}

#[derive(Deserialize)]
struct SignIn {
    #[serde(default)]
    secret: String,
}

async fn sign_in(
    State(operator): State<Arc<Operator>>,
    Extension(ClientIp(from)): Extension<ClientIp>,
    https: Option<Extension<Https>>,
    Form(given): Form<SignIn>,
) -> Result<Response, Sorry> {
    if let Err(refusal) = operator.desk.allowances.guess(from) {
        let complaint = format!("{}.", capitalised(refusal));
        return Ok(ask_for_secret(
            StatusCode::TOO_MANY_REQUESTS,
            Some(&complaint),
        ));
    }
    let secret = operator.secret().await?;
    if secret::fingerprint(&given.secret) != secret {
        tracing::warn!(%from, "a wrong secret was given for the operator's page");
        return Ok(ask_for_secret(
            StatusCode::UNAUTHORIZED,
            Some("That is not the secret."),
        ));
    }
    tracing::info!(%from, "the operator has signed in");
    let cookie = operator.sessions.start(secret, https.is_some());
    Ok(([(header::SET_COOKIE, cookie)], Redirect::to("home")).into_response())
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Action {
    Ban,
    Unban,
    HideName,
    ShowName,
    CloseRoom,
    Dismiss,
    DismissAll,
    SignOut,
}

#[derive(Deserialize)]
struct Order {
    token: Option<Hash>,
    action: Action,
    player: Option<PlayerKey>,
    name: Option<Name>,
    room: Option<String>,
    #[serde(default)]
    reason: String,
    /// When the page was made, so that a report that came since is not dismissed unread.
    #[serde(default)]
    seen: u64,
}

async fn act(
    State(operator): State<Arc<Operator>>,
    headers: HeaderMap,
    query: Query,
    Form(order): Form<Order>,
) -> Result<Response, Sorry> {
    let Some(pass) = operator.pass(&headers).await? else {
        let complaint = "Nothing was done, because you are not signed in.";
        return Ok(ask_for_secret(StatusCode::UNAUTHORIZED, Some(complaint)));
    };
    if order.token != Some(pass.token()) {
        return Ok(gate::closed(gate::FOREIGN));
    }
    let news = carry_out(&operator, pass, order).await?;
    operator.sessions.swap_news(pass, Some(news));
    let sought: String = query.get("find")?.unwrap_or_default();
    Ok(Redirect::to(&format!("home{}", home::finding(&sought))).into_response())
}

async fn carry_out(operator: &Operator, pass: Pass, order: Order) -> Result<News, Error> {
    let office = &operator.desk.office;
    let Order {
        player, room, seen, ..
    } = order;
    let ruling = match order.action {
        Action::Ban => match typed(&order.reason) {
            Ok(reason) => Ruling::Ban(reason),
            Err(cause) => {
                return Ok(Err(format!(
                    "Nobody was banned. As for the reason, {cause}."
                )));
            }
        },
        Action::Unban => Ruling::Unban,
        Action::HideName => Ruling::HideName,
        Action::ShowName => Ruling::ShowName,
        Action::CloseRoom => {
            let Some(code) = room.and_then(|room| room.parse::<RoomCode>().ok()) else {
                return Ok(Err("The form named no room.".into()));
            };
            tracing::info!(room = %code, "the operator closes a room");
            let was_open = office.network.close_room(code).await;
            office
                .settle(move |report| report.room == Some(code.to_string()))
                .await?;
            let already = if was_open { "" } else { " already" };
            return Ok(Ok(format!("Room {code} is closed{already}.")));
        }
        Action::Dismiss | Action::DismissAll => {
            let all = matches!(order.action, Action::DismissAll);
            let meant = move |report: &Filed| {
                report.time <= seen
                    && (all || (Some(report.player), &report.room) == (player, &room))
            };
            office.settle(meant).await?;
            return Ok(Ok("Dismissed.".into()));
        }
        Action::SignOut => {
            operator.sessions.end(pass);
            return Ok(Ok(String::new()));
        }
    };
    let Some(player) = player else {
        return Ok(Err("The form named no player.".into()));
    };
    let name = order.name.as_ref().map_or("", Name::as_str).to_owned();
    let done = office.rule(ruling, player, order.name).await?;
    Ok(Ok(format!(
        "{done} ({})",
        format!("{name} {}", tag(player)).trim()
    )))
}
