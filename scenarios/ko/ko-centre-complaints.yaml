id: ko-centre-complaints
language: ko
domain: customer-service
persona: 고객지원 팀장
cast: {centre: centre}
period: last quarter
question: >-
  {centre}에 고객 불만이 쌓이고 있다는 이야기가 있어 증원을 건의할지 판단하려고 합니다. {period}의 평균 대기 시간과
  첫 상담 해결률, 그리고 그 분기 말에 답변하지 못하고 남은 불만 민원이 몇 건이었는지 확인해 주세요. 가장 많이 접수되는
  불만 사유와 상담사들이 그만두는 주된 이유, 다음 정원 심의일도 함께 정리해 주세요.
insights:
  - id: wait
    measure: service-centres.wait
    distractors: [draft, other-scope]
  - id: first-contact
    measure: service-centres.first-contact
    distractors: [look-alike, forecast]
  - id: backlog
    measure: service-centres.backlog
    distractors: [other-period, draft]
  - id: complaint-reason
    measure: service-centres.complaint-reason
    distractors: [rumour, look-alike]
  - id: leaving-reason
    measure: service-centres.leaving-reason
    distractors: [rumour, off-topic]
  - id: staffing-review
    measure: service-centres.staffing-review
    distractors: [superseded]
