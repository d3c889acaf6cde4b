id: ko-patching-exposure
language: ko
domain: cybersecurity
persona: 정보보호 팀장
cast: {system: system}
period: a recent quarter
question: >-
  {system}의 패치 현황을 경영진에 보고해야 합니다. {period}에 긴급 패치를 적용하는 데 평균 며칠이
  걸렸고 보안 조치 비용은 얼마나 들었는지, 그 분기 말에 미조치 취약점은 몇 건 남아 있었는지 정리해
  주세요. 패치가 늦어지는 주된 원인과 차기 모의해킹 착수일, 이 시스템의 보안 담당자가 누구인지도
  알려 주세요.
insights:
  - id: patch-time
    measure: system-security.patch-time
    distractors: [draft, other-scope]
  - id: remediation-cost
    measure: system-security.remediation-cost
    distractors: [forecast, look-alike]
  - id: open-vulnerabilities
    measure: system-security.open-vulnerabilities
    distractors: [other-period, look-alike]
  - id: patch-obstacle
    measure: system-security.patch-obstacle
    distractors: [rumour, off-topic]
  - id: next-penetration-test
    measure: system-security.next-penetration-test
    distractors: [superseded, draft]
  - id: security-lead
    measure: system-security.security-lead
    distractors: [superseded, look-alike]
