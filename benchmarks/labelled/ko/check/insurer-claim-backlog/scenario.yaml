id: insurer-claim-backlog
company: 다온결손해보험
persona: 보상부문 총괄 전무
language: ko
question: 실손보험금 청구 적체는 얼마나 심각하고, 왜 생겼으며, 어떻게 풀어야 합니까?
insights:
- id: late-interest
  text: 다온결손해보험이 2026년 2분기에 실손보험금 지급 지연으로 부담한 이자는 6억 8,400만 원이다.
  source: xlsx
- id: overdue-rate
  text: 2026년 2분기 당사 실손보험 청구 중 지급 기한을 넘긴 건의 비율은 27%였다.
  source: pptx
- id: backlog-count
  text: 2026년 6월 말 기준 당사의 실손보험 미처리 청구는 3만 2,600건이다.
  source: xlsx
- id: plan-deadline
  text: 당사는 적체 해소 계획서를 2026년 10월 16일까지 감독 당국에 제출해야 한다.
  source: pdf
- id: backlog-cause
  text: 청구 적체의 원인은 서류 판독 시스템 '바로읽음'이 진료비 영수증을 잘못 인식한 데 있다.
  source: docx
- id: outsource-decision
  text: 경영위원회는 소액 청구 심사를 미르내손해사정에 위탁하기로 결정했다.
  source: email
distractors:
- id: draft-interest
  text: 집계 오류로 철회된 결산 초안에는 2026년 2분기 실손보험금 지연 이자가 2억 1,000만 원으로 적혀 있었다.
  mimics: late-interest
  source: docx
- id: prior-overdue-rate
  text: 2025년 4분기 당사 실손보험 청구 중 지급 기한을 넘긴 건의 비율은 8%였다.
  mimics: overdue-rate
  source: pptx
- id: lookalike-backlog
  text: 당사와 별개 회사인 다온길화재의 2026년 6월 말 실손보험 미처리 청구는 9,400건이다.
  mimics: backlog-count
  source: web
- id: old-deadline
  text: 후속 공문으로 대체된 최초 공문은 적체 해소 계획서의 제출 기한을 2026년 8월 28일로 정했었다.
  mimics: plan-deadline
  source: email
- id: slowdown-rumour
  text: 청구 적체가 심사 직원들의 집단 태업 때문이라는 근거 없는 소문이 사내에 돈다.
  mimics: backlog-cause
  source: chat
- id: cafeteria-menu
  text: 본사 구내식당은 2026년 4월부터 수요일마다 채식 식단을 제공한다.
  source: wiki
