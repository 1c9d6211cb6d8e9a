import {registerLocaleData} from '@angular/common';
import localeData from '@angular/common/locales/ja';
import {withLanguage} from 'a2ui-renderer';
import {ja} from 'a2ui-renderer/languages/ja';
import {playgroundJapanese} from './japanese-playground';
import type {Language} from './language';
import type {Strings} from './strings';

const strings: Strings = {
  menu: 'メニュー',
  darkMode: 'ダークモード',
  otherLanguage: {code: 'en', name: 'English'},
  retry: '再試行',
  undo: '元に戻す',
  deleted: count => `${count} 件を削除しました`,

  signIn: 'サインイン',
  signOut: 'サインアウト',
  signOutUnsaved: '保存できなかった変更は失われます。サインアウトしますか？',
  onlyCopy: {
    title: 'このブラウザーから作業を削除しますか？',
    text: '会話とボードはこのブラウザーにのみ保存されています。残すと、このブラウザープロファイルを使う人が読めます。',
    delete: '削除してサインアウト',
    keep: '残してサインアウト',
    cancel: 'キャンセル',
  },
  sessionEnded: 'セッションが終了しました。サインインすると続きから再開できます。',

  builtIn: 'ルールベース分析',
  builtInHint: '内蔵のアナリストがルールに基づいて回答します。言語モデルは使用していません。',
  agentUnreachable: 'エージェントに接続できません。',
  startAgent:
    '「npm run agent」で起動するか、「npm start」でダッシュボードと一緒に起動してください。',
  databaseDown: 'エージェントまたはそのデータベースを利用できません。',
  notSaved: '最新の変更はまだ保存されていません。',
  saveNow: '今すぐ保存',
  notChanged: '操作を完了できませんでした。',
  storageFull: 'ブラウザの保存領域がいっぱいか無効です。古い会話を削除すると空きができます。',
  tooLargeToSave: '会話またはボードがサーバーの上限を超えています。',

  conversations: '会話',
  newConversation: '新しい会話',
  noConversations: 'これまでの会話がここに表示されます。',
  unreadableConversation: '読み込めない会話',
  deleteConversation: name => `「${name}」を削除`,
  conversationDeleted: '会話を削除しました',
  conversationDamaged:
    'この会話は破損しているか、新しいバージョンで保存されています。データはそのまま残しています。',
  search: '検索',
  searchConversations: '会話を検索',
  noMatches: '一致する会話はありません。',
  showMore: 'さらに表示',
  todayAt: time => `今日 ${time}`,
  rename: name => `「${name}」の名前を変更`,
  title: 'タイトル',
  overview: '概要',
  overviewQuestion: '概要を見せて',
  suggestions: [
    'Q3 の製品カテゴリ別販売内訳を表示',
    '地域に外れ値の店舗はありましたか？',
    '前年比の収益トレンドはどうですか？',
  ],

  playground: playgroundJapanese,

  board: 'ボード',
  answer: '回答',
  pin: 'ボードに固定',
  unpin: '固定を解除',
  emptyBoard: '固定した回答はまだありません',
  emptyBoardHint: 'キャンバスで回答を開き、「ボードに固定」を選ぶとここに表示されます。',
  moveEarlier: '前へ移動',
  moveLater: '後ろへ移動',
  moved: (position, count) => `${count} 件中 ${position} 番目に移動しました`,
  refresh: '更新',
  refreshing: '更新しています…',
  cancelRefresh: '更新を中止',
  refreshFailed: '更新できなかったため、前回の回答を表示しています。',
  refreshCancelled: '更新を中止しました。前回の回答を表示しています。',
  openInChat: 'チャットで開く',
  renameTile: 'タイトルを編集',
  makeLarger: '大きくする',
  makeSmaller: '小さくする',
  print: '印刷',
  period: '期間',
  ownPeriods: 'タイルごとの期間',
  periods: {
    today: '今日',
    yesterday: '昨日',
    this_week: '今週',
    last_week: '先週',
    this_month: '今月',
    last_month: '先月',
    last_30_days: '過去 30 日間',
    this_quarter: '今四半期',
    last_quarter: '前四半期',
    this_year: '今年',
    last_year: '昨年',
    last_12_months: '過去 12 か月',
    all: '全期間',
  },
  chooseDays: '日付を指定',
  from: '開始日',
  to: '終了日',
  keepsOwnPeriod: 'このタイルにはボードの期間は適用されません。',
  updated: time => `${time} に更新`,
  removePin: 'ボードから外す',
  pinRemoved: 'ボードから外しました',
  pinDamaged: 'この回答は破損しているか、新しいバージョンで保存されています。',
  boardDamaged: '保存されたボードが破損しています。データはそのまま残しています。',
  resetBoard: '破棄してやり直す',
};

/** Prepares the page for Japanese. Its font is fetched only now, and only for the glyphs in use. */
export function useJapanese(): Language {
  registerLocaleData(localeData);
  document.documentElement.lang = 'ja';
  const font = {rel: 'stylesheet', href: 'japanese-font.css'};
  document.head.append(Object.assign(document.createElement('link'), font));
  return {
    locale: 'ja',
    strings,
    features: [withLanguage(ja)],
    transportLabels: ja.transport,
  };
}
