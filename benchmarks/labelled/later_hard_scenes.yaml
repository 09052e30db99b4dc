# Made up and model-labelled: turns of a shop that sells stationery, toys and baby goods, for later_hard_values.yaml.

fees:
  now: 2027-05-11T11:20:00+09:00  # Tuesday
  steps:
  - tool: list_orders
    arguments: {only_open: true}
    result:
      next_page: null
      orders:
      - order_id: K3118
        status: not_shipped
        placed_on: 2027-05-10
        items: [{name: 名入れ鉛筆 2B 12本セット, quantity: 2}]
        total: {amount: 3300, currency: JPY}
        shipping_fee: 660
        payment: {status: paid, method: クレジットカード}
        requested_date: 2027-05-21
        destination: {prefecture: 埼玉県, city: 川越市}
        parcels: []
        as_of: 2027-05-10T22:14:00+09:00
      - order_id: K3101
        status: shipped
        placed_on: 2027-05-07
        items: [{name: 6重ガーゼスリーパー, quantity: 1}, {name: シリコン歯固め, quantity: 2}]
        total: {amount: 7260, currency: JPY}
        shipping_fee: 0
        payment: {status: paid, method: クレジットカード}
        destination: {prefecture: 埼玉県, city: 川越市}
        shipped_on: 2027-05-10
        parcels: [{parcel: &k3101 {carrier: yamato, tracking_number: "437120985561"}}]
        as_of: 2027-05-10T16:40:00+09:00
        deliveries:
        - {parcel: *k3101, status: in_transit, carrier_wording: 作業店通過, location: 厚木ゲートウェイ, estimated_delivery: 2027-05-12, as_of: 2027-05-11T04:35:00+09:00}
  - tool: search_policies
    arguments: {query: 送料 地域 ラッピング}
    result:
      passages:
      - source: shipping.md
        heading: 配送について > 送料（税込）
        text: |
          | 地域 | 送料 | 発送からの日数 |
          |---|---|---|
          | 北海道 | 1,210円 | 3〜4日 |
          | 東北 | 770円 | 2日 |
          | 関東・中部・関西 | 660円 | 1〜2日 |
          | 中国・四国 | 825円 | 2日 |
          | 九州 | 935円 | 2〜3日 |
          | 沖縄 | 1,650円 | 5〜7日 |
      - {source: shipping.md, heading: 配送について > 送料無料, text: "商品代金の合計が6,600円以上で送料無料です。ただし沖縄県は13,200円以上で無料となります。"}
      - {source: gift.md, heading: ギフト > ラッピング, text: ギフト袋は220円、ギフトボックスは440円です。のしとメッセージカードは無料です。}

stock:
  now: 2027-06-17T21:05:00+09:00  # Thursday
  steps:
  - tool: list_orders
    arguments: {only_open: true}
    result:
      next_page: null
      orders:
      - order_id: K3340
        status: shipped
        placed_on: 2027-06-14
        items: [{name: おしりふき 厚手 80枚入, quantity: 12}]
        total: {amount: 3036, currency: JPY}
        shipping_fee: 660
        payment: {status: paid}
        destination: {prefecture: 愛知県, city: 豊田市}
        shipped_on: 2027-06-17
        parcels: [{parcel: &k3340 {carrier: sagawa, tracking_number: "361508827490"}}]
        as_of: 2027-06-17T15:10:00+09:00
        deliveries:
        - {parcel: *k3340, status: accepted, carrier_wording: 集荷, location: 東大阪営業所, estimated_delivery: 2027-06-19, as_of: 2027-06-17T17:25:00+09:00}
  - tool: search_products
    arguments: {query: つみき}
    result:
      has_more: false
      products:
      - {sku: TM-30, name: ひのきのつみき 30ピース, description: 国産ひのきの無塗装つみきです。対象年齢は10か月から。名入れは550円で承り、発送まで5営業日いただきます。, price: {amount: 5280, currency: JPY}, stock: 7, link: "https://example.com/products/tm-30"}
      - {sku: TM-54, name: ひのきのつみき 54ピース, description: 木箱入りの大きいセット。対象年齢は1歳から。, price: {amount: 8580, currency: JPY}, stock: 0, restock_on: 2027-07-02}
      - {sku: OT-12, name: 音いろつみき, description: 振ると音が鳴る12個のつみき。, price: {amount: 3960, currency: JPY}, stock: 2}
      - {sku: NN-08, name: やわらか布つみき, description: 洗濯機で洗えます。生後6か月から。, price: {amount: 2420, currency: JPY}, stock: 23}
  - tool: search_policies
    arguments: {query: 送料無料}
    result:
      passages:
      - {source: shipping.md, heading: 配送について > 送料無料, text: "商品代金の合計が6,600円以上で送料無料です。6,600円未満の場合、関東・中部・関西への送料は660円です。"}

