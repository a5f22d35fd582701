//! The real app on a virtual screen, worked by keyboard and photographed.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use super::DESKTOP;

const FILM_FRAMES: u32 = 130;
const FRAME_TIME: Duration = Duration::from_millis(70);
const PATIENCE: Duration = Duration::from_secs(90);
const NEEDS: &str = "screenshots need Xvfb, xdotool and ImageMagick";

fn output(command: &mut Command) -> Result<String> {
    let done = command
        .output()
        .with_context(|| format!("cannot run {command:?}: {NEEDS}"))?;
    ensure!(
        done.status.success(),
        "{command:?} failed: {}",
        String::from_utf8_lossy(&done.stderr)
    );
    Ok(String::from_utf8(done.stdout)?)
}

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        // It may have ended by itself.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A virtual screen whose pixels are a file.
pub struct Studio {
    app: PathBuf,
    folder: PathBuf,
    display: String,
    _server: Process,
}

impl Studio {
    pub fn open(app: PathBuf, folder: PathBuf) -> Result<Self> {
        if folder.exists() {
            std::fs::remove_dir_all(&folder)?;
        }
        std::fs::create_dir_all(&folder)?;
        // Wider than any window, to leave the mouse somewhere to rest.
        let screen = format!("{}x{}x24", DESKTOP.0 + 20, DESKTOP.1);
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
            &screen,
            "-fbdir",
        ]);
        server
            .arg(&folder)
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Process(server.spawn().context(NEEDS)?);
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().context("no pipe from Xvfb")?)
            .read_line(&mut number)?;
        ensure!(!number.is_empty(), "Xvfb did not start");
        let display = format!(":{}", number.trim());
        Ok(Self {
            app,
            folder,
            display,
            _server: server,
        })
    }

    fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    fn xdotool(&self, script: &str) -> Result<String> {
        output(self.command("xdotool").args(script.split(' ')))
    }

    fn pixels(&self) -> Result<Vec<u8>> {
        Ok(std::fs::read(self.folder.join("Xvfb_screen0"))?)
    }

    /// A terminal player who opens a table for two, and its invite.
    pub fn host_rated_game(&self) -> Result<(Process, String)> {
        let mut host = Command::new(self.app.with_file_name("wildsum-cli"));
        host.args("host uno --rated --auto --think 0 --name Wren --listen 127.0.0.1".split(' '));
        host.arg("--profile").arg(self.folder.join("host"));
        let mut host = Process(host.stdout(Stdio::piped()).spawn()?);
        let mut lines = BufReader::new(host.0.stdout.take().context("no pipe")?).lines();
        let link = |line: String| {
            let mut words = line.split_whitespace();
            words.find(|word| word.contains("/#")).map(str::to_owned)
        };
        let invite = lines.find_map(|line| link(line.ok()?));
        std::thread::spawn(|| lines.count());
        Ok((host, invite.context("the host gave no invite")?))
    }

    pub fn launch(&self, profile: &str, size: (u32, u32), flags: &[&str]) -> Result<Window<'_>> {
        let (mut app, profile) = (self.command(&self.app), self.folder.join(profile));
        app.args(["--listen", "127.0.0.1", "--name", "Robin"])
            .args(flags);
        app.arg("--profile")
            .arg(&profile)
            .env("WINIT_X11_SCALE_FACTOR", "1");
        let app = Process(app.spawn().with_context(|| format!("cannot run {app:?}"))?);
        let start = Instant::now();
        let id = loop {
            match self.xdotool(&format!("search --onlyvisible --pid {}", app.0.id())) {
                Ok(id) => break id.trim().to_owned(),
                Err(error) if start.elapsed() > PATIENCE => {
                    return Err(error.context("no window opened"));
                }
                Err(_) => sleep(Duration::from_millis(200)),
            }
        };
        let (width, height) = size;
        self.xdotool(&format!("mousemove {} 0", DESKTOP.0 + 10))?;
        self.xdotool(&format!(
            "windowmove {id} 0 0 windowsize {id} {width} {height} windowfocus {id}"
        ))?;
        let window = Window {
            studio: self,
            size,
            profile,
            _app: app,
        };
        window.wait_until_still()?;
        Ok(window)
    }
}

pub struct Window<'a> {
    studio: &'a Studio,
    size: (u32, u32),
    profile: PathBuf,
    _app: Process,
}

impl Window<'_> {
    /// Tabs to a control, counted from the screen's first, and presses it.
    fn press(&self, control: usize) -> Result<()> {
        self.studio
            .xdotool(&format!("key --delay 250 {}Return", "Tab ".repeat(control)))
            .map(drop)
    }

    /// Starts a game, and has `capture` take it from its first card.
    pub fn play_now(&self, capture: fn(&Self, &Path) -> Result<()>, image: &Path) -> Result<()> {
        self.press(6)?;
        capture(self, image)?;
        // The controls are counted blind, so make sure that this one dealt a game.
        let saved = self.profile.join("tables").read_dir();
        let has_table = saved.is_ok_and(|mut tables| tables.next().is_some());
        ensure!(has_table, "Play now has moved in the order of Tab");
        Ok(())
    }

    pub fn choose_light_theme(&self) -> Result<()> {
        for control in [1, 12] {
            self.press(control)?;
            self.wait_until_still()?;
        }
        self.studio.xdotool("key Escape")?;
        self.wait_until_still().map(drop)
    }

    /// Longer than bots think, so in a game it waits for the player's turn.
    fn wait_until_still(&self) -> Result<Vec<u8>> {
        let (start, mut last) = (Instant::now(), Vec::new());
        while start.elapsed() < PATIENCE {
            let now = self.studio.pixels()?;
            if now == last {
                return Ok(now);
            }
            last = now;
            sleep(Duration::from_millis(2500));
        }
        bail!("the window never came to rest")
    }

    fn develop(&self, shots: &[PathBuf], options: &str, image: &Path) -> Result<()> {
        let crop = format!("{}x{}+0+0", self.size.0, self.size.1);
        let mut convert = Command::new("convert");
        convert
            .args(shots)
            .args(["-crop", &crop, "+repage", "-strip", "+dither"]);
        output(convert.args(options.split(' ')).arg(image)).map(drop)
    }

    pub fn photograph(&self, image: &Path) -> Result<()> {
        let shot = self.studio.folder.join("still.xwd");
        std::fs::write(&shot, self.wait_until_still()?)?;
        self.develop(&[shot], "-depth 8 -quality 95", image)
    }

    pub fn film(&self, image: &Path) -> Result<()> {
        let start = Instant::now();
        let mut shots = Vec::new();
        for frame in 1..=FILM_FRAMES {
            sleep((FRAME_TIME * frame).saturating_sub(start.elapsed()));
            let shot = self.studio.folder.join(format!("{frame}.xwd"));
            std::fs::write(&shot, self.studio.pixels()?)?;
            shots.push(shot);
        }
        let delay = FRAME_TIME.as_millis() / 10;
        let options = format!("-resize 75% -set delay {delay} -fuzz 1% -layers Optimize");
        self.develop(&shots, &options, image)?;
        Ok(shots.iter().try_for_each(std::fs::remove_file)?)
    }
}
