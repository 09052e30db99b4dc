# The status is a pair of codes. Each becomes Japan Post's own word, which functions/shop/status_words.py knows.
name: Japan Post Yu-Pri R
kind: parcels
required: [delivery_status]
columns:
  order_id: お客様側管理番号
  tracking_number: お問い合わせ番号
  shipped_at: [仮引受確定作業年月日, 発送予定日]
  due_on: 配達希望日
  event_at: 配送完了作業年月日
  delivery_status: 配達ステータス集約コード + 配達ステータス明細コード
defaults:
  carrier: japan-post
  delivery_status: label_made
words:
  delivery_status:
    10*: 引受予定
    11*: 引受
    12 / 16: コンビニエンスストア等に引渡
    12 / 17: はこぽす等に入庫
    12*: 通過
    1[34]*: 輸送中
    30*: 到着
    50*: 持ち出し中
    51 / 33: 保管
    51*: ご不在のため持ち戻り
    52 / 34: 返還完了  # Back with the sender, though 52 is otherwise a delivery.
    52 / 01: 配達完了
    52 / 3[125]: 配達完了
    53 / 37: 窓口でお渡し
    53 / 38: 配達完了
    6[04]*: 保管
    61*: 転送
    62*: 返還
    63*: 配達希望受付
    65*: 調査中
