"""Our receipt rule lives beside every other, in moto's SES. `doctor` reads it, and the MX record from a name server."""

import json
import socket
import threading
from http.server import BaseHTTPRequestHandler
from types import SimpleNamespace
from urllib.parse import parse_qsl

import dns.message
import dns.rcode
import dns.resolver
import dns.rrset
import pytest
from botocore.awsrequest import AWSResponse
from moto.core import DEFAULT_ACCOUNT_ID
from moto.ses.models import ses_backends

from functions.aws import clients
from functions.handlers import mail_rule
from functions.settings import settings
from imadoko.cli.doctor import mail_in
from imadoko.cli.local import pages
from imadoko.cli.stack import Stack
from tests.support.gateway import lambda_context
from tests.support.sdk import hooked

ADDRESS, BUCKET = "help@in.shop.example", "raw-mail"


@pytest.fixture
def ses(mock_aws, configure):
    configure(mail_from="help@shop.example", mail_in=ADDRESS)
    clients.client("s3", read_timeout=60).create_bucket(
        Bucket=BUCKET, CreateBucketConfiguration={"LocationConstraint": "ap-northeast-1"}
    )

    def delete_rule(request, **_):  # moto lacks this call.
        asked = dict(parse_qsl(request.body))
        rules = ses_backends[DEFAULT_ACCOUNT_ID]["ap-northeast-1"].receipt_rule_set[asked["RuleSetName"]].rules
        rules[:] = [rule for rule in rules if rule["Name"] != asked["RuleName"]]
        done = b"<DeleteReceiptRuleResponse><DeleteReceiptRuleResult/></DeleteReceiptRuleResponse>"
        return AWSResponse(request.url, 200, {}, SimpleNamespace(stream=lambda: [done]))

    with hooked(clients.client("ses", attempts=6, read_timeout=10), "before-send.*.DeleteReceiptRule", delete_rule):
        yield clients.client("ses", read_timeout=60)
    clients.client("s3").delete_bucket(Bucket=BUCKET)
    ses_backends[DEFAULT_ACCOUNT_ID]["ap-northeast-1"].reset()


@pytest.fixture
def deploy(ses, configure):
    """Plays CloudFormation, and gives what was sent back to it."""
    answers = []
    topic = clients.client("sns", read_timeout=60).create_topic(Name="mail-in")["TopicArn"]

    class Responses(BaseHTTPRequestHandler):
        def do_PUT(self):
            assert self.headers["Content-Type"] == ""
            answers.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(200)
            self.end_headers()

    with pages.serve(Responses, port=0) as url:

        def request(kind, stage="staging", address=ADDRESS, **more):
            configure(stage=stage)
            properties = {
                "RuleName": f"imadoko-{stage}-{address[0]}",
                "Address": address,
                "Bucket": BUCKET,
                "Topic": topic,
            }
            names = {"StackId": "stack", "RequestId": "request", "LogicalResourceId": "MailInRule"}
            event = {"RequestType": kind, "ResponseURL": url, "ResourceProperties": properties, **names, **more}
            mail_rule.handler(event, lambda_context())
            assert answers[-1].items() >= names.items()
            return answers[-1]

        yield request


def active():
    name, rules = mail_rule.active_rules()
    return name, sorted(rule["Name"] for rule in rules)


def checked():
    return mail_in.rule(Stack(settings(), {"MailBucket": BUCKET}, ""))


def test_with_no_active_set_one_is_made_and_two_stages_share_it(deploy):
    assert checked().found == "no rule set is active"
    first = deploy("Create")
    assert (first["Status"], checked().status, deploy("Create")) == ("SUCCESS", "ok", first)
    deploy("Create", "prod", "orders@in.shop.example")
    assert active() == ("imadoko", ["imadoko-prod-o", "imadoko-staging-h"])

    deploy("Delete", PhysicalResourceId=first["PhysicalResourceId"])
    assert (active(), checked().status) == (("imadoko", ["imadoko-prod-o"]), "failed")


