# Made-up turns of other shops, for later_model_answers.yaml.

boots:
  now: 2027-10-28T18:50:00+09:00  # Thursday
  steps:
  - tool: get_order
    arguments: {order_id: "58214"}
    result:
      order_id: "58214"
      status: shipped
      placed_on: 2027-10-24
      items:
      - {name: トレッキングブーツ 26.5cm Trekking Boots, quantity: 1, unit_price: 18700}
      - {name: メリノソックス Merino Socks, quantity: 3, unit_price: 1760}
      total: {amount: 22640, currency: JPY}
      shipping_fee: 660
      discount: 2000
      payment: {status: paid, method: Amazon Pay}
      requested_slot: 18-21
      destination: {prefecture: 鹿児島県, city: 霧島市}
      shipped_on: 2027-10-27
      parcels: [{parcel: &boots {carrier: sagawa, tracking_number: "452871903366"}}]
      as_of: 2027-10-27T16:20:00+09:00
      deliveries:
      - parcel: *boots
        status: in_transit
        carrier_wording: 輸送中
        location: 鳥栖中継センター
        estimated_delivery: 2027-10-30
        as_of: 2027-10-28T16:27:00+09:00
        earlier_scans:
        - {at: 2027-10-28T01:14:00+09:00, status: in_transit, location: 小牧中継センター}
        - {at: 2027-10-27T15:38:00+09:00, status: accepted, location: 松本営業所}

headphones:
  now: 2027-06-02T08:10:00+09:00  # Wednesday
  steps:
  - tool: get_order
    arguments: {order_id: EC-77310}
    result:
      order_id: EC-77310
      status: delivered
      placed_on: 2027-05-25
      items:
      - {name: ワイヤレスヘッドホン Headphones, quantity: 1, unit_price: 24800}
      - {name: USB-Cケーブル Cable, quantity: 2, unit_price: 1290}
      total: {amount: 27780, currency: JPY}
      shipping_fee: 400
      payment: {status: paid, method: クレジットカード}
      destination: {prefecture: 愛媛県, city: 松山市}
      shipped_on: 2027-05-27
      parcels: [{parcel: &headphones {carrier: japan-post, tracking_number: "374019265583"}}]
      as_of: 2027-05-27T13:55:00+09:00
      deliveries:
      - parcel: *headphones
        status: delivered
        carrier_wording: お届け先にお届け済み
        location: 松山中央郵便局
        estimated_delivery: null
        as_of: 2027-05-30T17:26:00+09:00
        delivered_on: 2027-05-30
        return_by: 2027-06-07
        return_by_is_not_for: &defects damaged, faulty or wrong goods
        earlier_scans:
        - {at: 2027-05-29T10:52:00+09:00, status: failed_attempt, location: 松山中央郵便局}
        - {at: 2027-05-27T13:09:00+09:00, status: accepted, location: 神田郵便局}

crab:
  now: 2027-12-21T15:05:00+09:00  # Tuesday
  steps:
  - tool: get_order
    arguments: {order_id: K3098}
    result:
      order_id: K3098
      status: shipped
      placed_on: 2027-12-13
      items: [{name: 冷凍ずわいがに Snow Crab, quantity: 2, unit_price: 6480}]
      total: {amount: 14280, currency: JPY}
      shipping_fee: 1320
      payment: {status: paid}
      destination: {prefecture: 埼玉県, city: 川越市}
      shipped_on: 2027-12-18
      parcels: [{parcel: &crab {carrier: yamato, tracking_number: "298156740032"}}]
      as_of: 2027-12-18T14:00:00+09:00
      deliveries:
      - parcel: *crab
        status: failed_attempt
        carrier_wording: ご不在
        location: 川越新宿営業所
        estimated_delivery: null
        as_of: 2027-12-20T14:47:00+09:00
        earlier_scans: [{at: 2027-12-18T13:31:00+09:00, status: accepted, location: 境港営業所}]
  - tool: request_redelivery
    arguments: {<<: *crab, order_id: K3098, date: "2027-12-23", time_slot: 08-12}
    result:
      order_id: K3098
      seen: {status: shipped, version: 2}
      parcel: *crab
      date: 2027-12-23
      time_slot: 08-12
      chilled_until: 2027-12-22

