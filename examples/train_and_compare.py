"""Train on some labelled texts, and compare keywords, rules and hybrid on the others.

python examples/train_and_compare.py
"""

from pathlib import Path

from hypospacy.evaluation.comparison import compare
from hypospacy.io import read_texts
from hypospacy.training import train

# A model wrote and labelled these texts, and the rules were tuned on them, so the figures are not real-world ones.
data = read_texts(Path(__file__).parent / "model-written.jsonl", labelled=True)
learn, held_out = data[:400], data[400:600]

trained = train(learn["text"], learn["label"], evidence=learn["evidence"])
print(compare(held_out, trained.nlp).results[["precision", "recall", "f1"]].round(2))
