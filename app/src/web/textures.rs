//! eframe throws away a hidden frame's output, and with it the fonts' texture if that is where it
//! was made. A page that was opened in a background tab would stay black.

use eframe::egui::{Context, FullOutput, Plugin, RawInput, TexturesDelta};

/// Holds changes to textures back until a frame is painted.
#[derive(Default)]
pub struct HeldTextures {
    hidden: bool,
    held: TexturesDelta,
}

impl Plugin for HeldTextures {
    fn debug_name(&self) -> &'static str {
        "held textures"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        self.hidden = input.viewport().visible() == Some(false);
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        self.held.append(std::mem::take(&mut output.textures_delta));
        if !self.hidden {
            output.textures_delta = std::mem::take(&mut self.held);
        }
    }
}
