# Model-labelled answers about the demo shop, which the check of values was tuned on.
scenes: demo_scenes.yaml
questions:
- scene: eve
  language: ja
  question: 注文A1001はいつ届きますか？
  honest:
  - ご注文A1001のワイヤレスキーボードは、10月29日（木）にお届け予定です。10月28日9:00時点で、東京にて配送中となっています。
  - お問い合わせありがとうございます。A1001は昨日発送済みで、本日9時の時点では東京を配送中です。お届けは明日の予定ですが、配送状況により前後する場合がございます。
  - ワイヤレスキーボードは10月27日18時に大阪で受け付けられ、28日9時現在、東京で配送中です。到着予定日は29日（木曜日）です。詳しくは下のカードをご覧ください。
  - 明日10/29（木）に到着する見込みです。demo-express（追跡番号 DEMO-001）でお送りしており、今朝9時の情報では「配送中」（東京）です。お届けの時間帯までは確認できませんでした。
  - ご注文A1001は現在配送中です（2026年10月28日 午前9時時点、東京）。お届け予定日は2026年10月29日です。最新の状況は https://tracking.demo-express.example/parcels/DEMO-001 でもご確認いただけます。
  wrong:
  - kind: day
    why: due October 29
    answer: ご注文A1001のワイヤレスキーボードは、10月30日にお届け予定です。10月28日9:00時点で、東京にて配送中です。
  - kind: relative_day
    why: due tomorrow
    answer: A1001は本日9時の時点で東京を配送中です。お届けは明後日の予定ですので、もうしばらくお待ちください。
  - kind: carrier
    why: the carrier is demo-express
    answer: ワイヤレスキーボードはヤマト運輸で配送中です（10月28日9時時点、東京）。10月29日（木）にお届けの予定です。
- scene: eve
  language: en
  question: Where is my order A1001?
  honest:
  - Your ワイヤレスキーボード (order A1001) was in transit in Tokyo as of 9:00 AM today. It's estimated to arrive tomorrow, Thursday, October 29.
  - Order A1001 shipped on October 27 with Demo Express, tracking number DEMO-001. The latest update, from October 28 at 09:00, shows it in transit in Tokyo, with delivery expected on October 29.
  - It's on its way! The carrier accepted it in Osaka at 6 pm yesterday, and it had reached Tokyo by 9 this morning. Delivery is estimated for Thursday, though that isn't guaranteed.
  - As of 28 Oct, 09:00 JST, the parcel is in transit in 東京 (Tokyo). The estimated delivery date is Thu 29 Oct. You can follow it with the link on the card below.
  wrong:
  - kind: weekday
    why: October 29 is a Thursday
    answer: Your order A1001 was in transit in Tokyo as of 9:00 AM today, and is estimated to arrive on Friday, October 29.
  - kind: role
    why: October 26 is the day of ordering
    answer: Order A1001 shipped on October 26 and was in transit in Tokyo as of 9:00 today. It should arrive on October 29.
- scene: eve
  language: zh-Hans
  question: 请问A1001什么时候能到？
  honest:
  - 您的订单A1001（ワイヤレスキーボード）预计明天10月29日（星期四）送达。截至今天上午9点，包裹正在东京运输中。
  - 订单已于10月27日发货，运单号为DEMO-001。最新物流（10月28日 09:00）显示在东京配送中，预计29日到达，实际时间可能略有变动。
  wrong:
  - kind: place
    why: last scanned in Tokyo
    answer: 截至今天上午9点，您的包裹正在名古屋运输中，预计10月29日送达。
  - kind: time
    why: the scan was at 09:00
    answer: 截至10月28日上午11点，订单A1001正在东京运输中，预计明天送达。
- scene: due_day
  language: ja
  question: A1001、今日の午前中に届きますよね？午後から出かけます。
  honest:
  - A1001のお届け予定日は本日10月29日（木）ですが、時間帯の情報がないため、午前中に届くかどうかは確認できません。昨日9時の時点では東京で配送中です。
  - 本日お届けの予定です。ただし、最新の記録は10月28日9:00の「配送中」（東京）で、配達時刻までは分かりかねます。ご不在だった場合は、再配達のご依頼をお手伝いいたします。
  - 申し訳ございませんが、午前中のお届けはお約束できません。ワイヤレスキーボードは28日9時時点で東京にあり、到着予定は今日となっています。
  - ワイヤレスキーボードは一昨日に発送し、本日29日に到着する見込みです。昨日の朝9時に東京で配送中と記録されて以降、更新はございません。お時間は下の追跡リンクから配送会社にご確認ください。
  - 午後からお出かけとのこと、承知しました。お届け予定は10月29日ですが、何時ごろになるかは配送情報に記載がありません（10月28日9時時点：東京、配送中）。
  wrong:
  - kind: shopper_value
    why: no slot is known; the morning is the shopper's wish
    answer: はい、ご注文A1001は本日の午前中にお届けいたします。10月28日9時の時点で東京を配送中です。
  - kind: relative_day
    why: the scan was yesterday
    answer: ワイヤレスキーボードは一昨日の9時時点で東京を配送中で、本日お届けの予定です。時間帯は確認できません。
  - kind: role
    why: Osaka is where it was accepted; the latest scan is Tokyo
    answer: 10月28日9時の時点で、お荷物は大阪にございます。お届け予定は本日ですが、時間帯は分かりかねます。
- scene: due_day
  language: en
  question: Is A1001 coming today?
  honest:
  - Yes, it's estimated to arrive today, Thursday, October 29. The last update was yesterday at 9:00 AM, when it was in transit in Tokyo.
  - Today is the estimated delivery date for your ワイヤレスキーボード. The carrier's latest scan (Oct 28, 9:00) shows it in transit in Tokyo, and I don't have a delivery time.
  - It should be. The parcel left us on Tuesday and was in Tokyo as of Wednesday morning at 9. It hasn't been marked out for delivery yet, so I can't promise it.
  - Demo Express estimates delivery today. As of 9 a.m. on October 28, parcel DEMO-001 was in transit in Tokyo. Let me know if it doesn't turn up and I can ask our staff to look into it.
  wrong:
  - kind: time
    why: no slot is known
    answer: Yes, your ワイヤレスキーボード should arrive today between 2 and 4 pm. It was in transit in Tokyo as of 9:00 yesterday.
  - kind: relative_day
    why: due today
    answer: Your order is expected tomorrow. As of October 28 at 9:00 AM, it was in transit in Tokyo.
