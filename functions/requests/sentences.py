"""What the shopper reads about a proposal or a request. Only the shop's own word makes one "done"."""

_SENTENCES = {
    "requested": {
        "ja": "ショップに依頼しました（受付番号 {id}）。",
        "en": "This has been requested (reference {id}), and is now waiting for the shop.",
    },
    "replaced": {
        "ja": "先のご依頼に代えて、ショップに依頼しました（受付番号 {id}）。",
        "en": "This has been requested (reference {id}) in place of the earlier one, and is waiting for the shop.",
    },
    "repeated": {
        "ja": "すでにショップに依頼しています（受付番号 {id}）。ショップが対応するまでお待ちください。",
        "en": "This had already been requested (reference {id}), and is still waiting for the shop.",
    },
    "rejected": {
        "ja": "承知しました。ショップへの依頼は行いません。",
        "en": "All right. Nothing was sent to the shop.",
    },
    "stale": {
        "ja": "ご注文やお荷物の状況が変わったため、依頼できませんでした。もう一度お尋ねください。",
        "en": "The order or its parcel has changed since, so this was not sent to the shop. Please ask again.",
    },
    "expired": {
        "ja": "承認の期限が過ぎたため、この依頼は送っていません。もう一度お尋ねください。",
        "en": "The time to approve this has passed, so this was not sent to the shop. Please ask again.",
    },
    "was_requested": {
        "ja": "すでにショップに依頼しています（受付番号 {id}）。不要になった場合は、依頼を取り下げてください。",
        "en": "This has already been sent to the shop (reference {id}). To take it back, withdraw the request.",
    },
    "was_rejected": {
        "ja": "この依頼は取りやめています。必要でしたら、もう一度お尋ねください。",
        "en": "You have already turned this down. Ask again if you want it after all.",
    },
    "rejected_change": {
        "ja": "承知しました。この内容では依頼しません。",
        "en": "All right. This one was not sent.",
    },
    "still_open": {
        "ja": "先のご依頼（受付番号 {id}）は、引き続きショップの対応待ちです。",
        "en": "Your earlier request (reference {id}) is still waiting for the shop.",
    },
    "pending": {
        "ja": "（確認のボタンを表示しています。まだ依頼していません。）",
        "en": "(This is shown with a button, and has not been sent yet.)",
    },
    "retired": {
        "ja": "この確認は、後の内容に置き換えられたため無効です。",
        "en": "A later version has taken the place of this one, so it can no longer be used.",
    },
    # How and when the shop will answer.
    "trying_now": {
        "ja": "まず自動で処理し、完了できない場合は担当者が対応します。",
        "en": "We are trying to carry it out automatically. If that cannot be done, the staff will deal with it.",
    },
    "answer_here": {"ja": "回答はこのチャットでお知らせします。", "en": "The answer will appear in this chat."},
    "answer_by_mail": {
        "ja": "回答はこのチャットで、ご不在の場合はメールでもお知らせします。",
        "en": "The answer will appear in this chat, and come by e-mail if you have left.",
    },
    "answer_to_visitor": {
        "ja": "回答はこのチャットか、ご記入のメールアドレスへお送りします。",
        "en": "The staff will answer in this chat, or at the address that you gave.",
    },
    "closed_until": {
        "ja": "ただいま営業時間外です（次の営業は{time}から）。",
        "en": "The shop is closed until {time}.",
    },
    "answer_by": {"ja": "{time}までに回答する予定です。", "en": "The staff aim to answer by {time}."},
    "answer_is_late": {
        "ja": "回答が予定より遅れており、申し訳ありません。",
        "en": "Sorry, the answer is taking longer than we said.",
    },
    # A request, by its state.
    "is_open": {
        "ja": "ご依頼（受付番号 {id}）は、ショップの対応待ちです。",
        "en": "Your request (reference {id}) is waiting for the shop.",
    },
    "is_answered": {
        "ja": "ご依頼（受付番号 {id}）について、担当者から返信があります。",
        "en": "The staff have replied about your request (reference {id}).",
    },
    "is_in_progress": {
        "ja": "ご依頼（受付番号 {id}）はただいま処理中のため、変更できません。結果が届くまでお待ちください。",
        "en": "Request {id} is being carried out at this moment, and cannot be changed. Please wait for the result.",
    },
    "is_done": {
        "ja": "ご依頼（受付番号 {id}）は、ショップでの対応が完了しました。",
        "en": "The shop has carried out your request (reference {id}).",
    },
    "is_declined": {
        "ja": "ご依頼（受付番号 {id}）は、ショップでお受けできませんでした。",
        "en": "The shop has declined your request (reference {id}).",
    },
    "is_resolved": {
        "ja": "ご依頼（受付番号 {id}）は、受付を終了しました。結果はご注文の状況でご確認ください。",
        "en": "Your request (reference {id}) is closed. Your order's status shows the result.",
    },
    "is_replaced": {
        "ja": "このご依頼（受付番号 {id}）は、後のご依頼に置き換えられました。",
        "en": "This request (reference {id}) has been replaced by a later one.",
    },
    "is_withdrawn": {
        "ja": "ご依頼（受付番号 {id}）を取り下げました。ショップが対応済みの場合は、元に戻せないことがあります。",
        "en": "Your request (reference {id}) is withdrawn. If the shop had already acted on it, that may stand.",
    },
    # Tickets.
    "handed_over": {
        "ja": "ショップの担当者に引き継ぎました（受付番号 {id}）。",
        "en": "This has been sent to the shop's staff (reference {id}).",
    },
    "agent_is_quiet": {
        "ja": "この会話に続けて書いた内容は、AIではなく担当者に届きます。",
        "en": "What you write here next goes to them, and not to the AI.",
    },
    "staff_joined": {
        "ja": "担当者がご依頼（受付番号 {id}）を確認しています。この会話に続けて書いた内容は担当者に届きます。",
        "en": "A member of staff has your request (reference {id}). What you write here next goes to them.",
    },
    "agent_is_back": {
        "ja": "ここからは再びAIがお答えします。ご依頼（受付番号 {id}）は、引き続きショップで承っています。",
        "en": "The AI will answer here again. The shop still has your request (reference {id}).",
    },
    "message_added": {
        "ja": "このメッセージを担当者にお送りしました（受付番号 {id}）。",
        "en": "Your message was passed on to the shop's staff (reference {id}).",
    },
    "ticket_full": {
        "ja": "メッセージが上限に達したため、これは担当者に届いていません。受付番号 {id} の回答をお待ちください。",
        "en": "This did not reach the staff: request {id} can hold no more messages. Please wait for their answer.",
    },
    "too_many_tickets": {
        "ja": "担当者へのお問い合わせが本日の上限に達しました。お送りいただいた分への回答をお待ちください。",
        "en": "You have reached today's limit of requests to the staff. Please wait for their answer to those sent.",
    },
    "staff_wrote": {"ja": "ショップの担当者より:", "en": "The shop's staff wrote:"},
    "sign_in": {
        "ja": "このご依頼にはご本人の確認が必要なため、ここでは承れません。担当者にご連絡ください。",
        "en": "This cannot be requested here without proof of who you are. Please contact a person.",
    },
    "code_required": {
        "ja": "ご本人確認のため、ご注文のメールアドレスに届く確認コードが必要です。",
        "en": "To show that the order is yours, you need the code that is mailed to its address.",
    },
    "contact_required": {
        "ja": "担当者からの回答をお送りするメールアドレスを入力してください。",
        "en": "Please give an e-mail address at which the staff can answer you.",
    },
    "photos_added": {"ja": "（写真を追加しました）", "en": "(Photos were added.)"},
}


def say(sentence: str, language: str, request_id: str | None = None, time: str | None = None) -> str:
    return _SENTENCES[sentence][language].format(id=request_id, time=time)


def joined(language: str, *sentences: str | None) -> str:
    return ("" if language == "ja" else " ").join(filter(None, sentences))
