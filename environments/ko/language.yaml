# How Korean spells figures, dates and periods. Keys that English has too are explained there.
name: Korean
script: HANGUL
models: multilingual
environment: ko-manufacturing
company: {description: 국내 중견 기업., trade: 기업 서비스, goods: 당사 제품, company: "{coined}그룹"}
faker: ko_KR
# Family names whose usual spelling in an address is not the standard romanisation.
romanised: {김: kim, 이: lee, 박: park, 최: choi, 정: jung, 강: kang, 조: cho, 윤: yoon, 임: lim, 오: oh, 신: shin, 권: kwon,
  안: ahn, 유: yoo, 류: ryu, 고: ko, 문: moon, 노: noh, 곽: kwak, 성: sung, 우: woo, 구: koo, 심: shim, 나: na, 주: joo}
# For the Latin words in a Korean text.
stemmer: english
# In a phrase, <이/가> is its first form if the text before it, in decomposed letters, matches.
# The first key that fits that form gives the pattern. Digits and Latin letters count as they are said.
agreement:
  으: '[\u11a8-\u11ae\u11b0-\u11c2036MNmn]$'
  .*: '[\u11a8-\u11c2013678LMNRlmn]$'
# Letters that the index holds in overlapping pairs, so that a word is found whatever is joined to it.
paired: 가-힣
# What a word may end in without becoming another word: particles, the copula and the endings of verbs.
# Syllables that also end nouns (평가, 회의, 결과) need two before them. White space is ignored.
endings: >-
  (?:(?<=\w\w)(?:이|가|의|과|와|도|로|만|나|란|라|며|고|님|들|별|째|엔|요|씩|뿐|랑|측|지|게|기|인|일|임|다|시|적)
  |은|는|을|를|에서|에게|에|께서|으로|로서|로써|부터|까지|보다|처럼|마다|조차|밖에|만큼|대로
  |이?라고|이?라는|이?라면|이?라서|이며|이고|이다|이나|인데|인지|인가|이?에요|예요|입니다|입니까|였|이었
  |습니다|습니까|[았었겠]|(?<=[았었였했됐겠있없졌렸났왔갔쳤])(?:어|음|죠|네|던|[다고나지기])|지만|으며|으나|으면|으니|므로|는데|는지|면서|어서|어야|다고|다는|다면|도록|나요|세요|십시오
  |(?<=\w\w)(?:[하되][다고며면여어지기게니]?|[했됐해돼한된할될함됨]|[합됩]니[다까]|시[키켰킨]|드[리렸립]니?|서|야)
  ){1,6}
# Regular expressions for a name, which no capital marks. `own` is the part that it may be shortened to.
names:
  - >-
    (?!(?:고객|상담|배송|외부|내부|해당|기존|신규|위탁|전체|국내|해외|온라인|모바일|사내|자체|생산|주요|관련|동종|경쟁|사후|유료|무료|방문|정기|핵심|일부|다른|클라우드|정보|업무|사무|통합|보안|운영|관리|인사|회계|재고|주문|결제|구매|식품|제조|유통|건설|영업|생활|소형|대형|냉동|가공|간편|모든)[가-힣]?\b|(?:고객|상담|배송|구매|제조|물류|국제|정보|온라인|냉[동장]|가공|건강|자동차|반도체|첨단|포장))
    (?P<own>[가-힣]{2,5}?)
    (?:서비스|텔레콤|물류|통운|운수|운송|특송|택배|로지스|로지스틱스|상사|산업|유통|건설|홀딩스|기업|소재|정밀|패키징|화학|금속|컨택|커넥트|서치|피플|커리어|코리아|파트너스|앤컴퍼니
    |전자|전기|테크놀로지|테크|시스템즈|솔루션즈?|소프트|네트웍스|정보통신|통신|식품|푸드|제약|바이오|메디칼|리빙|에너지|중공업|기계|공업|물산|은행|증권|보험|캐피탈|카드|마트|리테일|백화점|해운|항공|제지|철강|컨설팅|클라우드|데이터|랩스?|그룹|엔지니어링|인터내셔널|글로벌|미디어|커머스|병원|대학교|익스프레스|디자인|시큐리티|모빌리티|팩토리|콜센터|레미콘|시멘트|유지|프린팅|인쇄|텍|기공|포장|제과|제분|농산|수산|축산|섬유|제강|조선|중기|설비|게임즈|스튜디오|에듀|코스메틱)
  - (?<=['‘「『])[^\s'’」』\d][^'’」』]{1,14}(?=['’」』])
  - (?P<own>제?\d{1,5}(?:공장|라인|호선|호기|호점|센터|사업장))
  - >-
    (?P<own>서울|부산|대구|인천|광주|대전|울산|세종|수원|성남|판교|용인|화성|평택|안산|시흥|이천|김포|파주|고양|안성|군포|부천|여주|천안|아산|청주|충주|음성|진천|오송|오창|당진|서산|원주|춘천|강릉
    |전주|군산|익산|여수|순천|광양|목포|포항|구미|경주|창원|김해|양산|거제|진주|제주|강남|송도|하노이|호찌민|상하이|도쿄)[ ]?
    (?:제?\d)?(?:공장|라인|현장|물류센터|배송센터|상담센터|고객센터|센터|사무소|사업장|지점|지사|법인|매장|창고|연구소|점)
  - >-
    (?:(?:제갈|남궁|황보|선우|독고)[가-힣]{1,2}|[봉제지나채위기라왕금육인모어은편용예경부피형계사복태목감음빈동온호범좌팽승간상김이박최정강조윤장임한오서신권황안송류전홍고문양손배백허유남심노하곽성차주우구민진엄원천방공현함변염여추도소석선설마길연표명반왕옥맹탁][가-힣]{2})(?<!본부|센터|사업|담당)(?<![팀실과부차을를는의에])(?<!전략|정보|구매|조달|안전|고객|배송|공장|현장|성장|유통|연구|공정|부문|그룹)
    (?=[ ]?(?:대표|사장|전무|상무|이사|본부장|실장|센터장|팀장|부장|차장|과장|대리|주임|책임|수석|선임|매니저|변호사|님|씨)(?![사회점]))
