//! Driving the REPL's page as its reader does.

use std::{
    any::Any,
    cell::Cell,
    fs,
    io::{BufRead, BufReader, Write},
    net::{TcpListener, TcpStream},
    sync::mpsc,
    thread,
};

use serde_json::Value;

use crate::{
    chromium::Browser,
    common::wait::wait_until,
    place::{Place, in_project},
    webkit::WebKit,
};

/// A static host for `target/site`, on this computer.
pub struct Server {
    pub address: String,
    pub paths_asked_for: mpsc::Receiver<String>,
}

impl Server {
    pub fn start() -> Self {
        let (listener, (paths, paths_asked_for)) = (TcpListener::bind("127.0.0.1:0").unwrap(), mpsc::channel());
        let address = format!("http://{}/", listener.local_addr().unwrap());
        let answer = move |mut stream: TcpStream| {
            let head: Vec<_> =
                BufReader::new(&stream).lines().map_while(|it| it.ok().filter(|it| !it.is_empty())).collect();
            let path = head.first()?.split(' ').nth(1)?;
            let _ = paths.send(path.into());
            let kinds = [(".html", "text/html"), (".js", "text/javascript"), (".css", "text/css")];
            let kind = kinds.iter().find(|it| path.ends_with(it.0)).map_or("application/octet-stream", |it| it.1);
            let body = fs::read(in_project(&format!("target/site{path}"))).ok()?;
            let head = format!("HTTP/1.0 200 OK\r\nContent-Type: {kind}\r\nAccess-Control-Allow-Origin: *\r\n\r\n");
            stream.write_all(&[head.into_bytes(), body].concat()).ok()
        };
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let answer = answer.clone();
                thread::spawn(move || answer(stream));
            }
        });
        Self { address, paths_asked_for }
    }
}

/// A browser.
pub trait Driver: Any {
    fn navigate(&mut self, address: &str);
    /// That of its last statement.
    fn value(&mut self, script: &str) -> Value;
    fn resize(&mut self, width: u32, height: u32);
    fn mouse(&mut self, what: Mouse, at: [f64; 2]);
    fn key(&mut self, name: &str);
    fn insert(&mut self, text: &str);
}

pub enum Mouse {
    Down,
    Drag,
    Up,
}

thread_local! {
    static IS_IN_WEBKIT: Cell<bool> = const { Cell::new(false) };
}

/// Any other test has Chromium.
pub fn in_webkit(test: fn()) {
    thread::spawn(move || {
        IS_IN_WEBKIT.set(true);
        test();
    })
    .join()
    .unwrap_or_else(|failure| std::panic::resume_unwind(failure));
}

pub struct Page {
    pub browser: Box<dyn Driver>,
    pub place: Place,
    pub address: String,
}

impl Page {
    pub fn new(width: u32) -> Self {
        let place = Place::new().with("index.html", fs::read(in_project("target/site/index.html")).unwrap());
        let mut browser: Box<dyn Driver> =
            if IS_IN_WEBKIT.get() { Box::new(WebKit::start(&place)) } else { Box::new(Browser::start(&place)) };
        browser.resize(width, 740);
        Self { browser, address: format!("file://{}", place.path("index.html").display()), place }
    }

    pub fn chromium(&mut self) -> &mut Browser {
        (&mut *self.browser as &mut dyn Any).downcast_mut().expect("this test needs Chromium")
    }

    pub fn in_language(&mut self, language: &str) -> &mut Self {
        self.open("").value(&format!("localStorage['marbles.language'] = '{language}'"));
        self
    }

    /// The page moves the focus to that button last of all, and would take it from a box that is being written in.
    pub fn switch_language(&mut self) -> &mut Self {
        self.click("#language").until("document.activeElement.id == 'language'")
    }

    /// With Python beside it.
    pub fn served(width: u32) -> Self {
        let page = Self::new(width);
        Self { address: format!("{}index.html", Server::start().address), ..page }
    }

    /// As a new visit, and without waiting for it.
    pub fn go(&mut self, fragment: &str) -> &mut Self {
        self.browser.navigate("about:blank");
        self.until("location.href == 'about:blank'");
        self.browser.navigate(&format!("{}{fragment}", self.address));
        self
    }

