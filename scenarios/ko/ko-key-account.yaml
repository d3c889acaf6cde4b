id: ko-key-account
language: ko
domain: sales
persona: 영업 본부장
cast: {customer: customer}
period: a recent quarter
question: >-
  {customer}<과/와>의 재계약 협상을 앞두고 어디까지 양보할지 정해야 합니다. {period}에 이 고객사를 상대로 올린 매출액과
  적용한 평균 할인율은 얼마였나요? 공급 계약 만료일과 재계약의 최대 위험 요인, 고객사의 최우선 요구 사항도 알려 주세요.
  거래를 키울 여지가 있는지도 보고 싶으니 {customer}<이/가> 발표한 중기 투자 규모도 확인해 주세요.
insights:
  - id: revenue
    measure: accounts.revenue
    distractors: [forecast, other-period]
  - id: discount
    measure: accounts.discount
    distractors: [draft, other-scope]
  - id: contract-end
    measure: accounts.contract-end
    distractors: [superseded, look-alike]
  - id: renewal-threat
    measure: accounts.renewal-threat
    distractors: [rumour, off-topic]
  - id: negotiating-demand
    measure: accounts.negotiating-demand
    distractors: [superseded, draft]
  - id: investment-plan
    measure: accounts.investment-plan
    source: web
    distractors: [rumour, look-alike]
