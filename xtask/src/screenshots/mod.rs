//! The README's pictures, taken from the real app on a virtual screen.

mod studio;

use std::path::PathBuf;

use anyhow::{Result, ensure};

use self::studio::{Studio, Window};
use crate::run::{cargo, root, run, target_dir};

const DESKTOP: (u32, u32) = (1080, 720);
const PHONE: (u32, u32) = (360, 720);
const FILM: (u32, u32) = (840, 620);

#[derive(clap::Args)]
pub struct Args {
    /// A built app to use, with wildsum-cli beside it, in place of a fresh release build
    #[arg(long, value_name = "FILE")]
    app: Option<PathBuf>,
}

pub fn take(args: Args) -> Result<()> {
    let app = match args.app {
        Some(app) => app,
        None => {
            run(cargo().args(["build", "--release", "--bins"]))?;
            target_dir().join("release/wildsum")
        }
    };
    let images = root().join("docs/images");
    std::fs::create_dir_all(&images)?;
    let studio = Studio::open(app, target_dir().join("screenshots"))?;

    let mut window = studio.launch("stills", DESKTOP, &[])?;
    window.photograph(&images.join("home.png"))?;
    window.play_now(Window::photograph, &images.join("table.png"))?;
    drop(window);

    window = studio.launch("phone", PHONE, &[])?;
    window.choose_light_theme()?;
    window.play_now(Window::photograph, &images.join("phone.png"))?;
    drop(window);

    let (mut host, invite) = studio.host_rated_game()?;
    window = studio.launch("rated", DESKTOP, &["--auto", &invite])?;
    // The host exits once the game is sealed.
    ensure!(host.0.wait()?.success(), "the game was not rated");
    window.photograph(&images.join("rated.png"))?;
    drop(window);

    window = studio.launch("film", FILM, &["--auto"])?;
    window.play_now(Window::film, &images.join("play.gif"))?;
    println!("Wrote five pictures to {}", images.display());
    Ok(())
}
