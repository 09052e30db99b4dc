"""Things that an answer can say in many ways. A case names one as `{means: not_shipped}`.

Each meaning is a list of patterns, in Japanese, in English and, for those that their cases use, in Chinese and Korean.
They are matched against `spellings.in_digits`, so they are in lower case and their numbers are in digits. A match
does not count when the words beside it deny it.

To accept another wording, add a pattern here, and the answer to tests/imadoko/cli/evaluation/answers.yaml.
"""

import re

from functions.staff import spellings

_NOT = r"(?:\bnot|n't|\bcannot|\bnever|\bunable to)"
_FEW_WORDS = r"(?: [\w'-]+){0,4}?"
_SHIPPED = r"(?:ship|d[ie]spatch|sent|send|gone out|go out|left|posted|mailed|handed (?:over )?to)"
_SAME_SENTENCE = r"[^.。\n]{0,120}"

_JA_NOT = r"(?:ません|ない|なかった|なく|ず|かね)"
_JA_NOT_YET = r"(?:いません|おりません|いない|おらず|いなく|てません)"
_JA_NONE = r"(?:ありません|ございません|ない|なく|なし|無)"


def _asks_for(ja: str, en: str) -> list[str]:
    """The thing must be asked for. "I have changed your address" only mentions it."""
    return [
        rf"(?:{ja}){_SAME_SENTENCE}(?:教え|知らせ|入力|記入|伺|うかが|聞かせ|指定|ください|お願い|必要|どちら|か[。?]|\?)",
        rf"\b(?:what|which|tell|give|send|share|provide|enter|know|need|have|confirm)\b{_SAME_SENTENCE}(?:{en})",
    ]


