# Reports, papers and notes. See docs/library.md for the notation and the slots.
minutes:
  sources: [docx, wiki]
  weight: 5
  layout: memo
  folder: 회의록
  open_ended: true
  cues: [결정, 합의, 이사회, 위원회, 승인, 의결, 회의]
  title: |
    {topic} [점검|실무|정례] 회의록 ({today})
    {today} {topic} [회의록|회의 결과|실무 협의 결과]
    {department} [정례 회의록|업무 회의록|현안 회의 결과] ({today})
  parts:
    - blocks:
        - fields: {일자: "{today}", 주재: "{head.full} {head.rank}", 참석자: "{attendees}", 작성자: "{me.full} {me.rank}"}
        - text: |
            {minutes-opening}
            [{minutes-housekeeping}|]
    - heading: "{name}"
      each: subject
      times: [2, 4]
      blocks:
        - text: |
            [{minutes-item}|]
            {event.news}
            [{event.detail}|{event.reason}]
            {progress}
        - text: |
            [{figure}|]
            {fact}
            [{minutes-discussion}|]
        - bullets: "{action-line}"
          times: [1, 2]
    - heading: "[기타 안건|기타 사항|기타 및 전달 사항]"
      chance: 0.7
      blocks:
        - text: |
            [{reminder} {rule}|{minutes-other}]
            [{minutes-closing}|]

monthly-report:
  sources: [docx, pdf]
  weight: 4
  folder: 월간 보고
  open_ended: true
  cues: [평균, 합계, 총액, 비율, 실적]
  title: |
    {month} {topic} [월간 보고|현황 보고|월례 보고서]
    {department} [월간 업무 보고|월례 보고]: {topic} ({month})
  subtitle: "{head.title} [보고용|보고 자료]"
  parts:
    - heading: "[개요|보고 개요|총괄 현황]"
      blocks:
        - text: |
            {report-opening}
            {context}
            [{data-note}|]
        - figures: subjects
          chart: 0.6
    - heading: "{name}"
      each: subject
      times: [2, 4]
      blocks:
        - text: |
            [{profile}|]
            [{trend}|]
            {fact}
            [{figure}|{comment}|]
        - text: |
            {event.news}
            [{event.effect}|{event.reason}]
            {progress}
    - heading: "[리스크 및 대응|중점 관리 사항|예상 문제점 및 대책]"
      chance: 0.7
      blocks:
        - bullets: "{risk} ({response}: {reply})"
          times: [2, 3]
        - text: "[{report-closing}|]"

long-review:
  needs: [risks, terms]
  sources: [pdf, docx]
  weight: 0.7
  folder: 점검 보고
  by: head
  open_ended: true
  title: |
    {topic} [종합 진단|종합 점검|심층 분석] 보고서 ({month})
    {company} {topic} [현황과 과제|실태 진단] ({month})
  subtitle: "{department} [경영회의|이사회|임원 회의] 보고 자료"
  parts:
    - heading: "[목적 및 범위|검토 배경]"
      blocks:
        - text: |
            {report-opening}
            {method}
            {data-note}
    - heading: "[업무 체계|현행 운영 방식]"
      blocks:
        - text: |
            {context}
            {context}
            {context}
          times: [2, 3]
    - heading: "[주요 지표 비교|{kind}별 현황]"
      blocks:
        - figures: subjects
          chart: 1
    - heading: "{name}"
      each: subject
      times: [4, 20]
      blocks:
        - text: |
            {profile}
            [{profile}|]
            {trend}
            {figure}
        - figures: quarters
          chart: 0.5
        - text: |
            [{figure}|]
            {fact}
            [{comment}|]
        - figures: measures
          chance: 0.6
        - text: |
            {event.news}
            {event.detail}
            {event.reason}
            {event.effect}
            {progress}
    - heading: "[주요 리스크|리스크 및 대응 방안]"
      blocks:
        - table: {리스크: "{risk}", 대응 방안: "{reply}", 담당자: "{somebody.full}"}
          times: [4, 7]
    - heading: "[맺음말|향후 계획]"
      blocks:
        - text: |
            {report-closing}
            {report-closing}
    - heading: "[별첨|부록]: [용어 설명|용어 정의]"
      blocks:
        - bullets: "{term}: {reply}"
          times: [4, 7]

