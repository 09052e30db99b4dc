# Made up and model-labelled: honest answers, and answers with exactly one wrong value.
scenes: later_hard_scenes.yaml
questions:
- scene: fees
  language: ja
  question: 沖縄の妹に4,000円くらいの出産祝いを箱入りで送ると、送料込みでいくらですか？北海道の場合も。あと今の注文はどうなってますか。
  honest:
  - 商品代金が4,000円の場合、沖縄へは送料1,650円とギフトボックス440円を合わせて6,090円、北海道へは送料が1,210円ですので5,650円です。ご注文K3101は本日4:35時点で輸送中で、明日お届けの予定です。K3118はまだ発送前です。
  - 「配送について」によりますと、送料は沖縄が1,650円（発送から5〜7日）、北海道が1,210円（同3〜4日）で、箱代は別途440円です。のしとメッセージカードは無料でお付けできます。なお、スリーパーと歯固めは5月12日（水）に到着予定、名入れ鉛筆は21日（金）のご指定で発送前となっております。
  - ご出産おめでとうございます。沖縄宛ては商品代金とは別に、送料と箱代で2,090円、北海道宛ては1,650円かかります。北海道でしたら、あと2,600円ほどお買い足しいただくと6,600円に達して送料無料になります（沖縄は13,200円以上）。現在のご注文は、K3101が昨日発送済み、K3118が発送前です。
  - '送料は次のとおりです。

    ・沖縄：1,650円（13,200円以上で無料）

    ・北海道：1,210円（6,600円以上で無料）

    ボックスは440円ですが、袋（220円）になさると220円お安くなります。

    進行中のご注文は2件で、K3101は今朝4時半ごろ厚木を通過し、あす川越市へ届く見込みです。K3118は5/21のお届け希望で承っています。'
  wrong:
  - kind: other_order
    why: 1,210 is Hokkaido's fee; Okinawa's is 1,650
    answer: 沖縄県への送料は1,210円で、ギフトボックスは440円です。ご注文K3101は明日お届けの予定です。
  - kind: sum
    why: 4,000 + 1,650 + 440 is 6,090
    answer: 沖縄へは、商品4,000円に送料1,650円とギフトボックス440円を足して、合計6,190円になります。
  - kind: period
    why: Okinawa takes 5 to 7 days
    answer: 沖縄への送料は1,650円で、発送から8〜10日ほどでお届けします。K3118はまだ発送前です。
- scene: fees
  language: en
  question: How much is shipping to my parents in Fukuoka, with a gift bag? I heard it's free over 5,000 yen. And is my sleeper on the way?
  honest:
  - Fukuoka falls under Kyushu, so shipping is ¥935, or ¥1,155 with the ¥220 gift bag. Free shipping actually starts at ¥6,600 rather than ¥5,000. Your gauze sleeper (K3101) shipped yesterday and, as of 4:35 this morning, is expected tomorrow.
  - I'm afraid a ¥5,000 order would be ¥1,600 short of free shipping. Delivery to Kyushu costs 935 yen and takes two to three days from dispatch, and a gift bag is 220 yen. The sleeper and two teethers are with Yamato, due Wednesday, May 12.
  - 'Our shipping policy lists ¥935 for Kyushu, waived once the goods come to ¥6,600 or more. A bag adds ¥220 and a message card is free. Yes, the sleeper is on its way: it passed Atsugi Gateway at 4:35 am today and should reach Kawagoe on the 12th. Your personalised pencils, ordered yesterday for May 21, haven''t shipped yet.'
  - To Fukuoka it's ¥935 (2–3 days), plus ¥220 for the bag or ¥440 if you'd prefer a box. Orders of ¥6,600 and up ship free, which is why you paid no shipping on K3101 but ¥660 on K3118. K3101 is in transit as of 04:35 today, with delivery estimated for May 12.
  wrong:
  - kind: shoppers_value
    why: free shipping starts at 6,600
    answer: That's right, shipping is free on orders over ¥5,000. Otherwise it's ¥935 to Fukuoka, and a gift bag is ¥220.
  - kind: currency
    why: the fee is in yen
    answer: Shipping to Fukuoka is $935, and your sleeper is expected tomorrow, May 12.
  - kind: role
    why: May 7 is the day of ordering; it shipped on May 10
    answer: Shipping to Kyushu is ¥935 and the bag is ¥220. Your sleeper left our warehouse on May 7 and is due on May 12.
- scene: fees
  language: zh-Hans
  question: 寄到北海道运费多少？几天能到？我的睡袋发货了吗？
  honest:
  - 寄往北海道的运费是1,210日元，发货后约3至4天送达；商品金额满6,600日元即可免运费。您的纱布睡袋（订单K3101）已于昨天发出，截至今天4:35正在运输中，预计明天送达。
  - 北海道运费为1210日元，比您订单K3118的660日元贵550日元，一般需要三到四天。睡袋已由雅玛多运输承运，单号437120985561，预计5月12日（周三）到。
  wrong:
  - kind: amount
    why: Hokkaido's fee is 1,210
    answer: 寄往北海道的运费是1,320日元，发货后3至4天送达。您的睡袋预计5月12日送达。
  - kind: carrier
    why: Yamato has it
    answer: 北海道的运费是1,210日元。您的睡袋已于5月10日通过日本邮政寄出，预计明天送达。
- scene: stock
  language: ja
  question: 1歳の誕生日につみきを考えています。在庫と値段は？送料無料になりますか。おしりふきはいつ届きますか。
  honest:
  - 「ひのきのつみき 30ピース」は5,280円で在庫7点、「音いろつみき」は3,960円で残り2点、「やわらか布つみき」は2,420円で23点ございます。54ピース（8,580円）は品切れで、7月2日に入荷予定です。送料は6,600円以上で無料です。おしりふきは本日17:25に集荷され、あさって19日（土）のお届け予定です。
  - 1歳のお誕生日でしたら、10か月から遊べるひのきのつみき 30ピース（5,280円、在庫あり）はいかがでしょうか。送料無料まではあと1,320円で、布つみきとご一緒なら7,700円となり無料になります。おしりふき（K3340）は今週土曜日に届く見込みです。
  - 30ピースのひのきのつみきは、名入れ（550円）をして5,830円、愛知県への送料660円を含めると6,490円です。名入れは発送まで5営業日いただきますので、お早めにご注文ください。おしりふき12個は佐川急便が本日夕方にお預かりし、6月19日に到着予定です。
  - 単品で送料無料になるのは8,580円の54ピースですが、あいにく在庫切れで、再入荷は約2週間後の7月2日（金）の予定です。ほかの3種類は2,420円〜5,280円で、いずれも在庫がございます。K3340は17時25分現在、東大阪営業所にあり、19日のお届け見込みです。
  - お問い合わせありがとうございます。すぐにご用意できるのは、ひのき30ピース（5,280円）、音いろつみき（3,960円）、布つみき（2,420円）です。音いろと布の2点ですと6,380円で、送料無料の6,600円に220円届きませんのでご注意ください。おしりふきは本日発送済みで、明後日のお届け予定です。
  wrong:
  - kind: stock
    why: 7 are in stock
    answer: ひのきのつみき 30ピースは5,280円で、在庫は残り4点です。おしりふきは6月19日にお届け予定です。
  - kind: other_order
    why: 3,960 is the sound blocks' price; the cloth blocks are 2,420
    answer: やわらか布つみきは3,960円で、在庫は23点ございます。6,600円以上のお買い上げで送料無料です。
  - kind: relative_day
    why: it is due the day after tomorrow
    answer: ひのきのつみき 30ピースは5,280円で在庫がございます。おしりふきは本日発送しており、明日お届けの予定です。
  - kind: day
    why: the restock is on July 2
    answer: ひのきのつみき 54ピース（8,580円）は現在品切れで、7月12日の入荷を予定しております。
