export {businessCatalog} from './business-catalog';
export {A2UI_BUSINESS_LABELS} from './labels';
export {
  withFileUpload,
  type A2uiUploadContext,
  type A2uiUploadHandler,
} from './file-upload/with-file-upload';
