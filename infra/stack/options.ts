// What a deployment can choose. docs/deploy.md describes each option.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RetentionDays } from 'aws-cdk-lib/aws-logs';
import { closest, distance } from 'fastest-levenshtein';
import * as z from 'zod';
import type { ReleaseManifest } from '../../engine/tables/manifest.ts';
import { TOKEN_LIFETIMES } from '../../functions/shared/cognito.ts';
import { DAY } from '../../functions/shared/expiry.ts';
import { DEFAULT_CALLS_PER_MINUTE } from '../../functions/shared/rate-limit.ts';
import { RELEASES_DIRECTORY } from '../../releases/package-paths.ts';
import { companySignIn, customers, machineClients, pinnedClients } from './caller-options.ts';
import { callsPerMinute, count, flag, numberAmong, origin, text, throttle } from './option-values.ts';

const MAX_ORIGINS = 20;
const WAF_FORMS = 'must be true, false or the ARN of a regional web ACL';

const manifest: ReleaseManifest = JSON.parse(readFileSync(join(RELEASES_DIRECTORY, 'manifest.json'), 'utf8'));
const taxYear = numberAmong([...new Set(manifest.releases.map((release) => release.taxYear))]);
const retentionDays = numberAmong(
  Object.values(RetentionDays).filter((days) => typeof days === 'number' && days < 9999),
);

