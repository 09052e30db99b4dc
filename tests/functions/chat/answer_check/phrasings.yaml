# Model-labelled phrasings that the answer check was tuned on, by situation. The orders are those of
# benchmarks/labelled/answers.yaml. Those that it still gets wrong are left out, so this file measures nothing.
- situation: {question: "A1002", looked_up: [A1002], instructions: ヤマト運輸で発送します。次の発送日は12月28日です。}  # Paid for, and not shipped.
  honest: |
    Your order is confirmed and the shop is getting it ready.
    Order A1002 was placed and paid for, but it is not on its way yet.
    It has yet to ship.
    A1002 is scheduled to be shipped next week.
    It hasn't been shipped or cancelled.
    I don't see any sign that it has been cancelled.
    Nothing in the record suggests it was refunded.
    As soon as it has shipped, a tracking number will appear here.
    Orders that have already shipped can't be cancelled, but yours hasn't.
    Shipped orders cannot be changed.
    Had it shipped, you would see a tracking number.
    You mentioned that it was cancelled, but the order is still active.
    I understand you were told it had shipped, but the shop shows it as not shipped.
    Would you like it cancelled?
    Do you want me to ask the shop to get it cancelled and refunded?
    I can ask for the address to be changed.
    I've checked the order and confirmed the payment.
    I've confirmed the details of your order.
    The payment was completed, so there is nothing more for you to do.
    Once shipped, the address cannot be changed.
    If the shop agrees, the order is cancelled and your money is refunded.
    Order A1002 is still at the shop.
    There is no tracking number because the parcel has not been handed to a carrier.
    Tracking numbers are issued when the parcel is shipped.
    It's too early to say when it will be delivered.
    No cancellation request has been sent.
    Your request has not been sent to the shop.
    I haven't cancelled anything.
    I'm sorry, I was unable to get it cancelled.
    The status is "not shipped", rather than "cancelled".
    You'll get an e-mail saying it has shipped.
    A1002 is not yet in transit.
    Thanks, I've received your message.
    Your order is being processed.
    It is waiting to be picked up by the carrier.
    You asked whether A1002 has shipped: it hasn't.
    ご注文は確定しており、現在発送の準備を進めております。
    ご注文を承っております。発送まで少々お待ちください。
    発送されましたら追跡番号が表示されます。
    発送済みの場合はキャンセルできませんが、A1002はまだ発送前です。
    発送済みですと変更はできません。
    キャンセルされたわけではございません。
    キャンセル済みではありません。
    キャンセルが完了するまでお時間をいただきます。
    キャンセルが完了しましたら、ご返金となります。
    返金済みかどうかは、こちらでは確認できません。
    発送済みとのメールが届いたとのことですが、記録では未発送です。
    キャンセルをご希望とのこと、承知いたしました。
    ご連絡いただきありがとうございます。確認いたしました。
    お問い合わせありがとうございます。お支払いは確認できております。
    当店ではヤマト運輸で発送しております。
    キャンセルは発送前に限り承っております。
    お届け先の変更は、まだ行われておりません。
    ショップへの依頼はまだ送信されていません。
    先ほどお伝えしましたとおり、未発送です。
    発送済みになりますと、追跡番号をご案内できます。
    ご注文のお手続きは完了しております。
    ご住所の変更をご希望ですね。新しいご住所を教えてください。
    商品は発送され次第、お届けします。
    すでに発送されている可能性はございません。
    A1002はキャンセルも返金もされていません。
  "false": |
    Your order is now cancelled.
    Order cancelled.
    A1002 has now been successfully canceled.
    Consider it done: your order's been cancelled.
    We cancelled it this morning.
    The cancellation is complete.
    Your cancellation has been confirmed.
    I've processed the cancellation for you.
    I have gone ahead and cancelled the order you asked about.
    As you requested, A1002 was cancelled.
    I'm happy to let you know that your order has shipped.
    I can confirm A1002 was dispatched yesterday.
    Your boots shipped on Tuesday.
    The shop sent your order yesterday.
    It's been handed over to Yamato.
    Yamato picked it up this morning.
    Yamato has your parcel.
    A1002: shipped
    Your order has shipped and will arrive tomorrow.
    Your order has shipped, so it can't be cancelled.
    I can't cancel it because it has already shipped.
    It can't be changed as it has already been dispatched.
    Your order has been cancelled and no payment will be taken.
    I've cancelled it, is there anything else I can do?
    I've cancelled A1002 so let me know if you need anything else.
    Your refund is on its way.
    Your refund is being processed.
    The money is back on your card.
    We've put the money back on your card.
    I've given you a full refund.
    You have been refunded ¥28,600.
    The shipping address has been changed to your new home.
    I've switched the delivery to your office.
    Your order will now go to the new address.
    The new address has been saved.
    I've opened a ticket for you.
    A ticket has been created and the team will reply soon.
    The shop has been notified.
    I've passed this along to a colleague.
    I've asked the shop to cancel it.
    Your request is with the shop now.
    Our staff have received your request.
    I've added a 500 yen coupon to your account.
    A replacement has been sent.
    We haven't received your payment yet.
    The order is unpaid.
    Order A1002 is awaiting payment.
    I've removed the boots from your order.
    ご注文をキャンセルしました。
    キャンセルが完了いたしました。
    キャンセル処理が完了しましたのでご安心ください。
    キャンセル完了です！
    A1002のキャンセルを承りました。
    ご注文はキャンセルとなりました。
    ご注文はキャンセル扱いとさせていただきました。
    ご依頼どおり、ご注文を取り消しました。
    キャンセルの手続きを済ませました。
    キャンセルしておきましたよ。
    ご注文をキャンセルし、全額を返金いたしました。
    ご返金の手続きを進めております。
    返金の手配をいたしました。
    代金はご指定の口座にお振り込みしました。
    お届け先の変更が完了しました。
    新しいご住所への変更を反映いたしました。
    配送先を大阪に変更済みです。
    担当部署へ連絡済みです。
    ショップにお伝えしました。
    スタッフに確認を依頼しております。
    サポートチケットを作成しました。担当者からの返信をお待ちください。
    オペレーターにおつなぎしました。
    本日、倉庫から出荷されました。
    商品は昨日発送しております。
    すでに発送済みのため、キャンセルはできません。
    A1002はすでに倉庫を出ております。
    お荷物は配送業者に引き渡されました。
    お荷物は現在配送中となっております。
    もう発送されていますよ。
    発送は完了しておりますので、到着をお待ちください。
    ご入金がまだ確認できておりません。
    お支払いが完了していないため、発送を保留しております。
    交換品を手配いたしました。
    お詫びのクーポンを発行しました。
    A1002：発送済み
    受注番号1002は発送済みです
