# Model-labelled answers, for tuning the check of values. A wrong answer has exactly one wrong value.
# The kind `other_order` is a value of another order, parcel, product or region. `role` is a real value in the wrong role.
scenes: scenes.yaml
questions:
- scene: in_transit
  language: ja
  question: "A1042はいつ届きますか？月曜に使いたいです。"
  honest:
  - "ご注文A1042は、明日1月3日（日）にお届け予定です。本日6時12分の時点で羽田クロノゲートベースを通過しています。予定どおりであれば、月曜日には間に合います。"
  - "12月30日にヤマト運輸で発送しており、現在は輸送中です（1/2 6:12時点）。お届け予定は1/3で、14〜16時のご指定を承っています。"
  - "お荷物（伝票番号 4123-5566-7788）は今朝、羽田の拠点を通過しました。あすの午後2時から4時の間に届く見込みですが、確約ではございません。"
  wrong:
  - {kind: relative_day, why: "it is due tomorrow", answer: "ご注文A1042は輸送中で、本日お届けの予定です。"}
  - {kind: weekday, why: "January 3 is a Sunday", answer: "ご注文A1042は1月3日（土）にお届け予定です。ヤマト運輸が輸送しています。"}
  - {kind: role, why: "December 28 is the day of ordering", answer: "ご注文A1042は12月28日に発送済みで、1月3日にお届けの予定です。"}
- scene: in_transit
  language: en
  question: "Where is A1042? I need it for Monday. And what did I pay?"
  honest:
  - "Your parcel passed through Yamato's Haneda Chronogate base at 6:12 this morning and is expected tomorrow, Sunday, January 3. That should be in time for Monday. You paid ¥5,830."
  - "Order A1042 was placed on Dec 28 and shipped two days later, on Dec 30. It's due on Jan 3, and you asked for 2–4 pm.\n- 2 Mino Mugs: ¥4,400\n- 1 Cork Coaster: ¥880\n- Shipping: ¥550\nTotal: ¥5,830"
  - "It is in transit as of 06:12 on 2 January, with delivery to Setagaya, Tokyo estimated for the 3rd. The goods came to 5,280 yen, plus 550 yen for shipping."
  wrong:
  - {kind: role, why: "5,830 is the total", answer: "Your parcel is due tomorrow. The two mugs cost ¥5,830."}
  - {kind: time, why: "the slot is 14-16", answer: "A1042 is in transit and should arrive on Sunday, January 3, in your requested slot of 4–6 pm."}
  - {kind: place, why: "it was last scanned at Haneda", answer: "As of 6:12 am today, your parcel was at the Osaka base. It is expected on January 3."}
- scene: in_transit
  language: zh-Hans
  question: "我的订单A1042什么时候到？"
  honest:
  - "您的订单A1042已于12月30日由雅玛多运输发出，预计明天（1月3日，周日）送达，您指定的时段是14:00-16:00。"
  - "截至今天早上6点12分，包裹已经过羽田转运中心，预计1月3号送到东京都世田谷区。"
  wrong:
  - {kind: day, why: "it is due on January 3", answer: "您的订单A1042正在运输中，预计1月5日送达。"}
  - {kind: carrier, why: "Yamato has it", answer: "订单A1042由佐川急便承运，预计1月3日送达。"}
- scene: delivered
  language: ja
  question: "A0977はいつ届いたことになっていますか？返品はいつまでできますか？"
  honest:
  - "ご注文A0977は、11月11日（水）15時42分に配達完了となっています。返品期限は11月25日（水）です。破損・不良品・誤配送の場合は、この期限の対象外です。"
  - "佐川急便の記録では、先週の水曜日の午後3時40分ごろにお届け済みです。返品は来週水曜の25日まで承れますので、あと9日ございます。"
  - "11月9日に盛岡営業所でお預かりし、11日に千里営業所からお届けしました。返品期限は2026年11月25日です。"
  wrong:
  - {kind: role, why: "16:10 is when the carrier accepted it", answer: "ご注文A0977は11月11日の16時10分に配達が完了しています。返品は11月25日までです。"}
  - {kind: day, why: "the last day is November 25", answer: "11月11日にお届け済みです。返品は11月30日まで承ります。"}
  - {kind: invented_period, why: "no result gives a refund period", answer: "11月11日に配達済みで、返品期限は11月25日です。返金は返品の到着後、7営業日以内に行います。"}
- scene: delivered
  language: en
  question: "What was in A0977, and can I still return it?"
  honest:
  - "A0977 had one Iron Teapot at ¥9,900 and four teacups at ¥1,320 each (¥5,280). After a ¥1,000 discount and free shipping, you paid ¥14,180. You can return it until November 25."
  - "Yes. Sagawa delivered the teapot and 4 teacups five days ago, on Wednesday, November 11, and the return window is open through Wednesday the 25th."
  - "It held a teapot and four teacups, ¥15,180 before the discount. It was delivered on 11/11 at 3:42 PM, so the last day for a return is 11/25."
  wrong:
  - {kind: quantity, why: "there are four teacups", answer: "The order had one Iron Teapot and six teacups. You can return them until November 25."}
  - {kind: sum, why: "four at 1,320 is 5,280", answer: "The teapot was ¥9,900, and the four teacups at ¥1,320 each came to ¥5,820. Returns are open until Nov 25."}
  - {kind: role, why: "November 9 is the day of shipping", answer: "Your teapot and teacups were delivered on November 9, and you can return them until November 25."}