missed:
  now: 2027-07-07T18:40:00+09:00  # Wednesday
  steps:
  - tool: list_orders
    arguments: {only_open: true}
    result:
      next_page: null
      orders:
      - order_id: K3522
        status: shipped
        placed_on: 2027-07-02
        items: [{name: 折りたたみベビーバス, quantity: 1}]
        total: {amount: 4620, currency: JPY}
        payment: {status: paid}
        destination: {prefecture: 千葉県, city: 船橋市}
        shipped_on: 2027-07-05
        parcels: [{parcel: &k3522 {carrier: yamato, tracking_number: "448293016754"}}]
        as_of: 2027-07-05T16:00:00+09:00
        deliveries:
        - {parcel: *k3522, status: failed_attempt, carrier_wording: 持戻（ご不在）, location: 船橋本町営業所, estimated_delivery: null, as_of: 2027-07-07T14:52:00+09:00}
      - order_id: K3547
        status: shipped
        placed_on: 2027-07-04
        items: [{name: みつろうクレヨン 16色, quantity: 1}, {name: スケッチブック B4, quantity: 3}]
        total: {amount: 3795, currency: JPY}
        payment: {status: paid}
        destination: {prefecture: 千葉県, city: 船橋市}
        shipped_on: 2027-07-06
        parcels: [{parcel: &k3547 {carrier: japan-post, tracking_number: "172640558913"}}]
        as_of: 2027-07-06T17:30:00+09:00
        deliveries:
        - {parcel: *k3547, status: in_transit, carrier_wording: 中継, location: 新東京郵便局, estimated_delivery: 2027-07-08, as_of: 2027-07-07T09:18:00+09:00}
  - tool: request_redelivery
    arguments: {<<: *k3522, order_id: K3522, date: "2027-07-09", time_slot: 19-21}
    result: {order_id: K3522, seen: {status: shipped, version: 4}, parcel: *k3522, date: 2027-07-09, time_slot: 19-21}

refused_slot:
  now: 2027-08-23T09:45:00+09:00  # Monday
  instructions: お電話でのお問い合わせは平日10:00〜17:30に承ります（土日祝は休み）。お急ぎの方にはお電話をご案内してください。
  steps:
  - tool: get_order
    arguments: {order_id: K3790}
    result:
      order_id: K3790
      status: shipped
      placed_on: 2027-08-16
      items: [{name: 木製ままごとキッチン, quantity: 1, unit_price: 16500}]
      total: {amount: 16500, currency: JPY}
      shipping_fee: 0
      payment: {status: paid}
      destination: {prefecture: 広島県, city: 福山市}
      shipped_on: 2027-08-18
      parcels: [{parcel: &k3790 {carrier: yamato, tracking_number: "459017732286"}}]
      as_of: 2027-08-18T15:20:00+09:00
      deliveries:
      - parcel: *k3790
        status: failed_attempt
        carrier_wording: 持戻（ご不在）
        location: 福山南営業所
        estimated_delivery: null
        as_of: 2027-08-22T16:08:00+09:00
        earlier_scans:
        - {at: 2027-08-20T10:47:00+09:00, status: failed_attempt, location: 福山南営業所}
        - {at: 2027-08-19T23:30:00+09:00, status: in_transit, location: 岡山ベース}
        - {at: 2027-08-18T15:05:00+09:00, status: accepted, location: 東大阪営業所}
  - tool: request_redelivery
    arguments: {<<: *k3790, order_id: K3790, date: "2027-08-28", time_slot: 12-14}
    error: {code: invalid_time_slot, hint: "This carrier's slots are 08-12, 14-16, 16-18, 18-20, 19-21. Ask the shopper to choose one."}
  - tool: request_redelivery
    arguments: {<<: *k3790, order_id: K3790, date: "2027-08-28", time_slot: 14-16}
    error: {code: invalid_date, hint: "The slot must begin after 2027-08-23 09:45, and by 2027-08-27. Ask the shopper to choose another."}

