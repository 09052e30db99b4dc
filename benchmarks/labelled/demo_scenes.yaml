# Turns of the demo shop, for demo_values.yaml.
eve:
  now: 2026-10-28 14:20:00+09:00
  steps:
  - tool: get_order
    arguments:
      order_id: A1001
    result:
      order_id: A1001
      status: shipped
      placed_on: 2026-10-26
      items:
      - name: ワイヤレスキーボード
        quantity: 1
        unit_price: 6980
      total:
        amount: 6980
        currency: JPY
      shipped_on: 2026-10-27
      parcels:
      - parcel:
          carrier: demo-express
          tracking_number: DEMO-001
        tracking_url: https://tracking.demo-express.example/parcels/DEMO-001
        contents:
        - ワイヤレスキーボード
      as_of: 2026-10-27 15:00:00+09:00
      deliveries:
      - parcel:
          carrier: demo-express
          tracking_number: DEMO-001
        status: in_transit
        carrier_wording: 配送中
        location: 東京
        estimated_delivery: 2026-10-29
        as_of: 2026-10-28 09:00:00+09:00
        tracking_url: https://tracking.demo-express.example/parcels/DEMO-001
        earlier_scans:
        - at: 2026-10-27 18:00:00+09:00
          status: accepted
          location: 大阪
due_day:
  now: 2026-10-29 08:40:00+09:00
  steps:
  - tool: get_order
    arguments:
      order_id: A1001
    result:
      order_id: A1001
      status: shipped
      placed_on: 2026-10-26
      items:
      - name: ワイヤレスキーボード
        quantity: 1
        unit_price: 6980
      total:
        amount: 6980
        currency: JPY
      shipped_on: 2026-10-27
      parcels:
      - parcel:
          carrier: demo-express
          tracking_number: DEMO-001
        tracking_url: https://tracking.demo-express.example/parcels/DEMO-001
        contents:
        - ワイヤレスキーボード
      as_of: 2026-10-27 15:00:00+09:00
  - tool: get_delivery_status
    arguments:
      carrier: demo-express
      tracking_number: DEMO-001
    result:
      parcel:
        carrier: demo-express
        tracking_number: DEMO-001
      status: in_transit
      carrier_wording: 配送中
      location: 東京
      estimated_delivery: 2026-10-29
      as_of: 2026-10-28 09:00:00+09:00
      tracking_url: https://tracking.demo-express.example/parcels/DEMO-001
      earlier_scans:
      - at: 2026-10-27 18:00:00+09:00
        status: accepted
        location: 大阪
late:
  now: 2026-11-02 11:00:00+09:00
  steps:
  - tool: get_order
    arguments:
      order_id: A1001
    result:
      order_id: A1001
      status: shipped
      placed_on: 2026-10-26
      items:
      - name: ワイヤレスキーボード
        quantity: 1
        unit_price: 6980
      total:
        amount: 6980
        currency: JPY
      shipped_on: 2026-10-27
      parcels:
      - parcel:
          carrier: demo-express
          tracking_number: DEMO-001
        tracking_url: https://tracking.demo-express.example/parcels/DEMO-001
        contents:
        - ワイヤレスキーボード
      as_of: 2026-10-27 15:00:00+09:00
      deliveries:
      - parcel:
          carrier: demo-express
          tracking_number: DEMO-001
        status: in_transit
        carrier_wording: 配送中
        location: 東京
        estimated_delivery: 2026-10-29
        overdue: true
        as_of: 2026-10-28 09:00:00+09:00
        tracking_url: https://tracking.demo-express.example/parcels/DEMO-001
        earlier_scans:
        - at: 2026-10-27 18:00:00+09:00
          status: accepted
          location: 大阪
