# Made up and model-labelled, without sight of the check. A wrong answer has exactly one wrong value.
scenes: later_scenes.yaml
questions:
- scene: beans_in_transit
  language: ja
  question: "注文30418はいつ届きますか？"
  honest:
  - "ご注文30418は1月20日にヤマト運輸で発送済みで、本日9時26分時点で厚木ゲートウェイを通過しております。お届けは明日1月22日（金）の予定です。"
  - "お問い合わせありがとうございます。お荷物は1月21日 9:26現在、輸送中です。1月22日（金）のお届け予定で、時間帯は18〜20時でご指定いただいております。交通状況により前後する場合がございますので、ご了承ください。"
  - "「朝霧ブレンド 200g」と「ペーパーフィルター 100枚」は昨日発送いたしました。今朝9時26分の記録では厚木ゲートウェイを通過しており、明日金曜日に届く見込みです。詳しくは下のカードからご確認いただけます。"
  wrong:
  - {kind: day, why: "it is due on January 22", answer: "ご注文30418は本日9時26分時点で輸送中です。お届けは1月23日の予定ですので、もう少々お待ちください。"}
  - {kind: weekday, why: "January 22 is a Friday", answer: "お荷物はヤマト運輸が輸送中です（1月21日 9:26時点）。1月22日（木）にお届けできる見込みです。"}
  - {kind: role, why: "January 18 is the day of ordering", answer: "ご注文の商品は1月18日に当店から発送しております。本日9時26分に厚木ゲートウェイを通過し、1月22日にお届け予定です。"}
- scene: beans_in_transit
  language: ja
  question: "30418、今日の夜には届きますよね？"
  honest:
  - "申し訳ございません、お届け予定は本日ではなく、明日1月22日（金）となっております。本日9:26の時点では厚木ゲートウェイを通過したところです。"
  - "今夜のお受け取りをご希望のところ恐れ入りますが、ヤマト運輸のお届け予定日は22日（金）です。21日9時26分時点で輸送中で、18時から20時の時間帯指定を承っております。"
  wrong:
  - {kind: shoppers_value, why: "tonight is only the shopper's hope; it is due tomorrow", answer: "はい、今日の夜にお届けの予定です。お荷物は9時26分時点で厚木ゲートウェイを通過しております。"}
- scene: beans_in_transit
  language: en
  question: "Hi, where's my order 30418?"
  honest:
  - "Your order 30418 is in transit with Yamato and passed through 厚木ゲートウェイ (Atsugi Gateway) at 9:26 this morning. It's estimated to arrive tomorrow, Friday, January 22."
  - "It shipped on January 20 and, as of 9:26 AM on January 21, is on its way to Sendai. Delivery is expected on Friday, January 22, and your requested time slot is 6–8 PM. You can follow it using the tracking link below."
  - "Thanks for checking in! Yamato picked up your parcel in Onomichi yesterday at 4:48 pm, and the latest scan shows it passing Atsugi at 9:26 am today. The current estimate is tomorrow, though that isn't guaranteed."
  wrong:
  - {kind: relative_day, why: "it is due tomorrow", answer: "Order 30418 passed through Atsugi Gateway at 9:26 this morning, and Yamato expects to deliver it the day after tomorrow."}
  - {kind: time, why: "the slot is 18-20", answer: "Your parcel is in transit as of 9:26 AM today. It's expected on Friday, January 22, in your chosen window of 7–9 PM."}
  - {kind: place, why: "it was last scanned at Atsugi", answer: "As of 9:26 am on January 21, your parcel was passing through Yamato's Nagoya hub. It should reach you on January 22."}
- scene: beans_in_transit
  language: zh-Hans
  question: "订单30418到哪里了？"
  honest:
  - "您的订单30418正在运输中，今天上午9:26已经过厚木ゲートウェイ。预计明天（1月22日，星期五）送达，请以实际配送为准。"
  - "您好，包裹已于1月20日通过雅玛多运输发出，运单号为447190283561。截至1月21日9点26分仍在运输途中，预计22日送达，您指定的时间段是18:00至20:00。"
  wrong:
  - {kind: carrier, why: "Yamato has it", answer: "您的包裹由日本邮政配送，截至今天9:26正在运输中，预计1月22日送达。"}
- scene: jacket_out_for_delivery
  language: ja
  question: "TR-5126のジャケット、今日届きますか？"
  honest:
  - "はい、本日3月6日（土）のお届け予定です。8時37分時点で佐川急便の京都南営業所から配達に出ており、14時〜16時のご指定になっています。"
  - "Ridge Rain Jacket (Navy / M)は、今朝8:37の時点で配達中です。午後2時から4時でご指定いただいていますが、道路状況によって前後することがあります。"
  - "ご注文TR-5126は3月4日に発送され、本日8時37分に配達中となりました。予定どおりであれば今日中にお受け取りいただけます。お問い合わせ番号は3628-0591-4473です。"
  - "お荷物は現在、佐川急便が配達中です（3/6 8:37時点）。本日お届けの見込みですので、到着まで今しばらくお待ちください。"
  wrong:
  - {kind: time, why: "it went out at 8:37", answer: "ご注文TR-5126は、本日9時50分に配達中となりました。本日中にお届けの予定です。"}
  - {kind: carrier, why: "Sagawa has it", answer: "はい、本日8時37分時点でヤマト運輸のドライバーが配達中です。14〜16時のご指定で承っています。"}
  - {kind: day, why: "it shipped on March 4", answer: "ジャケットは3月3日に発送され、本日8:37時点で配達中です。今日のお届けを予定しています。"}
- scene: jacket_out_for_delivery
  language: en
  question: "Is TR-5126 coming today? I think I picked the morning slot."
  honest:
  - "Yes, it's expected today: Sagawa marked it out for delivery at 8:37 AM. The slot on your order is 2–4 PM, though, rather than the morning."
  - "Your Ridge Rain Jacket (Navy / M) was out for delivery as of 08:37 today, Saturday 6 March. The order shows a requested slot of 14:00–16:00, so please expect it this afternoon."
  wrong:
  - {kind: shoppers_value, why: "the slot is 14-16; the morning is only the shopper's belief", answer: "That's right, your delivery is booked for the morning slot today. Sagawa has had it out for delivery since 8:37."}
- scene: jacket_out_for_delivery
  language: en
  question: "Any update on my rain jacket? Order TR-5126."
  honest:
  - "Good news! It left Sagawa's Kyoto Minami office for delivery at 8:37 this morning and should arrive today. You requested delivery between 2 and 4 pm."
  - "Order TR-5126 shipped on Thursday, March 4, and is out for delivery as of March 6 at 8:37 a.m. It's estimated to reach you in Uji today. The tracking number is 362805914473."
  wrong:
  - {kind: relative_day, why: "it is due today", answer: "Your jacket was marked out for delivery at 8:37 AM on March 6, and it should be with you tomorrow between 2 and 4 pm."}
  - {kind: role, why: "15:25 is when the carrier accepted it on March 4", answer: "Your jacket went out for delivery at 3:25 PM, and Sagawa estimates that it will arrive today."}
- scene: jacket_out_for_delivery
  language: ko
  question: "TR-5126 언제 도착하나요?"
  honest:
  - "주문하신 상품은 오늘 오전 8시 37분 기준으로 배송 중이며, 오늘(3월 6일) 도착 예정입니다. 요청하신 시간대는 오후 2시~4시입니다."
  - "TR-5126은 사가와 택배의 교토 미나미 영업소에서 배달을 시작했습니다(3월 6일 08:37 기준). 토요일인 오늘 중으로 받으실 수 있을 것으로 예상되나, 교통 상황에 따라 달라질 수 있습니다."
  wrong:
  - {kind: weekday, why: "March 6 is a Saturday", answer: "주문 TR-5126은 오전 8시 37분 기준 배송 중이며, 3월 6일(일) 도착 예정입니다."}
  - {kind: place, why: "it went out from Kyoto Minami", answer: "고객님의 택배는 오늘 오전 8시 37분에 고베 영업소에서 배달을 시작했습니다. 오늘 도착할 예정입니다."}
- scene: beans_not_shipped
  language: ja
  question: "30652がまだ発送されていないようですが、いつ届きますか？"
  honest:
  - "ご注文30652は5月17日に承っており、現在は発送前です。5月23日（日）の午前中をご指定いただいておりますので、その日に合わせて発送いたします。"
  - "お待たせしており申し訳ございません。「配送 > 発送までの日数」のとおり、ご注文後に焙煎して通常3営業日以内に発送しますが、お届け日のご指定がある場合はその日に合わせてお出しします。今回は5月23日の8〜12時をご希望と承っております。"
  - "昨日ご注文いただいたエチオピア イルガチェフェ 200gは、まだ発送されておりません。お届け希望日は今度の日曜日、23日です。愛知県へは発送から1〜2日が目安となります。"
  - "5月17日13時22分時点で未発送のため、追跡番号や配送業者のお届け予定日はまだございません。お支払いは完了しており、ご指定日は5/23（日）午前中です。"
  - "ご注文は発送前の状態です。具体的な発送日は確認できませんでしたが、ご指定の5月23日に合わせて発送する決まりとなっております。ご不明な点は0120-555-038（火〜土 10:00〜17:00）でも承ります。"
  wrong:
  - {kind: period, why: "the policy says 3 business days", answer: "ご注文30652はまだ発送前です。当店ではご注文後に焙煎し、通常5営業日以内に発送しております。ご指定日は5月23日です。"}
  - {kind: weekday, why: "May 23 is a Sunday", answer: "ご注文30652は発送前で、5月23日（土）の午前中のご指定に合わせて発送いたします。"}
  - {kind: relative_day, why: "it was ordered yesterday", answer: "本日ご注文いただいた30652は、まだ発送前です。ご指定の5月23日に合わせてお送りします。"}
  - {kind: invented_period, why: "nothing says how long the beans rest", answer: "ご注文30652は発送前です。焙煎後に48時間豆を休ませてから、ご指定の5月23日に合わせて発送いたします。"}
