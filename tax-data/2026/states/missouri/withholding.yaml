withholding:
  wages:
    name: Wages subject to withholding
    excludes: [retirement, health, hsa]
    evidence:
      status: published
      grade: C
      sources: [withholding-formula-2026, withholding-copies]
      note: The state takes its wages from the federal definition.

  certificate:
    name: Form MO W-4
    lowerBy: fixedWithholding
    fields:
      - name: status
        type: choice
        description: Withholding status
        choices:
          - { value: single, meaning: also married filing separately, aliases: [separate] }
          - { value: married-spouse-works, aliases: [married-two-earners] }
          - { value: married-spouse-does-not-work, aliases: [married-one-earner] }
          - { value: head, meaning: head of household }
        assumed: { single: single, married: married-spouse-does-not-work, hoh: head }
        ifBothWork: married-spouse-works
      - name: fixedWithholding
        type: dollars
        description: A reduced amount to withhold from each check in place of the formula, line 3
    notFiled: { description: Single., entries: { status: single } }
    evidence: { status: published, grade: W, sources: [withholding-formula-2026, withholding-copies], note: 'That this form may be used to withhold less (lowerBy) is model knowledge, which no source confirmed.' }

  method:
    name: Withholding method
    basis: annual
    rowsStart: above
    rounding: { result: dollar }
    evidence: { status: published, grade: W, sources: [withholding-formula-2026, withholding-copies] }

  deductions:
    - id: standard-deduction
      name: Standard deduction
      rule: fixed
      cases:
        - { when: { status: [married-spouse-does-not-work] }, amount: 32200 }
        - { when: { status: [head] }, amount: 24150 }
        - { amount: 16100 }
      evidence: { status: published, grade: W, sources: [withholding-formula-2026, withholding-copies] }

  taxes:
    - id: rates
      name: Tax by the rate table
      rule: table
      cases:
        - table:
            - { over: 0, base: 0, rate: 0% }
            - { over: 1348, base: 0, rate: 2% }
            - { over: 2696, base: 27, rate: 2.5% }
            - { over: 4044, base: 61, rate: 3% }
            - { over: 5392, base: 101, rate: 3.5% }
            - { over: 6740, base: 148, rate: 4% }
            - { over: 8088, base: 202, rate: 4.5% }
            - { over: 9436, base: 263, rate: 4.7% }
      evidence:
        status: published
        grade: W
        sources: [withholding-formula-2026, withholding-copies]
        note: The bases are derived, by rounding each full bracket's tax to the dollar as the agency's example does.

  bonus:
    - id: bonus
      name: Supplemental rate
      rule: flat
      rate: 4.7%
      evidence: { status: published, grade: C, sources: [withholding-formula-2026, withholding-copies] }

residentWithholding:
  name: Withholding from residents who work elsewhere
  rule: excess
  evidence: { status: published, grade: C, sources: [missouri-residents] }
