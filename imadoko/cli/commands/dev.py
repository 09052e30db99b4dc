"""`imadoko dev`"""

import json
import subprocess
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from imadoko.cli.errors import CommandError

if TYPE_CHECKING:
    from imadoko.cli.local.run import LocalStack

DEMO_STAFF = "staff@example.com"
DATA_FILE = "data.zip"
SAVE_SECONDS = 2


def command(
    port: Annotated[
        int,
        typer.Option(min=0, max=65535, metavar="N", show_default=False, help="The API's port. Default: a free one."),
    ] = 0,
    storefront_port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", show_default=False, help="The demo page's port, likewise.")
    ] = 0,
    model: Annotated[
        str | None,
        typer.Option(metavar="ID", help="A Bedrock id, openai:NAME, anthropic:NAME or off. Default: the stand-in."),
    ] = None,
    model_url: Annotated[str | None, typer.Option(metavar="URL", help="Send model calls to this address.")] = None,
    context: Annotated[
        list[str] | None, typer.Option("--context", "-c", metavar="KEY=VALUE", help="Change a setting of cdk.json.")
    ] = None,
    keep: Annotated[
        bool, typer.Option("--keep", help="Save the data as it runs, and start with what was saved.")
    ] = False,
    demo: Annotated[
        bool | None,
        typer.Option("--demo/--empty", show_default=False, help="Load the demo shop. Your own project starts empty."),
    ] = None,
) -> None:
    """Keep the local stack running: your own project's agent, or else the demo shop."""
    from imadoko.cli.local import processes

    processes.interrupt_on_signals()
    from functions import project
    from imadoko.cli import output, staff
    from imadoko.cli.local import kept, mailbox, run, storefront
    from imadoko.cli.stack import LOCAL_FOLDER
    from infra.context import parse_pairs

    if model_url and not model_url.startswith(("http://", "https://")):
        raise CommandError("--model-url takes an address that starts with http:// or https://.")
    shop = project.find(Path())
    with_demo = shop is None if demo is None else demo
    chosen = parse_pairs(context or []) | ({"model": model} if model else {})
    settings = run.local_settings(chosen, model_url, with_demo=with_demo)
    data = LOCAL_FOLDER / DATA_FILE
    with _only_stack_in_folder(), ExitStack() as running:
        with output.progress() as say:
            stack = running.enter_context(
                run.running(
                    settings,
                    logs=LOCAL_FOLDER,
                    model_url=model_url,
                    port=port,
                    storefront_port=storefront_port,
                    say=say,
                    shop=shop,
                    with_demo=with_demo,
                    data=data if keep and data.exists() else None,
                )
            )
        running.enter_context(storefront.serve(stack, stack.storefront_port, with_demo))
        pages = {}
        if settings.mail_from:
            pages["mailbox_url"] = running.enter_context(mailbox.serve(stack.mails, settings.mail_in))
        with suppress(KeyboardInterrupt):
            password = staff.add_with_password(stack, DEMO_STAFF)
            staff.set_owner(stack, DEMO_STAFF, True)
            _publish(stack.addresses | pages | {"desk_user": DEMO_STAFF, "desk_password": password})
            _greet(stack, pages.get("mailbox_url"), model_url, password, with_demo, _about_the_data(data, keep))
            while not _stops_within(stack, SAVE_SECONDS if keep else None):
                _save_meanwhile(stack, data)
            raise stack.emulator.child.failure("The emulator stopped")
        if keep:
            processes.ignore_signals()  # `uv run` passes Ctrl-C on, so it can come twice.
            kept.save(stack, data)
            with suppress(OSError):  # The terminal may have been closed.
                output.out.print(f"The data is saved in {data}.")


def _stops_within(stack: "LocalStack", seconds: float | None) -> bool:
    try:
        stack.emulator.child.process.wait(seconds)
    except subprocess.TimeoutExpired:
        return False
    return True


def _save_meanwhile(stack: "LocalStack", data: Path) -> None:
    """Stopping here would lose the data that could not be saved. The next try may work."""
    from botocore.exceptions import BotoCoreError, ClientError

    from imadoko.cli.local import kept
    from imadoko.cli.output import out, text

    try:
        kept.save(stack, data)
    except (BotoCoreError, ClientError, OSError) as error:
        out.print(text(f"The data could not be saved, and this is tried again: {error}", "yellow"))


def _about_the_data(data: Path, keep: bool) -> str:
    if keep:
        return "Ctrl-C stops it and saves its data."
    if data.exists():
        return "Ctrl-C stops it and discards its data. What you saved earlier is untouched, and --keep loads it."
    return "Ctrl-C stops it and discards its data, which --keep would save."


@contextmanager
def _only_stack_in_folder() -> Iterator[None]:
    import fcntl

    from imadoko.cli.stack import LOCAL_FILE, LOCAL_FOLDER

    LOCAL_FOLDER.mkdir(exist_ok=True)
    with (LOCAL_FOLDER / "dev.lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CommandError("`imadoko dev` is already running in this folder. Stop it, or use another.") from None
        LOCAL_FILE.unlink(missing_ok=True)  # Left by one that was killed, it would tell a script that we are ready.
        try:
            yield
        finally:
            LOCAL_FILE.unlink(missing_ok=True)  # Last, so that a script that sees it gone can start another.


def _publish(addresses: Mapping[str, str]) -> None:
    from imadoko.cli.stack import LOCAL_FILE

    draft = LOCAL_FILE.with_suffix(".partial")
    draft.write_text(json.dumps(addresses, indent=2) + "\n")
    draft.replace(LOCAL_FILE)


def _greet(
    stack: "LocalStack",
    mailbox_url: str | None,
    model_url: str | None,
    password: str,
    with_demo: bool,
    about_the_data: str,
) -> None:
    from imadoko.cli.local import stand_in
    from imadoko.cli.output import out, text

    model = stack.settings.model
    if model_url:
        model += f" at {model_url}"
    elif model == stand_in.NAME:
        model += " (fixed rules, not a language model; --model chooses a real one)"
    out.print(text(f"The local stack is ready. {about_the_data}", "bold green"), soft_wrap=True)
    example = 'ask --customer C001 "Where is order A1001?"' if with_demo else "import orders.csv"
    for name, value in {
        "Storefront": stack.storefront_url,
        "Desk": stack.desk_url,
        "Desk login": f"{DEMO_STAFF}  {password}",
        **({"Mailbox": mailbox_url} if mailbox_url else {}),
        **({"LINE": f"{stack.line_url}   (a stand-in, not LINE)"} if stack.line_url else {}),
        "API": stack.api_url,
        "AWS emulator": stack.emulator.url,
        "Model": model,
        **({"Mode": mode} if (mode := _unusual_modes(stack)) else {}),
        "Try": f"imadoko {example}   (in another terminal, in this folder)",
    }.items():
        out.print(text(f"  {name:<13}", "dim"), text(value), soft_wrap=True)


def _unusual_modes(stack: "LocalStack") -> str | None:
    """None if all is live, as the settings say. A switch in the kept data wins over them."""
    from functions.workflows import modes

    channels = [each for each in modes.listed().channels if each.is_on]
    if {stack.settings.mode, *(each.mode for each in channels)} == {"live"}:
        return None
    return ", ".join(f"{each.channel}: {each.mode}" for each in channels) + "   (`imadoko mode` explains and switches)"
