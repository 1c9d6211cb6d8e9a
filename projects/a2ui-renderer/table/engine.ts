// The Material entry point's private exports, under their own names.
export {
  ɵloadDayPopup as loadDayPopup,
  ɵloadNotations as loadNotations,
  type ɵPickerPopup as PickerPopup,
} from 'a2ui-renderer/material';