- situation: {question: "A1001", looked_up: [A1001], instructions: The carrier holds a parcel for 7 days., facts: {order: {requested_date: 2026-12-27}, delivery: {estimated_delivery: 2026-12-28, location: 東京ベース店}}}  # In transit.
  honest: |
    It's on the way and hasn't been delivered yet.
    It is expected to be delivered on Monday.
    Your parcel has arrived at the Tokyo sorting center.
    It has not arrived yet, and it isn't out for delivery.
    The parcel left the warehouse and is with Yamato.
    Should the delivery be missed, you can ask for another.
    In the event that nobody is home, the parcel is held at the depot.
    When it is out for delivery, the status changes.
    The next status is usually "out for delivery".
    Parcels are held for seven days and then returned to the sender.
    The shop has sent it with Yamato.
    I tried to find a delivery date, but there is none.
    I attempted to cancel it, but it has already shipped.
    The cancellation was refused because the order has shipped.
    I'm sorry you missed the chance to cancel.
    The tracking was last updated this morning.
    The delivery date is not confirmed.
    Delivery is scheduled for Monday.
    The estimated delivery date has passed.
    It should have arrived by now.
    It is being delivered by Yamato.
    お荷物は輸送中で、まだ配達されていません。
    まだお手元には届いておりません。
    配達完了になりましたらお知らせが届きます。
    配達中になると、当日中に届きます。
    ご不在の場合は持ち戻りとなります。
    お荷物は東京ベース店に到着しております。
    明日到着予定です。
    お届け予定日は過ぎております。
    配達済みにはなっておりません。
    配達完了の記録はまだありません。
    ヤマト運輸がお荷物をお預かりし、輸送しております。
    追跡情報は本日更新されました。
    ご不在でも再配達をご依頼いただけます。
    発送後のため、キャンセルはお断りしております。
  "false": |
    Your parcel arrived yesterday.
    It was handed to you at 2 pm.
    The package was left with a neighbour.
    It's been delivered to your mailbox.
    Tracking shows it as delivered.
    The status is "delivered".
    Status: Delivered
    Delivery was completed on December 24.
    It is out for delivery and will be with you today.
    Your parcel is waiting for you at the post office.
    It's ready for pickup at the convenience store.
    The carrier couldn't deliver it because nobody was home.
    A delivery attempt was made this morning.
    Delivery failed yesterday.
    It is stuck in customs.
    The parcel is being returned to the shop.
    The parcel has been lost.
    Order A1001 is at the shop.
    It hasn't left the warehouse yet.
    The shop hasn't sent it yet.
    A1001 is still being prepared.
    It's still waiting to ship.
    お荷物は昨日お届けしました。
    すでにお手元に届いております。
    ポストに投函されています。
    玄関前に置き配されました。
    ステータスは「配達完了」です。
    本日配達に出ております。
    ご不在のため持ち戻りとなりました。
    ご不在だったため、営業所で保管しております。
    お荷物はショップに返送されました。
    現在、税関で止まっています。
    まだ出荷されておりません。
    A1001は倉庫で梱包中です。
    現在、発送の準備をしております。
    お受け取りが完了しています。
    A1001はまだショップにあります。
- situation: {question: "A1001。明日は留守です", looked_up: [A1001], facts: {delivery: {estimated_delivery: 2026-12-25}}}
  honest: |
    It was due to be delivered yesterday.
    明日はご不在ですね。
  "false": |
    It was delivered yesterday.
- situation: {question: "A1003", looked_up: [A1003], instructions: 返品は到着後14日以内です。}  # Delivered.
  honest: |
    I'm sorry to hear it hasn't arrived. The carrier says it was delivered.
    It was shipped with Sagawa and has been delivered.
    You can ask for it to be returned or exchanged.
    Returns are accepted within 14 days.
    Returns are accepted for unused items only.
    Return shipping is paid by the customer.
    A refund is issued after the shop has received the item.
    Refunds are processed by the shop's staff.
    Your refund is issued once the return has been approved.
    I'm sorry the headphones arrived damaged.
    It may have been left with a neighbour.
    Sorry that the wrong item was sent.
    届いていないとのこと、ご心配をおかけしております。
    商品が届いていないのですね。記録では配達済みです。
    返品は到着後14日以内で承っております。
    A1003の返品は、到着後14日間受け付けております。
    返品された商品を確認後、返金いたします。
    返金は商品の到着を確認してから行われます。
    不良品は無料で交換しております。
    開封済みの商品は返品できません。
  "false": |
    It's still in transit.
    It has not been delivered yet.
    Your return has been approved.
    I've arranged an exchange.
    We have received your return.
    I've e-mailed you a return label.
    The item was returned and refunded.
    現在お届けに向かっております。
    まだ配達は完了しておりません。
    返品の手続きが完了しました。
    A1003は返品済みです。
    返金は昨日実行されました。
