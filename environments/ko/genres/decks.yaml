# Slide decks. Each part is a slide.
board-deck:
  sources: [pptx]
  weight: 3
  folder: 경영진 보고
  by: head
  open_ended: true
  cues: [이사회, 전망, 예산, 위원회, 경영회의]
  title: |
    {topic} [이사회|경영회의|임원 회의] 보고 ({month})
    {month} {department} [경영진 보고 자료|경영회의 자료]
  subtitle: "[보고자|발표]: {me.full} {me.title}"
  parts:
    - heading: "[보고 배경|현행 운영 방식|업무 개요]"
      blocks:
        - bullets: "{context}"
          times: [2, 3]
    - heading: "[주요 지표|총괄 현황|{kind}별 비교]"
      blocks:
        - figures: subjects
          chart: 0.7
    - heading: "{name}"
      each: subject
      times: [2, 4]
      blocks:
        - bullets: |
            [{trend}|{figure}|]
            {fact}
            {event.news} {progress}
    - heading: "[주요 리스크|예상 문제점 및 대책|리스크 및 대응 방안]"
      blocks:
        - table: {리스크: "{risk}", 대응 방안: "{reply}"}
          times: [2, 4]
    - heading: "[건의 사항|논의 요청 사항|요청 사항]"
      blocks:
        - bullets: "{board-request}"
          times: [2, 3]

business-review:
  sources: [pptx]
  weight: 3
  folder: 실적 점검
  title: "{name} [현황 점검|내부 검토 자료|심층 분석] ({month})"
  subtitle: "{department}"
  parts:
    - heading: "[일반 현황|{subject} 개요]"
      blocks:
        - bullets: "{profile}"
          times: [2, 3]
    - heading: "[지표 현황|핵심 지표]"
      blocks:
        - figures: measures
    - heading: "[월별 추이|최근 추이]"
      blocks:
        - figures: months
          chart: 0.9
    - heading: "[주요 논의 사항|검토 요점|참고 사항]"
      blocks:
        - bullets: |
            [{trend}|]
            {fact}
            [{figure}|]
    - heading: "{event.title}"
      each: event
      times: [1, 2]
      blocks:
        - bullets: |
            {event.news}
            {event.reason}
            {progress}

event-briefing:
  sources: [pptx]
  weight: 1.5
  folder: 현안 보고
  stages: [open]
  title: "{name} {event.matter} 관련 [중간 보고|경과 보고|현안 보고]"
  subtitle: "{department} [내부 보고용|현안 회의 자료]"
  parts:
    - heading: "[그간의 경과|배경]"
      blocks:
        - bullets: |
            {event.news}
            {event.reason}
            {event.effect}
    - heading: "[확인된 사항|세부 내용]"
      blocks:
        - bullets: "{event.detail}"
          times: [2, 3]
    - heading: "[추진 계획 및 진행 상황|조치 현황]"
      blocks:
        - table: {조치 사항: "{action}", 담당자: "{action.owner.full}", 기한: "{action.date}", 진행 상태: "{action.state}"}
          times: [4, 4]
    - heading: "[{name} 기타 현황|참고: {subject} 일반 현황]"
      blocks:
        - bullets: |
            [{figure}|]
            {fact}
            [{trend}|]

induction-deck:
  needs: [procedures]
  tells: settled
  sources: [pptx]
  weight: 1
  folder: 교육 자료
  open_ended: true
  title: |
    [신규 입사자를 위한|신입 사원을 위한|처음 맡는 분을 위한] {topic} 안내 ({month})
    {topic} [입문 과정|실무 기초|첫걸음] ({month})
  subtitle: "{department} [OJT 자료|직무 교육 자료]"
  parts:
    - heading: "[업무 개요|우리가 일하는 방식]"
      blocks:
        - bullets: "{context}"
          times: [3, 4]
    - heading: "[자주 쓰는 용어|필수 용어]"
      blocks:
        - table: {용어: "{term}", 뜻: "{reply}"}
          times: [3, 5]
    - heading: "[꼭 지켜야 할 사항|기본 수칙]"
      blocks:
        - bullets: "{rule}"
          times: [3, 4]
    - heading: "{procedure} [방법|절차]"
      blocks:
        - steps: "{instruction}"
          times: [12, 12]
    - heading: "[실무 사례|사례 실습]: {name}"
      blocks:
        - bullets: |
            {profile}
            {fact}
            [{figure}|]
            {exercise}
