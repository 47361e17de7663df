//! What each tool does.

use std::sync::Arc;
use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use parlor_canvas::Raster;
use parlor_engine::{Message, PlayerKind, msg};
use parlor_locales::Language;
use rmcp::model::{CallToolResult, ContentBlock};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use tokio::time::{Instant, timeout_at};

use super::arguments::*;
use super::output;
use crate::clock::Now;
use crate::http::rooms::count_misses;
use crate::http::{App, BotModels, GameCard};
use crate::ids::{RoomCode, Token};
use crate::protocol::{Admission, Command, Reach, check_nonce};
use crate::room::{AgentCall, Caller, Effort, Room, Visitor};

/// A growing picture ends a long poll no more often than this.
const PICTURE_NEWS_EVERY: Duration = Duration::from_secs(3);

type Outcome = Result<CallToolResult, Message>;

#[derive(Clone)]
pub struct Tools {
    pub app: Arc<App>,
    pub caller: Caller,
}

/// A seat, from the handle `<token>.<language>`. The server keeps nothing else for a session.
struct Session<'a> {
    app: &'a App,
    token: Token,
    caller: Caller,
    /// The token is a page's own, and the calls go through that page's socket.
    is_page: bool,
}

impl Tools {
    pub async fn call(&self, tool: &str, arguments: Map<String, Value>) -> CallToolResult {
        let handle =
            arguments.get("session").and_then(Value::as_str).and_then(|handle| handle.rsplit_once('.'));
        let session = handle.map(|(token, language)| self.session(Token::from_client(token), Some(language)));
        let language = session.as_ref().map_or(self.caller.language, |session| session.caller.language);
        let outcome =
            self.dispatch(tool, session.ok_or_else(|| msg!("agent-no-session")), arguments.into()).await;
        outcome.unwrap_or_else(|reason| output::refusal(&reason, language))
    }

    /// A page takes its seat by itself, so it has no use for the tools that give one.
    pub async fn call_from_page(&self, tool: &str, token: Option<Token>, arguments: Value) -> CallToolResult {
        let session = token.map(|token| Session { is_page: true, ..self.session(token, None) });
        let outcome = match tool {
            "create_room" | "join_room" => Err(msg!("agent-tool-unknown", tool = tool)),
            _ => self.dispatch(tool, session.ok_or_else(|| msg!("agent-page-no-seat")), arguments).await,
        };
        outcome.unwrap_or_else(|reason| output::refusal(&reason, self.caller.language))
    }

    async fn dispatch(&self, tool: &str, session: Result<Session<'_>, Message>, arguments: Value) -> Outcome {
        match tool {
            "list_games" => Ok(self.list_games()),
            "create_room" => self.create_room(read(arguments)?).await,
            "join_room" => self.join_room(read(arguments)?).await,
            "get_state" => session?.get_state(read(arguments)?).await,
            "start_game" => {
                let (ignored, start) = (unknown_keys::<StartGame>(&arguments), read::<StartGame>(arguments)?);
                let session = session?;
                let language = session.caller.language;
                let mut result = session.play(|agent| agent.start(start.into())).await?;
                if !ignored.is_empty() {
                    let remark = msg!("agent-ignored", keys = json!(ignored).to_string());
                    result.content.push(ContentBlock::text(language.say(&remark)));
                }
                Ok(result)
            }
            "list_bot_models" => {
                let list = BotModels::of(&self.app.shared.options, self.caller.language);
                let lines: Vec<String> = list
                    .models
                    .iter()
                    .map(|model| format!("{}: {}, levels: {}", model.id, model.name, json!(model.levels)))
                    .collect();
                Ok(output::success(json!(list), lines.join("\n")))
            }
            "add_bot" => {
                let AddBot { model, level } = read(arguments)?;
                session?.play(move |agent| agent.obey(Command::AddBot { model, level })).await
            }
            "act" => match read(arguments)? {
                Act { text: Some(text), action: None } => {
                    session?.play(move |agent| agent.type_line(&text)).await
                }
                Act { text: None, action: Some(action) } => {
                    session?.play(|agent| agent.act(action.into())).await
                }
                _ => Err(msg!("agent-text-or-action")),
            },
            "choose_word" => {
                let action = json!({"type": "choose", "word": read::<ChooseWord>(arguments)?.word});
                session?.play(|agent| agent.act(action)).await
            }
            "draw" => {
                let Draw { shapes } = read(arguments)?;
                let count = shapes.len();
                let done =
                    session?.simply(move |agent| agent.draw(&shapes), msg!("agent-drawn", count = count));
                Ok(output::success(json!({"shapes": count}), done.await?))
            }
            "undo" => {
                let text = session?.simply(|agent| agent.undo(), msg!("agent-undone")).await?;
                Ok(output::success(json!({"undone": true}), text))
            }
            "vote" => {
                let Vote { game } = read(arguments)?;
                session?.play(|agent| agent.obey(Command::Vote { game })).await
            }
            "end_game" => session?.play(|agent| agent.obey(Command::Stop { table: None })).await,
            "leave_room" => {
                let text = session?.simply(|agent| agent.obey(Command::Leave), msg!("left")).await?;
                Ok(output::success(json!({"left": true}), text))
            }
            "view_canvas" => session?.view_canvas().await,
            "guess" => session?.guess(read(arguments)?).await,
            _ => Err(msg!("agent-tool-unknown", tool = tool.chars().take(40).collect::<String>())),
        }
    }