    pub fn open(&mut self, fragment: &str) -> &mut Self {
        self.go(fragment).settle()
    }

    pub fn reload(&mut self) -> &mut Self {
        self.value("window.old = true; location.reload()");
        self.until("!window.old").settle()
    }

    /// The browser's own button.
    pub fn go_back(&mut self) -> &mut Self {
        self.value("window.old = shown; history.back()");
        self.until("window.old !== shown").settle()
    }

    /// It may be a promise. One that throws, or meets a reload, does not hold yet.
    #[track_caller]
    pub fn until(&mut self, holds: &str) -> &mut Self {
        wait_until(holds, || self.browser.value(&format!("Promise.resolve({holds}).then(Boolean)")) == true);
        self
    }

    /// An event such as `toggle` comes in a task of its own, and may give the engine work. So it looks again after those.
    #[track_caller]
    pub fn settle(&mut self) -> &mut Self {
        let is_idle = "document.querySelector('#screen section') && !engine.isBusy && !document.querySelector('.busy')";
        self.until(&format!("{is_idle} && new Promise((go) => setTimeout(go)).then(() => {is_idle})"))
    }

    /// At these shares of its width and height.
    pub fn point_in(&mut self, selector: &str, [x, y]: [f64; 2]) -> [f64; 2] {
        let at = self.browser.value(&format!(
            "{{ const it = document.querySelector(`{selector}`); it.scrollIntoView({{block: 'nearest', inline: 'nearest'}});
            const box = it.getBoundingClientRect(); [box.x + box.width * {x}, box.y + box.height * {y}] }}"
        ));
        serde_json::from_value(at).unwrap_or_else(|_| panic!("no {selector}"))
    }

    /// The middle of a cell of the board that is always there.
    pub fn point_on(&mut self, [row, column]: [u32; 2]) -> [f64; 2] {
        let middle = format!("new DOMPoint({}, {})", 20 * column + 10, 20 * row + 10);
        let matrix = "document.querySelector('#position .board').getScreenCTM()";
        serde_json::from_value(
            self.value(&format!("{{ const it = {middle}.matrixTransform({matrix}); [it.x, it.y] }}")),
        )
        .unwrap()
    }

    pub fn click_at(&mut self, selector: &str, shares: [f64; 2]) -> &mut Self {
        let at = self.point_in(selector, shares);
        self.tap(at)
    }

    /// However soon it comes, it is not the second of a double tap.
    pub fn tap(&mut self, at: [f64; 2]) -> &mut Self {
        self.value("lastTap = undefined");
        self.browser.mouse(Mouse::Down, at);
        self.browser.mouse(Mouse::Up, at);
        self
    }

    pub fn click(&mut self, selector: &str) -> &mut Self {
        self.click_at(selector, [0.5, 0.5]).settle()
    }

    pub fn press(&mut self, key: &str) -> &mut Self {
        self.browser.key(key);
        self
    }

    pub fn write(&mut self, text: &str) -> &mut Self {
        self.browser.value("document.getElementById('command').focus()");
        self.browser.insert(text);
        self
    }

    pub fn enter(&mut self, line: &str) -> &mut Self {
        self.write(line).press("Enter").settle()
    }

    pub fn value(&mut self, expression: &str) -> Value {
        self.browser.value(expression)
    }

    #[track_caller]
    pub fn says(&mut self, words: &str) -> &mut Self {
        let text = self.value("document.getElementById('screen').textContent");
        assert!(text.as_str().unwrap().contains(words), "no `{words}` in {text}");
        self
    }

    pub fn dump(&mut self) -> Value {
        serde_json::from_str(
            self.enter("dump").value("document.querySelector('#screen pre').textContent").as_str().unwrap(),
        )
        .unwrap()
    }

    /// Only Chromium tells what reached its console.
    #[track_caller]
    pub fn is_quiet(&mut self) {
        if !IS_IN_WEBKIT.get() {
            assert_eq!(self.chromium().complaints, [(); 0].map(|()| Value::Null));
        }
    }
}
