"""Word vectors: trained by gensim, or read from the user's file."""

import re
from collections.abc import Iterable
from pathlib import Path

from gensim.models import KeyedVectors, Word2Vec

from hypospacy.errors import HypospacyError

MIN_COUNT = 5
_WORD = re.compile(r"\d+(?:\.\d+)?(?!\w)|\w+(?:'\w+)?")


def simple_words(text: str) -> list[str]:
    """Lower-case words and numbers: the keys of the vectors that `train_vectors` makes."""
    return _WORD.findall(text.lower().replace("’", "'"))


def train_vectors(texts: Iterable[str], *, size: int = 200, seed: int = 0) -> KeyedVectors:
    """word2vec as in Chen et al. 2019: CBOW, a window of 8, 25 negative samples, subsampling at 0.0001."""
    sentences = [simple_words(text) for text in texts]
    # More workers than one would make the result differ from run to run.
    model = Word2Vec(vector_size=size, window=8, negative=25, sample=1e-4, min_count=MIN_COUNT, workers=1, seed=seed)
    model.build_vocab(sentences)
    if not len(model.wv):
        raise HypospacyError(f"No word occurs {MIN_COUNT} times, so there is too little text to train word vectors.")
    model.train(sentences, total_examples=len(sentences), epochs=model.epochs)
    return model.wv


def read_vectors(path: str | Path) -> KeyedVectors:
    """Read word2vec's text format, or its binary one from a .bin file. Either may be compressed."""
    path = Path(path)
    if not path.is_file():
        raise HypospacyError(f"There is no vectors file at {path}.")
    try:
        return KeyedVectors.load_word2vec_format(path.resolve(), binary=".bin" in path.suffixes)
    except (ValueError, EOFError):
        raise HypospacyError(
            f"{path} is not in word2vec's format: a line with the number of words and their size, then a word and its "
            "numbers on each line. Name a binary file .bin."
        ) from None
