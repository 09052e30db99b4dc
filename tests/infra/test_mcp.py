from functions import tools
from tests.support.roles import beyond_logging
from tests.support.synth import EVERYTHING, resources, statements, template

CHANGING = {"cancel_order", "change_address", "request_redelivery", "create_ticket", "withdraw_request"}
CHANGING |= {"request_return", "change_items", "change_delivery_date", "request_receipt"}
CHANGING |= {"watch_delivery", "watch_restock"}


def test_the_role_invokes_the_read_tools_and_can_touch_only_the_quota_counters():
    stack = template(**EVERYTHING)
    assert beyond_logging(stack, "mcp") == {
        "table/imadoko-prod-conversations": {"dynamodb:UpdateItem"},
        **{f"function/imadoko-prod-tool-{name}": {"lambda:InvokeFunction"} for name in {*tools.BUILT_IN} - CHANGING},
    }
    (update,) = (each for each in statements(stack, "mcp") if each["Action"] == "dynamodb:UpdateItem")
    assert update["Condition"] == {"ForAllValues:StringLike": {"dynamodb:LeadingKeys": ["questions#*"]}}


def test_it_is_not_deployed_unless_turned_on():
    def parts(stack):
        names = [each["FunctionName"] for each in resources(stack, "Lambda::Function").values()]
        names += [each["PathPart"] for each in resources(stack, "ApiGateway::Resource").values()]
        return [name for name in names if "mcp" in name]

    assert (parts(template(**EVERYTHING)), parts(template())) == (["imadoko-prod-mcp", "mcp"], [])
