//! The server's settings: flags first, then `PARLOR_*` variables, then `parlor.toml`.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use clap::builder::FalseyValueParser;
use etcetera::BaseStrategy;
use ipnet::IpNet;
use parlor_ai::budget::Budgets;
use parlor_ai::models::{self, Entry, Model};
use parlor_engine::{Message, msg};
use parlor_server::{NatsAddress, Options, Retention};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::terminal::say;

const DEFAULT_PORT: u16 = 8787;
const DEFAULT_FILE: &str = "parlor.toml";

#[derive(clap::Args, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ServeArgs {
    /// The address to listen on [default: 0.0.0.0, the whole local network]
    #[arg(long, env = "PARLOR_BIND", value_name = "ADDR")]
    bind: Option<Bind>,
    /// The port to listen on; 0 picks a free one [default: 8787]
    #[arg(long, env = "PARLOR_PORT", value_name = "N")]
    port: Option<u16>,
    /// The folder for the database [default: parlor, in your user's data folder]
    #[arg(long, env = "PARLOR_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
    /// Serve under this path, such as /games
    #[arg(long, env = "PARLOR_BASE_PATH", value_name = "P")]
    base_path: Option<BasePath>,
    /// The address that guests use, for links and QR codes
    #[arg(long, env = "PARLOR_PUBLIC_URL", value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Believe X-Forwarded-For from this address or network; may be repeated
    #[arg(long, env = "PARLOR_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',')]
    #[serde(deserialize_with = "one_or_many")]
    trusted_proxy: Vec<Network>,
    /// Turn off the limits on how fast clients may act, for load tests
    #[arg(long, env = "PARLOR_NO_RATE_LIMITS", value_parser = FalseyValueParser::new())]
    no_rate_limits: bool,
    /// Be one node of several, which keep their rooms in this NATS JetStream; separate servers by commas
    #[arg(long, env = "PARLOR_NATS", value_name = "URL", hide_env_values = true)]
    nats: Option<String>,
    /// How long a room is kept after all have left [default: 10m]
    #[arg(long, env = "PARLOR_KEEP_EMPTY", value_name = "TIME")]
    keep_empty: Option<Span>,
    /// How long a room is kept with all away [default: 6h]
    #[arg(long, env = "PARLOR_KEEP_AWAY", value_name = "TIME")]
    keep_away: Option<Span>,
    /// How long an unfinished game on one device can be resumed [default: 30d]
    #[arg(long, env = "PARLOR_KEEP_UNFINISHED", value_name = "TIME")]
    keep_unfinished: Option<Span>,
    /// Megabytes for rooms, uploads and unsent output, past which more is refused [default: 512]
    #[arg(long, env = "PARLOR_MEMORY_BUDGET", value_name = "MB")]
    memory_budget: Option<NonZeroU16>,
    /// The settings file [default: parlor.toml, if there is one here]
    #[arg(long, env = "PARLOR_CONFIG", value_name = "FILE")]
    #[serde(skip)]
    config: Option<PathBuf>,
    #[arg(skip)]
    models: Vec<Entry>,
    #[arg(skip)]
    budgets: Budgets,
}

pub struct Config {
    pub listen_on: SocketAddr,
    pub data: PathBuf,
    pub nats: Option<NatsAddress>,
    pub base_path: String,
    pub public_url: Option<String>,
    pub options: Options,
}

impl ServeArgs {
    pub fn resolve(self) -> Result<Config, Message> {
        let file = settings_file(self.config.as_deref())?;
        let span = |given: Option<Span>, in_file: Option<Span>, default| {
            given.or(in_file).map_or(default, |span| span.0)
        };
        let default = Options::default().retention;
        let retention = Retention {
            after_all_left: span(self.keep_empty, file.keep_empty, default.after_all_left),
            with_all_away: span(self.keep_away, file.keep_away, default.with_all_away),
            resumable: span(self.keep_unfinished, file.keep_unfinished, default.resumable),
        };
        let proxies = if self.trusted_proxy.is_empty() { file.trusted_proxy } else { self.trusted_proxy };
        let base_path = self.base_path.or(file.base_path).map(|path| path.0).unwrap_or_default();
        // A bare host stands for the base path on it.
        let with_path =
            |url: PublicUrl| if url.0.matches('/').count() > 2 { url.0 } else { url.0 + &base_path };
        let bind = self.bind.or(file.bind).map_or(Ipv4Addr::UNSPECIFIED.into(), |bind| bind.0);
        // The refusal does not repeat it, since it may hold a password.
        let nats_address = |urls: String| NatsAddress::parse(&urls).ok_or_else(|| msg!("cli-expected-nats"));
        let megabytes = self.memory_budget.or(file.memory_budget);
        Ok(Config {
            listen_on: SocketAddr::new(bind, self.port.or(file.port).unwrap_or(DEFAULT_PORT)),
            data: self.data.or(file.data).unwrap_or_else(default_data_folder),
            public_url: self.public_url.or(file.public_url).map(with_path),
            base_path,
            nats: self.nats.or(file.nats).map(nats_address).transpose()?,
            options: Options {
                trusted_proxies: proxies.into_iter().map(|network| network.0).collect(),
                rate_limits: !(self.no_rate_limits || file.no_rate_limits),
                retention,
                memory_budget: megabytes.map_or(Options::default().memory_budget, |count| {
                    usize::from(count.get()).saturating_mul(1 << 20)
                }),
                models: set_up(file.models)?,
                budgets: file.budgets,
            },
        })
    }
}

