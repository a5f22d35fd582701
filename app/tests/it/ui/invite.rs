//! The invite: offered to browsers only where it works, and to the internet only when asked.

use std::fs;
use std::sync::mpsc;

use super::Window;
use super::table::{host, join, player};
use super::window::{DESKTOP, PHONE};
use crate::hosting::{PUBLIC, Router};

const SWITCH: &str = "Open to the internet";

fn link(window: &Window) -> Option<String> {
    let mut labels = window.labels().into_iter();
    labels.find(|label| label.starts_with("http://"))
}

#[test]
fn no_link_is_offered_until_the_node_has_a_browser_client() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("index.html"), "").unwrap();
    let (mut ada, mut bo) = (player(DESKTOP, "Ada"), player(PHONE, "Bo"));
    ada.client.nodes.serve_client_from(folder.path());
    ada.click("Host a table");
    ada.click("Open the table");
    ada.wait_for("this copy of Wildsum has no browser client");

    join(&mut bo, &ada.copy_by("Copy for the desktop app"));
    bo.wait_for("this table's node has no browser client");
    assert!(!bo.shows(SWITCH));

    let (end, ended) = mpsc::channel();
    let build = move || ended.recv().unwrap();
    ada.client.nodes.build_browser_client(build);
    ada.wait_for("The browser client is being built");
    end.send(Err("no linker")).unwrap();
    ada.wait_for("could not be built");
    assert!(ada.shows("no linker"));
    for window in [&ada, &bo] {
        window.check_layout();
        assert_eq!(link(window), None);
        assert!(!window.shows("QR code") && !window.shows("Copy link"));
    }

    fs::write(folder.path().join("manifest.webmanifest"), "{}").unwrap();
    ada.wait_for("QR code of the invite");
    bo.wait_for("Copy link");
    assert_eq!(link(&ada), link(&bo));
}

#[test]
fn the_switch_gives_an_invite_for_elsewhere_and_keeps_the_one_for_home() {
    let (router, mut ada) = (Router::start("100.64.0.9"), player(PHONE, "Ada"));
    router.serve(&ada.client);
    let home = host(&mut ada, &[], "");
    assert!(!ada.is_on(SWITCH));
    ada.click(SWITCH);
    ada.wait_for("carrier-grade NAT");
    assert_eq!(link(&ada).unwrap(), home);

    router.routing().address = PUBLIC;
    ada.wait_for("Anyone who finds your address");
    ada.check_layout();
    assert_eq!(link(&ada).unwrap(), home.replace("127.0.0.1", PUBLIC));
    ada.click("At home");
    assert_eq!(link(&ada).unwrap(), home);
    ada.click("Elsewhere");

    ada.click(SWITCH);
    assert_eq!(link(&ada).unwrap(), home);
    assert!(ada.shows("only on this device") && !ada.shows("At home"));
    router.await_no_mappings();
}
