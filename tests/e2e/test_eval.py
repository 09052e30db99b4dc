import json

from functions.aws.tables import CONVERSATIONS
from functions.counters import quotas
from functions.identity.caller import Caller
from tests.support.scripted import fails, says

TWO = ("--only", "on-its-way-ja", "--only", "not-shipped-en")


def test_a_wrong_model_fails_where_a_saved_run_passed(imadoko, model, tmp_path):
    saved = str(tmp_path / "before.json")
    passed = imadoko("eval", *TWO, "--repeat", "2", "--save", saved)
    assert "tests the wiring only" in passed.stdout
    assert "pass^2" in passed.stdout

    model.otherwise = lambda *_: says("明日届きます。")
    failed = imadoko("eval", *TWO, "--compare", saved, "--json", check=False)

    run = json.loads(failed.stdout)
    assert (failed.returncode, run["scores"]["all"]["pass_1"]) == (1, 0)
    assert "below the threshold" in failed.stderr
    assert [(change["before"], change["now"]) for change in run["changes"]] == [(1, 0), (1, 0)]
    assert all(trial["failure"]["trace_id"] for trial in run["failures"])


def test_a_single_trial_has_one_score(imadoko, model):
    assert imadoko("eval", "--only", "not-shipped-en").stdout.count("pass^") == 1


def test_a_spent_quota_does_not_stop_a_run_and_the_fallback_fails_it(imadoko, model, tmp_path):
    cases = tmp_path / "cases.yaml"
    cases.write_text("cases: [{id: hello, as: {customer: spent}, turns: [{say: Hello there}]}]")
    pk, sk = quotas.question_counter(Caller(customer_id="spent"))
    CONVERSATIONS.put({"pk": pk, "sk": sk, "questions": 10**9})
    model.script(fails(403, "AccessDeniedException", "No access."))

    run = json.loads(imadoko("eval", str(cases), "--json", check=False).stdout)

    assert run["failures"][0]["failure"]["faults"] == ["the fallback answered (model_failed)"]


def test_a_case_that_needs_a_setting_which_is_off_is_left_out(imadoko, tmp_path):
    cases = tmp_path / "cases.yaml"
    cases.write_text(
        "cases: [{id: hello, as: {visitor: true}, needs: [visitors], turns: [{say: Hello there}]},"
        " {id: ahead, needs: [look_ahead], turns: [{say: Hello there, says: never said}]}]"
    )
    assert "Left out 1 of the cases, since this stack has no look_ahead" in imadoko("eval", str(cases)).stderr


def test_prod_is_refused(imadoko):
    assert "does not run on prod" in imadoko("eval", "--stage", "prod", check=False).stderr