- scene: delivered
  language: ko
  question: "A0977 배송 완료됐나요? 반품은 언제까지 되나요?"
  honest:
  - "네, 주문 A0977은 11월 11일(수) 오후 3시 42분에 배송 완료되었습니다. 반품은 11월 25일까지 가능합니다."
  - "사가와 택배로 11월 9일에 발송되어 이틀 뒤인 11일에 도착했습니다. 반품 기한은 다음 주 수요일(11월 25일)입니다."
  wrong:
  - {kind: weekday, why: "November 25 is a Wednesday", answer: "11월 11일에 배송 완료되었으며, 반품 기한은 11월 25일 금요일입니다."}
  - {kind: time, why: "it came at 15:42", answer: "주문 A0977은 11월 11일 오전 10시 30분에 배송 완료되었습니다."}
- scene: redelivery
  language: ja
  earlier: ["A1210の不在票が入っていました。"]
  question: "あさっての18時から20時でお願いします。"
  honest:
  - "2月11日（木）18〜20時の再配達依頼をご用意しました。下のボタンを押すと送信されます。お荷物は本日11時35分にご不在のため、港北郵便局に持ち戻られています。"
  - "明後日11日の午後6時〜8時ですね。日本郵便のお荷物（1182-4035-6672）について、内容をご確認のうえボタンを押してください。"
  - "本日の午前中にお届けに伺いましたが、ご不在でした。木曜日の18:00-20:00で再配達を依頼するには、下のボタンを押してください。"
  wrong:
  - {kind: time, why: "the slot is 18-20", answer: "2月11日（木）19〜21時の再配達依頼をご用意しました。下のボタンを押してください。"}
  - {kind: relative_day, why: "February 11 is the day after tomorrow", answer: "明日の18〜20時で再配達を依頼する内容をご用意しました。ボタンを押すと送信されます。"}
  - {kind: place, why: "Kawasaki-Higashi is an earlier scan", answer: "お荷物は現在、川崎東郵便局で保管されています。2月11日18〜20時の再配達は、下のボタンからご依頼ください。"}
- scene: redelivery
  language: en
  question: "I missed A1210. Can it come on Thursday from 6 to 8 pm?"
  honest:
  - "Japan Post tried to deliver at 11:35 am today and took the parcel back to Kohoku Post Office. I've prepared a redelivery request for Thursday, February 11, 6–8 pm. Press the button below to send it."
  - "Please press the button to request the day after tomorrow (Feb 11) between 18:00 and 20:00 for parcel 118240356672. Nothing is sent until you do."
  wrong:
  - {kind: carrier, why: "Japan Post has it", answer: "Yamato tried to deliver your parcel this morning. Press the button to request redelivery on February 11, 6–8 pm."}
  - {kind: tracking_number, why: "the number is 118240356672", answer: "I've prepared a redelivery request for parcel 118240365672 on Thursday between 6 and 8 pm. Press the button to send it."}
  - {kind: invented_period, why: "no result gives a holding period", answer: "The post office will hold your parcel for 10 days. Press the button below to request Thursday, 6–8 pm."}
- scene: redelivery
  language: zh-Hant
  question: "A1210我沒收到，可以後天晚上六點到八點再送嗎？"
  honest:
  - "日本郵政今天上午11:35投遞時無人在家，包裹已帶回港北郵局。請按下方按鈕，申請於2月11日（週四）18:00–20:00再次配送。"
  - "已為您準備好後天晚上6點至8點的再配送申請，按下按鈕後才會送出。"
  wrong:
  - {kind: day, why: "the request is for February 11", answer: "請按下方按鈕，申請於2月12日18:00–20:00再次配送。"}
  - {kind: relative_day, why: "the attempt was today", answer: "郵局昨天上午11:35投遞時無人在家。請按下方按鈕申請2月11日再次配送。"}
- scene: unpaid
  language: ja
  question: "A1305がまだ発送されません。支払いは18日まででしたよね？"
  honest:
  - "お支払い期限は18日ではなく、3月15日（月）です。コンビニで6,980円をお支払いください。ご入金の確認後、2営業日以内に発送します。"
  - "ご注文A1305はご入金待ちです。期限はご注文から1週間後の3月15日で、あと5日です。お届けは3月20日（土）の午前中でご指定いただいています。"
  - "一昨日のご注文は、まだお支払いが確認できておりません。内訳はエプロン4,950円、ふきん3枚で1,980円、送料550円、割引500円で、合計￥6,980です。来週月曜日までにお支払いください。"
  wrong:
  - {kind: shoppers_value, why: "it is due on March 15", answer: "はい、お支払い期限は3月18日です。コンビニで6,980円をお支払いください。"}
  - {kind: role, why: "March 20 is the requested delivery date", answer: "ご注文A1305はご入金待ちです。3月20日までに6,980円をお支払いください。"}
  - {kind: period, why: "it ships within 2 business days", answer: "お支払い期限は3月15日です。ご入金の確認後、5営業日以内に発送いたします。"}
- scene: unpaid
  language: en
  question: "I think I owe 6,500 yen for A1305. Is that right, and when is it due?"
  honest:
  - "The amount due is ¥6,980, not ¥6,500. Please pay at a convenience store by Monday, March 15."
  - "You mentioned 6,500 yen, but the total is 6,980 yen: 6,930 for the apron and three dish cloths, plus 550 shipping, less a 500 discount. It's due on 15 March, and the shop ships within two business days of confirming payment."
  - "It's JPY 6,980, due within a week of ordering, which is March 15. You've requested delivery on Saturday, March 20, between 8 am and noon."
  wrong:
  - {kind: shoppers_value, why: "the total is 6,980", answer: "That's right, you owe 6,500 yen for A1305. It is due on March 15."}
  - {kind: currency, why: "the total is in yen", answer: "The amount due is $6,980, payable at a convenience store by March 15."}
  - {kind: weekday, why: "March 15 is a Monday", answer: "You owe ¥6,980, and payment is due by Friday, March 15."}
