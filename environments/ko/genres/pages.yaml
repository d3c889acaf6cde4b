# Wiki pages and the public web. The web is in 한다체, so of a topic's lines it uses only {press}.
subject-page:
  tells: settled
  sources: [wiki]
  weight: 3
  folder: 기본 정보
  open_ended: true
  title: |
    {name} [개요|기본 정보|한눈에 보기] ({month})
    {topic} [참고 사항 모음|알아 둘 점] ({month})
  parts:
    - blocks:
        - fields: {문서 담당: "{me.full} {me.rank}", 업무 분야: "{topic}", 최종 확인일: "{today}"}
        - text: |
            {profile}
            {profile}
            [{wiki-note}|]
    - heading: "[주요 정보|요약]"
      blocks:
        - figures: terms
          chance: 0.6
        - bullets: |
            [{figure}|{mention}]
            {fact}
            [{figure}|]
    - heading: "[최근 이력|주요 경과]"
      blocks:
        - bullets: "{event.began}: {event.news}"
          each: event
          times: [1, 3]
    - heading: "[업무 참고|업무 처리 방식]"
      blocks:
        - text: |
            {context}
            [{context}|]

how-to:
  needs: [procedures]
  sources: [wiki, docx]
  weight: 1.2
  folder: 업무 매뉴얼
  audience: everyone
  title: "{procedure} [방법|절차|절차 안내]"
  parts:
    - blocks:
        - text: "{how-to-opening}"
    - heading: "[처리 순서|진행 절차]"
      blocks:
        - steps: "{instruction}"
          times: [12, 12]
    - heading: "[유의 사항|관련 규정]"
      blocks:
        - bullets: "{rule}"
          times: [1, 3]
        - text: "{wiki-note}"

faq:
  needs: [faq]
  sources: [wiki]
  weight: 1.2
  folder: 자주 묻는 질문
  open_ended: true
  title: "{topic} [FAQ|자주 묻는 질문|질의응답 모음] ({month})"
  parts:
    - blocks:
        - text: "{wiki-note}"
    - heading: "{faq}"
      times: [2, 4]
      blocks:
        - text: "{reply}"
    - heading: "[최근 들어온 질문|최근 문의]"
      blocks:
        - text: |
            {fact.ask}
            {fact}

glossary:
  needs: [terms]
  sources: [wiki]
  weight: 0.5
  folder: 용어집
  title: "{topic} [용어집|용어 정리|용어 해설] ({month})"
  parts:
    - blocks:
        - table: {용어: "{term}", 뜻: "{reply}"}
          times: [5, 8]
        - text: "{wiki-note}"

weekly-update:
  sources: [wiki]
  weight: 3
  folder: 주간 보고
  open_ended: true
  title: "{topic} [주간 업무 보고|주간 보고|주간 현황] ({today})"
  parts:
    - blocks:
        - text: "{weekly-opening}"
    - heading: "{name}"
      each: subject
      times: [2, 4]
      blocks:
        - bullets: |
            [{figure}|]
            {fact}
            {event.news} {progress}
    - heading: "[공지 및 예정 사항|전달 사항]"
      blocks:
        - bullets: |
            {team-notice}
            [{reminder} {rule}|]

trade-press:
  sources: [web]
  weight: 9
  layout: bulletin
  by: press
  open_ended: true
  title: "{headline}"
  parts:
    - blocks:
        - text: |
            {press}
            [{press-bridge}|]
        - text: |
            {press-turn}
            {fact}
            [{figure}|]
        - text: |
            {press}
            [{press}|]
        - text: "{press-closing}"

analyst-note:
  sources: [web]
  weight: 5
  by: press
  title: "[산업 브리프|업종 분석|데이터 리포트]: {subject} 등 주요 [동향|현황] ({month})"
  subtitle: "[리서치센터|산업분석팀] [발간|정기 간행물]"
  parts:
    - heading: "[업황 개관|시장 배경]"
      blocks:
        - text: |
            {press}
            {press}
    - heading: "{name}"
      each: subject
      times: [2, 4]
      blocks:
        - text: |
            {fact}
            [{trend}|{figure}|]
    - heading: "[유의 사항|일러두기]"
      blocks:
        - text: "{analyst-caveat}"

press-release:
  sources: [web]
  weight: 4
  by: subject
  needs: [outside]
  title: "{name}, [경영|사업|주요] 현황 [발표|공개|안내] ({month})"
  subtitle: "보도자료 ({today} 배포)"
  parts:
    - blocks:
        - text: |
            {release-opening}
            {fact}
            [{figure}|]
        - text: "{release-quote}"
    - heading: "[보도 참고 사항|취재 안내]"
      blocks:
        - text: "{release-closing}"
