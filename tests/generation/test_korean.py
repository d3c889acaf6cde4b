import os
import re
import subprocess
import sys
import unicodedata
from decimal import Decimal

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st

import testbed
from testbed.model.language import load_language
from testbed.model.period import Period
from testbed.values.quantity import Quantity
from testbed.values.reading import reader_for
from testbed.values.spelling import Speller
from testbed.values.times import Day

KOREAN, READER = load_language("ko"), reader_for("ko")
SCENARIO = """
id: delivery
company: 솔마루가구
question: 가람결물류와 계약을 연장해야 하는가?
insights:
  - id: penalty
    source: pdf
    text: 2026년 3분기에 가람결물류에 청구한 지체상금은 3억 2천만 원이다.
  - {id: notice, source: xlsx, text: 가람결물류와의 계약 해지 통보 기한은 2027년 3월 31일이다.}
  - {id: cause, source: chat, text: 야간 기사가 부족해 가람결물류의 납기가 늦어졌다.}
distractors:
  - id: draft
    mimics: penalty
    text: 철회된 초안에는 2026년 3분기 가람결물류의 지체상금이 9,500만 원으로 적혀 있다.
"""


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    folder = tmp_path_factory.mktemp("korean")
    (folder / "s.yaml").write_text(SCENARIO, encoding="utf-8-sig")
    return testbed.generate(folder / "s.yaml", folder / "w", seed=2, documents=60)


@pytest.fixture(scope="module")
def drawn(tmp_path_factory):
    return testbed.generate("ko", tmp_path_factory.mktemp("ko") / "w", seed=2, documents=700)


@pytest.mark.parametrize(
    ("phrase", "agreed"),
    [
        ("물류<이/가> 산업<이/가>", "물류가 산업이"),
        ("서울<으로/로> 부산<으로/로> 대구<으로/로>", "서울로 부산으로 대구로"),
        ("12%<을/를> 30<을/를> 7<으로/로> 3<으로/로> 2<은/는>", "12%를 30을 7로 3으로 2는"),
        ("'허브'<과/와> ERP<이었/였>다 VPN<이었/였>다", "'허브'와 ERP였다 VPN이었다"),
    ],
)
def test_a_particle_agrees_with_the_word_before_it(phrase, agreed):
    assert KOREAN.tidy(phrase) == agreed


@pytest.mark.parametrize(
    ("text", "same"),
    [
        *(
            (t, True)
            for t in ("3억 2천만 원", "3.2억", "3억2000만원을", "320백만 원", "삼억 이천만 원")
        ),
        *((t, True) for t in ("320,000,000원", "₩3억 2,000만", "3억 2천", "3억 원이 넘는")),
        *((t, False) for t in ("32억", "3,200만 원", "3억 원", "3억 2천만 달러", "3억 원 미만")),
    ],
)
def test_large_numbers_are_read_in_every_spelling(text, same):
    (mention,) = READER.values(f"보상금은 {text} 수치")
    assert mention.value.says(Quantity(Decimal(320_000_000), "KRW")) == same


@given(st.integers(1, 10**14))
def test_any_sum_is_read_as_it_was_spelled(amount):
    (mention,) = READER.values(Speller(KOREAN, "KRW").figure(Decimal(amount), "money") + "이다")
    assert (mention.value.amount, mention.value.unit) == (amount, "KRW")


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("2027년 4월 30일에, 2027. 4. 30.까지", [Day(2027, 4, 30)] * 2),
        ("2026년 4분기와 2026년 10~12월", [Period(2026, 10, 3)] * 2),
        ("2026년 상반기의", [Period(2026, 1, 6)]),
        ("제12조 3항에 따라 2공장의 4조 2교대 구조 원인", []),
    ],
)
def test_dates_and_periods_are_read_through_their_particles(text, values):
    assert [mention.value for mention in READER.values(text)] == values


@pytest.mark.parametrize("query", ["납기", "납기는 야간", "야간기사", '"가람결물류" 납기를'])
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_search_sees_past_particles(plain, query, form):
    hits = plain.tools().search(unicodedata.normalize(form, query), 5)
    assert any("야간 기사가 부족해 가람결물류의 납기가 늦어졌다." in hit.text for hit in hits)


def test_a_pdf_embeds_a_font_that_draws_its_text(plain):
    at = plain.key.tasks[0].insights[0].evidence[0][0]
    content = plain.original(plain.index.get(at.document).entry)
    assert re.search(rb"/FontFile2.*NanumGothic|NanumGothic.*/FontFile2", content, re.DOTALL)
    text = "".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(content))
    assert "3억2천만원" in "".join(text.split())


