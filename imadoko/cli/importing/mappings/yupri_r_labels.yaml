# The shop chooses the columns. This is a list of shipments without the status that yupri_r.yaml reads.
name: Japan Post Yu-Pri R labels
kind: parcels
columns:
  order_id: お客様側管理番号
  tracking_number: お問い合わせ番号
  shipped_at: 発送予定日
  due_on: 配達希望日
defaults:
  carrier: japan-post
  delivery_status: label_made
