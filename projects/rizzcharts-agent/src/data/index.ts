export {ConversationStore} from './conversation-store';
export type {Conversation, ConversationKey, HistoryLimits} from './conversation-store';
export {addDays, dayOf, isDay, lengthOf, overlap, wholeMonth, wholeWeek} from './days';
export type {Day, DayRange} from './days';
export {openDatabase} from './open-database';
export type {Database} from './schema';
export {TrackedTaskStore} from './task-store';
export {runUpkeep, startUpkeep, type Retention} from './upkeep';
