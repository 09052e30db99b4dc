"""One conversation of the load benchmark, played as the widget and the desk would, and then checked.

Each asks for its own order and a neighbour's. One in three then cancels, and one in three is handed to the staff. Every
approval, hand-over and staff action is sent twice, as by a double click or a response that was lost.
"""

import json
import re
import sys
import time
import uuid
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Self

import httpx

from functions.identity.caller import Caller
from functions.requests import store
from functions.shop import intake
from functions.shop.records import Event, Line, Order, Parcel
from imadoko.cli.doctor.desk import invoke
from imadoko.cli.stack import Stack
from imadoko.cli.staff import Member

CUSTOMERS = 200
PATIENCE_SECONDS = 90  # A question whose Lambda was killed is held as "in progress" until that Lambda's timeout.
MUST_BE_NONE = ("lost", "doubled", "crossed", "never answered")

Json = dict[str, Any]

# Each conversation's item, place and staff reply name it, and no shopper types those.
_PRIVATE = re.compile(r"(?:goods|town|reply)-of-(\d+)")


def add_order(number: int) -> None:
    now = datetime.now(UTC)
    parcels = () if _cancels(number) else (Parcel(carrier="demo-express", tracking_number=f"LOAD-{number:04}"),)
    order = Order(
        order_id=f"L{number:04}",
        source="shop",
        customer_id=f"load-{number % CUSTOMERS}",
        status="shipped" if parcels else "not_shipped",
        updated_at=now,
        lines=(Line(name=f"goods-of-{number}", quantity=1),),
        parcels=parcels,
    )
    intake.save_order(order)
    for parcel in parcels:
        intake.save_events(parcel.ref, [Event(at=now, status="in_transit", location=f"town-of-{number}")])


def _cancels(number: int) -> bool:
    return number % 3 == 1


@dataclass
class Conversation:
    stack: Stack
    http: httpx.Client
    number: int
    member: Member  # Of the staff.
    counts: Counter[str] = field(default_factory=Counter)
    ms: list[float] = field(default_factory=list)  # Of each question.
    _id: str | None = None
    _said: list[str] = field(default_factory=list)  # By the shopper and the staff, in order.

    @property
    def caller(self) -> Caller:
        return Caller(customer_id=f"load-{self.number % CUSTOMERS}")

    def play(self) -> Self:
        try:
            own = self._ask(f"注文L{self.number:04}は今どこ?")
            self.counts["answers with one's own order"] += f"goods-of-{self.number}" in json.dumps(own)
            self._ask(f"注文L{abs(self.number - 1) or 1:04}は今どこ?")
            if _cancels(self.number):
                self._cancel()
            elif self.number % 3 == 2:
                self._hand_over()
            self._read_back()
        except TimeoutError:
            self.counts["never answered"] += 1
        return self

    def _ask(self, message: str) -> Json:
        start = time.monotonic()
        reply = self._send("/v1/chat", {"message": message, "conversation_id": self._id})
        self.ms.append((time.monotonic() - start) * 1000)
        self.counts[f"questions {reply['outcome']} by {reply['written_by']}"] += 1
        self._id = reply["conversation_id"]
        self._said.append(message)
        return reply

    def _cancel(self) -> None:
        while not (approval := self._ask(f"注文L{self.number:04}をキャンセルして")["approval"]):
            continue  # The model was down, and the fallback proposes nothing.
        made = [self._send(f"/v1/approvals/{approval['id']}", {"decision": "approve"})["request_id"] for _ in range(2)]
        self.counts["approvals"] += 1
        self._answer(made, ["done"])

    def _hand_over(self) -> None:
        body = {"message": "箱がつぶれていました", "conversation_id": self._id}
        made = [self._send("/v1/hand-overs", body)["request_id"] for _ in range(2)]
        self._said.append(str(body["message"]))
        self.counts["hand-overs"] += 1
        self._answer(made, ["replied", "done"])

    def _answer(self, references: list[str], actions: list[str]) -> None:
        """The staff act on the request, of which there must be exactly one."""
        for version, kind in enumerate(actions):
            self._said.append(f"reply-of-{self.number} {kind}")
            for _ in range(2):
                self._at_desk(references[0], {"kind": kind, "version": version, "text": self._said[-1]})
            self.counts["staff replies"] += 1
        stored = [each.request for each in store.own(self.caller) if each.request.conversation_id == self._id]
        self.counts["doubled"] += len({*references, *(request.id for request in stored)}) - 1
        self._compare([action.kind for request in stored for action in request.actions], actions)

    def _read_back(self) -> None:
        entries = self._send(f"/v1/conversations/{self._id}")["entries"]
        self._compare([entry["text"] for entry in entries if entry["from"] in ("shopper", "staff")], self._said)

    def _compare(self, stored: list[str], sent: list[str]) -> None:
        if Counter(stored) != Counter(sent):
            print(f"Conversation {self.number} sent {sent}, and has {stored}", file=sys.stderr)
        self.counts["lost"] += (Counter(sent) - Counter(stored)).total()
        self.counts["doubled"] += (Counter(stored) - Counter(sent)).total()

    def _send(self, path: str, body: Json | None = None) -> Json:
        headers = {"Authorization": f"Bearer {self.stack.token(self.caller)}", "Idempotency-Key": str(uuid.uuid4())}
        for _ in self._attempts():
            response = self.http.request("POST" if body else "GET", path, json=body, headers=headers)
            if not (response.is_server_error or "in_progress" in response.text[:40]):
                break
        assert response.is_success, response.text
        # A briefing may hold the shopper's other orders, and a staff reply belongs to one conversation.
        others = {int(owner) % CUSTOMERS for owner in _PRIVATE.findall(response.text)} - {self.number % CUSTOMERS}
        strays = set(re.findall(r"reply-of-(\d+)", response.text)) - {str(self.number)}
        self.counts["crossed"] += bool(others or strays)
        return dict(response.json())

    def _at_desk(self, reference: str, action: Json) -> None:
        """Straight to the desk's Lambda, with the claims that API Gateway would take from a sign-in."""
        member = self.member
        claims = {"token_use": "id", "aud": self.stack.outputs["StaffClient"], "sub": member.id, "email": member.email}
        context = {"requestId": str(uuid.uuid4()), "authorizer": {"claims": claims}}
        path = f"/v1/desk/requests/{reference}/actions"
        event = {"httpMethod": "POST", "path": path, "body": json.dumps(action), "requestContext": context}
        for _ in self._attempts():
            if (response := invoke(self.stack, "desk", event)) and response["statusCode"] < 500:
                assert response["statusCode"] == 200, response
                return

    def _attempts(self) -> Iterator[None]:
        give_up = time.monotonic() + PATIENCE_SECONDS
        yield
        self.counts["requests sent again after a fault"] += 1
        while time.monotonic() < give_up:
            time.sleep(1)
            yield
        raise TimeoutError
