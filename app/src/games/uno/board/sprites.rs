//! The cards as moving things.

use std::collections::{BTreeMap, VecDeque};

use eframe::egui::{Ui, vec2};
use wildsum_engine::catalog::uno::{Card, Colour, Event};
use wildsum_engine::rules::Slot;

use super::Scene;
use super::layout::Layout;
use crate::ui::art::card::{self, Face, Pose};
use crate::ui::motion::{self, Spring};

/// Stiffness for cards that cross the table, and for those that answer the pointer.
const FLIGHT: f32 = 12.5;
pub const NUDGE: f32 = 24.0;
/// Whole hands go slowly enough for the eye to follow them.
const EXCHANGE: f32 = 7.5;
const DISCARDS_SHOWN: usize = 5;
/// However many cards are dealt, the last leaves the pile within this many seconds.
const DEAL_SECONDS: f32 = 0.9;

struct Sprite {
    /// One for each number of a [`Pose`].
    springs: [Spring; 6],
    /// Seconds until it leaves the pile.
    wait: f32,
    /// Its stiffness, until it has reached its new place.
    flight: Option<f32>,
}

fn numbers(pose: Pose) -> [f32; 6] {
    let Pose {
        centre,
        width,
        angle,
        face_up,
        dim,
    } = pose;
    [centre.x, centre.y, width, angle, face_up, dim]
}

impl Sprite {
    fn new(from: Pose, wait: f32) -> Self {
        Self {
            springs: numbers(from).map(Spring::at),
            wait,
            flight: Some(FLIGHT),
        }
    }

    /// Where it is after `seconds` more, or `None` while it is still in the pile.
    fn follow(&mut self, ui: &Ui, target: Pose, stiffness: f32, seconds: f32) -> Option<Pose> {
        self.wait -= seconds;
        let mut moving = self.wait > 0.0;
        let seconds = seconds.min(-self.wait).max(0.0);
        for (spring, target) in self.springs.iter_mut().zip(numbers(target)) {
            moving |= spring.follow(target, stiffness, seconds);
        }
        if moving {
            ui.request_repaint();
        }
        let [x, y, width, angle, face_up, dim] = self.springs.map(|spring| spring.value);
        let centre = [x, y].into();
        self.flight
            .take_if(|_| target.centre.distance(centre) <= 3.0);
        (self.wait <= 0.0).then_some(Pose {
            centre,
            width,
            angle,
            face_up,
            dim,
        })
    }
}

struct Discard {
    face: Face,
    /// Its place among all the discards, from which its slant follows.
    number: usize,
    sprite: Sprite,
}

#[derive(Default)]
pub struct Sprites {
    held: BTreeMap<Slot, Sprite>,
    discards: VecDeque<Discard>,
    /// After a jump, cards come back from the discards rather than being dealt.
    jumped: bool,
    seconds: f32,
}

fn face(card: Card, colour: Option<Colour>) -> Face {
    match colour {
        Some(colour) if card.is_wild() => Face::Named(card, colour),
        _ => Face::Uno(card),
    }
}

fn resting_place(layout: &Layout, number: usize) -> Pose {
    // Steps of the golden angle never land twice on one spot.
    let (sin, cos) = (number as f32 * 2.4).sin_cos();
    Pose {
        centre: layout.discard.centre + 0.045 * layout.discard.width * vec2(cos, sin),
        angle: 0.15 * sin,
        ..layout.discard
    }
}

