import json
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest
from typer.testing import CliRunner

from functions.aws.tables import ORDERS
from functions.identity.caller import Caller
from functions.shop import catalog, orders
from imadoko.cli.main import app
from tests.support.command import ROOT
from tests.support.mock_aws import aws_error

CLEAN = """order_id,email,status,placed_at,item,quantity,unit_price,carrier,tracking_number
A1,taro@example.com,shipped,2026-06-01 09:00,髙級①ﾏｸﾞ,2,1650,ヤマト運輸,9999-0000-0013
A2,hanako@example.com,not_shipped,2026-06-02 09:00,急須,1,5500,,
A1,,,,コースター,1,880,,
"""
HEADER, *ROWS = CLEAN.splitlines()
LABELS = "お客様管理番号,伝票番号,出荷予定日\nA2,999900000024,2026/6/3\n"


def order(order_id):
    return orders.from_item(ORDERS.get(order_id, "order"))


def assert_is_the_clean_file():
    mugs = order("A1")
    assert [(line.name, line.quantity, line.unit_price) for line in mugs.lines] == [
        ("髙級①ﾏｸﾞ", 2, 1650),
        ("コースター", 1, 880),
    ]
    assert (mugs.email, mugs.status) == ("taro@example.com", "shipped")
    assert mugs.placed_at == datetime.fromisoformat("2026-06-01T00:00Z")
    assert [(parcel.carrier, parcel.tracking_number) for parcel in mugs.parcels] == [("yamato", "999900000013")]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN, "utf-8-sig"),
        (CLEAN.replace("\n", "\r\n"), "cp932"),
        (CLEAN.replace(",", ";").replace("\n", "\r"), "utf-8"),
        (CLEAN.replace(",", "\t").replace("order_id", " Order ID "), "utf-8"),
        ("6月の注文\n\n" + CLEAN.replace("\n", "\n,,,\n"), "utf-8"),
        (CLEAN + CLEAN, "utf-8"),
        (CLEAN.replace("9999-0000-0013", '"999,900,000,013"'), "utf-8"),
        (CLEAN.replace("A1,,,,", "A1,NULL,,0000-00-00 00:00:00,").replace(",,\n", ",－,#N/A\n"), "cp932"),
        (CLEAN.replace(",2,", "\0\0,2\0,") + "\x1a", "cp932"),
    ],
)
def test_a_file_as_people_save_it_is_the_clean_file(load, text, encoding):
    done = load(text, encoding=encoding)
    assert (done.counts, done.error) == ({"added": 2}, None)
    assert_is_the_clean_file()


def test_a_row_of_totals_is_passed_over_aloud_and_an_order_of_that_name_is_not(load):
    done = load(CLEAN + 'Total,,,,,4,"¥8,030",,\n,,,,合計：,4点,,,\nTOTAL,a@example.com,shipped,,Cup,1,,,\n')
    assert (done.counts, done.error, order("TOTAL").status) == ({"added": 3}, None, "shipped")
    assert "totals, which were passed over (2)" in done.notes
    assert_is_the_clean_file()


def test_a_mark_for_no_value_is_no_quantity_but_may_be_a_name_or_a_mappings_word(load):
    Path("map.yaml").write_text(
        "{name: Ours, kind: orders, columns: {order_id: id, item: item, quantity: n, item_shipped: sent},"
        ' words: {item_shipped: {"-": no, "*": yes}}}'
    )
    done = load("id,item,n,sent\n1,None,2,NULL\n1,Cup,2,-\n1,Pot,2,6/1\n2,Cup,N/A,\n", "--map", "map.yaml")
    assert [(line.name, line.shipped_quantity) for line in order("1").lines] == [("None", None), ("Cup", 0), ("Pot", 2)]
    assert [row[2] for row in done.rejects] == ["quantity “N/A” is not a number"]


def test_a_tab_separated_report_need_not_quote_a_quotation_mark(load):
    done = load('order_id\tstatus\titem\n1\tshipped\t"Big" mug\n2\tshipped\t"Cut sho\n3\tshipped\t12" pan\n')
    assert done.counts == {"added": 2, "rejected": 1}
    assert [order(number).lines[0].name for number in "13"] == ['"Big" mug', '12" pan']


