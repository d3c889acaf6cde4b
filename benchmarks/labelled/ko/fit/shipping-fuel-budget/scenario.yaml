id: shipping-fuel-budget
company: 한물결해운
persona: 재무팀장
language: ko
question: "선박 연료비가 예산을 넘긴 이유는 무엇이고, 자금 계획에서 무엇을 챙겨야 합니까?"
insights:
  - id: fuel-overrun
    text: "한물결해운의 2026년 4분기 선박 연료비는 예산을 38억 5,000만 원 초과했다."
    source: xlsx
  - id: hedge-ratio
    text: "한물결해운은 2027년 상반기 연료 소요량의 24.6%를 헤지했다."
    source: pptx
  - id: collection-days
    text: "화주 도래샘철강은 2026년 4분기에 운임을 평균 21일 늦게 지급했다."
    source: xlsx
  - id: loan-maturity
    text: "가온누리은행에서 빌린 운영자금 대출의 만기는 2027년 8월 20일이다."
    source: pdf
  - id: overrun-cause
    text: "연료비 초과의 주된 원인은 항만 혼잡으로 밀린 일정을 맞추려고 선박들이 속도를 높여 운항한 것이다."
    source: docx
  - id: surcharge-decision
    text: "이사회는 모든 장기 운송 계약에 유류할증료 조항을 넣기로 의결했다."
    source: email
distractors:
  - id: forecast-overrun
    text: "재무팀이 철회한 잠정 전망은 2026년 4분기 선박 연료비의 예산 초과액을 15억 원으로 보았다."
    mimics: fuel-overrun
    source: email
  - id: hanmulgil-hedge
    text: "한물결해운과 지분 관계가 없는 한물길해운은 2027년 상반기 연료 소요량의 70%를 헤지했다."
    mimics: hedge-ratio
    source: web
  - id: earlier-collection
    text: "2025년 2분기에 도래샘철강은 운임을 평균 4일 늦게 지급했다."
    mimics: collection-days
    source: xlsx
  - id: old-loan-maturity
    text: "변경 약정으로 대체된 원 약정서에는 가온누리은행 운영자금 대출의 만기가 2027년 2월 26일로 되어 있었다."
    mimics: loan-maturity
    source: pdf
  - id: theft-rumour
    text: "급유 업체가 주유량을 속여 연료비가 예산을 넘었다는 확인되지 않은 소문이 선원들 사이에 있다."
    mimics: overrun-cause
    source: chat
  - id: beach-cleanup
    text: "한물결해운 신입 사원들은 2026년 10월에 영도 해변 정화 활동을 했다."
    source: web
