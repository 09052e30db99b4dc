"""What is missing between an app and this stack. `connect` and `doctor` say it in the same words."""

from collections.abc import Iterator

from functions.connectors.shopify import access
from functions.connectors.shopify.access import Granted
from functions.connectors.shopify.order_records import SOURCE
from functions.settings import Settings
from imadoko.cli.doctor.finding import Finding

_RELEASE = "In the Dev Dashboard, release a version of the app with them, and approve it in the store."
_REQUESTS = "In the app's Settings > Access requests, turn on"


def of_reader(settings: Settings, granted: Granted) -> Iterator[Finding]:
    if granted.domain != settings.shopify_shop:  # The app proxy names the store by this domain alone.
        found = f"Shopify calls this store {granted.domain}"
        yield Finding("shopify store", "failed", found, "Set `shopify_shop` to that, and deploy.")
    else:
        yield Finding("shopify store", "ok", f"{granted.store}, at {granted.storefront}")
    if missing := granted.lacks(access.TO_READ):
        yield Finding("shopify scopes", "failed", f"the app lacks {', '.join(missing)}", _RELEASE)
    elif granted.lacks([access.TO_READ_OLD_ORDERS]):
        yield Finding("shopify scopes", "ok", "are enough. Without read_all_orders, only 60 days of orders are read")
    else:
        yield Finding("shopify scopes", "ok", "are enough")
    yield from _protected_data("shopify customer data", granted)
    yield from _storefront(settings, granted)


def of_writer(settings: Settings, granted: Granted) -> Iterator[Finding]:
    """Only a warning: reading goes on, and each request is left for the staff with the reason."""
    kinds = settings.shopify_changes_on
    if missing := granted.lacks(access.to_change(kinds)):
        yield Finding("shopify changes", "warning", f"cannot be made: the app lacks {', '.join(missing)}", _RELEASE)
    elif kinds and granted.order_refusal:
        yield Finding("shopify changes", "warning", granted.order_refusal, f"{_REQUESTS} protected customer data.")
    elif kinds:
        yield Finding("shopify changes", "ok", ", ".join(f"{kind} {when}" for kind, when in kinds.items()))
    else:
        yield Finding("shopify changes", "ok", "are off, so the staff make them. See `shopify_changes`")


def _protected_data(check: str, granted: Granted) -> Iterator[Finding]:
    if granted.order_refusal:
        fix = f"{_REQUESTS} protected customer data (level 1), and name, e-mail, phone and address (level 2)."
        yield Finding(check, "failed", f"no order can be read. {granted.order_refusal}", fix)
    elif granted.withheld:
        losses = {
            "email": "e-mail addresses, so guests cannot find their orders and no mail reaches shoppers",
            "shippingAddress": "names, addresses or phone numbers, so the staff must change an address by hand",
        }
        found = "Shopify withholds " + "; and ".join(losses[name] for name in sorted(granted.withheld))
        fix = f"{_REQUESTS} name, e-mail, phone and address (level 2). Then run `imadoko shopify sync --all`."
        yield Finding(check, "warning", found, fix)
    elif not granted.lacks(["read_orders"]):
        yield Finding(check, "ok", "can be read" if granted.has_orders else "is untested, since there is no order yet")


def _storefront(settings: Settings, granted: Granted) -> Iterator[Finding]:
    if not {"*", granted.storefront}.intersection(settings.allowed_origins):
        fix = f'Add "{granted.storefront}" to `allowed_origins`, and deploy.'
        yield Finding("shopify storefront", "warning", "may not call the API, so the chat will not work there", fix)
    if settings.sign_in_source != SOURCE:
        fix = f'Unless they sign in elsewhere, set `sign_in_source` to "{SOURCE}", deploy, and run `sync --all`.'
        yield Finding("shopify sign-in", "warning", "is off, so the store's customers are guests here", fix)
    elif granted.lacks([access.TO_SIGN_IN]):
        found = f"the app lacks {access.TO_SIGN_IN}, so the store's customers are guests here"
        yield Finding("shopify sign-in", "warning", found, "Release a version with that scope and an app proxy.")
    if not settings.guests:
        yield Finding("shopify guests", "warning", "cannot look up their orders", "Set `guests` to true, and deploy.")
