"""The Korean words that code looks for."""

from functions.locales.cues import Cues

CUES = Cues(
    asks_for_a_parcel="택배|소포|어디|언제|도착|배송 ?(조회|상태|상황)",
    asks_for_an_order="주문 ?번호|아래의? ?(양식|폼)|계정을? ?연[결동]",
    gives_up="모르겠|(답변|안내|확인|도와|찾을|알)(해? ?드릴|할)? 수 없|(답변|안내|확인)(해? ?드리|하)기 어렵"
    "|찾지 못|정보[가는] 없",
    cannot_change="(제가|저는) (직접 )?(취소|변경)(해 ?드릴|할) 수 없"
    "|(취소|변경|반품|교환)하시?려면 (먼저 )?(로그인|본인 ?확인)",
    order="주문",
    order_number="주문 ?(?:번호|ID|#)",
    is_="[은는이가]",
    and_or="[와과및]|이?랑|하고|또는",
    other_label="(?:전화|휴대폰|연락처|모델명?|(?:전화|휴대폰|우편|송장|추적|조회|회원|접수|모델) ?번호)[은는이가:]? ?",
    # After a space most of these begin another word, as in 10231 일부.
    unit="(?:만 ?)?(?:엔|원(?![래하]))|영업일|포인트"
    "|(?<! )(?:[개건장권벌병명년월일시분호층동]|주(?!문)|켤레|세트|박스)",
    number_label="(?:주문|번호)[은는: ]*",
    identifier_label="(?:주문|고객 ?센터|(?:주문|송장|추적|조회|접수|요청|참조|문의) ?번호)[은는:]?",
    reference_label="(?:접수|요청|참조|문의|승인|예약|티켓|송장|추적|쿠폰) ?(?:번호|ID|코드)[은는]?",
    and_="(?:번 ?)?(?:주문)?(?:[와과및]|이?랑)",
    the_order="주문(?: ?번호)?",
    before_a_quoted_status="(?:상태[는가:]|현재) ",
    after_a_quoted_status="입니다| ?상태[입이]",
    another="나머지|다른|중 (?:하나|한)|제외",
    both="[두세] (?:주문|건)[은이]? (?:모두|다)|둘 다",
    whole="모두|모든|전부|전액",
    ongoing="중",
    in_part="일부|부분|제외",
    dated=r"\d[일시분]에? ?",
    button="버튼|눌러|누르",
    draft="요청|내용",
)
