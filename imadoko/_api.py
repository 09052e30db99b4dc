"""The names that `imadoko` offers. docs/python-api.md describes each."""

from agent.tool import Access, Tool, ToolError, tool
from agent.views import Private, Ref, Statement, Trusted, View
from functions.aws.secrets import Secret
from functions.clock import now
from functions.identifiers import OrderId
from functions.identity.caller import Caller
from functions.shop.changes import Change, OneLine, OrderState, unshipped_order
from functions.shop.records import Line, Order, OrderStatus, Parcel
from functions.shop.request_kinds import OrderButton, RequestKind
from functions.shop.roles import Role
from functions.shop.view_fields import ShopText
from functions.shop.views import OrderView
from imadoko._orders import READ_ORDERS, READ_REQUESTS, order_view, owned_order
from imadoko._stack import synthesize

__all__ = [
    "READ_ORDERS",
    "READ_REQUESTS",
    "Access",
    "Caller",
    "Change",
    "Line",
    "OneLine",
    "Order",
    "OrderButton",
    "OrderId",
    "OrderState",
    "OrderStatus",
    "OrderView",
    "Parcel",
    "Private",
    "Ref",
    "RequestKind",
    "Role",
    "Secret",
    "ShopText",
    "Statement",
    "Tool",
    "ToolError",
    "Trusted",
    "View",
    "now",
    "order_view",
    "owned_order",
    "synthesize",
    "tool",
    "unshipped_order",
]