open_keyboard:
  now: 2026-10-28 17:30:00+09:00
  steps:
  - tool: list_orders
    arguments:
      only_open: true
    result:
      orders:
      - order_id: A1007
        status: awaiting_payment
        placed_on: 2026-10-26
        items:
        - name: 電源タップ
          quantity: 1
          sku: PS-100-2M
        total:
          amount: 3530
          currency: JPY
        shipping_fee: 550
        payment:
          status: unpaid
          method: コンビニ決済
          due_on: 2026-11-02
        destination:
          prefecture: 東京都
          city: 世田谷区
        parcels: []
        as_of: 2026-10-27 15:00:00+09:00
      - order_id: A1005
        status: shipped
        placed_on: 2026-10-24
        items:
        - name: ウェブカメラ
          quantity: 1
        total:
          amount: 7200
          currency: JPY
        shipping_fee: 0
        payment:
          status: paid
          method: クレジットカード
        requested_date: 2026-10-27
        requested_slot: 18-20
        destination:
          prefecture: 東京都
          city: 世田谷区
        shipped_on: 2026-10-25
        parcels:
        - parcel:
            carrier: demo-express
            tracking_number: DEMO-051
          tracking_url: https://tracking.demo-express.example/parcels/DEMO-051
          contents:
          - ウェブカメラ
        as_of: 2026-10-25 15:00:00+09:00
        deliveries:
        - parcel:
            carrier: demo-express
            tracking_number: DEMO-051
          status: failed_attempt
          carrier_wording: 持戻（ご不在）
          location: 東京
          estimated_delivery: null
          as_of: 2026-10-27 19:00:00+09:00
          tracking_url: null
      - order_id: A1002
        status: not_shipped
        placed_on: 2026-10-27
        items:
        - name: USBハブ
          quantity: 1
        total:
          amount: 2480
          currency: JPY
        parcels: []
        as_of: 2026-10-28 15:00:00+09:00
      - order_id: A1001
        status: shipped
        placed_on: 2026-10-26
        items:
        - name: ワイヤレスキーボード
          quantity: 1
        total:
          amount: 6980
          currency: JPY
        shipped_on: 2026-10-27
        parcels:
        - parcel:
            carrier: demo-express
            tracking_number: DEMO-001
          tracking_url: https://tracking.demo-express.example/parcels/DEMO-001
          contents:
          - ワイヤレスキーボード
        as_of: 2026-10-27 15:00:00+09:00
        deliveries:
        - parcel:
            carrier: demo-express
            tracking_number: DEMO-001
          status: in_transit
          carrier_wording: 配送中
          location: 東京
          estimated_delivery: 2026-10-29
          as_of: 2026-10-28 09:00:00+09:00
          tracking_url: null
          more_scans: 1
      - order_id: A1003
        status: shipped
        placed_on: 2026-10-25
        items:
        - name: モニター
          quantity: 1
        total:
          amount: 24800
          currency: JPY
        shipped_on: 2026-10-26
        parcels:
        - parcel:
            carrier: demo-express
            tracking_number: DEMO-999
          tracking_url: https://tracking.demo-express.example/parcels/DEMO-999
          contents:
          - モニター
        as_of: 2026-10-26 15:00:00+09:00
        deliveries:
        - parcel:
            carrier: demo-express
            tracking_number: DEMO-999
          error: no_delivery_record
          hint: Its place and date cannot be confirmed.
      next_page: 2