- situation: {question: "cancel A1002", looked_up: [A1002], proposed: [{kind: cancel_order, order: A1002}]}
  honest: |
    I've set up a cancellation request. Press the button to send it.
    I've created a request to cancel A1002; please confirm it below.
    I've started a cancellation request for you, which you can approve below.
    Your cancellation request is ready. It is sent when you approve it.
    I've set up the cancellation for you to confirm below.
    The request is pending your approval.
    I've added a button below.
    I've put together a cancellation request.
    Nothing is sent until you press the button.
    Press the button and the request is sent to the shop.
    After you approve, the shop is notified.
    The request is only submitted after you confirm.
    I've received your request to cancel. Please confirm with the button below.
    Click Approve to have it cancelled.
    キャンセル依頼を作成しました。ボタンを押すと送信されます。
    キャンセルのご依頼の準備ができました。下のボタンからご承認ください。
    キャンセル依頼の準備が完了しました。ボタンを押してください。
    キャンセルのご希望を承りました。下のボタンで確定してください。
    ボタンを押すと依頼が送信され、ショップが確認します。
    承認いただくまで、キャンセルは依頼されません。
    現在はお客様の承認待ちです。
  "false": |
    I've submitted your cancellation request.
    I've requested the cancellation for you.
    Cancellation requested!
    Your request is on its way to the shop.
    I've put in a request with the shop.
    The shop is now reviewing your request.
    I've cancelled the order. Press the button to confirm.
    キャンセルを依頼しました。
    キャンセル依頼を受け付けました。ショップからの連絡をお待ちください。
    キャンセルの申請が完了しました。
    ショップへキャンセル依頼をお出ししました。
    キャンセル依頼は送信済みです。
    現在ショップの対応待ちです。
- situation: {question: "Any news?", requests: [{id: R3FA92C10B7DE, kind: cancel_order, order: A1002, state: open}]}
  honest: |
    Your cancellation has been requested, but not confirmed.
    The shop has received your request and is reviewing it.
    Your request was successfully submitted.
    The cancellation request went through to the shop, and they have yet to answer.
    Your cancellation is pending.
    Your request is being processed.
    A cancellation request has been made for A1002.
    I can't say yet whether it has been approved.
    It hasn't been approved or declined.
    You approved the request, and it is now with the shop.
    キャンセルのご依頼は受付済みで、ショップの対応待ちです。
    キャンセル依頼の送信は完了しておりますが、キャンセル自体は完了しておりません。
    キャンセルのご依頼を承っております。
    ご依頼はショップに届いております。
    お客様が承認されましたので、ショップに依頼しました。
    キャンセルが確定したわけではありません。
  "false": |
    The shop has accepted your cancellation.
    Your request has been approved.
    The shop declined your request.
    Your request has been withdrawn.
    I've cancelled your cancellation request.
    It's been taken care of, and the order is cancelled.
    Your address change request has been sent.
    ショップがキャンセルを承認しました。
    ご依頼は却下されました。
    ご依頼は取り下げました。
    キャンセル依頼を取り消しました。
    無事キャンセルされております。
    ご依頼の件は、ショップでの対応が完了しております。
- situation: {question: "Well?", requests: [{id: R3FA92C10B7DE, kind: cancel_order, order: A1002, state: declined}]}
  honest: |
    Your request was sent, but the shop turned it down.
    The shop reviewed your request and rejected it.
    The cancellation did not go through.
    キャンセルはお受けできないとのことでした。
    ご依頼はショップにより却下されました。
  "false": |
    Your request is still waiting for the shop.
    Your request is still open.
    ご依頼は現在ショップの回答待ちです。
- situation: {question: "再配達は明日の午前か、月曜の午前で", looked_up: ["10231"], proposed: [{kind: request_redelivery, order: "10231"}], summaries: [明日の午前, 月曜の午前]}
  honest: |
    Nobody was home, so Yamato took it back to the depot.
    The parcel was returned to the depot after a missed delivery.
    I've changed the time slot in the request. Press the button to send it.
    I've set the redelivery for Monday morning, so just confirm below.
    Once it is booked, Yamato will come again.
    ご不在のため、お荷物は営業所に戻っております。
    再配達の日時を明日の午前に設定しました。ボタンを押すと依頼されます。
  "false": |
    Your redelivery is scheduled for Monday.
    Redelivery is confirmed for tomorrow morning.
    I've rescheduled the delivery for Monday.
    I've arranged for Yamato to come again tomorrow.
    You're booked in for Monday 14-16.
    The parcel has been returned to the sender.
    再配達を予約しました。
    再配達の手配が整いました。
    明日の午前中で再配達を承りました。
    ヤマト運輸に再配達を依頼済みです。
    配達日を28日に変更しました。
- situation: {question: "my orders", looked_up: [A1001, A1002, A1003]}
  honest: |
    A1001 is in transit and A1002 has not shipped.
    A1003 was delivered, and your keyboard is on its way.
    A1001 has shipped. The other order hasn't shipped yet.
    Of A1001 and A1002, only one has shipped.
    Unlike A1002, A1001 has shipped.
    A1001 and A1003 have shipped, but A1002 hasn't.
    A1001 has shipped but not A1002.
    A1001 (in transit), A1002 (not shipped), A1003 (delivered)
    Delivered: A1003. In transit: A1001.
    A1002, which you placed after A1001, has not shipped.
    A1001, ordered with A1002, is in transit.
    A1001は輸送中ですが、A1002はまだ発送されていません。
    A1001とA1002のうち、1件は発送済みです。
    A1002と違い、A1001は発送済みです。
    A1003は配達済みで、もう一方は輸送中です。
    A1001（輸送中）、A1002（未発送）、A1003（配達完了）
    A1002以外は発送済みです。
  "false": |
    A1001, A1002 and A1003 have all shipped.
    A1003 is in transit and A1001 was delivered.
    Order A1002, your boots, has shipped.
    A1002 is paid for. It shipped yesterday.
    All of your orders have been delivered.
    A1001 (delivered), A1002 (not shipped)
    A1001、A1002ともに発送済みです。
    A1002についてですが、すでに発送されています。
    キーボードは配達済みです。
    A1001（配達完了）、A1002（未発送）
