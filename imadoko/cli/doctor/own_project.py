"""Whether the policies in shop/policies/ are the ones that shoppers are told. A deploy does not carry them."""

from collections.abc import Iterator

from functions import project
from functions.shop import catalog
from functions.shop.catalog.passages import passages
from imadoko.cli.doctor.finding import Finding
from imadoko.cli.importing import policies as policy_files
from imadoko.cli.importing.rows import Unreadable
from imadoko.cli.stack import Stack


def policies(stack: Stack) -> Iterator[Finding]:
    if not (shop := project.in_use()):
        return
    try:
        files = policy_files.read_folder(shop / project.POLICIES)
    except Unreadable as error:
        yield Finding("policies", "failed", str(error))
        return
    stored = catalog.stored_policies()
    if behind := [name for name, markdown in files.items() if stored.get(name) != passages(name, markdown)]:
        fix = f"Run `imadoko import --stage {stack.settings.stage} --replace shop/policies`."
        yield Finding("policies", "warning", f"the stack lacks your latest {', '.join(behind)}", fix)
    elif files:
        yield Finding("policies", "ok", "are as in shop/policies")
