//! Who a request is from: their network, language and way in.

use std::convert::Infallible;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use ipnet::IpNet;
use parlor_locales::Language;

use super::App;
use super::forward::Forwarded;
use crate::ids::Token;
use crate::limits::network_of;
use crate::room::Caller;
use crate::wire::listener::Peer;

impl FromRequestParts<Arc<App>> for Caller {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        let peer = parts.extensions.get::<Arc<Peer>>();
        let peer = peer.map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.address);
        let asked_for =
            parts.uri.query().and_then(|query| query.split('&').find_map(|pair| pair.strip_prefix("lang=")));
        let wishes = asked_for.or(text_of(&parts.headers, header::ACCEPT_LANGUAGE));
        let own_network =
            || network_of(client_address(peer, &parts.headers, &app.shared.options.trusted_proxies));
        Ok(Self {
            network: parts.extensions.get().map_or_else(own_network, |&Forwarded(network)| network),
            language: Language::best_of(wishes.unwrap_or_default()),
            reached_at: origin(&parts.headers).map(|origin| origin + &app.shared.site.base_path),
        })
    }
}

pub fn bearer_token(headers: &HeaderMap) -> Option<Token> {
    text_of(headers, header::AUTHORIZATION)?.strip_prefix("Bearer ").map(Token::from_client)
}

pub fn text_of(headers: &HeaderMap, name: header::HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// Each trusted proxy vouches for the hop before it, and for nothing further back.
fn client_address(peer: IpAddr, headers: &HeaderMap, trusted: &[IpNet]) -> IpAddr {
    let values =
        headers.get_all("x-forwarded-for").into_iter().map(|value| value.to_str().unwrap_or_default());
    let mut hops = values.flat_map(|value| value.split(',')).rev();
    let mut address = peer.to_canonical();
    while trusted.iter().any(|network| network.contains(&address))
        && let Some(Ok(hop)) = hops.next().map(|hop| hop.trim().parse::<IpAddr>())
    {
        address = hop.to_canonical();
    }
    address
}

fn origin(headers: &HeaderMap) -> Option<String> {
    let origin = text_of(headers, header::ORIGIN)?;
    let authority = origin.strip_prefix("http://").or(origin.strip_prefix("https://"))?;
    let is_plain = authority.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_:[]".contains(&byte));
    (is_plain && (1..=255).contains(&authority.len())).then(|| origin.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_forwarded_address_counts_only_from_a_trusted_proxy() {
        let client = |peer: &str, forwarded: &str| {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            client_address(peer.parse().unwrap(), &headers, &["10.0.0.0/8".parse().unwrap()]).to_string()
        };
        assert_eq!(client("203.0.113.9", "198.51.100.1"), "203.0.113.9");
        assert_eq!(client("::ffff:10.0.0.1", "198.51.100.1"), "198.51.100.1");
        assert_eq!(client("10.0.0.1", "192.0.2.66, 198.51.100.1, 10.0.0.2"), "198.51.100.1");
        assert_eq!(client("10.0.0.1", "unknown"), "10.0.0.1");
    }
}
