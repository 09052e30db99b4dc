"""What a value in a tool's result means. The answer check reads it from the field's type.

    shipped_on: Annotated[date, Role.SHIPPED]

An answer may then give that date as the day of shipping, and not as the day of arrival. A field with no role bears
its value out in any role.
"""

from enum import IntEnum, auto


class Role(IntEnum):
    NAME = auto()  # Of a product, or one of its options. The values beside it belong to that product.

    # Of a date, a time, a slot or a period.
    ORDERED = auto()
    SHIPPED = auto()
    DUE = auto()  # When it is expected to arrive.
    LABELLED = auto()  # Beside DUE or SHIPPED: it is only the plan on a label, and may lie in the past.
    REQUESTED = auto()  # When the shopper chose to have it delivered.
    CHOICE = auto()  # When they could choose to.
    ATTEMPTED = auto()
    DELIVERED = auto()
    HOLDING = auto()  # How long a carrier keeps a parcel.
    RETURN = auto()
    IF_FAULTY = auto()  # Beside RETURN: it holds only for damaged, faulty or wrong goods.
    WARRANTY = auto()
    RESTOCK = auto()
    ASKED = auto()  # When a request was made.
    REPLY = auto()

    # Of those, and of a place.
    SCANNED = auto()
    LATEST = auto()  # The last that is known.
    DESTINATION = auto()

    # Of those, and of an amount of money.
    PAYMENT = auto()
    REFUND = auto()

    # Of an amount of money.
    PRICE = auto()  # Of one unit.
    SUBTOTAL = auto()  # Of one line, or of all the goods.
    FEE = auto()
    DISCOUNT = auto()
    TAX = auto()
    TOTAL = auto()
    THRESHOLD = auto()  # What an order must come to, as for free shipping.
    DIFFERENCE = auto()
    NET = auto()  # A total with something taken off, such as a refund.
    CALCULATED = auto()  # It may stand for any of these.

    # Of a count.
    STOCK = auto()
    QUANTITY = auto()

    TRACKING = auto()
    NO_FACT = auto()  # It is for the model's own use, as the number of a page is.
    WISH = auto()  # Only the shopper has said so, or the model on their behalf.


Roles = frozenset[Role]
