import js from '@eslint/js';
import angular from 'angular-eslint';
import {defineConfig, globalIgnores} from 'eslint/config';
import typescript from 'typescript-eslint';

const tests = ['**/*.spec.ts', '**/*.test.ts', '**/test-support/**', 'e2e/**'];

/** Imports run one way: protocol, then core, then catalogs, transports and chat. */
const layer = (files, group, message) => ({
  files,
  ignores: tests,
  rules: {'no-restricted-imports': ['error', {patterns: [{regex: group, message}]}]},
});

export default defineConfig(
  globalIgnores(['**/dist', '**/.angular', '**/*.generated.*', 'test-results']),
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
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Identifier[name=/^(innerHTML|outerHTML|bypassSecurityTrust.*)$/]',
          message: 'What an agent sends stays text.',
        },
      ],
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
    languageOptions: {globals: {process: false}},
  },
  layer(
    ['projects/a2ui-renderer/protocol/**/*.ts'],
    '^(@angular/|a2ui-renderer)',
    'The protocol layer also runs in Node, without Angular.',
  ),
  layer(
    ['projects/a2ui-renderer/src/**/*.ts'],
    '^(@angular/material|a2ui-renderer/(?!protocol))',
    'The core depends on the protocol layer alone.',
  ),
  layer(
    ['projects/rizzcharts*/**/*.ts'],
    '\\.\\./a2ui-renderer/',
    'Apps use the public entry points.',
  ),
);
