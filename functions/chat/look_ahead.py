"""Hides tool time behind the first model call, and saves the second: an order comes with its deliveries."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from agent.deadline import in_background
from agent.tool import Tool, ToolError
from agent.toolbox import Step, Toolbox
from agent.trace import Trace
from functions.chat.lookups import look_up
from functions.identifiers import ParcelRef
from functions.shop.views import Delivery, NoDelivery, OrderView


class LookAhead:
    """An Invoke that starts on the named orders at once. What the model never asks for is never shown or trusted."""

    def __init__(self, toolbox: Toolbox, order_ids: Sequence[str]) -> None:
        self._toolbox = toolbox  # The turn's own. Each order is fetched in a separate one.
        self._invoke = toolbox.invoke
        self._is_wanted = True
        self._trace = Trace(self._write, toolbox.trace.began)
        self._started = {order_id: in_background(self._fetch, order_id) for order_id in order_ids}

    def __call__(self, tool: Tool, arguments: BaseModel) -> Any:
        if tool.name != "get_order":
            return self._invoke(tool, arguments)
        order_id = dict(arguments)["order_id"]
        if order_id in self._started:
            return self._started[order_id].result()
        return self._fetch(order_id)

    def stop(self) -> None:
        """Lambda freezes unfinished work with the turn. Woken by a later one, it would log a timeout that never was."""
        self._is_wanted = False

    def _write(self, event: str, facts: dict[str, Any]) -> None:
        if self._is_wanted:
            self._toolbox.trace.write(event, facts)

    def _invoke_if_wanted(self, tool: Tool, arguments: BaseModel) -> Any:
        if not self._is_wanted:
            raise ToolError.unexpected()
        return self._invoke(tool, arguments)

    def _fetch(self, order_id: str) -> OrderView:
        main = self._toolbox
        # A little less than one tool's time, so that a slow delivery lookup does not lose the order too.
        deadline = main.deadline.within(main.tool_seconds * 0.9)
        toolbox = Toolbox(main.tools, self._invoke_if_wanted, deadline, self._trace, main.max_calls, main.tool_seconds)
        look_up(toolbox, [order_id], asked_by="look_ahead")
        order_step, *delivery_steps = toolbox.steps
        if order_step.error:
            raise order_step.error
        order: OrderView = order_step.value
        if not isinstance(order, OrderView):  # A shop's own `get_order` may have another kind of result.
            return order
        return order.with_deliveries(order.deliveries or [_delivery(step) for step in delivery_steps])


def _delivery(step: Step) -> Delivery | NoDelivery:
    if step.error:
        return NoDelivery(parcel=ParcelRef.model_validate(step.call.input), error=step.error.code, hint=step.error.hint)
    delivery: Delivery = step.value
    return delivery
