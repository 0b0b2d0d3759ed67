//! WebKitGTK, which is Safari's engine, driven by its WebDriver on a screen of its own.

use std::{
    net::{TcpListener, TcpStream},
    process::{Child, Stdio},
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use serde_json::{Value, json};

use crate::{
    common::wait::{PATIENCE, wait_until},
    page::{Driver, Mouse},
    place::Place,
};

pub struct WebKit {
    process: Child,
    address: String,
    /// Its height.
    toolbar: i64,
}

impl WebKit {
    pub fn start(place: &Place) -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        // Only a failing test meets the time-out. `timeout` also passes a signal on to all that it has started.
        let line = format!("900 xvfb-run -a --server-args=-screen\t0\t1920x1200x24 WebKitWebDriver --port={port}");
        let mut command = place.command("timeout");
        // That screen has no graphics card, and to imitate one is slow.
        command.env("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
        let process = command.args(line.split(' ')).stderr(Stdio::null()).spawn().unwrap();
        let mut webkit = Self { process, address: format!("http://127.0.0.1:{port}/session"), toolbar: 0 };
        wait_until("WebKitWebDriver listens", || {
            assert!(webkit.process.try_wait().unwrap().is_none(), "WebKitWebDriver ended");
            TcpStream::connect(("127.0.0.1", port)).is_ok()
        });
        let session = webkit.call("", json!({"capabilities": {"alwaysMatch": {"timeouts": {"script": null}}}}));
        webkit.address += &format!("/{}", session["sessionId"].as_str().unwrap_or_else(|| panic!("{session}")));
        wait_until("the window is laid out", || {
            webkit.toolbar = webkit.value("innerHeight && outerHeight - innerHeight").as_i64().unwrap_or(0);
            webkit.toolbar > 0
        });
        webkit
    }

    fn call(&self, path: &str, body: Value) -> Value {
        let request = minreq::post(format!("{}{path}", self.address)).with_body(body.to_string());
        let reply = request.with_timeout(PATIENCE.as_secs()).send().unwrap();
        serde_json::from_slice::<Value>(reply.as_bytes()).unwrap()["value"].take()
    }

    fn act(&self, kind: &str, actions: Value) {
        let refusal = self.call("/actions", json!({"actions": [{"type": kind, "id": kind, "actions": actions}]}));
        assert_eq!(refusal, Value::Null);
    }
}

impl Driver for WebKit {
    fn navigate(&mut self, address: &str) {
        assert_eq!(self.call("/url", json!({"url": address})), Value::Null, "{address}");
    }

    /// The page forbids `eval`, so the last statement is made a `return`. What throws gives `null`, as in Chromium.
    fn value(&mut self, script: &str) -> Value {
        let script = script.strip_prefix('{').and_then(|it| it.strip_suffix('}')).unwrap_or(script);
        let (first, last) = script.rsplit_once("; ").unwrap_or(("", script));
        let value = self.call("/execute/sync", json!({"script": format!("{first}; return {last}"), "args": []}));
        // A browser that has crashed would only throw for ever.
        assert_ne!(value["error"], "invalid session id", "{value}");
        if value["error"].is_string() { Value::Null } else { value }
    }

    fn resize(&mut self, width: u32, height: u32) {
        self.call("/window/rect", json!({"width": width, "height": i64::from(height) + self.toolbar}));
        wait_until("the window has its size", || self.value("[innerWidth, innerHeight]") == json!([width, height]));
    }

    fn mouse(&mut self, what: Mouse, [x, y]: [f64; 2]) {
        let button = match what {
            Mouse::Down => "pointerDown",
            Mouse::Drag => "pause",
            Mouse::Up => "pointerUp",
        };
        self.act(
            "pointer",
            json!([{"type": "pointerMove", "x": x as i64, "y": y as i64}, {"type": button, "button": 0}]),
        );
    }

    fn key(&mut self, name: &str) {
        let keys = [("Enter", '\u{e006}'), ("Escape", '\u{e00c}'), ("Space", ' '), ("PageDown", '\u{e00f}')];
        let (_, key) = keys.into_iter().find(|it| it.0 == name).unwrap();
        self.act("key", json!([{"type": "keyDown", "value": key}, {"type": "keyUp", "value": key}]));
    }

    fn insert(&mut self, text: &str) {
        self.call(
            "/execute/sync",
            json!({"script": "document.execCommand('insertText', false, arguments[0])", "args": [text]}),
        );
    }
}

impl Drop for WebKit {
    fn drop(&mut self) {
        let _ = minreq::delete(&self.address).with_timeout(PATIENCE.as_secs()).send();
        let _ = kill(Pid::from_raw(self.process.id() as i32), Signal::SIGTERM);
        let _ = self.process.wait();
    }
}
