id: ko-product-returns
language: ko
domain: product-quality
persona: 품질보증 팀장
cast: {product: product}
period: a recent quarter
question: >-
  {product}에 품질 문제가 있는지 파악하려고 합니다. {period} 반품률과 품질 보상액으로 문제의 규모를
  정리해 주세요. 고객이 가장 많이 제기하는 불만과 불량의 근본 원인은 무엇인지, 품질 개선 대책은
  무엇으로 정해졌는지도 알려 주세요.
insights:
  - id: return-rate
    measure: field-quality.return-rate
    distractors: [other-period, draft]
  - id: quality-credits
    measure: field-quality.quality-credits
    distractors: [forecast, other-scope]
  - id: top-complaint
    measure: field-quality.top-complaint
    distractors: [look-alike, superseded]
  - id: fault-origin
    measure: field-quality.fault-origin
    distractors: [rumour, draft]
  - id: quality-response
    measure: field-quality.quality-response
    distractors: [superseded, off-topic]