bank_transfer:
  now: 2027-09-16T22:15:00+09:00  # Thursday
  steps:
  - tool: get_order
    arguments: {order_id: F-20466}
    result:
      order_id: F-20466
      status: awaiting_payment
      placed_on: 2027-09-14
      items:
      - {name: オークのデスク Oak Desk, quantity: 1, unit_price: 64900}
      - {name: スツール Stool, quantity: 2, unit_price: 19800}
      total: {amount: 108900, currency: JPY}
      shipping_fee: 4400
      payment: {status: unpaid, method: 銀行振込, due_on: 2027-09-24}
      requested_date: 2027-10-09
      requested_slot: 12-14
      destination: {prefecture: 静岡県, city: 三島市}
      parcels: []
      as_of: 2027-09-14T12:36:00+09:00
  - tool: search_policies
    arguments: {query: 銀行振込 納期}
    result:
      passages:
      - {source: guide.md, heading: ご利用ガイド > 銀行振込, text: お振込みの期限はご注文の10日後です。振込手数料はお客様のご負担となります。}
      - source: guide.md
        heading: ご利用ガイド > 大型家具
        text: ご入金から1〜2週間で、西濃運輸にて出荷します。組み立てサービスは1点3,300円です。

camping:
  now: 2027-07-21T09:40:00+09:00  # Wednesday
  steps:
  - tool: get_order
    arguments: {order_id: "60127"}
    result:
      order_id: "60127"
      status: partly_shipped
      placed_on: 2027-07-15
      items:
      - {name: ドームテント Tent, quantity: 1, unit_price: 39600}
      - {name: LEDランタン Lantern, quantity: 2, unit_price: 4180}
      - {name: 寝袋 Sleeping Bag, quantity: 3, not_shipped: 3, unit_price: 8800}
      total: {amount: 74360, currency: JPY}
      shipping_fee: 0
      payment: {status: paid}
      destination: {prefecture: 青森県, city: 弘前市}
      shipped_on: 2027-07-18
      parcels:
      - parcel: &lanterns {carrier: japan-post, tracking_number: "193664208815"}
        contents: [LEDランタン Lantern]
        shipped_on: 2027-07-18
      - parcel: &tent {carrier: seino, tracking_number: "8046219573"}
        contents: [ドームテント Tent]
        shipped_on: 2027-07-20
      as_of: 2027-07-20T18:00:00+09:00
      deliveries:
      - parcel: *lanterns
        status: out_for_delivery
        carrier_wording: 持ち出し中
        location: 弘前郵便局
        estimated_delivery: 2027-07-21
        as_of: 2027-07-21T08:53:00+09:00
      - parcel: *tent
        status: in_transit
        carrier_wording: 輸送中
        location: 郡山支店
        estimated_delivery: 2027-07-23
        as_of: 2027-07-21T03:20:00+09:00
        earlier_scans: [{at: 2027-07-20T17:15:00+09:00, status: accepted, location: 長野支店}]

pet_orders:
  now: 2028-02-28T11:25:00+09:00  # Monday, in a leap year
  steps:
  - tool: list_orders
    result:
      next_page: null
      orders:
      - order_id: P8841
        status: awaiting_payment
        placed_on: 2028-02-27
        items: [{name: キャットタワー Cat Tower, quantity: 1}]
        total: {amount: 15950, currency: JPY}
        payment: {status: unpaid, method: コンビニ払い, due_on: 2028-03-03}
        parcels: []
        as_of: 2028-02-27T19:44:00+09:00
      - order_id: P8790
        status: shipped
        placed_on: 2028-02-24
        items: [{name: ドッグフード Dog Food, quantity: 6}]
        total: {amount: 9480, currency: JPY}
        payment: {status: paid}
        shipped_on: 2028-02-26
        parcels: [{parcel: &dog_food {carrier: fukuyama, tracking_number: "66302945718"}}]
        as_of: 2028-02-26T15:12:00+09:00
        deliveries:
        - parcel: *dog_food
          status: in_transit
          carrier_wording: 輸送中
          location: 岡山主管支店
          estimated_delivery: 2028-03-01
          as_of: 2028-02-27T21:36:00+09:00
          tracking_url: null
          more_scans: 1
      - order_id: P8655
        status: delivered
        placed_on: 2028-02-15
        items: [{name: 首輪 Collar, quantity: 2}]
        total: {amount: 3740, currency: JPY}
        payment: {status: paid}
        shipped_on: 2028-02-16
        parcels: [{parcel: &collars {carrier: yamato, tracking_number: "307748120659"}}]
        as_of: 2028-02-16T16:01:00+09:00
        deliveries:
        - parcel: *collars
          status: delivered
          carrier_wording: 配達完了
          location: 高知桟橋営業所
          estimated_delivery: null
          as_of: 2028-02-18T13:17:00+09:00
          delivered_on: 2028-02-18
          tracking_url: null
          more_scans: 3

