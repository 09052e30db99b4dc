# Made-up turns of a shop that sells tableware and linen, for values.yaml and model_answers.yaml.
# benchmarks/scenes.py adds each `estimated_weekday` and `tracking_url`, and validates a result by its tool's type.

in_transit:
  now: 2027-01-02T10:30:00+09:00  # Saturday
  steps:
  - tool: get_order
    arguments: {order_id: A1042}
    result:
      order_id: A1042
      status: shipped
      placed_on: 2026-12-28
      items:
      - {name: 美濃焼マグカップ Mino Mug, quantity: 2, unit_price: 2200, sku: MUG-01}
      - {name: コルクコースター Cork Coaster, quantity: 1, unit_price: 880, sku: CST-02}
      total: {amount: 5830, currency: JPY}
      shipping_fee: 550
      payment: {status: paid, method: クレジットカード}
      requested_date: 2027-01-03
      requested_slot: 14-16
      destination: {prefecture: 東京都, city: 世田谷区}
      shipped_on: 2026-12-30
      parcels: [{parcel: &a1042 {carrier: yamato, tracking_number: "412355667788"}}]
      as_of: 2026-12-30T18:05:00+09:00
      deliveries:
      - parcel: *a1042
        status: in_transit
        carrier_wording: 作業店通過
        location: 羽田クロノゲートベース
        estimated_delivery: 2027-01-03
        as_of: 2027-01-02T06:12:00+09:00
        earlier_scans:
        - {at: 2026-12-31T02:10:00+09:00, status: in_transit, location: 中部ゲートウェイ}
        - {at: 2026-12-30T17:45:00+09:00, status: accepted, location: 岐阜多治見営業所}

delivered:
  now: 2026-11-16T20:05:00+09:00  # Monday
  steps:
  - tool: get_order
    arguments: {order_id: A0977}
    result:
      order_id: A0977
      status: delivered
      placed_on: 2026-11-06
      items:
      - {name: 南部鉄器 急須 Iron Teapot, quantity: 1, unit_price: 9900}
      - {name: 湯のみ Teacup, quantity: 4, unit_price: 1320}
      total: {amount: 14180, currency: JPY}
      shipping_fee: 0
      discount: 1000
      payment: {status: paid, method: PayPay}
      destination: {prefecture: 大阪府, city: 吹田市}
      shipped_on: 2026-11-09
      parcels: [{parcel: &a0977 {carrier: sagawa, tracking_number: "560912347781"}}]
      as_of: 2026-11-09T16:30:00+09:00
  - tool: get_delivery_status
    arguments: *a0977
    result:
      parcel: *a0977
      status: delivered
      carrier_wording: 配達完了
      location: 千里営業所
      estimated_delivery: null
      as_of: 2026-11-11T15:42:00+09:00
      delivered_on: 2026-11-11
      return_by: 2026-11-25
      return_by_is_not_for: &defects damaged, faulty or wrong goods
      earlier_scans:
      - {at: 2026-11-11T08:20:00+09:00, status: out_for_delivery, location: 千里営業所}
      - {at: 2026-11-10T03:55:00+09:00, status: in_transit, location: 関西中継センター}
      - {at: 2026-11-09T16:10:00+09:00, status: accepted, location: 盛岡営業所}

redelivery:
  now: 2027-02-09T19:20:00+09:00  # Tuesday
  steps:
  - tool: get_order
    arguments: {order_id: A1210}
    result:
      order_id: A1210
      status: shipped
      placed_on: 2027-02-04
      items: [{name: 土鍋 Donabe Pot, quantity: 1, unit_price: 7700}]
      total: {amount: 8250, currency: JPY}
      shipping_fee: 550
      payment: {status: paid}
      destination: {prefecture: 神奈川県, city: 横浜市港北区}
      shipped_on: 2027-02-07
      parcels: [{parcel: &a1210 {carrier: japan-post, tracking_number: "118240356672"}}]
      as_of: 2027-02-07T15:00:00+09:00
      deliveries:
      - parcel: *a1210
        status: failed_attempt
        carrier_wording: ご不在のため持ち戻り
        location: 港北郵便局
        estimated_delivery: null
        as_of: 2027-02-09T11:35:00+09:00
        earlier_scans:
        - {at: 2027-02-08T22:40:00+09:00, status: in_transit, location: 川崎東郵便局}
        - {at: 2027-02-07T14:25:00+09:00, status: accepted, location: 四日市郵便局}
  - tool: request_redelivery
    arguments: {<<: *a1210, order_id: A1210, date: "2027-02-11", time_slot: 18-20}
    result: {order_id: A1210, seen: {status: shipped, version: 3}, parcel: *a1210, date: 2027-02-11, time_slot: 18-20}

