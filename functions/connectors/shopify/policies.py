"""The store's legal policies and published pages, as policies that the agent can search. No webhook covers them."""

from functions.connectors.shopify import paging
from functions.connectors.shopify.admin import Admin, Json
from functions.connectors.shopify.report import Report
from functions.shop import catalog
from functions.shop.catalog import Changes, pages, policies
from functions.shop.catalog.passages import Passage, passages

PREFIX = policies.FROM_SHOPIFY

_POLICIES = "{ shop { shopPolicies { type title body } } }"
_PAGES = f"""query ($first: Int!, $after: String) {{
    list: pages(first: $first, after: $after) {{ nodes {{ handle title body isPublished }} {paging.PAGE_INFO} }}
}}"""


def fetch(admin: Admin, report: Report) -> None:
    documents = _documents(admin)
    found: dict[str, list[Passage]] = {}
    for path, document in documents.items():
        name = f"{PREFIX}{path}"[: catalog.MAX_SOURCE_NAME]
        try:
            found[name] = passages(name, f"# {document['title']}\n\n{pages.markdown(document['body'])}")
        except ValueError as error:
            report.notes["policies"][path] = str(error)
    wanted = {name: text for name, text in found.items() if text}  # A contact form's page has no text of its own.

    def with_wanted(current: policies.Policies) -> policies.Policies:
        from_elsewhere = {name: text for name, text in current.items() if not name.startswith(PREFIX)}
        return from_elsewhere | wanted

    before = {name: text for name, text in catalog.stored_policies().items() if name.startswith(PREFIX)}
    policies.revise(with_wanted)
    changes = Changes.between(before, wanted, removed=len(before.keys() - wanted.keys()))
    report.counts["policies"].update(changes._asdict())
    report.on_progress("policies", len(documents), len(documents))


def _documents(admin: Admin) -> dict[str, Json]:
    """By their path in the online store, such as `policies/refund-policy`."""
    documents = {}
    for policy in admin.read(_POLICIES)["shop"]["shopPolicies"]:
        handle = policy["type"].lower().replace("_", "-")
        documents[f"policies/{handle}"] = policy
    for page in paging.everything(admin, _PAGES):
        if page["isPublished"]:
            documents[f"pages/{page['handle']}"] = page
    return documents
