// These load on demand: see `injectCards`.
export {A2uiAttachmentList} from './composer/attachment-list';
export {A2uiFileChip} from './files/file-chip';
export {A2uiApprovalCard} from './questions/approval-card';
export {A2uiQuestionCard} from './questions/question-card';
