# Store Creator Pro's item file: a row for each item of an order.
name: Yahoo! Shopping order items
kind: orders
source: yahoo
note: This file has only items. Import Yahoo's order file too, which gives each order its status and e-mail address
required: [item, sku, line_id, quantity]
columns:
  order_id: Id
  source_id: Id
  item: [Title + SubCodeOption, Title]
  sku: ItemId
  line_id: LineId
  quantity: Quantity
  unit_price: UnitPrice
defaults:
  currency: JPY
  marketplace: yahoo
