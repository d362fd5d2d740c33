"""What every component owes to spaCy and to other people's pipelines."""

import gc
import json
import pickle
from importlib.metadata import distribution

import pytest
import spacy
from spacy import displacy
from spacy.tokens import DocBin
from spacy.training import Example

import hypospacy
from hypospacy.errors import HypospacyError
from hypospacy.pipeline import use_rules

TEXT = "No lows until today. Then BG45 and shaky, so I had juice."
CORE = ["hypo_sentences", "hypo_mentions", "hypo_glucose", "hypo_context", "hypo_verdict", "hypo_textcat"]
SITE_RULE = "mentions:\n  - {id: site.wobble, kind: term, phrases: [wobbler], always_flag: true, match: A wobbler.}\n"


def results(doc):
    spans = [
        (span.text, span.label_, span.id_, span._.cues, span._.glucose)
        for key in sorted(doc.spans)
        for span in doc.spans[key]
    ]
    hypo = doc._.hypo and {**doc._.hypo._asdict(), "evidence": [span.text for span in doc._.hypo.evidence]}
    sentences = doc.has_annotation("SENT_START") and [(span.text, span._.hypo_score) for span in doc.sents]
    return spans, hypo, doc.cats, sentences


@pytest.fixture
def site(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "ours.yaml").write_text(SITE_RULE)
    return tmp_path / "site"


def test_every_entry_point_loads():
    points = distribution("hypospacy").entry_points
    assert {point.name for point in points if point.load() and point.group == "spacy_factories"} >= set(CORE)


def test_the_pipeline_is_sound(nlp):
    assert (nlp.lang, nlp.pipe_names, nlp.meta["version"]) == ("en", CORE, hypospacy.__version__)
    assert not any(nlp.analyze_pipes()["problems"].values())


@pytest.mark.parametrize("name", CORE)
def test_a_component_alone_survives_saving(name, tmp_path):
    host = spacy.blank("en")
    host.add_pipe(name)
    host.initialize()
    expected = results(host(TEXT))
    host.to_disk(tmp_path)
    copies = [spacy.load(tmp_path), pickle.loads(pickle.dumps(host)), spacy.load(tmp_path).from_bytes(host.to_bytes())]
    assert [results(next(copy.pipe([TEXT]))) for copy in copies] == [expected] * 3


def test_the_textcat_alone_scores_as_the_whole_pipeline_does(nlp):
    host = spacy.blank("en")
    host.add_pipe("hypo_textcat")
    text = "No lows until today. Then my sugar was 45 and I got shaky."
    assert (host(text).cats, host(text)._.hypo.level) == (nlp(text).cats, 2)


def test_readings_inside_a_hosts_tokens():
    host = spacy.blank("en")
    host.add_pipe("hypo_glucose")
    doc = host("BG45, then sugars 45/120")
    assert [(span.text, span._.glucose.value) for span in doc.spans["glucose"]] == [
        ("BG45", 45),
        ("45/120", 45),
        ("45/120", 120),
    ]


def test_inside_a_medspacy_pipeline(nlp):
    import medspacy
    from medspacy.ner import TargetRule

    host = medspacy.load(medspacy_enable=["medspacy_target_matcher", "medspacy_context"])
    host.add_pipe("hypo_sentences", first=True)
    host.get_pipe("medspacy_target_matcher").add(TargetRule("cough", "PROBLEM"))
    host.add_pipe("hypo_textcat")
    doc = host("Denies cough. Glucose was 45.")
    assert (doc.ents[0]._.is_negated, doc._.hypo.level) == (True, 2)


def test_docbin_keeps_every_result(nlp):
    doc = nlp(TEXT)
    saved = DocBin(docs=[doc], store_user_data=True).to_bytes()
    assert results(next(DocBin().from_bytes(saved).get_docs(spacy.blank("en").vocab))) == results(doc)


def test_displacy_shows_the_spans(nlp):
    assert "SYMPTOM" in displacy.render(nlp(TEXT), style="span", options={"spans_key": "mentions"})


def test_evaluate_scores_the_category(nlp):
    labelled = [("My sugar was 45.", 1.0), ("See you Monday.", 0.0)]
    examples = [Example.from_dict(nlp.make_doc(text), {"cats": {"HYPOGLYCEMIA": label}}) for text, label in labelled]
    assert nlp.evaluate(examples)["cats_macro_f"] == 1


