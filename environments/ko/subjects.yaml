# The kinds of subject that a company deals with. See ../en/subjects.yaml for the notation.
customer: {label: 고객사, most: 200, outside: true, names: "{coined}[상사|산업|유통|건설|홀딩스|기업]"}
supplier: {label: 협력사, most: 120, outside: true, names: "{coined}[소재|정밀|패키징|화학|금속]"}
carrier: {label: 운송사, most: 24, outside: true, names: "{coined}[물류|통운|운수|특송|로지스]"}
outsourcer: {label: 위탁사, most: 10, outside: true, names: "{coined}[컨택|서비스|텔레콤|커넥트]"}
agency: {label: 채용대행사, most: 24, outside: true, names: "{coined}[서치|피플|인재개발|커리어]"}
product: {label: 제품, most: 60, names: "{coined} [프로|플러스|미니|맥스|에어]"}
system: {label: 시스템, most: 60, names: "{coined} [포털|허브|게이트웨이|플랫폼]"}
campaign: {label: 캠페인, most: 30, names: "{coined} 캠페인"}
office: {label: 사무소, names: "{town} 사무소"}
site: {label: 사업장, names: "{town} 사업장"}
warehouse: {label: 물류센터, names: "{town} [물류센터|배송센터]"}
centre: {label: 상담센터, most: 8, names: "{town} [상담센터|고객센터]"}
division: {label: 사업부, most: 10, names: "{coined} 사업부"}
subsidiary: {label: 자회사, names: "{coined}[코리아|파트너스|앤컴퍼니]"}
