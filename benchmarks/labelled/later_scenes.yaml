# Made up and model-labelled: turns of a coffee roaster (orders 30xxx) and an outdoor clothing shop (orders TR-xxxx), for later_values.yaml.

beans_in_transit:
  now: 2027-01-21T12:40:00+09:00  # Thursday
  instructions: &roaster 丁寧で親しみやすい言葉でご案内してください。お電話でのお問い合わせは 0120-555-038（火〜土 10:00〜17:00）です。
  steps:
  - tool: get_order
    arguments: {order_id: "30418"}
    result:
      order_id: "30418"
      status: shipped
      placed_on: 2027-01-18
      items:
      - {name: 朝霧ブレンド 200g, quantity: 2, unit_price: 1480}
      - {name: ペーパーフィルター 100枚, quantity: 1, unit_price: 440}
      total: {amount: 4000, currency: JPY}
      shipping_fee: 600
      payment: {status: paid, method: クレジットカード}
      requested_slot: 18-20
      destination: {prefecture: 宮城県, city: 仙台市青葉区}
      shipped_on: 2027-01-20
      parcels: [{parcel: &p30418 {carrier: yamato, tracking_number: "447190283561"}}]
      as_of: 2027-01-20T17:10:00+09:00
      deliveries:
      - parcel: *p30418
        status: in_transit
        carrier_wording: 作業店通過
        location: 厚木ゲートウェイ
        estimated_delivery: 2027-01-22
        as_of: 2027-01-21T09:26:00+09:00
        earlier_scans:
        - {at: 2027-01-20T16:48:00+09:00, status: accepted, location: 尾道営業所}

jacket_out_for_delivery:
  now: 2027-03-06T10:15:00+09:00  # Saturday
  instructions: &outfitter Be friendly and brief. Our staff answer at help@example.com.
  steps:
  - tool: get_order
    arguments: {order_id: TR-5126}
    result:
      order_id: TR-5126
      status: shipped
      placed_on: 2027-03-02
      items: [{name: Ridge Rain Jacket (Navy / M), quantity: 1, unit_price: 18700}]
      total: {amount: 18700, currency: JPY}
      shipping_fee: 0
      payment: {status: paid}
      requested_date: 2027-03-06
      requested_slot: 14-16
      destination: {prefecture: 京都府, city: 宇治市}
      shipped_on: 2027-03-04
      parcels: [{parcel: &p5126 {carrier: sagawa, tracking_number: "362805914473"}}]
      as_of: 2027-03-04T16:00:00+09:00
  - tool: get_delivery_status
    arguments: *p5126
    result:
      parcel: *p5126
      status: out_for_delivery
      carrier_wording: 配達中
      location: 京都南営業所
      estimated_delivery: 2027-03-06
      as_of: 2027-03-06T08:37:00+09:00
      earlier_scans:
      - {at: 2027-03-05T04:20:00+09:00, status: in_transit, location: 中部中継センター}
      - {at: 2027-03-04T15:25:00+09:00, status: accepted, location: 松本営業所}

beans_not_shipped:
  now: 2027-05-18T20:30:00+09:00  # Tuesday
  instructions: *roaster
  steps:
  - tool: get_order
    arguments: {order_id: "30652"}
    result:
      order_id: "30652"
      status: not_shipped
      placed_on: 2027-05-17
      items: [{name: エチオピア イルガチェフェ 200g, quantity: 1, unit_price: 1980}]
      total: {amount: 2580, currency: JPY}
      shipping_fee: 600
      payment: {status: paid, method: PayPay}
      requested_date: 2027-05-23
      requested_slot: 08-12
      destination: {prefecture: 愛知県, city: 岡崎市}
      parcels: []
      as_of: 2027-05-17T13:22:00+09:00
  - tool: search_policies
    arguments: {query: 発送 日数}
    result:
      passages:
      - {source: shipping.md, heading: 配送 > 発送までの日数, text: ご注文後に焙煎するため、3営業日以内に発送します。お届け日のご指定がある場合は、その日に合わせて発送します。}
      - {source: shipping.md, heading: 配送 > お届けの目安, text: 本州・四国・九州は発送から1〜2日、北海道・沖縄は3〜4日でお届けします。}

