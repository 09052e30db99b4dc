# The order CSV and the shipping CSV have the same columns. Fees and discounts are rows too.
name: EC-CUBE 4 orders or shipping
kind: orders
source: eccube
required: [email, status, placed_at, item, quantity, is_item]
columns:
  order_id: [注文番号, 注文ID]
  customer_id: 会員ID
  email: メールアドレス
  status: [対応状況(ID), 対応状況(名称)]
  placed_at: 受注日
  total: [支払合計, 合計]
  item: [商品名 + 規格分類名1 + 規格分類名2, 商品名]
  is_item: [明細区分(ID), 明細区分(名称)]
  sku: 商品コード
  quantity: 個数
  unit_price: 価格
  item_shipped: 発送日
  shipment_id: 出荷ID
  carrier: 配送業者(名称)
  tracking_number: 出荷伝票番号
  shipped_at: 発送日
  other_charges: 税金  # It is summed by row, and can differ from the tax on the shop's own invoice.
  line_id: 注文詳細ID
  shipping_fee: 送料
  discount: 値引き
  payment_status: [対応状況(ID), 対応状況(名称)]
  payment_method: 支払方法(名称)
  paid_at: 入金日
  requested_date: お届け希望日
  requested_slot: お届け時間(名称)
  prefecture: 配送先_都道府県(名称)
  address: 配送先_住所1
first_of: [送料]  # The order's. The second is a shipment's.
words:
  payment_status: {6: paid, 入金済み: paid, "*": unknown}
  status:
    "[146]": not_shipped
    新規受付: not_shipped
    対応中: not_shipped
    入金済み: not_shipped
    3: cancelled
    注文取消し: cancelled
    5: shipped
    発送済み: shipped
    9: returned
    返品: returned
    "*": unknown  # 7 and 8 are unfinished checkouts, and a shop can add its own.
  is_item: {1: yes, 商品: yes, "*": no}
  item_shipped: {"*": yes}
defaults:
  currency: JPY
  shipped_quantity: 0  # Of a row with no 発送日.
