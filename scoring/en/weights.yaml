# Logistic weights of the offline judge, written by benchmarks/fit_judge.py.
paraphrase:
  bias: -4.61
  answer_words_meant: 3.64
  answer_clause_meant: 0.27
  answer_similarity: 0.63
  words_in_claim: 0.92
  words_in_paragraph: 2.72
  lead: 0.9
  entails: 2.04
  entailed: 2.25
  contradicts: -0.43
  contradicted: -3.97
support:
  bias: -1.8
  words_nearby: 2.65
  words_anywhere: -2.19
  words_missing: 0.09
  names_missing: -2.95
  periods_missing: -4.24
  length: -3.94
  similarity: 3.4
  meaning: 3.38
  anchored: 0.62
