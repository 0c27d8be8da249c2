name: Montana
abbr: MT

sources:
  publication-1-2026:
    title: 2026 Montana Publication 1
    url: https://revenuefiles.mt.gov/files/Forms/Publication-1/Publication-1-2026.pdf
  sb-399:
    title: Montana Senate Bill 399 (2021)
    url: https://leg.mt.gov/bills/2021/SB0399/SB0399_3.pdf#page=31
  policyengine:
    title: PolicyEngine US 1.817.0 parameters
    url: https://github.com/PolicyEngine/policyengine-us
  employer-guide:
    title: Montana Employer and Information Agent Guide with Tax Tables, 2026
    url: https://revenuefiles.mt.gov/files/Forms/Montana_Employer_and_Information_Agent_Guide_with_Tax_Tables.pdf
  withholding-copies:
    title: >-
      Transcriptions in which the withholding figures were read: open-withholding/open-withholding,
      braedonsaunders/openbooks on GitHub; the Microsoft Dynamics GP 2026 payroll tax update; two public payroll
      projects whose repositories were not identified
  reciprocity:
    title: Montana Department of Revenue, North Dakota Reciprocity Agreement
  reciprocity-copies:
    title: Reciprocity tables of VonHoltenCodes/SlowBooks-Pro-2026 and of a public payroll configuration guide
    url: https://github.com/VonHoltenCodes/SlowBooks-Pro-2026
  significant-provisions:
    title: >-
      US Department of Labor, Significant Provisions of State Unemployment Insurance Laws, January 2026, read in two
      public transcriptions
    url: https://oui.doleta.gov/unemploy/content/sigpros/2020-2029/January2026.pdf
  configuration-guide:
    title: United States Country Configuration Guide (US-CCG-001), a payroll guide of November 2026
  state-profiles:
    title: A public payroll engine's state profiles, 20 November 2026
  new-employer-copies:
    title: >-
      Surveys in which new employers' rates were read, two or more for grade B: the Department of Labor's table,
      OpenAccountants, Catalyst Works (CC BY 4.0), the guide US-CCG-001 and a public employer-cost calculator
  military-pay-calculator:
    title: A military pay calculator's table of states, on GitHub; it is known to have errors
  experts123-military:
    title: An undated answer on Montana's tax on military pay, at experts123.com
  no-source:
    title: General knowledge, which no source that was read confirms
  unemployment-mt:
    title: Montana unemployment tax rates
    url: https://uid.dli.mt.gov/_docs/contributions-bureau/Rate-Explanation.pdf
  decoupling-survey:
    title: Thomson Reuters, State decoupling from federal tax provisions
    url: https://tax.thomsonreuters.com/blog/state-decoupling-from-federal-tax-provisions
  montana-residents:
    title: Montana withholding for residents who work elsewhere
    url: http://www.bizfilings.com/toolkit/sbg/tax-info/payroll-taxes/obligations/montana-income-tax-withholding-requirements.aspx
  return-rules:
    title: A tax planner's public rules for state returns, October 2026, each citing a 2025 form line or a statute
  mt-returns:
    title: "Montana: Form 2 Schedules II, III"
  nfc-wages:
    title: National Finance Center, the state's withholding formula, March 2025
    url: https://help.nfc.usda.gov/bulletins/2025/1742489685.htm
  payroll-tax-engine:
    title: Data files of the payroll-tax-engine project, August to November 2026
    url: https://github.com/capable78638974979473297813001-pixel/payroll-tax-engine-
  montana-garnishment:
    title: Montana Law Help, What is wage garnishment?
    url: https://www.montanalawhelp.org/resource/what-wage-garnishment
  montana-garnishment-guide:
    title: A summary of Montana's debt laws
    url: http://www.bcsalliance.com/debt1_montana.html
  mca-title-15-chapter-30:
    title: MCA title 15, chapter 30, as PolicyEngine US cites it
  mca-15-30-2318:
    title: MCA 15-30-2318, as PolicyEngine US cites it
  wage-transfer-guide:
    title: Namely, State Unemployment Insurance Wage Transfer
    url: https://vensure.clientspace.net/Namely/Content/Namely%20Files/Payroll/State%20Unemployment%20Insurance.htm
