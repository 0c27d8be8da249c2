name: Iowa
abbr: IA
notes: The school district surtax is left out.

sources:
  rates-2025:
    title: IDR Announces 2025 Individual Income Tax Brackets and Interest Rates
    url: https://revenue.iowa.gov/press-release/2024-10-16/idr-announces-2025-individual-income-tax-brackets-and-interest-rates
  instructions-tax:
    title: 2025 IA 1040 Expanded Instructions, Line 5 Iowa Tax
    url: https://revenue.iowa.gov/taxes/tax-guidance/individual-income-tax/1040-expanded-instructions/iowa-tax
  instructions-credits:
    title: 2025 IA 1040 Expanded Instructions, Exemption Credits
    url: https://revenue.iowa.gov/taxes/tax-guidance/individual-income-tax/1040-expanded-instructions/exemption-credits
  policyengine:
    title: PolicyEngine US 1.817.0 parameters
    url: https://github.com/PolicyEngine/policyengine-us
  employer-guide:
    title: Iowa Individual Income Tax Withholding Formula, effective 1 January 2026
    url: https://revenue.iowa.gov/media/53/download?inline=
  withholding-copies:
    title: >-
      Transcriptions in which the withholding figures were read: open-withholding/open-withholding,
      braedonsaunders/openbooks on GitHub; two public payroll projects whose repositories were not identified
  reciprocity:
    title: Iowa Department of Revenue, Iowa-Illinois Reciprocal Agreement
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
  unemployment-ia:
    title: Iowa unemployment tax rates
    url: https://workforce.iowa.gov/employers/unemployment-insurance/unemployment-insurance-employer-handbook/unemployment-insurance-taxes
  garnishment-survey:
    title: State garnishment limits in a public payroll tax engine, mostly from summaries of the statutes
    url: https://github.com/capable78638974979473297813001-pixel/payroll-tax-engine-
  iowa-garnishment:
    title: Iowa Code 537.5105 and 642.21
    url: https://instalawyer.io/laws/iowa-code/section-64221-exemption-from
  decoupling-survey:
    title: Thomson Reuters, State decoupling from federal tax provisions
    url: https://tax.thomsonreuters.com/blog/state-decoupling-from-federal-tax-provisions
  multistate-guide:
    title: United States Country Configuration Guide (US-CCG-001), multistate annex of November 2026
  iowa-residents:
    title: Iowa withholding for residents who work elsewhere
    url: https://www.blr.com/HR-Employment/Compensation/Withholding-in-Iowa
  return-rules:
    title: A tax planner's public rules for state returns, October 2026, each citing a 2025 form line or a statute
  ia-returns:
    title: "Iowa: Iowa Code 422.8; Form IA 126"
  iowa-code-422-7:
    title: Iowa Code 422.7, as PolicyEngine US cites it
  form-ia-1040:
    title: Form IA 1040, as PolicyEngine US cites it
  iowa-code-422-12c:
    title: Iowa Code 422.12C, as PolicyEngine US cites it
  taxable-wage-rule:
    title: Iowa Administrative Code 871-23.6(3), Taxable wage
    url: https://law.cornell.edu/regulations/iowa/Iowa-Admin-Code-r-871-23-6