boots_overdue:
  now: 2027-02-18T09:05:00+09:00  # Thursday
  instructions: *outfitter
  steps:
  - tool: get_order
    arguments: {order_id: TR-4980}
    result:
      order_id: TR-4980
      status: shipped
      placed_on: 2027-02-11
      items: [{name: スノーブーツ Tundra 26cm, quantity: 1, unit_price: 15400}]
      total: {amount: 15400, currency: JPY}
      shipping_fee: 0
      payment: {status: paid}
      destination: {prefecture: 北海道, city: 旭川市}
      shipped_on: 2027-02-13
      parcels: [{parcel: &p4980 {carrier: japan-post, tracking_number: "152763908814"}}]
      as_of: 2027-02-13T15:30:00+09:00
      deliveries:
      - parcel: *p4980
        status: delayed
        carrier_wording: 大雪の影響により遅延
        location: 青森西郵便局
        estimated_delivery: 2027-02-16
        overdue: true
        as_of: 2027-02-17T18:50:00+09:00
        earlier_scans:
        - {at: 2027-02-14T05:10:00+09:00, status: in_transit, location: 新岩槻郵便局}
        - {at: 2027-02-13T14:45:00+09:00, status: accepted, location: 松本南郵便局}

three_open_orders:
  now: 2027-06-09T14:20:00+09:00  # Wednesday
  instructions: *roaster
  steps:
  - tool: list_orders
    arguments: {only_open: true}
    result:
      next_page: null
      orders:
      - order_id: "30741"
        status: not_shipped
        placed_on: 2027-06-08
        items: [{name: 水出しコーヒーパック, quantity: 2}]
        total: {amount: 3000, currency: JPY}
        payment: {status: paid}
        requested_date: 2027-06-15
        parcels: []
        as_of: 2027-06-08T22:02:00+09:00
      - order_id: "30733"
        status: shipped
        placed_on: 2027-06-06
        items: [{name: 手挽きミル, quantity: 1}]
        total: {amount: 6820, currency: JPY}
        payment: {status: paid}
        shipped_on: 2027-06-08
        parcels: [{parcel: &p30733 {carrier: yamato, tracking_number: "448256071932"}}]
        as_of: 2027-06-08T17:00:00+09:00
        deliveries:
        - {parcel: *p30733, status: in_transit, carrier_wording: 輸送中, location: 関西ゲートウェイ, estimated_delivery: 2027-06-10, as_of: 2027-06-09T03:14:00+09:00}
      - order_id: "30729"
        status: shipped
        placed_on: 2027-06-04
        items: [{name: ドリップバッグ 10袋セット, quantity: 1}]
        total: {amount: 1850, currency: JPY}
        payment: {status: paid}
        shipped_on: 2027-06-07
        parcels: [{parcel: &p30729 {carrier: japan-post, tracking_number: "628410573396"}}]
        as_of: 2027-06-07T16:20:00+09:00
        deliveries:
        - {parcel: *p30729, status: in_transit, carrier_wording: 通過, location: 岡山郵便局, estimated_delivery: 2027-06-11, as_of: 2027-06-08T21:40:00+09:00}

two_open_orders:
  now: 2027-09-27T18:10:00+09:00  # Monday
  instructions: *outfitter
  steps:
  - tool: list_orders
    arguments: {only_open: true}
    result:
      next_page: null
      orders:
      - order_id: TR-6348
        status: shipped
        placed_on: 2027-09-25
        items: [{name: Summit Backpack 28L, quantity: 1}]
        total: {amount: 16500, currency: JPY}
        payment: {status: paid}
        requested_slot: 19-21
        destination: {prefecture: 福岡県, city: 糸島市}
        shipped_on: 2027-09-27
        parcels: [{parcel: &p6348 {carrier: sagawa, tracking_number: "363947120586"}}]
        as_of: 2027-09-27T15:40:00+09:00
        deliveries:
        - {parcel: *p6348, status: accepted, carrier_wording: 集荷, location: 松本営業所, estimated_delivery: 2027-09-29, as_of: 2027-09-27T15:32:00+09:00}
      - order_id: TR-6331
        status: shipped
        placed_on: 2027-09-23
        items: [{name: Merino Hiking Socks, quantity: 2}]
        total: {amount: 5610, currency: JPY}
        payment: {status: paid}
        destination: {prefecture: 福岡県, city: 糸島市}
        shipped_on: 2027-09-25
        parcels: [{parcel: &p6331 {carrier: japan-post, tracking_number: "154029688137"}}]
        as_of: 2027-09-25T14:00:00+09:00
        deliveries:
        - {parcel: *p6331, status: in_transit, carrier_wording: 通過, location: 新福岡郵便局, estimated_delivery: 2027-09-28, as_of: 2027-09-27T11:05:00+09:00}

