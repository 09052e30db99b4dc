import pytest

from functions.identifiers import ParcelRef
from functions.shop import carriers
from functions.shop.status_words import WORDS, status_of


@pytest.mark.parametrize(
    ("name", "carrier"),
    [
        *((name, "yamato") for name in ("Yamato (JA)", "ﾔﾏﾄ運輸", "taqbin-jp")),
        *((name, "japan-post") for name in ("Japan Post (EN)", "JapanPost", "レターパック")),
        ("佐川急便", "sagawa"),
        ("クロネコゆうパケット", "yamato"),
        ("DHL Express", "dhl"),
        *((name, "dhl-ecommerce") for name in ("DHL eCommerce Asia", "DhlEcs", "dhl-global-mail", "dhl-ecommerce")),
        ("Pickups Ltd. #2", "pickups-ltd-2"),
        ("スーパー便", "スーパー便"),
        ("ヤマト/佐川", "ヤマト-佐川"),
        (None, "unknown"),
    ],
)
def test_a_carriers_names(name, carrier):
    assert carriers.identify(name) == carrier


def test_known_carriers_have_links_and_others_have_none():
    for carrier in carriers.CARRIERS:
        assert carriers.identify(carrier) == carrier
        assert carriers.tracking_url(ParcelRef(carrier=carrier, tracking_number="123")).endswith("123")
    assert carriers.tracking_url(ParcelRef(carrier="other", tracking_number="123")) is None


def test_only_whole_words_are_statuses():
    words = ("返品完了", "発送済み", "持戻（ご不在）", "OutForDelivery", "PRE_TRANSIT", "配達完了予定")
    expected = ["returned", "in_transit", "failed_attempt", "out_for_delivery", "label_made", "unknown"]
    assert [status_of(word) for word in words] == expected
    assert status_of(None, "new word", "Delivered") == "delivered"


@pytest.mark.parametrize(
    ("word", "status"),
    [
        ("持戻（宅配BOX不可）", "failed_attempt"),
        ("発送", "in_transit"),
        ("配達準備中", "in_transit"),
        ("ご来店予定（保管中）", "ready_to_collect"),
        ("保管中（ご指定店）", "ready_to_collect"),
        ("配達完了（予定）", "unknown"),
    ],
)
def test_a_reason_in_brackets_does_not_hide_a_status_or_make_a_delivery(word, status):
    assert status_of(word) == status


def test_no_word_has_two_meanings():
    assert all(status_of(word) == status for status, words in WORDS.items() for word in words.split())
