"""The synthesized template and its zipped code, kept until the source or the settings change.

The CDK takes many seconds to import and starts Node, so it runs in a child: `python -m imadoko.cli.local.assembly`.
"""

import json
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

from functions.project import CASES, POLICIES
from imadoko.cli.local import cache, processes
from infra import project
from infra.bundle import ROOT
from infra.context import SynthError

SOURCES = ("imadoko", "agent", "functions", "infra")


@dataclass(frozen=True)
class Assembly:
    context: Mapping[str, Any]
    folder: Path
    shop: Path | None = None

    @property
    def template(self) -> str:
        return (self.folder / "template.json").read_text(encoding="utf-8")

    @property
    def assets(self) -> dict[str, Path]:
        """Each zip file, by the S3 key that the template expects it under."""
        return {key: _zip_of(key) for key in json.loads((self.folder / "assets.json").read_bytes())}

    def is_built(self) -> bool:
        return cache.has(self.folder) and all(cache.has(path.parent) for path in self.assets.values())

    def build(self, log: Path) -> None:
        command: list[str | Path] = [sys.executable, "-P", "-m", __name__, json.dumps(self.context), self.folder]
        command += [self.shop] if self.shop else []
        with processes.start(command, log, os.environ | {"PYTHONPATH": str(ROOT)}) as child:
            child.finish(otherwise="The stack could not be synthesized")


def of(context: Mapping[str, Any], shop: Path | None = None) -> Assembly:
    inputs = [json.dumps(context, sort_keys=True), sys.version, version("aws-cdk-lib"), *_source(ROOT, SOURCES)]
    if shop:
        project.check_names(shop)
        inputs += _source(shop, [path.name for path in shop.iterdir() if path.name not in (POLICIES, CASES)])
        if libraries := project.libraries(shop):
            inputs.append(json.dumps([libraries, project.installed_versions()], sort_keys=True))
    return Assembly(context, cache.entry("assembly", *inputs), shop)


def _source(root: Path, names: Iterable[str]) -> Iterator[str | bytes]:
    for path in sorted(path for name in names for path in (root / name, *(root / name).rglob("*"))):
        if path.is_file() and "__pycache__" not in path.parts:
            yield path.relative_to(root).as_posix()
            yield path.read_bytes()


def _zip_of(key: str) -> Path:
    # The key is a hash of the content, so a change to our code does not store the libraries again.
    return cache.entry("asset", key) / "asset.zip"


def _synthesize(context: dict[str, Any], folder: Path, shop: Path | None = None) -> None:
    from infra.synth import synthesize

    with tempfile.TemporaryDirectory() as outdir, cache.filling(folder) as draft:
        template = synthesize(context, Path(outdir), shop)
        manifest = json.loads(template.with_name(template.name.replace(".template.", ".assets.")).read_bytes())
        sources = {
            destination["objectKey"]: Path(outdir, asset["source"]["path"])
            for asset in manifest["files"].values()
            for destination in asset["destinations"].values()
            if destination["objectKey"].endswith(".zip")
        }
        for key, source in sources.items():
            if not cache.has(_zip_of(key).parent):
                with cache.filling(_zip_of(key).parent) as asset_folder:
                    shutil.copyfile(source, asset_folder / _zip_of(key).name)
        (draft / "template.json").write_bytes(template.read_bytes())
        (draft / "assets.json").write_text(json.dumps(list(sources)))


if __name__ == "__main__":
    try:
        _synthesize(json.loads(sys.argv[1]), *map(Path, sys.argv[2:]))
    except SynthError as error:
        sys.exit(str(error))
