"""What synth does for a kind of request that only its own tool file knows of."""

import json
import subprocess
import sys
import zipfile

import pytest

from tests.support import new_kind
from tests.support.command import ROOT
from tests.support.synth import function

pytestmark = pytest.mark.slow

SYNTH = """
import sys
from pathlib import Path
from infra.synth import synthesize

context = {"stage": "local", "tools_off": ["request_return"]}
print(synthesize(context, Path(sys.argv[1], "out"), Path(sys.argv[1], "shop")).read_text())
"""
IN_LAMBDA = """
import sys
from functions.handlers import mailer, request_events, watcher, web
from functions.shop import request_kinds

print(request_kinds.label("engrave", "en"), request_kinds.of("engrave").deadline, sep="\\n")
print(request_kinds.of("request_return").kept_when_done)
print([name for name in sys.modules if name.startswith(("shop.", "functions.tools.request_"))])
"""


def test_it_gets_the_photos_bucket_and_lambdas_know_it_without_importing_a_tool(own_files, tmp_path, configure):
    own_files(new_kind.FILES)
    synth = subprocess.run([sys.executable, "-c", SYNTH, tmp_path], cwd=ROOT, stdout=subprocess.PIPE, check=True)
    code = function(json.loads(synth.stdout), "photos")["Code"]
    with zipfile.ZipFile(tmp_path / "out" / f"asset.{code['S3Key']}") as package:
        package.extractall(tmp_path / "task")

    command = [sys.executable, "-c", IN_LAMBDA]
    printed = subprocess.run(command, cwd=tmp_path / "task", stdout=subprocess.PIPE, text=True, check=True).stdout

    assert printed.splitlines() == ["Name engraving", "before_shipping", "True", "[]"]
