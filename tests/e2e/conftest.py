"""One real local stack, shared by every end-to-end test.

stack     the running stack: `.api_url`, `.token(caller)`, `.api(caller).ask(...)`, `.settings`, `.storefront_url`
model     its Converse server, fresh for each test: the stand-in answers whatever `model.script(...)` has not queued
imadoko   runs the real command against it: `imadoko("ask", "--customer", "C001", "…", input=None, check=True)`
http      an httpx client whose base URL is the API

In a test module `functions.aws.tables` and its like reach the emulator. Data outlives a test, so a test that
changes an order makes one of its own.
"""

import json
import os
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import get_args
from unittest import mock

import httpx
import pytest

from functions.aws import clients
from functions.connectors.sources.webhook import secret_of
from functions.settings import WebhookSource
from imadoko.cli import staff
from imadoko.cli.local import run, stand_in, storefront
from imadoko.cli.local.deploy import deploy
from imadoko.cli.stack import LOCAL_FILE
from tests.support.browser import DESKTOP, Shopper, Staff, chromium
from tests.support.command import imadoko as run_command
from tests.support.command import own_environment
from tests.support.scripted import ScriptedModel
from tests.support.seventeentrack import SeventeenTrack
from tests.support.webhooks import SECRET

SETTINGS = {
    "model": "stand-in",
    "briefing": False,  # Most tests here script the model's own calls.
    "guests": True,
    "mcp": True,
    "line": True,
    "quiet_hours": "0-0",
    "server_side_tools": True,
    "mail_from": "support@shop.example",
    "mail_in": "help@in.shop.example",
    "mail_after_minutes": 0,
    "webhooks": list(get_args(WebhookSource)),
    "register_parcels": True,
    "tracking_api_url": "https://tracking.invalid",  # Stands for the mock, so that its port needs no new synthesis.
    "questions_per_shopper_per_day": 1_000_000,
    "shopper_share": 1,
    "tickets_per_shopper_per_day": 1000,
    "requests_per_second": 1000,
    "tool_seconds": 20,  # A cold start on a busy machine is not the fault under test.
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.xdist_group("e2e"))
            item.add_marker(pytest.mark.slow)  # The stack alone takes many seconds to start.


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    """Where `imadoko dev` would be running."""
    return tmp_path_factory.mktemp("stack")


@pytest.fixture(scope="session")
def converse_server():
    with ScriptedModel(otherwise=stand_in.respond) as server:
        yield server


@pytest.fixture(scope="session")
def tracking_service():
    with SeventeenTrack(SECRET) as service:
        yield service


@pytest.fixture(scope="session")
def started(folder, converse_server, tracking_service):
    """The stack, and the environment that reaches it. Tests outside this folder must not inherit that."""

    def deploy_with_mock(settings, template, *others):
        deploy(settings, template.replace(SETTINGS["tracking_api_url"], tracking_service.url), *others)

    with ExitStack() as keep:
        with own_environment(), pytest.MonkeyPatch.context() as patch:
            patch.chdir(folder)  # Away from the shop's own cdk.json.
            patch.setattr("imadoko.cli.local.deploy.deploy", deploy_with_mock)
            logs = folder / LOCAL_FILE.parent
            stack = keep.enter_context(
                run.running(run.local_settings(SETTINGS), logs=logs, model_url=converse_server.url)
            )
            # As a shop would. The emulator's random values have punctuation, and so are not base64.
            for source in stack.settings.webhooks:
                clients.client("secretsmanager").put_secret_value(SecretId=secret_of(source).name, SecretString=SECRET)
            environment = dict(os.environ)
        (folder / LOCAL_FILE).write_text(json.dumps(stack.addresses))
        yield stack, environment


@pytest.fixture(scope="session")
def stack(started):
    return started[0]


@pytest.fixture(scope="module", autouse=True)
def _pointed_at_the_stack(started):
    with own_environment(), mock.patch.dict(os.environ, started[1], clear=True):
        yield


@pytest.fixture(autouse=True)
def model(converse_server):
    converse_server.reset()
    yield converse_server
    refusals = converse_server.refusals
    converse_server.reset()
    assert not refusals, "Bedrock would have refused a request"


@pytest.fixture(scope="session")
def imadoko(stack, folder):
    return partial(run_command, cwd=folder)


@pytest.fixture(scope="session")
def http(stack):
    with httpx.Client(base_url=stack.api_url, timeout=35, trust_env=False) as client:
        yield client


@pytest.fixture(scope="module")
def browser(stack):
    with chromium() as started, storefront.serve(stack, stack.storefront_port):
        yield started


@pytest.fixture
def people(browser, stack):
    """Each has a browser of their own. At the end none may have crashed, or run or drawn anyone's markup."""

    class People(list):
        def page(self, size):
            return contexts.enter_context(browser.new_context(viewport=size, reduced_motion="reduce")).new_page()

        def shopper(self, caller=None):
            self.append(Shopper(self.page(DESKTOP), stack.storefront_url))
            token = stack.token(caller) if caller else ""
            self[-1].page.route("**/token?*", lambda route: route.fulfill(body=token))
            return self[-1]

        def staff(self, address, size=DESKTOP, language="en", place=""):
            self.append(Staff(self.page(size), address, staff.add_with_password(stack, address)))
            self[-1].page.add_init_script(f'localStorage["imadoko desk language"] = "{language}"')
            self[-1].sign_in(stack.desk_url + place)
            return self[-1]

    with ExitStack() as contexts:
        everyone = People()
        yield everyone
        for person in everyone:
            assert (person.crashes, person.page.evaluate("window.ran")) == ([], None)
            assert person.page.locator("img[src=x], b").count() == 0
