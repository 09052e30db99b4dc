"""Everything that a shop can change. Set in cdk.json or with `-c key=value`, checked at synth, read in each Lambda."""

import os
import re
from functools import cache
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

ENVIRONMENT_VARIABLE = "IMADOKO_SETTINGS"
MODEL_OFF = "off"

Origin = Annotated[str, Field(pattern=r"^(\*|https?://[a-z0-9.-]+(:\d{1,5})?)$")]
Address = Annotated[str, Field(pattern=r"^[^@\s]+@[^@\s]+\.[^@\s]+$")]
Url = Annotated[str, Field(pattern=r"^(https://\S+|http://(127\.0\.0\.1|localhost)([:/]\S*)?)$")]
Greeting = Annotated[str, Field(min_length=1, max_length=200)]
WebhookSource = Literal["standard", "shopify", "woocommerce", "easypost", "aftership", "17track"]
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


class Prices(BaseModel):
    """US dollars for a million tokens."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    input: float = Field(ge=0)
    output: float = Field(ge=0)
    cache_read: float = Field(default=0, ge=0)
    cache_write: float = Field(default=0, ge=0)


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    stage: str = Field(default="staging", pattern=r"^[a-z][a-z0-9]{0,11}$")
    region: str = Field(default="ap-northeast-1", pattern=r"^[a-z]{2}(-[a-z]+)+-\d$")

    # The shop
    shop_name: str = Field(default="imadoko demo shop", min_length=1, max_length=80)
    shop_color: str = Field(default="#1f5fbf", pattern=r"^#[0-9a-fA-F]{6}$")
    greeting: Greeting | dict[Literal["ja", "en"], Greeting] | None = None
    time_zone: ZoneInfo = ZoneInfo("Asia/Tokyo")
    language: Literal["ja", "en"] = "ja"
    currency: str = Field(default="JPY", pattern=r"^[A-Z]{3}$")
    return_days: int | None = Field(default=None, ge=1, le=3650)
    shop_url: Url | None = None

    # Its staff
    opening_hours: list[str] = []
    holidays: list[str] = []
    reply_hours: float = Field(default=8, gt=0, le=200)
    mail_from: Address | None = None
    mail_after_minutes: int = Field(default=2, ge=0, le=1440)

    # The model
    model: str = Field(default="jp.anthropic.claude-haiku-5-5", pattern=r"^[A-Za-z0-9][A-Za-z0-9._:/-]*$")
    model_regions: list[str] = []
    model_url: Url | None = None
    model_options: dict[str, Any] = {}
    strict_tools: bool = False
    max_tokens: int = Field(default=4096, ge=1, le=16_000)  # A model's thinking counts towards it.
    guardrail_id: str | None = Field(default=None, pattern=r"^[a-z0-9]+$")
    guardrail_version: str | None = Field(default=None, pattern=r"^([1-9]\d{0,7}|DRAFT)$", coerce_numbers_to_str=True)
    prices: Prices | None = None

    # One question
    max_model_calls: int = Field(default=5, ge=1, le=20)
    max_tool_calls: int = Field(default=8, ge=1, le=32)
    turn_seconds: float = Field(default=25, gt=0, le=25)
    tool_seconds: float = Field(default=8, gt=0, le=20)
    history_turns: int = Field(default=6, ge=0, le=50)
    briefing: bool = False
    look_ahead: bool = False
    tools_off: list[str] = []
    max_tools_offered: int = Field(default=24, ge=1)
    approval_minutes: int = Field(default=15, ge=1, le=1440)

    # Ceilings
    questions_per_shopper_per_day: int = Field(default=100, ge=1)
    tokens_per_day: int = Field(default=20_000_000, ge=0)
    guest_share: float = Field(default=0.25, ge=0, le=1)
    visitor_share: float = Field(default=0.2, ge=0, le=1)
    shopper_share: float = Field(default=0.05, gt=0, le=1)
    tickets_per_shopper_per_day: int = Field(default=3, ge=1)
    requests_per_second: int = Field(default=20, ge=1)
    webhooks_per_second: int = Field(default=100, ge=1, le=1000)

    # Who may ask
    allowed_origins: list[Origin] = []
    oidc_issuer: Url | None = None
    oidc_audience: str | None = None
    oidc_jwks_url: Url | None = None
    guests: bool = False
    guest_token_minutes: int = Field(default=30, ge=1, le=1440)
    unverified_guest_requests: bool = False
    visitors: bool = False
    mcp: bool = False
    server_side_tools: bool = False

    # Where orders and parcels come from
    sign_in_source: str = Field(default="shop", pattern=r"^[a-z0-9][a-z0-9_-]{0,31}$")
    webhooks: list[WebhookSource] = []
    register_parcels: bool = False
    tracking_api_url: Url | None = None

    # A Shopify store
    shopify_shop: ShopifyShop | None = None
    shopify_api_url: Url | None = None
    shopify_changes: dict[ShopifyChange, Literal["off", "on_click", "at_once"]] = {}

    # LINE, and delivery notices
    line: bool = False
    line_api_url: Url | None = None
    quiet_hours: str = Field(default="21-08", pattern=r"^([01]?\d|2[0-3])-([01]?\d|2[0-3])$")

    # Operations
    memory_mb: int = Field(default=512, ge=256, le=10_240)  # A new account may refuse more than 512.
    conversation_days: int = Field(default=30, ge=1, le=3650)
    log_days: int = 30
    alarm_email: Address | None = None
    requests_email: Address | None = None

    @property
    def prefix(self) -> str:
        """The stack's name, and the start of the name of everything in it."""
        return f"imadoko-{self.stage}"

    @property
    def shopify_changes_on(self) -> dict[str, str]:
        """The kinds of request that are carried out in Shopify, each with when."""
        return {kind: when for kind, when in self.shopify_changes.items() if when != "off"}

    def to_environment(self) -> dict[str, str]:
        # A Lambda's variables hold 4 KB in all, so only what differs from the defaults is sent.
        return {ENVIRONMENT_VARIABLE: self.model_dump_json(exclude_defaults=True)}


def settings() -> Settings:
    """The settings of the stack that this process belongs to."""
    return _parse(os.environ[ENVIRONMENT_VARIABLE])


@cache
def _parse(text: str) -> Settings:
    return Settings.model_validate_json(text)
