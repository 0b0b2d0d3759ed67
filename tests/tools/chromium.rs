//! Headless Chromium, driven over its debugging pipe.

use std::{
    io::{BufRead, BufReader, Write},
    net::Shutdown,
    os::{fd::OwnedFd, unix::net::UnixStream},
    process::{Child, Stdio},
    thread,
};

use serde_json::{Value, json};

use crate::{
    common::wait::{PATIENCE, wait_until},
    page::{Driver, Mouse},
    place::Place,
};

/// A first window and the pop-ups of its address bar would cost more than many a test does.
const OPTIONS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --user-data-dir=profile --remote-debugging-pipe \
    --no-startup-window --disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess";
const CONTEXT_IS_GONE: i64 = -32000;

pub struct Browser {
    process: Child,
    pipe: BufReader<UnixStream>,
    session: Option<Value>,
    calls: usize,
    /// What reached the console, and what was thrown.
    pub complaints: Vec<Value>,
}

impl Browser {
    pub fn start(place: &Place) -> Self {
        // As root it does not start with its sandbox.
        let line = format!("exec chromium {OPTIONS} $(test $(id -u) = 0 && echo --no-sandbox) 3<&0 4<&0 0< /dev/null");
        let (ours, theirs) = UnixStream::pair().unwrap();
        ours.set_read_timeout(Some(PATIENCE)).unwrap();
        let process = place
            .command("sh")
            .args(["-c", &line])
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let pipe = BufReader::new(ours);
        let mut browser = Self { process, pipe, session: None, calls: 0, complaints: Vec::new() };
        let target = browser.call("Target.createTarget", json!({"url": "about:blank"}))["targetId"].take();
        browser.session = Some(
            browser.call("Target.attachToTarget", json!({"targetId": target, "flatten": true}))["sessionId"].take(),
        );
        for domain in ["Page", "Runtime", "Log", "Inspector"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        browser
    }

    fn send(&mut self, method: &str, params: Value) {
        self.calls += 1;
        let mut message = json!({"id": self.calls, "method": method, "params": params});
        self.session.iter().for_each(|session| message["sessionId"] = session.clone());
        self.pipe.get_ref().write_all(format!("{message}\0").as_bytes()).unwrap();
    }

    fn until(&mut self, is_it: impl Fn(&Value) -> bool) -> Value {
        loop {
            let mut bytes = Vec::new();
            assert!(self.pipe.read_until(0, &mut bytes).expect("Chromium does not answer") > 0, "Chromium ended");
            let message: Value = serde_json::from_slice(&bytes[..bytes.len() - 1]).unwrap();
            // A page that has crashed answers nothing.
            assert_ne!(message["method"], "Inspector.targetCrashed");
            if matches!(
                message["method"].as_str(),
                Some("Runtime.exceptionThrown" | "Runtime.consoleAPICalled" | "Log.entryAdded")
            ) {
                self.complaints.push(message);
            } else if is_it(&message) {
                return message;
            }
        }
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.send(method, params);
        let id = self.calls;
        let mut reply = self.until(|it| it["id"] == id);
        // A script that meets a reload has no value, like one that throws. Whoever waits for the new page asks again.
        let met_a_reload = method == "Runtime.evaluate" && reply["error"]["code"] == CONTEXT_IS_GONE;
        assert!(reply["error"].is_null() || met_a_reload, "{reply}");
        reply["result"].take()
    }

    pub fn open(&mut self, place: &Place, name: &str) {
        self.navigate(&format!("file://{}", place.path(name).display()));
        let state = format!("location.href.endsWith('{name}') && document.readyState");
        wait_until(&state, || self.value(&state) == "complete");
    }

    pub fn value(&mut self, expression: &str) -> Value {
        self.call("Runtime.evaluate", json!({"expression": expression, "returnByValue": true, "awaitPromise": true}))["result"]["value"].take()
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        let metrics = json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", metrics);
    }

    pub fn visible(&mut self) -> Value {
        self.value("[...document.querySelectorAll('section')].filter(it => it.offsetHeight).map(it => it.id).join()")
    }

    pub fn press(&mut self, key: &str) -> Value {
        for kind in ["keyDown", "keyUp"] {
            self.call("Input.dispatchKeyEvent", json!({"type": kind, "key": key}));
        }
        self.visible()
    }

    /// At this share of the element's width.
    pub fn click(&mut self, id: &str, share: f64) -> Value {
        let at = self.value(&format!("{{ const it = document.getElementById('{id}').getBoundingClientRect(); [it.x + it.width * {share}, it.y + it.height / 2] }}"));
        for kind in ["mousePressed", "mouseReleased"] {
            self.call(
                "Input.dispatchMouseEvent",
                json!({"type": kind, "x": at[0], "y": at[1], "button": "left", "clickCount": 1}),
            );
        }
        self.visible()
    }

    pub fn printed_pages(&mut self) -> usize {
        let pdf = self.call("Page.printToPDF", json!({"preferCSSPageSize": true}));
        let count = format!("atob({}).match(/\\/Type \\/Page\\b/g).length", pdf["data"]);
        self.value(&count).as_u64().unwrap() as usize
    }
}

impl Driver for Browser {
    fn navigate(&mut self, address: &str) {
        assert_eq!(self.call("Page.navigate", json!({"url": address}))["errorText"], Value::Null, "{address}");
    }

    fn value(&mut self, script: &str) -> Value {
        Browser::value(self, script)
    }

    fn resize(&mut self, width: u32, height: u32) {
        Browser::resize(self, width, height);
    }

    fn mouse(&mut self, what: Mouse, [x, y]: [f64; 2]) {
        let kind = match what {
            Mouse::Down => "mousePressed",
            Mouse::Drag => "mouseMoved",
            Mouse::Up => "mouseReleased",
        };
        self.call("Input.dispatchMouseEvent", json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}));
    }

    fn key(&mut self, name: &str) {
        let key = if name == "Space" { " " } else { name };
        for kind in ["keyDown", "keyUp"] {
            self.call("Input.dispatchKeyEvent", json!({"type": kind, "key": key, "code": name}));
        }
    }

    fn insert(&mut self, text: &str) {
        self.call("Input.insertText", json!({"text": text}));
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // It ends when its pipe is closed, unless it hangs.
        let _ = self.pipe.get_ref().shutdown(Shutdown::Both);
        if thread::panicking() {
            let _ = self.process.kill();
        }
        let _ = self.process.wait();
    }
}