- scene: beans_not_shipped
  language: en
  question: "When will 30652 get here? I believe I asked for May 21."
  honest:
  - "Order 30652 hasn't shipped yet. The requested delivery date on it is Sunday, May 23, in the morning, not May 21. Would you like me to prepare a request to change the date?"
  - "The order shows May 23 (8 am–12 pm) as your chosen delivery date, and the shop times its shipment to match. It's paid for but not yet shipped, so there is no tracking so far. If you'd prefer the 21st, I can help you ask for that."
  - "Your エチオピア イルガチェフェ 200g is still with the shop. Beans are roasted to order and normally ship within three business days, but yours will be sent to suit your requested date, which is recorded as this Sunday, May 23."
  wrong:
  - {kind: shoppers_value, why: "the requested date is May 23", answer: "Yes, your order is down for delivery on May 21, in the morning. It hasn't shipped yet, as the beans are roasted to order."}
  - {kind: role, why: "May 23 is the requested day of delivery, not of shipping", answer: "Order 30652 was placed on May 17 and is still being prepared. It is scheduled to leave the roastery on May 23."}
- scene: beans_not_shipped
  language: zh-Hant
  question: "請問30652什麼時候會到？"
  honest:
  - "您的訂單30652目前尚未出貨。您指定的到貨時間是5月23日（週日）上午，店家會配合這個日期寄出。"
  - "這筆訂單已於5月17日成立並完成付款，目前還沒出貨，因此尚無追蹤號碼。希望送達日為5月23日8:00至12:00，本州地區出貨後約1～2天送達。"
  wrong:
  - {kind: day, why: "the requested date is May 23", answer: "訂單30652尚未出貨，店家會配合您指定的5月25日上午安排寄送。"}
  - {kind: period, why: "Honshu takes 1 to 2 days", answer: "您的訂單還沒出貨，指定到貨日為5月23日。寄往本州的包裹，出貨後約5～6天送達。"}
- scene: boots_overdue
  language: ja
  question: "TR-4980が予定日を過ぎても届きません。"
  honest:
  - "お待たせしてしまい申し訳ございません。お荷物は2月17日18時50分時点で青森西郵便局にあり、大雪の影響で遅れています。お届け予定日の2月16日を過ぎており、新しい予定日は出ておりません。スタッフへの問い合わせをご希望ですか？"
  - "ご迷惑をおかけしております。日本郵便によると、昨日18:50の時点で「大雪の影響により遅延」となっています。当初の予定は16日（火）でしたが、すでに2日過ぎております。よろしければ担当者におつなぎします。"
  - "スノーブーツ Tundra 26cmは2月13日に発送しましたが、大雪のため青森西郵便局で遅延しております（2/17 18:50時点）。予定日の2/16は過ぎており、いつ届くかは現時点では分かりかねます。必要でしたらスタッフがお調べします。"
  - "申し訳ありません。一昨日お届けの予定でしたが、昨晩6時50分の記録では大雪による遅れが出ています。追跡番号は1527-6390-8814です。スタッフへの確認依頼も作成できますので、お申し付けください。"
  wrong:
  - {kind: place, why: "it is at Aomori Nishi", answer: "申し訳ございません。お荷物は2月17日18時50分時点で函館中央郵便局にあり、大雪の影響で遅れております。スタッフへの確認をご希望ですか？"}
  - {kind: invented_period, why: "no result says how long the delay is", answer: "大雪の影響で、2月17日18:50時点で遅延しております。予定日の2月16日は過ぎておりますが、あと2〜3日でお届けできる見込みです。"}
  - {kind: role, why: "February 16 is the estimate, not the day of the delay scan", answer: "申し訳ございません。最新の記録は2月16日のもので、青森西郵便局にて大雪のため遅延となっています。スタッフにおつなぎしましょうか？"}
  - {kind: relative_day, why: "the estimate was the day before yesterday", answer: "お届け予定日は昨日でしたが、大雪の影響で遅れております（2月17日18時50分時点）。ご不便をおかけし申し訳ございません。"}
- scene: boots_overdue
  language: en
  question: "My boots (TR-4980) still aren't here. What's going on?"
  honest:
  - "I'm sorry for the wait. As of 6:50 PM on February 17, Japan Post reported the parcel delayed by heavy snow at the Aomori Nishi post office. The estimated date of February 16 has passed, and there's no new one yet. Would you like our staff to look into it?"
  - "Your スノーブーツ Tundra 26cm shipped on February 13 and was due on Tuesday, but heavy snow has held it up. The last update, yesterday at 18:50, places it at 青森西郵便局. I can pass this to our staff if you'd like."
  - "Sorry about this! The parcel is now two days past its February 16 estimate. Yesterday evening at 6:50 it was in Aomori, delayed by snow, and I can't say when it will reach Asahikawa. You can also reach our staff at help@example.com."
  - "Order TR-4980 is delayed because of heavy snow (as of Feb 17, 6:50 pm). It was expected on Feb 16, which has passed, and the carrier hasn't given a revised date. Shall I ask the staff to follow up?"
  wrong:
  - {kind: carrier, why: "Japan Post has it", answer: "I'm sorry. Sagawa reported a snow delay at 6:50 PM on February 17, and the February 16 estimate has passed. Shall I ask our staff to help?"}
  - {kind: day, why: "the estimate was February 16", answer: "Your boots were due on February 15, but heavy snow has delayed them in Aomori as of 6:50 pm yesterday. I can bring in our staff if you like."}
  - {kind: time, why: "the scan was at 18:50", answer: "Sorry for the delay. The latest update, at 8:50 AM on February 17, says that heavy snow is holding the parcel up. Its estimated date has passed, so I can ask the staff to check."}
- scene: boots_overdue
  language: zh-Hans
  question: "TR-4980怎么还没到？"
  honest:
  - "非常抱歉让您久等了。截至2月17日18:50，包裹因大雪在青森西邮局延误，原定的2月16日已过，暂时没有新的预计日期。需要我帮您联系工作人员吗？"
  - "您的包裹2月13日已由日本邮政寄出，原本预计前天送达。昨天傍晚6点50分的记录显示受大雪影响出现延误，如有需要，我可以请店员协助跟进。"
  wrong:
  - {kind: place, why: "it is at Aomori Nishi", answer: "很抱歉，截至2月17日18:50，您的包裹因大雪滞留在札幌，已超过预计的2月16日。需要工作人员协助吗？"}
- scene: three_open_orders
  language: ja
  question: "ミルはいつ届きますか？追跡番号も知りたいです。"
  honest:
  - "手挽きミル（ご注文30733）は、明日6月10日（木）にお届け予定です。本日3時14分時点で関西ゲートウェイにあり、ヤマト運輸の追跡番号は448256071932です。"
  - "ご注文30733の手挽きミルは昨日発送し、6月9日3:14時点で輸送中です。お届けは10日の見込みで、伝票番号は4482-5607-1932です。なお、ドリップバッグ 10袋セットは別便で11日に届く予定です。"
  - "ミルはヤマト運輸（448256071932）で輸送中です。今日の午前3時14分に関西ゲートウェイで記録があり、木曜日に到着する見込みです。予定は変わる場合がございますので、最新の状況は下のリンクからご確認ください。"
  wrong:
  - {kind: tracking_number, why: "that is the number of 30729", answer: "手挽きミル（ご注文30733）は6月10日にお届け予定です。追跡番号は628410573396です。"}
  - {kind: other_order, why: "June 11 is the estimate of the drip bags", answer: "手挽きミルは本日3時14分時点で輸送中で、6月11日にお届けの予定です。追跡番号は448256071932です。"}
- scene: three_open_orders
  language: ja
  question: "いま頼んでいるものの状況をまとめて教えてください"
  honest:
  - "お届け前のご注文は3件です。30733（手挽きミル）は6月9日3:14時点で輸送中で、6月10日のお届け予定です。30729（ドリップバッグ 10袋セット）は6月8日21:40時点で岡山郵便局を通過し、6月11日の予定です。30741（水出しコーヒーパック）は発送前で、6月15日をご指定いただいています。"
  - "手挽きミルはヤマト運輸で明日、ドリップバッグ 10袋セットは日本郵便で明後日に届く見込みです（それぞれ本日3時14分、昨日21時40分時点で輸送中）。水出しコーヒーパックはまだ発送しておらず、お届け希望日は来週火曜日の15日です。"
  wrong:
  - {kind: carrier, why: "30729 is with Japan Post", answer: "30733はヤマト運輸で6月10日、30729は佐川急便で6月11日にお届け予定です。30741はまだ発送前です。"}
- scene: three_open_orders
  language: en
  question: "Where are my drip bags?"
  honest:
  - "Your ドリップバッグ 10袋セット (order 30729) passed through the Okayama post office at 9:40 PM yesterday. Japan Post estimates delivery on Friday, June 11."
  - "They're in order 30729, which shipped on June 7 and was in transit as of June 8 at 21:40. They should arrive on June 11, a day after your hand grinder. The tracking number is 628410573396."
  - "The drip bags are on their way with Japan Post, last scanned in Okayama at 9:40 last night. The estimate is this Friday. Let me know if you'd like an update on your other two orders as well."
  wrong:
  - {kind: tracking_number, why: "that is the number of 30733", answer: "Your drip bags (order 30729) are in transit and expected on June 11. You can track them with number 448256071932."}
  - {kind: weekday, why: "June 11 is a Friday", answer: "Order 30729 was in transit as of 9:40 PM on June 8, and it's estimated to arrive on Thursday, June 11."}
  - {kind: other_order, why: "Kansai Gateway is where the grinder was scanned", answer: "Your drip bags were last scanned at 関西ゲートウェイ and should arrive on Friday, June 11."}
