import csv

import pandas
import pytest
from openpyxl import load_workbook

from hypospacy.errors import HypospacyError
from hypospacy.io import read_table, write_table, writers

FORMULAS = ["=1+1", "+A1", "-A1", "@SUM(A1)", "\t=1", " =1"]


@pytest.mark.parametrize("suffix", [".jsonl", ".parquet", ".xlsx"])
def test_values_keep_their_types(tmp_path, suffix):
    frame = pandas.DataFrame({"id": ["007", "NA"], "n": pandas.array([1, None], "Int64"), "x": [0.5, None]})
    write_table(frame.assign(ok=[True, False]), tmp_path / f"out{suffix}")
    assert read_table(tmp_path / f"out{suffix}").values.tolist() == [["007", 1, 0.5, True], ["NA", None, None, False]]


def test_no_csv_cell_is_a_formula(tmp_path):
    write_table(pandas.DataFrame({"=name": [*FORMULAS, "-1.5", "a=b"]}), tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(newline="") as file:
        assert [cell for (cell,) in csv.reader(file)] == ["'=name", *(f"'{one}" for one in FORMULAS), "-1.5", "a=b"]


def test_no_excel_cell_is_a_formula(tmp_path):
    write_table(pandas.DataFrame({"=name": FORMULAS}), tmp_path / "out.xlsx")
    cells = load_workbook(tmp_path / "out.xlsx").active["A"]
    assert [(cell.value, cell.data_type) for cell in cells] == [(text, "s") for text in ("=name", *FORMULAS)]


@pytest.mark.parametrize("suffix", writers.WRITERS)
def test_awkward_characters(tmp_path, suffix):
    with writers.open_table(tmp_path / f"out{suffix}", {"text": str}) as write:
        write({"text": "bell\a, half an emoji \ud83d, end"})
    assert read_table(tmp_path / f"out{suffix}").text[0].endswith(", end")


def test_a_full_sheet_goes_on_in_the_next(tmp_path, monkeypatch):
    monkeypatch.setattr(writers, "_EXCEL_ROWS", 2)
    write_table(pandas.DataFrame({"text": list("abcde")}), tmp_path / "out.xlsx")
    assert len(load_workbook(tmp_path / "out.xlsx").worksheets) == 3
    assert read_table(tmp_path / "out.xlsx").text.tolist() == list("abcde")


@pytest.mark.parametrize("suffix", writers.WRITERS)
def test_a_failure_leaves_the_old_file(tmp_path, suffix):
    path = tmp_path / f"out{suffix}"
    path.write_text("old")
    with pytest.raises(OSError, match="full"), writers.open_table(path, {"text": str}) as write:
        write({"text": "new"})
        raise OSError("disk full")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_an_unknown_extension_lists_the_known(tmp_path):
    with pytest.raises(HypospacyError, match=r"\.csv"):
        write_table(pandas.DataFrame(), tmp_path / "out.doc")
