id: shipyard-subcontractor
company: 한울포조선
persona: 협력사관리 담당 상무
language: ko
question: "블록 제작 협력사 솔뫼기공과의 계약을 연장해야 하는가?"
insights:
  - id: rework-cost
    text: "솔뫼기공이 납품한 블록을 재작업하는 데 2026년 상반기에 18억 4,000만 원이 들었다."
    source: xlsx
  - id: weld-reject-rate
    text: "솔뫼기공의 2026년 2분기 용접 검사 불합격률은 7.8%였다."
    source: pdf
  - id: launch-delay
    text: "솔뫼기공의 블록 납품이 늦어져 3107호선 진수가 42일 지연됐다."
    source: pptx
  - id: contract-end
    text: "솔뫼기공과의 도급 계약은 2027년 2월 28일에 만료된다."
    source: docx
  - id: defect-cause
    text: "솔뫼기공의 용접 불량은 용접봉을 건조하지 않고 사용한 탓에 발생했다."
    source: email
  - id: volume-transfer
    text: "구매심의위원회는 솔뫼기공이 맡던 곡블록 물량을 여울목산업으로 이관하기로 결정했다."
    source: wiki
distractors:
  - id: draft-rework-cost
    text: "나중에 철회된 정산 초안에는 솔뫼기공 블록의 2026년 상반기 재작업비가 6억 5,000만 원으로 적혀 있었다."
    mimics: rework-cost
    source: xlsx
  - id: lookalike-reject-rate
    text: "솔뫼기공과는 별개 회사인 솔뫼기전의 2026년 2분기 용접 검사 불합격률은 1.9%였다."
    mimics: weld-reject-rate
    source: pdf
  - id: earlier-delay
    text: "2023년에는 솔뫼기공의 블록 납품이 늦어져 2815호선 진수가 9일 지연된 적이 있다."
    mimics: launch-delay
    source: pptx
  - id: old-contract-end
    text: "변경 계약으로 대체된 최초 계약서에는 솔뫼기공과의 도급 계약 만료일이 2026년 11월 30일로 되어 있었다."
    mimics: contract-end
    source: docx
  - id: welder-rumour
    text: "솔뫼기공의 용접 불량이 무자격 용접사를 투입한 탓이라는 확인되지 않은 소문이 돌고 있다."
    mimics: defect-cause
    source: chat
  - id: fishing-club
    text: "사내 낚시 동호회는 2026년 5월에 가족 초청 바다낚시 대회를 열었다."
    source: email
