"""The context of a run under the `cdk` command: cdk.json's shared settings, then the stage's, then each `-c`."""

import json
import os
from pathlib import Path
from typing import Any

import psutil

from infra.context import laid_over, read_cdk_json, saved_context


def context_of_this_run(directory: Path) -> dict[str, Any]:
    # `cdk` hands over cdk.json's context with every `-c` already laid on top, and the stage's must go between them.
    merged = json.loads(os.environ.get("CDK_CONTEXT_JSON") or "{}")
    saved = saved_context(directory)
    of_stage = read_cdk_json(directory, merged.get("stage"))
    given = {}
    for key, value in merged.items():
        is_as_saved = key in saved and value == saved[key]
        if not is_as_saved or (value != of_stage.get(key, value) and _was_typed(f"{key}={value}")):
            given[key] = value
    return laid_over(of_stage, given)


def _was_typed(pair: str) -> bool:
    """A `-c` that repeats a shared setting, to undo the stage's, shows only in the arguments of `cdk` itself."""
    commands = (parent.as_dict(["cmdline"])["cmdline"] or [] for parent in psutil.Process().parents())
    return any({pair, f"--context={pair}", f"-c={pair}"} & set(arguments) for arguments in commands)
