//! One format with field names, and three without.

use serde::{Serialize, de::DeserializeOwned};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Format {
    Json,
    Postcard,
    /// bincode 1, whose integers have a fixed width.
    BincodeLegacy,
    Bincode,
}

impl Format {
    /// In the order of the columns of `values.tsv`.
    pub(crate) const ALL: [Self; 4] =
        [Self::Json, Self::Postcard, Self::BincodeLegacy, Self::Bincode];

    pub(crate) fn write(self, value: &impl Serialize) -> Vec<u8> {
        use bincode::{config, serde::encode_to_vec};
        match self {
            Self::Json => serde_json::to_vec(value).unwrap(),
            Self::Postcard => postcard::to_allocvec(value).unwrap(),
            Self::BincodeLegacy => encode_to_vec(value, config::legacy()).unwrap(),
            Self::Bincode => encode_to_vec(value, config::standard()).unwrap(),
        }
    }

    /// Fails if any bytes are left over.
    pub(crate) fn open<T: DeserializeOwned>(self, bytes: &[u8]) -> Result<T, String> {
        use bincode::{config, serde::decode_from_slice};
        let (value, read) = match self {
            Self::Json => (serde_json::from_slice(bytes).map_err(text)?, bytes.len()),
            Self::Postcard => {
                let (value, rest) = postcard::take_from_bytes(bytes).map_err(text)?;
                (value, bytes.len() - rest.len())
            }
            Self::BincodeLegacy => decode_from_slice(bytes, config::legacy()).map_err(text)?,
            Self::Bincode => decode_from_slice(bytes, config::standard()).map_err(text)?,
        };
        if read < bytes.len() {
            return Err(format!("only {read} of {} bytes were read", bytes.len()));
        }
        Ok(value)
    }

    /// The bytes of a tuple, from those of its members.
    pub(crate) fn tuple(self, members: &[&[u8]]) -> Vec<u8> {
        match self {
            Self::Json => [b"[", &members.join(&b',')[..], b"]"].concat(),
            _ => members.concat(),
        }
    }
}

fn text(error: impl ToString) -> String {
    error.to_string()
}
