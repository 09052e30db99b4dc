"""Tells a Chinese sentence from a Japanese one. They share letters, and each must be read by its own grammar alone.

Kana do not settle it, since a Chinese answer copies names such as ヤマト運輸 and 丸の内. A sentence with no sign of
Chinese is Japanese, as a label such as 配達完了 is.
"""

_JAPANESE_ENDING = "で[すし]|ま[すせ]|ました|ください|済"
_ONLY_CHINESE = "[已您你们們这這吗嗎订单單货发發运达递遞签簽关關]|尚未|正在|包裹|退款|付款|出貨|備貨"
# These count only where there is no hiragana. Japanese has 、 where Chinese has a comma.
_ALSO_JAPANESE = (
    "(?<![完終])了|[的是于於仍還还没沒态狀预请将將说說]|成功|完[成畢毕]|失[敗败]|派[送件]|待[支取領领]|在途|[審审]核"
    "|運[輸送]途?中|正[由被]|目前|[中送貨款],"
)

CHINESE = rf"^(?:(?!.*(?:{_JAPANESE_ENDING})).*(?:{_ONLY_CHINESE})|(?!.*[ぁ-ゖ済]).*(?:{_ALSO_JAPANESE}))"
JAPANESE = rf"^(?!{CHINESE}).*[ぁ-鿿]"