unpaid:
  now: 2027-03-10T09:15:00+09:00  # Wednesday
  steps:
  - tool: get_order
    arguments: {order_id: A1305}
    result:
      order_id: A1305
      status: awaiting_payment
      placed_on: 2027-03-08
      items:
      - {name: リネンエプロン Linen Apron, quantity: 1, unit_price: 4950}
      - {name: ふきん Dish Cloth, quantity: 3, unit_price: 660}
      total: {amount: 6980, currency: JPY}
      shipping_fee: 550
      discount: 500
      payment: {status: unpaid, method: コンビニ決済, due_on: 2027-03-15}
      requested_date: 2027-03-20
      requested_slot: 08-12
      destination: {prefecture: 福岡県, city: 久留米市}
      parcels: []
      as_of: 2027-03-08T21:47:00+09:00
  - tool: search_policies
    arguments: {query: コンビニ 支払い 発送}
    result:
      passages:
      - source: payment.md
        heading: お支払い > コンビニ決済
        text: ご注文から7日以内にお支払いください。ご入金の確認後、2営業日以内に発送します。期限を過ぎたご注文はキャンセルとなります。
      - {source: payment.md, heading: お支払い > 代金引換, text: 代引手数料は330円です。30万円までのご注文にご利用いただけます。}

split:
  now: 2027-04-15T13:00:00+09:00  # Thursday
  steps:
  - tool: get_order
    arguments: {order_id: A1388}
    result:
      order_id: A1388
      status: partly_shipped
      placed_on: 2027-04-09
      items:
      - {name: ディナープレート Dinner Plate, quantity: 6, not_shipped: 2, unit_price: 1980}
      - {name: カッティングボード Cutting Board, quantity: 1, unit_price: 5500}
      total: {amount: 17380, currency: JPY}
      shipping_fee: 0
      payment: {status: paid}
      destination: {prefecture: 北海道, city: 札幌市中央区}
      shipped_on: 2027-04-11
      parcels:
      - parcel: &board {carrier: yamato, tracking_number: "439021785534"}
        contents: [カッティングボード Cutting Board]
        shipped_on: 2027-04-11
      - parcel: &plates {carrier: sagawa, tracking_number: "561877420093"}
        contents: [ディナープレート Dinner Plate]
        shipped_on: 2027-04-14
      as_of: 2027-04-14T17:20:00+09:00
      deliveries:
      - parcel: *board
        status: delivered
        carrier_wording: 配達完了
        location: 札幌円山営業所
        estimated_delivery: null
        as_of: 2027-04-13T10:48:00+09:00
        delivered_on: 2027-04-13
        return_by: 2027-04-27
        return_by_is_not_for: *defects
      - parcel: *plates
        status: in_transit
        carrier_wording: 輸送中
        location: 仙台中継センター
        estimated_delivery: 2027-04-17
        as_of: 2027-04-15T04:30:00+09:00
        earlier_scans: [{at: 2027-04-14T16:55:00+09:00, status: accepted, location: 名古屋営業所}]

three_orders:
  now: 2026-12-17T12:10:00+09:00  # Thursday
  steps:
  - tool: list_orders
    arguments: {only_open: true}
    result:
      next_page: null
      orders:
      - order_id: A1019
        status: not_shipped
        placed_on: 2026-12-16
        items: [{name: ウールブランケット Wool Blanket, quantity: 1}]
        total: {amount: 13200, currency: JPY}
        payment: {status: paid}
        requested_date: 2026-12-24
        requested_slot: 19-21
        parcels: []
        as_of: 2026-12-16T22:31:00+09:00
      - order_id: A1011
        status: shipped
        placed_on: 2026-12-14
        items: [{name: ワイングラス Wine Glass, quantity: 4}]
        total: {amount: 7150, currency: JPY}
        payment: {status: paid}
        shipped_on: 2026-12-16
        parcels: [{parcel: &a1011 {carrier: sagawa, tracking_number: "560733198245"}}]
        as_of: 2026-12-16T17:02:00+09:00
        deliveries:
        - parcel: *a1011
          status: in_transit
          carrier_wording: 輸送中
          location: 広島中継センター
          estimated_delivery: 2026-12-19
          as_of: 2026-12-17T05:25:00+09:00
          tracking_url: null
          more_scans: 1
      - order_id: A1003
        status: shipped
        placed_on: 2026-12-12
        items: [{name: コーヒーミル Coffee Grinder, quantity: 1}]
        total: {amount: 4510, currency: JPY}
        payment: {status: paid}
        shipped_on: 2026-12-15
        parcels: [{parcel: &a1003 {carrier: yamato, tracking_number: "412690045517"}}]
        as_of: 2026-12-15T16:44:00+09:00
        deliveries:
        - parcel: *a1003
          status: out_for_delivery
          carrier_wording: 配達中
          location: 熊本水前寺営業所
          estimated_delivery: 2026-12-17
          as_of: 2026-12-17T08:41:00+09:00
          tracking_url: null
          more_scans: 3

