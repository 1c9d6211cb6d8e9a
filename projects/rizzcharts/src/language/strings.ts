import {InjectionToken} from '@angular/core';
import {playgroundEnglish} from './english-playground';

/** The dashboard's own words, in English. */
export const english = {
  menu: 'Menu',
  darkMode: 'Dark mode',
  otherLanguage: {code: 'ja', name: '日本語'},
  retry: 'Try again',
  undo: 'Undo',
  deleted: (count: number) => `${count} items deleted`,

  signIn: 'Sign in',
  signOut: 'Sign out',
  signOutUnsaved: 'Some of your work could not be saved, and will be lost. Sign out anyway?',
  onlyCopy: {
    title: 'Delete your work from this browser?',
    text: 'Your conversations and board are stored only here. If you keep them, anyone who uses this browser profile can read them.',
    delete: 'Delete and sign out',
    keep: 'Keep and sign out',
    cancel: 'Cancel',
  },
  sessionEnded: 'Your session has ended. Sign in to go on where you are.',

  builtIn: 'Rule-based analyst',
  builtInHint: 'The built-in analyst answers by rules. No language model is in use.',
  agentUnreachable: 'The agent cannot be reached.',
  startAgent: 'Start it with “npm run agent”, or run it with the dashboard by “npm start”.',
  databaseDown: 'The agent or its database is not available.',
  notSaved: 'Your latest changes are not saved yet.',
  saveNow: 'Save now',
  notChanged: 'That did not work.',
  storageFull:
    'This browser’s storage is full or switched off. Deleting old conversations makes room.',
  tooLargeToSave: 'The conversation or the board is larger than the server takes.',

  conversations: 'Conversations',
  newConversation: 'New conversation',
  noConversations: 'Your conversations will be listed here.',
  unreadableConversation: 'Unreadable conversation',
  deleteConversation: (name: string) => `Delete “${name}”`,
  conversationDeleted: 'Conversation deleted',
  conversationDamaged:
    'This conversation is damaged, or was saved by a newer version. It has been left as it is.',
  search: 'Search',
  searchConversations: 'Search conversations',
  noMatches: 'No conversation matches.',
  showMore: 'Show more',
  todayAt: (time: string) => `Today, ${time}`,
  rename: (name: string) => `Rename “${name}”`,
  title: 'Title',
  overview: 'Overview',
  overviewQuestion: 'Give me an overview',
  suggestions: [
    'Show my sales breakdown by product category for Q3',
    'Were there any outlier stores?',
    'What is the year-over-year revenue trend?',
  ],

  playground: playgroundEnglish,

  board: 'Board',
  answer: 'Answer',
  pin: 'Pin to board',
  unpin: 'Unpin',
  emptyBoard: 'Nothing is pinned yet',
  emptyBoardHint: 'Open an answer on the canvas and choose “Pin to board” to keep it here.',
  moveEarlier: 'Move earlier',
  moveLater: 'Move later',
  moved: (position: number, count: number) => `Moved to position ${position} of ${count}`,
  refresh: 'Refresh',
  refreshing: 'Refreshing…',
  cancelRefresh: 'Cancel the refresh',
  refreshFailed: 'This could not be refreshed, and shows its last answer.',
  refreshCancelled: 'The refresh was cancelled. This is the last answer.',
  openInChat: 'Open in a chat',
  renameTile: 'Edit the title',
  makeLarger: 'Make larger',
  makeSmaller: 'Make smaller',
  print: 'Print',
  period: 'Period',
  ownPeriods: 'Each tile’s own',
  periods: {
    today: 'Today',
    yesterday: 'Yesterday',
    this_week: 'This week',
    last_week: 'Last week',
    this_month: 'This month',
    last_month: 'Last month',
    last_30_days: 'Last 30 days',
    this_quarter: 'This quarter',
    last_quarter: 'Last quarter',
    this_year: 'This year',
    last_year: 'Last year',
    last_12_months: 'Last 12 months',
    all: 'All time',
  },
  chooseDays: 'From … to …',
  from: 'From',
  to: 'To',
  keepsOwnPeriod: 'This tile keeps its own period.',
  updated: (time: string) => `Updated ${time}`,
  removePin: 'Remove from board',
  pinRemoved: 'Removed from the board',
  pinDamaged: 'This answer is damaged, or was saved by a newer version.',
  boardDamaged: 'The saved board is damaged. It has been left as it is.',
  resetBoard: 'Discard it and start again',
};

/** The dashboard's own words. */
export type Strings = typeof english;

/** The words in the user's language. */
export const STRINGS = new InjectionToken<Strings>('STRINGS');
