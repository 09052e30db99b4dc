"""What the staff read about a job, at the desk and in mail. Each reason says what has happened, and what to do."""

from functions.requests.job import Awaited, Job, Reason

_UNDER_WAY = {
    "ja": "Shopifyで自動処理しています。手作業では行わないでください。",
    "en": "This is being carried out in Shopify. Do not do it by hand.",
}
_AWAITING: dict[Awaited, dict[str, str]] = {
    "refund": {
        "ja": "Shopifyでキャンセル済みで、返金は保留中です。重ねて返金しないでください。"
        "結果は自動でお客様に伝わります。",
        "en": "It is cancelled in Shopify, and its refund is pending. Do not refund it again. "
        "The shopper will be told the result.",
    },
    "decision": {
        "ja": "Shopifyで返品リクエストを承認または却下してください。結果は自動でお客様に伝わります。",
        "en": "Approve or decline the return request in Shopify. The shopper will be told the result.",
    },
}
_DONE = {"ja": "Shopifyで処理しました。", "en": "This was carried out in Shopify."}
REASONS: dict[Reason, dict[str, str]] = {
    "unverified": {
        "ja": "本人確認が済んでいないため、自動では処理しません。ご本人に確かめてから、Shopifyで対応してください。",
        "en": "The shopper is unverified, so nothing was changed. Check with them, then do it in Shopify.",
    },
    "turned_off": {
        "ja": "この種類の自動処理は停止されています。Shopifyで対応してください。",
        "en": "Carrying out this kind of request has been turned off. Do it in Shopify.",
    },
    "added_to": {
        "ja": "処理の前にこの依頼への書き込みがあったため、止めました。内容を確認してください。",
        "en": "Someone added to this request before it was sent, so nothing was changed. Read it first.",
    },
    "not_in_shopify": {
        "ja": "この注文がShopifyに見つかりません。60日より前の注文には read_all_orders が必要です。",
        "en": "This order was not found in Shopify. One that is over 60 days old needs the scope read_all_orders.",
    },
    "another_owner": {
        "ja": "Shopifyでは、この注文は別のお客様のものです。変更していません。",
        "en": "In Shopify this order is someone else's, so nothing was changed.",
    },
    "owner_unknown": {
        "ja": "Shopifyがメールアドレスを開示しないため、注文の持ち主を確認できません。変更していません。",
        "en": "Shopify withholds the order's e-mail address, so its owner could not be checked. Nothing was changed.",
    },
    "cancelled": {
        "ja": "この注文はShopifyでキャンセル済みです。変更していません。",
        "en": "The order has been cancelled in Shopify, so nothing was changed.",
    },
    "shipped": {
        "ja": "Shopifyでは発送済みか、発送作業中です。変更していません。",
        "en": "In Shopify the order has shipped or is being fulfilled, so nothing was changed.",
    },
    "manual_refund": {
        "ja": "銀行振込などで入金済みのため、Shopifyからは返金できません。手作業でキャンセルと返金をしてください。",
        "en": "It was paid by a manual method, which Shopify cannot pay back. Cancel and refund it by hand.",
    },
    "address_unclear": {
        "ja": "住所を確実には入力できません（郵便番号や都道府県がない、国が違う、会社名があるなど）。"
        "Shopifyで入力してください。",
        "en": "The address could not be entered safely. It may lack a postcode or a prefecture, or be in another "
        "country, or the order has a company name. Enter it by hand.",
    },
    "address_withheld": {
        "ja": "Shopifyが現在の宛名や電話番号を開示しないため、変更していません。手入力してください。",
        "en": "Shopify withholds the present name and phone number, which a change would erase. Enter it by hand.",
    },
    "exchange": {
        "ja": "交換は自動では登録しません。Shopifyで返品と交換を作成してください。",
        "en": "A return request cannot hold an exchange. Create the return in Shopify.",
    },
    "needs_a_look": {
        "ja": "返品期限を過ぎているか不明、または写真が届く可能性があります。確認のうえ実行してください。",
        "en": "It is late, its deadline is unknown, or photos may follow. Look at it, then carry it out.",
    },
    "not_returnable": {
        "ja": "Shopifyでは、この商品と数量は返品できる状態にありません。すでに返品がないか確認してください。",
        "en": "Shopify does not list these items as returnable. See whether the order has a return already.",
    },
    "refused": {"ja": "Shopifyが受け付けませんでした。", "en": "Shopify refused it."},
    "no_access": {
        "ja": "Shopifyにアクセスできません。Shopifyで注文を確認して対応し、管理者にお知らせください。",
        "en": "The app has no access to Shopify. Look at the order there, and tell whoever runs imadoko.",
    },
    "no_answer": {
        "ja": "Shopifyから結果が返りません。処理済みの可能性があるため、先にShopifyで注文を確認してください。",
        "en": "Shopify gave no result. It may have been carried out, so look at the order there first.",
    },
    "stalled": {
        "ja": "自動処理が止まっています。Shopifyで注文を確認して対応し、管理者にお知らせください。",
        "en": "Carrying this out has stalled. Look at the order in Shopify, and tell whoever runs imadoko.",
    },
    "shipped_meanwhile": {
        "ja": "Shopifyの注文は変更済みですが、発送もされています。荷物を確認し、お客様にお知らせください。",
        "en": "The order is changed in Shopify, but it has shipped too. See to the parcel, and tell the shopper.",
    },
    "refund_missing": {
        "ja": "注文はキャンセル済みですが、全額の返金を確認できません。Shopifyで返金してください。",
        "en": "The order is cancelled, but not all of it has been refunded. Refund the rest in Shopify.",
    },
    "refund_failed": {
        "ja": "保留中だった返金が失敗しました。Shopifyで返金し直し、お客様にお知らせください。",
        "en": "The refund that was pending has failed. Refund it again in Shopify, and tell the shopper.",
    },
    "refund_slow": {
        "ja": "注文はキャンセル済みですが、返金が長く保留されたままです。決済会社に確認してください。",
        "en": "The order is cancelled, but its refund has been pending for weeks. Ask the payment provider.",
    },
    "undecided": {
        "ja": "返品リクエストがShopifyで長く未処理のままです。承認または却下し、お客様にお知らせください。",
        "en": "The return request has waited in Shopify for weeks. Approve or decline it, and tell the shopper.",
    },
    "declined_but_asked": {
        "ja": "返品はShopifyで却下されました。お客様からメッセージがあるため、回答してからお断りにしてください。",
        "en": "The return was declined in Shopify, and the shopper wrote meanwhile. Answer them, then decline it.",
    },
    "done_but_asked": {
        "ja": "Shopifyで処理しました。その間にお客様からメッセージがあったため、回答してから完了にしてください。",
        "en": "It was carried out in Shopify, and the shopper wrote meanwhile. Answer them, then mark it done.",
    },
}


def in_words(job: Job) -> dict[str, str]:
    """In each language."""
    if reason := job.why_left:
        return REASONS[reason]
    if not job.is_unfinished:
        return _DONE
    return _AWAITING[job.awaited] if job.awaited else _UNDER_WAY
