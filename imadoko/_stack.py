"""The stack, for a project's app.py."""

import json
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
    from infra.context import SynthError, laid_over, read_cdk_json
    from infra.synth import synthesize_stack

    try:
        # The CDK's command line hands over cdk.json's context with every `-c` already laid on top.
        given = json.loads(os.environ.get("CDK_CONTEXT_JSON") or "{}")
        context = laid_over(read_cdk_json(directory), given)
        outdir = Path(os.environ.get("CDK_OUTDIR", "cdk.out"))
        synthesize_stack(context, outdir, shop=project.find(directory), extend=extend)
    except SynthError as error:
        sys.exit(f"imadoko: {error}")