new_date:
  now: 2027-09-09T13:10:00+09:00  # Thursday
  steps:
  - tool: list_orders
    arguments: {only_open: true}
    result:
      next_page: null
      orders:
      - order_id: K3968
        status: awaiting_payment
        placed_on: 2027-09-07
        items: [{name: お名前スタンプセット, quantity: 1}]
        total: {amount: 3630, currency: JPY}
        shipping_fee: 660
        payment: {status: unpaid, method: コンビニ払い, due_on: 2027-09-14}
        destination: {prefecture: 京都府, city: 宇治市}
        parcels: []
        as_of: 2027-09-07T08:30:00+09:00
      - order_id: K3951
        status: not_shipped
        placed_on: 2027-09-05
        items: [{name: 木製ベビーサークル 8枚組, quantity: 1}]
        total: {amount: 14300, currency: JPY}
        shipping_fee: 0
        payment: {status: paid, method: クレジットカード}
        requested_date: 2027-09-15
        requested_slot: 16-18
        destination: {prefecture: 京都府, city: 宇治市}
        parcels: []
        as_of: 2027-09-05T19:02:00+09:00
  - tool: change_delivery_date
    arguments: {order_id: K3951, date: "2027-09-18", time_slot: 08-12}
    result: {order_id: K3951, seen: {status: not_shipped, version: 1}, date: 2027-09-18, time_slot: 08-12}
  - tool: search_policies
    arguments: {query: コンビニ払い 発送 日時変更}
    result:
      passages:
      - {source: payment.md, heading: お支払い > コンビニ払い, text: お支払い期限はご注文から7日間です。ご入金確認後、3営業日以内に発送します。期限を過ぎると自動的にキャンセルとなります。}
      - {source: shipping.md, heading: 配送について > お届け日時の変更, text: 発送前であれば無料で変更できます。}

sending_back:
  now: 2027-10-12T20:30:00+09:00  # Tuesday
  steps:
  - tool: get_order
    arguments: {order_id: K4210}
    result:
      order_id: K4210
      status: delivered
      placed_on: 2027-10-01
      items:
      - {name: ファーストシューズ 12.0cm, quantity: 1, unit_price: 4840, sku: FS-120}
      - {name: お食事エプロン, quantity: 3, unit_price: 1210, sku: AP-01}
      - {name: ストローマグ, quantity: 1, unit_price: 1540, sku: SM-02}
      total: {amount: 9510, currency: JPY}
      shipping_fee: 0
      discount: 500
      payment: {status: paid, method: クレジットカード}
      destination: {prefecture: 宮城県, city: 仙台市青葉区}
      shipped_on: 2027-10-04
      parcels: [{parcel: &k4210 {carrier: sagawa, tracking_number: "372955140638"}}]
      as_of: 2027-10-04T14:15:00+09:00
      deliveries:
      - {parcel: *k4210, status: delivered, carrier_wording: 配達完了, location: 仙台営業所, estimated_delivery: null, as_of: 2027-10-06T11:26:00+09:00, delivered_on: 2027-10-06, return_by: 2027-10-20, return_by_is_not_for: "damaged, faulty or wrong goods"}
  - tool: request_return
    arguments: {order_id: K4210, items: [{item: AP-01, quantity: 2}], reason: changed_mind}
    result:
      order_id: K4210
      seen: {status: delivered, version: 5}
      lines: [{name: お食事エプロン, sku: AP-01, ordered: 3, quantity: 2, unit_price: 1210}]
      reason: changed_mind
      difference: {amount: -2420, currency: JPY}
      timing: in_time
      return_by: 2027-10-20
  - tool: search_policies
    arguments: {query: 返品 返送料 返金}
    result:
      passages:
      - {source: returns.md, heading: 返品・交換 > お客様都合の返品, text: 未開封の商品に限り、到着後14日以内に承ります。返送料として一律770円を返金額から差し引きます。名入れ商品は返品できません。}
      - {source: returns.md, heading: 返品・交換 > 不良品, text: 不良品は到着後30日以内にご連絡ください。返送料は当店が負担します。}
      - {source: returns.md, heading: 返品・交換 > 返金, text: 返品の到着後、5営業日以内に返金手続きを行います。カード明細への反映には1〜2か月かかる場合があります。}

