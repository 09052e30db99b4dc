"""Questions that the agent could not answer, and the answers that staff write to them."""

import pytest

from functions.orchestrator.handler import handler as orchestrator
from functions.shop import catalog
from tests.support.desk import FIRST, SECOND, at_desk
from tests.support.gateway import C002, send
from tests.support.reading import run
from tests.support.scripted import call, reply, says

DISCOUNT = "Do you have a policy on student discounts?"


def unanswered():
    return at_desk("GET", "questions").json["unanswered"]


def write(question, answer, by=FIRST, **more):
    return at_desk("POST", "answers", {"question": question, "answer": answer, **more}, by=by)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (DISCOUNT, "Students get 10% off: https://shop.example/students"),
        ("Do you sell kayaks?", "No, but paddles arrive in May."),
        ("学割はありますか？", "学生証のご提示で1割引です。"),
    ],
)
def test_a_written_answer_is_used_from_then_on(ask, model, question, answer):
    ask(question)
    ask(question.upper(), caller=C002)
    ask("Where is order A1001?")
    (listed,) = unanswered()
    assert len(listed["ids"]) == 2

    (written,) = write(question, answer, settles=listed["ids"]).json["answers"]
    asked = ask(question)
    assert (written["by"], answer in str(asked["steps"][-1]["result"]), unanswered()) == (FIRST, True, [])
    model.script(reply(call(asked["steps"][-1]["tool"], asked["steps"][-1]["arguments"])), says(answer))
    assert ask(question)["text"] == answer  # A link in it passes the answer check.

    at_desk("POST", f"answers/{written['id']}/remove", {})
    assert answer not in str(ask(question))


def test_a_product_search_brings_only_the_staffs_answer_that_is_about_it(shop):
    write("Do you sell kayaks?", "No.")
    assert run("search_products", query="kayak")["staff_answer"] == {"question": "Do you sell kayaks?", "answer": "No."}
    assert "staff_answer" not in run("search_products", query="キーボード")


def test_replacing_the_policies_leaves_the_staffs_answers(shop):
    write(DISCOUNT, "Yes, 10%.")
    catalog.put_policies({"new.md": "# Returns\nNone."}, replace=True)

    assert catalog.imported_names() == {"new.md"}
    assert [passage.text for passage in catalog.find_passages("student discounts", 3)] == ["Yes, 10%."]


def test_of_two_answers_to_one_question_the_second_writer_must_have_read_the_first(shop):
    (first,) = write(DISCOUNT, "Yes.").json["answers"]
    assert write(DISCOUNT.lower(), "No.", SECOND).error == (409, "answer_changed")

    (second,) = write(DISCOUNT, "No.", SECOND, id=first["id"], seen="Yes.").json["answers"]
    assert (second["answer"], second["by"]) == ("No.", SECOND)


def test_a_question_goes_when_it_is_dismissed_or_its_shopper_deletes_the_conversation(ask):
    ask("Do you sell kayaks?")
    asked = ask(DISCOUNT)
    send(orchestrator, "DELETE", f"/v1/conversations/{asked['conversation_id']}")

    (left,) = unanswered()
    assert left["question"] == "Do you sell kayaks?"
    assert at_desk("POST", "questions", {"ids": left["ids"]}).json["unanswered"] == []
