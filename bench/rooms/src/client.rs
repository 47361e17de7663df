//! One client's task: it reads the socket into its room, and connects again when it is dropped.

use std::convert::Infallible;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};

use crate::dialect::{Heard, Say, Ticket};
use crate::frame::{CLOSE, PING, PONG};
use crate::room::Room;
use crate::socket;

const RETRY_AFTER: Duration = Duration::from_millis(100);

pub async fn run(room: Rc<Room>, seat: usize, mut ticket: Ticket) {
    for attempt in 0.. {
        let Err(cause) = attend(&room, seat, attempt, &mut ticket).await;
        if !room.note_closed(seat, &cause) {
            return;
        }
        tokio::time::sleep(RETRY_AFTER).await;
    }
}

async fn attend(room: &Room, seat: usize, attempt: usize, ticket: &mut Ticket) -> Result<Infallible> {
    let route = room.route(seat + attempt);
    if attempt > 0 && !ticket.reusable {
        *ticket = room.admit(route).await?;
    }
    let (mut reader, writer) = socket::connect(route, &ticket.path, ticket.protocols.as_deref()).await?;
    room.note_connected(seat, writer.clone());
    loop {
        let now = Instant::now();
        while let Some((opcode, payload)) = reader.next_frame() {
            match opcode {
                PING => writer.send(PONG, payload),
                CLOSE => bail!("the server sent a close frame"),
                _ => match room.dialect.hear(opcode, payload)? {
                    Heard::Nothing => {}
                    Heard::Strokes(frame) => room.note_strokes(seat, &frame, now)?,
                    Heard::Hello => room.say(seat, Say::Greeting { room: &ticket.room }),
                    Heard::Ping => room.say(seat, Say::Pong),
                    Heard::Welcome => room.note_welcome(seat),
                    Heard::Offer(word) => room.note_offer(seat, word),
                    Heard::Pen(canvas) => room.note_pen(seat, canvas),
                    Heard::Guesses(count) => room.tally.borrow_mut().guesses_heard += count as u64,
                    Heard::Refused(code) => *room.tally.borrow_mut().refusals.entry(code).or_default() += 1,
                    Heard::Bye(code) => bail!(code),
                },
            }
        }
        reader.fill().await?;
    }
}
