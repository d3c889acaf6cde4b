# Logistic weights of the offline judge, written by benchmarks/fit_judge.py.
paraphrase:
  bias: -0.72
  answer_meant: 1.94
  words: 0.95
  lead: 1.01
  points: 1.79
  points_and_contradicts: -0.23
  entails: 2.5
  contradicts_if_brief: -1.02
  entailed_if_brief: 2.52
support:
  bias: -0.21
  entails: 2.13
  entails_from_one: 0.42
  contradicts_if_brief: 0.93
  words_together: 0.03
  names_missing: -0.88
  periods_missing: -0.03
  unmatched: -0.32
measure:
  bias: -3.31
  likeness: 1.49
  entails: 0.36
  contradicts: -1.34
  entailed: 1.14
  contradicted: -1.64
