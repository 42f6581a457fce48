//! Everything that a player has stored, in one file.

use crc::{CRC_32_ISO_HDLC, Crc};
use serde::{Deserialize, Serialize};

use super::aside::origin_of;
use crate::midend::{
    Format, Kinds, SaveError, from_json, to_json,
    words::{fill, t},
};

/// Storage keys with their texts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup(pub Vec<(String, String)>);

#[derive(Serialize, Deserialize)]
struct Data<Entries> {
    checksum: u32,
    entries: Entries,
}

pub static CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

impl Backup {
    pub const FORMAT: Format =
        Format { kind: "backup", migrations: &[|entries| Ok(Self(from_json(entries)?).data())] };
    pub const MAX_BYTES: usize = 50_000_000;

    /// Refuses the whole file if any part of it is not what its key requires.
    pub fn open(text: &str, kinds: Kinds) -> Result<Self, SaveError> {
        let backup = Self::read(text)?;
        let mut keys: Vec<String> = backup.0.iter().map(|(key, _)| key.clone()).collect();
        keys.sort_unstable();
        if let Some(twins) = keys.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(SaveError::damaged(fill("{0} is in it twice", &[&twins[0]])));
        }
        for (key, text) in backup.0.iter().filter(|(key, _)| origin_of(key).is_none()) {
            kinds.read(key, text).map_err(|error| match error {
                SaveError::Damaged(cause) => SaveError::damaged(format_args!("{key}: {cause}")),
                newer @ SaveError::Newer(_) => newer,
            })?;
        }
        Ok(backup)
    }

    /// A line for each save that is in use.
    pub fn summaries(&self, kinds: Kinds) -> Vec<String> {
        self.0
            .iter()
            .filter_map(|(key, text)| Some(kinds.read(key, text).ok()?.summary()))
            .collect()
    }

    /// It covers the contents and not their layout, so a file may be indented or given CRLFs.
    fn checksum(&self) -> u32 {
        let mut digest = CRC_32.digest();
        for part in self.0.iter().flat_map(|(key, text)| [key, text]) {
            digest.update(part.as_bytes());
            digest.update(&[0]);
        }
        digest.finalize()
    }

    fn data(&self) -> String {
        to_json(&Data { checksum: self.checksum(), entries: &self.0 })
    }

    pub fn write(&self) -> String {
        Self::FORMAT.seal(&self.data())
    }

    pub fn read(text: &str) -> Result<Self, SaveError> {
        let Data { checksum, entries } = from_json(&Self::FORMAT.unseal(text)?)?;
        let backup = Some(Self(entries)).filter(|backup| backup.checksum() == checksum);
        backup.ok_or_else(|| SaveError::damaged(t("it has changed since it was made")))
    }
}
