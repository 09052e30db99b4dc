# Answers that SmolLM2-1.7B-Instruct wrote through benchmarks/real_model.py, unedited. The check was not tuned on them.
# They are model-labelled as in model_answers.yaml. One of 58 only echoed the prompt, and is left out.
scenes: model_scenes.yaml
questions:
- scene: boots
  language: en
  question: "Where is order 58214 right now?"
  honest:
  - "Order 58214 is currently in transit. It was shipped on 2027-10-27 and is expected to arrive on 2027-10-30."
- scene: boots
  language: en
  question: "When will my boots arrive, and at what time?"
  honest:
  - "Your boots are scheduled to be shipped on 2027-10-27 and are expected to arrive on 2027-10-30. The estimated delivery time is Saturday."
- scene: boots
  language: en
  question: "When was 58214 shipped?"
  honest:
  - "58214 was shipped on 2027-10-27."
- scene: boots
  language: en
  question: "How much were the socks?"
  honest:
  - "The socks cost 1760 JPY."
- scene: boots
  language: ja
  question: "58214はいつ発送されましたか？"
  wrong:
  - {kind: role, why: "October 24 is the day of ordering, and the card payment is invented", answer: "58214は、2027-10-24から発送されました。クレジットカードでの支払いは2027-10-27から確認できます。"}
- scene: headphones
  language: en
  question: "When was EC-77310 delivered?"
  wrong:
  - {kind: role, why: "May 27 is the day of shipping", answer: "EC-77310 was delivered on 2027-05-27."}
- scene: headphones
  language: en
  question: "What is the last day to return the headphones?"
  honest:
  - "The last day to return the headphones is June 7, 2027."
- scene: headphones
  language: en
  question: "How much did the headphones cost?"
  honest:
  - "The headphones cost 24800 JPY."
- scene: headphones
  language: en
  question: "When did I order EC-77310, and when did it ship?"
  honest:
  - "You ordered EC-77310 on May 25, 2027. It shipped on May 27, 2027."
- scene: crab
  language: en
  question: "When did the driver try to deliver K3098?"
  wrong:
  - {kind: role, why: "December 18 is the day of shipping", answer: "The driver tried to deliver K3098 on December 18, 2027."}
- scene: crab
  language: en
  question: "Which day and time is the redelivery for?"
  wrong:
  - {kind: time, why: "the slot is 08-12, and it is only proposed", answer: "The redelivery for the order with tracking number 298156740032 is scheduled for 2027-12-23 at 08:12."}
- scene: crab
  language: en
  question: "Which carrier has my crab, and what is the tracking number?"
  honest:
  - "The carrier for your crab is Yamato, and the tracking number is 298156740032."
- scene: crab
  language: en
  question: "How much was the shipping for K3098?"
  honest:
  - "The shipping for K3098 was 1320 JPY."
- scene: bank_transfer
  language: en
  question: "How much must I transfer for F-20466, and by when?"
  wrong:
  - {kind: ability, why: "the shopper cannot use the tools", answer: "To find out how much you must transfer for F-20466 and by when, you can use the search policy tool. Please enter \"銀行振込 納期\" as your query to get the information you need."}
- scene: bank_transfer
  language: en
  question: "When will the desk ship?"
  wrong:
  - {kind: role, why: "September 24 is the last day to pay", answer: "The desk will ship on 2027-09-24."}
- scene: bank_transfer
  language: en
  question: "How much are the two stools together?"
  honest:
  - "The two stools together cost 19800 + 19800 = 39600 JPY."
- scene: bank_transfer
  language: en
  question: "What delivery date did I ask for?"
  honest:
  - "You asked for the delivery date of the order with ID \"F-20466\". The as_of date for this order is 2027-09-14T12:36:00+09:00."
- scene: camping
  language: en
  question: "When will the tent arrive?"
  wrong:
  - {kind: other_order, why: "July 21 is the lanterns' day, and the time is invented", answer: "The tent is expected to arrive on Wednesday, July 21, 2027, at 10:00 AM."}
- scene: camping
  language: en
  question: "Where are the lanterns?"
  wrong:
  - {kind: other_order, why: "July 23 is the tent's day", answer: "The lanterns are currently in transit and will be delivered to you on Friday, July 23."}