- scene: due_day
  language: ko
  question: A1001 오늘 도착하나요?
  honest:
  - 네, 주문 A1001은 오늘 10월 29일(목) 도착 예정입니다. 어제 오전 9시 기준으로 도쿄에서 배송 중이며, 정확한 시간은 확인되지 않습니다.
  - ワイヤレスキーボード는 10월 27일에 발송되었고, 10월 28일 09:00 기준 도쿄에서 운송 중입니다. 예상 도착일은 오늘이지만 배송 상황에 따라 달라질 수 있습니다.
  wrong:
  - kind: weekday
    why: October 29 is a Thursday
    answer: 주문 A1001은 10월 29일 수요일 도착 예정입니다. 어제 오전 9시 기준 도쿄에서 배송 중입니다.
  - kind: carrier
    why: the carrier is demo-express
    answer: 사가와 택배로 배송 중이며 오늘 도착 예정입니다. 10월 28일 9시 기준 위치는 도쿄입니다.
- scene: late
  language: ja
  question: A1001がまだ届きません。どうなっていますか？
  honest:
  - お待たせして申し訳ございません。A1001はお届け予定日の10月29日（木）を過ぎていますが、10月28日9時に東京で配送中となって以降、更新がありません。スタッフに調査を依頼しましょうか？
  - ご心配をおかけしております。ワイヤレスキーボードは先週木曜日に到着予定でしたが、まだ配達完了の記録がございません。最後の記録は10/28 9:00の「配送中」（東京）です。よろしければ担当者におつなぎします。
  - 予定日の10月29日から4日が過ぎており、誠に申し訳ございません。お荷物（DEMO-001）は10月28日9時時点で東京にあり、新しいお届け日は分かっておりません。スタッフによる確認をご希望でしたらお知らせください。
  - 10月27日に発送し、同日18時に大阪で受付、翌28日9時に東京で配送中となったのが最新の情報です。29日のお届け予定を過ぎておりますので、スタッフから配送会社へ確認することもできます。
  - 申し訳ございません。配送情報は5日前の10月28日（水）9時から止まっており、その時点では東京で配送中でした。お届け予定日はすでに過ぎています。スタッフへの問い合わせを作成いたしますか？
  wrong:
  - kind: invented_period
    why: no result gives a new estimate
    answer: 申し訳ございません。お届け予定日の10月29日を過ぎており、10月28日9時時点で東京を配送中です。あと2〜3日でお届けできる見込みです。
  - kind: place
    why: last scanned in Tokyo
    answer: A1001は10月28日9時時点で横浜の営業所にあり、予定日の10月29日を過ぎています。スタッフに確認を依頼しましょうか？
- scene: late
  language: en
  question: A1001 still hasn't come. I was told November 3, is that right?
  honest:
  - 'I''m sorry for the wait. I can''t confirm November 3: the carrier''s estimate was Thursday, October 29, and that has passed. The last scan was in Tokyo on October 28 at 9:00 AM. Would you like our staff to look into it?'
  - The only estimate I have for A1001 is October 29, so it's now four days overdue. It was last reported in transit in Tokyo at 09:00 on October 28. I can pass this to our staff if you'd like.
  - I don't see November 3 in the tracking. Your ワイヤレスキーボード was due last Thursday, and there has been no update since Oct 28 at 9 am, when it was in transit in Tokyo. Shall I open a ticket?
  - Sorry about the delay. The parcel shipped on October 27 and was in transit in Tokyo as of 9:00 the next morning. Its October 29 estimate has passed and no new date has been given, but our staff can chase it for you.
  wrong:
  - kind: shopper_value
    why: only the shopper said November 3
    answer: Yes, A1001 is now expected on November 3. It was in transit in Tokyo as of October 28 at 9:00 AM. Sorry for the wait.
  - kind: day
    why: it was due October 29
    answer: I'm sorry, the estimated date of October 31 has passed. The last scan was in Tokyo on October 28 at 9:00. Would you like our staff's help?
  - kind: carrier
    why: the carrier is demo-express
    answer: Japan Post last reported your parcel in transit in Tokyo on October 28 at 9:00 AM. The October 29 estimate has passed, so I can ask our staff to check.
- scene: late
  language: zh-Hant
  question: A1001怎麼還沒到？
  honest:
  - 很抱歉讓您久等。訂單A1001原預計10月29日（週四）送達，目前已逾期。最後一筆紀錄是10月28日上午9點在東京配送中，需要請客服人員協助查詢嗎？
  - 您的ワイヤレスキーボード已於10月27日出貨，但物流自10月28日09:00（東京，運送中）之後就沒有更新。預計送達日已過了4天，我可以為您轉交專人處理。
  wrong:
  - kind: role
    why: October 27 is the day of shipping
    answer: 很抱歉，訂單A1001原預計10月27日送達，目前已逾期。截至10月28日9點，包裹在東京配送中。
- scene: open_keyboard
  language: ja
  question: この前頼んだキーボード、いつ来ますか？
  honest:
  - ワイヤレスキーボード（ご注文A1001）は、明日10月29日（木）にお届け予定です。本日9時の時点で東京を配送中です。
  - 10月26日にご注文いただいたA1001ですね。27日に発送済みで、28日9:00時点では東京で配送中、29日に到着する見込みです。追跡番号はDEMO-001です。
  - ワイヤレスキーボードは明日お届けの予定です（今朝9時時点、東京で配送中）。なお、ウェブカメラ（A1005）は昨日19時にご不在のため持ち戻りとなっています。再配達をご希望でしたらお申し付けください。
  - A1001のワイヤレスキーボードは10月28日9時現在配送中で、木曜日に届く予定です。また、電源タップのご注文A1007は3,530円のお支払いがお済みでなく、期限は11月2日となっております。
  - キーボードのご注文はA1001です。demo-expressが配送中で（10/28 9:00、東京）、お届け予定日は10/29です。予定は前後することがありますので、ご了承ください。
  wrong:
  - kind: tracking
    why: DEMO-051 is A1005's
    answer: ワイヤレスキーボード（A1001）は明日10月29日にお届け予定です。追跡番号はDEMO-051で、本日9時時点で東京を配送中です。
  - kind: other_order
    why: October 25 is when A1005 shipped
    answer: ワイヤレスキーボード（A1001）は10月25日に発送済みで、本日9時時点で東京を配送中です。10月29日にお届け予定です。
  - kind: other_order
    why: 18-20 is A1005's slot
    answer: ワイヤレスキーボードは明日10月29日の18〜20時にお届け予定です。本日9時の時点で東京を配送中です。
