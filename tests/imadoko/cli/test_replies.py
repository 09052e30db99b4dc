import json

from imadoko.cli import output, replies

HOSTILE = "[bold red]x[/] :smile: \x1b]0;title\x07\x9b2J\r\u202e"


def reply(**changes):
    return {
        "outcome": "answered",
        "written_by": "model",
        "model": "stand-in",
        "text": "It is on its way.",
        "trace_id": "t1",
        "cards": [],
        "steps": [],
        "usage": {"model_calls": 1, "tool_calls": 0},
    } | changes


def test_markup_and_escape_codes_stay_text_wherever_they_are(capsys):
    step = {"tool": HOSTILE, "arguments": {HOSTILE: 1}, "status": "error", "error": HOSTILE, "ms": 1, "model_call": 1}
    card = {"kind": "order", "items": [{"name": HOSTILE}]}

    replies.show(reply(text=HOSTILE, steps=[step | {"result": {"name": HOSTILE}}], cards=[card]))

    shown = capsys.readouterr().out
    assert shown.count("red]x[/]") == 6
    assert shown.count(":smile:") == 6
    assert not set(shown) & set("\x1b\x07\x9b\r\u202e")


def test_a_card_says_what_it_leaves_out_and_what_is_late(capsys):
    order = {"kind": "order", "items": [{"name": "Mug"}], "more_items": 3, "payment": {"status": "unpaid"}}

    replies.show(reply(cards=[order, {"kind": "delivery", "overdue": True}]))

    shown = " ".join(capsys.readouterr().out.replace("│", "").split())
    assert "items name Mug and 3 more payment status unpaid" in shown
    assert "overdue yes" in shown


def test_fallback_is_not_passed_off_as_the_model(capsys):
    step = {"tool": "get_order", "arguments": {}, "status": "success", "error": None, "ms": 1, "model_call": None}

    replies.show(reply(written_by="fallback", steps=[step], usage={"model_calls": 0, "tool_calls": 1}))

    shown = capsys.readouterr().out
    assert "Agent (fallback, without the model): " in shown
    assert "get_order" in shown
    assert "stand-in" not in shown


def test_json_keeps_japanese_readable_and_escapes_what_a_terminal_would_obey(capsys):
    output.print_json({"text": f"配送中{HOSTILE}\ud800"})

    printed = capsys.readouterr().out
    assert json.loads(printed) == {"text": f"配送中{HOSTILE}\ud800"}
    assert "配送中" in printed
    assert not set(printed) & set("\x1b\x9b\u202e")
