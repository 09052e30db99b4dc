# Store Creator Pro's order file: a row an order, with no items. Id is the number that shoppers see, as in
# mystore-10000001. OrderId lacks the store's name.
name: Yahoo! Shopping orders
kind: orders
source: yahoo
required: [email, status, placed_at]
columns:
  order_id: Id
  source_id: Id  # It ties the item file's rows to this order, however old it is.
  email: BillMailAddress
  status: [OrderStatus + ShipStatus, OrderStatus]
  placed_at: OrderTime
  updated_at: LastUpdateTime
  total: TotalPrice  # After coupons and points.
  shipping_fee: ShipCharge
  # A store's own coupon is already taken off each item's price.
  discount:
    - Discount + UsePoint + TotalMallCouponDiscount + GiftCardDiscount
    - Discount + UsePoint + TotalMallCouponDiscount
    - Discount + UsePoint
  payment_status: OrderStatus + PayStatus + PayMethodName
  payment_method: PayMethodName
  payment_due_on: PaymentTerm
  paid_at: PayDate
  requested_date: ShipRequestDate
  requested_slot: ShipRequestTime
  prefecture: ShipPrefecture
  city: ShipCity
  shipped_at: ShipDate
  carrier: [ShipCompanyCode, ShipMethodName]
  tracking_number: [ShipInvoiceNumber1 + ShipInvoiceNumber2, ShipInvoiceNumber1]
  gift_wrap: GiftWrapType
  noshi: [GiftWrapPaperType + GiftWrapName, GiftWrapPaperType]
  gift_note: GiftWrapMessage
words:
  # OrderStatus: 1 reserved, 2 in process, 3 on hold, 4 cancelled, 5 complete. ShipStatus: 3 shipped, 4 arrived.
  status:
    4*: cancelled
    "? / 4": delivered
    "? / 3": shipped
    5*: shipped
    "? / [210]": not_shipped
    1: not_shipped
    "*": unknown  # An order in process may have left.
  # PayStatus 0 does not say whether a card has been authorized, so it counts only where the shopper has to act.
  payment_status:
    4*: unknown
    "? / 1*": paid
    "? / 0 / *コンビニ*": unpaid
    "? / 0 / *振込*": unpaid
    "? / 0 / *ペイジー*": unpaid
    "*": unknown
  carrier: {1001: ヤマト運輸, 1002: 佐川急便, 1003: 日本郵便, 1004: 西濃運輸, "1???": ""}
  gift_wrap: {"*": "ラッピング: *"}
  noshi: {"*": "のし: *"}
defaults:
  currency: JPY
  marketplace: yahoo