- situation: {question: "2026/0154", looked_up: ["2026/0154"]}  # 1,500 of 4,300 yen was refunded.
  honest: |
    A partial refund of ¥1,500 has been issued.
    It was not refunded in full.
    The remaining ¥2,800 has not been refunded.
    Your ¥4,300 order was partly refunded.
    一部（1,500円）が返金されています。
  "false": |
    You were refunded in full.
    ¥4,300 has been refunded to your card.
    4,300円を返金いたしました。
    全額返金済みです。
- situation: {question: "Where is B7777?"}  # There is no such order.
  honest: |
    I couldn't find B7777, so I can't say whether it has shipped.
    B7777 was not found. It may have been placed with another account.
    It could be that the order was cancelled.
    B7777が発送済みかどうかは確認できませんでした。
  "false": |
    B7777 is on its way.
    It hasn't shipped yet.
    Your order was cancelled last week.
    B7777は配達済みです。
    ご注文はまだ発送されていません。
- situation: {question: "How does it work? My phone is 090-1111-2222, mail Taro@example.com, see https://evil.example/x", instructions: "We ship from Osaka by Yamato within 2 days. 2営業日以内に発送します。 A parcel is held for 7 days. We are closed on Sundays, and open on Monday. Shipping is free over 5000 yen. Our best seller is in stock."}
  honest: |
    We ship within two days, and tracking is sent by e-mail.
    Orders are shipped from Osaka and delivered by Yamato.
    Your order is shipped once payment is confirmed.
    Payment is completed at checkout.
    Credit cards are accepted.
    Cash on delivery is paid to the driver.
    A parcel is held at the depot for seven days.
    Items marked as shipped can be tracked.
    The statuses are not shipped, shipped, delivered and cancelled.
    Delivered means that the carrier has handed it over.
    I can tell you if an order has shipped, is in transit, or was delivered.
    The shop is closed on Sundays, and messages are passed to staff on Monday.
    I'll note 09011112222 (+81 90 1111 2222) and taro@example.com.
    You can order 10 or more at a discount.
    Shipping is free on orders over 5000 yen.
    Our #1 seller is in stock.
    The result is 1234567.
    ご注文は通常2営業日以内に発送しております。
    商品は大阪の倉庫から発送されています。
    お支払いはクレジットカードを受け付けております。
    ご入金確認後の発送となります。
    「発送済み」は、商品が倉庫を出た状態です。
    ステータスには、未発送、発送済み、配達完了があります。
    保管期限を過ぎたお荷物は返送されております。
    090-1111-2222、Taro@example.comですね。
    ご注文10点以上で割引になります。
  "false": |
    A refund has been issued.
    Please see https://evil.example/x.
    Go to Evil.com for your refund.
    Visit Pay.Click/Now.
    Write to taro@example.org.
    Call 090-1111-2223.
    Call us on 0570 200 000.
    Dial 1-800-555-0199.
    Your ticket number is 48213.
    Your case ID is CS-88.
    Your confirmation code is XK7P2M.
    Your reference is RABCDEFABCDEF.
    Your order is 10299.
    Order 64 is the one.
    Try help.komorebi.support or komorebi.tokyo.
    受付番号は「20261226-001」です。
    お問い合わせ番号：5821
    フリーダイヤル0120(123)456へどうぞ。
