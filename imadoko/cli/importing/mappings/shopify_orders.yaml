# The export has no customer id and no tracking number. The status and the total are on an order's first row only.
name: Shopify orders
kind: orders
source: shopify
required: [email, status, placed_at, cancelled_at, item, quantity]
columns:
  order_id: Name
  source_id: Id
  email: Email
  status: Fulfillment Status
  placed_at: Created at
  cancelled_at: Cancelled at
  shipped_at: Fulfilled at
  total: Total
  tax: Taxes
  currency: Currency
  item: Lineitem name
  sku: Lineitem sku
  quantity: Lineitem quantity
  unit_price: Lineitem price
  item_shipped: Lineitem fulfillment status
  shipping_fee: Shipping
  discount: Discount Amount
  refunded: Refunded Amount
  payment_status: Financial Status
  payment_method: Payment Method
  payment_due_on: Next Payment Due At
  paid_at: Paid at
  notes: Note Attributes
  prefecture: Shipping Province Name
  city: Shipping City
words:
  payment_status:
    pending: unpaid
    authorized: authorized
    partially_paid: partly_paid
    paid: paid
    partially_refunded: partly_refunded
    refunded: refunded
    voided: voided
    expired: voided
  status:
    fulfilled: shipped  # It has left the shop. It may not have arrived.
    partial*: partly_shipped
    unfulfilled: not_shipped
    restocked: not_shipped
    "*": unknown
  item_shipped:
    fulfilled: yes
    partial*: ""  # Some of this line, and the file does not say how many.
    "*": no
