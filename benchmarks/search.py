"""Search over 10,000 products and 200 pages of policy, against a tool that reads one item; and recall."""

import json
import random
import statistics
import subprocess
import sys
import tempfile
from decimal import Decimal
from pathlib import Path

from benchmarks import recall
from functions.shop import catalog
from functions.shop.catalog import Product
from imadoko.cli import demo_catalog
from imadoko.cli.local import run

PRODUCTS, PAGES, PAGE_CHARACTERS = 10_000, 200, 1500
BASELINE = "get_order"
CALLS = {
    BASELINE: [{"order_id": "A1001"}],
    "search_products": [{"query": product.name} for product in demo_catalog.PRODUCTS],
    "search_products, browsing": [{"max_price": price, "in_stock": True} for price in (3000, 9000)],
    "search_policies": [{"query": question} for question in recall.labelled("policy_questions")],
}


def main(rounds: int = 5) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as logs, run.running(run.local_settings({}), logs=Path(logs)):
        sets = {name: recall.policies_found(name) for name in ("policy_questions", "later_policy_questions")}
        sets |= {name: recall.tools_offered(name) for name in recall.TOOL_QUESTIONS}
        _fill()
        samples = [{name: _in_a_new_process(name) for name in CALLS} for _ in range(rounds)]

    figures = {name: statistics.mean(found.values()) for name, found in sets.items()}
    print("| Set | Found | Recall |\n|---|---|---|")
    for name, found in sets.items():
        print(f"| {name} | {sum(found.values())} of {len(found)} | {figures[name]:.1%} |")
    print(
        "\n| Tool | Warm, ms | Slowest warm, ms | Against get_order | Cold, ms | Added cold, ms |\n" + "|---" * 6 + "|"
    )
    for name in CALLS:
        cold, warm, slowest = map(statistics.median, zip(*(sample[name] for sample in samples), strict=True))
        figures |= {f"{name}, warm": warm, f"{name}, cold": cold}
        ratio, added = warm / figures[f"{BASELINE}, warm"], cold - figures[f"{BASELINE}, cold"]
        print(f"| {name} | {warm:.0f} | {slowest:.0f} | {ratio:.1f}× | {cold:.0f} | {added:.0f} |")
    return figures


def _fill() -> None:
    """The demo's own sentences, so that queries meet long postings, among made-up words, so that terms are many."""
    noise = random.Random(0)
    scripts = [(0x4E00, 2000, 2), (0x30A2, 80, 5), (0x61, 26, 7)]  # The first letter, how many, and a word's length.
    words = [
        "".join(chr(first + noise.randrange(letters)) for _ in range(length))
        for first, letters, length in scripts
        for _ in range(10_000)
    ]

    def made_up(count: int) -> str:
        return "の".join(noise.choices(words, k=count))

    catalog.put_products(
        Product(
            sku=f"SKU-{number}",
            name=f"{made_up(2)} {like.name}",
            price=Decimal(number),
            currency="JPY",
            stock=number % 50,
            description=like.description + made_up(30),
        )
        for number, like in enumerate(noise.choices(demo_catalog.PRODUCTS, k=PRODUCTS))
    )
    sections = [section for text in demo_catalog.policies().values() for section in text.split("\n\n")[1:]]
    pages = ("\n\n".join(noise.choice(sections) + made_up(20) for _ in range(15)) for _ in range(PAGES))
    catalog.put_policies({f"page-{number}.md": page[:PAGE_CHARACTERS] for number, page in enumerate(pages)})


def _in_a_new_process(name: str) -> list[float]:
    """The first call, with the import of the tool; then the median and the slowest of the rest."""
    tool = name.partition(",")[0]
    command = [sys.executable, "-m", "benchmarks.search_calls", tool, json.dumps((CALLS[name] * 63)[:63])]
    output = subprocess.run(command, check=True, capture_output=True, text=True, cwd=Path(__file__).parents[1]).stdout
    cold, *warm = json.loads(output.splitlines()[-1])
    return [cold, statistics.median(warm), max(warm)]
