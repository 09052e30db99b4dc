"""Schemathesis sends valid and invalid requests to the local stack: no 5xx, and every answer is a documented one."""

import pytest
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from functions.identity.caller import Caller
from imadoko.cli import openapi

DOCUMENT = openapi.document()
CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


@pytest.mark.parametrize(
    ("path", "method"), [(path, verb) for path, verbs in DOCUMENT["paths"].items() for verb in verbs]
)
def test_the_api_keeps_its_word(stack, path, method):
    operation = schemathesis.openapi.from_dict(DOCUMENT)[path][method]
    headers = {"Authorization": f"Bearer {stack.token(Caller(customer_id='schemathesis'))}"}
    statuses = set()

    @settings(max_examples=25, phases=[Phase.generate])
    @given(st.one_of([operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]))
    def send(case):
        # Guests' attempts are limited by source, and other tests have this machine's own address.
        response = case.call(base_url=stack.api_url, headers=headers | {"X-Forwarded-For": "192.0.2.1"})
        case.validate_response(response, checks=CHECKS)
        statuses.add(response.status_code)

    send()
    assert statuses
    assert 200 in statuses or path != "/v1/chat"
