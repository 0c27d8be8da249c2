// One file, since loading CDK is most of the cost. test/aws runs the real `cdk synth`, with its validation.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { App } from 'aws-cdk-lib';
import { Template } from 'aws-cdk-lib/assertions';
import cdkJson from '../../../cdk.json' with { type: 'json' };
import { gatewayResponses } from '../../../functions/shared/gateway-responses.ts';
import { ROUTES } from '../../../functions/shared/routes.ts';
import { LAMBDA_NAMES } from '../../../infra/lambdas.ts';
import { optionsFromContext } from '../../../infra/stack/context.ts';
import { PaycheckStack } from '../../../infra/stack/paycheck-stack.ts';
import { RELEASES_DIRECTORY } from '../../../releases/package-paths.ts';
import { RELEASED_VERSIONS, recordedJson } from '../../released/recordings.ts';
import { stackState } from '../../released/stack-state.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { CLOUDFRONT_URL, deployedTemplate, FUNCTION_URL, STACK_GUID } from './deployed-template.ts';
import { asContext, CERTIFICATE_ARN, SECRET_ARN, TOPIC_ARN, VARIANTS, WEB_ACL_ARN } from './variants.ts';

process.env.CDK_VALIDATION = 'false';

function synthesize(options) {
  const outdir = scratchFolder();
  const context = { ...cdkJson.context, 'aws:cdk:bundling-stacks': [], 'aws:cdk:disable-asset-staging': true };
  const app = new App({ context, outdir, stackTraces: false, treeMetadata: false });
  const template = Template.fromStack(new PaycheckStack(app, 'UsPaycheck', options)).toJSON();
  const { files } = JSON.parse(readFileSync(join(outdir, 'UsPaycheck.assets.json'), 'utf8'));
  return { ...deployedTemplate(template), assets: files };
}

const stacks = Object.fromEntries(Object.entries(VARIANTS).map(([name, options]) => [name, synthesize(options)]));
const { defaults, direct, hostedZone, ownDnsDirect } = stacks;

const variables = (stack, name) => stack.lambda(name).Environment.Variables;
const brokerOf = (stack) => stack.all('AWS::Cognito::UserPoolClient').find(({ GenerateSecret }) => !GenerateSecret);

function methodsOf(stack) {
  const resources = stack.all('AWS::ApiGateway::Resource');
  const pathOf = (id) => {
    const resource = resources.find((each) => each.id === id);
    return resource ? `${pathOf(resource.ParentId)}/${resource.PathPart}` : '';
  };
  return Object.fromEntries(
    stack.all('AWS::ApiGateway::Method').map((each) => [`${each.HttpMethod} ${pathOf(each.ResourceId) || '/'}`, each]),
  );
}

