//! The little HTTP that comes before a socket.

use std::net::{Ipv4Addr, SocketAddr};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

/// Where a client connects, and whom a proxy would say that it is.
#[derive(Clone, Copy)]
pub struct Route {
    pub to: SocketAddr,
    pub forwarded_for: Option<Ipv4Addr>,
}

impl Route {
    /// Connects, and sends a request whose `headers` each end in CRLF.
    pub async fn send(self, request_line: &str, headers: &str, body: &str) -> Result<TcpStream> {
        let mut stream =
            TcpStream::connect(self.to).await.with_context(|| format!("cannot connect to {}", self.to))?;
        stream.set_nodelay(true)?;
        let forwarded = self.forwarded_for.map(|address| format!("X-Forwarded-For: {address}\r\n"));
        let forwarded = forwarded.unwrap_or_default();
        let request = format!("{request_line}\r\nHost: {}\r\n{forwarded}{headers}\r\n{body}", self.to);
        stream.write_all(request.as_bytes()).await?;
        Ok(stream)
    }

    pub async fn get(self, path: &str) -> Result<Vec<u8>> {
        self.exchange("GET", path, "").await
    }

    pub async fn post(self, path: &str, body: &Value) -> Result<Value> {
        let answer = self.exchange("POST", path, &body.to_string()).await?;
        serde_json::from_slice(&answer).with_context(|| format!("POST {path} was not answered with JSON"))
    }

    /// With HTTP/1.0 the answer is never chunked, and ends with the connection.
    async fn exchange(self, method: &str, path: &str, body: &str) -> Result<Vec<u8>> {
        let headers = format!(
            "Content-Type: application/json\r\nAccept: application/json, text/event-stream\r\n\
             Content-Length: {}\r\n",
            body.len()
        );
        let mut stream = self.send(&format!("{method} {path} HTTP/1.0"), &headers, body).await?;
        let mut answer = Vec::new();
        stream.read_to_end(&mut answer).await?;
        let (status, head) = head(&answer)?.with_context(|| format!("{method} {path} got no answer"))?;
        let body = answer.split_off(head);
        ensure!(status / 100 == 2, "{method} {path} got {status}: {}", String::from_utf8_lossy(&body));
        Ok(body)
    }
}

/// An answer's status and the length of its head, once all of that is there.
pub fn head(answer: &[u8]) -> Result<Option<(u16, usize)>> {
    let mut headers = [httparse::EMPTY_HEADER; 32];
    let mut response = httparse::Response::new(&mut headers);
    Ok(match response.parse(answer)? {
        httparse::Status::Complete(length) => response.code.zip(Some(length)),
        httparse::Status::Partial => None,
    })
}
