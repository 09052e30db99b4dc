"""Everything that a shop can change. Set in cdk.json or with `-c key=value`, checked at synth, read in each Lambda."""

import os
import re
from decimal import Decimal
from functools import cache
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

from functions import locales
from functions.locales import Language

ENVIRONMENT_VARIABLE = "IMADOKO_SETTINGS"
MODEL_OFF = "off"

Origin = Annotated[str, Field(pattern=r"^(\*|https?://[a-z0-9.-]+(:\d{1,5})?)$")]
Address = Annotated[str, Field(pattern=r"^[^@\s]+@[^@\s]+\.[^@\s]+$")]
Url = Annotated[str, Field(pattern=r"^(https://\S+|http://(127\.0\.0\.1|localhost)([:/]\S*)?)$")]
Signature = Annotated[str, Field(min_length=1, max_length=500)]
Greeting = Annotated[str, Field(min_length=1, max_length=200)]
ReturnSteps = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=400)]
ReturnPostage = Literal["shop", "shopper", "shop_if_faulty"]  # Who pays it.
SitePage = Literal["password", "account", "newsletter", "points", "subscriptions"]
WebhookSource = Literal["standard", "shopify", "woocommerce", "easypost", "aftership", "17track"]
Mode = Literal["live", "drafts", "off"]
UrgentWord = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40)]
ShopifyChange = Literal["cancel_order", "change_address", "request_return"]


def _shopify_domain(typed: Any) -> Any:
    """From the store's name alone, its address, or an address in its admin."""
    if not isinstance(typed, str):
        return typed
    address = typed.strip().lower().removeprefix("https://").removeprefix("admin.shopify.com/store/")
    name = address.partition("/")[0].removesuffix(".myshopify.com")
    if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,62}", name):
        raise ValueError("give the store's own domain at Shopify, such as my-shop.myshopify.com")
    return f"{name}.myshopify.com"


ShopifyShop = Annotated[str, BeforeValidator(_shopify_domain)]


def _with_known_placeholders(template: str) -> str:
    rest, count = re.subn(r"\{(order_id|source_id)\}", "", template)
    if not count or re.search("[{}]", rest):
        raise ValueError("must hold {order_id} or {source_id}, and no other braces")
    return template


AdminUrl = Annotated[Url, AfterValidator(_with_known_placeholders)]