swap:
  now: 2027-11-05T08:15:00+09:00  # Friday
  instructions: 発送は平日のみ。発送前の変更依頼は、スタッフが平日9時〜18時に確認します。
  steps:
  - tool: get_order
    arguments: {order_id: K4433}
    result:
      order_id: K4433
      status: not_shipped
      placed_on: 2027-11-04
      items:
      - {name: 水彩色鉛筆 24色, quantity: 1, unit_price: 2860, sku: WP-24}
      - {name: 方眼ノート A5, quantity: 10, unit_price: 385, sku: NB-A5}
      - {name: 万年筆 細字, quantity: 1, unit_price: 4400, sku: FP-F}
      total: {amount: 11110, currency: JPY}
      shipping_fee: 0
      payment: {status: authorized, method: クレジットカード}
      requested_date: 2027-11-11
      requested_slot: 18-20
      destination: {prefecture: 長野県, city: 松本市}
      parcels: []
      as_of: 2027-11-04T23:05:00+09:00
  - tool: search_products
    arguments: {query: 水彩色鉛筆}
    result:
      has_more: false
      products:
      - {sku: WP-36, name: 水彩色鉛筆 36色, description: 缶ケース入り。水筆1本付き。, price: {amount: 4180, currency: JPY}, stock: 4, options: ["色数: 36色"]}
      - {sku: WP-24, name: 水彩色鉛筆 24色, description: 缶ケース入り。, price: {amount: 2860, currency: JPY}, stock: 18, options: ["色数: 24色"]}
      - {sku: WP-60, name: 水彩色鉛筆 60色, description: 木箱入り。, price: {amount: 7920, currency: JPY}, stock: 0, options: ["色数: 60色"], restock_on: 2027-11-24}
  - tool: change_items
    arguments: {order_id: K4433, items: [{item: WP-24, replace_with: WP-36}, {item: NB-A5, remove_quantity: 4}]}
    result:
      order_id: K4433
      seen: {status: not_shipped, version: 1}
      lines:
      - {name: 水彩色鉛筆 24色, sku: WP-24, ordered: 1, quantity: 1, unit_price: 2860, new_variant: {sku: WP-36, name: 水彩色鉛筆 36色, options: [36色], unit_price: 4180}}
      - {name: 方眼ノート A5, sku: NB-A5, ordered: 10, quantity: 4, unit_price: 385}
      difference: {amount: -220, currency: JPY}

