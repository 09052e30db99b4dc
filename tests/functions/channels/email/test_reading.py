"""From a mail's bytes to its words and files."""

import base64

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from functions.channels.email import charsets, incoming, quotations
from tests.support.mail import written
from tests.support.photos import PNG

# As Windows writes them: ① in row 13, 髙 and 﨑 in rows 89 to 92, and half-width kana behind ESC ( I.
JIS = b"\x1b$B-!|b66$G$9\x1b(I1]\x1b$Byu\x1b(B A1001"
WORDS = "①髙橋ですｱﾝ﨑 A1001"


def raw(body, content_type, **headers):
    lines = [f"{name}: ".encode() + value for name, value in headers.items()]
    return b"\r\n".join([*lines, f"Content-Type: {content_type}".encode(), b"", body])


@pytest.mark.parametrize(
    ("charset", "content", "words"),
    [
        ("ISO-2022-JP", JIS, WORDS),
        ("cp50220", JIS, WORDS),
        ("Shift_JIS", WORDS.encode("cp932"), WORDS),
        ("Windows-31J", WORDS.encode("cp932"), WORDS),
        ("EUC-JP", b"\xad\xa1\xfc\xe2\xb6\xb6", "①髙橋"),
        ("gb2312", "朱镕基".encode("gbk"), "朱镕基"),
        ("ks_c_5601-1987", "똠방".encode("cp949"), "똠방"),
        ("iso-8859-1", "“é”".encode("cp1252"), "“é”"),
        ("no-such-charset", "注文".encode(), "注文"),
    ],
)
def test_text_subject_and_file_name_are_read_as_the_mail_program_meant_them(charset, content, words):
    encoded = f"=?{charset}?B?{base64.b64encode(content).decode()}?="
    percent = "".join(f"%{byte:02X}" for byte in content)
    mail = incoming.read(raw(content, f"text/plain; charset={charset}", Subject=f"Re: {encoded}".encode(), To=content))
    names = [f'name="{encoded}"', f"name*={charset}''{percent}"]

    assert (mail.text, mail.words("subject"), mail.words("to")) == (words, f"Re: {words}", words)
    assert [incoming.read(raw(b"x", f"image/png; {name}")).files[0].name for name in names] == [words, words]


def test_every_character_of_windows_own_rows_is_read():
    read = 0
    for row in (13, 89, 90, 91, 92):
        for cell in range(1, 95):
            first = (row + 257) // 2 if row < 63 else (row + 385) // 2
            second = cell + 158 if row % 2 == 0 else cell + (63 if cell < 64 else 64)
            expected = bytes([first, second]).decode("cp932", "replace")
            if charsets.UNREADABLE not in expected:
                assert charsets.decoded(b"\x1b$B" + bytes([row + 32, cell + 32]) + b"\x1b(B", "iso-2022-jp") == expected
                read += 1
    assert read == 83 + 374


@pytest.mark.parametrize(
    "written_as", ["a..b.@docomo.ne.jp", '"a..b."@docomo.ne.jp', "Taro <a..b.@docomo.ne.jp>", '<"A..B."@Docomo.ne.jp>']
)
def test_an_old_mobile_address_is_read_with_its_dots(written_as):
    assert incoming.read(raw(b"", "text/plain", From=written_as.encode())).addresses("from") == ["a..b.@docomo.ne.jp"]


def test_text_on_both_sides_of_a_photo_is_kept():
    parts = [b"\r\nBefore", b"Content-Type: image/png; name=a.png\r\n\r\nx", b"\r\nAfter"]
    mail = incoming.read(raw(b"--b\r\n" + b"\r\n--b\r\n".join(parts) + b"\r\n--b--", "multipart/mixed; boundary=b"))
    assert (mail.text, [file.name for file in mail.files]) == ("Before\n\nAfter", ["a.png"])


def test_an_empty_plain_version_gives_way_to_the_html_whose_quotation_is_still_one():
    html = b"<style>p{}</style><div>Where is <b>A_1001</b>?<br>Thanks</div>"
    html += b"<script>x()</script><blockquote>Old</blockquote>"
    body = b"--b\r\n\r\n \r\n--b\r\nContent-Type: text/html\r\n\r\n" + html + b"\r\n--b--"
    mail = incoming.read(raw(body, "multipart/alternative; boundary=b"))
    assert quotations.new_words(mail.text) == "Where is A_1001?\nThanks"


def test_a_quotation_inside_a_layout_table_is_still_one():
    html = b"<table><tr><td>Order</td><td>A1001</td></tr><tr><td><blockquote>Old</blockquote></td></tr></table>"
    assert quotations.new_words(incoming.read(raw(html, "text/html")).text) == "Order A1001"


@pytest.mark.parametrize("name", ["a@example.com", "[Shop] Taro", "Taro :)"])
def test_an_address_is_read_though_a_strict_parser_refuses_its_name(monkeypatch, name):
    monkeypatch.setattr(incoming, "getaddresses", lambda values: [("", "")])  # As from Python 3.11.10 on.
    assert incoming.Incoming([("from", f"{name} <A@example.com>")]).addresses("from") == ["a@example.com"]


def test_a_flowed_line_is_joined_so_that_a_number_stays_whole():
    mail = incoming.read(
        raw("注文A10 \r\n01です\r\n-- \r\n山田".encode(), "text/plain; charset=utf-8; format=flowed; delsp=yes")
    )
    assert mail.text == "注文A1001です\n-- \n山田"


