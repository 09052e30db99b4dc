"""WooCommerce's rows, as the records that other layouts give: the variants of one product, each with all its fields."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from imadoko.cli.importing import values
from imadoko.cli.importing.mapping import OPTION_NUMBERS, Fields
from imadoko.cli.importing.rows import Row

_FROM_THE_PARENT = ("name", "summary", "description", "published", "active")


def records(rows: Sequence[Row]) -> Iterator[list[Row]]:
    """A variation names its parent by SKU, or as `id:12`, and may be anywhere in the file."""
    variations: dict[str | None, list[Row]] = defaultdict(list)
    products = []
    for row in sorted(rows, key=lambda row: row.line):
        fields = _unescaped(row.parts[0]) if row.parts else {}
        row = row._replace(parts=[fields])
        if "variation" in fields.get("product_type", "").lower():
            variations[values.code_unless_rounded(fields, "parent")].append(row)
        else:
            products.append(row)
    for row in products:
        fields = row.parts[0]
        number = values.code_unless_rounded(fields, "product_id")
        names = filter(None, [values.code_unless_rounded(fields, "sku"), f"id:{number}"])
        its_own = [each for name in names for each in variations.pop(name, [])]
        product = fields | ({"handle": number} if number else {"handle": fields.get("sku", ""), "link_path": ""})
        if its_own:
            if row.last_field in (*_FROM_THE_PARENT, "stock", "sku"):  # They get that cell from it.
                its_own = [each._replace(last_field=row.last_field, cells=row.cells, line=row.line) for each in its_own]
            yield [_variation(each, product, row.problem) for each in its_own]
        elif "variable" in fields.get("product_type", "").lower() and fields.get("published") == "yes":
            yield [row._replace(problem=row.problem or "none of its variations is in the file. Export every type")]
        else:
            yield [row._replace(parts=[_simple(product)])]
    for orphans in variations.values():  # Only the parent says whether they are private or hidden.
        why = "its parent is not in the file. Export every type, with the column Parent"
        yield [row._replace(problem=row.problem or why) for row in orphans]


def _unescaped(fields: Fields) -> Fields:
    """The export puts ' before what could be a formula, and writes a line end as \\n and a comma in a list as \\,."""
    plain = {field: re.sub(r"^'(?=[-=+@])", "", text) for field, text in fields.items()}
    for field in plain.keys() & {"summary", "description"}:
        plain[field] = re.sub(r"\\\\n|\\n", lambda found: "\n" if found[0] == r"\n" else r"\n", plain[field])
    for field in plain.keys() & {f"option{number}" for number in OPTION_NUMBERS}:
        plain[field] = plain[field].replace(r"\,", ",")
    return plain


def _simple(product: Fields) -> Fields:
    """Its attributes describe it, and are nothing to choose from."""
    fields = _with_stock(product)
    attributes = []
    for number in OPTION_NUMBERS:
        name, value = fields.pop(f"option{number}_name", ""), fields.pop(f"option{number}", "")
        if value:
            attributes.append(f"{name}: {value}")
    return fields | {"variant_text": "\n".join(attributes)}


def _variation(row: Row, parent: Fields, problem: str | None) -> Row:
    own = row.parts[0]
    fields = {field: text for field, text in own.items() if field not in _FROM_THE_PARENT}
    fields |= {field: parent[field] for field in (*_FROM_THE_PARENT, "handle", "link_path") if field in parent}
    fields |= {"variant_text": own.get("description", ""), "variant_published": own.get("published", "empty")}
    if "sku" in parent:
        fields["product_sku"] = parent["sku"]
    if own.get("stock", "parent") == "parent":  # If the parent has a count, its variations share it.
        fields.pop("stock", None)
        if "stock" in parent:
            fields |= {field: parent[field] for field in ("stock", "backorder") if field in parent}
    # Two variations may list their attributes in different orders.
    options = [(fields.pop(f"option{n}_name", ""), fields.pop(f"option{n}", "")) for n in OPTION_NUMBERS]
    order = [parent.get(f"option{number}_name", "") for number in OPTION_NUMBERS]
    order = list(dict.fromkeys(filter(None, [*order, *(name for name, _ in options)])))
    for number, name in zip(OPTION_NUMBERS, order, strict=False):
        if value := dict(options).get(name):
            fields |= {f"option{number}_name": name, f"option{number}": value}
    return row._replace(parts=[_with_stock(fields)], problem=row.problem or problem)


def _with_stock(fields: Fields) -> Fields:
    """A shop that does not count its stock still says whether there is any."""
    match fields.get("stock_status"):
        case "sold_out":
            return fields | {"stock": "0", "backorder": "no"}
        case "backorder":
            return {"stock": "0"} | fields | {"backorder": "yes"}
    return dict(fields)
