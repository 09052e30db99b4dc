"""`imadoko seed`"""

from typing import Annotated

import typer

from imadoko.cli.errors import CommandError
from imadoko.cli.options import LOCAL, Json, Stage


def command(
    stage: Stage = LOCAL,
    as_json: Json = False,
    remove: Annotated[bool, typer.Option("--remove", help="Take the demo shop out, and keep all else.")] = False,
) -> None:
    """Load the demo shop into any stage but prod."""
    if stage == "prod" and not remove:
        raise CommandError("The demo shop is never loaded into prod. Use `imadoko import` for the shop's own data.")
    from imadoko.cli import demo_shop, output, stack

    name = stack.connect(stage).settings.prefix
    if remove:
        _remove(name, as_json)
        return
    demo_shop.load()
    if as_json:
        output.print_json({"stack": name, "seeded": True})
    else:
        output.out.print(f"The demo shop is in {name}. Try:")
        output.out.print(f'  imadoko ask --stage {stage} --customer C001 "Where is order A1001?"', soft_wrap=True)


def _remove(stack_name: str, as_json: bool) -> None:
    from imadoko.cli import demo_data, output

    demo = demo_data.stored()
    demo_data.remove(demo)
    if as_json:
        output.print_json({"stack": stack_name, "seeded": False, "removed": demo._asdict()})
    else:
        counts = ", ".join(f"{kind}: {len(names)}" for kind, names in demo._asdict().items())
        output.out.print(f"The demo shop is out of {stack_name} ({counts}).", soft_wrap=True)