months: 1월, 2월, 3월, 4월, 5월, 6월, 7월, 8월, 9월, 10월, 11월, 12월
weekdays: 월요일, 화요일, 수요일, 목요일, 금요일, 토요일, 일요일
spelling:
  day: "{year}년 {month} {day}일"
  day_of_year: "{month} {day}일"
  month: "{year}년 {month}"
  quarter: "{year}년 {number}분기"
  half: "{year}년 {ordinal}반기"
  year: "{year}년"
  during: "{period}"
  at_end: "{period} 말 기준"
  of: 의
  money: "{amount}{gap}{symbol}"
  counted: "{amount}{unit}"
  name: "{family}{given}"
  groups: {조: 1000000000000, 억: 100000000, 만: 10000}
  units:
    minutes: [분, 분]
    hours: [시간, 시간]
    days: [일, 일]
    weeks: [주, 주]
    months: [개월, 개월]
  symbols: {KRW: 원}
ordinals: {상: 1, 하: 2}
numbers: {한: 1, 두: 2, 세: 3, 네: 4, 다섯: 5, 여섯: 6, 일곱: 7, 여덟: 8, 아홉: 9, 열: 10, 스무: 20, 스물: 20, 서른: 30, 마흔: 40,
  쉰: 50, 예순: 60, 일흔: 70, 여든: 80, 아흔: 90}
scales: {천: 1000, 만: 10000, 백만: 1000000, 천만: 10000000, 억: 100000000, 십억: 1000000000, k: 1000, m: 1000000}
# Numbers in groups of four places, in digits or in words: 3억 2천만, 3.2억, 320백만, 삼억 이천만.
myriads:
  digits: {일: 1, 이: 2, 삼: 3, 사: 4, 오: 5, 육: 6, 칠: 7, 팔: 8, 구: 9}
  places: {천: 1000, 백: 100, 십: 10}
  groups: {조: 1000000000000, 억: 100000000, 만: 10000}
idioms: {만 하루: 1 days, 꼬박 하루: 1 days, 이틀: 2 days, 사흘: 3 days, 나흘: 4 days, 닷새: 5 days, 엿새: 6 days, 여드레: 8 days,
  아흐레: 9 days, 열흘: 10 days, 열하루: 11 days, 열이틀: 12 days, 열사흘: 13 days, 열나흘: 14 days, 하루 반: 36 hours,
  보름: 15 days, 일주일: 7 days, 한 달 반: 45 days, 석 달: 3 months, 넉 달: 4 months,
  반년: 6 months, 1년 반: 18 months, 한 시간 반: 90 minutes}
fractions: {절반: 50}
units:
  percent: "%, ％, 퍼센트, 프로"
  points: "%p, %포인트, 퍼센트포인트, 퍼센트 포인트, 포인트"
  KRW: ₩, ￦, KRW, 원
  USD: US$, $, USD, 달러
  EUR: €, EUR, 유로
  JPY: ¥, JPY, 엔
  seconds: 초
  minutes: 분
  hours: 시간, h
  days: 일, 영업일, 근무일
  weeks: 주, 주일
  months: 개월, 달
  years: 년, 개년
  kilograms: kg, 킬로그램
  tonnes: 톤, t
  gigabytes: GB
  terabytes: TB
  kilometres: km, 킬로미터
  kilowatt-hours: kWh
  megawatt-hours: MWh
