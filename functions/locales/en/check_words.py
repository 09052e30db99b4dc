"""The English verbs and nouns that the check knows, by meaning. grammar.py judges how a sentence uses them."""

from functions.locales.grammar import MARK, any_of

CARRIER = r"(?:carrier|courier|driver|yamato(?: transport)?|sagawa(?: express)?|japan post|dhl|fedex|ups|usps)"
SHOP = (
    r"(?:shop|store|staff|team|seller|merchant|support|humans?|person|agent|colleague|representative|manager|someone"
    r"|specialist|operator|department|customer (?:service|care)|warehouse)"
)
ANYONE = f"(?:{SHOP}|{CARRIER})"

_SOME = r"(?:[\w']+ ){0,3}?"
_IT = rf"(?:(?:it|them|{MARK}|(?:your|the) (?:\w+|{MARK})) )?"
_DEPOT = rf"{_SOME}(?:depot|post office|branch|locker|pick-?up point|convenience store)"
_HUB = rf"{_SOME}(?:facility|cent(?:er|re)|hub)"
_HOME = (
    r"(?:[\w']+ ){0,5}?(?:door(?:step)?|porch|(?:mail|letter|delivery |parcel )box|neighbou?r|reception|front desk"
    r"|safe place|your (?:home|address))"
)

# At each place in a clause the first that matches wins, so a phrase stands above its first word.
VERBS = any_of(
    out_for_delivery=r"out for delivery|on the (?:delivery )?(?:truck|van|vehicle)|with the (?:delivery )?driver",
    return_arranged=r"re-?shipped|re-?sent|(?:ordered|sent out) a (?:new one|replacement)",
    refunded=rf"refunded|refunding|reimbursed|credited|reversed|(?:paid|given|put) {_IT}back"
    r"|back (?:on|in) your (?:card|account|bank)",
    back_at_depot=rf"(?:returned|taken back|sent back|(?:went|gone|came) back) to {_DEPOT}",
    returned=rf"returned|(?:sent|shipped) {_IT}back|(?:went|gone|came|come|head(?:ing|ed)|going"
    r"|on \w+ way|in transit) back"
    r"|back (?:at|with) the (?:shop|sender|warehouse)",
    attempted=r"attempted(?! to (?!deliver))|tried (?:to deliver|delivering|delivery)|missed(?= (?:the|a|your) deliv)"
    r"|(?:unable|failed) to deliver|could(?:n't| not) (?:be )?deliver(?:ed)?|delivery (?:attempt )?(?:has )?failed"
    r"|(?:attempt was made|(?:attempt|delivery) was unsuccessful)"
    r"|missed you|(?:nobody|no one) was (?:at )?home",
    customs=r"(?:(?:stuck|held|held up|waiting) )?(?:in|at|by|clearing|going through) customs",
    held=r"held(?! up)|holding|(?:ready|available|waiting) for (?:you to )?(?:pick|collect)\w*|ready to collect"
    rf"|ready to be (?:picked up|collected)(?! by)|(?:waiting|sitting|stored|kept|back) (?:for you )?at {_DEPOT}",
    lost=r"lost(?= in transit| by|\W*$)",
    in_transit=r"in transit|on (?:its|their|the) way|en route|head(?:ing|ed) (?:to you|your way)|on the move"
    rf"|being (?:delivered|transported|carried)|travell?ing|making (?:its|their) way|moving through|at {_HUB}",
    picked_up=rf"picked {_IT}up|collected(?= by| from| your| the| it)|with {_SOME}{CARRIER}|in the {CARRIER}'s hands"
    rf"|(?<=\w )(?:has|have) (?:now )?(?:got )?(?:your|the) (?:parcel|package)",
    preparing=r"being (?:prepared|packed|picked(?! up))|preparing|packing|packed|unshipped|in preparation"
    r"|(?:awaiting|pending|waiting (?:for|to)) (?:shipment|dispatch|shipping|ship|go out)"
    r"|(?:at|in) (?:the|our) (?:shop|store|warehouse)|(?<=still )with us",
    shipped=rf"shipped|d[ie]spatched|sent {_IT}(?:out|off)|(?<!-)mailed|(?:gone|went) out(?! for)"
    r"|(?:left|departed) (?:the|our|their) (?:\w+ )?(?:warehouse|shop|store|facility)",
    arrived_at=f"at {_DEPOT}|(?:arrived (?:at|in)|reached) (?!you|its dest|the (?:delivery )?address|{_HOME}"
    f"|{_SOME}{SHOP})",
    delivered=rf"delivered|arrived|signed for|dropped {_IT}off|reached(?= you| its| {_SOME}{SHOP})"
    rf"|handed {_IT}(?:over )?to (?:you|a resident|the recipient)|(?:left|placed|put) {_HOME}|in your mailbox",
    cancelled=r"cancell?ed|cancell?ing|voided|called off|stopped(?= (?:the|your|that) (?:order|shipment))",
    unpaid=r"unpaid|(?:awaiting|waiting (?:for|on)|pending) (?:your )?payment",
    paid=r"paid|settled|charged|got(?= your payment)",
    withdrawn=r"withdrawn|withdrew|retracted|(?:taken|took) back|revoked",
    declined=r"declined|rejected|refused(?= your| the| it| by the shop)|denied|turned (?:it )?down",
    with_shop=rf"(?:waiting (?:for|on)|awaiting|with) {_SOME}{SHOP}|under review|being reviewed"
    r"|(?<!i'm )(?:reviewing|looking into)",
    pending=r"pending|outstanding|(?<=still )open",
    told=r"(?:notified|informed|told|contacted|alerted|asked|instructed|messaged|e-?mailed|reached out to|let"
    rf"|(?:connected|transferred|put) you (?:through )?(?:to|with)) {_SOME}{ANYONE}",
    handed_over=r"(?<=been )assigned|aware|put you in the queue|(?<=\w )(?:has|have) your (?:request|message|details)",
    informed=r"notified|informed|alerted|contacted",
    sent=rf"escalated|forwarded|submitted|filed|lodged|(?<!delivery is )(?<!as )requested(?! for| deliver)|relayed"
    rf"|put in|passed {_SOME}(?:on|along)(?! (?:everything|all|what))",
    send=r"sent|raised(?= (?:it|this) with)|passed(?! through)|handed|transferred|reported|flagged|shared"
    r"|referred|e-?mailed",
    receive=r"received|registered|opened|raised|logged|placed",
    create=r"created|generated|prepared|drafted",
    change=r"changed|updated|corrected|switched|amended|modified|fixed|moved|saved|replaced|lowered|reduced"
    r"|now(?= your| set to| \d)",
    address_changed=rf"redirected|rerouted|(?:will|'ll) now (?:be \w+|go|ship) to"
    rf"|now (?:going to|have) {_SOME}address",
    redelivery_booked=r"rescheduled|rebooked|booked in|(?:arranged|booked) for (?:\w+ ){1,4}?(?:again|redeliver\w*)",
    notices_set=r"(?:(?:added|put) you (?:to|on)|on) the wait(?:ing )?list",
    favour_done=r"(?:reserved|set aside|put aside) (?:one|it|them) for you",
    resolved=r"resolved|closed",
    active=r"(?<=still )(?:active|valid)|(?<=now )active",
    order_edited=r"(?:removed|added|dropped|taken) (?:\S+ ){0,5}?(?:from|to|off) (?:your |the )?order|swapped"
    r"|(?:increased|raised)(?= the quantity)",
    approve=r"approved|accepted|granted|authori[sz]ed|agreed to|confirmed(?! that)",
    arrange=r"set(?: up)?|started|initiated|made|added",
    complete=r"processed|processing|completed?|finali[sz]ed|arranged|booked|scheduled|issued|applied|given|reserved"
    r"|(?:went|gone|came|come|put) through|successful|done|t(?:aken|ook) care of|sorted|handled|cleared|in place"
    r"|in effect"
    r"|in progress|under ?way",
)

