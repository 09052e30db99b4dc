"""Fixtures for tests that call handlers in this process, with real SDK clients over HTTP to servers on loopback."""

import gc
import io
import json
import logging
import os
from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from tests.support import background

# Before anything makes a client: no test may find the user's account, or any host but this one.
for name in [name for name in os.environ if name.startswith("AWS_")]:
    del os.environ[name]
os.environ.update(
    AWS_ACCESS_KEY_ID="test",
    AWS_SECRET_ACCESS_KEY="test",
    AWS_DEFAULT_REGION="ap-northeast-1",
    AWS_ENDPOINT_URL="http://127.0.0.1:9",
    AWS_EC2_METADATA_DISABLED="true",
    AWS_CONFIG_FILE=os.devnull,
    AWS_SHARED_CREDENTIALS_FILE=os.devnull,
    CDK_DISABLE_CLI_TELEMETRY="true",
)

background.watch()

# moto, the CDK and three SDKs make millions of objects that live for the whole run. Do not keep walking them.
gc.set_threshold(50_000, 50, 100)

hypothesis_settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
hypothesis_settings.load_profile("seeded")


def pytest_sessionfinish():
    gc.freeze()  # pytest ends with several full collections, which would take each worker many seconds.


@pytest.fixture(scope="session")
def shared():
    """Third-party samples and recordings, which are kept beside the project and not in it."""
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("../shared, with the third-party samples, is absent")
    return folder


@pytest.fixture
def configure(monkeypatch):
    """Change settings for this test: `configure(look_ahead=True)`."""
    from functions.settings import ENVIRONMENT_VARIABLE, Settings

    chosen = {}

    def change(**values):
        chosen.update(values)
        monkeypatch.setenv(ENVIRONMENT_VARIABLE, Settings(**chosen).to_environment()[ENVIRONMENT_VARIABLE])

    change()
    return change


@pytest.fixture(scope="session")
def _servers():
    """Both servers, and the tables of the synthesized template: empty, and holding the demo shop."""
    from functions.aws import clients
    from functions.aws.secrets import ERASURE_KEY
    from functions.settings import ENVIRONMENT_VARIABLE
    from imadoko.cli import demo_shop
    from imadoko.cli.local import stand_in
    from tests.support.mock_aws import MockAws
    from tests.support.scripted import ScriptedModel
    from tests.support.synth import template

    server = MockAws()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AWS_ENDPOINT_URL", server.url)
        patch.setenv(ENVIRONMENT_VARIABLE, "{}")
        clients.forget_clients()
        resources = template()["Resources"]
        tables = {name: part for name, part in resources.items() if part["Type"] == "AWS::DynamoDB::Table"}
        clients.client("cloudformation", read_timeout=60).create_stack(
            StackName="tables", TemplateBody=json.dumps({"Resources": tables})
        )
        clients.client("dynamodb", read_timeout=60).list_tables()  # moto loads a service at its first call.
        manager = clients.client("secretsmanager", read_timeout=60)
        manager.create_secret(Name=ERASURE_KEY.name, SecretString="a key for erasures")
        empty = server.snapshot()
        demo_shop.load()
    server.reset()  # Or the first test to run would be shown the writes above as its own.
    clients.forget_clients()
    gc.freeze()  # A full collection of all that is loaded by now would stop a turn for longer than some tests allow it.
    with ScriptedModel(stand_in.respond) as model:
        yield server, model, empty, server.snapshot()
    server.stop()


@pytest.fixture
def mock_aws(_servers, configure, monkeypatch):
    """Empty tables, for stage `staging`."""
    from functions.aws import clients
    from functions.handlers.desk.handler import CLIENT_VARIABLE
    from functions.workflows import attachment_links, modes
    from tests.support.desk import CLIENT

    server, model, empty, _ = _servers
    monkeypatch.setenv("AWS_ENDPOINT_URL", server.url)
    monkeypatch.setenv("AWS_ENDPOINT_URL_BEDROCK_RUNTIME", model.url)
    monkeypatch.setenv(CLIENT_VARIABLE, CLIENT)
    monkeypatch.setenv(attachment_links.URL_VARIABLE, f"https://api.example{attachment_links.ROUTE}")
    if clients.client("dynamodb").meta.endpoint_url != server.url:
        clients.forget_clients()
    monkeypatch.setattr("functions.staff.erasure.INDEX_LAG_SECONDS", 0)  # moto's indexes never lag.
    server.restore(empty)
    modes.forget()
    yield server
    _let_go(server, model)
    server.reset()
    model.reset()  # Left released, it would hold no reply back in the next test.


