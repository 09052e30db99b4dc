"""Who is asking. It comes from a verified token, and never passes through the model."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from functions import channel_registry
from functions.identifiers import CustomerId, Email, OrderId

_VISITOR_ID = r"^[a-z0-9]{1,32}-[a-z0-9]{1,32}$"  # With \w, pydantic would spend 8 MiB of every Lambda on Unicode.


def customer_key(customer_id: str) -> str:
    return f"customer#{customer_id}"


def email_key(email: str) -> str:
    return f"email#{email}"


def guest_key(order_id: str) -> str:
    return f"order#{order_id}"


def visitor_key(visitor_id: str) -> str:
    return f"visitor#{visitor_id}"


def _if_given() -> Any:
    return Field(default=None, max_length=64, exclude_if=lambda value: value is None)


class Caller(BaseModel):
    """One of three kinds of people.

    customer   has a customer id, a verified e-mail address or both, and may read all of their orders
    guest      may read one order, and is `confirmed` once they have typed the code that was mailed to its address
    visitor    has proved nothing, and may read no order

    With a `mail_address`, a customer reads the orders that have that address, whichever account they are in, and no
    others. A guest reads their one order only while it has that address.
    """

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    customer_id: CustomerId = None
    email: Email | None = None
    guest_order: OrderId | None = None
    confirmed: bool = Field(default=False, exclude_if=lambda confirmed: not confirmed)
    # These three tell the holders of one weak proof apart. `access` says what each decides.
    earned_by: str | None = _if_given()  # Hashes of the order's address and customer id, as they were proved.
    holder: str | None = _if_given()  # Which of the people who know that address, or have a link, this is.
    order_theirs_since: str | None = _if_given()  # When the order last lost an address or a customer.
    # A keyed hash of the network that they came from, a hyphen, and a random part.
    visitor_id: str | None = Field(default=None, pattern=_VISITOR_ID, exclude_if=lambda id: id is None)
    hidden_before: str | None = _if_given()  # For a visitor's mailed link: when it was sent,
    # and a hash of where to. That is checked as they are admitted, and is never stored.
    mailed_to: str | None = Field(default=None, max_length=64, exclude=True)
    channel: str | None = _if_given()  # The name of the one that they are writing in. None for the widget.
    mail_address: Email | None = Field(default=None, exclude_if=lambda address: address is None)  # Answers go there.

    @model_validator(mode="after")
    def _is_one_person(self) -> Self:
        if [self.is_customer, bool(self.guest_order), bool(self.visitor_id)].count(True) != 1:
            raise ValueError("a caller is a customer id and/or an e-mail address, or else one order, or else a visitor")
        if (self.confirmed or self.earned_by) and not self.guest_order:
            raise ValueError("only a guest can be confirmed, or hold a proof of an order")
        if self.mail_address and self.visitor_id:
            raise ValueError("a visitor's address opens no order")
        return self

    @classmethod
    def with_keys(cls, *keys: str | None) -> "Caller":
        """From the `index_keys` of an item. They do not say what a guest had proved."""
        fields = {"customer": "customer_id", "email": "email", "order": "guest_order", "visitor": "visitor_id"}
        parts = (key.split("#", 1) for key in keys if key)
        return cls.model_validate({fields[kind]: value for kind, value in parts})

    @property
    def is_customer(self) -> bool:
        return bool(self.customer_id or self.email)

    @property
    def is_verified(self) -> bool:
        """Whether they have proved who they are. An order's number and address can be read off a box or a mail."""
        return self.is_customer or self.confirmed

    @property
    def is_in_an_app(self) -> bool:
        """Whether they are writing in a messaging app, which has no forms and does not say what they have read."""
        channel = channel_registry.named(self.channel)
        return channel is not None and channel.is_an_app

    @property
    def writes_by_mail(self) -> bool:
        """They see no card or button, may read an answer days later, and expect every message to get one."""
        channel = channel_registry.named(self.channel)
        return channel is not None and not channel.is_an_app

    @property
    def can_be_pushed_to(self) -> bool:
        """Whether an answer can reach them where they wrote, after they have left. A web page cannot do that."""
        channel = channel_registry.named(self.channel)
        return channel is not None and channel.can_push

    @property
    def must_leave_an_address(self) -> bool:
        """Whether the staff would otherwise have no way to answer them."""
        return bool(self.visitor_id) and not self.can_be_pushed_to

    @property
    def keys(self) -> list[str]:
        """Every `person` value that stands for this caller."""
        kinds = (
            (customer_key, self.customer_id),
            (email_key, self.email),
            (guest_key, self.guest_order),
            (visitor_key, self.visitor_id),
        )
        return [key(value) for key, value in kinds if value]

    @property
    def key(self) -> str:
        return self.keys[0]

    @property
    def index_keys(self) -> dict[str, Any]:
        """The attributes by which an item stored for this caller is found again for erasure."""
        return {"person": self.key, "mailbox": email_key(self.email) if self.customer_id and self.email else None}

    def index_keys_with(self, address: str | None) -> dict[str, Any]:
        """For an item that holds an address of theirs, which must find it too."""
        return self.index_keys | {"mailbox": email_key(address)} if address else self.index_keys

    def may_read(self, owner: str | None, order_id: str, address: str | None = None) -> bool:
        """Whether this caller may read what belongs to an order, given its `Order.owner` and `Order.email`."""
        if self.mail_address:
            has_that_address = address == self.mail_address or owner == email_key(self.mail_address)
            return has_that_address and self.guest_order in (None, order_id)
        return order_id == self.guest_order or owner in self.keys
