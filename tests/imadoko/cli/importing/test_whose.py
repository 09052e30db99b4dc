"""No file gives one person's order or parcel to another, and the file of rejects tells nobody more than it must."""

import json
import os
import stat
from pathlib import Path

import pytest

from agent.tool import ToolError
from functions.aws.tables import ORDERS
from functions.identifiers import ParcelRef
from functions.identity.caller import Caller
from functions.shop import intake, orders, shipments
from functions.shop.records import Event
from functions.staff import erasure
from imadoko.cli.importing import files, mapping

HANA, KEN = Caller(email="hana@example.com"), Caller(email="ken@example.com")
PARCEL = ParcelRef(carrier="yamato", tracking_number="999900000013")
HEADER = "order_id,email,status,placed_at,updated_at,item,quantity,total,carrier,tracking_number\n"
LABEL = "order_id,carrier,tracking_number,shipped_at,delivery_status\n1001,yamato,999900000013,{},配達中\n".format


def row(who, placed="2026-06-01", updated="2026-06-02", item="Mug", quantity=1, total="", number=""):
    return f"1001,{who and f'{who}@example.com'},shipped,{placed},{updated},{item},{quantity},{total},yamato,{number}\n"


def order(order_id="1001"):
    return orders.from_item(ORDERS.get(order_id, "order"))


def can(read, *arguments):
    try:
        return bool(read(*arguments))
    except ToolError:
        return False


WHOLE = (
    "order_id,status,customer_id,item,quantity\nA1,shipped,7,Cup,1\nA22,shipped,1234,Pot,1\nA22,shipped,1234,Lid,2\n"
)


@pytest.mark.parametrize("ending", ["", "\n"])
@pytest.mark.parametrize("rest", ["A2", "A22,ship", "A22,shipped,12", "A22,shipped,1234,", "A22,shipped,1234,Li"])
def test_a_row_that_is_cut_off_takes_its_order_with_it(load, rest, ending):
    done = load(WHOLE[: WHOLE.rindex("A22")] + rest + ending)

    assert (done.counts, done.error) == ({"added": 1, "rejected": 1}, "1 of the records was rejected.")
    assert (order("A22"), order("A2"), "cut off" in done.rejects[-1][2]) == (None, None, True)


@pytest.mark.parametrize(
    "text",
    [
        "order_id,customer_id,status\nA1,7,shipped\nA2,12",
        "order_id,customer_id,status\nA2,12\nA1,7,shipped\n",
        "order_id,status,customer_id\nA1,shipped,7\nA2,shipped,12",
        'order_id,status,customer_id\nA1,shipped,7\nA2,shipped,"12',
        "order_id\tstatus\tcustomer_id\titem\nA1\tshipped\t7\tCup\nA2\tshipped\t12",
    ],
)
def test_half_of_a_customer_id_owns_nothing(load, text):
    done = load(text)

    assert (done.counts, bool(done.error), order("A2")) == ({"added": 1, "rejected": 1}, True, None)


def test_a_footer_takes_no_order_with_it(load):
    assert load(WHOLE + "(end of report)\n").counts == {"added": 2, "rejected": 1}


def test_wherever_a_file_is_cut_no_row_is_read_as_another(tmp_path):
    def read(length):
        (tmp_path / "a.csv").write_text(WHOLE[:length])
        [sheet] = files.sheets(tmp_path / "a.csv", mapping.built_in())
        return [row.parts for row in sheet.rows if not (row.problem or row.last_field)]

    whole = read(len(WHOLE))
    for length in range(WHOLE.index("\n") + 1, len(WHOLE)):
        rows = read(length)
        assert rows == whole[: len(rows)], length


def test_a_file_that_is_cut_inside_a_character_is_not_taken_for_another_encoding(load):
    Path("cut.csv").write_bytes("order_id,status,item\nA1,shipped,急須\nA2,shipped,急須".encode()[:-1])

    assert ("cut off" in load("cut.csv").error, order("A1")) == (True, None)


