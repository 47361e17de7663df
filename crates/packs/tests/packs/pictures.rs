use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, RgbaImage};
use parlor_packs::{MAX_PICTURE_BYTES, picture_of_data_uri, reencode_picture};

use crate::say;

fn saved(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn reencoded(file: &[u8]) -> RgbImage {
    let jpeg = reencode_picture(file).unwrap();
    assert!(jpeg.len() <= 200_000 && !jpeg.windows(4).any(|tag| tag == b"Exif"));
    image::load_from_memory_with_format(&jpeg, ImageFormat::Jpeg).unwrap().into_rgb8()
}

#[test]
fn each_format_keeps_a_small_size_and_shows_white_where_it_is_clear() {
    for format in [ImageFormat::Png, ImageFormat::Gif, ImageFormat::WebP] {
        let picture = reencoded(&saved(RgbaImage::new(20, 10), format));
        assert_eq!((picture.dimensions(), picture[(5, 5)]), ((20, 10), Rgb([255; 3])), "{format:?}");
    }
}

#[test]
fn a_large_picture_is_scaled_and_noise_still_fits() {
    assert_eq!(reencoded(&saved(RgbImage::new(3000, 150), ImageFormat::Png)).dimensions(), (1280, 64));
    let mut state = 1_u32;
    let noise = RgbImage::from_fn(1000, 750, |_, _| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        Rgb([if state >> 31 == 0 { 0 } else { 255 }; 3])
    });
    assert!(reencoded(&saved(noise, ImageFormat::Png)).width() < 1000);
}

#[test]
fn a_photo_taken_sideways_comes_out_upright() {
    let turn_right = b"MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata(turn_right.to_vec()).unwrap();
    encoder.encode_image(&RgbImage::from_fn(32, 16, |x, _| Rgb([if x < 16 { 255 } else { 0 }; 3]))).unwrap();
    let picture = reencoded(&file);
    assert_eq!(picture.dimensions(), (16, 32));
    assert!(picture[(8, 4)][0] > 200 && picture[(8, 28)][0] < 50);
}

#[test]
fn what_cannot_be_used_is_refused_with_its_cause() {
    let png = saved(RgbImage::new(64, 64), ImageFormat::Png);
    let mut vast = saved(RgbaImage::new(1, 1), ImageFormat::Gif);
    vast[6..10].fill(0xFF);
    let files: [(&[u8], &str); 6] = [
        (b"\0\0\0\x18ftypheic", "HEIC"),
        (b"<?xml version='1.0'?><svg/>", "SVG"),
        (b"", "not a JPEG"),
        (&png[..png.len() / 2], "damaged"),
        (&vast, "megapixels"),
        (&vec![0; MAX_PICTURE_BYTES + 1], "20 MB"),
    ];
    for (file, cause) in files {
        let refusal = say(&reencode_picture(file).unwrap_err());
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(picture_of_data_uri("data:image/svg+xml;base64,PHN2Zy8+").is_err());
    assert!(picture_of_data_uri("data:image/png;base64,PHN2Zy8+").is_err());
}