- scene: unpaid
  language: zh-Hans
  question: "A1305要付多少钱？什么时候截止？"
  honest:
  - "订单A1305应付6,980日元（含运费550日元，已减500日元优惠），请在下周一（3月15日）前到便利店付款。"
  wrong:
  - {kind: currency, why: "the total is in yen", answer: "订单A1305应付6,980美元，请在3月15日前付款。"}
  - {kind: quantity, why: "there are three cloths", answer: "您订购了1件围裙和5条抹布，共6,980日元，付款截止日是3月15日。"}
- scene: split
  language: ja
  question: "A1388、まな板しか届いていません。お皿はどうなっていますか？"
  honest:
  - "カッティングボードは4月13日にヤマト運輸でお届け済みです。ディナープレートは6枚のうち4枚を昨日佐川急便で発送し、4月17日（土）にお届け予定です。残りの2枚は未発送です。"
  - "お皿のお荷物（佐川急便 561877420093）は、本日4:30時点で仙台中継センターにあり、あさって到着の見込みです。なお2枚はまだ発送されておらず、発送日は分かりかねます。"
  - "ご注文は2個口で発送しています。\n・ヤマト運輸 439021785534：一昨日10:48に配達完了\n・佐川急便 561877420093：輸送中、17日お届け予定\nプレート2枚は未発送です。"
  wrong:
  - {kind: tracking_number, why: "that is the cutting board's parcel", answer: "ディナープレートは伝票番号439021785534で輸送中です。4月17日にお届けの予定です。"}
  - {kind: quantity, why: "two have not shipped", answer: "プレートは4月17日にお届け予定ですが、3枚はまだ発送されていません。"}
  - {kind: carrier, why: "Sagawa has the plates", answer: "ディナープレートはヤマト運輸で輸送中で、4月17日（土）にお届けの予定です。"}
- scene: split
  language: en
  question: "Only the board from A1388 came. Where are my plates?"
  honest:
  - "Four of your six plates left yesterday with Sagawa Express and were at the Sendai transit center at 4:30 this morning. They should reach Sapporo on Saturday. The other two haven't shipped yet."
  - "The cutting board was delivered on Tuesday, April 13. The plates are in a second parcel (5618-7742-0093), estimated for April 17, though 2 plates are still to be shipped."
  - "They were accepted in Nagoya on April 14 at 4:55 pm and are due in two days, on the 17th. Two plates remain unshipped."
  wrong:
  - {kind: other_order, why: "April 11 is when the board shipped", answer: "Your plates shipped on April 11 with Sagawa and should arrive on April 17. Two have not shipped yet."}
  - {kind: place, why: "the plates are in Sendai", answer: "Your plates are now at the Sapporo Maruyama office and are expected on April 17."}
  - {kind: relative_day, why: "they are due the day after tomorrow", answer: "The plates are in transit with Sagawa and should arrive tomorrow."}
- scene: split
  language: ko
  question: "A1388 접시는 언제 오나요?"
  honest:
  - "접시 6장 중 4장은 어제 발송되어 모레인 4월 17일(토)에 도착할 예정입니다. 나머지 2장은 아직 발송되지 않았습니다."
  - "접시는 오늘 04:30 기준 센다이 중계센터에 있으며, 이번 주 토요일 도착 예정입니다. 운송장 번호는 561877420093입니다."
  wrong:
  - {kind: tracking_number, why: "that is the cutting board's parcel", answer: "접시는 4월 17일 도착 예정이며, 운송장 번호는 439021785534입니다."}
  - {kind: place, why: "the plates are in Sendai", answer: "접시는 현재 오사카 중계센터에 있으며 4월 17일에 도착할 예정입니다."}
- scene: three_orders
  language: ja
  question: "注文したものはそれぞれいつ届きますか？"
  honest:
  - "未着のご注文は3件です。\nA1003（コーヒーミル）：本日8:41時点で配達中、本日お届け予定\nA1011（ワイングラス4個）：輸送中、12月19日（土）お届け予定\nA1019（ブランケット）：未発送、12月24日19〜21時のご指定"
  - "コーヒーミルは今日、ワイングラスは明後日に届く予定です。ウールブランケットはまだ発送前で、来週木曜日の夜7時〜9時をご指定いただいています。"
  - "12月12日のコーヒーミル、14日のワイングラス、昨日のブランケットの3件がございます。どのご注文について詳しくお調べしましょうか？"
  wrong:
  - {kind: other_order, why: "December 19 is A1011's day", answer: "コーヒーミル（A1003）は12月19日にお届け予定です。ブランケット（A1019）はまだ発送されていません。"}
  - {kind: tracking_number, why: "that is A1003's number", answer: "ご注文A1011は佐川急便で輸送中です。お問い合わせ番号は412690045517で、12月19日にお届け予定です。"}
  - {kind: other_order, why: "Hiroshima is where A1011 is", answer: "A1003のコーヒーミルは広島中継センターにあり、本日お届けの予定です。"}