def _let_go(server, model):
    server.released.set()
    model.release()
    background.finish()


@pytest.fixture
def shop(mock_aws, _servers):
    """The same, holding the demo shop."""
    mock_aws.restore(_servers[3])
    return mock_aws


@pytest.fixture
def model(mock_aws, _servers):
    """The strict Converse server. When its script is used up, the stand-in answers."""
    server = _servers[1]
    yield server
    _let_go(mock_aws, server)
    refusals = server.refusals
    server.reset()
    assert not refusals, "Bedrock would have refused a request"


@pytest.fixture
def set_secret(mock_aws):
    """Give one of functions.aws.secrets a value, as the stack or the shop would."""
    from functions.aws import clients, secrets

    made = set()

    def put(secret, value):
        manager = clients.client("secretsmanager", read_timeout=60)
        if secret.name in made:
            manager.put_secret_value(SecretId=secret.name, SecretString=value)
        else:
            manager.create_secret(Name=secret.name, SecretString=value)
        made.add(secret.name)
        secrets.forget()

    yield put
    for name in made:
        clients.client("secretsmanager", read_timeout=60).delete_secret(SecretId=name, ForceDeleteWithoutRecovery=True)
    secrets.forget()


@pytest.fixture
def ses(shop, configure, monkeypatch):
    """Mail is on. `sent` holds each SendEmail as it went over the wire. Set `refusal` to a code, or `suppressed`."""
    from functions.channels.email.emails import STOP_PAGE_VARIABLE
    from functions.requests.letter import DESK_VARIABLE
    from tests.support.ses import STAFF, watched

    configure(mail_from="help@shop.example", requests_email=STAFF, shop_url="https://shop.example/help#top")
    configure(mail_after_minutes=0, language="en")
    monkeypatch.setenv(DESK_VARIABLE, "https://api.example/desk")
    monkeypatch.setenv(STOP_PAGE_VARIABLE, "https://api.example/notices/stop")
    with watched() as state:
        yield state


@pytest.fixture
def kept(shop, monkeypatch):
    """Gives the keys in the bucket."""
    from functions.aws import clients
    from functions.workflows import bucket
    from tests.support.photos import BUCKET

    monkeypatch.setenv(bucket.VARIABLE, BUCKET)
    s3 = clients.client("s3", read_timeout=60)
    s3.create_bucket(Bucket=BUCKET, CreateBucketConfiguration={"LocationConstraint": "ap-northeast-1"})

    def keys():
        return [each["Key"] for each in s3.list_objects_v2(Bucket=BUCKET).get("Contents", [])]

    yield keys
    for key in keys():
        s3.delete_object(Bucket=BUCKET, Key=key)
    s3.delete_bucket(Bucket=BUCKET)


@pytest.fixture
def post(ses, kept, model, keys, set_secret, configure, monkeypatch):
    """Mail is received, and is live. This hands it over as SES and the queue would."""
    from functions.aws import clients
    from functions.aws.secrets import LOG_KEY
    from functions.channels import routes
    from tests.support import mail

    configure(mail_in=mail.MAIL_IN, mail_mode="live", guests=True, visitors=True)
    set_secret(LOG_KEY, "a key for logs")
    monkeypatch.setattr(routes, "PAUSES", (0,) * len(routes.PAUSES))
    s3 = clients.client("s3", read_timeout=60)
    s3.create_bucket(Bucket=mail.BUCKET, CreateBucketConfiguration={"LocationConstraint": "ap-northeast-1"})
    office = mail.Post(ses)
    yield office
    for key in office.stored():
        s3.delete_object(Bucket=mail.BUCKET, Key=key)
    s3.delete_bucket(Bucket=mail.BUCKET)


