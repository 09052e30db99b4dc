import pytest

from functions.shop.address_parts import PREFECTURES, first_and_last, parse


@pytest.mark.parametrize(
    ("typed", "parts"),
    [
        ("〒150-0001 東京都渋谷区神宮前1-2-3", "JP|JP-13|150-0001|渋谷区|神宮前1-2-3|"),
        (
            "１５００００１　東京都 渋谷区 神宮前１ー２−３　青山タワー５Ｆ",
            "JP|JP-13|150-0001|渋谷区|神宮前1-2-3|青山タワー5F",
        ),
        (
            "060-0001北海道札幌市中央区北1条西2丁目3番地 ハイツ 101",
            "JP|JP-01|060-0001|札幌市中央区|北1条西2丁目3番地|ハイツ 101",
        ),
        ("510-0085 三重県四日市市諏訪町1-5", "JP|JP-24|510-0085|四日市市|諏訪町1-5|"),
        ("272-0021 千葉県市川市八幡1-1-1", "JP|JP-12|272-0021|市川市|八幡1-1-1|"),
        ("639-1160 奈良県大和郡山市北郡山町248-4", "JP|JP-29|639-1160|大和郡山市|北郡山町248-4|"),
        ("904-0301 沖縄県中頭郡読谷村座喜味2901", "JP|JP-47|904-0301|中頭郡読谷村|座喜味2901|"),
        ("1-2-3 Jingumae, Shibuya-ku, Tokyo 150-0001, Japan", "JP|JP-13|150-0001|Shibuya-ku|1-2-3 Jingumae|"),
        ("5-1 Nakamachi, Naha, OKINAWA-ken, 9000001", "JP|JP-47|900-0001|Naha|5-1 Nakamachi|"),
        ("12 Main St, Apt 4, Springfield, IL 62704", "US|IL|62704|Springfield|12 Main St, Apt 4|"),
    ],
)
def test_an_address_is_cut_into_its_fields(typed, parts):
    assert "|".join(parse(typed)) == parts


@pytest.mark.parametrize(
    "typed",
    [
        "東京都渋谷区神宮前1-2-3",
        "〒150-0001 渋谷区神宮前1-2-3",
        "〒150-0001 神宮前1-2-3",
        "〒150-0001 東京都渋谷区神宮前1-2-3 090-1234-5678",
        "〒150-0001 東京都渋谷区神宮前1-2-3 山田花子様",
        "10 Downing Street, London, SW1A 2AA",
        "12 Main St Springfield IL",
    ],
)
def test_nothing_is_guessed(typed):
    assert parse(typed) is None


def test_each_prefecture_has_one_code_in_both_scripts():
    assert [parse(f"100-0001 {name}中央市1-1").region for name in PREFECTURES] == [f"JP-{n:02}" for n in range(1, 48)]
    latin = {"Hokkaido": "01", "Kanagawa": "14", "Aichi": "23", "Osaka": "27", "Fukuoka": "40", "Okinawa": "47"}
    assert {name: parse(f"1-1 Chuo, Town, {name} 100-0001").region[3:] for name in latin} == latin


def test_the_family_name_is_found_at_either_end():
    names = ["山田\u3000花子", "山田花子", "Mary Ann Smith", "Cher"]
    assert list(map(first_and_last, names)) == [("花子", "山田"), ("", "山田花子"), ("Mary Ann", "Smith"), ("", "Cher")]