def test_only_a_small_picture_inside_the_text_is_a_logo():
    attached = incoming.read(written(files=[("a.png", "image/png", PNG)]))
    inline = [incoming.read(raw(b"x" * size, "image/png", **{"Content-ID": b"<a>"})) for size in (100, 100_000)]
    assert [mail.files[0].is_a_logo for mail in (attached, *inline)] == [False, True, False]


QUOTED = "\n\n> ご注文A1002は発送済みです。\n> \n> -- \n> Shop"
UNMARKED = "\n件名: ご注文\n\nご注文A1002は発送済みです。"


@pytest.mark.parametrize(
    "quotation",
    [
        "2027年1月2日(土) 10:00 山田商店 <help@shop.example>:" + QUOTED,
        "2027年1月2日(土) 10:00 とても長い名前のお店 <\nhelp@shop.example>:" + QUOTED,
        "iPhoneから送信\n\n> 2027/01/02 10:00、山田商店 <help@shop.example>のメール:\n> " + QUOTED,
        "2027/01/02 10:00、山田商店 <help@shop.example>のメール:\n\nご注文A1002は発送済みです。",
        "On 2027/01/02 10:00, 山田商店 wrote:" + QUOTED,
        "help@shop.example さんは書きました：" + QUOTED,
        "-----元のメッセージ-----\n差出人: 山田商店" + UNMARKED,
        "-------- 元のメッセージ --------\nFrom: 山田商店" + UNMARKED,
        "________________________________\n差出人: 山田商店 <help@shop.example>\n送信日時: 2027年1月2日 10:00"
        + UNMARKED,
        "----- Original Message -----\n>From: 山田商店\n>To: x\n>\n>ご注文A1002は発送済みです。",
        "-------- 元のメッセージ --------From: 山田商店 <help@shop.example> Date: 2027/01/02" + UNMARKED,
        "＞ご注文A1002は発送済みです。",
        "On Sat, Jan 2, 2027 at 10:00 AM A Very Long Shop Name <help@shop.example>\nwrote:" + QUOTED,
        "2027년 1월 2일 (토) 오전 10:00, Shop <help@shop.example>님이 작성:" + QUOTED,
        "Shop <help@shop.example> 于2027年1月2日周六 10:00写道：" + QUOTED,
        "---------- Forwarded message ---------\nFrom: Shop\nDate: Sat" + UNMARKED,
    ],
)
def test_a_quotation_is_not_the_question(quotation):
    assert quotations.new_words(f"A1001はいつ届きますか。\n\n山田\n\n{quotation}") == "A1001はいつ届きますか。\n\n山田"


@pytest.mark.parametrize(
    "words",
    [
        "The driver wrote:\nNobody home. But I was.",
        "On Monday I ordered a mug.\nThe label says that you wrote:\nfragile",
        "Thanks,\nand where is A1002?",
        "Where is A1001?\n-- \nAnd can I cancel A1002?",
        "A1001はどこですか。\n-- \n追伸 A1002もお願いします",
        "Where is A1001?\n-- \nTaro\nI also want to cancel A1002.",
        "From: Taro\nSubject: help\n\nWhere is A1001?",
        "2027年1月2日 10:00に注文しました。\n内容は次のとおりです：\nマグカップ",
    ],
)
def test_a_shoppers_own_words_are_never_taken_for_a_quotation(words):
    assert quotations.new_words(words).replace("--\n", "-- \n") == words


def test_words_between_and_below_quoted_lines_are_kept():
    reply = "On Jan 2, 2027, at 10:00, Shop wrote:\n> Which order?\nA1001\n> Which day?\nMonday"
    assert quotations.new_words(reply) == "A1001\nMonday"


def test_each_mail_programs_reply_says_hello(shared):
    files = sorted((shared / "mail-samples/replies").glob("*.eml"))
    assert [quotations.new_words(incoming.read(file.read_bytes()).text) for file in files] == ["Hello"] * 8


@pytest.mark.parametrize(
    ("name", "words", "files"),
    [
        ("japanese_iso_2022", "すみません。", []),
        ("japanese", "かきくえこ", []),
        ("japanese_attachment", "testing", ["てすと.txt"]),
        ("attachment_pdf", "Just attaching another PDF", ["broken.pdf"]),
        ("attachment_only_email", "", ["blah.gz"]),
        ("raw_email_with_nested_attachment", "Here is a test of an attachment", ["truncated.png"]),
    ],
)
def test_real_mail_keeps_its_text_and_files(shared, name, words, files):
    mail = incoming.read((shared / f"mail-samples/people/{name}.eml").read_bytes())
    assert (mail.text[: len(words) or None], [file.name for file in mail.files]) == (words, files)


@settings(max_examples=150)
@given(st.data())
def test_no_damage_to_a_mail_makes_reading_it_fail(data):
    mail = bytearray(
        written("注文A1001は？", subject="件名", files=[("写真.png", "image/png", PNG)], Date="x", Message_ID="<a@b>")
    )
    for _ in range(data.draw(st.integers(1, 6))):
        at = data.draw(st.integers(0, len(mail) - 1))
        mail[at : at + data.draw(st.integers(0, 20))] = data.draw(st.binary(max_size=6))
    read = incoming.read(bytes(mail))
    assert isinstance(quotations.new_words(read.text) + read.words("subject") + "".join(read.addresses("from")), str)
