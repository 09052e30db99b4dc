"""Running the real `imadoko` command, and code that points its process at a stack."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from functions.aws import clients

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "imadoko.cli"]


def user_environment(**variables):
    """A user's shell: no stack chosen, no AWS profile or key, and plain wide output."""
    hidden = ("AWS_", "IMADOKO_", "FORCE_COLOR", "OPENAI_", "ANTHROPIC_")
    return {
        **{name: value for name, value in os.environ.items() if not name.startswith(hidden)},
        "AWS_CONFIG_FILE": os.devnull,
        "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_ENDPOINT_URL": "http://127.0.0.1:1",  # So that no mistake can reach AWS.
        "PYTHONPATH": str(ROOT),
        "COLUMNS": "200",
        **variables,
    }


def imadoko(*arguments, cwd, input=None, check=True, env=None):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        cwd=cwd,
        env=user_environment(**(env or {})),
        input=input or "",
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


@contextmanager
def own_environment():
    """Neither variables nor clients, which remember their endpoint, cross this block's edges."""
    clients.forget_clients()
    try:
        with mock.patch.dict(os.environ):
            yield
    finally:
        clients.forget_clients()
