"""AWS clients, made once and with short waits: botocore's own 60 seconds would outlast any request."""

import threading
from functools import cache
from typing import Any

import boto3
import botocore.session
from botocore.config import Config
from botocore.loaders import Loader

from functions.settings import settings

_making = threading.Lock()  # A boto3 session is not thread-safe, though its clients are.


def client(service: str, *, attempts: int = 3, read_timeout: float = 2) -> Any:
    with _making:
        return _client(service, settings().region, attempts, read_timeout)


def forget_clients() -> None:
    """For a process that turns to another endpoint or account."""
    with _making:
        _client.cache_clear()
        _session.cache_clear()
        boto3.DEFAULT_SESSION = None


@cache
def _client(service: Any, region: str, attempts: int, read_timeout: float) -> Any:
    config = Config(
        connect_timeout=1,
        read_timeout=read_timeout,
        retries={"mode": "standard", "total_max_attempts": attempts},
        max_pool_connections=32,
        tcp_keepalive=True,
        # It would walk every schema and message again at each model call, for what Bedrock checks anyway.
        parameter_validation=service != "bedrock-runtime",
    )
    if service == "s3":  # By default a form is signed in the old way, for a global host whose redirect breaks CORS.
        regional: Any = {"addressing_style": "virtual", "us_east_1_regional_endpoint": "regional"}
        config = config.merge(Config(signature_version="s3v4", s3=regional))
    return _session().client(service, region_name=region, config=config)


@cache
def _session() -> Any:
    session = botocore.session.get_session()
    session.register_component("data_loader", _TrustingLoader())
    return boto3.Session(botocore_session=session)


class _TrustingLoader(Loader):
    """botocore looks into the folders of all its 400 services, twice, only to check the name of the one asked for."""

    class _AnyName(list[str]):
        def __contains__(self, name: object) -> bool:
            return True

    def list_available_services(self, type_name: str) -> list[str]:
        return self._AnyName()
