# Logistic weights of the offline judge, written by benchmarks/fit_judge.py.
paraphrase:
  bias: -1.09
  answer_meant: 2.2
  words: 2.4
  lead: 1.76
  points: 1.99
  points_and_contradicts: -1.15
  entails: 1.77
  contradicts_if_brief: -2.24
  entailed_if_brief: 2.82
support:
  bias: 1.02
  entails: 0.81
  entails_from_one: 1.1
  contradicts_if_brief: -0.74
  words_together: 0.79
  names_missing: -1.92
  periods_missing: -2.93
  unmatched: -1.82
measure:
  bias: -0.28
  likeness: 0.51
  entails: 0.6
  contradicts: -2.32
  entailed: 1.02
  contradicted: -0.15