def test_rows_that_leave_out_their_empty_cells_and_a_file_with_no_last_line_end_are_whole(load):
    assert load(WHOLE.replace(",1\n", "\n").replace(",2\n", "\n")).counts == {"added": 2}
    assert load(WHOLE.strip()).counts == {"unchanged": 1, "rejected": 1}  # The 2 may be the start of 25.
    load(WHOLE)
    done = load(WHOLE.strip())
    assert (done.error, order("A22").lines[1].quantity) == (None, 2)


@pytest.mark.parametrize(
    "owners", [("1,", "2,"), ("ab,", "AB,"), ("1,", ",b@example.com"), ("1,a@example.com", "1,b@example.com")]
)
def test_one_number_with_two_owners_in_a_file_is_nobodys(load, owners):
    rows = [["7", *owner.split(","), "shipped"] for owner in owners]
    names = ["order_id", "customer_id", "email", "status"]
    lines = "".join(json.dumps(dict(zip(names, each, strict=True))) + "\n" for each in rows)

    for done in (load("".join(",".join(each) + "\n" for each in [names, *rows])), load(lines, suffix=".jsonl")):
        assert (done.counts, order("7"), "its owner differs" in done.rejects[0][2]) == ({"rejected": 1}, None, True)


@pytest.mark.parametrize("dry_run", [[], ["--dry-run"]])
def test_the_label_of_a_rejected_order_joins_no_other_order_of_that_number(load, dry_run):
    load(HEADER + row("hana"))

    done = load(LABEL("2026-06-02"), HEADER + row("ken", number="999900000024"), "--source", "outlet", *dry_run)

    assert (done.counts, order().parcels) == ({"rejected": 2}, ())
    assert not can(shipments.owned_by, HANA, PARCEL)


def test_the_label_of_an_unreadable_order_joins_no_other_and_that_of_a_good_one_does(load):
    load(HEADER + row("hana"))

    assert load(HEADER + row("ken", quantity="two"), LABEL("2026-06-02")).counts == {"rejected": 2}
    assert not can(shipments.owned_by, HANA, PARCEL)
    assert load(HEADER + row("hana"), LABEL("2026-06-02")).counts == {"unchanged": 1, "added": 1}
    assert can(shipments.owned_by, HANA, PARCEL)


def test_an_erased_persons_rows_are_passed_over_and_written_nowhere(load):
    load(HEADER + row("hana"))
    erasure.execute(erasure.plan(HANA))

    for given in (
        [HEADER + row("hana", total="odd"), LABEL("2026-06-02")],
        [HEADER + row("hana", quantity="two"), LABEL("?")],
    ):
        done = load(*given)
        assert (done.counts, done.error, order()) == ({"unchanged": 2}, None, None)
        assert ("erased or deleted" in done.notes, Path("rejected-rows.csv").exists()) == (True, False)


@pytest.mark.parametrize("is_there", [False, True])
def test_the_file_of_rejects_is_private_and_has_no_control_codes(load, is_there):
    rejects = Path("rejected-rows.csv")
    if is_there:
        rejects.write_text("old")
        rejects.chmod(0o644)
    before = os.umask(0)
    try:
        load('order_id,status,item\nA1,"\x1b[2J\x9b\x07","a\u202eb\rc\x08"\n')
    finally:
        os.umask(before)

    assert stat.S_IMODE(rejects.stat().st_mode) == 0o600
    written = rejects.read_bytes().decode("utf-8-sig").replace("\r\n", "")
    assert (written.isprintable(), "[2J" in written) == (True, True)


def test_a_second_systems_label_is_withheld_in_a_later_import_too(load):
    load(HEADER + row("hana"))
    load(HEADER + row("ken"), "--source", "outlet")

    done = load(LABEL("2026-06-02"))

    assert (done.counts, order().parcels, can(shipments.owned_by, HANA, PARCEL)) == ({"rejected": 1}, (), False)
    assert load(LABEL("2026-06-02"), "--source", "shop").counts == {"added": 1}


