import shutil
import sys

import pandas
import pytest

import hypospacy

RULES = """
mentions:
  - id: site.wobble
    kind: term
    phrases: [sugar wobble]
    always_flag: true
    match: [I had a sugar wobble.]
"""


@pytest.fixture
def spark(monkeypatch):
    sql = pytest.importorskip("pyspark.sql", reason="pyspark is not installed")
    if not shutil.which("java"):
        pytest.skip("Java is not on PATH")
    monkeypatch.setenv("PYSPARK_PYTHON", sys.executable)
    monkeypatch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
    with sql.SparkSession.builder.master("local[1]").config("spark.ui.enabled", "false").getOrCreate() as session:
        yield session


def test_spark_equals_pandas_with_a_sites_rules(spark, tmp_path):
    (tmp_path / "site.yaml").write_text(RULES)
    scanner = hypospacy.Scanner(rules=tmp_path)
    (tmp_path / "site.yaml").unlink()  # workers share no folder with the driver
    texts = ["My sugar was 48.", None, "I had a sugar wobble.", "Please refill my metformin."]
    data = spark.createDataFrame([(7, text, "new") for text in texts], "`note.id` int, note_text string, Status string")

    rows = [row.asDict(recursive=True) for row in hypospacy.scan_spark(data, scanner=scanner).collect()]

    assert [row["flagged"] for row in rows] == [True, None, True, False]
    assert [[row.pop(name) for name in ("note.id", "note_text", "input_Status")] for row in rows] == [
        [7, text, "new"] for text in texts
    ]
    assert rows == hypospacy.scan_frame(pandas.Series(texts), scanner=scanner).to_dict("records")