/// For a command that takes only these two of the server's flags.
pub fn with_data(file: Option<PathBuf>, data: Option<PathBuf>) -> Result<Config, Message> {
    ServeArgs { config: file, data, ..ServeArgs::default() }.resolve()
}

pub fn models_in(file: Option<&Path>) -> Result<Vec<Arc<Model>>, Message> {
    set_up(settings_file(file)?.models)
}

fn set_up(entries: Vec<Entry>) -> Result<Vec<Arc<Model>>, Message> {
    let (models, notes) = models::set_up(entries, |name| std::env::var(name).ok())?;
    notes.iter().for_each(|note| eprintln!("parlor: {}", say(note)));
    Ok(models)
}

fn settings_file(given: Option<&Path>) -> Result<ServeArgs, Message> {
    let path = given.or(Some(Path::new(DEFAULT_FILE)).filter(|path| path.exists()));
    Ok(path.map(read_file).transpose()?.unwrap_or_default())
}

fn read_file(path: &Path) -> Result<ServeArgs, Message> {
    let text = crate::text_file::read(path)?;
    let invalid =
        |detail: String| msg!("cli-config-invalid", path = path.display().to_string(), detail = detail);
    let table: toml::Table = text.parse().map_err(|error: toml::de::Error| {
        let line = error.span().map_or(0, |span| text[..span.start].matches('\n').count()) + 1;
        invalid(say(&msg!("cli-config-line", line = line, detail = error.message())))
    })?;
    // A key may be spelt as its flag is.
    let table: toml::Table = table.into_iter().map(|(key, value)| (key.replace('-', "_"), value)).collect();
    let mut args: ServeArgs =
        table.try_into().map_err(|error| invalid(error.to_string().trim().to_owned()))?;
    args.data = args.data.map(|data| path.parent().unwrap_or(path).join(data));
    Ok(args)
}

/// For a folder that holds the seeds of running games.
pub fn make_private_folder(folder: &Path) -> std::io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

fn default_data_folder() -> PathBuf {
    etcetera::choose_base_strategy()
        .map_or_else(|_| "parlor-data".into(), |folders| folders.data_dir().join("parlor"))
}

/// A value that is checked in the same way, whether it comes as a flag, a variable or a key.
macro_rules! checked {
    ($name:ident($type:ty), $refusal:expr, $parse:expr) => {
        #[derive(Clone, Deserialize)]
        #[serde(try_from = "String")]
        struct $name($type);

        impl FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                let parse: fn(&str) -> Option<$type> = $parse;
                parse(text.trim()).map(Self).ok_or_else(|| say(&$refusal))
            }
        }

        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(text: String) -> Result<Self, String> {
                text.parse()
            }
        }
    };
}

checked!(Bind(IpAddr), msg!("cli-expected-address"), |text| match text {
    "localhost" => Some(Ipv4Addr::LOCALHOST.into()),
    _ => text.trim_matches(['[', ']']).parse().ok(),
});

checked!(Network(IpNet), msg!("cli-expected-network"), |text| {
    text.parse().ok().or_else(|| text.parse::<IpAddr>().ok().map(IpNet::from))
});

checked!(Span(Duration), msg!("cli-expected-duration"), |text| humantime::parse_duration(text).ok());

checked!(BasePath(String), msg!("cli-expected-path"), |text| {
    let is_plain = |part: &str| {
        part.bytes().all(|b| b.is_ascii_alphanumeric() || b"-_.~".contains(&b)) && !part.starts_with('.')
    };
    text.split('/')
        .filter(|part| !part.is_empty())
        .map(|part| is_plain(part).then(|| format!("/{part}")))
        .collect()
});

checked!(PublicUrl(String), msg!("cli-expected-url"), |text| {
    let rest = text.strip_prefix("http://").or(text.strip_prefix("https://"))?;
    let is_plain = rest.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.~:[]/".contains(&byte));
    (is_plain && !rest.is_empty() && !rest.starts_with('/')).then(|| text.trim_end_matches('/').to_owned())
});

fn one_or_many<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Network>, D::Error> {
    let values = match toml::Value::deserialize(deserializer)? {
        toml::Value::Array(values) => values,
        value => vec![value],
    };
    values.iter().map(|value| value.as_str().unwrap_or_default().parse().map_err(D::Error::custom)).collect()
}