@pytest.mark.parametrize("label_first", [False, True])
def test_last_years_label_does_not_join_this_years_order(load, label_first):
    given = [HEADER + row("hana"), LABEL("2025-06-02")]
    _, second = map(load, reversed(given) if label_first else given)

    assert (order().parcels, can(shipments.owned_by, HANA, PARCEL)) == ((), False)
    assert "shown to nobody" in second.notes + str(second.rejects)


def test_a_number_that_comes_again_a_year_later_is_not_merged(load):
    load(HEADER + row("hana", "2025-06-01", "2025-06-02", "Mug"))

    done = load(HEADER + row("ken", item="Pot"))

    assert (done.counts, bool(done.error), can(orders.owned_by, KEN, "1001")) == ({"rejected": 1}, True, False)
    assert [line.name for line in orders.owned_by(HANA, "1001").lines] == ["Mug"]


@pytest.mark.parametrize("updated", ["2026-06-02", ""], ids=["dated", "undated"])
@pytest.mark.parametrize(("first", "second"), [("hana", "ken"), ("ken", "hana")])
def test_a_correction_with_the_same_time_wins_whole(load, first, second, updated):
    load(HEADER + row(first, updated=updated, quantity=2, total=1800, number="999900000024"))

    done = load(HEADER + row(second, updated=updated, quantity=1, total=900, number="999900000013"))

    found = orders.owned_by(Caller(email=f"{second}@example.com"), "1001")
    assert (done.counts, found.lines[0].quantity, found.total.amount) == ({"changed": 1}, 1, 900)
    assert ([parcel.ref for parcel in found.parcels], bool(found.owner_changed_at)) == ([PARCEL], True)
    assert not can(orders.owned_by, Caller(email=f"{first}@example.com"), "1001")


def test_a_correction_with_the_same_time_that_is_not_taken_is_reported(load):
    load(HEADER + row("hana"))

    done = load(HEADER + row("hana", quantity=2).replace("shipped", "not_shipped"))

    assert (order().status, "same time" in done.notes) == ("shipped", True)


def test_an_address_that_a_later_file_has_removed_reads_nothing(load):
    load(HEADER + row("hana"))
    load("order_id,status,updated_at\n1001,delivered,2026-06-03\n")
    load('{"order_id": 1001, "status": "delivered", "updated_at": "2026-06-03"}\n', suffix=".jsonl")
    load(HEADER + row("", updated="2026-06-01").replace(",,", ",(remove),", 1))
    assert can(orders.owned_by, HANA, "1001")  # A file with no such column says nothing, and nor does an older one.

    done = load(HEADER + row("", updated="2026-06-04").replace(",,", ",(remove),", 1))

    assert (can(orders.owned_by, HANA, "1001"), "no shopper can read" in done.notes) == (False, True)


OWNERS = "order_id,status,placed_at,updated_at,customer_id,email\n1001,shipped,2026-06-01,2026-06-0{},{}\n".format


@pytest.mark.parametrize("day", [2, 3], ids=["same time", "later"])
@pytest.mark.parametrize(
    ("stored", "given", "kept"),
    [
        ("7,hana@example.com", ",", ("7", "hana@example.com")),
        ("7,hana@example.com", "NULL,\u200e", ("7", "hana@example.com")),
        ("7,hana@example.com", "7,", ("7", "hana@example.com")),
        ("7,hana@example.com", ",hana@example.com", ("7", "hana@example.com")),
        ("7,hana@example.com", "7,hana(at)example.com", ("7", "hana@example.com")),
        ("7,hana@example.com", "\u202a7,\u200fhana@example.com", ("7", "hana@example.com")),
        ("7,", ",hana@example.com", ("7", "hana@example.com")),
        ("7,hana@example.com", "7,(remove)", ("7", None)),
        ("7,hana@example.com", "（Remove）,", (None, "hana@example.com")),
        ("7,hana@example.com", "0,", (None, "hana@example.com")),
        ("7,hana@example.com", "(remove),(remove)", (None, None)),
        ("7,hana@example.com", "8,", ("8", None)),
        ("7,hana@example.com", "8,ken(at)example.com", ("8", None)),
        (",hana@example.com", "8,", ("8", None)),
        ("7,hana@example.com", ",ken@example.com", (None, "ken@example.com")),
    ],
)
def test_an_empty_cell_keeps_the_owner_unless_its_row_names_another(load, stored, given, kept, day):
    load(OWNERS(2, stored))
    load(OWNERS(day, given))
    assert (order().customer_id, order().email) == kept


