id: apartment-site-delay
company: 터울림건설
persona: 공사관리본부장
language: ko
question: "솔개울 아파트 현장의 공사가 왜 늦어졌고, 준공과 원가에 어떤 영향이 있습니까?"
insights:
  - id: extra-cost
    text: "솔개울 현장에서는 2026년 3분기에 공기 지연으로 24억 원의 추가 공사비가 발생했다."
    source: xlsx
  - id: progress-rate
    text: "솔개울 현장의 공정률은 2026년 9월 말 기준 61.8%이다."
    source: pptx
  - id: concrete-halt
    text: "한돌레미콘은 2026년 7월에 솔개울 현장에 대한 레미콘 공급을 14일 동안 중단했다."
    source: email
  - id: completion-date
    text: "솔개울 아파트의 준공 예정일은 2027년 11월 26일이다."
    source: pdf
  - id: delay-cause
    text: "공사 지연의 가장 큰 원인은 지반 조사에서 놓친 암반이 터파기 도중에 발견된 것이다."
    source: docx
  - id: subcontractor-decision
    text: "본사 공정회의는 골조 협력업체를 세움찬건업으로 교체하기로 결정했다."
    source: wiki
distractors:
  - id: draft-extra-cost
    text: "원가팀이 철회한 가집계는 솔개울 현장의 2026년 3분기 추가 공사비를 9억 원으로 추정했다."
    mimics: extra-cost
    source: xlsx
  - id: march-progress
    text: "2026년 3월 말 기준 솔개울 현장의 공정률은 44%였다."
    mimics: progress-rate
    source: pptx
  - id: handeul-halt
    text: "한돌레미콘과 다른 회사인 한들레미콘은 2026년 7월에 타 건설사 현장에 대한 공급을 3일 동안 중단했다."
    mimics: concrete-halt
    source: web
  - id: old-completion
    text: "개정 공정표로 대체된 최초 공정표상 솔개울 아파트의 준공 예정일은 2027년 6월 30일이었다."
    mimics: completion-date
    source: pdf
  - id: wage-rumour
    text: "임금 체불에 항의한 인부들의 작업 거부가 공사 지연의 원인이라는 소문이 있으나 사실로 확인되지 않았다."
    mimics: delay-cause
    source: chat
  - id: calendar-contest
    text: "터울림건설은 2027년 사내 달력에 실을 가족 그림 공모전을 열었다."
    source: wiki
