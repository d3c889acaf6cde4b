import csv
import json

import pytest

import testbed


def lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_beir_has_the_corpus_the_questions_and_where_the_evidence_is(plain_world, holder, tmp_path):
    assert testbed.export(plain_world, "beir", tmp_path) == 240
    corpus = {one["_id"]: one for one in lines(tmp_path / "corpus.jsonl")}
    assert "23%" in corpus[holder["late"]]["text"]
    assert lines(tmp_path / "queries.jsonl") == [
        {"_id": "carrier-review", "text": plain_world.tasks[0].question}
    ]
    judged = {
        row["corpus-id"]
        for row in csv.DictReader((tmp_path / "qrels/test.tsv").open(), delimiter="\t")
    }
    assert {holder[one.id] for one in plain_world.key.tasks[0].insights} <= judged < corpus.keys()


def test_text_is_flat_plain_and_only_what_the_persona_may_read(plain_world, tmp_path):
    count = testbed.export(plain_world, "text", tmp_path / "out", task="carrier-review")
    files = list((tmp_path / "out").iterdir())
    assert {file.name[:12] for file in files} == {
        entry.id for entry in plain_world.view("carrier-review").readable()
    }
    assert ({file.suffix for file in files}, len(files), count < 240) == ({".txt"}, count, True)
    with pytest.raises(testbed.InputError, match="already holds"):
        testbed.export(plain_world, "text", tmp_path / "out")


def test_a_world_goes_to_drbenchs_layout_and_back(drawn_world, tmp_path):
    testbed.export(drawn_world, "drbench", tmp_path / "out")
    loaded = json.loads((tmp_path / "out/carrier-renewal/config/env.json").read_text())["env_files"]
    assert all((tmp_path / "out" / one["source"]).is_file() for one in loaded)
    kinds = [one["type"] for one in lines(tmp_path / "out/carrier-renewal/files/chat.jsonl")]
    assert list(dict.fromkeys(kinds)) == ["version", "team", "channel", "user", "post"]
    assert len(testbed.import_drbench(tmp_path / "out", tmp_path / "in")) == 6
    again = testbed.generate(tmp_path / "in", tmp_path / "w", seed=1, documents=400)
    for task in again.key.tasks:
        before = drawn_world.key.task(task.id)
        assert [one.text for one in task.insights] == [
            one.text for one in before.insights if one.evidence
        ]
    assert testbed.run(again, "oracle", tmp_path / "run").means["insight_recall"] == 1


def test_an_older_task_with_gaps_and_repeats_imports(write, tmp_path):
    facts = [
        {
            "id": "IN 1/pdf",
            "qa_type": "insight",
            "answer": "Sales rose 8% in Q2 2024.",
            "supporting_file_paths": None,
        },
        {
            "id": "IN 1/pdf",
            "qa_type": "insight",
            "answer": "Returns fell to 3%.",
            "supporting_file_paths": ["a/mattermost_1.jsonl"],
        },
        {"id": "DI1", "qa_type": "distractor", "answer": "Sales rose 8%  in Q2 2024."},
        {"id": "DI2", "qa_type": "distractor", "answer": ""},
    ]
    write(json.dumps({"dr_question": "How is {trade}?"}), "DR7/config/task.json")
    with pytest.raises(testbed.InputError, match=r"eval\.json is missing"):
        testbed.import_drbench(tmp_path / "DR7", tmp_path / "out")
    write(json.dumps({"dr_report_evaluation_qa": facts}), "DR7/config/eval.json")
    (file,) = testbed.import_drbench(tmp_path / "DR7", tmp_path / "out")
    (task,) = testbed.generate(file, tmp_path / "w", documents=30).key.tasks
    assert (task.id, [one.id for one in task.insights], task.distractors) == (
        "DR7",
        ["IN-1-pdf", "IN-1-pdf-2"],
        (),
    )