def test_the_accounts_own_set_stays_active_and_whole(deploy, ses):
    ses.create_receipt_rule_set(RuleSetName="theirs")
    ses.create_receipt_rule(
        RuleSetName="theirs", Rule={"Name": "invoices", "Enabled": True, "Recipients": ["a@b.example"]}
    )
    ses.set_active_receipt_rule_set(RuleSetName="theirs")

    made = deploy("Create")
    assert active() == ("theirs", ["imadoko-staging-h", "invoices"])
    deploy("Delete", PhysicalResourceId=made["PhysicalResourceId"])
    assert active() == ("theirs", ["invoices"])


def test_a_second_stage_with_the_same_address_fails_and_its_rollback_removes_nothing(deploy):
    deploy("Create")
    refused = deploy("Create", "prod")
    assert (refused["Status"], "Give each stage its own mail_in" in refused["Reason"]) == ("FAILED", True)

    assert deploy("Delete", "prod", PhysicalResourceId=refused["PhysicalResourceId"])["Status"] == "SUCCESS"
    assert active() == ("imadoko", ["imadoko-staging-h"])


def test_a_new_address_is_taken_before_the_old_one_is_given_up(deploy):
    old = deploy("Create")["PhysicalResourceId"]
    assert deploy("Update", address="new@in.shop.example", PhysicalResourceId=old)["PhysicalResourceId"] != old
    assert active()[1] == ["imadoko-staging-h", "imadoko-staging-n"]
    deploy("Delete", PhysicalResourceId=old)
    assert active()[1] == ["imadoko-staging-n"]


@pytest.mark.parametrize(
    ("recipients", "status"),
    [([], "failed"), (["in.shop.example"], "failed"), ([".shop.example"], "failed"), (["shop.example"], "ok")],
)
def test_the_doctor_sees_a_rule_that_stops_the_mail_first(deploy, monkeypatch, recipients, status):
    deploy("Create")
    name, rules = mail_rule.active_rules()
    stopping = {"Name": "stop", "Enabled": True, "Recipients": recipients, "Actions": [{"StopAction": {}}]}
    monkeypatch.setattr(mail_in, "active_rules", lambda: (name, [stopping, *rules]))
    assert checked().status == status


SES = "inbound-smtp.ap-northeast-1.amazonaws.com."


@pytest.mark.parametrize(
    ("records", "status", "found"),
    [
        ([f"10 {SES.upper()}"], "ok", "leads in.shop.example to SES"),
        (["10 inbound-smtp.us-east-1.amazonaws.com."], "failed", "us-east-1"),
        (["1 mx.other.example.", f"10 {SES}"], "failed", "mx.other.example"),
        ([], "failed", "has none"),
        (None, "warning", "no name server answered"),
    ],
)
def test_the_doctor_reads_the_mx_record(monkeypatch, records, status, found):
    def serve():
        packet, asker = server.recvfrom(512)
        answer = dns.message.make_response(dns.message.from_wire(packet))
        answer.set_rcode(dns.rcode.SERVFAIL if records is None else dns.rcode.NOERROR)
        if records:
            answer.answer.append(dns.rrset.from_text_list("in.shop.example.", 60, "IN", "MX", records))
        server.sendto(answer.to_wire(), asker)

    with socket.socket(type=socket.SOCK_DGRAM) as server:
        server.bind(("127.0.0.1", 0))
        resolver = dns.resolver.Resolver(configure=False)
        resolver.nameservers, resolver.port = ["127.0.0.1"], server.getsockname()[1]
        monkeypatch.setattr(dns.resolver, "default_resolver", resolver)
        threading.Thread(target=serve, daemon=True).start()
        finding = mail_in.mx_record("in.shop.example", "ap-northeast-1")
    assert (finding.status, found in finding.found) == (status, True)
