import pytest

from agent.plain_text import from_markdown


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("## 配送\n\nお届けは**明日**です。`時間`は選べます。", "配送\n\nお届けは明日です。時間は選べます。"),
        ("**「送料」**は**無料。**です", "「送料」は無料。です"),
        ("A1001**は発送済み**、これは*重要*です", "A1001は発送済み、これは重要です"),
        ("**Order:** **#1001**, *soon*, _very_ __soon__, ***now***", "Order: #1001, soon, very soon, now"),
        ("**a *b* c** and **TS_RED_M** and **2 * 3**", "a b c and TS_RED_M and 2 * 3"),
        ("**Very *soon*** and *not **now***", "Very soon and not now"),
        ("* one\n  + two\n- three\n1. four", "- one\n  - two\n- three\n1. four"),
        ("### 1. Title ###\n\n---\n\n> Quoted\nHead\n====", "1. Title\n\nQuoted\nHead"),
        ("| Item | Price |\n|:--|--:|\n| **Mug** | ¥800 |", "Item | Price\nMug | ¥800"),
        ("```text\n**A** # b\n```\n`*A*` and \\*B\\* and A\\_1", "**A** # b\n*A* and *B* and A_1"),
        ("~~¥1,000~~ ¥800<br>today", "¥800\ntoday"),
        ("送料は~~無料~~有料、<del>500円</del>**700円**です", "送料は有料、700円です"),
        ("**明日の\n午前**に~~届き\nません~~**届き\nます**", "明日の\n午前に届き\nます"),
        ("`<b>x</b>` and `~~y~~`", "<b>x</b> and ~~y~~"),
        ('[**Track**](https://a.example/_x_/(1) "it").', "Track (https://a.example/_x_/(1))."),
        ("[https://a.example](https://a.example) <https://b.example>", "https://a.example https://b.example"),
        ("![](https://a.example/p.png) [a@b.example](mailto:a@b.example)", "https://a.example/p.png a@b.example"),
        ("**https://a.example/a_b**をご覧ください", "https://a.example/a_bをご覧ください"),
    ],
)
def test_markdown_becomes_plain_text(written, shown):
    assert from_markdown(written) == shown


@pytest.mark.parametrize(
    "text",
    [
        "#1001 has shipped, and so has #1002.\n# 1003 has not.",
        "TS_RED_M, A*B*C, AB_*_C, _X1_, X__1__Y, MUG-*-L and CUP-*-S",
        "2 * 3 = 6, 4 * 5 = 20, 2*3*4, 2**3 and 4**2",
        "幅*奥行*高さ、10cm*20cm*5cm、3~5日、1~2個",
        "¥800\n+ 500円\n> 5,000 yen ships free\n>= 3 items",
        "****1234, **** **** **** 1234, ***-***-1234, 090-****-5678, ta**@ex**.com",
        "https://a.example/_a_/*b*/__c__?d=~~e~~&f=(_g_)#h and first_last_@a.example",
        "Free* over ¥5,000. Fast* too.\n*Not to islands",
        "10時~~12時、14時~~16時、10:00~~12:00、14:00~~16:00",
        "<b>&amp;</b>",
        "Sizes <S> and <M>, grade <B>",
        "**a\n\nb**",
        "[S](2個) \\1000",
    ],
)
def test_what_only_looks_like_markdown_stays(text):
    assert from_markdown(text) == text
