//! The desktop app.

// Without this, Windows opens a console beside the window.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]
// The browser starts from the library.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]

mod console;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;
use eframe::egui::{Context, FullOutput, Plugin, ViewportBuilder};
use wildsum::client::{Client, Config, log_if_asked};
use wildsum::ui::App;
use wildsum::words::{self, Locale};

use crate::console::Console;

/// Uno and the 24 puzzle, peer to peer
#[derive(Parser)]
#[command(name = "wildsum", version)]
struct Args {
    /// An invite link or a room code to join, or the link of a game to replay
    invite: Option<String>,
    /// Let a bot play your seat
    #[arg(long)]
    auto: bool,
    /// Build the browser client meanwhile, as `cargo play` does
    #[arg(long)]
    build_client: bool,
    #[command(flatten)]
    config: Config,
}

/// Wayland never tells a hidden window to draw, so waiting for that would stop the app from calling
/// its player. Nothing tears there, and this spaces the frames out in its place.
struct FramePacer(Instant);

impl Plugin for FramePacer {
    fn debug_name(&self) -> &'static str {
        "frame pacer"
    }

    fn output_hook(&mut self, _: &Context, _: &mut FullOutput) {
        const FRAME: Duration = Duration::from_micros(16_600);
        std::thread::sleep(FRAME.saturating_sub(self.0.elapsed()));
        self.0 = Instant::now();
    }
}

fn main() -> ExitCode {
    let console = Console::attach();
    let args = Args::try_parse().unwrap_or_else(|error| {
        console.show_if_missing(&error.to_string());
        error.exit()
    });
    log_if_asked();
    let system = Locale::first_of(sys_locale::get_locales());
    words::speak_by_default(words::built_in(system.unwrap_or(Locale::ENGLISH)));
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../assets/icon-192.png"));
    let mut options = eframe::NativeOptions {
        viewport: ViewportBuilder::default()
            .with_app_id("wildsum")
            .with_icon(icon.expect("the icon is a PNG"))
            .with_inner_size([1180.0, 760.0])
            .with_min_inner_size([320.0, 320.0]),
        ..Default::default()
    };
    let on_wayland = std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty());
    options.glow_options.vsync = !on_wayland;
    let create = |creation: &eframe::CreationContext<'_>| {
        let ctx = creation.egui_ctx.clone();
        if on_wayland {
            ctx.add_plugin(FramePacer(Instant::now()));
        }
        let client = Client::open(args.config, move || ctx.request_repaint());
        client.tables.set_autopilot(args.auto, None);
        if args.build_client {
            (client.nodes).build_browser_client(wildsum_signal::client_build::build);
        }
        let mut app = App::new(&creation.egui_ctx, client).with_sound();
        if let Some(invite) = &args.invite {
            app.join(invite);
        }
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    match eframe::run_native("Wildsum", options, Box::new(create)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let message = format!("wildsum: cannot open a window: {error}");
            console.show_if_missing(&message);
            eprintln!("{message}");
            eprintln!("With no display, play in a terminal with wildsum-cli.");
            ExitCode::FAILURE
        }
    }
}
