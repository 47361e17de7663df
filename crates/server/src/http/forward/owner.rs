//! Serves what other nodes forward to this one.

use std::sync::Arc;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::Request;
use hyper::service::Service;
use hyper_util::service::TowerToHyperService;
use parlor_locales::Language;

use super::{Answer, Errand, Forwarded, encode, header_map, list_headers, with_flag, without_flag};
use crate::cluster::Tunnel;
use crate::http::App;
use crate::http::rooms::count_misses;
use crate::ids::{RoomCode, Token};
use crate::protocol::ServerMessage;
use crate::room::task::Input;
use crate::room::{Caller, Room};
use crate::wire::{Frame, Outbox};

/// Returning ends the tunnel, which is all that its other end needs to hear of a failure.
pub async fn serve_tunnel(app: Arc<App>, routes: Router, mut tunnel: Tunnel) -> Option<()> {
    let code = RoomCode::parse(str::from_utf8(&tunnel.receive().await?.0).ok()?).ok()?;
    if Box::pin(app.owner_of(app.rooms.cluster()?, &code)).await != Ok(None) {
        return None;
    }
    tunnel.send(&[]).await;
    let (errand, _) = tunnel.receive().await?;
    match serde_json::from_slice(&errand).ok()? {
        Errand::Request { network, method, uri, headers } => {
            let (body, _share) = tunnel.receive().await?;
            let request = Request::builder().method(&*method).uri(uri).extension(Forwarded(network));
            let mut request = request.body(Body::from(body)).ok()?;
            *request.headers_mut() = header_map(headers);
            let (parts, body) =
                Box::pin(TowerToHyperService::new(routes).call(request)).await.ok()?.into_parts();
            let answer = Answer { status: parts.status.as_u16(), headers: list_headers(&parts.headers) };
            tunnel.send(&encode(&answer)).await;
            tunnel.send(&to_bytes(body, usize::MAX).await.ok()?).await;
        }
        Errand::Socket { network, language, reached_at, token } => {
            let caller = Caller { network, language: Language::best_of(&language), reached_at };
            serve_socket(&app, tunnel, code, caller, token).await;
        }
    }
    Some(())
}

async fn serve_socket(app: &App, mut tunnel: Tunnel, code: RoomCode, caller: Caller, token: Token) {
    let outbox = Outbox::new(None, &app.shared.memory);
    let (own, its_outbox) = (caller.clone(), outbox.clone());
    let connect = move |room: &mut Room| room.connect(&token, own, its_outbox);
    let (link, room) = match Box::pin(count_misses(app, &caller, Ok(code), connect)).await {
        Ok(entered) => entered,
        Err(reason) => {
            outbox.send(&[ServerMessage::bye(&reason, caller.language).frame(), Frame::Close]);
            return tunnel.send(&with_flag(outbox.take_bytes().0, true)).await;
        }
    };
    loop {
        tokio::select! {
            biased;
            () = outbox.rung() => {
                let (bytes, is_last) = outbox.take_bytes();
                tunnel.send(&with_flag(bytes, is_last)).await;
                if is_last {
                    break;
                }
            }
            message = tunnel.receive() => {
                let Some((message, share)) = message else { break };
                let frame = match without_flag(message) {
                    Some((text, true)) => Frame::Text(String::from_utf8_lossy(&text).into_owned()),
                    Some((bytes, false)) => Frame::Binary(bytes),
                    None => break,
                };
                drop(room.inbox.send(Input::Message(link, frame, share)).await);
            }
        }
    }
    drop(room.inbox.send(Input::Disconnect(link)).await);
}