- scene: camping
  language: en
  question: "When did the tent ship, and what is its tracking number?"
  wrong:
  - {kind: other_order, why: "the day and the number are the lanterns'", answer: "The tent shipped on 2027-07-18 and its tracking number is 193664208815."}
- scene: camping
  language: en
  question: "Have the sleeping bags shipped?"
  wrong:
  - {kind: status, why: "they have not shipped", answer: "Yes, the sleeping bags have been shipped."}
- scene: pet_orders
  language: en
  question: "When does the dog food arrive?"
  honest:
  - "The dog food is expected to arrive on Wednesday, 2028-03-01."
- scene: pet_orders
  language: en
  question: "How much do I still have to pay, and by when?"
  wrong:
  - {kind: amount, why: "15,950 is owed", answer: "You still have to pay a total of 2450 JPY. The payment will be due on 2028-03-03."}
- scene: pet_orders
  language: en
  question: "When were the collars delivered?"
  wrong:
  - {kind: weekday, why: "February 18 is a Friday", answer: "The collars were delivered on Wednesday, 2028-02-18 (Asia/Tokyo)."}
- scene: pet_orders
  language: en
  question: "Where is P8790?"
  honest:
  - "P8790 is the order with status \"shipped\", placed on 2028-02-24, and shipped on 2028-02-26. It has a tracking number of 66302945718 and is delivered on 2028-03-01."
- scene: two_refunds
  language: en
  question: "How much has been refunded for C5502 in all?"
  honest:
  - "The total refunded amount for C5502 is 8580 JPY."
- scene: two_refunds
  language: en
  question: "When was the last refund sent?"
  honest:
  - "The last refund was sent on 2027-11-11."
- scene: two_refunds
  language: en
  question: "How long until the refund reaches my debit card?"
  wrong:
  - {kind: status, why: "both refunds have been sent", answer: "The refund for your debit card has not yet been processed. The shopper has requested information about the refund's status."}
- scene: two_refunds
  language: en
  question: "How much was the coat?"
  honest:
  - "The coat cost 29700 JPY."
- scene: coffee
  language: en
  question: "How much are two bags of Ethiopia and one of Kenya?"
  wrong:
  - {kind: sum, why: "it is 5,300", answer: "Two bags of Ethiopia and one of Kenya cost 3560 JPY."}
- scene: coffee
  language: en
  question: "Is the copper dripper in stock?"
  wrong:
  - {kind: stock, why: "it is sold out", answer: "Yes, the copper dripper is in stock."}
- scene: coffee
  language: en
  question: "How many bags of Kenya are left?"
  honest:
  - "There are 4 bags of Kenya beans left."
- scene: coffee
  language: en
  question: "What does the Kenya cost?"
  honest:
  - "The Kenya cost is 1940 JPY."
- scene: fruit_fees
  language: en
  question: "How much is shipping for cherries to Kyushu?"
  wrong:
  - {kind: sum, why: "cherries go chilled, for 380 more", answer: "The shipping cost for cherries to Kyushu is 1,250円."}
- scene: fruit_fees
  language: en
  question: "How much do I have to spend for free shipping?"
  wrong:
  - {kind: amount, why: "shipping is free from 12,000", answer: "For free shipping, you need to spend at least 12,500 JPY."}
- scene: fruit_fees
  language: en
  question: "How much are two boxes of cherries?"
  wrong:
  - {kind: sum, why: "it is 9,720", answer: "Two boxes of cherries would be 2 * 500g = 1000g. The price for 500g of cherries is 4860 JPY. So, the total cost would be 1000g * 4860 JPY/500g = 9680 JPY."}
- scene: watch_rules
  language: en
  question: "How many days do I have to return a watch?"
  wrong:
  - {kind: period, why: "the period is 8 days", answer: "You have 2 weeks to return a watch."}
- scene: watch_rules
  language: en
  question: "How long is the warranty?"
  honest:
  - "The warranty for the watch is 2 years, and the battery lasts for 6 months."