# What is counted. It belongs to the figure, and is no unit that could disagree with another.
counters: 건, 명, 개, 개사, 개소, 곳, 대, 회, 점, 통, 장, 매, 석, 배, 종, 부, 편, 벌, 차례, 팔레트, 상자, 박스, 품목, 계정, 주년, 분의,
  번, 마리, 가구, 세대, 권, 병, 잔, 채, 척, 병상, 객실, 가지, 군데
# Digits that number a thing and count nothing: 2공장, 3107호선.
numbering: \d[가-힣]|\d+[호조]
bounds:
  about: 약, 대략, 거의, ~, ≈
  over: 최소, 적어도, >, ≥
  under: 최대, <, ≤
# The same after the figure.
bounds_after:
  about: 가량, 정도, 안팎, 내외, 쯤, 수준, 남짓, 가까이, 에 가까, 에 육박, 에 근접, 선
  over: 이상, 초과, 넘, 이 넘, 가 넘, 을 넘, 를 넘, 을 웃, 를 웃, 을 상회, 를 상회, 을 초과, 를 초과
  under: 미만, 이하, 을 밑, 를 밑, 에 못 미
dates:
  - '(?:<year>|[''’]?<yy>)년 ?<mm>월 ?<day>일'
  - '<year>[-/.] ?<mm>[-/.] ?<day>(?:T[\d:]+Z?)?'
  - '[''’]<yy>\. ?<mm>\. ?<day>'
  - '<yy>\.<mm>\.<day>'
  - '<mm>월 ?<day>일'
periods:
  - '(?P<from_year>\d{4})년 ?<mm>월 ?(?:부터|~|∼|-|–) ?<year>년 ?<to_mm>월'
  - '(?:<year>년 ?)?<mm>월? ?(?:부터|~|∼|-|–) ?<to_mm>월'
  - '(?:<year>(?:년도?|\.)? ?|[''’]?<yy>년 ?)?(?:제)?<quarter>(?:/4 ?|사)?분기'
  - '(?:<year>(?:년도?)? ?|[''’]?<yy>년 ?)?<ordinal>(?P<of_two>반기)'
  - '<year>년?[ -]?Q<quarter>'
  - 'Q<quarter>(?![.:)] )(?: <year>)?'
  - '<quarter>Q(?: ?<yy>)?'
  - '(?:<year>년 ?|[''’]?<yy>년 ?)?<mm>월'
  - '<year>(?:-|\. ?)<mm>(?![-.]\d)'
  - '[''’]<yy>년'
  - '(?P<year>199\d|20[0-4]\d)(?:년도?|(?![,.]\d| ?%|[가-힣]))'
ratios:
  - '<whole> ?분의 ?<digits>'
  - '<whole> ?[가-힣]{1,2} (?:중|가운데) <digits> ?[가-힣]{1,2} ?꼴'
minus: 마이너스
future: 예정, 예상, 전망, 계획, 목표, 만료, 기한, 마감, 초안, 연기, 연장, 해야, 예산
deadline: 까지, 부터
past: 았, 었, 였, 했, 됐, 졌, 렸, 쳤
stop_words: >-
  그, 이, 저, 것, 수, 등, 및, 또는, 또한, 그리고, 그러나, 하지만, 중, 때, 더, 즉, 약, 총, 우리, 당사, 저희, 대한, 대해, 위한, 위해, 통해, 따른,
  따라, 관한, 있, 있다, 없이, 하, 되, 한, 할, 된, 될, 했, 됐, 한다, 된다, 합니다, 됩니다, 하고, 하며, 해, 이다, 입니다, 였, 은, 는, 을, 를, 가,
  의, 에, 와, 과, 로, 으로, 에서, 도, 만, 까지, 부터, 다, 인, 것이, 것으, 것이다, 그것, 이것, 무엇, 어떤, 얼마, 얼마나, 어떻게, 왜, 누구, 언제, 주, 알려
abbreviations: {감사합니다.: 감사합니다!, 네: 넵, "네,": "넵,"}
wary_words: 초안, 전망, 예상, 소문, 잠정, 철회, 폐기, 이전, 종전, 추정, 미확인, 가안
# What joins a sentence to the one before it, where no small letter shows that.
quotatives: 라고, 라는, 라며, 라면, 이라, 하는, 하고, 고 하
denials: 근거가 없, 근거 없, 거짓, 틀리, 틀린, 틀렸, 잘못, 오류, 착오, 무시, 정정, 취소, 사실이 아, 사실과 다, 그렇지 않, 맞지 않, 확인되지, 불확실, 의심, 가정, 농담, 무효, 더 이상, 확정
columns:
  question: 질문, 질의, 문항
  insight: 인사이트, 정답, 답, 답변, 사실, 핵심 사실
  distractor: 오답, 함정, 방해 정보, 디스트랙터
  id: 시나리오, 과제
  source: 출처
  distractor source: 오답 출처
  persona: 질문자, 직책, 페르소나
  company: 회사, 회사명
  language: 언어
