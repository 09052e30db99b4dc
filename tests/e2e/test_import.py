"""`imadoko import` against the running stack, and what the shopper then hears."""

import json

from functions.identity.caller import Caller

ORDERS = """Name,Email,Id,Fulfillment Status,Created at,Cancelled at,Lineitem name,Lineitem quantity
#77001,Imported@example.com,5550000077001,fulfilled,2026-06-01 09:15:02 +0900,,マグカップ,2
"""
LABELS = "お客様管理番号,伝票番号,出荷予定日\r\n77001,999900770014,2026/06/02\r\n77002,9.999E+11,2026/06/02\r\n"


def test_imported_orders_and_labels_answer_their_owner_alone(imadoko, stack, tmp_path):
    orders, labels, rejects = (tmp_path / name for name in ("orders.csv", "labels.csv", "rejects.csv"))
    orders.write_bytes(ORDERS.encode())
    labels.write_bytes(LABELS.encode("cp932"))

    done = imadoko("import", str(labels), str(orders), "--rejects", str(rejects), "--json", check=False)

    summary = json.loads(done.stdout)
    assert (done.returncode, summary["added"], summary["rejected"]) == (1, 2, 1)
    assert "9.999E+11" in rejects.read_text(encoding="utf-8-sig")
    own, other = (
        stack.api(Caller(email=f"{name}@example.com")).ask("#77001は今どこ?") for name in ("imported", "other")
    )
    [order] = own["cards"]  # A label is no scan, so there is no delivery to show.
    assert (order["status"], order["shipped_on"]) == ("shipped", "2026-06-02")
    assert "kuronekoyamato" in order["parcels"][0]["tracking_url"]
    assert other["cards"] == []
