"""What is read of a Shopify order or fulfilment. The required fields are those that tell it from any other body."""

from decimal import Decimal

from pydantic import AliasPath, Field

from functions.connectors.feeds.fields import Currency, Day, Id, Link, Mailbox, PastTime, Text, Time
from functions.connectors.feeds.leniency import Entries, Lenient
from functions.identifiers import OrderId
from functions.shop.records import Amount, Quantity


class _Charged(Lenient):
    """The side of a `…_set` that the shopper saw. The plain fields beside it are in the shop's currency."""

    amount: Amount = Field(validation_alias=AliasPath("presentment_money", "amount"))
    currency: Currency = Field(validation_alias=AliasPath("presentment_money", "currency_code"))


class _Attribute(Lenient):
    name: str
    value: object = None


class _Item(Lenient):
    id: Id | None = None
    name: str
    quantity: Quantity
    current_quantity: Quantity | None = None  # Less what was removed or refunded.
    sku: Text = None
    price: Amount | None = None
    price_set: _Charged | None = None
    fulfillment_status: Text = None
    properties: Entries[_Attribute] = ()


class FulfilmentBody(Lenient):
    id: Id
    order_id: Id
    status: str
    shipment_status: Text = None
    created_at: Time | None = None
    updated_at: PastTime
    tracking_company: Text = None
    tracking_numbers: Entries[Text] | None
    tracking_urls: tuple[Link, ...] = ()
    line_items: Entries[_Item] = ()


class ScanBody(Lenient):
    order_id: Id
    fulfillment_id: Id
    status: str
    happened_at: PastTime
    message: Text = None
    city: Text = None
    province: Text = None
    estimated_delivery_at: Day = None


class Customer(Lenient):
    id: Id | None = None
    email: Mailbox = None


class _Transaction(Lenient):
    kind: str
    status: str
    amount: Amount
    currency: Currency | None = None
    processed_at: Time | None = None


class _RefundedItem(Lenient):
    restock_type: Text = None
    subtotal: Amount | None = None
    subtotal_set: _Charged | None = None
    total_tax: Amount | None = None
    total_tax_set: _Charged | None = None


class RefundBody(Lenient):
    """An edit that removes an item is one too. Only its transactions move money."""

    created_at: Time | None = None
    transactions: Entries[_Transaction] = ()
    refund_line_items: Entries[_RefundedItem] = ()


class _Instalment(Lenient):
    due_at: Day = None
    completed_at: Text = None


class OrderBody(Lenient):
    id: Id
    name: OrderId  # What shoppers see, and the export's Name. `number` and `order_number` are not.
    fulfillment_status: Text  # Required, though it may be null: a draft order or a checkout has none.
    test: bool = False
    email: Mailbox = None
    customer: Customer | None = None
    created_at: Time | None = None
    updated_at: PastTime
    cancelled_at: Text = None
    financial_status: Text = None
    payment_gateway_names: Entries[str] = ()
    instalments: Entries[_Instalment] = Field((), validation_alias=AliasPath("payment_terms", "payment_schedules"))
    currency: Currency | None = None
    total_price: Amount | None = None
    total_price_set: _Charged | None = None
    current_total_price: Amount | None = None
    current_total_price_set: _Charged | None = None
    total_shipping_price_set: _Charged | None = None
    total_discounts: Amount | None = None
    total_discounts_set: _Charged | None = None
    total_tax: Amount | None = None
    total_tax_set: _Charged | None = None
    current_total_tax: Amount | None = None
    current_total_tax_set: _Charged | None = None
    order_status_url: Link = None
    taxes_included: bool = False
    payments: Entries[_Transaction] = ()  # Only the sync reads these. A webhook has none.
    refunds: Entries[RefundBody] = ()
    province: Text = Field(None, validation_alias=AliasPath("shipping_address", "province"))
    city: Text = Field(None, validation_alias=AliasPath("shipping_address", "city"))
    note_attributes: Entries[_Attribute] = ()
    line_items: Entries[_Item] = ()
    fulfillments: Entries[FulfilmentBody] = ()

    @property
    def charged_in(self) -> str | None:
        return self.total_price_set.currency if self.total_price_set else self.currency

    def charged(self, amounts: _Charged | None, in_shop_currency: Decimal | None = None) -> Decimal | None:
        """An amount in the currency that was charged, if it is given in that one."""
        if amounts and amounts.currency == self.charged_in:
            return amounts.amount
        return in_shop_currency if self.charged_in == self.currency else None
