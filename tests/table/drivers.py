"""Firefox and WebKit as Debian has them, which Playwright cannot drive. Each is a phone with a storage of its own.

Firefox speaks WebDriver BiDi itself, and WebKit has a classic WebDriver that needs a screen.
"""

import base64
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
import urllib.error
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from serving import DIRECT, WAIT
from websockets.sync.client import connect

_OFFLINE = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.update.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.search.update": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
}
# The middle of the last control that has these words, if a tap there would reach it.
_FIND = """(selector, words) => {
  const found = [...document.querySelectorAll(selector)].findLast((each) => new RegExp(words).test(each.textContent));
  found?.scrollIntoView({block: "nearest"});
  const box = found?.getBoundingClientRect();
  const point = box?.width && [box.left + Math.min(12, box.width / 2), box.top + box.height / 2].map(Math.round);
  return point && found.contains(document.elementFromPoint(...point)) ? point : null;
}"""
_DOUBLE_TAP = 0.5  # seconds; the page would take a quicker tap in the same place for the last one's second half


def program(package, *names):
    """Skips the test if it is missing."""
    places = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
    found = next(filter(None, (shutil.which(name, path=places) for name in names)), None)
    return found or pytest.skip(f"this test needs `{names[0]}`, which Debian has in the package `{package}`")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def soon(attempt, what):
    """The first true answer."""
    deadline = time.monotonic() + 2 * WAIT
    while time.monotonic() < deadline:
        with suppress(OSError):
            if answer := attempt():
                return answer
        time.sleep(0.05)
    pytest.fail(f"Waited in vain for {what}.")


@contextmanager
def running(*command, **settings):
    """It ends with all that it has started."""
    with subprocess.Popen(list(map(str, command)), start_new_session=True, **settings) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


class Phone:
    def run(self, function, *arguments):
        return json.loads(self._evaluate(f"JSON.stringify(({function})(...{json.dumps(arguments)}) ?? null)"))

    def text(self, selector):
        return self.run("(all) => [...document.querySelectorAll(all)].map((e) => e.textContent).join(' ')", selector)

    def shows(self, selector, words):
        soon(lambda: re.search(words, self.text(selector)), f"`{words}` in {selector}")

    def tap(self, words, selector="button:enabled", times=1):
        time.sleep(_DOUBLE_TAP)
        x, y = soon(lambda: self.run(_FIND, selector, words), f"`{words}` in {selector}")
        press = [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        taps = [*press, *[{"type": "pause", "duration": 80}, *press] * (times - 1)]
        self._act({"type": "pointer", "id": "finger", "actions": [{"type": "pointerMove", "x": x, "y": y}, *taps]})

    def type(self, selector, text):
        self.tap("", selector)
        self.run("(selector) => document.querySelector(selector).select()", selector)
        keys = [{"type": kind, "value": letter} for letter in text for kind in ("keyDown", "keyUp")]
        self._act({"type": "key", "id": "keys", "actions": keys})

    def photograph(self, path):
        """For people to look at. WebKit's driver never delivers some pictures, though the page goes on."""
        time.sleep(1)  # cards are in the air
        with suppress(TimeoutError):
            Path(path).write_bytes(base64.b64decode(self._picture()))


class Firefox(Phone):
    def __init__(self, wire, size):
        self._wire, self._asked = wire, 0
        self._ask("session.new", capabilities={})
        self._tab = {"context": self._ask("browsingContext.create", type="tab")["context"]}
        self._ask("browsingContext.setViewport", **self._tab, viewport=size)

    def go(self, link):
        self._ask("browsingContext.navigate", **self._tab, url=link, wait="complete")

    def _evaluate(self, script):
        with suppress(RuntimeError):  # the page is being left
            done = self._ask("script.evaluate", expression=script, target=self._tab, awaitPromise=False)
            assert done["type"] == "success", done
            return done["result"]["value"]
        return "null"

    def _act(self, source):
        self._ask("input.performActions", **self._tab, actions=[source])

    def _picture(self):
        return self._ask("browsingContext.captureScreenshot", **self._tab)["data"]

    def _ask(self, method, **params):
        self._asked += 1
        self._wire.send(json.dumps({"id": self._asked, "method": method, "params": params}))
        while (reply := json.loads(self._wire.recv(2 * WAIT))).get("id") != self._asked:
            pass
        if reply["type"] == "error":
            raise RuntimeError(f"{method}: {reply['message']}")
        return reply["result"]


class WebKit(Phone):
    """Its window cannot be made narrower than its toolbar, which is that of a large phone."""

    def __init__(self, port, size):
        self._url = f"http://127.0.0.1:{port}"
        soon(lambda: self._ask("/status"), "WebKit's driver")
        self._url += f"/session/{self._ask('/session', capabilities={})['sessionId']}"
        frame = self.run("() => outerHeight - innerHeight")
        self._ask("/window/rect", width=size["width"], height=size["height"] + frame)

    def go(self, link):
        self._ask("/url", url=link)

    def _evaluate(self, script):
        return self._ask("/execute/sync", script=f"return {script}", args=[]) or "null"

    def _act(self, source):
        self._ask("/actions", actions=[source])

    def _picture(self):
        return self._ask("/screenshot", patience=5)

    def _ask(self, path, patience=2 * WAIT, **fields):
        request = urllib.request.Request(self._url + path, json.dumps(fields).encode() if fields else None)
        try:
            with DIRECT.open(request, timeout=patience) as response:
                return json.load(response)["value"]
        except urllib.error.HTTPError as error:
            raise RuntimeError(f"{path}: {error.read().decode()}") from None


def _at_home(folder, **more):
    folder.mkdir()
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8", **more}


@contextmanager
def firefox(folder, size):
    command = [program("firefox-esr", "firefox-esr", "firefox"), "--headless", "--no-remote", "--profile", folder]
    env = _at_home(folder, MOZ_CRASHREPORTER_DISABLE="1", MOZ_REMOTE_SETTINGS_DEVTOOLS="1")
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in _OFFLINE.items())
    (folder / "user.js").write_text("".join(lines))
    port = free_port()
    with running(*command, "--remote-debugging-port", port, env=env):
        soon(lambda: (folder / "WebDriverBiDiServer.json").exists(), "Firefox")
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as wire:
            yield Firefox(wire, size)


@contextmanager
def webkit(folder, size):
    driver, screen = program("webkit2gtk-driver", "WebKitWebDriver"), program("xvfb", "Xvfb")
    with running(screen, "-displayfd", 1, "-nolisten", "tcp", stdout=subprocess.PIPE, text=True) as xvfb:
        bare = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1", "GIO_USE_PROXY_RESOLVER": "dummy"}
        env, port = _at_home(folder, DISPLAY=f":{xvfb.stdout.readline().strip()}", **bare), free_port()
        with running(driver, f"--port={port}", "--host=127.0.0.1", env=env):
            yield WebKit(port, size)
