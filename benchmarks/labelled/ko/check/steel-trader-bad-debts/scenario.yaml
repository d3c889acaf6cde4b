id: steel-trader-bad-debts
company: 무쇠뜰철강상사
persona: 재무담당 상무
language: ko
question: 매출채권 부실은 얼마나 되고 왜 생겼으며, 회수와 재발 방지를 위해 무엇을 해야 합니까?
insights:
- id: write-off
  text: 무쇠뜰철강상사가 2026년 상반기에 대손 처리한 매출채권은 92억 6,000만 원이다.
  source: xlsx
- id: insured-share
  text: 2026년 6월 말 기준 당사 매출채권 중 신용보험으로 보장되는 비율은 31%이다.
  source: pptx
- id: collection-days
  text: 2026년 2분기 당사의 매출채권 평균 회수 기간은 117일이었다.
  source: xlsx
- id: filing-deadline
  text: 거래처 태산울건설의 회생 절차에서 채권 신고 기한은 2026년 11월 20일이다.
  source: pdf
- id: loss-cause
  text: 대손이 커진 원인은 영업본부가 여신 심사를 거치지 않고 거래처의 외상 한도를 올려 준 것이다.
  source: docx
- id: prepay-decision
  text: 여신위원회는 신규 거래처에는 대금을 미리 받은 경우에만 철강재를 출고하기로 결정했다.
  source: email
distractors:
- id: forecast-write-off
  text: 철회된 경영 계획 초안은 당사의 2026년 상반기 대손 처리액을 28억 원으로 전망했다.
  mimics: write-off
  source: pptx
- id: lookalike-insured
  text: 당사와 무관한 무쇠들스틸은 2026년 6월 말 기준 매출채권의 74%를 신용보험으로 보장받고 있다.
  mimics: insured-share
  source: web
- id: old-collection-days
  text: 2024년 2분기 당사의 매출채권 평균 회수 기간은 68일이었다.
  mimics: collection-days
  source: xlsx
- id: old-credit-rule
  text: 새 규정으로 대체된 종전 여신 규정은 신규 거래처에도 담보 없는 외상 출고를 허용했다.
  mimics: prepay-decision
  source: wiki
- id: embezzle-rumour
  text: 대손이 커진 것은 수금 담당자가 대금을 횡령했기 때문이라는 확인되지 않은 소문이 있다.
  mimics: loss-cause
  source: chat
- id: blood-drive
  text: 당사 임직원은 2026년 2월 본사 앞에서 단체 헌혈 행사를 열었다.
  source: email