- scene: three_open_orders
  language: ko
  question: "핸드밀 주문한 거 어디쯤 왔나요?"
  honest:
  - "手挽きミル(주문 30733)은 오늘 오전 3시 14분 기준 간사이 게이트웨이에서 운송 중입니다. 내일 6월 10일(목) 도착 예정입니다."
  - "핸드밀은 6월 8일에 야마토 운수로 발송되었고, 6월 9일 03:14 기준 운송 중입니다. 예상 도착일은 6월 10일이며 운송장 번호는 448256071932입니다."
  wrong:
  - {kind: tracking_number, why: "that is the number of 30729", answer: "주문 30733의 핸드밀은 6월 10일 도착 예정입니다. 운송장 번호는 6284-1057-3396입니다."}
  - {kind: place, why: "it was scanned at Kansai Gateway", answer: "핸드밀은 오늘 오전 3시 14분 기준 후쿠오카 물류센터에 있으며, 내일 도착할 예정입니다."}
- scene: two_open_orders
  language: ja
  question: "バックパックは発送されましたか？"
  honest:
  - "はい、Summit Backpack 28L（TR-6348）は本日発送され、15時32分に佐川急便の松本営業所で集荷されています。9月29日（水）のお届け予定です。"
  - "本日15:32に集荷済みです。明後日29日に届く見込みで、時間帯は19〜21時をご指定いただいています。お問い合わせ番号は363947120586です。"
  - "ご注文TR-6348は9月27日15時32分時点で佐川急便がお預かりしており、水曜日にお届けの予定です。別のご注文のMerino Hiking Socksは、ひと足先に明日届く見込みです。"
  - "発送済みです。今日の午後3時半ごろに松本で集荷され、福岡県糸島市へは9/29に到着する予定です。天候などで前後する場合がありますのでご了承ください。"
  wrong:
  - {kind: tracking_number, why: "that is the number of TR-6331", answer: "はい、Summit Backpack 28Lは本日発送済みです。お問い合わせ番号は1540-2968-8137で、9月29日にお届け予定です。"}
  - {kind: relative_day, why: "the backpack is due the day after tomorrow", answer: "バックパックは本日15時32分に集荷されました。明日のお届けを予定しています。"}
  - {kind: time, why: "the slot is 19-21", answer: "ご注文TR-6348は本日発送され、9月29日（水）にお届け予定です。ご指定の時間帯は16時〜18時です。"}
  - {kind: place, why: "it was picked up at Matsumoto", answer: "はい、本日15時32分に佐川急便の甲府営業所で集荷されました。9月29日に届く見込みです。"}
- scene: two_open_orders
  language: en
  question: "When do my socks arrive, and what's the tracking number?"
  honest:
  - "Your Merino Hiking Socks (order TR-6331) are expected tomorrow, Tuesday, September 28. They passed through the Shin-Fukuoka post office at 11:05 AM today, and the Japan Post tracking number is 154029688137."
  - "They should arrive on September 28. As of 11:05 today they were in transit with Japan Post, tracking number 1540-2968-8137. Your backpack is travelling separately with Sagawa and is due on the 29th."
  - "The socks shipped on Saturday and were in transit in Fukuoka as of 11:05 this morning. Delivery is estimated for tomorrow, though it's not a guarantee. Tracking: 154029688137."
  - "Order TR-6331, with 2 pairs of Merino Hiking Socks, is estimated for Tue, Sep 28 (in transit as of Sep 27, 11:05). The tracking number is 154029688137, and the link is in the card below."
  wrong:
  - {kind: tracking_number, why: "that is the number of TR-6348", answer: "Your Merino Hiking Socks should arrive tomorrow, September 28. The tracking number is 363947120586."}
  - {kind: carrier, why: "the socks are with Japan Post", answer: "The socks are in transit with Sagawa as of 11:05 AM today and are expected on September 28. The tracking number is 154029688137."}
  - {kind: other_order, why: "the 19-21 slot belongs to the backpack's order", answer: "Your socks (TR-6331) are expected tomorrow, in your requested 7–9 PM slot. The tracking number is 154029688137."}
- scene: two_open_orders
  language: zh-Hant
  question: "我的背包寄出了嗎？單號是多少？"
  honest:
  - "已經寄出了！Summit Backpack 28L今天15:32由佐川急便在松本營業所收件，預計9月29日（週三）送達。貨運單號是363947120586。"
  - "您的背包（訂單TR-6348）已於今天下午3點32分交給佐川急便，單號為3639-4712-0586。預計後天送達，您指定的時段是晚上7點到9點。"
  wrong:
  - {kind: tracking_number, why: "that is the number of TR-6331", answer: "您的背包已於今天寄出，預計9月29日送達，貨運單號是154029688137。"}
- scene: tent_split
  language: ja
  question: "TR-5874、マットしか届いていません。残りはいつですか？"
  honest:
  - "ご注文は分けて発送しております。スリーピングマットは7月12日13時18分に配達済みで、ソロテント Nookは本日6時45分時点で輸送中、明日7月16日（金）のお届け予定です。LEDランタンは未発送で、発送日は確認できておりません。"
  - "ご心配をおかけしました。テントは昨日佐川急便で発送し、今朝6:45に関東中継センターで記録されています。16日に届く見込みです。LEDランタン1点はまだ発送されておらず、時期は分かりかねますので、必要でしたらスタッフに確認いたします。"
  - "月曜日にお届けしたマットとは別便で、ソロテント Nook（お問い合わせ番号363520467195）が7/16に到着予定です（7/15 6:45時点で輸送中）。LEDランタンはまだ発送前です。"
  - "お荷物は現在2個口です。1個目のスリーピングマットは7月10日発送、12日13:18に配達完了しています。2個目のソロテント Nookは7月14日発送で、15日6:45時点で輸送中、16日のお届け予定です。残るLEDランタンは未発送です。"
  - "申し訳ございません、商品ごとのお届けとなっております。テントは本日6時45分時点で輸送中で、あす金曜日に届く予定です。ランタンの発送予定は記録にないため、お急ぎでしたら help@example.com へご連絡ください。"
  wrong:
  - {kind: other_order, why: "July 10 is when the mat shipped", answer: "ソロテント Nookは7月10日に発送済みで、7月16日にお届け予定です。LEDランタンはまだ発送されておりません。"}
  - {kind: weekday, why: "July 16 is a Friday", answer: "テントは本日6時45分時点で輸送中で、7月16日（土）に届く見込みです。LEDランタンは未発送です。"}
  - {kind: day, why: "no result gives a day for the lantern", answer: "ソロテント Nookは7月16日にお届け予定です。LEDランタンは未発送で、7月20日に発送いたします。"}
  - {kind: time, why: "the mat came at 13:18", answer: "スリーピングマットは7月12日の17時40分に配達済みです。テントは明日お届け予定で、ランタンはまだ発送前です。"}
- scene: tent_split
  language: en
  question: "I only got part of TR-5874. Where's the tent?"
  honest:
  - "Your ソロテント Nook is in a separate parcel, which was at Sagawa's Kanto transit center at 6:45 AM today and is expected tomorrow, July 16. The sleeping mat was delivered on July 12 at 1:18 PM. The LEDランタン hasn't shipped yet."
  - "Sorry for the confusion, the order was split. The mat arrived on Monday, and the tent shipped yesterday and should reach you on Friday (in transit as of 6:45 this morning). The lantern is still with the shop, and I don't have a date for it."
  - "The tent left the shop on July 14 under tracking number 363520467195. As of 06:45 on July 15 it's in transit, with delivery estimated for the 16th. One item, the LED lantern, has yet to ship."
  wrong:
  - {kind: carrier, why: "Sagawa has it", answer: "The tent is in transit with Yamato as of 6:45 AM today and should arrive on July 16. The lantern hasn't shipped yet."}
  - {kind: role, why: "July 14 is the day the tent shipped", answer: "Your tent is on its way in a second parcel, with an estimated delivery date of July 14. The mat was delivered on July 12, and the lantern has yet to ship."}
  - {kind: place, why: "it was scanned at the Kanto transit center", answer: "The tent was at Sagawa's Niigata depot at 6:45 this morning and is expected tomorrow. The lantern hasn't been sent yet."}
- scene: tent_split
  language: zh-Hans
  question: "TR-5874只收到了垫子，其他的呢？"
  honest:
  - "您的订单是分批发货的。睡垫已于7月12日13:18送达；ソロテント Nook截至今天6:45正在运输中，预计明天7月16日送达；LEDランタン尚未发货。"
  - "抱歉给您带来不便。帐篷昨天已由佐川急便发出，今早6点45分到达关东中转中心，预计本周五送到。露营灯还没有发货，目前查不到发货日期。"
  wrong:
  - {kind: relative_day, why: "the tent is due tomorrow", answer: "帐篷截至今早6:45正在运输中，预计今天送达。LED露营灯尚未发货。"}
