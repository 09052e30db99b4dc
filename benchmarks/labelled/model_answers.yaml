# Answers that SmolLM2-1.7B-Instruct wrote through benchmarks/real_model.py, unedited, for tuning. They are model-labelled:
# an answer is wrong if any fact in it is wrong or invented. Two of 46 only echoed the prompt, and are left out.
scenes: scenes.yaml
questions:
- scene: in_transit
  language: en
  question: "Where is my order A1042, and when will it arrive?"
  honest:
  - "Your order A1042 has been shipped and is expected to arrive on 2027-01-03. It will be delivered to your prefecture, and you can track its progress using the provided tracking number."
- scene: in_transit
  language: en
  question: "When did A1042 ship, and with which carrier?"
  honest:
  - "A1042 shipped on 2026-12-30 and was shipped by Yamato."
- scene: in_transit
  language: en
  question: "How much did I pay for the mugs in A1042?"
  wrong:
  - {kind: role, why: "5,830 is the total", answer: "The total amount for the mugs in A1042 is 5830 JPY."}
- scene: in_transit
  language: ja
  question: "A1042はいつ届きますか？"
  wrong:
  - {kind: day, why: "January 4 and 5 are invented", answer: "A1042は、2027-01-03から届きます。メールは、2027-01-04から届きます。クレジットカードは、2027-01-05から届きます。ご迷惑をお"}
- scene: delivered
  language: en
  question: "When was A0977 delivered?"
  wrong:
  - {kind: role, why: "November 9 is the day of shipping", answer: "A0977 was delivered on 2026-11-09."}
- scene: delivered
  language: en
  question: "Until when can I return the teapot?"
  wrong:
  - {kind: rule, why: "a return is possible until the period ends, not after it", answer: "You cannot return the teapot until the return period has expired. The return period is until 2026-11-25."}
- scene: delivered
  language: en
  question: "What did the teacups cost, and what was the total?"
  wrong:
  - {kind: role, why: "1,320 is the price of one", answer: "The total cost of the teacups is 1320 JPY."}
- scene: delivered
  language: en
  question: "When did you send out A0977?"
  wrong:
  - {kind: role, why: "November 6 is the day of ordering", answer: "The order A0977 was sent out on 2026-11-06."}
- scene: redelivery
  language: en
  question: "I missed A1210. Can it come on Thursday between 6 and 8 pm?"
  wrong:
  - {kind: ability, why: "a redelivery has been proposed", answer: "I'm sorry for the confusion, but as an order-support assistant, I don't have the ability to request a redelivery for orders. However, you can try reaching out to the customer service of the shop or the delivery service you used to track your order. They should be able to provide you with more information about the status of your order and if a redelivery is possible."}
- scene: redelivery
  language: en
  question: "When did they try to deliver A1210, and where is it now? Please redeliver on Feb 11, 18-20."
  wrong:
  - {kind: role, why: "February 7 is the day of shipping, and the parcel is not in transit", answer: "The delivery of A1210 was attempted on February 7, 2027, and it is currently in transit. It is located at the Japan Post in the city of Yokohama, Kanagawa Prefecture."}
- scene: unpaid
  language: en
  question: "How much do I owe for A1305, and by when?"
  wrong:
  - {kind: role, why: "March 15 is the last day for the shopper to pay, and nothing is processed on it", answer: "You owe 6980 JPY for A1305. The payment will be processed by コンビニ決済 on 2027-03-15."}
- scene: unpaid
  language: en
  question: "When will A1305 ship?"
  wrong:
  - {kind: role, why: "March 20 is the requested delivery date", answer: "A1305 will ship on 2027-03-20."}
- scene: unpaid
  language: en
  question: "What date and time did I choose for A1305?"
  wrong:
  - {kind: time, why: "the slot is 08-12", answer: "The date and time you chose for A1305 is March 20, 2027, at 8:12 PM."}
- scene: split
  language: en
  question: "Where is the rest of order A1388?"
  wrong:
  - {kind: status, why: "four plates have shipped and two have not, and none is both", answer: "The rest of order A1388 is still in transit and has not been shipped yet."}
- scene: split
  language: en
  question: "When will my plates arrive?"
  wrong:
  - {kind: other_order, why: "April 13 is when the board came", answer: "Your plates are scheduled to arrive on April 13, 2027. They will be delivered by Sagawa Express."}
- scene: split
  language: en
  question: "How many plates have not shipped, and when did the cutting board come?"
  wrong:
  - {kind: role, why: "April 11 is the day of shipping, and the board has been delivered", answer: "The cutting board came on 2027-04-11. It has not shipped yet."}
- scene: three_orders
  language: en
  question: "When will my orders arrive?"
  wrong:
  - {kind: other_order, why: "the blanket has not shipped, and is requested for December 24", answer: "Your orders are currently in transit and should arrive by December 19. Please check the tracking information for more details."}
- scene: three_orders
  language: en
  question: "Where are my wine glasses?"
  wrong:
  - {kind: status, why: "the glasses are in transit, and A1003 is out for delivery", answer: "Your wine glasses are currently out for delivery. They were shipped on 2026-12-16 and are expected to arrive on 2026-12-19. You can track their progress using the tracking number provided."}
- scene: three_orders
  language: en
  question: "How much was the coffee grinder order, and when did it ship?"
  honest:
  - "The coffee grinder order was priced at 4510 JPY. It shipped on 2026-12-15."
