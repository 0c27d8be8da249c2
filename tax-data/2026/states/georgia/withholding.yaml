withholding:
  wages:
    name: Wages subject to withholding
    excludes: [retirement, health, hsa]
    evidence:
      status: published
      grade: C
      sources: [employer-guide, withholding-copies]
      note: The exclusion of 401(k) deferrals is attested. That of health premiums and HSA contributions is unverified.

  certificate:
    name: Form G-4
    lowerBy: allowances
    fields:
      - name: status
        type: choice
        description: Withholding status
        choices:
          - { value: A, meaning: single, aliases: [single] }
          - { value: B, meaning: 'married filing separately, or jointly with both working', aliases: [separate] }
          - { value: C, meaning: married filing jointly with one working }
          - { value: D, meaning: head of household, aliases: [head] }
        assumed: { single: A, married: C, hoh: D }
        ifBothWork: B
      - name: allowances
        type: allowances
        description: Dependent and adjustment allowances, lines 4 and 5 together
        assumed: 0
    notFiled: { description: 'Single, with no allowances.', entries: { status: A } }
    evidence: { status: published, grade: W, sources: [employer-guide, withholding-copies], note: 'That this form may be used to withhold less (lowerBy) is model knowledge, which no source confirmed.' }

  method:
    name: Withholding method
    basis: per-period
    rounding: { result: cent }
    evidence: { status: published, grade: W, sources: [employer-guide, withholding-copies] }

  deductions:
    - id: standard-deduction
      name: Standard deduction
      rule: fixed
      cases:
        - when: { status: [C] }
          amount: { weekly: 461.54, biweekly: 923.08, semimonthly: 1000, monthly: 2000, annual: 24000 }
        - { amount: { weekly: 230.77, biweekly: 461.54, semimonthly: 500, monthly: 1000, annual: 12000 } }
      evidence: { status: published, grade: W, sources: [employer-guide, withholding-copies], to: 2026-05-10 }
    - id: standard-deduction
      name: Standard deduction
      rule: fixed
      cases:
        - when: { status: [C] }
          amount: { weekly: 576.92, biweekly: 1153.85, semimonthly: 1250, monthly: 2500, annual: 30000 }
        - { amount: { weekly: 288.46, biweekly: 576.92, semimonthly: 625, monthly: 1250, annual: 15000 } }
      evidence: { status: published, grade: W, sources: [employer-guide, withholding-copies], from: 2026-05-11 }
    - id: allowances
      name: Allowances
      rule: per-claim
      cases:
        - each: { allowances: { weekly: 76.92, biweekly: 153.85, semimonthly: 166.67, monthly: 333.33, annual: 4000 } }
      evidence: { status: published, grade: W, sources: [employer-guide, withholding-copies], to: 2026-05-10 }
    - id: allowances
      name: Allowances
      rule: per-claim
      cases:
        - each: { allowances: { weekly: 96.15, biweekly: 192.31, semimonthly: 208.33, monthly: 416.67, annual: 5000 } }
      evidence: { status: published, grade: W, sources: [employer-guide, withholding-copies], from: 2026-05-11 }

  taxes:
    - id: rates
      name: Tax at the flat rate
      rule: flat
      cases:
        - { rate: 5.19% }
      evidence: { status: published, grade: W, sources: [employer-guide, withholding-copies], to: 2026-05-10 }
    - id: rates
      name: Tax at the flat rate
      rule: flat
      cases:
        - { rate: 4.99% }
      evidence:
        status: published
        grade: W
        sources: [employer-guide, withholding-copies]
        from: 2026-05-11
        note: HB 463 lowered the tax for all of 2026, but employers could switch only from 11 May.

  bonus:
    - id: bonus
      name: Supplemental rate
      rule: flat
      rate: 5.19%
      evidence: { status: published, grade: C, sources: [employer-guide, withholding-copies], to: 2026-05-10 }
    - id: bonus
      name: Supplemental rate
      rule: flat
      rate: 4.99%
      evidence: { status: published, grade: C, sources: [employer-guide, withholding-copies], from: 2026-05-11 }

residentWithholding:
  name: Withholding from residents who work elsewhere
  rule: none-if-withheld
  evidence: { status: published, grade: C, sources: [georgia-residents] }