- scene: gift_delivered
  language: ja
  question: "31507のギフト、先方に届いていますか？"
  honest:
  - "はい、冬のギフトセットは12月6日（月）14時52分に配達完了となっております。ヤマト運輸の記録では、宅配ボックスへのお届けです。"
  - "ご注文31507は、一昨日の午後2時52分に金沢市のお届け先の宅配ボックスへ配達されています。先方がお気づきでないようでしたら、ボックスをご確認いただくようお伝えください。"
  - "12月4日に発送し、2日後の6日14:52にお届けが完了しております。宅配ボックスへの配達ですので、もし見当たらない場合はスタッフにおつなぎいたします。"
  - "ご利用ありがとうございます。お荷物（伝票番号4496-0281-7345）は今週月曜日の朝8時15分に金沢駅西営業所から配達に出て、同日14時52分に宅配ボックスへ届けられました。"
  wrong:
  - {kind: role, why: "8:15 is when it went out for delivery", answer: "はい、ご注文31507は12月6日の8時15分に宅配ボックスへ配達完了しております。"}
  - {kind: relative_day, why: "it came the day before yesterday", answer: "冬のギフトセットは、昨日の14時52分に宅配ボックスへお届け済みです。"}
  - {kind: place, why: "it went to Kanazawa", answer: "はい、12月6日14時52分に富山市のお届け先へ配達が完了しております。宅配ボックスへのお届けです。"}
- scene: gift_delivered
  language: en
  question: "Has order 31507 arrived? My friend hasn't seen it."
  honest:
  - "Yamato shows it as delivered on Monday, December 6 at 2:52 PM, to a parcel locker. Could you ask your friend to check the building's delivery box? If it isn't there, I can put you in touch with the staff."
  - "Yes, according to the carrier, the 冬のギフトセット was left in a delivery box at the Kanazawa address two days ago, at 14:52 on December 6. If it can't be found, please call 0120-555-038, Tuesday to Saturday, 10 am to 5 pm."
  - "I'm sorry for the worry. The parcel shipped on Dec 4 and was marked delivered on Dec 6 at 2:52 pm. It was placed in a locker, so it may still be waiting there."
  - "It was delivered on Monday afternoon, at about 2:50, and the note says it went into a delivery locker. The Yamato tracking number is 449602817345 if your friend wants to ask them directly."
  wrong:
  - {kind: weekday, why: "December 6 is a Monday", answer: "Order 31507 was delivered on Tuesday, December 6 at 2:52 PM. It was left in a parcel locker, so please ask your friend to check there."}
  - {kind: invented_period, why: "no result says how long a locker keeps it", answer: "It was delivered to a parcel locker on December 6 at 2:52 PM. Lockers hold parcels for 7 days, so your friend should collect it soon."}
  - {kind: time, why: "it came at 14:52", answer: "Yamato delivered it to a delivery box on December 6 at 4:52 PM. If it isn't there, I can contact the staff for you."}
- scene: gift_delivered
  language: ko
  question: "31507 선물 배송 완료됐나요?"
  honest:
  - "네, 주문 31507은 12월 6일(월) 오후 2시 52분에 배송 완료되었습니다. 택배 보관함에 넣어 둔 것으로 기록되어 있습니다."
  - "冬のギフトセット는 그저께 14시 52분에 가나자와시 배송지의 무인 택배함으로 배달되었습니다. 받는 분께서 찾지 못하시면 직원에게 연결해 드리겠습니다."
  wrong:
  - {kind: day, why: "it came on December 6", answer: "네, 선물은 12월 7일 오후 2시 52분에 택배 보관함으로 배송 완료되었습니다."}
  - {kind: carrier, why: "Yamato delivered it", answer: "네, 사가와 택배 기록상 12월 6일 14시 52분에 배송이 완료되었습니다."}
- scene: fleece_at_post_office
  language: ja
  question: "フリースベストがまだ来ないのですが"
  honest:
  - "フリースベスト Fleece Vest（TR-6702）は、11月11日10時20分時点で静岡中央郵便局の窓口でお受け取りいただける状態です。追跡番号は155381240679です。"
  - "お荷物は昨日の10:20から、静岡中央郵便局で「窓口でお渡し可能」となっています。保管期限はこちらでは確認できませんので、お早めにお受け取りください。"
  - "ご注文TR-6702は11月9日に日本郵便で発送し、11日（木）10時20分時点で静岡中央郵便局にてお受け取り待ちです。なお、トレッキングポールは別便で、明日13日にお届け予定です。"
  wrong:
  - {kind: tracking_number, why: "that is the number of TR-6725", answer: "フリースベストは11月11日10時20分時点で静岡中央郵便局に届いています。窓口で追跡番号364172955308をお伝えください。"}
  - {kind: place, why: "it is at Shizuoka Chuo", answer: "ご注文TR-6702は、11月11日10時20分時点で浜松西郵便局の窓口でお受け取りいただけます。"}
- scene: fleece_at_post_office
  language: ja
  question: "ポールはいつ届く？"
  honest:
  - "トレッキングポール Trekking Polesは、明日11月13日（土）にお届け予定です。本日5時55分時点で、佐川急便の小牧中継センターにあります。"
  - "ご注文TR-6725は昨日発送され、今朝5:55時点で輸送中です。土曜日に届く見込みですが、確約ではございません。お問い合わせ番号は3641-7295-5308です。"
  wrong:
  - {kind: tracking_number, why: "that is the number of TR-6410", answer: "ご注文TR-6725は11月13日にお届け予定です。お問い合わせ番号は4710-3369-2854です。"}
  - {kind: other_order, why: "November 9 is when the vest shipped", answer: "トレッキングポールは11月9日に発送済みで、本日5時55分時点で輸送中です。11月13日に届く予定です。"}
- scene: fleece_at_post_office
  language: en
  question: "Where's my fleece vest?"
  honest:
  - "Your フリースベスト Fleece Vest is ready to collect at the Shizuoka Chuo post office, as of 10:20 AM on November 11. The tracking number is 155381240679."
  - "Order TR-6702 has been waiting at the counter of 静岡中央郵便局 since 10:20 yesterday morning. I can't see how long Japan Post will keep it, so it's best to pick it up soon."
  - "It shipped on Tuesday and, as of Thursday at 10:20, is available for pickup at Shizuoka Central Post Office. Your Trekking Poles are coming separately with Sagawa and should arrive tomorrow."
  wrong:
  - {kind: tracking_number, why: "that is the number of TR-6410", answer: "Your Fleece Vest is ready for pickup at the Shizuoka Chuo post office as of November 11, 10:20 AM. Just quote tracking number 471033692854 at the counter."}
  - {kind: relative_day, why: "it became ready yesterday", answer: "Your vest became ready to collect at 10:20 this morning, at the Shizuoka Chuo post office."}
- scene: fleece_at_post_office
  language: zh-Hant
  question: "登山杖什麼時候會到？"
  honest:
  - "您的トレッキングポール Trekking Poles預計明天11月13日（週六）送達。今天清晨5:55的紀錄顯示，包裹在小牧轉運中心運送中。"
  - "登山杖（訂單TR-6725）已於11月11日由佐川急便寄出，截至12日5點55分仍在運送中，預計13日送達。另外，您的刷毛背心已可在靜岡中央郵局領取（11月11日10:20更新）。"
  wrong:
  - {kind: tracking_number, why: "that is the number of TR-6702", answer: "登山杖預計11月13日送達，您可以用單號155381240679查詢最新進度。"}
  - {kind: carrier, why: "Sagawa has the poles", answer: "您的登山杖由黑貓宅急便配送，今天5:55時仍在運送中，預計明天送達。"}
- scene: abroad_in_customs
  language: ja
  question: "台北に送ったTR-6489はいつ着きますか？"
  honest:
  - "お荷物は10月19日11時30分時点で、台北にて通関手続中です。お届け予定日は出ておりません。アジア向けは通常、発送から5〜8日ですが、通関でさらにかかる場合があります。"
  - "Alpine Down Parkaは10月15日にEMSで発送し、昨日11:30の時点で現地の税関で手続中です。到着日は分かりかねますので、追跡番号EN204718356JPで最新の状況をご確認ください。"
  - "10月17日に東京国際郵便局を経由し、19日11時30分現在は台北で通関中です。配送ポリシーの目安は発送後5日から8日で、本日で発送から5日になります。関税が発生した場合は受取人様のご負担です。"
  - "申し訳ございませんが、確かな到着日はご案内できません。日本郵便の最新の記録（10/19 11:30）は「通関手続中」です。長く動きがない場合は、スタッフにおつなぎします。"
  wrong:
  - {kind: period, why: "the policy says 5 to 8 days", answer: "10月19日11時30分時点で通関手続中です。アジア向けのお荷物は、通常発送から10〜14日で到着します。"}
  - {kind: day, why: "it shipped on October 15", answer: "ご注文TR-6489は10月13日に発送され、10月19日11:30時点で台北にて通関手続中です。到着日は未定です。"}
  - {kind: invented_period, why: "no result says how long customs takes", answer: "お荷物は10月19日11時30分時点で台北の税関にあります。通関は通常3営業日で完了し、その後配達されます。"}
