import {z} from 'zod';
import {importLimits} from './import/preview';
import {isLoopback} from './server/loopback';

const keyVariables = {
  gemini: 'GEMINI_API_KEY',
  openai: 'OPENAI_API_KEY',
  anthropic: 'ANTHROPIC_API_KEY',
  compatible: 'MODEL_API_KEY',
} as const;

/** Who serves a model. `compatible` is any server that speaks OpenAI's chat completions. */
export type Provider = keyof typeof keyVariables;

/** A language model and the way to reach it. */
export interface ModelConfig {
  readonly provider: Provider;
  readonly name: string;
  readonly apiKey?: string;
  readonly baseUrl?: string;
}

/** Everything that an operator can set. */
export interface Config {
  readonly host: string;
  readonly port: number;
  readonly databaseUrl?: string;
  /** Where callers reach the server, if that is not where it listens. */
  readonly publicUrl?: URL;
  readonly allowedOrigins: readonly string[];
  /** Each caller's token, by name. With none, everyone on this machine is one caller. */
  readonly tokens: ReadonlyMap<string, string>;
  /** The callers who may change the sales, where there are tokens. */
  readonly dataEditors: readonly string[];
  /** Absent for the built-in analyst. */
  readonly model?: ModelConfig;
  readonly modelTimeoutMs: number;
  readonly maxBodyBytes: number;
  readonly maxUploadBytes: number;
  readonly requestsPerMinute: number;
  readonly historyTurns: number;
  readonly dashboardDir?: string;
  readonly googleMaps?: {readonly apiKey: string; readonly mapId?: string};
  /** What must never be logged. */
  readonly secrets: readonly string[];
}

const text = z.string().optional();
const positive = z.coerce.number().int().positive();
const webUrl = z.url({protocol: /^https?$/, error: 'Give an http or https URL'});
const list = z
  .string()
  .default('')
  .transform(value => value.split(/[\s,]+/).filter(Boolean));

const variables = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: z.coerce.number().int().min(0).max(65_535).default(10_002),
  DATABASE_URL: text,
  PUBLIC_URL: webUrl
    .refine(url => /^\w+:\/\/[^/?#]+\/?$/.test(url), 'Give an origin, with no path')
    .optional(),
  ALLOWED_ORIGINS: list.pipe(z.array(webUrl)),
  AGENT_TOKENS: list.pipe(
    z
      .array(
        z
          .string()
          .regex(
            /^[\w.@-]+:[!-~]{24,}$/,
            'Write name:token, with a token of 24 characters or more',
          ),
      )
      .transform(entries => entries.map(entry => entry.split(/:(.*)/, 2) as [string, string]))
      .refine(
        pairs => new Set(pairs.flat()).size === pairs.length * 2,
        'Give each caller a name and a token of their own',
      ),
  ),
  DATA_EDITORS: list,
  MODEL: z
    .string()
    .regex(
      /^(gemini|openai|anthropic|compatible)\/./,
      'Write gemini/NAME, openai/NAME, anthropic/NAME or compatible/NAME',
    )
    .optional(),
  MODEL_BASE_URL: webUrl.optional(),
  MODEL_API_KEY: text,
  GEMINI_API_KEY: text,
  OPENAI_API_KEY: text,
  ANTHROPIC_API_KEY: text,
  MODEL_TIMEOUT_SECONDS: z.coerce.number().positive().max(3600).default(120),
  MAX_BODY_BYTES: positive.default(1_048_576),
  MAX_UPLOAD_BYTES: positive.max(importLimits.fileBytes).default(500_000_000),
  REQUESTS_PER_MINUTE: positive.optional(),
  HISTORY_TURNS: positive.default(12),
  DASHBOARD_DIR: text,
  GOOGLE_MAPS_API_KEY: text,
  GOOGLE_MAPS_MAP_ID: text,
});

/** Reads the environment, where an empty variable is an unset one. Throws what is wrong with it. */
export function readConfig(environment: NodeJS.ProcessEnv): Config {
  const parsed = variables.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value)),
  );
  if (!parsed.success) {
    throw new Error(
      parsed.error.issues.map(issue => `${String(issue.path[0])}: ${issue.message}.`).join('\n'),
    );
  }
  const env = parsed.data;
  const tokens = new Map(env.AGENT_TOKENS);
  const publicUrl = env.PUBLIC_URL ? new URL(env.PUBLIC_URL) : undefined;
  const reachableAt = [env.HOST, publicUrl?.hostname].find(name => name && !isLoopback(name));
  if (reachableAt && !tokens.size) {
    throw new Error(`AGENT_TOKENS: Set it, because other machines can reach ${reachableAt}.`);
  }
  const stranger = env.DATA_EDITORS.find(name => !tokens.has(name));
  if (stranger) throw new Error(`DATA_EDITORS: ${stranger} is not a name in AGENT_TOKENS.`);
  return {
    host: env.HOST,
    port: env.PORT,
    databaseUrl: env.DATABASE_URL,
    publicUrl,
    allowedOrigins: env.ALLOWED_ORIGINS.map(url => new URL(url).origin),
    tokens,
    dataEditors: env.DATA_EDITORS,
    model: readModel(env),
    modelTimeoutMs: Math.ceil(env.MODEL_TIMEOUT_SECONDS * 1000),
    maxBodyBytes: env.MAX_BODY_BYTES,
    maxUploadBytes: env.MAX_UPLOAD_BYTES,
    // Without tokens, all of a machine's programs share one allowance.
    requestsPerMinute: env.REQUESTS_PER_MINUTE ?? (tokens.size ? 300 : 6000),
    historyTurns: env.HISTORY_TURNS,
    dashboardDir: env.DASHBOARD_DIR,
    googleMaps: env.GOOGLE_MAPS_API_KEY
      ? {apiKey: env.GOOGLE_MAPS_API_KEY, mapId: env.GOOGLE_MAPS_MAP_ID}
      : undefined,
    secrets: [...tokens.values(), ...Object.values(keyVariables).flatMap(name => env[name] ?? [])],
  };
}

function readModel(env: z.output<typeof variables>): ModelConfig | undefined {
  if (!env.MODEL) return undefined;
  const [provider, name] = env.MODEL.split(/\/(.*)/) as [Provider, string];
  const needed = provider === 'compatible' ? 'MODEL_BASE_URL' : keyVariables[provider];
  if (!env[needed]) throw new Error(`${needed}: Set it, because MODEL is ${env.MODEL}.`);
  return {provider, name, apiKey: env[keyVariables[provider]], baseUrl: env.MODEL_BASE_URL};
}