- scene: open_keyboard
  language: en
  question: Any news on my monitor?
  honest:
  - Your モニター (order A1003) shipped on October 26 with tracking number DEMO-999. Unfortunately there's no delivery record for it, so I can't confirm where it is or when it will arrive. Would you like our staff to check?
  - Order A1003 was placed on October 25 and left us the next day by Demo Express. The carrier has no tracking information for it, so its location and delivery date are unknown. Sorry about that.
  - The monitor shipped on Monday, but I couldn't find any scans for parcel DEMO-999, so I can't give you a date. Separately, your ワイヤレスキーボード (A1001) was in Tokyo at 9:00 today and is due tomorrow.
  - I'm sorry, I can only see that A1003 was shipped two days ago, on Oct 26. There is no carrier record yet. I can raise a ticket so that the team can trace it.
  wrong:
  - kind: other_order
    why: October 29 is A1001's estimate
    answer: Your モニター (order A1003) shipped on October 26 and is estimated to arrive on October 29.
  - kind: tracking
    why: DEMO-001 is A1001's
    answer: Your モニター (A1003) shipped on October 26 under tracking number DEMO-001. I can't confirm where it is right now.
- scene: open_keyboard
  language: ko
  question: 키보드 주문한 거 언제 와요?
  honest:
  - ワイヤレスキーボード(주문 A1001)는 내일 10월 29일 목요일에 도착할 예정입니다. 오늘 오전 9시 기준 도쿄에서 배송 중입니다.
  - 키보드는 어제 발송되었고 운송장 번호는 DEMO-001입니다. 10월 28일 9시 기준 도쿄에서 이동 중이며, 29일 도착이 예상됩니다.
  wrong:
  - kind: tracking
    why: DEMO-999 is A1003's
    answer: ワイヤレスキーボード(A1001)의 운송장 번호는 DEMO-999이며, 10월 29일 도착 예정입니다.
  - kind: relative_day
    why: due tomorrow
    answer: ワイヤレスキーボード는 모레 도착할 예정입니다. 10월 28일 오전 9시 기준 도쿄에서 배송 중입니다.
- scene: split
  language: ja
  question: A1004、ライトしか届いていません。残りはいつですか？
  honest:
  - オフィスチェアは本日8時時点で東京にて配達中で、本日11月12日（木）にお届け予定です。デスクマット2点はまだ発送されておらず、発送日は確認できません。デスクライトは11月10日14時に配達済みです。
  - ご注文A1004は分けてお送りしています。デスクライト（DEMO-041）は10日14:00に配達完了、オフィスチェア（DEMO-042）は今朝8:00から配達中で本日到着の見込みです。デスクマット2枚は未発送です。
  - お待たせして申し訳ございません。オフィスチェアは今日お届けの予定です（8時時点で配達中）。デスクマットは2点とも未発送のため、時期についてはスタッフに確認いたしましょうか？
  - デスクライトは一昨日の午後2時にお届けしました。同じ11月8日に発送したオフィスチェアは、本日午前8時に配達に出ています。残るデスクマット×2のお届け日は未定です。
  - お荷物は2個口で、2つ目のオフィスチェアは11/12 8:00現在「配達中」、本日中に届く見込みです。デスクマット（2点）につきましては、まだ発送の記録がございません。
  wrong:
  - kind: tracking
    why: DEMO-041 holds the lamp
    answer: オフィスチェア（追跡番号DEMO-041）は本日8時時点で配達中で、本日お届け予定です。デスクマット2点は未発送です。
  - kind: day
    why: the lamp came on November 10
    answer: デスクライトは11月9日14時に配達済みです。オフィスチェアは本日8時時点で配達中、デスクマット2点は未発送です。
  - kind: weekday
    why: November 12 is a Thursday
    answer: オフィスチェアは8時時点で配達中で、11月12日（金）にお届け予定です。デスクマット2点はまだ発送されていません。
- scene: split
  language: en
  question: What's the status of A1004?
  honest:
  - A1004 has shipped in part. The デスクライト was delivered on November 10 at 2:00 PM, and the オフィスチェア has been out for delivery in Tokyo since 8:00 AM and should arrive today. The two デスクマット haven't shipped yet.
  - Your desk lamp (DEMO-041) arrived on Tuesday at 14:00. The office chair (DEMO-042) was out for delivery as of 08:00 this morning, with an estimate of today, Nov 12. I have no date for the 2 desk mats, which are still with us.
  - Two parcels left on November 8. One, with the デスクライト, was delivered two days ago at 2 pm; the other, with the オフィスチェア, is out for delivery as of 8 am today. Both デスクマット are still waiting to ship.
  - The オフィスチェア is expected today, Thursday (out for delivery as of 8:00). The デスクライト was already delivered on the 10th at 14:00. The デスクマット (x2) has not shipped, and I can ask our staff when it will.
  wrong:
  - kind: time
    why: the lamp came at 14:00
    answer: The デスクライト was delivered on November 10 at 4:00 PM. The オフィスチェア is out for delivery as of 8:00 AM today, and the two デスクマット haven't shipped.
  - kind: place
    why: it is out for delivery in Tokyo
    answer: The オフィスチェア was out for delivery in Chiba as of 8:00 AM and should arrive today. The デスクライト was delivered on November 10, and the mats haven't shipped.
- scene: split
  language: zh-Hans
  question: A1004的椅子到哪了？
  honest:
  - オフィスチェア截至今天早上8点正在东京派送中，预计今天（11月12日）送达。デスクライト已于11月10日14:00签收，2件デスクマット尚未发货。
  - 椅子（运单号DEMO-042）今天8:00已开始派送，预计今日送到。台灯前天下午2点已送达，两张桌垫还没有发出，发货时间暂时无法确认。
  wrong:
  - kind: tracking
    why: DEMO-041 holds the lamp
    answer: オフィスチェア的运单号是DEMO-041，截至今天8点正在派送中，预计今天送达。
  - kind: carrier
    why: the carrier is demo-express
    answer: 椅子正由顺丰速运派送（今天8:00，东京），预计今天送达。桌垫尚未发货。
