"""What a shopper reads on LINE that no route has worded. A button's label holds 20 characters."""

_WORDS = {
    "welcome": {
        "ja": "{shop}のご注文サポートです。商品や配送について、AIがお答えします。担当者にもおつなぎできます。",
        "en": "This is {shop}'s order support. An AI answers here, and you can ask for a person at any time.",
    },
    "text_only": {
        "ja": "文字のメッセージと写真のみお受けしています。",
        "en": "I can take only text messages and photos.",
    },
    "back_to_the_agent": {
        "ja": "ここからはAIがお答えします。担当者からの回答は、引き続きこのトークに届きます。",
        "en": "The AI answers from here on. The staff's answer will still come to this chat.",
    },
    "wants_a_person": {"ja": "担当者と話したいです", "en": "I would like to talk to a person"},
    "tell_the_staff": {"ja": "ご用件を続けてお書きください。", "en": "Please write what you need."},
    # Linking.
    "link_offer": {
        "ja": "ご注文を確認するには、アカウントを連携してください。ボタンは10分間有効です。"
        "連携は、「連携解除」と送ればいつでも解除できます。",
        "en": "To ask about your orders, link your account. The button works for 10 minutes. "
        "You can undo it at any time by sending “unlink”.",
    },
    "linked": {
        "ja": "アカウントを連携しました。「連携解除」と送れば、いつでも解除できます。",
        "en": "Your account is linked. You can undo this at any time by sending “unlink”.",
    },
    "not_linked": {
        "ja": "連携できませんでした。お手数ですが、もう一度お試しください。",
        "en": "Your account could not be linked. Please try again.",
    },
    "unlinked": {
        "ja": "連携を解除しました。ご注文についての回答や通知は、LINEには届かなくなります。",
        "en": "Your account is unlinked. Answers and notices about your orders will no longer come to LINE.",
    },
    "was_not_linked": {"ja": "アカウントは連携されていません。", "en": "No account is linked."},
    # Photos.
    "photo_prompt": {
        "ja": "写真があれば、このトークに送ってください。ご依頼に添付します。",
        "en": "If you have photos, send them here. They will be added to your request.",
    },
    "photo_held": {
        "ja": "AIは写真を見られません。1時間以内に返品や担当者への連絡をご依頼いただくと、この写真を添付します。"
        "ご用件をお書きください。",
        "en": "The AI cannot see photos. If you request a return or contact a person within an hour, "
        "this will go along. Please write what you need.",
    },
    "photo_added": {
        "ja": "写真をご依頼（受付番号 {id}）に添付しました。",
        "en": "What you sent was added to your request (reference {id}).",
    },
    "photo_refused": {
        "ja": "添付できなかった写真があります。写真は、ご依頼1件につき5枚、1枚10MBまでです。",
        "en": "A photo could not be added. A request takes five, of up to 10 MB each.",
    },
    # Cards.
    "order": {"ja": "注文 {id}", "en": "Order {id}"},
    "no_orders": {
        "ja": "お届け前やお届け直後のご注文はありません。",
        "en": "No order is on its way, or has just arrived.",
    },
    "more_orders": {
        "ja": "ほかのご注文は、注文番号でお尋ねください。",
        "en": "Ask about any other order by its number.",
    },
    "more": {"ja": "ほか{count}件", "en": "and {count} more"},
    "total": {"ja": "合計", "en": "Total"},
    "payment": {"ja": "お支払い", "en": "Payment"},
    "pay_by": {"ja": "お支払い期限", "en": "Pay by"},
    "refunded": {"ja": "返金", "en": "Refunded"},
    "due": {"ja": "お届け予定", "en": "Expected"},
    "overdue": {"ja": "予定日を超過", "en": "Overdue since"},
    "place": {"ja": "場所", "en": "Place"},
    "return_by": {"ja": "返品期限（お客様都合）", "en": "Return by (change of mind)"},
    "pending_refund": {"ja": "返金処理中", "en": "Refund pending"},
    "waiting": {"ja": "対応待ち", "en": "Requested"},
    "as_of": {"ja": "{time} 時点", "en": "As of {time}"},
    "untracked": {"ja": "配送状況は配送業者でご確認ください", "en": "The carrier has its status"},
    "held_back": {"ja": "お届けできていなかったメッセージです。", "en": "This could not be sent to you earlier."},
    "confirm": {"ja": "ご確認ください", "en": "Please confirm"},
    "ask_to_rebook": {"ja": "注文{id}の再配達をお願いします", "en": "Please redeliver order {id}"},
    # Buttons, by the name that their postback carries.
    "approve": {"ja": "この内容で依頼する", "en": "Yes, request this"},
    "reject": {"ja": "やめる", "en": "No, leave it"},
    "withdraw": {"ja": "依頼を取り下げる", "en": "Withdraw request"},
    "orders": {"ja": "注文を見る", "en": "My orders"},
    "staff": {"ja": "担当者に連絡する", "en": "Contact a person"},
    "agent": {"ja": "AIに質問する", "en": "Ask the AI"},
    "link": {"ja": "アカウントを連携", "en": "Link my account"},
    "unlink": {"ja": "連携解除", "en": "Unlink"},
    "watch": {"ja": "届いたら教えて", "en": "Notify me"},
    "unwatch": {"ja": "通知を止める", "en": "Stop notices"},
    "rebook": {"ja": "再配達", "en": "Redelivery"},
    "track": {"ja": "配送業者のページ", "en": "Carrier's page"},
    # Refusals, by their code.
    "unavailable": {
        "ja": "ただいま応答できません。少し待ってから、もう一度お試しください。",
        "en": "We can't answer right now. Please try again in a moment.",
    },
    "too_long": {
        "ja": "メッセージは2,000文字以内でお送りください。",
        "en": "Please keep your message within 2,000 characters.",
    },
    "quota_exceeded": {
        "ja": "本日のご質問の上限に達しました。担当者へのご連絡は、今もお受けしています。",
        "en": "You've reached today's limit of questions. You can still contact a person.",
    },
    "not_theirs": {
        "ja": "このボタンは使えません。必要でしたら、もう一度お申し付けください。",
        "en": "That button cannot be used. Ask again if you still want it.",
    },
}

# The routes word these in the shopper's language. Their other messages are for a developer.
_EXPLAINED = (
    "already_decided",
    "approval_expired",
    "approval_replaced",
    "approval_stale",
    "nothing_to_watch",
    "request_closed",
    "request_in_progress",
    "sign_in_required",
    "ticket_full",
    "too_many_tickets",
)


def say(sentence: str, language: str, **values: object) -> str:
    return _WORDS[sentence][language].format(**values)


def of_refusal(code: str, message: str, language: str) -> str:
    if code in _EXPLAINED:
        return message
    if code.endswith("_not_found") or code == "invalid_request":
        return say("not_theirs", language)
    if code == "orders_not_listed":
        return say("more_orders", language)
    return say("quota_exceeded" if code == "quota_exceeded" else "unavailable", language)