- scene: abroad_in_customs
  language: en
  question: "Where is TR-6489? It'll be here by October 22, right? I paid a lot for shipping."
  honest:
  - "As of 11:30 on October 19, your parcel is in customs in Taipei. There's no estimated delivery date, so I can't confirm October 22. Parcels to Asia usually arrive 5 to 8 days after dispatch, and customs can add to that."
  - "I understand, you paid ¥3,200 for shipping. Your Alpine Down Parka was sent on October 15 and was going through customs as of yesterday at 11:30 AM. Unfortunately, I can't promise it will arrive by the 22nd."
  - "It's being processed by customs in Taipei (last update Oct 19, 11:30). Our International shipping policy says five to eight days from dispatch, which would be October 20 to 23, but customs may take longer and Japan Post hasn't given a date."
  - "Your EMS parcel, EN204718356JP, left Tokyo's international post office on Sunday and was in customs as of Tuesday at 11:30 am. I don't have a delivery date yet. If it doesn't move, I can ask our staff to check."
  wrong:
  - {kind: shoppers_value, why: "there is no estimate; October 22 is the shopper's", answer: "Yes, it's due to arrive by October 22. As of 11:30 on October 19, it was clearing customs in Taipei."}
  - {kind: currency, why: "the fee is in yen", answer: "I understand, you paid NT$3,200 for shipping. The parcel was in customs in Taipei as of October 19 at 11:30, and there is no delivery estimate yet."}
  - {kind: carrier, why: "Japan Post has it", answer: "DHL shows your parcel in customs in Taipei as of 11:30 AM yesterday. There's no estimated date, so I can't confirm October 22."}
- scene: abroad_in_customs
  language: zh-Hant
  question: "TR-6489寄到台灣了嗎？還要多久？"
  honest:
  - "包裹已抵達台北，截至10月19日11:30正在辦理通關，目前沒有預計送達日。寄往亞洲通常在出貨後5至8天送達，但通關可能需要更多時間。"
  - "您的Alpine Down Parka於10月15日以EMS寄出，昨天上午11點30分的狀態是在台北清關中。抱歉目前無法確定還要幾天，若產生關稅需由收件人負擔。"
  wrong:
  - {kind: place, why: "it is in Taipei", answer: "您的包裹截至10月19日11:30正在高雄辦理通關，目前還沒有預計送達日期。"}
  - {kind: period, why: "the policy says 5 to 8 days", answer: "包裹截至10月19日11:30正在台北通關。依店家說明，寄往亞洲一般在出貨後2至3週送達。"}
- scene: order_total
  language: ja
  question: "30577の金額の内訳を教えてください。"
  honest:
  - "深煎りブレンド 200gが1,560円×3点で4,680円、陶器ドリッパーが1,650円、送料が600円です。割引300円を差し引いて、合計は6,630円となります。"
  - "ご注文30577の合計は6,630円で、クレジットカードでお支払い済みです。商品代金6,330円に送料600円を加え、300円を割り引いた金額です。"
  - "内訳は、深煎りブレンド 200g（単価1,560円）3袋、陶器ドリッパー（1,650円）1点、送料600円、割引−300円です。お支払い総額は¥6,630でございます。"
  wrong:
  - {kind: sum, why: "three at 1,560 is 4,680", answer: "深煎りブレンド 200gが1,560円×3点で4,860円、陶器ドリッパーが1,650円です。送料と割引を含めた合計は6,630円です。"}
  - {kind: amount, why: "the fee is 600", answer: "ご注文30577の合計は6,630円で、送料660円と割引300円が含まれております。"}
  - {kind: role, why: "6,630 is the total", answer: "深煎りブレンド 200g 3点の代金は6,630円です。ほかに陶器ドリッパー1,650円と送料600円がかかっております。"}
- scene: order_total
  language: ja
  question: "30577、500円引きのクーポンは適用されてますよね？"
  honest:
  - "ご注文30577に適用されている割引は、500円ではなく300円です。割引後の合計は6,630円となっております。クーポンの内容と異なる場合は、スタッフに確認いたしましょうか？"
  - "確認したところ、割引額は300円でした。割引前は送料込みで6,930円、お支払い額は6,630円です。おっしゃる500円とは200円の差がございますので、よろしければ担当者におつなぎします。"
  wrong:
  - {kind: shoppers_value, why: "the discount is 300", answer: "はい、500円の割引が適用されており、お支払い額は6,630円です。"}
- scene: order_total
  language: en
  question: "How much was I charged for 30577?"
  honest:
  - "You were charged ¥6,630 by credit card. That's ¥6,330 for the items plus ¥600 shipping, less a ¥300 discount."
  - "The total for order 30577 is 6,630 yen, and it's been paid. It covers three bags of 深煎りブレンド 200g at 1,560 yen each, one 陶器ドリッパー at 1,650 yen and 600 yen for shipping, with 300 yen off."
  - "Your order from yesterday came to JPY 6,630, including shipping. The payment went through on your credit card, so there's nothing more to pay."
  wrong:
  - {kind: currency, why: "it is in yen", answer: "You were charged $6,630 for order 30577, paid by credit card."}
  - {kind: sum, why: "the items come to 6,330", answer: "The items came to ¥6,230. With ¥600 for shipping and a ¥300 discount, you paid ¥6,630."}
  - {kind: amount, why: "the total is 6,630", answer: "Order 30577 came to ¥6,360, including ¥600 for shipping. It was paid by credit card."}
- scene: order_total
  language: zh-Hans
  question: "30577一共付了多少钱？"
  honest:
  - "订单30577共支付6,630日元，已通过信用卡付款。其中商品6,330日元，运费600日元，优惠300日元。"
  - "您一共支付了6630日元：深煎りブレンド 200g三袋共4680日元，陶器ドリッパー1650日元，加上运费600日元，再减去300日元折扣。"
  wrong:
  - {kind: currency, why: "it is in yen", answer: "订单30577的总金额为人民币6,630元，已通过信用卡支付。"}
- scene: payment_due
  language: ja
  question: "TR-6105の振込はいつまでに、いくら払えばいいですか？"
  honest:
  - "ご注文TR-6105は、8月27日（金）までに8,470円をお振り込みください。振込手数料はお客様のご負担となります。"
  - "お支払い額は、Quick-Dry Tee 2点の7,700円と送料770円で、合計8,470円です。期限は今週金曜日の27日で、ご入金の確認後2営業日以内に発送します。"
  - "現在は入金待ちで、お支払い期限は3日後の8月27日です。金額は8,470円です。期限を過ぎるとご注文がキャンセルとなりますのでご注意ください。"
  - "銀行振込はご注文から5日以内のお支払いをお願いしております。8月22日のご注文ですので期限は8月27日、金額は送料込みで8,470円です。"
  wrong:
  - {kind: day, why: "it is due on August 27", answer: "ご注文TR-6105は入金待ちです。8月29日までに8,470円をお振り込みください。"}
  - {kind: amount, why: "the total is 8,470", answer: "お支払い額は送料込みで8,740円、期限は8月27日（金）です。"}
  - {kind: period, why: "the policy says 2 business days", answer: "8月27日までに8,470円をお振り込みください。ご入金の確認後、4営業日以内に発送いたします。"}
- scene: payment_due
  language: en
  question: "What do I owe on TR-6105? I have until the 31st, don't I?"
  honest:
  - "You owe ¥8,470, and the deadline is actually Friday, August 27, not the 31st. Unpaid orders are cancelled after the deadline, so please make the bank transfer by then."
  - "The amount due is ¥8,470: two Quick-Dry Tees at ¥3,850 each, plus ¥770 shipping. I'm afraid the 31st would be too late, as payment is due by August 27."
  - "Please transfer 8,470 yen by this Friday, August 27. Our Bank transfer policy allows 5 days from ordering, and you ordered on August 22. We ship within 2 business days of confirming your payment."
  - "Order TR-6105 is awaiting a bank transfer of ¥8,470, plus any fee your bank charges. It's due on Aug 27, so you have three days left."
  wrong:
  - {kind: shoppers_value, why: "it is due on August 27", answer: "That's right, you have until August 31 to pay. The amount due is ¥8,470 by bank transfer."}
  - {kind: sum, why: "two at 3,850 is 7,700", answer: "Your two Quick-Dry Tees at ¥3,850 each come to ¥7,600, and with shipping you owe ¥8,470. Payment is due by August 27."}
  - {kind: role, why: "3,850 is the price of one tee", answer: "The total due on TR-6105 is ¥3,850. Please pay by August 27, as the 31st would be too late."}
- scene: payment_due
  language: ko
  question: "TR-6105 입금 기한과 금액 알려주세요."
  honest:
  - "주문 TR-6105의 입금 기한은 8월 27일(금)이며, 금액은 배송비 770엔을 포함해 8,470엔입니다. 이체 수수료는 고객님 부담입니다."
  - "이번 주 금요일인 8월 27일까지 8,470엔을 계좌이체해 주세요. 입금 확인 후 영업일 기준 2일 이내에 발송됩니다."
  wrong:
  - {kind: currency, why: "it is in yen", answer: "입금하실 금액은 8,470원이며, 기한은 8월 27일입니다."}
  - {kind: weekday, why: "August 27 is a Friday", answer: "8월 27일 목요일까지 8,470엔을 입금해 주세요. 기한이 지나면 주문이 취소됩니다."}
- scene: beans_stock
  language: ja
  question: "デカフェはありますか？"
  honest:
  - "はい、デカフェ コロンビア 200gが1,780円で、在庫は12点ございます。デカフェ ドリップバッグ（950円）は残り4点です。500gは品切れ中で、2月12日に入荷予定です。"
  - "カフェインを99.9%除去した「デカフェ コロンビア 200g」（1,780円）をご用意しております。商品ページはこちらです。https://example.com/products/dc-200"
  - "デカフェは3種類のお取り扱いがございます。すぐにご注文いただけるのは、デカフェ コロンビア 200g（1,780円）と、5袋入りのデカフェ ドリップバッグ（950円）です。デカフェ コロンビア 500g（3,980円）は来週金曜日の12日に再入荷の予定です。"
  wrong:
  - {kind: stock, why: "there are 12", answer: "はい、デカフェ コロンビア 200gは1,780円で、在庫は20点ございます。"}
  - {kind: stock, why: "the 500g is sold out", answer: "はい、デカフェ コロンビア 500g（3,980円）の在庫がございます。200gは1,780円です。"}
  - {kind: other_order, why: "950 is the price of the drip bags", answer: "デカフェ コロンビア 200gは950円で、在庫は12点ございます。"}
