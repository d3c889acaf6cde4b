id: cosmetics-launch
company: 다온결코스메틱
persona: 브랜드마케팅 본부장
language: ko
question: "신제품 새벽이슬 앰플의 출시 성과는 어떠하며, 다음에 무엇을 해야 하는가?"
insights:
  - id: launch-sales
    text: "새벽이슬 앰플의 2026년 2분기 매출은 32억 7,000만 원이었다."
    source: xlsx
  - id: repurchase-rate
    text: "새벽이슬 앰플 구매 고객의 2026년 2분기 재구매율은 27%였다."
    source: pptx
  - id: stockout-days
    text: "새벽이슬 앰플은 2026년 5월에 자사몰에서 14일 동안 품절 상태였다."
    source: email
  - id: japan-launch
    text: "새벽이슬 앰플의 일본 출시일은 2026년 11월 12일로 확정됐다."
    source: wiki
  - id: return-cause
    text: "새벽이슬 앰플 반품의 주된 원인은 스포이트 마개가 헐거워 내용물이 새는 것이었다."
    source: pdf
  - id: bottle-supplier
    text: "상품위원회는 새벽이슬 앰플의 용기 공급사를 모래내팩으로 교체하기로 결정했다."
    source: docx
distractors:
  - id: forecast-sales
    text: "출시 전에 작성됐다가 철회된 전망 보고서는 새벽이슬 앰플의 2026년 2분기 매출을 55억 원으로 예상했다."
    mimics: launch-sales
    source: pptx
  - id: rival-repurchase
    text: "경쟁사 다온빛코스메틱이 파는 앰플의 2026년 2분기 재구매율은 44%였다."
    mimics: repurchase-rate
    source: web
  - id: august-stockout
    text: "새벽이슬 앰플은 2026년 8월에 자사몰에서 3일 동안 품절 상태였다."
    mimics: stockout-days
    source: email
  - id: old-japan-launch
    text: "새 일정표로 대체된 구 일정표에는 새벽이슬 앰플의 일본 출시일이 2026년 10월 5일로 적혀 있었다."
    mimics: japan-launch
    source: docx
  - id: rash-rumour
    text: "새벽이슬 앰플 반품이 주로 향료로 인한 피부 발진 때문이라는 미확인 소문이 있다."
    mimics: return-cause
    source: chat
  - id: parking-chargers
    text: "총무팀은 2026년 6월에 본사 지하 주차장에 전기차 충전기 8기를 설치했다."
    source: wiki