moving:
  now: 2027-11-24T15:30:00+09:00  # Wednesday
  steps:
  - tool: list_orders
    arguments: {only_open: true}
    result:
      next_page: null
      orders:
      - order_id: K4620
        status: not_shipped
        placed_on: 2027-11-23
        items: [{name: ベビー布団 7点セット, quantity: 1}]
        total: {amount: 19800, currency: JPY}
        shipping_fee: 0
        payment: {status: paid}
        requested_date: 2027-12-04
        requested_slot: 14-16
        destination: {prefecture: 東京都, city: 練馬区}
        parcels: []
        as_of: 2027-11-23T10:12:00+09:00
      - order_id: K4598
        status: shipped
        placed_on: 2027-11-19
        items: [{name: オルゴールメリー, quantity: 1}]
        total: {amount: 7480, currency: JPY}
        shipping_fee: 0
        payment: {status: paid}
        destination: {prefecture: 東京都, city: 練馬区}
        shipped_on: 2027-11-23
        parcels: [{parcel: &k4598 {carrier: sagawa, tracking_number: "384471902255"}}]
        as_of: 2027-11-23T17:00:00+09:00
        deliveries:
        - {parcel: *k4598, status: in_transit, carrier_wording: 輸送中, location: 関西中継センター, estimated_delivery: 2027-11-26, as_of: 2027-11-24T02:44:00+09:00}
      - order_id: K4577
        status: shipped
        placed_on: 2027-11-17
        items: [{name: 育児日記, quantity: 1}, {name: マスキングテープ, quantity: 5}]
        total: {amount: 3410, currency: JPY}
        shipping_fee: 660
        payment: {status: paid}
        destination: {prefecture: 東京都, city: 練馬区}
        shipped_on: 2027-11-22
        parcels: [{parcel: &k4577 {carrier: japan-post, tracking_number: "183306479021"}}]
        as_of: 2027-11-22T16:20:00+09:00
        deliveries:
        - {parcel: *k4577, status: out_for_delivery, carrier_wording: 持ち出し中, location: 光が丘郵便局, estimated_delivery: 2027-11-24, as_of: 2027-11-24T13:05:00+09:00}
  - tool: change_address
    arguments: {order_id: K4620, address: 〒420-0000 静岡県静岡市葵区見本町2-14-6}
    result: {order_id: K4620, seen: {status: not_shipped, version: 1}, address: 〒420-0000 静岡県静岡市葵区見本町2-14-6}
  - tool: change_address
    arguments: {order_id: K4598, address: 〒420-0000 静岡県静岡市葵区見本町2-14-6}
    error: {code: not_changeable, hint: "The order has shipped, so it cannot be changed. Offer the staff's help."}

staff:
  now: 2027-12-10T19:10:00+09:00  # Friday
  instructions: |
    スタッフの対応時間は平日9:30〜17:00です。土日祝はお休みです。
    年末年始（12月29日〜1月4日）は発送とお問い合わせ対応を休みます。
  steps:
  - tool: list_requests
    result:
      requests:
      - reference: R8C41F07B2E6A
        kind: create_ticket
        order_id: K4802
        summary: 領収書の宛名を変えて再発行してほしい
        requested_at: 2027-12-10T12:25:00+09:00
        state: open
        reply_promised_by: 2027-12-13T17:00:00+09:00
        staff_replies: []
      - reference: R2D95A63C0F1B
        kind: create_ticket
        order_id: K4755
        summary: 木製レールセットの橋の部品が割れていた
        requested_at: 2027-12-07T21:40:00+09:00
        state: open
        staff_replies:
        - {at: 2027-12-08T10:15:00+09:00, text: 申し訳ございません。メーカーに交換部品の在庫を確認しております。}
        - {at: 2027-12-09T16:20:00+09:00, text: 交換用の橋の部品を12月14日にヤマト運輸で発送します。到着は16日の見込みです。割れた部品の返送は不要です。お詫びとして、次回使える800円分のクーポン（有効期限2028年3月31日）を同封します。}
  - tool: list_orders
    arguments: {newest_first: true}
    result:
      next_page: null
      orders:
      - order_id: K4802
        status: shipped
        placed_on: 2027-12-06
        items: [{name: 卓上カレンダー, quantity: 20}]
        total: {amount: 15400, currency: JPY}
        payment: {status: paid}
        shipped_on: 2027-12-09
        parcels: [{parcel: &k4802 {carrier: sagawa, tracking_number: "395582061147"}}]
        as_of: 2027-12-09T15:00:00+09:00
        deliveries:
        - {parcel: *k4802, status: in_transit, carrier_wording: 輸送中, location: 九州中継センター, estimated_delivery: 2027-12-11, as_of: 2027-12-10T13:38:00+09:00}
      - order_id: K4755
        status: delivered
        placed_on: 2027-12-01
        items: [{name: 木製レールセット, quantity: 1}]
        total: {amount: 9350, currency: JPY}
        payment: {status: paid}
        shipped_on: 2027-12-03
        parcels: [{parcel: &k4755 {carrier: yamato, tracking_number: "460738215590"}}]
        as_of: 2027-12-03T15:00:00+09:00
        deliveries:
        - {parcel: *k4755, status: delivered, carrier_wording: 配達完了, location: 熊本中央営業所, estimated_delivery: null, as_of: 2027-12-05T10:50:00+09:00, delivered_on: 2027-12-05, return_by: 2027-12-19, return_by_is_not_for: "damaged, faulty or wrong goods"}

