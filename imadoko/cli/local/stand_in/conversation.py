"""A Converse request, as the stand-in's rules read it."""

import json
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Self

from agent.grounding import numbers
from agent.loop import REWRITE
from functions import locales
from functions.locales import Language
from functions.locales.recognition import language_of
from imadoko.cli.local.converse_request import Request, blocks, tool_specs

_NEW_QUESTION = re.compile(r"(\?|か。?|教えて.*)$|^(wh(at|ere|en|ich|y)|how|can|do|is)\b", re.IGNORECASE)
_PHONE = re.compile(r"(?<![\w-])0\d{1,4}-\d{1,4}-\d{4}(?![\w-])", re.ASCII)  # As in a mail's signature.


@dataclass(frozen=True)
class Result:
    tool: str
    input: dict[str, Any]
    value: dict[str, Any]  # On failure, {"error": {"code", "hint"}}.

    @property
    def error(self) -> str | None:
        return str(self.value["error"]["code"]) if "error" in self.value else None


@dataclass(frozen=True)
class Conversation:
    question: str  # In half-width letters and digits. A reply to the stand-in's own question follows what led to it.
    earlier: list[str]  # The shopper's and the stand-in's messages before it, in turn.
    language: Language  # Of most rules, which have words in Japanese and English alone.
    system: str
    offered: set[str]
    results: list[Result]  # Of this question, in the order of the calls.
    last_said: str = ""  # The stand-in's own last message, even if `question` has taken in what led to it.
    briefed: Sequence[Result] = ()  # What the application looked up before it asked.
    written_in: Language = "ja"

    @classmethod
    def of(cls, request: Request) -> Self:
        system = "\n".join(block.get("text", "") for block in request.get("system", []))
        said, briefed = _said_and_briefed(request, system)
        said = [(role, text) for role, text in said if not text.startswith(REWRITE)]  # It answers the question anew.
        while said and said[-1][0] != "user":
            said.pop()
        *earlier, question = [unicodedata.normalize("NFKC", text).strip() for _, text in said] or [""]
        written_in = _language(system, [*earlier[::2], question])
        last_said = earlier[-1] if earlier else ""
        while len(earlier) >= 2 and earlier[-1].endswith("?") and not _NEW_QUESTION.search(question.split("\n")[0]):
            *earlier, asked, _ = earlier
            question = f"{asked}\n{question}"
        calls = {call["toolUseId"]: call for _, _, call in blocks(request, "toolUse")}
        return cls(
            question=question,
            earlier=earlier,
            last_said=last_said,
            language="ja" if written_in == "ja" else "en",
            written_in=written_in,
            system=system,
            briefed=briefed,
            offered={spec["name"] for spec in tool_specs(request)},
            results=[
                Result(call["name"], call["input"], result["content"][0]["json"])
                for _, _, result in blocks(request, "toolResult")
                for call in [calls[result["toolUseId"]]]
            ],
        )

    @property
    def is_a_reply(self) -> bool:
        return "\n" in self.question

    @property
    def is_visitor(self) -> bool:
        return "is a visitor" in self.system

    @property
    def is_a_mail(self) -> bool:
        return "is an e-mail" in self.system

    @property
    def named(self) -> list[str]:
        """The order or tracking numbers in the question itself."""
        return _numbers_in(self.question)

    @property
    def order_ids(self) -> list[str]:
        """The orders meant: those in the question, or else a guest's own, or else those that the shopper named last."""
        guests = re.findall(r"only about order (\S+)\.", self.system)
        return next(filter(None, [self.named, guests, *map(_numbers_in, self.earlier[-2::-2])]), [])

    @property
    def today(self) -> date:
        return date.fromisoformat(re.findall(r"Today at the shop is \D*(\d{4}-\d\d-\d\d)", self.system)[-1])

    def result(self, tool: str, **arguments: Any) -> Result | None:
        """The latest result of a call to `tool` that had these among its arguments."""
        for each in reversed([*self.briefed, *self.results]):
            if each.tool == tool and arguments.items() <= each.input.items():
                return each
        return None

    def say(self, ja: str, en: str) -> str:
        return ja if self.language == "ja" else en

    def ask_for_order(self) -> str:
        return self.say(ja="ご注文番号を教えていただけますか？", en="What is your order number?")


def _language(system: str, questions: list[str]) -> Language:
    """The one that the system prompt names, or else the questions' own."""
    for locale in locales.declared():
        if f"writing in {locale.name}" in system:
            return locale.code
    language = None
    for text in questions:
        language = language_of(text, language, "ja")
    return language or "ja"


def _said_and_briefed(request: Request, system: str) -> tuple[list[tuple[str, str]], list[Result]]:
    """Each text with its role, apart from the block that the system prompt names as the briefing."""
    tag = re.search(r"<briefing-\w+>", system)
    said, briefed = [], []
    for message in request.get("messages", []):
        for block in message["content"]:
            text = block.get("guardContent", {}).get("text", block).get("text")
            if tag and text and text.startswith(tag[0]):
                calls = map(json.loads, text.strip().split("\n")[1:-1])
                briefed = [Result(call["tool"], call["arguments"], call["result"]) for call in calls]
            elif text is not None:
                said.append((message["role"], text))
    return said, briefed


def _numbers_in(text: str) -> list[str]:
    return list(dict.fromkeys(number[0] for number in numbers(_PHONE.sub(" ", text))))
