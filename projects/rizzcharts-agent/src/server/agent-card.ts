import {AgentCard} from '@a2a-js/sdk';
import {catalogIdFor} from 'a2ui-renderer/protocol';
import {version} from '../../package.json';
import type {Config} from '../config';
import {wordings} from '../wording/wording';
import {a2uiExtensions, catalogs} from './negotiation';

const skills = [
  {
    id: 'view_sales_by_category',
    name: 'Sales by category',
    description: 'Breaks revenue down by product category and sub-category.',
    example: 'breakdown',
  },
  {
    id: 'view_regional_outliers',
    name: 'Outlier stores',
    description: 'Maps the stores, and explains those that sold far above or below their baseline.',
    example: 'outliers',
  },
  {
    id: 'view_revenue_trend',
    name: 'Revenue trend',
    description: 'Sets monthly revenue against the year before.',
    example: 'trend',
  },
  {
    id: 'view_top_stores',
    name: 'Top stores',
    description: 'Ranks stores, places or categories by revenue or by growth.',
    example: 'ranking',
  },
  {
    id: 'view_overview',
    name: 'Overview',
    description: 'Gives the headline figures, the trend and the top stores.',
    example: 'overview',
  },
] as const;

/** Describes the agent as served at `url`. */
export function agentCard(url: string, config: Config): AgentCard {
  const analyst = {builtIn: !config.model, model: config.model?.name ?? 'Built-in analyst'};
  return AgentCard.fromJSON({
    name: 'RizzCharts',
    description: "Answers a sales manager's questions with charts, maps and tables.",
    version,
    supportedInterfaces: ['1.0', '0.3'].map(protocolVersion => ({
      url,
      protocolBinding: 'JSONRPC',
      protocolVersion,
    })),
    capabilities: {
      streaming: true,
      extensions: a2uiExtensions.map(extension => ({
        uri: extension.uri,
        description: `Answers with A2UI ${extension.wireVersion}.`,
        params: {
          supportedCatalogIds: catalogs.map(catalog => catalogIdFor(catalog, extension.version)),
          acceptsInlineCatalogs: false,
          analyst,
        },
      })),
    },
    ...(config.tokens.size > 0 && {
      securitySchemes: {token: {httpAuthSecurityScheme: {scheme: 'Bearer'}}},
      securityRequirements: [{schemes: {token: {list: []}}}],
    }),
    defaultInputModes: ['text/plain', 'application/json'],
    defaultOutputModes: ['text/plain', ...new Set(a2uiExtensions.map(({mimeType}) => mimeType))],
    skills: skills.map(({example, ...skill}) => ({
      ...skill,
      tags: ['sales', example],
      examples: Object.values(wordings).map(({examples}) => examples[example]),
    })),
  });
}
