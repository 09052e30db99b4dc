"""Made-up values that take the place of personal ones. Each works where the real one did, and owes it only its form."""

import re
from typing import Literal

from functions.shop import addresses

Kind = Literal[
    "customer", "order", "tracking", "reference", "email", "link", "phone", "card", "digits", "postcode", "address",
    "name", "place", "gift",
]  # fmt: skip

# By script. A name has two parts, since people are also called by one of them.
_NAMES = {
    "japanese": ("見本 一葉", "仮野 二葉", "例田 三葉", "試村 四葉"),
    "chinese": ("甄 示例", "贾 范例", "虞 样例", "纪 图例"),
    "korean": ("견본 하나", "예시 두리", "가명 세찌", "보기 네찌"),
    "latin": ("Alex Sampleton", "Robin Mockford", "Casey Testwood", "Jamie Trialby"),
}
_TOWNS = {
    "japanese": ("若葉市", "白波市", "星見市", "月森市", "風野市", "虹川市", "雲井市", "花里市"),
    "chinese": ("云杉市", "星湖市", "月湾市", "枫桥市"),
    "korean": ("새솔시", "별내시", "달빛시", "구름시"),
    "latin": ("Exampleton", "Sampleville", "Mockbury", "Testham", "Trialford", "Dummerby"),
}
# The whole of an address, and one with no town. The agent must ask for the rest of that.
_ADDRESSES = {
    "japanese": ("東京都見本市例町{n}丁目2-3", "例町{n}丁目2-3"),
    "chinese": ("示例市示例区示例路{n}号", "示例路{n}号"),
    "korean": ("예시시 예시구 예시로 {n}", "예시로 {n}"),
    "latin": ("{n} Example Street, Anytown, CA 99999", "{n} Example Street"),
}


def make(kind: Kind, real: str, n: int, tag: str, language: str) -> str:
    """The nth of its kind. `tag` is eight digits that no other case has, so that two cases' orders do not collide."""
    script = _script(real, language)
    match kind:
        case "name":
            return _NAMES[script][(n - 1) % len(_NAMES[script])]
        case "place":
            return _TOWNS[script][(n - 1) % len(_TOWNS[script])]
        case "address":
            whole, without_town = _ADDRESSES[script]
            return (whole if _has_a_town(real, script) else without_town).format(n=n)
        case "phone":
            return f"090-0000-{n:04}" if real.startswith(("0", "+81")) else f"+1 202-555-01{n % 100:02}"
        case "postcode":
            digits = sum(map(str.isdigit, real))
            return f"000-{n:04}" if digits == 7 else f"{n:0{max(digits, 5)}}"
    return {
        "customer": f"eval-{tag}",
        "order": f"E{tag}{n}",
        "tracking": f"99{tag}{n:02}",
        "reference": f"R{tag}{n:04}",
        "email": f"shopper{n}-{tag}@example.com",
        "link": f"https://example.com/page-{n}",
        "gift": f"gift-text-{n}",
        "card": "4242 4242 4242 4242",
        "digits": f"{n:0{sum(map(str.isdigit, real))}}",
    }[kind]


def _script(real: str, language: str) -> str:
    if re.search("[가-힣]", real):
        return "korean"
    if re.search("[ぁ-ヺ]|丁目", real):
        return "japanese"
    if re.search("[一-鿿]", real):
        return "chinese" if language.startswith("zh") else "japanese"
    return "latin"


def _has_a_town(address: str, script: str) -> bool:
    if script == "latin":
        return addresses.what_is_missing(address) is None
    return bool(re.search(r"[市区區郡县縣]|[都道府県].*[町村]|[시군구] ", address))
