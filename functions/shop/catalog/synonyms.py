"""Shoppers' words for what policies call something else. They widen the query alone, so a change needs no import."""

import re
import unicodedata

from agent import ranking

WEIGHT = 0.7  # Of a word that the shopper did not use.

SYNONYMS = {
    r"返[せしす]|送り返": "返品",
    r"取り?[替換]え": "交換",
    r"払い?戻|お金.{0,8}(戻|返)": "返金",
    r"配送料|運賃": "送料",
    r"留守|受け?取れな": "不在",
    r"壊れ|割れ|傷|動かな": "破損 不良 故障",
    r"直[しせす]": "修理",
    r"取り?消|やめ": "キャンセル",
    r"代引": "代金引換",
    r"クレカ": "クレジットカード",
    r"プレゼント|贈り物": "ギフト",
    r"売り?切れ|欠品": "品切れ 在庫",
    r"国外|外国": "海外",
    r"いつまで|何日|締め?切": "期限 以内",
    r"どうすれば|どうやって|やり方|仕方": "手順 方法",
    r"\bmoney back|\breimburs": "refund",
    r"\bsend\b.{0,20}\bback": "return",
    r"\bswap": "exchange",
    r"\b(broken|cracked|smashed|scratched|defective)": "damaged faulty",
    r"\bfix": "repair",
    r"\bguarantee": "warranty",
    r"\b(abroad|overseas)": "international",
    r"\bpostage": "shipping",
    r"\bhow (long|many days)|\bdeadline": "within days",
    # For a model that searches in a Chinese or Korean shopper's own words.
    r"退换?货|退換?貨|반품": "返品 return",
    r"[换換][货貨]|교환": "交換 exchange",
    r"退款|환불": "返金 refund",
    r"[运運邮郵][费費]|免[运運]|包邮|배송비": "送料 shipping",
    r"取消|취소": "キャンセル cancel",
    r"付款|支付|결제": "支払い payment",
    r"保[修固]|보증": "保証 warranty",
    r"[发發]票|收[据據]|영수증": "領収書 receipt",
    r"[国國][外际際]|해외": "海外 international",
    r"[关關][税稅]|관세": "関税 customs",
}


def widened(words: str) -> dict[str, float]:
    text = unicodedata.normalize("NFKC", words).casefold()
    added = ranking.query(" ".join(formal for said, formal in SYNONYMS.items() if re.search(said, text)))
    return {term: weight * WEIGHT for term, weight in added.items()} | ranking.query(words)
