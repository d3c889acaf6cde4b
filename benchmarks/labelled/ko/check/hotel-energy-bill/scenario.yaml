id: hotel-energy-bill
company: 누리솔호텔앤리조트
persona: 경영지원본부장
language: ko
question: 호텔 에너지 비용은 어떤 상황이며, 줄이려면 무엇부터 챙겨야 합니까?
insights:
- id: energy-cost
  text: 누리솔호텔앤리조트의 2026년 상반기 에너지 비용은 47억 3,000만 원이었다.
  source: xlsx
- id: hvac-share
  text: 2026년 상반기 당사 전력 사용량에서 냉난방 설비가 차지한 비중은 58%였다.
  source: pptx
- id: payback
  text: 히트펌프 도입 사업의 투자비 회수 기간은 42개월로 산정됐다.
  source: pdf
- id: contract-end
  text: 가람빛에너지와 맺은 열 공급 계약은 2027년 3월 31일에 만료된다.
  source: docx
- id: gas-cause
  text: 속초점의 가스 사용량이 급증한 원인은 지하 온수 배관의 누수였다.
  source: email
- id: saving-owner
  text: 에너지 절감 사업의 총괄 책임자는 탁윤재 시설본부장이다.
  source: wiki
distractors:
- id: forecast-cost
  text: 연초에 작성했다가 철회한 전망 자료는 당사의 2026년 상반기 에너지 비용을 36억 원으로 내다봤다.
  mimics: energy-cost
  source: pptx
- id: old-hvac-share
  text: 2023년 상반기 당사 전력 사용량에서 냉난방 설비가 차지한 비중은 41%였다.
  mimics: hvac-share
  source: xlsx
- id: lookalike-payback
  text: 당사와 무관한 숙박업체 누리봄호텔은 자사 히트펌프의 투자비 회수 기간을 19개월로 산정했다.
  mimics: payback
  source: web
- id: old-contract-end
  text: 변경 계약으로 대체된 종전 계약서에는 가람빛에너지 열 공급 계약의 만료일이 2026년 11월 15일로 적혀 있다.
  mimics: contract-end
  source: pdf
- id: sauna-rumour
  text: 속초점의 가스 사용량 급증이 사우나를 밤새 무단 가동한 탓이라는 확인되지 않은 소문이 있다.
  mimics: gas-cause
  source: chat
- id: hiking-club
  text: 사내 산악회는 2026년 5월 소백산에서 정기 산행을 했다.
  source: email
