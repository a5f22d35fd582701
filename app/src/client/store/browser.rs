//! The browser's store. Local storage is written at once, which a table needs before it sends.
//!
//! Web Locks do not exist on plain `http://`, so the profile belongs to the tab named in a lease
//! that it renews. Every write checks the lease, so a tab that slept through losing it does no harm.

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use web_sys::{Storage, Window};
use wildsum_p2p::{entropy, net};

use super::{Opened, Store, StoreError};
use crate::client::Config;

const PREFIX: &str = "wildsum/";
/// In local storage: the owner's token, and when it was last seen.
const LEASE: &str = "wildsum.lease";
/// In the tab's own storage: its token from before a reload.
const LAST_TOKEN: &str = "wildsum.token";
/// In the tab's own storage while a guest runs. A tab that starts with it set is a duplicate.
const GUEST_RUNNING: &str = "wildsum.guest";

const RENEW_MS: i32 = 1000;
/// A hidden tab's timers may run only once a minute.
const EXPIRY_MS: f64 = 150_000.0;
/// A duplicate of the owner's tab inherits its token, but finds the lease this fresh.
const ALIVE_MS: f64 = 3000.0;
/// In local storage: changed by a new tab, to make the owner renew its lease at once.
const KNOCK: &str = "wildsum.knock";
/// An owner that has not answered after this many looks, and whose lease is this old, is gone.
const KNOCK_LOOKS: u32 = 30;
const LOOK_EVERY: Duration = Duration::from_millis(50);
const SILENT_MS: f64 = 6000.0;

#[derive(Clone)]
enum Area {
    /// Shared by every tab, and written only under the lease with this token.
    Local(String),
    /// A guest's, which survives a reload and ends with the tab.
    Tab,
}

/// Ends the lease of a tab that was killed with no chance to give it up. A hidden tab's timers are
/// slow, but it still hears of changes to the storage.
pub async fn end_dead_lease() {
    let Ok(shared) = Area::Local(String::new()).storage() else {
        return;
    };
    let age = |(_, seen): &(String, f64)| js_sys::Date::now() - seen;
    let held = lease(&shared).filter(|held| (SILENT_MS..EXPIRY_MS).contains(&age(held)));
    if held.is_none()
        || shared
            .set_item(KNOCK, &js_sys::Date::now().to_string())
            .is_err()
    {
        return;
    }
    for _ in 0..KNOCK_LOOKS {
        net::sleep(LOOK_EVERY).await;
        if lease(&shared) != held {
            return;
        }
    }
    let _ = shared.remove_item(LEASE);
}

pub fn open(_: &Config) -> Result<Opened, StoreError> {
    let token = hex::encode(&entropy::seed()[..8]);
    let (local, tab) = (Area::Local(token.clone()), Area::Tab);
    let (shared, own) = (local.storage()?, tab.storage()?);
    if get(&own, GUEST_RUNNING).is_some() {
        for key in keys(&own, PREFIX) {
            own.remove_item(&key).map_err(refusal)?;
        }
    }
    let held = lease(&shared).is_some_and(|(holder, seen)| {
        let was_mine = get(&own, LAST_TOKEN) == Some(holder);
        (js_sys::Date::now() - seen).abs() < if was_mine { ALIVE_MS } else { EXPIRY_MS }
    });
    let guest_is_seated = !tab.list(crate::client::session::TABLES)?.is_empty();
    if held || guest_is_seated {
        own.set_item(GUEST_RUNNING, "1").map_err(refusal)?;
        on_page_hide(move || drop(own.remove_item(GUEST_RUNNING)))?;
        return Ok(Opened::Guest {
            owners: Box::new(local),
            own: Box::new(tab),
        });
    }
    own.set_item(LAST_TOKEN, &token).map_err(refusal)?;
    set_lease(&shared, &token, js_sys::Date::now())?;
    keep_lease(shared, token)?;
    Ok(Opened::Owner(Box::new(local)))
}

fn keep_lease(shared: Storage, token: String) -> Result<(), StoreError> {
    let mark = move |seen| {
        if holds_lease(&shared, &token) {
            // If storage is full, the next real write says so.
            let _ = set_lease(&shared, &token, seen);
        }
    };
    let release = mark.clone();
    on_page_hide(move || release(0.0))?;
    let renew = callback(move || mark(js_sys::Date::now()));
    let listening = window()?.add_event_listener_with_callback("storage", &renew);
    listening.map_err(refusal)?;
    let timer = window()?.set_interval_with_callback_and_timeout_and_arguments_0(&renew, RENEW_MS);
    timer.map(drop).map_err(refusal)
}

