paraphrase: {bias: -6, similarity: 3, answer_meaning: 6, answer_words: 2, all_words: 1, entails: 2, entailed: 2, contradicts: -4, contradicted: -3}
support: {bias: -5, words_nearby: 3, words_anywhere: 3, words_missing: -1, names_missing: -1.5, periods_missing: -1.5, similarity: 2, anchored: 2, polarity_differs: -4}