def test_two_tracking_numbers_in_a_cell_are_not_made_one(load):
    cells = ["999900000013 999900000024", "9999-0000-0013\n9999-0000-0024", "1Z 999 AA1 01 2345 6784"]
    done = load("order_id,status,tracking_number\n" + "".join(f'{n},shipped,"{cells[n]}"\n' for n in range(3)))
    assert done.counts == {"added": 3}
    for number in "01":
        assert [parcel.tracking_number for parcel in order(number).parcels] == ["999900000013", "999900000024"]
    assert order("2").parcels[0].tracking_number == "1Z999AA10123456784"


def test_a_workbook_keeps_the_zeros_that_its_format_shows(load):
    book = openpyxl.Workbook()
    for row in (["order_id", "status", "customer_id"], [123, "shipped", 7], [124, "shipped"]):
        book.active.append(row)
    book.active["A2"].number_format = "00000"
    book.save("orders.xlsx")
    assert load("orders.xlsx").counts == {"added": 2}
    assert (order("00123").customer_id, order("124").status) == ("7", "shipped")


def test_a_workbook_with_typed_cells_and_a_sheet_of_labels(load):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet, labels = book.create_sheet(), book.create_sheet()
    first = ROWS[0].split(",")
    first[3], first[5], first[8] = datetime(2026, 6, 1, 9), 2.0, 999900000013  # noqa: DTZ001
    for row in (HEADER.split(","), first, *(row.split(",") for row in ROWS[1:])):
        sheet.append(row)
    for row in [*(row.split(",") for row in LABELS.splitlines()), ["A2", 4.2012345678901234e21], ["A2", 9.999e11]]:
        labels.append(row)
    book.save("orders.xlsx")
    done = load("orders.xlsx")
    assert done.counts == {"added": 3, "rejected": 2}
    assert all("rounded by a spreadsheet" in row[2] for row in done.rejects)
    assert_is_the_clean_file()


def test_json_lines_hold_an_order_each_and_a_bad_line_loses_no_other(load):
    first = {"order_id": 7, "customer_id": 12, "status": "not_shipped", "updated_at": "2026-06-01T00:00Z"}
    first |= {"lines": [{"name": "Cup", "unit_price": 12.5}], "total": {"amount": 12.5, "currency": "usd"}}
    later = first | {"status": "shipped", "updated_at": "2026-06-02T00:00Z"}
    bad = ["{", "[" * 100_000, json.dumps(first | {"email": "\ud800"})]
    done = load("\n".join([json.dumps(later), *bad, json.dumps(first)]), "--rejects", "/dev/null", suffix=".jsonl")
    assert done.counts == {"added": 1, "unchanged": 1, "rejected": 3}
    found = orders.owned_by(Caller(customer_id="12"), "7")
    assert (found.status, len(found.lines), f"{found.total.amount} {found.total.currency}") == (
        "shipped",
        1,
        "12.50 USD",
    )


def test_bad_rows_are_listed_as_text_with_their_whole_order_and_good_ones_are_stored(load):
    bad = [
        "B1,a@example.com,shipped,,Cup,1,,,",
        "B1,,,,=cmd|calc,two,,,",
        'B2,a@example.com,shipped,,"Cup,1,,,',
        "B3,a@example.com,shiped,,Cup,1,,,",
        "B4,a@example.com,shipped,,Cup,1,,yamato,1.23457E+11",
        "B5,a@example.com,shipped,,Cup, large,1,,ups,1Z1",
        "B6,a@example.com,shipped,,Cup,1,,,",
        "B6,b@example.com,shipped,,Pot,1,,,",
    ]
    done = load("\n".join([HEADER, *bad, *ROWS]))
    assert (done.counts, done.error) == (
        {"added": 3, "rejected": 5, "incomplete": 1},
        "5 of the records were rejected. 1 of the records had a field that could not be read, and the rest was stored.",
    )
    rejects = sorted(done.rejects, key=lambda row: int(row[1]))
    causes = [
        "as line 3",
        "quantity “two”",
        "quotation mark",
        "“shiped”",
        "rounded",
        "10 cells",
        "differs",
        "as line 8",
    ]
    assert [int(row[1]) for row in rejects] == list(range(2, 10))
    assert all(cause in row[2] for cause, row in zip(causes, rejects, strict=True))
    assert "'=cmd|calc" in done.rejects[1]
    assert order("B1") is None
    assert_is_the_clean_file()


