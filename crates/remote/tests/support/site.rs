//! A site on this machine that answers as it is told.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

/// Serves for ever. `answer` gets the path and how often it was asked for before, and gives a status with any headers,
/// and a body, in which `SITE` stands for the address. Returns that address, and the paths that were asked for.
pub fn serve(answer: fn(&str, usize) -> (&'static str, String)) -> (String, Arc<Mutex<Vec<String>>>) {
    let (listener, asked) = (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::<Mutex<Vec<String>>>::default());
    let site = format!("http://{}", listener.local_addr().unwrap());
    let (own, log) = (site.clone(), asked.clone());
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let head =
                Vec::from_iter(BufReader::new(&stream).lines().map_while(Result::ok).take_while(|it| !it.is_empty()));
            let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) else { continue };
            let (status, body) = answer(path, log.lock().unwrap().iter().filter(|other| *other == path).count());
            log.lock().unwrap().push(path.to_owned());
            let body = body.replace("SITE", &own);
            _ = write!(
                stream,
                "HTTP/1.1 {status}\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
                body.len()
            );
        }
    });
    (site, asked)
}

/// Ann has game 1, which is running, game 3, which is private, and games 2 and 4, on two pages.
pub fn ogs(path: &str, _: usize) -> (&'static str, String) {
    let body = match path.trim_start_matches("/api/v1/") {
        "players?username=ann" => {
            r#"{"next": null, "results": [{"id": 6, "username": "Anna"}, {"id": 7, "username": "Ann"}]}"#
        }
        "players/7/games/?source=play&ended__isnull=false&ordering=-ended&page_size=100" => {
            r#"{"next": "SITE/api/v1/players/7/games/?page=2", "results": [{"id": 1, "ended": null}, {"id": 2, "ended": "x"}]}"#
        }
        "players/7/games/?page=2" => r#"{"next": null, "results": [{"id": 3, "ended": "x"}, {"id": 4, "ended": "x"}]}"#,
        "games/1/sgf" => "(;SZ[9]PB[Ann]RE[?];B[aa])",
        "games/2/sgf" => "(;SZ[9]PB[Ann]PW[Bo]RE[B+R];B[bb])",
        "games/3/sgf" => return ("403 Forbidden", String::new()),
        "games/4/sgf" => "(;SZ[9]PB[Cy]PW[Ann]RE[W+2];B[dd])",
        "reviews/8/sgf" => "(;SZ[9]PB[Ann]PW[Bo];B[bb]C[Too low.](;W[ee])(;W[cc]))",
        "reviews/9/sgf" => return ("403 Forbidden", String::new()),
        other if other.starts_with("players?") || other.starts_with("players/?") => r#"{"next": null, "results": []}"#,
        _ => return ("404 Not Found", String::new()),
    };
    ("200 OK", body.to_owned())
}
