"""A ledger as text in an item. What format 1 stored is brought up to date as it is read."""

from functions.aws.tables import Item
from functions.identifiers import usual_email, visible
from functions.shop import orders
from functions.shop.intake.labels import JoinedBy, Label
from functions.shop.intake.ledger import Ledger


def text(ledger: Ledger) -> str:
    return ledger.model_dump_json(exclude_defaults=True)


def ledger_in(item: Item | None) -> Ledger:
    """An item that has an order and no ledger is read as one message. No item is an empty ledger."""
    if item and "ledger" in item:
        return _up_to_date(Ledger.model_validate_json(item["ledger"]))
    order = orders.from_item(item)
    if order:
        return Ledger.of_order(order)
    return Ledger()


def _up_to_date(ledger: Ledger) -> Ledger:
    """Values take today's spelling, or the same message again would look like a correction."""
    facts, labels = dict(ledger.facts), dict(ledger.labels)
    for name, respell in (("email", usual_email), ("customer_id", visible), ("source_id", visible)):
        if name in facts and facts[name].value:
            facts[name] = facts[name].model_copy(update={"value": respell(facts[name].value)})
    if "lines" in facts and facts["lines"].value:
        lines = [line | {"line_id": line.get("line_id")} for line in facts["lines"].value]
        facts["lines"] = facts["lines"].model_copy(update={"value": lines})
    for name, label in labels.items():
        if label.joined_by is None:
            labels[name] = label.model_copy(update={"joined_by": _joined_by(label, ledger)})
    return ledger.model_copy(update={"facts": facts, "labels": labels})


def _joined_by(label: Label, ledger: Ledger) -> JoinedBy:
    """Format 1 did not record how a label named its order, so that is worked out from what it did record."""
    if label.shipment_id and label.shipment_id == ledger.source:
        return "order"  # WooCommerce gives its parcels inside the order, as one shipment that is named after it.
    if label.shipment_id:
        return "id"
    # A label that came inside its order has the time of that order's fields.
    if any(fact.at == label.last_told for fact in ledger.facts.values()):
        return "order"
    return "number"