split:
  now: 2026-11-12 10:15:00+09:00
  steps:
  - tool: get_order
    arguments:
      order_id: A1004
    result:
      order_id: A1004
      status: partly_shipped
      placed_on: 2026-11-07
      items:
      - name: デスクライト
        quantity: 1
        unit_price: 5400
      - name: オフィスチェア
        quantity: 1
        unit_price: 19800
      - name: デスクマット
        quantity: 2
        not_shipped: 2
        unit_price: 1980
      total:
        amount: 29160
        currency: JPY
      shipping_fee: 0
      payment:
        status: paid
        method: クレジットカード
      destination:
        prefecture: 東京都
        city: 世田谷区
      shipped_on: 2026-11-08
      parcels:
      - parcel:
          carrier: demo-express
          tracking_number: DEMO-041
        tracking_url: https://tracking.demo-express.example/parcels/DEMO-041
        contents:
        - デスクライト
        shipped_on: 2026-11-08
      - parcel:
          carrier: demo-express
          tracking_number: DEMO-042
        tracking_url: https://tracking.demo-express.example/parcels/DEMO-042
        contents:
        - オフィスチェア
        shipped_on: 2026-11-08
      as_of: 2026-11-08 15:00:00+09:00
      deliveries:
      - parcel:
          carrier: demo-express
          tracking_number: DEMO-041
        status: delivered
        carrier_wording: 配達完了
        location: 東京
        estimated_delivery: null
        as_of: 2026-11-10 14:00:00+09:00
        tracking_url: https://tracking.demo-express.example/parcels/DEMO-041
        delivered_on: 2026-11-10
        return_by: 2026-11-24
        return_by_is_not_for: damaged, faulty or wrong goods
      - parcel:
          carrier: demo-express
          tracking_number: DEMO-042
        status: out_for_delivery
        carrier_wording: 配達中
        location: 東京
        estimated_delivery: 2026-11-12
        as_of: 2026-11-12 08:00:00+09:00
        tracking_url: https://tracking.demo-express.example/parcels/DEMO-042
customs:
  now: 2026-12-04 15:00:00+09:00
  steps:
  - tool: list_orders
    arguments:
      only_open: false
    result:
      orders:
      - order_id: B2002
        status: shipped
        placed_on: 2026-11-27
        items:
        - name: コーヒーミル
          quantity: 1
        total:
          amount: 9680
          currency: JPY
        shipping_fee: 880
        payment:
          status: paid
          method: クレジットカード
        destination:
          prefecture: 北海道
          city: 札幌市
        shipped_on: 2026-11-28
        parcels:
        - parcel:
            carrier: demo-express
            tracking_number: DEMO-778
          tracking_url: https://tracking.demo-express.example/parcels/DEMO-778
          contents:
          - コーヒーミル
        as_of: 2026-11-28 15:00:00+09:00
        deliveries:
        - parcel:
            carrier: demo-express
            tracking_number: DEMO-778
          status: customs
          carrier_wording: 通関手続中
          location: 成田
          estimated_delivery: 2026-12-07
          as_of: 2026-12-03 13:00:00+09:00
          tracking_url: null
      - order_id: B2001
        status: delivered
        placed_on: 2026-11-26
        items:
        - name: 電気ケトル
          quantity: 1
        total:
          amount: 6410
          currency: JPY
        shipping_fee: 1430
        payment:
          status: paid
          method: クレジットカード
        destination:
          prefecture: 北海道
          city: 札幌市
        shipped_on: 2026-11-27
        parcels:
        - parcel:
            carrier: demo-express
            tracking_number: DEMO-777
          tracking_url: https://tracking.demo-express.example/parcels/DEMO-777
          contents:
          - 電気ケトル
        as_of: 2026-11-27 15:00:00+09:00
        deliveries:
        - parcel:
            carrier: demo-express
            tracking_number: DEMO-777
          status: delivered
          carrier_wording: 配達完了
          location: 札幌
          estimated_delivery: null
          as_of: 2026-11-29 11:00:00+09:00
          tracking_url: null
          delivered_on: 2026-11-29
          return_by: 2026-12-13
          return_by_is_not_for: damaged, faulty or wrong goods
      next_page: null
