//! Pictures as PNG.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::Database;
use resvg::usvg::{FontdbResolver, Options, Resolvers, Tree};

/// Pixels for each unit of the SVG, which is enough for print.
const SCALE: f32 = 2.5;

/// One of this crate's pictures. Its font is built in, and the system's serve for labels in other scripts.
pub fn png(svg: &str) -> Vec<u8> {
    let mut fonts = Database::new();
    fonts.load_font_data(dejavu::sans::regular().to_vec());
    fonts.load_font_data(dejavu::sans::bold().to_vec());
    fonts.load_system_fonts();
    fonts.set_sans_serif_family("DejaVu Sans");
    let resolvers = Resolvers { font: &FontdbResolver::new(move || fonts), ..Resolvers::default() };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers).expect("a picture is valid SVG");
    let [width, height] = [tree.size().width(), tree.size().height()].map(|side| (side * SCALE) as u32);
    let mut pixels = Pixmap::new(width, height).expect("a picture has a size");
    resvg::render(&tree, Transform::from_scale(SCALE, SCALE), &mut pixels.as_mut());
    pixels.encode_png().expect("writing to memory cannot fail")
}
