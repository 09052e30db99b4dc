"""Policies: their passages are the values of one index, and are stored nowhere else."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from agent import ranking
from agent.ranking import Document
from functions.shop.catalog import synonyms
from functions.shop.catalog.index import Changes, Entries, StoredIndex
from functions.shop.catalog.passages import Passage, passages

MAX_SOURCE_NAME = 100
SURE = 0.5  # A search has found little when no passage that it gives holds this share of the query.

# How the names of answers from the desk, and of policies from Shopify, begin. No file's name holds a slash, so an
# imported policy is never taken for either.
BY_STAFF = "staff-answer/"
FROM_SHOPIFY = "shopify/"

Policies = Mapping[str, list[Passage]]

_INDEX = StoredIndex("policies")


class Found(NamedTuple):
    passages: list[Passage]
    headings: list[str]  # Only when little was found. Those of the policies that came closest are first.


def look_up(words: str, most: int) -> Found:
    """The closest passages. Words that are a whole heading ask for that section, which then comes first."""
    values, index = _read()
    wanted = synonyms.widened(words)
    weighed = index.weigh(wanted)
    best = weighed.best(most, least=min(0.5, sum(wanted.values()) / 2))
    closest = [position for position in best if _published(values[position])]

    titles = ["" if source.startswith(BY_STAFF) else heading or source for source, heading, _ in values]
    section = [position for position, title in enumerate(titles) if title and title == words.strip()]
    positions = list(dict.fromkeys([*section, *closest]))[:most]
    found = list(filter(None, (_published(values[position]) for position in positions)))
    sure = _sure_weight(words)
    if section or any(weighed.held[position] >= sure for position in closest):
        return Found(found, [])

    # Little was found, so every heading is offered, beginning with those of the policies that came closest.
    near_sources = {passage.source for passage in found}
    near_titles, other_titles = [], []
    for (source, _, _), title in zip(values, titles, strict=True):
        if source in near_sources:
            near_titles.append(title)
        else:
            other_titles.append(title)
    return Found(found, list(dict.fromkeys(filter(None, near_titles + other_titles))))


def staff_answer(words: str) -> Passage | None:
    """The closest of the answers from the desk, if it holds enough of the words."""
    values, index = _read()
    weighed = index.weigh(synonyms.widened(words))
    for position in weighed.best(len(values), least=_sure_weight(words)):
        passage = _published(values[position])
        if passage and passage.source.startswith(BY_STAFF):
            return passage
    return None


def names_its_subject(answer: Passage) -> bool:
    """Whether a staff answer repeats a word of its question, other than mere grammar."""
    asked, said = ranking.query(answer.heading), ranking.query(answer.text)
    return sum(weight for term, weight in asked.items() if term in said) >= min(0.5, sum(asked.values()) / 4)


def _published(passage: Passage) -> Passage | None:
    """A staff answer's question only finds it, since it may tell of the shopper who asked.

    So an answer that names no subject, as format 2 could store, would be taken for that of another question.
    """
    if not passage.source.startswith(BY_STAFF):
        return passage
    return passage._replace(heading="") if names_its_subject(passage) else None


def _read() -> tuple[list[Passage], ranking.Index]:
    values, index = _INDEX.read()
    return [Passage(*value) for value in values], index


def stored_policies() -> dict[str, list[Passage]]:
    by_source = defaultdict(list)
    for value in _INDEX.values():
        passage = Passage(*value)
        by_source[passage.source].append(passage)
    return dict(by_source)


def put_policy(source_name: str, markdown: str, dry_run: bool = False) -> Changes:
    return put_policies({source_name: markdown}, dry_run)


def put_policies(policies: Mapping[str, str], dry_run: bool = False, *, replace: bool = False) -> Changes:
    """Add or update policies by name, building the index once. With `replace`, remove the other imported ones."""
    given = {name: passages(name, markdown) for name, markdown in policies.items()}
    for name, found in given.items():
        if not 0 < len(name) <= MAX_SOURCE_NAME:
            raise ValueError(f"A policy's name must have 1 to {MAX_SOURCE_NAME} characters.")
        if not found:
            raise ValueError(f"The policy {name} has no text, apart from headings and comments.")
    stored = stored_policies()

    def with_given(current: Policies) -> Policies:
        kept = dict(current)
        if replace:
            kept = {name: policy for name, policy in current.items() if not _is_imported(name)}
        return kept | given

    if not dry_run:
        revise(with_given)
    removed = stored.keys() - with_given(stored).keys()
    return Changes.between(stored, given, len(removed))


def imported_names() -> set[str]:
    """Those that `--replace` may remove."""
    return {name for name in stored_policies() if _is_imported(name)}


def _is_imported(name: str) -> bool:
    """What came from a store is the sync's to remove."""
    return not name.startswith((FROM_SHOPIFY, BY_STAFF))


def remove_policies(names: Collection[str]) -> None:
    revise(lambda stored: {name: each for name, each in stored.items() if name not in names})


def revise(change: Callable[[Policies], Policies]) -> None:
    """`change` is called again, with the newer policies, if another writer ends first."""
    _INDEX.rebuild(lambda: _entries(change(stored_policies())))


def _sure_weight(words: str) -> float:
    return SURE * sum(ranking.query(words).values())


def _entries(policies: Policies) -> Entries:
    entries: Entries = []
    for name in sorted(policies):
        for passage in policies[name]:
            entries.append((passage, Document(passage.heading, passage.text)))
    return entries
