incomeTax:
  wages:
    name: California wages
    # California does not recognize HSAs.
    excludes: [retirement, health, 403b, 457b, simple, pension, dependent_care_fsa, transit, parking]
    evidence: { status: published, grade: U, sources: [instructions-2025, policyengine, pay-items-guides] }

  rates:
    name: Income tax rates
    brackets:
      single:
        - { from: 0, rate: 1% }
        - { from: 11456, rate: 2% }
        - { from: 27157, rate: 4% }
        - { from: 42861, rate: 6% }
        - { from: 59498, rate: 8% }
        - { from: 75197, rate: 9.3% }
        - { from: 384109, rate: 10.3% }
        - { from: 460927, rate: 11.3% }
        - { from: 768213, rate: 12.3% }
      married:
        - { from: 0, rate: 1% }
        - { from: 22912, rate: 2% }
        - { from: 54314, rate: 4% }
        - { from: 85722, rate: 6% }
        - { from: 118996, rate: 8% }
        - { from: 150394, rate: 9.3% }
        - { from: 768218, rate: 10.3% }
        - { from: 921854, rate: 11.3% }
        - { from: 1536426, rate: 12.3% }
      hoh:
        - { from: 0, rate: 1% }
        - { from: 22927, rate: 2% }
        - { from: 54316, rate: 4% }
        - { from: 70018, rate: 6% }
        - { from: 86654, rate: 8% }
        - { from: 102356, rate: 9.3% }
        - { from: 522385, rate: 10.3% }
        - { from: 626864, rate: 11.3% }
        - { from: 1044771, rate: 12.3% }
    evidence: { status: published, grade: R, sources: [rate-schedules-2026] }

  rules:
    - id: hsa
      name: HSA deposits
      stage: addition
      amount: { of: hsa }
      evidence: { status: published, grade: U, sources: [policyengine] }
    - id: social-security
      name: Social Security benefits
      stage: subtraction
      amount: { of: social_security }
      evidence: { status: published, grade: U, sources: [policyengine] }
    - id: unemployment
      name: Unemployment compensation
      stage: subtraction
      amount: { of: unemployment }
      evidence: { status: published, grade: U, sources: [schedule-ca, policyengine] }
    - id: standard-deduction
      name: Standard deduction
      stage: deduction
      amount: { single: 5900, married: 11800, hoh: 11800 }
      evidence: { status: published, grade: R, sources: [tax-news, indexing-memo] }
    - id: personal-exemption-credit
      name: Personal exemption credit
      stage: credit
      amount: 158
      per: filer
      phaseOut: { by: started-steps, above: { single: 260778, married: 521561, hoh: 391173 }, step: 2500, reduction: 6 }
      evidence: { status: published, grade: R, sources: [tax-news, indexing-memo] }
    - id: dependent-exemption-credit
      name: Dependent exemption credit
      stage: credit
      amount: 491
      per: dependent
      phaseOut: { by: started-steps, above: { single: 260778, married: 521561, hoh: 391173 }, step: 2500, reduction: 6 }
      evidence: { status: published, grade: R, sources: [tax-news, indexing-memo] }
    - id: age-credit
      name: Exemption credit for age and blindness
      stage: credit
      when: { age: { from: 65 } }
      per: box
      amount: 158
      phaseOut: { by: started-steps, above: { single: 260778, married: 521561, hoh: 391173 }, step: 2500, reduction: 6 }
      evidence: { status: published, grade: R, sources: [rev-tax-code-17054, policyengine] }
    - id: care-credit
      name: Dependent care credit
      stage: credit
      amount:
        of: federal-care-credit-used
        share:
          - { from: 0, value: 50% }
          - { above: 40000, value: 43% }
          - { above: 70000, value: 34% }
          - { above: 100000, value: 0% }
      evidence:
        status: unconfirmed
        grade: U
        sources: [rev-tax-code-17052-6, policyengine]
        caution: >-
          California's care credit is figured as a share of the federal one. The state's form is reported to have
          rates of its own, so the credit may differ.
    - id: surtax
      name: Surtax on income above $1 million
      stage: tax
      amount: { share: 1%, of: taxable-income, above: 1000000 }
      evidence: { status: published, grade: U, sources: [instructions-2025, policyengine] }
    - id: earned-income-credit
      name: California earned income credit
      stage: credit
      rule: two-slope-credit
      when: { earnedIncomeTests: true }
      earnedIncome: { childlessAges: { from: 18 }, investmentIncomeUpTo: 4978 }
      byChildren:
        - { rate: 6.5025%, peak: 4819, knee: 260 }
        - { rate: 28.9%, peak: 7236, knee: 657 }
        - { rate: 34%, peak: 10157, knee: 657 }
        - { rate: 38.25%, peak: 10157, knee: 657 }
      endsAt: 34020
      refundable: true
      evidence:
        status: projected
        grade: E
        sources: [rev-tax-code-17052, policyengine]
        note: >-
          2025's figures, raised by the state's index of 3.4%. The form reads a table in bands of 50. Its second look-
          up, on AGI, is from one public project's reading of the 2025 form.
    - id: young-child-credit
      name: Young child tax credit
      stage: credit
      when: { has: { rule: earned-income-credit } }
      per: { dependents: { below: 6 }, atMost: 1 }
      amount: 1229
      phaseOut: { by: rate, above: 28357, rate: 21.71% }
      readOn: earnings
      refundable: true
      evidence:
        status: projected
        grade: E
        sources: [rev-tax-code-17052-1, policyengine]
        note: >-
          2025: 1,189 and 27,425. The rate is that of 2025.
    - id: young-child-credit-without-earnings
      name: Young child tax credit with no earnings
      stage: credit
      when: { earnedIncomeTests: true, hasNo: earnings, lines: { federal-agi: { below: 34020 } } }
      earnedIncome: { investmentIncomeUpTo: 4978 }
      per: { dependents: { below: 6 }, atMost: 1 }
      amount: 1229
      refundable: true
      evidence:
        status: projected
        grade: E
        sources: [rev-tax-code-17052-1, policyengine]
        note: The earned income credit's other limits are taken to apply.
    - id: renters-credit
      name: California's renter's credit
      stage: credit
      rule: needs-a-fact
      needs: rent paid
      when: { hasNo: [property_tax, mortgage_interest], lines: { poverty-ratio: { upTo: 300% }, tax: { above: 0 } } }
      evidence: { status: unconfirmed, grade: E, sources: [policyengine], note: "The test is a rough screen, and not the law." }

  itemized:
    name: Itemized deductions
    choice: free
    replaces: [standard-deduction]
    items: [mortgage-interest, property-tax, gifts, medical]
    limit:
      phaseOut: { by: rate, above: { single: 260778, married: 521561, hoh: 391173 }, rate: 6%, largestShareLost: 80% }
    evidence:
      status: unconfirmed
      grade: R
      sources: [rev-tax-code-17077, policyengine]
      caution: >-
        California's itemized deductions use the federal floor on gifts to charity, which the state is understood not
        to have.

  separate:
    rules:
      - id: personal-exemption-credit
        name: Personal exemption credit
        stage: credit
        amount: 158
        phaseOut: { by: started-steps, above: 260778, step: 1250, reduction: 6 }
        evidence:
          status: published
          grade: derived
          sources: [ca-exemption-limits]
          note: A single filer's amount and threshold, in steps of half the width.
      - id: dependent-exemption-credit
        name: Dependent exemption credit
        stage: credit
        amount: 491
        per: dependent
        phaseOut: { by: started-steps, above: 260778, step: 1250, reduction: 6 }
        evidence:
          status: published
          grade: derived
          sources: [ca-exemption-limits]
          note: A single filer's amount and threshold, in steps of half the width.
      - id: age-credit
        name: Exemption credit for age and blindness
        stage: credit
        when: { age: { from: 65 } }
        per: box
        amount: 158
        phaseOut: { by: started-steps, above: 260778, step: 1250, reduction: 6 }
        evidence:
          status: published
          grade: derived
          sources: [ca-exemption-limits]
          note: A single filer's amount and threshold, in steps of half the width.

  nonresident:
    name: Method for a nonresident
    method: share-of-tax
    evidence: { status: published, grade: B, sources: [ca-returns, return-rules] }

  partYear:
    method: share-of-tax
    name: Method for a part-year resident
    evidence: { status: published, grade: B, sources: [ca-returns, return-rules] }

  residentCredit:
    name: Limit on the credit for tax paid to other states
    limit: share-of-tax
    evidence: { status: unconfirmed, grade: unverified, sources: [ca-returns] }

  localTaxInCredit:
    name: Whether the credit counts another state's local tax
    counts: false
    evidence: { status: unconfirmed, grade: unverified, sources: [ca-returns] }

  reverseCredit:
    name: Credit for tax paid to the home state
    residentsOf: [arizona, oregon, virginia]
    evidence: { status: published, grade: B, sources: [taxslayer-reverse-credits, freetaxusa-reverse-credits] }

communityProperty:
  name: Community property
  evidence: { status: unconfirmed, grade: unverified, sources: [publication-555], note: The publication was not opened. }
