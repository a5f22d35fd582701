//! Talking to an ACME authority (RFC 8555), which checks over plain HTTP that the host is ours.

use std::time::{Duration, SystemTime};

use axum::body::{Body, Bytes};
use axum::http::{Request, Response, StatusCode, header};
use futures::future::BoxFuture;
use instant_acme::{
    Account, AuthorizationStatus, BodyWrapper, BytesResponse, ChallengeType, Error, HttpClient,
    Identifier, NewOrder, Order, OrderStatus, Problem, RetryPolicy,
};
use tokio_rustls::rustls::pki_types::ServerName;
use wildsum_p2p::net::http;

use super::Credentials;
use super::certificate::{Certificate, Issued};
use super::trouble::{Kind, Trouble};
use super::vault::Vault;
use crate::census::lock;

const REQUEST_DEADLINE: Duration = Duration::from_secs(30);
const POLLING: RetryPolicy = RetryPolicy::new()
    .backoff(1.5)
    .timeout(Duration::from_secs(120));
/// The only profile under which Let's Encrypt certifies a bare address.
const ADDRESS_PROFILE: &str = "shortlived";

pub struct Authority {
    account: Account,
    directory: String,
}

impl Authority {
    /// Finds our account there, or opens one.
    pub async fn visit(directory: &str, vault: &Vault) -> Result<Self, Trouble> {
        let builder = Account::builder_with_http(Box::new(Https));
        let (key, directory) = (vault.account_key()?, directory.to_owned());
        let (account, _) = builder.create_from_key(key, directory.clone()).await?;
        Ok(Self { account, directory })
    }

    /// The challenge's answer is put in `shown`.
    pub async fn order(
        &self,
        host: &ServerName<'_>,
        shown: &Credentials,
    ) -> Result<Issued, Trouble> {
        let subject = [match host {
            ServerName::IpAddress(ip) => Identifier::Ip((*ip).into()),
            name => Identifier::Dns(name.to_str().into_owned()),
        }];
        let mut wanted = NewOrder::new(&subject);
        let offered = self
            .account
            .profiles()
            .any(|profile| profile.name == ADDRESS_PROFILE);
        if offered && matches!(host, ServerName::IpAddress(_)) {
            wanted = wanted.profile(ADDRESS_PROFILE);
        }
        let mut order = self.account.new_order(&wanted).await?;
        take_challenge(&mut order, shown).await?;
        let judged = order.poll_ready(&POLLING).await;
        if !matches!(judged, Ok(OrderStatus::Ready)) {
            let unexplained = Trouble::new(Kind::Refused, "it gave no reason");
            let general = judged.err().map_or(unexplained, Trouble::from);
            return Err(failed_challenge(&mut order).await.unwrap_or(general));
        }
        let key = order.finalize().await?;
        Ok(Issued {
            acme_directory: self.directory.clone(),
            chain: order.poll_certificate(&POLLING).await?,
            key,
        })
    }

    /// Whether it wants `certificate` replaced now (RFC 9773), as it does before revoking one.
    pub async fn recalls(&self, certificate: &Certificate) -> bool {
        let Some(id) = certificate.id() else {
            return false;
        };
        let advice = self.account.renewal_info(&id).await;
        advice.is_ok_and(|(advice, _)| advice.suggested_window.start <= SystemTime::now())
    }
}

/// There is none to take if the authority remembers an earlier one.
async fn take_challenge(order: &mut Order, shown: &Credentials) -> Result<(), Trouble> {
    let mut authorizations = order.authorizations();
    let Some(mut authorization) = authorizations.next().await.transpose()? else {
        return Ok(());
    };
    if authorization.status == AuthorizationStatus::Pending {
        let none = || Trouble::new(Kind::Refused, "it offers no http-01 challenge");
        let mut challenge = authorization
            .challenge(ChallengeType::Http01)
            .ok_or_else(none)?;
        let answer = challenge.key_authorization().as_str().to_owned();
        *lock(&shown.challenge) = Some((challenge.token.clone(), answer));
        challenge.set_ready().await?;
    }
    Ok(())
}

async fn failed_challenge(order: &mut Order) -> Option<Trouble> {
    let mut authorizations = order.authorizations();
    let mut authorization = authorizations.next().await?.ok()?;
    let challenges = &authorization.refresh().await.ok()?.challenges;
    let problem = challenges.iter().find_map(|tried| tried.error.clone())?;
    // Of a challenge, "unauthorized" means that another server answered.
    Some(match problem.r#type.as_deref() {
        Some("urn:ietf:params:acme:error:unauthorized") => {
            Trouble::new(Kind::Unproven, problem.detail.unwrap_or_default())
        }
        _ => problem.into(),
    })
}

/// The node's usual HTTP client, which trusts the same authorities as its players' do.
struct Https;

impl HttpClient for Https {
    fn request(
        &self,
        request: Request<BodyWrapper<Bytes>>,
    ) -> BoxFuture<'static, Result<BytesResponse, Error>> {
        Box::pin(async {
            let response = exchange(request.map(Body::new)).await;
            let (parts, body) = response
                .map_err(|own| Error::Other(own.into()))?
                .into_parts();
            let body = Box::new(Bytes::from(body));
            Ok(BytesResponse { parts, body })
        })
    }
}

/// Fails on a limit or an outage, since the library would drop their `Retry-After`.
async fn exchange(request: Request<Body>) -> Result<Response<Vec<u8>>, Trouble> {
    let (parts, body) = request.into_parts();
    let body = axum::body::to_bytes(body, usize::MAX)
        .await
        .unwrap_or_default();
    let response = http::exchange(Request::from_parts(parts, body.into()), REQUEST_DEADLINE).await;
    let response = response.map_err(|cause| match cause.to_string() {
        cause if cause.contains("UnknownIssuer") => {
            let remedy = "its own certificate is not trusted: name its root in SSL_CERT_FILE";
            Trouble::new(Kind::Down, remedy)
        }
        cause => Trouble::new(Kind::Down, cause),
    })?;
    let kind = match response.status() {
        StatusCode::TOO_MANY_REQUESTS => Kind::Limited,
        status if status.is_server_error() => Kind::Down,
        _ => return Ok(response),
    };
    let problem = serde_json::from_slice::<Problem>(response.body()).ok();
    let detail = problem.and_then(|problem| problem.detail);
    let mut trouble = Trouble::new(kind, detail.unwrap_or(response.status().to_string()));
    trouble.retry_after = retry_after(&response).unwrap_or_default();
    Err(trouble)
}

fn retry_after(response: &Response<Vec<u8>>) -> Option<Duration> {
    let text = response.headers().get(header::RETRY_AFTER)?.to_str().ok()?;
    let until_date = || {
        httpdate::parse_http_date(text)
            .ok()?
            .duration_since(SystemTime::now())
            .ok()
    };
    text.parse()
        .ok()
        .map(Duration::from_secs)
        .or_else(until_date)
}
