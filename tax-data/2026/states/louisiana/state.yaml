name: Louisiana
abbr: LA

sources:
  bulletin-26-005:
    title: Revenue Information Bulletin 26-005
    url: https://dam.ldr.la.gov/lawspolicies/RIB%2026-005-Updated%20Withholding%20Tables.pdf
  rs-47-32:
    title: Louisiana Revised Statutes, RS 47:32 - Tax on individuals
    url: https://www.legis.la.gov/legis/Law.aspx?d=101946
  rs-47-294:
    title: Louisiana Revised Statutes, RS 47:294 - Standard deduction
    url: https://www.legis.la.gov/legis/Law.aspx?d=101761
  policyengine:
    title: PolicyEngine US 1.817.0 parameters
    url: https://github.com/PolicyEngine/policyengine-us
  employer-guide:
    title: R-1306 (1/26), Louisiana Withholding Tables and Formulas
    url: https://dam.ldr.la.gov/taxforms/1306-1-26.pdf
  withholding-copies:
    title: >-
      Transcriptions in which the withholding figures were read: open-withholding/open-withholding on GitHub; the
      Microsoft Dynamics GP 2026 payroll tax update; three public payroll projects whose repositories were not
      identified
  bulletin-26-019:
    title: Revenue Information Bulletin 26-019, 28 September 2026
    url: https://dam.ldr.la.gov/lawspolicies/RIB%2026-019.pdf
  significant-provisions:
    title: >-
      US Department of Labor, Significant Provisions of State Unemployment Insurance Laws, January 2026, read in two
      public transcriptions
    url: https://oui.doleta.gov/unemploy/content/sigpros/2020-2029/January2026.pdf
  configuration-guide:
    title: United States Country Configuration Guide (US-CCG-001), a payroll guide of November 2026
  taxslayer-military:
    title: TaxSlayer's support article on the state's tax on military income (undated)
    url: https://support.taxslayer.com
  policyengine-military:
    title: PolicyEngine US, the state's military pay parameters
    url: https://github.com/PolicyEngine/policyengine-us
  state-profiles:
    title: A public payroll engine's state profiles, 20 November 2026
  new-employer-copies:
    title: >-
      Surveys in which new employers' rates were read, two or more for grade B: the Department of Labor's table,
      OpenAccountants, Catalyst Works (CC BY 4.0), the guide US-CCG-001 and a public employer-cost calculator
  no-source:
    title: General knowledge, which no source that was read confirms
  unemployment-la:
    title: Louisiana unemployment tax rates
    url: https://www.laworks.net/Downloads/UI/WTS/2026RateTable.pdf
  publication-555:
    title: IRS Publication 555, Community Property
  louisiana-residents:
    title: Louisiana withholding for residents who work elsewhere
    url: https://revenue.louisiana.gov/WithholdingTax
  return-rules:
    title: A tax planner's public rules for state returns, October 2026, each citing a 2025 form line or a statute
  la-returns:
    title: "Louisiana: R.S. 47:33; Forms R-10606, IT-540B"
  louisiana-garnishment:
    title: Louisiana R.S. 13:3881
    url: https://getpocketlaw.com/law/state_louisiana/section-3881-general-exemptions-from-seizure_64ad24447cbe
  rs-47-44-1:
    title: R.S. 47:44.1, as PolicyEngine US cites it
  rs-47-293:
    title: R.S. 47:293, as PolicyEngine US cites it
  rs-47-297-4:
    title: R.S. 47:297.4, as PolicyEngine US cites it
  rs-47-297-8:
    title: R.S. 47:297.8, as PolicyEngine US cites it
  wage-transfer-guide:
    title: Namely, State Unemployment Insurance Wage Transfer
    url: https://vensure.clientspace.net/Namely/Content/Namely%20Files/Payroll/State%20Unemployment%20Insurance.htm
