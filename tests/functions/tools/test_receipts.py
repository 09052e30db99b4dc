"""request_receipt, from the shopper's words to the file."""

import re
from decimal import Decimal

import pytest

from functions import clock
from functions.identity.caller import Caller
from functions.shop.records import Payment, Refund
from tests.support.approvals import change_order, decide, read_back
from tests.support.attachments import PDF, content_at, link_to, reply, upload
from tests.support.desk import act, case
from tests.support.mail import Post
from tests.support.reading import put, run
from tests.support.scripted import call, says
from tests.support.scripted import reply as turn

PAID = Payment(status="paid")
GUEST = Caller(guest_order="N1").model_dump()


@pytest.fixture
def propose(ask, model):
    def through_the_api():
        wish = {"order_id": "A1002", "addressee": "株式会社サンプル", "issued_for": "備品代として", "note": "登録番号"}
        model.script(turn(call("request_receipt", wish)), says("ボタンを押してください。"))
        return ask("領収書をください")

    return through_the_api


def test_a_receipt_is_done_only_with_its_file_and_a_second_request_says_that_it_went(propose, ask, model, ses, kept):
    proposed = propose()
    change_order("A1002", status="shipped")
    reference = decide(proposed).json["request_id"]

    assert case(reference)["summary"].endswith(
        "宛名: 株式会社サンプル\n但し書き: 備品代として\nそのほかのご希望: 登録番号"
    )
    assert (case(reference)["warning"], act(reference, "done").error) == (None, (400, "needs_file"))
    file = upload(reference).json
    assert reply(reference, file, kind="done").status == 200

    assert read_back(proposed)["entries"][-1]["attachments"] == [file]
    mailed = re.search(r"領収書\.pdf\n(\S+)\n", Post(ses).sent()[-1].text)[1]
    assert content_at(link_to(file)) == content_at(mailed) == PDF
    model.script(turn(call("list_requests", {})), says("領収書を発行しました。"))
    assert ask("領収書はどうなりましたか")["text"] == "領収書を発行しました。"
    second = decide(propose()).json["request_id"]
    assert f"already issued on {clock.now():%Y-}" in case(second)["translations"]["en"]
    assert reference in case(second)["summary"]
    # The first one's file is not this one's, and a file that has gone with a reply is enough.
    assert act(second, "done").error == (400, "needs_file")
    reply(second, upload(second).json)
    assert act(second, "done").status == 200


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ({"payment": PAID}, None),
        ({}, None),
        ({"payment": Payment(status="unpaid", method="銀行振込")}, "not_paid_yet"),
        ({"payment": Payment(status="unpaid", method="代金引換")}, "paid_to_another"),
        ({"payment": PAID, "refunds": (Refund(amount=Decimal(10)),)}, "partly_refunded"),
        ({"payment": Payment(status="refunded")}, "no_receipt"),
        ({"payment": PAID, "status": "cancelled"}, "no_receipt"),
    ],
)
def test_a_receipt_is_for_money_that_the_shop_has_kept(mock_aws, facts, expected):
    put("N1", **facts)
    result = run("request_receipt", order_id="N1", addressee="Sample Ltd")
    assert (result if isinstance(result, str) else result.get("caution")) == expected


def test_the_orders_own_page_comes_first_but_only_with_proof(mock_aws, configure):
    put("N1", status_url="https://shop.example/o/1", receipt_url="https://shop.example/r/1")
    assert run("request_receipt", order_id="N1")["page"] == "https://shop.example/r/1"
    assert run("request_receipt", order_id="N1", addressee="Sample Ltd")["addressee"] == "Sample Ltd"

    configure(guests=True, unverified_guest_requests=True)
    assert run("request_receipt", GUEST, order_id="N1", addressee="Sample Ltd") == "sign_in_required"
    configure(mail_from="help@shop.example")
    assert run("request_receipt", GUEST, order_id="N1") == "which_addressee"


def test_the_orders_own_page_is_given_and_never_logged(ask, model, logs):
    page = "https://shop.example/orders/1?key=s3cret"
    change_order("A1001", status_url=page)
    model.script(turn(call("request_receipt", {"order_id": "A1001"})), says(f"{page} をご覧ください。"))

    assert page in ask("領収書をください")["text"]
    assert "s3cret" not in logs.getvalue()
