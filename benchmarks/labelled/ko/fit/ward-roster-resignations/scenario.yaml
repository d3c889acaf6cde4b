id: ward-roster-resignations
company: 늘봄해솔병원
persona: 인사팀장
language: ko
question: "신규 간호사가 왜 떠나고 있으며, 그 비용과 대책은 무엇입니까?"
insights:
  - id: quit-cause
    text: "신규 간호사가 사직하는 가장 큰 이유는 근무표가 예고 없이 자주 바뀌는 것이다."
    source: docx
  - id: quit-rate
    text: "늘봄해솔병원의 2026년 신규 간호사 사직률은 41.3%였다."
    source: xlsx
  - id: overtime-cost
    text: "간호부는 2026년 하반기에 초과근무수당으로 5억 6,000만 원을 지출했다."
    source: xlsx
  - id: vacancy-days
    text: "2026년 4분기에 중환자실 간호사 결원을 채우는 데 평균 84일이 걸렸다."
    source: pptx
  - id: night-team-start
    text: "야간 전담 간호사 제도는 2027년 5월 3일에 시행된다."
    source: email
  - id: mentor-decision
    text: "인사위원회는 교육 전담 간호사를 환자 배정에서 제외하기로 의결했다."
    source: wiki
distractors:
  - id: poaching-rumour
    text: "신규 간호사들이 인근 병원의 입사 축하금 때문에 사직한다는 말이 돌지만 확인된 바 없다."
    mimics: quit-cause
    source: chat
  - id: haesong-quit-rate
    text: "재단이 다른 별개 기관인 늘봄해송병원의 2026년 신규 간호사 사직률은 15.2%였다."
    mimics: quit-rate
    source: web
  - id: draft-overtime
    text: "간호부의 2026년 하반기 초과근무수당을 2억 9,000만 원으로 잡은 추계 초안은 철회되었다."
    mimics: overtime-cost
    source: email
  - id: earlier-vacancy-days
    text: "2024년 4분기에는 중환자실 간호사 결원을 채우는 데 평균 30일이 걸렸다."
    mimics: vacancy-days
    source: pdf
  - id: old-night-start
    text: "새 공지로 대체된 이전 공지는 야간 전담 간호사 제도의 시행일을 2027년 1월 18일로 안내했다."
    mimics: night-team-start
    source: wiki
  - id: lobby-concert
    text: "늘봄해솔병원은 2026년 10월 본관 로비에서 가을 음악회를 열었다."
    source: web
