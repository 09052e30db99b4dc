"""What one run of the sync did."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass
class Report:
    # Called with a part's name, how many of its things are done, and how many there are.
    on_progress: Callable[[str, int, int], None] = lambda part, done, total: None
    counts: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))  # By part.
    # What the shop should look into: an order's number, a product's handle or a page's name, and why.
    notes: defaultdict[str, dict[str, str]] = field(default_factory=lambda: defaultdict(dict))
    failures: dict[str, str] = field(default_factory=dict)  # Why each part that did not finish stopped.
