"""A turn does all that was asked: every proposal gets its button, and the model's words stand beside them."""

import pytest

from tests.support.approvals import ADDRESS, add_order, decide, stored
from tests.support.scripted import call, fails, reply, says
from tests.support.turns import ending, errors, kinds, order, results, track

SUMMARY = "Ask the shop to cancel order A1002."
SORRY = "I'm sorry about the mix-up."


def cancel(order_id="A1002"):
    return call("cancel_order", {"order_id": order_id})


def summaries(answer):
    return [approval["summary"] for approval in answer["approvals"]]


def test_two_cancellations_get_a_button_each_and_are_decided_apart(ask):
    add_order("A7001")

    answer = ask("Cancel A1002 and A7001")

    first, second = answer["approvals"]
    assert (summaries(answer), answer["approval"]) == ([SUMMARY, SUMMARY.replace("A1002", "A7001")], first)
    assert decide({"approval": second}).json["status"] == "requested"
    assert [request.order_id for request in stored()] == ["A7001"]
    assert decide({"approval": first}).json["status"] == "requested"
    assert [request.order_id for request in stored()] == ["A7001", "A1002"]


@pytest.mark.parametrize(
    ("question", "query", "text"),
    [
        (
            "When does A1001 arrive, cancel A1002, and what does a return cost?",
            "return cost",
            "Parcel DEMO-001 is in transit. Please confirm below. You pay the postage of a return.",
        ),
        (
            "A1001はいつ届く？A1002をキャンセルして、返品の送料は？",
            "返品の送料",
            "お荷物DEMO-001は配送中です。下のボタンでご確認ください。返送料はお客様のご負担です。",
        ),
    ],
    ids=["en", "ja"],
)
def test_the_rest_of_the_question_is_answered_beside_the_proposal(ask, model, question, query, text):
    model.script(reply(order(), cancel(), call("search_policies", {"query": query})), reply(track()), says(text))

    answer = ask(question)

    assert (ending(answer), len(answer["approvals"])) == (("needs_approval", "model"), 1)
    assert (errors(answer), kinds(answer), answer["text"]) == ([None] * 4, ["order", "delivery"], text)
    assert any(passage["source"].startswith("returns.") for passage in results(model.requests[1])[2]["passages"])


def test_the_model_is_told_that_a_proposal_has_not_been_sent(ask, model):
    model.script(reply(cancel()), says("Please confirm below."))

    ask("Cancel A1002")

    assert "Not sent yet" in results(model.requests[1])[0]["awaiting_approval"]


@pytest.mark.parametrize(
    ("final", "text"),
    [
        (says("Please confirm below."), f"{SORRY}\nPlease confirm below."),
        (says(f"{SORRY} Please confirm below."), f"{SORRY} Please confirm below."),
        (reply(), SORRY),
    ],
)
def test_an_apology_beside_a_proposal_is_shown_once(ask, model, final, text):
    model.script(reply(SORRY, cancel()), final)

    answer = ask("You got it wrong. Cancel A1002")

    assert (answer["text"], summaries(answer), ending(answer)) == (text, [SUMMARY], ("needs_approval", "model"))


@pytest.mark.parametrize(
    "failure",
    [
        [fails(403, "AccessDeniedException", "No.")],
        [reply("Partial", stop="max_tokens")],
        [reply("Blocked", stop="guardrail_intervened")],
        [says("I have cancelled order A1002.")] * 2,
    ],
    ids=["down", "cut off", "filtered", "false"],
)
def test_a_proposal_stands_when_the_model_then_fails(ask, model, logs, failure):
    model.script(reply(cancel()), *failure)

    answer = ask("Cancel A1002, and when do you open?")

    assert ending(answer) == ("needs_approval", "template")
    assert answer["text"] == f"{SUMMARY}\nIf you asked anything else, please ask it again."
    assert logs.records("turn")[0]["FailedTurns"] == 1
    assert decide(answer).json["status"] == "requested"


def test_a_false_claim_beside_a_proposal_is_not_shown_when_the_model_then_fails(ask, model):
    model.script(reply("I have cancelled order A1002.", cancel()), fails(403, "AccessDeniedException", "No."))

    assert ask("Cancel A1002")["text"].startswith(SUMMARY)


def test_a_proposal_in_the_last_call_stands_and_nothing_else_of_it_runs(ask, model, shop, configure):
    configure(max_model_calls=1)
    model.script(reply(SORRY, order(), cancel()))

    answer = ask("Cancel A1002, and where is A1001?")

    assert (summaries(answer), errors(answer), shop.invoked) == ([SUMMARY], [None, "limit_reached"], ["cancel_order"])
    assert answer["text"].startswith(SORRY)


def test_a_repeated_or_corrected_call_gives_one_button(ask, model):
    def move(address):
        return call("change_address", {"order_id": "A1002", "address": address})

    model.script(
        reply(move("大阪府大阪市北区梅田1-1-1")), reply(move(ADDRESS), move(ADDRESS)), says("ご確認ください。")
    )

    (summary,) = summaries(ask(f"A1002の住所を{ADDRESS}に"))
    assert summary.endswith(ADDRESS)
