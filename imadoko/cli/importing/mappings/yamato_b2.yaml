# お届け予定日 is a wish or a plan, not the carrier's estimate, so it is not read.
name: Yamato B2 Cloud
kind: parcels
required: [shipped_at]
columns:
  order_id: お客様管理番号
  tracking_number: 伝票番号
  shipped_at: 出荷予定日
defaults:
  carrier: yamato
  delivery_status: label_made
no_header:
  row: '[^,]*,[0-9A],[0-2]?,[0-9-]{12,14},20\d\d/'
  advice: Export it again with 1行目に見出しを出力する ticked
