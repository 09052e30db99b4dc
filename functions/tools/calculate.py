from typing import Annotated

from pydantic import Field

from agent.tool import tool
from agent.views import Private, Statement
from functions.locales import say
from functions.shop.roles import Role


class Calculation(Statement):
    result: Annotated[str, Role.CALCULATED]

    def say(self, language: str) -> str:
        return say("chat.calculation", language, result=self.result)


# Not `is_reply`: a sum is mostly one step of an answer, such as how much more to spend for free shipping.
@tool(keywords="計算 割引 引き 税込 税抜 割り勘 掛ける 割る 足す 倍 math plus minus times divided percent")
def calculate(expression: Annotated[Private, Field(min_length=1, max_length=300)]) -> Calculation:
    """Work out an arithmetic expression, such as `round(6980 * 0.85) + 550`. Use it for any that an answer needs.

    It knows Python's operators and common functions. It is not for dates, or for adding up the shopper's orders.
    """
    from functions.tools.arithmetic import evaluate  # Here, so that the orchestrator does not load it at a cold start.

    return Calculation(result=evaluate(expression))
