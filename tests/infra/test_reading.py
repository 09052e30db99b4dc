import pytest

from tests.support.synth import EVERYTHING, permissions, template

HISTORY = {"orders": {"GetItem"}, "orders/index/by-person": {"Query"}, "orders/index/by-mailbox": {"Query"}}


@pytest.mark.parametrize(
    ("name", "tables"),
    [
        ("list_orders", HISTORY | {"requests": {"Query"}, "shipments": {"Query"}}),
        ("summarize_spending", HISTORY),
        ("search_products", {"catalog": {"GetItem", "BatchGetItem"}}),
        ("search_policies", {"catalog": {"GetItem"}}),
        ("calculate", {}),
    ],
)
def test_a_reading_tools_role_is_exactly(name, tables):
    allowed = permissions(template(**EVERYTHING), f"tool-{name}")
    del allowed["*"], allowed[f"loggroup//aws/lambda/imadoko-prod-tool-{name}"]

    assert allowed == {
        f"table/imadoko-prod-{table}": {f"dynamodb:{action}" for action in actions} for table, actions in tables.items()
    }
