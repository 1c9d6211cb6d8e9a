import {inject, LOCALE_ID} from '@angular/core';

const english = {title: 'Data', drop: 'Drop a CSV or Excel file to preview it'};
const japanese = {title: 'データ', drop: 'CSV または Excel ファイルをドロップしてプレビュー'};

/** The words that lead to the Data page. The rest of its words load with it. */
export function injectEntryWords(): typeof english {
  return inject(LOCALE_ID).startsWith('ja') ? japanese : english;
}
