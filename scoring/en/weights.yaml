# Logistic weights of the offline judge, written by benchmarks/fit_judge.py.
paraphrase:
  bias: -0.83
  answer_meant: 1.97
  words_in_paragraph: 2.01
  lead: 1.63
  points: 1.96
  points_and_contradicts: -1.06
  entails: 1.93
  contradicts: -0.93
  entailed: 1.13
support:
  bias: 1.5
  entails: 0.76
  entails_from_one: 1.42
  contradicts_if_brief: -0.85
  unmatched: -2.26
  names_missing: -1.89
  periods_missing: -2.71
measure:
  bias: -0.29
  likeness: 0.5
  entails: 0.6
  contradicts: -2.35
  entailed: 1.03
  contradicted: -0.13
