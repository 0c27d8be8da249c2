name: Minnesota
abbr: MN

sources:
  amounts-2026:
    title: Minnesota inflation-adjusted amounts for 2026
    url: https://www.revenue.state.mn.us/sites/default/files/2025-12/inflation-adjusted-amounts-2026.pdf
  instructions-2025:
    title: 2025 Minnesota M1 Instructions, Worksheet B for Line 4 - Standard Deduction Limitation
    url: https://www.revenue.state.mn.us/sites/default/files/2025-12/m1-inst-25.pdf#page=14
  schedule-m1mt-2025:
    title: 2025 Minnesota Schedule M1MT form, Line 22
    url: https://www.revenue.state.mn.us/sites/default/files/2025-12/m1mt-25.pdf#page=1
  statutes-268b-14:
    title: Minnesota Statutes § 268B.14
    url: https://www.revisor.mn.gov/statutes/cite/268B.14
  policyengine:
    title: PolicyEngine US 1.817.0 parameters
    url: https://github.com/PolicyEngine/policyengine-us
  configuration-guide:
    title: United States Country Configuration Guide (US-CCG-001), a payroll guide of November 2026
  employer-guide:
    title: 2026 Minnesota Income Tax Withholding Instruction Booklet and Tax Tables, page 34
    url: https://www.revenue.state.mn.us/sites/default/files/2025-12/wh-inst-26.pdf
  withholding-copies:
    title: >-
      Transcriptions in which the withholding figures were read: open-withholding/open-withholding on GitHub; the
      Microsoft Dynamics GP 2026 payroll tax update; three public payroll projects whose repositories were not
      identified
  reciprocity:
    title: 'Minnesota Department of Revenue, Reciprocity: Employee Withholding'
  reciprocity-copies:
    title: Reciprocity tables of VonHoltenCodes/SlowBooks-Pro-2026 and of a public payroll configuration guide
    url: https://github.com/VonHoltenCodes/SlowBooks-Pro-2026
  significant-provisions:
    title: >-
      US Department of Labor, Significant Provisions of State Unemployment Insurance Laws, January 2026, read in two
      public transcriptions
    url: https://oui.doleta.gov/unemploy/content/sigpros/2020-2029/January2026.pdf
  open-accountants:
    title: OpenAccountants guides to US state and federal employer payroll, November 2026
  employer-calculator:
    title: A public employer-cost calculator's table of 30 states, November 2026
  state-profiles:
    title: A public payroll engine's state profiles, 20 November 2026
  policyengine-military:
    title: PolicyEngine US, the state's military pay parameters
    url: https://github.com/PolicyEngine/policyengine-us
  military-pay-calculator:
    title: A military pay calculator's table of states, on GitHub; it is known to have errors
  new-employer-copies:
    title: >-
      Surveys in which new employers' rates were read, two or more for grade B: the Department of Labor's table,
      OpenAccountants, Catalyst Works (CC BY 4.0), the guide US-CCG-001 and a public employer-cost calculator
  no-source:
    title: General knowledge, which no source that was read confirms
  unemployment-mn:
    title: Minnesota unemployment tax rates
    url: https://uimn.org/employers/wages-taxes/tax-rates/index.jsp
  garnishment-survey:
    title: State garnishment limits in a public payroll tax engine, mostly from summaries of the statutes
    url: https://github.com/capable78638974979473297813001-pixel/payroll-tax-engine-
  minnesota-garnishment:
    title: Minn. Stat. 571.922
    url: https://www.revisor.mn.gov/statutes/cite/571.922
  mn-marriage-credit:
    title: Minnesota Statutes § 290.0675
    url: https://www.revisor.mn.gov/statutes/cite/290.0675
  mn-m1ma:
    title: 2025 Minnesota Schedule M1MA, in a publisher's copy
    url: https://www.taxformfinder.org/minnesota/form-m1ma
  mn-separate-rates:
    title: Minnesota Department of Revenue, income tax rates and brackets
    url: https://www.revenue.state.mn.us/es/mndor-pp/6511?type=html
  mn-standard-deduction:
    title: Minnesota Statutes § 290.0123
    url: https://www.revisor.mn.gov/statutes/cite/290.0123
  mn-dependent-exemption:
    title: Minnesota Statutes § 290.0121
    url: https://www.revisor.mn.gov/statutes/cite/290.0121
  minnesota-residents:
    title: Minnesota withholding for residents who work elsewhere
    url: http://www.revenue.state.mn.us/residents-working-outside-minnesota
  return-rules:
    title: A tax planner's public rules for state returns, October 2026, each citing a 2025 form line or a statute
  mn-returns:
    title: "Minnesota: Minn. Stat. 290.06 subd. 2c(e), 22"
  new-employer-rates:
    title: Bloomberg Government, Minnesota releases 2026 unemployment insurance taxes and wage base
    url: https://news.bgov.com/states-of-play/minnesota-releases-2026-unemployment-insurance-taxes-wage-base
  minn-stat-290-0132:
    title: Minn. Stat. 290.0132, as PolicyEngine US cites it
  minn-stat-290-0802:
    title: Minn. Stat. 290.0802, as PolicyEngine US cites it
  minn-stat-290-0123:
    title: Minn. Stat. 290.0123, as PolicyEngine US cites it
  minn-stat-290-033:
    title: Minn. Stat. 290.033, as PolicyEngine US cites it
  minn-stat-290-0661:
    title: Minn. Stat. 290.0661, as PolicyEngine US cites it
  minn-stat-290-0671:
    title: Minn. Stat. 290.0671, as PolicyEngine US cites it
  minn-stat-290-067:
    title: Minn. Stat. 290.067, as PolicyEngine US cites it
  minn-stat-290-0122:
    title: Minn. Stat. 290.0122, as PolicyEngine US cites it
  work-in-several-states:
    title: Minnesota Unemployment Insurance Employer Handbook, Employment in more than one state
    url: https://www.uimn.org/employers/publications/emp-hbook/employment-in-more.jsp
