# Logistic weights of the offline judge, written by benchmarks/fit_judge.py.
paraphrase:
  bias: -1.09
  answer_meant: 2.21
  words: 2.41
  lead: 1.77
  points: 1.99
  points_and_contradicts: -1.15
  entails: 1.78
  contradicts_if_brief: -2.25
  entailed_if_brief: 2.82
support:
  bias: 0.95
  entails: 0.78
  entails_from_one: 1.14
  contradicts_if_brief: -0.82
  unmatched: -1.8
  words_together: 0.79
  names_missing: -1.92
  periods_missing: -2.89
measure:
  bias: -0.28
  likeness: 0.51
  entails: 0.6
  contradicts: -2.32
  entailed: 1.02
  contradicted: -0.15
