id: savings-bank-phishing
company: 미르내저축은행
persona: 준법감시인
language: ko
question: "보이스피싱 대응에서 무엇이 미흡했고, 감독당국에 언제까지 무엇을 보고해야 합니까?"
insights:
  - id: victim-losses
    text: "2026년 상반기 미르내저축은행 고객의 보이스피싱 피해액은 12억 7,000만 원이었다."
    source: xlsx
  - id: missed-alerts
    text: "이상거래탐지시스템 파수리는 2026년 2분기에 사기 이체의 33.6%를 탐지하지 못했다."
    source: pptx
  - id: freeze-time
    text: "2026년 5월 피해 신고 접수부터 계좌 지급정지까지 평균 90분이 걸렸다."
    source: xlsx
  - id: plan-deadline
    text: "감독당국에 개선 계획서를 제출해야 하는 기한은 2026년 10월 23일이다."
    source: pdf
  - id: delay-cause
    text: "지급정지가 늦어진 주된 원인은 야간 상담원에게 계좌를 정지할 권한이 없었기 때문이다."
    source: docx
  - id: remedy-owner
    text: "피해 고객 배상 심사는 소비자보호부 남궁선 부장이 책임진다."
    source: email
distractors:
  - id: mirinae-losses
    text: "상호가 비슷한 타사인 미리온저축은행의 2026년 상반기 고객 보이스피싱 피해액은 4억 3,000만 원이었다."
    mimics: victim-losses
    source: web
  - id: draft-missed-alerts
    text: "표본 오류로 회수된 점검 보고서 초안은 파수리의 2026년 2분기 사기 이체 미탐지율을 8%로 기재했다."
    mimics: missed-alerts
    source: email
  - id: earlier-freeze-time
    text: "2025년 9월에는 피해 신고 접수부터 계좌 지급정지까지 평균 20분이 걸렸다."
    mimics: freeze-time
    source: pptx
  - id: outage-rumour
    text: "외주 개발자가 서버 설정을 잘못 건드려 지급정지가 늦어졌다는 미확인 소문이 사내 메신저에 돌았다."
    mimics: delay-cause
    source: chat
  - id: old-remedy-owner
    text: "지금은 폐지된 구 업무분장표에는 피해 고객 배상 심사 책임자가 법무실 편도윤 실장으로 되어 있었다."
    mimics: remedy-owner
    source: wiki
  - id: coal-donation
    text: "미르내저축은행 임직원은 2026년 1월 연탄 5,000장을 기부했다."
    source: web
