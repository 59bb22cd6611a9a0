//! Headless Chromium, driven through its debugging pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::{env, fs};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::support::Folder;

/// Chromium wants the pipe on descriptors 3 and 4, and its sandbox refuses root.
/// `timeout` turns a hang into a closed pipe.
const LAUNCH: &str = r#"[ "$(id -u)" = 0 ] && set -- "$@" --no-sandbox
exec timeout 150 "$@" 3<&0 4>&1 >/dev/null 2>&1"#;

const FLAGS: &str = "--headless --remote-debugging-pipe --disable-gpu --disable-quic \
    --no-first-run --disable-background-networking --disable-component-update --disable-sync \
    --hide-scrollbars";

/// One open page. A script error, or a request for any other file, fails the test.
pub(crate) struct Browser {
    process: Child,
    replies: BufReader<ChildStdout>,
    session: Value,
    calls: u64,
    url: String,
    _profile: Folder,
}

impl Browser {
    /// Opens the file at this absolute path in `$CHROMIUM`, or else `chromium`.
    pub(crate) fn open(path: &str) -> Self {
        let profile = Folder::new();
        let mut process = Command::new("sh")
            .args(["-c", LAUNCH, "sh", &env::var("CHROMIUM").unwrap_or("chromium".into())])
            .args(FLAGS.split(' '))
            .arg(format!("--user-data-dir={}", profile.path("profile")))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let replies = BufReader::new(process.stdout.take().unwrap());
        let url = format!("file://{path}");
        let mut browser =
            Self { process, replies, session: "".into(), calls: 0, url, _profile: profile };

        let target = browser.call("Target.createTarget", &json!({"url": "about:blank"}));
        let attach = json!({"targetId": target["targetId"], "flatten": true});
        browser.session = browser.call("Target.attachToTarget", &attach)["sessionId"].take();
        for domain in ["Runtime", "Network", "Log"] {
            browser.call(&format!("{domain}.enable"), &json!({}));
        }
        browser.resize(1160, 900);
        browser.call("Page.navigate", &json!({"url": browser.url}));
        browser.wait_until("document.readyState === 'complete'");
        browser
    }

    /// The value of a JavaScript expression, awaited if it is a promise.
    pub(crate) fn eval(&mut self, expression: &str) -> Value {
        let request =
            json!({"expression": expression, "returnByValue": true, "awaitPromise": true});
        let mut reply = self.call("Runtime.evaluate", &request);
        assert!(reply["exceptionDetails"].is_null(), "{expression}: {reply}");
        reply["result"]["value"].take()
    }

    /// Waits for a JavaScript expression to be true.
    pub(crate) fn wait_until(&mut self, condition: &str) {
        self.eval(&format!(
            "(async () => {{ while (!({condition})) await new Promise(requestAnimationFrame) }})()"
        ));
    }

    /// The text of the first element that matches.
    pub(crate) fn text(&mut self, selector: &str) -> String {
        let text = self.eval(&format!("document.querySelector({selector:?}).textContent"));
        text.as_str().unwrap().to_owned()
    }

    /// How many elements match.
    pub(crate) fn count(&mut self, selector: &str) -> u64 {
        self.eval(&format!("document.querySelectorAll({selector:?}).length")).as_u64().unwrap()
    }