@pytest.mark.parametrize(("given", "kept"), [("8,", ("8", None)), (",ken@example.com", (None, "ken@example.com"))])
def test_an_older_file_does_not_give_the_former_owner_a_share(load, given, kept):
    load(OWNERS(3, given))
    load(OWNERS(2, "7,hana@example.com"))
    assert (order().customer_id, order().email) == kept


def test_rows_that_each_give_half_of_the_stored_owner_change_nothing(load):
    for day, owner in [(2, "7,hana@example.com"), (5, "7,"), (3, ",hana@example.com"), (6, ",hana@example.com")]:
        load(OWNERS(day, owner))
        assert (order().customer_id, order().email) == ("7", "hana@example.com")


def test_the_summary_says_when_a_new_owner_ends_the_former_ones_access(load):
    load(OWNERS(2, "7,hana@example.com"))
    assert "names another owner" in load(OWNERS(3, "8,")).notes


def test_a_file_with_no_column_of_customer_ids_changes_only_the_customers_address(load):
    load(OWNERS(2, "7,hana@example.com"))
    load(HEADER + row("ken", updated="2026-06-03"))
    assert (order().customer_id, order().email) == ("7", "ken@example.com")


@pytest.mark.parametrize("removal", [("yamato,", "yamato,(remove)"), ("shipped", "not_shipped")])
def test_a_removed_tracking_number_goes_and_a_misread_one_or_a_labels_stays(load, removal):
    load(HEADER + row("hana", number="999900000024"), LABEL("2026-06-02"))
    load(HEADER + row("hana", updated="2026-06-03", number="9.999E+11"))
    load(HEADER + row("hana", updated="2026-06-04"))
    assert len(order().parcels) == 2

    load(HEADER + row("hana", updated="2026-06-05").replace(*removal))

    assert [parcel.ref for parcel in order().parcels] == [PARCEL]


def test_deleting_one_of_two_orders_with_one_number_shows_its_journey_to_neither(load):
    load(HEADER + row("hana", number="999900000013") + row("ken", number="999900000013").replace("1001", "1002"))
    intake.save_events(PARCEL, [Event(at="2026-06-03T00:00Z", status="in_transit", location="札幌")])

    intake.delete_order(intake.OrderKey(order_id="1002"))
    done = load(HEADER + row("ken", number="999900000013").replace("1001", "1002"))

    assert (done.counts, done.error, can(shipments.owned_by, HANA, PARCEL)) == ({"unchanged": 1}, None, False)


@pytest.mark.parametrize("step", [1, -1])
def test_amazons_two_reports_make_one_order_with_its_buyer_and_its_status(load, step):
    everything = "amazon-order-id,purchase-date,last-updated-date,order-status,product-name,quantity\n"
    with_buyer = "order-id,purchase-date,buyer-email,product-name,quantity-purchased\n"
    reports = [
        everything + "1001,2026-06-01,2026-06-02,Shipped,Cup,1\n",
        with_buyer + "1001,2026-06-01,hana@example.com,Cup,1\n",
    ]
    for file in reports[::step]:
        load(file)

    assert orders.owned_by(HANA, "1001").status == "shipped"
