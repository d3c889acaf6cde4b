from collections import Counter
from itertools import combinations

import testbed
from testbed.model.phrase import slots

SCENARIOS = testbed.list_scenarios()


def test_there_are_ten_in_each_of_ten_domains():
    assert list(Counter(one.domain for one in SCENARIOS).values()) == [10] * 10
    assert len({one.question for one in SCENARIOS}) == 100


def test_each_has_a_role_4_to_12_insights_and_two_distractors_an_insight():
    for one in SCENARIOS:
        assert one.persona
        assert 4 <= len(one.insights) <= 12, one.id
        assert all(len(insight.distractors) >= 2 for insight in one.insights), one.id


def test_no_two_share_over_a_third_of_their_measures():
    measures = {one.id: {insight.measure for insight in one.insights} for one in SCENARIOS}
    alike = [
        (a, b, sorted(ours & theirs))
        for (a, ours), (b, theirs) in combinations(measures.items(), 2)
        if 3 * len(ours & theirs) > min(len(ours), len(theirs))
    ]
    assert alike == []


def test_a_question_names_its_whole_cast_and_its_periods():
    measures = testbed.list_measures()
    for one in SCENARIOS:
        dated = [i for i in one.insights if measures[i.measure][1].time != "standing"]
        periods = {"coming-period" if i.answer == "forecast" else "period" for i in dated}
        assert {*one.cast, *periods} <= set(slots(one.question)), one.id
        pairs = [(insight.measure, insight.of) for insight in one.insights]
        assert len(set(pairs)) == len(pairs), one.id
