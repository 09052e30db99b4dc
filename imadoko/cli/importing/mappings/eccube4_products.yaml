# A row a variant (規格). ショップ用メモ欄 is for the staff, and is never read.
name: EC-CUBE 4 products
kind: products
required: [handle, price, published]
columns:
  handle: [商品ID, Product ID]
  published: [公開ステータス(ID), 公開ステータス(名称), Display Status (ID)]
  active: 商品削除フラグ
  name: [商品名, Product Name]
  summary: [商品説明(一覧), Product Descriptions (All)]
  description:
    - 商品説明(詳細) + フリーエリア
    - 商品説明(詳細)
    - Product Descriptions (Details) + Miscellaneous
    - Product Descriptions (Details)
  option1: [規格分類1(名称), Option Group 1 (Name)]
  option2: [規格分類2(名称), Option Group 2 (Name)]
  sku: [商品コード, Product Code]
  stock: [在庫数, Stock Qty]
  stock_unlimited: [在庫数無制限フラグ, Unlimited Stock Flag]
  price: [販売価格, Selling Price]  # 通常価格 is only shown beside it, for comparison.
  variant_published: [商品規格表示フラグ, Product options visible flag]
words:
  published: {1: yes, "[2-9]": no, 公開: yes, 非公開: no, 廃止: no}  # A shop can add its own, after 3.
  active: {1: no, 0: yes}
defaults:
  published: empty  # The export always fills it, so such a row is rejected.
  before_tax: yes
  has_hidden_variants: yes  # Those that are switched off, and the row that a product had before it was given any.
  handle_prefix: eccube-
  link_path: /products/detail/
note: EC-CUBE's prices are before tax, and the model is told so
