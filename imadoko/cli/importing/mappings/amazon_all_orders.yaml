# The report has no total, and its amounts are for the whole row.
name: Amazon all orders report
kind: orders
source: amazon
note: This report names no buyer. Import Amazon's order report too, which gives each order its e-mail address
required: [status, placed_at, item, quantity]
columns:
  order_id: amazon-order-id
  status: order-status
  placed_at: purchase-date
  updated_at: last-updated-date
  item: product-name
  sku: sku
  quantity: [quantity, quantity-purchased]
  currency: currency
  item_total: item-price
  item_shipping_fee: shipping-price
  item_discount: [item-promotion-discount + ship-promotion-discount, item-promotion-discount]
  item_shipped: item-status
  prefecture: ship-state
  city: ship-city
words:
  status:
    pending*: not_shipped
    unshipped: not_shipped
    partial*: partly_shipped
    shipped - delivered*: delivered
    shipped - returned*: returned
    shipped*: shipped
    cancel*: cancelled
    "*": unknown
  item_shipped: {shipped: yes, unshipped: no, "*": ""}
defaults:
  marketplace: amazon