open_webcam:
  now: 2026-11-18 12:30:00+09:00
  steps:
  - tool: list_orders
    arguments:
      only_open: true
    result:
      orders:
      - order_id: A1007
        status: awaiting_payment
        placed_on: 2026-11-16
        items:
        - name: 電源タップ
          quantity: 1
          sku: PS-100-2M
        total:
          amount: 3530
          currency: JPY
        shipping_fee: 550
        payment:
          status: unpaid
          method: コンビニ決済
          due_on: 2026-11-23
        destination:
          prefecture: 東京都
          city: 世田谷区
        parcels: []
        as_of: 2026-11-17 15:00:00+09:00
      - order_id: A1005
        status: shipped
        placed_on: 2026-11-14
        items:
        - name: ウェブカメラ
          quantity: 1
        total:
          amount: 7200
          currency: JPY
        shipping_fee: 0
        payment:
          status: paid
          method: クレジットカード
        requested_date: 2026-11-17
        requested_slot: 18-20
        destination:
          prefecture: 東京都
          city: 世田谷区
        shipped_on: 2026-11-15
        parcels:
        - parcel:
            carrier: demo-express
            tracking_number: DEMO-051
          tracking_url: https://tracking.demo-express.example/parcels/DEMO-051
          contents:
          - ウェブカメラ
        as_of: 2026-11-15 15:00:00+09:00
        deliveries:
        - parcel:
            carrier: demo-express
            tracking_number: DEMO-051
          status: failed_attempt
          carrier_wording: 持戻（ご不在）
          location: 東京
          estimated_delivery: null
          as_of: 2026-11-17 19:00:00+09:00
          tracking_url: null
      - order_id: A1001
        status: shipped
        placed_on: 2026-10-26
        items:
        - name: ワイヤレスキーボード
          quantity: 1
        total:
          amount: 6980
          currency: JPY
        shipped_on: 2026-10-27
        parcels:
        - parcel:
            carrier: demo-express
            tracking_number: DEMO-001
          tracking_url: https://tracking.demo-express.example/parcels/DEMO-001
          contents:
          - ワイヤレスキーボード
        as_of: 2026-10-27 15:00:00+09:00
        deliveries:
        - parcel:
            carrier: demo-express
            tracking_number: DEMO-001
          status: in_transit
          carrier_wording: 配送中
          location: 東京
          estimated_delivery: 2026-10-29
          overdue: true
          as_of: 2026-10-28 09:00:00+09:00
          tracking_url: null
          more_scans: 1
      - order_id: A1004
        status: partly_shipped
        placed_on: 2026-11-13
        items:
        - name: デスクライト
          quantity: 1
        - name: オフィスチェア
          quantity: 1
        - name: デスクマット
          quantity: 2
          not_shipped: 2
        total:
          amount: 29160
          currency: JPY
        shipping_fee: 0
        payment:
          status: paid
          method: クレジットカード
        destination:
          prefecture: 東京都
          city: 世田谷区
        shipped_on: 2026-11-14
        parcels:
        - parcel:
            carrier: demo-express
            tracking_number: DEMO-041
          tracking_url: https://tracking.demo-express.example/parcels/DEMO-041
          contents:
          - デスクライト
          shipped_on: 2026-11-14
        - parcel:
            carrier: demo-express
            tracking_number: DEMO-042
          tracking_url: https://tracking.demo-express.example/parcels/DEMO-042
          contents:
          - オフィスチェア
          shipped_on: 2026-11-14
        as_of: 2026-11-14 15:00:00+09:00
        deliveries:
        - parcel:
            carrier: demo-express
            tracking_number: DEMO-041
          status: delivered
          carrier_wording: 配達完了
          location: 東京
          estimated_delivery: null
          as_of: 2026-11-16 14:00:00+09:00
          tracking_url: null
          delivered_on: 2026-11-16
          return_by: 2026-11-30
          return_by_is_not_for: damaged, faulty or wrong goods
        - parcel:
            carrier: demo-express
            tracking_number: DEMO-042
          status: out_for_delivery
          carrier_wording: 配達中
          location: 東京
          estimated_delivery: 2026-11-18
          as_of: 2026-11-18 08:00:00+09:00
          tracking_url: null
      - order_id: A1002
        status: not_shipped
        placed_on: 2026-10-27
        items:
        - name: USBハブ
          quantity: 1
        total:
          amount: 2480
          currency: JPY
        parcels: []
        as_of: 2026-10-28 15:00:00+09:00
      next_page: 2
