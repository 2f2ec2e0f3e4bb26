"""Firefox, driven over Marionette, with the few of Playwright's methods that the history's test uses.

Playwright itself needs a build of its own.
"""

import json
import socket
import subprocess
import time
from contextlib import contextmanager

_PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "network.proxy.type": 0}
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # WebDriver's key for a reference


@contextmanager
def firefox(program, profile):
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in _PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    command = [
        program,
        "--headless",
        "--marionette",
        "--no-remote",
        "--profile",
        profile,
        "--window-size=1300,800",
    ]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port, deadline = profile / "MarionetteActivePort", time.monotonic() + 120
            while not (port.exists() and port.read_text()):
                assert process.poll() is None and time.monotonic() < deadline, "Firefox did not start"
                time.sleep(0.05)
            with socket.create_connection(("127.0.0.1", int(port.read_text())), timeout=120) as connection:
                yield FirefoxPage(connection.makefile("rwb"))
        finally:
            process.terminate()


class FirefoxPage:
    def __init__(self, stream):
        self.stream = stream
        self._receive()  # its greeting
        self._call("NewSession")

    def _receive(self):
        length = b""
        while (byte := self.stream.read(1)) not in (b":", b""):
            length += byte
        return json.loads(self.stream.read(int(length)))

    def _call(self, name, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return (result or {}).get("value")

    def _find(self, selector):
        return self._call("FindElement", using="css selector", value=selector)[_ELEMENT]

    def goto(self, url):
        self._call("Navigate", url=url)

    def go_back(self):
        self._call("Back")

    def go_forward(self):
        self._call("Forward")

    def reload(self):
        self._call("Refresh")

    def click(self, selector):
        self._call("ElementClick", id=self._find(selector))

    def select_option(self, selector, value):
        self.click(f"{selector} [value='{value}']")

    def fill(self, selector, text):
        self._call("ElementSendKeys", id=self._find(selector), text=text)

    def evaluate(self, expression):
        return self._call("ExecuteScript", script=f"return {expression}", args=[])