    fn list_games(&self) -> CallToolResult {
        let language = self.caller.language;
        let (mut games, mut lines) = (Vec::new(), Vec::new());
        for rules in self.app.shared.catalogue.iter() {
            let (id, mut game) = (rules.info.id, json!(GameCard::of(rules, language)));
            let parts = ["rule-1", "rule-2", "rule-3", "input"].iter();
            let parts = parts.filter_map(|part| language.try_say(&rules.info.message(part)));
            let how_to_play = parts.collect::<Vec<_>>().join(" ");
            lines
                .push(format!("{id} ({}-{}): {how_to_play}", rules.info.min_players, rules.info.max_players));
            lines.extend(output::settings(rules));
            (game["rules"], game["settings"]) = (how_to_play.into(), rules.schema().clone());
            games.push(game);
        }
        output::success(json!({"games": games}), lines.join("\n"))
    }

    async fn create_room(&self, CreateRoom { newcomer, game }: CreateRoom) -> Outcome {
        self.app.room_limit.take(self.caller.network, Now::read().steady)?;
        let visitor = self.visitor(&newcomer)?;
        self.seat(self.app.rooms.create(game.as_deref(), &newcomer.name, &visitor).await?, newcomer).await
    }

    async fn join_room(&self, JoinRoom { code, newcomer }: JoinRoom) -> Outcome {
        self.app.join_limit.take(self.caller.network, Now::read().steady)?;
        let (name, visitor) = (newcomer.name.clone(), self.visitor(&newcomer)?);
        let join = move |room: &mut Room| room.join(&name, &visitor);
        self.seat(self.app.rooms.call(&RoomCode::parse(&code)?, join).await?.0, newcomer).await
    }

    /// The nonce is checked here, before there is a seat to lose.
    fn visitor(&self, newcomer: &Newcomer) -> Result<Visitor, Message> {
        newcomer.nonce.as_deref().map(check_nonce).transpose()?;
        let language = newcomer.lang.as_deref().map_or(self.caller.language, Language::best_of);
        Ok(Visitor {
            caller: Caller { language, ..self.caller.clone() },
            device: None,
            kind: PlayerKind::Agent,
        })
    }

    async fn seat(&self, Admission { code, player_id, token }: Admission, newcomer: Newcomer) -> Outcome {
        let session = self.session(token, newcomer.lang.as_deref());
        let enter = |agent: &mut AgentCall| {
            newcomer.nonce.map(|nonce| agent.add_nonce(nonce)).transpose()?;
            Ok(agent.room_link())
        };
        let link = session.call(Effort::Free, enter).await?;
        let language = session.caller.language;
        let handle = format!("{}.{}", session.token.expose(), language.code());
        let text =
            msg!("agent-seated", code = code.as_str(), link = link.as_str(), session = handle.as_str());
        let facts = json!({"session": handle, "code": code, "link": link, "player_id": player_id});
        Ok(output::success(facts, format!("player_id: {}\n{}", json!(player_id), language.say(&text))))
    }

