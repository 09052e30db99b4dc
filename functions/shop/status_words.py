"""Carriers' and tracking services' words for where a parcel is.

Only whole words match: 返品完了 and 発送済み look like deliveries to anything looser.
"""

import re
from functools import cache

from functions.identifiers import half_width
from functions.shop.records import DeliveryStatus

# One table serves every sender, and a source that gives a word another meaning looks it up first. Each entry has
# Yamato's, Sagawa's and Japan Post's words, then EasyPost's, AfterShip's, 17TRACK's, Shippo's and Shopify's.
WORDS: dict[DeliveryStatus, str] = {
    "label_made": "出荷指示 出荷情報受付 引受予定 pre_transit info_received label_printed label_purchased confirmed",
    "label_cancelled": "cancelled label_voided Exception_020",
    "accepted": "荷物受付 集荷 引受 carrier_picked_up picked_up InTransit_PickedUp InTransit_002",
    "in_transit": "発送 発送済み 輸送中 配送中 作業店通過 配達店到着 配達準備中 転送 中継 通過 到着 国際交換局から発送 "
    "国際交換局に到着 依頼受付(再配達) 依頼受付(日・時間帯変更) 配達希望受付 transit",
    "delayed": "遅延中 weather_delay Exception_Delayed Exception_004 Exception_005 Exception_016 Exception_017 "
    "Exception_019",
    "customs": "通関手続中 税関検査のため税関へ提示 税関から受領 InTransit_CustomsProcessing "
    "InTransit_CustomsRequiringInformation",
    "out_for_delivery": "配達中 投函予定 持ち出し中",
    "failed_attempt": "持戻 持戻(ご不在) 持戻(住所不明) 持戻(休業) 持戻(ポスト投函不可) 持戻り ご不在 "
    "ご不在のため持ち戻り attempt_fail delivery_failure attempted_delivery",
    "held": "保管中 配達日・時間帯指定(保管中) 保管 お届け先休日等のため保管",
    "ready_to_collect": "保管中(ご指定店) ご来店予定 ご来店予定(保管中) はこぽす等に入庫 コンビニエンスストア等に引渡 "
    "available_for_pickup ready_for_pickup",
    "delivered": "配達完了 配達完了(宅配ボックス) 投函完了 お客様引渡完了 配達終了 お届け先にお届け済み 窓口でお渡し",
    "returned": "返品 返品完了 返送 返還 返還完了 差出人に返送 差出人に返送済み return_to_sender returning "
    "Exception_Returning Exception_Returned Exception_010 Exception_011",
    "problem": "調査中 輸入取止め failure exception",
    "tracking_unreadable": "error",
}
_WHATEVER_THE_REASON = ("failed_attempt", "held", "ready_to_collect", "delayed", "problem")


def status_of(*words: str | None) -> DeliveryStatus:
    """The status of the first word that is known, our own included. Give the most exact one first."""
    for word in map(_plain, filter(None, words)):
        if word in _statuses():
            return _statuses()[word]
        # Yamato adds a reason in brackets, and keeps finding new ones: 持戻(宅配BOX不可).
        head = re.fullmatch(r"([^(]+)\(.*\)", word)
        if head and _statuses().get(head[1]) in _WHATEVER_THE_REASON:
            return _statuses()[head[1]]
    return "unknown"


@cache
def _statuses() -> dict[str, DeliveryStatus]:
    return {_plain(word): status for status, words in WORDS.items() for word in (status, *words.split())}


def _plain(word: str) -> str:
    return re.sub(r"[\s_-]", "", half_width(word)).lower()