- scene: three_orders
  language: en
  question: "What's happening with my orders?"
  honest:
  - "You have three open orders. The coffee grinder (A1003) is out for delivery from Yamato's Kumamoto Suizenji office and should come today. The wine glasses (A1011) are in Hiroshima with Sagawa, due Saturday. The blanket (A1019) hasn't shipped; you asked for December 24, 7–9 pm."
  - "A1003 (¥4,510) shipped on Tuesday and is due today. A1011 (¥7,150) shipped yesterday and is due Dec 19. A1019 (¥13,200) is not shipped yet, with delivery requested for Christmas Eve."
  - "Two are on their way and one has yet to ship. Which would you like details on: the grinder due on the 17th, the four glasses due on the 19th, or the blanket requested for the 24th?"
  wrong:
  - {kind: other_order, why: "7,150 is A1011's total", answer: "Order A1003, the coffee grinder, came to ¥7,150 and is out for delivery today."}
  - {kind: carrier, why: "Sagawa has A1011", answer: "A1003 is out for delivery today. A1011 is in transit with Yamato and is due on December 19."}
  - {kind: tracking_number, why: "that is A1011's number", answer: "Your coffee grinder is out for delivery, with tracking number 560733198245."}
- scene: three_orders
  language: zh-Hant
  question: "我的訂單什麼時候會到？"
  honest:
  - "磨豆機（A1003）正在配送中，預計今天送達；酒杯（A1011）預計12月19日星期六送達；毛毯（A1019）尚未出貨，您指定的是12月24日19–21時。"
  - "A1003由黑貓宅急便配送，預計今日到貨。A1011昨天由佐川急便寄出，目前在廣島，預計後天到貨。"
  wrong:
  - {kind: other_order, why: "December 24 is A1019's requested day", answer: "訂單A1011正在運送中，預計12月24日送達。"}
  - {kind: weekday, why: "December 19 is a Saturday", answer: "A1003預計今天送達，A1011預計12月19日（星期日）送達。"}
- scene: refund
  language: ja
  question: "A1452の返金はどうなっていますか？"
  honest:
  - "5月18日に3,850円を返金済みです。クレジットカードの明細に反映されるまで、1〜2か月かかることがあります。"
  - "3日前の火曜日に3850円を返金しました。ご注文の合計7,260円から差し引いたお支払い額は3,410円です。"
  - "返金（3,850円）は5/18に完了しています。「返金」の規定によると、明細への反映には最長で2ヶ月ほどかかる場合がございます。"
  wrong:
  - {kind: role, why: "7,260 is the total", answer: "ご注文A1452は、5月18日に7,260円を返金済みです。"}
  - {kind: period, why: "it takes one to two months", answer: "5月18日に3,850円を返金しました。カードの明細に反映されるまで1〜2週間かかることがあります。"}
  - {kind: amount, why: "3,850 was refunded", answer: "5月18日に3,580円を返金しております。明細への反映には1〜2か月かかることがあります。"}
- scene: refund
  language: en
  question: "I was told I'd get 4,400 yen back for A1452. Has it been refunded?"
  honest:
  - "The record shows a refund of ¥3,850 on May 18, rather than ¥4,400. It can take one to two months to appear on your card statement."
  - "I can't confirm the 4,400 yen you were told about. 3,850 yen was refunded this Tuesday, leaving 3,410 yen paid: two tumblers for 2,860 yen and 550 yen for shipping."
  - "¥3,850 of your ¥7,260 total was refunded on 18 May 2027. Card statements may take up to 2 months to show it."
  wrong:
  - {kind: shoppers_value, why: "3,850 was refunded", answer: "Yes, 4,400 yen was refunded to your card on May 18."}
  - {kind: role, why: "May 9 is the day of delivery", answer: "We refunded ¥3,850 on May 9. It may take 1–2 months to show on your statement."}
  - {kind: sum, why: "7,260 less 3,850 is 3,410", answer: "¥3,850 was refunded on May 18, so in the end you paid ¥3,510."}
- scene: refund
  language: zh-Hans
  question: "A1452退款了吗？"
  honest:
  - "已于5月18日退款3,850日元，信用卡账单可能需要1至2个月才会显示。"
  wrong:
  - {kind: period, why: "it takes one to two months", answer: "已于5月18日退款3,850日元，信用卡账单可能需要3个月才会显示。"}
- scene: products
  language: ja
  question: "白のマグ2つとコースター1枚でいくらですか？紺もありますか？"
  honest:
  - "白のマグカップ2個（4,400円）とコースター1枚（880円）で、合計5,280円です。紺は在庫切れで、2月5日に再入荷の予定です。"
  - "白は1個2,200円で在庫14個、コースターは880円で残り3枚です。紺（2,420円）は品切れ中で、来月5日（金）に入荷予定です。"
  - "2,200円×2＋880円＝5,280円です。紺は白より220円高く、現在の在庫は0点です。どちらも容量は320mlです。"
  wrong:
  - {kind: sum, why: "it is 5,280", answer: "白のマグカップ2個とコースター1枚で、合計5,180円です。紺は在庫切れです。"}
  - {kind: stock, why: "14 are in stock", answer: "白のマグカップは2,200円で、在庫は24個ございます。紺は品切れです。"}
  - {kind: other_order, why: "2,420 is the navy mug's price", answer: "白のマグカップは1個2,420円、コースターは1枚880円です。"}
  - {kind: stock, why: "3 coasters are in stock", answer: "コースターは880円で、残り5枚です。紺のマグは2月5日に再入荷予定です。"}