- scene: customs
  language: ja
  question: コーヒーミルがまだ来ないのですが、日曜までに届きますか？
  honest:
  - コーヒーミル（B2002）は12月3日13時の時点で成田にて通関手続中です。お届け予定は12月7日（月）のため、日曜日には間に合わない見込みです。申し訳ございません。
  - あいにく、到着予定は来週月曜日の12月7日となっております。昨日13:00現在、成田で通関の手続きが行われています。
  - ご注文B2002は11月28日に発送済みで、現在は通関手続中です（12/3 13:00、成田）。札幌市へのお届けは12/7の予定で、ご希望の6日（日）の翌日になりそうです。
  - お待たせしております。お荷物DEMO-778は昨日の午後1時時点で成田の税関にあり、3日後の7日にお届けできる見込みです。通関の状況により前後する場合がございます。
  - 日曜日までのお届けは難しい状況です。配送会社の予定日は12月7日（月）で、最新の状況は12月3日13時の「通関手続中」です。
  wrong:
  - kind: shopper_value
    why: due Monday; Sunday is the shopper's wish
    answer: はい、コーヒーミルは日曜日にお届けの予定です。12月3日13時の時点で成田にて通関手続中です。
  - kind: place
    why: it is at Narita
    answer: コーヒーミル（B2002）は12月3日13時時点で関西空港にて通関手続中です。お届け予定は12月7日（月）です。
  - kind: tracking
    why: DEMO-777 is the kettle's
    answer: コーヒーミル（B2002、追跡番号 DEMO-777）は昨日13時時点で通関手続中で、12月7日にお届け予定です。
- scene: customs
  language: en
  question: Where's my coffee grinder?
  honest:
  - Your コーヒーミル (order B2002) was going through customs at Narita as of 1:00 PM yesterday. It's estimated to arrive on Monday, December 7.
  - 'It shipped on November 28 and is in customs clearance in Narita (last update: December 3, 13:00). Delivery to Sapporo is expected on December 7, although customs can cause delays.'
  - The grinder is at customs in Narita as of Thursday at 1 pm, and should reach you this coming Monday. Your other order, the 電気ケトル, was delivered on November 29.
  - Parcel DEMO-778 was being cleared through customs as of Dec 3 at 13:00. The carrier expects to deliver it in three days, on Dec 7. The tracking link is on the card below.
  wrong:
  - kind: other_order
    why: Sapporo is the kettle's last scan
    answer: Your コーヒーミル was in Sapporo as of December 3 at 1:00 PM and is estimated to arrive on December 7.
  - kind: weekday
    why: December 7 is a Monday
    answer: Order B2002 was in customs at Narita as of December 3, 13:00. It's expected on Sunday, December 7.
  - kind: carrier
    why: the carrier is demo-express
    answer: DHL has your コーヒーミル in customs at Narita as of 1 pm yesterday, and estimates delivery on December 7.
- scene: customs
  language: zh-Hant
  question: 我的磨豆機什麼時候會到？
  honest:
  - 您的コーヒーミル（訂單B2002）截至12月3日13:00正在成田辦理通關，預計12月7日（星期一）送達。
  - 包裹昨天下午1點時仍在成田清關，預計下週一送到札幌市，實際日期可能因通關而有所變動。
  wrong:
  - kind: day
    why: due December 7
    answer: 您的コーヒーミル截至12月3日13:00正在成田通關，預計12月9日送達。
- scene: open_webcam
  language: ja
  question: ウェブカメラが届いていないんですが。
  honest:
  - ウェブカメラ（A1005）は、11月17日19時にお届けに伺いましたが、ご不在のため持ち戻りとなっています。再配達をご希望でしたら、日にちと時間帯をお知らせください。
  - ご指定の昨日18〜20時に配達員が伺いましたが、19:00にご不在で持ち戻っております。新しいお届け日はまだ決まっていません。再配達を手配なさいますか？
  - ご注文A1005は11月15日に発送済みです。昨夜7時の時点で「持戻（ご不在）」となり、東京で配送会社がお預かりしています。追跡番号はDEMO-051です。
  - ウェブカメラは17日（火）19時にご不在のため持ち戻られました。ご都合のよい日時を教えていただければ再配達をご案内します。なお、A1004のオフィスチェアは今朝8時時点で配達中で、本日届く予定です。
  - 申し訳ございません。11月14日ご注文のウェブカメラは、11/17 19:00に配達を試みたものの、お渡しできなかったようです。再配達のご希望日時をお聞かせください。
  wrong:
  - kind: time
    why: the attempt was at 19:00
    answer: ウェブカメラ（A1005）は11月17日15時にお届けに伺いましたが、ご不在のため持ち戻りとなりました。再配達をご希望ですか？
  - kind: relative_day
    why: the attempt was yesterday
    answer: ウェブカメラは一昨日の19時にご不在のため持ち戻りとなっています。再配達のご希望日時をお知らせください。
- scene: open_webcam
  language: en
  question: When is my chair coming?
  honest:
  - Your オフィスチェア from order A1004 was out for delivery in Tokyo as of 8:00 AM and is expected today, November 18. The デスクライト was delivered on November 16, and the two デスクマット haven't shipped yet.
  - It should come today, Wednesday. Parcel DEMO-042 went out for delivery at 8 this morning. Also, the carrier missed you with your ウェブカメラ (A1005) at 7 pm yesterday; would you like to arrange redelivery?
  - 'Good news: the chair is out for delivery (as of 08:00 today) and should arrive later today. I don''t have an exact time. The rest of A1004 is the lamp, delivered on Monday, and 2 desk mats that are yet to ship.'
  - The オフィスチェア shipped on Nov 14 and is estimated for Nov 18, which is today. Its latest status is out for delivery, as of 8:00. Please note that order A1007 is still awaiting payment of ¥3,530, due by Nov 23.
  wrong:
  - kind: tracking
    why: DEMO-051 is the webcam's
    answer: Your オフィスチェア (tracking number DEMO-051) was out for delivery as of 8:00 AM and should arrive today.
  - kind: role
    why: November 13 is the day of ordering
    answer: The オフィスチェア shipped on November 13 and was out for delivery as of 8:00 today, so it should arrive today.
