note: >-
  New York City taxes its residents. Yonkers taxes its residents and those who work there.

sources:
  no-source:
    title: General knowledge, which no source that was read confirms
  it-201:
    title: Form IT-201 instructions
    url: https://www.tax.ny.gov/pdf/current_forms/it/it201i.pdf
  nys-50-t-nyc:
    title: NYS-50-T-NYC (1/26), New York City withholding tax tables and methods
    url: https://www.tax.ny.gov/pdf/publications/withholding/nys50_t_nyc.pdf
  nys-50-t-y:
    title: NYS-50-T-Y (1/26), Yonkers withholding tax tables and methods
    url: https://www.tax.ny.gov/pdf/publications/withholding/nys50_t_y.pdf
  policyengine:
    title: PolicyEngine US parameters, August 2026
    url: https://github.com/PolicyEngine/policyengine-us
  openbooks:
    title: US payroll tables of the openbooks project, August 2026
    url: https://github.com/braedonsaunders/openbooks
  form-it-201-instructions:
    title: Form IT-201 instructions, as PolicyEngine US cites it
  tax-law-1310:
    title: Tax Law 1310, as PolicyEngine US cites it
  form-it-215-instructions:
    title: Form IT-215 instructions, as PolicyEngine US cites it
  form-it-216-instructions:
    title: Form IT-216 instructions, as PolicyEngine US cites it

aliases:
  New York City:
    - NYC
    - New York
    - Manhattan
    - Brooklyn
    - Queens
    - Bronx
    - Staten Island
    - New York County
    - Kings County
    - Queens County
    - Bronx County
    - Richmond County

credits:
  - id: city
    places: [New York City]
    rules:
      - id: city-household-credit
        name: New York City household credit
        stage: credit
        when: { status: [single] }
        amount: [{ from: 0, value: 15 }, { above: 10000, value: 10 }, { above: 12500, value: 0 }]
        evidence: { status: published, grade: U, sources: [form-it-201-instructions, policyengine] }
      - id: city-family-household-credit
        name: New York City household credit for a family
        stage: credit
        when: { status: [married, hoh] }
        per: person
        amount:
          - { from: 0, value: 30 }
          - { above: 15000, value: 25 }
          - { above: 17500, value: 15 }
          - { above: 20000, value: 10 }
          - { above: 22500, value: 0 }
        evidence: { status: published, grade: U, sources: [form-it-201-instructions, policyengine] }
      - id: city-tax-elimination-credit
        name: New York City income tax elimination credit
        stage: tax
        rule: left-out
        when:
          has: dependents
          lines: { tax: { above: 0 }, investment-income: { upTo: 10000 }, federal-agi: { upTo: { single: 51512, married: 59545, hoh: 51512 } } }
        evidence:
          status: unconfirmed
          grade: E
          sources: [tax-law-1310, policyengine]
          note: The test is 5,000 above the limits that appear to apply to four people.
          caution: >-
            New York City's income tax elimination credit is not counted, because its figures were not confirmed. It
            may cancel the city's tax for a family at this income.
      - id: business-taxes
        name: New York City taxes on self-employment
        stage: tax
        rule: left-out
        when: { has: self_employment }
        evidence:
          status: unconfirmed
          grade: unverified
          sources: [no-source]
          caution: >-
            New York City's unincorporated business tax and the commuter transportation mobility tax are left out. Both
            may be due on a large profit from self-employment.
      - id: city-earned-income-credit
        name: New York City earned income credit
        stage: credit
        amount:
          of: federal-earned-income-credit
          share:
            between:
              - { at: 4999, value: 30% }
              - { at: 7499, value: 25% }
              - { at: 14999, value: 25% }
              - { at: 17499, value: 20% }
              - { at: 19999, value: 20% }
              - { at: 22499, value: 15% }
              - { at: 39999, value: 15% }
              - { at: 42499, value: 10% }
        readOn: state-agi
        refundable: true
        evidence: { status: published, grade: U, sources: [form-it-215-instructions, policyengine] }
      - id: school-credit
        name: New York City school tax credit
        stage: credit
        when: { lines: { federal-agi: { upTo: 250000 } } }
        amount: { single: 63, married: 125, hoh: 63 }
        refundable: true
        evidence: { status: published, grade: U, sources: [form-it-201-instructions, policyengine] }
      - id: school-rate-credit
        name: New York City school tax rate reduction
        stage: credit
        when: { lines: { taxable-income: { upTo: 500000 } } }
        amount: { share: 0.171%, of: taxable-income }
        refundable: true
        evidence: { status: published, grade: U, sources: [form-it-201-instructions, policyengine] }
      - id: further-school-rate-credit
        name: New York City school tax rate reduction above the first bracket
        stage: credit
        when: { lines: { taxable-income: { upTo: 500000 } } }
        # 0.228% in all.
        amount: { share: 0.057%, of: taxable-income, above: { single: 12000, married: 21600, hoh: 14400 } }
        refundable: true
        evidence: { status: published, grade: U, sources: [form-it-201-instructions, policyengine] }
      - id: city-care-credit
        name: New York City dependent care credit
        stage: credit
        per: { dependents: { below: 4 } }
        amount: { share: 75%, of: { rule: care-credit }, dividedBy: { dependents: { below: 13 } } }
        phaseOut: { by: straight-line, above: 25000, span: 5000 }
        refundable: true
        evidence: { status: published, grade: U, sources: [form-it-216-instructions, policyengine] }