def test_a_saved_pipeline_holds_no_word_that_it_processed(nlp, tmp_path):
    nlp("Zebulon Quaffington, record 8675309, had a sugar of 45.")
    nlp.to_disk(tmp_path)
    saved = nlp.to_bytes() + b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    assert b"uaffington" not in saved
    assert b"8675309" not in saved
    assert results(spacy.load(tmp_path)(TEXT)) == results(nlp(TEXT))


def test_a_saved_pipeline_names_its_needs(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    meta = json.loads((tmp_path / "meta.json").read_text())
    assert (meta["spacy_version"], meta["requirements"], meta["hypospacy_format"]) == (
        ">=3.7.5,<4.0.0",
        [f"hypospacy>={hypospacy.__version__}"],
        2,
    )


def test_a_later_format_is_refused(nlp, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("hypospacy.components.base.FORMAT", 99)
        saved = nlp.to_bytes()
    with pytest.raises(HypospacyError, match="Upgrade"):
        spacy.load("hypospacy").from_bytes(saved)


def test_a_saved_pipeline_carries_a_sites_rules(site, tmp_path):
    custom = spacy.load("hypospacy", config={"paths.rules": str(site)})
    custom.to_disk(tmp_path / "saved")
    (site / "ours.yaml").unlink()
    site.rmdir()
    for copy in (spacy.load(tmp_path / "saved"), spacy.load("hypospacy").from_bytes(custom.to_bytes())):
        assert copy("A wobbler.")._.hypo.flagged
    assert not spacy.load("hypospacy")("A wobbler.")._.hypo.flagged


def test_saved_rules_do_not_undo_an_override(nlp, site, tmp_path):
    nlp.to_disk(tmp_path / "saved")
    assert spacy.load(tmp_path / "saved", config={"paths.rules": str(site)})("A wobbler.")._.hypo.flagged


def test_a_host_can_use_a_sites_rules(site):
    host = spacy.blank("en")
    host.add_pipe("hypo_verdict")
    use_rules(host, site)
    assert host("A wobbler.")._.hypo.rule_ids[0] == "site.wobble"


def test_threads_share_a_pipeline(nlp):
    from concurrent.futures import ThreadPoolExecutor

    texts = [f"Sugar was {value} but no hypo since week {value}." for value in range(40, 140)]
    with ThreadPoolExecutor(4) as pool:
        assert [results(doc) for doc in pool.map(nlp, texts)] == [results(doc) for doc in nlp.pipe(texts)]


@pytest.mark.parametrize("settings", [{"operating_point": "best"}, {"operating_point": 2}, {"prevalence": 4.0}])
def test_bad_settings_fail_at_load(settings):
    with pytest.raises(HypospacyError):
        spacy.load("hypospacy", config={"components": {"hypo_textcat": settings}})


def test_prevalence_moves_scores_and_not_flags(nlp):
    rare = spacy.load("hypospacy", config={"components.hypo_textcat.prevalence": 0.01})
    before, after = nlp("I had a hypo on Sunday."), rare("I had a hypo on Sunday.")
    assert after.cats["HYPOGLYCEMIA"] < before.cats["HYPOGLYCEMIA"] - 0.2
    assert after._.hypo.by_model is before._.hypo.by_model is True


def test_the_high_recall_point_has_a_lower_threshold(nlp):
    screening = spacy.load("hypospacy", config={"components.hypo_textcat.operating_point": "high-recall"})
    assert screening.get_pipe("hypo_textcat").threshold < nlp.get_pipe("hypo_textcat").threshold


def test_a_batch_leaves_the_garbage_collector_as_it_was(nlp):
    def texts():
        for text in ("My sugar was 45.", "Thanks.", None):
            assert gc.isenabled()  # the caller's code may wait for hours
            yield text

    docs = nlp.pipe(texts(), batch_size=2)
    assert [next(docs)._.hypo.flagged, gc.isenabled(), next(docs)._.hypo.flagged] == [True, True, False]
    with pytest.raises(ValueError, match="E1041"):
        next(docs)
    assert gc.isenabled()
    gc.disable()
    try:
        assert [context for _, context in nlp.pipe([("Hi", 7)], as_tuples=True)] == [7]
        assert not gc.isenabled()
    finally:
        gc.enable()
