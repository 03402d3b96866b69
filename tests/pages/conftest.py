"""A headless Chromium, the system's own, for the tests of the pages."""

import json
import shutil
import signal
import subprocess

import pytest
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "google-chrome", "chromium-browser")
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "Chromium is not installed; scripts/test --all installs it"
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path)
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser):
    """Opens a file, offline, or the address of a server of ours, as a Playwright page.

    Options are those of a browser context. The test fails if the page logs an error, opens a
    dialog, or asks for anything but itself or its server.
    """
    contexts, faults = [], []

    def open_file(path, **options):
        is_served = isinstance(path, str)
        contexts.append(browser.new_context(offline=not is_served, **options))
        page = contexts[-1].new_page()
        address = path if is_served else path.resolve().as_uri()

        def on_request(request):
            is_own = request.url.startswith(address) if is_served else request.url == address
            if not is_own and not request.url.startswith("data:"):
                faults.append(f"request for {request.url}")

        def on_console(message):
            is_refusal = is_served and message.text.startswith("Failed to load resource")
            if message.type in ("error", "warning") and not is_refusal:
                faults.append(message.text)

        page.on("request", on_request)
        page.on("console", on_console)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.goto(address)
        return page

    yield open_file
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def serve(program):
    """Starts `explore --serve` on a free port. The process has its `address` and `port`.

    The test fails unless Ctrl-C then ends it with status 0 and no message.
    """
    servers = []

    def start(*arguments):
        server = subprocess.Popen(
            [program.path, "explore", *map(str, arguments), "--serve", "--port", "0", "--json"],
            cwd=program.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        servers.append(server)
        announced = json.loads(server.stdout.readline())
        server.address, server.port = announced["address"], announced["port"]
        return server

    yield start
    for server in servers:
        server.send_signal(signal.SIGINT)
    endings = [(*server.communicate(timeout=30), server.returncode) for server in servers]
    assert endings == [("", "", 0)] * len(servers)