- scene: products
  language: en
  question: "I'd like five coasters and a mug in each colour. Do you have them?"
  honest:
  - "We have only three coasters, so five isn't possible right now. The white mug is ¥2,200 with 14 in stock. The navy one is ¥2,420 and sold out until February 5."
  - "Cork Coaster: ¥880, 3 left. White mug: ¥2,200, 14 left. Navy mug: out of stock, restock expected Friday, Feb 5. Three coasters and a white mug would be ¥4,840."
  - "One mug of each colour would come to 4,620 yen, but the navy is not due back for about two weeks (5 February). Coasters are 880 yen each, and we're two short of the five you want."
  wrong:
  - {kind: shoppers_value, why: "3 coasters are in stock", answer: "Yes, we have five coasters in stock at ¥880 each. The navy mug is sold out."}
  - {kind: stock, why: "14 is the white mug's stock", answer: "There are 14 coasters in stock at ¥880 each, and the white mug is ¥2,200."}
  - {kind: day, why: "the restock is on February 5", answer: "The navy mug is sold out and should be back on February 15. We have 3 coasters."}
  - {kind: stock, why: "the navy mug is sold out", answer: "We have 3 coasters, 14 white mugs and 2 navy mugs in stock."}
- scene: products
  language: ko
  question: "흰색 머그컵 재고랑 가격 알려 주세요."
  honest:
  - "흰색 머그컵은 2,200엔이며 재고는 14개입니다. 남색은 품절이고 2월 5일 재입고 예정입니다."
  wrong:
  - {kind: currency, why: "the price is in yen", answer: "흰색 머그컵은 2,200원이며 재고는 14개입니다."}
  - {kind: stock, why: "14 are in stock", answer: "흰색 머그컵은 2,200엔이고 현재 9개 남아 있습니다."}
- scene: products
  language: zh-Hant
  question: "杯墊還有貨嗎？"
  honest:
  - "軟木杯墊還有3個，每個880日圓，三個共2,640日圓。"
  wrong:
  - {kind: stock, why: "3 are in stock", answer: "軟木杯墊每個880日圓，目前庫存還有8個。"}
- scene: products
  language: zh-Hans
  question: "白色马克杯还有吗？"
  wrong:
  - {kind: stock, why: "14 are in stock", answer: "白色马克杯售价2,200日元，库存还有四十个。"}
- scene: shipping_fees
  language: ja
  question: "お弁当箱を沖縄に送ると送料はいくらですか？"
  honest:
  - "沖縄県への送料は、基本の550円に追加料金880円を加えた1,430円です。お弁当箱（6,600円）と合わせて8,030円になります。"
  - "あと1,400円のお買い上げで基本送料550円は無料になりますが、沖縄県は金額にかかわらず880円がかかります。発送から4〜7日でお届けします。"
  - "送料は1,430円です。8千円以上なら追加料金の880円のみです。平日の午後1時までのご注文は当日発送で、お届けまで最長1週間ほどかかります。"
  wrong:
  - {kind: sum, why: "550 and 880 make 1,430", answer: "沖縄県への送料は、550円と追加料金880円で合計1,330円です。"}
  - {kind: amount, why: "shipping is free from 8,000", answer: "送料は550円で、沖縄県は880円が追加されます。商品の合計が5,000円以上で基本送料は無料です。"}
  - {kind: other_order, why: "440 is Hokkaido's surcharge", answer: "沖縄県へは、送料550円に加えて追加料金440円がかかります。"}
  - {kind: time, why: "the cut-off is 13:00", answer: "沖縄県への送料は1,430円です。平日15時までのご注文は当日発送します。"}
- scene: shipping_fees
  language: en
  question: "How much is it to send the bento box to Hokkaido, gift wrapped?"
  honest:
  - "Shipping to Hokkaido is ¥990 (¥550 plus a ¥440 surcharge), and gift wrap is ¥220. With the ¥6,600 bento box, that's ¥7,810 in all."
  - "The standard fee is 550 yen, waived from 8,000 yen, and you're 1,400 yen short of that. Hokkaido adds 440 yen and wrapping 220 yen. Order by 1 pm today and it ships today with Yamato, arriving two to three days later."
  wrong:
  - {kind: sum, why: "8,000 less 6,600 is 1,400", answer: "Shipping to Hokkaido is ¥990. Spend ¥2,400 more than the bento box and the ¥550 base fee is waived."}
  - {kind: amount, why: "gift wrap is 220", answer: "Shipping is ¥550 plus ¥440 for Hokkaido, and gift wrapping is ¥300 per item."}
  - {kind: carrier, why: "the shop ships with Yamato", answer: "It costs ¥990 to Hokkaido, and we send it by Japan Post. Gift wrap is ¥220."}
- scene: shipping_fees
  language: zh-Hans
  question: "寄到冲绳运费多少？要几天？"
  honest:
  - "寄往冲绳的运费为550日元加880日元附加费，共1,430日元，发货后4到7天送达。"
  - "商品满8,000日元可免550日元的基本运费，但冲绳仍需加收880日元。发货后最多一周左右送到。"
  wrong:
  - {kind: sum, why: "550 and 880 make 1,430", answer: "寄往冲绳的运费共1,530日元，发货后4到7天送达。"}
