//! A benchmark's drawings as one HTML file that needs nothing beside it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use parlor_canvas::Raster;

use crate::bench_bot::Trial;
use crate::terminal::say;

const STYLE: &str = "body { font: 14px system-ui; margin: 16px }
main { display: grid; grid-template-columns: repeat(auto-fill, minmax(200px, 1fr)); gap: 12px }
figure { margin: 0; padding: 4px; border: 2px solid #ccc; border-radius: 8px }
.unclear { border: 2px dashed #d22 }
img { width: 100% }
b { display: block }";

pub fn page(summary: &str, trials: &[Trial]) -> String {
    let (summary, figures) = (escaped(summary), trials.iter().map(figure).collect::<String>());
    format!(
        "<!doctype html>\n<meta charset=utf-8><title>Parlor</title><style>{STYLE}</style>\n<p>{summary}</p>\n<main>\n{figures}</main>\n"
    )
}

fn figure(trial: &Trial) -> String {
    let png = STANDARD.encode(Raster::of(trial.drawing.as_deref().unwrap_or_default()).png());
    let class =
        if trial.judgement.is_some_and(|judgement| judgement.is_recognized()) { "clear" } else { "unclear" };
    let (word, verdict) = (escaped(&trial.word), escaped(&say(&trial.verdict())));
    format!(
        "<figure class={class}><img alt='' src='data:image/png;base64,{png}'><figcaption><b>{word}</b>{verdict}</figcaption></figure>\n"
    )
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
