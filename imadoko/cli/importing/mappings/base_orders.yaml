# No column holds the order's total: 合計金額 is the row's.
name: BASE orders
kind: orders
source: base
required: [email, status, placed_at, item, quantity]
columns:
  order_id: 注文ID
  email: メールアドレス(請求先)
  status: 発送状況
  placed_at: 注文日時
  item: [商品名 + バリエーション, 商品名]
  is_item: 商品名
  quantity: 数量
  unit_price: 価格
  shipping_fee: 送料
  payment_status: 発送状況
  payment_method: 支払い方法
  requested_date: 配送日
  requested_slot: 配送時間帯
  item_options: 商品名 + バリエーション
  prefecture: 都道府県(配送先)
  address: 住所(配送先)
words:
  payment_status: {入金待ち: unpaid, "*": unknown}
  status:
    未発送: not_shipped
    未対応: not_shipped
    入金待ち: not_shipped
    対応開始前: not_shipped
    発送済*: shipped
    対応済*: shipped
    キャンセル: cancelled
    キャンセル済*: cancelled
    "*": unknown
  is_item: {商品オプション*: no, "*": yes}
