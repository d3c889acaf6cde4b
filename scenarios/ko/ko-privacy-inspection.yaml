id: ko-privacy-inspection
language: ko
domain: compliance
persona: 준법지원 실장
cast: {subsidiary: subsidiary}
period: last quarter
question: >-
  {subsidiary}<이/가> 개인정보 실태 점검을 앞두고 있습니다. {period}에 열람 요구가 몇 건 들어왔고
  회신까지 평균 며칠이 걸렸는지, 그 분기 말에 보유 기간이 지난 개인정보의 비율은 얼마였는지 확인해
  주세요. 가장 많이 들어오는 개인정보 민원 유형과 내부 관리계획 승인 기한도 필요합니다. 예전 채용
  건도 소명해야 하니, 입사 지원 서류 보관 기간이 현행 기준으로 바뀌기 전에는 며칠이었는지도 알려
  주세요.
insights:
  - id: data-requests
    measure: privacy.data-requests
    distractors: [other-period, other-scope]
  - id: response-time
    measure: privacy.response-time
    distractors: [draft, look-alike]
  - id: over-retained
    measure: privacy.over-retained
    distractors: [forecast, rumour]
  - id: top-complaint
    measure: privacy.top-complaint
    distractors: [rumour, off-topic]
  - id: plan-deadline
    measure: privacy.plan-deadline
    distractors: [superseded, draft]
  - id: applicant-retention
    measure: privacy.applicant-retention
    answer: former
    distractors: [current, look-alike]
