"""The stand-in's rule for asking whether the shop has answered."""

from typing import Any

from functions.locales import say
from imadoko.cli.local.stand_in.conversation import Conversation
from imadoko.cli.local.stand_in.rules import Call, Move, Rule


def news(chat: Conversation) -> Move:
    if not (result := chat.result("list_requests")):
        return [Call("list_requests", {})]
    if result.error:
        return chat.say(ja="ただいま確認できません。", en="That cannot be checked right now.")
    if not result.value["requests"]:
        return chat.say(ja="ショップへのご依頼は見つかりませんでした。", en="I couldn't find any request of yours.")
    return "\n".join(_about(chat, request) for request in result.value["requests"][:3])


def _about(chat: Conversation, request: dict[str, Any]) -> str:
    replies = request["staff_replies"]
    state = "answered" if request["state"] == "open" and replies else request["state"]
    lines = [say(f"request.state.{state}", chat.language, id=request["reference"])]
    if replies:
        lines += [say("request.staff_wrote", chat.language), replies[-1]["text"]]
    return "\n".join(lines)


RULES = [
    Rule(
        "list_requests",
        r"(返事|返信|回答|連絡).{0,6}(まだ|ない|来|き[たて]|あり)|(の件|依頼|問い?合わ?せ).{0,6}(どうな|状況)|"
        r"\b(heard back|any (reply|answer|news)|replied|answered|my (requests|ticket))\b",
        news,
    )
]
