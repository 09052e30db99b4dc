"""Which numbers pass for a house's. The addresses are made up, and their right answers are model-labelled."""

import pytest

from functions.shop.addresses import what_is_missing

# Each is a place, and then the house numbers that would complete it.
PLACES = {
    "東京都渋谷区神宮前1丁目": ["2-3", "２ー３", "2番3号", "2番地", " 2の3", "二番三号", "2", "-2-3"],
    "東京都渋谷区神宮前一丁目": ["二番三号", "二の三", "二ー三", "二十三", "五番"],
    "東京都渋谷区神宮前": ["1-2-3", "一の二の三"],
    "東京都港区麻布十番1丁目": ["2-3"],
    "東京都港区麻布十番": ["1-2-3", "一丁目2番3号"],
    "東京都港区六本木六丁目": ["10-1"],
    "東京都千代田区三番町": ["5", "5番地"],
    "山梨県南都留郡山中湖村平野": ["999-1234", "506", "506番地の296", "五番", "五〇六", "五百六番地", "1234-5678"],
    "北海道札幌市中央区北1条西2丁目": ["3", "3-4"],
    "北海道札幌市中央区北一条西二丁目": ["三番地"],
    "札幌市中央区北1条西2": ["-3"],
    "札幌市中央区北1西2": ["-3"],
    "北海道札幌市白石区本郷通8丁目": ["南1-2"],
    "北海道上川郡東川町西5線": ["北3号", "12番地"],
    "京都府京都市中京区寺町通御池上る上本能寺前町": ["488", "四八八番地"],
    "京都市下京区四条通烏丸東入ル長刀鉾町": ["8"],
    "京都市中京区二条通寺町東入二丁目榎木町": ["95"],
    "岩手県紫波郡矢巾町南矢幅第13地割": ["123", "123番地4", "字中村12"],
    "大阪府大阪市中央区久太郎町4丁目": ["渡辺3", "渡辺3号", "渡辺3-1", " 渡辺 3番"],
    "大阪府堺市堺区南瓦町3丁": ["1-2"],
    "千葉県佐倉市ユーカリが丘": ["4-1", "4丁目1"],
    "埼玉県越谷市レイクタウン": ["3-1"],
    "石川県七尾市袖ケ江町": ["イ25"],
    "三重県四日市市八千代台": ["12"],
    "東京都青ヶ島村": ["無番地", "番外地"],
}
NOT_A_HOUSE = [
    "",
    " メゾン青葉101号室",
    "メゾン青葉101",
    " メゾン青葉 1-101",
    " グランドール青葉１０１",
    " Sunny青葉 202",
    " 青葉荘2",
    " 第2青葉ビル 3階",
    " 青葉ハイツA-101",
    " 青葉団地5号棟301",
    " 青葉マンション二〇一号",
    " 青葉ビル三階",
    " 101号室",
    " 青葉館201",
    " A-101",
    " 3階 301",
    " 101号",
    " 5F",
    " B1F",
    " 地下1階",
    " 2番館",
    " #101",
    " Room 101",
    " 14時以降",
    " 14-16時",
    " 10月5日着",
    " 10/5 18:00",
    " 2個",
    " 〒150-001",
    " 090-1234-5678",
    " TEL:03(1234)5678",
    " 電話 09012345678",
    " 090 1234 5678",
    " +81 90-1234-5678",
]
POSTCODES = ["{}", "〒150-0001 {}", "401-1502{}", "１５００００１　{}", "{} 〒401-1502", "郵便番号 150-0001 {}"]


@pytest.mark.parametrize("place", PLACES)
def test_a_place_needs_its_house_whatever_other_numbers_come_with_it(place):
    for postcode in POSTCODES:
        for rest in NOT_A_HOUSE:
            address = postcode.format(place + rest)
            assert what_is_missing(address) == "the block or house number", address
            for house in PLACES[place]:
                address = postcode.format(place + house + rest)
                assert what_is_missing(address) is None, address


