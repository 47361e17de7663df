//! The hashes that tie a game to a seed chosen before it began.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::Player;

/// A SHA-256 digest, written in hex.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hash(#[serde(with = "hex")] pub [u8; 32]);

impl Hash {
    /// The digest of the parts, one after another.
    pub fn of(parts: &[&[u8]]) -> Self {
        let mut hasher = Sha256::new();
        parts.iter().for_each(|part| hasher.update(part));
        Self(hasher.finalize().into())
    }

    /// The next link of a hash chain.
    pub(crate) fn then(self, value: &impl Serialize) -> Self {
        Self::of(&[&self.0, &canonical_json(value)])
    }
}

impl fmt::Display for Hash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl fmt::Debug for Hash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The secret that all of a game's chance follows from.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(#[serde(with = "hex")] pub [u8; 32]);

impl Seed {
    pub fn commitment(&self) -> Hash {
        Hash::of(&[&self.0])
    }

    /// In hex. It has no `Display`, so that it cannot slip into a log.
    pub fn reveal(&self) -> String {
        hex::encode(self.0)
    }

    /// The generator's key. It mixes in the nonces, so the server cannot shop for a seed.
    pub(crate) fn key(&self, binding: Hash) -> Hash {
        Hash::of(&[&self.0, &binding.0])
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(sealed)")
    }
}

/// Everything but the seed that is fixed at the deal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub game: String,
    pub rules: u32,
    pub settings: Value,
    pub deck: Value,
    pub players: Vec<Player>,
    pub nonces: Vec<String>,
}

impl Terms {
    pub fn binding(&self) -> Hash {
        Hash::of(&[&canonical_json(self)])
    }
}

/// JSON with sorted keys and no spaces, so that a hash does not depend on how a file was written.
fn canonical_json(value: &impl Serialize) -> Vec<u8> {
    let mut value = serde_json::to_value(value).expect("terms and events are plain data");
    value.sort_all_objects();
    value.to_string().into_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_commitment_is_the_sha256_of_the_seed_bytes() {
        assert_eq!(
            Seed([0; 32]).commitment().to_string(),
            "66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925"
        );
    }

    #[test]
    fn key_order_does_not_reach_a_hash() {
        let value = serde_json::json!({"b": [{"z": 1, "a": "é"}], "a": null});
        assert_eq!(canonical_json(&value), r#"{"a":null,"b":[{"a":"é","z":1}]}"#.as_bytes());
    }
}
