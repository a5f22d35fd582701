//! A game against bots, while the player looks at something else.

use std::time::Duration;

use wildsum::client::Client;

use super::Window;
use super::window::PHONE;

const THINK: Duration = Duration::from_millis(300);

/// Everyone's cards and the pile, of which any move changes something.
fn position(window: &Window) -> Vec<String> {
    let counts = |label: &String| label.contains(" card") && label.contains(char::is_numeric);
    window.labels().into_iter().filter(counts).collect()
}

/// Gives the position, having seen that several turns' time does not change it.
#[track_caller]
fn standstill(window: &mut Window) -> Vec<String> {
    let [before, after] = [1, 3].map(|turns| {
        std::thread::sleep(turns * THINK);
        window.settle();
        position(window)
    });
    assert_eq!(before, after);
    after
}

#[test]
fn a_game_against_bots_waits_under_the_rules_and_settings_and_then_goes_on() {
    let mut window = Window::new(PHONE, Client::in_memory());
    window.click("Play now");
    window.wait_for("Top card");
    for (tool, words) in [("Rules", "Call UNO"), ("Settings", "Text size")] {
        window.use_tool(tool);
        window.get(words);
        window.get("The game waits for you.");
        window.client.tables.set_autopilot(true, Some(THINK));
        let stopped = standstill(&mut window);
        window.click("Close");
        window.wait_until("another move", |window| position(window) != stopped);
        window.client.tables.set_autopilot(false, None);
    }

    // A pause that the player asked for outlasts a dialog.
    window.use_tool("Pause");
    window.wait_for("Resume");
    window.client.tables.set_autopilot(true, Some(THINK));
    window.use_tool("Rules");
    window.click("Close");
    standstill(&mut window);
}
