//! What the judge and the init say to each other. The judge sends one
//! [`Launch`](crate::sandbox::Launch), and then gets a [`Response`] for each [`RunRequest`].
//! Closing the init's stdin ends it, with any running case.
//!
//! Each message is a frame: its length as a little-endian `u32`, and then its postcard encoding.

use std::io::{self, Read, Write};

use npuzzle_core::Limits;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::sandbox::{Input, RawOutput};

#[derive(Serialize, Deserialize)]
pub struct RunRequest {
    pub input: Input,
    pub limits: Limits,
}

#[derive(Serialize, Deserialize)]
pub enum Response {
    Ran(Box<RawOutput>),
    /// The program could not be executed, for this reason.
    CannotStart(String),
    /// The machine refuses the level of isolation, for this reason.
    Unavailable(String),
    /// The init itself has failed, for this reason.
    Broken(String),
}

const LENGTH_BYTES: usize = size_of::<u32>();

pub fn send(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut frame =
        postcard::to_extend(message, vec![0; LENGTH_BYTES]).map_err(io::Error::other)?;
    let length = u32::try_from(frame.len() - LENGTH_BYTES).map_err(io::Error::other)?;
    frame[..LENGTH_BYTES].copy_from_slice(&length.to_le_bytes());
    pipe.write_all(&frame)
}

pub fn receive<T: DeserializeOwned>(pipe: &mut impl Read) -> io::Result<T> {
    let mut length = [0; LENGTH_BYTES];
    pipe.read_exact(&mut length)?;
    let mut frame = vec![0; u32::from_le_bytes(length) as usize];
    pipe.read_exact(&mut frame)?;
    postcard::from_bytes(&frame).map_err(io::Error::other)
}
