"""The load test for mail: many mails on the local stack, with repeats, a failing model and killed Lambdas.

Each asks for its sender's own order and a neighbour's. One in five is unproved, and one in four is delivered twice.
"""

import random
import re
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from email.message import EmailMessage
from pathlib import Path

from benchmarks import load
from functions.aws import clients
from functions.aws.tables import CONVERSATIONS
from functions.conversations import layout
from functions.outbox import store as outbox
from functions.requests import store
from functions.shop import intake
from functions.shop.records import Line, Order
from imadoko.cli.local import receiving, run, stand_in
from imadoko.cli.local.converse_server import ConverseServer, Raw
from imadoko.cli.local.mailbox import Mail

MAIL_IN = "help@in.shop.example"
SETTINGS = load.SETTINGS | {"mail_from": "help@shop.example", "mail_in": MAIL_IN, "mail_mode": "live"}
MAILS_OF_A_SENDER = 5
IN_THE_QUEUE = 5  # As many as the stack lets its worker take at once.
PATIENCE_SECONDS = 900  # A mail whose Lambda was killed comes back after 100 s, and may be unlucky again.
MUST_BE_NONE = ("lost", "doubled", "crossed")


def main(mails: int = 1000) -> Counter[str]:
    chance = random.Random(1)
    failure = Raw(500, {"message": "A fault that the benchmark asked for."}, "InternalServerException")
    with (
        tempfile.TemporaryDirectory() as logs,
        ConverseServer(lambda *asked: failure if chance.random() < 0.2 else stand_in.respond(*asked)) as model,
        run.running(run.local_settings(SETTINGS), logs=Path(logs), model_url=model.url, with_demo=False) as stack,
        ThreadPoolExecutor(1) as pool,
    ):
        done = threading.Event()
        kinds = ["mail-in-worker", "orchestrator", "approvals", "escalations", "mailer"]
        killed = pool.submit(load.kill_workers, stack, kinds, done)
        try:
            counts = _deliver(stack, mails)
        finally:
            done.set()
        _wait_until_still(stack)
        counts += killed.result() + _check(stack.mails, mails)

    print("| | With faults |\n|---|---|")
    for name in sorted({*MUST_BE_NONE, *counts}):
        print(f"| {name} | {counts[name]} |")
    assert not any(counts[name] for name in MUST_BE_NONE), counts
    return counts


def _sender(number: int) -> str:
    return f"shopper-{number // MAILS_OF_A_SENDER}@example.com"


def _is_proved(number: int) -> bool:
    return number % 5 != 4


def _deliver(stack: run.LocalStack, mails: int) -> Counter[str]:
    counts: Counter[str] = Counter()
    for number in range(mails):
        lines = (Line(name=f"goods-of-{number}", quantity=1),)
        facts = {"source": "shop", "status": "not_shipped", "updated_at": datetime.now(UTC), "lines": lines}
        intake.save_order(Order(order_id=f"L{number:04}", email=_sender(number), **facts))
        mail = EmailMessage()
        mail["From"], mail["Subject"], mail["Message-ID"] = _sender(number), "Orders", f"<{number}@example.com>"
        neighbours = abs(number - MAILS_OF_A_SENDER) + 1
        mail.set_content(f"Where is order L{number:04}?\nWhere is order L{neighbours:04}?\n\nmail-number-{number}-")
        for _ in range(2 if number % 4 == 0 else 1):
            receiving.deliver(mail.as_bytes(), MAIL_IN, "pass" if _is_proved(number) else "none")
            counts["deliveries"] += 1
        while _in_queue(stack, "mail-in", "ApproximateNumberOfMessages") >= IN_THE_QUEUE:
            time.sleep(0.2)
        if number % 100 == 99:
            print(f"{number + 1:,} of {mails:,} mails", file=sys.stderr, flush=True)
    return counts + Counter(mails=mails)


def _in_queue(stack: run.LocalStack, name: str, *kinds: str) -> int:
    sqs = clients.client("sqs", read_timeout=60)
    url = sqs.get_queue_url(QueueName=f"{stack.settings.prefix}-{name}")["QueueUrl"]
    return sum(map(int, sqs.get_queue_attributes(QueueUrl=url, AttributeNames=list(kinds))["Attributes"].values()))


def _wait_until_still(stack: run.LocalStack) -> None:
    give_up = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < give_up:
        queued = _in_queue(stack, "mail-in", "ApproximateNumberOfMessages", "ApproximateNumberOfMessagesNotVisible")
        if not queued and not any(item.due for item in outbox.waiting()):
            return
        time.sleep(2)


def _check(sent: list[Mail], mails: int) -> Counter[str]:
    def number_in(text: str) -> int:
        [number] = set(re.findall(r"mail-number-(\d+)-", text))
        return int(number)

    turns = [layout.from_item(item) for item in CONVERSATIONS.scan() if layout.is_a_turn(item["sk"])]
    turns_of = Counter(number_in(turn.shopper.text) for turn in turns)
    in_the_inbox = Counter(number_in(each.request.summary) for each in store.of_the_shop(only_open=True))
    unconfirmed = {item.message.conversation_id for item in outbox.waiting() if item.message and item.error}
    listed = {number_in(turn.shopper.text) for turn in turns if turn.conversation_id in unconfirmed}

    counts: Counter[str] = Counter({"in the inbox": len(in_the_inbox), "listed as perhaps not sent": len(listed)})
    answers: Counter[int] = Counter()
    for mail in sent:
        number = int(mail.headers["In-Reply-To"].strip("<").partition("@")[0])
        answers[number] += 1
        told_of = {int(each) for each in re.findall(r"(?:goods-of-|Order L)(\d+)(?= is|\))", mail.text)}
        owners = {_sender(each) for each in {number, *told_of}}
        counts["crossed"] += owners != {mail.to} or not _is_proved(number)
        counts["mails that told of the sender's order"] += number in told_of
    for number in range(mails):
        counts["lost"] += not (turns_of[number] and (answers[number] or in_the_inbox[number] or number in listed))
        counts["doubled"] += max(turns_of[number], answers[number], in_the_inbox[number]) > 1
    return counts + Counter({"mails sent": len(sent)})
