import pytest

from functions import locales
from functions.locales.recognition import is_readable, language_of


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
        "好的，谢谢",
        "謝謝",
        "네",
        "감사합니다",
        "上海市浦东新区世纪大道100号",
        "台北市信義區市府路45號",
        "千葉県我孫子市 髙橋 澤田",
        "서울특별시 강남구 테헤란로 123",
        "豊島区要町1-2-3 渡邊",
        "김민수",
        "12 Rue de la Paix, 75002 Paris",
        "Москва, ул. Тверская 12",
        "Unter den Linden 5, Berlin",
        "Mon Chéri",
        "eau de parfum",
        "yuzu miso",
        "(ﾟДﾟ) (´・ω・`)",
    ],
)
@pytest.mark.parametrize("earlier", locales.codes())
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
        ("配送状況確認", "ja"),
        ("返品希望", "ja"),
        ("領収書発行依頼", "ja"),
        ("珈琲豆返品可能？", "ja"),
        ("注文取消可否", "ja"),
        ("配達完了後返金不要", "ja"),
        ("我的美麗日記のマスクはありますか", "ja"),
        ("我的美麗日記の在庫ある？", "ja"),
        ("您的包裹已发货という通知が来ました", "ja"),
        ("ต้มยำกุ้งの在庫はありますか", "ja"),
        ("서울특별시 강남구に変更して", "ja"),
        ("Send it to 台北市信義區市府路45號 please", "en"),
        ("我的订单到哪了？", "zh-Hans"),
        ("取消订单A1002", "zh-Hans"),
        ("退货", "zh-Hans"),
        ("明天家里没人", "zh-Hans"),
        ("A1005 三天都沒更新耶", "zh-Hant"),
        ("商品未着", "ja"),
        ("颜色发错了", "zh-Hans"),
        ("请寄到東京都渋谷区神南1-2-3", "zh-Hans"),
        ("ごはんですよ还有货吗", "zh-Hans"),
        ("我想买東京限定の紅茶セット", "zh-Hans"),
        ("我的訂單到哪了？", "zh-Hant"),
        ("我要退貨", "zh-Hant"),
        ("請問国産おいしい牛乳還有嗎", "zh-Hant"),
        ("我個包裹幾時到呀", "zh-Hant"),
        ("제 주문 어디쯤 왔나요?", "ko"),
        ("A1002 취소", "ko"),
        ("ごはんですよ 재고 있어요?", "ko"),
        ("東京都渋谷区神南1-2-3으로 보내 주세요", "ko"),
        ("왜 안 와ㅠㅠ", "ko"),
        ("Où est ma commande ?", "en"),
        ("annuler A1002", "en"),
        ("¿Dónde está mi pedido?", "en"),
        ("Wo ist meine Bestellung?", "en"),
        ("Đơn hàng của tôi ở đâu?", "en"),
        ("Pesanan saya belum sampai", "en"),
        ("Missä tilaukseni on?", "en"),
        ("พัสดุของฉันอยู่ที่ไหน", "en"),
        ("Где мой заказ A1001?", "en"),
        ("أين طلبي؟", "en"),
        ("Je voudrais annuler おいしい牛乳", "en"),
    ],
)
def test_a_sentence_sets_the_language(text, language):
    codes = locales.codes()
    assert {language_of(text, earlier, default) for earlier in (*codes, None) for default in codes} == {language}


@pytest.mark.parametrize(
    ("text", "default", "language"),
    [
        ("thanks", "ja", "en"),
        ("wireless keyboard", "ja", "en"),
        ("キーボード", "en", "ja"),
        ("A1001", "ja", "ja"),
        ("A1001", "en", "en"),
        ("OK", "ja", "ja"),
        ("OK", "ko", "ko"),
        ("東京都渋谷区渋谷2-21-1", "en", "ja"),
        ("東京都渋谷区渋谷2-21-1", "ja", "ja"),
        ("紅茶", "ja", "ja"),
        ("紅茶", "zh-Hant", "zh-Hant"),
        ("无线键盘", "ja", "zh-Hans"),
        ("謝謝", "ja", "zh-Hant"),
        ("무선 키보드", "ja", "ko"),
        ("Спасибо", "ja", "en"),
    ],
)
def test_a_first_message_with_no_sentence_goes_by_its_script_or_else_the_shops_language(text, default, language):
    assert language_of(text, None, default) == language


