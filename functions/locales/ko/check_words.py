"""The Korean verbs and nouns that the check knows, by meaning. grammar.py judges how a sentence uses them."""

from functions.locales.grammar import MARK, any_of

_CARRIER = (
    "(?:택배사?|[배운]송 ?(?:업체|사)|기사님?|야마토(?: ?운수| ?운송)?|사가와(?: ?급편| ?익스프레스)?|우체국|우편|우정)"
)
SHOP = "(?:매장|상점|쇼핑몰|판매[자처]|스토어|가게|[숍샵]|담당 ?(?:자|부서)|상담[원사]|직원|고객 ?센터|팀)"
_DEPOT = "(?:영업소|센터|우체국|지점|터미널|거점|허브|대리점|편의점)"
_TO = "(?: ?측)?(?:에게?|께|으?로) ?"

# These take a copula, as in 배송 중입니다.
STATES = any_of(
    preparing="미(?:발송|출고)|(?:발송|출고) ?(?:전|대기(?: ?중)?)"
    "|(?:발송|출고|배송|상품)[을를]? ?준비(?: ?중| 단계|하고)|포장 ?중",
    refunded="환불[이을은]? ?(?:(?:처리|진행) ?)?(?:중|[되하]고)",
    cancelled="취소(?= 상태)",
    unrefunded="환불 전",
    returned="반송 ?(?:중|되고)",
    customs="통관(?: ?절차)?[이을를]? ?(?:진행 ?)?중|세관에서? (?:보류|검사|계류) ?중",
    held="보관 ?(?:중|[되하]고)|수령 ?대기(?: ?중)?",
    out_for_delivery="배달 ?(?:중|[되하]고)|배[송달] ?출발",
    in_transit=f"(?:배송|운송|수송|이동) ?(?:중|되고)|{_CARRIER}(?:에서|[이가]) [배운]송하고"
    "|이동하고|[가오](?:는 중|고)",
    attempted="부재 ?중?(?=이[어셔]|으?로 )",
    unpaid="(?:결제|입금)[을를]? ?(?:대기(?: ?중)?|기다리고)|미(?:결제|입금)",
    with_shop=f"{SHOP}(?: ?측)?(?:의|에서|[이가])? (?:확인|검토|승인|답변|처리)[을를]? ?(?:대기 ?중|중|하고"
    "|기다리(?:고|는 중))",
)

# These take an ending, as in 발송되었습니다. A native verb is given in its past form. The first that matches wins.
STEMS = any_of(
    return_arranged="재발송",
    back_at_depot=f"{_DEPOT}{_TO}(?:반송|회수|복귀|되?돌아[갔왔])",
    attempted="(?:배송|배달)[을이에]? ?(?:시도|실패)",
    arrived_at=f"{_DEPOT}{_TO}(?:도착|입고)",
    at_shop=f"{SHOP}{_TO}도착",
    picked_up=f"집[하화]|{_CARRIER}{_TO}(?:인계|인도|전달|접수|넘겼)",
    out_for_delivery="배[송달][을이]? ?출발|배달[을이]? ?(?:시작|나갔)",
    shipped="발송|출고|출하|배송[이을]? ?시작|(?:창고|매장)(?:[을를]|에서) (?:떠났|출발|나갔)",
    redelivery_booked="재배[송달](?=[이은가]? ?완료)",
    delivered="(?<!재)(?:배송|배달)|도착|수령|(?<=[품배포][이은는가] )고객님께 전달"
    "|(?:문 ?앞|현관|[배편관]함|경비실)에 (?:두었|놓[았였아]|넣[었어]|맡[겼겨]|[두놓]고 갔|보관)",
    held="보관",
    lost="분실",
    cancelled="취소",
    refunded="환불|환급|돌려 ?드렸",
    returned="반송|반품|반환|되?돌아[갔왔]",
    paid="(?:결제|입금)[가이는은를을도]? (?:정상적으로 |이미 )?확인|결제|지불",
    withdrawn="철회",
    declined="거절|거부|반려",
    order_edited="(?<=주문에서 )(?:삭제|제외|빼|뺐)",
    handed_over="(?<!로 )(?:접수|요청)|(?:접수|요청)(?!되어)|제출|전달|이관|신청"
    f"|(?:{SHOP}{_TO}|(?<=[청의][을를] ))"
    "(?:연락|연결|문의|보고|공유|알[렸려]|넘[겼겨]|전[했해]|남[겼겨]|넣[었어]|올[렸려])",
    send="전송|보냈|보내",
    receive="받았",
    at_account="입금",
    resolved="해결|종결",
    create="생성|작성|준비|만들었|만들어",
    arrange="설정|등록|지정",
    change="변경|교체|수정|업데이트|정정|바꿨|바꾸었|바뀌었|바꿔",
    approve="승인|수락|확정",
    complete="완료|처리|예약|발급|지급|적립|반영|마쳤|끝났|잡았|잡혔|잡아",
)

NOUNS = any_of(
    ticket="티켓",
    request="(?:요청|신청|문의)(?![하해]| ?주신| ?번호|(?:에 따라|대로))",
    message="메시지|내용|의견|사항",
    cancellation="취소",
    refund=r"환불|대금|[금전]액|\d ?[엔원]",
    redelivery="재배[송달]",
    address="주소|배송지(?!연)",
    date="(?<!예상 )배[송달] ?(?:희망 ?)?(?:일|날짜|시간)",
    quantity="수량|사이즈|색상",
    exchange="반품|교환|수거",
    payment="결제|입금",
    favour="쿠폰|포인트|적립금",
    mail="메일|영수증|문자|알림|코드",
    record="정보|상태",
    label="송장|라벨|번호|통지서|안내문|연락표",
    parcel=f"주문|상품|택배|소포|화물|물품|{MARK}",
)
