# RMS's order download: a row for each item of each destination, which repeats the order's own columns.
name: Rakuten orders
kind: orders
source: rakuten
required: [email, status, placed_at, item, quantity]
columns:
  order_id: 注文番号
  email: 注文者メールアドレス
  status: ステータス
  placed_at: 注文日時
  total: 請求金額  # After coupons and points. 合計金額 is before them.
  shipping_fee: 送料合計
  discount: [クーポン利用総額 + ポイント利用額, クーポン利用総額, ポイント利用額]
  # 消費税合計 is only the tax on prices that were given without it, so it is not the order's tax.
  other_charges:
    - 消費税合計 + 代引料合計 + ラッピング料金1 + ラッピング料金2 + 決済手数料合計 + 注文者負担金合計
    - 消費税合計 + 代引料合計 + ラッピング料金1 + ラッピング料金2
    - 代引料合計
  item: [商品名 + SKU情報, 商品名]
  sku: [商品番号, 商品管理番号]
  line_id: 商品明細ID
  quantity: 個数
  unit_price: 単価
  payment_status: ステータス + 支払方法名
  payment_method: 支払方法名
  requested_date: お届け日指定
  requested_slot: お届け時間帯
  prefecture: 送付先住所都道府県
  city: 送付先住所郡市区
  shipped_at: [発送日, 発送完了報告日時]
  carrier: 配送会社
  tracking_number: お荷物伝票番号
  gift_wrap: [ラッピング名1 + ラッピング名2, ラッピング名1]
  noshi: のし
  item_options: 項目・選択肢
words:
  status:
    "[123]??": not_shipped
    注文確認待ち: not_shipped
    楽天処理中: not_shipped
    発送待ち: not_shipped
    "[567]??": shipped  # The payment is settled after shipping, in 600 and 700.
    発送済*: shipped
    支払手続き*: shipped
    "[89]??": cancelled
    キャンセル確定*: cancelled
    "*": unknown  # 400 waits for a change to be confirmed, before or after shipping.
  payment_status:
    "[12]?? / *前払*": unpaid
    "[12]?? / 銀行振込": unpaid
    "[3567]?? / *前払*": paid
    "[3567]?? / 銀行振込": paid
    "[356]?? / クレジットカード": authorized
    700 / クレジットカード: paid
    "*": unknown
  # -9999 is an amount that the shop has yet to set.
  total: {"-9999": ""}
  shipping_fee: {"-9999": ""}
  discount: {"*-9999*": ""}
  other_charges: {"*-9999*": ""}
  requested_slot: {1: 午前中, 2: 午後}
  carrier: {1001: ヤマト運輸, 1002: 佐川急便, 1003: 日本郵便, 1004: 西濃運輸, 1006: 福山通運, "1???": ""}
  gift_wrap: {"*": "ラッピング: *"}
  noshi: {"*": "のし: *"}
defaults:
  currency: JPY
  marketplace: rakuten