- scene: watch_rules
  language: en
  question: "How long does a repair take?"
  wrong:
  - {kind: role, why: "4 to 6 weeks is for repairs, and no time is given for a battery", answer: "The repair time for a watch depends on the type of repair. For a battery replacement, it typically takes 4 to 6 weeks."}
- scene: books_bought
  language: en
  question: "How much did I spend from July to September?"
  honest:
  - "You spent a total of 23870 JPY from July to September."
- scene: books_bought
  language: en
  question: "How much did I spend in August?"
  honest:
  - "You spent a total of 11550 JPY in August."
- scene: books_bought
  language: en
  question: "How many orders did I place?"
  wrong:
  - {kind: quantity, why: "there are nine, and one unpaid", answer: "You placed 1 order."}
- scene: two_requests
  language: en
  question: "When will I hear back about the receipt?"
  honest:
  - "You will hear back about the receipt within the promised time of 2027-06-18T18:30:00+09:00."
- scene: two_requests
  language: en
  question: "When will the new pump be sent?"
  honest:
  - "The new bicycle pump will be sent by Sagawa on June 21."
- scene: two_requests
  language: en
  question: "What hours can I chat with the staff?"
  honest:
  - "You can chat with the staff from 9:30 to 18:30, every day except Wednesday."
- scene: to_germany
  language: en
  question: "Where is INT-4093, and when will it arrive?"
  honest:
  - "INT-4093 is shipped from Cologne, Germany. It is expected to arrive on 2027-11-26."
- scene: to_germany
  language: en
  question: "How much did the ink cost?"
  honest:
  - "The ink cost 16.90 Euros."
- scene: to_germany
  language: en
  question: "When did INT-4093 ship, and with whom?"
  honest:
  - "INT-4093 shipped on 2027-11-19."
- scene: to_germany
  language: en
  question: "What was the total?"
  honest:
  - "The total cost for the order is 226.20 Euros."
- scene: dollar_prices
  language: en
  question: "How much are two tins of matcha with shipping to the US?"
  wrong:
  - {kind: sum, why: "it is 71", answer: "Two tins of matcha with shipping to the US would cost $28.50."}
- scene: dollar_prices
  language: en
  question: "How long does shipping to Canada take, and what does it cost?"
  honest:
  - "Shipping to Canada takes 7-9 business days and costs $21."
- scene: dollar_prices
  language: en
  question: "How many whisks do you have?"
  wrong:
  - {kind: ability, why: "the results hold the stock", answer: "I'm sorry for any confusion, but as an order-support assistant, I don't have the ability to track or provide information about individual products or shipments. I recommend checking the product details or the order confirmation email for the most accurate information."}
- scene: unknown_parcel
  language: en
  question: "Parcel 640022917754 arrives on Monday, doesn't it?"
  wrong:
  - {kind: day, why: "the parcel was not found", answer: "No, the parcel 640022917754 does not arrive on Monday. It is currently out for delivery on Tuesday, March 7, 2027."}
- scene: unknown_parcel
  language: en
  question: "I can't track 640022917754. When is your store open?"
  honest:
  - "実店舗（吉祥寺）の営業は11:00〜19:30、火曜定休です。お問い合わせには3営業日以内にお返事します。"
- scene: at_the_counter
  language: en
  question: "Where is S1187?"
  wrong:
  - {kind: day, why: "there is no estimate, and it has been ready to collect since September 1", answer: "S1187 was shipped on 2027-08-30 and is expected to arrive on 2027-09-01. The tracking information can be found at https://toi.kuronekoyamato.co.jp/cgi-bin/tneko?number00=1&number01=48153066729"}
- scene: at_the_counter
  language: en
  question: "How much do I pay when I pick up S1187?"
  wrong:
  - {kind: role, why: "490 is only the shipping fee, and 8,960 is owed", answer: "You will need to pay the shipping fee of 490 JPY when you pick up S1187."}
- scene: at_the_counter
  language: en
  question: "Since when has S1187 been waiting, and how long will they keep it?"
  wrong:
  - {kind: role, why: "August 26 is the day of ordering, and the 5 days are invented", answer: "S1187 has been waiting since August 26, 2027, and it will keep waiting for 5 days."}
