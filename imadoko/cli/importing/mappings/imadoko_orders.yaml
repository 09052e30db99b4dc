# A row an item, or in JSON Lines an object an order. Names with a dot are the JSON ones.
name: imadoko orders
kind: orders
source: shop
required: [status]
all_columns: yes
columns:
  order_id: order_id
  source_id: source_id
  customer_id: customer_id
  email: email
  status: status
  placed_at: placed_at
  updated_at: updated_at
  total: [total, total.amount]
  currency: [currency, total.currency]
  item: [item, lines.name, items.name]
  sku: [sku, lines.sku, items.sku]
  quantity: [quantity, lines.quantity, items.quantity]
  unit_price: [unit_price, lines.unit_price, items.unit_price]
  shipped_quantity: [shipped_quantity, lines.shipped_quantity, items.shipped_quantity]
  carrier: [carrier, parcels.carrier]
  tracking_number: [tracking_number, parcels.tracking_number]
  shipped_at: [shipped_at, parcels.shipped_at]
  shipment_id: [shipment_id, parcels.shipment_id]
  due_on: [parcel_due_on, parcels.due_on]
  contents: parcels.contents
  tracking_url: [tracking_url, parcels.tracking_url]
  line_id: [line_id, lines.line_id, items.line_id]
  shipping_fee: shipping_fee
  discount: discount
  tax: tax
  refunded: refunded
  refund: refunds.amount
  refunded_at: [refunded_at, refunds.at]
  payment_status: payment_status  # A dot is as good as an underscore, so this is payment.status too.
  payment_method: payment_method
  payment_due_on: payment_due_on
  paid_at: [paid_at, payment.paid_at]
  requested_date: requested_date
  requested_slot: requested_slot
  prefecture: [prefecture, destination.prefecture]
  city: [city, destination.city]
  delivered_at: delivered_at
  gift_note: gift_note
  status_url: status_url
  receipt_url: receipt_url
  marketplace: marketplace
words:
  marketplace: {楽天: rakuten, 楽天市場: rakuten, "yahoo!*": yahoo, ヤフー*: yahoo, amazon.*: amazon, アマゾン: amazon}
  payment_status:
    未入金: unpaid
    入金待ち: unpaid
    入金済*: paid
    一部返金*: partly_refunded
    返金済*: refunded
  status:
    canceled: cancelled
    未発送: not_shipped
    一部発送済*: partly_shipped
    発送済*: shipped
    配達完了: delivered
    キャンセル: cancelled
    キャンセル済*: cancelled
    返金済*: refunded
    返品: returned
    返品済*: returned
