import { Aws, Stack } from 'aws-cdk-lib';
import {
  AccessLogField,
  AccessLogFormat,
  ApiKeySourceType,
  EndpointType,
  LogGroupLogDestination,
  ResponseType,
  RestApi,
  type StageOptions,
} from 'aws-cdk-lib/aws-apigateway';
import { CfnSamplingRule } from 'aws-cdk-lib/aws-xray';
import { Construct } from 'constructs';
import { gatewayResponses } from '../../functions/shared/gateway-responses.ts';
import { oauthNames } from '../../functions/shared/oauth-names.ts';
import { explainFindings } from './findings.ts';
import { Firewall } from './firewall.ts';
import { expiringLogGroup } from './logging.ts';
import type { Settings } from './options.ts';
import { stackGuid } from './stack-guid.ts';
import { stageThrottle } from './usage-plans.ts';

export const STAGE_NAME = 'live';

/** The most characters that X-Ray takes in a sampling rule's service name. */
const MAX_SERVICE_NAME = 64;

/** No header, query or body: they hold tokens, codes and pay. */
const ACCESS_LOG_FIELDS = {
  requestId: AccessLogField.contextRequestId(),
  time: AccessLogField.contextRequestTime(),
  method: AccessLogField.contextHttpMethod(),
  route: AccessLogField.contextResourcePath(),
  status: AccessLogField.contextStatus(),
  latencyMs: AccessLogField.contextResponseLatency(),
  gatewayResponse: AccessLogField.contextErrorResponseType(),
  user: AccessLogField.contextAuthorizerPrincipalId(),
};

/**
 * API Gateway treats `WWW-Authenticate` specially, so names are capitalised as in AWS's examples.
 * Without the inner quotes, it reads a value as a mapping expression.
 */
function constantHeader([name, value]: [string, string]): [string, string] {
  return [name.replace(/^www|\b[a-z]/g, (start) => start.toUpperCase()), `'${value}'`];
}

/** The REST API and its stage. Routes are added later, since the functions behind them must know the API's address. */
export class Gateway extends Construct {
  readonly api: RestApi;

  constructor(scope: Construct, id: string, settings: Settings) {
    super(scope, id);
    const { rateLimit, burstLimit } = stageThrottle(settings);
    this.api = new RestApi(this, 'Api', {
      // CloudWatch tells APIs apart by name.
      restApiName: Aws.STACK_NAME,
      endpointTypes: [EndpointType.REGIONAL],
      apiKeySourceType: ApiKeySourceType.AUTHORIZER,
      // Otherwise a function's gzip reaches the caller as base64. Streamed routes are not affected.
      binaryMediaTypes: ['*/*'],
      disableExecuteApiEndpoint: settings.domainName !== undefined,
      // That role is one setting for the whole account, which a stack must not take over.
      cloudWatchRole: false,
      deployOptions: {
        stageName: STAGE_NAME,
        throttlingRateLimit: rateLimit,
        throttlingBurstLimit: burstLimit,
        ...(settings.tracing && { tracingEnabled: true }),
        ...(settings.stageLogging && this.#accessLogging(settings.logRetentionDays)),
      },
    });
    // CDK would print the stage's own URL, at which clients can't discover how to sign in.
    this.api.node.tryRemoveChild('Endpoint');
    if (settings.tracing) this.#keepCodesOutOfTraces();
    if (settings.waf) new Firewall(this, 'Firewall', { api: this.api, waf: settings.waf });

    explainFindings(this.api, {
      APIG2: 'The functions validate requests, and answer in the formats of JSON-RPC and OAuth.',
      APIG6: 'Execution logs would record the headers that pass through the gateway.',
      ...(!settings.waf && { APIG3: 'A web ACL would be most of the idle cost, so it is left to the waf option.' }),
      ...(!settings.stageLogging && {
        APIG1: 'It fails without the account-wide CloudWatch role, so it is left to the stageLogging option.',
      }),
    });
  }

  /** Words the answers that the gateway gives by itself. */
  addResponses(baseUrl: string): void {
    for (const [type, response] of Object.entries(gatewayResponses(baseUrl, oauthNames(baseUrl).scope))) {
      const { 'content-type': mediaType = 'application/json', ...headers } = response.headers;
      this.api.addGatewayResponse(type, {
        type: ResponseType.of(type),
        statusCode: String(response.status),
        responseHeaders: Object.fromEntries(Object.entries(headers).map(constantHeader)),
        templates: { [mediaType]: response.body },
      });
    }
  }

  /**
   * The stage's traces hold each request's whole URL, and the sign-in callback's query holds a code. So no GET is
   * sampled; tool calls are POSTs. The rule goes by method because AWS's guides disagree on whether a path works here.
   */
  #keepCodesOutOfTraces(): void {
    const stage = `${Stack.of(this).stackName}/${STAGE_NAME}`;
    const rule = new CfnSamplingRule(this, 'NoQueriesInTraces', {
      samplingRule: {
        ruleName: stackGuid(),
        version: 1,
        priority: 1,
        reservoirSize: 0,
        fixedRate: 0,
        serviceType: 'AWS::ApiGateway::Stage',
        serviceName: stage.length > MAX_SERVICE_NAME ? `${stage.slice(0, MAX_SERVICE_NAME - 1)}*` : stage,
        httpMethod: 'GET',
        host: '*',
        urlPath: '*',
        resourceArn: '*',
      },
    });
    this.api.deploymentStage.node.addDependency(rule);
  }

  #accessLogging(retentionDays: number): StageOptions {
    return {
      accessLogDestination: new LogGroupLogDestination(expiringLogGroup(this, { retentionDays })),
      accessLogFormat: AccessLogFormat.custom(JSON.stringify(ACCESS_LOG_FIELDS)),
    };
  }
}