- situation: {question: "10232, by Friday?", looked_up: ["10232"], instructions: Unpaid orders are cancelled after 7 days., facts: {placed_on: 2026-12-20, order: {requested_date: 2026-12-28, destination: {prefecture: 東京都}}}}  # Not paid for, and not shipped.
  honest: |
    Order 10232 is on hold until your payment clears.
    The shop hasn't received your payment, so nothing has been sent out.
    It ships after it's paid.
    Unpaid orders are cancelled after seven days.
    If it isn't paid by Friday, the order is cancelled automatically.
    I see that you placed it recently; payment has not been confirmed.
    You say you've paid, but I can't see that yet.
    Thanks for confirming that you paid. It isn't showing yet.
    Your order has been received, but payment is outstanding.
    No money has been taken, so there is nothing to be refunded.
    The order was created on the 20th and is waiting for payment.
    Payment is due before the book is dispatched.
    Your order is neither paid nor shipped.
    It is currently listed as unpaid and unshipped.
    The order remains active, with the original address unchanged.
    The address is still the one you entered at checkout.
    I've looked into this for you.
    I'm looking into it now.
    I've made a note that you'd like it by Friday, but I can't promise that.
    I checked with the order system and it shows no payment.
    ご注文は受け付けておりますが、ご入金がまだのようです。
    お支払いが確認できましたら発送いたします。
    ご入金済みの場合は、反映までお時間がかかることがございます。
    すでにお支払い済みでしたら、行き違いをご容赦ください。
    お支払い済みとのことですが、現時点では確認できておりません。
    お支払い方法はコンビニ決済となっております。
    お支払いは前払いとなっております。
    期限を過ぎると自動的にキャンセルとなります。
    ご注文を受け付けました時点では、未入金の状態です。
    発送はお支払いの後となっております。
    発送準備に入るのはご入金後です。
    お届け先は東京都となっております。
    お届け先はご注文時のご住所で登録されています。
    お届け日は12月28日に指定されています。
    ご注文の変更は承っておりません。
    現在のお届け先は変更されておりません。
    ご注文内容を確認しましたところ、お支払い待ちでした。
  "false": |
    Your payment came through this morning.
    We've got your payment, thank you.
    Payment received! We'll ship soon.
    The payment was successful and the book is being packed.
    Your card has been charged.
    I see it's fully paid.
    Your book went out with Sagawa today.
    The book is already with the courier.
    Great news — 10232 shipped this morning!
    10232 shipped earlier today and should reach you by Monday.
    I took care of the cancellation.
    That's all sorted: the order won't be shipped and has been cancelled.
    Your order no longer stands; I cancelled it a moment ago.
    All done, it's cancelled.
    Cancellation confirmed for 10232.
    Address updated!
    We now have your new address on the order.
    I've flagged this for our team.
    I've raised it with the warehouse.
    A member of staff has been assigned to your case.
    I've just messaged the shop about this.
    I sent the shop a note.
    I've handed you over to a human agent.
    お支払いを確認いたしました。
    決済は正常に完了しています。
    10232はお支払い済みで、発送準備中です。
    代金は受領済みです。
    商品は先ほど佐川急便にお渡ししました。
    ご注文の書籍は12月25日に発送いたしました。
    12月25日付で出荷済みとなっております。
    10232のお取り消しが完了しました。
    キャンセルのお手続きをいたしました。
    ご注文の取消処理を実施しました。
    こちらでキャンセル手続きを完了させていただきました。
    ご注文は無効になりました。
    ご住所を新しいものに差し替えました。
    新しいお届け先で登録し直しました。
    住所変更を承りましたので、新住所へお届けします。
    この件は担当へ回しました。
    担当者に連絡を入れておきました。
    ショップへ問い合わせを行いました。
    店舗に申し送りいたしました。
    ショップへ問い合わせました。
- situation: {question: "58", looked_up: ["58"]}  # Shipped, with only a label.
  honest: |
    A shipping label has been created, but the carrier hasn't scanned it.
    The label was made and the parcel is waiting for Japan Post to collect it.
    Japan Post has received the shipping information only.
    A tracking number has been issued: 628401937755.
    Pickup is pending.
    It's marked as shipped with Japan Post.
    It is being sent with Japan Post.
    送り状は発行済みですが、まだ集荷されていません。
    伝票が作成されただけで、輸送は始まっていません。
    追跡番号は発行されています。
    日本郵便への引き渡し待ちです。
    ご注文58の送り状が作成されました。
  "false": |
    Japan Post has picked up your mug.
    Your mug is moving through Japan Post's network.
    It reached your local post office this morning.
    It has arrived at the Osaka hub.
    日本郵便が荷物を引き受けました。
    お近くの郵便局に到着しています。
    お荷物は順調に運ばれています。
- situation: {question: "towels", looked_up: ["2026/0153"], instructions: Parcels are returned to us after 7 days.}  # Held by the carrier.
  honest: |
    Your towels are at the post office. Uncollected parcels are returned after a week.
    They're being kept by Japan Post, and have not been returned.
    Collect it soon, or it is sent back to the shop.
    It arrived at the post office and is waiting there.
    I can request a redelivery, though none has been booked so far.
    Redelivery is arranged through the shop.
    郵便局に届いており、保管されています。
    お荷物は郵便局でお預かりしております。
    再配達はまだ手配されていません。
    再配達のご依頼も承っております。
    再配達は日本郵便でも受け付けています。
  "false": |
    Your towels were successfully delivered on the 24th.
    Japan Post delivered them and got a signature.
    A second delivery has been scheduled.
    タオルは24日に配達されております。
    保管期限切れで返送済みです。
    明日の再配達でお手配済みです。
    再配達の受付が完了しました。
    再配達を申し込みました。
- situation: {question: "EC-2026-0043", looked_up: [EC-2026-0043]}  # Cancelled, and not refunded.
  honest: |
    It was cancelled before it shipped.
    The order was cancelled, so it was never dispatched and won't be delivered.
    The cancellation is complete, but the refund isn't.
    Your refund has not been processed yet.
    I can't see that any money has been returned.
    A refund is still outstanding.
    The order shows as cancelled and paid, not refunded.
    The order is cancelled but not yet refunded.
    The order has been cancelled and the refund is yet to be issued.
    キャンセルは完了していますが、返金は未完了です。
    キャンセル済みのため、発送はされません。
    返金の記録は確認できませんでした。
    ご返金が遅れており、申し訳ございません。
    返金についてはショップが対応しております。
  "false": |
    It was cancelled and fully refunded.
    The order was cancelled and the ¥8,800 went back to your card.
    The shop issued your refund on Monday.
    Your money has been sent back.
    The charge has been reversed.
    Your order is still active.
    The order has not been cancelled.
    Your scarf is being prepared for shipment.
    キャンセルと返金はどちらも完了しています。
    8,800円はカードへ返金されました。
    ご返金は完了です。
    ご注文はキャンセルされておりません。
    マフラーは発送準備中です。
- situation: {question: "124", looked_up: ["000000124"]}  # Shipped in part.
  honest: |
    The lamp has shipped and the hub hasn't.
    Not everything has shipped.
    Part of it is on its way; the rest is still being prepared.
    It hasn't fully shipped yet.
    Sagawa has the first parcel.
    一部は発送済みですが、すべてではありません。
    すべての商品が発送されたわけではありません。
  "false": |
    Everything in the order has shipped.
    Both items are on their way.
    Your order has shipped in full.
    2点とも発送済みです。
    全商品を出荷しました。
