//! What the host sees when the server has started.

use parlor_engine::msg;
use parlor_server::Site;
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use crate::terminal::{say, wants_color};

pub fn text(site: &Site, kept_in: &str) -> String {
    let addresses: Vec<String> = site.addresses().into_iter().map(|address| address + "/").collect();
    let mut lines = vec![say(&msg!("cli-ready", url = addresses[0].as_str())), String::new()];
    lines.extend(qr_lines(&addresses[0], wants_color()));
    lines.push(String::new());
    lines.push(say(&if Site::is_local(&addresses[0]) {
        msg!("cli-local-only")
    } else {
        msg!("cli-how-to-join")
    }));
    if addresses.len() > 1 {
        lines.push(say(&msg!("cli-other-addresses", urls = addresses[1..].join("  "))));
    }
    lines.push(say(&msg!("cli-running", address = site.listening_on.to_string(), path = kept_in)));
    lines.join("\n")
}

/// With colour, the code is black on white on any theme. Without, it suits a dark terminal.
fn qr_lines(url: &str, color: bool) -> Vec<String> {
    let Ok(code) = QrCode::with_error_correction_level(url, EcLevel::L) else { return Vec::new() };
    let blocks = code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let paint =
        |line| if color { format!("\x1b[38;5;231;48;5;16m{line}\x1b[0m") } else { String::from(line) };
    blocks.lines().map(paint).collect()
}