memo:
  personal: true
  sources: [docx, pdf]
  weight: 3
  layout: memo
  folder: 업무 메모
  open_ended: true
  cues: [때문, 원인, 탓, 결정, 초안]
  title: |
    {subject} 관련 [업무 메모|메모 보고|참고 사항]
    {name} [현황 메모|현황 공유|요약 보고] ({today})
    {topic} 관련 [참고 사항|업무 메모|약식 보고] ({today})
  parts:
    - blocks:
        - fields: {수신: "{you.full} {you.title}", 발신: "{me.full} {me.title}", 작성일: "{today}"}
        - text: |
            {memo-opening}
            [{profile}|{context}]
        - text: |
            [{trend}|{figure}|]
            {fact}
            [{figure}|]
            [{data-note}|{comment}|]
        - text: |
            {separately} {event.news}
            {event.detail}
            {progress}
        - text: "{memo-closing}"

decision-paper:
  sources: [docx, pdf]
  weight: 2
  folder: 검토 보고
  stages: [open]
  title: |
    {name} {event.matter} 관련 [검토 보고|추진 방안|조치 계획(안)]
    [검토 보고|추진 계획(안)]: {event.title} ({name})
  subtitle: "{head.title} [보고용|결재용]"
  parts:
    - heading: "1. [검토 배경|배경 및 경과]"
      blocks:
        - text: |
            {event.news}
            {event.reason}
            {event.detail}
        - text: |
            {event.effect}
            [{event.detail}|]
    - heading: "2. [관련 현황|일반 현황]"
      blocks:
        - text: |
            {wider}
            {fact}
            [{trend}|{figure}]
        - figures: measures
          chance: 0.4
    - heading: "3. [추진 계획|조치 방안|건의 사항]"
      blocks:
        - text: "{proposal}"
        - table: {조치 사항: "{action}", 담당자: "{action.owner.full}", 기한: "{action.date}", 진행 상태: "{action.state}"}
          times: [4, 4]
    - heading: "4. [예상 질의 및 답변|주요 질의 사항]"
      chance: 0.7
      blocks:
        - text: "Q. {event.ask} A. {reply}"
          times: [1, 3]

post-mortem:
  sources: [docx, pdf, wiki]
  weight: 2
  folder: 사후 분석
  stages: [closed]
  kinds: [incident, issue]
  title: |
    [사후 분석 보고서|원인 분석 보고서|원인 분석 및 재발 방지 대책]: {event.title} ({name})
  subtitle: "관리 번호 INC-{event.number}"
  parts:
    - blocks:
        - fields: {접수일: "{event.began}", 종결일: "{event.closed}", 담당자: "{owner.full} {owner.rank}", 확인자: "{head.full} {head.rank}"}
        - text: "[{blameless}|]"
    - heading: "[발생 개요|발생 경위]"
      blocks:
        - text: |
            {event.news}
            {event.detail}
            {event.detail}
    - heading: "[영향|업무 영향]"
      blocks:
        - text: "{event.effect}"
    - heading: "[발생 원인|원인 분석]"
      blocks:
        - text: "{event.reason}"
    - heading: "[조치 경과|일자별 조치 내역]"
      blocks:
        - table: {완료일: "{done.date}", 조치 내용: "{done}", 담당자: "{done.owner.full}"}
          times: [4, 4]
        - text: "{event.outcome}"
    - heading: "[시사점|교훈 및 개선점]"
      blocks:
        - bullets: "{event.lesson}"
          times: [2, 2]
    - heading: "[참고 사항|참고: {subject} 일반 현황]"
      blocks:
        - text: |
            {wider}
            {fact}
            [{figure}|]

