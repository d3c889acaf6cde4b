# The organisation chart. A topic's domain is the department that does its work.
# The last word of a job title is the rank by which that person is addressed.
executive:
  name: 경영기획실
  head: 대표이사
  roles: [경영기획 부장, 전략 담당 차장, 비서실 과장, 홍보 담당 과장, 이사회 사무국 대리]
sales:
  name: 영업본부
  head: 영업 본부장
  roles: [법인영업 과장, 영업관리 대리, 주요고객 담당 차장, 대리점 담당 과장, 입찰 담당 대리, 영업지원 주임]
customer-service:
  name: 고객지원팀
  head: 고객지원 팀장
  roles: [상담운영 과장, 상담품질 대리, 위탁관리 차장, 고객불만 담당 과장, 상담인력 계획 대리, 고객경험 분석 주임]
cybersecurity:
  name: 정보보호팀
  head: 정보보호 팀장
  roles: [보안관제 대리, 보안운영 과장, 계정권한 담당 대리, 보안점검 차장, 보안기획 과장, 보안교육 주임]
compliance:
  name: 준법지원실
  head: 준법지원 실장
  roles: [준법감시 과장, 개인정보 담당 대리, 내부감사 차장, 법무 과장, 내부통제 대리, 준법교육 주임]
it-service-management:
  name: 정보시스템팀
  head: 정보시스템 팀장
  roles: [시스템운영 과장, 인프라 담당 차장, 변경관리 대리, 전산지원 주임, 전산자산 담당 대리, 플랫폼 개발 과장]
finance:
  name: 재무팀
  head: 재무 팀장
  roles: [관리회계 과장, 채권관리 대리, 예산 담당 차장, 재무분석 대리, 자금 담당 과장, 결산 담당 주임]
hr:
  name: 인사팀
  head: 인사 팀장
  roles: [인사기획 차장, 채용 담당 과장, 교육 담당 대리, 인사분석 대리, 보상 담당 과장, 노무 담당 주임]
supply-chain:
  name: 구매물류본부
  head: 구매물류 본부장
  roles: [운송 담당 과장, 구매 담당 차장, 수급계획 대리, 물류센터 운영 과장, 물류분석 대리, 자재 담당 주임]
product-quality:
  name: 품질경영팀
  head: 품질경영 팀장
  roles: [품질보증 과장, 제품 담당 차장, 시장품질 대리, 신뢰성시험 과장, 공정개선 대리, 품질분석 주임]
market-analysis:
  name: 마케팅팀
  head: 마케팅 팀장
  roles: [시장조사 대리, 캠페인 담당 과장, 브랜드 담당 차장, 광고운영 대리, 마케팅기획 과장, 콘텐츠 담당 주임]
workplace:
  name: 총무팀
  head: 총무 팀장
  roles: [시설관리 과장, 사무환경 대리, 자산관리 주임, 설비 담당 차장, 총무 담당 대리]