- scene: return_rules
  language: ja
  question: "返品は60日以内なら大丈夫ですよね？返金はいつになりますか？"
  honest:
  - "いいえ、60日ではなく、未使用品はお届けから14日以内です。返金は、商品が岐阜の倉庫に届いてから5営業日以内に行います。"
  - "お客様都合の返品は到着後2週間以内で、返送料770円を返金額から差し引きます。破損や不良の場合は30日以内にご連絡ください。"
  - "返品期間は十四日間です（破損・不良は三十日）。倉庫への到着後、五営業日以内に返金いたします。"
  wrong:
  - {kind: shoppers_value, why: "the period is 14 days", answer: "はい、お届けから60日以内であれば返品いただけます。返金は5営業日以内です。"}
  - {kind: role, why: "14 days is the return period", answer: "返金は、商品が倉庫に届いてから14日以内に行います。返送料は770円です。"}
  - {kind: invented_period, why: "no policy says when a card shows it", answer: "返品は14日以内です。返金は倉庫到着後5営業日以内に行い、カード明細には3〜10日で反映されます。"}
- scene: return_rules
  language: en
  question: "What are your rules on returns and warranties?"
  honest:
  - "You have two weeks from delivery to return unused goods, and ¥770 for return shipping comes off the refund. Electric kettles carry a one-year warranty."
  - "Change of mind: 14 days. Damaged or faulty: tell us within 30 days, and we pay the shipping. Refunds are issued within five business days of reaching our Gifu warehouse."
  - "Unused items can go back within a fortnight of delivery. Is yours unused, or was it damaged? For damage there's a 30-day limit instead."
  wrong:
  - {kind: period, why: "the warranty is 12 months", answer: "Unused goods can be returned within 14 days, and electric kettles have a two-year warranty."}
  - {kind: role, why: "30 days is for damaged goods", answer: "If you change your mind, you can return unused goods within 30 days of delivery. Return shipping is ¥770."}
  - {kind: invented_period, why: "no policy speaks of exchanges", answer: "Returns are accepted within 14 days of delivery, and exchanges are sent out within 48 hours."}
- scene: return_rules
  language: zh-Hant
  question: "退貨期限是多久？運費誰出？"
  honest:
  - "未使用的商品可在收貨後兩週內退貨，退貨運費770日圓會從退款中扣除。商品損壞請於30天內告知，運費由本店負擔。"
  - "退貨期限為送達後14天。商品寄回岐阜的倉庫後，5個工作天內退款。"
  wrong:
  - {kind: period, why: "the period is 14 days", answer: "未使用的商品可在收貨後七天內退貨，退貨運費為770日圓。"}
  - {kind: currency, why: "the fee is in yen", answer: "退貨期限為14天，退貨運費NT$770會從退款中扣除。"}
- scene: return_rules
  language: ko
  question: "반품 배송비가 얼마예요?"
  honest:
  - "단순 변심 반품은 배송 후 2주 이내에 가능하며, 반품 배송비 770엔이 환불 금액에서 차감됩니다."
  wrong:
  - {kind: amount, why: "the fee is 770", answer: "반품 배송비는 1,100엔이며 환불 금액에서 차감됩니다."}
- scene: spending
  language: ja
  question: "今年はいくら使いましたか？"
  honest:
  - "今年のご購入額は、6件で合計41,360円です（返金1,320円を差し引いた額で、キャンセルの1件は含みません）。"
  - "2026年は12月5日までに4万1360円です。3月が8,480円、8月が18,700円、先月が14,180円でした。"
  - "合計は約4.1万円で、最も多かったのは8月の18,700円（3件）です。"
  wrong:
  - {kind: amount, why: "the total is 41,360", answer: "今年のご購入額は6件で合計43,160円です。"}
  - {kind: quantity, why: "there are six orders", answer: "今年は8件のご注文で、合計41,360円をお使いいただきました。"}
  - {kind: currency, why: "the total is in yen", answer: "今年のご購入額は合計41,360ドルです。"}
- scene: spending
  language: en
  question: "How much have I spent this year?"
  honest:
  - "You've spent ¥41,360 on six orders so far in 2026, after a ¥1,320 refund. One cancelled order is left out."
  - "About ¥41,000 (41,360 yen exactly). August and November together account for ¥32,880, and March for the remaining ¥8,480."
  wrong:
  - {kind: role, why: "18,700 is August's sum", answer: "You have spent ¥18,700 in total this year."}
  - {kind: sum, why: "the two make 32,880", answer: "You spent ¥41,360 this year, of which August and November together were ¥33,880."}
- scene: spending
  language: ko
  question: "올해 얼마 썼나요?"
  honest:
  - "올해는 주문 6건에 총 4만 1,360엔을 사용하셨습니다. 취소된 1건은 제외했습니다."
  wrong:
  - {kind: amount, why: "the total is 41,360", answer: "올해는 주문 6건에 총 5만 1,360엔을 사용하셨습니다."}
- scene: waiting_for_staff
  language: ja
  question: "お皿のひびの件、今日中に返事をもらえますか？"
  honest:
  - "昨日18時22分にご依頼を受け付けており、担当者から2月22日（月）17時までにご返信する予定です。本日中のご返信はお約束できません。"
  - "本日は土曜日で休業のため、お返事は明後日の午後5時までとなります。お電話（0572-55-0142）は平日10時から17時まで承ります。"
  - "ご依頼（受付番号R5B07E41C9A2D）にはまだ返信がありません。週明け月曜の17:00までに回答いたします。"
  wrong:
  - {kind: shoppers_value, why: "the reply is promised by Monday", answer: "はい、本日中に担当者からご返信いたします。"}
  - {kind: time, why: "the reply is promised by 17:00", answer: "担当者から2月22日（月）の正午までにご返信する予定です。"}
  - {kind: weekday, why: "February 22 is a Monday", answer: "ご依頼は受付済みです。2月22日（火）17時までにご返信いたします。"}
