import type {Language} from './wording';

const english = {
  failures: {
    timeout: 'The model took too long to answer. Please try again.',
    rateLimit: 'The model is over its rate limit or quota. Please try again later.',
    noCredit: "The model's account is out of credit. Ask whoever runs this agent to add some.",
    badKey: "The model's provider refused the API key. Ask whoever runs this agent to check it.",
    unknownModel:
      "The provider doesn't have this model. Ask whoever runs this agent to check its name.",
    noTools:
      "This model can't call tools, so it can't read the sales. Ask whoever runs this agent to choose another.",
    tooLong: 'This conversation is too long for the model. Please start a new one.',
    unavailable: "The model can't be reached right now. Please try again.",
    refused:
      'The provider refused the request. Whoever runs this agent can find the reason in its log.',
    declined: 'The model declined to answer. Please ask in other words.',
    invalidOutput:
      "The model couldn't produce a valid answer. Please try again, or ask in other words.",
    cutOff: "The model's answer was cut off. Please try again, or ask for less.",
    stopping: 'The agent is restarting. Please try again.',
    internal: 'Something went wrong in the agent. Please try again.',
  },
  waiting: 'Waiting for the model…',
  restarted: 'The answer broke off here, and starts again.',
  unread: 'The model wrote this without reading the sales, so do not rely on any figure in it.',
  unheld: (figures: readonly string[]) =>
    `Not found in the results, so do not rely on: ${figures.join('; ')}`,
};

const japanese: typeof english = {
  failures: {
    timeout: 'モデルの応答が時間内に届きませんでした。もう一度お試しください。',
    rateLimit: 'モデルの利用上限に達しました。時間をおいてお試しください。',
    noCredit: 'モデルのアカウントの残高が不足しています。管理者に追加を依頼してください。',
    badKey: 'モデルの提供元に API キーを拒否されました。管理者に確認を依頼してください。',
    unknownModel: '提供元にこのモデルがありません。管理者にモデル名の確認を依頼してください。',
    noTools:
      'このモデルはツールを呼び出せないため、売上を読めません。管理者にモデルの変更を依頼してください。',
    tooLong: 'この会話はモデルには長すぎます。新しい会話を始めてください。',
    unavailable: '現在モデルに接続できません。もう一度お試しください。',
    refused: '提供元にリクエストを拒否されました。理由は管理者がログで確認できます。',
    declined: 'モデルが回答を控えました。言い方を変えてください。',
    invalidOutput:
      'モデルが有効な回答を作成できませんでした。もう一度試すか、言い方を変えてください。',
    cutOff: 'モデルの回答が途中で切れました。もう一度試すか、質問を絞ってください。',
    stopping: 'エージェントを再起動しています。もう一度お試しください。',
    internal: 'エージェントで問題が発生しました。もう一度お試しください。',
  },
  waiting: 'モデルの応答を待っています…',
  restarted: '回答がここで途切れたため、やり直します。',
  unread: 'この回答は、モデルが売上データを読まずに作成したものです。数値は信用しないでください。',
  unheld: figures => `次の数値は集計結果にないため、信用しないでください：${figures.join('、')}`,
};

/** What the agent says about a language model's answer, or the lack of one. */
export const modelWords: Record<Language, typeof english> = {en: english, ja: japanese};
