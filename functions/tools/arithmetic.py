"""Evaluates arithmetic in decimals, so that 6980 * 1.1 is 7678, and any number too large overflows at once."""

import ast
import math
import operator
import re
import unicodedata
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Context, Decimal, Overflow, localcontext
from typing import Any

from simpleeval import InvalidExpression, SimpleEval

from agent.tool import ToolError

EXACT_DIGITS = 40
FRACTION_DIGITS = 17  # All that a float holds.

_SIGNS = str.maketrans({"×": "*", "÷": "/", "−": "-", "^": "**", "π": "pi", "¥": "", "$": "", "円": ""})
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_PERCENT = re.compile(r"%(?!\s*[\w(])")


def _in_decimals(function: Callable[..., Any]) -> Callable[..., Decimal]:
    return lambda *numbers: +Decimal(str(function(*numbers)))


_OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: lambda a, b: Decimal(math.floor(a / b)),
    ast.Mod: lambda a, b: (a % b + b) % b,  # A Decimal's own keeps the sign of `a`.
    ast.Pow: operator.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_OF_MATH = ("sin", "cos", "tan", "asin", "acos", "atan", "radians", "degrees", "log", "log2", "log10", "floor", "ceil")
_FUNCTIONS = {name: _in_decimals(getattr(math, name)) for name in _OF_MATH} | {
    "sqrt": Decimal.sqrt,
    "exp": Decimal.exp,
    "ln": Decimal.ln,
    "abs": abs,
    "min": min,
    "max": max,
    "round": lambda number, places=0: number.quantize(Decimal(1).scaleb(-places)),
}
_CONSTANTS = {"pi": Decimal(str(math.pi)), "e": Decimal(str(math.e))}
_USAGE = f"Use numbers, + - * / // % **, brackets, pi, e and {', '.join(_FUNCTIONS)}. Write 15% as 0.15."


def evaluate(expression: str) -> str:
    evaluator = SimpleEval(operators=_OPERATORS, functions=_FUNCTIONS)
    allowed = {kind: evaluator.nodes[kind] for kind in (ast.BinOp, ast.UnaryOp, ast.Call)}
    evaluator.nodes = allowed | {ast.Constant: _number, ast.Name: lambda node: _CONSTANTS[node.id]}
    try:
        text = _as_python(expression)
        with localcontext(Context(prec=EXACT_DIGITS + 10, Emax=308, Emin=-308, rounding=ROUND_HALF_UP)):
            return _written(evaluator.eval(text, ast.parse(text, mode="eval").body))
    except (Overflow, OverflowError):
        raise ToolError("number_too_large", "The number is too large to work out. Say so.") from None
    except (ArithmeticError, ValueError):
        raise ToolError("undefined", "It has no value, as with a division by zero. Say so.") from None
    except (InvalidExpression, SyntaxError, TypeError, KeyError, RecursionError):
        raise ToolError("invalid_expression", _USAGE) from None


def _as_python(expression: str) -> str:
    text = re.sub("[⁰¹²³⁴-⁹]+", r"**\g<0>", expression)  # NFKC alone would make 5² into 52.
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_SIGNS).lower().split()).rstrip("=? ")
    if _THOUSANDS.search(text) and re.search("min|max|round|log", text):
        raise ToolError("invalid_expression", "Write numbers without commas, and put a space after any other comma.")
    if _PERCENT.search(text) or re.search("[#'\"\0]", text):
        raise SyntaxError
    return _THOUSANDS.sub("", text)


def _number(node: ast.Constant) -> Decimal:
    if type(node.value) not in (int, float):
        raise TypeError
    if node.value == math.inf:
        raise OverflowError
    return +Decimal(str(node.value))


def _written(number: Decimal) -> str:
    if not number.is_finite():
        raise ValueError
    digits = min(EXACT_DIGITS, max(FRACTION_DIGITS, number.adjusted() + 3))
    number = Context(prec=digits).normalize(number) or Decimal(0)
    return f"{number:f}" if -7 < number.adjusted() < EXACT_DIGITS else f"{number:e}"
