/** What a status says of its row. The first pattern that matches decides. */
const meanings = {
  partly_refunded: /(partial|teil).*(refund|return|erstatt)|partiellement rembours|一部返/,
  cancelled:
    /cancel|\bvoid|fail|declin|denied|reject|expired|abandon|blocked|uncaptured|incomplete|^draft|deleted|trash|fraud|^requires |storn|fehlgeschlagen|abgelehnt|abgebrochen|annul|anulad|échou|échec|refusé|fallid|rechazad|recusad|キャンセル|取消|取り消|失敗|無効/,
  no_sale:
    /^(payout|transfer|estimate|quote|expense|bill|journal entry|purchase order|debt)$|^(?!.*refund).*\bfees?$|^fee (refund|reversal)|withdrawal|deposit$|^bank deposit|currency conversion|(account|payment) hold|authorization$|abbuchung|auszahlung|währungsumrechnung/,
  refunded:
    /refund|\breturn(s|ed)?\b|revers(al|ed)|chargeback|credit (memo|note)|erstatt|retour|rückgabe|rückzahlung|gutschrift|rembours|avoir|reembols|devol|devuelt|返品|返金|払い?戻/,
  sale: /paid|complet|succe|captur|settled|shipp|deliver|fulfil|dispatch|transit|process|pending|approved|authori[sz]ed|confirm|accepted|closed|resolved|posted|hold$|^(open|new|placed|ok|done|active|sent|sold|cleared|disputed|overdue|charge|order|sales?|purchase|sales receipt|invoiced?)$|payment$|bezahlt|abgeschlossen|versendet|versandt|geliefert|offen|bearbeitung|verkauf|rechnung|zahlung|payé|livré|expédié|terminé|validé|en cours|vente|pagad|recibid|pendiente|abiert|archivad|entregad|enviad|venta|完了|済|確定|売上|販売|通常|支払|受付|処理中/,
};

export type StatusMeaning = keyof typeof meanings;

function plainly(status: string): string {
  return status.normalize('NFKC').toLowerCase().replaceAll('_', ' ').replace(/\.$/, '');
}

export function statusMeaning(status: string): StatusMeaning | undefined {
  const text = plainly(status);
  if (/^(not?|non|un)[ -]?(refund|return|cancel|void)/.test(text)) return 'sale';
  return (Object.keys(meanings) as StatusMeaning[]).find(key => meanings[key].test(text));
}

const kinds = {
  /** Beside a plain sale, a type that is not like one, such as a purchase, may be no sale. */
  plain_sale:
    /^(sales?|order|invoice|sales (receipt|invoice)|verkauf|rechnung|vente|venta|売上|販売)$/,
  like_sale: /(sales?|order|invoice|receipt|verkauf|rechnung|vente|venta)$|売/,
  /** What is written beside a sale to undo it, under any header. */
  undoing: /^(cancell?ed|void(ed)?|refunded|storniert|annulée?|キャンセル|取消)$/,
};

export function statusIs(kind: keyof typeof kinds, status: string): boolean {
  return kinds[kind].test(plainly(status));
}

/** Headers, as `wordsOf` gives them, of columns that may say whether a row counts. */
export const statusHeaders = {
  /** The state of a sale. A refund in it undoes that sale. */
  state:
    /^((order|financial|payment|transaction|sale|invoice|item) ?)?status$|^(bestell|zahlungs)status$|^statut|^état$|^estado$|ステータス|状態|状況/,
  /** Any state, which may be that of the sale. */
  anyState: /status|statut|\b(estado|stato)\b|état|situa[cç]|状态/,
  /** The kind of a row. A refund in it is a row of its own. */
  kind: /^((transaction|event|record|document|receipt|line|sale) ?)?type$|^reporting category$|^(typ|art|belegart|vorgang|tipo)$|^(取引|売上|伝票)?(区分|種別)$/,
  /** The state of something else than the sale. */
  other:
    /customer|member|account|subscription|dispute|card|stock|reason|message|description|policy|method/,
};

/** What leaves a column such as "Voided" unset. */
export const unset = /^(no?|not .*|none|false|f|0([.,]0+)?|nein|falsch|non|faux|いいえ|なし)$/i;

const total =
  '(?:sub|grand |day |daily |monthly |running )?-?totals?|sous-total|total général|(?:zwischen|gesamt|tages)?summe|gesamt(?:ergebnis)?|[合小総集日月累]計|総合計';

/** The labels of rows that sum up others: `alone`, and with what they sum, as in "West total". */
export const totalLabels = {
  alone: new RegExp(`^(?:${total}|sum|計):?$`, 'i'),
  named: new RegExp(`^(.+?)(?:\\s+|(?=.計))(?:${total}):?$|^(?:${total}):? (?:for )?(.+)$`, 'i'),
  /** A quick test that both pass. */
  any: /total|sum|gesamt|計/i,
};
