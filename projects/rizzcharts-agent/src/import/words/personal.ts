import type {Column} from '../reading/column';

const email = /[^\s@]@[^\s@]+\.[a-z]{2}/i;

/** A code may look like one of these by chance, so most of a column has to. */
const details = Object.values({
  phone: /^(\+\d[\d ()-]{8,}|\(?\d{3}\)?[-. ]\d{3}[-. ]\d{4}|0\d{1,4}-\d{2,4}-\d{4})$/,
  socialSecurity: /^\d{3}-\d\d-\d{4}$/,
  card: /^[2-6]\d{3}([ -]?\d{4}){3}$|(\*|•|xxxx)[ -]?\d{4}$/i,
  street: /^\d+\w? .+ (st|street|ave|avenue|rd|road|blvd|lane|ln|drive|dr)\.?(,|$)/i,
});

/** Whether a column's values are personal, whatever its header says. */
export function holdsPersonalDetails(column: Column): boolean {
  return (
    column.values.some(text => email.test(text)) ||
    column.mostly(text => details.some(detail => detail.test(text)))
  );
}