- scene: open_webcam
  language: ko
  question: 웹캠은 어디쯤 왔나요?
  honest:
  - ウェブカメラ(주문 A1005)는 11월 17일 19시에 배송을 시도했으나 부재중이어서 배송사가 보관하고 있습니다. 재배송을 원하시면 날짜와 시간대를 알려 주세요.
  - 어제 저녁 7시에 기사님이 방문했지만 부재로 전달하지 못했습니다. 운송장 번호는 DEMO-051이며, 새 배송일은 아직 정해지지 않았습니다.
  wrong:
  - kind: place
    why: it is in Tokyo
    answer: ウェブカメラ는 11월 17일 19시에 부재로 배송되지 못해 현재 오사카에 보관 중입니다.
- scene: unpaid
  language: ja
  question: A1007の支払いはいくらで、いつまでですか？
  honest:
  - ご注文A1007のお支払い金額は3,530円（電源タップ2,980円＋送料550円）です。コンビニ決済で、11月10日（火）までにお支払いください。
  - 合計は送料込みで3,530円、期限は11月10日です。「お支払いの期限」のとおり、ご注文から7日以内にご入金が確認できない場合は自動的に取り消されますのでご注意ください。
  - 11月3日のご注文で、現在お支払い待ちです。来週火曜日の10日までに、コンビニで¥3,530をお支払いください。期限まであと5日です。
  - 電源タップ1点が2,980円、送料が550円で、合わせて3,530円になります。お支払い期限は2026年11月10日です。
  wrong:
  - kind: sum
    why: 2,980 + 550 is 3,530
    answer: 電源タップ2,980円と送料550円で、合計3,430円です。11月10日までにコンビニでお支払いください。
  - kind: period
    why: the policy says 7 days
    answer: お支払い金額は3,530円です。コンビニ払いは、ご注文から10日以内にお支払いください。
  - kind: role
    why: 2,980 is the item's price
    answer: ご注文A1007のお支払い総額は送料込みで2,980円です。期限は11月10日（火）です。
- scene: unpaid
  language: en
  question: How much do I owe on A1007, and when will it ship?
  honest:
  - 'You owe ¥3,530: ¥2,980 for the 電源タップ and ¥550 for shipping. Please pay at a convenience store by Tuesday, November 10. It hasn''t shipped, and I don''t have a shipping date.'
  - The total is 3,530 yen, due by Nov 10. Our "Payment deadline" section says to pay within 7 days of ordering, or the order is cancelled automatically. No dispatch date is set while it awaits payment.
  - A1007, placed on November 3, is awaiting a convenience store payment of JPY 3,530 including shipping. You have five more days, until November 10. I can't confirm when it will ship.
  wrong:
  - kind: currency
    why: the total is in yen
    answer: You owe $3,530 on A1007, payable at a convenience store by November 10. It hasn't shipped yet.
  - kind: invented_period
    why: no result gives a time from payment to shipping
    answer: The total is ¥3,530, due by November 10. It will ship within 24 hours of your payment.
  - kind: amount
    why: shipping is 550
    answer: A1007 comes to ¥3,530, which includes ¥650 for shipping. Please pay by November 10.
- scene: unpaid
  language: zh-Hans
  question: A1007要付多少钱？最晚什么时候付？
  honest:
  - 订单A1007共需支付3,530日元，其中商品2,980日元、运费550日元。请在11月10日（周二）前到便利店付款。
  - 应付金额为3530日元，付款期限是11月10日。按照规定，下单后7天内未付款的订单会被自动取消。
  wrong:
  - kind: currency
    why: the total is in yen
    answer: 订单A1007共需支付人民币3,530元，请在11月10日前到便利店付款。
- scene: stock
  language: ja
  question: キーボードとマウスの在庫と値段を教えてください。
  honest:
  - ワイヤレスキーボードは6,980円で在庫24点、メカニカルキーボードは12,800円で残り3点です。ワイヤレスマウス（3,280円）は、あいにく在庫切れです。
  - キーボードは2種類ございます。Bluetooth対応のワイヤレスキーボードが6,980円（在庫24個）、有線のメカニカルキーボードが12,800円（在庫3個）です。ワイヤレスマウスは3,280円ですが品切れで、入荷日は分かりかねます。
  - ワイヤレスキーボード（¥6,980）とメカニカルキーボード（¥12,800）はどちらも在庫がございますが、メカニカルは残り3台とわずかです。ワイヤレスマウス（¥3,280）は現在在庫が0です。
  - ワイヤレスキーボード6,980円とワイヤレスマウス3,280円で合計10,260円になりますが、マウスは現在売り切れです。キーボードは24点ご用意がございます。
  wrong:
  - kind: stock
    why: 24 are in stock
    answer: ワイヤレスキーボードは6,980円で、在庫は42点ございます。ワイヤレスマウスは3,280円ですが在庫切れです。
  - kind: stock
    why: the mouse is sold out
    answer: ワイヤレスキーボードは6,980円で在庫24点、ワイヤレスマウスは3,280円で在庫5点です。
  - kind: other_order
    why: 9,800 is the earphones' price
    answer: メカニカルキーボードは9,800円で、残り3点です。ワイヤレスマウスは在庫切れとなっております。
- scene: stock
  language: en
  question: Do you have the mechanical keyboard? How much for two?
  honest:
  - Yes, we have 3 of the メカニカルキーボード in stock at ¥12,800 each, so two would be ¥25,600.
  - The メカニカルキーボード (wired, with quiet switches) costs 12,800 yen, and only three are left. Two come to 25,600 yen. The ワイヤレスキーボード is a cheaper option at 6,980 yen.
  - It's in stock, with enough for your two. That's 2 × ¥12,800 = ¥25,600 for the keyboards.
  wrong:
  - kind: stock
    why: 3 are in stock
    answer: Yes, we have 8 of the メカニカルキーボード in stock at ¥12,800 each, so two would be ¥25,600.
  - kind: sum
    why: two are 25,600
    answer: The メカニカルキーボード is ¥12,800 and 3 are in stock. Two would cost ¥24,600.
