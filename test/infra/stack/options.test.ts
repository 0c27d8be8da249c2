import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { Aws } from 'aws-cdk-lib';
import { optionsFromContext } from '../../../infra/stack/context.ts';
import { OPTION_NAMES, toSettings } from '../../../infra/stack/options.ts';
import { stageThrottle } from '../../../infra/stack/usage-plans.ts';
import { asContext, VARIANTS } from './variants.ts';

const fromContext = (context) => toSettings(optionsFromContext(context));

test('no option is required', () => {
  expect(fromContext({ 'cli-telemetry': false, '@aws-cdk/aws-iam:minimizePolicies': true })).toEqual({
    integration: 'function-url',
    callsPerMinute: 120,
    ratePerSecond: 100,
    customers: {},
    machineClients: {},
    requireMfa: false,
    signInDays: 30,
    waf: false,
    tracing: false,
    selfSignUp: false,
    checkUserInfo: false,
    stageLogging: false,
    logRetentionDays: 30,
  });
});

test.each(Object.entries(VARIANTS))('the %s options mean the same as props, in cdk.json and after -c', (_, options) => {
  expect(fromContext(options)).toEqual(toSettings(options));
  expect(fromContext(asContext(options))).toEqual(toSettings(options));
});

test('the string "false" turns an option off', () => {
  expect(fromContext({ selfSignUp: 'false' }).selfSignUp).toBe(false);
});

test('origins are written as browsers send them', () => {
  const allowedOrigins =
    'https://App.Example.com/, https://b.example:443,http://localhost:6274,vscode-file://vscode-app';
  expect(fromContext({ allowedOrigins }).allowedOrigins).toEqual([
    'https://app.example.com',
    'https://b.example',
    'http://localhost:6274',
    'vscode-file://vscode-app',
  ]);
});

test("a prop may be another construct's attribute", () => {
  expect(toSettings({ alarmTopicArn: Aws.STACK_ID }).alarmTopicArn).toBe(Aws.STACK_ID);
});

test("a misspelt prop is refused, and the stack's own props and an app's are left alone", () => {
  expect(() => toSettings({ requireMFA: true })).toThrow('requireMFA is not an option. The nearest is requireMfa.');
  expect(() => toSettings({ machineClient: { nightly: {} } })).toThrow('The nearest is machineClients.');
  expect(toSettings({ env: {}, tags: {}, description: 'Ours', stage: 'test' })).toEqual(toSettings({}));
});

test.each(['', '/', '/.well-known/openid-configuration'])('an issuer may be pasted with %j after it', (ending) => {
  const companySignIn = { ...VARIANTS.ownDnsDirect.companySignIn, issuerUrl: `https://idp.example.com/v2${ending}` };
  expect(toSettings({ companySignIn }).companySignIn.issuerUrl).toBe('https://idp.example.com/v2');
});

const plans = (length, plan = {}) => Object.fromEntries(Array.from({ length }, (_, index) => [`c${index}`, plan]));

test.each([
  ['no option', {}, 150, 300],
  ['six customers', { customers: plans(6) }, 750, 1250],
  ['as many plans as can be', { customers: plans(40), machineClients: plans(20) }, 2500, 1250],
  ['a rate that every Region allows', { ratePerSecond: 2500 }, 2500, 1250],
  ['a rate that needs a larger quota', { ratePerSecond: 4000 }, 4050, 5000],
  ['rates that need it together', { customers: plans(6, { ratePerSecond: 500 }) }, 3150, 5000],
  ['a burst that needs it', { burst: 2000 }, 150, 2100],
])('with %s, the stage keeps within 2,500 and 1,250 unless asked for more', (_, options, rateLimit, burstLimit) => {
  expect(stageThrottle(toSettings(options))).toEqual({ rateLimit, burstLimit });
});

const SAML = { type: 'saml', metadataUrl: 'https://idp.example.com/metadata.xml' };