def test_the_ten_bundled_scenarios_pass_the_audit(drawn):
    assert len(drawn.key.tasks) == len(testbed.list_scenarios("Korean")) == 10
    assert testbed.audit(drawn).passed


def test_no_english_and_no_notation_is_left(drawn):
    for entry in drawn.entries():
        text = re.sub(
            r"(?m)^(?:> )*(?:From|To|Cc|Date|Subject|Attachment):.*",
            "",
            drawn.index.get(entry.id).text,
        )
        assert not re.findall(r"<\w*/\w*>|[{}]|\b[a-z]{2,} [a-z]{2,}\b", f"{entry.title} {text}")
        assert re.fullmatch(r"[가-힣]{2,5}", entry.author)


@pytest.mark.parametrize(
    ("report", "found", "taken"),
    [
        ("가람결물류에 물린 3분기 지체상금은 3.2억 원입니다.", ["penalty"], []),
        ("가람결물류에 물린 3분기 지체상금은 32억 원입니다.", [], []),
        ("가람결물류의 2025년 3분기 지체상금은 3.2억 원입니다.", [], []),
        ("한빛솔통운에 물린 3분기 지체상금은 3.2억 원입니다.", [], []),
        ("가람결물류의 지체상금은 3억 2천만 원이 아니다.", [], []),
        ("가람결물류의 지체상금이 3억 2천만 원인지는 확인하지 못했다.", [], []),
        ("가람결물류의 3분기 지체상금은 9,500만 원이다.", [], ["draft"]),
        ("지체상금은 3억 2천만 원이며, 초안의 9,500만 원은 철회됐다.", ["penalty"], []),
        ("| 항목 | 값 |\n|---|---|\n| 해지 통보 기한 | 2027. 3. 31. |", ["notice"], []),
        ("가람결물류는 밤에 일할 운전기사가 모자라서 납기를 맞추지 못했습니다.", ["cause"], []),
        (unicodedata.normalize("NFD", "지체상금은 3억 2천만 원이다."), ["penalty"], []),
    ],
)
def test_reports_are_judged_by_the_same_rules(plain, write, report, found, taken):
    (score,) = testbed.score(plain, "delivery", [write(report, "report.md")])
    assert (list(score.found), list(score.taken)) == (found, taken)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_spreadsheet_may_be_in_korean(write, tmp_path, form):
    rows = (
        "질문,정답,오답\n왜 늘었나?,3분기 반품률은 14%였다.,철회된 초안의 3분기 반품률은 6%였다.\n"
    )
    sheet = write(unicodedata.normalize(form, rows), "질문.csv")
    (task,) = testbed.generate(sheet, tmp_path / "w", documents=20).key.tasks
    assert (task.language, task.distractors[0].mimics) == ("ko", "insight-1")


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("language: de\nquestion: Warum?", r"'de' is not supported. Supported: en \(English\), ko"),
        ("question: Почему выросли возвраты товаров в этом году?", "Cyrillic script"),
        ("language: en\nquestion: 반품이 올해 들어 왜 이렇게 많이 늘었습니까?", "not in English"),
    ],
)
def test_another_language_is_refused_by_name(write, tmp_path, lines, message):
    file = write(f"id: a\n{lines}\ninsights: [{{id: b, text: 14%.}}]")
    with pytest.raises(testbed.InputError, match=message):
        testbed.generate(file, tmp_path / "w")


def test_languages_are_never_mixed(tmp_path):
    for scenarios, environment in ((["ko", "sales"], None), ("ko", "food")):
        with pytest.raises(testbed.InputError, match="A world has one language"):
            testbed.generate(scenarios, tmp_path / "w", environment=environment)


def test_a_users_decomposed_files_are_found(write, tmp_path):
    write(unicodedata.normalize("NFD", "창고 임차료가 올라 이전을 검토하고 있습니다."), "own/a.txt")
    write("운송 계약은 해마다 봄에 검토합니다.", unicodedata.normalize("NFD", "own/품의서.md"))
    world = testbed.plant(write(SCENARIO), tmp_path / "own", tmp_path / "w").world
    assert all(world.tools().search(query) for query in ("임차료", "품의서"))


def test_the_locale_and_a_byte_order_mark_change_nothing(plain, write, tmp_path):
    words = ["generate", write(SCENARIO), "--out", tmp_path / "w", "--seed=2", "--documents=60"]
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONHASHSEED": "9"}
    subprocess.run([sys.executable, "-m", "testbed", *words], env=ascii_only, check=True)
    assert testbed.World(tmp_path / "w").manifest == plain.manifest
