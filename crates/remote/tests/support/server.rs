//! A web server on this machine.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

/// Answers one request, promising `length` bytes, and returns its own address.
pub fn serve_once(status: &str, length: usize, body: &[u8]) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let reply = [format!("HTTP/1.1 {status}\r\nContent-Length: {length}\r\n\r\n").as_bytes(), body].concat();
    std::thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
        _ = stream.write_all(&reply);
    });
    address
}
