//! The page and its server. An internal part of Tewari, with no stable API.
//!
//! The routes are the page's own, and change with it:
//!
//! | Route | Takes | Gives |
//! |---|---|---|
//! | `GET /…` | | a file of the page, from the binary |
//! | `GET /words.json` | | the page's labels, as a [`tewari_messages::catalogue`] |
//! | `POST /api/open` | a record's bytes | its games, or what the library made of them |
//! | `POST /api/ask` | a [`tewari_study::Request`] | its answer |
//!
//! Both posts answer in lines of JSON: any number of `{"part": …}`, then `{"done": …}` or `{"error": "…"}`.
//! Beyond loopback every route starts with the [`Door`]'s secret, so the page must use only relative addresses.

mod door;
mod guard;
mod intake;
mod jobs;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Router, middleware};
use include_dir::{Dir, include_dir};
use tewari_study::{Desk, Upload};

pub use door::Door;
use intake::Intake;
use jobs::Jobs;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

struct Server {
    desk: Desk,
    intake: Intake,
    jobs: Jobs,
}

fn router(door: Door, server: Arc<Server>) -> Router {
    let prefix = door.prefix();
    let mut router = Router::new()
        .route(&format!("{prefix}/"), get(async || file("index.html")))
        .route(&format!("{prefix}/{{*path}}"), get(async |Path(path): Path<String>| file(&path)))
        .route(&format!("{prefix}/words.json"), get(async || words()))
        .route(&format!("{prefix}/api/open"), post(open))
        .route(&format!("{prefix}/api/ask"), post(ask));
    if !prefix.is_empty() {
        // Without its last slash, a link would lose the secret from the page's relative addresses.
        router = router.route(&prefix, get(Redirect::temporary(&format!("{prefix}/"))));
    }
    router.layer(middleware::from_fn_with_state(door, guard::guard)).with_state(server)
}

/// Serves the page until the process ends. The door must be the listener's own.
pub fn serve(listener: TcpListener, door: Door, desk: Desk) -> io::Result<()> {
    let server = Arc::new(Server { desk, intake: Intake::default(), jobs: Jobs::default() });
    let shared = server.clone();
    std::thread::spawn(move || shared.desk.review_in_background());
    let router = router(door, server);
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

fn file(path: &str) -> Response {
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

fn words() -> Response {
    ([(header::CONTENT_TYPE, "application/json")], tewari_messages::catalogue().to_string()).into_response()
}

type Refusal = (StatusCode, String);

fn busy() -> Refusal {
    (StatusCode::SERVICE_UNAVAILABLE, "Tewari is busy with other questions: try again soon".to_owned())
}

async fn open(
    State(server): State<Arc<Server>>,
    Query(upload): Query<Upload>,
    body: Body,
) -> Result<Response, Refusal> {
    let (bytes, room) = server.intake.take(body).await?;
    server.clone().jobs.start(room, move |_, _| upload.take(&server.desk, &bytes))
}

async fn ask(State(server): State<Arc<Server>>, body: Body) -> Result<Response, Refusal> {
    let (bytes, room) = server.intake.take(body).await?;
    let request = serde_json::from_slice(&bytes);
    let request = request.map_err(|error| (StatusCode::BAD_REQUEST, format!("the request cannot be read: {error}")))?;
    server.clone().jobs.start(room, move |cancel, tell| server.desk.answer(request, cancel, tell))
}
