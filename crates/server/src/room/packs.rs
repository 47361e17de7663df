//! The host's settings, which can hold whole packs, and the pictures that those name.

use std::collections::BTreeSet;

use parlor_engine::{Hash, Message, Rules, msg, settings};
use serde_json::{Map, Value};

use super::Room;
use super::change::Change;
use super::record::Base64;
use crate::ids::Token;
use crate::limits;

/// The `picture` of each entry of a list.
pub fn pictures_in(settings: &mut Map<String, Value>) -> impl Iterator<Item = &mut Value> {
    let entries = settings.values_mut().filter_map(Value::as_array_mut).flatten();
    entries.filter_map(|entry| entry.get_mut("picture")).filter(|picture| picture.is_string())
}

impl Room {
    /// Leaves in `changed` what is to be kept.
    pub(super) fn check_settings(
        &self,
        rules: &Rules,
        changed: &mut Map<String, Value>,
    ) -> Result<(), Message> {
        settings::drop_stray_fields(rules.schema(), changed);
        let mut given = self.state.settings.get(rules.info.id).cloned().unwrap_or_default();
        given.extend(changed.clone());
        // Built now, so that a bad pack is refused when it is entered and not at the start.
        rules.deck(&rules.settings(&given)?, &[])?;

        let others =
            self.state.settings.iter().filter(|(game, _)| *game != rules.info.id).map(|(_, kept)| kept);
        let size = |settings| serde_json::to_vec(settings).map_or(0, |json| json.len());
        if others.chain([&given]).map(size).sum::<usize>() > limits::PACK_BYTES {
            return Err(msg!("limit-room-packs", megabytes = limits::PACK_BYTES >> 20));
        }
        Ok(())
    }

    /// Drops the pictures that no setting names any more.
    pub(super) fn change_settings(&mut self, game: &str, changed: Map<String, Value>) {
        self.record(Change::Settings { game: game.to_owned(), changed });
        let named: BTreeSet<&str> = self.named_pictures(|_| true).collect();
        let unnamed: Vec<String> =
            self.state.pictures.keys().filter(|id| !named.contains(id.as_str())).cloned().collect();
        for id in unnamed {
            self.record(Change::Picture { id, jpeg: None });
        }
    }

    fn named_pictures(&self, in_setting: impl Fn(&String) -> bool) -> impl Iterator<Item = &str> {
        let settings = self.state.settings.values().flatten().filter(move |(key, _)| in_setting(key));
        settings
            .filter_map(|(_, value)| value.as_array())
            .flatten()
            .filter_map(|entry| entry["picture"].as_str())
    }

    pub fn check_can_upload(&self, token: &Token) -> Result<(), Message> {
        match self.authenticate(token)? {
            device if device.is_none() || device != self.state.host_device() => Err(msg!("host-only")),
            _ if self.running().is_some() => Err(msg!("game-running")),
            _ => Ok(()),
        }
    }

    /// Changes settings of the room's game. `jpegs` stand for [`pictures_in`] them, in order.
    pub fn upload(
        &mut self,
        token: &Token,
        mut changed: Map<String, Value>,
        jpegs: Vec<Vec<u8>>,
    ) -> Result<(), Message> {
        self.check_can_upload(token)?;
        if self.named_pictures(|key| !changed.contains_key(key)).count() + jpegs.len() > limits::PICTURES {
            return Err(msg!("limit-pictures", limit = limits::PICTURES));
        }
        // Salted, so that only those who are shown a picture can ask for it.
        let ids: Vec<String> =
            jpegs.iter().map(|jpeg| Hash::of(&[jpeg, &self.state.secret.0]).to_string()).collect();
        pictures_in(&mut changed).zip(&ids).for_each(|(picture, id)| *picture = id.as_str().into());
        self.check_settings(self.rules(), &mut changed)?;
        for (id, jpeg) in ids.into_iter().zip(jpegs) {
            if !self.state.pictures.contains_key(&id) {
                self.record(Change::Picture { id, jpeg: Some(Base64(jpeg)) });
            }
        }
        self.change_settings(self.rules().info.id, changed);
        Ok(())
    }

    pub fn picture(&self, id: &str) -> Result<Vec<u8>, Message> {
        self.state.pictures.get(id).map(|jpeg| jpeg.0.clone()).ok_or_else(|| msg!("route-not-found"))
    }
}
