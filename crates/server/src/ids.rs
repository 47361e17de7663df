//! Room codes, player ids and secrets.

use std::fmt;

use parlor_engine::{Hash, Message, Rng, msg};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// No vowels, so no words; and none of 0, 1, 2, 5, 6, 8 or the letters that look like them.
const ALPHABET: &[u8] = b"CDFHJKMNPQRTVWXY3479";
const CODE_LENGTH: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct RoomCode(String);

impl RoomCode {
    pub fn random() -> Self {
        let mut rng = Rng::from_key(Hash(random_bytes()));
        Self((0..CODE_LENGTH).map(|_| char::from(ALPHABET[rng.below(ALPHABET.len())])).collect())
    }

    /// Takes any letter case.
    pub fn parse(text: &str) -> Result<Self, Message> {
        let code = text.trim().to_ascii_uppercase();
        let fits = code.len() == CODE_LENGTH && code.bytes().all(|byte| ALPHABET.contains(&byte));
        if fits { Ok(Self(code)) } else { Err(msg!("room-not-found")) }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Public, and unique within a room.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct PlayerId(pub String);

impl PlayerId {
    /// For the computer that fills an empty seat for one game, and is no member of the room.
    pub fn stand_in(seat: usize) -> Self {
        Self(format!("c{seat}"))
    }

    pub fn is_stand_in(&self) -> bool {
        self.0.starts_with('c')
    }
}

pub type DeviceId = u32;

/// A bearer secret. It starts with its room's code, so that it can be routed by itself.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Token(String);

impl Token {
    pub fn random(code: &RoomCode) -> Self {
        Self(format!("{code}.{}", hex::encode(&random_bytes()[..16])))
    }

    /// For the browser's text mode, which has no room.
    pub fn for_text_mode() -> Self {
        Self(format!("text.{}", hex::encode(&random_bytes()[..16])))
    }

    pub fn from_client(text: &str) -> Self {
        Self(text.to_owned())
    }

    pub fn expose(&self) -> &str {
        &self.0
    }

    pub fn room(&self) -> Result<RoomCode, Message> {
        RoomCode::parse(self.0.split('.').next().unwrap_or_default())
    }

    /// What is stored and compared in its place.
    pub fn digest(&self) -> Hash {
        Hash::of(&[self.0.as_bytes()])
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(secret)")
    }
}

pub fn random_bytes() -> [u8; 32] {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the operating system has randomness");
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_reads_back_in_any_letter_case() {
        let code = RoomCode::random();
        assert_eq!(RoomCode::parse(&code.as_str().to_lowercase()), Ok(code));
        assert!(
            ["", "CDFHJ", "CDFHJO", "CDFHJKK", "CDFHß"].iter().all(|text| RoomCode::parse(text).is_err())
        );
    }
}
