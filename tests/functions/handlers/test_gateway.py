import re

from functions.handlers.gateway import STATUSES
from tests.support.command import ROOT


def test_every_code_that_is_refused_with_has_an_http_status_and_no_other_has():
    sources = (path.read_text(encoding="utf-8") for path in (ROOT / "functions").rglob("*.py"))

    assert {code for text in sources for code in re.findall(r'Refused\(\s*"([a-z_]+)",', text)} == STATUSES.keys()