tent_split:
  now: 2027-07-15T11:00:00+09:00  # Thursday
  instructions: *outfitter
  steps:
  - tool: get_order
    arguments: {order_id: TR-5874}
    result:
      order_id: TR-5874
      status: partly_shipped
      placed_on: 2027-07-09
      items:
      - {name: ソロテント Nook, quantity: 1, unit_price: 29700}
      - {name: スリーピングマット, quantity: 1, unit_price: 7700}
      - {name: LEDランタン, quantity: 1, not_shipped: 1, unit_price: 3960}
      total: {amount: 41360, currency: JPY}
      shipping_fee: 0
      payment: {status: paid}
      destination: {prefecture: 千葉県, city: 船橋市}
      shipped_on: 2027-07-10
      parcels:
      - {parcel: &mat {carrier: sagawa, tracking_number: "363518802741"}, contents: [スリーピングマット], shipped_on: 2027-07-10}
      - {parcel: &tent {carrier: sagawa, tracking_number: "363520467195"}, contents: [ソロテント Nook], shipped_on: 2027-07-14}
      as_of: 2027-07-14T16:45:00+09:00
      deliveries:
      - {parcel: *mat, status: delivered, carrier_wording: 配達完了, location: 船橋営業所, estimated_delivery: null, as_of: 2027-07-12T13:18:00+09:00, delivered_on: 2027-07-12}
      - {parcel: *tent, status: in_transit, carrier_wording: 輸送中, location: 関東中継センター, estimated_delivery: 2027-07-16, as_of: 2027-07-15T06:45:00+09:00}

gift_delivered:
  now: 2027-12-08T19:45:00+09:00  # Wednesday
  instructions: *roaster
  steps:
  - tool: get_order
    arguments: {order_id: "31507"}
    result:
      order_id: "31507"
      status: delivered
      placed_on: 2027-12-01
      items: [{name: 冬のギフトセット, quantity: 1, unit_price: 5400}]
      total: {amount: 6000, currency: JPY}
      shipping_fee: 600
      payment: {status: paid}
      destination: {prefecture: 石川県, city: 金沢市}
      shipped_on: 2027-12-04
      parcels: [{parcel: &p31507 {carrier: yamato, tracking_number: "449602817345"}}]
      as_of: 2027-12-04T17:00:00+09:00
      deliveries:
      - parcel: *p31507
        status: delivered
        carrier_wording: 配達完了（宅配ボックス）
        location: 金沢駅西営業所
        estimated_delivery: null
        as_of: 2027-12-06T14:52:00+09:00
        delivered_on: 2027-12-06
        earlier_scans:
        - {at: 2027-12-06T08:15:00+09:00, status: out_for_delivery, location: 金沢駅西営業所}
        - {at: 2027-12-04T16:30:00+09:00, status: accepted, location: 尾道営業所}

