"""How English writes values, and what it calls them."""

from functions.locales.grammar import MARK
from functions.locales.value_words import ValueWords

_NUMBERS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_MONTH = (
    r"\b(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_LAST_DAY = r"(?: ?(?:-|to|and|or) ?(?P<last_day>\d\d?)(?:st|nd|rd|th)?(?![\d:]| ?[ap]\.?m|,\d))?"
_YEAR = r"(?:,? (?P<year>20\d\d)\b)?"
_SHORT = r"\b{}\b\.?(?=,? (?:\d|[a-z]{{3,9}}\.? \d)|\))"  # "Sat" and "sun" are weekdays only beside a date.
_ONE_OF_A_PERIOD = (
    r"(?<!times )(?<!hours )(?<!days )(?<!once )(?<!half )(?<!\d )(?<!yen )(?<!so )\ban?(?= (?:week|month|year)\b)"
)
_EVENT = r"(?:\w+ ){0,5}?(?:deliver|arriv|receiv|receipt|order|purchas|ship|dispatch|return|payment|attempt)\w*"

VALUE_WORDS = ValueWords(
    letters="[a-z]{2}",
    number=rf"\b(?:{_NUMBERS.replace(' ', '|')}|twenty|thirty|sixty|ninety)\b|{_ONE_OF_A_PERIOD}",
    numbers={
        **{word: number for number, word in enumerate(_NUMBERS.split(), start=1)},
        **{"a": 1, "an": 1, "twenty": 20, "thirty": 30, "sixty": 60, "ninety": 90},
    },
    to="to|and|through|until",
    dates=(
        rf"{_MONTH}\.? (?:the )?{_DAY}(?![\d:]){_LAST_DAY}{_YEAR}",
        rf"(?<![\d:]){_DAY}{_LAST_DAY}[ -](?:of )?{_MONTH}{_YEAR}",
        r"(?<=the )(?P<day>\d\d?)(?:st|nd|rd|th)\b(?! (?:parcel|package|item|order|attempt|floor|one|day|business))",
    ),
    months=("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"),
    weekdays=tuple(
        rf"\b{name}days?\b|{_SHORT.format(short)}"
        for name, short in zip(
            ("mon", "tues", "wednes", "thurs", "fri", "satur", "sun"),
            ("mon", "tues?", "wed", "thu(?:rs?)?", "fri", "sat", "sun"),
            strict=True,
        )
    ),
    relative_days={
        -2: "the day before yesterday",
        2: "the day after tomorrow",
        -1: r"\byesterday|\blast(?= night)",
        0: r"\btoday|\btonight|\bthis(?= (?:morning|afternoon|evening))",
        1: r"\btomorrow",
    },
    relative_weeks={-1: r"\blast week", 0: r"\bthis week\b", 1: r"\bnext week\b"},
    same_day="the|on|at|around|about|between|from|by|this|next|which is|that's|in the|morning|afternoon|evening",
    hour="o'clock",
    am=r"a\.m\b\.?|am\b|in the morning",
    pm=r"p\.m\b\.?|pm\b|in the (?:afternoon|evening)",
    parts_of_day={
        "morning": r"\bmorning",
        "noon": r"\b(?:12 )?(?:noon|midday)",
        "afternoon": r"\bafternoon",
        "evening": r"\bevening",
    },
    units={
        "hour": r"(?:business )?(?:hours?|hrs?)\b",
        "business_day": r"(?:business|working)[ -]days?\b|weekdays\b",
        "day": r"(?:more |calendar |full )?days?\b",
        "week": r"weeks?\b",
        "month": r"months?\b",
        "year": r"years?\b",
    },
    short_periods={
        (0, 0, "day"): r"\b(?:same|that)[ -]day",
        (1, 1, "day"): r"\b(?:next|following)[ -]day",
        (1, 1, "business_day"): r"\b(?:next|following) (?:business|working) day",
    },
    currencies={
        "JPY": r"(?:japanese )?yen\b",
        "USD CAD AUD SGD HKD TWD NZD": r"(?:us )?dollars?\b",
        "EUR": r"euros?\b",
        "KRW": r"won\b(?!')",
        "CNY": r"yuan\b|rmb\b",
    },
    free=r"(?<![\w-])free\b(?! to)",
    before_a_count=r"\b(?:quantity|qty|stock(?: count| level)?)(?: of| is|:)?",
    after_a_count=rf"(?=[.?]| ?[x×]| (?!and |or |is |was )[a-z]|[ x]+{MARK})",
    in_stock=r"(?<!back )\bin stock\b",
    sold_out=r"\bout of stock\b|\bsold out\b",
    carriers={"yamato": "black cat"},
    site=r"\b(?:at|in|to|from|reached|left) (?:the )?(?P<name>[a-z]{4,})"
    r"(?=(?: [a-z]+){0,2} (?:facility|hub|depot|branch|cent(?:er|re))\b|(?: [a-z]+)?, [a-z]{2}\b)",
    no_value=r"good (?:morning|afternoon|evening)|24/7|tokyo time|asia/tokyo|(?:7|seven) days a week"
    "|mon(?:day)? ?(?:-|to|through) ?(?:fri|sat)(?:ur)?(?:day)?|saturdays?(?:,| and| or) sundays?|singapore dollar"
    "|feel free"
    "|(?<=reach )fukuyama|(?<=in )fukuyama|(?<=to )fukuyama",
    roles_of_time={
        "none": rf"(?:(?<=days )|(?<=day )|(?<=weeks )|(?<=week )|(?<=hours )|(?<=month )|(?<=year )|(?<=\) ))"
        rf"(?:of|after|from|following) {_EVENT}|\b(?:after|once) {_EVENT}|returned (?:item|goods|product)"
        r"|\bthe (?:day|date) (?:\w+ ){0,3}(?:deliver|arriv|receiv)\w*|delivered (?:more|less) than"
        r"|payment method|(?:delivery|shipping) (?:address|fee|cost)",
        "choice": r"\b(?:request (?:any|a da)|choose|pick(?! ?up)|select|options|(?:slots|times) (?:are|available)"
        r"|available (?:time|slot))\b",
        "requested": r"re-?deliver\w*|(?:requested|chosen|preferred|selected|specified)(?: \w+)? (?:deliver\w+|date"
        "|time|slot|day)"
        r"|you(?:'ve)? (?:chose|selected|specified|picked|asked for)|slot",
        "attempted": r"(?:delivery )?attempt\w*(?: delivery| to deliver)?|tried(?: to deliver)?|missed(?: delivery)?"
        r"|(?:could ?n[o']t|unable to|failed to) (?:be )?deliver\w*|failed delivery|delivery failed",
        "restock": r"restock\w*|back in stock|(?:due|expected) back|(?:more|new) stock|available again",
        "refund": r"refund\w*(?: (?:is|are|will be) paid)?|money back|reimburs\w+|statement",
        "warranty": r"warrant\w+|guarantee\b",
        "return": r"\breturn(?!ed to)\w*|exchang\w+|send (?:it|them) back",
        "holding": r"\b(?:holds?|keeps?|kept|stored?s? (?:it|the)|holding period|(?:be|is) held (?:for|until)"
        r"|held(?= (?:\w+ ){0,4}until))\b",
        "reply": r"\b(?:repl(?:y|ie)\w*|respon[ds]\w*|answer\w*|get back to|hear back|staff wrote)",
        "asked": r"\b(?:submitted|(?:request|message|ticket)(?: \w+){0,2} (?:made|sent|received|from|of)|(?:sent|made"
        r"|received)(?: \w+){1,3} (?:request|message|ticket|[ei]nquiry)|you (?:contacted|wrote|sent))",
        "payment": r"\b(?:pay|payment(?: is| was)?(?: due)?|paid)\b",
        "latest": r"\bas of\b|\b(?:last|latest|most recent)(?: \w+)? (?:updated?|scan\w*|seen|status|report\w*)",
        "due requested": r"should (?:have )?reach\w*",
        "scanned": r"out for delivery|in transit|sent it out|\b(?:arrived|arriving) (?:at|in)\b(?! your| \d)"
        r"|\b(?:reached|scanned|passed|departed|left(?! at| in)|customs|held(?! up))\b",
        "due payment restock reply refund": r"\b(?:due(?! to (?!arrive|be))|expected|scheduled"
        r"|estimate\w*)\b(?! (?:\w+ ){0,2}(?:deliver|arriv|ship))",
        "due": r"\b(?:deliver\w*|arriv\w+|eta|(?:reach|be with|get to) you|(?:get|have|receive) it|c[ao]mes?"
        r"|be there)\b",
        "shipped": r"\b(?:ship(?:s|ped|ping|ment date)?|d[ie]spatch\w*|(?<!you )sent(?: out)?|go(?:es)? out|picked up"
        r"|handed (?:over )?to|accepted(?= (?:by|at|in|on|the parcel|your parcel)\b))\b",
        "ordered": r"(?:(?<='s )|(?<=ary )|(?<=ber ))order\b"
        r"|\b(?:cut-?off|ordered|placed|purchased|bought|order date|you order|order (?:by|before))\b",
    },
    roles_of_money={
        "none": "payment method",
        "net": r"(?:before|after|without|excluding) (?:\w+ ){0,2}(?:refund|discount|shipping|tax)s?|\bnet\b"
        "|(?:in|with|including|plus) shipping(?=[ ,]+(?:is|it|that|the|you))",
        "threshold": r"\bor (?:more|above|over)\b"
        r"|\b(?:over|above|under|below|at least|less than|threshold|minimum|reach\w*)\b",
        "difference": r"\b(?:difference|more|another|short|away|cheaper|less|remaining|rest)\b",
        "refund": r"refund\w*|reimburs\w+|(?:get|got|paid|money) back",
        "tax": r"(?<!with )(?<!including )(?<!plus )\b(?:tax|vat)(?= (?:is|was|of|on|amount|c[ao]mes?)\b|:)"
        r"|\b(?:in|of) (?:consumption |sales )?tax\b",
        "discount": r"discount\w*|coupon|\boff\b|\bsaved?\b",
        "subtotal": "sub-?total|(?:in|of) goods"
        r"|(?:items?|goods|products|merchandise) (?:total\w*|c[ao]mes? to|add(?:ed)? up)"
        "|for the (?:items|goods|products)",
        "fee": r"(?:total )?(?:shipping|(?<!of )delivery|postage)(?: (?:fee|cost|charge|total)s?)?|\bfees?\b|surcharge"
        r"|\bextra\b",
        "total subtotal": r"\bin all\b|together|\bpa(?:id|y)\b",
        "total": r"\btotal\w*(?: (?:price|cost|amount))?|(?:comes?|came) to|altogether|\b(?:charged|spent|owe)\b"
        r"|(?:(?<=\d )|(?<=yen ))order",
        "price": r"\b(?<!of )(?:each|apiece|unit price|per (?:unit|item|piece))\b",
    },
    roles_of_place={
        "latest": r"\b(?:currently|now|still (?:at|in)|as of|last (?:\w+ )?(?:scan|seen|update|report)\w*|latest|(?:is"
        "|'s) (?:at|in)"
        r"|location)\b",
        "scanned": r"\b(?:from|left|departed|passed|through|via|earlier|before that|previously|accepted|picked up)\b",
        "destination": r"\b(?:(?:way|heading|headed|going|shipped|shipping|ships?|sent|deliver\w+|addressed) to"
        r"|destination|address|bound for|(?:expected|due|arrive) in)\b",
    },
    stock=r"\b(?:stock|inventory)\b",
    remaining=r"(?<!that's )(?<!what's )\b(?:left|available|remain\w*|we (?:only )?have)\b(?! (?:the|our|on|with|is"
    r"|\w+day))",
    defect=r"\b(?:damag|fault|defect|broke|crack|wrong item|not work)",
    comparison=r"^ (?:before|after|earlier|later|ago|ahead|early|late|from|apart|past|left|sooner)",
    past=r"\b(?:was|were|had|original\w*|should have)\b",
    lateness=r"\b(?:passed|past|overdue|missed|late|delay\w*|behind|yesterday|(?:was|been) delivered)\b",
    plan=r"\b(?:label|planned|counted|counting)",
    at_least="more than|over|at least",
    about=r"\b(?:about|around|roughly|approx\w*|nearly|almost|just (?:over|under))|~",
    tracking=r"tracking",
    clause_break=r"\b(?:but|so(?! far)|however|while|whereas|because|(?:al)?though|which)\b|, and\b|, (?=not\b)| - |—",
    phrase_break=r": |\b(?:and|with|including|includes|plus|then)\b",
    same_subject=r"^\W*(?:(?:its?|they|their|this|that|as of|we|there|you can)\b|(?:the |your )?(?:track|carrier|total"
    "|estimat"
    "|expected|due|order|parcel|package|deliver|la(?:te)?st|price|stock|refund|ship|request|current|pay|status"
    r"|\W?\d))",
    question=r"\b(?:let me know|tell me|for example|such as|recommend|suggest|e\.g)\b",
    denial=r"n't\b|\b(?:not|cannot|never|no(?! problem| worries)|none|unable|unlikely|rather than|instead of"
    r"|too late)\b",
    condition=r"\b(?:if|unless|whether|would|in case|as long as)\b",
    wish=r"(?<!as )\byou(?:'d|'ve|'re| have| are)? (?:like|want|need|ask|said|say|mention|prefer|hop|wish|expect|were"
    "|wrote)"
    r"|\b(?:request|ask(?:ing|s)|ask the|change|button|understand|sorry|prepared|set up|propos|draft|new address"
    "|your (?:budget|cart|trip))",
    agreement=r"^\W*(?:yes|no problem|sure|correct|that's right|exactly)\b",
    in_time=r"\b(?:in (?:good )?time|before|ahead of|make it|earlier than)\b",
    by=r"\b(?:by|after|later than)\b",
)