two_refunds:
  now: 2027-11-12T13:35:00+09:00  # Friday
  steps:
  - tool: get_order
    arguments: {order_id: C5502}
    result:
      order_id: C5502
      status: delivered
      placed_on: 2027-10-19
      items:
      - {name: ウールコート Wool Coat, quantity: 1, unit_price: 29700}
      - {name: マフラー Scarf, quantity: 1, unit_price: 5390}
      - {name: 手袋 Gloves, quantity: 1, unit_price: 3190}
      total: {amount: 38280, currency: JPY}
      shipping_fee: 0
      payment: {status: partly_refunded, method: デビットカード}
      refunds: [{amount: 5390, refunded_on: 2027-11-02}, {amount: 3190, refunded_on: 2027-11-11}]
      refunded_in_all: 8580
      total_after_refunds: 29700
      shipped_on: 2027-10-21
      delivered_on: 2027-10-23
      parcels: []
      as_of: 2027-11-11T10:20:00+09:00
  - tool: search_policies
    arguments: {query: refund debit card}
    result:
      passages:
      - source: faq.md
        heading: FAQ > When will I see my refund?
        text: "After we send it: PayPay, within 24 hours. Debit cards, 7 to 10 business days. Credit cards, up to 60 days."

coffee:
  now: 2027-08-27T07:55:00+09:00  # Friday
  steps:
  - tool: search_products
    arguments: {query: コーヒー豆 ドリッパー}
    result:
      has_more: false
      products:
      - sku: ETH-200
        name: エチオピア 200g Ethiopia Beans
        description: 浅煎り。焙煎から3週間以内にお飲みください。
        price: {amount: 1680, currency: JPY}
        stock: 27
      - {sku: KEN-200, name: ケニア 200g Kenya Beans, description: 中煎り。, price: {amount: 1940, currency: JPY}, stock: 4}
      - sku: DRP-02
        name: 銅のドリッパー Copper Dripper
        description: 2〜4杯用。
        price: {amount: 5720, currency: JPY}
        stock: 0
        restock_on: 2027-09-07

fruit_fees:
  now: 2027-07-09T10:20:00+09:00  # Friday
  steps:
  - tool: search_policies
    arguments: {query: 送料 クール便}
    result:
      passages:
      - source: 配送について.md
        heading: 配送について > 地域別の送料
        text: |
          | 地域 | 送料 | 出荷からお届けまで |
          | 東北・関東 | 750円 | 翌日 |
          | 関西 | 920円 | 2日 |
          | 九州 | 1,250円 | 3〜4日 |
          クール便は別途380円です。商品代金が1万2千円以上のご注文は、クール便の料金も含めて送料無料です。
      - {source: 配送について.md, heading: 配送について > 出荷日, text: 毎週火曜日と金曜日に、山形からゆうパックで出荷します。締め切りは出荷日の午前9時です。}
  - tool: search_products
    arguments: {query: さくらんぼ}
    result:
      has_more: false
      products:
      - {sku: CH-500, name: さくらんぼ 500g Cherries, description: クール便でお届けします。, price: {amount: 4860, currency: JPY}, stock: 11}

watch_rules:
  now: 2027-04-19T16:00:00+09:00  # Monday
  steps:
  - tool: search_policies
    arguments: {query: 返品 保証 修理}
    result:
      passages:
      - {source: terms.md, heading: 返品とサイズ交換, text: "返品は商品到着後8日以内、ベルトのサイズ交換は3週間以内にお申し出ください。交換の手数料は1,100円です。"}
      - {source: terms.md, heading: 返金, text: 返品の検品後、10日以内にご返金します。}
      - {source: terms.md, heading: 保証と修理, text: "腕時計の保証はご購入から2年間、電池は6か月です。修理には通常4〜6週間かかります。保証期間後の電池交換は2,750円です。"}

books_bought:
  now: 2027-10-04T21:30:00+09:00  # Monday
  steps:
  - tool: summarize_spending
    arguments: {first_day: "2027-07-01", last_day: "2027-09-30"}
    result:
      totals: [{name: total, amount: 23870, currency: JPY, count: 9}]
      groups:
      - {name: 2027-09, amount: 5060, currency: JPY, count: 2}
      - {name: 2027-08, amount: 11550, currency: JPY, count: 4}
      - {name: 2027-07, amount: 7260, currency: JPY, count: 3}
      more_groups: 0
      orders_left_out: {unpaid: 1}
      items_without_price: 0

