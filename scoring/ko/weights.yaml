# Logistic weights of the offline judge, written by benchmarks/fit_judge.py.
paraphrase:
  bias: -2.15
  answer_meant: 2.67
  words: 2.09
  lead: 2.11
  points: 1.56
  points_and_contradicts: -1.19
  entails: 1.77
  contradicts_if_brief: -1.52
  entailed_if_brief: 2.86
support:
  bias: -0.15
  entails: 2.64
  entails_from_one: 0.11
  contradicts_if_brief: 1.16
  words_together: 0.13
  names_missing: -0.89
  periods_missing: -0.14
  unmatched: -0.12
measure:
  bias: -2.47
  likeness: 0.66
  entails: 0.33
  contradicts: -1.32
  entailed: 1.02
  contradicted: -1.47
