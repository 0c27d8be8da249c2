// Questions with a whole return, a Form W-2, a special worker or a budget, for a release that has their figures.

const SPECIAL_TERMS = [
  { workerType: 'minister', earnings: [{ kind: 'housing_allowance', amount: 18_000, per: 'year' }] },
  { workerType: 'active_duty', earnings: [{ kind: 'special_pay', amount: 150 }] },
  { nonresidentAlien: true, treaty: 'india_student' },
  { age: 56, lastYearWages: 170_000, pretax401kPct: 0.25 },
  { hsaPretax: 400, hsaCoverage: 'self', employerHsaAnnual: 750 },
  { holidayPay: 'after', withheldPerCheck: { federal: 310 } },
];

export function returnQuestions(state, { taxYear, states, incomeKinds, expenseKinds }, thrown) {
  const { whole, chance, pick, dollars, some } = thrown;
  const several = (most, make) => Array.from({ length: whole(1, most) }, make);
  const dateIn = (month) => `${taxYear}-${String(month).padStart(2, '0')}-15`;
  const items = (kinds, most) => several(3, () => ({ kind: pick(Object.keys(kinds)), amount: dollars(500, most) }));
  const salaried = () => ({ annualSalary: dollars(18_000, 260_000), frequency: 'monthly' });
  const finished = () => {
    const box1 = dollars(9000, 150_000);
    return { w2: { box1, box2: Math.round(box1 / 11), ...some(0.5, { box12: { D: Math.round(box1 / 20) } }) } };
  };
  const person = (job) => ({
    age: whole(22, 80),
    ...some(0.75, { jobs: [job()], income: items(incomeKinds, 60_000), expenses: items(expenseKinds, 25_000) }),
    ...some(0.06, { blind: true, hasSsn: false }),
  });
  const household = (filingStatus, job) => ({
    filingStatus,
    homeStateSlug: state.slug,
    people: [{ jobs: [job()], ...person(job) }, ...(filingStatus === 'married' ? [person(job)] : [])],
    ...some(filingStatus === 'single' ? 0.2 : 0.8, { dependents: several(3, () => ({ age: whole(0, 20) })) }),
    ...some(0.25, {
      estimatedPayments: several(2, () => ({ date: dateIn(pick([4, 6, 9])), amount: dollars(200, 5000) })),
      lastYear: { tax: dollars(1000, 30_000), agi: dollars(40_000, 200_000) },
    }),
  });
  const statuses = ['married', 'married', 'single', 'hoh', 'separate', 'surviving_spouse'];
  const worker = { stateSlug: state.slug, ...salaried() };

  return [
    ['household.estimate', { ...household(pick(statuses), salaried), ...some(0.1, { explain: true }) }],
    ['household.estimate', household(pick(statuses), finished)],
    ['paycheck.year', { ...worker, filingStatus: 'single', payDate: dateIn(whole(1, 10)), ...pick(SPECIAL_TERMS) }],
    chance(0.5)
      ? ['household.w4', household(pick(statuses), () => ({ ...salaried(), payDate: dateIn(1) }))]
      : [
          'employer.cost',
          { ...worker, hireDate: dateIn(whole(2, 6)), events: [{ date: dateIn(9), stateSlug: pick(states).slug }] },
        ],
  ];
}
