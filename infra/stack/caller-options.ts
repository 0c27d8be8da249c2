// The options that say who may call, and under which usage plan.
import * as z from 'zod';
import { isRecord } from '../../engine/model/records.ts';
import { isKeepableRedirect } from '../../functions/oauth/clients.ts';
import { isDocumentAddress } from '../../functions/oauth/document-fetch.ts';
import { MACHINE_NAME } from '../../functions/shared/machine-clients.ts';
import { callsPerMinute, count, flag, named, text, throttle } from './option-values.ts';

const plan = {
  ...throttle,
  quota: count(2 ** 31 - 1).optional(),
  quotaPeriod: z.enum(['day', 'week', 'month'], 'must be day, week or month').optional(),
};

export type Plan = z.output<z.ZodObject<typeof plan>>;

const hasQuotaForPeriod = z.refine<Plan>(
  ({ quota, quotaPeriod }) => quota || !quotaPeriod,
  'needs a quota to go with its quotaPeriod',
);

const customer = z
  .strictObject(plan, 'must be an object with any of ratePerSecond, burst, quota and quotaPeriod')
  .check(hasQuotaForPeriod);

export const customers = named(customer, {
  // In hexadecimal, 48 characters fill what the prefix leaves of an API key's 128.
  isName: (name) => /^[A-Za-z][\w-]{0,47}$/.test(name),
  nameRule: 'with a letter, then up to 47 letters, digits, hyphens or underscores',
  example: '{"acme":{"ratePerSecond":50,"quota":100000}}',
  most: 40,
});

const machine = z
  .strictObject(
    { ...plan, callsPerMinute: callsPerMinute.optional() },
    'must be an object with any of callsPerMinute, ratePerSecond, burst, quota and quotaPeriod',
  )
  .check(hasQuotaForPeriod);

export const machineClients = named(machine, {
  isName: (name) => MACHINE_NAME.test(name),
  nameRule: 'with a letter, then up to 31 letters, digits or hyphens',
  example: '{"nightly":{"callsPerMinute":600}}',
  most: 20,
});

const redirects = 'must list at least one address that the client may be sent back to';

const pinnedClient = z.strictObject(
  {
    name: text(/^\S.{0,99}$/, 'must be a name of up to 100 characters'),
    redirectUris: z
      .array(z.string(redirects).refine(isKeepableRedirect, 'must be an HTTPS or loopback address'), redirects)
      .min(1, redirects),
  },
  'must be an object with name and redirectUris',
);

export const pinnedClients = named(pinnedClient, {
  isName: isDocumentAddress,
  nameRule: 'by the HTTPS address of its metadata document',
  example: '{"https://app.example.com/client.json":{"name":"App","redirectUris":["https://app.example.com/callback"]}}',
  most: 10,
});

const httpsUrl = text(/^https:\/\/\S+$/, 'must be an HTTPS address');

const provider = {
  /** Part of each user's name in the pool, so a new one makes everybody a new user. */
  name: z
    .string('must be text')
    .regex(/^[A-Za-z][A-Za-z\d-]{2,31}$/, 'must be a letter, then 2 to 31 letters, digits or hyphens')
    .refine(
      (name) => !/^(cognito|google|facebook|loginwithamazon|signinwithapple)$/i.test(name),
      'is reserved by Cognito',
    )
    .default('Company'),
  /** The attribute or claim that holds the email address. */
  emailAttribute: text(/^\S+$/, 'must be the name of an attribute').default('email'),
  /** One of `customers`, whose usage plan the company's people get. */
  customer: z.string('must be the name of a customer').optional(),
  /** Lets the pool's own users go on signing in with a password. */
  allowPasswords: flag,
};

const COMMON_FIELDS = 'name, emailAttribute, customer and allowPasswords';

const saml = z
  .strictObject(
    {
      type: z.literal('saml'),
      metadataUrl: httpsUrl.optional(),
      metadataXml: text(/EntityDescriptor/, "must be the text of the provider's metadata, not its path").optional(),
      ...provider,
    },
    `takes metadataUrl or metadataXml, and any of ${COMMON_FIELDS}`,
  )
  .refine(({ metadataUrl, metadataXml }) => !metadataUrl !== !metadataXml, 'needs either metadataUrl or metadataXml');

const oidc = z.strictObject(
  {
    type: z.literal('oidc'),
    // Providers show it with a slash, which Cognito does not take, or as the address of their discovery document.
    issuerUrl: httpsUrl.overwrite((url) => url.replace(/\/(\.well-known\/openid-configuration\/?)?$/, '')),
    clientId: text(/^\S+$/, 'must be the id that the provider gave'),
    /** A secret in Secrets Manager whose whole value is the client secret. */
    clientSecretArn: text(
      /^arn:[\w-]+:secretsmanager:[\w-]+:\d{12}:secret:[^:\s]+$/,
      'must be the ARN of a secret in Secrets Manager',
    ),
    ...provider,
  },
  `takes issuerUrl, clientId and clientSecretArn, and any of ${COMMON_FIELDS}`,
);

export const companySignIn = z.discriminatedUnion('type', [saml, oidc], {
  error: ({ input }) => (isRecord(input) ? 'must be saml or oidc' : 'must be an object whose type is saml or oidc'),
});

export type CompanySignIn = z.output<typeof companySignIn>;