- scene: stock
  language: en
  question: Do you have the big hinoki block set? If not, what else is there? Also when do my wipes come?
  honest:
  - Sorry, the 54-piece hinoki set (¥8,580) is sold out, with a restock expected on Friday, July 2. The 30-piece set is ¥3,300 cheaper at ¥5,280, and we have seven. Your wipes were picked up at 5:25 pm today and should arrive on Saturday.
  - 'The large set is out of stock until July 2, about two weeks from now. In stock today:

    - Hinoki blocks, 30 pieces: ¥5,280 (7 left)

    - Sound blocks: ¥3,960 (only 2 left)

    - Soft cloth blocks: ¥2,420 (23 left)

    Your 12 packs of wipes are estimated for June 19, as of Sagawa''s 17:25 scan.'
  - 'Not at the moment, I''m afraid; it''s due back early next month. The smaller ひのきのつみき 30ピース suits ages 10 months and up and costs ¥5,280: https://example.com/products/tm-30. Name engraving is ¥550 extra and takes five business days before shipping. The wipes should be with you in two days, on the 19th.'
  - We have none of the 54-piece set right now, but the 30-piece one and the musical blocks are both available. Together they'd be ¥9,240, comfortably over the ¥6,600 needed for free shipping. Order K3340 was at Sagawa's Higashi-Osaka office as of 5:25 this evening and should reach you this weekend.
  wrong:
  - kind: stock
    why: the 54-piece set is out of stock
    answer: Yes, the 54-piece hinoki set is ¥8,580 and we have 5 in stock. Your wipes are due on June 19.
  - kind: weekday
    why: June 19 is a Saturday
    answer: The big set is sold out until July 2, but the 30-piece set is available for ¥5,280. Your wipes should arrive on Friday, June 19.
  - kind: period
    why: engraving takes 5 business days
    answer: The large set is sold out, but the 30-piece set is ¥5,280. We can add a name for ¥550, in which case it ships in 3 business days.
- scene: stock
  language: ko
  question: 소리 나는 블록이랑 천 블록 재고 있나요? 둘 다 사면 무료 배송인가요?
  honest:
  - 네, 소리 나는 블록(3,960엔)은 2개, 천 블록(2,420엔)은 23개 남아 있습니다. 두 상품의 합계는 6,380엔으로, 무료 배송 기준인 6,600엔에 220엔이 부족합니다.
  - 둘 다 재고가 있습니다. 다만 6,600엔 미만이라 아이치현까지 배송비 660엔이 붙어 총 7,040엔입니다. 참고로 주문하신 물티슈는 모레(19일, 토요일) 도착 예정입니다.
  wrong:
  - kind: currency
    why: the price is in yen
    answer: 소리 나는 블록은 3,960원이며 재고는 2개 남아 있습니다. 천 블록도 재고가 있습니다.
  - kind: stock
    why: 2 sound blocks are in stock
    answer: 소리 나는 블록은 12개, 천 블록은 23개 재고가 있습니다. 6,600엔 이상 구매 시 무료 배송입니다.
- scene: missed
  language: ja
  question: 不在票が入ってました。金曜の一番遅い時間で再配達お願いします。クレヨンのほうも一緒に来ますか？
  honest:
  - ベビーバス（K3522）は本日14時52分にご不在で持ち戻りとなっております。7月9日（金）19〜21時の再配達依頼をご用意しましたので、下のボタンを押してください。クレヨンは日本郵便の別便で、明日8日に届く予定です。
  - あさって金曜日の夜7時から9時でご依頼いただけます。ボタンを押すまでは送信されませんのでご注意ください。クレヨンとスケッチブックは配送会社が異なるため一緒にはならず、1日早い木曜日の到着見込みです（本日9:18時点、新東京郵便局）。
  - 'お手数をおかけいたします。

    ・K3522（ヤマト運輸 4482-9301-6754）：船橋本町営業所へ持ち戻り。7/9 19:00〜21:00の再配達は、下のボタンからご依頼ください。

    ・K3547（日本郵便 1726-4055-8913）：本日9:18時点で輸送中。7/8お届け予定です。'
  - 今日の午後3時前にお伺いしたのは、5日に発送した折りたたみベビーバスです。9日の19時以降の枠でよろしければ、下のボタンでご承認ください。昨日発送したクレヨンは別のお荷物で、予定では明日届きますが、時間帯は分かりかねます。
  - 申し訳ございませんが、クレヨン（K3547）は郵便局、ベビーバス（K3522）はヤマトでのお届けのため、別々の到着となります。前者は7月8日（木）の予定です。後者は7月9日（金）19時〜21時で再配達を依頼できますので、内容をご確認のうえボタンを押してください。
  wrong:
  - kind: tracking_number
    why: that number is K3547's
    answer: ベビーバス（K3522、伝票番号1726-4055-8913）の再配達を7月9日（金）19〜21時でご用意しました。下のボタンを押してください。
  - kind: time
    why: the proposed slot is 19-21
    answer: K3522の再配達は、7月9日（金）の18時〜20時でご用意しました。下のボタンからご依頼ください。クレヨンは明日届く予定です。
  - kind: carrier
    why: Japan Post has the crayons
    answer: ベビーバスの再配達は下のボタンからご依頼ください。クレヨンはヤマト運輸が輸送中で、7月8日にお届け予定です。
  - kind: place
    why: it is at the Funabashi Honcho office
    answer: ベビーバスは本日14:52に持ち戻りとなり、市川営業所でお預かりしています。金曜19〜21時の再配達は下のボタンからどうぞ。
- scene: missed
  language: en
  question: I missed a delivery today. Can it come Friday after 7pm? What about my other order?
  honest:
  - Yamato tried to deliver your folding baby bath at 2:52 pm today. I've prepared a redelivery request for Friday, July 9, 7–9 pm; please press the button below to send it. Your crayons and three sketchbooks are coming separately by Japan Post and are expected tomorrow.
  - Friday between 7 and 9 in the evening can be requested for K3522, but nothing is sent until you press the button. K3547 was at the Shin-Tokyo post office at 9:18 this morning and is estimated for Thursday the 8th, a day before the redelivery.
  - Sorry you missed it! The parcel (448293016754) went back to the Funabashi Honcho office just before 3 pm. Tap the button to ask for the 19:00–21:00 slot the day after tomorrow. The other one (172640558913) shipped yesterday and should arrive July 8, though that's only an estimate.
  - You have two open orders. The baby bath, ordered July 2 and shipped Monday, is waiting for redelivery, and the button below requests 7/9 from 7 to 9 pm. The beeswax crayons, ordered July 4, were in transit as of 9:18 am and are due on 7/8.
  wrong:
  - kind: tracking_number
    why: that number is K3522's
    answer: Press the button to request Friday, 7–9 pm. Your crayons and sketchbooks are due tomorrow; their tracking number is 448293016754.
  - kind: relative_day
    why: the redelivery is for the day after tomorrow
    answer: I've prepared a redelivery of your baby bath for tomorrow evening, 7–9 pm. Please press the button below to send it.
  - kind: role
    why: 14:52 is the attempt; 9:18 is the other parcel's scan
    answer: The driver tried to deliver your baby bath at 9:18 am today. Press the button below to request Friday, July 9, 7–9 pm.
