id: ko-credit-exposure
language: ko
domain: finance
persona: 재무 팀장
cast: {customer: customer}
period: a recent quarter
question: >-
  영업본부에서 {customer}<과/와>의 외상 거래를 늘리자고 하는데, 승인해도 될지 검토해 주세요.
  {period} 말 기준 연체 잔액과 기업 신용평점, 그리고 그 분기에 입금이 평균 며칠 늦었는지가 필요합니다.
  현재 여신 한도는 얼마이고 입금이 늦어지는 주된 이유는 무엇인지, 다음 여신 심사는 언제인지도 함께 알려 주세요.
insights:
  - id: overdue-balance
    measure: receivables.overdue-balance
    distractors: [draft, other-scope]
  - id: credit-score
    measure: receivables.credit-score
    distractors: [other-period, look-alike]
  - id: days-late
    measure: receivables.days-late
    distractors: [forecast, other-period]
  - id: credit-limit
    measure: receivables.credit-limit
    distractors: [superseded, rumour]
  - id: late-cause
    measure: receivables.late-cause
    distractors: [rumour, look-alike]
  - id: credit-review
    measure: receivables.credit-review
    distractors: [superseded, off-topic]