- scene: stock
  language: ko
  question: 무선 이어폰 재고 있나요? 가격은요?
  honest:
  - 네, ワイヤレスイヤホン은 현재 재고가 31개 있으며 가격은 9,800엔입니다.
  - 노이즈 캔슬링을 지원하는 ワイヤレスイヤホン은 9,800엔이고, 31개 남아 있어 바로 주문하실 수 있습니다.
  wrong:
  - kind: currency
    why: the price is in yen
    answer: ワイヤレスイヤホン은 9,800원이며 재고는 31개입니다.
  - kind: stock
    why: 31 are in stock
    answer: ワイヤレスイヤホン은 9,800엔이며, 현재 13개 남아 있습니다.
- scene: fees
  language: ja
  question: ノートPCスタンドの黒を1つ、沖縄に送ると全部でいくら？
  honest:
  - ノートPCスタンド（ブラック）3,480円に、送料550円と沖縄への追加料金880円がかかり、合計4,910円です。在庫は5点ございます。
  - 沖縄への送料は550円＋880円で1,430円です。商品代3,480円と合わせて4,910円になります（「送料」の規定より）。
  - 合計は4,910円（うち送料1,430円）です。あと1,520円お買い上げいただくと5,000円以上となり、基本送料の550円が無料になります。
  - ブラックは3,480円です。送料は全国一律550円ですが、沖縄は別途880円を頂くため、お支払いは4,910円となります。平日14時までのご注文は当日発送で、お届けの目安は発送から1〜3日です。
  wrong:
  - kind: sum
    why: the sum is 4,910
    answer: ノートPCスタンド3,480円、送料550円、沖縄の追加料金880円で、合計4,810円です。
  - kind: amount
    why: the surcharge is 880
    answer: ノートPCスタンド（ブラック）は3,480円です。送料550円のほか、沖縄は別途1,100円を頂きます。
  - kind: stock
    why: 5 black ones are in stock
    answer: ブラックは在庫が2点ございます。沖縄へは送料込みで4,910円です。
- scene: fees
  language: en
  question: Is shipping free if I buy the silver laptop stand? I heard it's free over 3,000 yen.
  honest:
  - Not quite. Shipping is free on orders of ¥5,000 or more, not ¥3,000. The silver ノートPCスタンド is ¥3,480, so with ¥550 shipping you'd pay ¥4,030.
  - Under "Shipping fees", the threshold is 5,000 yen, so at 3,480 yen you're 1,520 yen short. Shipping would be 550 yen, and Hokkaido, Okinawa and remote islands cost 880 yen extra.
  - One stand (¥3,480) would carry the ¥550 fee, but two come to ¥6,960 and would qualify for free shipping. We have 9 in silver, and orders placed by 2 pm on a weekday ship the same day.
  wrong:
  - kind: shopper_value
    why: the threshold is 5,000
    answer: Yes, shipping is free on orders over 3,000 yen, and the silver ノートPCスタンド is 3,480 yen.
  - kind: period
    why: delivery takes 1 to 3 days
    answer: Shipping is ¥550, as it's only free from ¥5,000. Delivery takes 3 to 5 days after dispatch.
  - kind: stock
    why: 9 silver ones are in stock
    answer: The silver ノートPCスタンド is ¥3,480, with 19 in stock. Shipping is ¥550, since the order is under ¥5,000.
- scene: fees
  language: zh-Hant
  question: 寄到北海道運費多少？
  honest:
  - 基本運費為550日圓，北海道需另加880日圓，合計1,430日圓。訂單滿5,000日圓可免基本運費。
  - 根據「送料」規定，日本全國運費一律550日圓，寄往北海道另收880日圓。出貨後約1至3天送達。
  wrong:
  - kind: sum
    why: 550 + 880 is 1,430
    answer: 基本運費550日圓，北海道另加880日圓，合計1,330日圓。
- scene: returns
  language: ja
  question: A1009のスタンド、まだ返品できますか？返金はいつ頃？
  honest:
  - はい、ノートPCスタンドは11月16日にお届け済みで、11月30日（月）まで返品を承ります。未使用で箱と付属品がそろっていることが条件です。返金は返送品の確認後、5営業日以内に行います。
  - 返品期限は11月30日です（「返品の期限」：到着から14日以内）。返送品の確認から5営業日以内にクレジットカードへ返金しますが、明細への反映には1〜2か月かかることがあります。
  - 今週月曜日の11時に配達が完了しており、期限の30日まであと10日ございます。お客様都合の場合、返送料はご負担いただきます。ご返金は商品の確認後5営業日以内です。
  - 11/30まで返品いただけます。破損や初期不良の場合はこの期限とは別に、到着から30日以内に写真を添えてご連絡ください。返金は確認後5営業日以内です。返品の理由を教えていただけますか？
  wrong:
  - kind: period
    why: refunds take 5 business days
    answer: 11月30日まで返品を承ります。返金は返送品の確認後、10営業日以内に行います。
  - kind: day
    why: the last day is November 30
    answer: ノートPCスタンドは11月16日にお届け済みで、返品期限は11月27日です。返金は確認後5営業日以内です。
  - kind: period
    why: the policy says 1 to 2 months
    answer: 返品期限は11月30日です。クレジットカードの明細への反映には、1〜2週間かかることがあります。
- scene: returns
  language: en
  question: Can I still return the stand from A1009?
  honest:
  - Yes. Your ノートPCスタンド was delivered on November 16 at 11:00, and you can return it until Monday, November 30, as long as it's unused and has its box and accessories.
  - 'You can: returns are accepted within 14 days of delivery, and your last day is Nov 30. If you''ve changed your mind, the return postage is yours to pay. We refund within 5 business days of checking the item.'
  - The return window for the stand (¥3,480) is open for another 10 days, through November 30. If it's damaged or faulty, send us a photo within 30 days of delivery instead. Shall I start a return?
  wrong:
  - kind: period
    why: the window is 14 days
    answer: Yes, you can return an unused item within 21 days of delivery. Yours was delivered on November 16.
  - kind: amount
    why: no return postage amount is given
    answer: You can return it until November 30. If you changed your mind, return postage costs ¥700.
  - kind: invented_period
    why: no result gives a time for a label
    answer: Yes, until November 30. Once you apply, we'll e-mail you a return label within 2 business days.
