//! The desk's server. It listens on loopback alone, and all its addresses begin with a random key.

mod api;
mod files;
mod guard;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Router, middleware};
use npuzzle_runner::sandbox::interrupt;

use super::error::DeskError;
use super::state::Desk;
use crate::authoring::Seed;

/// A browser keeps what it could not send by the port, so the desk takes the same one if it can.
const USUAL_PORT: u16 = 8315;
const INTERRUPT_INTERVAL: Duration = Duration::from_millis(100);

pub struct Server {
    listener: TcpListener,
    port: u16,
    key: String,
    /// It leads to the key, once.
    ticket: String,
}

impl Server {
    /// Without a port, it takes the usual one or else any that is free.
    pub fn listen(port: Option<u16>) -> Result<Self, DeskError> {
        let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let cannot_listen = |cause| DeskError::CannotListen {
            port: port.unwrap_or(USUAL_PORT),
            cause,
        };
        let listener = match port {
            Some(port) => bind(port),
            None => bind(USUAL_PORT).or_else(|_| bind(0)),
        };
        let listener = listener.map_err(cannot_listen)?;
        Ok(Self {
            port: listener.local_addr().map_err(cannot_listen)?.port(),
            listener,
            key: Seed::random().0,
            ticket: Seed::random().0,
        })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.key)
    }

    /// This is for a browser's command line, which the machine's other users can read.
    pub fn address_for_one_visit(&self) -> String {
        format!("http://127.0.0.1:{}/{}", self.port, self.ticket)
    }

    /// Answers the page until the judge is interrupted.
    pub fn serve(self, desk: Arc<Desk>) -> Result<(), DeskError> {
        let port = self.port;
        let result = self.answer_requests(&desk);
        desk.close();
        result.map_err(|cause| DeskError::CannotListen { port, cause })
    }

    fn answer_requests(self, desk: &Arc<Desk>) -> io::Result<()> {
        let router = self.router(desk);
        self.listener.set_nonblocking(true)?;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            tokio::spawn(axum::serve(listener, router).into_future());
            while !interrupt::requested() {
                tokio::time::sleep(INTERRUPT_INTERVAL).await;
            }
            Ok(())
        })
    }

    fn router(&self, desk: &Arc<Desk>) -> Router {
        let home = format!("/{}/", self.key);
        let is_ticket_used = Arc::new(AtomicBool::new(false));
        let to_home = Redirect::to(&home);
        let redeem = {
            let to_home = to_home.clone();
            move || async move { redeem(&is_ticket_used, to_home) }
        };
        let lang = desk.lang;
        let without_the_key =
            move || async move { (StatusCode::FORBIDDEN, tr!(lang, desk_wrong_key)) };
        Router::new()
            .nest(&home, api::routes().merge(files::routes(&desk.out)))
            .route(home.trim_end_matches('/'), get(move || async { to_home }))
            .route(&format!("/{}", self.ticket), get(redeem))
            .fallback(without_the_key)
            .layer(middleware::from_fn(guard::only_from_the_page))
            .with_state(Arc::clone(desk))
    }
}

fn redeem(is_used: &AtomicBool, to_home: Redirect) -> Response {
    if is_used.swap(true, Ordering::Relaxed) {
        return StatusCode::GONE.into_response();
    }
    to_home.into_response()
}
