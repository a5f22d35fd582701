use eframe::egui::{Key, Theme};

use super::at_every_size;

#[test]
fn settings_apply_at_once_and_a_bad_name_is_not_kept() {
    at_every_size(|window| {
        window.click("Settings");
        window.check_layout();

        window.fill("Your name", "Ада");
        assert_eq!(window.client.profile().name.as_str(), "Ада");
        window.fill("Your name", "  ");
        assert!(window.shows("it is empty. You are still Ада."));

        window.click("Light");
        assert_eq!(window.harness.ctx.theme(), Theme::Light);
        window.click("Mute");
        assert!(window.client.profile().settings.muted);

        window.press(Key::Escape);
        assert!(!window.shows("Reduce motion"));
    });
}

#[test]
fn escape_closes_the_rules_and_nothing_else() {
    at_every_size(|window| {
        window.click("Settings");
        window.shell().show_rules(wildsum::games::uno::MODE);
        window.wait_for("Empty your hand first");
        window.check_layout();
        window.click("Daily");
        assert!(window.shows("One puzzle a day"));
        window.press(Key::Escape);
        assert!(!window.shows("How to play") && window.shows("Reduce motion"));
    });
}