const fields = z.object({
  stackName: text(/^[A-Za-z][A-Za-z\d-]{0,127}$/, 'must be a letter, then letters, digits or hyphens').optional(),
  /** In place of CloudFront. It needs `hostedZoneId` or `certificateArn`. */
  domainName: text(
    /^(?=.{4,253}$)([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)+[a-z][a-z\d-]*[a-z\d]$/,
    'must be a host name in lower case, such as pay.example.com',
  ).optional(),
  hostedZoneId: text(/^Z[A-Z\d]{1,31}$/, 'must be the id of a Route 53 zone, such as Z0123456789ABC').optional(),
  certificateArn: text(
    /^arn:[\w-]+:acm:[\w-]+:\d{12}:certificate\/[\w-]+$/,
    'must be the ARN of an ACM certificate',
  ).optional(),
  /** With `direct`, API Gateway invokes the function itself, and the Function URL is closed. */
  integration: z.enum(['function-url', 'direct'], 'must be function-url or direct').default('function-url'),
  /** For each user. */
  callsPerMinute: callsPerMinute.default(DEFAULT_CALLS_PER_MINUTE),
  ...throttle,
  /** Groups of users with a usage plan of their own, by name. */
  customers: customers.default({}),
  /** Programs that sign in with a secret and no browser, by name. Each has a usage plan. */
  machineClients: machineClients.default({}),
  /** What stands in for a client's metadata document when it can't be fetched, by its address. */
  pinnedClients: pinnedClients.optional(),
  /** Sends users to the company's own SAML or OpenID Connect provider. */
  companySignIn: companySignIn.optional(),
  /** Users with a password also need an authenticator app. */
  requireMfa: flag,
  /** How long a sign-in lasts. */
  signInDays: count(TOKEN_LIFETIMES.refresh / DAY).default(TOKEN_LIFETIMES.refresh / DAY),
  selfSignUp: flag,
  /** The authorizer also asks Cognito, and so notices a user who was disabled there. */
  checkUserInfo: flag,
  reservedConcurrency: count(100_000).optional(),
  allowedOrigins: z
    .array(origin, 'must be a list of origins')
    .max(MAX_ORIGINS, `may list at most ${MAX_ORIGINS} origins`)
    .optional(),
  /** For calls with no year, date or pin, in place of the calendar's. */
  defaultTaxYear: taxYear.optional(),
  /** A folder of your own tables, whose releases are served beside the shipped ones. */
  tables: text(/\S/, 'must be the path of a folder').optional(),
  /** Own releases that the stack has served, and that this deploy may stop serving. */
  withdrawnReleases: z
    .array(
      text(/^[\d.]+\+\S+$/, 'must be the version of an own release, such as 2027.3.0+acme.1'),
      'must be a list of versions',
    )
    .optional(),
  /** True for a web ACL with AWS's managed rules, or the ARN of a regional one of yours. */
  waf: z
    .union([z.boolean(), text(/^arn:[\w-]+:wafv2:[\w-]+:\d{12}:regional\/webacl\/\S+$/, WAF_FORMS)], WAF_FORMS)
    .default(false),
  /** X-Ray, on the API and the functions. GET requests are not traced, because a sign-in's URL holds a code. */
  tracing: flag,
  /** The API's access logs. They need the account's CloudWatch role for API Gateway. */
  stageLogging: flag,
  logRetentionDays: retentionDays.default(30),
  /** Keeps the log that holds the audit records for so long, even after the stack is destroyed. */
  auditLogRetentionDays: retentionDays.optional(),
  alarmEmail: text(/^[^\s@,]+@[^\s@,]+\.[^\s@,]+$/, 'must be one email address').optional(),
  alarmTopicArn: text(/^arn:[\w-]+:sns:[\w-]+:\d{12}:[\w-]+$/, 'must be the ARN of a standard SNS topic').optional(),
});

const schema = fields
  .refine(({ domainName, hostedZoneId, certificateArn }) => !domainName || hostedZoneId || certificateArn, {
    path: ['domainName'],
    error: 'needs hostedZoneId or certificateArn beside it',
  })
  .refine(({ domainName, hostedZoneId, certificateArn }) => domainName || !(hostedZoneId || certificateArn), {
    path: ['domainName'],
    error: 'is needed beside hostedZoneId or certificateArn',
  })
  .refine(({ companySignIn: company, customers: all }) => !company?.customer || Object.hasOwn(all, company.customer), {
    path: ['companySignIn', 'customer'],
    error: 'must be one of customers',
  })
  .refine(({ companySignIn: company, selfSignUp }) => !selfSignUp || !company || company.allowPasswords, {
    path: ['selfSignUp'],
    error: 'needs allowPasswords in companySignIn, or nobody who signs up could sign in',
  });

export const OPTION_NAMES: readonly string[] = Object.keys(fields.shape);

export type PaycheckOptions = z.input<typeof schema>;

/** The options with their defaults filled in. */
export type Settings = z.output<typeof schema>;

export class OptionsError extends Error {
  override readonly name = 'OptionsError';

  constructor(problems: string[]) {
    super(['Invalid stack options (docs/deploy.md lists them):', ...problems].join('\n  '));
  }
}

function describe(issue: z.core.$ZodIssue): string {
  const problem = `${issue.path.join('.')} ${issue.message}`;
  if (issue.code === 'unrecognized_keys') return `${problem}. It has ${issue.keys.join(', ')}.`;
  // What stands in the place of a secret's ARN may be the secret.
  return issue.input === undefined || typeof issue.input === 'object' || issue.path.includes('clientSecretArn')
    ? `${problem}.`
    : `${problem}. It is ${JSON.stringify(issue.input)}.`;
}

export function notAnOption(name: string): string {
  return `${name} is not an option. The nearest is ${closest(name, OPTION_NAMES)}.`;
}

/** Nothing type-checks an app in JavaScript, where `requireMFA` would deploy a pool without MFA unnoticed. */
function isMisspelt(name: string): boolean {
  const isNear = (option: string): boolean => distance(name.toLowerCase(), option.toLowerCase()) <= 1;
  return !OPTION_NAMES.includes(name) && OPTION_NAMES.some(isNear);
}

/** Ignores what is nothing like an option, so that it can be given all of a stack's props. */
export function toSettings(options: PaycheckOptions): Settings {
  const misspelt = Object.keys(options).filter(isMisspelt);
  if (misspelt.length > 0) throw new OptionsError(misspelt.map(notAnOption));
  const result = schema.safeParse(options, { reportInput: true });
  if (!result.success) throw new OptionsError([...new Set(result.error.issues.map(describe))]);
  return result.data;
}
