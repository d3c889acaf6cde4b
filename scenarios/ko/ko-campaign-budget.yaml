id: ko-campaign-budget
language: ko
domain: market-analysis
persona: 마케팅 팀장
cast: {campaign: campaign}
period: last quarter
question: >-
  {campaign}의 예산을 유지해야 할지 경영진에 보고해야 합니다. {period}에 집행한 광고비와 확보한 리드 수, 기여 매출은
  각각 얼마였고, 같은 기간 리드에 첫 연락을 하기까지 평균 몇 시간이 걸렸나요? 효율이 가장 좋은 매체가 무엇인지, 예산
  재심의는 언제인지도 알려 주세요.
insights:
  - id: media-spend
    measure: campaigns.media-spend
    distractors: [draft, other-scope]
  - id: leads
    measure: campaigns.leads
    distractors: [other-period, look-alike]
  - id: revenue-won
    measure: campaigns.revenue-won
    distractors: [forecast, superseded]
  - id: follow-up-time
    measure: campaigns.follow-up-time
    answer: none
    distractors: [rumour, look-alike]
  - id: best-channel
    measure: campaigns.best-channel
    distractors: [rumour, off-topic]
  - id: budget-review
    measure: campaigns.budget-review
    distractors: [superseded]
