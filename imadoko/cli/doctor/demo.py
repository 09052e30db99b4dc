"""Whether the demo shop is still among the shop's own data. It only reads."""

from collections.abc import Iterator

from imadoko.cli import demo_data
from imadoko.cli.doctor.finding import Finding
from imadoko.cli.stack import Stack


def check(stack: Stack) -> Iterator[Finding]:
    demo = demo_data.stored()
    left = [kind for kind, names in demo._asdict().items() if names]
    if not left:
        yield Finding("demo data", "ok", "there is none")
    elif real := demo_data.real_kinds(demo):
        fix = (
            "Shoppers can be told the demo's prices and rules. "
            f"Take it out with `imadoko seed --remove --stage {stack.settings.stage}`."
        )
        found = f"the demo's {', '.join(left)} are mixed with the shop's own {', '.join(real)}"
        yield Finding("demo data", "warning", found, fix)
    else:
        yield Finding("demo data", "ok", "is all that there is")
