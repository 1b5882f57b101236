"""Chromium, and two sites for it: one node on SQLite, and two on PostgreSQL.

The two are behind one address, with TLS and a path prefix, and publish to NATS.
"""

import re
import socket
from contextlib import ExitStack
from datetime import timedelta
from itertools import cycle

import pytest
from playwright.sync_api import expect, sync_playwright

from kalends import ManualClock
from tests.support.certificates import certify
from tests.support.harness import START, at
from tests.support.needs import program
from tests.support.proxy import Proxy
from tests.support.served import Served

expect.set_options(timeout=15_000)


@pytest.fixture(scope="module")
def browser():
    chromium = program("chromium")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium)
        yield launched
        launched.close()


@pytest.fixture
def page(browser):
    """No test may raise a dialog or an error, break the policy, or turn to another host."""
    faults = []
    context = browser.new_context(timezone_id="Europe/Berlin", ignore_https_errors=True)
    context.on("dialog", faults.append)
    context.on("weberror", lambda raised: faults.append(raised.error))
    context.on("console", lambda said: "Policy" in said.text and faults.append(said.text))
    context.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url))
    yield context.new_page()
    context.close()
    assert faults == []


class Site:
    """`node` is the first, on which a test runs its statements and its scheduler."""

    def __init__(self, page, homes, prefix="", **options):
        self.page, self._homes, self._options = page, homes, options
        self.clock, self._stack, self.proxy = ManualClock(at(START)), ExitStack(), Proxy()
        self.start()
        self.url = re.sub(r":\d+$", f":{self.proxy.port}", self.node.url) + prefix

    def start(self):
        served = (Served(home, clock=self.clock, **self._options) for home in self._homes)
        self.node, *_ = nodes = list(map(self._stack.enter_context, served))
        self.proxy.server_ports = cycle(int(each.url.rpartition(":")[2]) for each in nodes)

    def stop(self):
        self.proxy.cut()
        self._stack.close()

    def sign_in(self, user="ops", *privileges):
        self.node.user(user, *(privileges or ["cluster_admin"]))
        self.token = self.node.tokens[user]
        self.page.context.clear_cookies()
        self.open("/signin")
        self.give_token()

    def give_token(self):
        self.page.get_by_label("Token").fill(self.token)
        self.press("Sign in")

    def open(self, path):
        return self.page.goto(self.url + path)

    def press(self, name, within=None):
        with self.page.expect_navigation():
            (within or self.page).get_by_role("button", name=name, exact=True).last.click()

    def act(self, name, reason="why", **fields):
        """Through the dialog that the button opens."""
        self.page.get_by_role("button", name=name, exact=True).first.click()
        dialog = self.page.get_by_role("dialog")
        dialog.get_by_label("Reason").fill(reason)
        for label, value in fields.items():
            field = dialog.locator(f'[name="param.{label}"]')
            is_choice = field.evaluate("each => each.tagName") == "SELECT"
            field.select_option(value) if is_choice else field.fill(value)
        self.press(name, dialog)

    def shows(self, where, words):
        if isinstance(words, re.Pattern):
            words = re.compile(words.pattern, re.DOTALL)
        expect(self.page.locator(where)).to_contain_text(words)

    def tick(self, seconds):
        self.clock.advance(timedelta(seconds=seconds))


@pytest.fixture
def deaf_channel(monkeypatch):
    with socket.socket() as bound:
        bound.bind(("127.0.0.1", 0))
        monkeypatch.setenv("CHAT_URL", f"json://127.0.0.1:{bound.getsockname()[1]}")
        yield


@pytest.fixture(params=["one node", "two nodes"])
def site(request, page, tmp_path, deaf_channel):
    config = {"channels": {"chat": {"url": {"env": "CHAT_URL"}}}}
    if request.param == "one node":
        made = Site(page, [tmp_path / "a"], config=config)
    else:
        config["http"] = {"public_url": "https://127.0.0.1/ops/kalends"}
        config["nats"] = {"url": request.getfixturevalue("nats_server").url}
        options = {"store": request.getfixturevalue("postgres_store"), "config": config}
        options["certificate"] = certify(tmp_path, "site")
        made = Site(page, [tmp_path / "a", tmp_path / "b"], "/ops/kalends", **options)
    with made.proxy:
        yield made
        page.context.close()
        made.stop()