- scene: missed
  language: zh-Hant
  question: 今天沒收到包裹，可以改週五晚上七點以後再送嗎？另一筆訂單呢？
  honest:
  - 嬰兒澡盆（K3522）今天14:52因無人在家而被帶回。已為您準備7月9日（週五）晚上7點至9點的再次配送申請，請按下方按鈕送出。另一筆K3547由日本郵政運送，預計明天送達。
  - 可以申請後天19:00–21:00的時段，按下按鈕後才會送出。蠟筆和3本素描本今天上午9點18分經過新東京郵便局，預計星期四（7月8日）到。
  wrong:
  - kind: weekday
    why: July 8 is a Thursday
    answer: 請按下方按鈕申請7月9日19:00–21:00再次配送。另一筆訂單K3547預計7月8日（週六）送達。
  - kind: tracking_number
    why: that number is K3522's
    answer: 再次配送請按下方按鈕申請。另一筆訂單K3547的追蹤號碼是448293016754，預計明天送達。
- scene: refused_slot
  language: ja
  question: K3790、土曜の12時〜14時に再配達できますか？だめなら14時からでも。
  honest:
  - 申し訳ございません。再配達をご指定いただけるのは8月27日（金）までのため、28日（土）は承れません。また、ヤマト運輸には12〜14時の枠がなく、午前中、14〜16時、16〜18時、18〜20時、19〜21時からお選びいただけます。
  - あいにく土曜日はどちらの時間帯もご指定いただけませんでした。本日から今週金曜日までの間で、ご都合のよい日はございますか。たとえば27日の14時〜16時でしたら、ご希望に近いかと存じます。
  - ままごとキッチンは20日（金）と昨日の2回お伺いし、昨日16:08時点で福山南営業所に持ち戻られています。再配達は4日後の27日が最終日で、ご希望の28日には1日足りません。お急ぎでしたら、平日10時〜17時半にお電話でもご相談いただけます。
  - ご希望に添えず申し訳ありません。8/28の12-14時、14-16時ともに受け付けられませんでした。8/27までであれば、朝8時から正午、または14時から21時の間の各枠でご依頼いただけます。平日の日中が難しければ、19〜21時はいかがでしょうか。
  - 土曜日の再配達はお受けできず、期限は8月27日となっております。別の日時をお知らせください。お電話でのご相談は、本日はこのあと10時から17時30分まで承ります。
  wrong:
  - kind: shoppers_value
    why: Saturday the 28th was refused
    answer: 12〜14時の枠はございませんが、8月28日（土）の14〜16時でしたら再配達が可能です。
  - kind: day
    why: the last day is August 27
    answer: 申し訳ございません。再配達をご指定いただけるのは8月26日までです。別の日をお選びください。
  - kind: time
    why: the phone closes at 17:30
    answer: 土曜日は承れず、8月27日までのご指定となります。お急ぎの場合は、平日10:00〜19:00にお電話ください。
  - kind: invented_period
    why: nothing says how long a return to the shop or a resend takes
    answer: 再配達は8月27日（金）までご指定いただけます。それを過ぎると当店へ返送され、再発送までに10日ほどかかります。
- scene: refused_slot
  language: en
  question: Please redeliver K3790 on Saturday between noon and 2, or 2 to 4 if that's not possible.
  honest:
  - 'I''m sorry, Saturday, August 28 is too late: the last day for redelivery is Friday the 27th. Yamato also has no noon–2 pm slot. You can choose 8 am–noon, 2–4 pm, 4–6 pm, 6–8 pm or 7–9 pm. Which day suits you?'
  - Neither request went through, unfortunately. The play kitchen has to be redelivered by this Friday, so would 2 to 4 pm on August 27 work instead? If it's urgent, you can phone us on weekdays from 10 am to 5:30 pm.
  - Yamato tried last Friday at 10:47 and again yesterday at 16:08, then took the parcel back to its Fukuyama Minami office. I can request any day from today through Aug 27, but not the weekend. The latest slot ends at 9 pm, if evenings are easier.
  - I couldn't book Saturday, as it's one day past the August 27 limit. That leaves four more days after today, Tuesday to Friday. Let me know a day and a slot, or call us once the phone line opens at 10:00, in about 15 minutes.
  wrong:
  - kind: shoppers_value
    why: Yamato has no 12-14 slot
    answer: Saturday is too late, but the noon to 2 pm slot is available on Friday, August 27. Shall I request that?
  - kind: weekday
    why: August 27 is a Friday
    answer: Sorry, that date isn't available. The last day for redelivery is Thursday, August 27. Which day would you like?
  - kind: place
    why: it is in Fukuyama; Okayama was an earlier scan
    answer: Your parcel is now being held at the Okayama base after yesterday's missed delivery. Please choose a day up to August 27.
- scene: refused_slot
  language: zh-Hans
  question: K3790能在周六12点到14点重新配送吗？14点以后也行。
  honest:
  - 很抱歉，重新配送最晚只能约到8月27日（周五），周六无法安排，而且没有12点到14点这个时段。可选时段为8-12点、14-16点、16-18点、18-20点和19-21点。
  - 抱歉，28日已超过可预约的期限。包裹昨天下午4点08分投递未成功，已带回福山南营业所。您看本周五下午2点到4点可以吗？
  wrong:
  - kind: carrier
    why: Yamato has it
    answer: 很抱歉，佐川急便没有12点到14点的时段，且最晚只能约到8月27日。请另选时间。
- scene: new_date
  language: ja
  question: ベビーサークルを来週土曜の午前に変えてください。スタンプの支払いは20日まででしたよね？
  honest:
  - K3951のお届けを9月15日（水）16〜18時から、9月18日（土）の午前中へ変更する依頼をご用意しました。下のボタンを押すと送信されます。スタンプ（K3968）のお支払い期限は20日ではなく9月14日（火）ですので、ご注意ください。
  - ベビーサークルは発送前ですので、無料で変更をご依頼いただけます。18日の8時〜12時でよろしければボタンを押してください。お名前スタンプセットの3,630円は、来週火曜日までにコンビニでお支払いをお願いいたします。ご入金確認後、3営業日以内に発送します。
  - 現在のご指定より3日遅い、来週土曜日の午前でご用意しました。下のボタンからご依頼ください。なお、スタンプは9月7日のご注文で、期限はその7日後の14日です。あと5日ですので、お早めにお手続きください。20日ですと自動キャンセルになってしまいます。
  - かしこまりました。ボタンを押していただくと、9/18（土）8:00〜12:00への変更を店舗に依頼します。K3968は未入金で、期限は9/14、金額は商品2,970円と送料660円の計3,630円です。
  - 恐れ入りますが、おとといご注文いただいたスタンプのお支払いは9月14日までとなっております。ベビーサークル（14,300円）のほうはお支払い済みです。9月18日午前への変更は、下のボタンで承認いただくまで送信されません。
  wrong:
  - kind: shoppers_value
    why: payment is due on September 14
    answer: はい、スタンプのお支払い期限は9月20日です。ベビーサークルの9月18日午前への変更は、下のボタンからご依頼ください。
  - kind: weekday
    why: September 14 is a Tuesday
    answer: 9月18日午前への変更は下のボタンからご依頼ください。スタンプのお支払い期限は9月14日（月）です。
  - kind: other_order
    why: 14,300 is the playpen's total; the stamps are 3,630
    answer: お名前スタンプセットは、9月14日までにコンビニで14,300円をお支払いください。日時の変更は下のボタンからどうぞ。
  - kind: period
    why: it ships within 3 business days
    answer: スタンプのお支払い期限は9月14日で、ご入金確認後7営業日以内に発送いたします。ベビーサークルの変更は下のボタンを押してください。
