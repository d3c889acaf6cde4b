# Logistic weights of the offline judge, written by benchmarks/fit_judge.py.
paraphrase:
  bias: -3.22
  similarity: -0.79
  answer_meaning: 2.7
  answer_similarity: 0.73
  answer_words: 1.98
  all_words: 1.09
  lead: 0.56
  entails: 0.83
  entailed: 2.74
  contradicts: -1.05
  contradicted: -3.86
support:
  bias: -1.79
  words_nearby: 2.41
  words_anywhere: 0.07
  words_missing: 1.0
  names_missing: -2.58
  periods_missing: -3.16
  length: -3.4
  similarity: 1.69
  meaning: 1.91
  anchored: 0.14
