import {lazyChunk} from 'a2ui-renderer/private';

/** The views of files, approvals and questions, which most conversations never need. */
export const injectCards = /* @__PURE__ */ lazyChunk(() => import('./cards'));
