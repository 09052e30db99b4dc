# A row a product or a variation, which names its parent. The columns are in the language of whoever exported them,
# and some Japanese ones have been translated twice.
name: WooCommerce products
kind: products
required: [product_id, product_type, sku, published, price]
columns:
  product_id: ID
  product_type: [Type, タイプ, 種類]
  parent: [Parent, 親]
  sku: SKU
  name: [Name, 名前]
  published: [Published, 公開済み]
  active: [Visibility in catalog, カタログでの表示, 表示されるカテゴリー]
  summary: [Short description, 簡単な説明]
  description: [Description, 説明]
  price: [Regular price, 標準価格]
  sale_price: [Sale price, セール価格]
  sale_from: [Date sale price starts, セール価格の開始日]
  sale_until: [Date sale price ends, セール価格の終了日]
  stock_status: ["In stock?", 在庫の有無]
  stock: [Stock, 在庫]
  backorder: ["Backorders allowed?", "お取り寄せを許可する ?", "在庫待ちを許可する ?"]
  option1_name: [Attribute 1 name, 属性 1 の名前]
  option1: [Attribute 1 value(s), 属性 1 の値]
  option2_name: [Attribute 2 name, 属性 2 の名前]
  option2: [Attribute 2 value(s), 属性 2 の値]
  option3_name: [Attribute 3 name, 属性 3 の名前]
  option3: [Attribute 3 value(s), 属性 3 の値]
  option4_name: [Attribute 4 name, 属性 4 の名前]
  option4: [Attribute 4 value(s), 属性 4 の値]
  option5_name: [Attribute 5 name, 属性 5 の名前]
  option5: [Attribute 5 value(s), 属性 5 の値]
words:
  published: {1: yes, 0: no, "*-1": no, 2: no}  # 0 is private, -1 a draft or scheduled, and 2 is waiting for review.
  active: {visible: yes, catalog: yes, search: yes, hidden: no}
  stock_status: {1: in_stock, "true": in_stock, 0: sold_out, "false": sold_out}
  backorder: {notify: yes}
defaults:
  published: empty  # The export always fills it, so such a row is rejected.
  handle_prefix: woocommerce-
  link_path: /?p=