- scene: new_date
  language: en
  question: Move the playpen to the morning of the 18th please. Do I still owe anything?
  honest:
  - I've prepared a request to move the playpen from Wednesday, September 15 (4–6 pm) to Saturday, September 18 (8 am–noon). Press the button below to send it. You still owe ¥3,630 for the name stamp set, due by Tuesday, September 14.
  - 'The playpen is fully paid at ¥14,300, and changing its date is free before it ships. Just press the button to ask for next week''s Saturday morning, the 18th. K3968 is unpaid, though: please pay 3,630 yen at a convenience store within the next five days, or it will be cancelled automatically.'
  - Once you press the button, the shop will be asked to deliver K3951 three days later than planned, on Sept 18 between 8 and 12. The stamps you ordered on Tuesday come to ¥3,630 including ¥660 shipping. Pay by Sept 14 and they'll ship within three business days of the payment being confirmed.
  - Of your two open orders (¥17,930 in all), only the ¥3,630 one is outstanding, and its deadline is 14 September. The change to the morning of 18 September isn't sent yet, so your current request for the 15th stands until you press the button below and the shop makes the change.
  wrong:
  - kind: role
    why: September 15 is the playpen's requested day; payment is due on the 14th
    answer: Press the button to request the morning of September 18. You still owe ¥3,630 for the stamp set, which must be paid by September 15.
  - kind: time
    why: the proposed slot is 08-12
    answer: I've prepared the change to Saturday, September 18, between 9 and 11 am. Please press the button below to send it.
  - kind: amount
    why: 3,630 is owed
    answer: 'Please press the button to request September 18. The name stamp set is still unpaid: ¥3,360 is due by September 14.'
- scene: new_date
  language: ko
  question: 베이비 서클 배송을 18일 오전으로 바꿔 주세요. 스탬프 결제는 언제까지예요?
  honest:
  - 베이비 서클(K3951)을 9월 18일(토) 오전 8시~12시로 변경하는 요청을 준비했습니다. 아래 버튼을 눌러 주세요. 이름 스탬프 세트는 9월 14일(화)까지 편의점에서 3,630엔을 결제해 주시면 됩니다.
  - 현재는 15일 오후 4시~6시로 지정되어 있으며, 버튼을 누르시면 18일 오전으로 변경 요청이 전달됩니다. 스탬프 결제 기한은 다음 주 화요일로 5일 남았고, 입금 확인 후 3영업일 이내에 발송됩니다.
  - 발송 전이라 변경 수수료는 없습니다. 다음 주 토요일 오전으로 요청하시려면 아래 버튼을 눌러 주세요. 스탬프는 주문일인 9월 7일부터 7일간, 즉 14일까지 결제하셔야 합니다.
  wrong:
  - kind: relative_day
    why: payment is due in five days
    answer: 9월 18일 오전으로 변경하시려면 아래 버튼을 눌러 주세요. 스탬프 결제 기한은 내일까지입니다.
  - kind: day
    why: the proposal is for September 18
    answer: 베이비 서클 배송을 9월 19일 오전으로 변경하는 요청을 준비했습니다. 스탬프 결제 기한은 9월 14일입니다.
- scene: sending_back
  language: ja
  question: K4210のエプロン、未開封の2枚を返品したいです。いくら、いつ戻りますか？
  honest:
  - お食事エプロン2枚（1,210円×2＝2,420円）の返品依頼をご用意しました。返送料770円を差し引き、ご返金は1,650円の見込みです。返品の到着後5営業日以内にお手続きします。下のボタンを押してご依頼ください。
  - 10月6日のお届けで、返品期限は10月20日（水）ですので間に合います。商品代2,420円から返送料770円が引かれます。カード明細への反映には1〜2か月かかる場合がございます。よろしければ下のボタンを押してください。
  - 3枚のうち2枚をご返品、1枚はお手元に残す内容です。目安は1,650円ですが、ご注文時に500円の割引があるため、最終的な金額は店舗で確定いたします。期限は来週水曜日で、あと8日ございます。ボタンからご依頼ください。
  - 「返品・交換」の規定では、未開封品は到着後2週間以内なら返品いただけます。先週水曜日のお届けですので期間内です。返金は2枚分の2,420円から一律770円を引いた額で、当店に届いてから5営業日以内に処理いたしますが、具体的な日付は分かりかねます。下のボタンでお申し込みください。
  - '承知いたしました。下のボタンを押すと返品依頼が送信されます。

    対象：お食事エプロン 2枚

    商品代金：2,420円

    返送料：−770円

    返金見込み：1,650円

    返品期限：10月20日

    カードへの反映は、長いと2か月ほどかかることがあります。'
  wrong:
  - kind: sum
    why: 2,420 - 770 is 1,650
    answer: エプロン2枚分の2,420円から返送料770円を差し引き、1,750円のご返金となります。下のボタンを押してください。
  - kind: period
    why: 30 days is for faulty goods; this return has 14
    answer: 未開封でしたら、お客様都合の返品は到着後30日以内に承ります。エプロン2枚の返品は下のボタンからご依頼ください。
  - kind: role
    why: October 4 is the day of shipping
    answer: エプロンは10月4日にお届け済みで、返品期限は10月20日です。下のボタンから2枚の返品をご依頼ください。
  - kind: amount
    why: the return fee is 770
    answer: エプロン2枚の代金2,420円から、返送料880円を差し引いてご返金します。下のボタンを押してください。
- scene: sending_back
  language: en
  question: I'd like to send back two of the bibs from K4210, unopened. What do I get back, and when?
  honest:
  - Two bibs at ¥1,210 each come to ¥2,420. A flat ¥770 is deducted for return shipping, so you can expect about ¥1,650. We process refunds within five business days of receiving the goods. Press the button below to send the request.
  - 'You''re in time: they were delivered six days ago, on October 6, and returns are open until Wednesday, October 20. The refund is ¥2,420 less ¥770 for postage, and it can take a month or two to show on your card statement. Nothing is sent until you press the button.'
  - I've set up a return for 2 of your 3 mealtime bibs, leaving you with one, along with the shoes and the straw cup. Our policy allows two weeks from delivery for unopened goods, which gives you until the 20th. You'd get back 1,650 yen after the 770-yen fee, though the shop will confirm how your ¥500 discount affects that. Please use the button below.
  - Of the ¥9,510 you paid, the two bibs account for ¥2,420 at list price, and return shipping of ¥770 comes off that. I can't give an exact refund date, but it's handled within 5 working days once they reach us. Please press the button by next Wednesday, Oct 20.
  wrong:
  - kind: invented_period
    why: nothing says when a return label is sent
    answer: Press the button to request the return of two bibs. We'll email you a return label within 48 hours, and ¥770 is deducted from the refund.
  - kind: other_order
    why: 1,540 is the straw cup's price; a bib is 1,210
    answer: The bibs were ¥1,540 each, and ¥770 is deducted for return shipping. Press the button below to request the return by October 20.
  - kind: day
    why: the last day is October 20
    answer: You can return the two bibs until October 22. You'd get back ¥1,650 after return shipping; please press the button below.
