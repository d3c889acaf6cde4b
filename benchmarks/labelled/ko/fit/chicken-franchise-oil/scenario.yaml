id: chicken-franchise-oil
company: 꼬꼬마루푸드
persona: 구매팀장
language: ko
question: "튀김유 조달에 어떤 문제가 있으며, 공급사 해담유지와의 거래를 바꿔야 합니까?"
insights:
  - id: price-rise
    text: "해담유지는 2026년 6월에 튀김유 납품 단가를 17.2% 인상했다."
    source: xlsx
  - id: subsidy-paid
    text: "꼬꼬마루푸드는 2026년 3분기에 가맹점 튀김유 지원금으로 1억 9,500만 원을 지급했다."
    source: xlsx
  - id: stockout-days
    text: "2026년 8월에 영남 물류센터의 튀김유 재고가 5일 동안 바닥났다."
    source: email
  - id: bid-deadline
    text: "튀김유 신규 공급사 입찰은 2026년 11월 13일에 마감된다."
    source: pdf
  - id: shortage-cause
    text: "튀김유 결품은 해담유지 울산 공장의 정제 설비 화재 때문에 발생했다."
    source: docx
  - id: negotiation-lead
    text: "해담유지와의 단가 재협상은 원료구매파트 제갈윤 과장이 맡는다."
    source: wiki
distractors:
  - id: haedeun-price-rise
    text: "꼬꼬마루푸드에 납품하지 않는 별개 회사 해든유지는 2026년 6월에 튀김유 단가를 4.5% 인상했다."
    mimics: price-rise
    source: web
  - id: forecast-subsidy
    text: "이후 철회된 예산 전망은 2026년 3분기 가맹점 튀김유 지원금을 7,000만 원으로 잡았다."
    mimics: subsidy-paid
    source: pptx
  - id: earlier-stockout
    text: "2025년 2월에 영남 물류센터의 튀김유 재고가 바닥난 기간은 이틀이었다."
    mimics: stockout-days
    source: xlsx
  - id: hoarding-rumour
    text: "해담유지가 경쟁 브랜드에 물량을 빼돌려 튀김유 결품이 났다는 근거 없는 소문이 점주들 사이에 돈다."
    mimics: shortage-cause
    source: chat
  - id: old-negotiation-lead
    text: "조직 개편으로 대체된 이전 담당자 명단에는 해담유지 단가 재협상 담당이 봉시헌 차장으로 되어 있었다."
    mimics: negotiation-lead
    source: wiki
  - id: mascot-renewal
    text: "꼬꼬마루푸드는 2026년 4월에 브랜드 마스코트 디자인을 새로 바꿨다."
    source: web