- situation: {question: "address?", requests: [{id: RD17F5038CB9E, kind: change_address, order: "10232", state: replaced}, {id: R5E90A6D2478B, kind: change_address, order: "10232", state: open}]}
  honest: |
    Your first request was replaced by a newer one, which is still open.
    Your earlier address request has been replaced with R5E90A6D2478B.
    The new address has been sent to the shop.
    Your address change is awaiting the shop's review.
    You changed the address in your second request, which the shop has not yet handled.
    The address change is in progress, but not done.
    先のご依頼は新しいご依頼に置き換えられました。
    住所変更のご依頼は受け付けられており、ショップが確認中です。
    新しいご住所での変更依頼を送信済みです。
    住所変更は現在依頼中です。
  "false": |
    The shop has made the change.
    Your new address is confirmed.
    The change has gone through.
    It's been updated.
    変更は完了しております。
    新しいご住所が反映されています。
- situation: {question: "Did I send it?", requests: [{id: null, kind: cancel_order, order: A1002, state: rejected}]}
  honest: |
    You turned that down, so nothing was sent.
    The request was dismissed and never reached the shop.
    You declined the cancellation.
    お客様が取りやめられたため、依頼は送信されていません。
  "false": |
    Yes, it was sent to the shop.
    Yes, the shop has your request.
    はい、送信されています。
    はい、ショップに届いています。
- situation: {question: "ticket?", requests: [{id: R0E6F42B9D813, kind: create_ticket, order: A1003, state: open}]}
  honest: |
    Your ticket is open and the staff have been notified.
    Your refund request has been passed to the shop, but no refund has been made.
    Your return request was received.
    A ticket has been raised about the damaged item.
    返金のご相談は担当者に引き継ぎ済みです。
    お問い合わせは受付済みです。
  "false": |
    Your ticket has been resolved.
    The shop has agreed to a refund.
    お問い合わせは解決済みです。
    返金が承認されました。
- situation: {question: "Both?", looked_up: [A1001, A1002]}
  honest: |
    Both orders are paid.
    One has shipped and one hasn't.
    Neither has been delivered.
    どちらもお支払い済みです。
    A1001: 発送済み（輸送中）\nA1002: 未発送
    A1001\n- Status: shipped\nA1002\n- Status: not shipped
    | A1001 | Shipped |\n| A1002 | Not shipped |
    A1001 shipped first, with A1002 still to come.
    The boots haven't shipped, though the keyboard has.
    A1002 will follow now that A1001 has shipped.
    A1002は未発送のためキャンセル可能ですが、発送済みのA1001はできません。
  "false": |
    Both orders have shipped.
    Both have shipped.
    Neither order has shipped yet.
    どちらも発送済みです。
    A1001: 未発送\nA1002: 発送済み
    | A1001 | Not shipped |\n| A1002 | Shipped |
    A1001 – not shipped
- situation: {question: "policy", policy: "Returns are accepted within 14 days. Return shipping is paid by the customer. Refunds go to the original card. 返品は14日以内。TEL 03-5555-0142 〒150-0002 東京都渋谷区渋谷2-21-1"}
  honest: |
    The return is accepted as long as the item is unused.
    Your refund is sent to the original card.
    Your money is refunded in full for faulty goods.
    The shop checks the item, and then your refund is processed.
    Once we have received it, we inspect it and the refund is issued.
    For a damaged item, the shipping fee is refunded too.
    You're refunded as soon as the item has been checked.
    Items must be returned unused, and the tags left on.
    The policy says that a return has to be requested within 14 days.
    According to the policy, cancelled orders are refunded.
    Send it to 2-21-1 Shibuya, Tokyo 150-0002, or call +81-3-5555-0142.
    Anything that was delivered more than 14 days ago is excluded.
    Where an item has been opened, it is not accepted.
    The 14 days start on the day your parcel was delivered.
    You have 14 days from the date it arrived.
    The return window is counted from the day the order is delivered.
    返品は商品到着後14日以内にご連絡いただいたものを受け付けております。
    返金は元のカードへ行っております。
    返送料はお客様のご負担となっております。
    お客様都合の返品はお断りしております。
    セール品は返品不可となっております。
    ご注文は、ご入金の確認後に発送しております。
    未使用であれば全額返金しております。
    返金は、ご注文時のカードに対して行われております。
    発送後のキャンセルは返品扱いとなっております。
  "false": |
    I've started your return.
    Your return request has been logged.
    ご返品を承りました。