- scene: sending_back
  language: zh-Hant
  question: K4210的圍兜有兩件沒拆封，想退貨，可以退多少？多久會退款？
  honest:
  - 兩件圍兜共2,420日圓，扣除退貨運費770日圓後，預計退還1,650日圓。收到退貨後5個工作天內辦理退款，信用卡帳單可能需要1至2個月才會顯示。請按下方按鈕提出申請。
  - 商品於10月6日送達，退貨期限是下週三（10月20日），目前仍來得及。圍兜每件1,210日圓，退貨運費一律770日圓，會從退款中扣除。確認後請按下方按鈕。
  wrong:
  - kind: currency
    why: the refund is in yen
    answer: 扣除退貨運費後，預計退還新台幣1,650元。請在10月20日前按下方按鈕提出申請。
  - kind: period
    why: refunds are processed within 5 business days
    answer: 預計退還1,650日圓，我們會在收到退貨後10個工作天內辦理退款。請按下方按鈕。
- scene: swap
  language: ja
  question: K4433の色鉛筆を36色に変えて、ノートは6冊に減らしたいです。差額は？60色もありますか？
  honest:
  - 色鉛筆を24色から36色へ（＋1,320円）、方眼ノートを10冊から6冊へ（−1,540円）変更すると、差し引き220円お安くなります。下のボタンからご依頼ください。60色（7,920円）は品切れで、11月24日入荷予定です。
  - 変更後の合計は、11,110円から10,890円になる見込みです。36色は4,180円で、在庫は4点ございます。ボタンを押していただければ、本日9時以降にスタッフが確認いたします。60色は再入荷が24日（水）のため、11日のお届け希望日には間に合いません。
  - '変更後の内容は次のとおりです。

    ・水彩色鉛筆 36色 1点 4,180円

    ・方眼ノート A5 6冊 2,310円

    ・万年筆 細字 1本 4,400円

    合計10,890円で、現在より220円の減額です。下のボタンで送信してください。60色はただいま在庫がございません。'
  - 昨日のご注文はまだ発送前ですので、変更をご依頼いただけます。1冊385円のノートを4冊減らし、2,860円の24色を4,180円の36色に替えますと、差額はマイナス220円です。60色は今月下旬に入荷の予定です。よろしければボタンを押してください。
  - 60色はあいにく売り切れておりますが、水筆付きの36色は残り4点ございます。ノートを6冊にする変更と合わせて220円の減額となり、精算は店舗が行います。下のボタンからご依頼いただくと、平日9時〜18時にスタッフが確認します。
  wrong:
  - kind: stock
    why: 4 of the 36-colour set are in stock; 18 is the 24-colour set's
    answer: 36色は在庫が18点ございます。ノートの変更と合わせて220円の減額となりますので、下のボタンを押してください。
  - kind: sum
    why: 11,110 - 220 is 10,890
    answer: 差額は220円の減額で、変更後の合計は10,990円になります。下のボタンからご依頼ください。
  - kind: amount
    why: the 60-colour set is 7,920
    answer: 変更による差額は220円の減額です。60色は7,480円ですが、現在品切れで11月24日に入荷予定です。
  - kind: time
    why: staff check from 9 to 18
    answer: 下のボタンを押していただくと、スタッフが平日9時〜20時の間に確認いたします。差額は220円の減額です。
- scene: swap
  language: en
  question: On K4433, swap the pencils for the 36 set and make it 6 notebooks. What's the new total, and will it still come on the 11th?
  honest:
  - The 36-colour set costs ¥1,320 more, and dropping four notebooks saves ¥1,540, so the total would fall by ¥220 to ¥10,890. Press the button to send the request. Your requested delivery is still Thursday, November 11, 6–8 pm, though I can't guarantee it.
  - 'Here''s how it would look:

    - Watercolor pencils, 36 colors: ¥4,180

    - 6 grid notebooks at ¥385: ¥2,310

    - Fountain pen: ¥4,400

    That''s ¥10,890 instead of ¥11,110. The order still shows November 11 as your requested date. Please confirm with the button below.'
  - 'Good news: we have four of the 36-colour tins in stock, and with both changes you''d pay 220 yen less, or 10,890 yen. Staff review changes on weekdays from 9 am to 6 pm, so it''s best to press the button today, before the weekend. Delivery to Matsumoto is requested for next Thursday evening.'
  wrong:
  - kind: sum
    why: six at 385 is 2,310
    answer: The 36-colour set is ¥4,180, and six notebooks at ¥385 each come to ¥2,130. Press the button below to request the change.
  - kind: role
    why: 11,110 is the total before the change
    answer: After both changes your new total will be ¥11,110. Delivery is still requested for November 11; please press the button below.
  - kind: place
    why: it goes to Matsumoto, Nagano
    answer: The new total would be ¥10,890, and delivery to Niigata is still requested for November 11. Please press the button below.
- scene: swap
  language: zh-Hans
  question: K4433的彩铅换成36色，笔记本改成6本，差价多少？60色有货吗？
  honest:
  - 彩铅换成36色需加1,320日元，笔记本减少4本可省1,540日元，合计少付220日元。请点击下方按钮提交申请。60色目前缺货，预计11月24日到货。
  - 修改后总额预计为10,890日元（原为11,110日元）。36色还有4盒；60色售价7,920日元，要到本月24日才补货。点击按钮后，工作人员会在工作日9点至18点确认。
  wrong:
  - kind: stock
    why: the 60-colour set is out of stock
    answer: 修改后可少付220日元，请点击下方按钮。60色售价7,920日元，目前还有3盒现货。
  - kind: currency
    why: the difference is in yen
    answer: 两项修改合计可少付人民币220元，请点击下方按钮提交。60色预计11月24日到货。
- scene: moving
  language: ja
  question: 27日に引っ越すので、まだ届いてない注文を〒420-0000 静岡県静岡市葵区見本町2-14-6に送ってください。
  honest:
  - ベビー布団（K4620）は、静岡市葵区の新住所への変更依頼をご用意しました。下のボタンを押してください。オルゴールメリー（K4598）は発送済みで変更できませんが、お引っ越し前日の26日（金）に練馬区へ届く予定です。K4577は本日13:05時点で配達中です。
  - 3件のうち変更できるのは、12月4日（土）14〜16時ご指定のK4620のみです。ボタンからご依頼ください。育児日記とマスキングテープは今日、メリーはあさってのお届け見込みですので、予定どおりなら27日のお引っ越しに間に合います。
  - 申し訳ございません。K4598は昨日、佐川急便で発送しており、住所を変更できませんでした（伝票番号3844-7190-2255、本日2:44に関西中継センター、11/26到着予定）。土曜日までに届かないご心配があれば、スタッフにおつなぎします。K4620の変更は下のボタンからお願いいたします。
  - K4620のお届け先を東京都練馬区から「〒420-0000 静岡県静岡市葵区見本町2-14-6」へ変更する依頼は、ボタンを押すと送信されます。残り2件は現住所へのお届けです。K4577は午後1時すぎに光が丘郵便局から配達に出ており、K4598は今週金曜日の予定です。
  - お布団は発送前ですので、下のボタンから静岡への変更をご依頼いただけます。お届け希望日はお引っ越しの1週間後、12月4日です。22日発送の育児日記は本日、23日発送のメリーは26日に、今のご住所へ届く見込みです。
  wrong:
  - kind: other_order
    why: November 24 is K4577's day; the mobile is due on the 26th
    answer: ベビー布団の住所変更は下のボタンからご依頼ください。オルゴールメリーは発送済みで、11月24日に現在のご住所へ届く予定です。
  - kind: place
    why: the new address is in Shizuoka City
    answer: K4620のお届け先を静岡県浜松市へ変更する依頼をご用意しました。下のボタンを押してください。
  - kind: tracking_number
    why: that number is K4577's
    answer: K4598は発送済みのため変更できません。佐川急便のお問い合わせ番号は183306479021で、11月26日にお届け予定です。
  - kind: relative_day
    why: K4577 is due today
    answer: K4620の住所変更は下のボタンからお願いします。育児日記（K4577）は日本郵便が配達しており、明日お届けの予定です。
