# The organisation chart. A topic's domain is the department that does its work.
executive:
  name: Executive Office
  head: Chief Executive
  roles: [Chief of Staff, Company Secretary, Executive Assistant, Strategy Manager, Communications Manager]
sales:
  name: Sales
  head: Sales Director
  roles: [Account Manager, Sales Operations Analyst, Key Account Manager, Channel Manager, Territory Manager, Bid Manager, Sales Coordinator]
customer-service:
  name: Customer Service
  head: Head of Customer Service
  roles: [Service Manager, Customer Service Team Leader, Quality Coach, Resource Planner, Escalations Specialist, Service Analyst]
cybersecurity:
  name: Information Security
  head: Chief Information Security Officer
  roles: [Security Analyst, Security Engineer, Identity and Access Manager, Security Assurance Lead, Security Architect, Security Awareness Lead]
compliance:
  name: Risk and Compliance
  head: Head of Compliance
  roles: [Compliance Manager, Privacy Analyst, Internal Auditor, Health and Safety Adviser, Controls Analyst, Legal Counsel]
it-service-management:
  name: IT
  head: IT Director
  roles: [Service Delivery Manager, IT Project Manager, Software Asset Manager, Change Manager, Platform Engineer, Service Desk Lead]
finance:
  name: Finance
  head: Chief Financial Officer
  roles: [Management Accountant, Credit Controller, Finance Business Partner, Financial Analyst, Payables Supervisor, Financial Accountant]
hr:
  name: Human Resources
  head: HR Director
  roles: [HR Business Partner, Talent Acquisition Lead, Learning Manager, People Analyst, Reward Specialist, HR Adviser]
supply-chain:
  name: Supply Chain
  head: Supply Chain Director
  roles: [Transport Manager, Senior Buyer, Supply Planner, Warehouse Operations Manager, Logistics Analyst, Category Manager]
product-quality:
  name: Product and Quality
  head: Quality Director
  roles: [Quality Engineer, Product Manager, Production Manager, Development Lead, Continuous Improvement Lead, Quality Analyst]
market-analysis:
  name: Marketing and Insight
  head: Marketing Director
  roles: [Market Analyst, Campaign Manager, Competitive Intelligence Lead, Insight Manager, Brand Manager, Marketing Executive]
workplace:
  name: Facilities
  head: Head of Facilities
  roles: [Facilities Manager, Office Manager, Workplace Coordinator, Maintenance Supervisor, Front of House Lead]
