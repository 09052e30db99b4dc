# The shipping history, and the 74-column template.
name: Sagawa e-Hiden
kind: parcels
columns:
  order_id: [お客様管理ナンバー, お客様管理番号]
  tracking_number: [お問合せ送り状No, お問い合せ送り状No, お問い合わせ送り状No]
  shipped_at: [出荷日時, 出荷日]
  due_on: [配達日, 配達指定日]
  voided: 削除区分
defaults:
  carrier: sagawa
  delivery_status: label_made