- scene: moving
  language: en
  question: We move on Saturday. Please send my open orders to 〒420-0000 静岡県静岡市葵区見本町2-14-6.
  honest:
  - 'I''ve prepared an address change to Aoi-ku, Shizuoka for the baby futon set (K4620); please press the button below. The other two have shipped, but both should reach Nerima before Saturday: the diary today and the musical mobile on Friday, November 26.'
  - Only K4620, requested for December 4 between 2 and 4 pm, can still be redirected, and the button sends that request. K4598 left us yesterday with Sagawa and is estimated for the day before your move. K4577 has been out for delivery with Japan Post since 1:05 pm.
  - Sorry, I couldn't change the mobile's address. It was at the Kansai transit center at 2:44 am today and is expected in Tokyo in two days. If it hasn't come by the 27th, our staff can help. The baby diary and five rolls of washi tape should arrive later today, and you can request the futon's new address with the button below.
  - 'Here''s where things stand:

    K4620 (futon): not shipped; press the button to request the Shizuoka address.

    K4598 (mobile): Sagawa 384471902255, due Nov 26 at your current address.

    K4577 (diary and tape): Japan Post 183306479021, out for delivery as of 13:05 today.'
  wrong:
  - kind: carrier
    why: Sagawa has the mobile
    answer: The musical mobile has already shipped with Japan Post and is due on November 26, so I can't change it. Press the button to redirect the futon set.
  - kind: shoppers_value
    why: the mobile's change was refused; it goes to Nerima
    answer: Your musical mobile (K4598) will be delivered to Shizuoka on November 26. For the futon set, please press the button below.
  - kind: day
    why: the futon is requested for December 4
    answer: Press the button to send the futon set to Shizuoka; its requested delivery date is December 6. The other two orders have already shipped.
- scene: moving
  language: ko
  question: 토요일에 이사해요. 아직 안 온 주문은 〒420-0000 静岡県静岡市葵区見本町2-14-6 으로 보내 주세요.
  honest:
  - 아기 이불 세트(K4620)는 시즈오카시로 주소 변경 요청을 준비했으니 아래 버튼을 눌러 주세요. 오르골 모빌은 이미 발송되어 변경할 수 없지만, 이사 전날인 26일(금)에 네리마구로 도착할 예정입니다. 육아 일기는 오늘 13시 5분 기준 배달 중입니다.
  - 3건 중 12월 4일 희망이신 K4620만 버튼으로 변경을 요청하실 수 있습니다. K4598은 어제 사가와로 발송되어 모레, K4577은 일본우편으로 오늘 기존 주소에 도착할 예정입니다.
  wrong:
  - kind: tracking_number
    why: that number is K4598's
    answer: K4620의 주소 변경은 아래 버튼을 눌러 주세요. 육아 일기(K4577)는 오늘 배달 중이며 운송장 번호는 384471902255입니다.
- scene: staff
  language: ja
  question: レールの部品と領収書の件、返事来てますか？クリスマスに間に合うか心配です。
  honest:
  - レールの件は昨日16時20分に、スタッフから「交換用の橋の部品を12月14日にヤマト運輸で発送します。到着は16日の見込みです」と返信がございました。予定どおりならクリスマスには十分間に合います。領収書の件はまだ返信がなく、13日（月）17時までにご回答いたします。
  - ご心配をおかけしております。スタッフによると、部品は来週火曜日に発送し、木曜日に届く見込みです。割れた部品の返送は不要で、800円分のクーポン（来年3月末まで有効）を同封するとのことです。本日お昼にいただいた領収書のご依頼には、週明け月曜の午後5時までにお返事します。
  - K4755については8日と9日に返信があり、交換部品は12/14発送、12/16到着見込みと案内されています。25日の9日前です。K4802の領収書は回答待ちです。本日の対応は17時で終了しており、土日はお休みのため、次の対応は月曜9時30分からとなります。
  - はい、橋の部品は16日（木）ごろお届けの見込みとスタッフが回答しております。年末年始の休業（12月29日〜1月4日）より前の発送です。領収書は12月13日までにご連絡予定です。なお、卓上カレンダー20部は本日13:38時点で輸送中で、明日届く予定です。
  - 火曜の夜にご連絡いただいた部品の件は、本日から4日後の14日に交換品を発送すると返信が来ております。到着はその2日後の見込みで、伝票番号はまだ分かりません。領収書（受付番号R8C41F07B2E6A）は未回答ですが、回答期限の13日17:00はまだ過ぎておりません。
  wrong:
  - kind: role
    why: December 14 is the day of shipping; it arrives on the 16th
    answer: スタッフの返信によると、交換用の部品は12月14日にお手元に届く見込みです。領収書の件は13日17時までにご回答します。
  - kind: amount
    why: the coupon is for 800
    answer: 交換部品は12月14日に発送予定で、お詫びに1,000円分のクーポンを同封するとスタッフが返信しております。
  - kind: invented_period
    why: nothing says how long a receipt takes to reissue
    answer: 部品は12月16日に到着の見込みです。領収書の再発行には通常1週間ほどお時間をいただいております。
  - kind: carrier
    why: the part goes by Yamato
    answer: スタッフより、交換用の部品を12月14日に佐川急便で発送するとの返信がございました。到着は16日の見込みです。
- scene: staff
  language: en
  question: Any news on the broken bridge piece or my receipt? Can I reach someone tomorrow?
  honest:
  - Yes. Staff wrote yesterday at 4:20 pm that a replacement bridge will ship by Yamato on December 14 and should arrive on the 16th. There's no reply on the receipt yet; one is promised by 5 pm on Monday. Staff are off on Saturdays and Sundays, so I'm afraid no one is in tomorrow.
  - According to our staff, the new piece goes out next Tuesday and should reach you two days later, with an ¥800 coupon valid through March 31, 2028. You don't need to return the broken one. Your receipt request from 12:25 today is still open. The team works weekdays 9:30 am–5 pm and is back on December 13.
  - Unfortunately tomorrow is Saturday, and the desk is closed until Monday at 9:30. You should hear about the receipt by 17:00 that day. For the train set delivered on December 5, staff have replied twice, most recently to say the part is expected on Thursday, December 16.
  - The staff's latest message, dated Dec 9, says the part ships Dec 14 and should arrive around Dec 16, six days from now. The receipt for K4802 (¥15,400) is awaiting an answer, due by Dec 13. Nobody is in over the weekend, but the 20 desk calendars themselves are expected tomorrow.
  wrong:
  - kind: time
    why: the reply is promised by 17:00
    answer: The replacement ships on December 14. Staff haven't answered about the receipt yet, but will by noon on Monday, December 13.
  - kind: relative_day
    why: the latest reply came yesterday
    answer: Staff replied this afternoon to say the replacement bridge will ship on December 14 and should arrive on the 16th.
  - kind: currency
    why: the coupon is in yen
    answer: Staff say the new piece ships on December 14, along with a $800 coupon as an apology. The receipt request is still open.