refund:
  now: 2027-05-21T16:40:00+09:00  # Friday
  steps:
  - tool: get_order
    arguments: {order_id: A1452}
    result:
      order_id: A1452
      status: delivered
      placed_on: 2027-05-06
      items:
      - {name: ガラスピッチャー Glass Pitcher, quantity: 1, unit_price: 3850}
      - {name: タンブラー Tumbler, quantity: 2, unit_price: 1430}
      total: {amount: 7260, currency: JPY}
      shipping_fee: 550
      payment: {status: partly_refunded, method: クレジットカード}
      refunds: [{amount: 3850, refunded_on: 2027-05-18}]
      refunded_in_all: 3850
      total_after_refunds: 3410
      shipped_on: 2027-05-07
      delivered_on: 2027-05-09
      return_by: 2027-05-23
      return_by_is_not_for: *defects
      parcels: []
      as_of: 2027-05-18T11:12:00+09:00
  - tool: search_policies
    arguments: {query: 返金 クレジットカード}
    result:
      passages:
      - source: returns.md
        heading: 返品・交換 > 返金
        text: 返品の到着から5営業日以内に返金の手続きをします。クレジットカードの明細に反映されるまで、1〜2か月かかることがあります。

products:
  now: 2027-01-20T21:00:00+09:00  # Wednesday
  steps:
  - tool: search_products
    arguments: {query: マグカップ コースター}
    result:
      has_more: false
      products:
      - sku: MUG-01-WH
        name: 美濃焼マグカップ 白 Mino Mug White
        description: 容量320ml。電子レンジと食洗機に対応しています。
        price: {amount: 2200, currency: JPY}
        stock: 14
      - sku: MUG-01-NV
        name: 美濃焼マグカップ 紺 Mino Mug Navy
        description: 容量320ml。釉薬の濃淡は一点ずつ異なります。
        price: {amount: 2420, currency: JPY}
        stock: 0
        restock_on: 2027-02-05
      - sku: CST-02
        name: コルクコースター Cork Coaster
        description: 直径9cm。
        price: {amount: 880, currency: JPY}
        stock: 3

shipping_fees:
  now: 2027-06-08T11:00:00+09:00  # Tuesday
  steps:
  - tool: search_policies
    arguments: {query: 送料 沖縄 北海道}
    result:
      passages:
      - source: shipping.md
        heading: 配送 > 送料
        text: |
          送料は全国一律550円です。商品の合計が8,000円以上で無料になります。次の地域は、金額にかかわらず追加料金がかかります。
          | 地域 | 追加料金 | 発送からお届けまで |
          | 北海道 | 440円 | 2〜3日 |
          | 沖縄県 | 880円 | 4〜7日 |
      - source: shipping.md
        heading: 配送 > 発送
        text: 平日13時までのご注文は当日、ヤマト運輸で発送します。ギフト包装は1点につき220円です。
  - tool: search_products
    arguments: {query: 弁当箱}
    result:
      has_more: false
      products:
      - {sku: BNT-07, name: 曲げわっぱ弁当箱 Bento Box, description: 秋田杉の弁当箱です。, price: {amount: 6600, currency: JPY}, stock: 8}

return_rules:
  now: 2027-07-05T15:30:00+09:00  # Monday
  steps:
  - tool: search_policies
    arguments: {query: return refund}
    result:
      passages:
      - source: returns.md
        heading: Returns > Change of mind
        text: You may return unused goods within 14 days of delivery. Return shipping costs ¥770, which we deduct from the refund.
      - source: returns.md
        heading: Returns > Damaged goods
        text: Tell us within 30 days of delivery if something is damaged or faulty. We pay for the shipping.
      - source: returns.md
        heading: Returns > Refunds
        text: We issue the refund within 5 business days after the goods reach our warehouse in Gifu.
      - {source: warranty.md, heading: Warranty, text: Electric kettles have a warranty of 12 months.}

