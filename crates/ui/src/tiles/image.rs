//! A game as a picture in tiles, for a host that has no canvas.

use yendor_engine::{HEIGHT, View, WIDTH};

use super::Tiles;
use crate::presentation::MapView;
use crate::settings::Settings;
use crate::words::Voice;

/// How bright a tile is, in hundredths: in sight, out of sight, and under something else.
const SEEN: u16 = 100;
const REMEMBERED: u16 = 60;
const SHADOW: u16 = 55;

const HEALTH: [u8; 3] = [0x5f, 0xb8, 0x4f];
const WOUNDS: [u8; 3] = [0x9c, 0x2b, 0x36];

/// The cells that a picture shows. They may run off the map.
struct Window {
    left: i32,
    top: i32,
    columns: i32,
    rows: i32,
}

impl Tiles {
    /// The whole map as rows of RGB pixels. The message line has a bar of the hero's health.
    pub fn picture(&self, view: View<'_>, settings: &Settings) -> Vec<u8> {
        let row = WIDTH as usize * Self::SIZE;
        let mut pixels = vec![[0; 3]; row * HEIGHT as usize * Self::SIZE];
        let window = Window { left: 0, top: 0, columns: WIDTH, rows: HEIGHT };
        self.paint(view, settings, &window, &mut pixels);

        let status = view.status();
        let health = row * status.hp.max(0) as usize / status.max_hp.max(status.hp).max(1) as usize;
        for line in pixels.chunks_mut(row).take(Self::SIZE / 3) {
            line[..health].fill(HEALTH);
            line[health..].fill(WOUNDS);
        }
        pixels.into_flattened()
    }

    /// Paints the square of cells of this side round the hero, as rows of RGB pixels.
    pub fn paint_round_hero(&self, view: View<'_>, settings: &Settings, side: i32, rgb: &mut [u8]) {
        let hero = view.hero_at();
        let window = Window {
            left: hero.x() - side / 2,
            top: hero.y() - side / 2,
            columns: side,
            rows: side,
        };
        rgb.fill(0);
        self.paint(view, settings, &window, rgb.as_chunks_mut().0);
    }

    fn paint(&self, view: View<'_>, settings: &Settings, window: &Window, pixels: &mut [[u8; 3]]) {
        let map = MapView::of(Voice::new(view, settings), None, &[]);
        let row = window.columns as usize * Self::SIZE;
        for sight in &map.sights {
            let x = sight.at.x() - window.left;
            let y = sight.at.y() - window.top;
            if !(0..window.columns).contains(&x) || !(0..window.rows).contains(&y) {
                continue;
            }
            let corner = &mut pixels[(y as usize * row + x as usize) * Self::SIZE..];
            let [ground, tile, badge] = self.of(sight, map.below(sight.at), settings.variant());
            // The browser has a letter for each kind of trap where a game tells them apart.
            let tile = tile.or_else(|| self.named("trap"));
            let light = if sight.in_sight { SEEN } else { REMEMBERED };
            if tile == ground {
                self.stamp(tile, light, corner, row);
            } else {
                self.stamp(ground, light * SHADOW / SEEN, corner, row);
                self.stamp(tile, SEEN, corner, row);
                self.stamp(badge, SEEN, corner, row);
            }
        }
    }

    fn stamp(&self, tile: Option<usize>, light: u16, corner: &mut [[u8; 3]], row: usize) {
        let Some(tile) = tile else { return };
        let lines = self.pictures[tile].pixels.as_chunks::<{ Self::SIZE }>().0;
        for (line, target) in lines.iter().zip(corner.chunks_mut(row)) {
            // Apart from the copying, this is done many bytes at a time.
            let shaded = line.map(|pixel| pixel.map(|part| (u16::from(part) * light / SEEN) as u8));
            for ((&[red, green, blue, _], [.., alpha]), pixel) in
                shaded.iter().zip(line).zip(target)
            {
                if *alpha > 0 {
                    *pixel = [red, green, blue];
                }
            }
        }
    }
}
