"""The local stack reaches no service outside this machine, unless the command that starts it names the address."""

from collections.abc import Collection, Mapping
from typing import Any
from urllib.parse import urlsplit

# For each setting that holds a vendor's address: the settings that keep the stack from that vendor without it.
# The model is not here, since only `--model` chooses one.
WITHOUT: dict[str, dict[str, Any]] = {
    "tracking_api_url": {"register_parcels": False},
    "shopify_api_url": {"shopify_shop": None, "shopify_changes": {}},
    "line_api_url": {},  # The stand-in for LINE takes its place.
    "oidc_issuer": {"oidc_audience": None, "oidc_jwks_url": None},
    "oidc_jwks_url": {},
}


def left_out(values: Mapping[str, Any], chosen: Collection[str]) -> dict[str, Any]:
    """An address in cdk.json is for the deployed stack, and may be a proxy that leads to the real service."""
    allowed = {name for name in WITHOUT if _is_allowed(values.get(name), is_chosen=name in chosen)}
    if "oidc_jwks_url" in allowed:
        allowed.add("oidc_issuer")  # It is then only a name that tokens must have, and is not called.
    kept = dict(values)
    for name in WITHOUT.keys() - allowed:
        kept |= {name: None, **WITHOUT[name]}
    if "connector_changes" not in chosen:  # Its connector has the real platform's address.
        kept["connector_changes"] = {}
    return kept


def _is_allowed(url: object, is_chosen: bool) -> bool:
    address = str(url or "").strip()
    if address in ("", "null"):
        return False
    return is_chosen or urlsplit(address).hostname in ("127.0.0.1", "localhost")
