//! States that the walk meets only by chance, or not at all.

use wildsum::client::{Client, HostRequest};
use wildsum::ui::screens::replay::ReplayScreen;
use wildsum::ui::screens::table::TableScreen;
use wildsum_engine::catalog::make24::race::Format;
use wildsum_p2p::protocol::{Command, Role, Settings};

use crate::process::{Node, eventually};
use crate::ui::Window;
use crate::ui::house_rules::badly_played;
use crate::ui::race::{guests_are_ready, options};
use crate::ui::window::PHONE;

#[test]
fn racers_who_are_level_show_no_half_covered_initial() {
    let node = Node::start();
    let (host, mut phone) = (node.client(), Window::new(PHONE, Client::in_memory()));
    let hosting = host.tables.host(HostRequest {
        settings: Settings::for_race(options(Format::Sprint, &["1 2 3 4"]), 4),
        rated: false,
        password: None,
        bots: Vec::new(),
    });
    let invite = eventually(|| hosting.state().invite.clone()).link;
    let joining = (phone.client.tables).join(&invite.to_string(), Role::Play, None);
    phone.shell().open(TableScreen::new(joining));
    phone.wait_until("ready", |_| guests_are_ready(&hosting, 1));
    hosting.send(Command::Start);
    phone.await_hand("1 2 3 4");
    phone.check_every_size();
}

#[test]
fn the_coach_fits_its_dialog() {
    let mut window = Window::new(PHONE, Client::in_memory());
    let screen = ReplayScreen::new(&window.client, badly_played());
    window.shell().open(screen);
    window.wait_for("The cards are dealt");
    window.click("Coach");
    window.wait_for("Better: ");
    window.check_every_size();
}
