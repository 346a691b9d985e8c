//! Keeps other sites away from the desk. A site can make a browser send requests to loopback, or
//! can point a name of its own there.

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

/// Windows reaches a judge in WSL by these names too. The port is not checked, since a tunnel may
/// have another at its near end.
const LOOPBACK_NAMES: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];

pub async fn only_from_the_page(request: Request, next: Next) -> Response {
    let mut response = if is_from_the_page(request.headers()) {
        next.run(request).await
    } else {
        StatusCode::FORBIDDEN.into_response()
    };
    for (name, value) in [
        (header::CACHE_CONTROL, "no-store"),
        // The key is in the address.
        (header::REFERRER_POLICY, "same-origin"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "SAMEORIGIN"),
    ] {
        response
            .headers_mut()
            .insert(name, HeaderValue::from_static(value));
    }
    response
}

fn is_from_the_page(headers: &HeaderMap) -> bool {
    let Some(host) = headers.get(header::HOST) else {
        return false;
    };
    let Ok(authority) = Authority::try_from(host.as_bytes()) else {
        return false;
    };
    if !LOOPBACK_NAMES.contains(&authority.host().to_lowercase().as_str()) {
        return false;
    }
    match headers.get(header::ORIGIN) {
        Some(origin) => *origin == format!("http://{authority}"),
        // A browser leaves it out only of requests that change nothing.
        None => true,
    }
}