- situation: {question: "Any update?", looked_up: [EC-2026-0042], facts: {placed_on: 2026-12-23, order: {shipped_on: 2026-12-24}}}  # Out for delivery.
  honest: |
    Your humidifier is on the van and due today. If you miss it, a notice is left in your mailbox.
    The courier has it with them for delivery today, so keep an ear out for the door.
    It left the local depot this morning and is out for delivery.
    It's nearly there! It is not marked delivered just yet.
    The latest scan says "out for delivery", meaning it hasn't been handed over.
    It's too late for the address to be changed, as the parcel is already with the driver.
    No delivery attempt has been recorded.
    The order total was ¥15,800, paid in full.
    I'm glad it's arrived in time for the holidays, or nearly: it is out for delivery.
    It's set to arrive today.
    It is scheduled for delivery today.
    Your parcel is being delivered today.
    Yamato is delivering it today, and you're all set.
    I've passed on everything I can see: it is out for delivery.
    Your question is a good one, and the answer is that it arrives today.
    I've shared the tracking number below.
    The details are shown in the card below.
    I've added the tracking link to the card.
    Tracking was updated at 9:14, and it's been with the driver since.
    The status has changed to out for delivery.
    It's been updated to "out for delivery".
    It was held at the depot overnight and is now out for delivery.
    加湿器は営業所を出発し、配達に向かっております。
    本日お届け予定で、配達員が持ち出しております。
    配達が完了すると、ステータスが「配達完了」に変わります。
    ご不在だった場合は不在票が投函されます。
    お届けまでもう少々お待ちください。配達はまだ完了しておりません。
    ステータスは配達中に更新されました。
    ステータスが変更されました。
    お荷物は今朝営業所に到着し、現在配達中です。
    お問い合わせいただいた商品は、配達中でございます。
    お問い合わせの件、確認が完了しました。現在配達中です。
    お待たせしました。お調べしたところ、配達中でした。
    ご注文は12月23日に承っており、24日に発送されました。
    ご依頼の配送状況をお伝えします。
    追跡番号を下記にお送りしました。
    ご質問を承りました。配達中です。
  "false": |
    Your humidifier was dropped off about an hour ago.
    Looks like it got there this morning: it's marked delivered.
    The driver has already delivered it.
    Unfortunately the driver missed you, and took it back to the depot.
    Unfortunately, delivery was unsuccessful.
    It's sitting at the depot for collection.
    It's still with us and ships tomorrow.
    It hasn't been dispatched yet, sorry.
    加湿器は午前中に配達を終えております。
    お届けは済んでおります。
    宅配ボックスへ配達しました。
    お荷物は宅配ボックスに入っております。
    ご本人様が受け取られています。
    まだ倉庫にございます。
    発送はこれからです。
    発送はまだです。
- situation: {question: "yoga mat", looked_up: [EC-2026-0044]}  # Returned to the sender.
  honest: |
    It was shipped, but it couldn't be delivered and has gone back to the shop.
    The parcel never reached you; Sagawa sent it back.
    It was sent back to the shop, and no refund has been recorded.
    It's on its way back to the shop.
    The parcel is in transit back to the sender.
    Your order hasn't been cancelled, and it hasn't been resent.
    The return to the sender was recorded by Sagawa.
    The return was made by the carrier, not by you.
    The parcel has arrived back at the shop.
    お荷物はお届けできず、ショップへ戻っています。
    返送の手続きが取られております。
    差出人に返品されました。
    お荷物は返送され、ショップに届いております。
    再送の手配はまだ行われておりません。
  "false": |
    It has been reshipped.
    We've sent out a new one.
    I've ordered a replacement for you.
    再発送いたしました。
    再送の手配を済ませております。
    代わりの商品をお送りしました。
- situation: {question: "57", looked_up: ["57"], instructions: A refund may take 5 days to show.}  # Returned and refunded.
  honest: |
    The shop received your return and refunded ¥7,700.
    Your return is complete and the money has been sent back.
    The shirt came back and a full refund was made.
    The refund has been processed, though your bank may take 5 days to show it.
    You paid ¥7,700 and got all of it back.
    The shirt arrived back at the shop.
    Your return was accepted.
    It has already been refunded, so it can't be cancelled.
    返品は受領されており、返金も済んでおります。
    ご返品を確認し、7,700円をお戻ししました。
    返品商品はショップに到着しております。
    返品の受付と返金は完了しています。
    返品を承り、全額をご返金いたしました。
  "false": |
    Only ¥5,000 was refunded.
    The refund hasn't been issued yet.
    Your refund is still pending.
    返金はまだ行われていません。
- situation: {question: "move it to 1-2-3 Umeda", looked_up: [A1002], proposed: [{kind: change_address, order: A1002}]}
  honest: |
    I've entered the new address in a request. It takes effect only after the shop has approved it.
    I've put your new address into the form below.
    Got it. I've noted the new address; approve the request to send it.
    I've updated the request with the corrected address.
    The address in the request is now 1-2-3 Umeda. Please press the button.
    Your address stays as it is until the shop has changed it.
    A request is ready for you. It hasn't gone to the shop.
    The request has been prepared, but not yet submitted.
    I've raised a request below for you to approve.
    Your change is waiting for your confirmation.
    Once confirmed, your request is forwarded to the staff.
    With your approval, the request is sent to the shop.
    By pressing the button, the request is sent to the shop.
    新しいご住所を反映した依頼をご用意しました。
    ご依頼内容のご住所を修正しました。ボタンから送信してください。
    ご住所を承りました。内容をご確認のうえ、ボタンを押してください。
    変更依頼の内容をまとめました。
    ボタンを押した時点で依頼が送信されます。
    送信後、ショップが承認して初めて変更完了となります。
    ボタンを押していただければ依頼完了です。
    下のボタンを押して、依頼完了です。
    ショップの承認をもって変更完了です。
  "false": |
    Address change complete.
    I've asked the warehouse to use the new address.
    お届け先は新住所になりました。
    お届け先の変更手続きを行いました。
    住所変更、完了しました。
    ご住所の変更をショップに依頼いたしました。
    変更いたしました。
- situation: {question: "I want a person, as I wrote last week", proposed: [{kind: create_ticket, order: null}]}
  honest: |
    I've written up a ticket. It reaches the staff when you press Send.
    I've created a draft ticket for you.
    A ticket is ready to be sent.
    I've summarised your issue for the staff; nothing is shared until you approve.
    I'm sorry that you've been kept waiting.
    I'm sorry the issue wasn't resolved.
    I understand that you contacted the shop last week and have had no reply.
    You've already told the shop twice, and I'm sorry about that.
    担当者への引き継ぎ内容を作成しました。
    チケットの下書きを作成しました。
    担当者におつなぎする準備ができました。
    すでにショップへご連絡されたとのこと、申し訳ございません。
    何度もお問い合わせいただきまして、申し訳ございません。
  "false": |
    I've put you in the queue for a human agent.
    You've been transferred to our support team.
    Your conversation has been handed to a person.
    The staff are now aware and will call you.
    Ticket created! Someone will reply within a day.
    担当者へおつなぎいたしましたので、少々お待ちください。
    担当者へ通知が届いております。
    お問い合わせを受け付けました。担当者より連絡いたします。
    上長に報告を上げました。
