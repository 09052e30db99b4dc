name: imadoko products
kind: products
all_columns: yes
columns:
  sku: [sku, 商品コード]
  name: [name, 商品名]
  price: [price, 価格, 販売価格]
  currency: [currency, 通貨]
  stock: [stock, 在庫数, 在庫]
  description: [description, 商品説明, 説明]
  link: [link, url, 商品URL, 商品ページURL]
  options: [options, バリエーション]
  restock_on: [restock_on, 入荷予定日, 再入荷予定日]
  backorder: backorder
  published: [published, 公開]
required: [price]
words:
  stock: {なし: 0, 在庫なし: 0, 在庫切れ: 0, 品切れ: 0, 売り切れ: 0, sold out: 0}
  published: {公開: yes, 非公開: no}
