//! Where guests can reach this server.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// Containers, virtual machines and VPNs, by how their interfaces are named.
const VIRTUAL_PREFIXES: [&str; 20] = [
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "lxc",
    "lxd",
    "cni",
    "podman",
    "bridge1",
    "tun",
    "tap",
    "utun",
    "wg",
    "tailscale",
    "zt",
    "zerotier",
];

#[derive(Clone, Debug)]
pub struct Site {
    pub listening_on: SocketAddr,
    /// Empty, or like `/games`.
    pub base_path: String,
    /// The home page's address as guests see it, with no slash at its end.
    pub public_url: Option<String>,
}

struct Interface {
    name: String,
    address: Ipv4Addr,
    point_to_point: bool,
}

impl Site {
    /// The addresses of the home page, the best for guests first. Never empty.
    pub fn addresses(&self) -> Vec<String> {
        if let Some(url) = &self.public_url {
            return vec![url.clone()];
        }
        let (bound, port) = (self.listening_on.ip(), self.listening_on.port());
        let hosts = match bound {
            _ if bound.is_unspecified() => ranked_hosts(interfaces()),
            IpAddr::V4(Ipv4Addr::LOCALHOST) => vec!["localhost".to_owned()],
            IpAddr::V4(address) => vec![address.to_string()],
            IpAddr::V6(address) => vec![format!("[{address}]")],
        };
        hosts.into_iter().map(|host| format!("http://{host}:{port}{}", self.base_path)).collect()
    }

    /// Whether only this computer can open the address.
    pub fn is_local(url: &str) -> bool {
        let authority = url.split('/').nth(2).unwrap_or_default();
        let host = authority.split(':').next().unwrap_or_default();
        let is_loopback = host.parse().is_ok_and(|ip: Ipv4Addr| ip.is_loopback() || ip.is_unspecified());
        is_loopback || host == "localhost" || authority.starts_with("[::1]")
    }
}

fn interfaces() -> Vec<Interface> {
    let found =
        if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(if_addrs::Interface::is_oper_up);
    let with_ipv4 = |found: if_addrs::Interface| match found.ip() {
        IpAddr::V4(address) => Some(Interface { address, point_to_point: found.is_p2p(), name: found.name }),
        IpAddr::V6(_) => None,
    };
    found.filter_map(with_ipv4).collect()
}

/// Home networks first. `localhost` comes before the virtual networks, since it can be told from a
/// good address at a glance, and they cannot.
fn ranked_hosts(interfaces: Vec<Interface>) -> Vec<String> {
    const LOCALHOST: u8 = 4;
    let rank = |interface: &Interface| {
        let name = interface.name.to_lowercase();
        let is_virtual =
            interface.point_to_point || VIRTUAL_PREFIXES.iter().any(|prefix| name.starts_with(prefix));
        match interface.address.octets() {
            _ if is_virtual => LOCALHOST + 1,
            // Docker's default network as a container sees it, and the range that Tailscale uses.
            [172, 17, ..] | [100, 64..=127, ..] => LOCALHOST + 1,
            [192, 168, ..] => 0,
            [10, ..] => 1,
            [172, 16..=31, ..] => 2,
            _ => 3,
        }
    };
    let usable =
        interfaces.iter().filter(|found| !found.address.is_loopback() && !found.address.is_link_local());
    let mut hosts: Vec<_> = usable.map(|found| (rank(found), found.address.to_string())).collect();
    hosts.push((LOCALHOST, "localhost".to_owned()));
    hosts.sort_by_key(|(rank, _)| *rank);
    hosts.into_iter().map(|(_, host)| host).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked(interfaces: &[(&str, &str)]) -> Vec<String> {
        let interface = |&(name, address): &(&str, &str)| Interface {
            name: name.into(),
            address: address.parse().unwrap(),
            point_to_point: name == "corp0",
        };
        ranked_hosts(interfaces.iter().map(interface).collect())
    }

    #[test]
    fn the_home_network_comes_before_docker_and_vpns() {
        let hosts = ranked(&[
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("vEthernet (WSL)", "192.168.80.1"),
            ("corp0", "192.168.200.4"),
            ("tailscale0", "100.101.1.2"),
            ("eth1", "169.254.3.3"),
            ("wlan0", "10.0.0.23"),
        ]);
        assert_eq!(
            hosts,
            ["10.0.0.23", "localhost", "172.17.0.1", "192.168.80.1", "192.168.200.4", "100.101.1.2"]
        );
    }

    #[test]
    fn a_container_does_not_offer_its_own_address_first() {
        assert_eq!(ranked(&[("eth0", "172.17.0.2")]), ["localhost", "172.17.0.2"]);
    }

    #[test]
    fn listening_everywhere_offers_addresses_that_can_be_typed() {
        let site =
            Site { listening_on: "0.0.0.0:80".parse().unwrap(), base_path: "/x".into(), public_url: None };
        let addresses = site.addresses();
        assert_eq!(
            addresses.iter().filter(|url| Site::is_local(url)).collect::<Vec<_>>(),
            ["http://localhost:80/x"]
        );
    }

    #[test]
    fn local_addresses_are_known() {
        assert!(
            ["http://localhost:1/x", "http://127.0.0.1:80", "http://[::1]:8"].into_iter().all(Site::is_local)
        );
        assert!(!["http://192.168.1.2:8787", "https://localhost.example"].into_iter().any(Site::is_local));
    }
}