    fn session(&self, token: Token, language: Option<&str>) -> Session<'_> {
        let language = language.map_or(self.caller.language, Language::best_of);
        Session { app: &self.app, token, caller: Caller { language, ..self.caller.clone() }, is_page: false }
    }
}

impl Session<'_> {
    async fn call<T: Send + 'static>(
        &self,
        effort: Effort,
        call: impl FnOnce(&mut AgentCall) -> Result<T, Message> + Clone + Send + 'static,
    ) -> Result<T, Message> {
        let code = self.token.room();
        let (token, caller, is_page) = (self.token.clone(), self.caller.clone(), self.is_page);
        let call = move |room: &mut Room| {
            call(&mut if is_page {
                room.admit_page(&token, effort)
            } else {
                room.admit_agent(&token, caller, effort)
            }?)
        };
        count_misses(self.app, &self.caller, code, call).await.map(|(value, _)| value)
    }

    /// An action that is answered with the state that it led to.
    async fn play(
        self,
        action: impl FnOnce(&mut AgentCall) -> Result<(), Message> + Clone + Send + 'static,
    ) -> Outcome {
        let briefing = self.call(Effort::Action, |agent| action(agent).map(|()| agent.briefing())).await?;
        Ok(output::state(&briefing, self.caller.language))
    }

    /// An action that is answered with a few words.
    async fn simply(
        self,
        action: impl FnOnce(&mut AgentCall) -> Result<(), Message> + Clone + Send + 'static,
        done: Message,
    ) -> Result<String, Message> {
        self.call(Effort::Action, action).await.map(|()| self.caller.language.say(&done))
    }

    async fn get_state(self, GetState { wait_seconds }: GetState) -> Outcome {
        let start = Instant::now();
        let end = start + Duration::from_secs_f64(wait_seconds.clamp(0.0, LONGEST_WAIT_SECONDS));
        let mut effort = Effort::Look;
        loop {
            let now = Instant::now();
            let look = move |agent: &mut AgentCall| {
                let wake =
                    (now < end).then(|| agent.wait_for_news(now >= start + PICTURE_NEWS_EVERY)).flatten();
                Ok(wake.map_or_else(|| Ok(Box::new(agent.briefing())), Err))
            };
            match self.call(std::mem::replace(&mut effort, Effort::Free), look).await? {
                Ok(briefing) => return Ok(output::state(&briefing, self.caller.language)),
                Err(wake) => drop(timeout_at(end.min(now + PICTURE_NEWS_EVERY), wake.notified()).await),
            }
        }
    }

    async fn guess(self, Guess { text }: Guess) -> Outcome {
        let reach = self.call(Effort::Action, move |agent| agent.say(&text)).await?;
        let result = match reach {
            None => "correct",
            Some(Reach::Close) => "close",
            Some(_) => "chat",
        };
        let wording = if reach == Some(Reach::Withheld) { "withheld" } else { result };
        let text = self.caller.language.say(&msg!("agent-guessed", result = wording));
        Ok(output::success(json!({"result": result}), text))
    }

    async fn view_canvas(self) -> Outcome {
        let encoded = self.call(Effort::Picture, |agent| agent.picture()).await?;
        let paint = move || Raster::of(&parlor_canvas::decode(&encoded).unwrap_or_default()).png();
        let png = self.app.shared.bot_cores.run(paint).await;
        let text = self.caller.language.say(&msg!("agent-picture"));
        let mut result = output::success(json!({"width": 800, "height": 600}), text);
        result.content.insert(0, ContentBlock::image(STANDARD.encode(png), "image/png"));
        Ok(result)
    }
}

fn read<T: DeserializeOwned>(arguments: Value) -> Result<T, Message> {
    // The parser quotes its input, which may be long.
    let detail = |error: serde_json::Error| error.to_string().chars().take(300).collect::<String>();
    serde_json::from_value(arguments).map_err(|error| msg!("agent-arguments", detail = detail(error)))
}
