id: cosmetics-vietnam-sales
company: 여울빛코스메틱
persona: 해외영업팀장
language: ko
question: "베트남 매출이 줄어든 이유는 무엇이고, 현지 총판 라온비나와의 거래를 어떻게 해야 합니까?"
insights:
  - id: sales-drop
    text: "여울빛코스메틱의 2026년 4분기 베트남 매출은 전년 동기보다 31.5% 감소했다."
    source: xlsx
  - id: overdue-balance
    text: "총판 라온비나가 연체한 물품 대금은 2026년 12월 말 기준 4억 8,000만 원이다."
    source: xlsx
  - id: stores-lost
    text: "2026년 하반기에 베트남 매장 72곳이 '이슬결 세럼' 판매를 중단했다."
    source: pptx
  - id: drop-cause
    text: "베트남 매출 감소의 주된 원인은 온라인에서 위조품이 헐값에 유통된 것이다."
    source: docx
  - id: licence-expiry
    text: "'이슬결 세럼'의 베트남 제품 등록은 2027년 7월 15일에 만료된다."
    source: pdf
  - id: exclusive-decision
    text: "대표이사는 라온비나의 독점 판매권을 회수하기로 결정했다."
    source: email
distractors:
  - id: earlier-sales-drop
    text: "2026년 1분기 베트남 매출은 전년 동기보다 6% 감소했다."
    mimics: sales-drop
    source: xlsx
  - id: raonvita-balance
    text: "라온비나와 관계없는 태국 거래처 라온비타의 2026년 12월 말 연체 대금은 6,500만 원이다."
    mimics: overdue-balance
    source: email
  - id: draft-stores-lost
    text: "작성자가 철회한 출장 보고서 초안은 2026년 하반기에 '이슬결 세럼' 판매를 중단한 베트남 매장을 19곳으로 적었다."
    mimics: stores-lost
    source: pptx
  - id: model-rumour
    text: "광고 모델의 실언에 따른 불매 운동 때문에 베트남 매출이 줄었다는 확인되지 않은 이야기가 있다."
    mimics: drop-cause
    source: chat
  - id: old-licence-expiry
    text: "정정본으로 대체된 옛 인허가 대장에는 '이슬결 세럼'의 베트남 제품 등록 만료일이 2027년 1월 8일로 적혀 있었다."
    mimics: licence-expiry
    source: wiki
  - id: rooftop-garden
    text: "여울빛코스메틱은 2026년 5월 본사 옥상에 직원용 텃밭을 조성했다."
    source: wiki