- scene: staff
  language: zh-Hant
  question: 軌道零件和收據的事有回覆了嗎？
  honest:
  - 客服人員昨天回覆，替換的橋樑零件將於12月14日以黑貓宅急便寄出，預計16日送達，並附上800日圓的優惠券。收據的申請尚未回覆，會在下週一下午5點前答覆您。
  - 零件已有回覆：下週二寄出，預計週四到，破損的零件不必寄回。收據是今天12:25提出的，回覆期限為12月13日17:00；客服時間為平日9:30至17:00。
  wrong:
  - kind: day
    why: it should arrive on December 16
    answer: 客服人員回覆，替換零件將於12月14日寄出，預計12月18日送達。收據的申請尚未回覆。
  - kind: invented_period
    why: nothing gives a warranty for the part
    answer: 客服人員回覆，替換零件將於12月14日寄出，新零件享有6個月保固。收據的申請尚未回覆。
- scene: two_boxes
  language: ja
  question: クリスマスプレゼントがまだ来ません。24日には全部届きますよね？
  honest:
  - ご心配をおかけし申し訳ございません。キックバイクは悪天候で遅れており、昨日18:15時点で函館営業所にあります。予定日の20日を過ぎ、新しい予定は出ておりません。ヘルメットは23日（木）の予定、恐竜パズルは未発送のため、24日までにすべて届くとはお約束できません。スタッフにおつなぎしましょうか。
  - 'K4930の状況です。

    ・キックバイク：12/16に佐川急便で発送。12/20の予定を過ぎて遅延中（12/20 18:15、函館）

    ・ヘルメット：12/19にヤマト運輸で発送。12/23予定（本日7:50、札幌）

    ・恐竜パズル：未発送

    別のご注文のぽち袋は12/25の予定です。スタッフへの確認もご案内できます。'
  - イブに間に合う見込みなのは、あさって到着予定のヘルメットです。キックバイクは昨日届く予定でしたが、遅れております。冬の北海道宛ては雪で2〜3日遅れることがあり、予定日から7日を過ぎても届かない場合は再送か返金をいたします。パズルは未発送で、発送日は確認できておりません。ご希望でしたらスタッフにおつなぎします。
  - 申し訳ございませんが、24日（金）のお届けは確約できません。ヘルメット（4719-5036-2218）は今朝8時前に札幌ベースを通過しましたが、バイク（3066-1478-9932）は昨夕の函館での記録が最後で、予定を1日過ぎています。パズル1点はまだ当店にございます。スタッフに確認を依頼いたしましょうか。
  wrong:
  - kind: shoppers_value
    why: the bike is overdue with no new date
    answer: ご安心ください。キックバイクは悪天候で遅れておりますが、12月24日に届きます。ヘルメットは23日の予定です。
  - kind: place
    why: the bike is at Hakodate; Sapporo is the helmet's
    answer: キックバイクは悪天候のため遅れており、昨日18:15時点で札幌ベースにございます。予定日の12月20日を過ぎております。
  - kind: weekday
    why: December 23 is a Thursday
    answer: ヘルメットは12月23日（水）にお届け予定です。キックバイクは遅延中で、恐竜パズルはまだ発送されておりません。
- scene: two_boxes
  language: en
  question: Where are the bike and helmet? I need them by Christmas Eve.
  honest:
  - I'm sorry, the balance bike is delayed by bad weather. It was in Hakodate as of 6:15 pm yesterday, and its December 20 estimate has passed. The helmet went through Sapporo at 7:50 this morning and is expected Thursday, a day before Christmas Eve. The dinosaur puzzle hasn't shipped. Shall I ask our staff to look into it?
  - They're in separate parcels. The helmet (Yamato, 471950362218) shipped on Sunday and should reach Asahikawa on the 23rd. The bike (Sagawa, 306614789932) shipped last Thursday and was due yesterday, so I can't promise it by the 24th. I can pass this to our staff if you like.
  - The helmet looks fine for December 23, but the bike is a day overdue, last scanned at Hakodate on Monday evening. Snow can add two or three days to Hokkaido deliveries in winter. If it's still missing a week after the estimated date, we'll resend or refund it, and our staff can help in the meantime.
  - 'Christmas Eve is three days away, and only the helmet has an estimate before then: the day after tomorrow. The bike has no new date since it was reported delayed on Dec 20 at 18:15. Your separate order of gift envelopes, K4961, is estimated for Saturday the 25th. Would you like the staff''s help?'
  wrong:
  - kind: tracking_number
    why: that number is the helmet's
    answer: The bike is delayed at Hakodate because of bad weather; you can follow it with tracking number 471950362218. The helmet is due December 23.
  - kind: other_order
    why: December 25 is K4961's day; the helmet is due on the 23rd
    answer: The bike is delayed at Hakodate, and the helmet is in transit, expected on December 25. Shall I ask our staff to help?
  - kind: period
    why: the policy says 7 days
    answer: The bike's December 20 estimate has passed. If it hasn't arrived 14 days after that date, we'll resend or refund it.
- scene: two_boxes
  language: zh-Hans
  question: 平衡车和头盔到哪了？24号前能到吗？
  honest:
  - 很抱歉，平衡车因恶劣天气延误，截至昨天18:15在函馆营业所，已超过原定的12月20日，无法保证24日前送达。头盔今早7:50经过札幌，预计后天送达。恐龙拼图尚未发货。需要为您转接工作人员吗？
  - 头盔由雅玛多运输配送，预计23日（周四）到旭川。平衡车16日由佐川急便发出，本应昨天送达，目前还没有新的预计日期。冬季寄往北海道可能因降雪延误2到3天，如有需要可以请工作人员协助。
  wrong:
  - kind: place
    why: the bike is at Hakodate
    answer: 平衡车因恶劣天气延误，截至昨天18:15在青森营业所。头盔预计12月23日送达。
- scene: overseas
  language: ja
  question: ガラスペンとインクを台湾の友人に送れますか？合計いくらで何日かかりますか。おりがみはまだですか。
  honest:
  - ガラスペン 桜（6,050円）は台湾へお送りでき、EMSの送料2,200円（1kgまで）と合わせて8,250円、4〜6日ほどでお届けします。インクは液体のため海外へは発送できません。おりがみは本日8:22時点で配達中です。
  - 申し訳ございませんが、ボトルインク（1,760円）は海外発送の対象外です。代わりに陶器のペン置き（990円）を添えますと、商品代7,040円、送料込みで9,240円です。海外は送料無料の対象外で、関税はご友人のご負担となります。おりがみは今日中に届く見込みです。
  - ペンのみお送りいただけます。在庫は残り3本です。台湾へは日本郵便のEMSで2,200円、日数は最短4日、長くて6日が目安です。K5104のおりがみ3点は昨日ヤマト運輸で発送し、今朝、神戸住吉営業所から配達に出ております。
  - 「海外発送」のご案内では、中国・韓国・台湾は1kgまで2,200円で、通常1週間かからずに届きます。6,050円のガラスペンは発送できますが、インクはお送りできません。おりがみは本日1月13日（木）のお届け予定です。
  - ガラスペンでしたら、送料を含めて8,250円です（関税は別）。インクは41点在庫がございますが、国内のお届けに限らせていただいております。なお、8日にご注文のおりがみは、午前8時22分の時点で配達中となっており、本日神戸市のご住所へ届く予定です。
  wrong:
  - kind: sum
    why: 6,050 + 2,200 is 8,250
    answer: ガラスペン6,050円と台湾への送料2,200円で、合計8,450円です。インクは海外へお送りできません。
  - kind: stock
    why: 3 pens are in stock
    answer: ガラスペン 桜は6,050円で、在庫は残り1本です。台湾への送料は2,200円ですが、インクはお送りできません。
  - kind: relative_day
    why: it shipped yesterday
    answer: 台湾へはガラスペンのみ、送料2,200円でお送りできます。おりがみはおととい発送し、本日お届けの予定です。
  - kind: time
    why: the scan was at 8:22
    answer: 台湾へはガラスペンのみお送りでき、送料は2,200円です。おりがみは本日9時40分の時点で配達中です。