fn lease(shared: &Storage) -> Option<(String, f64)> {
    let text = get(shared, LEASE)?;
    let (holder, seen) = text.split_once(' ')?;
    Some((holder.to_owned(), seen.parse().ok()?))
}

/// With no lease at all, the person has cleared the site's data under a running tab.
fn holds_lease(shared: &Storage, token: &str) -> bool {
    lease(shared).is_none_or(|(holder, _)| holder == token)
}

fn set_lease(shared: &Storage, token: &str, seen: f64) -> Result<(), StoreError> {
    // A fixed width, so that renewing needs no more space.
    let text = format!("{token} {seen:015.0}");
    shared.set_item(LEASE, &text).map_err(refusal)
}

fn window() -> Result<Window, StoreError> {
    web_sys::window().ok_or(StoreError::Blocked)
}

/// A function that lives as long as the page.
fn callback(run: impl Fn() + 'static) -> js_sys::Function {
    let closure = Closure::<dyn Fn()>::new(run);
    closure.into_js_value().unchecked_into()
}

fn on_page_hide(run: impl Fn() + 'static) -> Result<(), StoreError> {
    let added = window()?.add_event_listener_with_callback("pagehide", &callback(run));
    added.map_err(refusal)
}

fn refusal(error: JsValue) -> StoreError {
    let name = js_sys::Reflect::get(&error, &"name".into()).ok();
    match name.and_then(|name| name.as_string()).as_deref() {
        Some("QuotaExceededError") => StoreError::Full,
        _ => StoreError::Blocked,
    }
}

fn get(storage: &Storage, key: &str) -> Option<String> {
    storage.get_item(key).ok().flatten()
}

fn keys(storage: &Storage, prefix: &str) -> Vec<String> {
    (0..storage.length().unwrap_or(0))
        .filter_map(|index| storage.key(index).ok().flatten())
        .filter(|key| key.starts_with(prefix))
        .collect()
}

fn key_of(name: &str) -> String {
    format!("{PREFIX}{name}")
}

impl Area {
    fn storage(&self) -> Result<Storage, StoreError> {
        let storage = match self {
            Self::Local(_) => window()?.local_storage(),
            Self::Tab => window()?.session_storage(),
        };
        storage.ok().flatten().ok_or(StoreError::Blocked)
    }

    fn writable(&self) -> Result<Storage, StoreError> {
        let storage = self.storage()?;
        match self {
            Self::Local(token) if !holds_lease(&storage, token) => Err(StoreError::TakenOver),
            _ => Ok(storage),
        }
    }
}

/// A blob is its pieces in base64, with a space between them.
impl Store for Area {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(get(&self.storage()?, &key_of(name)).map(|text| {
            let pieces = text.split(' ').map(|piece| BASE64_STANDARD.decode(piece));
            // Damaged text is passed on as it is, for its reader to set aside.
            let pieces: Result<Vec<_>, _> = pieces.collect();
            pieces.map_or_else(|_| text.into_bytes(), |pieces| pieces.concat())
        }))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        let text = BASE64_STANDARD.encode(bytes);
        let written = self.writable()?.set_item(&key_of(name), &text);
        written.map_err(refusal)
    }

    fn append(&self, name: &str, bytes: &[u8]) -> Result<(), StoreError> {
        let (storage, key) = (self.writable()?, key_of(name));
        let mut text = get(&storage, &key).unwrap_or_default();
        text.push(' ');
        BASE64_STANDARD.encode_string(bytes, &mut text);
        storage.set_item(&key, &text).map_err(refusal)
    }

    fn remove(&self, name: &str) -> Result<(), StoreError> {
        self.writable()?.remove_item(&key_of(name)).map_err(refusal)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        let mut names: Vec<_> = keys(&self.storage()?, &key_of(&format!("{folder}/")))
            .into_iter()
            .map(|key| key[PREFIX.len()..].to_owned())
            .collect();
        names.sort();
        Ok(names)
    }

    fn locate(&self, name: &str) -> String {
        format!("{} in this browser's storage", key_of(name))
    }
}
