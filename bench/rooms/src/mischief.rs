//! Clients that misbehave in a room of the benchmark's own Parlor. Each goes on until it is dropped.

use std::cell::Cell;
use std::convert::Infallible;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use tokio::time::{interval, sleep};

use crate::brush::Brush;
use crate::dialect::{Say, Ticket, text_at};
use crate::frame::CLOSE;
use crate::room::{HOST, Room};
use crate::socket::{self, Reader, Writer};
use crate::strokes::{Header, Kind};

/// Without it, connecting would take up the driver that times the other rooms.
const RECONNECT_AFTER: Duration = Duration::from_millis(10);

/// With lines of 500 points, this is 361 KB of the 384 that a drawing may take.
const HEAVY_LINES: usize = 180;
const RESYNC_EVERY: Duration = Duration::from_millis(20);

/// More than a socket may send at once.
const FLOOD_FRAMES: u64 = 2_500;
const FLOOD_EVERY: Duration = Duration::from_millis(10);

const MOST_FILLS: usize = 300;
const FILLS_AT_ONCE: usize = 200;
const FILL_EVERY: Duration = Duration::from_millis(100);
const LINES_UNDER_FILLS: usize = 100;
/// Four times as often as is allowed.
const VIEW_EVERY: Duration = Duration::from_millis(500);

/// Counts what shows that the mischief took place.
pub type Counter = Rc<Cell<u32>>;

/// Has the drawer fill the canvas, asks for it again and again, and reads nothing.
pub async fn never_read(room: Rc<Room>, sockets: Counter) -> Result<Infallible> {
    (0..HEAVY_LINES).for_each(|_| room.draw(|brush| brush.line_of(500), Instant::now()));
    let ticket = room.admit(room.route(0)).await?;
    let (mut id, mut beat) = (0, interval(RESYNC_EVERY));
    loop {
        let (_unread, writer) = connect(&room, &ticket, &sockets).await?;
        while !writer.is_broken() {
            beat.tick().await;
            room.draw(Brush::line, Instant::now());
            id += 1;
            writer.send_frames(|out| put(&room, out, Say::Resync, id));
        }
    }
}

/// Sends chat, resyncs and strokes that are not its to draw, as fast as the server takes them.
pub async fn flood(room: Rc<Room>, sockets: Counter) -> Result<Infallible> {
    let header = Header { kind: Kind::Append, epoch: 0, canvas: 0, index: 0 };
    let stroke = header.frame(&Brush::new(fastrand::Rng::with_seed(0)).line());
    let mut burst = Vec::new();
    for (id, what) in
        (1..=FLOOD_FRAMES).zip([Say::Guess("spam"), Say::Resync, Say::Strokes(&stroke)].iter().cycle())
    {
        put(&room, &mut burst, *what, id);
    }
    let ticket = room.admit(room.route(0)).await?;
    loop {
        let (mut reader, writer) = connect(&room, &ticket, &sockets).await?;
        let mut beat = interval(FLOOD_EVERY);
        while !is_closing(&mut reader) {
            tokio::select! {
                biased;
                _ = beat.tick() => if !writer.has_backlog() {
                    writer.send_frames(|out| out.extend_from_slice(&burst));
                },
                read = reader.fill() => if read.is_err() {
                    break;
                },
            }
        }
    }
}

/// Floods the whole paper as often as a drawing may, under the eyes of a bot, and goes on with lines.
pub async fn fill(room: Rc<Room>) -> Result<Infallible> {
    room.say(HOST, Say::AddBot);
    (0..LINES_UNDER_FILLS).for_each(|_| room.draw(Brush::line, Instant::now()));
    let (mut fills, mut beat) = (0, interval(FILL_EVERY));
    loop {
        room.draw(if fills < MOST_FILLS { Brush::fill } else { Brush::line }, Instant::now());
        fills += 1;
        if fills >= FILLS_AT_ONCE {
            beat.tick().await;
        }
    }
}

/// Joins as an agent, and keeps asking for the picture.
pub async fn view_canvas(room: Rc<Room>, pictures: Counter) -> Result<Infallible> {
    let joined = call(&room, "join_room", json!({"code": room.name(), "name": "Agent"})).await?;
    let session = text_at(&joined, "/result/structuredContent/session")?;
    loop {
        let answer = call(&room, "view_canvas", json!({"session": session})).await?;
        let mut content = answer["result"]["content"].as_array().context("a tool gave no content")?.iter();
        if content.any(|part| part["type"] == "image") {
            pictures.update(|count| count + 1);
        } else {
            let code = text_at(&answer, "/result/structuredContent/error/code")?;
            ensure!(code.starts_with("limit-"), "view_canvas was refused with {code}");
        }
        sleep(VIEW_EVERY).await;
    }
}

async fn call(room: &Room, tool: &str, arguments: Value) -> Result<Value> {
    let params = json!({"name": tool, "arguments": arguments});
    let request = json!({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params});
    room.route(0).post("/mcp", &request).await
}

async fn connect(room: &Room, ticket: &Ticket, sockets: &Counter) -> Result<(Reader, Writer)> {
    sleep(RECONNECT_AFTER).await;
    loop {
        // A server may turn such a client away before the upgrade.
        match socket::connect(room.route(0), &ticket.path, ticket.protocols.as_deref()).await {
            Ok(socket) => {
                sockets.update(|count| count + 1);
                return Ok(socket);
            }
            Err(error) if sockets.get() == 0 => return Err(error),
            Err(_) => sleep(RECONNECT_AFTER).await,
        }
    }
}

fn put(room: &Room, out: &mut Vec<u8>, what: Say, id: u64) {
    if let Some((opcode, payload)) = room.dialect.say(what, id) {
        socket::put_masked(out, opcode, &payload);
    }
}

fn is_closing(reader: &mut Reader) -> bool {
    std::iter::from_fn(|| reader.next_frame().map(|(opcode, _)| opcode)).any(|opcode| opcode == CLOSE)
}