def test_a_file_that_cannot_be_read_says_why_and_holds_up_no_other(load):
    Path("utf16.csv").write_bytes(CLEAN.encode("utf-16"))
    Path("broken.xlsx").write_text(CLEAN)
    done = load("お客様管理番号,出荷予定日\n1,2\n", "\n", "absent.csv", "utf16.csv", "broken.xlsx", CLEAN)
    assert done.counts == {"added": 2}
    for cause in ("missing: 伝票番号", "it is empty", "No such file", "UTF-8 or CP932", "not an .xlsx workbook"):
        assert cause in done.error


def test_a_dry_run_counts_as_the_real_one_would_and_stores_nothing(load):
    assert load(LABELS, CLEAN, "--dry-run").counts == {"added": 3}
    assert order("A2") is None
    assert load(LABELS, CLEAN).counts == {"added": 3}


def test_a_stale_file_saved_later_undoes_no_cancellation_and_drops_no_parcel(load):
    load(CLEAN.replace("not_shipped", "cancelled"))
    stale = CLEAN.replace("9999-0000-0013", "")
    done = load(stale)
    assert (done.counts, order("A2").status, len(order("A1").parcels)) == ({"unchanged": 2}, "cancelled", 1)
    assert "--as-of" in done.notes
    assert load(CLEAN.replace("9999-0000-0013", "(remove)"), "--as-of", "2026-06-10").counts == {"changed": 2}
    assert (order("A2").status, order("A1").parcels) == ("not_shipped", ())
    load(CLEAN, "--as-of", "2026-06-11")
    assert load(CLEAN.replace("not_shipped", "cancelled"), "--as-of", "2026-06-09").counts == {"unchanged": 2}
    assert load(CLEAN, "--as-of", "09/06/2026", "--dates", "dmy").counts == {"unchanged": 2}
    assert "future" in load(CLEAN, "--as-of", "2199-01-01").error


def test_a_correction_in_an_undated_file_is_taken(load):
    for address in ("zed@example.com", "abe@example.com"):
        load(CLEAN.replace("taro@example.com", address))
        assert order("A1").email == address


def test_a_stale_label_file_does_not_revive_a_voided_label(load):
    labels = "お客様管理ナンバー,お問合せ送り状No,出荷日時,削除区分\nA2,999900000400,2026/06/03,{}\n"
    load(CLEAN, labels.format(0))
    assert [(each.carrier, each.tracking_number) for each in order("A2").parcels] == [("sagawa", "999900000400")]
    assert [load(labels.format(voided)).counts for voided in (1, 0)] == [{"changed": 1}, {"unchanged": 1}]
    assert order("A2").parcels == ()


def test_another_systems_order_with_the_same_number_is_rejected(load):
    load(CLEAN)
    done = load(CLEAN.replace("A2", "A3"), "--source", "outlet")
    assert done.counts == {"added": 1, "rejected": 1}
    assert "another shop system, shop" in done.rejects[0][2]


def many(count):
    return "order_id,email,status\n" + "".join(f"N{number},a@example.com,shipped\n" for number in range(count))


def test_an_interrupted_import_can_be_repeated(load, mock_aws):
    mock_aws.intercept = lambda operation, body: (
        aws_error(400, "ExpiredTokenException") if "Transact" in operation and '"N9"' in json.dumps(body) else None
    )
    assert "ExpiredToken" in load(many(30)).error
    mock_aws.intercept = lambda *_: None
    assert load(many(30)).counts == {"added": 5, "unchanged": 25}


def test_a_throttled_transaction_and_a_partial_read_are_tried_again(load, mock_aws):
    load(many(1))

    def struggle(operation, body):
        reply = aws_error(400, "TransactionCanceledException")
        if operation == "BatchGetItem":
            reply.status, reply.data = 200, json.dumps({"Responses": {}, "UnprocessedKeys": body["RequestItems"]})
            return reply
        reply.data = json.dumps(reply.json | {"CancellationReasons": [{"Code": "ThrottlingError"}]})
        return reply if mock_aws.operations.count("TransactWriteItems") == 1 and "Transact" in operation else None

    mock_aws.intercept = struggle
    assert load(many(3)).counts == {"added": 2, "unchanged": 1}