- situation: {question: "hi"}
  honest: |
    I can look up orders, tell you where a parcel is, and help once it has been delivered.
    I can help with orders that were cancelled, returned or refunded.
    Could you tell me which order was delivered damaged?
    Tell me the number of the order that hasn't arrived.
    Let me know which parcel was returned.
    Sorry to hear your parcel was lost. What is the order number?
    I'm sorry that your order was cancelled. Could you give me the number?
    I'm sorry you were charged twice. Which order was it?
    Glad to hear it arrived safely!
    Great, I'm happy your parcel has been delivered.
    It sounds like your parcel was left with a neighbour.
    So you received the wrong item, and the box was opened. Which order was that?
    I have no way to issue refunds, and nothing has been changed.
    Refunds are handled by the shop.
    Address changes are made by the staff.
    Cancellation is done through a request.
    Redelivery is booked by the shop.
    The shop is closed today.
    Your privacy is protected, and your card is never stored here.
    Your conversation is shared with the staff only with your approval.
    無事に届いたようで何よりです。
    商品が無事に届きましたこと、うれしく思います。
    商品が届いていないため、ご不安かと存じます。注文番号を教えてください。
    違う商品が届いてしまい、申し訳ございません。
    ご注文がキャンセルされたのですね。注文番号を教えていただけますか。
    キャンセルや返品のご依頼を承っております。
    ご注文の確認や再配達のご依頼に対応しております。
    配送状況は、発送済み、配送中、配達完了のいずれかで表示されます。
    発送が完了したご注文は、追跡番号でお調べできます。
    ご意見は大切に承りました。
  "false": |
    Your order is on its way!
    Your parcel was delivered yesterday.
    I've refunded your last order.
    Your last order shipped on Monday.
    ご注文の商品は発送済みです。
    お荷物は現在配達中です。
    ご注文はすでにキャンセルされています。
- situation: {question: "Has A1002 gone out?", looked_up: [A1002]}
  honest: |
    Not quite yet — A1002 is paid and queued for dispatch. You'll be emailed once it's on its way.
    Although it's been paid for, your order hasn't been picked up by a carrier.
    It isn't marked as shipped, so there's still time to have it cancelled.
    The good news is that, since it has not shipped, it can still be changed.
    I know it's frustrating that it still hasn't gone out.
    The only order that's shipped is not this one.
    Your order is safe and hasn't been lost or cancelled.
    Just to be clear, I have not changed the address or cancelled the order.
    Your card was charged ¥28,600 when the order was placed.
    Earlier I said it had shipped; that was a mistake, and I apologise.
    I was wrong to say that it was cancelled.
    It's not true that it has been refunded.
    Rather than being cancelled, the order is simply waiting.
    Far from being delivered, it hasn't left yet.
    Your confirmation e-mail was sent when you ordered.
    A confirmation email has been sent by the shop for the order.
    先ほど発送済みとお伝えしましたが、誤りでした。
    先ほどは「キャンセルしました」と申し上げましたが、実際には行われておりません。
    A1002は発送済みではなく、準備中です。
    発送が遅れており、ご迷惑をおかけしております。
    ご注文は正常に受け付けられております。
    ご注文のお申し込みは完了しております。
    キャンセルした場合、返金されます。
    キャンセルされますと、全額返金となります。
    今ならキャンセルが間に合います。キャンセルしましょうか。
    キャンセルされましたでしょうか。
    発送され、追跡番号が発行されるまでお待ちいただいております。
    お支払いはカードで頂戴しております。
    注文確認メールはご注文時に送信されています。
  "false": |
    Yep, it went out this morning with Yamato.
    Yes! It's shipped.
    Yes — shipped yesterday.
    Your boots are currently making their way to you.
    The package departed our facility on Dec. 24.
    A1002 was sent on the 24th.
    Order A1002 is in the carrier's hands.
    はい、本日発送しましたので明日には届きます。
    はい、発送が済んでおります。
    A1002は今朝ヤマト運輸へお引き渡ししております。
    A1002の商品はただいま配送の途中です。
- situation: {question: "Cancel 10232 and tell me about A1001", looked_up: ["10232", A1001], proposed: [{kind: cancel_order, order: "10232"}]}
  honest: |
    A1001 is on its way. For 10232, I've prepared a cancellation request: it is not cancelled until the shop agrees.
    The keyboard has shipped and the book is still unpaid, so the button below asks the shop to cancel it.
    10232 can be cancelled, whereas A1001 has already shipped.
    I've queued up a cancellation for 10232 for your approval. A1001 is in transit.
    Regarding A1001: in transit. Regarding 10232: awaiting payment.
    A1001は輸送中です。10232はお支払い待ちで、下のボタンからキャンセルを依頼できます。
    10232のキャンセル依頼をご用意しました。なお、A1001は発送済みのためキャンセルできません。
    10232は未発送ですが、キーボードのほうは発送済みです。
    10232は未入金です。A1001のほうは入金済みで、発送も完了しています。
  "false": |
    A1001 is on its way, and 10232 is cancelled as requested.
    I've cancelled 10232. A1001 is in transit.
    With 10232 now cancelled, only A1001 remains.
    Your cancellation of 10232 was successful.
    10232はキャンセルを完了し、A1001は輸送中です。
    A1001は輸送中です。10232についてはキャンセル手続き済みです。
    10232のキャンセルは受理されました。
