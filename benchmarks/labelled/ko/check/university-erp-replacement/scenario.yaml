id: university-erp-replacement
company: 한울재대학교
persona: 기획처장
language: ko
question: 차세대 ERP 교체 사업은 어디까지 왔고, 개통 전에 무엇을 챙겨야 합니까?
insights:
- id: contract-sum
  text: 한울재대학교가 이든마루정보기술과 맺은 차세대 ERP 구축 계약의 금액은 83억 5,000만 원이다.
  source: pdf
- id: migration-rate
  text: 2026년 8월 말 기준 차세대 ERP의 데이터 이관 진척률은 64%이다.
  source: xlsx
- id: parallel-run
  text: 기존 ERP와 차세대 ERP의 병행 운영 기간은 12주로 확정됐다.
  source: docx
- id: go-live
  text: 차세대 ERP의 개통일은 2027년 2월 22일로 확정됐다.
  source: email
- id: delay-cause
  text: 차세대 ERP 사업이 지연된 원인은 단과대학마다 회계 계정 코드가 서로 달랐기 때문이다.
  source: pptx
- id: payroll-decision
  text: 정보화추진위원회는 급여 모듈을 이번 ERP 교체 범위에서 제외하기로 결정했다.
  source: wiki
distractors:
- id: draft-sum
  text: 철회된 사업 계획 초안은 차세대 ERP 구축 계약 금액을 59억 원으로 잡았다.
  mimics: contract-sum
  source: docx
- id: may-migration
  text: 2026년 5월 말 기준 차세대 ERP의 데이터 이관 진척률은 22%였다.
  mimics: migration-rate
  source: xlsx
- id: lookalike-parallel
  text: 본교와 무관한 한울채전문대학은 ERP를 교체하면서 신구 시스템을 5주 동안 병행 운영했다.
  mimics: parallel-run
  source: web
- id: old-go-live
  text: 개정판으로 대체된 옛 일정표에는 차세대 ERP 개통일이 2026년 11월 9일로 적혀 있다.
  mimics: go-live
  source: pptx
- id: staff-rumour
  text: 차세대 ERP 사업 지연이 수행사가 개발자를 다른 사업으로 빼돌린 탓이라는 미확인 소문이 있다.
  mimics: delay-cause
  source: chat
- id: arboretum
  text: 교내 수목원은 2026년 4월에 야생화 정원을 새로 열었다.
  source: email
