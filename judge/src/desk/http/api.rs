//! What the page sends and asks for, as JSON. `pages/desk/judge.js` is the other end.

use std::io;
use std::path::Path;
use std::sync::Arc;

use axum::body::{Body, HttpBody};
use axum::extract::{self, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post, put};
use axum::{Json, Router};
use futures_util::TryStreamExt;
use npuzzle_classroom::{Decision, Refusal};
use npuzzle_core::Moment;
use serde::Deserialize;
use tokio::fs::{self, File};
use tokio::io::AsyncWriteExt;
use tokio_util::io::StreamReader;

use crate::Error;
use crate::desk::board::Failure;
use crate::desk::change::Order;
use crate::desk::error::DeskError;
use crate::desk::problem_choice::{self, Offer};
use crate::desk::state::{self, Desk, Seen};
use crate::desk::uploads::Dropped;

/// A request that the desk has understood, and cannot carry out.
pub struct Refused(Failure);

type Reply<T> = Result<Json<T>, Refused>;

#[derive(Deserialize)]
struct Marks {
    /// It is by the marker's own clock.
    time: Moment,
    decisions: Vec<Decision>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Answer {
    number: u32,
    may_fall: bool,
}

#[derive(Deserialize)]
struct FileName {
    name: String,
}

#[derive(Deserialize)]
struct FileSize {
    name: String,
    bytes: u64,
}

pub fn routes() -> Router<Arc<Desk>> {
    Router::new()
        .route("/state", get(read_the_state))
        .route("/problems", get(offer_problems))
        .route("/marks", post(add_marks))
        .route("/jobs", post(start_a_job))
        .route("/answer", post(answer))
        .route("/uploads", post(begin_an_upload))
        .route("/uploads/{number}/room", get(check_for_room))
        .route(
            "/uploads/{number}",
            put(receive_a_file)
                .get(list_an_upload)
                .delete(discard_an_upload),
        )
}

/// Does work that waits for the disk, without holding up other requests.
pub async fn blocking<T: Send + 'static>(
    desk: &Arc<Desk>,
    work: impl FnOnce(&Arc<Desk>) -> Result<T, Error> + Send + 'static,
) -> Result<T, Refused> {
    let own_desk = Arc::clone(desk);
    let result = tokio::task::spawn_blocking(move || work(&own_desk)).await;
    let result = result.unwrap_or(Err(DeskError::Fault.into()));
    result.map_err(|error| Refused(Failure::of(desk.lang, &*error)))
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        (StatusCode::CONFLICT, Json(self.0)).into_response()
    }
}

async fn read_the_state(
    State(desk): State<Arc<Desk>>,
    Query(seen): Query<Seen>,
) -> Reply<state::State> {
    blocking(&desk, move |desk| Ok(Json(desk.state(&seen)))).await
}

async fn offer_problems(State(desk): State<Arc<Desk>>) -> Reply<Offer> {
    blocking(&desk, |_| problem_choice::offer().map(Json)).await
}

async fn add_marks(State(desk): State<Arc<Desk>>, Json(marks): Json<Marks>) -> Reply<Vec<Refusal>> {
    blocking(&desk, move |desk| {
        desk.add_marks(marks.time, marks.decisions).map(Json)
    })
    .await
}

async fn start_a_job(State(desk): State<Arc<Desk>>, Json(order): Json<Order>) -> Reply<u32> {
    blocking(&desk, |desk| Ok(Json(desk.start(order)?))).await
}

async fn answer(State(desk): State<Arc<Desk>>, Json(answer): Json<Answer>) -> Json<()> {
    desk.board.answer(answer.number, answer.may_fall);
    Json(())
}

async fn begin_an_upload(State(desk): State<Arc<Desk>>) -> Reply<u32> {
    blocking(&desk, |desk| Ok(Json(desk.uploads.begin()?))).await
}

async fn list_an_upload(
    State(desk): State<Arc<Desk>>,
    extract::Path(number): extract::Path<u32>,
) -> Reply<Vec<Dropped>> {
    blocking(&desk, move |desk| {
        Ok(Json(desk.uploads.list(number, &desk.given_sheets())?))
    })
    .await
}

async fn discard_an_upload(
    State(desk): State<Arc<Desk>>,
    extract::Path(number): extract::Path<u32>,
) -> Reply<()> {
    blocking(&desk, move |desk| Ok(Json(desk.uploads.discard(number)?))).await
}

/// The page asks this first, since a browser may not read a refusal while it is still sending.
async fn check_for_room(
    State(desk): State<Arc<Desk>>,
    extract::Path(number): extract::Path<u32>,
    Query(file): Query<FileSize>,
) -> Reply<()> {
    blocking(&desk, move |desk| {
        Ok(Json(
            desk.uploads
                .check_has_room(number, &file.name, file.bytes)?,
        ))
    })
    .await
}

/// The file's size is checked before any of it is read. A body cannot be longer than it has said.
async fn receive_a_file(
    State(desk): State<Arc<Desk>>,
    extract::Path(number): extract::Path<u32>,
    Query(FileName { name }): Query<FileName>,
    body: Body,
) -> Result<Response, Refused> {
    let Some(bytes) = body.size_hint().exact() else {
        return Ok(StatusCode::LENGTH_REQUIRED.into_response());
    };
    let refused = |error: DeskError| Refused(Failure::of(desk.lang, &error));
    let path = desk
        .uploads
        .make_room(number, &name, bytes)
        .map_err(refused)?;
    if let Err(error) = write_as_it_comes(body, &path).await {
        // Half a file would be graded as if the student had sent that.
        let _ = desk.uploads.discard(number);
        return Err(refused(DeskError::file(&path)(error)));
    }
    Ok(Json(()).into_response())
}

async fn write_as_it_comes(body: Body, path: &Path) -> io::Result<()> {
    fs::create_dir_all(path.with_file_name("")).await?;
    let mut file = File::create(path).await?;
    let mut source = StreamReader::new(body.into_data_stream().map_err(io::Error::other));
    tokio::io::copy_buf(&mut source, &mut file).await?;
    file.flush().await
}