impl Sprites {
    pub fn act_out(&mut self, news: &[Event], scene: &Scene<'_>, layout: &Layout) {
        for event in news {
            match *event {
                Event::Turned(card) => {
                    self.discard(Face::Uno(card), Sprite::new(layout.pile, DEAL_SECONDS));
                }
                Event::Played {
                    seat,
                    slot,
                    card,
                    colour,
                } => {
                    let unseen = || Sprite::new(Pose::flat(layout.seat(seat).center(), 30.0), 0.0);
                    let mut sprite = self.held.remove(&slot).unwrap_or_else(unseen);
                    sprite.wait = 0.0;
                    if seat != scene.near {
                        // A spin, as from a flick of the wrist.
                        sprite.springs[3].value -= 1.2;
                    }
                    self.discard(face(card, Some(colour)), sprite);
                }
                Event::ColourNamed { colour, .. } => {
                    if let Some(top) = self.discards.back_mut() {
                        top.face = Face::Named(Card::WILD, colour);
                    }
                }
                Event::Exchanged(how) => {
                    let state = scene.state();
                    let seats = state
                        .order()
                        .iter()
                        .filter(|it| state.receiver(how, **it) != **it);
                    for slot in seats.flat_map(|seat| state.hand(*seat)) {
                        if let Some(sprite) = self.held.get_mut(slot) {
                            sprite.flight = Some(EXCHANGE);
                        }
                    }
                }
                Event::Reshuffled => drop(self.discards.drain(..self.discards.len().max(1) - 1)),
                _ => {}
            }
        }
    }

    fn discard(&mut self, face: Face, sprite: Sprite) {
        let number = self.discards.back().map_or(0, |top| top.number + 1);
        if self.discards.len() == DISCARDS_SHOWN {
            self.discards.pop_front();
        }
        self.discards.push_back(Discard {
            face,
            number,
            sprite,
        });
    }

    /// Lays the discards out as they now are.
    pub fn jump(&mut self, scene: &Scene<'_>, layout: &Layout) {
        let state = scene.state();
        let count = state.discards().count();
        let shown = state
            .discards()
            .enumerate()
            .skip(count.saturating_sub(DISCARDS_SHOWN));
        let lay = |(number, card)| Discard {
            face: face(card, state.colour().filter(|_| number + 1 == count)),
            number,
            sprite: Sprite::new(resting_place(layout, number), 0.0),
        };
        self.discards = shown.map(lay).collect();
        self.jumped = true;
    }

    /// Starts a frame: forgets the cards that are in no hand, and deals the new ones in turn.
    pub fn begin(&mut self, ui: &Ui, scene: &Scene<'_>, layout: &Layout) {
        self.seconds = motion::step(ui);
        let state = scene.state();
        let mut slots = Vec::new();
        for seat in state.order() {
            slots.extend(state.hand(*seat).iter().copied().zip(0..));
        }
        slots.sort_unstable();
        let is_held = |slot: &Slot| slots.binary_search_by_key(slot, |held| held.0).is_ok();
        self.held.retain(|slot, _| is_held(slot));

        slots.retain(|held| !self.held.contains_key(&held.0));
        slots.sort_unstable_by_key(|&(slot, place_in_hand): &(Slot, u32)| (place_in_hand, slot));
        let (from, gap) = if std::mem::take(&mut self.jumped) {
            (layout.discard, 0.0)
        } else {
            (layout.pile, (DEAL_SECONDS / slots.len() as f32).min(0.11))
        };
        for (rank, (slot, _)) in slots.into_iter().enumerate() {
            self.held.insert(slot, Sprite::new(from, gap * rank as f32));
        }
    }

    /// Moves a held card towards `target`. Returns where it is, and whether it is on its way to
    /// its seat; or `None` if it has not left the pile.
    pub fn follow(
        &mut self,
        ui: &Ui,
        slot: Slot,
        target: Pose,
        stiffness: f32,
    ) -> Option<(Pose, bool)> {
        let sprite = self.held.get_mut(&slot)?;
        let stiffness = sprite.flight.unwrap_or(stiffness);
        let pose = sprite.follow(ui, target, stiffness, self.seconds)?;
        Some((pose, sprite.flight.is_some()))
    }

    pub fn show_discards(&mut self, ui: &Ui, layout: &Layout) {
        for discard in &mut self.discards {
            let target = resting_place(layout, discard.number);
            if let Some(pose) = discard.sprite.follow(ui, target, FLIGHT, self.seconds) {
                card::paint(ui.painter(), discard.face, pose);
            }
        }
    }
}
