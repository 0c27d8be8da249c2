employer:
  unemployment:
    base:
      name: Unemployment wage base
      wageCap: 47300
      evidence: { status: published, grade: B, sources: [significant-provisions, configuration-guide, state-profiles] }
    ownWagesOnly:
      name: No credit for wages that another state taxed
      evidence: { status: published, grade: B, sources: [configuration-guide, wage-transfer-guide] }
    wages:
      name: Montana unemployment tax
      excludes: []
      unconfirmed: [hsa, group_term_life]
      evidence:
        status: published
        grade: C
        sources: [payroll-tax-engine]
        note: The state's handbook counts 401(k) deferrals and section 125 benefits as wages.
    rates:
      name: Unemployment tax rates
      leastForNewEmployer: 1%
      estimateForNewEmployer: 1.1%
      range: { lowest: 0%, highest: 6.12% }
      evidence:
        status: published
        grade: C
        sources: [unemployment-mt, new-employer-copies, payroll-tax-engine]
        note: >-
          The estimate is the rate for services. Manufacturing, utilities, transport, trade and finance pay 1%, farming
          and mining 1.3%, and construction 2%.
  taxes:
    - id: montana-surcharge
      name: Montana administrative fund tax
      rule: surcharge
      rate: 0.18%
      evidence: { status: published, grade: C, sources: [unemployment-mt, new-employer-copies] }
