from functions.chat.answer_check import fault_in


def orders_to_look_up(answer, facts):
    """Those that the check asks for before it gives its verdict."""
    asked_for = []
    fault_in(answer, facts, lambda order_ids: asked_for.extend(order_ids) or facts)
    return asked_for
