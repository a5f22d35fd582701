//! A picture of a window's last frame, to see a fault by.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use eframe::egui::epaint::Primitive;
use eframe::egui::{Pos2, Rect, pos2};
use image::RgbImage;

use crate::ui::Window;

/// How much of each corner there is at `point`, if that is in the triangle.
pub fn weights([a, b, c]: [Pos2; 3], point: Pos2) -> Option<[f32; 3]> {
    let area = |a: Pos2, b: Pos2, c: Pos2| (b - a).dot((c - a).rot90());
    let weights = [(b, c), (c, a), (a, b)].map(|(from, to)| area(from, to, point) / area(a, b, c));
    weights
        .iter()
        .all(|it| (0.0..=1.0).contains(it))
        .then_some(weights)
}

pub fn save(window: &Window, name: &str) -> PathBuf {
    static TAKEN: AtomicUsize = AtomicUsize::new(0);
    let ctx = &window.harness.ctx;
    let (whole, atlas) = (ctx.content_rect(), ctx.fonts(|fonts| fonts.image()));
    let mut image = RgbImage::new(whole.width() as u32, whole.height() as u32);
    for part in ctx.tessellate(window.harness.output().shapes.clone(), 1.0) {
        let Primitive::Mesh(mesh) = part.primitive else {
            continue;
        };
        for corners in mesh.triangles() {
            let corners = corners.map(|index| mesh.vertices[index as usize]);
            let places = corners.map(|corner| corner.pos);
            let area = Rect::from_points(&places).intersect(part.clip_rect);
            for y in area.top() as u32..image.height().min(area.bottom().ceil() as u32) {
                for x in area.left() as u32..image.width().min(area.right().ceil() as u32) {
                    // Off the middle, so that a shared edge is painted once.
                    let point = pos2(x as f32 + 0.501, y as f32 + 0.503);
                    let Some([a, b, c]) = weights(places, point) else {
                        continue;
                    };
                    let mix = |[p, q, r]: [f32; 3]| a * p + b * q + c * r;
                    let texel = |axis: usize| {
                        (mix(corners.map(|it| it.uv[axis])) * atlas.size[axis] as f32) as usize
                    };
                    let cover = f32::from(atlas[(texel(0), texel(1))].a()) / 255.0;
                    let paint = |part: usize| cover * mix(corners.map(|it| it.color[part].into()));
                    let kept = 1.0 - paint(3) / 255.0;
                    for (part, value) in image[(x, y)].0.iter_mut().enumerate() {
                        *value = (paint(part) + kept * f32::from(*value)) as u8;
                    }
                }
            }
        }
    }
    let number = TAKEN.fetch_add(1, Ordering::Relaxed);
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("layout-{number}-{name}.png"));
    image.save(&path).unwrap();
    path
}