describe('what AWS would refuse though the template is valid', () => {
  test('CloudFront names the stage without referring to it, so there is no dependency cycle', () => {
    const { id, DistributionConfig } = defaults.one('AWS::CloudFront::Distribution');
    const [api, stage] = [defaults.one('AWS::ApiGateway::RestApi'), defaults.one('AWS::ApiGateway::Stage')];
    expect(DistributionConfig.Origins).toMatchObject([
      { DomainName: `${api.id}.execute-api.us-east-1.amazonaws.com`, OriginPath: `/${stage.StageName}` },
    ]);
    expect(JSON.stringify(defaults.raw.Resources[id])).not.toContain(stage.id);
    expect(() => Template.fromJSON(defaults.raw)).not.toThrow();
  });

  test("the resource server's name has no colon or slash", () => {
    expect(defaults.one('AWS::Cognito::UserPoolResourceServer').Name).toMatch(/^[\w\s+=,.@-]+$/);
  });

  test('the app client has a managed login style', () => {
    expect(defaults.one('AWS::Cognito::UserPoolDomain').ManagedLoginVersion).toBe(2);
    expect(defaults.one('AWS::Cognito::UserPool').UserPoolTier).toBe('ESSENTIALS');
    expect(defaults.one('AWS::Cognito::ManagedLoginBranding')).toMatchObject({
      ClientId: defaults.one('AWS::Cognito::UserPoolClient').id,
      UseCognitoProvidedValues: true,
    });
  });

  test('rotation comes with a list of flows that leaves out REFRESH_TOKEN_AUTH', () => {
    expect(defaults.one('AWS::Cognito::UserPoolClient')).toMatchObject({
      RefreshTokenRotation: { Feature: 'ENABLED', RetryGracePeriodSeconds: 60 },
      ExplicitAuthFlows: ['ALLOW_USER_SRP_AUTH'],
    });
  });

  test("the login domain is unique to the stack and takes no word from the stack's name", () => {
    expect(defaults.one('AWS::Cognito::UserPoolDomain').Domain).toBe(`paycheck-${STACK_GUID}`);
  });

  test('each header of a gateway response has its usual spelling, and a value in single quotes', () => {
    const headers = defaults
      .all('AWS::ApiGateway::GatewayResponse')
      .flatMap((r) => Object.entries(r.ResponseParameters));
    expect(headers).toContainEqual([
      'gatewayresponse.header.WWW-Authenticate',
      `'Bearer resource_metadata="${CLOUDFRONT_URL}/.well-known/oauth-protected-resource", scope="${CLOUDFRONT_URL}/mcp/use"'`,
    ]);
    expect(headers).toContainEqual(['gatewayresponse.header.Retry-After', "'1'"]);
    for (const [, value] of headers) expect(value).toMatch(/^'[^']+'$/);
  });

  test('API keys are distinct, of 20 to 128 letters and digits', () => {
    const values = direct.all('AWS::ApiGateway::ApiKey').map((key) => key.Value);
    expect(new Set(values).size).toBe(5);
    for (const value of values) expect(value).toMatch(/^[A-Za-z\d]{20,128}$/);
  });

  test('keys join their plans one after another', () => {
    const [shared, first, second] = direct.all('AWS::ApiGateway::UsagePlanKey');
    expect(first.resource.DependsOn).toContain(shared.id);
    expect(second.resource.DependsOn).toContain(first.id);
  });

  test('app clients are created one after another', () => {
    const [broker, first, second] = direct.all('AWS::Cognito::UserPoolClient');
    expect(first.resource.DependsOn).toContain(broker.id);
    expect(second.resource.DependsOn).toContain(first.id);
  });

  test("every media type is binary, or a function's gzip would reach the caller as base64", () => {
    expect(defaults.one('AWS::ApiGateway::RestApi').BinaryMediaTypes).toEqual(['*/*']);
  });

  test("options that would overfill a function's environment are refused at once", () => {
    const allowedOrigins = Array.from({ length: 20 }, (_, index) => `https://${'a'.repeat(120)}.example${index}.com`);
    const machineClients = Object.fromEntries(
      allowedOrigins.map((_, index) => [`nightly-reconciliation-${index}`, {}]),
    );
    expect(() => synthesize({ allowedOrigins, machineClients })).toThrow("variables would pass Lambda's 4 kB");
  });

  test('by default nothing needs spare concurrency or an account-wide role', () => {
    expect(JSON.stringify(defaults.raw)).not.toMatch(/ReservedConcurrent|AccessLogSetting|LoggingLevel|::Account"/);
  });
});

describe.each(Object.entries(stacks))('the %s stack', (_name, stack) => {
  const baseUrl = stack.outputs.SiteUrl;

  test('retains the users, releases, records and secret under ids that never change', () => {
    const retained = stack.resources.filter(
      ({ resource }) => resource.UpdateReplacePolicy === 'Retain' && resource.Type !== 'AWS::Logs::LogGroup',
    );
    expect(retained.map(({ id, resource }) => [id, resource.Type, resource.DeletionPolicy])).toEqual([
      ['ReleasesBucketEA8ED4CA', 'AWS::S3::Bucket', 'Retain'],
      ['StateRecordsC287E63D', 'AWS::DynamoDB::Table', 'RetainExceptOnCreate'],
      ['StateSecret24346B5E', 'AWS::SecretsManager::Secret', 'RetainExceptOnCreate'],
      ['IdentityUsers61009EFD', 'AWS::Cognito::UserPool', 'RetainExceptOnCreate'],
    ]);
  });

  test('has every route, with the authorizer, a key and streaming on those of the MCP function alone', () => {
    const methods = methodsOf(stack);
    expect(Object.keys(methods)).toHaveLength(ROUTES.length);
    for (const { method, path, target } of ROUTES) {
      const { AuthorizationType, ApiKeyRequired, Integration } = methods[`${method} ${path}`];
      const guards = [AuthorizationType, ApiKeyRequired, Integration.ResponseTransferMode];
      expect(guards).toEqual(target === 'mcp' ? ['CUSTOM', true, 'STREAM'] : ['NONE', undefined, undefined]);
      if (Integration.Type === 'AWS_PROXY') {
        const FunctionName = `${stack.lambda(target).id}.Arn`;
        expect(Integration.Uri).toContain(FunctionName);
        expect(stack.all('AWS::Lambda::Permission')).toContainEqual(
          expect.objectContaining({ FunctionName, Principal: 'apigateway.amazonaws.com' }),
        );
      }
    }
  });

  test('words each gateway response as the local gateway does', () => {
    const responses = stack.all('AWS::ApiGateway::GatewayResponse');
    const expected = Object.entries(gatewayResponses(baseUrl, `${baseUrl}/mcp/use`));
    expect(responses.map((each) => [each.ResponseType, each.StatusCode, each.ResponseTemplates])).toEqual(
      expected.map(([type, { status, body }]) => [type, String(status), { 'application/json': body }]),
    );
    expect(stack.one('AWS::ApiGateway::Deployment').resource.DependsOn).toEqual(
      expect.arrayContaining(responses.map(({ id }) => id)),
    );
  });

  test('gives Cognito and the functions the same address', () => {
    expect(stack.one('AWS::Cognito::UserPoolResourceServer').Identifier).toBe(`${baseUrl}/mcp`);
    expect(brokerOf(stack)).toMatchObject({
      AllowedOAuthFlows: ['code'],
      AllowedOAuthScopes: ['openid', `${baseUrl}/mcp/use`],
      CallbackURLs: [`${baseUrl}/oauth/callback`],
      EnableTokenRevocation: true,
      GenerateSecret: false,
      AccessTokenValidity: 60,
      RefreshTokenValidity: (stack === direct ? 1 : 30) * 24 * 60,
      TokenValidityUnits: { AccessToken: 'minutes', RefreshToken: 'minutes' },
    });
    for (const name of ['authorizer', 'oauth', 'site']) expect(variables(stack, name).BASE_URL).toBe(baseUrl);
  });

  test("prints the MCP URL and how to add a user, but not the function's or the stage's URL", () => {
    expect(stack.outputs.McpUrl).toBe(`${baseUrl}/mcp`);
    expect(stack.outputs.CreateUserCommand).toContain(`--user-pool-id ${stack.one('AWS::Cognito::UserPool').id} `);
    expect(JSON.stringify(stack.outputs)).not.toMatch(/lambda-url|execute-api/);
  });
});

describe('the path of a call', () => {
  test("CloudFront keeps and compresses the page's files, from the same origin", () => {
    const { CacheBehaviors, Origins } = defaults.one('AWS::CloudFront::Distribution').DistributionConfig;
    expect(CacheBehaviors).toMatchObject([{ PathPattern: '/assets/*', Compress: true, TargetOriginId: Origins[0].Id }]);
    expect(Origins).toHaveLength(1);
  });

  test('CloudFront caches nothing else and forwards all but Host', () => {
    expect(defaults.outputs.SiteUrl).toBe(CLOUDFRONT_URL);
    expect(defaults.one('AWS::CloudFront::Distribution').DistributionConfig.DefaultCacheBehavior).toMatchObject({
      AllowedMethods: expect.arrayContaining(['POST', 'OPTIONS']),
      CachePolicyId: '4135ea2d-6df8-44a3-9df3-4b5a84be39ad',
      OriginRequestPolicyId: 'b689b0a8-53d0-40ab-baf2-68738e2966ac',
    });
  });

  test('a custom domain replaces CloudFront, with a certificate and a record in the hosted zone', () => {
    expect(hostedZone.all('AWS::CloudFront::Distribution')).toEqual([]);
    expect(hostedZone.outputs.McpUrl).toBe('https://pay.example.com/mcp');
    expect(hostedZone.one('AWS::ApiGateway::BasePathMapping').BasePath).toBeUndefined();
    expect(hostedZone.one('AWS::Route53::RecordSet')).toMatchObject({ Name: 'pay.example.com.', Type: 'A' });
    expect(hostedZone.one('AWS::CertificateManager::Certificate').DomainValidationOptions).toEqual([
      { DomainName: 'pay.example.com', HostedZoneId: 'Z0123456789ABC' },
    ]);
  });

  test('without a hosted zone, an output says where the domain must point', () => {
    const domain = ownDnsDirect.one('AWS::ApiGateway::DomainName');
    expect(domain.RegionalCertificateArn).toBe(CERTIFICATE_ARN);
    expect(ownDnsDirect.outputs.DnsTarget).toBe(`${domain.id}.RegionalDomainName`);
  });

  test('the authorizer is asked every time and chooses the key', () => {
    expect(defaults.one('AWS::ApiGateway::Authorizer')).toMatchObject({
      Type: 'REQUEST',
      AuthorizerResultTtlInSeconds: 0,
    });
    expect(defaults.one('AWS::ApiGateway::RestApi').ApiKeySourceType).toBe('AUTHORIZER');
  });

  test('the gateway streams from the Function URL, passing on the proof and the capability id', () => {
    const { RequestParameters, Integration } = methodsOf(defaults)['POST /api/v1/calc/{id}'];
    expect(defaults.one('AWS::Lambda::Url')).toMatchObject({ AuthType: 'NONE', InvokeMode: 'RESPONSE_STREAM' });
    expect(RequestParameters).toEqual({ 'method.request.path.id': true });
    expect(Integration).toMatchObject({
      Type: 'HTTP_PROXY',
      IntegrationHttpMethod: 'POST',
      Uri: `${FUNCTION_URL}api/v1/calc/{id}`,
      TimeoutInMillis: 20_000,
      RequestParameters: {
        'integration.request.header.x-paycheck-proof': 'context.authorizer.proof',
        'integration.request.path.id': 'method.request.path.id',
      },
    });
    const open = defaults.all('AWS::Lambda::Permission').filter(({ Principal }) => Principal === '*');
    expect(open).toMatchObject([
      { Action: 'lambda:InvokeFunctionUrl' },
      { Action: 'lambda:InvokeFunction', InvokedViaFunctionUrl: true },
    ]);
  });

  test('the direct integration streams from the function and leaves nothing public', () => {
    expect(methodsOf(direct)['POST /mcp'].Integration.Uri).toMatch(/\/response-streaming-invocations$/);
    expect(direct.one('AWS::Lambda::Url').AuthType).toBe('AWS_IAM');
    expect(direct.all('AWS::Lambda::Permission').map(({ Principal }) => Principal)).not.toContain('*');
  });

  test('each customer and machine has a key and a plan, and the stage has room for them all and the public routes', () => {
    const plans = direct.all('AWS::ApiGateway::UsagePlanKey').map(({ KeyId, UsagePlanId }) => {
      const [key, plan] = [KeyId, UsagePlanId].map((id) => direct.resources.find((each) => each.id === id));
      return [key.Value, plan.Throttle, plan.Quota];
    });
    expect(plans).toEqual([
      [STACK_GUID, { RateLimit: 20, BurstLimit: 40 }, undefined],
      [`${STACK_GUID}61636d65`, { RateLimit: 50, BurstLimit: 100 }, { Limit: 100_000, Period: 'MONTH' }],
      [`${STACK_GUID}4269675f436f2d32`, { RateLimit: 100, BurstLimit: 7 }, { Limit: 9, Period: 'DAY' }],
      [`${STACK_GUID}M6e696768746c79`, { RateLimit: 10, BurstLimit: 20 }, { Limit: 50_000, Period: 'MONTH' }],
      [`${STACK_GUID}M68722d73796e63`, { RateLimit: 100, BurstLimit: 200 }, undefined],
    ]);
    expect(direct.all('AWS::Cognito::UserPoolGroup').map((group) => group.GroupName)).toEqual(['acme', 'Big_Co-2']);
    expect(direct.one('AWS::ApiGateway::Stage').MethodSettings).toMatchObject([
      { ThrottlingRateLimit: 50 + 20 + 50 + 100 + 10 + 100, ThrottlingBurstLimit: 100 + 40 + 100 + 7 + 20 + 200 },
    ]);
  });
});

describe('the functions', () => {
  test.each(LAMBDA_NAMES)('%s runs on Node 24 and Arm, with no managed policy and no wildcard action', (name) => {
    const { Runtime, Architectures, Role } = defaults.lambda(name);
    expect([Runtime, Architectures]).toEqual(['nodejs24.x', ['arm64']]);
    expect(defaults.resources.find(({ id }) => `${id}.Arn` === Role).ManagedPolicyArns).toBeUndefined();
    expect(defaults.permissions(name).length).toBeGreaterThan(0);
    for (const permission of defaults.permissions(name)) expect(permission).toMatch(/^\w+:\w+ [^*]/);
  });

  test.each([
    ['mcp', 'UpdateItem', 'rate#*'],
    ['authorizer', 'GetItem', 'revoked#*'],
  ])('%s may use the table only for %s on %s', (name, operation, keys) => {
    const onTable = defaults.permissions(name).filter((each) => each.startsWith('dynamodb:'));
    expect(onTable.map((each) => each.split(' ').toSpliced(1, 1))).toEqual([[`dynamodb:${operation}`, keys]]);
  });

  test('are told the options', () => {
    expect(variables(defaults, 'mcp')).toMatchObject({ CALLS_PER_MINUTE: '120' });
    expect(variables(defaults, 'mcp')).not.toHaveProperty('DEFAULT_TAX_YEAR');
    expect(variables(defaults, 'mcp').ALLOWED_ORIGINS).toBeUndefined();
    expect(variables(defaults, 'authorizer').CHECK_USER_INFO).toBe('false');
    expect(variables(direct, 'mcp').CALLS_PER_MINUTE).toBe('30');
    expect(direct.lambda('mcp').ReservedConcurrentExecutions).toBe(25);
    expect(variables(direct, 'authorizer')).toMatchObject({
      CHECK_USER_INFO: 'true',
      CUSTOMER_GROUPS: 'acme,Big_Co-2',
      USAGE_KEY_PREFIX: STACK_GUID,
    });
    for (const name of ['mcp', 'oauth', 'site']) {
      expect(variables(direct, name).ALLOWED_ORIGINS).toBe(`${CLOUDFRONT_URL},https://app.example.com`);
    }
  });

  test("are told the issuer in the form that the pool is set to, and the pool's login domain", () => {
    const pool = defaults.one('AWS::Cognito::UserPool');
    expect(pool.IssuerConfiguration).toEqual({ Type: 'ORIGINAL' });
    expect(variables(defaults, 'oauth')).toMatchObject({
      COGNITO_ISSUER: `https://cognito-idp.us-east-1.amazonaws.com/${pool.id}`,
      COGNITO_DOMAIN_URL: `https://paycheck-${STACK_GUID}.auth.us-east-1.amazoncognito.com`,
    });
  });

  test('go live only after all releases are in the versioned bucket, from which none is removed', () => {
    const upload = defaults.one('Custom::CDKBucketDeployment');
    const { path } = defaults.assets[upload.SourceObjectKeys[0].replace('.zip', '')].source;
    expect(readdirSync(path)).toEqual(readdirSync(RELEASES_DIRECTORY));
    expect(upload).toMatchObject({ Prune: false, RetainOnDelete: true });
    expect(defaults.one('AWS::S3::Bucket').VersioningConfiguration).toEqual({ Status: 'Enabled' });
    for (const name of ['mcp', 'site']) expect(defaults.lambda(name).resource.DependsOn).toContain(upload.id);
  });
});

describe('signing in', () => {
  test('a machine has a secret, the one grant and the one scope, and each function that needs it is told its id', () => {
    const [nightly, hrSync] = direct.all('AWS::Cognito::UserPoolClient').filter(({ GenerateSecret }) => GenerateSecret);
    expect(nightly).toMatchObject({
      AllowedOAuthFlows: ['client_credentials'],
      AllowedOAuthScopes: [`${CLOUDFRONT_URL}/mcp/use`],
      ExplicitAuthFlows: ['ALLOW_REFRESH_TOKEN_AUTH'],
    });
    expect(nightly.CallbackURLs).toBeUndefined();
    for (const name of ['mcp', 'authorizer', 'oauth']) {
      expect(variables(direct, name).MACHINE_CLIENTS).toBe(`nightly:${nightly.id}:600,hr-sync:${hrSync.id}:`);
    }
    expect(Object.values(direct.outputs)).toContainEqual(expect.stringContaining(`--client-id ${nightly.id} `));
    expect(JSON.stringify(direct.raw)).not.toContain('"ClientSecret"');
  });

  test("a SAML provider takes the place of passwords, and its people get their customer's plan", () => {
    const provider = hostedZone.one('AWS::Cognito::UserPoolIdentityProvider');
    expect(provider).toMatchObject({
      ProviderType: 'SAML',
      ProviderName: 'Company',
      ProviderDetails: { MetadataURL: 'https://idp.example.com/metadata.xml' },
      AttributeMapping: { email: 'email' },
    });
    expect(brokerOf(hostedZone).SupportedIdentityProviders).toEqual([provider.id]);
    expect(variables(hostedZone, 'oauth').IDENTITY_PROVIDER).toBe('Company');
    expect(variables(hostedZone, 'authorizer').CUSTOMER_GROUPS).toBe(`staff,${provider.UserPoolId}_Company=staff`);
  });

  test('an OpenID provider can stand beside passwords, and its secret is a reference', () => {
    const provider = ownDnsDirect.one('AWS::Cognito::UserPoolIdentityProvider');
    expect(provider.ProviderDetails).toMatchObject({
      oidc_issuer: 'https://idp.example.com',
      client_secret: `{{resolve:secretsmanager:${SECRET_ARN}:SecretString:::}}`,
      authorize_scopes: 'openid email',
    });
    expect(brokerOf(ownDnsDirect).SupportedIdentityProviders).toEqual(['COGNITO', provider.id]);
    expect(variables(ownDnsDirect, 'oauth').IDENTITY_PROVIDER).toBeUndefined();
  });

  test('what a provider asks for is printed before there is one', () => {
    const domain = variables(defaults, 'oauth').COGNITO_DOMAIN_URL;
    expect(defaults.outputs).toMatchObject({
      SamlEntityId: `urn:amazon:cognito:sp:${defaults.outputs.UserPoolId}`,
      SamlReplyUrl: `${domain}/saml2/idpresponse`,
      OidcCallbackUrl: `${domain}/oauth2/idpresponse`,
    });
  });

  test('MFA is by authenticator app, which needs no SMS role', () => {
    expect(direct.one('AWS::Cognito::UserPool')).toMatchObject({
      MfaConfiguration: 'ON',
      EnabledMfas: ['SOFTWARE_TOKEN_MFA'],
    });
    expect(defaults.one('AWS::Cognito::UserPool').MfaConfiguration).toBeUndefined();
  });

  test('the broker is told the pinned clients, and whether CloudFront is a hop', () => {
    expect(JSON.parse(variables(direct, 'oauth').PINNED_CLIENTS)).toEqual(VARIANTS.direct.pinnedClients);
    expect([direct, hostedZone].map((stack) => variables(stack, 'oauth').FRONT_DOOR)).toEqual(['cloudfront', 'domain']);
  });
});

describe('operation', () => {
  test('the audit log has a retention of its own, and then outlives the stack', () => {
    const auditLogOf = (stack) => stack.resources.find(({ id }) => id === stack.lambda('mcp').LoggingConfig.LogGroup);
    expect(direct.outputs.AuditLogGroup).toBe(auditLogOf(direct).id);
    expect([direct, defaults].map(auditLogOf)).toMatchObject([
      { RetentionInDays: 400, resource: { DeletionPolicy: 'RetainExceptOnCreate' } },
      { RetentionInDays: 30, resource: { DeletionPolicy: 'Delete' } },
    ]);
  });

  test('a web ACL guards the stage, lets large bodies and loopback redirects pass, and samples no token', () => {
    const acl = direct.one('AWS::WAFv2::WebACL');
    const counted = acl.Rules[0].Statement.ManagedRuleGroupStatement.RuleActionOverrides.map(({ Name }) => Name);
    expect(counted).toEqual(expect.arrayContaining(['SizeRestrictions_BODY', 'EC2MetaDataSSRF_QUERYARGUMENTS']));
    expect(JSON.stringify(acl)).not.toContain('"SampledRequestsEnabled":true');
    expect(direct.one('AWS::WAFv2::WebACLAssociation')).toMatchObject({
      WebACLArn: `${acl.id}.Arn`,
      ResourceArn: expect.stringContaining(`/stages/${direct.one('AWS::ApiGateway::Stage').id}`),
    });
    expect(ownDnsDirect.one('AWS::WAFv2::WebACLAssociation').WebACLArn).toBe(WEB_ACL_ARN);
    expect([defaults, ownDnsDirect].flatMap((stack) => stack.all('AWS::WAFv2::WebACL'))).toEqual([]);
  });

  test('tracing covers the stage and every function, or nothing', () => {
    expect(direct.one('AWS::ApiGateway::Stage').TracingEnabled).toBe(true);
    for (const name of LAMBDA_NAMES) expect(direct.lambda(name).TracingConfig).toEqual({ Mode: 'Active' });
    expect(JSON.stringify(defaults.raw)).not.toMatch(/Tracing|xray/i);
  });

  test("tracing samples no GET, since the callback's URL holds a code", () => {
    expect(direct.one('AWS::XRay::SamplingRule').SamplingRule).toMatchObject({
      Priority: 1,
      ReservoirSize: 0,
      FixedRate: 0,
      ServiceType: 'AWS::ApiGateway::Stage',
      ServiceName: expect.stringMatching(/^[\w-]+\/live$/),
      HTTPMethod: 'GET',
      URLPath: '*',
    });
    const stage = Object.values(direct.raw.Resources).find(({ Type }) => Type === 'AWS::ApiGateway::Stage');
    expect(stage.DependsOn).toContainEqual(expect.stringContaining('NoQueriesInTraces'));
  });

  test('only an administrator adds users, unless selfSignUp is set', () => {
    const isClosed = (stack) => stack.one('AWS::Cognito::UserPool').AdminCreateUserConfig.AllowAdminCreateUserOnly;
    expect([defaults, direct].map(isClosed)).toEqual([true, false]);
  });

  test('every function logs to a group that expires', () => {
    const groups = direct.all('AWS::Logs::LogGroup');
    const used = direct.all('AWS::Lambda::Function').map(({ LoggingConfig }) => LoggingConfig.LogGroup);
    expect(groups.map(({ id }) => id)).toEqual(expect.arrayContaining(used));
    expect(new Set(groups.map((group) => group.RetentionInDays))).toEqual(new Set([90, 400]));
    expect(direct.one('AWS::ApiGateway::Stage').AccessLogSetting.Format).toContain('$context.status');
  });

  test("alarms watch errors, throttles and table loads, but not the authorizer's 401s", () => {
    const alarm = (name) => defaults.all('AWS::CloudWatch::Alarm').find(({ id }) => id.startsWith(`Monitoring${name}`));
    const watched = (name) => alarm(name).Metrics.flatMap((each) => each.MetricStat?.Metric.Dimensions[0].Value ?? []);
    const idsOf = (names) => names.map((name) => defaults.lambda(name).id);
    expect(watched('FunctionErrors')).toEqual(idsOf(['mcp', 'oauth', 'site']));
    expect(watched('Throttles')).toEqual(idsOf(LAMBDA_NAMES));
    const { Namespace, MetricName } = alarm('TableLoadFailures');
    expect(defaults.all('AWS::Logs::MetricFilter')).toContainEqual(
      expect.objectContaining({
        LogGroupName: defaults.lambda('mcp').LoggingConfig.LogGroup,
        FilterPattern: '{ $.event = "table_load_failed" }',
        MetricTransformations: [{ MetricNamespace: Namespace, MetricName, MetricValue: '1' }],
      }),
    );
    expect(JSON.parse(defaults.one('AWS::CloudWatch::Dashboard').DashboardBody).widgets).toHaveLength(5);
  });

  test('alarms reach the address and the topic given, and CloudWatch may publish', () => {
    const topic = direct.one('AWS::SNS::Topic');
    expect(direct.one('AWS::SNS::Subscription')).toMatchObject({ Protocol: 'email', Endpoint: 'ops@example.com' });
    expect(direct.all('AWS::CloudWatch::Alarm').map((each) => each.AlarmActions)).toEqual(
      Array(5).fill([topic.id, TOPIC_ARN]),
    );
    expect(direct.one('AWS::SNS::TopicPolicy').PolicyDocument.Statement).toContainEqual(
      expect.objectContaining({ Effect: 'Allow', Principal: { Service: 'cloudwatch.amazonaws.com' } }),
    );
  });
});

describe.each(RELEASED_VERSIONS)('an update from %s', (version) => {
  test.each(recordedJson(version, 'stacks.json'))(
    'replaces nothing stateful (%#)',
    ({ options, resources, outputs }) => {
      const now = stackState(synthesize(optionsFromContext(asContext(options))).raw);
      const kept = Object.keys(resources).map((id) => [id, now.resources[id]]);
      expect(Object.fromEntries(kept)).toEqual(resources);
      expect(now.outputs).toEqual(expect.arrayContaining(outputs));
    },
  );
});