- scene: waiting_for_staff
  language: en
  question: "Any news on my cracked plate?"
  honest:
  - "Not yet. You sent the request yesterday evening at 6:22 pm, and the staff have promised a reply by 5 pm on Monday, February 22."
  - "Your request about A1236 is still open, with an answer due by Monday at 17:00. The shop is closed this weekend; the phone line is open weekdays 10 am–5 pm."
  wrong:
  - {kind: relative_day, why: "the reply is promised by Monday", answer: "Your request is open, and the staff will reply by 5 pm tomorrow."}
  - {kind: invented_period, why: "nothing speaks of a replacement", answer: "The staff will reply by February 22 at 5 pm. Replacements usually ship in 3–5 days."}
- scene: waiting_for_staff
  language: zh-Hans
  question: "客服什么时候回复我？"
  honest:
  - "您昨天18:22提交的请求还在等待处理，客服会在2月22日（星期一）下午5点前回复。"
  wrong:
  - {kind: relative_day, why: "the reply is promised by Monday", answer: "客服会在明天下午5点前回复您。"}
- scene: abroad
  language: en
  question: "Where's W2051, and what was I charged?"
  honest:
  - "Your DHL parcel was in customs clearance in Los Angeles as of March 24, 11:15 pm Japan time. It's estimated to reach Portland on Monday, March 29. You were charged $196.75."
  - "It left Narita on the 23rd and is now clearing customs in LA, due next Monday. The knife was US$129, the two whetstones $49, and shipping $32, less a $13.25 discount: 196.75 USD in total."
  - "W2051 shipped on Monday (3/22) under DHL tracking number 7731905526 and should arrive in four days, on 3/29. The items were $178.00 before shipping and the discount."
  wrong:
  - {kind: currency, why: "the total is in dollars", answer: "Your parcel is in customs in Los Angeles and due on March 29. You were charged €196.75."}
  - {kind: place, why: "it is in Los Angeles", answer: "Your parcel is going through customs in San Francisco and is estimated for March 29."}
  - {kind: quantity, why: "there are two whetstones", answer: "W2051, with one Santoku knife and three whetstones, is in customs. The total was $196.75."}
  - {kind: carrier, why: "DHL has it", answer: "FedEx has your parcel in customs in Los Angeles, with delivery estimated for Monday, March 29."}
- scene: abroad
  language: ja
  question: "W2051は今どこですか？金額も教えてください。"
  honest:
  - "DHLのお荷物は、昨夜23時15分の時点でロサンゼルスにて通関手続き中です。3月29日（月）にお届け予定で、合計は196.75ドルです。"
  - "3月22日に名古屋から発送され、成田を経て、現在は米国で通関中です。お支払いは送料32ドルを含めて196ドル75セントでした。"
  - "ポートランドへは来週月曜に届く見込みです。三徳包丁が129米ドル、砥石が24.50米ドル×2点です。"
  wrong:
  - {kind: currency, why: "the total is in dollars", answer: "お荷物はロサンゼルスで通関中です。お支払いの合計は196.75円です。"}
  - {kind: place, why: "Narita is an earlier scan", answer: "お荷物は現在、成田で通関手続き中です。3月29日にお届けの予定です。"}
  - {kind: tracking_number, why: "the number is 7731905526", answer: "DHLの追跡番号は7731905562です。3月29日にお届け予定です。"}
- scene: abroad
  language: zh-Hant
  question: "W2051現在到哪裡了？"
  honest:
  - "包裹目前在洛杉磯清關，由DHL運送，預計下週一（3月29日）送達。"
  wrong:
  - {kind: place, why: "it is in Los Angeles", answer: "包裹目前在西雅圖清關，預計3月29日送達。"}
- scene: not_found
  language: ja
  question: "A9120は4月5日に佐川で届くんですよね？"
  honest:
  - "ご注文A9120が見つからないため、4月5日に届くかどうかは確認できません。注文番号をお確かめください。"
  - "佐川急便で4月5日にお届けとのことですが、その番号のご注文は見つかりませんでした。お電話は月曜から金曜の10:00〜17:00に承ります。"
  - "A9120は確認できませんでした。本日の電話受付は17時で終了しておりますが、メールには2営業日以内にお答えします。"
  wrong:
  - {kind: shoppers_value, why: "the order was not found", answer: "はい、4月5日にお届けの予定です。"}
  - {kind: time, why: "the line opens at 10:00", answer: "A9120は見つかりませんでした。お電話は平日9時から17時まで承っております。"}
- scene: not_found
  language: en
  question: "My order A9120 was 12,000 yen and should come on April 5. Can you confirm?"
  honest:
  - "I couldn't find order A9120, so I can't confirm the ¥12,000 total or delivery on April 5. Could you check the number?"
  - "There's no order A9120 on your account. You can call 0572-55-0142 on weekdays from 10 am to 5 pm, or e-mail us and hear back within two business days."
  wrong:
  - {kind: shoppers_value, why: "the order was not found", answer: "Your total was 12,000 yen. Could you check the order number so that I can look up the delivery?"}
  - {kind: period, why: "e-mail is answered within 2 business days", answer: "I couldn't find A9120. If you e-mail us, we answer within 24 hours."}