fleece_at_post_office:
  now: 2027-11-12T13:30:00+09:00  # Friday
  instructions: *outfitter
  steps:
  - tool: list_orders
    arguments: {}
    result:
      next_page: null
      orders:
      - order_id: TR-6702
        status: shipped
        placed_on: 2027-11-07
        items: [{name: フリースベスト Fleece Vest, quantity: 1}]
        total: {amount: 9570, currency: JPY}
        payment: {status: paid}
        shipped_on: 2027-11-09
        parcels: [{parcel: &p6702 {carrier: japan-post, tracking_number: "155381240679"}}]
        as_of: 2027-11-09T15:00:00+09:00
        deliveries:
        - {parcel: *p6702, status: ready_to_collect, carrier_wording: 窓口でお渡し可能, location: 静岡中央郵便局, estimated_delivery: null, as_of: 2027-11-11T10:20:00+09:00}
      - order_id: TR-6725
        status: shipped
        placed_on: 2027-11-10
        items: [{name: トレッキングポール Trekking Poles, quantity: 1}]
        total: {amount: 12100, currency: JPY}
        payment: {status: paid}
        shipped_on: 2027-11-11
        parcels: [{parcel: &p6725 {carrier: sagawa, tracking_number: "364172955308"}}]
        as_of: 2027-11-11T16:10:00+09:00
        deliveries:
        - {parcel: *p6725, status: in_transit, carrier_wording: 輸送中, location: 小牧中継センター, estimated_delivery: 2027-11-13, as_of: 2027-11-12T05:55:00+09:00}
      - order_id: TR-6410
        status: delivered
        placed_on: 2027-10-04
        items: [{name: ニット帽 Wool Beanie, quantity: 1}]
        total: {amount: 4070, currency: JPY}
        payment: {status: paid}
        shipped_on: 2027-10-05
        parcels: [{parcel: &p6410 {carrier: yamato, tracking_number: "471033692854"}}]
        as_of: 2027-10-05T15:00:00+09:00
        deliveries:
        - {parcel: *p6410, status: delivered, carrier_wording: 配達完了, location: null, estimated_delivery: null, as_of: 2027-10-07T12:10:00+09:00, delivered_on: 2027-10-07}

abroad_in_customs:
  now: 2027-10-20T16:00:00+09:00  # Wednesday
  instructions: *outfitter
  steps:
  - tool: get_order
    arguments: {order_id: TR-6489}
    result:
      order_id: TR-6489
      status: shipped
      placed_on: 2027-10-12
      items: [{name: Alpine Down Parka, quantity: 1, unit_price: 33000}]
      total: {amount: 36200, currency: JPY}
      shipping_fee: 3200
      payment: {status: paid}
      destination: {city: Taipei}
      shipped_on: 2027-10-15
      parcels: [{parcel: &p6489 {carrier: japan-post, tracking_number: EN204718356JP}}]
      as_of: 2027-10-15T15:00:00+09:00
      deliveries:
      - parcel: *p6489
        status: customs
        carrier_wording: 通関手続中
        location: TAIPEI
        estimated_delivery: null
        as_of: 2027-10-19T11:30:00+09:00
        earlier_scans:
        - {at: 2027-10-17T02:40:00+09:00, status: in_transit, location: 東京国際郵便局}
        - {at: 2027-10-15T14:10:00+09:00, status: accepted, location: 松本南郵便局}
  - tool: search_policies
    arguments: {query: international delivery time}
    result:
      passages:
      - {source: shipping.md, heading: Shipping > International, text: "We ship abroad by EMS. Parcels to Asia usually arrive 5 to 8 days after dispatch. Customs can add to this, and any duties are paid by the recipient."}

order_total:
  now: 2027-04-13T10:10:00+09:00  # Tuesday
  instructions: *roaster
  steps:
  - tool: get_order
    arguments: {order_id: "30577"}
    result:
      order_id: "30577"
      status: not_shipped
      placed_on: 2027-04-12
      items:
      - {name: 深煎りブレンド 200g, quantity: 3, unit_price: 1560}
      - {name: 陶器ドリッパー, quantity: 1, unit_price: 1650}
      total: {amount: 6630, currency: JPY}
      shipping_fee: 600
      discount: 300
      payment: {status: paid, method: クレジットカード}
      parcels: []
      as_of: 2027-04-12T19:08:00+09:00

payment_due:
  now: 2027-08-24T21:00:00+09:00  # Tuesday
  instructions: *outfitter
  steps:
  - tool: get_order
    arguments: {order_id: TR-6105}
    result:
      order_id: TR-6105
      status: awaiting_payment
      placed_on: 2027-08-22
      items: [{name: Quick-Dry Tee, quantity: 2, unit_price: 3850}]
      total: {amount: 8470, currency: JPY}
      shipping_fee: 770
      payment: {status: unpaid, method: 銀行振込, due_on: 2027-08-27}
      parcels: []
      as_of: 2027-08-22T11:42:00+09:00
  - tool: search_policies
    arguments: {query: bank transfer}
    result:
      passages:
      - {source: payment.md, heading: Payment > Bank transfer, text: Please pay within 5 days of ordering. Transfer fees are yours to pay. We ship within 2 business days of confirming payment. Unpaid orders are cancelled after the deadline.}

