import gzip
import json

import pandas
import pytest
from openpyxl import Workbook

from hypospacy.errors import HypospacyError
from hypospacy.io import read_table, read_texts
from hypospacy.io.readers import read_rows

ROWS = [("007", "NA", 0), ("008", 'Café; then, "low"\nat 45', 1)]
CLEAN = 'id,text,label\n007,NA,0\n008,"Café; then, ""low""\nat 45",1\n'
OBJECTS = [dict(zip(("id", "text", "label"), row, strict=True)) for row in ROWS]
SECRET = "Zelda"


def rows_of(path, **options):
    return list(read_texts(path, **options)[["id", "text", "label"]].itertuples(index=False, name=None))


@pytest.fixture
def saved(tmp_path):
    def save(content, name="in.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return save


FILES = {
    "clean.csv": CLEAN,
    "bom.CSV": "\ufeff" + CLEAN,
    "crlf.csv": CLEAN.replace("label\n", "label\r\n").replace("0\n", "0\r\n"),
    "semicolons.csv": 'id;text;label\n007;NA;0,0\n008;"Café; then, ""low""\nat 45";1,0\n',
    "hint.csv": "sep=,\n" + CLEAN,
    "tabs.tsv": 'id\ttext\tlabel\n007\tNA\tno\n008\t"Café; then, ""low""\nat 45"\tYes\n',
    "spaced.csv": 'id, text, label\n007, NA, FALSE\n008, "Café; then, ""low""\nat 45", TRUE\n',
    "title.csv": "Notes,,\nExported by ward 3, in March, 2026\n\n" + CLEAN,
    "gaps.csv": CLEAN.replace("0\n", "0\n\n,,\n") + "\n\n",
    "joined.csv": CLEAN.replace("0\n", "0\nid,text,label\n"),
    "omop.csv": CLEAN.replace("id,text,label", "NOTE_ID,Note Text,Label"),
    "packed.csv.gz": gzip.compress(CLEAN.encode()),
    "lines.jsonl": "\n".join(map(json.dumps, OBJECTS)) + "\n\n",
    "lines.json": "\n".join(map(json.dumps, OBJECTS)),
    "array.json": json.dumps(OBJECTS, indent=2),
    "array.json.gz": gzip.compress(json.dumps(OBJECTS).encode()),
}


@pytest.mark.parametrize("name", FILES)
def test_files_as_people_save_them(saved, name):
    assert rows_of(saved(FILES[name], name)) == ROWS


def test_parquet(tmp_path):
    pandas.DataFrame(OBJECTS).to_parquet(tmp_path / "in.parquet")
    assert rows_of(tmp_path / "in.parquet") == ROWS


def test_excel_with_a_cover_a_title_and_a_second_sheet(tmp_path):
    book = Workbook()
    book.active.append(["Prepared for the clinic"])
    first, second = book.create_sheet(), book.create_sheet()
    for line in (["March"], [], ["ID", "Message", "label"], [7, "NA", False]):
        first.append(line)
    first["A4"].number_format = "000"
    for line in (["ID", "Message", "label"], ROWS[1]):
        second.append(line)
    book.save(tmp_path / "in.xlsx")
    assert rows_of(tmp_path / "in.xlsx") == ROWS


def test_a_folder(saved, tmp_path):
    for name, content in {"b.txt": "two\r\n", "a.txt": "one", "c.pdf": "", "d.txt": b"\xe9", ".hidden": ""}.items():
        saved(content, name)
    one, two, pdf, latin = read_rows(tmp_path)
    assert [one.cells, two.cells] == [{"id": "a.txt", "text": "one"}, {"id": "b.txt", "text": "two\r\n"}]
    assert pdf.unread
    assert "--encoding" in latin.error


def test_subfolders_are_read_unless_hidden_or_linked(tmp_path):
    inbox = tmp_path / ".inbox"
    for name in ("b.txt", "a/z.txt", "a b/c.txt", ".git/d.txt", "a/.old/e.txt"):
        (inbox / name).parent.mkdir(parents=True, exist_ok=True)
        (inbox / name).write_text("one")
    (inbox / "loop").symlink_to(inbox)
    assert [row.cells["id"] for row in read_rows(inbox)] == ["a/z.txt", "a b/c.txt", "b.txt"]


@pytest.mark.parametrize("top", ["text\n", "text,\n", "Inbox\n\ntext\n"])
def test_one_column(saved, top):
    assert read_texts(saved(top + '"low, then high"\nnote\n')).values.tolist() == [[1, "low, then high"], [2, "note"]]


def test_a_usual_name_inside_a_message_is_no_header(saved):
    assert read_texts(saved("key\ttext\na\tOne, note, two\n", "in.tsv")).text.tolist() == ["One, note, two"]
    assert list(read_table(saved("kind,words\nnote,low\nnote,high\n")).columns) == ["kind", "words"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_other_encodings_are_named(saved, encoding):
    path = saved(CLEAN.encode(encoding))
    with pytest.raises(HypospacyError, match="--encoding"):
        read_texts(path)
    assert rows_of(path, encoding=encoding) == ROWS


def test_a_stray_quote_spoils_one_row(saved):
    rows = list(read_rows(saved('id,text\n1,"open\n2,fine\n3,"also, fine"\n4,too, many\n')))
    assert [row.cells.get("text") for row in rows] == [None, "fine", "also, fine", "too"]
    assert [bool(row.error) for row in rows] == [True, False, False, True]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("in.csv", "id,message,body\n1,a,b\n", "id, message, body. Choose one with --text-column"),
        ("in.csv", "id,message,note\n1,a,b\n", "--text-column"),
        ("in.csv", "text,text\na,b\n", "--text-column"),
        ("in.csv", "note_id,message_id,text\n1,2,a\n", "--id-column"),
        ("in.csv", f"1,{SECRET} had a low today.\n2,Fine.\n", "no header row"),
        ("in.csv", f"{SECRET} had a low", "no rows under a header"),
        ("in.csv", "id,text\n", "no rows"),
        ("in.csv", f"text,label\na,1\nb,{SECRET}\n", "Row 2"),
        ("in.jsonl", f'{{"text": "a"}}\n{{"text": "{SECRET}\n', "Line 2"),
        ("in.json", f'[{{"text": "{SECRET}"', "not valid JSON"),
        ("in.csv.gz", gzip.compress(CLEAN.encode())[:-9], "cut short"),
        ("in.xlsx", SECRET, "not an Excel"),
        ("in.parquet", SECRET, "not a Parquet"),
        ("in.pdf", SECRET, "Save it as"),
    ],
)
def test_errors_name_the_cause_and_never_the_text(saved, name, content, message):
    with pytest.raises(HypospacyError, match=message) as raised:
        read_texts(saved(content, name))
    assert SECRET not in str(raised.value)


def test_named_columns_and_the_others(saved):
    path = saved("id,words,text,ward,gold\n1,a,b,East,1\n2,c,d,West,\n")
    table = read_texts(path, text_column="WORDS", group_column="ward")
    assert list(table.columns) == ["id", "text", "label", "group", "input_text", "ward"]
    assert table.iloc[0].tolist() == ["1", "a", 1, "East", "b", "East"]
    assert table.label.isna().tolist() == [False, True]
    with pytest.raises(HypospacyError, match="Row 2"):
        read_texts(path, labelled=True)


def test_a_guessed_label_column_may_hold_something_else(saved):
    path = saved("text,label\na,billing\n")
    assert read_texts(path).to_dict("records") == [{"id": 1, "text": "a", "input_label": "billing"}]
    with pytest.raises(HypospacyError, match="Row 1"):
        read_texts(path, label_column="label")
