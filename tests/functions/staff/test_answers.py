"""Questions that the agent could not answer, and the answers that staff write to them."""

import pytest

from functions.handlers.orchestrator import handler as orchestrator
from functions.shop import catalog
from functions.shop.catalog import policies
from functions.shop.catalog.passages import Passage
from functions.staff import erasure
from tests.support.desk import FIRST, SECOND, at_desk, ticket
from tests.support.gateway import C001, C002, send
from tests.support.reading import run
from tests.support.scripted import call, reply, says

DISCOUNT = "Do you have a policy on student discounts?"


def unanswered():
    return at_desk("GET", "questions").json["unanswered"]


def write(question, answer, by=FIRST, **more):
    return at_desk("POST", "answers", {"question": question, "answer": answer, **more}, by=by)


@pytest.mark.parametrize(
    ("question", "reworded", "answer"),
    [
        (DISCOUNT, "Student discounts", "Students get 10% off: https://shop.example/students"),
        ("Do you sell kayaks?", "Kayaks", "No, but paddles arrive in May."),
        ("学割はありますか？", "学割について", "学生証のご提示で1割引です。"),
    ],
)
def test_a_written_answer_is_used_from_then_on(ask, model, question, reworded, answer):
    ask(question)
    ask(question.upper(), caller=C002)
    ask("Where is order A1001?")
    (listed,) = unanswered()
    assert len(listed["ids"]) == 2

    (written,) = write(reworded, answer, settles=listed["ids"]).json["answers"]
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
    assert [passage.text for passage in catalog.look_up("student discounts", 3).passages] == ["Yes, 10%."]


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


PERSONAL = "Do you have a policy on sugar? I have had diabetes for ten years and live alone at 神宮前1-2-3, 150-0001."


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (PERSONAL, "Our tea has none."),
        (PERSONAL.upper()[:90], "Our tea has none."),
        ("Sugar", f"You asked: {PERSONAL}"),
        ("Sugar, for 神宮前１−２−３", "Our tea has none."),
        ("Sugar", "We deliver to 神宮前1丁目2番3号."),
        ("Sugar", "We deliver to 1500001."),
    ],
)
def test_a_shoppers_words_are_not_published(ask, question, answer):
    ask(PERSONAL)

    assert write(question, answer, settles=unanswered()[0]["ids"]).error == (400, "shoppers_words")
    assert (at_desk("GET", "questions").json["answers"], len(unanswered())) == ([], 1)


def test_a_question_that_has_been_settled_is_not_published_either(ask):
    ask(PERSONAL)
    write("Sugar in our tea", "There is none.", settles=unanswered()[0]["ids"])

    assert write(PERSONAL, "There is none.").error == (400, "shoppers_words")


def test_erasure_removes_an_answer_that_copies_a_ticket_but_not_one_that_a_shopper_repeated(ask):
    write("Do you sell kayaks?", "We sell none.")
    ask("Do you sell kayaks?")
    ticket(PERSONAL)
    assert write("Sugar", f"Asked: {PERSONAL}").status == 200

    erasure.execute(erasure.plan(C001))

    assert [each["question"] for each in at_desk("GET", "questions").json["answers"]] == ["Do you sell kayaks?"]


def test_erasing_a_shopper_removes_the_answer_that_was_written_for_them(ask, shop):
    asked = ask(PERSONAL)
    write("Sugar in our tea", "There is none.", settles=unanswered()[0]["ids"])
    write("Kayaks", "We sell none.")
    send(orchestrator, "DELETE", f"/v1/conversations/{asked['conversation_id']}")

    erasure.execute(erasure.plan(C002))
    assert "There is none." in str(run("search_policies", query="sugar"))
    plan = erasure.plan(C001)
    erasure.execute(plan)

    assert (plan.counts["catalog"], "sugar" in str(shop.items("catalog")).lower()) == (1, False)
    assert [each["question"] for each in at_desk("GET", "questions").json["answers"]] == ["Kayaks"]


@pytest.fixture
def released_answer(shop):
    """As format 2's desk stored it, with the shopper's question filled in."""
    name = f"{policies.BY_STAFF}0123abcd"
    policies.revise(lambda stored: {**stored, name: [Passage(name, PERSONAL, "Our tea has none.")]})


def test_a_question_that_the_released_desk_filled_in_is_withheld_until_it_is_saved_again(released_answer):
    results = str([run("search_policies", query="sugar"), run("search_products", query="sugar")])
    assert ("Our tea has none." in results, "diabetes" in results) == (True, False)
    assert "diabetes" not in str(run("search_policies", query="zzz"))
    (listed,) = at_desk("GET", "questions").json["answers"]
    assert (listed["question"], listed["is_question_withheld"]) == (PERSONAL, True)

    (saved,) = write("Sugar", listed["answer"], id=listed["id"], seen=listed["answer"]).json["answers"]

    assert (saved["id"], saved["is_question_withheld"]) == (listed["id"], False)
    assert run("search_policies", query="sugar")["passages"][0]["heading"] == "Sugar"


def test_erasure_knows_a_released_answer_by_its_words(released_answer, ask):
    ask(PERSONAL)

    erasure.execute(erasure.plan(C001))

    assert at_desk("GET", "questions").json["answers"] == []