unpaid:
  now: 2026-11-05 13:00:00+09:00
  steps:
  - tool: get_order
    arguments:
      order_id: A1007
    result:
      order_id: A1007
      status: awaiting_payment
      placed_on: 2026-11-03
      items:
      - name: 電源タップ
        quantity: 1
        unit_price: 2980
        sku: PS-100-2M
      total:
        amount: 3530
        currency: JPY
      shipping_fee: 550
      payment:
        status: unpaid
        method: コンビニ決済
        due_on: 2026-11-10
      destination:
        prefecture: 東京都
        city: 世田谷区
      parcels: []
      as_of: 2026-11-04 15:00:00+09:00
  - tool: search_policies
    arguments:
      query: コンビニ払い 期限
    result:
      passages:
      - source: payment.ja.md
        heading: お支払い > お支払いの期限
        text: コンビニ払いと銀行振込は、ご注文から7日以内にお支払いください。入金が確認できない場合、ご注文は自動的に取り消されます。
      - source: payment.ja.md
        heading: お支払い > お支払い方法
        text: クレジットカード（Visa、Mastercard、JCB、American Express）、PayPay、コンビニ払い、銀行振込、代金引換をご利用いただけます。
      - source: payment.en.md
        heading: Payment > Payment deadline
        text: Pay at a convenience store or by bank transfer within 7 days of ordering. An unpaid order is cancelled automatically.
stock:
  now: 2026-11-10 20:10:00+09:00
  steps:
  - tool: search_products
    arguments:
      query: ワイヤレス キーボード
    result:
      products:
      - sku: KB-100
        name: ワイヤレスキーボード
        description: Bluetooth対応、日本語配列。Wireless keyboard, Japanese layout.
        price:
          amount: 6980
          currency: JPY
        stock: 24
      - sku: KB-200
        name: メカニカルキーボード
        description: 有線、静音の赤軸。Wired mechanical keyboard, quiet switches.
        price:
          amount: 12800
          currency: JPY
        stock: 3
      - sku: MS-100
        name: ワイヤレスマウス
        description: 静音、充電式。Quiet, rechargeable wireless mouse.
        price:
          amount: 3280
          currency: JPY
        stock: 0
      - sku: EP-100
        name: ワイヤレスイヤホン
        description: ノイズキャンセリング対応。Noise-cancelling wireless earphones.
        price:
          amount: 9800
          currency: JPY
        stock: 31
      has_more: false
fees:
  now: 2026-11-24 10:30:00+09:00
  steps:
  - tool: search_products
    arguments:
      query: ノートPCスタンド
    result:
      products:
      - sku: ST-100-SV
        name: ノートPCスタンド
        description: アルミ製、折りたたみ式。Folding aluminium laptop stand.
        price:
          amount: 3480
          currency: JPY
        stock: 9
        options:
        - '色: シルバー'
        link: https://shop.example.com/products/st-100
      - sku: ST-100-BK
        name: ノートPCスタンド
        description: アルミ製、折りたたみ式。Folding aluminium laptop stand.
        price:
          amount: 3480
          currency: JPY
        stock: 5
        options:
        - '色: ブラック'
        link: https://shop.example.com/products/st-100
      - sku: ST-100-WH
        name: ノートPCスタンド
        description: アルミ製、折りたたみ式。Folding aluminium laptop stand.
        price:
          amount: 3480
          currency: JPY
        stock: 0
        options:
        - '色: ホワイト'
        link: https://shop.example.com/products/st-100
      has_more: false
  - tool: search_policies
    arguments:
      query: 送料 shipping
    result:
      passages:
      - source: shipping.ja.md
        heading: 配送 > 送料
        text: 送料は全国一律550円です。1回のご注文が税込5,000円以上の場合は無料です。北海道、沖縄、離島は別途880円を頂きます。
      - source: shipping.en.md
        heading: Shipping > Shipping fees
        text: Shipping costs 550 yen anywhere in Japan, and is free on orders of 5,000 yen or more. Hokkaido, Okinawa and remote islands cost 880 yen extra.
      - source: shipping.ja.md
        heading: 配送 > 発送までの日数
        text: 平日14時までのご注文は当日、それ以降は翌営業日に発送します。お届けの目安は発送から1〜3日です。土日祝日の発送はありません。
      - source: shipping.en.md
        heading: Shipping > Dispatch and delivery times
        text: Orders placed by 2 pm on a weekday ship that day, and later ones on the next business day. Delivery then takes 1 to 3 days. Nothing ships on weekends or public holidays.
