//! The page, the students' reports that it shows, and the files that the instructor takes away.

use std::io::{self, Cursor};
use std::path::Path;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{self, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use axum::{Router, middleware};
use npuzzle_classroom::folder::out_folder::{
    self, FEEDBACK_UPLOAD, GRADES_XLSX, MARKING_SHEET, REPORT, REPORTS,
};
use npuzzle_classroom::outputs::{self, page};
use tokio::fs::File;
use tokio::io::AsyncReadExt;
use tokio_util::io::ReaderStream;
use tower_http::services::ServeDir;

use super::api::{Refused, blocking};
use crate::desk::error::DeskError;
use crate::desk::state::{Desk, edition_of};

/// This zip is made when it is asked for, and has a file for each student.
const ALL_FEEDBACK: &str = "feedback.zip";
const CHUNK_BYTES: usize = 256 << 10;

/// `out` is the results folder.
pub fn routes(out: &Path) -> Router<Arc<Desk>> {
    let folder = ServeDir::new(out.join(REPORTS)).append_index_html_on_directories(false);
    let reports = Router::new()
        .fallback_service(folder)
        .layer(middleware::map_response(disarmed));
    Router::new()
        .route("/", get(the_page))
        .route("/files/{name}", get(one_to_take_away))
        .nest_service("/reports", reports)
}

/// It is the results folder's own page, followed by what tells it that the desk is behind it.
async fn the_page(State(desk): State<Arc<Desk>>) -> Result<Response, Refused> {
    let mut report = None;
    let mut edition = None;
    if desk.has_a_class()
        && let Ok(file) = File::open(desk.out.join(REPORT)).await
        && let Ok(metadata) = file.metadata().await
    {
        report = Some(file);
        edition = Some(edition_of(&metadata));
    }
    let introduction = blocking(&desk, |desk| Ok(desk.introduction(edition))).await?;
    let mut ending = Vec::new();
    page::embed(&mut ending, "desk", &introduction).expect("memory takes any bytes");

    let body = match report {
        Some(file) => {
            let whole = file.chain(Cursor::new(ending));
            Body::from_stream(ReaderStream::with_capacity(whole, CHUNK_BYTES))
        }
        None => Body::from([page::without_a_class().into_bytes(), ending].concat()),
    };
    Ok(Html(body).into_response())
}

async fn one_to_take_away(
    State(desk): State<Arc<Desk>>,
    extract::Path(name): extract::Path<String>,
) -> Result<Response, Refused> {
    let is_offered = [ALL_FEEDBACK, FEEDBACK_UPLOAD, GRADES_XLSX, MARKING_SHEET].contains(&&*name)
        || out_folder::gradebook_names().contains(&name);
    if !is_offered {
        return Ok(StatusCode::NOT_FOUND.into_response());
    }
    let disposition = format!("attachment; filename=\"{name}\"");
    let read = move |desk: &Arc<Desk>| {
        if desk.has_unpublished_marks() {
            return Err(DeskError::FilesAreOld.into());
        }
        let bytes = contents(&desk.out, &name);
        Ok(bytes.map_err(DeskError::file(&desk.out.join(name)))?)
    };
    let bytes = blocking(&desk, read).await?;
    Ok(([(header::CONTENT_DISPOSITION, disposition)], bytes).into_response())
}

fn contents(out: &Path, name: &str) -> io::Result<Vec<u8>> {
    if name == ALL_FEEDBACK {
        return outputs::all_feedback(out);
    }
    std::fs::read(out.join(name))
}

/// A student's file must never run as a script of the page, whose address holds the key. A browser
/// shows a PDF apart from any page. A picture is put in a sandbox, since SVG can hold scripts.
/// Anything else can only be saved.
async fn disarmed(mut response: Response) -> Response {
    let headers = response.headers_mut();
    let kind = headers
        .get(header::CONTENT_TYPE)
        .and_then(|kind| kind.to_str().ok());
    if kind == Some("application/pdf") {
        return response;
    }
    if !kind.is_some_and(|kind| kind.starts_with("image/")) {
        headers.insert(
            header::CONTENT_TYPE,
            HeaderValue::from_static("application/octet-stream"),
        );
        headers.insert(
            header::CONTENT_DISPOSITION,
            HeaderValue::from_static("attachment"),
        );
    }
    let sandbox =
        HeaderValue::from_static("sandbox; default-src 'none'; style-src 'unsafe-inline'");
    headers.insert(header::CONTENT_SECURITY_POLICY, sandbox);
    response
}
