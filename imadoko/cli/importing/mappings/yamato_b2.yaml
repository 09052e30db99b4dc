name: Yamato B2 Cloud
kind: parcels
required: [shipped_at]
columns:
  order_id: お客様管理番号
  tracking_number: 伝票番号
  shipped_at: 出荷予定日
  due_on: [お届け予定日, お届け予定（指定）日]
words:
  due_on: {最短*: ""}
defaults:
  carrier: yamato
  delivery_status: label_made
no_header:
  row: '[^,]*,[0-9A],[0-2]?,[0-9-]{12,14},20\d\d/'
  advice: Export it again with 1行目に見出しを出力する ticked