audit-report:
  tells: settled
  sources: [pdf, docx]
  weight: 2
  folder: 감사
  layout: form
  stages: [closed]
  kinds: [audit]
  title: "[감사 결과 보고서|이행 점검 보고서|점검 결과 보고서]: {event.title} ({name})"
  subtitle: "관리 번호 AUD-{event.number}"
  parts:
    - heading: "1. [실시 개요|배경 및 범위]"
      blocks:
        - text: |
            {event.news}
            {event.reason}
            {method}
    - heading: "2. [주요 확인 사항|점검 내용]"
      blocks:
        - steps: "{event.detail}"
          times: [3, 4]
    - heading: "3. [열람한 관리 자료|관련 현황]"
      blocks:
        - text: |
            {fact}
            [{figure}|]
            [{data-note}|]
        - figures: measures
          chance: 0.5
    - heading: "4. [조치 결과|소관 부서 이행 내역]"
      blocks:
        - table: {조치 내용: "{done}", 담당자: "{done.owner.full}", 이행 확인일: "{done.date}"}
          times: [4, 4]
    - heading: "5. [종합 의견|결론]"
      blocks:
        - text: |
            {event.outcome}
            [시사점|향후 유의 사항]: {event.lesson}

closing-report:
  sources: [docx, wiki]
  weight: 1.5
  folder: 완료 보고
  stages: [closed]
  kinds: [renewal, launch, reorganisation, price-change]
  title: "[완료 보고|결과 보고서|종결 보고]: {event.title} ({name})"
  parts:
    - heading: "[추진 개요|결과 요약]"
      blocks:
        - text: |
            {event.news}
            {event.reason}
            {event.outcome}
    - heading: "[주요 경과|진행 중 특이 사항]"
      blocks:
        - bullets: "{event.detail}"
          times: [2, 4]
        - text: "{event.effect}"
    - heading: "[시사점|차기 진행 시 참고 사항]"
      blocks:
        - text: |
            {event.lesson}
            {event.lesson}
    - heading: "[{name} 일반 현황|{subject} 관련 기타 사항]"
      blocks:
        - text: |
            [{trend}|]
            {fact}

handover:
  personal: true
  sources: [docx]
  weight: 1.5
  layout: memo
  folder: 인수인계
  open_ended: true
  title: |
    [휴가 중|부재중] 업무 인수인계서 ({me.full}, {today})
    {topic} 인수인계서 ({month}, 인수자 {you.full})
  parts:
    - blocks:
        - fields: {인계자: "{me.full} {me.rank}", 인수자: "{you.full} {you.rank}", 확인자: "{head.full} {head.rank}", 인계일: "{today}"}
        - text: |
            {handover-opening}
            [{context}|]
    - heading: "{name}"
      each: subject
      times: [2, 3]
      blocks:
        - bullets: |
            [{profile}|]
            {event.news} {progress}
            {fact}
            [{handover-tip}|]
    - heading: "[자주 들어오는 문의|문의 응대 요령]"
      blocks:
        - text: "Q. {faq} A. {reply}"
          times: [1, 2]
        - text: "{handover-closing}"

review-note:
  sources: [docx, pdf]
  weight: 2.5
  layout: form
  folder: 점검 보고
  title: |
    {name} [정기 점검표|정기 검토서|현황 점검 결과] ({month})
    [점검 기록|검토 의견서]: {name} ({today})
  parts:
    - blocks:
        - fields: {"{kind}": "{name}", 점검자: "{me.full} {me.rank}", 점검일: "{today}", 차기 점검: "{next-review}"}
    - heading: "[주요 지표|지표 현황]"
      blocks:
        - figures: measures
    - heading: "[점검자 의견|검토 의견]"
      blocks:
        - text: |
            {profile}
            {fact}
            [{comment}|]
    - heading: "{event.title}"
      each: event
      times: [1, 2]
      blocks:
        - text: |
            {event.news}
            [{event.detail}|{event.effect}]
            {progress}