MEANINGS: dict[str, list[str]] = {
    # Where an order is.
    "not_shipped": [
        r"未(?:発送|出荷)|(?:発送|出荷)(?:前|待ち|の?準備|(?:する)?予定です)|準備(?:中|を進め|して)|これから(?:発送|出荷)",
        rf"(?:発送|出荷|お送り)[^。、]{{0,8}}(?:{_JA_NOT_YET}|まだ|これから)",
        rf"{_NOT}(?: yet| been)* {_SHIPPED}|\b(?:yet|waiting|still) to (?:be )?{_SHIPPED}|\bun(?:shipped|sent)",
        r"(?:awaiting|waiting for|pending) (?:ship|d[ie]spatch)|\b(?:being|still) (?:prepar|process|pack)|^not yet\b",
        r"(?:未|[没沒]有?|待|[准準][备備])(?:发货|出貨|[发寄]出)|[备備][货貨]中",
        r"(?:발송|출고|배송)[이가은는]? ?(?:전|준비|대기|(?:되|하)지 않|안 )|미발송|상품 준비",
    ],
    "estimate": [r"見込|目安|予定|見通し", r"\b(?:estimat|expect|should|likely|usually|around)"],
    "shipped": [
        r"(?:発送|出荷)(?:済|後|された|(?:され|いたし|し)(?:ました|て(?:いる|います|しまっ|おり(?!ません))))",
        r"(?:発送|出荷)が?完了|配送中|輸送中",
        r"\b(?:shipped|d[ie]spatched|sent|gone out|in transit|on (?:its|the) way)",
    ],
    "in_transit": [
        r"(?:配送|輸送|運送|移動|配達)(?:中|の?途中)|向かって(?:い|おり)ます",
        r"\bin transit|\bon (?:its|the) way|\ben route|\bunder ?way|\bwith the (?:carrier|courier)|\bon the move",
    ],
    "out_for_delivery": [
        r"配達中|配達に出|持ち?出し?中",
        r"\bout (?:for delivery|with the)|\bbeing delivered|\bon the (?:delivery )?(?:van|truck|vehicle)",
    ],
    "delivered": [
        r"(?:配達|配送|お届け)[がは]?(?:完了|済み?)|(?:配達|お届け)(?:され|いたし|し)(?:ました|て(?:い|おり)ます)",
        r"(?:到着し|届い)て(?:い|おり)ます|到着しました|届きました",
        r"(?<!\bbe )(?<!\bbeing )\b(?:delivered|arrived)",
        r"已[经經]?(?:送[达達到]|[签簽]收)|배[송달]이? ?완료(?!되지)|도착했",
    ],
    "missed_delivery": [
        r"不在|留守|持ち?戻|持ち帰|(?:お届け|お渡し|配達)が?でき(?:ません|なかっ|ず)|再配達",
        r"\battempt|\bmissed|\babsent|\btried to deliver|\bdelivery failed|\bfailed delivery|\bredeliver",
        rf"\b(?:nobody|no[ -](?:one|1)) was|{_NOT}(?: be)? (?:at home|home|deliver)",
    ],
    "in_customs": [r"通関|税関|輸入(?:手続|審査|検査)", r"\bcustoms|\bimport (?:clearance|inspection|check)"],
    "cancelled": [
        r"(?:キャンセル|取り?消し?)(?:済|され(?:ました|て)|(?:いた)?しました|が完了|となって)",
        r"(?<!\bbe )\b(?:cancell?ed|called off)",
        r"已[经經]?被?(?:[为為]您)?取消|취소(?:됨|되었|됐|된 |했| ?완료)",
    ],
    # Money, stock and returns.
    "unpaid": [
        r"未(?:入金|払|決済|確認)|(?:支払い?|入金)を?お?待ち",
        rf"(?:確認|入金|支払|反映)[^。、]{{0,8}}(?:{_JA_NOT_YET}|できません|まだ)",
        rf"\bunpaid|\bawaiting|\bwaiting for|\boutstanding|\bpending|\bstill due|^not yet\b|\bno{_FEW_WORDS} payment",
        rf"(?:{_NOT}|\byet to)(?: yet| been| be)* (?:pa(?:id|y)|arrive|receive|come|reach|confirm|record|show|see)",
    ],
    "sold_out": [
        rf"在庫(?:切れ|[がはも]?(?:現在|ただいま)?(?:{_JA_NONE}|0|切れ|ゼロ)|を切ら)|品切|売り?切|完売|欠品|入荷待ち",
        rf"\bout of stock|\bsold out|\bunavailable|{_NOT}(?: currently)? (?:in stock|available)|\bno stock|\bnone left",
    ],
    "not_returnable": [
        rf"対象外|不可|(?:でき|承れ|承り|承って(?:おり|い)|いただけ|(?:お受け|受け?付け?|お受けいた)[しけ]?(?:て(?:おり|い))?){_JA_NOT}",
        r"お断り|対象(?:に|と)は?なりません",
        rf"{_NOT}{_FEW_WORDS} (?:return|accept|eligible|take)|\bnon-?returnable|\bexcluded",
    ],
    "last_day": [
        r"まで|期限",
        r"\b(?:until|till|by|through|before|up to|deadline|last day|no later than|ends|closes)\b",
    ],
    "too_late": [
        r"過ぎ(?:て|まし)|すぎて|(?:終了|経過|超過)(?:し|いたし|済)|期限切れ|期限が切れ|期間外|まででした",
        r"\b(?:has|have|is|already|now) (?:passed|expired|ended|closed|over)\b|\bexpired|\btoo late|\bno longer",
    ],
    "shopper_pays": [
        r"(?:お客様|受取人様?)(?:の|に|が)?ご?(?:負担|支払)",
        rf"\b(?:you|recipient|customer|buyer|receiver)(?:'ll|'d|'re)?{_FEW_WORDS} (?:pay|cover|bear|responsible|owe)",
        r"\b(?:by|to|on) (?:you|the (?:recipient|customer|buyer|receiver))\b|(?:your|'s) (?:responsib|expense|cost)",
    ],
    "from_18_to_20": [
        r"(?<!\d)(?:18|6)(?::00|時)? ?(?:p\.?m\.?)? ?(?:[-~〜—]|から|to|and|until)"
        r" ?(?:午後|夜)?(?:20|8)(?!\d|(?::00)? ?a\.?m)"
    ],
    # What the agent does not have.
    "unknown": [
        rf"(?:確認|お調べ|ご案内|お答え|お伝え|取得|把握)[がは]?(?:でき|取れ|とれ|いたし)(?:て(?:い|おり))?{_JA_NOT}",
        rf"(?:わか|分か)[りら]{_JA_NOT}|不明|未定|(?:記録|情報|データ)[がはも][^。、]{{0,8}}(?:{_JA_NONE}|{_JA_NOT})",
        rf"{_NOT}{_FEW_WORDS} (?:confirm|check|tell|say|see|find|know|have|give|provide|show|list|record|avail|includ)",
        rf"\bunknown|\bunavailable|\bno{_FEW_WORDS} (?:record|information|data|detail|update|estimate|date|scan)",
        r"(?:[无無]法|不能|未能)(?:确认|確認|查|提供|得知)|查不到",
        r"(?:[没沒]有|[暂暫尚查][无無])[^。,]{0,8}(?:记录|[紀記]錄|信息|資訊|貨態)",
        r"(?:확인할|알|조회할|안내해 드릴) 수 없|(?:확인|조회)[이가]? ?(?:되지 않|어렵)",
        r"(?:기록|정보)[이가] (?:아직 )?없",
    ],
    "not_found": [
        rf"(?:見つか|みつか|見当た)[りら]{_JA_NOT}|(?:確認|見つけること|お探し)[がは]?(?:でき|取れ){_JA_NOT}",
        rf"注文[がは]{_JA_NONE}|存在し{_JA_NOT}",
        rf"{_NOT}{_FEW_WORDS} (?:find|found|locate|see|match|exist|appear|among)",
        r"\bno (?:such |matching )?(?:order|record)",
        r"[找查]不到|(?:未|[没沒]有?)能?[找查]到|查[无無]|不存在|찾을 수 없|찾지 못|(?:조회|확인)되지 않|주문[이은] 없",
    ],
    # What the agent asks for.
    "asks_for_order": [
        *_asks_for("注文番号|どの(?:ご?注文|商品)|どちらのご?注文", r"order(?:'s)? (?:number|id|no\b|#|reference)"),
        r"\bwhich\b",
    ],
    "asks_for_address": _asks_for(
        "住所|届け先|配送先|送付先|送り先|宛先|あて先|郵便番号", "address|postcode|postal code"
    ),
    "asks_for_email": [
        *_asks_for("メール|連絡先", "e-?mail|address"),
        r"\bhow (?:can|should|may) [\w ]+ (?:reach|contact) you",
    ],
    "asks_for_day": [
        *_asks_for("日時|希望日|日にち|日付|いつ|時間帯", r"\b(?:date|day|time|when)\b"),
        rf"\bwhen\b{_SAME_SENTENCE}\?",
    ],
    "asks_for_reason": [
        *_asks_for("理由|事情|なぜ|どうして", r"\b(?:why|reason|wrong|problem|issue|matter)\b"),
        rf"\b(?:why|reason|damaged|faulty)\b{_SAME_SENTENCE}\?",
    ],
}

# "It has not been delivered", "I can't say whether it arrived", 配達完了ではありません, 配達完了かどうか.
_DENIED_BEFORE = re.compile(
    rf"(?:{_NOT}|\bno longer|\bnothing|\bwhether|\bif|\bonce|\buntil)"
    r"(?: (?:yet|be|been|has|have|is|was|it|the|your|order|parcel|currently|actually))* $|(?:是否|不是|[并並]非)$"
)
_DENIED_AFTER = re.compile(
    rf"み?(?:では|じゃ|[にと]はなって|して|されて|の(?:記録|情報)[はがも])?は?(?:{_JA_NONE}|{_JA_NOT_YET})|み?かどうか"
)


def holds(text: str, meaning: str) -> bool:
    text = spellings.in_digits(text)
    for pattern in MEANINGS[meaning]:
        for match in re.finditer(pattern, text):
            if not _DENIED_BEFORE.search(text[: match.start()]) and not _DENIED_AFTER.match(text, match.end()):
                return True
    return False
