"""A draft and a translated reply, with the deployed roles."""

from playwright.sync_api import expect

from tests.support.deployed import save_order


def test_the_desk_gets_a_draft_and_its_translation_from_the_orchestrator(people, stack, http):
    headers = {"Authorization": f"Bearer {stack.token(save_order('T4001'))}"}
    asked = http.post("/v1/hand-overs", json={"message": "Où est ma commande T4001 ?"}, headers=headers).json()
    person = people.staff("assisted@shop.example", place=f"#/requests/{asked['request_id']}")
    expect(person.thread).to_contain_text("Machine translation")

    person.press("Draft with AI")
    expect(person.page.locator(".composer")).to_contain_text("What the AI looked up (1)")
    person.press("Send reply")
    person.press("Send the translation")
    person.last_done.get_by_role("link").click()  # If other tests have left requests open, the desk has moved on.
    expect(person.thread).to_contain_text("Machine-translated from these words")

    entries = http.get(f"/v1/conversations/{asked['conversation_id']}", headers=headers).json()["entries"]
    [sent] = [entry["text"] for entry in entries if entry["from"] == "staff"]
    assert "T4001" in sent
    assert sent.endswith("(This message was translated by machine.)")
