id: hospital-nurse-turnover
company: 늘봄재병원
persona: 간호부원장
language: ko
question: "간호사들이 왜 그만두고 있으며, 병원은 어떻게 대응해야 하는가?"
insights:
  - id: replacement-cost
    text: "늘봄재병원은 2025년에 퇴사한 간호사의 대체 인력을 채용하고 교육하는 데 9억 6,000만 원을 썼다."
    source: xlsx
  - id: new-nurse-turnover
    text: "늘봄재병원 신규 간호사의 2025년 사직률은 38.4%였다."
    source: pptx
  - id: icu-leavers
    text: "2026년 상반기에 중환자실 간호사 23명이 사직했다."
    source: xlsx
  - id: allowance-start
    text: "간호사 야간근무 수당 인상은 2026년 12월 1일부터 시행된다."
    source: email
  - id: leaving-cause
    text: "퇴사자 면담 결과, 간호사 사직의 가장 큰 이유는 근무표가 예고 없이 자주 바뀌는 것이었다."
    source: pdf
  - id: taskforce-lead
    text: "간호사 이직 대책반의 책임자는 적정진료실장 탁서윤이다."
    source: wiki
distractors:
  - id: draft-cost
    text: "철회된 결산 초안은 2025년 간호사 대체 인력 채용·교육비를 4억 2,000만 원으로 잡았다."
    mimics: replacement-cost
    source: docx
  - id: lookalike-turnover
    text: "늘봄재병원과 무관한 늘봄뜰병원의 2025년 신규 간호사 사직률은 16.5%였다."
    mimics: new-nurse-turnover
    source: web
  - id: earlier-icu-leavers
    text: "2024년 상반기에는 중환자실 간호사 7명이 사직했다."
    mimics: icu-leavers
    source: xlsx
  - id: old-taskforce-lead
    text: "새 발령으로 효력을 잃은 이전 인사 명령에는 간호사 이직 대책반 책임자가 총무부장 봉재혁으로 되어 있었다."
    mimics: taskforce-lead
    source: docx
  - id: poaching-rumour
    text: "간호사들이 주로 인근 병원의 입사 축하금 때문에 그만둔다는 확인되지 않은 소문이 있다."
    mimics: leaving-cause
    source: chat
  - id: lobby-exhibition
    text: "홍보팀은 2026년 4월에 본관 로비에서 지역 작가 수채화 전시회를 열었다."
    source: wiki