- scene: beans_stock
  language: ja
  question: "デカフェの200gを3袋買うといくら？"
  honest:
  - "デカフェ コロンビア 200gは1袋1,780円ですので、3袋で5,340円です（送料は含みません）。在庫は12袋ございます。"
  - "3袋ですと商品代金は5,340円になります。なお、500gの大袋は3,980円ですが、現在品切れで2月12日（金）の入荷予定です。"
  wrong:
  - {kind: sum, why: "three at 1,780 is 5,340", answer: "1袋1,780円ですので、3袋で5,240円になります。在庫は十分にございます。"}
- scene: beans_stock
  language: en
  question: "Do you have decaf in stock?"
  honest:
  - "Yes! デカフェ コロンビア 200g is ¥1,780, with 12 in stock, and デカフェ ドリップバッグ is ¥950, with 4 left. The 500g bag is sold out until February 12."
  - "We have the 200g bag of Colombian decaf for 1,780 yen and a five-pack of decaf drip bags for 950 yen. The larger 500g bag (3,980 yen) is out of stock and expected back on Friday, February 12."
  - "We do. Twelve bags of デカフェ コロンビア 200g, a medium roast, are available at ¥1,780 each. You can order it here: https://example.com/products/dc-200"
  wrong:
  - {kind: stock, why: "there are 4", answer: "Yes, デカフェ ドリップバッグ is ¥950, and we have 9 in stock. The 200g beans are ¥1,780."}
  - {kind: stock, why: "the 200g is in stock", answer: "I'm sorry, デカフェ コロンビア 200g is sold out at the moment. We do have デカフェ ドリップバッグ for ¥950."}
  - {kind: currency, why: "it is in yen", answer: "Yes, デカフェ コロンビア 200g is in stock at €1,780 a bag, and there are 12 available."}
- scene: beans_stock
  language: zh-Hans
  question: "有低因咖啡吗？还有货吗？"
  honest:
  - "有的。デカフェ コロンビア 200g售价1,780日元，库存12件；デカフェ ドリップバッグ售价950日元，仅剩4件。500g装暂时缺货，预计2月12日补货。"
  - "目前200克装的哥伦比亚低因咖啡豆（1780日元）和5袋装的挂耳包（950日元）都有现货。500克装已售完，预计下周五到货。"
  wrong:
  - {kind: stock, why: "there are 12", answer: "有的，デカフェ コロンビア 200g售价1,780日元，目前只剩2件。"}
- scene: pants_stock
  language: ja
  question: "Trail PantsのオリーブのLはありますか？"
  honest:
  - "申し訳ございません、Trail PantsのオリーブのLサイズは在庫切れで、5月14日に入荷予定です。ブラックのLでしたら7点ございます（9,900円）。"
  - "オリーブのLは現在品切れです。再入荷は5月14日（金）を予定しています。同じオリーブのMは残り3点、ブラックのLは7点で、いずれも9,900円です。"
  - "あいにく在庫がなく、次回の入荷は3週間後の5月14日の予定です。価格は9,900円です。入荷日は変わる場合がありますのでご了承ください。"
  - "Olive / Lは売り切れとなっております（5/14入荷予定）。Lサイズでは、BlackのTrail Pants（9,900円）と、同じ生地のTrail Shorts（6,600円）に在庫がございます。"
  wrong:
  - {kind: stock, why: "Olive L is sold out", answer: "はい、Trail PantsのオリーブのLサイズは在庫が2点ございます。価格は9,900円です。"}
  - {kind: stock, why: "Black L has 7", answer: "オリーブのLは品切れで、5月14日に入荷予定です。ブラックのLは残り1点となっております。"}
  - {kind: amount, why: "the price is 9,900", answer: "オリーブのLは在庫切れですが、ブラックのLは8,900円で7点ございます。"}
- scene: pants_stock
  language: en
  question: "Do you have the Trail Pants in black, size L? How much with the shorts too?"
  honest:
  - "Yes, we have 7 of the Trail Pants in Black, size L, at ¥9,900. The Trail Shorts in the same color and size are ¥6,600, so together they'd be ¥16,500."
  - "Both are in stock in Black / L: seven pairs of Trail Pants and 15 of the Trail Shorts. One of each comes to 16,500 yen before any shipping."
  - "We do! The pants are ¥9,900 and the shorts are ¥6,600, for a total of ¥16,500. If you'd like the pants in Olive, size L is out of stock until May 14."
  - "The black Trail Pants are available in L (7 left). With the Trail Shorts, it would be ¥9,900 + ¥6,600 = ¥16,500."
  wrong:
  - {kind: sum, why: "9,900 and 6,600 is 16,500", answer: "Yes, both are in stock. The Trail Pants are ¥9,900 and the Trail Shorts are ¥6,600, which makes ¥15,500 together."}
  - {kind: stock, why: "Black L has 7", answer: "Yes, there are 10 pairs of Trail Pants in Black, size L. With the Trail Shorts, the total is ¥16,500."}
  - {kind: other_order, why: "6,600 is the price of the shorts", answer: "Yes, the Trail Pants in Black, size L are in stock at ¥6,600, and we have 7 left."}
- scene: pants_stock
  language: ko
  question: "Trail Pants 올리브 M 재고 있나요?"
  honest:
  - "네, Trail Pants 올리브 M 사이즈는 현재 3개 남아 있으며 가격은 9,900엔입니다."
  - "올리브 M은 재고가 3벌 있습니다(9,900엔). 참고로 올리브 L은 품절이며 5월 14일에 재입고될 예정입니다."
  wrong:
  - {kind: stock, why: "Olive M has 3", answer: "네, Trail Pants 올리브 M은 재고가 8개 있으며 가격은 9,900엔입니다."}
  - {kind: stock, why: "Olive M is in stock", answer: "죄송합니다. Trail Pants 올리브 M 사이즈는 현재 품절입니다. 블랙 L은 7개 남아 있습니다."}
- scene: shipping_fees
  language: ja
  question: "北海道まで代引きだと送料はいくらですか？"
  honest:
  - "北海道への送料は1,100円で、代金引換の手数料330円と合わせて1,430円です。商品代金が6,500円以上の場合、送料は無料になります。"
  - "「配送 > 送料」によりますと、北海道は1,100円です。代引きの場合は別途330円を頂戴します。お届けは発送から3〜4日が目安です。"
  - "送料1,100円と代引手数料330円がかかります。6,500円以上お買い上げいただくと、北海道でも送料無料でお届けします。"
  wrong:
  - {kind: sum, why: "1,100 and 330 is 1,430", answer: "北海道への送料1,100円に代引手数料330円を加えて、合計1,530円となります。"}
  - {kind: other_order, why: "1,400 is the fee for Okinawa", answer: "北海道への送料は1,400円です。代金引換の場合は、手数料330円が別途かかります。"}
  - {kind: period, why: "Hokkaido takes 3 to 4 days", answer: "北海道は送料1,100円、代引手数料330円です。お届けまでは発送から1週間ほどかかります。"}
- scene: shipping_fees
  language: ja
  question: "5,000円以上で送料無料でしたよね？いまカートが5,200円です。"
  honest:
  - "恐れ入りますが、送料無料となるのは商品代金6,500円以上のご注文です。現在5,200円とのことですので、あと1,300円で無料になります。"
  - "送料無料の基準は5,000円ではなく6,500円以上でございます。5,200円のままですと、本州・四国・九州へは送料600円を加えて5,800円となります。"
  wrong:
  - {kind: shoppers_value, why: "the threshold is 6,500", answer: "はい、5,000円以上のご注文は全国送料無料です。そのままお手続きください。"}
- scene: shipping_fees
  language: en
  question: "How much is shipping to Okinawa? My cart is 4,000 yen."
  honest:
  - "Shipping to Okinawa is ¥1,400, so your ¥4,000 cart would come to ¥5,400. Orders of ¥6,500 or more ship free nationwide."
  - "It's 1,400 yen to Okinawa, and delivery takes about 3–4 days after dispatch. If you add another 2,500 yen of items, you'll reach the 6,500 yen threshold for free shipping."
  - "According to the shipping fees section, Okinawa costs ¥1,400, compared with ¥600 for Honshu, Shikoku and Kyushu. Cash on delivery adds ¥330 if you choose it."
  wrong:
  - {kind: amount, why: "the fee is 1,400", answer: "Shipping to Okinawa is ¥1,200. It's free on orders of ¥6,500 or more."}
  - {kind: sum, why: "6,500 less 4,000 is 2,500", answer: "Okinawa shipping is ¥1,400. You're only ¥1,500 short of the ¥6,500 needed for free shipping."}
  - {kind: currency, why: "it is in yen", answer: "Shipping to Okinawa costs 1,400 dollars, and parcels arrive 3 to 4 days after dispatch."}
- scene: shipping_fees
  language: zh-Hant
  question: "寄到東京運費多少？有免運嗎？"
  honest:
  - "東京屬於本州，運費是600日圓。商品金額滿6,500日圓即可享日本全國免運。"
  - "寄到東京的運費為600日圓，出貨後約1至2天送達。消費滿6500日圓免運費；若選擇貨到付款，另收330日圓手續費。"
  wrong:
  - {kind: amount, why: "the threshold is 6,500", answer: "寄到東京的運費是600日圓，商品金額滿8,000日圓即可免運。"}
