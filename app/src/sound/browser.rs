//! Sound in the browser, which allows it only after the player has clicked or typed.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioBuffer, AudioContext};
use web_time::Instant;

use super::{LINGER, Sound};

const RATE: u32 = 44_100;

/// Safari starts audio only inside the handler of one of these.
const GESTURES: [&str; 3] = ["pointerup", "touchend", "keydown"];

/// A sound that the browser held back for longer than this no longer goes with anything.
const TOO_LATE: Duration = Duration::from_secs(2);

pub struct Output(Rc<Audio>);

#[derive(Default)]
struct Audio {
    /// Made by the first gesture.
    context: OnceCell<AudioContext>,
    /// Whether the context has ever run, after which it may be resumed at any time.
    unlocked: Cell<bool>,
    buffers: RefCell<HashMap<Sound, AudioBuffer>>,
    /// Counts the uses of the context, so that only the latest suspends it.
    uses: Cell<u64>,
}

impl Output {
    pub fn new() -> Option<Self> {
        let window = web_sys::window()?;
        let audio = Rc::new(Audio::default());
        let locked = audio.clone();
        let unlock = Closure::<dyn Fn()>::new(move || locked.unlock()).into_js_value();
        for gesture in GESTURES {
            // Capturing, because the canvas stops the events that it handles.
            window
                .add_event_listener_with_callback_and_bool(gesture, unlock.unchecked_ref(), true)
                .ok()?;
        }
        Some(Self(audio))
    }

    pub fn play(&self, sound: Sound, gain: f32, delay: f32) {
        let asked = Instant::now();
        self.0
            .when_running(move |audio, context| match asked.elapsed() < TOO_LATE {
                true => audio.start(context, sound, gain, delay),
                false => Ok(()),
            });
    }
}

impl Audio {
    fn unlock(self: &Rc<Self>) {
        if self.context.get().is_none()
            && let Ok(context) = AudioContext::new()
        {
            self.context.get_or_init(|| context);
        }
        if !self.unlocked.get() {
            self.when_running(|_, _| Ok(()));
        }
    }

    /// Resumes the context for `work`, and suspends it again once it has gone unused for a while.
    fn when_running(
        self: &Rc<Self>,
        work: impl FnOnce(&Self, &AudioContext) -> Result<(), JsValue> + 'static,
    ) {
        let Some(context) = self.context.get().cloned() else {
            return;
        };
        let resuming = context.resume();
        let (audio, this_use) = (self.clone(), self.uses.get() + 1);
        self.uses.set(this_use);
        let task = async move {
            JsFuture::from(resuming?).await?;
            audio.unlocked.set(true);
            work(&audio, &context)?;
            let rest = Closure::once_into_js(move || {
                if audio.uses.get() == this_use {
                    let _ = context.suspend();
                }
            });
            let window = web_sys::window().ok_or(JsValue::NULL)?;
            window.set_timeout_with_callback_and_timeout_and_arguments_0(
                rest.unchecked_ref(),
                (LINGER * 1000.0) as i32,
            )?;
            Ok::<(), JsValue>(())
        };
        spawn_local(async {
            if let Err(error) = task.await {
                tracing::debug!(?error, "no sound");
            }
        });
    }

    fn start(
        &self,
        context: &AudioContext,
        sound: Sound,
        gain: f32,
        delay: f32,
    ) -> Result<(), JsValue> {
        let source = context.create_buffer_source()?;
        source.set_buffer(Some(&self.buffer(context, sound)?));
        let volume = context.create_gain()?;
        volume.gain().set_value(gain);
        source
            .connect_with_audio_node(&volume)?
            .connect_with_audio_node(&context.destination())?;
        source.start_with_when(context.current_time() + f64::from(delay))
    }

    fn buffer(&self, context: &AudioContext, sound: Sound) -> Result<AudioBuffer, JsValue> {
        if let Some(buffer) = self.buffers.borrow().get(&sound) {
            return Ok(buffer.clone());
        }
        let samples: Vec<f32> = sound.voice(RATE).collect();
        let buffer = context.create_buffer(1, samples.len() as u32, RATE as f32)?;
        buffer.copy_to_channel(&samples, 0)?;
        self.buffers.borrow_mut().insert(sound, buffer.clone());
        Ok(buffer)
    }
}