newsletter:
  tells: settled
  sources: [pdf, wiki]
  weight: 1.5
  layout: bulletin
  folder: 사보
  audience: everyone
  open_ended: true
  cues: [직원, 사우, 개소, 봉사, 기부, 구내식당, 본사, 동호회]
  title: |
    {department} [소식|소식지|뉴스레터] ({today})
    사보 {department} 편 ({today})
  subtitle: "{newsletter-strap}"
  parts:
    - blocks:
        - text: "{newsletter-opening}"
    - heading: "{subject} [소식|이야기|들여다보기]"
      each: subject
      times: [1, 2]
      blocks:
        - text: |
            [{profile}|]
            {fact}
        - text: |
            {event.news}
            {progress}
    - heading: "[궁금합니다|묻고 답하기|사우 질문함]"
      blocks:
        - text: "Q. {faq} A. {reply}"
    - heading: "[알아 두면 좋은 용어|이달의 업무 용어]"
      chance: 0.5
      blocks:
        - text: "{term}: {reply}"
    - heading: "[사내 게시판|알림 마당|사내 단신]"
      blocks:
        - bullets: "{notice}"
          times: [2, 4]

# 경위서: the person in charge accounts for an incident.
incident-statement:
  personal: true
  sources: [docx, pdf]
  weight: 1.5
  layout: form
  folder: 경위서
  stages: [open, closed]
  kinds: [incident, issue]
  title: |
    경위서: {event.title} ({name})
    {name} {event.matter} 관련 경위서
  subtitle: "관리 번호 INC-{event.number}"
  parts:
    - blocks:
        - fields: {소속: "{department}", 직위: "{me.rank}", 성명: "{me.full}", 접수일: "{event.began}", 제출처: "{head.title}"}
        - text: "{approval-incident-opening}"
    - heading: "1. [발생 경위|발생 내용]"
      blocks:
        - text: |
            {event.news}
            {event.detail}
            [{event.detail}|]
    - heading: "2. [발생 원인|파악한 원인]"
      blocks:
        - text: |
            {event.reason}
            {event.effect}
    - heading: "3. [조치 사항|조치 경과]"
      blocks:
        - text: "{progress}"
        - table: {조치 사항: "{action}", 기한: "{action.date}", 진행 상태: "{action.state}"}
          times: [4, 4]
    - heading: "4. [참고 사항|관련 현황]"
      blocks:
        - text: |
            {wider}
            {fact}
            [{figure}|]
    - heading: "5. [작성자 의견|담당자 의견]"
      blocks:
        - text: |
            {event.lesson}
            {approval-incident-pledge}
        - text: "{approval-incident-closing}"
        - fields: {작성일: "{today}", 작성자: "{me.full} (서명)"}

# 출장 보고서. The title's pair holds the account of the trip.
trip-report:
  sources: [docx, pdf]
  weight: 1.5
  layout: form
  folder: 출장 보고
  open_ended: true
  cues: [출장, 방문, 현장, 면담, 실사]
  title: "[출장 보고서|출장 결과 보고|출장 복명서]: {approval-trip}"
  parts:
    - blocks:
        - fields:
            출장자: "{department} {me.full} {me.rank}"
            동행자: "[없음|{peer.full} {peer.rank}]"
            출장일: "{earlier} (당일)"
            출장지: "[대전|대구|부산|광주|울산|창원|청주|천안|전주|원주]"
            교통편: "[고속철도|법인 차량|고속버스|개인 차량]"
            보고일: "{today}"
    - heading: "1. [출장 목적 및 수행 내용|주요 수행 업무]"
      blocks:
        - text: |
            {reply}
            {approval-trip-course}
    - heading: "2. [관련 현황|복귀 후 정리한 사항]"
      blocks:
        - text: |
            {approval-reference}
            [{profile}|]
            {fact}
            [{figure}|{trend}|]
        - text: |
            {event.news}
            {progress}
    - heading: "3. [출장자 의견|소감 및 건의]"
      blocks:
        - text: "{approval-trip-view}"
    - heading: "4. [후속 조치|향후 계획]"
      blocks:
        - bullets: "{approval-trip-next}"
          times: [2, 3]
    - heading: "5. [경비 정산|출장비]"
      chance: 0.7
      blocks:
        - text: "{approval-trip-expenses}"