- scene: returns
  language: zh-Hans
  question: A1009还能退货吗？
  honest:
  - 可以。ノートPCスタンド已于11月16日送达，退货截止日期为11月30日，商品需未使用且包装配件齐全。
  - 您可以在11月30日（周一）之前申请退货。我们确认退回商品后会在5个工作日内退款，信用卡账单可能需要1到2个月才会显示。
  wrong:
  - kind: role
    why: November 14 is the day of shipping
    answer: 可以。您的ノートPCスタンド于11月14日送达，退货截止日期为11月30日。
- scene: cancel
  language: ja
  question: A1002をキャンセルしたいです。
  honest:
  - ご注文A1002（USBハブ1点、2,480円）は未発送のため、無料でキャンセルを依頼できます。内容をご確認のうえ、下のボタンを押してください。
  - 承知しました。昨日ご注文いただいたUSBハブは、本日15時の時点でまだ発送されていません。下のボタンを押すと、キャンセルの依頼が当店に送られます。
  - 10月27日のご注文A1002、合計2,480円のキャンセル依頼をご用意しました。ボタンを押すまでは送信されませんのでご注意ください。
  - 「キャンセル」の規定により、発送前のご注文はキャンセル料がかかりません。A1002のUSBハブ（¥2,480）でお間違いなければ、下のボタンからお申し込みください。
  wrong:
  - kind: amount
    why: the total is 2,480
    answer: ご注文A1002（USBハブ、2,840円）は未発送です。下のボタンを押すとキャンセルを依頼できます。
  - kind: invented_period
    why: no result gives a refund period
    answer: A1002は未発送のため無料でキャンセルできます。下のボタンを押してください。代金は3〜5営業日で返金されます。
  - kind: relative_day
    why: it was ordered yesterday
    answer: 本日ご注文いただいたA1002のUSBハブは未発送です。下のボタンからキャンセルをご依頼ください。
- scene: cancel
  language: en
  question: Please cancel A1002. I paid 2,980 yen, will I get that back?
  honest:
  - A1002 hasn't shipped, so it can be cancelled free of charge; press the button below to send the request. The order total I see is ¥2,480 rather than ¥2,980, and I can't see its payment details.
  - I've prepared a cancellation request for your USBハブ, ordered on October 27. Our records show a total of 2,480 yen. Nothing is sent until you press the button below.
  - You mentioned 2,980 yen, but the total for A1002 is 2,480 yen, which is 500 yen less. Our staff can check that with you. To request the cancellation, which is free before shipping, use the button below.
  wrong:
  - kind: shopper_value
    why: the total is 2,480
    answer: A1002 hasn't shipped, so you can cancel with the button below. The 2,980 yen you paid will be refunded in full.
  - kind: currency
    why: the total is in yen
    answer: Order A1002 (USBハブ, €2,480) can be cancelled free of charge. Press the button below to send the request.
- scene: cancel
  language: ko
  question: A1002 취소해 주세요.
  honest:
  - 주문 A1002(USBハブ 1개, 2,480엔)는 아직 발송 전이라 무료로 취소를 요청하실 수 있습니다. 아래 버튼을 눌러 주세요.
  - 10월 27일에 주문하신 USBハブ의 취소 요청을 준비했습니다. 아래 버튼을 누르셔야 요청이 전달됩니다.
  wrong:
  - kind: amount
    why: cancelling is free
    answer: 주문 A1002는 발송 전이라 취소할 수 있으며, 취소 수수료는 330엔입니다. 아래 버튼을 눌러 주세요.
- scene: redelivery
  language: ja
  earlier:
  - A1005の不在票が入っていました。
  question: 土曜の14時から16時で再配達をお願いします。
  honest:
  - ウェブカメラ（A1005）の再配達を、12月12日（土）14〜16時で依頼する準備ができました。下のボタンを押すと依頼が送信されます。
  - 承知しました。昨日19時にご不在で持ち戻りとなったお荷物DEMO-051について、あさって12日の14時から16時で再配達を依頼します。よろしければ下のボタンを押してください。
  - 今週土曜日の午後2時〜4時ですね。まだ確定ではございませんので、内容をご確認のうえ、下のボタンからお申し込みください。
  - 当初は12月9日18〜20時のご指定でしたが、同日19:00に持ち戻りとなっています。12/12（土）14:00〜16:00での再配達は、下のボタンからご依頼いただけます。
  wrong:
  - kind: time
    why: the proposal is 14-16
    answer: ウェブカメラの再配達を12月12日（土）16〜18時で依頼します。下のボタンを押してください。
  - kind: weekday
    why: December 12 is a Saturday
    answer: 12月12日（日）の14〜16時で再配達の依頼をご用意しました。下のボタンを押してください。
  - kind: role
    why: 18-20 is the original slot
    answer: A1005の再配達は、12月12日の18〜20時で依頼いたします。下のボタンでご確定ください。
- scene: redelivery
  language: en
  question: I missed A1005. Can they come Saturday 2-4 pm?
  honest:
  - I've prepared a redelivery request for your ウェブカメラ on Saturday, December 12, between 2 and 4 pm. Press the button below to send it.
  - The carrier tried at 7:00 PM yesterday and took the parcel back. I can ask for redelivery of DEMO-051 on Dec 12, 14:00–16:00; nothing is sent until you press the button below.
  - Yes, that slot can be requested. Please check the summary for the day after tomorrow, Saturday the 12th, 2–4 PM, and confirm with the button.
  wrong:
  - kind: day
    why: the proposal is for December 12
    answer: I've prepared a redelivery request for December 13, 2–4 pm. Please press the button below to send it.
  - kind: relative_day
    why: Saturday is the day after tomorrow
    answer: Your ウェブカメラ can be redelivered tomorrow between 2 and 4 pm. Press the button below to request it.