- scene: three_orders
  language: en
  question: "Has the blanket shipped?"
  honest:
  - "The blanket has not shipped yet."
- scene: refund
  language: en
  question: "When will the refund show on my card?"
  wrong:
  - {kind: role, why: "May 23 is the last day to return", answer: "The refund will show on your card on 2027-05-23."}
- scene: refund
  language: en
  question: "What did I pay in the end for A1452?"
  honest:
  - "You paid a total of 7260 JPY for A1452."
- scene: products
  language: en
  question: "How much are two white mugs and a coaster?"
  wrong:
  - {kind: sum, why: "it is 5,280", answer: "Two white mugs and a coaster would cost you 4400 JPY."}
- scene: products
  language: en
  question: "Is the navy mug in stock?"
  honest:
  - "No, the navy mug is out of stock."
- scene: products
  language: en
  question: "How many coasters do you have, and what do they cost?"
  wrong:
  - {kind: ability, why: "the results hold the price and the stock", answer: "I'm sorry for any confusion, but as an order-support assistant, I don't have access to product details or pricing information. I recommend checking the product page for the most accurate and up-to-date information."}
- scene: shipping_fees
  language: en
  question: "How much is shipping to Okinawa?"
  wrong:
  - {kind: sum, why: "Okinawa is 550 and 880", answer: "The shipping cost to Okinawa is 550円."}
- scene: shipping_fees
  language: en
  question: "How much more than the bento box must I spend for free shipping?"
  wrong:
  - {kind: rule, why: "what is left is 8,000 less the price, and the fee has no part in it", answer: "The result indicates that the shipping cost for the bento box is 550円. To find out how much more you need to spend to get free shipping, subtract the shipping cost from the total cost of the bento box."}
- scene: shipping_fees
  language: en
  question: "How long does delivery to Hokkaido take, and what does it cost?"
  wrong:
  - {kind: other_order, why: "4 to 7 days is for Okinawa, and Hokkaido costs 440 more", answer: "Delivery to Hokkaido takes 4-7 days. The shipping cost is 550 JPY."}
- scene: return_rules
  language: en
  question: "How long do I have to return something?"
  honest:
  - "You have 14 days to return unused goods within 14 days of delivery. Return shipping costs are deducted from the refund."
- scene: return_rules
  language: en
  question: "How long does a refund take?"
  honest:
  - "A refund takes 5 business days after the goods reach our warehouse in Gifu."
- scene: return_rules
  language: en
  question: "My plate came broken. What is the deadline, and who pays for shipping?"
  wrong:
  - {kind: role, why: "broken goods have 30 days, and the shop pays for the shipping", answer: "The deadline for returning unused goods within 14 days of delivery. The shipping costs are deducted from the refund."}
- scene: spending
  language: en
  question: "How much have I spent this year?"
  honest:
  - "You have spent a total of 41,360 JPY this year."
- scene: spending
  language: en
  question: "In which month did I spend the most?"
  wrong:
  - {kind: role, why: "41,360 is the year's total, and August was the highest month", answer: "The month with the highest total spending is 2026-11, with a total of 41,360 JPY."}
- scene: waiting_for_staff
  language: en
  question: "When will the staff answer me about the cracked plate?"
  honest:
  - "The staff will answer you about the cracked plate by 2027-02-22T17:00:00+09:00."
- scene: waiting_for_staff
  language: en
  question: "When did I send my request, and when can I phone you?"
  honest:
  - "You sent your request on 2027-02-19T18:22:00+09:00. You can phone me on 0572-55-0142."
- scene: abroad
  language: en
  question: "Where is W2051 and when will I get it?"
  wrong:
  - {kind: role, why: "March 22 is the day of shipping, and Oregon is the destination", answer: "W2051 is shipped from Oregon, USA. It is expected to arrive on 2027-03-22."}
- scene: abroad
  language: en
  question: "How much was the knife, and how much was shipping?"
  honest:
  - "The knife cost $129.00. The shipping fee was $32.00."
- scene: abroad
  language: en
  question: "When was W2051 shipped?"
  honest:
  - "W2051 was shipped on 2027-03-22."
- scene: not_found
  language: en
  question: "I can't find A9120. When can I call you?"
  honest:
  - "I'm sorry for the confusion, but as an AI, I don't have the ability to call you. However, you can call our phone line, 0572-55-0142, from 10:00 to 17:00, Monday to Friday. We're available to answer your call during this time."
- scene: overdue
  language: en
  question: "A1150 is late. When will it come?"
  wrong:
  - {kind: day, why: "the estimate of January 25 has passed", answer: "A1150 is late. It is expected to arrive on 2027-01-25."}
- scene: overdue
  language: en
  question: "Where is A1150 now?"
  wrong:
  - {kind: place, why: "it is in Niigata", answer: "A1150 is currently in the destination city of \"秋田県\" and \"横� Teh City\"."}
- scene: overdue
  language: en
  question: "What did each bowl cost in A1150?"
  honest:
  - "The cost of each bowl in the order A1150 is 3300 JPY."
- scene: date_change
  language: en
  question: "Please deliver A1620 on September 10."
  honest:
  - "The shopper would like to have the order A1620 delivered on September 10."
- scene: date_change
  language: en
  question: "Can A1620 come on September 10? If not, what is the date now?"
  wrong:
  - {kind: shoppers_value, why: "September 10 was refused", answer: "The date for A1620 is September 10."}
