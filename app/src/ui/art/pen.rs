//! A round-tipped pen that follows drawings written as short strings.

use eframe::egui::emath::TSTransform;
use eframe::egui::epaint::CubicBezierShape;
use eframe::egui::epaint::tessellator::path::rounded_rectangle;
use eframe::egui::{Color32, Pos2, Shape, Stroke, Vec2, pos2};

/// The lines of a drawing, which is a list of commands with everything separated by spaces:
/// `M x y` starts a line, `L x y` and `C x y x y x y` go on straight or on a Bézier curve,
/// `A x y radius from to` goes on along an arc (degrees, clockwise from the right),
/// `O x y radius` is a circle by itself, and `Z` closes the line.
fn lines(drawing: &str) -> Vec<Vec<Pos2>> {
    let mut lines: Vec<Vec<Pos2>> = Vec::new();
    let mut words = drawing.split_ascii_whitespace().peekable();
    while let Some(command) = words.next() {
        let numbers: Vec<f32> = std::iter::from_fn(|| {
            let number = words.peek()?.parse().ok()?;
            words.next();
            Some(number)
        })
        .collect();
        if matches!(command, "M" | "O") || lines.is_empty() {
            lines.push(Vec::new());
        }
        let line = lines.last_mut().expect("a line was just started");
        match (command, numbers.as_slice()) {
            ("M" | "L", _) => line.extend(numbers.chunks_exact(2).map(|p| pos2(p[0], p[1]))),
            ("C", &[ax, ay, bx, by, x, y]) => {
                let points = [line[line.len() - 1], pos2(ax, ay), pos2(bx, by), pos2(x, y)];
                let (fill, stroke) = (Color32::TRANSPARENT, Stroke::NONE);
                let curve = CubicBezierShape::from_points_stroke(points, false, fill, stroke);
                line.extend((1..=12).map(|step| curve.sample(step as f32 / 12.0)));
            }
            ("A", &[x, y, radius, from, to]) => line.extend(arc(pos2(x, y), radius, from, to)),
            ("O", &[x, y, radius]) => line.extend(arc(pos2(x, y), radius, 0.0, 360.0)),
            ("Z", []) => line.push(line[0]),
            _ => unreachable!("bad command {command} in the drawing {drawing}"),
        }
        line.dedup_by(|a, b| a.distance(*b) < 0.15);
    }
    lines
}

/// Points along a circle, with angles in degrees clockwise from the right.
pub fn arc(centre: Pos2, radius: f32, from: f32, to: f32) -> impl Iterator<Item = Pos2> {
    let steps = ((to - from).abs() / 10.0).ceil().max(1.0);
    (0..=steps as u32).map(move |step| {
        let degrees = from + (to - from) * step as f32 / steps;
        centre + radius * Vec2::angled(degrees.to_radians())
    })
}

/// Strokes a drawing. The stroke's width is in the drawing's own units.
pub fn draw(out: &mut Vec<Shape>, drawing: &str, place: TSTransform, stroke: Stroke) {
    let stroke = Stroke::new(stroke.width * place.scaling, stroke.color);
    for line in lines(drawing) {
        let points: Vec<Pos2> = line.into_iter().map(|point| place * point).collect();
        round_line(out, &points, stroke);
    }
}

/// Strokes a drawing and fills its lines, which must be convex and run clockwise.
pub fn fill(out: &mut Vec<Shape>, drawing: &str, place: TSTransform, stroke: Stroke) {
    let stroke = Stroke::new(stroke.width * place.scaling, stroke.color);
    for line in lines(drawing) {
        let mut points: Vec<Pos2> = line.into_iter().map(|point| place * point).collect();
        round_line(out, &points, stroke);
        // The last point is the first again.
        points.pop();
        out.push(Shape::convex_polygon(points, stroke.color, Stroke::NONE));
    }
}

/// A line with round ends and round corners, which egui's own strokes lack.
pub fn round_line(out: &mut Vec<Shape>, points: &[Pos2], stroke: Stroke) {
    let dot = |at| Shape::circle_filled(at, stroke.width / 2.0, stroke.color);
    let Some(&first) = points.first() else { return };
    out.push(dot(first));
    let mut start = 0;
    for (index, &point) in points.iter().enumerate().skip(1) {
        let heading = (point - points[index - 1]).normalized();
        let turns = |next: &Pos2| heading.dot((*next - point).normalized()) < 0.85;
        if points.get(index + 1).is_none_or(turns) {
            out.push(Shape::line(points[start..=index].to_vec(), stroke));
            out.push(dot(point));
            start = index;
        }
    }
}

/// The outline of a convex polygon, given clockwise, with its corners cut round.
pub fn rounded(corners: &[Pos2], cut: f32) -> Vec<Pos2> {
    let count = corners.len();
    let corner = |index: usize| {
        let tip = corners[index];
        let towards = |other: Pos2| tip + cut * (other - tip).normalized();
        let from = towards(corners[(index + count - 1) % count]);
        let to = towards(corners[(index + 1) % count]);
        (0..=6).map(move |step| {
            let t = step as f32 / 6.0;
            from.lerp(tip, t).lerp(tip.lerp(to, t), t)
        })
    };
    (0..count).flat_map(corner).collect()
}

/// A filled shape or a line, measured in pixels, with only the points that the eye would miss.
pub fn economise(shape: Shape) -> Shape {
    let polygon =
        |points: &[Pos2], fill| Shape::convex_polygon(thinned(points), fill, Stroke::NONE);
    match shape {
        Shape::Path(mut path) => {
            path.points = thinned(&path.points);
            path.into()
        }
        Shape::Circle(disc) => {
            let rim: Vec<_> = arc(disc.center, disc.radius, 0.0, 350.0).collect();
            polygon(&rim, disc.fill)
        }
        Shape::Rect(plate) if plate.blur_width == 0.0 => {
            let mut outline = Vec::new();
            rounded_rectangle(&mut outline, plate.rect, plate.corner_radius.into());
            polygon(&outline, plate.fill)
        }
        other => other,
    }
}

fn thinned(points: &[Pos2]) -> Vec<Pos2> {
    const TOLERANCE: f32 = 0.16;
    let mut kept: Vec<_> = points.first().copied().into_iter().collect();
    let mut start = 0;
    for end in 2..points.len() {
        let across = (points[end] - points[start]).normalized().rot90();
        let strays = |point: &Pos2| across.dot(*point - points[start]).abs() > TOLERANCE;
        if points[start + 1..end].iter().any(strays) {
            start = end - 1;
            kept.push(points[start]);
        }
    }
    kept.extend(points.last().filter(|_| points.len() > 1));
    kept
}