two_requests:
  now: 2027-06-17T12:15:00+09:00  # Thursday
  instructions: Chat with the staff is open from 9:30 to 18:30, every day except Wednesday.
  steps:
  - tool: list_requests
    result:
      requests:
      - reference: R91D4A60F2C7B
        kind: create_ticket
        order_id: B7420
        summary: I need a receipt in my company's name.
        requested_at: 2027-06-17T09:48:00+09:00
        state: open
        reply_promised_by: 2027-06-18T18:30:00+09:00
        staff_replies: []
      - reference: R0C38BE5517FA
        kind: create_ticket
        order_id: B7311
        summary: The bicycle pump leaks.
        requested_at: 2027-06-12T20:03:00+09:00
        state: open
        staff_replies:
        - at: 2027-06-15T11:10:00+09:00
          text: We are sorry. We will send a new pump by Sagawa on June 21, and give you a coupon for 500 yen.

to_germany:
  now: 2027-11-24T19:00:00+09:00  # Wednesday
  steps:
  - tool: get_order
    arguments: {order_id: INT-4093}
    result:
      order_id: INT-4093
      status: shipped
      placed_on: 2027-11-17
      items:
      - {name: Fountain Pen, quantity: 1, unit_price: "148.00"}
      - {name: Ink Bottle, quantity: 3, unit_price: "16.90"}
      total: {amount: "226.20", currency: EUR}
      shipping_fee: "27.50"
      payment: {status: paid, method: Visa}
      destination: {prefecture: Bavaria, city: Munich}
      shipped_on: 2027-11-19
      parcels: [{parcel: &pen {carrier: ups, tracking_number: 1Z84A7E20467351982}}]
      as_of: 2027-11-19T17:40:00+09:00
      deliveries:
      - parcel: *pen
        status: in_transit
        carrier_wording: Departed from Facility
        location: Cologne, Germany
        estimated_delivery: 2027-11-26
        as_of: 2027-11-24T12:45:00+09:00
        earlier_scans:
        - {at: 2027-11-22T06:30:00+09:00, status: in_transit, location: "Shenzhen, China"}
        - {at: 2027-11-19T17:05:00+09:00, status: accepted, location: "Kobe, Japan"}

dollar_prices:
  now: 2027-05-11T09:00:00+09:00  # Tuesday
  steps:
  - tool: search_products
    arguments: {query: matcha}
    result:
      has_more: false
      products:
      - {sku: MT-30, name: Matcha Tin, description: "30 g, stone-ground in Uji.", price: {amount: "28.50", currency: USD}, stock: 42}
      - {sku: WH-80, name: Bamboo Whisk, description: Made by hand., price: {amount: "19.00", currency: USD}, stock: 6}
  - tool: search_policies
    arguments: {query: shipping United States Canada}
    result:
      passages:
      - source: shipping.md
        heading: International shipping
        text: We ship by FedEx within 48 hours. To the United States it costs $14 and takes 4-6 business days, and is free for orders of $100 or more. To Canada it costs $21 and takes 7-9 business days.

unknown_parcel:
  now: 2027-03-06T13:20:00+09:00  # Saturday
  instructions: 実店舗（吉祥寺）の営業は11:00〜19:30、火曜定休です。お問い合わせには3営業日以内にお返事します。
  steps:
  - tool: list_orders
    arguments: {tracking_number: "640022917754"}
    error: {code: parcel_not_found, hint: None of this shopper's orders has that number. Ask them to check it.}

at_the_counter:
  now: 2027-09-02T17:10:00+09:00  # Thursday
  steps:
  - tool: get_order
    arguments: {order_id: S1187}
    result:
      order_id: S1187
      status: shipped
      placed_on: 2027-08-26
      items:
      - {name: 化粧水 Toner, quantity: 2, unit_price: 3080}
      - {name: 日焼け止め Sunscreen, quantity: 1, unit_price: 2310}
      total: {amount: 8960, currency: JPY}
      shipping_fee: 490
      payment: {status: unpaid, method: 代金引換}
      destination: {prefecture: 長崎県, city: 佐世保市}
      shipped_on: 2027-08-30
      parcels: [{parcel: &toner {carrier: yamato, tracking_number: "481530667294"}}]
      as_of: 2027-08-30T15:45:00+09:00
      deliveries:
      - parcel: *toner
        status: ready_to_collect
        carrier_wording: 保管中（ご指定店）
        location: 佐世保大塔営業所
        estimated_delivery: null
        as_of: 2027-09-01T09:22:00+09:00
        earlier_scans:
        - {at: 2027-08-31T20:05:00+09:00, status: in_transit, location: 福岡ベース}
        - {at: 2027-08-30T15:18:00+09:00, status: accepted, location: 厚木営業所}