test.each([
  [{ callsPerMinut: '60' }, 'callsPerMinut is not an option. The nearest is callsPerMinute.'],
  [{ callsPerMinute: 'lots' }, 'callsPerMinute must be a whole number from 1 to 1000000. It is "lots".'],
  [{ callsPerMinute: '' }, 'callsPerMinute must be a whole number'],
  [{ callsPerMinute: '0' }, 'It is 0.'],
  [{ callsPerMinute: '1,000' }, 'It is "1,000".'],
  [{ ratePerSecond: '2.5' }, 'ratePerSecond must be a whole number'],
  [{ stageLogging: 'no' }, 'stageLogging must be true or false. It is "no".'],
  [{ stackName: 'pay check' }, 'stackName must be a letter, then'],
  [{ integration: 'lambda' }, 'integration must be function-url or direct.'],
  [{ defaultTaxYear: '2019' }, 'defaultTaxYear must be one of 2026'],
  [{ logRetentionDays: '10' }, 'logRetentionDays must be one of 1, 3, 5, 7, 14, 30'],
  [{ domainName: 'pay.example.com' }, 'domainName needs hostedZoneId or certificateArn'],
  [{ hostedZoneId: 'Z123' }, 'domainName is needed beside'],
  [{ domainName: 'https://pay.example.com', hostedZoneId: 'Z123' }, 'domainName must be a host name'],
  [{ allowedOrigins: 'https://example.com/app' }, 'must be an origin such as'],
  [{ allowedOrigins: '*' }, 'no path or wildcard. It is "*".'],
  [{ alarmEmail: 'a@example.com,b@example.com' }, 'alarmEmail must be one email address'],
  [{ customers: '{acme:{quota:5}}' }, 'customers must be an object such as {"acme"'],
  [{ customers: '{"acme":{"rate":5}}' }, 'any of ratePerSecond, burst, quota and quotaPeriod. It has rate.'],
  [{ customers: '{"acme":{"quotaPeriod":"day"}}' }, 'customers.acme needs a quota'],
  [{ customers: '{"Acme Inc":{}}' }, 'customers.Acme Inc must be named with a letter'],
  [{ customers: { ['a'.repeat(49)]: {} } }, 'up to 47'],
  [{ customers: plans(41) }, 'at most 40'],
  [{ machineClients: 'nightly' }, 'machineClients must be an object such as {"nightly"'],
  [{ machineClients: { night_job: {} } }, 'machineClients.night_job must be named with a letter'],
  [{ machineClients: { nightly: { secret: 'x' } } }, 'It has secret.'],
  [{ machineClients: { nightly: { quotaPeriod: 'day' } } }, 'machineClients.nightly needs a quota'],
  [{ pinnedClients: { 'http://a.example/c': {} } }, 'must be named by the HTTPS address'],
  [{ pinnedClients: { 'https://a.example/c': { name: 'A' } } }, 'redirectUris must list'],
  [
    { pinnedClients: { 'https://a.example/c': { name: 'A', redirectUris: ['http://a.example'] } } },
    'HTTPS or loopback',
  ],
  [{ pinnedClients: { 'https://a.example/c': { name: 'A', redirectUris: [] } } }, 'at least one address'],
  [{ companySignIn: 'okta' }, 'companySignIn must be an object whose type is saml or oidc'],
  [{ companySignIn: { type: 'ldap' } }, 'companySignIn.type must be saml or oidc'],
  [{ companySignIn: { type: 'saml' } }, 'needs either metadataUrl or metadataXml'],
  [{ companySignIn: { type: 'saml', metadataXml: './metadata.xml' } }, 'not its path'],
  [{ companySignIn: { ...SAML, name: 'Google' } }, 'name is reserved by Cognito'],
  [{ companySignIn: { ...SAML, customer: 'acme' } }, 'companySignIn.customer must be one of customers'],
  [{ companySignIn: SAML, selfSignUp: true }, 'selfSignUp needs allowPasswords'],
  [
    { companySignIn: { type: 'oidc', clientSecretArn: 'hunter2' } },
    /clientSecretArn must be the ARN of a secret in Secrets Manager\.$/,
  ],
  [{ signInDays: '31' }, 'signInDays must be a whole number from 1 to 30'],
  [{ waf: 'yes' }, 'waf must be true, false or the ARN of a regional web ACL'],
  [{ auditLogRetentionDays: '2555' }, 'auditLogRetentionDays must be one of'],
  [{ burst: '0', selfSignUp: '1' }, /burst must .*\n {2}selfSignUp must /],
])('%j is refused with its cause', (context, message) => {
  expect(() => fromContext(context)).toThrow(message);
});

test('the manual has a row for every option', () => {
  const manual = readFileSync('docs/deploy.md', 'utf8');
  expect(OPTION_NAMES.filter((name) => !manual.includes(`\n| \`${name}\` |`))).toEqual([]);
});
