//! Pictures drawn in text.
//!
//! A sheet is made of bands with a blank line between them. A band has a line of names for each of
//! its pictures, and then the pictures side by side. A pixel is a letter of the palette, or `.` for
//! none. `=`, `-` and `+` are a tint, its shade and its highlight: `wolf/e, jackal/n` makes two
//! tiles of one picture, in the tints `e` and `n`.

pub const SIZE: usize = 12;

#[rustfmt::skip]
const PALETTE: &[(char, u32)] = &[
    ('k', 0x14121a), ('d', 0x232330), ('D', 0x2f2f3f), ('s', 0x4a4a5e), ('S', 0x6b6b80),
    ('e', 0x9a9cab), ('E', 0xc9ccd6), ('w', 0xf6f3ea), ('u', 0x3a2c26), ('U', 0x574032),
    ('n', 0x8a5a36), ('N', 0xb98450), ('f', 0xf0c39a), ('r', 0x9c2b36), ('R', 0xe5484d),
    ('o', 0xf08a33), ('y', 0xc99a2e), ('Y', 0xffd95a), ('g', 0x2f6b3f), ('G', 0x5fb84f),
    ('l', 0xa5c95a), ('t', 0x38b2a3), ('a', 0x1c3560), ('b', 0x2f5fb3), ('B', 0x5aa0f2),
    ('c', 0xa8e6f5), ('p', 0x6b3fa0), ('P', 0xb07be8), ('m', 0xf07bb0),
];

#[derive(Debug)]
pub struct Sprite {
    pub name: &'static str,
    pub pixels: Vec<[u8; 4]>,
}

/// The sheets are part of the program, so a fault in one is a panic, which any test meets.
pub fn read(sheet: &'static str) -> Vec<Sprite> {
    let lines: Vec<_> = sheet.lines().collect();
    let mut pictures = Vec::new();
    for band in lines.split(|line| line.is_empty()) {
        let (headings, rows) = band.split_at(band.len() - SIZE);
        for (column, heading) in headings.iter().enumerate() {
            for entry in heading.split(", ") {
                let (name, tint) = entry.split_once('/').unwrap_or((entry, "w"));
                let rows = rows.iter().map(|row| &row[column * (SIZE + 2)..][..SIZE]);
                let pixels = rows.flat_map(str::chars).map(|pixel| paint(pixel, tint)).collect();
                pictures.push(Sprite { name, pixels });
            }
        }
    }
    pictures
}

fn paint(pixel: char, tint: &str) -> [u8; 4] {
    let letter = if "=-+".contains(pixel) { tint.chars().next() } else { Some(pixel) };
    if pixel == '.' {
        return [0; 4];
    }
    let found = PALETTE.iter().find(|(known, _)| Some(*known) == letter);
    let [_, red, green, blue] = found.expect("the palette has every letter").1.to_be_bytes();
    let tone = |part: u8| match pixel {
        '-' => part / 8 * 5,
        '+' => part + (255 - part) / 5 * 2,
        _ => part,
    };
    [tone(red), tone(green), tone(blue), 255]
}