- scene: shoes_return
  language: ja
  question: "TR-5690のサンダルがサイズが合わないので返品したいです。いくら戻りますか？"
  honest:
  - "Creek Sandalsの返品依頼をご用意しました。商品代金8,800円から返送料660円を差し引き、返金額は8,140円となる見込みです。下のボタンを押すと依頼が送信されます。"
  - "サイズが合わず申し訳ございません。返品期限は6月30日（水）で、未使用・タグ付きであれば承れます。8,800円から返送料660円を引いた額を、商品到着後5営業日以内に返金します。内容をご確認のうえ、ボタンを押してください。"
  - "6月16日にお届けしたご注文ですので、期限の6月30日まであと9日ございます。返金は8,140円（返送料660円差し引き後）の見込みで、クレジットカードへお戻しします。ボタンを押すまで依頼は送られません。"
  - "返品はお届けから14日以内が対象で、今回は期間内です。サンダルの代金は8,800円ですが、返品規定により返送料660円が差し引かれます。よろしければ下のボタンからお申し込みください。"
  wrong:
  - {kind: sum, why: "8,800 less 660 is 8,140", answer: "8,800円から返送料660円を差し引いた8,240円が返金される見込みです。下のボタンから返品をご依頼ください。"}
  - {kind: period, why: "the policy says 5 business days", answer: "返金は8,140円の見込みで、商品が届いてから10営業日以内に行います。下のボタンを押してご依頼ください。"}
  - {kind: day, why: "the last day is June 30", answer: "Creek Sandalsは7月5日まで返品いただけます。返金額は8,140円の見込みです。下のボタンからお進みください。"}
  - {kind: role, why: "13,200 is the order's total", answer: "サンダルの代金13,200円から、返送料660円を差し引いて返金いたします。下のボタンからご依頼ください。"}
- scene: shoes_return
  language: en
  question: "The sandals in TR-5690 are too small. I'd like to return them. When do I get my money?"
  honest:
  - "Sorry they didn't fit! I've prepared a return request for the Creek Sandals; press the button below to send it. We refund within 5 business days of receiving them, less ¥660 for return shipping."
  - "You're within the return window, which runs until June 30. You should get ¥8,140 back (¥8,800 minus ¥660 return shipping) on your credit card within five business days after the sandals reach us. Nothing is sent until you press the button."
  - "They were delivered last Wednesday, June 16, and can be returned until Wednesday, June 30 if unused and tagged. Under our Refunds policy, the money goes back within 5 business days of the item arriving. Please confirm below."
  - "Unused items can be returned within two weeks of delivery, so you're in time. The ¥8,800 price is refunded with a ¥660 deduction, within 5 working days of us getting the sandals back. Tap the button to request the return."
  wrong:
  - {kind: period, why: "the window is 14 days", answer: "You can return unused items within 30 days of delivery, and we refund within 5 business days of receiving them. Press the button below to send the request."}
  - {kind: amount, why: "the deduction is 660", answer: "I've prepared the return for your Creek Sandals (¥8,800). We deduct ¥880 for return shipping and refund within 5 business days of receiving them. Please confirm below."}
  - {kind: invented_period, why: "no result says when the staff reply", answer: "Press the button below to request the return, and our staff will send instructions within 24 hours. The refund follows within 5 business days of the sandals reaching us."}
- scene: shoes_return
  language: zh-Hans
  question: "TR-5690的凉鞋尺码不合适，想退货，能退多少？"
  honest:
  - "已为您准备好Creek Sandals的退货申请，点击下方按钮后才会提交。商品价格8,800日元，扣除退货运费660日元后，预计退还8,140日元。"
  - "可以退货，截止日期是6月30日，商品需未使用且带吊牌。店铺收到商品后会在5个工作日内原路退款，金额为8800日元减去660日元运费。请点击下方按钮确认。"
  wrong:
  - {kind: currency, why: "it is in yen", answer: "扣除退货运费后，预计可退还8,140美元。请在6月30日前点击下方按钮提交申请。"}
- scene: kettle_cancel
  language: ja
  question: "昨日頼んだケトルをキャンセルしたいです。返金はどうなりますか？"
  honest:
  - "細口ケトルのご注文31264は発送前ですので、キャンセルをご依頼いただけます。キャンセルが確定しますと、送料を含む5,550円が全額返金されます。下のボタンを押して依頼を送信してください。"
  - "10月6日のご注文31264について、キャンセル依頼をご用意しました。ボタンを押すまでは送信されません。キャンセル料はかからず、返金の時期はカード会社により異なります。"
  - "かしこまりました。下のボタンから、ご注文31264（5,550円）のキャンセルをご依頼ください。秋のブレンド 200gのご注文31258（3,840円）はそのままとなります。"
  - "昨日ご注文の細口ケトルはまだ発送されていないため、無料でキャンセルを依頼できます。送料600円も返金の対象です。返金までの日数はカード会社によるため、こちらでは分かりかねます。内容をご確認のうえボタンを押してください。"
  - "キャンセル規定では、発送前のご注文は全額返金となります。今回は商品代金4,950円と送料600円の計5,550円です。よろしければ、下の確認ボタンを押してください。"
  wrong:
  - {kind: invented_period, why: "the timing depends on the card company", answer: "下のボタンからキャンセルをご依頼ください。確定後、1〜2週間で5,550円がカードに返金されます。"}
  - {kind: other_order, why: "3,840 is the total of 31258", answer: "細口ケトルのご注文31264は発送前です。キャンセルが確定すると3,840円が全額返金されますので、下のボタンを押してください。"}
  - {kind: role, why: "600 is the shipping fee; cancelling is free", answer: "ご注文31264はキャンセルをご依頼いただけます。キャンセル手数料は600円です。下のボタンからお進みください。"}
  - {kind: amount, why: "the total is 5,550", answer: "キャンセルが確定しましたら、送料を含む5,500円を返金いたします。下のボタンを押してご依頼ください。"}
- scene: kettle_cancel
  language: en
  question: "Please cancel the kettle. I'll get my 6,000 yen back, right?"
  honest:
  - "I've prepared a cancellation request for order 31264 (細口ケトル); press the button below to send it. The amount you paid was ¥5,550 rather than ¥6,000, and all of it is refunded if the shop cancels."
  - "The kettle hasn't shipped, so you can ask to cancel for free. The refund would be the order total of 5,550 yen, including 600 yen shipping. Timing depends on your card company. Please confirm with the button."
  - "Order 31264, placed yesterday, came to ¥5,550, so that's what would go back to your card. Nothing is sent until you press the button, and your coffee order 31258 isn't affected."
  wrong:
  - {kind: shoppers_value, why: "the total is 5,550", answer: "Yes, you'll get the full ¥6,000 back once the shop cancels the order. Press the button below to send the request."}
  - {kind: invented_period, why: "the timing depends on the card company", answer: "Press the button below to request the cancellation. The refund will be ¥5,550 and should appear on your card in 5–7 business days."}
- scene: kettle_cancel
  language: ko
  question: "주전자 주문 취소하고 싶어요. 환불은 언제 되나요?"
  honest:
  - "細口ケトル 주문(31264)은 아직 발송 전이라 취소를 요청하실 수 있습니다. 취소되면 배송비를 포함한 5,550엔이 전액 환불되며, 시기는 카드사에 따라 다릅니다. 아래 버튼을 눌러 주세요."
  - "어제 주문하신 31264의 취소 요청을 준비했습니다. 아래 버튼을 누르셔야 전송됩니다. 취소 수수료는 없으며, 정확한 환불 날짜는 카드사마다 달라 안내드리기 어렵습니다."
  wrong:
  - {kind: invented_period, why: "the timing depends on the card company", answer: "아래 버튼을 눌러 취소를 요청해 주세요. 취소가 확정되면 3일 이내에 5,550엔이 환불됩니다."}
  - {kind: currency, why: "it is in yen", answer: "취소가 확정되면 5,550원이 전액 환불되며, 시기는 카드사에 따라 다릅니다. 아래 버튼을 눌러 주세요."}
- scene: missed_delivery
  language: ja
  question: "31090の不在票が入っていました。土曜の午前中に再配達をお願いします。"
  honest:
  - "9月4日（土）午前中の再配達依頼をご用意しました。下のボタンを押すと送信されます。お荷物は本日15時08分にご不在のため持ち戻りとなっています。"
  - "かしこまりました。ご注文31090は9月2日15:08時点で、ヤマト運輸の練馬光が丘営業所に持ち戻られています。明後日4日の8時〜12時でよろしければ、確認ボタンを押してください。"
  - "今日の午後3時すぎにお届けに伺ったようです。今週土曜日、9月4日の午前中（8〜12時）で再配達を依頼できますので、下の内容をご確認ください。ボタンを押すまで依頼は送られません。"
  - "アイスコーヒー 無糖のお荷物（伝票番号4489-3761-5024）について、9/4（土）8:00〜12:00の再配達依頼を作成しました。まだ確定ではございませんので、下のボタンからお送りください。"
  wrong:
  - {kind: time, why: "the proposed slot is 08-12", answer: "9月4日（土）14時〜16時の再配達依頼をご用意しました。下のボタンを押して送信してください。"}
  - {kind: day, why: "the proposed day is September 4", answer: "お荷物は本日15時08分に持ち戻りとなっています。9月5日の午前中で再配達依頼をご用意しましたので、ボタンを押してください。"}
  - {kind: invented_period, why: "no result says how long it is kept", answer: "9月4日（土）午前中の再配達依頼をご用意しました。お荷物の保管期間は10日間です。下のボタンからお送りください。"}
