"""The stack, for a project's app.py."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from functions import project

if TYPE_CHECKING:
    from aws_cdk import Stack


def synthesize(directory: Path, extend: "Callable[[Stack], object] | None" = None) -> None:
    """Write the cloud assembly of the project in `directory`, which holds cdk.json and perhaps shop/.

    `extend` is given the finished stack, and may add the shop's own resources to it. A mistake in the settings or in
    the shop's files ends the program with one line.
    """
    # Not above: tools import this package in Lambda, where there is no `infra`.
    from infra.cdk_command import context_of_this_run
    from infra.context import SynthError
    from infra.synth import synthesize_stack

    try:
        context = context_of_this_run(directory)
        outdir = Path(os.environ.get("CDK_OUTDIR", "cdk.out"))
        synthesize_stack(context, outdir, shop=project.find(directory), extend=extend)
    except SynthError as error:
        sys.exit(f"imadoko: {error}")
