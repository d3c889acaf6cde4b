# Workbooks. Each part is a sheet.
scorecard:
  sources: [xlsx]
  weight: 4
  folder: 실적 집계
  open_ended: true
  cues: ["%", 비율, 평균, 합계, 총액, 청구]
  title: "{topic} [지표 집계표|현황판|KPI 현황] ({month})"
  subtitle: "[작성|집계|담당]: {me.full} {me.rank}"
  parts:
    - heading: "[총괄|요약|KPI]"
      blocks:
        - figures: subjects
          chart: 0.4
        - text: "[{data-note}|]"
    - heading: "[비고|특이 사항|담당자 의견]"
      blocks:
        - table: {구분: "{about}", 내용: "{fact}"}
          each: subject
          times: [3, 7]

kpi-workbook:
  sources: [xlsx]
  weight: 3
  folder: 기초 자료
  title: "{name} [월별 집계|KPI 관리표|기초 데이터] ({month})"
  parts:
    - heading: "[최근 현황|요약]"
      blocks:
        - figures: measures
    - heading: "[월별|월별 집계|월별 추이]"
      blocks:
        - figures: months
          chart: 0.5
    - heading: "[비고|참고 사항]"
      blocks:
        - bullets: |
            {sheet-note}
            [{trend}|]
            {fact}
            [{data-note}|]

ticket-export:
  needs: [requests]
  sources: [xlsx]
  weight: 1.5
  folder: 처리 내역
  title: "{topic} [요청 처리 내역|접수 처리 대장|완료 건 목록] {today.iso}"
  parts:
    - heading: "[처리 내역|접수 목록|완료 건]"
      blocks:
        - table:
            접수 번호: "REQ-{reference}"
            완료일: "{earlier}"
            "{kind}": "{name}"
            요청 내용: "{request}"
            우선순위: "[낮음|보통|보통|높음]"
            처리 결과: "{reply}"
            처리자: "{somebody.full}"
          each: subject
          times: [6, 14]
    - heading: "[비고|참고 사항]"
      blocks:
        - bullets: |
            {export-note}
            {fact}

contact-log:
  sources: [xlsx]
  weight: 1.5
  folder: 거래처 관리
  needs: [clauses]
  open_ended: true
  cues: [거래, 고객, 구매자, 수주, 실주]
  title: "{topic} [거래처 대장|접촉 이력|CRM 추출 자료] {today.iso}"
  parts:
    - heading: "[거래처|접촉 이력|CRM]"
      blocks:
        - table:
            거래처명: "{about}"
            담당자: "{owner.full}"
            최근 접촉일: "{earlier}"
            접촉 방법: "[전화|화상 회의|방문|메일]"
            기록 사항: "{fact}"
            후속 조치: "{next-contact}"
          each: subject
          times: [4, 12]

risk-register:
  needs: [risks]
  sources: [xlsx]
  weight: 1.5
  folder: 리스크 관리
  open_ended: true
  cues: [리스크, 위험, 우려, 노출]
  title: "{topic} 리스크 [대장|평가표] ({month})"
  parts:
    - heading: "[관리 대장|리스크 목록]"
      blocks:
        - table:
            리스크: "{risk}"
            발생 가능성: "[하|중|중|상]"
            영향도: "[하|중|상]"
            대응 방안: "{reply}"
            담당자: "{somebody.full}"
            점검 기한: "{soon}"
          times: [4, 8]
    - heading: "[모니터링|관찰 항목]"
      blocks:
        - table: {구분: "{about}", 확인 내용: "{fact}"}
          each: subject
          times: [2, 5]

action-tracker:
  sources: [xlsx]
  weight: 1.5
  folder: 조치 현황
  stages: [open]
  title: "{name} [조치 현황표|진행 관리표|이행 점검표] - {event.title}"
  subtitle: "{today} 기준"
  parts:
    - heading: 조치 현황
      blocks:
        - text: "{event.news}"
        - table: {조치 사항: "{action}", 담당자: "{action.owner.full}", 기한: "{action.date}", 진행 상태: "{action.state}"}
          times: [4, 4]
    - heading: "[배경|비고]"
      blocks:
        - bullets: |
            {event.reason}
            {event.detail}
            {wider} {fact}
