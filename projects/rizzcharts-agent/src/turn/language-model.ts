import {createAnthropic} from '@ai-sdk/anthropic';
import {createGoogleGenerativeAI} from '@ai-sdk/google';
import {createOpenAI} from '@ai-sdk/openai';
import {createOpenAICompatible} from '@ai-sdk/openai-compatible';
import type {LanguageModelV3} from '@ai-sdk/provider';
import type {ModelConfig} from '../config';

/** Connects to a model directly, through its provider's own SDK. */
export function languageModel(config: ModelConfig): LanguageModelV3 {
  const {provider, name, apiKey, baseUrl: baseURL} = config;
  if (provider === 'compatible')
    return createOpenAICompatible({name: provider, apiKey, baseURL: baseURL!})(name);
  const sdks = {gemini: createGoogleGenerativeAI, openai: createOpenAI, anthropic: createAnthropic};
  return sdks[provider]({apiKey, baseURL})(name);
}