beans_stock:
  now: 2027-02-03T15:25:00+09:00  # Wednesday
  instructions: *roaster
  steps:
  - tool: search_products
    arguments: {query: デカフェ}
    result:
      has_more: false
      products:
      - {sku: DC-200, name: デカフェ コロンビア 200g, description: カフェインを99.9%除去した中煎りの豆です。, price: {amount: 1780, currency: JPY}, stock: 12, link: "https://example.com/products/dc-200"}
      - {sku: DC-500, name: デカフェ コロンビア 500g, description: お得な大袋です。, price: {amount: 3980, currency: JPY}, stock: 0, restock_on: 2027-02-12}
      - {sku: DC-DB, name: デカフェ ドリップバッグ, description: 5袋入り。お湯を注ぐだけで楽しめます。, price: {amount: 950, currency: JPY}, stock: 4}

pants_stock:
  now: 2027-04-23T22:15:00+09:00  # Friday
  instructions: *outfitter
  steps:
  - tool: search_products
    arguments: {query: Trail Pants}
    result:
      has_more: false
      products:
      - {sku: TP-OL-M, name: Trail Pants, description: Light stretch nylon with a water-repellent finish., price: {amount: 9900, currency: JPY}, stock: 3, options: ["Color: Olive", "Size: M"]}
      - {sku: TP-OL-L, name: Trail Pants, description: Light stretch nylon with a water-repellent finish., price: {amount: 9900, currency: JPY}, stock: 0, options: ["Color: Olive", "Size: L"], restock_on: 2027-05-14}
      - {sku: TP-BK-L, name: Trail Pants, description: Light stretch nylon with a water-repellent finish., price: {amount: 9900, currency: JPY}, stock: 7, options: ["Color: Black", "Size: L"]}
      - {sku: TS-BK-L, name: Trail Shorts, description: The same fabric cut above the knee., price: {amount: 6600, currency: JPY}, stock: 15, options: ["Color: Black", "Size: L"]}

shipping_fees:
  now: 2027-03-25T11:50:00+09:00  # Thursday
  instructions: *roaster
  steps:
  - tool: search_policies
    arguments: {query: 送料 手数料}
    result:
      passages:
      - {source: shipping.md, heading: 配送 > 送料, text: "送料は本州・四国・九州が600円、北海道が1,100円、沖縄が1,400円です。商品代金が6,500円以上のご注文は全国送料無料です。"}
      - {source: shipping.md, heading: 配送 > お届けの目安, text: 本州・四国・九州は発送から1〜2日、北海道・沖縄は3〜4日でお届けします。}
      - {source: payment.md, heading: お支払い > 代金引換, text: 代金引換は手数料330円を頂戴します。}

shoes_return:
  now: 2027-06-21T12:05:00+09:00  # Monday
  instructions: *outfitter
  steps:
  - tool: get_order
    arguments: {order_id: TR-5690}
    result:
      order_id: TR-5690
      status: delivered
      placed_on: 2027-06-12
      items:
      - {name: Creek Sandals, quantity: 1, unit_price: 8800, sku: CS-26}
      - {name: Sun Hat, quantity: 1, unit_price: 4400, sku: SH-01}
      total: {amount: 13200, currency: JPY}
      shipping_fee: 0
      payment: {status: paid, method: Credit card}
      shipped_on: 2027-06-14
      delivered_on: 2027-06-16
      return_by: 2027-06-30
      return_by_is_not_for: damaged, faulty or wrong goods
      parcels: []
      as_of: 2027-06-16T17:20:00+09:00
  - tool: search_policies
    arguments: {query: return refund}
    result:
      passages:
      - {source: returns.md, heading: Returns > Conditions, text: Unused items with tags can be returned within 14 days of delivery. We deduct ¥660 for return shipping from the refund.}
      - {source: returns.md, heading: Returns > Refunds, text: We refund to the original payment method within 5 business days of receiving the item.}
  - tool: request_return
    arguments: {order_id: TR-5690, items: [{item: Creek Sandals}], reason: wrong_size}
    result:
      order_id: TR-5690
      seen: {status: delivered, version: 4}
      lines: [{name: Creek Sandals, sku: CS-26, ordered: 1, quantity: 1, unit_price: 8800}]
      reason: wrong_size
      difference: {amount: -8800, currency: JPY}
      timing: in_time
      return_by: 2027-06-30

