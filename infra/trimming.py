"""Takes out of a layer's libraries the work that every cold start would do for nothing. What they offer is the same."""

import ast
import gzip
import json
from collections.abc import Collection
from pathlib import Path

# These only gather names from their modules, most of which are for events that no Lambda of ours gets.
_ON_FIRST_USE = ("event_handler", "event_handler/openapi", "utilities/data_classes")

# boto3 imports S3's transfer manager, and with it all of multiprocessing, only to see whether it has this constant.
_FOR_ONE_CONSTANT = b"from s3transfer.manager import TransferConfig\n", b"class TransferConfig: UNSET_DEFAULT = ...\n"

_LAZY_PACKAGE = """\
# imadoko's bundler wrote this. It offers the package's own names, and imports each when it is first used.
from importlib import import_module

_HOMES = {homes!r}
__all__ = list(_HOMES)


def __getattr__(name):
    if name not in _HOMES:
        raise AttributeError(f"module {{__name__!r}} has no attribute {{name!r}}")
    module, attribute = _HOMES[name]
    return getattr(import_module(module, __name__), attribute)
"""


def trim(libraries: Path, services: Collection[str]) -> None:
    for name in services:
        for model in libraries.glob(f"botocore/data/{name}/*/service-2.json.gz"):
            _drop_documentation(model)
    for endpoints in libraries.glob("botocore/data/endpoints.json"):
        _drop_usual_endpoints(endpoints)
    for package in _ON_FIRST_USE:
        for file in libraries.glob(f"aws_lambda_powertools/{package}/__init__.py"):
            _import_on_first_use(file)
    for file in libraries.glob("boto3/compat.py"):
        _replace(file, file.read_bytes().replace(*_FOR_ONE_CONSTANT))


def _drop_documentation(model: Path) -> None:
    """Most of a service's model is prose for help(), which a client would parse at every cold start and then hold."""

    def without_prose(part: dict[str, object]) -> dict[str, object]:
        return {key: value for key, value in part.items() if not (key == "documentation" and isinstance(value, str))}

    text = gzip.decompress(model.read_bytes())
    lean = json.loads(text, object_hook=without_prose)
    if "clientContextParams" in lean:  # botocore makes no client for S3 unless these have theirs.
        lean["clientContextParams"] = json.loads(text)["clientContextParams"]
    _replace(model, gzip.compress(json.dumps(lean, separators=(",", ":")).encode(), mtime=0))


def _drop_usual_endpoints(file: Path) -> None:
    """botocore takes addresses from each service's rules, and reads this older list of them all for how to sign.

    Most of its entries say only that the service is in a region, or name an old alias of one.
    """
    listing = json.loads(file.read_bytes())
    for partition in listing["partitions"]:
        for service in partition["services"].values():
            if "partitionEndpoint" not in service:
                service["endpoints"] = {
                    region: endpoint
                    for region, endpoint in service["endpoints"].items()
                    if endpoint.keys() - {"variants"} and not endpoint.get("deprecated")
                }
    _replace(file, json.dumps(listing, separators=(",", ":")).encode())


def _import_on_first_use(file: Path) -> None:
    """A file that does more than gather names, as a later version's might, is left as it is."""
    homes: dict[str, tuple[str, str]] = {}
    for statement in ast.parse(file.read_bytes()).body:
        match statement:
            case ast.ImportFrom(module=str(module), level=level, names=names):
                homes |= {name.asname or name.name: ("." * level + module, name.name) for name in names}
            case ast.Expr(ast.Constant()) | ast.Assign([ast.Name("__all__")]):
                continue
            case _:
                return
    _replace(file, _LAZY_PACKAGE.format(homes=homes).encode())


def _replace(file: Path, content: bytes) -> None:
    file.unlink()  # uv installs hard links: writing to this one would change its cache, and every environment.
    file.write_bytes(content)
