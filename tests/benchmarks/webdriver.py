"""As much of WebDriver as other_browsers.py needs. Playwright cannot drive Debian's builds.

Debian has no geckodriver, so Firefox gets the same commands through its built-in Marionette.
"""

import json
import os
import shutil
import socket
import subprocess
import time
from base64 import b64decode
from contextlib import closing, contextmanager
from http.client import HTTPConnection

HOST = "127.0.0.1"
PATIENCE = 60  # seconds
# Marionette's name for each command, and WebDriver's method and path.
COMMANDS = {
    "Navigate": ("POST", "url"),
    "Refresh": ("POST", "refresh"),
    "ExecuteScript": ("POST", "execute/sync"),
    "PerformActions": ("POST", "actions"),
    "SetWindowRect": ("POST", "window/rect"),
    "NewWindow": ("POST", "window/new"),
    "SwitchToWindow": ("POST", "window"),
    "TakeScreenshot": ("GET", "screenshot"),
}
MIDDLE = """(query) => {
  const box = document.querySelector(query).getBoundingClientRect();
  return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
}"""


class Browser:
    def __init__(self, name, version, send):
        self.name, self.version, self._send = name, version, send

    def go(self, address):
        self._send("Navigate", url=address)

    def reload(self):
        self._send("Refresh")

    def open_window(self, address):
        self._send("SwitchToWindow", handle=self._send("NewWindow", type="window")["handle"])
        self.go(address)

    def resize(self, width, height):
        self._send("SetWindowRect", width=width, height=height)

    def screenshot(self):
        return b64decode(self._send("TakeScreenshot", full=False))

    def run(self, function, argument=None):
        script = f"return ({function})(arguments[0])"
        return self._send("ExecuteScript", script=script, args=[argument])

    def count(self, query):
        return self.run("(it) => document.querySelectorAll(it).length", query)

    def text(self, query):
        return self.run("(it) => document.querySelector(it).textContent", query)

    def wait(self, query):
        _until(lambda: self.count(query), query)

    def middle(self, query):
        return self.run(MIDDLE, query)

    def click(self, query):
        self.click_at(*self.middle(query))

    def click_at(self, x, y, again_after=None):
        click = [{"type": it, "button": 0} for it in ("pointerDown", "pointerUp")]
        steps = [{"type": "pointerMove", "x": x, "y": y}, *click]
        if again_after:
            steps += [{"type": "pause", "duration": round(again_after * 1000)}, *click]
        self._send("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def press(self, key):
        steps = [{"type": it, "value": key} for it in ("keyDown", "keyUp")]
        self._send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": steps}])


def _until(found, wanted):
    deadline = time.monotonic() + PATIENCE
    while not found():
        if time.monotonic() > deadline:
            raise TimeoutError(wanted)
        time.sleep(0.1)


def _free_port():
    with socket.create_server((HOST, 0)) as server:
        return server.getsockname()[1]


@contextmanager
def _listening(command, port, home):
    def answers():
        with socket.socket() as probe:
            return probe.connect_ex((HOST, port)) == 0

    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | {"HOME": str(home)}, **quiet) as process:
        try:
            _until(answers, command[0])
            yield
        finally:
            process.terminate()


@contextmanager
def firefox(folder):
    port, profile = _free_port(), folder / "firefox"
    profile.mkdir()
    (profile / "user.js").write_text(f'user_pref("marionette.port", {port});')
    program = shutil.which("firefox-esr") or "firefox"
    with (
        _listening([program, "--marionette", "--no-remote", "--profile", profile], port, folder),
        socket.create_connection((HOST, port), PATIENCE) as connection,
        connection.makefile("rb") as replies,
    ):

        def receive():
            length = b"".join(iter(lambda: replies.read(1) or b":", b":"))
            return json.loads(replies.read(int(length)))

        def send(command, **parameters):
            message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
            connection.sendall(b"%d:%b" % (len(message), message))
            *_, error, result = receive()
            if error:
                raise RuntimeError(error)
            return result and result.get("value", result)

        receive()  # its greeting
        yield Browser("Firefox", send("NewSession")["capabilities"]["browserVersion"], send)


@contextmanager
def webkit(folder):
    port = _free_port()

    def request(method, path, body):
        with closing(HTTPConnection(HOST, port, PATIENCE)) as connection:
            connection.request(method, path, json.dumps(body) if method == "POST" else None)
            reply = connection.getresponse()
            value = json.load(reply)["value"]
        if reply.status != 200:
            raise RuntimeError(value)
        return value

    def send(command, **parameters):
        method, path = COMMANDS[command]
        return request(method, f"{address}/{path}", parameters)

    with _listening(["WebKitWebDriver", f"--port={port}"], port, folder):
        session = request("POST", "/session", {"capabilities": {}})
        address = f"/session/{session['sessionId']}"
        try:
            yield Browser("WebKitGTK", session["capabilities"]["browserVersion"], send)
        finally:
            request("DELETE", address, None)