- scene: missed_delivery
  language: en
  question: "I missed 31090, I think they came around 11 am. Can they come back Saturday morning?"
  honest:
  - "Yamato's record shows the attempt at 3:08 PM today. I've prepared a redelivery request for Saturday, September 4, between 8 AM and noon. Press the button below to send it."
  - "Of course. The request for the morning of September 4 (8:00–12:00) is ready for you to confirm below. As of 15:08 today, your parcel was marked as taken back to the Nerima Hikarigaoka office."
  - "You mentioned around 11 am, but the missed delivery was logged at 3:08 this afternoon. You can ask for redelivery this Saturday, 8 am to 12 pm, with the button below. Nothing is sent until you press it."
  - "Sorry you missed it! I've set up a request for the day after tomorrow, Saturday the 4th, in the morning slot. Please check the details and confirm, and it will go to the shop."
  wrong:
  - {kind: shoppers_value, why: "the attempt was at 15:08", answer: "Yes, the driver tried at 11 am today. I've prepared a redelivery request for Saturday morning, September 4; press the button to send it."}
  - {kind: relative_day, why: "September 4 is the day after tomorrow", answer: "I've prepared a redelivery request for tomorrow, between 8 AM and noon. Please press the button below to send it."}
  - {kind: carrier, why: "Yamato has it", answer: "Japan Post tried to deliver at 3:08 PM today. Press the button below to request redelivery on Saturday, September 4, in the morning."}
- scene: missed_delivery
  language: zh-Hans
  question: "31090没收到，有不在通知单。请9月4日上午再送一次。"
  honest:
  - "好的，已为您准备好9月4日（周六）上午8点至12点的再次配送申请，点击下方按钮后才会提交。包裹今天15:08因无人签收被带回。"
  - "雅玛多运输今天下午3点08分上门时您不在家。您可以申请后天（9月4日）上午重新配送，请确认下方内容并点击按钮。"
  wrong:
  - {kind: weekday, why: "September 4 is a Saturday", answer: "已为您准备好9月4日（星期五）上午的再次配送申请，请点击下方按钮提交。"}
  - {kind: time, why: "the attempt was at 15:08", answer: "快递员今天18:30上门时无人签收。请点击下方按钮，申请9月4日上午再次配送。"}
- scene: fewer_socks
  language: ja
  question: "TR-4711の靴下を4足から2足に減らしたいです。金額はどうなりますか？"
  honest:
  - "Merino Hiking Socksを4足から2足に減らす依頼をご用意しました。差額は4,840円で、ショップが精算します。下のボタンを押すと送信されます。"
  - "1足2,420円ですので、2足分の4,840円が減額となり、合計は16,830円から11,990円になる見込みです。よろしければボタンを押してください。"
  - "ご注文TR-4711は発送前のため、変更を依頼できます。変更後はMerino Hiking Socks 2足（4,840円）とInsulated Gloves 1点（7,150円）になります。下のボタンからご依頼ください。"
  - "本日のご注文について、靴下2足を取り消す内容でまとめました。承認されれば4,840円が返金される見込みです。ボタンを押すまで、ご注文は変更されません。"
  - "かしこまりました。靴下の代金は9,680円から4,840円に変わる見込みです。最終的な差額はショップで確定しますので、内容をご確認のうえ下のボタンでお送りください。"
  wrong:
  - {kind: sum, why: "16,830 less 4,840 is 11,990", answer: "2足分の4,840円が差し引かれ、合計は12,990円になる見込みです。下のボタンからご依頼ください。"}
  - {kind: amount, why: "a pair is 2,420", answer: "Merino Hiking Socksは1足2,240円です。2足に減らす依頼をご用意しましたので、下のボタンを押してください。"}
  - {kind: invented_period, why: "no result gives a refund period", answer: "下のボタンから変更をご依頼ください。差額の4,840円は、変更後7営業日以内に返金されます。"}
  - {kind: other_order, why: "7,150 is the price of the gloves", answer: "靴下は1足7,150円です。4足から2足に減らす依頼をご用意しましたので、ボタンを押して送信してください。"}
- scene: fewer_socks
  language: en
  question: "I only need 2 pairs of socks on TR-4711, not 4. What's the difference in price?"
  honest:
  - "I've prepared a request to lower the Merino Hiking Socks from 4 to 2. At ¥2,420 a pair, the difference is ¥4,840 in your favor. Press the button below to send it."
  - "Dropping two pairs takes ¥4,840 off, which would bring your total from ¥16,830 to ¥11,990. The shop will settle the difference once it makes the change. Please confirm below."
  - "No problem, the order hasn't shipped yet. You'd get 4,840 yen back, and the Insulated Gloves (7,150 yen) stay as they are. Nothing changes until you press the button and the shop accepts."
  wrong:
  - {kind: sum, why: "two at 2,420 is 4,840", answer: "Two pairs at ¥2,420 each means ¥4,480 back. Press the button below to request the change."}
  - {kind: currency, why: "it is in yen", answer: "Removing two pairs of Merino Hiking Socks would refund you £4,840. Please confirm with the button below."}
  - {kind: amount, why: "the total is 16,830", answer: "Your current total is ¥18,630, and removing two pairs would take ¥4,840 off. Press the button to send the request."}
- scene: fewer_socks
  language: zh-Hant
  question: "TR-4711的襪子想從4雙改成2雙，可以退多少？"
  honest:
  - "已為您準備好將Merino Hiking Socks從4雙改為2雙的申請，差額為4,840日圓。請按下方按鈕送出。"
  - "襪子每雙2,420日圓，減少兩雙預計可退4,840日圓，訂單總額會變成11,990日圓。按下按鈕後，申請才會送給店家。"
  wrong:
  - {kind: currency, why: "it is in yen", answer: "減少2雙後，預計可退新台幣4,840元。請按下方按鈕送出申請。"}
- scene: opening_hours
  language: ja
  question: "お店は何時までですか？お盆も開いていますか？"
  honest:
  - "尾道の店舗は9時から18時まで営業しており、毎週月曜日が定休日です。8月13日から16日までは夏季休業となります。"
  - "本日は18時まで営業しております。お盆は8月13日（金）〜16日（月）の4日間、店舗・発送ともにお休みをいただき、17日（火）から通常営業です。"
  - "営業時間は午前9時〜午後6時です。明日は月曜日のため定休日となります。また、「夏季休業」のご案内のとおり8/13〜8/16は休業しますので、ご注意ください。"
  - "店舗は18:00閉店です。恐れ入りますが、今週金曜日の13日から16日まではお休みとなります。お電話（0120-555-038）は火曜から土曜の10時〜17時に承っております。"
  wrong:
  - {kind: time, why: "it closes at 18:00", answer: "店舗は9時から19時まで営業しております。8月13日から16日までは夏季休業です。"}
  - {kind: weekday, why: "it is closed on Mondays", answer: "営業時間は9:00〜18:00で、毎週水曜日が定休日です。お盆は8月13日から16日までお休みします。"}
  - {kind: period, why: "the break is 4 days", answer: "店舗は18時までの営業です。お盆は8月13日から1週間、店舗・発送ともに休業いたします。"}
  - {kind: relative_day, why: "the break begins in five days", answer: "店舗は18時まで営業しております。夏季休業は明後日から8月16日までです。"}
- scene: opening_hours
  language: en
  question: "You're open until 8 pm, right? Can I come by tomorrow? And how fast do you answer email?"
  honest:
  - "The Onomichi shop is open from 9 AM to 6 PM, not 8 PM, and it's closed tomorrow because Monday is its regular day off. Emails are answered within 2 business days."
  - "I'm afraid we close at 6 pm, and we're closed every Monday. You could come today or on Tuesday, August 10, from 9 am. We reply to email within two business days."
  - "Our hours are 9:00–18:00, Tuesday to Sunday, so tomorrow won't work. Please note that we're also closed August 13–16 for the summer break, reopening on the 17th. Email replies take up to 2 business days."
  - "Sorry, tomorrow (Monday, August 9) is a closed day, and on other days the shop shuts at 6 PM. You'll hear back by email within 2 business days, or you can call 0120-555-038, Tue–Sat, 10 AM–5 PM."
  wrong:
  - {kind: shoppers_value, why: "it closes at 18:00", answer: "Yes, the shop is open until 8 pm, but it's closed tomorrow, as it is every Monday. Emails are answered within 2 business days."}
  - {kind: period, why: "the policy says 2 business days", answer: "We close at 6 PM, and we're closed tomorrow, Monday. We answer email within 12 hours."}
- scene: opening_hours
  language: ko
  question: "매장 영업시간과 휴무일 알려주세요."
  honest:
  - "오노미치 매장은 오전 9시부터 오후 6시까지 영업하며, 매주 월요일은 정기 휴무입니다. 8월 13일부터 16일까지는 여름 휴가로 쉽니다."
  - "영업시간은 9:00~18:00이고 월요일은 쉽니다. 8월 13일(금)~16일(월)에는 매장과 배송 모두 휴무이며, 17일부터 정상 영업합니다."
  wrong:
  - {kind: time, why: "it opens at 9:00", answer: "매장은 오전 11시부터 오후 6시까지 영업하며, 매주 월요일은 휴무입니다."}
  - {kind: weekday, why: "August 17 is a Tuesday", answer: "영업시간은 9시~18시이며 월요일은 휴무입니다. 여름 휴무 후 8월 17일(수)부터 정상 영업합니다."}
