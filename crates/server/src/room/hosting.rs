//! What a host decides about the room.

use std::net::IpAddr;

use parlor_engine::{Event, Message, Millis, msg};
use parlor_packs::text::{Unusable, clean_line};

use super::Room;
use super::change::Change;
use super::link::Link;
use super::state::{Block, Choices, Member};
use crate::ids::DeviceId;
use crate::limits;
use crate::protocol::{Configure, HouseChange};

/// How long players have to wake their phones once a pause ends.
const WAKING_TIME: Millis = 15_000;
const BLOCK_TIME: Millis = 10 * 60_000;

impl Room {
    pub(super) fn configure(&mut self, place: usize, mut wanted: Configure) -> Result<(), Message> {
        if self.running().is_some() && (wanted.game.is_some() || wanted.settings.is_some()) {
            return Err(msg!("game-running"));
        }
        let mut choices = self.state.choices.clone();
        let rules = self.shared.catalogue.get(wanted.game.as_ref().unwrap_or(&choices.game))?;
        let info = rules.info;
        let game_changes = info.id != choices.game;
        choices.switch_to(info.id);
        if let Some(changed) = &mut wanted.settings {
            self.check_settings(rules, changed)?;
        }
        if wanted.max_players.is_some_and(|max| !(info.min_players..=info.max_players).contains(&max)) {
            return Err(msg!("max-players-range", min = info.min_players, max = info.max_players));
        }
        if wanted
            .address
            .as_ref()
            .is_some_and(|address| !self.addresses_for(&self.links[place]).contains(address))
        {
            return Err(msg!("invite-unknown"));
        }
        choices.level = wanted.level.unwrap_or(choices.level);
        choices.locked = wanted.locked.unwrap_or(choices.locked);
        choices.listed = wanted.listed.unwrap_or(choices.listed);
        choices.max_players = wanted.max_players.or(choices.max_players);
        choices.address = wanted.address.or(choices.address);

        if game_changes && self.table.is_some() {
            self.record(Change::TableCleared);
        }
        if wanted.game.is_some() {
            self.close_arcade();
        }
        if let Some(changed) = wanted.settings {
            self.change_settings(info.id, changed);
        }
        self.record(Change::Choices(choices));
        Ok(())
    }

    pub(super) fn change_house(&mut self, change: &HouseChange) -> Result<(), Message> {
        let (before, house) = (self.state.choices.house, self.state.choices.house.with(change)?);
        if house.timers != before.timers {
            self.stop_clock();
        }
        self.record(Change::Choices(Choices { house, ..self.state.choices.clone() }));
        if house.family_filter && !before.family_filter {
            self.filter_the_past();
        }
        Ok(())
    }

    /// Takes out a bot or a seat of the asking device, or puts another device out with all its players.
    pub(super) fn remove(
        &mut self,
        by: DeviceId,
        member: Member,
        why: Option<&str>,
        block: bool,
    ) -> Result<(), Message> {
        if member.device == by || member.bot.is_some() {
            if member.bot.is_none() && self.state.members_on(by).count() == 1 {
                return Err(msg!("remove-self"));
            }
            self.record(Change::MemberRemoved(member.id));
            self.announce(msg!("notice-left", name = member.name));
            return Ok(());
        }
        let reason = match clean_line(why.unwrap_or_default(), limits::CHAT_LENGTH) {
            Ok(why) => msg!("removed-because", reason = why),
            Err(Unusable::Blank) => msg!("removed"),
            Err(Unusable::TooLong) => return Err(msg!("chat-too-long", max = limits::CHAT_LENGTH)),
        };
        if let Some(network) = self.state.device(member.device).filter(|_| block).map(|device| device.network)
        {
            let mut blocks = self.state.blocks.clone();
            blocks.retain(|block| block.network != network && self.now.wall < block.until);
            blocks.push(Block { network, until: self.now.wall + BLOCK_TIME });
            self.record(Change::Blocks(blocks));
        }
        self.strike(member.device);
        self.remove_members_on(member.device, |name| msg!("notice-removed", name = name));
        // Two tabs of one browser are one device, and a host must not shut out their own.
        let fingerprint = |device| self.state.device(device).and_then(|device| device.fingerprint);
        self.remove_device(member.device, reason, fingerprint(member.device) != fingerprint(by));
        Ok(())
    }

    pub(super) fn pause(&mut self, paused: bool) -> Result<(), Message> {
        if self.running().ok_or_else(|| msg!("game-not-running"))?.paused && !paused {
            self.clock.wakes_until = Some(self.now.steady + WAKING_TIME);
        }
        self.try_record(Change::Paused(paused))
    }

    pub(super) fn stop(&mut self) -> Result<(), Message> {
        self.running().ok_or_else(|| msg!("game-not-running"))?;
        self.play(Event::Stop)?;
        self.announce(msg!("notice-stopped"));
        Ok(())
    }

    pub(super) fn clear_table(&mut self) -> Result<(), Message> {
        self.check_between_games()?;
        self.close_arcade();
        self.try_record(Change::TableCleared)
    }

    /// The home page's address in the room's link and QR code.
    pub(super) fn address(&self) -> &str {
        let chosen = self.state.choices.address.as_ref().filter(|_| self.shared.site.public_url.is_none());
        chosen.unwrap_or(&self.addresses[0])
    }

    pub(super) fn join_link(&self) -> String {
        format!("{}/room/{}", self.address(), self.state.code)
    }

    /// What a host may pick from. The server's own addresses are not shown to the internet.
    pub(super) fn addresses_for(&self, link: &Link) -> Vec<String> {
        let mut choices = vec![self.address().to_owned()];
        if self.shared.site.public_url.is_none() {
            choices.extend(link.caller.reached_at.clone());
            choices.extend(self.addresses.iter().filter(|_| is_nearby(link.caller.network)).cloned());
        }
        choices.sort();
        choices.dedup();
        choices
    }
}

fn is_nearby(network: IpAddr) -> bool {
    match network {
        IpAddr::V4(address) => address.is_loopback() || address.is_private(),
        IpAddr::V6(address) => {
            address.is_unspecified() || address.is_unique_local() || address.is_unicast_link_local()
        }
    }
}
