# A row a variant or an image. The title, the description and the options' names are on a product's first row only.
# Shopify has renamed most columns, and both sets of names are about.
name: Shopify products
kind: products
required: [handle, price]
columns:
  handle: [Handle, URL handle]
  name: Title
  description: [Body (HTML), Description]
  published: [Published, Published on online store]
  active: Status
  sku: [Variant SKU, SKU]
  price: [Variant Price, Price]
  stock: [Variant Inventory Qty, Inventory quantity]
  stock_tracked: [Variant Inventory Tracker, Inventory tracker]
  backorder: [Variant Inventory Policy, Continue selling when out of stock]
  option1_name: Option1 Name
  option1: Option1 Value
  option2_name: Option2 Name
  option2: Option2 Value
  option3_name: Option3 Name
  option3: Option3 Value
words:
  active: {active: yes, draft: no, archived: no, unlisted: no}
  stock_tracked: {no: no, "*": yes}
  backorder: {continue: yes, deny: no}
defaults:
  stock_tracked: no