taxes:
  - id: new-york-city-tax
    name: income tax
    kind: graduated
    level: city
    reaches: residents
    only: annual
    excludes: [401k, 403b, 457b, simple, health, hsa, dependent_care_fsa, transit, parking]
    followsState: true
    place: New York City
    method: marginal
    brackets:
      single:
        - { from: 0, rate: 3.078% }
        - { from: 12000, rate: 3.762% }
        - { from: 25000, rate: 3.819% }
        - { from: 50000, rate: 3.876% }
      married:
        - { from: 0, rate: 3.078% }
        - { from: 21600, rate: 3.762% }
        - { from: 45000, rate: 3.819% }
        - { from: 90000, rate: 3.876% }
      hoh:
        - { from: 0, rate: 3.078% }
        - { from: 14400, rate: 3.762% }
        - { from: 30000, rate: 3.819% }
        - { from: 60000, rate: 3.876% }
    evidence:
      status: published
      grade: C
      sources: [it-201, policyengine]
      note: >-
        Unchanged since 2017.

  - id: new-york-city-withholding
    name: income tax
    kind: withholding-table
    level: city
    reaches: residents
    only: check
    withheldAsIncomeTax: true
    excludes: [401k, 403b, 457b, simple, health, hsa, dependent_care_fsa, transit, parking]
    place: New York City
    allowancesField: cityAllowances
    extraField: cityExtraWithholding
    bonusRate: 4.25%
    periods:
      weekly:
        deduction: { single: 96.15, married: 105.75, hoh: 96.15 }
        allowance: 19.25
        table:
          - { over: 0, base: 0, rate: 2.05% }
          - { over: 154, base: 3.15, rate: 2.8% }
          - { over: 167, base: 3.54, rate: 3.25% }
          - { over: 288, base: 7.46, rate: 3.95% }
          - { over: 481, base: 15.06, rate: 4.15% }
          - { over: 1154, base: 43, rate: 4.25% }
      biweekly:
        deduction: { single: 192.30, married: 211.50, hoh: 192.30 }
        allowance: 38.50
        table:
          - { over: 0, base: 0, rate: 2.05% }
          - { over: 308, base: 6.31, rate: 2.8% }
          - { over: 334, base: 7.08, rate: 3.25% }
          - { over: 577, base: 14.92, rate: 3.95% }
          - { over: 962, base: 30.12, rate: 4.15% }
          - { over: 2308, base: 86, rate: 4.25% }
      semimonthly:
        deduction: { single: 208.35, married: 229.15, hoh: 208.35 }
        allowance: 41.65
        table:
          - { over: 0, base: 0, rate: 2.05% }
          - { over: 333, base: 6.83, rate: 2.8% }
          - { over: 362, base: 7.67, rate: 3.25% }
          - { over: 625, base: 16.17, rate: 3.95% }
          - { over: 1042, base: 32.63, rate: 4.15% }
          - { over: 2500, base: 93.17, rate: 4.25% }
      monthly:
        deduction: { single: 416.70, married: 458.30, hoh: 416.70 }
        allowance: 83.30
        table:
          - { over: 0, base: 0, rate: 2.05% }
          - { over: 667, base: 13.67, rate: 2.8% }
          - { over: 725, base: 15.33, rate: 3.25% }
          - { over: 1250, base: 32.33, rate: 3.95% }
          - { over: 2083, base: 65.25, rate: 4.15% }
          - { over: 5000, base: 186.33, rate: 4.25% }
      annual:
        deduction: { single: 5000, married: 5500, hoh: 5000 }
        allowance: 1000
        table:
          - { over: 0, base: 0, rate: 2.05% }
          - { over: 8000, base: 164, rate: 2.8% }
          - { over: 8700, base: 184, rate: 3.25% }
          - { over: 15000, base: 388, rate: 3.95% }
          - { over: 25000, base: 783, rate: 4.15% }
          - { over: 60000, base: 2236, rate: 4.25% }
      daily:
        deduction: { single: 19.25, married: 21.15, hoh: 19.25 }
        allowance: 3.85
        table:
          - { over: 0, base: 0, rate: 2.05% }
          - { over: 31, base: 0.63, rate: 2.8% }
          - { over: 33.5, base: 0.71, rate: 3.25% }
          - { over: 57.5, base: 1.49, rate: 3.95% }
          - { over: 96, base: 3.01, rate: 4.15% }
          - { over: 231, base: 8.6, rate: 4.25% }
    evidence:
      status: published
      grade: W
      sources: [nys-50-t-nyc, openbooks]
      note: >-
        The publication's eight worked examples reproduce. That pre-tax deductions reduce the base as they do the
        state's is unverified.

  # On a bonus this gives the published 1.95975%, which is 16.75% of the state's 11.7%.
  - id: yonkers-resident-surcharge
    name: resident surcharge
    kind: share-of-state-tax
    level: city
    reaches: residents
    place: Yonkers
    extraField: yonkersExtraWithholding
    rate: 16.75%
    evidence: { status: published, grade: B, sources: [nys-50-t-y, openbooks] }

  - id: yonkers-nonresident-tax
    name: nonresident earnings tax
    kind: rate-after-exclusion
    level: city
    reaches: commuters
    withheldAsIncomeTax: true
    excludes: [401k, 403b, 457b, simple, health, hsa, dependent_care_fsa, transit, parking]
    place: Yonkers
    extraField: yonkersExtraWithholding
    rate: 0.5%
    periods:
      weekly:
        dueFrom: 77
        exclusion:
          - { from: 77, value: 58 }
          - { from: 192, value: 38 }
          - { from: 385, value: 19 }
          - { from: 577, value: 0 }
      biweekly:
        dueFrom: 154
        exclusion:
          - { from: 154, value: 115 }
          - { from: 385, value: 77 }
          - { from: 769, value: 38 }
          - { from: 1154, value: 0 }
      semimonthly:
        dueFrom: 167
        exclusion:
          - { from: 167, value: 125 }
          - { from: 417, value: 83 }
          - { from: 833, value: 42 }
          - { from: 1250, value: 0 }
      monthly:
        dueFrom: 333
        exclusion:
          - { from: 333, value: 250 }
          - { from: 833, value: 167 }
          - { from: 1667, value: 83 }
          - { from: 2500, value: 0 }
      annual:
        dueFrom: 4000
        exclusion:
          - { from: 4000, value: 3000 }
          - { from: 10000, value: 2000 }
          - { from: 20000, value: 1000 }
          - { from: 30000, value: 0 }
      daily:
        dueFrom: 15
        exclusion:
          - { from: 15, value: 12 }
          - { from: 38, value: 8 }
          - { from: 77, value: 4 }
          - { from: 115, value: 0 }
    evidence:
      status: published
      grade: B
      sources: [nys-50-t-y, openbooks]
      note: >-
        The exclusions are grade C. The annual estimate uses the annual withholding column.