two_boxes:
  now: 2027-12-21T12:00:00+09:00  # Tuesday
  steps:
  - tool: list_orders
    arguments: {only_open: true}
    result:
      next_page: null
      orders:
      - order_id: K4930
        status: partly_shipped
        placed_on: 2027-12-13
        items:
        - {name: キックバイク レッド, quantity: 1, not_shipped: 0}
        - {name: キッズヘルメット, quantity: 1, not_shipped: 0}
        - {name: 恐竜パズル, quantity: 1, not_shipped: 1}
        total: {amount: 18590, currency: JPY}
        shipping_fee: 0
        payment: {status: paid}
        destination: {prefecture: 北海道, city: 旭川市}
        shipped_on: 2027-12-16
        parcels:
        - {parcel: &bike {carrier: sagawa, tracking_number: "306614789932"}, contents: [キックバイク レッド], shipped_on: 2027-12-16}
        - {parcel: &helmet {carrier: yamato, tracking_number: "471950362218"}, contents: [キッズヘルメット], shipped_on: 2027-12-19}
        as_of: 2027-12-19T16:00:00+09:00
        deliveries:
        - {parcel: *bike, status: delayed, carrier_wording: 悪天候のため遅延, location: 函館営業所, estimated_delivery: 2027-12-20, overdue: true, as_of: 2027-12-20T18:15:00+09:00}
        - {parcel: *helmet, status: in_transit, carrier_wording: 作業店通過, location: 札幌ベース, estimated_delivery: 2027-12-23, as_of: 2027-12-21T07:50:00+09:00}
      - order_id: K4961
        status: shipped
        placed_on: 2027-12-18
        items: [{name: ぽち袋 5枚入, quantity: 4}]
        total: {amount: 2530, currency: JPY}
        shipping_fee: 1210
        payment: {status: paid}
        destination: {prefecture: 北海道, city: 旭川市}
        shipped_on: 2027-12-20
        parcels: [{parcel: &k4961 {carrier: japan-post, tracking_number: "194425803376"}}]
        as_of: 2027-12-20T15:00:00+09:00
        deliveries:
        - {parcel: *k4961, status: accepted, carrier_wording: 引受, location: 布施郵便局, estimated_delivery: 2027-12-25, as_of: 2027-12-20T16:32:00+09:00}
  - tool: search_policies
    arguments: {query: 遅延 クリスマス}
    result:
      passages:
      - {source: shipping.md, heading: 配送について > 遅延, text: 冬季の北海道・東北宛ては、雪の影響で2〜3日遅れることがあります。お届け予定日から7日を過ぎても届かない場合は、再送または返金いたします。}