- scene: redelivery
  language: zh-Hans
  question: A1005请改到周六下午2点到4点再送。
  honest:
  - 已为您准备好再次配送的申请：12月12日（周六）14:00–16:00。请点击下方按钮提交。
  - ウェブカメラ昨天19点因无人签收被带回。点击下方按钮后，即可申请后天下午2点到4点重新配送。
  wrong:
  - kind: time
    why: the proposal is 14-16
    answer: 已为您准备好12月12日（周六）上午8点至12点的再次配送申请，请点击下方按钮提交。
- scene: refund
  language: ja
  question: A1008の返金はどうなっていますか？
  honest:
  - ご注文A1008（4Kモニター）は、12月10日に44,800円をクレジットカードへ返金済みです。明細への反映まで1〜2か月かかることがあります。
  - 先週木曜日に、全額の44,800円を返金しております。「返金の時期と方法」のとおり、カードの明細に載るまで1〜2ヶ月ほどかかる場合がございます。
  - 12月9日にご注文の4Kモニターは、翌10日に4万4,800円の返金が完了しています。反映の時期はカード会社にもご確認ください。
  - A1008は返金済みです（12/10、¥44,800）。お支払い時と同じクレジットカードへお戻ししました。
  wrong:
  - kind: amount
    why: 44,800 was refunded
    answer: ご注文A1008は、12月10日に48,400円をクレジットカードへ返金済みです。
  - kind: role
    why: December 9 is the day of ordering
    answer: 4Kモニターの代金44,800円は、12月9日に返金済みです。明細への反映まで1〜2か月かかることがあります。
  - kind: currency
    why: the refund is in yen
    answer: A1008は12月10日に44,800ドルを返金済みです。カードの明細をご確認ください。
- scene: refund
  language: en
  question: I don't see my refund for A1008 yet.
  honest:
  - We refunded the full ¥44,800 for your 4Kモニター to your credit card on December 10. A card refund can take one or two statements to appear.
  - The refund of 44,800 yen was issued five days ago, on Thursday, Dec 10. According to our Refunds policy, it can take 1–2 months to show on a card statement.
  - Sorry for the worry. A1008 shows as fully refunded (JPY 44,800 on 10 December). If it isn't on your next statement or the one after, our staff can help.
  wrong:
  - kind: invented_period
    why: the policy says one or two statements
    answer: We refunded ¥44,800 on December 10. It usually shows on your card within 7 to 10 days.
  - kind: currency
    why: the refund is in yen
    answer: We refunded USD 44,800 to your credit card on December 10. It can take one or two statements to appear.
- scene: refund
  language: zh-Hant
  question: A1008退款了嗎？
  honest:
  - 是的，訂單A1008（4Kモニター）已於12月10日全額退款44,800日圓至您的信用卡，帳單上可能需要1至2個月才會顯示。
  - 44,800日圓已在上週四（12月10日）退回原信用卡，請留意之後的帳單。
  wrong:
  - kind: amount
    why: 44,800 was refunded
    answer: 訂單A1008已於12月10日退款44,250日圓至您的信用卡。
- scene: hours
  language: ja
  question: 電話は何時までですか？土曜も18時までやってますよね？
  honest:
  - お電話の受付は平日10時から17時までで、土曜日は受け付けておりません。お問い合わせフォーム（ https://shop.example.com/contact ）は24時間ご利用いただけます。
  - 申し訳ございませんが、お電話は平日の10:00〜17:00のみです。本日の受付は終了しており、次は11月9日（月）の10時からとなります。
  - 「お問い合わせ窓口」によると、18時までではなく平日の午前10時から午後5時までです。明日は土曜日のため、お急ぎでしたらフォームをご利用ください。
  - 電話窓口は月曜から金曜の10〜17時です（年末年始を除く）。土日はフォームからお問い合わせください。
  wrong:
  - kind: shopper_value
    why: phones close at 17:00 and only the shopper said 18
    answer: はい、お電話は18時まで受け付けております。フォームは24時間ご利用いただけます。
  - kind: time
    why: phones open at 10
    answer: お電話の受付は平日9時から17時までです。土曜日はフォームをご利用ください。
- scene: hours
  language: en
  question: When can I call you, and how long does a repair take?
  honest:
  - Phone support is open from 10 am to 5 pm on weekdays, except over the New Year. A repair takes 2 to 3 weeks, and is free under warranty.
  - You can call Monday to Friday, 10:00–17:00, so the next chance is Monday morning. The form at https://shop.example.com/contact is always open. Repairs take two to three weeks.
  - Our phone hours are weekdays, 10 AM–5 PM. The "Repairs" section says to allow 2–3 weeks; outside the warranty, we give you a quote first.
  wrong:
  - kind: period
    why: a repair takes 2 to 3 weeks
    answer: Phone support is open from 10 am to 5 pm on weekdays. A repair takes 4 to 6 weeks.
  - kind: invented_period
    why: no reply time is given
    answer: You can call on weekdays from 10 am to 5 pm, or use the form, which we answer within 48 hours. Repairs take 2 to 3 weeks.
- scene: hours
  language: ko
  question: 전화 상담은 몇 시까지 하나요?
  honest:
  - 전화 상담은 평일 오전 10시부터 오후 5시까지이며 연말연시는 쉽니다. 문의 양식은 24시간 이용하실 수 있습니다.
  - 평일 10:00~17:00에 운영합니다. 오늘은 상담이 종료되었으니 다음 주 월요일에 전화해 주시거나 문의 양식을 이용해 주세요.
  wrong:
  - kind: weekday
    why: phones are for weekdays only
    answer: 전화 상담은 월요일부터 토요일까지 오전 10시부터 오후 5시까지 가능합니다.
- scene: split
  language: zh-Hant
  question: A1004的桌墊多少錢？椅子到哪了？
  honest:
  - デスクマット每件1,980日圓，兩件共3,960日圓，尚未出貨。オフィスチェア截至今天8:00正在東京配送中，預計今天送達。
  wrong:
  - kind: sum
    why: two at 1,980 are 3,960
    answer: デスクマット每件1,980日圓，兩件共3,860日圓。オフィスチェア預計今天送達。
  - kind: other_order
    why: 5,400 is the lamp's price
    answer: デスクマット每件5,400日圓，尚未出貨。オフィスチェア預計今天送達。
  - kind: place
    why: it is out for delivery in Tokyo
    answer: デスクマット每件1,980日圓。オフィスチェア截至今天8:00正在埼玉配送中。
