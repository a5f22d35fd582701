//! How a desktop finds its node: a community's defaults, and a pasted page.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use crate::cli::Device;
use crate::process::{Node, Process};

fn with_defaults(device: &Device, nodes: &str, words: &str) -> Process {
    device.spawn_with(words, &[("WILDSUM_NODES", nodes)])
}

fn dead_node() -> String {
    let closed = TcpListener::bind("127.0.0.1:0").unwrap();
    format!("http://{}", closed.local_addr().unwrap())
}

/// A server that answers every path with a page, as a parked name does.
fn parked_name() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let mut lines = BufReader::new(&stream).lines().map_while(Result::ok);
            lines.find(String::is_empty);
            let _ = stream.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\n<p>");
        }
    });
    url
}

#[test]
fn the_first_default_node_that_is_up_holds_the_table_and_finds_its_code() {
    let (node, [host, guest]) = (Node::start(), [(); 2].map(|()| Device::new()));
    let nodes = [dead_node(), parked_name(), node.url.clone()].join(", ");
    let mut hosting = with_defaults(&host, &nodes, "host 24 --seats 2 --auto");
    let invite = hosting.invite();
    let (url, code) = invite.split_once("/#").unwrap();
    assert_eq!(url, node.url);
    with_defaults(&guest, &nodes, &format!("join {code} --auto")).expect("started");
}

#[test]
fn a_desktop_hosts_by_itself_while_its_default_node_is_down() {
    let (dead, device) = (dead_node(), Device::new());
    let invite = with_defaults(&device, &dead, "host uno").invite();
    assert!(!invite.starts_with(&format!("{dead}/")), "{invite}");
}

#[test]
fn the_node_flag_replaces_the_defaults_and_a_bad_list_names_its_entry() {
    let (node, device) = (Node::start(), Device::new());
    let words = format!("host uno --node {}", dead_node());
    let refusal = with_defaults(&device, &node.url, &words).refusal();
    assert!(refusal.contains("nothing is listening"), "{refusal}");
    let refusal = with_defaults(&device, "http://localhost:0", "host uno").refusal();
    assert!(refusal.contains("localhost:0") && refusal.contains("port"));
}

#[test]
fn a_page_of_a_node_means_that_node() {
    let node = Node::start();
    for page in ["leaderboard", "leaderboard/uno?period=week", "games/latest"] {
        let device = Device::new();
        let words = format!("host uno --node {}/{page}", node.url);
        let invite = device.spawn(&words).invite();
        assert_eq!(invite.split_once("/#").unwrap().0, node.url);
    }
}
