# Contracts, company rules, statements of charges, letters and papers for approval.
contract:
  sources: [pdf, docx]
  weight: 2.5
  layout: form
  folder: 계약서
  needs: [clauses]
  title: "{name} [기본 계약서|거래 기본 계약서|거래 약정서] ([사본|열람용|보관용])"
  subtitle: "[출력일|사본 작성일] {today}"
  parts:
    - heading: "[계약 당사자|전문]"
      blocks:
        - text: "{contract-parties}"
    - heading: "{clause}"
      times: [6, 10]
      blocks:
        - text: "{reply}"
    - heading: "{standard-clause}"
      times: [3, 5]
      blocks:
        - text: "{reply}"
    - heading: "[통지 수령인|계약 담당자]"
      blocks:
        - fields: {"{company} 측": "{me.full} {me.title}", "{name} 측": "{contact}"}

contract-summary:
  sources: [pdf, docx]
  weight: 1.5
  layout: form
  folder: 계약서
  needs: [clauses]
  open_ended: true
  cues: [계약, 통지, 약정, 해지, 조건, 조항]
  title: |
    {name} [계약 요약서|주요 계약 조건|계약 관리 카드] ({month})
    {topic} 관련 [계약 검토 메모|계약 조건 정리] ({month})
  parts:
    - blocks:
        - text: "{summary-caveat}"
        - figures: terms
    - heading: "[관리 현황|관련 현황|담당자 메모]"
      blocks:
        - text: |
            [{figure}|]
            {fact}
            [{mention}|]
    - heading: "[주요 조항 발췌|계약서 원문 발췌]"
      blocks:
        - bullets: '{clause}: "{reply}"'
          times: [2, 4]
    - heading: "[관련 사내 규정|내부 준수 사항]"
      blocks:
        - bullets: "{rule}"
          times: [2, 3]

# Its articles are in 합니다체, as a topic's rules are.
policy:
  needs: [rules]
  tells: sentences
  sources: [pdf, docx, wiki]
  weight: 1.5
  folder: 사내 규정
  audience: everyone
  by: head
  open_ended: true
  cues: [규정, 지침, 사규, 방침, 해야, 하여야, 금지]
  title: "{topic}[ 규정| 지침|에 관한 규정| 시행 세칙] ({month} [개정|개정판])"
  subtitle: "주관 부서: {department} (책임자 {me.full} {me.rank})"
  parts:
    - heading: 제1조 (목적)
      blocks:
        - text: |
            {policy-purpose}
            {context}
    - heading: "제2조 ([적용 범위|적용 대상])"
      blocks:
        - text: "{policy-scope}"
    - heading: "제3조 ([준수 사항|업무 처리 기준])"
      blocks:
        - steps: "{rule}"
          times: [5, 10]
    - heading: "제4조 ([예외 및 관리|보칙])"
      blocks:
        - text: |
            {policy-exception}
            [{policy-review}|]
    - heading: "[부칙|부칙 및 참고 사항]"
      blocks:
        - text: "{fact}"

invoice:
  sources: [pdf]
  weight: 9
  layout: form
  folder: 거래명세서
  needs: [items]
  by: subject
  title: "{name} 거래명세서 {invoice-number}"
  parts:
    - blocks:
        - fields: {공급자: "{name}", 공급받는 자: "{company}", 수신 담당자: "{me.full} {me.rank}", 거래 기간: "{last-month}", 출력일: "{today}"}
        - figures: invoice
        - text: |
            {invoice-terms}
            [{invoice-note}|]

letter:
  sources: [docx, pdf]
  weight: 2.5
  layout: letter
  folder: 대외 발송 문서
  needs: [clauses]
  title: "{name} 앞 [업무 서신|발송 서신|서한] ({today})"
  parts:
    - blocks:
        - text: "{name} {contact} [님께|님 귀하]"
        - text: "{letter-courtesy}"
        - text: "{letter-purpose}"
        - text: "{reply}"
        - text: "{letter-closing}"
        - text: "[감사합니다|고맙습니다]."
        - text: "{company} {me.title} {me.full} [드림|올림|배상]"

