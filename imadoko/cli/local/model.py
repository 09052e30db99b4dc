"""Where the local stack's model calls go."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from botocore.exceptions import NoCredentialsError

from functions.settings import MODEL_OFF, Settings
from imadoko.cli.errors import CommandError
from imadoko.cli.local import converse_relay, stand_in
from imadoko.cli.local.converse_server import ConverseServer

KEY_VARIABLES = {"openai": "OPENAI_API_KEY", "anthropic": "ANTHROPIC_API_KEY"}


def key_variable(model: str) -> str | None:
    """The variable that holds the key of a model that is not on Bedrock."""
    return KEY_VARIABLES.get(model.partition(":")[0])


def key(settings: Settings) -> str | None:
    return os.environ.get(key_variable(settings.model) or "") or None


@contextmanager
def converse_endpoint(settings: Settings, url: str | None) -> Iterator[str | None]:
    """Enter this before the process is pointed at the emulator: the relay needs the user's own AWS settings."""
    if settings.model == MODEL_OFF or key_variable(settings.model):
        yield None
    elif url:
        yield url
    else:
        try:
            respond = stand_in.respond if settings.model == stand_in.NAME else converse_relay.relay(settings.region)
        except NoCredentialsError:
            raise CommandError(
                f"{settings.model} is on Bedrock, and no AWS credentials were found. "
                "Sign in or set AWS_PROFILE, or leave out --model to use the stand-in."
            ) from None
        with ConverseServer(respond) as server:
            yield server.url
