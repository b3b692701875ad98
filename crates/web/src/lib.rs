//! The page and its server. An internal part of Tewari, with no stable API.
//!
//! The routes are the page's own, and change with it:
//!
//! | Route | Takes | Gives |
//! |---|---|---|
//! | `GET /…` | | a file of the page, from the binary |
//! | `POST /api/open` | a record's bytes | its games, or what the library made of them |
//! | `POST /api/ask` | a [`tewari_study::Request`] | its answer |
//!
//! Both posts answer in lines of JSON: any number of `{"part": …}`, then `{"done": …}` or `{"error": "…"}`.

mod guard;
mod jobs;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::rejection::BytesRejection;
use axum::extract::{DefaultBodyLimit, Query, State};
use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Router, middleware};
use include_dir::{Dir, include_dir};
use tewari_study::{Desk, Upload};

use jobs::Jobs;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

/// Several times the largest joseki dictionary.
const MAX_MEBIBYTES: usize = 16;

struct Server {
    desk: Desk,
    jobs: Jobs,
}

/// Serves the page until the process ends.
pub fn serve(listener: TcpListener, desk: Desk) -> io::Result<()> {
    let server = Arc::new(Server { desk, jobs: Jobs::default() });
    let shared = server.clone();
    std::thread::spawn(move || shared.desk.review_in_background());
    let router = Router::new()
        .route("/api/open", post(open))
        .route("/api/ask", post(ask))
        .fallback(get(file))
        .layer(DefaultBodyLimit::max(MAX_MEBIBYTES << 20))
        .layer(middleware::from_fn_with_state(listener.local_addr()?.ip(), guard::guard))
        .with_state(server);
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        // Short lines would otherwise wait for each other.
        let listener = axum::serve::ListenerExt::tap_io(tokio::net::TcpListener::from_std(listener)?, |stream| {
            _ = stream.set_nodelay(true);
        });
        axum::serve(listener, router).await
    })
}

async fn file(uri: Uri) -> Response {
    let path = Some(uri.path().trim_start_matches('/')).filter(|path| !path.is_empty()).unwrap_or("index.html");
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    match PAGE.get_file(path) {
        Some(file) => ([(header::CONTENT_TYPE, kind)], file.contents()).into_response(),
        None => (StatusCode::NOT_FOUND, "there is no such page").into_response(),
    }
}

type Refusal = (StatusCode, String);

fn within_limit(body: Result<Bytes, BytesRejection>) -> Result<Bytes, Refusal> {
    body.map_err(|rejection| match rejection.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => (status, format!("the page takes records up to {MAX_MEBIBYTES} MiB")),
        status => (status, rejection.body_text()),
    })
}

async fn open(
    State(server): State<Arc<Server>>,
    Query(upload): Query<Upload>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Response, Refusal> {
    let bytes = within_limit(body)?;
    server.clone().jobs.start(move |_, _| upload.take(&server.desk, &bytes))
}

async fn ask(State(server): State<Arc<Server>>, body: Result<Bytes, BytesRejection>) -> Result<Response, Refusal> {
    let request = serde_json::from_slice(&within_limit(body)?);
    let request = request.map_err(|error| (StatusCode::BAD_REQUEST, format!("the request cannot be read: {error}")))?;
    server.clone().jobs.start(move |cancel, tell| server.desk.answer(request, cancel, tell))
}
