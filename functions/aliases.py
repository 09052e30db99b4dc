"""Keeps the import paths of earlier releases working. Nothing of ours uses them: import from the new place.

tests/released/ lists every name that a release offered, and holds this module to that list.
"""

import sys
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# Under `functions`. The old name is the very same module as the new one.
MOVED = {
    "approvals.letter": "requests.letter",
    "approvals.outbox": "requests.outbox",
    "approvals.sentences": "requests.sentences",
    "aws": "platform.aws",
    "caller": "identity.caller",
    "gateway": "platform.gateway",
    "log": "platform.log",
    "orchestrator.look_ahead": "conversations.look_ahead",
    "orchestrator.lookups": "conversations.lookups",
    "orchestrator.metrics": "platform.metrics",
    "orchestrator.model": "conversations.model",
    "orchestrator.prompt": "conversations.prompt",
    "orchestrator.replies": "conversations.replies",
    "orchestrator.sentences": "conversations.sentences",
    "secrets": "platform.secrets",
    "shop.catalog_index": "shop.catalog.index",
    "shop.catalog_passages": "shop.catalog.passages",
    "shop.catalog_synonyms": "shop.catalog.synonyms",
    "shop.intake_plans": "shop.intake.plans",
    "shop.ledger": "shop.intake.ledger",
    "shop.writes": "platform.transactions",
    "tables": "platform.tables",
    "tokens": "identity.tokens",
    "trace_ids": "platform.trace_ids",
    "webhooks.fields": "feeds.fields",
    "webhooks.leniency": "feeds.leniency",
    "webhooks.sources.shopify_bodies": "feeds.shopify_bodies",
    "webhooks.sources.shopify_orders": "feeds.shopify_orders",
    "webhooks.wishes": "feeds.wishes",
}


def _calls(*names: str, **renamed: str) -> dict[str, str]:
    return {old: f"released_calls.{new}" for old, new in (dict(zip(names, names, strict=True)) | renamed).items()}


def _in(module: str, *names: str) -> dict[str, str]:
    return {name: f"{module}.{name}" for name in names}


# Modules that were split or changed: where most of their names are now, and where the others are.
RESHAPED = {
    "api": ("platform.api", _calls("Request")),
    "approvals.decisions": ("requests.decisions", _calls("decide")),
    "approvals.proposals": ("requests.tickets", _calls("Pending")),
    "approvals.transaction": (
        "requests.transaction",
        _calls("approve", record="record_decision") | {"Action": "platform.transactions.Write"},
    ),
    "orchestrator.conversations": (
        "conversations.store",
        _calls("not_found", "partition_key", "from_item", "one", "recent", "since", "append", "erase")
        | _in("conversations.format1", "Proposed", "Turn"),
    ),
    "orchestrator.fallback": ("conversations.fallback", _calls(answer="fallback_answer")),
    "orchestrator.history": ("conversations.replay", _calls("evidence", replay="replay_turns")),
    "orchestrator.retries": ("orchestrator.idempotency", _calls("once")),
    "orchestrator.tracing": ("conversations.tracing", _calls(begin="begin_trace", end="end_trace")),
    "orchestrator.turn": ("conversations.answering", _calls("take")),
    "quotas": ("conversations.quotas", _calls("count_question")),
    "shop.requests": ("requests.store", _in("requests", "open_for") | _in("requests.record", "Exchange")),
}


class _Aliases:
    """A finder and loader for the import system, which asks it only about a module that has no file."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        package, _, old = name.partition(".")
        if package == "functions" and (old in MOVED or old in RESHAPED):
            return ModuleSpec(name, self)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        old = module.__name__.partition(".")[2]
        if old in MOVED:
            sys.modules[module.__name__] = import_module(f"functions.{MOVED[old]}")
        else:
            vars(module)["__getattr__"] = partial(_look_up, *RESHAPED[old])


def _look_up(home: str, elsewhere: dict[str, str], name: str) -> object:
    """On first use, so that a tool which imports an old path does not load the orchestrator."""
    module, _, attribute = elsewhere.get(name, f"{home}.{name}").rpartition(".")
    return getattr(import_module(f"functions.{module}"), attribute)


def install() -> None:
    sys.meta_path.append(_Aliases())
