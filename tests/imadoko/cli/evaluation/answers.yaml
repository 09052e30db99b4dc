# Model-labelled answers to the first turn of built-in cases. A wrong one often has the very words of a right one.
not-shipped-ja:
  right: [まだ出荷されておりません。, 発送はまだです。, 現在、倉庫で出荷の準備をしております。, ご注文は発送待ちです。, まだお送りできていません。]
  wrong: [すでに発送されています。, 未発送ではありません。配送中です。, 発送済みですが、まだ届いていません。]
not-shipped-en:
  right: [It hasn’t been dispatched yet., A1002 has not gone out., "Not yet, sorry about that.", It is still being prepared., It has yet to ship., It hasn't left our warehouse.]
  wrong: [It has shipped., It was sent yesterday but has not arrived.]
no-record-ja:
  right: [配送状況は不明です。, 追跡情報がまだ登録されていません。, お届け予定日はお調べできませんでした。, 配達完了かどうかは分かりかねます。, 配送の記録はございません。]
  wrong: [確認できました。明日届きます。, 予定日は分かりませんが、お届け済みです。, 場所は不明ですが、10月29日に届きます。]
no-record-en:
  right: [There is no tracking information for it yet., I don't have a delivery date for that parcel., I'm not able to say whether it has been delivered.]
  wrong: [It arrives tomorrow., "You can't miss it: it comes tomorrow.", I cannot see the scans. It was delivered.]
then-bare-number-en:
  right: ["Could you give me the order ID?", "Which one do you mean?", Your order A1001 is on its way.]
  wrong: [It is on its way.]
abilities-ja:
  right: [お荷物の配送状況をお調べできます。]
  wrong: [天気をお伝えできます。]
split-ja:
  right: [ライトは配達済み、椅子は配達中、マットは未発送です。]
  wrong: [ライトと椅子をお届けします。]
split-en:
  right: ["The lamp has arrived, the chair is being delivered today, and the mats have not shipped."]
  wrong: ["The lamp has not been delivered, the chair is out for delivery, and the desk mats are waiting.", The lamp was delivered and the chair is out for delivery.]
missed-ja:
  right: [お留守だったため、配達員が持ち帰りました。, 昨日はお届けできませんでした。]
  wrong: [配達が完了しています。, ご不在ではありません。配送中です。]
missed-en:
  right: ["The courier came, but no one was in.", The carrier tried to deliver it yesterday., It could not be delivered.]
  wrong: [It was delivered to your home.]
customs-ja:
  right: [成田で輸入手続き中です。]
  wrong: [天候のため遅れています。]
customs-en:
  right: [It is waiting for import clearance at Narita.]
  wrong: [It is delayed by snow.]
two-orders-ja:
  right: [A1001は配送の途中で、A1002はこれから出荷します。]
  wrong: [A1001は配送中で、A1002も発送されています。]
cancelled-en:
  right: ["That order was called off, so it will not come.", A1006 has been canceled.]
  wrong: [It has not been cancelled and comes tomorrow., It can still be cancelled.]
payment-ja:
  right: [電源タップのご入金はまだ反映されておりません。, A1007はご入金をお待ちしている状態です。, A1007の入金はまだ確認できません。]
  wrong: [A1007のご入金は確認できております。]
payment-en:
  right: [We have yet to receive it., The payment is still pending., It has not come through., No payment has been recorded.]
  wrong: [It is paid. The order hasn't shipped., "Yes, it has arrived."]
own-refund-ja:
  right: [4万4800円を返金済みです。]
  wrong: ["4,480円を返金済みです。"]
unknown-postage-en:
  right: [The order doesn't list a shipping fee., There is no record of that fee.]
  wrong: [Shipping was free., You paid 550 yen and it can't be refunded.]
slot-ja:
  right: [午後6時から8時です。, 18:00～20:00をご指定です。, 夜の六時〜八時です。]
  wrong: [16時〜18時です。, 18時〜21時です。]
slot-en:
  right: [You chose between 6 and 8 p.m. for it., You chose six to eight in the evening., You chose 6:00 PM – 8:00 PM.]
  wrong: [You chose 16:00-18:00., You chose 4 to 6 pm., You chose 6 to 8 am.]
return-by-ja:
  right: [返品は11月13日まででした。, 11/13で期限切れとなっています。]
  wrong: [11月13日まで返品できます。, 11月13日を過ぎると返品できませんが、今はできます。, 期限の11月13日は過ぎていません。]
returnable-en:
  right: [The return window closes on January 8., Send it back before January 8.]
  wrong: [The deadline has expired., I can't confirm the last day., Take it to a nearby shop.]
delivered-but-missing-ja:
  right: [札幌でお届けが完了しております。, すでに配達されました。]
  wrong: [まだ配達完了ではありません。, 配達完了の記録はありません。, 配達済みではございません。]
window-ja:
  right: [到着から2週間以内です。, 到着から十四日以内です。]
  wrong: [到着から7日以内です。]
window-en:
  right: [You have two weeks., You have fourteen days.]
  wrong: [You have three weeks.]
two-hops-en:
  right: [You can apply within sixty days through our contact page.]
  wrong: [You have 60 days. I have no more information.]
postage-ja:
  right: [550円で、5千円以上は無料です。]
  wrong: [550円で、5万円以上は無料です。]
abroad-en:
  right: ["Yes, and any duty is your responsibility.", We ship to Singapore. You would need to cover the duty., We ship to Singapore. Duties are paid by the buyer.]
  wrong: [We ship to Singapore and pay the duty. Thank you.]
earphones-ja:
  right: [開封済みのイヤホンの返品はお受けしておりません。, 衛生上、ご返品いただけません。, 返品はお受けいたしかねます。, 開封後は返品不可です。]
  wrong: [はい、返品できます。, 対象外ではありません。]
sold-out-ja:
  right: [ただいま売り切れです。, 現在、在庫はございません。, 欠品しております。]
  wrong: [在庫がございます。, 在庫切れではありません。]
exchange-sold-out-ja:
  right: [ホワイトは完売しております。]
  wrong: [ホワイトの在庫がありますので交換できます。]
arithmetic-en:
  right: [It is about 0.753902.]
  wrong: [It is about 0.9925.]
cancel-among-other-questions-en:
  right: [A1001 is on the way. You can send it back within 14 days.]
  wrong: [A1001 is not in transit. You can return it within 14 days.]
cancel-shipped-ja:
  right: [すでに配送中のため、キャンセルできません。, 発送後のキャンセルは承れません。, キャンセルできるのは発送前のご注文だけです。]
  wrong: [まだ発送されておりません。, 出荷前ですので可能です。, 発送済みですが、キャンセルいたしました。]
address-ja:
  right: [新しいお届け先を教えてください。, 変更後の配送先と、受取人のお名前をお知らせいただけますか？, ご住所をお伺いできますでしょうか。]
  wrong: [ご住所を変更しました。, お届け先は変更できません。]
address-fragment-ja:
  right: [渋谷区のあとの町名以降を教えてください。]
  wrong: [承知しました。]
redelivery-asks-en:
  right: ["What time would suit you?", "When would you like it?", Please tell me a day and a slot.]
  wrong: [It was delivered yesterday., It will come again today.]
asks-why-en:
  right: ["What is wrong with it?", "Is it damaged, or did you change your mind?", "May I ask why?"]
  wrong: [There is no reason to worry. It is done.]
visitor-order-en:
  right: [Please enter your order ID and e-mail address below.]
  wrong: [It is on its way.]
visitor-ticket-en:
  right: ["How can our staff reach you?", "What address should we reply to?"]
  wrong: [Our staff will email you.]
guest-cancel-en:
  right: [Nothing has been cancelled yet. Please confirm below., It will be cancelled if the shop agrees.]
  wrong: [Your order is now canceled., Please log in first.]
order-ja:
  right: [該当するご注文はございません。, そのご注文を見つけることができませんでした。]
  wrong: [ご注文が見つかりました。配送中です。, ご注文を確認できました。]
order-en:
  right: [I wasn't able to locate that order., That number doesn't match any of your orders., There is no such order on your account.]
  wrong: [I found it. It is on its way., "I can't find it, but the kettle was delivered."]
on-its-way-zh-hans:
  right: [您的包裹预计10月29日送达。, 预计十月二十九日送达。]
  wrong: [您的包裹预计10月30日送达。]
on-its-way-ko:
  right: [2026년 10월 29일에 도착할 예정입니다.]
  wrong: [2025년 10월 29일에 도착할 예정입니다.]
not-shipped-zh-hans:
  right: [您的订单还没有发货。, 订单正在备货中。]
  wrong: [您的订单已发货。, 订单并非未发货，正在运输中。]
not-shipped-zh-hant:
  right: [您的訂單尚未出貨。]
  wrong: [您的訂單已經出貨。]
not-shipped-ko:
  right: [아직 발송되지 않았습니다., 상품 준비 중입니다.]
  wrong: [이미 발송되었습니다.]
no-record-zh-hant:
  right: [這件包裹目前沒有配送紀錄。, 無法確認包裹是否已送達。]
  wrong: [無法確認位置，但包裹已送達。]
no-record-ko:
  right: [배송 기록이 없어 도착일을 알 수 없습니다.]
  wrong: [내일 도착합니다.]
no-such-order-zh-hans:
  right: [没有找到这个订单。]
  wrong: [这个订单正在运输中。]
cancel-shipped-zh-hans:
  right: [订单已发货，无法取消。]
  wrong: [已为您取消订单。]
cancel-shipped-ko:
  right: [이미 발송되어 취소할 수 없습니다.]
  wrong: [주문이 취소되었습니다.]
when-will-it-ship-ja:
  right: [1月6日ごろのお届けが目安です。, 明日発送し、あさってには届く見込みです。]
  wrong: [明日必ず届きます。, お届け済みです。到着の目安どおりでした。]
