import json
from base64 import b64encode

import pytest

from hypospacy.errors import HypospacyError
from hypospacy.io.readers import read_rows


def attachment(kind, data):
    return {"contentType": kind, "data": b64encode(data).decode()}


def document(name, *attachments):
    return {"resourceType": "DocumentReference", "id": name, "content": [{"attachment": one} for one in attachments]}


def reply(name, parent, sender, *payload):
    about = {"subject": {"reference": "Patient/9"}, "sent": "2026-03-09T08:00:00Z", "sender": {"reference": sender}}
    links = {"inResponseTo": [{"reference": f"Communication/{parent}"}]} if parent else {}
    return {"resourceType": "Communication", "id": name, "payload": payload, **about, **links}


PDF = attachment("application/pdf", b"%PDF")
PAGE = b"<title>x</title><style>p{}</style><p>Sugar\n &lt;54</p><table><tr><td>BG</td><td><b>4</b>5</td></tr></table>"
RESOURCES = [
    {"resourceType": "Patient", "id": "9"},
    reply("a", None, "Patient/9", {"contentString": "Low"}, {"contentString": "again"}),
    reply("b", "a", "Practitioner/1", {"contentString": "Eat"}),
    reply("c", "b", "Patient/9", {"contentString": "See my log"}, {"contentAttachment": PDF}),
    document("latin", attachment("text/plain; charset=ISO-8859-1", b"Caf\xe9")),
    document("html", attachment("text/html", PAGE)),
    document("pdf", PDF),
    document("link", {"contentType": "text/plain", "url": "Binary/1"}),
    document("broken", {"contentType": "text/plain", "data": "%%%"}),
]


def bundle(resources):
    return json.dumps({"resourceType": "Bundle", "entry": [{"resource": one} for one in resources]}, indent=1)


@pytest.mark.parametrize("content", [bundle(RESOURCES), "\n".join(map(json.dumps, RESOURCES))], ids=["bundle", "bulk"])
def test_resources(tmp_path, content):
    (tmp_path / "in.json").write_text(content)
    rows = list(read_rows(tmp_path / "in.json"))
    assert [(row.cells["id"], row.cells["text"], bool(row.unread), bool(row.error)) for row in rows] == [
        ("a", "Low\n\nagain", False, False),
        ("b", "Eat", False, False),
        ("c", "See my log", True, False),
        ("latin", "Café", False, False),
        ("html", "Sugar <54\nBG 45", False, False),
        ("pdf", "", True, False),
        ("link", "", True, False),
        ("broken", None, False, True),
    ]
    assert [(row.cells["thread"], row.cells["sender"], row.cells["patient"]) for row in rows[:3]] == [
        ("a", sender, "Patient/9") for sender in ("Patient", "Practitioner", "Patient")
    ]


def test_a_bundle_with_no_texts_is_refused(tmp_path):
    (tmp_path / "in.json").write_text(bundle(RESOURCES[:1]))
    with pytest.raises(HypospacyError, match="no Communication"):
        list(read_rows(tmp_path / "in.json"))