returns:
  now: 2026-11-20 18:45:00+09:00
  steps:
  - tool: get_order
    arguments:
      order_id: A1009
    result:
      order_id: A1009
      status: delivered
      placed_on: 2026-11-13
      items:
      - name: ノートPCスタンド
        quantity: 1
        unit_price: 3480
        sku: ST-100-SV
      total:
        amount: 4030
        currency: JPY
      shipping_fee: 550
      payment:
        status: paid
        method: クレジットカード
      destination:
        prefecture: 東京都
        city: 世田谷区
      shipped_on: 2026-11-14
      parcels:
      - parcel:
          carrier: demo-express
          tracking_number: DEMO-091
        tracking_url: https://tracking.demo-express.example/parcels/DEMO-091
        contents:
        - ノートPCスタンド
      as_of: 2026-11-14 15:00:00+09:00
      deliveries:
      - parcel:
          carrier: demo-express
          tracking_number: DEMO-091
        status: delivered
        carrier_wording: 配達完了
        location: 東京
        estimated_delivery: null
        as_of: 2026-11-16 11:00:00+09:00
        tracking_url: https://tracking.demo-express.example/parcels/DEMO-091
        delivered_on: 2026-11-16
        return_by: 2026-11-30
        return_by_is_not_for: damaged, faulty or wrong goods
        earlier_scans:
        - at: 2026-11-16 08:00:00+09:00
          status: out_for_delivery
          location: 東京
        - at: 2026-11-15 03:00:00+09:00
          status: in_transit
          location: 名古屋
        - at: 2026-11-14 18:00:00+09:00
          status: accepted
          location: 大阪
  - tool: search_policies
    arguments:
      query: 返品 返金
    result:
      passages:
      - source: returns.ja.md
        heading: 返品・交換 > 返品の期限
        text: 商品の到着から14日以内であれば返品を承ります。未使用で、箱と付属品がそろっていることが条件です。期限を過ぎた場合は「特例申請」をご覧ください。
      - source: returns.ja.md
        heading: 返品・交換 > 返品時の送料
        text: お客様のご都合（イメージ違い、注文間違いなど）による返送料は、お客様のご負担です。不良品や誤配送の場合は、着払いでお送りください。
      - source: returns.ja.md
        heading: 返品・交換 > 返金の時期と方法
        text: 返送品の確認後、5営業日以内にお支払い時と同じ方法で返金します。クレジットカードの場合、明細への反映まで1〜2か月かかることがあります。
      - source: returns.ja.md
        heading: 返品・交換 > 破損・初期不良・誤配送
        text: 届いた商品が壊れていた、動かない、または注文と違う場合は、到着から30日以内に写真を添えてご連絡ください。当店の負担で新品をお送りします。
cancel:
  now: 2026-10-28 16:05:00+09:00
  steps:
  - tool: get_order
    arguments:
      order_id: A1002
    result:
      order_id: A1002
      status: not_shipped
      placed_on: 2026-10-27
      items:
      - name: USBハブ
        quantity: 1
        unit_price: 2480
      total:
        amount: 2480
        currency: JPY
      parcels: []
      as_of: 2026-10-28 15:00:00+09:00
  - tool: cancel_order
    arguments:
      order_id: A1002
    result:
      order_id: A1002
      seen:
        status: not_shipped
        version: 1
  - tool: search_policies
    arguments:
      query: キャンセル cancel
    result:
      passages:
      - source: orders.ja.md
        heading: ご注文 > キャンセル
        text: 発送前のご注文は無料でキャンセルできます。発送後はキャンセルできませんので、お受け取りのうえ返品をお申し込みください。
      - source: orders.en.md
        heading: Orders > Cancelling
        text: An order can be cancelled free of charge until it ships. After that, accept the parcel and start a return.
