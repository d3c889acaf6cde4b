id: bookshop-data-leak
company: 글마루섬북스
persona: 개인정보 보호책임자
language: ko
question: 회원 정보 유출 사고의 경위와 영향은 무엇이며, 어떤 후속 조치가 필요합니까?
insights:
- id: fine
  text: 글마루섬북스는 회원 정보 유출 사고로 과징금 14억 7,000만 원을 부과받았다.
  source: pdf
- id: reset-rate
  text: 2026년 8월 말 기준 유출 피해 회원 가운데 비밀번호를 변경한 비율은 62%이다.
  source: xlsx
- id: victim-count
  text: 이번 사고로 개인정보가 유출된 당사 회원은 38만 7,000명이다.
  source: docx
- id: detect-date
  text: 당사가 회원 정보 유출을 처음 인지한 날은 2026년 6월 9일이다.
  source: email
- id: leak-cause
  text: 회원 정보 유출의 원인은 퇴사한 외주 개발자의 관리자 계정을 삭제하지 않고 방치한 것이다.
  source: pdf
- id: response-lead
  text: 유출 피해 보상 업무의 총괄 책임자는 편도희 고객경험실장이다.
  source: wiki
distractors:
- id: forecast-fine
  text: 법무팀이 처분 전에 작성했다가 철회한 전망 보고서는 유출 사고 과징금을 5억 원으로 예상했다.
  mimics: fine
  source: pptx
- id: june-reset-rate
  text: 2026년 6월 말 기준 유출 피해 회원 가운데 비밀번호를 변경한 비율은 24%였다.
  mimics: reset-rate
  source: xlsx
- id: lookalike-victims
  text: 당사와 무관한 온라인 서점 글나루숲문고에서는 회원 91만 명의 개인정보가 유출됐다.
  mimics: victim-count
  source: web
- id: old-detect-date
  text: 정정본으로 대체된 최초 사고 일지에는 유출 인지일이 2026년 6월 21일로 적혀 있었다.
  mimics: detect-date
  source: docx
- id: insider-rumour
  text: 물류센터 직원이 회원 명단을 팔아넘겨 유출이 일어났다는 확인되지 않은 소문이 있다.
  mimics: leak-cause
  source: chat
- id: bike-rack
  text: 총무팀은 2026년 3월 사옥 뒤편에 자전거 보관대를 설치했다.
  source: email