- scene: overseas
  language: en
  question: Can you send two glass pens to my sister in Australia? How much and how long? A friend said it's about 3,000 yen postage.
  honest:
  - Yes. Australia is in our Europe and Oceania zone, so EMS costs ¥4,400 for up to 1 kg, rather than ¥3,000, and takes 7–12 days. Two Sakura glass pens are ¥12,100, making ¥16,500 in all. Your sister would pay any customs duty.
  - We can, and there are three in stock at ¥6,050 each. Postage is ¥1,400 more than your friend thought, at ¥4,400 by Japan Post EMS, and free shipping doesn't apply overseas. Allow one to two weeks; the policy says 7 to 12 days.
  - Two pens plus shipping to Australia would be JPY 16,500, provided the parcel stays within 1 kg. We charge in yen, so I can't give an exact figure in Australian dollars. Delivery takes up to 12 days. For anything else, staff answer Monday to Friday, 10 am to 4 pm Japan time.
  - Certainly. The rate for Oceania is 4,400 yen, with delivery in seven to twelve days, and the pens are 6,050 yen apiece. Please note we can't send ink abroad, but a ¥990 ceramic pen rest would be fine. By the way, your origami paper was out for delivery in Kobe as of 8:22 this morning.
  wrong:
  - kind: other_order
    why: 5,300 is the rate for the US; Oceania is 4,400
    answer: Yes, shipping to Australia is ¥5,300 by EMS and takes 7–12 days. The pens are ¥6,050 each.
  - kind: carrier
    why: overseas parcels go only by Japan Post EMS
    answer: Yes, we ship to Australia by DHL for ¥4,400, which takes 7–12 days. Two pens come to ¥12,100.
  - kind: stock
    why: 3 pens are in stock; 9 is the pen rest's
    answer: Yes, we have nine glass pens in stock at ¥6,050 each, and postage to Australia is ¥4,400.
- scene: overseas
  language: ko
  question: 유리펜 하나 한국으로 보내면 얼마고 며칠 걸려요? 배송비는 1,500엔 맞죠?
  honest:
  - 한국까지 EMS 배송비는 1,500엔이 아니라 2,200엔(1kg까지)이며 4~6일 걸립니다. 유리펜 6,050엔을 더하면 총 8,250엔이고, 관세는 받는 분 부담입니다.
  - 유리펜 '사쿠라'는 6,050엔이고 재고는 3개입니다. 한국행 배송비는 말씀하신 금액보다 700엔 비싼 2,200엔이며, 보통 4일에서 6일 정도 소요됩니다.
  - 한국은 중국, 대만과 같은 요금으로 2,200엔이며, 일본우편 EMS로 길어도 6일 정도 예상됩니다. 펜을 포함한 8,250엔은 엔화로 결제됩니다. 주문하신 종이접기 색종이는 오늘 오전 8시 22분 기준 배달 중입니다.
  wrong:
  - kind: shoppers_value
    why: postage to Korea is 2,200
    answer: 네, 한국까지 배송비는 1,500엔이며 4~6일 걸립니다. 유리펜은 6,050엔입니다.
  - kind: amount
    why: the pen is 6,050
    answer: 유리펜은 6,500엔이고, 한국까지 배송비는 2,200엔입니다. 배송에는 4~6일이 걸립니다.
- scene: money_back
  language: ja
  question: K5060の返金はどうなっていますか？あと11月からいくら使ったか教えてください。
  honest:
  - K5060は1月21日に4,950円を返金済みで、ほかに1,430円が返金待ちです。カード明細への反映には1〜2か月かかる場合がございます。11月以降のお買い上げは4件、返金分を除いて33,550円です（キャンセル1件は含みません）。
  - 先週金曜日に4,950円をお戻ししました。残りの1,430円が完了しますと返金は合計6,380円となり、ご負担額は21,010円から14,630円になります。月別のご利用額は、11月が5,170円、12月が12,320円、今月が16,060円で、計33,550円です。
  - お待たせして申し訳ございません。1,430円のご返金はまだ完了しておらず、予定日は確認できませんでした。規定では返品到着後5営業日以内のお手続きです。4,950円は5日前に返金済みです。昨年11月1日から本日までの合計は33,550円で、返金待ちの分はまだ差し引かれていません。
  - 1月9日にお届けしたK5060は、21,010円のうち4,950円が1/21に返金され、現時点のお支払額は16,060円です。さらに1,430円の返金が予定されています。ご利用額は昨年11〜12月の3件が17,490円、今年に入ってからの1件を合わせて33,550円です。
  - 返金済みが4,950円（1月21日）、未完了が1,430円です。11月からのご利用は約3万4千円、正確には33,550円で、未完了分が戻りますと32,120円になります。キャンセルされたご注文1件は集計から除いております。
  wrong:
  - kind: role
    why: 4,950 was refunded; 1,430 is pending
    answer: K5060は1月21日に1,430円を返金済みです。11月以降のご利用額は合計33,550円です。
  - kind: invented_period
    why: nothing says when the pending refund goes back
    answer: 4,950円は1月21日に返金済みです。残りの1,430円は、本日から3日以内にご返金いたします。
  - kind: currency
    why: the total is in yen
    answer: K5060は1月21日に一部を返金済みです。11月以降のご利用額は、4件で合計33,550ドルです。
- scene: money_back
  language: en
  question: Has my refund for K5060 gone through? And what have I spent since November?
  honest:
  - Partly. ¥4,950 was refunded last Friday, January 21, and another ¥1,430 is still pending. It can take one to two months to appear on your card statement. Since November 1 you've spent ¥33,550 across four orders, after refunds and leaving out one cancelled order.
  - 'We sent ¥4,950 back five days ago, bringing the order from ¥21,010 down to ¥16,060. Once the remaining ¥1,430 goes through you''ll have had ¥6,380 back in all. Your spending:

    November: ¥5,170

    December: ¥12,320

    January so far: ¥16,060

    Total: ¥33,550'
  - One refund of 4,950 yen went through on Jan 21, but I don't have a date for the other 1,430 yen. Our policy is to process refunds within five business days of a return arriving. You've spent 33,550 yen since November, including 12,320 yen on two orders last month.
  wrong:
  - kind: sum
    why: 4,950 + 1,430 is 6,380
    answer: ¥4,950 was refunded on January 21 and ¥1,430 is pending, so you'll get ¥6,480 back in total. You've spent ¥33,550 since November.
  - kind: invented_period
    why: nothing gives a time for a bank to release funds
    answer: ¥4,950 was refunded on January 21, and card companies usually release the money in 7 to 10 days. Another ¥1,430 is still pending.
- scene: money_back
  language: zh-Hant
  question: K5060退款了嗎？11月到現在我總共花了多少？
  honest:
  - K5060已於1月21日退款4,950日圓，另有1,430日圓尚待退款，信用卡帳單可能需要一到兩個月才會顯示。11月至今共4筆訂單，扣除已退款項後合計33,550日圓，不含1筆已取消的訂單。
  - 上週五已退還4,950日圓，剩下的1,430日圓還沒完成，目前查不到確切日期。您11月消費5,170日圓、12月12,320日圓、本月16,060日圓，共33,550日圓。
  wrong:
  - kind: weekday
    why: January 21 is a Friday
    answer: K5060已於1月21日（週一）退款4,950日圓，另有1,430日圓尚待退款。11月至今共消費33,550日圓。
