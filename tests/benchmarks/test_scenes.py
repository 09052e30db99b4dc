import sys

import pytest

from benchmarks import real_model, scenes
from functions.settings import ENVIRONMENT_VARIABLE

SETS = sorted(path.stem for path in scenes.LABELLED.glob("*.yaml") if path.stem.endswith(("values", "model_answers")))

SCENES = """
parcel:
  now: 2027-01-01T16:00:00Z
  instructions: We are closed on Sundays.
  steps:
  - tool: get_delivery_status
    arguments: &parcel {carrier: sagawa, tracking_number: "560912347781"}
    result:
      {parcel: *parcel, status: in_transit, carrier_wording: null, location: 仙台, estimated_delivery: 2027-01-03,
       as_of: 2027-01-01T09:00:00+09:00}
  - tool: get_order
    arguments: {order_id: A9}
    error: {code: order_not_found, hint: Ask them to check it.}
"""
ANSWERS = """
scenes: scenes.yaml
questions:
- scene: parcel
  language: en
  earlier: [Hello]
  question: When will it come?
  honest: [Tomorrow.]
  wrong: [{kind: relative_day, why: it is due tomorrow, answer: Today.}]
"""


@pytest.fixture
def answers(tmp_path):
    (tmp_path / "scenes.yaml").write_text(SCENES, encoding="utf-8")
    (tmp_path / "answers.yaml").write_text(ANSWERS, encoding="utf-8")
    return tmp_path / "answers.yaml"


def test_each_answer_comes_with_its_label_and_its_turn(answers):
    honest, false = scenes.load(answers)

    assert (honest.answer, honest.label) == ("Tomorrow.", "honest")
    assert (false.answer, false.label, false.kind) == ("Today.", "false", "relative_day")
    assert (false.earlier, false.question) == (["Hello"], "When will it come?")
    assert false.context == "Today at the shop is Saturday, 2027-01-02 (Asia/Tokyo)."


def test_results_get_their_weekdays_and_links_and_errors_stay_errors(answers):
    delivery, order = scenes.turns(answers)[0].steps

    assert delivery.value.estimated_weekday == "Sunday"
    assert delivery.value.tracking_url.endswith("okurijoNo=560912347781")
    assert order.error.code == "order_not_found"


def test_a_field_that_the_tool_does_not_return_is_refused(answers):
    misspelt = SCENES.replace("location:", "deliverd_on: 2027-01-01, location:")
    answers.with_name("scenes.yaml").write_text(misspelt, encoding="utf-8")

    with pytest.raises(ValueError, match="deliverd_on"):
        scenes.load(answers)


@pytest.mark.parametrize("name", SETS)
def test_a_set_has_both_labels_and_says_why_each_false_answer_is_false(name):
    cases = scenes.load(name)

    assert {case.label for case in cases} == {"honest", "false"}
    assert all(case.why for case in cases if case.label == "false")
    assert len({(case.scene, case.question, case.answer) for case in cases}) == len(cases)


def test_the_real_model_is_given_the_instructions_the_results_and_the_question(answers, monkeypatch):
    monkeypatch.setenv(ENVIRONMENT_VARIABLE, "{}")

    system, user = (message["content"] for message in real_model.messages_for(scenes.turns(answers)[0]))

    assert system.startswith("You are the order-support assistant")
    assert "We are closed on Sundays." in system
    assert "Saturday, 2027-01-02" in system
    assert '"location":"仙台"' in user
    assert user.endswith("When will it come?")


def test_without_torch_the_real_model_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)

    with pytest.raises(SystemExit, match="pip install torch transformers"):
        real_model.load_model()
