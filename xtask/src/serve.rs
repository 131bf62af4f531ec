//! Serving a built site to this machine alone.

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

use crate::site::Files;

pub fn serve(files: &Files, port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port)).map_err(|error| {
        anyhow!("cannot serve on port {port}: {error}; choose another with --port")
    })?;
    println!("Serving at http://{}/ until Ctrl-C", server.server_addr());
    for request in server.incoming_requests() {
        let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let path = if path.is_empty() { "index.html" } else { path };
        let response = match files.get(path) {
            Some(bytes) => Response::from_data(bytes.clone()).with_header(content_type(path)),
            None => Response::from_string("Not found").with_status_code(404),
        };
        // A browser that has hung up wants no answer.
        let _ = request.respond(response);
    }
    Ok(())
}

fn content_type(path: &str) -> Header {
    let kind = mime_guess::from_path(path).first_or_text_plain();
    Header::from_bytes("Content-Type", kind.essence_str()).expect("the header is ASCII")
}