# 품의서. The title's pair holds what is asked for.
approval-request:
  sources: [docx, pdf]
  weight: 2.5
  layout: form
  folder: 품의서
  open_ended: true
  cues: [품의, 결재, 기안, 승인, 집행, 예산]
  title: "품의서: {approval-matter}[의 건| 건|]"
  subtitle: "문서 번호 {department}-{reference}"
  parts:
    - blocks:
        - fields:
            기안 부서: "{department}"
            기안일: "{today}"
            기안자: "{me.full} {me.rank}"
            검토: "{peer.full} {peer.rank}"
            결재: "{head.full} {head.rank}[ (전결)|]"
        - text: "{approval-opening}"
    - heading: "1. [품의 내용|목적 및 내용]"
      blocks:
        - text: "{reply}"
    - heading: "2. [관련 현황|참고 현황]"
      blocks:
        - text: |
            {approval-reference}
            [{profile}|{context}]
            {fact}
            [{figure}|{trend}|]
        - figures: measures
          chance: 0.4
    - heading: "3. [시행 계획|일정 및 예산]"
      blocks:
        - fields:
            시행 시기: "[결재 후 즉시|{soon} 예정|결재 후 관련 부서와 협의]"
            실무 담당: "{me.full} {me.rank}"
            소요 예산: "{approval-budget}"
    - heading: "4. [기타|행정 사항]"
      blocks:
        - text: |
            {approval-condition}
            [{approval-condition}|]
            끝.

# 협조전: one department asks another for help. The title's pair holds the request.
cooperation-request:
  sources: [docx, pdf]
  weight: 1.5
  layout: memo
  folder: 협조전
  open_ended: true
  cues: [협조, 요청, 부서, 취합, 제출]
  title: "[협조전|업무 협조전]: {approval-favour}"
  parts:
    - blocks:
        - fields:
            문서 번호: "{department}-{reference}"
            수신: "[경영기획실|유관 부서장|유관 부서 실무 담당자]"
            발신: "{department}"
            담당: "{me.full} {me.rank}"
            결재: "{head.full} {head.rank}"
        - text: "{approval-favour-opening}"
    - heading: "1. [요청 사항|협조 요청 내용]"
      blocks:
        - text: "{reply}"
    - heading: "2. [참고 사항|관련 현황]"
      blocks:
        - text: |
            {approval-reference}
            [{context}|{profile}]
            {fact}
            [{figure}|]
    - heading: "3. [회신 안내|회신 기한 및 방법]"
      blocks:
        - fields: {회신 기한: "{soon}", 회신 방법: "{approval-favour-channel}"}
        - text: |
            {approval-favour-closing}
            끝.

# 공문 to the whole company. The title's pair holds the second paragraph.
# Each number stands in a line that can always be filled, so none is skipped.
official-notice:
  needs: [rules]
  tells: settled
  sources: [pdf, docx]
  weight: 1.5
  layout: letter
  folder: 공문
  audience: everyone
  by: head
  open_ended: true
  cues: [공문, 시행, 통보, 안내, 전사]
  title: "{approval-notice}"
  subtitle: "[사내 공문|공문] {department} 제{reference}호"
  parts:
    - blocks:
        - fields:
            수신: "[각 부서장|전 부서|각 본부장 및 팀장]"
            참조: "[경영기획실|부서별 실무 담당자|{topic} 담당자]"
            제목: "{title}"
        - text: "1. {approval-notice-opening}"
        - text: "2. {reply}"
        - text: |
            3. {approval-reference}
            {fact}
            [{figure}|]
        - text: |
            4. {approval-notice-rule}
            {rule}
        - text: |
            5. {approval-notice-closing}
            끝.
        - text: "{company} {me.title} {me.full} [(직인 생략)|(인)]"
        - fields: {담당: "{lead.full} {lead.rank}", 시행일: "{today}"}
