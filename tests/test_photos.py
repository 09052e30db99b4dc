"""Photos of a return, on moto's S3. It enforces no form, so the limits are tried on the local stack too."""

import base64
import json

import httpx
import pytest

from functions import erasure
from functions.identity.caller import Caller
from functions.photos import handler
from functions.platform import aws
from tests.support.approvals import decide, read_back, stored
from tests.support.desk import act, at_desk, case
from tests.support.gateway import C001, C002, send
from tests.support.photos import PNG

DAMAGED = "A1009が壊れていたので返品したいです"


def forms(reference, types, **options):
    return send(handler, "POST", f"/v1/requests/{reference}/photo-forms", {"types": types}, **options)


def upload(reference, *contents, **options):
    """None stands for an upload that never arrives."""
    for form, content in zip(
        forms(reference, ["image/png"] * len(contents), **options).json["forms"], contents, strict=True
    ):
        if content:
            httpx.post(form["url"], data=form["fields"], files={"file": content}, trust_env=False).raise_for_status()


def attach(reference, **options):
    return send(handler, "POST", f"/v1/requests/{reference}/photos", {}, **options)


def test_five_photos_reach_the_desk_and_only_those_that_arrived_count(kept, ask):
    proposed = ask(DAMAGED)
    reference = decide(proposed).json["request_id"]

    upload(reference, PNG, None, PNG)
    assert [attach(reference).json["photos_left"] for _ in range(2)] == [3, 3]
    assert forms(reference, ["image/png"] * 4).error == (409, "no_more_photos")
    upload(reference, PNG, PNG, PNG)
    attach(reference)

    assert [message.photos for message in stored()[0].messages] == [2, 3]
    assert (case(reference)["photos"], read_back(proposed)["turns"][0]["approval"]["photos_left"]) == (5, 0)
    links = at_desk("GET", f"requests/{reference}/photos").json["links"]
    assert [httpx.get(link, trust_env=False).content for link in links] == [PNG] * 5


def test_a_form_fixes_the_place_the_type_and_the_size(kept, ask):
    reference = decide(ask(DAMAGED)).json["request_id"]

    (form,) = forms(reference, ["image/webp"]).json["forms"]

    conditions = json.loads(base64.b64decode(form["fields"]["policy"]))["conditions"]
    wanted = [{"Content-Type": "image/webp"}, ["content-length-range", 1, 10_000_000], {"key": f"{reference}/1"}]
    assert [each for each in wanted if each not in conditions] == []
    assert form["fields"]["x-amz-algorithm"] == "AWS4-HMAC-SHA256"
    assert forms(reference, ["image/svg+xml"]).error == (400, "invalid_request")


def test_a_file_that_is_no_picture_is_deleted_and_the_others_stay(kept, ask):
    reference = decide(ask(DAMAGED)).json["request_id"]
    upload(reference, b"<script>alert(1)</script>", PNG)

    assert attach(reference).error == (400, "invalid_photo")
    assert (kept(), case(reference)["photos"]) == ([f"{reference}/2"], 1)


def test_only_ones_own_open_return_of_damaged_goods_takes_them(kept, ask):
    damaged = decide(ask(DAMAGED)).json["request_id"]
    unwanted = decide(ask("B2001が不要になったので返品したいです", caller=C002), caller=C002).json["request_id"]

    assert forms(damaged, ["image/png"], caller=C002).error == (404, "request_not_found")
    assert forms(unwanted, ["image/png"], caller=C002).error == (409, "no_more_photos")
    act(damaged, "done")
    assert forms(damaged, ["image/png"]).error == (409, "no_more_photos")


@pytest.mark.parametrize("caller", [C001, Caller(guest_order="A1009", confirmed=True)], ids=["customer", "guest"])
def test_they_are_erased_with_their_person_even_if_never_attached(kept, ask, shop, caller):
    reference = decide(ask(DAMAGED, caller=caller), caller=caller).json["request_id"]
    upload(reference, PNG, caller=caller)
    attach(reference, caller=caller)
    upload(reference, PNG, caller=caller)

    erasure.execute(erasure.plan(C002))
    assert len(kept()) == 2
    erasure.execute(erasure.plan(C001))
    assert (kept(), reference in str(shop.items()), "order#A1009" in str(shop.items())) == ([], False, False)


@pytest.mark.parametrize("region", ["ap-northeast-1", "us-east-1"])
def test_a_form_is_signed_for_the_origin_that_the_stack_names(configure, monkeypatch, region):
    configure(region=region)
    monkeypatch.delenv("AWS_ENDPOINT_URL")  # Signing calls nothing.
    aws.forget_clients()
    try:
        assert (
            aws.client("s3").generate_presigned_post("bucket", "key")["url"]
            == f"https://bucket.s3.{region}.amazonaws.com/"
        )
    finally:
        aws.forget_clients()