def test_the_mapping_file_in_the_manual_works_and_a_wrong_one_says_why(load):
    manual = (ROOT / "docs/importing.md").read_text(encoding="utf-8")
    mapping = manual.split("```yaml\n")[1].split("```")[0]
    Path("map.yaml").write_text(mapping, encoding="utf-8")
    export = "受注番号,メール,状態,品名,色,数量,区分\n7,a@example.com,出荷済,Cup,白,2,商品\n7,,,送料,,1,送料\n"
    assert load(export, "--map", "map.yaml").counts == {"added": 1}
    assert (order("7").source, order("7").status, [line.name for line in order("7").lines]) == (
        "outlet",
        "shipped",
        ["Cup / 白"],
    )
    Path("map.yaml").write_text(mapping.replace("email:", "e_mail:"), encoding="utf-8")
    assert "orders have no field e_mail" in load(export, "--map", "map.yaml").error
    Path("map.yaml").write_text(mapping.replace("  email:", "\temail:"), encoding="utf-8")
    assert "not YAML at line 7: found character '\\t'" in load(export, "--map", "map.yaml").error
    Path("map.yaml").write_text(mapping.replace("  email:", "  email: Mail\n  email:"), encoding="utf-8")
    assert "line 8: `email` is given twice" in load(export, "--map", "map.yaml").error
    Path("map.yaml").write_text(mapping, encoding="cp932")
    assert "not text in UTF-8" in load(export, "--map", "map.yaml").error


def test_products_and_a_folder_of_policies(load):
    products = 'sku,name,price,stock\nK1,電気ケトル,"¥4,980",3\nK1,電気ケトル,1,3\nK2,,100,\n'
    Path("policies").mkdir()
    Path("policies/returns.md").write_bytes("# 返品\n\n到着後30日以内に返品できます。".encode("cp932"))
    Path("policies/empty.md").write_text("# Soon")
    assert load(products, "policies").counts == {"added": 2, "rejected": 3}
    [kettle] = catalog.find_products("ケトル", 5)
    assert (kettle.price, kettle.currency, kettle.stock) == (4980, "JPY", 3)
    assert "30日以内" in catalog.look_up("返品", 1).passages[0].text
    assert load("policies/returns.md").counts == {"unchanged": 1}


def test_a_policy_pasted_from_a_web_page_keeps_its_headings(load):
    load("# Returns\n\nIn 30 days.\n\n## Refund times\n\nA refund takes a week.\n".replace(" ", "\xa0"), suffix=".md")
    assert catalog.look_up("refund", 1).passages[0][1:] == ("Returns > Refund times", "A refund takes a week.")


def test_the_manuals_orders_in_csv_and_json_lines(load):
    manual = (ROOT / "docs/importing.md").read_text(encoding="utf-8")
    table, line = (manual.split(f"```{kind}\n")[1].split("```")[0] for kind in ("csv", "json"))
    assert load(table).counts == {"added": 1}
    assert load(line.replace("A2001", "A2002"), suffix=".jsonl").counts == {"added": 1}
    assert [(order(each).total.amount, len(order(each).lines)) for each in ("A2001", "A2002")] == [(4180, 2), (3300, 1)]
    assert {order(each).parcels[0].tracking_number for each in ("A2001", "A2002")} == {"999900000013"}


def test_the_summary_keeps_a_files_text_as_text(load):
    Path("a.csv").write_text("order_id,status,emial\nA1,shipped,\nA2,\x1b[2J[red],\n")
    shown = CliRunner().invoke(app, ["import", "a.csv"]).stdout
    for expected in (
        "1 added",
        "1 rejected",
        "Line 3: status “\ufffd[2J[red]”",
        "not read: emial",
        "no shopper can read",
    ):
        assert expected in shown


def test_the_json_summary_can_be_printed_where_the_terminal_has_only_ascii(load, tmp_path):
    (tmp_path / "a.csv").write_text("sku,name,price\nK,Cup,高い\n")

    done = CliRunner(charset="ascii").invoke(app, ["import", "--json", "a.csv"])

    assert "高い" in str(json.loads(done.stdout))
