//! One room as its clients know it: who has a seat, and how they come and go.

mod play;

use std::cell::{OnceCell, RefCell};
use std::net::{Ipv4Addr, SocketAddr};
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use serde_json::Value;
use tokio::sync::Notify;

use self::play::Play;
use crate::client;
use crate::dialect::{Dialect, Say, Ticket};
use crate::http::Route;
use crate::socket::Writer;
use crate::tally::Tally;

pub const CLIENTS: usize = 8;
pub const HOST: usize = 0;
const PATIENCE: Duration = Duration::from_secs(30);

/// What the rooms of one crowd have in common.
#[derive(Clone)]
pub struct Plan {
    pub dialect: &'static dyn Dialect,
    /// A room's clients are dealt over these in turn, and one that is dropped tries the next.
    pub addresses: Rc<[SocketAddr]>,
    /// Where rooms are made, if not where their first client is.
    pub maker: Option<SocketAddr>,
    /// Gives each room an address of its own in this /24, by `X-Forwarded-For`.
    pub network: Option<[u8; 3]>,
    pub turn: Duration,
    pub seed: u64,
    pub tally: Rc<RefCell<Tally>>,
}

#[derive(Default)]
struct Seat {
    writer: Option<Writer>,
    said: u64,
    is_welcome: bool,
    is_leaving: bool,
    /// The last snapshot on this socket.
    open: Option<OpenCanvas>,
}

#[derive(Clone, Copy)]
struct OpenCanvas {
    epoch: u32,
    canvas: u32,
    since: Instant,
}

pub struct Room {
    pub dialect: &'static dyn Dialect,
    pub tally: Rc<RefCell<Tally>>,
    pub number: usize,
    plan: Plan,
    name: OnceCell<String>,
    seats: RefCell<Vec<Seat>>,
    play: RefCell<Play>,
    changed: Notify,
    last_trouble: RefCell<Option<String>>,
}

impl Room {
    /// A new room with all of its clients in the lobby.
    pub async fn open(plan: &Plan, number: usize) -> Result<Rc<Self>> {
        let room = Rc::new(Self {
            dialect: plan.dialect,
            tally: Rc::clone(&plan.tally),
            number,
            plan: plan.clone(),
            name: OnceCell::new(),
            seats: RefCell::default(),
            play: RefCell::new(Play::new(fastrand::Rng::with_seed(plan.seed ^ ((number as u64) << 32)))),
            changed: Notify::new(),
            last_trouble: RefCell::default(),
        });
        for _ in 0..CLIENTS {
            room.join().await?;
        }
        Ok(room)
    }

    /// Seats one more client, and returns its seat.
    pub async fn join(self: &Rc<Self>) -> Result<usize> {
        let seat = self.seats.borrow().len();
        self.seats.borrow_mut().push(Seat::default());
        let ticket = self.admit(self.route(seat)).await?;
        tokio::task::spawn_local(client::run(Rc::clone(self), seat, ticket));
        self.until("a welcome", || self.seats.borrow()[seat].is_welcome.then_some(seat)).await
    }

    pub async fn leave(&self, seat: usize) -> Result<()> {
        self.seats.borrow_mut()[seat].is_leaving = true;
        self.say(seat, Say::Leave);
        self.until("a goodbye", || self.seats.borrow()[seat].writer.is_none().then_some(())).await
    }

    /// As the server knows it.
    pub fn name(&self) -> Option<&str> {
        self.name.get().map(String::as_str)
    }

    pub fn route(&self, turn: usize) -> Route {
        let addresses = &self.plan.addresses;
        let forwarded_for = self.plan.network.map(|[a, b, c]| Ipv4Addr::new(a, b, c, self.number as u8));
        Route { to: addresses[(self.number + turn) % addresses.len()], forwarded_for }
    }

    /// Gets a ticket for this room. The first one makes the room.
    pub async fn admit(&self, route: Route) -> Result<Ticket> {
        let to = self.plan.maker.filter(|_| self.name().is_none()).unwrap_or(route.to);
        let route = Route { to, ..route };
        let answer = match self.dialect.admission(self.name()) {
            Some((path, body)) => route.post(&path, &body).await?,
            None => Value::Null,
        };
        let ticket = self.dialect.ticket(&format!("room-{}", self.number), &answer)?;
        self.name.get_or_init(|| ticket.room.clone());
        Ok(ticket)
    }

    /// A client without a socket says nothing.
    pub fn say(&self, seat: usize, what: Say) {
        let seat = &mut self.seats.borrow_mut()[seat];
        seat.said += 1;
        if let (Some(writer), Some((opcode, payload))) = (&seat.writer, self.dialect.say(what, seat.said)) {
            writer.send(opcode, &payload);
        }
    }

    pub fn note_connected(&self, seat: usize, writer: Writer) {
        self.seats.borrow_mut()[seat].writer = Some(writer);
    }

    pub fn note_welcome(&self, seat: usize) {
        self.seats.borrow_mut()[seat].is_welcome = true;
        self.changed.notify_waiters();
    }

    /// Returns whether the client should connect again.
    pub fn note_closed(&self, seat: usize, cause: &anyhow::Error) -> bool {
        let seat = &mut self.seats.borrow_mut()[seat];
        if seat.is_welcome && !seat.is_leaving {
            *self.tally.borrow_mut().drops.entry(cause.to_string()).or_default() += 1;
        }
        (seat.writer, seat.open, seat.is_welcome) = (None, None, false);
        self.last_trouble.replace(Some(format!("{cause:#}")));
        self.changed.notify_waiters();
        !seat.is_leaving
    }

    async fn until<T>(&self, what: &str, found: impl Fn() -> Option<T>) -> Result<T> {
        let waiting = async {
            loop {
                match found() {
                    Some(value) => return value,
                    None => self.changed.notified().await,
                }
            }
        };
        tokio::time::timeout(PATIENCE, waiting).await.map_err(|_| {
            anyhow!(
                "room {} waited {PATIENCE:?} for {what}. Last trouble on a socket: {}. Refusals: {:?}",
                self.number,
                self.last_trouble.borrow().as_deref().unwrap_or("none"),
                self.tally.borrow().refusals
            )
        })
    }
}
