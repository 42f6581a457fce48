//! A game for two as a link, to be sent after each turn.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::{
    GameSave, Playable, SaveError,
    challenge::{seal, unseal},
    from_json, to_json,
    words::t,
};

const MAX_LINK_CHARS: usize = 1_000;

impl<G: Playable> GameSave<G> {
    /// The game on the table, as it is stored.
    pub fn write_turn(&self) -> String {
        seal(&URL_SAFE_NO_PAD.encode(to_json(&self.game.store())))
    }

    /// The error is the cause, in words.
    pub fn read_turn(link: &str) -> Result<G, String> {
        let text = Some(unseal(link)?)
            .filter(|it| it.len() <= MAX_LINK_CHARS)
            .ok_or(t("it is too long"))?;
        let json = URL_SAFE_NO_PAD.decode(text).ok().and_then(|it| String::from_utf8(it).ok());
        from_json(&json.unwrap_or_default()).and_then(|stored| G::load(&stored)).map_err(|error| {
            match error {
                SaveError::Damaged(cause) => cause,
                newer => newer.to_string(),
            }
        })
    }

    /// Puts a game from a link on the table, unless that has it and more. Says whether one was shelved.
    pub fn take_turn(&mut self, game: G) -> bool {
        let sent = game.store();
        self.resume_or_start(game, |ours| G::covers(ours, &sent))
    }
}
