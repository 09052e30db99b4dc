import pytest
from hypothesis import given
from hypothesis import strategies as st

from agent.tool import ToolError
from functions.tools.arithmetic import evaluate


@pytest.mark.parametrize(
    ("expression", "result"),
    [
        ("cos(7)", "0.7539022543433046"),
        ("0.1 + 0.2", "0.3"),
        ("ceil(6980 * 1.1)", "7678"),
        ("1 / 3 * 3", "1"),
        ("2 / 3", "0.66666666666666667"),
        ("round(2.5) + round(1.005, 2) + round(1250, -2)", "1304.01"),
        ("６，９８０円 × ３ ＝", "20940"),
        ("2 * 3^2", "18"),
        ("5² + 2¹⁰", "1049"),
        ("2**100", "1267650600228229401496703205376"),
        ("10**300", "1e+300"),
        ("-7 // 2 + -7 % 2", "-3"),
        ("max(1, 200)", "200"),
        ("SQRT(2)**2", "2"),
        ("log(8, 2)", "3"),
        ("-1 * 0", "0"),
    ],
)
def test_the_value_of(expression, result):
    assert evaluate(expression) == result


@pytest.mark.parametrize(
    ("code", "expressions"),
    [
        ("number_too_large", ["9**9**9", "4000000**4000000", "exp(10**9)", "1e999", "10**300 * 10**300"]),
        ("undefined", ["1/0", "0/0", "sqrt(-1)", "log(0)", "ln(0)", "(-8)**0.5", "0**-1"]),
        ("invalid_expression", ["", "x", "cos", "1;2", "a=1", "'a'*9", "pi.real", "open(1)", "[1]", "1j", "True"]),
        ("invalid_expression", ["1<<9", "1,5", "100*15%+3", "max(1,200)", "1 # 2", "(" * 300, "round(1, places=2)"]),
    ],
)
def test_what_is_refused(code, expressions):
    for expression in expressions:
        with pytest.raises(ToolError) as refusal:
            evaluate(expression)
        assert refusal.value.code == code, expression


@given(
    st.recursive(
        st.sampled_from(["0", "9", "-1", "0.5", "1e300", "pi"]),
        lambda part: (
            st.builds("({}{}{})".format, part, st.sampled_from(["+", "*", "/", "//", "%", "**"]), part)
            | st.builds("{}({})".format, st.sampled_from(["tan", "exp", "ln", "floor", "round", "min", "asin"]), part)
        ),
    )
)
def test_any_expression_has_a_short_value_or_a_clear_error(expression):
    try:
        result = evaluate(expression)
    except ToolError:
        return
    assert len(result) < 50
    assert abs(float(result)) >= 0
