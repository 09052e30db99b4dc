# A row a product, or a row for each of its variants (種類), which repeats the product's columns.
name: BASE products
kind: products
required: [handle, price, published, stock]
columns:
  handle: 商品ID
  name: 商品名
  description: 説明
  price: 価格
  published: 公開状態
  product_sku: 商品コード
  product_stock: 在庫数
  option1: 種類名
  sku: 種類コード
  stock: 種類在庫数
defaults:
  currency: JPY
  published: empty  # The export always fills it, so such a row is rejected.
  handle_prefix: base-
  link_path: /items/
