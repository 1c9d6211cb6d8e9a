import {withLabels, type A2uiFeature} from 'a2ui-renderer';
import {A2UI_INSPECTOR_LABELS} from 'a2ui-renderer/inspector';
import type {Strings} from './strings';

/** The playground's own words, in Japanese. */
export const playgroundJapanese: Strings['playground'] = {
  title: 'プレイグラウンド',
  example: 'サンプル',
  examples: {
    order: '注文フォーム',
    account: '入力チェックと関数',
    product: '商品ページ',
    shipments: '長いリスト',
    charts: 'グラフ',
    places: '地図と表',
    modelOutput: 'モデルの生の出力',
  },
  ownStream: '入力したストリーム',
  version: 'プロトコルのバージョン',
  source: 'ストリーム',
  sourceHint: 'JSON、JSONL、モデルの出力を貼り付けるか、ファイルをドロップします。',
  openFile: 'ファイルを開く',
  dropFile: 'ドロップしてファイルを開く',
  tooLarge: megabytes => `開けるストリームは ${megabytes} MB までです。`,
  unreadableFile: name => `「${name}」を読み込めませんでした。`,
  preview: 'プレビュー',
  previous: '前のメッセージ',
  next: '次のメッセージ',
  messagesSent: '送信済みのメッセージ数',
  position: (position, count) => `メッセージ ${position} / ${count}`,
  color: 'テーマの色',
  resetColor: '色を元に戻す',
  rightToLeft: '右から左へ表示',
  noMessages: 'ストリームに A2UI のメッセージがありません。',
  noSurfaces: 'この時点で表示されるサーフェスはありません。',
};

/** The inspector's strings in Japanese. */
export const japaneseInspectorLabels: A2uiFeature = withLabels(A2UI_INSPECTOR_LABELS, {
  inspector: 'インスペクター',
  components: '部品',
  data: 'データ',
  actions: 'アクション',
  errors: 'エラー',
  noSurfaces: '開始されたサーフェスはありません。',
  noActions: 'エージェントに送られるアクションがここに表示されます。',
  noErrors: 'エラーはありません。',
  undefined: '未定義',
  refused: '拒否',
  repeated: '既出',
  unused: '未使用',
  fromValidation: '厳密な検証',
  fromRenderer: 'レンダラー',
  showMore: count => `さらに表示（残り ${count} 件）`,
});