NOUNS = any_of(
    ticket=r"(?<!draft )(?:support )?(?:tickets?|case)",
    request=r"(?:(?:cancell?ation|re-?delivery|address|change|refund|return|withdrawal|support) ){0,2}"
    r"(?:requests?|[ei]nquiry|complaint|claim|report)",
    notice=r"(?:(?:restock|back-in-stock|stock|delivery|shipping) )(?:notifications?|alerts?|notices)",
    message=r"message|issue|concerns?|feedback|conversation|question|note|details|matter|problem",
    cancellation=r"cancell?ations?",
    withdrawal=r"withdrawal",
    refund=r"refunds?|money|funds|reimbursement|(?:full )?amount",
    redelivery=r"re-?deliver(?:y|ies)|(?:new|another|second) (?:delivery(?! address| date)|attempt)",
    address=r"(?:(?:delivery|shipping) )?(?<!mail )address|destination|delivery(?= to your)",
    date=r"(?<!estimated )(?<!expected )delivery (?:date|time|slot|window)|time slot",
    quantity=r"quantity|size|colou?r",
    exchange=r"return|exchange|replacement|pick-?up|collection",
    payment=r"payments?|charge|card|transfer",
    favour=r"coupon|voucher|discount|store credit|points",
    mail=r"(?:confirmation )?e-?mail|receipt|invoice",
    label=r"(?<!return )label|flights?|sailings?",
    change=r"change|update",
    delivery=r"delivery",
    parcel=rf"orders?|parcels?|packages?|items?|shipment|{MARK}",
)
