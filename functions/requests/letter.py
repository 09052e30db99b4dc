"""A request as plain text for the shop's staff, in an e-mail or a terminal."""

import os
import unicodedata
from datetime import datetime

from functions import clock
from functions.requests.job_words import in_words
from functions.requests.record import Request
from functions.settings import settings

DESK_VARIABLE = "IMADOKO_DESK_URL"

# Unicode's categories for control and format characters, and for line and paragraph separators.
_UNPRINTABLE = ("Cc", "Cf", "Zl", "Zp")

KINDS = {
    "cancel_order": {"ja": "キャンセル", "en": "Cancellation"},
    "change_address": {"ja": "お届け先の変更", "en": "Change of address"},
    "request_redelivery": {"ja": "再配達", "en": "Redelivery"},
    "request_return": {"ja": "返品・交換", "en": "Return or exchange"},
    "change_items": {"ja": "商品の変更", "en": "Change of items"},
    "change_delivery_date": {"ja": "お届け日時の変更", "en": "Change of delivery date"},
    "create_ticket": {"ja": "お問い合わせ", "en": "Enquiry"},
}
_LABELS = {
    "id": {"ja": "受付番号", "en": "Reference"},
    "kind": {"ja": "種類", "en": "Kind"},
    "at": {"ja": "受付日時", "en": "Requested"},
    "order": {"ja": "注文番号", "en": "Order"},
    "customer": {"ja": "顧客ID", "en": "Customer"},
    "email": {"ja": "メール", "en": "E-mail"},
    "guest": {"ja": "ゲスト（連絡先は注文を参照）", "en": "Guest, to be reached through order"},
    "proof": {"ja": "本人確認", "en": "Identity"},
    "unverified": {"ja": "未確認（ご本人に確かめてから対応してください）", "en": "UNVERIFIED, so check before you act"},
    "job": {"ja": "自動処理", "en": "Carrying it out"},
    "job_detail": {"ja": "詳細", "en": "Detail"},
    "photos": {"ja": "写真（デスクで確認できます）", "en": "Photos, at the desk"},
    "replaces": {"ja": "この依頼で置き換える受付番号", "en": "Replaces"},
    "withdrawn": {
        "ja": "お客様が取り下げました（対応は不要です）",
        "en": "Withdrawn by the shopper, so do not act on it",
    },
    "done": {"ja": "対応完了", "en": "Done"},
    "declined": {"ja": "お断り", "en": "Declined"},
    "replaced": {"ja": "後の依頼に置き換え", "en": "Replaced"},
    "message": {"ja": "お客様からの追加メッセージ", "en": "The shopper added"},
    "resolved": {"ja": "対応済み", "en": "Resolved"},
    "summary": {"ja": "お客様が承認した内容", "en": "The shopper approved"},
    "shopper": {"ja": "お客様", "en": "Shopper"},
    "agent": {"ja": "エージェント", "en": "Agent"},
    "staff": {"ja": "担当者の返信", "en": "The staff replied"},
    "closed_by": {"ja": "対応者", "en": "Closed by"},
    "desk": {"ja": "デスクで開く", "en": "Open it at the desk"},
    "resolve": {"ja": "対応が済んだら", "en": "When it is dealt with"},
}


def letter(request: Request, address: str | None = None) -> str:
    """Whatever a shopper or a model wrote is quoted line by line, so it cannot pass for a field or an instruction."""
    label = {name: words[settings().language] for name, words in _LABELS.items()}
    fields = _fields(request, address, label)
    field_lines = [f"{label[name]}: {_printable(value)}" for name, value in fields.items() if value]
    paragraphs = ["\n".join(field_lines)]
    for name, text in _quotes(request):
        paragraphs.append(f"{label[name]}:{quoted(text)}")

    desk_url = os.environ.get(DESK_VARIABLE)  # Only the Lambdas that send mail have it.
    if desk_url:
        paragraphs.insert(0, f"{label['desk']}: {desk_url}#/requests/{request.id}")
    elif not request.resolved_at:
        paragraphs.append(f"{label['resolve']}: imadoko requests resolve {request.id} --stage {settings().stage}")
    return "\n\n".join(paragraphs)


def _fields(request: Request, address: str | None, label: dict[str, str]) -> dict[str, str | None]:
    """Each value under the name of its label, in the order of the letter. An empty one is not printed."""
    fields = {
        "id": request.id,
        "kind": kind_in_words(request.kind),
        "at": _local_time(request.requested_at),
        "order": request.order_id,
        "customer": request.shopper.customer_id,
        "email": address or request.shopper.email or request.visitors_address,
        "guest": request.shopper.guest_order,
        "proof": label["unverified"] if request.unverified else None,
    }
    job = request.current_job
    if job:
        fields["job"] = in_words(job)[settings().language]
        fields["job_detail"] = job.detail
    if request.photos:
        fields["photos"] = str(request.photos)
    fields["replaces"] = request.replaces
    if request.resolved_at:
        fields[request.state] = _local_time(request.resolved_at)  # The label says how it ended, such as "Declined".
    for action in request.actions:
        if action.closes:
            fields["closed_by"] = action.by
            break
    return fields


def _quotes(request: Request) -> list[tuple[str, str]]:
    """Each text with the name of its label: the summary, the conversation, and then what either side added."""
    quotes = [("summary", request.summary)]
    for exchange in request.conversation:
        quotes += [("shopper", exchange.shopper), ("agent", exchange.agent)]
    added = [(message.at, "message", message.text) for message in request.messages]
    added += [(reply.at, "staff", str(reply.text)) for reply in request.replies]
    for _, name, text in sorted(added):
        quotes.append((name, text))
    return quotes


def _local_time(moment: datetime) -> str:
    return f"{clock.local(moment):%Y-%m-%d %H:%M %Z}"


def kind_in_words(kind: str) -> str:
    return KINDS[kind][settings().language] if kind in KINDS else kind


def quoted(text: str) -> str:
    return "".join(f"\n> {_printable(line)}" for line in text.splitlines())


def _printable(text: str) -> str:
    return "".join(" " if unicodedata.category(character) in _UNPRINTABLE else character for character in text)
