import pandas as pd
import pytest


@pytest.fixture(scope="session")
def readings():
    """Sentences that differ only in the number, which a network cannot see without the rules' marks."""
    values = [*range(40, 64), *range(110, 182, 3)]
    times = ["this morning", "after lunch", "at bedtime"]
    rows = [
        {"note": f"n{value}", "text": f"The blood sugar was {value} {time}.", "label": int(value < 70)}
        for value in values
        for time in times
    ]
    return pd.DataFrame(rows)