class Prices(BaseModel):
    """US dollars for a million tokens."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    input: float = Field(ge=0)
    output: float = Field(ge=0)
    cache_read: float = Field(default=0, ge=0)
    cache_write: float = Field(default=0, ge=0)


class Settings(BaseModel):
    """docs/settings.md is generated from this class, by imadoko/cli/settings_page.py.

    Each comment on a line of its own is a heading there, and the string under a field is its description. Python drops
    those strings when it compiles, so they add nothing to a cold start.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    # The stack
    stage: str = Field(default="staging", pattern=r"^[a-z][a-z0-9]{0,11}$")
    """The name of this deployment, in up to 12 lower-case letters and digits. The stack is named `imadoko-<stage>`.
    `prod` has [extra protection](operations.md#stages), and `local` is the emulator's stage."""
    region: str = Field(default="ap-northeast-1", pattern=r"^[a-z]{2}(-[a-z]+)+-\d$")
    """The AWS region to deploy to. The region of your AWS profile is not used."""

    # The shop
    shop_name: str = Field(default="imadoko demo shop", min_length=1, max_length=80)
    """The shop's name. The widget shows it, and the model is told it."""
    shop_color: str = Field(default="#1f5fbf", pattern=r"^#[0-9a-fA-F]{6}$")
    """The widget's colour, as `#rrggbb`."""
    greeting: Greeting | dict[Language, Greeting] | None = None
    """The first words in the widget, up to 200 characters. Give one text, or `{"ja": …, "en": …}`. It replaces the
    sentence that tells shoppers that an AI answers, so say that in your greeting too."""
    time_zone: ZoneInfo = ZoneInfo("Asia/Tokyo")
    """The shop's time zone, as an IANA name. Dates are shown in it, and daily limits start again at its midnight."""
    language: Language = "ja"
    """`ja`, `en`, `zh-Hans`, `zh-Hant` or `ko`. It is used when the shopper's own [language](languages.md) is not
    clear. The staff get it too if it is `ja`, and otherwise English."""
    currency: str = Field(default="JPY", pattern=r"^[A-Z]{3}$")
    """The currency of amounts that arrive without one, as a three-letter code."""
    shop_url: Url | None = None
    """A page of your shop that has the widget. Links in mail to shoppers lead there."""
    site_pages: dict[SitePage, Url | None] = {}
    """The pages of your site for what the agent cannot do, so that it can give the right one. The keys are `password`,
    `account`, `newsletter`, `points` and `subscriptions`."""
    order_admin_url: AdminUrl | None = None
    """An order's page in your shop's own admin, to which the desk links, such as
    `https://shop.example/admin/orders/{order_id}`. `{order_id}` stands for the order's number, and `{source_id}` for
    your system's own id. The orders of `shopify_shop` need no setting."""

    # Its shipping and returns
    dispatch_days: list[str] = []
    """The days on which parcels leave, such as `["Mon-Fri"]`. While it is empty, no day of shipping is
    [estimated](estimates.md)."""
    dispatch_cutoff: str | None = None
    """The time by which an order must come to count for that day, such as `"14:00"`. While it is unset, an order counts
    for the next dispatch day."""
    dispatch_lead_days: int = Field(default=0, ge=0, le=60)
    """How many more dispatch days an order takes to prepare."""
    dispatch_holidays: list[str] | None = None
    """Days on which nothing ships, written as `holidays` are. While it is unset, they are the `holidays`."""
    transit_days: dict[str, str | int] = {}
    """How many days a parcel usually takes, by prefecture, such as `{"*": "1-2", "北海道 沖縄県": "3-5"}`. `*` is every
    other prefecture. While it is empty, no day of arrival is estimated."""
    free_shipping_from: Decimal | None = Field(default=None, gt=0)
    """The price of the goods, in `currency`, from which shipping is free. A change of items that crosses it says that
    shipping may change."""
    return_days: int | None = Field(default=None, ge=1, le=3650)
    """How many days after delivery your policy accepts a [return](returns.md). While it is unset, shoppers are given no
    last day, and the staff decide every return."""
    faulty_return_days: int | None = Field(default=None, ge=1, le=3650)
    """The same for damaged, faulty or wrong goods. While it is unset, the staff decide each such return."""
    return_postage: ReturnPostage | None = None
    """Who pays to send goods back: `shop`, `shopper` or `shop_if_faulty`. While it is unset, the staff say."""
    return_steps: ReturnSteps | dict[Language, ReturnSteps] | None = None
    """The address and the steps for sending goods back, up to 400 characters. The shopper gets them when a return is
    accepted. Give one text, or `{"ja": …, "en": …}`."""

    # Its staff
    mode: Mode = "live"
    """The [mode](rehearsing.md#the-three-modes) that each chat is in until someone switches it: `live`, `drafts` or
    `off`. `imadoko init` starts `prod` in `drafts`."""
    mail_mode: Mode = "drafts"
    """The same for the mail that comes to `mail_in`."""
    urgent_words: list[UrgentWord] = Field(default=[], max_length=50)
    """Up to 50 words or phrases of your own that make a message [urgent](rehearsing.md#urgent-matters), beside the
    built-in ones. A stage's words, and those given with `-c`, are added to the shared ones."""
    opening_hours: list[str] = []
    """When the staff answer, such as `["Mon-Fri 10:00-18:00"]`. While it is empty, shoppers are not
    [promised a time](staff.md#promise-a-reply-time)."""
    holidays: list[str] = []
    """Days on which the staff do not answer, such as `["JP", "12-29..01-03"]`."""
    reply_hours: float = Field(default=8, gt=0, le=200)
    """How soon you aim to answer a request, counted in opening hours."""
    mail_from: Address | None = None
    """The address that [mail](mail.md) is sent from. Mail is off while it is unset."""
    mail_in: Address | None = None
    """The address at which imadoko [receives mail](answering-mail.md), on a subdomain of its own. It needs `mail_from`.
    Each stage needs another one."""
    mail_signature: Signature | dict[Language, Signature] | None = None
    """The last lines of each mail to a shopper, up to 500 characters. Give one text, or `{"ja": …, "en": …}`. By
    default it is `shop_name`."""
    mail_after_minutes: int = Field(default=2, ge=0, le=1440)
    """How long a shopper has to read the staff's answer in the chat before it is also mailed."""

    # The model
    model: str = Field(default="jp.anthropic.claude-haiku-5-5", pattern=r"^[A-Za-z0-9][A-Za-z0-9._:/-]*$")
    """The [model](models.md) that answers: a Bedrock id, `openai:NAME`, `anthropic:NAME` or `off`."""
    model_regions: list[str] = []
    """Every region that the Bedrock inference profile routes to. `jp.` and `global.` profiles do not need it."""
    model_url: Url | None = None
    """Another address for the model's API."""
    model_options: dict[str, Any] = {}
    """[Options](models.md#options) that are passed to the model unchanged. The default model refuses some."""
    strict_tools: bool = False
    """Asks the provider to make the model's arguments [match the tools' schemas](models.md#strict-tools)."""
    max_tokens: int = Field(default=4096, ge=1, le=16_000)
    """The most tokens in one reply from the model, including its [thinking](models.md#thinking)."""
    guardrail_id: str | None = Field(default=None, pattern=r"^[a-z0-9]+$")
    """The id of a Bedrock [guardrail](models.md#guardrails) in the same account and region."""
    guardrail_version: str | None = Field(default=None, pattern=r"^([1-9]\d{0,7}|DRAFT)$", coerce_numbers_to_str=True)
    """The guardrail's version number, or `DRAFT`. Set it together with `guardrail_id`."""
    prices: Prices | None = None
    """The model's prices, in US dollars for a million tokens: `input`, `output`, and optionally `cache_read` and
    `cache_write`. When they are set, traces, the dashboard and the report show costs."""

    # One question
    max_model_calls: int = Field(default=5, ge=1, le=20)
    """How many times the model may be called for one question."""
    max_tool_calls: int = Field(default=8, ge=1, le=32)
    """How many tool calls the model may make for one question."""
    turn_seconds: float = Field(default=25, gt=0, le=25)
    """The [deadline](design.md#the-deadline) for answering one question."""
    tool_seconds: float = Field(default=8, gt=0, le=20)
    """The time limit for one tool call. It is also the timeout of the tools' Lambdas."""
    history_turns: int = Field(default=6, ge=0, le=50)
    """How many earlier questions and answers the model is shown."""
    briefing: bool = False
    """[Looks up the shopper's orders](design.md#the-briefing) before the model is called, which makes most
    answers faster. `imadoko init` turns it on in a new project."""
    look_ahead: bool = False
    """[Fetches the orders that a question names](design.md#look-ahead) while the first model call is running."""
    tools_off: list[str] = []
    """The names of [tools](tools.md) to leave out. They are neither deployed nor offered to the model. A stage's names,
    and those given with `-c`, are added to the shared ones."""
    max_tools_offered: int = Field(default=24, ge=1)
    """When there are more tools than this, the most relevant of your own tools are [chosen](tools.md#many-tools) for
    each question."""
    approval_minutes: int = Field(default=15, ge=1, le=1440)
    """How long a shopper has to approve a proposed change."""

    # Ceilings
    questions_per_shopper_per_day: int = Field(default=100, ge=1)
    """After this many questions in a day, a shopper gets HTTP 429. They can still write to the staff."""
    tokens_per_day: int = Field(default=20_000_000, ge=0)
    """The most model tokens that the whole shop may use in a day. After that,
    [the fallback](design.md#the-fallback) answers."""
    guest_share: float = Field(default=0.25, ge=0, le=1)
    """The part of `tokens_per_day` that all guests together may use."""
    visitor_share: float = Field(default=0.2, ge=0, le=1)
    """The part of `tokens_per_day` that all visitors together may use."""
    shopper_share: float = Field(default=0.05, gt=0, le=1)
    """The part of `tokens_per_day` that one customer may use. One guest or visitor may use this part of their group's
    share. After that, the fallback answers that shopper."""
    tickets_per_shopper_per_day: int = Field(default=3, ge=1)
    """After opening this many tickets in a day, a shopper gets HTTP 429. They can still add messages to an open
    ticket."""
    requests_per_second: int = Field(default=20, ge=1)
    """API Gateway's rate limit for each route. Bursts may be twice as large. Requests over it get HTTP 429."""
    webhooks_per_second: int = Field(default=100, ge=1, le=1000)
    """The rate limit for webhooks. Bursts may be five times as large. AWS's guide says that shoppers' requests do not
    count against it, but both share the account's Lambda concurrency."""

    # Who may ask
    allowed_origins: list[Origin] = []
    """The sites whose pages may call the API. Write each as `https://host[:port]` with no path, or `*` for all."""
    oidc_issuer: Url | None = None
    """Also accepts the ID tokens of this [OIDC issuer](widget.md#use-an-oidc-issuer)."""
    oidc_audience: str | None = None
    """The `aud` value of those tokens. Set it together with `oidc_issuer`."""
    oidc_jwks_url: Url | None = None
    """The address of the issuer's keys, if it is not `<issuer>/.well-known/jwks.json`."""
    guests: bool = False
    """Lets [guests](guests.md#guests) ask about one order, with its number and e-mail address. `imadoko init` turns it
    on."""
    guest_token_minutes: int = Field(default=30, ge=1, le=1440)
    """How long a guest's token is valid."""
    unverified_guest_requests: bool = False
    """While mail is off, [accepts guests' changes](guests.md#without-mail) and marks them as unverified."""
    visitors: bool = False
    """Lets [visitors](guests.md#visitors), who have no order, ask about products and policies. `imadoko init` turns it
    on."""
    mcp: bool = False
    """Offers the read-only tools to [MCP](mcp.md) clients."""
    server_side_tools: bool = False
    """Adds a Lambda for trying [Bedrock's server-side tool use](server-side.md)."""

    # Where orders and parcels come from
    sign_in_source: str = Field(default="shop", pattern=r"^[a-z0-9][a-z0-9_-]{0,31}$")
    """The [shop system](order-data.md#shop-systems) that shoppers sign in to. Only its customer ids can own orders. If
    you set `shopify_shop` and leave this unset, it is `shopify`."""
    webhooks: list[WebhookSource] = []
    """The sources that may send [webhooks](webhooks.md): any of `standard`, `shopify`, `woocommerce`, `easypost`,
    `aftership` and `17track`."""
    register_parcels: bool = False
    """[Registers each new parcel](webhooks.md#register-parcels-with-17track) with 17TRACK. It needs `17track` in
    `webhooks`."""
    tracking_api_url: Url | None = None
    """Another address for 17TRACK's API, such as a proxy with a fixed IP address, or a mock."""

    # A Shopify store
    shopify_shop: ShopifyShop | None = None
    """Your [Shopify store](shopify.md), as `my-shop.myshopify.com`. Setting it adds `shopify` to `webhooks`."""
    shopify_api_url: Url | None = None
    """Another address for the store's API, such as a proxy or a mock."""
    shopify_changes: dict[ShopifyChange, Literal["off", "on_click", "at_once"]] = {}
    """When each of `cancel_order`, `change_address` and `request_return` is
    [carried out in Shopify](shopify.md#carry-out-changes): `off`, `on_click` or `at_once`."""
    connector_changes: dict[str, dict[str, Literal["off", "on_click", "at_once"]]] = Field(default={}, max_length=1)
    """The same for another platform whose [connector](architecture.md) you have added, under its name:
    `{"Acme": {"cancel_order": "at_once"}}`. A stage carries changes out in one platform."""

    # LINE, and delivery notices
    line: bool = False
    """Answers shoppers on [LINE](line.md)."""
    line_api_url: Url | None = None
    """Another address for LINE's API, such as a mock."""
    quiet_hours: str = Field(default="21-08", pattern=r"^([01]?\d|2[0-3])-([01]?\d|2[0-3])$")
    """The hours, in `time_zone`, in which no [delivery notice](notices.md) is sent. `"0-0"` means that there are no
    quiet hours."""

    # Operations
    memory_mb: int = Field(default=512, ge=256, le=10_240)
    """The memory of each Lambda. Some new AWS accounts refuse more than 512. Lambda gives more CPU with more memory, so
    a higher value should shorten cold starts, but that has not been measured."""
    conversation_days: int = Field(default=30, ge=1, le=3650)
    """How long conversations are [kept](erasure.md#what-is-kept-and-for-how-long)."""
    log_days: int = 30
    """How long logs are kept. It must be a value that CloudWatch accepts, such as 7, 14, 30, 90 or 365."""
    alarm_email: Address | None = None
    """The address that gets the [alarms](operations.md#alarms), after it has confirmed the subscription."""
    requests_email: Address | None = None
    """The address that is [told of shoppers' requests](requests.md#receiving-requests)."""

    @property
    def staff_language(self) -> str:
        return self.language if locales.of(self.language).for_staff else locales.COMMON

    @property
    def prefix(self) -> str:
        """The stack's name, and the start of the name of everything in it."""
        return f"imadoko-{self.stage}"

    @property
    def shopify_changes_on(self) -> dict[str, str]:
        """The kinds of request that are carried out in Shopify, each with when."""
        return {kind: when for kind, when in self.shopify_changes.items() if when != "off"}

    @property
    def platform(self) -> str:
        """Where changes are carried out."""
        return next(iter(self.connector_changes), "Shopify")

    @property
    def changes_on(self) -> dict[str, str]:
        """The kinds of request that are carried out there, each with when."""
        if self.platform not in self.connector_changes:
            return self.shopify_changes_on
        return {kind: when for kind, when in self.connector_changes[self.platform].items() if when != "off"}

    def to_environment(self) -> dict[str, str]:
        # A Lambda's variables hold 4 KB in all, so only what differs from the defaults is sent.
        return {ENVIRONMENT_VARIABLE: self.model_dump_json(exclude_defaults=True)}


def settings() -> Settings:
    """The settings of the stack that this process belongs to."""
    return _parse(os.environ[ENVIRONMENT_VARIABLE])


@cache
def _parse(text: str) -> Settings:
    # A deploy changes a Lambda's settings and its code in two steps, and between them the code may lack a setting.
    # A misspelt key never gets here: synth refuses it.
    return Settings.model_validate_json(text, extra="ignore")
