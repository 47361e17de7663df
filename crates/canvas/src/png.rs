use crate::{HEIGHT, Raster, WIDTH};

impl Raster {
    /// The picture at 800x600, so that its pixels are the units that shapes are given in.
    pub fn png(&self) -> Vec<u8> {
        let (columns, rows) = (WIDTH as usize / 2, HEIGHT as usize / 2);
        let mut rgb = Vec::with_capacity(columns * rows * 3);
        for (x, y) in (0..rows).flat_map(|y| (0..columns).map(move |x| (2 * x, 2 * y))) {
            let square = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(|(x, y)| self.color_at(x, y));
            rgb.extend((0..3).map(|channel| {
                (square.iter().map(|color| u16::from(color[channel])).sum::<u16>() / 4) as u8
            }));
        }
        let mut bytes = Vec::new();
        let mut encoder = ::png::Encoder::new(&mut bytes, columns as u32, rows as u32);
        encoder.set_color(::png::ColorType::Rgb);
        let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&rgb));
        written.expect("the data fits the header, and memory takes any write");
        bytes
    }
}
