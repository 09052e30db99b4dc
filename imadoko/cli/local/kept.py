"""`imadoko dev --keep`: the local stack's tables, secrets and files, saved in one zip and put back at the next start.

Only data is kept. The stack is deployed anew each time, so it follows any change to the code or the settings.
"""

import json
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any

from functions.aws import clients
from functions.aws.secrets import MODEL_KEY
from functions.aws.tables import TABLES
from functions.workflows.bucket import KEY
from imadoko.cli.errors import CommandError
from imadoko.cli.stack import Stack

BATCH = 25  # The most that BatchWriteItem takes.
_SECRETS = "secrets.json"
_FOLDERS = {"PhotosBucket": "photos/", "MailBucket": "mail/"}  # In the zip, by the output that names each bucket.
_MAPPING_OPTIONS = ("EventSourceArn", "BatchSize", "FilterCriteria", "FunctionResponseTypes", "MaximumRetryAttempts")


def save(stack: Stack, path: Path) -> None:
    """The earlier file stays until this one is whole."""
    draft = path.with_suffix(".partial")
    draft.touch(mode=0o600)
    with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
        for table in TABLES:
            with archive.open(f"{table.short_name}.jsonl", "w") as lines:
                for item in _listed("dynamodb", "scan", "Items[]", TableName=table.name):
                    lines.write(json.dumps(item, default=_encode).encode() + b"\n")
        # A secret whose tool is turned off for this run is not in the stack, and will be wanted again.
        archive.writestr(_SECRETS, json.dumps(_saved_secrets(path) | _secrets()))
        for output, folder in _FOLDERS.items():
            bucket = stack.outputs.get(output)
            for entry, content in _files_in(bucket, folder) if bucket else _saved_files(path, folder):
                archive.writestr(entry, content)
    draft.replace(path)


def restore(stack: Stack, path: Path) -> None:
    try:
        with zipfile.ZipFile(path) as archive, _streams_unread():
            for table in TABLES:
                if (name := f"{table.short_name}.jsonl") in archive.namelist():
                    with archive.open(name) as lines:
                        items = (json.loads(line, object_hook=_decode) for line in lines)
                        _put_all(table.name, (_in_bucket(item, stack) for item in items))
        for output, folder in _FOLDERS.items():
            bucket = stack.outputs.get(output)
            for entry, content in _saved_files(path, folder) if bucket else ():
                key, media_type = entry.filename.removeprefix(folder), entry.comment.decode()
                _client("s3").put_object(Bucket=bucket, Key=key, Body=content, ContentType=media_type)
        saved = _saved_secrets(path)
    except (zipfile.BadZipFile, ValueError, KeyError) as error:
        raise CommandError(f"{path} cannot be read ({error}). Move it away to start again.") from None
    for name in saved.keys() & _secret_names():
        _client("secretsmanager").put_secret_value(SecretId=name, SecretString=saved[name])


def _in_bucket(item: dict[str, Any], stack: Stack) -> dict[str, Any]:
    """A file's item names its bucket, which has a new name at each start. An object that no item names is deleted."""
    bucket = stack.outputs.get("MailBucket" if "mail_id" in item else "PhotosBucket")
    if not (bucket and item["pk"]["S"].startswith(KEY)):
        return item
    _, _, key = item["sk"]["S"].partition("/")
    return item | {"sk": {"S": f"{bucket}/{key}"}}


def _files_in(bucket: str, folder: str) -> Iterator[tuple[zipfile.ZipInfo, bytes]]:
    s3 = _client("s3")
    for key in _listed("s3", "list_objects_v2", "Contents[].Key", Bucket=bucket):
        with suppress(s3.exceptions.NoSuchKey):  # The stack is running, and may have deleted it since.
            photo = s3.get_object(Bucket=bucket, Key=key)
            entry = zipfile.ZipInfo(folder + key)
            entry.comment = photo["ContentType"].encode()
            yield entry, photo["Body"].read()


def _saved_files(path: Path, folder: str) -> Iterator[tuple[zipfile.ZipInfo, bytes]]:
    if not path.exists():
        return
    with zipfile.ZipFile(path) as archive:
        for entry in archive.infolist():
            if entry.filename.startswith(folder):
                yield entry, archive.read(entry)


def _put_all(table: str, items: Iterator[dict[str, Any]]) -> None:
    while batch := list(islice(items, BATCH)):
        left = {table: [{"PutRequest": {"Item": item}} for item in batch]}
        while left:
            left = _client("dynamodb").batch_write_item(RequestItems=left).get("UnprocessedItems", {})


@contextmanager
def _streams_unread() -> Iterator[None]:
    """To a table's stream every restored item is new, and the shop would be told of each old request again."""
    mappings = list(_listed("lambda", "list_event_source_mappings", "EventSourceMappings[]"))
    readers = [mapping for mapping in mappings if ":dynamodb:" in mapping["EventSourceArn"]]
    for reader in readers:
        _client("lambda").delete_event_source_mapping(UUID=reader["UUID"])
    yield
    for reader in readers:
        options = {name: reader[name] for name in _MAPPING_OPTIONS if name in reader}
        _client("lambda").create_event_source_mapping(
            FunctionName=reader["FunctionArn"], StartingPosition="LATEST", **options
        )


def _secret_names() -> set[str]:
    """Not the model's key, which comes from the user's environment at each start and stays off the disk."""
    return set(_listed("secretsmanager", "list_secrets", "SecretList[].Name")) - {MODEL_KEY.name}


def _secrets() -> dict[str, str]:
    manager = _client("secretsmanager")
    return {name: manager.get_secret_value(SecretId=name)["SecretString"] for name in _secret_names()}


def _saved_secrets(path: Path) -> dict[str, str]:
    if not path.exists():
        return {}
    with zipfile.ZipFile(path) as archive:
        return dict(json.loads(archive.read(_SECRETS)))


def _encode(binary: bytes) -> str:
    return binary.hex()


def _decode(value: dict[str, Any]) -> dict[str, Any]:
    """In DynamoDB's typed form, {"B": …} is a binary value."""
    return {"B": bytes.fromhex(value["B"])} if isinstance(value.get("B"), str) else value


def _listed(service: str, operation: str, expression: str, **arguments: str) -> Iterator[Any]:
    found = _client(service).get_paginator(operation).paginate(**arguments).search(expression)
    return (each for each in found if each is not None)  # A page with no list gives one None.


def _client(service: str) -> Any:
    return clients.client(service, read_timeout=60)
