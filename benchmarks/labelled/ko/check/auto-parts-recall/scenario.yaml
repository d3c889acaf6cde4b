id: auto-parts-recall
company: 세람오토텍
persona: 품질본부장
language: ko
question: 브레이크 호스 BH-27 리콜의 규모와 원인은 무엇이고, 어떻게 마무리해야 합니까?
insights:
- id: recall-provision
  text: 세람오토텍은 브레이크 호스 BH-27 리콜 충당금으로 126억 원을 쌓았다.
  source: xlsx
- id: repair-rate
  text: 2026년 7월 말 기준 BH-27 리콜의 시정률은 43%이다.
  source: pptx
- id: vehicle-count
  text: BH-27 리콜 대상 차량은 18만 4,000대이다.
  source: pdf
- id: recall-start
  text: BH-27 리콜에 따른 무상 교체는 2026년 4월 13일에 시작됐다.
  source: email
- id: crack-cause
  text: BH-27 호스에 균열이 생긴 원인은 협력사 금오름고무가 고무 배합을 승인 없이 바꾼 것이다.
  source: docx
- id: new-supplier
  text: 구매위원회는 BH-27용 고무 원료의 공급처를 늘해랑소재로 바꾸기로 결정했다.
  source: wiki
distractors:
- id: forecast-provision
  text: 재무팀이 냈다가 철회한 초기 추계는 BH-27 리콜 충당금을 72억 원으로 예상했다.
  mimics: recall-provision
  source: pptx
- id: may-repair-rate
  text: 2026년 5월 말 기준 BH-27 리콜의 시정률은 16%였다.
  mimics: repair-rate
  source: xlsx
- id: lookalike-count
  text: 당사와 무관한 세림온오토가 실시한 브레이크 호스 리콜의 대상 차량은 5만 1,000대이다.
  mimics: vehicle-count
  source: web
- id: old-start
  text: 수정 공지로 대체된 최초 안내문에는 BH-27 무상 교체 개시일이 2026년 3월 3일로 적혀 있었다.
  mimics: recall-start
  source: docx
- id: storage-rumour
  text: BH-27 호스의 균열이 완제품을 야적장에 방치한 탓이라는 확인되지 않은 소문이 있다.
  mimics: crack-cause
  source: chat
- id: futsal-win
  text: 사내 풋살 동호회는 2026년 6월 산업단지 친선 대회에서 우승했다.
  source: email
