import js from '@eslint/js';
import angular from 'angular-eslint';
import {defineConfig, globalIgnores} from 'eslint/config';
import {existsSync, readdirSync} from 'node:fs';
import typescript from 'typescript-eslint';

const tests = ['**/*.spec.ts', '**/*.test.ts', '**/test-support/**', 'e2e/**'];
const library = 'projects/a2ui-renderer';

/**
 * Imports run one way: protocol, then core, then catalogs and transports, then chat and testing.
 * For each entry point, the folders of those that it may import.
 */
const layers = {
  protocol: [],
  'protocol/express': ['protocol'],
  src: ['protocol'],
  private: ['protocol', 'src'],
  field: ['protocol', 'src'],
  material: ['protocol', 'src', 'private', 'field'],
  charts: ['protocol', 'src', 'private'],
  maps: ['protocol', 'src', 'private'],
  table: ['protocol', 'src', 'private', 'material'],
  inspector: ['protocol', 'src', 'private'],
  transport: ['protocol', 'src'],
  a2a: ['protocol', 'src', 'transport'],
  'ag-ui': ['protocol', 'src', 'transport'],
  forms: ['protocol', 'src', 'field', 'material'],
  business: ['protocol', 'src', 'private', 'field', 'material', 'table'],
  mcp: ['protocol', 'src', 'transport'],
  ap2: ['protocol', 'src'],
  // It imports types alone.
  languages: [
    'src',
    'material',
    'business',
    'chat',
    'charts',
    'maps',
    'table',
    'inspector',
    'ap2',
    'transport',
    'languages',
  ],
  chat: ['protocol', 'src', 'private', 'material'],
  testing: ['protocol', 'src', 'private', 'material'],
};

const withoutAngular = {regex: '^@angular/', message: 'This code runs in Node, without Angular.'};
const withoutMaterial = {
  regex: '^@angular/(material|cdk)',
  message: 'This entry point works in an app without Material.',
};
const barredPackages = {
  protocol: [withoutAngular],
  'protocol/express': [withoutAngular],
  src: [withoutMaterial],
  private: [withoutMaterial],
  transport: [withoutMaterial],
  a2a: [withoutMaterial],
  'ag-ui': [withoutMaterial],
  mcp: [withoutMaterial],
};

const privateNames = {
  regex: '^a2ui-renderer',
  importNamePattern: '^ɵ',
  message: 'Only an engine.ts imports private names.',
};
const engines = [
  'protocol/express',
  'src',
  'private',
  'forms',
  'table',
  'business',
  'transport',
  'a2a',
  'ag-ui',
  'mcp',
].map(name => `${library}/${name}/engine.ts`);

const noMarkup = {
  selector: 'Identifier[name=/^(innerHTML|outerHTML|bypassSecurityTrust.*)$/]',
  message: 'What an agent sends stays text.',
};

/** Refuses imports that match the patterns, also in `import()`, and those of private names. */
function restrictImports(files, patterns) {
  const lazyImports = patterns.map(({regex, message}) => ({
    selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\x2F')}/]`,
    message,
  }));
  return [
    {
      files: [files],
      ignores: tests,
      rules: {
        'no-restricted-imports': ['error', {patterns}],
        'no-restricted-syntax': ['error', noMarkup, ...lazyImports],
      },
    },
    {
      files: [files],
      ignores: [...tests, ...engines],
      rules: {'no-restricted-imports': ['error', {patterns: [...patterns, privateNames]}]},
    },
  ];
}

/** The rules of the entry point in a folder. One that `layers` lacks may import no other. */
function layer(folder) {
  const below = (layers[folder] ?? []).map(name => (name === 'src' ? '$' : `/${name}$`));
  const otherLayers = {
    regex: `^a2ui-renderer${below.map(ending => `(?!${ending})`).join('')}`,
    message: 'Imports run one way: see `layers` in eslint.config.js.',
  };
  // How many steps up leave the folder depends on how deep the file lies.
  return [0, 1, 2, 3].flatMap(depth =>
    restrictImports(`${library}/${folder}/${'*/'.repeat(depth)}**/*.ts`, [
      otherLayers,
      {regex: `^(\\.\\./){${depth + 1}}`, message: 'Import another entry point by its name.'},
      ...(barredPackages[folder] ?? []),
    ]),
  );
}

const entryPoints = readdirSync(new URL(library, import.meta.url)).filter(folder =>
  existsSync(new URL(`${library}/${folder}/public-api.ts`, import.meta.url)),
);
const publicApiAlone = {
  regex: '\\.\\./(projects/)?a2ui-renderer/|^a2ui-renderer/(private|field)',
  message: 'Apps use the public entry points.',
};

export default defineConfig(
  globalIgnores(['**/dist', '**/.angular', '**/.venv', '**/*.generated.*', 'test-results']),
  {
    files: ['**/*.ts'],
    extends: [
      js.configs.recommended,
      typescript.configs.recommended,
      angular.configs.tsRecommended,
    ],
    processor: angular.processInlineTemplates,
    rules: {
      '@angular-eslint/prefer-on-push-component-change-detection': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', {allowExpressions: true}],
      '@typescript-eslint/no-unused-vars': ['error', {ignoreRestSiblings: true}],
      'no-eval': 'error',
      'no-new-func': 'error',
      'no-restricted-syntax': ['error', noMarkup],
    },
  },
  {
    files: tests,
    rules: {
      '@angular-eslint/prefer-on-push-component-change-detection': 'off',
      '@typescript-eslint/explicit-function-return-type': 'off',
      'no-restricted-syntax': 'off',
    },
  },
  {
    files: ['**/*.html'],
    extends: [angular.configs.templateRecommended, angular.configs.templateAccessibility],
  },
  {
    files: ['**/*.js'],
    extends: [js.configs.recommended],
    languageOptions: {globals: {process: false, URL: false}},
  },
  [...entryPoints, 'protocol/express'].flatMap(layer),
  restrictImports('projects/rizzcharts/**/*.ts', [publicApiAlone]),
  restrictImports('projects/rizzcharts-agent/**/*.ts', [
    publicApiAlone,
    withoutAngular,
    {
      regex: '^a2ui-renderer(?!/protocol(/express)?$)',
      message: 'An agent uses the protocol layer alone.',
    },
  ]),
);
