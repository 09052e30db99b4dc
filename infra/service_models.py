"""Leaves out of a layer what no Lambda reads of botocore's service models. All else is shipped as it is published."""

import gzip
import json
import shutil
from collections.abc import Collection
from pathlib import Path


def keep_only(libraries: Path, services: tuple[str, ...]) -> None:
    """`services` are how the names of those to keep start."""
    for service in libraries.glob("botocore/data/*/"):
        if not service.name.startswith(services):
            shutil.rmtree(service)


def drop_prose(libraries: Path, services: Collection[str]) -> None:
    """Most of a service's model is prose for help(), which a client would parse at every cold start and then hold."""
    for name in services:
        for model in libraries.glob(f"botocore/data/{name}/*/service-2.json.gz"):
            text = gzip.decompress(model.read_bytes())
            lean = json.loads(text, object_hook=_without_prose)
            if "clientContextParams" in lean:  # botocore makes no client for S3 unless these have theirs.
                lean["clientContextParams"] = json.loads(text)["clientContextParams"]
            model.unlink()  # uv installs hard links: writing to this one would change its cache, and every environment.
            model.write_bytes(gzip.compress(json.dumps(lean, separators=(",", ":")).encode(), mtime=0))


def _without_prose(part: dict[str, object]) -> dict[str, object]:
    return {key: value for key, value in part.items() if not (key == "documentation" and isinstance(value, str))}
