import csv
import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from imadoko.cli.main import app


@pytest.fixture
def hard():
    """Made-up files that were once misread. Their right results are model-labelled."""
    return Path(__file__).with_name("hard_cases")


@pytest.fixture
def load(mock_aws, tmp_path, monkeypatch):
    """Run `imadoko import --json` in this process. Text that has a line end is first written to a file."""
    monkeypatch.setattr("imadoko.cli.stack.connect", lambda stage: None)
    monkeypatch.chdir(tmp_path)

    def run(*arguments, suffix=".csv", encoding="utf-8"):
        def named(number, argument):
            if not {"\n", "\r"} & set(str(argument)):
                return str(argument)
            (tmp_path / f"{number}{suffix}").write_bytes(argument.encode(encoding))
            return f"{number}{suffix}"

        done = CliRunner().invoke(app, ["import", "--json", *map(named, range(len(arguments)), arguments)])
        summary = json.loads(done.stdout or "{}")
        outcomes = ("added", "changed", "unchanged", "rejected", "unmatched", "incomplete", "removed")
        rejects = tmp_path / (summary.get("rejects_file") or "none")
        return SimpleNamespace(
            counts={outcome: summary[outcome] for outcome in outcomes if summary.get(outcome)},
            notes=" ".join(note for file in summary.get("files", []) for note in file["notes"]),
            rejects=list(csv.reader(rejects.read_text("utf-8-sig").splitlines()))[1:] if rejects.exists() else [],
            removed=[name for file in summary.get("files", []) for name in file["removed"]],
            error=str(done.exception) if done.exit_code else None,
        )

    return run
