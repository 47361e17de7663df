//! Turns an uploaded picture into a small JPEG that keeps nothing of the file but its pixels.

use std::io::Cursor;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};
use parlor_engine::{Message, msg};

pub const MAX_PICTURE_BYTES: usize = 20 << 20;
/// A phone's largest photos have 50.
const MAX_MEGAPIXELS: u64 = 52;
const MAX_DECODED_BYTES: u64 = 256 << 20;
const MAX_SIZE: (u32, u32) = (1280, 960);
const MAX_JPEG_BYTES: usize = 200_000;

/// JPEG, PNG, GIF or WebP in; out, an upright JPEG on white, within 1280x960 and 200 KB.
pub fn reencode_picture(bytes: &[u8]) -> Result<Vec<u8>, Message> {
    let (picture, orientation) = decode(bytes)?;
    let mut picture = on_white(picture);
    // A quick pass first, since the good filter needs 16 bytes a pixel.
    if picture.width().max(picture.height()) > MAX_SIZE.0 * 2 {
        picture = picture.thumbnail(MAX_SIZE.0 * 2, MAX_SIZE.0 * 2);
    }
    picture.apply_orientation(orientation);
    let (mut width, mut height) = MAX_SIZE;
    loop {
        if picture.width() > width || picture.height() > height {
            picture = picture.resize(width, height, FilterType::CatmullRom);
        }
        let pixels = picture.to_rgb8();
        for quality in [85, 70, 50] {
            let mut jpeg = Vec::new();
            JpegEncoder::new_with_quality(&mut jpeg, quality).encode_image(&pixels).map_err(refusal)?;
            if jpeg.len() <= MAX_JPEG_BYTES {
                return Ok(jpeg);
            }
        }
        (width, height) = (width * 3 / 4, height * 3 / 4);
    }
}

/// The file in a `data:image/...;base64,` URI, if it starts as a picture that Parlor reads. It still
/// needs [`reencode_picture`] before anyone is shown it.
pub fn picture_of_data_uri(uri: &str) -> Result<Vec<u8>, Message> {
    let parts = uri.strip_prefix("data:image/").and_then(|rest| rest.split_once(";base64,"));
    let known = parts.filter(|(kind, _)| ["jpeg", "jpg", "png", "gif", "webp"].contains(kind));
    let bytes = known.and_then(|(_, data)| BASE64_STANDARD.decode(data).ok());
    let bytes = bytes.ok_or_else(|| msg!("pack-picture-not-embedded"))?;
    format_of(&bytes).map(|_| bytes)
}

pub(crate) fn is_heic(bytes: &[u8]) -> bool {
    matches!(bytes.get(4..12), Some(b"ftypheic" | b"ftypheix" | b"ftyphevc" | b"ftypmif1" | b"ftypmsf1"))
}

fn format_of(bytes: &[u8]) -> Result<ImageFormat, Message> {
    match image::guess_format(bytes) {
        Ok(format @ (ImageFormat::Jpeg | ImageFormat::Png | ImageFormat::Gif | ImageFormat::WebP)) => {
            Ok(format)
        }
        _ if is_heic(bytes) => Err(msg!("pack-picture-heic")),
        _ if bytes.windows(4).take(1024).any(|tag| tag == b"<svg") => Err(msg!("pack-picture-svg")),
        _ => Err(msg!("pack-picture-kind")),
    }
}

fn decode(bytes: &[u8]) -> Result<(DynamicImage, Orientation), Message> {
    if bytes.len() > MAX_PICTURE_BYTES {
        return Err(msg!("pack-too-large-picture", megabytes = MAX_PICTURE_BYTES >> 20));
    }
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format_of(bytes)?);
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_DECODED_BYTES);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(refusal)?;
    let pixels = u64::from(decoder.dimensions().0) * u64::from(decoder.dimensions().1);
    if pixels == 0 {
        return Err(msg!("pack-picture-broken"));
    } else if pixels > MAX_MEGAPIXELS * 1_000_000 || decoder.total_bytes() > MAX_DECODED_BYTES {
        return Err(too_many_pixels());
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    Ok((DynamicImage::from_decoder(decoder).map_err(refusal)?, orientation))
}

fn too_many_pixels() -> Message {
    msg!("pack-picture-pixels", limit = MAX_MEGAPIXELS)
}

fn refusal(error: ImageError) -> Message {
    if matches!(error, ImageError::Limits(_)) { too_many_pixels() } else { msg!("pack-picture-broken") }
}

/// Before scaling, which would smear the colour of invisible pixels into the edges.
fn on_white(picture: DynamicImage) -> DynamicImage {
    if !picture.color().has_alpha() {
        return picture;
    }
    let mut pixels = picture.into_rgba8();
    for pixel in pixels.pixels_mut() {
        let [red, green, blue, alpha] = pixel.0;
        let blend = |shade: u8| 255 - (u16::from(255 - shade) * u16::from(alpha) / 255) as u8;
        pixel.0 = [blend(red), blend(green), blend(blue), 255];
    }
    pixels.into()
}
