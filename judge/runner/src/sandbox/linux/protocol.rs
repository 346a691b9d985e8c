//! What the judge and the init say to each other: one [`Launch`](crate::sandbox::Launch), then a
//! [`Response`] for each [`Request`]. Closing the init's stdin ends it, with any running case.

use std::io::{
    Read, Write, {self},
};

use npuzzle_core::Limits;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::sandbox::{Input, RawOutput};

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub input: Input,
    pub limits: Limits,
}

#[derive(Serialize, Deserialize)]
pub enum Response {
    Ran(Box<RawOutput>),
    CannotStart(String),
    Unavailable(String),
    Broken(String),
}

pub fn send(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut frame = postcard::to_extend(message, vec![0; 4]).map_err(io::Error::other)?;
    let length = u32::try_from(frame.len() - 4).map_err(io::Error::other)?;
    frame[..4].copy_from_slice(&length.to_le_bytes());
    pipe.write_all(&frame)
}

pub fn receive<T: DeserializeOwned>(pipe: &mut impl Read) -> io::Result<T> {
    let mut length = [0; 4];
    pipe.read_exact(&mut length)?;
    let mut frame = vec![0; u32::from_le_bytes(length) as usize];
    pipe.read_exact(&mut frame)?;
    postcard::from_bytes(&frame).map_err(io::Error::other)
}