spending:
  now: 2026-12-05T18:00:00+09:00  # Saturday
  steps:
  - tool: summarize_spending
    arguments: {first_day: "2026-01-01", last_day: "2026-12-05"}
    result:
      totals: [{name: total, amount: 41360, currency: JPY, count: 6}]
      groups:
      - {name: 2026-11, amount: 14180, currency: JPY, count: 1}
      - {name: 2026-08, amount: 18700, currency: JPY, count: 3}
      - {name: 2026-03, amount: 8480, currency: JPY, count: 2}
      more_groups: 0
      orders_left_out: {cancelled: 1}
      items_without_price: 0
      refunds_taken_off: [{name: total, amount: 1320, currency: JPY, count: 1}]

waiting_for_staff:
  now: 2027-02-20T10:05:00+09:00  # Saturday
  instructions: お電話（0572-55-0142）の受付は平日10時〜17時です。土日祝は休業です。
  steps:
  - tool: list_requests
    result:
      requests:
      - reference: R5B07E41C9A2D
        kind: create_ticket
        order_id: A1236
        summary: 届いた大皿にひびが入っていた
        requested_at: 2027-02-19T18:22:00+09:00
        state: open
        reply_promised_by: 2027-02-22T17:00:00+09:00
        staff_replies: []

abroad:
  now: 2027-03-25T08:30:00+09:00  # Thursday
  steps:
  - tool: get_order
    arguments: {order_id: W2051}
    result:
      order_id: W2051
      status: shipped
      placed_on: 2027-03-18
      items:
      - {name: Santoku Knife, quantity: 1, unit_price: "129.00"}
      - {name: Whetstone, quantity: 2, unit_price: "24.50"}
      total: {amount: "196.75", currency: USD}
      shipping_fee: "32.00"
      discount: "13.25"
      payment: {status: paid, method: PayPal}
      destination: {prefecture: Oregon, city: Portland}
      shipped_on: 2027-03-22
      parcels: [{parcel: &w2051 {carrier: dhl, tracking_number: "7731905526"}}]
      as_of: 2027-03-22T15:10:00+09:00
      deliveries:
      - parcel: *w2051
        status: customs
        carrier_wording: Clearance processing
        location: Los Angeles, CA
        estimated_delivery: 2027-03-29
        as_of: 2027-03-24T23:15:00+09:00
        earlier_scans:
        - {at: 2027-03-23T21:05:00+09:00, status: in_transit, location: Narita}
        - {at: 2027-03-22T14:50:00+09:00, status: accepted, location: Nagoya}

not_found:
  now: 2027-04-02T17:45:00+09:00  # Friday
  instructions: Our phone line, 0572-55-0142, is open from 10:00 to 17:00, Monday to Friday. We answer e-mail within 2 business days.
  steps:
  - tool: get_order
    arguments: {order_id: A9120}
    error: {code: order_not_found, hint: This shopper has no order with that number. Ask them to check it.}

overdue:
  now: 2027-01-27T14:20:00+09:00  # Wednesday
  steps:
  - tool: get_order
    arguments: {order_id: A1150}
    result:
      order_id: A1150
      status: shipped
      placed_on: 2027-01-19
      items: [{name: 漆椀 Lacquer Bowl, quantity: 5, unit_price: 3300}]
      total: {amount: 16500, currency: JPY}
      shipping_fee: 0
      payment: {status: paid}
      destination: {prefecture: 秋田県, city: 横手市}
      shipped_on: 2027-01-22
      parcels: [{parcel: &a1150 {carrier: yamato, tracking_number: "413508821946"}}]
      as_of: 2027-01-22T17:30:00+09:00
      deliveries:
      - parcel: *a1150
        status: delayed
        carrier_wording: 遅延中（天候）
        location: 新潟ベース
        estimated_delivery: 2027-01-25
        overdue: true
        as_of: 2027-01-26T19:08:00+09:00
        earlier_scans: [{at: 2027-01-22T16:35:00+09:00, status: accepted, location: 金沢駅西営業所}]

date_change:
  now: 2027-08-03T12:40:00+09:00  # Tuesday
  steps:
  - tool: get_order
    arguments: {order_id: A1620}
    result:
      order_id: A1620
      status: not_shipped
      placed_on: 2027-08-01
      items: [{name: そうめん鉢 Noodle Bowl, quantity: 3, unit_price: 2750}]
      total: {amount: 8250, currency: JPY}
      shipping_fee: 0
      payment: {status: paid}
      requested_date: 2027-08-07
      requested_slot: 16-18
      destination: {prefecture: 京都府, city: 宇治市}
      parcels: []
      as_of: 2027-08-01T20:14:00+09:00
  - tool: change_delivery_date
    arguments: {order_id: A1620, date: "2027-09-10"}
    error: {code: invalid_date, hint: "It must be after 2027-08-03, and by 2027-09-02. Ask the shopper to choose another."}