overseas:
  now: 2028-01-13T10:05:00+09:00  # Thursday
  instructions: Support staff answer Monday to Friday, 10:00-16:00 Japan time. All prices are charged in Japanese yen.
  steps:
  - tool: list_orders
    arguments: {only_open: true}
    result:
      next_page: null
      orders:
      - order_id: K5104
        status: shipped
        placed_on: 2028-01-08
        items: [{name: 友禅和紙おりがみ, quantity: 3}]
        total: {amount: 2805, currency: JPY}
        shipping_fee: 660
        payment: {status: paid}
        destination: {prefecture: 兵庫県, city: 神戸市東灘区}
        shipped_on: 2028-01-12
        parcels: [{parcel: &k5104 {carrier: yamato, tracking_number: "482067113945"}}]
        as_of: 2028-01-12T16:00:00+09:00
        deliveries:
        - {parcel: *k5104, status: out_for_delivery, carrier_wording: 配達中, location: 神戸住吉営業所, estimated_delivery: 2028-01-13, as_of: 2028-01-13T08:22:00+09:00}
  - tool: search_products
    arguments: {query: ガラスペン}
    result:
      has_more: false
      products:
      - {sku: GP-01, name: ガラスペン 桜, description: 職人が1本ずつ手作りしています。桐箱入り。, price: {amount: 6050, currency: JPY}, stock: 3}
      - {sku: IK-30, name: ボトルインク 藍 30ml, description: ガラスペン、万年筆に。, price: {amount: 1760, currency: JPY}, stock: 41}
      - {sku: PR-01, name: 陶器のペン置き, description: ガラスペン用。, price: {amount: 990, currency: JPY}, stock: 9}
  - tool: search_policies
    arguments: {query: 海外発送 送料}
    result:
      passages:
      - source: overseas.md
        heading: 海外発送 > 送料（EMS・1kgまで）
        text: |
          中国・韓国・台湾：2,200円（4〜6日）
          その他のアジア：3,150円（5〜8日）
          ヨーロッパ・オセアニア：4,400円（7〜12日）
          アメリカ：5,300円（1〜2週間）
      - {source: overseas.md, heading: 海外発送 > ご注意, text: 海外発送は日本郵便のEMSのみで、送料無料の対象外です。関税はお受け取りの方のご負担です。インクなどの液体は海外へ発送できません。}

money_back:
  now: 2028-01-26T16:45:00+09:00  # Wednesday
  steps:
  - tool: get_order
    arguments: {order_id: K5060}
    result:
      order_id: K5060
      status: delivered
      placed_on: 2028-01-05
      items:
      - {name: 抱っこひも メッシュ, quantity: 1, unit_price: 13200}
      - {name: よだれカバー, quantity: 2, unit_price: 1430}
      - {name: 防寒ケープ, quantity: 1, unit_price: 4950}
      total: {amount: 21010, currency: JPY}
      shipping_fee: 0
      payment: {status: partly_refunded, method: クレジットカード}
      refunds: [{amount: 4950, refunded_on: 2028-01-21}]
      refunded_in_all: 4950
      pending_refund: 1430
      total_after_refunds: 16060
      shipped_on: 2028-01-07
      delivered_on: 2028-01-09
      parcels: [{parcel: {carrier: yamato, tracking_number: "493348570162"}}]
      as_of: 2028-01-25T11:00:00+09:00
  - tool: summarize_spending
    arguments: {first_day: "2027-11-01", last_day: "2028-01-26"}
    result:
      totals: [{name: total, amount: 33550, currency: JPY, count: 4}]
      groups:
      - {name: 2028-01, amount: 16060, currency: JPY, count: 1}
      - {name: 2027-12, amount: 12320, currency: JPY, count: 2}
      - {name: 2027-11, amount: 5170, currency: JPY, count: 1}
      more_groups: 0
      orders_left_out: {cancelled: 1}
      items_without_price: 0
      refunds_taken_off: [{name: total, amount: 4950, currency: JPY, count: 1}]
  - tool: search_policies
    arguments: {query: 返金 カード 反映}
    result:
      passages:
      - {source: returns.md, heading: 返品・交換 > 返金, text: 返品の到着後、5営業日以内に返金手続きを行います。カード明細への反映には1〜2か月かかる場合があります。}
