//! Packs as text, as workbooks and their pictures.

use std::fmt::Debug;
use std::io::{Cursor, Read, Write};

use image::{DynamicImage, ImageFormat, ImageReader, RgbaImage};
use parlor_engine::Message;
use parlor_locales::Language;
use parlor_packs::{
    Export, MAX_ENTRIES, PackKind, Question, Reading, clean_words, export_dilemmas, export_questions,
    export_words, read_dilemmas, read_questions, read_words, reencode_picture, template,
};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::mutation::AWKWARD_TEXTS;
use crate::oracles::{assert_printable, assert_sayable, within};
use crate::repeats::expand;
use crate::{Target, fixtures};

pub const TEXT: Target =
    Target { name: "packs", run: |input| read_as_each_kind(&expand(input)), seeds: text_seeds, dictionary };

/// Each line is a member's name, a space and its content, so that changes get past the zip's checksums.
pub const WORKBOOKS: Target = Target {
    name: "workbooks",
    run: |input| zipped(&expand(input)).iter().for_each(|file| read_as_each_kind(file)),
    seeds: || fixtures::files(SAMPLES, ".xlsx").iter().map(|file| unzipped(file)).collect(),
    dictionary: || XML.split('|').map(String::from).collect(),
};

pub const PICTURES: Target =
    Target { name: "pictures", run: run_picture, seeds: picture_seeds, dictionary: Vec::new };

const SAMPLES: &str = "crates/packs/tests/samples";
const SYNTAX: &str = "sep=;|::|{T}|{=a ~b}|~%50%|####|\\{|->|ANSWER: |A. |Q: |---|```|&amp;|&#x1B;|%1B|\"\"|\r\n|\t|\
    \u{FEFF}|//|$CATEGORY:|[html]|data:image/png;base64,| or |Would you rather |1. |* |'=";
const XML: &str = " t=\"s\"| t=\"e\"| t=\"b\"| t=\"d\"| t=\"inlineStr\"| s=\"1\"|<is><t>a</t></is>|<v>1e308</v>|\
    <v>-0.5</v>|<v>#N/A</v>|<f>A1</f>|XFD1048576|4294967295|numFmtId=\"14\"|numFmtId=\"10\"|_x001B_|state=\"hidden\"";

fn read_as_each_kind(file: &[u8]) {
    if let Some(words) = check(file, read_words, export_words) {
        words.iter().for_each(|word| assert_printable(word));
        assert_eq!(clean_words(&words), Ok(words), "a game would not take the words as they are");
    }
    for dilemma in check(file, read_dilemmas, export_dilemmas).into_iter().flatten() {
        assert_eq!(dilemma.clean(), Ok(dilemma), "a game would not take the dilemma as it is");
    }
    for open in [false, true] {
        for question in check(file, |file| read_questions(file, open), export_questions).into_iter().flatten()
        {
            assert_eq!(Question::clean(&question, open), Ok(question), "a game would not take it as it is");
        }
    }
}

/// Reading is quick, all that it says has words, and its export reads back exactly.
#[track_caller]
fn check<T: Debug + PartialEq>(
    file: &[u8],
    read: impl Fn(&[u8]) -> Result<Reading<T>, Message>,
    export: fn(&[T]) -> Export,
) -> Option<Vec<T>> {
    let Reading { entries, skipped, notes } = within(8, || read(file)).inspect_err(assert_sayable).ok()?;
    skipped.iter().map(|one| &one.reason).chain(&notes).for_each(assert_sayable);
    assert!(entries.len() + skipped.len() <= MAX_ENTRIES);
    if !entries.is_empty() {
        let again = read(&export(&entries).bytes).map(|reading| reading.entries);
        assert_eq!(again.as_ref(), Ok(&entries), "the export reads back as something else");
    }
    Some(entries)
}

fn text_seeds() -> Vec<Vec<u8>> {
    let kinds = [PackKind::Words, PackKind::Questions, PackKind::OpenQuestions, PackKind::Dilemmas];
    let templates =
        Language::all().flat_map(|one| kinds.map(|kind| template(kind, |text| one.say(text)).bytes));
    let utf_16 = "\u{FEFF}café\tthé\r\nlune\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let dilemmas = b"Would you rather swim or fly?\ntea | coffee\n".to_vec();
    templates.chain(fixtures::files(SAMPLES, "")).chain([utf_16, dilemmas]).collect()
}

fn dictionary() -> Vec<String> {
    let messages = String::from_utf8_lossy(&fixtures::file("locales/en/packs.ftl")).into_owned();
    let headings = messages.lines().filter_map(|line| line.strip_prefix("pack-heading")?.split_once("= "));
    let headings = headings.flat_map(|(_, spellings)| spellings.split(','));
    headings.chain(SYNTAX.split('|')).chain(AWKWARD_TEXTS).map(String::from).collect()
}

fn zipped(members: &[u8]) -> Option<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for line in members.split(|&byte| byte == b'\n') {
        let Some(space) = line.iter().position(|&byte| byte == b' ') else { continue };
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        archive.start_file(String::from_utf8_lossy(&line[..space]), options).ok()?;
        archive.write_all(&line[space + 1..]).ok()?;
    }
    Some(archive.finish().ok()?.into_inner())
}

fn unzipped(file: &[u8]) -> Vec<u8> {
    let mut archive = ZipArchive::new(Cursor::new(file)).expect("a sample is sound");
    let names: Vec<String> = archive.file_names().flatten().map(String::from).collect();
    let members =
        names.iter().filter(|name| !name.contains("theme") && !name.contains("docProps")).map(|name| {
            let mut xml = String::new();
            archive.by_name(name).expect("it is listed").read_to_string(&mut xml).expect("a member is XML");
            format!("{name} {}\n", xml.replace('\n', ""))
        });
    members.collect::<String>().into_bytes()
}

fn run_picture(input: &[u8]) {
    let size_of =
        |file| ImageReader::new(Cursor::new(file)).with_guessed_format().ok()?.into_dimensions().ok();
    // These are allowed and slow, and reach no code that a long, thin picture does not.
    if size_of(input).is_some_and(|(w, h)| (100_000..=52_000_000).contains(&(u64::from(w) * u64::from(h)))) {
        return;
    }
    match within(8, || reencode_picture(input)) {
        Ok(jpeg) => {
            assert!(jpeg.len() <= 200_000 && image::guess_format(&jpeg).ok() == Some(ImageFormat::Jpeg));
            let (width, height) = size_of(&jpeg).expect("the result is a picture");
            assert!((1..=1280).contains(&width) && (1..=960).contains(&height), "{width}x{height}");
        }
        Err(reason) => assert_sayable(&reason),
    }
}

fn picture_seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for (width, height) in [(1, 1), (17, 9), (3_000, 1), (1, 3_000)] {
        let clear =
            DynamicImage::from(RgbaImage::from_fn(width, height, |x, y| [x as u8, 9, 200, y as u8].into()));
        for picture in [clear.to_rgb8().into(), clear.to_luma16().into(), clear] {
            for format in [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::Gif, ImageFormat::WebP] {
                let mut file = Cursor::new(Vec::new());
                // Not every format has every kind of pixel.
                seeds.extend(
                    DynamicImage::write_to(&picture, &mut file, format).ok().map(|()| file.into_inner()),
                );
            }
        }
    }
    seeds
}
