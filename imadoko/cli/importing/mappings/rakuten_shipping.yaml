# The file that a shop uploads to RMS when it has shipped. Unlike many labels, it has room for the whole order number.
name: Rakuten shipping report
kind: parcels
required: [carrier]
columns:
  order_id: 注文番号
  tracking_number: お荷物伝票番号
  carrier: 配送会社
  shipped_at: 発送日
words:
  carrier: {1001: ヤマト運輸, 1002: 佐川急便, 1003: 日本郵便, 1004: 西濃運輸, 1006: 福山通運, "1???": ""}
defaults:
  delivery_status: label_made
