# The kinds of subject that a company deals with, and how they are named.
# {coined} is an invented name and {town} an invented place. A leading "the" is the article that
# the name takes in a sentence. Subjects come in look-alike pairs: names with a slot differ in
# their ending, and fixed names pair up in the order given.
customer:
  label: Customer
  most: 200
  outside: true
  names: "{coined} [Group|Holdings|Trading|Industries|Enterprises|International]"
partner:
  label: Partner
  most: 60
  outside: true
  names: "{coined} [Distribution|Associates|Alliance|Commercial|Channel Services]"
competitor:
  label: Competitor
  most: 20
  outside: true
  names: "{coined} [Corporation|Global|Direct|Brands]"
supplier:
  label: Supplier
  most: 120
  outside: true
  names: "{coined} [Materials|Packaging|Components|Supplies|Industrial]"
carrier:
  label: Carrier
  most: 24
  outside: true
  names: "{coined} [Freight|Haulage|Transport|Logistics|Express]"
vendor:
  label: Vendor
  most: 80
  outside: true
  names: "{coined} [Software|Cloud|Digital|Technologies|Data]"
outsourcer:
  label: Provider
  most: 10
  outside: true
  names: "{coined} [Contact|Connect|Customer Care|Response]"
agency:
  label: Agency
  most: 24
  outside: true
  names: "{coined} [Recruitment|Talent|Staffing|Resourcing]"
adviser:
  label: Firm
  most: 30
  outside: true
  names: "{coined} [Advisory|Consulting|Partners|LLP]"
product:
  label: Product
  most: 60
  names: "{coined} [Pro|Plus|Compact|Max|Classic]"
system:
  label: System
  most: 60
  names: "{coined} [Portal|Hub|Gateway|Suite|Console]"
project:
  label: Project
  most: 40
  names: "Project {coined}"
development:
  label: Development
  most: 24
  names: "the {coined} development"
programme:
  label: Programme
  most: 20
  names: "the {coined} [programme|academy]"
campaign:
  label: Campaign
  most: 30
  names: "the {coined} campaign"
office:
  label: Office
  names: "the {town} office"
site:
  label: Site
  names: "the {town} site"
warehouse:
  label: Warehouse
  names: "the {town} [warehouse|distribution centre|depot]"
plant:
  label: Plant
  most: 8
  names: "the {town} [plant|factory]"
centre:
  label: Centre
  most: 8
  names: "the {town} [support|service|contact] centre"
division:
  label: Division
  most: 10
  names: "the {coined} division"
subsidiary:
  label: Subsidiary
  names: "{coined} [Ltd|BV|GmbH|Inc]"
territory:
  label: Territory
  most: 24
  names: "the {town} territory"
market:
  label: Market
  most: 20
  names: |
    the Austrian market
    the Australian market
    the Swedish market
    the Swiss market
    the Slovak market
    the Slovenian market
    the Irish market
    the Icelandic market
    the Polish market
    the Portuguese market
    the Danish market
    the Dutch market
    the Latvian market
    the Lithuanian market
    the Finnish market
    the French market
    the Canadian market
    the Chilean market
    the Belgian market
    the Bulgarian market