    /// Clicks the middle of an element with the mouse.
    pub(crate) fn click(&mut self, selector: &str) {
        let middle = self.eval(&format!(
            "{{ const it = document.querySelector({selector:?});
                it.scrollIntoView({{ block: 'nearest' }});
                const box = it.getBoundingClientRect();
                [box.x + box.width / 2, box.y + box.height / 2] }}"
        ));
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({"type": kind, "x": middle[0], "y": middle[1], "button": "left", "clickCount": 1});
            self.call("Input.dispatchMouseEvent", &event);
        }
    }

    /// Presses a key, known by its name, such as `End`, and its code, such as 35.
    pub(crate) fn press(&mut self, key: &str, code: u8) {
        for kind in ["keyDown", "keyUp"] {
            let event = json!({"type": kind, "key": key, "windowsVirtualKeyCode": code});
            self.call("Input.dispatchKeyEvent", &event);
        }
    }

    /// Holds a key down until it has repeated so many times.
    pub(crate) fn hold(&mut self, key: &str, code: u8, times: usize) {
        let event = json!({"type": "keyDown", "key": key, "windowsVirtualKeyCode": code, "autoRepeat": true});
        for _ in 0..times {
            self.call("Input.dispatchKeyEvent", &event);
        }
    }

    /// Opens a page that has this one in a `srcdoc` frame, as `frames[0]`.
    pub(crate) fn open_framed(path: &str) -> Self {
        let html = fs::read_to_string(path).unwrap().replace('&', "&amp;").replace('"', "&quot;");
        let outer = format!("{path}.outer.html");
        let frame = format!(r#"<iframe width="1100" height="800" srcdoc="{html}"></iframe>"#);
        fs::write(&outer, format!(r#"<meta charset="utf-8">{frame}"#)).unwrap();
        let mut browser = Self::open(&outer);
        browser.wait_until("window.frames[0]?.document.querySelector('main') && document.readyState === 'complete'");
        browser
    }

    pub(crate) fn resize(&mut self, width: u32, height: u32) {
        let size =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", &size);
    }

    /// Saves the top of the page as `target/tmp/NAME.png`.
    pub(crate) fn screenshot(&mut self, name: &str) {
        self.eval("scrollTo(0, 0)");
        let reply = self.call("Page.captureScreenshot", &json!({}));
        let png = BASE64_STANDARD.decode(reply["data"].as_str().unwrap()).unwrap();
        fs::write(format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR")), png).unwrap();
    }

    /// Prints the page as `target/tmp/NAME.pdf`, on paper of this size in inches, and gives the path.
    pub(crate) fn print(&mut self, name: &str, width: f64, height: f64) -> String {
        // The print dialog adds a header and a footer unless it is told not to.
        let paper =
            json!({"paperWidth": width, "paperHeight": height, "displayHeaderFooter": true});
        let reply = self.call("Page.printToPDF", &paper);
        let path = format!("{}/{name}.pdf", env!("CARGO_TARGET_TMPDIR"));
        fs::write(&path, BASE64_STANDARD.decode(reply["data"].as_str().unwrap()).unwrap()).unwrap();
        path
    }

    /// Loads the page afresh, at the address that it has now.
    pub(crate) fn reload(&mut self) {
        let address = self.eval("location.href");
        self.call("Page.navigate", &json!({"url": "about:blank"}));
        self.call("Page.navigate", &json!({"url": address}));
        self.wait_until("document.readyState === 'complete'");
    }

    fn call(&mut self, method: &str, params: &Value) -> Value {
        const GONE: &str = "Chromium is missing, has crashed or has hung";
        self.calls += 1;
        let request = json!({"id": self.calls, "sessionId": self.session, "method": method, "params": params});
        write!(self.process.stdin.as_ref().unwrap(), "{request}\0").expect(GONE);
        loop {
            let mut bytes = Vec::new();
            self.replies.read_until(0, &mut bytes).expect(GONE);
            bytes.pop().expect(GONE);
            let mut message: Value = serde_json::from_slice(&bytes).unwrap();
            if message["id"] == self.calls {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].take();
            }
            let is_fault = match message["method"].as_str() {
                Some("Runtime.exceptionThrown") => true,
                Some("Log.entryAdded") => message["params"]["entry"]["level"] == "error",
                Some("Network.requestWillBeSent") => {
                    message["params"]["request"]["url"] != self.url
                }
                _ => false,
            };
            assert!(!is_fault, "{message}");
        }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Waiting closes the pipe first, and Chromium then exits.
        let _ = self.process.wait();
    }
}