@pytest.fixture
def line(shop, model, configure, set_secret, monkeypatch):
    """LINE is on, and this is its mock. Whatever LINE would have refused fails the test."""
    from functions.aws import clients
    from functions.aws.secrets import LOG_KEY
    from functions.channels import routes
    from functions.channels.line import api, buttons
    from functions.channels.line.secrets import ACCESS_TOKEN, CHANNEL_SECRET
    from functions.handlers import line_webhook
    from imadoko.cli.local.line import server
    from tests.support.line import SECRET, TOKEN, StrictLine

    for secret, value in {CHANNEL_SECRET: SECRET, ACCESS_TOKEN: TOKEN, LOG_KEY: "a key for logs"}.items():
        set_secret(secret, value)
    sqs = clients.client("sqs", read_timeout=60)
    queue = sqs.create_queue(QueueName="line-events.fifo", Attributes={"FifoQueue": "true"})["QueueUrl"]
    monkeypatch.setenv(line_webhook.QUEUE_VARIABLE, queue)
    monkeypatch.setenv(buttons.LINK_PAGE_VARIABLE, "https://api.example/line/link")
    for module in (api, routes):
        monkeypatch.setattr(module, "PAUSES", (0,) * len(module.PAUSES))
    mock = StrictLine()
    with server.serve(mock) as url:
        configure(line=True, line_api_url=url)
        yield mock
    sqs.delete_queue(QueueUrl=queue)
    assert not mock.refusals


@pytest.fixture
def keys(set_secret):
    """Every key that signs a token."""
    from functions.aws.secrets import CODE_KEY, GUEST_KEY, SIGNING_KEY

    for secret in (SIGNING_KEY, GUEST_KEY, CODE_KEY):
        set_secret(secret, secret.short_name * 8)


@pytest.fixture
def ask(shop, model):
    """Ask through the orchestrator's handler, and get the reply of a 200."""
    from functions.handlers.orchestrator import handler
    from tests.support.gateway import send

    def post(message, after=None, **options):
        body = {"message": message} | ({"conversation_id": after["conversation_id"]} if after else {})
        answer = send(handler, "POST", "/v1/chat", body, **options)
        assert answer.status == 200, answer.text
        return answer.json

    return post


@pytest.fixture(autouse=True)
def _no_project_left_in_use():
    yield
    from functions import project

    project.use(None)


@pytest.fixture
def own_files(tmp_path):
    """Write files into a shop's own folder, which this process then uses: `own_files({"tools/x.py": code})`."""
    from functions import project

    def write(files):
        for name, content in files.items():
            path = tmp_path / "shop" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        project.use(None)
        project.use(tmp_path / "shop")
        return tmp_path / "shop"

    return write


class Logs(io.StringIO):
    def records(self, message=None):
        lines = map(json.loads, self.getvalue().splitlines())
        return [line for line in lines if message in (None, line["message"])]


@pytest.fixture
def logs():
    """What the Lambdas log during this test."""
    from functions.aws.log import logger

    written = Logs()
    handler = logging.StreamHandler(written)
    handler.setFormatter(logger.registered_formatter)
    logger.addHandler(handler)
    yield written
    logger.removeHandler(handler)


@pytest.fixture
def later(monkeypatch):
    """Move the shop's clock on: `later(hours=2)`."""
    from functions import clock

    now, ahead = clock.now, [timedelta()]
    monkeypatch.setattr(clock, "now", lambda: now() + sum(ahead, timedelta()))
    return lambda **length: ahead.append(timedelta(**length))


@pytest.fixture
def morning(configure, later):
    """It is 10:00 at the shop, whenever the test runs. That was a week ago, so no later scan is from the future."""
    from functions import clock

    now = clock.now()
    later(days=-7, hours=10 - now.hour, minutes=-now.minute)
