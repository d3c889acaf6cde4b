# Logistic weights of the offline judge, written by benchmarks/fit_judge.py.
paraphrase:
  bias: -2.22
  answer_meant: 3.23
  words_in_paragraph: 1.88
  points: 2.5
  points_and_contradicts: -2
  lead: 1.05
  entails: 2.3
  clearly_entails: -2.34
  contradicts: 1.07
  contradicts_alone: -2.45
  entailed: 0.89
support:
  bias: 0.53
  entails: 0.93
  clearly_entails: 2.02
  contradicts: -0.61
  clearly_contradicts: -0.51
  words_nearby: 0.96
  words_anywhere: 0.62
  words_missing: -1.26
  names_missing: -1.8
  periods_missing: -2.06
  length: 1.36
  similarity: -0.61
  meaning: -1.49
  anchored: 0.06
measure:
  bias: 0.73
  likeness: 1.85
  similarity: -2.51
  entails: 0.76
  contradicts: -2.07
  entailed: 0.85
  contradicted: -0.23
