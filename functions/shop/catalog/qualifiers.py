"""The words of a product search that say which one, and not what: sizes, measures and colours.

They choose among products that match, and never make a match. The L of "Tシャツ L" is also in a kettle's "0.8L".
"""

import re
import unicodedata

from agent import ranking

_KANJI = "一-鿿々"
_QUALIFIER = rf"""(?x)(?<![a-z\d-])(?:
            [a-z] | x+[sl] | ll | \d{{1,3}}(?:\.\d+)?\ ?(?:[ckm]?[glm]|xl)?
          | sizes? | colou?rs? | small | medium | large | price | stock
          | white | black | red | blue | green | yellow | gr[ae]y | brown | pink | navy | beige
        )(?![a-z\d-])
      | (?<![{_KANJI}])(?:[白黒赤青緑紺黄]色?い?|[茶灰水]?色)(?![{_KANJI}])
      | 在庫|値段|価格|サイズ|カラー
      | ホワイト|ブラック|レッド|ブルー|グリーン|イエロー|グレー|ブラウン|ピンク|ネイビー|ベージュ
    """


def subject(words: str) -> dict[str, float]:
    """The terms that say what is wanted. In a search for "L" or "白" alone, that is all of them.

    The last counts double, since both languages name the thing last: an electric kettle is no electric toothbrush.
    """
    text = unicodedata.normalize("NFKC", words).casefold()
    bare = re.sub(_QUALIFIER, " ", text)
    weights = ranking.query(bare)
    telling = [term for term, weight in ranking.terms(bare) if weight >= 0.5]
    if telling:
        weights[telling[-1]] *= 2
    return weights or ranking.query(text)
