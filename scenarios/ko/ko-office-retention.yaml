id: ko-office-retention
language: ko
domain: hr
persona: 인사 팀장
cast: {office: office}
period: a recent quarter
question: >-
  {office}에 인력 이탈 방지 대책이 필요한지 임원 회의에 보고해야 합니다.
  {period}의 자발적 퇴사율과 직원 몰입도 점수는 어땠고, 퇴사자들이 가장 많이 꼽는 사유는 무엇인가요?
  이 사무소에 배정된 연간 핵심 인재 유지 예산과 다음 연봉 조정일도 확인해 주세요.
  남은 직원들의 부담도 가늠해야 하니 {coming-period}에 예상되는 연장근로수당 지급액도 알려 주세요.
insights:
  - id: turnover
    measure: workforce.turnover
    distractors: [draft, other-scope]
  - id: engagement
    measure: workforce.engagement
    distractors: [other-period, look-alike]
  - id: leaving-reason
    measure: workforce.leaving-reason
    distractors: [rumour, look-alike]
  - id: retention-fund
    measure: workforce.retention-fund
    distractors: [superseded, draft]
  - id: pay-review-date
    measure: workforce.pay-review-date
    distractors: [superseded, off-topic]
  - id: overtime-cost
    measure: workforce.overtime-cost
    answer: forecast
    distractors: [other-period, look-alike]
