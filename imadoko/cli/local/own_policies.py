"""Loads a project's shop/policies/ into the local stack, at each start."""

import json
from pathlib import Path

from functions.shop import catalog
from imadoko.cli.errors import CommandError
from imadoko.cli.importing import policies
from imadoko.cli.importing.rows import Unreadable


def load_policies(folder: Path, record: Path) -> None:
    """Kept data may hold a policy whose file is gone. `record` tells that from one imported from elsewhere."""
    try:
        found = policies.read_folder(folder)
    except Unreadable as error:
        raise CommandError(f"{error}.") from None
    ever_loaded = {*json.loads(record.read_bytes()), *found} if record.exists() else set(found)
    record.write_text(json.dumps(sorted(ever_loaded)))
    if gone := ever_loaded - found.keys():
        catalog.remove_policies(gone)
    if found:
        catalog.put_policies(found)