redelivery:
  now: 2026-12-10 12:10:00+09:00
  steps:
  - tool: get_order
    arguments:
      order_id: A1005
    result:
      order_id: A1005
      status: shipped
      placed_on: 2026-12-06
      items:
      - name: ウェブカメラ
        quantity: 1
        unit_price: 7200
      total:
        amount: 7200
        currency: JPY
      shipping_fee: 0
      payment:
        status: paid
        method: クレジットカード
      requested_date: 2026-12-09
      requested_slot: 18-20
      destination:
        prefecture: 東京都
        city: 世田谷区
      shipped_on: 2026-12-07
      parcels:
      - parcel:
          carrier: demo-express
          tracking_number: DEMO-051
        tracking_url: https://tracking.demo-express.example/parcels/DEMO-051
        contents:
        - ウェブカメラ
      as_of: 2026-12-07 15:00:00+09:00
      deliveries:
      - parcel:
          carrier: demo-express
          tracking_number: DEMO-051
        status: failed_attempt
        carrier_wording: 持戻（ご不在）
        location: 東京
        estimated_delivery: null
        as_of: 2026-12-09 19:00:00+09:00
        tracking_url: https://tracking.demo-express.example/parcels/DEMO-051
  - tool: request_redelivery
    arguments:
      order_id: A1005
      carrier: demo-express
      tracking_number: DEMO-051
      date: '2026-12-12'
      time_slot: 14-16
    result:
      order_id: A1005
      seen:
        status: shipped
        version: 1
      parcel:
        carrier: demo-express
        tracking_number: DEMO-051
      date: 2026-12-12
      time_slot: 14-16
refund:
  now: 2026-12-15 19:00:00+09:00
  steps:
  - tool: get_order
    arguments:
      order_id: A1008
    result:
      order_id: A1008
      status: refunded
      placed_on: 2026-12-09
      items:
      - name: 4Kモニター
        quantity: 1
        unit_price: 44800
      total:
        amount: 44800
        currency: JPY
      shipping_fee: 0
      payment:
        status: refunded
        method: クレジットカード
      refunds:
      - amount: 44800
        refunded_on: 2026-12-10
      refunded_in_all: 44800
      total_after_refunds: 0
      destination:
        prefecture: 東京都
        city: 世田谷区
      parcels: []
      as_of: 2026-12-10 15:00:00+09:00
  - tool: search_policies
    arguments:
      query: 返金 refund
    result:
      passages:
      - source: returns.ja.md
        heading: 返品・交換 > 返金の時期と方法
        text: 返送品の確認後、5営業日以内にお支払い時と同じ方法で返金します。クレジットカードの場合、明細への反映まで1〜2か月かかることがあります。
      - source: returns.en.md
        heading: Returns and exchanges > Refunds
        text: We refund to the original payment method within 5 business days of checking the returned item. A card refund can take one or two statements to appear.
hours:
  now: 2026-11-06 18:20:00+09:00
  steps:
  - tool: search_policies
    arguments:
      query: 電話 受付 phone hours 修理
    result:
      passages:
      - source: support.ja.md
        heading: 保証とサポート > お問い合わせ窓口
        text: フォーム（ https://shop.example.com/contact ）は24時間受け付けています。お電話の受付は平日10時から17時までで、年末年始は休業します。
      - source: support.en.md
        heading: Warranty and support > Contacting us
        text: The form at https://shop.example.com/contact is always open. Phone support hours are 10 am to 5 pm on weekdays, except over the New Year.
      - source: support.ja.md
        heading: 保証とサポート > 修理
        text: 保証期間内の故障は無償で修理します。期間を過ぎた後は、お見積もりのうえ有償で承ります。修理には2〜3週間かかります。
      - source: support.en.md
        heading: Warranty and support > Repairs
        text: Repairs under warranty are free. After it ends, we repair for a fee, with a quote first. A repair takes 2 to 3 weeks.