@pytest.mark.parametrize(
    "address",
    ["東京都渋谷区神宮前150-0001", "東京都渋谷区神宮前 151-8570", "東京都渋谷区神宮前1丁目 青葉 101"],
)
def test_a_postcode_or_a_room_in_the_houses_place_is_not_taken_for_it(address):
    assert what_is_missing(address) == "the block or house number"


@pytest.mark.parametrize(
    "street", ["Main St", "5th Avenue", "W 42nd Street", "Steiner Street", "Jingumae 1-chome", "Highway 1"]
)
def test_so_does_a_street_in_latin_letters(street):
    units = [
        "",
        ", Apt 4",
        " Apt. 4B",
        ", Unit 12-A",
        ", Suite #400",
        " #4",
        ", 3rd Floor",
        ", Bldg 2, Room 101",
        ", 5F",
    ]
    towns = ["Springfield, IL 62704", "Miami, FL 33101-1234", "London SW1A 2AA", "Sydney NSW 2000", "Tokyo 151-8570"]
    for unit in [*units, ", Maison Aoba 101"]:
        for town in towns:
            for phone in ("", ", (217) 555-0123", " 217-555-0123"):
                rest = f"{street}{unit}, {town}{phone}"
                assert what_is_missing(rest) == "the block or house number", rest
                for house in ("12", "12345", "221B", "999-1234"):
                    assert what_is_missing(f"{house} {rest}") is None, f"{house} {rest}"


@pytest.mark.parametrize(
    "address",
    [
        "10 F Street, Washington, DC 20001",
        "PO Box 12345, Austin, TX 78712",
        "Apt 4, 12345 Main St, Austin, TX 78712",
        "Unit 4/12 George St, Sydney NSW 2000",
        "One Harbor Way, Redmond, WA 98052",
        "メゾン青葉101号室 東京都渋谷区神宮前1-2",
        "〒401-0502 山梨県南都留郡山中湖村平野 999-1234",
        "北海道虻田郡ニセコ町字ニセコ482",
        "東京都千代田区 Marunouchi 1-1",
    ],
)
def test_a_house_is_found_wherever_it_stands(address):
    assert what_is_missing(address) is None


@pytest.mark.parametrize("place", ["東京都渋谷区神宮前1丁目", "東京都渋谷区神宮前1丁目 ", "渋谷区神宮前"])
@pytest.mark.parametrize(
    "pair",
    ["1-101号室", "１ー１０１ 号室", "1の101室", "1-101号", "2-3階", "2-3F", "2-3号棟", "1-B101", "一の二〇一号室"],
)
def test_one_number_that_is_joined_to_a_rooms_is_asked_for_again_with_the_cause(place, pair):
    assert "apart from the room's" in what_is_missing(place + pair)


@pytest.mark.parametrize("rest", ["0-0", "2-", "2-○", "○-3", "xx-3", "2-?", " メゾン青葉 1-2-101号室"])
def test_a_number_that_is_unfinished_or_a_buildings_is_no_house(rest):
    assert what_is_missing(f"東京都渋谷区神宮前1丁目{rest}")


@pytest.mark.parametrize(
    "rest",
    [
        *("1丁目2-3-101号室", "1-2-101号室", "1丁目2番地 101号室", "1丁目2番3-101号", "506-101号室", "1丁目2-3号"),
        *("1丁目2-3室町ビル", "1丁目2-3 F棟", "1丁目2-3日本ビル", "1丁目2-3名古屋ビル", "1丁目2-3-A", "1丁目2-101"),
    ],
)
def test_a_house_before_a_room_or_a_buildings_name_is_enough(rest):
    assert what_is_missing(f"東京都渋谷区神宮前{rest}") is None


@pytest.mark.parametrize("start", ["Maison Aoba 1-101", "101 Maison Aoba"])
def test_a_room_beside_its_building_in_latin_letters_is_no_house(start):
    assert what_is_missing(f"{start}, Jingumae 1-chome, Shibuya, Tokyo 150-0001") == "the block or house number"
