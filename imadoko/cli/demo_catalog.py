"""The demo shop's products, and its policies in Japanese and English."""

from decimal import Decimal
from pathlib import Path

from functions.shop import catalog
from functions.shop.catalog import Option, Product

PRODUCTS = [
    Product(sku=sku, name=name, price=Decimal(price), currency="JPY", stock=stock, description=description)
    for sku, name, price, stock, description in [
        ("KB-100", "ワイヤレスキーボード", 6980, 24, "Bluetooth対応、日本語配列。Wireless keyboard, Japanese layout."),
        ("KB-200", "メカニカルキーボード", 12800, 3, "有線、静音の赤軸。Wired mechanical keyboard, quiet switches."),
        ("MS-100", "ワイヤレスマウス", 3280, 0, "静音、充電式。Quiet, rechargeable wireless mouse."),
        ("HB-400", "USBハブ", 2480, 58, "USB-C接続、4ポート。USB-C hub with four ports."),
        ("MN-240", "モニター", 24800, 7, "24インチのフルHDディスプレイ。24-inch full HD monitor."),
        ("MN-270", "4Kモニター", 44800, 0, "27インチのディスプレイ。27-inch 4K monitor."),
        ("WC-100", "ウェブカメラ", 7200, 15, "マイク内蔵のWebカメラ。Webcam with a microphone."),
        ("EP-100", "ワイヤレスイヤホン", 9800, 31, "ノイズキャンセリング対応。Noise-cancelling wireless earphones."),
        ("DL-100", "デスクライト", 5400, 12, "明るさを調節できるLED照明。Dimmable LED desk lamp."),
        ("DM-100", "デスクマット", 1980, 0, "フェルト製、80×40cm。Felt desk mat."),
        ("CH-100", "オフィスチェア", 19800, 4, "肘掛け付きのメッシュの椅子。Mesh office chair with armrests."),
        ("KT-100", "電気ケトル", 4980, 19, "容量0.8L、温度調節付き。Electric kettle with temperature control."),
        ("CM-100", "コーヒーミル", 8800, 6, "手挽き、セラミック刃。Hand coffee grinder with ceramic burrs."),
    ]
]
PRODUCTS += [
    Product(
        sku=f"{handle.upper()}-{code}",
        handle=handle,
        name=name,
        options=(Option(name=option, value=value),),
        price=Decimal(price),
        currency="JPY",
        stock=stock,
        description=description,
        link=f"https://shop.example.com/products/{handle}",
    )
    for handle, name, description, option, variants in [
        (
            "st-100",
            "ノートPCスタンド",
            "アルミ製、折りたたみ式。Folding aluminium laptop stand.",
            "色",
            [("SV", "シルバー", 3480, 9), ("BK", "ブラック", 3480, 5), ("WH", "ホワイト", 3480, 0)],
        ),
        (
            "ps-100",
            "電源タップ",
            "6個口、雷ガード付き。Six-outlet power strip.",
            "長さ",
            [("2M", "2m", 2980, 14), ("5M", "5m", 3480, 8)],
        ),
        (
            "ts-100",
            "ロゴTシャツ",
            "綿100%。身幅はSが49cm、Mが52cm、Lが55cm。Cotton logo T-shirt.",
            "サイズ",
            [("S", "S", 3300, 4), ("M", "M", 3300, 11), ("L", "L", 3300, 0)],
        ),
    ]
    for code, value, price, stock in variants
]

# An earlier release loaded these words in place of today's, and `seed --remove` must still know them for the demo's.
EARLIER_WORDING = {
    "Until then you can also drop an item, lower a quantity, swap a colour or size, or choose another date.": (
        "Items and quantities cannot be changed: cancel and order again."
    ),
    "発送前であれば、商品の取りやめ、数量の削減、色やサイズの変更、お届け日時の変更も承ります。": (
        "商品や数量の変更はできないため、一度キャンセルしてご注文し直してください。"
    ),
}


def policies() -> dict[str, str]:
    folder = Path(__file__).with_name("demo_policies")
    return {path.name: path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.md"))}


def load() -> None:
    catalog.put_products(PRODUCTS)
    catalog.put_policies(policies())