kettle_cancel:
  now: 2027-10-07T08:45:00+09:00  # Thursday
  instructions: *roaster
  steps:
  - tool: list_orders
    arguments: {only_open: true}
    result:
      next_page: null
      orders:
      - order_id: "31264"
        status: not_shipped
        placed_on: 2027-10-06
        items: [{name: 細口ケトル, quantity: 1}]
        total: {amount: 5550, currency: JPY}
        shipping_fee: 600
        payment: {status: paid, method: クレジットカード}
        parcels: []
        as_of: 2027-10-06T23:12:00+09:00
      - order_id: "31258"
        status: not_shipped
        placed_on: 2027-10-05
        items: [{name: 秋のブレンド 200g, quantity: 2}]
        total: {amount: 3840, currency: JPY}
        shipping_fee: 600
        payment: {status: paid, method: クレジットカード}
        parcels: []
        as_of: 2027-10-05T12:30:00+09:00
  - tool: cancel_order
    arguments: {order_id: "31264"}
    result: {order_id: "31264", seen: {status: not_shipped, version: 1}}
  - tool: search_policies
    arguments: {query: キャンセル 返金}
    result:
      passages:
      - {source: returns.md, heading: キャンセル, text: 発送前のご注文は無料でキャンセルでき、送料を含む全額を返金します。返金の時期はカード会社により異なります。}

missed_delivery:
  now: 2027-09-02T20:40:00+09:00  # Thursday
  instructions: *roaster
  steps:
  - tool: get_order
    arguments: {order_id: "31090"}
    result:
      order_id: "31090"
      status: shipped
      placed_on: 2027-08-28
      items: [{name: アイスコーヒー 無糖, quantity: 6, unit_price: 780}]
      total: {amount: 5280, currency: JPY}
      shipping_fee: 600
      payment: {status: paid}
      shipped_on: 2027-08-31
      parcels: [{parcel: &p31090 {carrier: yamato, tracking_number: "448937615024"}}]
      as_of: 2027-08-31T17:00:00+09:00
      deliveries:
      - {parcel: *p31090, status: failed_attempt, carrier_wording: 持戻（ご不在）, location: 練馬光が丘営業所, estimated_delivery: null, as_of: 2027-09-02T15:08:00+09:00}
  - tool: request_redelivery
    arguments: {<<: *p31090, order_id: "31090", date: "2027-09-04", time_slot: 08-12}
    result: {order_id: "31090", seen: {status: shipped, version: 2}, parcel: *p31090, date: 2027-09-04, time_slot: 08-12}

fewer_socks:
  now: 2027-01-12T17:35:00+09:00  # Tuesday
  instructions: *outfitter
  steps:
  - tool: get_order
    arguments: {order_id: TR-4711}
    result:
      order_id: TR-4711
      status: not_shipped
      placed_on: 2027-01-12
      items:
      - {name: Merino Hiking Socks, quantity: 4, unit_price: 2420, sku: MS-M}
      - {name: Insulated Gloves, quantity: 1, unit_price: 7150, sku: IG-M}
      total: {amount: 16830, currency: JPY}
      shipping_fee: 0
      payment: {status: paid}
      parcels: []
      as_of: 2027-01-12T09:50:00+09:00
  - tool: change_items
    arguments: {order_id: TR-4711, items: [{item: Merino Hiking Socks, remove_quantity: 2}]}
    result:
      order_id: TR-4711
      seen: {status: not_shipped, version: 1}
      lines: [{name: Merino Hiking Socks, sku: MS-M, ordered: 4, quantity: 2, unit_price: 2420}]
      difference: {amount: -4840, currency: JPY}

opening_hours:
  now: 2027-08-08T13:10:00+09:00  # Sunday
  instructions: *roaster
  steps:
  - tool: search_policies
    arguments: {query: 営業時間 休業}
    result:
      passages:
      - {source: shop.md, heading: 店舗 > 営業時間, text: 尾道の店舗は9:00〜18:00の営業です。定休日は毎週月曜日です。}
      - {source: shop.md, heading: 店舗 > 夏季休業, text: 8月13日から8月16日まで、店舗・発送ともに休業します。8月17日から通常どおり営業します。}
      - {source: shop.md, heading: お問い合わせ, text: メールでのお問い合わせには2営業日以内に返信します。}
