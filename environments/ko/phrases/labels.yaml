# Short labels, names for files, and the fixed wording of the answer key.
key-actual: "{clause}다."
key-scoped: "{scope}만 놓고 보면 {clause}다."
key-forecast: "{when} {subject}{of} {measure}<은/는> {value}<으로/로> 전망됐다."
key-draft: "이후 철회된 초안에는 {when} {subject}{of} {measure}<이/가> {value}<으로/로> 적혀 있었다."
key-superseded: "지금은 대체된 이전 기록에는 {when} {subject}{of} {measure}<이/가> {value}<으로/로> 적혀 있었다."
key-asked-forecast: "{when} {subject}{of} {measure}<은/는> {value}<으로/로> 전망된다."
key-asked-former: "{subject}{of} {measure}<은/는> 이전에는 {value}<이었/였>다."
key-unanswered: "{when} {subject}{of} {measure}<은/는> 어느 문서에도 나와 있지 않다."
key-rumour: "{clause}다는 확인되지 않은 소문이 있다."
quotation: "{sent}, {sender}님이 작성:"
all-staff: 전 임직원
publication: |
  경제
  산업신문
  위클리
  비즈니스
  산업뉴스
  브리핑
  저널
  인사이트
footer: |
  {company} [- 사내용|- 대외비|- 사내 한정]
  {company} {department}
  {department} - [외부 배포 금지|대외비|무단 복제 및 반출 금지]
file-name: |
  {title}
  {title}[|_v1|_v2|(초안)|_최종]
  {today.iso}_{title}
  {title}_{me.full}
copy-mark: |
  v2 최종
  최종
  - 복사본
  진짜 최종(이걸로 사용)
  {me} 수정
stray-folder: |
  기타
  정리 필요
  새 폴더
  예전 자료
  {me} 임시
other-business: |
  일반
  기타 소식
  기타 사항
open-state: |
  진행 중
done-state: |
  완료
caption-subjects: |
  {period} {topic} 현황
  {period} {kind}별 [수치|현황]
  {period} [실적|실적 비교]
caption-measures: |
  {name} 현황({period})
  {period} {subject} [주요 수치|실적|주요 지표]
caption-periods: |
  {name} [추이|기간별 현황]
  {subject} [최근 실적|실적 추이]
caption-invoice: "{period} {subject} 청구 내역"
column-measure: 지표
column-month: 월
column-quarter: 분기
column-item: 품목
column-date: 일자
column-amount: 금액
row-total: 합계
response: |
  대응
  대응 방안
  조치 계획
next-review: |
  다음 분기
  6개월 후
  추후 협의