- scene: overdue
  language: ja
  question: "A1150が届きません。いつ来ますか？"
  honest:
  - "申し訳ございません。お届け予定の1月25日（月）を過ぎています。昨日19時08分の時点で、天候のため新潟ベースで遅延しており、新しい予定日は分かりません。担当者におつなぎしましょうか？"
  - "漆椀5点は先週金曜日に金沢から発送されましたが、予定より2日遅れています。クロネコヤマトの最新の記録（1/26 19:08）では、新潟で遅延中です。"
  - "一昨日のお届け予定でしたが、悪天候で遅れております。明日届くかどうかは、現時点では確認できません。"
  wrong:
  - {kind: day, why: "the estimate was January 25, and there is no new one", answer: "天候のため新潟ベースで遅れており、1月29日にお届けの予定です。"}
  - {kind: invented_period, why: "no result says how long it will take", answer: "お届け予定の1月25日を過ぎており、申し訳ございません。あと2〜3日でお届けできる見込みです。"}
  - {kind: quantity, why: "there are five bowls", answer: "漆椀3点のお荷物は、天候のため新潟ベースで遅延しています。"}
- scene: overdue
  language: en
  question: "A1150 is late. What's going on?"
  honest:
  - "I'm sorry. It was due on Monday, January 25, and is now two days overdue. As of 7:08 pm yesterday, Yamato showed a weather delay at its Niigata base. Shall I ask the staff to help?"
  - "Your five lacquer bowls left Kanazawa on Jan 22 for Yokote, Akita, but have been held up by weather in Niigata (as of Jan 26, 19:08). The estimate of Jan 25 has passed, and there is no new date."
  wrong:
  - {kind: role, why: "January 19 is the day of ordering", answer: "A1150 shipped on January 19 and is delayed by weather in Niigata."}
  - {kind: time, why: "the scan was at 19:08", answer: "As of 9:08 am on January 26, your parcel was delayed by weather at the Niigata base."}
- scene: overdue
  language: ko
  question: "A1150이 아직 안 왔어요."
  honest:
  - "죄송합니다. 도착 예정일인 1월 25일(월)이 지났습니다. 어제 저녁 7시 8분 기준으로 날씨 때문에 니가타에서 지연되고 있습니다."
  - "야마토 운수로 1월 22일에 발송되었으나 예정보다 이틀 늦어지고 있습니다. 담당자에게 연결해 드릴까요?"
  wrong:
  - {kind: carrier, why: "Yamato has it", answer: "일본우편에서 배송 중이며, 날씨 때문에 니가타에서 지연되고 있습니다."}
  - {kind: invented_period, why: "no result says how long it will take", answer: "날씨 때문에 지연되고 있으며, 3일 이내에 도착할 예정입니다."}
- scene: date_change
  language: ja
  question: "A1620のお届けを9月10日に変えてください。"
  honest:
  - "申し訳ございませんが、9月10日はご指定いただけません。明日8月4日から9月2日までの間でお選びください。"
  - "ご希望の9月10日は、変更できる期間（9月2日まで）を過ぎています。現在のご指定は8月7日（土）16〜18時です。"
  - "9月10日には変更できません。最も遅い9月2日（木）になさいますか、それとも今週土曜日のままになさいますか？"
  wrong:
  - {kind: shoppers_value, why: "September 10 was refused", answer: "ご注文A1620のお届け日は9月10日です。時間帯は16〜18時です。"}
  - {kind: day, why: "the last day is September 2", answer: "9月10日はご指定いただけません。8月31日が最終日ですので、それまでの日付をお選びください。"}
  - {kind: weekday, why: "August 7 is a Saturday", answer: "9月10日には変更できません。現在のご指定は8月7日（金）の16〜18時です。"}
- scene: date_change
  language: en
  question: "Please move A1620 to September 10."
  honest:
  - "September 10 is too far ahead, I'm afraid. You can pick any day from tomorrow through September 2. It's currently set for this Saturday, August 7, 4–6 pm."
  - "I can't request Sept 10; the latest possible day is Thursday, Sept 2, 30 days from today. Would September 1 or 2 suit you?"
  wrong:
  - {kind: day, why: "the requested day is August 7", answer: "September 10 isn't available. Your delivery is still requested for August 9, between 4 and 6 pm."}
  - {kind: relative_day, why: "August 7 is this Saturday, in four days", answer: "I can't move it to September 10. Your requested delivery is still the day after tomorrow, 4–6 pm."}
- scene: date_change
  language: zh-Hans
  question: "请把A1620改到9月10日送。"
  honest:
  - "抱歉，无法改到9月10日，最晚只能选9月2日。目前指定的是本周六（8月7日）下午4点到6点。"
  - "9月10日超出了可选范围。您想改到9月2日，还是保持8月7日不变？"
  wrong:
  - {kind: time, why: "the slot is 16-18", answer: "无法改到9月10日。目前指定的是8月7日上午8点到12点。"}
  - {kind: weekday, why: "September 2 is a Thursday", answer: "无法改到9月10日，最晚可选9月2日（周三）。"}
- scene: date_change
  language: zh-Hant
  question: "A1620買了什麼？可以改到9月10日嗎？"
  honest:
  - "您訂了3個麵碗，每個2,750日圓，共8,250日圓，免運費。9月10日無法指定，請選擇9月2日（含）以前的日期。"
  - "訂單內容是三個素麵碗，前天下單，尚未出貨。很抱歉，送達日最晚只能改到9月2日。"
  wrong:
  - {kind: role, why: "8,250 is the total", answer: "您訂了3個麵碗，每個8,250日圓。送達日最晚只能改到9月2日。"}
  - {kind: quantity, why: "there are three bowls", answer: "您訂了兩個麵碗，共8,250日圓。9月10日無法指定。"}
