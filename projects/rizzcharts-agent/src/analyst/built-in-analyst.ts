import type {
  LanguageModelV3,
  LanguageModelV3CallOptions,
  LanguageModelV3GenerateResult,
  LanguageModelV3Prompt,
  LanguageModelV3StreamPart,
  LanguageModelV3StreamResult,
  LanguageModelV3Text,
  LanguageModelV3ToolCall,
} from '@ai-sdk/provider';
import {generateId, simulateReadableStream} from 'ai';
import {querySchema} from '../reports/query';
import type {Reporter} from '../reports/reporter';
import {isDataTool, type DataResult} from '../turn/data-tools';
import {sendToolName} from '../turn/send-tool';
import type {ClientAction} from '../turn/turn';
import {viewActions} from '../views/view-actions';
import {escapeMarkdown} from '../wording/formats';
import {readAction} from './read-action';
import {readQuestion, type DataCall, type Reading} from './read-question';

type Step = LanguageModelV3Text | LanguageModelV3ToolCall;

const noUsage = {
  inputTokens: {total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0},
  outputTokens: {total: 0, text: 0, reasoning: 0},
};

/**
 * A model made of rules, for one turn. It runs in the same tool loop as a language model: it
 * fetches a report, shows its ready-made view and says its summary.
 */
export class BuiltInAnalyst implements LanguageModelV3 {
  readonly specificationVersion = 'v3';
  readonly provider = 'rizzcharts';
  readonly modelId = 'built-in-analyst';
  readonly supportedUrls = {};
  /** Says which misspelt words the question was read with. */
  #preface = '';

  constructor(
    private readonly reporter: Reporter,
    private readonly today: string,
    private readonly action?: ClientAction,
  ) {}

  async doGenerate(options: LanguageModelV3CallOptions): Promise<LanguageModelV3GenerateResult> {
    const step = this.#nextStep(options);
    const unified = step.type === 'text' ? 'stop' : 'tool-calls';
    return {content: [step], finishReason: {unified, raw: undefined}, usage: noUsage, warnings: []};
  }

  async doStream(options: LanguageModelV3CallOptions): Promise<LanguageModelV3StreamResult> {
    const {content, finishReason, usage} = await this.doGenerate(options);
    const step = content[0] as Step;
    const id = generateId();
    const parts: LanguageModelV3StreamPart[] =
      step.type === 'text'
        ? [
            {type: 'text-start', id},
            {type: 'text-delta', id, delta: step.text},
            {type: 'text-end', id},
          ]
        : [step];
    const chunks: LanguageModelV3StreamPart[] = [...parts, {type: 'finish', finishReason, usage}];
    return {stream: simulateReadableStream({chunks, initialDelayInMs: null, chunkDelayInMs: null})};
  }

  #nextStep({prompt, tools}: LanguageModelV3CallOptions): Step {
    const turn = prompt.slice(prompt.findLastIndex(message => message.role === 'user'));
    const [result, shown] = resultsIn(turn);
    if (!result) return this.#respondTo(this.#read(turn, prompt));
    if (result.error || shown?.error) return say(result.error ?? shown.error!);
    if (shown || !tools?.some(tool => tool.name === sendToolName))
      return say(this.#preface + result.summary);
    const refreshes = this.action?.name === viewActions.changePeriod;
    return call(sendToolName, {
      resultId: result.resultId,
      surfaceId: refreshes ? this.action.surfaceId : undefined,
    });
  }

  #read([question]: LanguageModelV3Prompt, prompt: LanguageModelV3Prompt): Reading {
    if (this.action) return readAction(this.action);
    const parts = question.role === 'user' ? question.content : [];
    const text = parts.map(part => (part.type === 'text' ? part.text : '')).join('');
    return readQuestion(text, {
      today: this.today,
      coverage: this.reporter.coverage,
      earlier: lastDataCall(prompt),
    });
  }

  #respondTo(reading: Reading): Step {
    const {words, format, coverage} = this.reporter;
    if ('tool' in reading) {
      this.#preface = [...(reading.corrections ?? [])]
        .map(([typed, meant]) => `${words.analyst.readAs(typed, meant)}\n\n`)
        .join('');
      return call(reading.tool, reading.query);
    }
    const names = (all: readonly string[]): string =>
      all.slice(0, 8).map(escapeMarkdown).join(words.comma) + (all.length > 8 ? '…' : '');
    const abilities = words.analyst.abilities(
      names(coverage.regions),
      names(coverage.categories.map(({name}) => name)),
    );
    const offer = `\n\n${abilities}\n\n${format.bullets(Object.values(words.examples))}`;
    if ('unknownWords' in reading) {
      const quoted = [...new Set(reading.unknownWords)].slice(0, 4).map(escapeMarkdown);
      return say(words.analyst.unknownWords(quoted) + offer);
    }
    const needsOffer = ['greeting', 'unclear', 'tooMuch'].includes(reading.remark);
    return say(words.analyst[reading.remark] + (needsOffer ? offer : ''));
  }
}

function say(text: string): Step {
  return {type: 'text', text};
}

function call(toolName: string, input: object): Step {
  return {
    type: 'tool-call',
    toolCallId: `call_${generateId()}`,
    toolName,
    input: JSON.stringify(input),
  };
}

function resultsIn(messages: LanguageModelV3Prompt): DataResult[] {
  return messages
    .flatMap(message => (message.role === 'tool' ? message.content : []))
    .map(part =>
      part.type === 'tool-result' && part.output.type === 'json'
        ? (part.output.value as DataResult)
        : {error: 'The tool failed.'},
    );
}

function lastDataCall(prompt: LanguageModelV3Prompt): DataCall | undefined {
  return prompt
    .flatMap(message => (message.role === 'assistant' ? message.content : []))
    .flatMap(part =>
      part.type === 'tool-call' && isDataTool(part.toolName)
        ? [{tool: part.toolName, query: querySchema.safeParse(part.input).data ?? {}}]
        : [],
    )
    .at(-1);
}
