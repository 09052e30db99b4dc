import pytest

from functions.locales.recognition import language_of


@pytest.mark.parametrize(
    "text",
    [
        "A1001",
        "OK",
        "yes",
        "Yes please",
        "thanks",
        "Thank you so much!",
        "No, thank you",
        "はい",
        "ありがとう",
        "Order #1001",
        "2-21-1 Shibuya, Shibuya-ku, Tokyo 150-0002",
        "Room 501, The Park House, 3-4-12 Shiba, Minato-ku",
        "Nintendo Switch Pro Controller",
        "The North Face down jacket",
        "All You Need Is Kill",
        "help@shop.example",
        "〒150-0002 東京都渋谷区渋谷2-21-1",
        "埼玉県さいたま市浦和区 みなとみらいハイツ101",
        "茨城県つくば市 霞が関 丸の内 山田はなこ",
        "やまだ さくら",
        "ワイヤレスキーボード",
        "おいしい牛乳",
        "『君の名は。』",
        "",
    ],
)
@pytest.mark.parametrize("earlier", ["ja", "en"])
def test_what_is_not_a_sentence_keeps_the_conversations_language(text, earlier):
    assert language_of(text, earlier, "ja") == language_of(text, earlier, "en") == earlier


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Where is my order?", "en"),
        ("WHERE IS MY ORDER", "en"),
        ("cancel A1002", "en"),
        ("Cancel Order A1002", "en"),
        ("In English please", "en"),
        ("Hello", "en"),
        ("OK, but when will it arrive?", "en"),
        ("Please send it to 埼玉県さいたま市浦和区1-2-3", "en"),
        ("New address is 東京都渋谷区神南1-2-3", "en"),
        ("Where is my 君の名は。 Blu-ray?", "en"),
        ("What does 配達中 mean?", "en"),
        ("It says 「ご不在のため持ち帰りました」", "en"),
        ("A1001はどこ？", "ja"),
        ("A1001は？", "ja"),
        ("まだ届かない", "ja"),
        ("ｷｬﾝｾﾙ", "ja"),
        ("返品方法", "ja"),
        ("日本語でお願いします", "ja"),
        ("OKです", "ja"),
        ("Nintendo Switch Pro Controllerの在庫ある？", "ja"),
        ("1600 Elm Street, Springfieldに変更して", "ja"),
        ("Your order has been shippedというメールが来ました", "ja"),
    ],
)
def test_a_sentence_sets_the_language(text, language):
    assert {language_of(text, earlier, default) for earlier in ("ja", "en", None) for default in ("ja", "en")} == {
        language
    }


@pytest.mark.parametrize(
    ("text", "default", "language"),
    [
        ("thanks", "ja", "en"),
        ("wireless keyboard", "ja", "en"),
        ("キーボード", "en", "ja"),
        ("A1001", "ja", "ja"),
        ("A1001", "en", "en"),
        ("OK", "ja", "ja"),
    ],
)
def test_a_first_message_with_no_sentence_goes_by_its_script_or_else_the_shops_language(text, default, language):
    assert language_of(text, None, default) == language
