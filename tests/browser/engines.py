"""Debian's own WebKit and Firefox, which Playwright cannot drive. Each is spoken to in its standard protocol."""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager
from itertools import count

import pytest
from websockets.sync.client import connect

from tests.sites import fetch, free_port, wait_until


@contextmanager
def listening(programs, command, port, home):
    if missing := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"there is no {missing[0]} on PATH")
    environment = {"PATH": os.environ["PATH"], "HOME": str(home)}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(command, env=environment, start_new_session=True, **quiet)

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        wait_until(is_listening, 60)
        yield
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def keys(text):
    presses = [{"type": half, "value": key} for key in text for half in ("keyDown", "keyUp")]
    return [{"type": "key", "id": "keyboard", "actions": presses}]


class WebKit:
    """By WebDriver."""

    def __init__(self, url):
        self.url = url
        self.url += "/" + self.send("", capabilities={})["sessionId"]

    @classmethod
    @contextmanager
    def started(cls, home):
        port = free_port()
        command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
        with listening(["WebKitWebDriver", "xvfb-run"], command, port, home):
            yield cls(f"http://127.0.0.1:{port}/session")

    def send(self, route, **body):
        status, _, reply = fetch(self.url + route, body)
        assert status == 200, reply
        return json.loads(reply)["value"]

    def go(self, url):
        self.send("/url", url=url)

    def type(self, text):
        self.send("/actions", actions=keys(text))

    def evaluate(self, expression):
        return self.send("/execute/sync", script=f"return {expression}", args=[])


class Firefox:
    """By WebDriver BiDi, since Debian has no geckodriver."""

    def __init__(self, connection):
        self.connection, self.numbers = connection, count()
        self.send("session.new", capabilities={})
        self.context = self.send("browsingContext.create", type="tab")["context"]

    @classmethod
    @contextmanager
    def started(cls, home):
        port = free_port()
        command = ["firefox-esr", "--headless", "--profile", home, "--remote-debugging-port", str(port)]
        with (
            listening(["firefox-esr"], command, port, home),
            connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as connection,
        ):
            yield cls(connection)

    def send(self, method, **params):
        self.connection.send(json.dumps({"id": next(self.numbers), "method": method, "params": params}))
        reply = json.loads(self.connection.recv(60))
        assert reply["type"] == "success", reply
        return reply["result"]

    def go(self, url):
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def type(self, text):
        self.send("input.performActions", context=self.context, actions=keys(text))

    def evaluate(self, expression):
        reply = self.send(
            "script.evaluate", expression=expression, target={"context": self.context}, awaitPromise=False
        )
        return reply["result"].get("value")
