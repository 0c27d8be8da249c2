// What the catalog may claim of a capability. Every claim rests on a record of cases that were run.
import type { ReleaseEntry } from '../../engine/tables/manifest.ts';

/** One run of a capability's reference cases against one release. */
export interface VerificationRecord {
  capability: string;
  tables: { version: string; sha256: string };
  engine: { version: string; sha256: string };
  /** Where the expected values come from. */
  suite: string;
  cases: {
    total: number;
    passed: number;
    /** Not among the total: examples that depart from their agency's own formula, and that differ as recorded. */
    pinnedDifferences: number;
  };
}

export interface Evidence {
  /** Of the engine that is being served. It must not be taken from the records, or they could never be stale. */
  engineSha256: string;
  records: readonly VerificationRecord[];
}

export const VERIFICATION_STATUSES = ['VERIFIED', 'FAILED'] as const;
export const FRESHNESS = ['CURRENT', 'STALE'] as const;

/** No reviewer or tax expert has checked a capability, so no higher tier is ever given. */
export type Tier = 'engine_tested' | 'candidate';

/** With no record, the tier is `candidate` and the other fields are null. */
export interface Verification {
  verification_status: (typeof VERIFICATION_STATUSES)[number] | null;
  production_freshness: (typeof FRESHNESS)[number] | null;
  /** The path of the record, on the same origin as the server. */
  verification_record: string | null;
  /** The field that the record's cases come from. */
  profile: 'payroll' | null;
  /** `engine_tested` if every reference case passed. */
  tier: Tier;
  /** The same as `tier`, since clients filter on either name. */
  trust_level: Tier;
}

const NO_RECORD: Verification = {
  verification_status: null,
  production_freshness: null,
  verification_record: null,
  profile: null,
  tier: 'candidate',
  trust_level: 'candidate',
};

export function recordPath({ tables, capability }: VerificationRecord): string {
  return `/verification/${tables.version}/${capability}.json`;
}

export function verificationOf(
  capabilityId: string,
  served: ReleaseEntry,
  evidence: Evidence | undefined,
): Verification {
  const record = evidence?.records.find(
    ({ capability, tables, cases }) =>
      capability === capabilityId && tables.version === served.version && cases.total > 0,
  );
  if (!record) return NO_RECORD;
  const passed = record.cases.passed === record.cases.total;
  const tier = passed ? 'engine_tested' : 'candidate';
  const current = record.tables.sha256 === served.sha256 && record.engine.sha256 === evidence?.engineSha256;
  return {
    verification_status: passed ? 'VERIFIED' : 'FAILED',
    production_freshness: current ? 'CURRENT' : 'STALE',
    verification_record: recordPath(record),
    profile: 'payroll',
    tier,
    trust_level: tier,
  };
}
