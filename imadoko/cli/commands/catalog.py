"""`imadoko catalog`"""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from imadoko.cli.errors import CommandError
from imadoko.cli.options import LOCAL, Json, Stage

if TYPE_CHECKING:
    from functions.shop.catalog import Product
    from functions.shop.catalog.passages import Passage


class Kind(StrEnum):
    PRODUCTS = "products"
    POLICIES = "policies"


def command(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[list|remove] [NAME]...",
            help="A NAME is a SKU, a handle or a policy's file name.",
            show_default=False,
        ),
    ] = None,
    only: Annotated[Kind | None, typer.Option(help="Leave the other kind alone.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Remove all of the kind that --only names.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would be removed.")] = False,
    stage: Stage = LOCAL,
    as_json: Json = False,
) -> None:
    """List and remove the products and policies that shoppers are told of."""
    from functions import clock
    from functions.shop import catalog
    from imadoko.cli import output, stack

    names = list(words or [])
    action = names.pop(0) if names and names[0] in ("list", "remove") else "list"
    if everything and (names or not only):
        raise CommandError("--all takes no names, and needs --only products or --only policies.")
    if action == "remove" and not (names or everything):
        raise CommandError("Name what to remove. `imadoko catalog` lists the names.")
    stack.connect(stage)
    products = {} if only is Kind.POLICIES else catalog.stored_products()
    products = {key: each.priced_at(clock.now()) for key, each in products.items()}
    policies = {} if only is Kind.PRODUCTS else catalog.stored_policies()
    if names:
        known = {*policies, *(name for each in products.values() for name in _names(each))}
        if unknown := [name for name in names if name not in known]:
            raise CommandError(f"Nothing is called {', '.join(unknown)}. `imadoko catalog` lists the names.")
        products = {key: each for key, each in products.items() if not _names(each).isdisjoint(names)}
        policies = {name: each for name, each in policies.items() if name in names}

    is_removing = action == "remove" and not dry_run
    if is_removing and products:
        catalog.remove_products(products)
    if is_removing and policies:
        catalog.remove_policies(policies)

    if as_json:
        output.print_json(
            {
                "removed": is_removing,
                "products": [{"key": key} | each.model_dump(mode="json") for key, each in products.items()],
                "policies": [{"name": name, "headings": _headings(each)} for name, each in policies.items()],
            }
        )
        return
    _show(products, policies)
    verb = "Listed" if action == "list" else "Removed" if is_removing else "Would remove"
    output.out.print(f"{verb}: {len(products)} of the products, and {len(policies)} of the policies.")


def _names(product: "Product") -> set[str]:
    return set(filter(None, [product.key, product.sku, product.product_sku, product.handle]))


def _headings(passages: "list[Passage]") -> list[str]:
    return list(dict.fromkeys(passage.heading for passage in passages if passage.heading))


def _show(products: "dict[str, Product]", policies: "dict[str, list[Passage]]") -> None:
    from imadoko.cli.output import out, text

    for key, product in products.items():
        facts = [product.name, *(option.value for option in product.options)]
        facts.append("no price" if product.price is None else f"{product.price:,} {product.currency}")
        if product.before_tax:
            facts.append("before tax")
        facts.append("stock unknown" if product.stock is None else f"{product.stock} in stock")
        out.print("product", text(key, "bold"), text("  ".join(facts)), sep="  ", soft_wrap=True)
    for name, passages in policies.items():
        start = passages[0].heading or passages[0].text[:40].splitlines()[0]
        out.print("policy ", text(name, "bold"), text(start), sep="  ", soft_wrap=True)