@pytest.mark.parametrize("text", ["我的包裹在哪", "你好", "可以退款？", "地址改成東京都渋谷区神南1-2-3"])
def test_chinese_that_is_the_same_in_both_scripts_keeps_the_conversations_or_the_pages(text):
    assert language_of(text, "zh-Hant", "zh-Hans") == "zh-Hant"
    assert language_of(text, "zh-Hans", "zh-Hant") == "zh-Hans"
    assert language_of(text, None, "zh-Hant") == language_of(text, "en", "zh-Hant") == "zh-Hant"
    assert language_of(text, None, "ja") == "zh-Hans"


def test_words_that_are_both_japanese_and_chinese_keep_either():
    assert [language_of("配送時間", earlier, "ja") for earlier in ("ja", "zh-Hant", "en")] == ["ja", "zh-Hant", "ja"]


@pytest.mark.parametrize(
    "answer",
    [
        "Votre commande a été annulée et remboursée.",
        "Commande annulée.",
        "VOTRE COMMANDE EST ANNULÉE",
        "“Votre commande a été annulée.”",
        "Order A1002 has not shipped. Elle sera livrée demain.",
        "Order A1002: votre commande a été annulée.",
        "ご注文を確認しました。\nIhre Bestellung wurde storniert.",
        "おいしい牛乳 a été remboursé.",
        "Su pedido A1002 ha sido cancelado.",
        "Pesanan Anda sudah dibatalkan.",
        "Đơn hàng của bạn đã được hủy.",
        "Tilauksesi A1002 on peruutettu.",
        "Vaše objednávka byla zrušena.",
        "Gochuumon wa kyanseru saremashita.",
        "A1002 o torikeshimashita, henkin shimasu.",
        "คำสั่งซื้อ A1002 ถูกยกเลิกแล้ว",
        "Заказ отменён.",
        "Order A1002: заказ отменён.",
        "تم إلغاء طلبك.",
        "आपका ऑर्डर रद्द कर दिया गया है।",
    ],
)
def test_an_answer_with_a_sentence_in_a_language_with_no_locale_is_not_readable(answer):
    assert not is_readable(answer)


@pytest.mark.parametrize(
    "answer",
    [
        "",
        "Yes.",
        "Delivered.",
        "Your La Vie Est Belle eau de parfum has shipped.",
        "You wrote “où est ma commande”. It is in transit.",
        "Items:\n- Crème brûlée ×2\n- pain au chocolat\n- Матрёшка большая ×1\n- yuzu miso, matcha mochi.",
        "New address: 12 rue de la Paix, 75002 Paris.",
        "It will go to 123 ถนนสุขุมวิท แขวงคลองเตย, as you asked.",
        "Address: Москва, улица Тверская 12",
        "Yamato Transport, 1234-5678-9012, https://example.com/fr/votre/commande",
        "Total: ¥3,300 via Visa.",
        "Camera lenses need extra care.",
        "Bonjour mug, large size.",
        "Café crème mugs sold out yesterday.",
        "Piña colada mix, jalapeño salsa, dulce de leche.",
        "Extra pasta bowls arrive in January.",
        "ต้มยำกุ้งセットの在庫はございます。",
        "Mon parfum est làは発送済みです。",
        "您的订单A1001（Café de Flore 马克杯）已发货。",
        "您的ต้มยำกุ้ง已經出貨。",
        "주문하신 Eau de Toilette 상품은 배송 중입니다.",
    ],
)
def test_an_answer_in_our_languages_is_readable_whatever_names_it_holds(answer):
    assert is_readable(answer)


def test_a_long_run_of_syllables_is_read_to_its_end():
    assert is_readable(f"It is {'kana' * 400}xa.")
