import type {Column} from '../reading/column';
import {isNumber} from '../reading/numbers';
import {wordsOf} from './headers';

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

/** Words in a header, without accents. Details must stay out even if the language is not known. */
const headers = Object.values({
  email: /mail|courriel|correo|メール|邮箱|이메일/,
  phone: /\b(tele)?phone|\b(tel|fax|mobile|mob|cell|whats ?app)\b|tel\S?[fp]on|cell?ular|\bmovil\b/,
  phoneInOtherScripts: /電話|电话|手机号|전화|연락처|휴대폰|телефон/,
  address: /address|street|adres|anschrift|stra(ß|ss)e|direcci.?n|endereco|indirizzo|alamat/,
  addressInOtherScripts: /住所|地址|주소|адрес/,
  house: /(house|apartment|haus) ?(no\b|nr|num)|^(domicilio|calle|rua|logradouro|complemento)\b/,
  postcode: /zip|(post|\bpin) ?code|postal|\b(plz|cep)\b|郵便|邮编|우편/,
  birth: /birth|\bdob\b|geburt|naissance|nas?cimi?ento|生年月日/,
  namePart: /\bname ?(first|middle|last|given|family)|\b[fl] ?name|^name$/,
  name: /(first|middle|last|full|given|family|sur|maiden|nick|login|user|contact|tab) ?name/,
  payerName: /(bill(ing)?|ship(ping)?|(ship|bill|post|sold|deliver) ?to|card( ?holder)?) ?name/,
  person: /(buyer|recipient|guest|patient) ?name|^(buyer|recipient|guest|patient)$|^buyer user/,
  addressee: /^(contact person|(ship|bill|post|deliver) to)$|\b(attention|attn)( to)?$/,
  foreignName: /vorname|nachname|prenom|apellido|sobrenome|cognome|\b(nombre|nome) completo/,
  foreignPerson: /^(nom(bre|e)? .*)?(comprador|destinat(ario|aire)|acheteur)$|^nombre .*env.o$/,
  nameInOtherScripts:
    /氏名|^[氏姓名](\(|$)|フリガナ|宛名|姓名|收[货件]人|수취인|수령인|фио|фамилия/,
  card: /card (num|no\b|id|last|exp|finger)|last ?4|\b(iban|pan)\b/,
  identity: /\btax id|passport|\b(ip|ssn|dni|cuit|cpf|cnpj|rfc|rut|nif|cedula)\b|codice fiscale/,
  tracking: /tracking (n|id|code)|(codigo|numero) de (tracking|seguimiento|rastre|suivi)/,
  note: /customer (description|note)|\b(notes?|comments?|remarks?|memo)\d*\b|備考|メモ$|备注/,
  foreignNote: /^(notas|observac|comentario|commentaire|bemerkung|kommentar)/,
});

/** Whether a column is personal, by its header or its values. */
export function isPersonal(column: Column): boolean {
  const header = wordsOf(column.name)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize();
  // A French "Nombre" is a count.
  const isName = /^(nombres?|nome?|naam|nama)$/.test(header) && !column.mostly(isNumber);
  return isName || headers.some(words => words.test(header)) || holdsPersonalDetails(column);
}
