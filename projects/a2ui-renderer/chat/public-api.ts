export {canvasComponent} from './canvas/canvas-component';
export {A2uiChat} from './chat';
export {A2uiConversation} from './conversation/conversation';
export type {A2uiConversationSnapshot, A2uiPane} from './conversation/conversation-snapshot';
export {mergeConversations} from './conversation/merge-conversations';
export {withSurfaceLocking} from './conversation/surface-locks';
export type {
  A2uiChatApproval,
  A2uiChatQuestion,
  A2uiChatReply,
  A2uiChatTurn,
  A2uiChatTurnPart,
  A2uiChatTurnStatus,
} from './conversation/turn';
export type {A2uiAttachmentOptions} from './files/attachments';
export {A2UI_CHAT_LABELS} from './labels';
export {A2uiAnswerActions, type A2uiAnswerContext} from './log/answer-actions';
export {A2uiChatWorkspace} from './workspace/chat-workspace';
