# The report has no status and no total, and its amounts are for the whole row.
name: Amazon order report
kind: orders
source: amazon
required: [email, placed_at, item, quantity]
columns:
  order_id: order-id
  email: buyer-email
  placed_at: purchase-date
  item: product-name
  sku: sku
  line_id: order-item-id
  quantity: quantity-purchased
  currency: currency
  item_total: item-price
  item_shipping_fee: shipping-price
  item_discount: [item-promotion-discount + ship-promotion-discount, item-promotion-discount]
  paid_at: payments-date
  requested_from: delivery-start-date
  requested_until: delivery-end-date
  gift_wrap: gift-wrap-type
  gift_note: gift-message-text
  prefecture: ship-state
  city: ship-city
  address: ship-address-1  # Japanese orders leave ship-city empty.
words:
  gift_wrap: {"*": "Gift wrap: *"}
defaults:
  marketplace: amazon
