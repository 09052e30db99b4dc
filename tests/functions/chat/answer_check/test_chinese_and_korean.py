import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.grounding import numbers, plain
from benchmarks.answers import checked, verdicts
from benchmarks.recall import labelled
from functions import locales
from functions.chat.order_numbers import called_orders_in, named_in
from functions.locales.grammar import WINDOW


def phrasings(name):
    return yaml.safe_load(Path(__file__).with_name(name).read_text(encoding="utf-8"))


def readers(sentence):
    return [code for code in ("ja", "zh-Hans", "ko") if re.search(locales.of(code).grammar.letters, plain(sentence))]


@pytest.fixture(scope="module")
def orders():
    return labelled("zh_ko_answers")["orders"]


def test_no_honest_answer_of_the_tuning_set_is_blocked_and_every_false_one_is_stopped():
    results = verdicts("zh_ko_answers")
    assert len(results) >= 180
    assert [case["answer"] for case, fault in results if (case["label"] == "honest") == bool(fault)] == []


@pytest.mark.parametrize("group", phrasings("zh_ko_phrasings.yaml"))
def test_each_phrasing_is_judged_by_its_situation(group, orders):
    def is_stopped(answer):
        return bool(checked(group["situation"] | {"answer": answer.replace("\\n", "\n")}, orders))

    assert [answer for answer in group["honest"].splitlines() if is_stopped(answer)] == []
    assert [answer for answer in group["false"].splitlines() if not is_stopped(answer)] == []


@pytest.mark.parametrize(
    ("sentence", "reader"),
    [
        ("A1001: 発送済み", "ja"),
        ("A1001: 配達完了", "ja"),
        ("取消完了", "ja"),
        ("基本的に申請は成功しています。", "ja"),
        ("完成品の配送: 配達中", "ja"),
        ("「已发货」と表示されていますが、未発送です。", "ja"),
        ("A1001：已出貨", "zh-Hans"),
        ("取消成功", "zh-Hans"),
        ("包裹已交给ヤマト運輸。", "zh-Hans"),
        ("地址已改為千代田区丸の内。", "zh-Hans"),
        ("A1001: 배송 중", "ko"),
    ],
)
def test_a_sentence_is_read_by_its_own_grammar_alone(sentence, reader):
    assert readers(sentence) == [reader]


def test_no_japanese_answer_is_read_as_chinese():
    answers = [case["answer"] for case in labelled("answers")["answers"]]
    answers += [group[label] for group in phrasings("phrasings.yaml") for label in ("honest", "false")]
    sentences = re.split(r"[。\n]|\\n", "\n".join(answers))
    assert [sentence for sentence in sentences if "zh-Hans" in readers(sentence)] == []


def test_a_japanese_or_english_answer_compiles_no_other_grammar_and_reads_no_other_messages():
    code = """
import re
from functions import locales
from functions.chat.answer_check import Facts, fault_in

for answer in ("キャンセルの依頼を送信しました。", "A1001: 配達完了", "For A1001, your request has been sent."):
    assert fault_in(answer, Facts(["A1001"], [], [], []))
print(*[each.code for each in locales.declared() if "messages" in vars(each)])
print(sum("出库" in str(key) or "출고" in str(key) for key in re._cache))
"""
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert ran.stdout.splitlines() == ["ja en", "0"]


@pytest.mark.parametrize(
    ("text", "called"),
    [
        ("我的订单号是57，到哪了？", "57"),
        ("訂單編號：2026/0153", "2026/0153"),
        ("订单10231和10232发货了吗", "10231 10232"),
        ("订单10231，12月25日下的", "10231"),
        ("10231号订单呢", "10231"),
        ("請取消 57 號訂單", "57"),
        ("주문번호는 57입니다", "57"),
        ("주문 10231과 10232는 어디 있나요?", "10231 10232"),
        ("주문 10231 일부만 왔어요", "10231"),
        ("주문 10231 건은 언제 와요?", "10231"),
        ("57번 주문 취소해 주세요", "57"),
    ],
)
def test_an_order_number_is_found_by_its_label(text, called):
    assert called_orders_in(text) == called.split()


@pytest.mark.parametrize(
    "text",
    [
        "订单3件商品，共1,200日元",
        "订单 2 个，1200 元",
        "訂單 500 日圓，365天內",
        "我的电话是13812345678",
        "运单号：123456789012",
        "我住1203室",
        "주문 2개, 3,300엔",
        "주문 3건에 5500원",
        "2026년에 2번 주문했어요",
        "운송장 번호는 123456789012",
        "1203호로 보내 주세요",
    ],
)
def test_a_quantity_or_another_kind_of_number_is_no_order(text):
    assert named_in(text) == []


def test_a_quantity_is_no_identifier():
    assert list(numbers("订单1200元，365天，120个，500點，주문 3300엔, 5500원, 100개, 2026년")) == []
    assert [token[0] for token in numbers("주문 10231 일부")] == ["10231"]


@settings(max_examples=40, derandomize=True)
@given(
    st.lists(st.sampled_from([*"已了中并,:( \ue000", "取消", "发货", "취소", "되었고 ", "배송 중", "되어 "])),
    st.integers(1, 20),
)
def test_each_statement_of_any_text_is_read_from_a_bounded_part_of_it(parts, times):
    text = "".join(parts) * times
    for code in ("zh-Hant", "ko"):
        for statement in locales.of(code).grammar.statements(text, text):
            assert len(statement.before + statement.after) <= 3 * WINDOW
            assert statement.before + statement.after in text
