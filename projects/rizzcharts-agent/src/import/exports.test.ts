// The layouts are those of real exports. The rows are made up.
import {afterAll, beforeAll, describe, expect, it} from 'vitest';
import {ScratchDatabase} from '../data/test-support/databases';
import {withChoices, type ImportChoices} from './preview';
import {storedRows} from './test-support/stored-rows';

let scratch: ScratchDatabase;
beforeAll(async () => void (scratch = await ScratchDatabase.create('SQLite')));
afterAll(() => scratch.remove());

const dated = (file: string) => file.replaceAll('@', '2026-03-14').replace(/\n +/g, '\n');
const load = (file: string, choices?: ImportChoices) =>
  scratch.import(dated(file), {replace: true, ...choices});

const SHOPIFY = `Name,Financial Status,Currency,Subtotal,Taxes,Total,Discount Amount,Created at,Lineitem quantity,Lineitem name,Lineitem price,Refunded Amount,Location,Id,Lineitem discount
  #1,paid,EUR,70.00,7.00,77.00,30.00,@,1,Wax,40.00,0.00,Quay,901,20.00
  #1,,,,,,,@,2,Colgate Total,30.00,,,,0.00
  #2,partially_refunded,EUR,50.00,5.00,55.00,0.00,@,2,Wax,25.00,27.50,,902,0.00
  #3,refunded,EUR,10.00,1.00,11.00,0.00,@,1,Wax,4.00,11.00,,903,0.00
  #3,,,,,,,@,1,Comb,6.00,,,,0.00`;

describe('revenue', () => {
  it('asks whether whole numbers from a payment API are cents', async () => {
    const file = `id,created,amount,amount_refunded,currency,status
      ch_3MmlLrLkdIwHu7ix0snN0B15,@,1099,99,usd,succeeded`;

    await expect(load(file)).rejects.toThrow('--unit cents');
    expect((await load(file, {unit: 'cents'})).total).toBe('10');
    expect((await load(file, {unit: 'whole'})).total).toBe('1000');
    expect((await load(file.replace('usd', 'jpy'))).total).toBe('1000');
    expect((await load('date,amount_cents\n@,1099')).total).toBe('10.99');
  });

  it.each([
    ['Shopify', SHOPIFY, '95'],
    [
      'Tiendanube',
      `Número de orden,Fecha,Estado de la orden,Estado del pago,Moneda,Subtotal de productos,Descuento,Costo de envío,Total,Nombre del producto,Precio del producto,Cantidad del producto
       1,@,Abierta,Recibido,ARS,500,100,30,430,Gorro,100,2
       1,,,,,,,,,Buzo,300,1
       2,@,Cancelada,Pendiente,ARS,100,0,30,130,Gorro,100,1
       3,@,Abierta,Rechazado,ARS,100,0,30,130,Gorro,100,1`,
      '400',
    ],
    [
      'WooCommerce, which repeats an order on each line',
      `Order Number,Order Status,Order Date,Cart Discount Amount,Order Subtotal Amount,Order Refund Amount,Order Total Amount,Item Name,Quantity (- Refund),Item Cost
       1,Completed,@,10,50,0,45,Mug,1,20
       1,Completed,@,10,50,0,45,Cap,2,15
       2,Failed,@,0,20,0,25,Mug,1,20`,
      '40',
    ],
    [
      'Square',
      `Date,Time,Category,Item,Qty,Gross Sales,Discounts,Net Sales,Tax,Transaction ID,Event Type
       @,09:00:00,Tea,Pot,1.0,$8.00,-$1.00,$7.00,$0.50,a,Payment
       @,09:00:00,Tea,Cup,2.0,$7.00,$0.00,$7.00,$0.50,a,Payment
       @,11:00:00,Tea,Cup,-1.0,-$3.50,$0.00,-$3.50,-$0.25,b,Refund`,
      '10.5',
    ],
    [
      'Stripe, in two currencies',
      `id,Created (UTC),Amount,Amount Refunded,Currency,Captured,Converted Amount,Converted Amount Refunded,Converted Currency,Status
       a,@,1000,200,jpy,true,7.00,1.40,usd,Paid
       b,@,5.00,0.00,usd,true,5.00,0.00,usd,Paid
       c,@,9.00,0.00,eur,false,,,,Failed`,
      '10.6',
    ],
    [
      'PayPal, with its withdrawals and purchases',
      `Date,Name,Type,Status,Currency,Gross,Fee,Net,Transaction ID,Balance
       @,Ann,Express Checkout Payment,Completed,USD,30.00,-1.00,29.00,A,29.00
       @,Ann,Payment Refund,Completed,USD,-5.00,0.00,-5.00,B,24.00
       @,Post,General Payment,Completed,USD,-4.00,0.00,-4.00,C,20.00
       @,Ann,Shopping Cart Item,Completed,USD,30.00,,,A,20.00
       @,Post,Payment Refund,Completed,USD,1.00,0.00,1.00,E,21.00
       @,,Reversal of General Account Hold,Completed,USD,-1.00,0.00,-1.00,F,20.00
       @,,General Withdrawal,Completed,USD,-20.00,0.00,-20.00,D,0.00`,
      '25',
    ],
    [
      'Amazon, whose price is that of the line',
      `amazon-order-id,purchase-date,order-status,product-name,quantity,currency,item-price,item-promotion-discount
       1,@,Shipped,Mug,3,USD,30.00,2.00
       2,@,Cancelled,Mug,0,,,`,
      '28',
    ],
    [
      'QuickBooks, with headings and totals',
      `,Date,Transaction Type,Num,Qty,Sales Price,Amount,Balance
       Harbour Cafe,,,,,,,
       ,@,Invoice,1,2,10.00,20.00,20.00
       ,@,Credit Memo,2,-1,10.00,-10.00,10.00
       ,@,Payment,,,,10.00,0.00
       Total for Harbour Cafe,,,,,,$10.00,`,
      '10',
    ],
    [
      'a coffee shop, whose amount is not always quantity times price',
      `transaction_id,transaction_date,product_id,quantity,line_item_amount,unit_price
       7,@,52,2,5.00,2.50
       8,@,27,2,6.00,3.50`,
      '11',
    ],
    [
      'Square, with a refund by amount',
      `Date,Gross Sales,Discounts,Net Sales,Partial Refunds,Transaction ID,Event Type
       @,$44.00,-$4.00,$40.00,$0.00,a,Payment
       @,$0.00,$0.00,$0.00,-$5.00,a,Refund`,
      '35',
    ],
    [
      'Etsy, which repeats a discount beside the total of each item',
      `Sale Date,Item Name,Quantity,Price,Discount Amount,Item Total,Transaction ID,Listing ID,Order ID
       @,Candle,1,22,4.60,22,11,7,301
       @,Soap,2,12,4.60,24,12,8,301
       @,Card,1,5,0,5,13,9,302
       @,Tag,1,5,0,5,14,6,302`,
      '51.4',
    ],
    [
      "Etsy's orders",
      'Sale Date,Order ID,Order Value,Discount Amount,Order Total,Order Net\n@,1,27.00,2.70,30.30,29.14',
      '24.3',
    ],
    [
      "Etsy's orders, whose adjusted figures show a refund",
      `Sale Date,Order ID,Order Value,Card Processing Fees,Order Net,Adjusted Card Processing Fees,Adjusted Net Order Amount
       @,1,40.00,2.00,48.00,1.00,24.00
       @,2,9.00,0.50,8.50,0,0`,
      '29',
    ],
    [
      "eBay's transactions, before fees and without labels",
      `Transaction date,Type,Order number,Net amount,Payout currency,Gross transaction amount,Transaction currency
       @,Order,1,17.00,USD,20.00,USD
       @,Shipping label,1,-4.00,USD,-4.00,USD
       @,Hold,1,-5.00,USD,-5.00,USD
       @,Refund,1,-4.20,USD,-5.00,USD`,
      '15',
    ],
    [
      "eBay's orders, with a row for the whole order",
      `Sales Record Number,Order Number,Item Number,Quantity,Sold For,Total Price,Sale Date
       7,1-1,,3,AU $40.00,AU $46.00,@
       7,1-1,901,1,AU $10.00,,@
       7,1-1,902,2,AU $15.00,,@
       8,1-2,901,1,AU $10.00,AU $12.00,@
       2,record(s) downloaded,
       Seller ID : shop9`,
      '50',
    ],
    [
      'PayPal, with invoices and a debit card',
      `Date,Type,Gross,Fee,Net
       @,Invoice Sent,30.00,0.00,30.00
       @,Website Payment,30.00,-1.00,29.00
       @,Debit Card Cash Back Bonus,1.00,0.00,1.00
       @,Bill Pay Transaction,-8.00,0.00,-8.00`,
      '30',
    ],
    [
      'PayPal without fees',
      'Date,TimeZone,Type,Amount,Balance\n@,EST,General Payment,9,9\n@,EST,Website Payment,-4,5',
      '9',
    ],
    ['Toast', 'Order Date,Item Selection Id,Gross Price,Net Price,Qty\n@,1,20,18,2', '18'],
    [
      'QuickBooks, with only a payment',
      'Date,Type,Num,Amount\n@,Invoice,1,20\n@,Payment,,20',
      '20',
    ],
    ['rows that sum up their order', 'Order,Date,Item,Amount\n1,@,,5\n1,@,A,2\n1,@,B,3', '5'],
    ['a line without a product', 'Order,Date,Item,Amount\n1,@,,4\n1,@,A,2\n1,@,B,3', '9'],
    ['a remark that cancels', 'Date,Remark,Total\n@,,9\n@,Cancelled,4', '9'],
    ['an amount before fees', 'Date,Gross Amount,Fees,Net Amount\n@,30.00,1.15,28.85', '30'],
    ['a net amount beside fees', 'Date,Gross Amount,Fees,Net Amount\n@,36.00,1.15,30.00', '30'],
    ['a discount by any name', 'Date,Qty,Price,Coupon Discount\n@,2,10,2.00', '18'],
    ['a rate by any name', 'Date,Qty,Price,Disc %\n@,2,10,10', '18'],
    ['a discount on postage', 'Date,Qty,Price,Shipping Discount\n@,2,10,2.00', '20'],
    ['a refund by any name', 'Date,Total,Refunds Total\n@,20.00,5.00', '15'],
    ['marks and rates of refunds', 'Date,Total,Refund Asked,Refund %\n@,20,1,2.5', '20'],
    [
      'a rate beside its amount',
      'Date,Qty,Price,Discount Amount,Discount Rate\n@,2,10,3.33,17',
      '16.67',
    ],
    ['an amount beside its rate', 'Date,Qty,Price,Discount %,Promo Value\n@,2,10,10,2.00', '18'],
    [
      'a discount beside its parts',
      'Date,Qty,Price,Discounts,Coupon,Promo\n@,2,10,3.00,1.00,2.00',
      '17',
    ],
    [
      'discounts beside their total',
      'Date,Qty,Price,Discount,Coupon,Total Discount\n@,2,10,1.00,2.00,3.00',
      '17',
    ],
    [
      'refunds beside their total',
      'Date,Total,Refund Amount,Card Refund,All Refunds\n@,20,1.00,2.00,3.00',
      '17',
    ],
    [
      'one discount twice',
      'Date,Qty,Price,Discount,Coupon\n@,2,10,1.50,-1.50\n@,1,10,2.50,-2.50',
      '26',
    ],
    [
      'a total after two discounts',
      'Date,Qty,Price,Discount,Coupon,Total\n@,2,10,1.50,2.50,16',
      '16',
    ],
    ['an unused coupon', 'Date,Qty,Price,Discount,Coupon\n@,2,10,1.50,0.00', '18.5'],
    ['returns beside their refund', 'Date,Qty,Price,Qty Returned,Refund\n@,5,10,2,20.00', '30'],
    ['returns beside net sales', 'Date,Qty,Qty Returned,Coupon,Net Sales\n@,5,2,1.50,30', '30'],
    [
      'refunds that include tax and shipping',
      'Date,Subtotal,Tax,Shipping,Refund\n@,20,2,3,25.00\n@,40,4,,22.00\n@,9,1,3,',
      '29',
    ],
    [
      'refunds of a total',
      'Date,Sales,Discount,Grand Total,Refund\n@,20,0,25,25.00\n@,40,0,50,25.00',
      '20',
    ],
    [
      'a refund with tax, beside a discount and several lines',
      'Order,Date,Qty,Price,Order Discount,Tax,Refund\n1,@,1,20,5.00,4,49.00\n1,@,1,30,5.00,4,49.00\n2,@,1,9,,1,',
      '9',
    ],
    ['refunds of the goods alone', 'Date,Subtotal,Tax,Refund\n@,20,2,20.00\n@,40,4,10.00', '30'],
    ['a day of more refunds than sales', 'Date,Sales,Tax,Refund\n@,20,2,35.00\n@,40,4,', '25'],
    ['a total that agrees', 'Date,Qty,Price,Total Paid\n@,2,10,20', '20'],
    ['a type in several spellings', 'Date,Type,Total\n@,Sale,1\n@,Ｓａｌｅ,2\n@,sale.,3', '6'],
    ['deleted rows', 'Date,Total,Deleted\n@,9,false\n@,4,true', '9'],
    [
      'QuickBooks, with a total right below an invoice',
      ',Date,Num,Product,Amount\nQuay Cafe,,,,\n,@,1,Tea,20.00\nTotal for Quay Cafe,,,,20.00',
      '20',
    ],
    [
      'net sales beside returns',
      'Day,Gross sales,Discounts,Returns,Net sales\n@,60,15,-5,40',
      '40',
    ],
    ['a total with tax', 'Date,Remise,Total TTC\n@,"12,00 €","108,00 €"', '108'],
    ['flagged refunds', 'Date,Amount,Refunded\n@,10,No\n@,5,No\n@,-10,Yes\n@,3,Yes', '5'],
    ['one day above two footers', 'Date,Sales\n@,1\n@,3\nTotal,4\nPage 1,', '4'],
    ['a unit in a title', 'Report ($ in thousands)\nDate,Sales\n@,1.5', '1500'],
    ['sales in thousands', 'Date,Sales (€ 000s),Profit %\n@,1.5,20', '1500'],
    ['a return status', 'Date,Sales,Return Status\n@,5,Not Returned\n@,7,Returned', '5'],
    ['a timestamp called Time', 'Time,Sales\n@ 09:30,5', '5'],
    ['exponents', 'Date,Qty,Price\n@,2E+01,4.03E+01', '806'],
    [
      'rates above their sum',
      'Date,Qty,Price,Discount\n@,1,10,0.6\n@,1,10,0.7\nTotal,2,20,1.3',
      '7',
    ],
    [
      'an order whose lines differ in time',
      'Order,Date,Item,Order Total\n1,@ 09:00,A,9\n1,@ 09:01,B,9',
      '9',
    ],
    ['a till that voids', 'Date,Net Price,Void?\n@,5,False\n@,7,True', '5'],
    ['refunds without a minus', 'Date,Type,Amount\n@,Sale,9\n@,Return,2', '7'],
    ['a status under any header', 'Date,Outcome,Amount\n@,Paid,9\n@,Declined,2', '9'],
    [
      'a Japanese till',
      '取引日,区分,金額,通貨\n@,売上,900,JPY\n@,返品,200,JPY\n@,取消,50,JPY',
      '700',
    ],
    ['a rate off a price', 'Date,Qty,Price,Discount\n@,1.5,10,0.1\n@,1,10,0', '23.5'],
    ['a percentage off a price', 'Date,Qty,Price,Discount %\n@,2,10,25', '15'],
    ['a discount off gross sales', 'Date,Gross Sales,Discounts\n@,20.00,-2.00', '18'],
    ['a discount that is in the sales', 'Date,Sales,Discount\n@,20,0.2', '20'],
    ['a total on the first line', 'Order,Date,Item,Total\n1,@,A,9\n1,,B,\n2,@,A,1', '10'],
    ['an order total on each line', 'Order,Date,Item,Order Total\n1,@,A,9\n1,@,B,9', '9'],
    ['totals above their rows', 'Date,Item,Sales\n@,Total,3\n@,A,1\n@,B,2', '3'],
    ['named totals', 'Date,Item,Sales\n@,A,1\n@,B,2\n@,Monday Total,3\n@,Colgate Total,4', '7'],
    ['totals of a store', 'Date,Store,Item,Sales\n@,S,A,1\n@,S,B,2\n@,S,,3', '3'],
    ['sales without an item', 'Date,Store,Item,Sales\n@,S,A,1\n@,S,B,2\n@,S,,3\n@,S,,4', '10'],
    ['exponents that look grouped', 'Date,Sales\n@,1.200E+03', '1200'],
    ['a row of signs', 'Order,Date,Sales\n,,$\n1,@,5\nEnd,,', '5'],
    ['totals with only a date', 'Date,Item,Sales\n@,A,1\n@,B,2\n@,,3', '3'],
  ])('is read from %s', async (_, file, total) => {
    expect((await load(file)).total).toBe(total);
  });

  it.each([
    ['discounts', 'Date,Amount,Discount\n@,20,2.50', ['17.5', '20']],
    ['discounts', 'Date,Qty,List Price,Sale Price,Discount %\n@,1,10,8,20', ['6.4', '8']],
    ['discounts', 'Date,Qty,Price,Discount,Coupon\n@,2,10,1.50,2.50', ['16', '17.5', '18.5']],
    [
      'discounts',
      'Date,Qty,Price,Discount,Coupon,Total\n@,2,10,1.50,2.50,18.50',
      ['16', '18.5', '18.5'],
    ],
    ['discounts', 'Date,Qty,Price,Voucher\n@,2,10,5', ['15', '19', '20']],
    ['discounts', 'Date,Qty,Price,Discount %,Coupon Discount\n@,2,10,10,5.00', ['13', '15', '18']],
    ['discounts', 'Date,Qty,Price,Discount Amount,Discount Rate\n@,2,10,4.00,50', ['8', '16']],
    ['discounts', 'Date,Total,Refund,Store Credit Refund\n@,20,1.50,2.50', ['16', '17.5', '18.5']],
    ['discounts', 'Date,Qty Sold,Qty Returned,Price\n@,5,2,10\n@,0,1,4', ['26', '50']],
    ['discounts', 'Date,Qty,Units Returned,Sales\n@,4,1,30\n@,1,0,5', ['27.5', '35']],
    ['discounts', 'Date,Qty,Price,Discount %,Returned\n@,5,10,10,2', ['43', '27', '45']],
    ['discounts', '日付,数量,単価,返品数,通貨\n@,5,100,2,JPY', ['300', '500']],
    [
      'discounts',
      'Order,Date,Qty,Price,Discount %,Order Coupon\n1,@,1,20,10,5.00\n1,@,1,30,20,5.00',
      ['37', '45', '42'],
    ],
    [
      'discounts',
      `Order,Date,Qty,Price,Discount,Order Coupon
       1,@,1,20,1.50,5.00
       1,@,1,30,2.50,5.00
       2,@,1,10,1.00,
       2,@,2,10,1.00,`,
      ['69', '75', '74'],
    ],
    ['amount_column', 'Date,Qty,Price,Returns\n@,5,10,2', ['48', '30', '50']],
    ['discount_kind', 'Date,Qty,Price,Discount\n@,2,10,5', ['15', '19']],
    ['amounts', 'Order,Date,Item,Total\n1,@,A,9\n1,@,B,9', ['9', '18']],
    [
      'amounts',
      'Order,Date,Item,Qty,Price,Discount\n1,@,A,1,20,5.00\n1,@,B,1,30,5.00',
      ['45', '40'],
    ],
    ['amounts', 'Order,Date,Item,Total,Refund\n1,@,A,20,5.00\n1,@,B,30,5.00', ['45', '40']],
    ['amount_column', 'Date,Qty,Gross Price,Net Price\n@,3,10,9', ['9', '27']],
    ['amount_column', 'Date,Qty,Price (Net)\n@,3,9', ['9', '27']],
    ['amount_column', 'Date,Qty,Price,Total Paid\n@,2,10,18', ['20', '18']],
    ['amount_column', 'Date,Item,Qty,Price\n@,A,1,10\n@,A,3,30', ['100', '40']],
    ['amount_column', 'Date,Pcs,Price\n@,2,10', ['10', '2', '20']],
    ['amount_column', 'Date,Sales,Price\n@,120,2.50', ['120', '300']],
    ['amount_column', 'Date,Sales,Refunds Issued\n@,20.50,3', ['17.5', '20.5']],
    [
      'amount_column',
      `Purchase Point,Purchase Date,Grand Total (Purchased),Subtotal,Total Refunded
       Main,@,$55.00,$50.00,
       Main,@,$25.00,$20.00,$12.50`,
      ['60', '67.5'],
    ],
    ['amount_column', 'Date,Cost\n@,7', ['7']],
    ['amount_column', 'Date,Sales,Returns\n@,120.50,3', ['117.5', '120.5']],
    ['amount_column', 'Date,Amount,Price\n@,3,2.50', ['3', '7.5']],
    ['status', 'Date,Status,Amount\n@,Paid,9\n@,Parked,2', ['11', '7', '9']],
    ['status', 'Date,Status,Amount\n@,Refunded,9\n@,Paid,-9\n@,Paid,1', ['1', '-17', '-8']],
    ['status', 'Date,Type,Amount\n@,Sale,9\n@,Purchase,2', ['11', '7', '9']],
    ['status', 'Date,Type,Amount\n@,Sale,9\n@,Restock,2', ['11', '7', '9']],
    ['bad_rows', 'Date,Qty,Price,,,\n@,2,5,,,\n,,,@,3,5', ['10']],
    ['currency', 'Date,Total\n@,C $5.00', ['5', '5']],
    ['total', 'Date,Store,Amount\n@,Shell,9\n@,Total,2', ['9', '11']],
    ['bad_rows', 'Date,Qty,Price\n@,2 pcs,5\n@,3 pcs,5\n@,4,5', ['20']],
    ['bad_rows', 'Order,Date,Item,Order Total\n1,@,A,9\n2,@,A,3\n1,@,B,9', ['12']],
    ['bad_rows', 'Date,Amount,Currency\n@,9,EUR\n@,9,EUR\n@,2,USD', ['18']],
    ['bad_rows', 'Order,Date,Item,Order Total\n1,@,A,9\n1,@,B,9\n2,@,A,1\n1,@,C,9', ['10']],
  ])('waits for the question %s, and follows each answer (%#)', async (code, file, totals) => {
    const {questions} = await scratch.preview(dated(file), {replace: true});
    expect(questions.map(question => question.code)).toEqual([code]);
    const followed = [];
    for (const {choices} of questions[0].options) {
      followed.push((await load(file, withChoices({}, choices))).total);
    }
    expect(followed).toEqual(totals);
  });

  it.each([
    ['All amounts in GBP\nDate,Sales\n@,5', 'GBP'],
    ['Date,Unit price (SEK),Qty,Total\n@,10,2,20', 'SEK'],
    ['Date,Sales,Tax\n@,5,£1', 'GBP'],
  ])('is not taken for dollars in %j', async (file, currency) => {
    const {questions} = await scratch.preview(dated(file), {replace: true});
    expect(questions.map(({options}) => options[0].choices)).toEqual([{currency}]);
  });

  it.each(['Coupon', 'Qty Returned'])('waits for a %s that starts far down', async name => {
    const file = `Date,Qty,Price,Discount,${name}\n${'@,2,10,1.50,0\n'.repeat(100_000)}@,3,10,0,2`;
    const {questions} = await scratch.preview(dated(file), {replace: true});
    expect(questions).toMatchObject([{code: 'discounts', column: name}]);
  });

  it.each([
    ['a rate', 'Date,Qty,Price,Discount', '@,1,10,0', '@,1,10,0.2', '8'],
    ['a rate after blanks', 'Date,Qty,Price,Discount', '@,1,10,', '@,1,10,0.2', '8'],
    ['a rate or money', 'Date,Qty,Price,Discount', '@,1,10,0', '@,1,10,5', 'discount_kind'],
    [
      'a discount that the total lacks',
      'Date,Qty,Price,Discount,Total',
      '@,1,10,0,10',
      '@,1,10,2.50,10',
      'discounts',
    ],
    ['a refund with tax', 'Date,Subtotal,Tax,Refund', '@,10,1,0', '@,20,2,22.00', '0'],
    [
      'a refund that has a row and a status',
      'Date,Status,Amount',
      '@,Paid,10',
      '@,Refunded,9\n@,Paid,-9',
      'status',
    ],
    [
      "an order's discount on each of its lines",
      'Order,Date,Item,Qty,Price,Discount',
      '#,@,A,1,10,0',
      'x,@,A,1,20,5.50\nx,@,B,1,30,5.50',
      'amounts',
    ],
  ])('is read alike if %s comes first or last', async (_, header, usual, rare, outcome) => {
    const rows = Array.from({length: 10_000}, (_, at) => usual.replace('#', String(at))).join('\n');
    for (const file of [`${header}\n${rare}\n${rows}`, `${header}\n${rows}\n${rare}`]) {
      const {questions, total} = await scratch.preview(dated(file), {replace: true});
      expect(questions[0]?.code ?? String(+total - 100_000)).toBe(outcome);
    }
  });

  it('says that a bare dollar sign is taken for US dollars', async () => {
    const assumed = [{code: 'assumed_currency', value: 'USD'}];
    expect((await load('Date,Sales\n@,$5')).notices).toEqual(assumed);
    expect((await load('Date,Sales\n@,US$5')).notices).toEqual([]);
  });

  it.each([
    ['Date,Qty,Qty Returned,Price\n@,5,2,10', 'Price × Qty − Qty Returned × Price'],
    ['Date,Qty,Qty Returned,Sales\n@,5,2,50', 'Sales − Qty Returned × Sales ÷ Qty'],
  ])('shows what returned units are worth in its formula (%#)', async (file, formula) => {
    expect(await scratch.preview(dated(file), {replace: true})).toMatchObject({formula});
  });

  it('is in the currency of a column, whatever that is the currency of', async () => {
    expect((await load('order_date,order_total,order_currency\n@,5,EUR')).currency).toBe('EUR');
  });

  it.each([
    ['revenue_usd', 'USD'],
    ['Sales (£)', 'GBP'],
    ['Amount in CHF', 'CHF'],
  ])('is in the currency that %s names, whatever customers paid in', async (header, currency) => {
    const file = `Date,${header},Currency\n@,5,EUR\n@,6,EUR\n@,7,JPY\n@,8,${currency}`;
    expect(await load(file)).toMatchObject({currency, total: '26'});
    expect(await load(file, {currency})).toMatchObject({currency, total: '26'});
  });

  it.each([
    ['Date,Total (R$)\n@,5', 'BRL'],
    ['Date,Sales (HK$)\n@,5', 'HKD'],
    ['Date,Sales (zł)\n@,5', 'PLN'],
    ['Date,Sales (all),Currency\n@,5,EUR', 'EUR'],
    ['Date,Price (ft)\n@,5', 'USD'],
    ['Date,Total,Mata Uang\n@,5,IDR', 'IDR'],
    ['Date,Total,Fit\n@,5,TOP', 'USD'],
    ['Date Placed,Total\n@,5', 'USD'],
  ])('is in the currency that the file shows: %j', async (file, currency) => {
    expect(await load(file)).toMatchObject({currency, total: '5'});
  });

  it('does not merely assume the currency that its header starts with', async () => {
    const choices: ImportChoices = {roles: {'USD Amount': 'amount'}};
    const file = 'Date,USD Amount,Currency\n@,5,EUR';
    expect(await load(file, choices)).toMatchObject({currency: 'USD', notices: []});
  });

  it.each(['tanggal', 'Date de paiement'])('is not in dollars for %s and Total', async date => {
    const file = `${date},qty,Total\n@,2,30000`;
    await expect(load(file)).rejects.toThrow('--currency');
    expect(await load(file, {currency: 'IDR'})).toMatchObject({currency: 'IDR', total: '30000'});
  });

  it.each(['Qty,Prezzo', 'Jumlah,Harga'])('may be the product of %s', async headers => {
    const file = `Date,ID Cliente,${headers}\n@,7,3,250`;
    const {questions} = await scratch.preview(dated(file), {replace: true});
    const {name, choices} = questions[0].options.at(-1)!;
    expect(name).toBe(headers.split(',').reverse().join(' × '));
    expect((await load(file, choices)).total).toBe('750');
  });

  it.each(['Estado de la orden', 'Situação', 'Stato ordine'])(
    'leaves out what is cancelled under %s',
    async header => {
      const file = `Date,Total,${header}\n@,5,Nuova\n@,7,Cancelada`;
      expect((await load(file)).total).toBe('5');
    },
  );

  it("asks what the codes of an order's status mean", async () => {
    const file = 'Date,Total,Order Status\n@,5,1\n@,7,3';
    await expect(load(file)).rejects.toThrow('--rows');
    expect((await load(file, {treatments: {1: 'count', 3: 'leave_out'}})).total).toBe('5');
  });

  it('asks whether cancelled units come off', async () => {
    const file = 'Date,Revenue,Units,Cancelled_Units\n@,30,3,2\n@,5,1,0';
    await expect(load(file)).rejects.toThrow('Cancelled_Units');
    expect((await load(file, {roles: {Cancelled_Units: 'returned'}})).total).toBe('15');
  });

  it.each([
    ['Date,Country,Sales\n@,India,5', ['currency']],
    ['Date,Country,Sales\n@,Canada,$5', ['currency']],
    ['Date,Country,Sales\n@,Canada,$5\n@,U.S.A.,$5', []],
    ['Date,Country,Sales\n@,France,€5', []],
  ])('is taken for US dollars only if some is sold there: %j', async (file, codes) => {
    const {questions} = await scratch.preview(dated(file), {replace: true});
    expect(questions.map(({code}) => code)).toEqual(codes);
  });

  it('is not summed in the currencies that customers paid in', async () => {
    const file = 'Date,revenue_usd,currency,revenue_local\n@,5,EUR,4.50\n@,6,JPY,900';
    const roles = (await load(file)).columns.map(({role}) => role);
    expect(roles).toEqual(['date', 'amount', 'dimension', 'ignored']);
  });

  it('offers first the column that it previews as the date', async () => {
    const file = 'Note,Parcel ID,Delivered,Sales\nx,46027,20260311,5';
    const {questions, days} = await scratch.preview(file, {replace: true});
    expect([questions[0].options[0].name, days?.from]).toEqual(['Delivered', '2026-03-11']);
  });

  it('has all its questions asked together', async () => {
    const file = 'Date,Amount,Status\n01/02/2026,1.234 kr,Paid\n01/02/2026,5 kr,Parked';
    const {questions} = await scratch.preview(file, {replace: true});
    expect(questions.map(({code}) => code)).toEqual([
      'date_order',
      'decimal_mark',
      'currency',
      'status',
    ]);
  });

  it("shares an order's fields and discount among its lines", async () => {
    await load(SHOPIFY);
    expect(await storedRows(scratch, 'product, store, revenue::double, taxes::double')).toEqual([
      ['Colgate Total', 'Quay', 52.5, null],
      ['Wax', 'Quay', 17.5, 7],
      ['Wax', null, 25, 5],
    ]);
  });
});

describe('other columns', () => {
  const file = `Invoice ID,Date,Unit price,Quantity,Tax 5%,cogs,Rating,Margin %,Till No,Day,Time of day,"a""; drop --",担当,CONTACTLASTNAME,Email,Contact,Billing Street
    7,@,10,2,1,15,4.5,25,3,Sat,Morning,x,佐藤,Lee,no,+1 555 010 0100,1 Elm St`;

  it('become measures and dimensions with safe keys', async () => {
    const {dataset} = await load(file);
    expect(dataset.measures.map(({key, kind, format}) => `${key} ${kind} ${format}`)).toEqual([
      ...['revenue', 'profit', 'cost'].map(key => `${key} sum money`),
      ...['units sum number', 'orders distinct number', 'unit_price average money'],
      ...['tax sum money', 'rating average number', 'margin_2 average percent'],
      ...['transactions count number', 'margin ratio percent'],
      ...['average_order ratio money', 'average_price ratio money'],
    ]);
    const keys = ['till_no', 'time_of_day', 'a_drop', 'column', 'weekday'];
    expect(dataset.dimensions.map(({key}) => key)).toEqual(keys);
    expect(await storedRows(scratch, 'profit::double, margin_2::double')).toEqual([[5, 0.25]]);
  });

  it('are not stored if they are personal, unless the user keeps them', async () => {
    const {columns} = await load(file);
    expect(columns.slice(-4).map(({role}) => role)).toEqual(Array(4).fill('personal'));
    expect(String(await storedRows(scratch, '*'))).not.toMatch(/555|Elm/);
    await load(file, {roles: {'Billing Street': 'dimension'}});
    expect(await storedRows(scratch, 'billing_street')).toEqual([['1 Elm St']]);
  });

  it.each([
    ...['Post To Name', 'Bill-to Name', 'Tab Name', 'Guest', '氏(請求先)'].map(name => [
      name,
      'Lee',
    ]),
    ...['NAME_LAST', 'Middle Name', 'LOGINNAME', 'fname'].map(name => [name, 'Lee']),
    ...['Nombre del comprador', 'Nombre para el envío', 'Nombre'].map(name => [name, 'Ana']),
    ...['Attention', 'Apellidos', 'Prénom', '收货人', 'フリガナ'].map(name => [name, 'Lee']),
    ...['Direccion', 'Endereço', '收货地址', '주소', 'Адрес'].map(name => [name, 'Sol 4']),
    ...['DNI / CUIT', 'CPF', 'PinCode', 'Celular', 'Téléphone'].map(name => [name, '400100']),
    ...['Notas del comprador', 'OrderRemark2'].map(name => [name, 'Ring twice']),
    ['CARD_NUM', '1234'],
    ['Customer ID', '555-010-0100'],
    ['EMPLOYEE_ID', '000-12-3456'],
    ['Paid with', '4111 1111 1111 1111'],
    ['Payout method', 'Harbour Bank *1234'],
    ['Delivery', '"12 Oak Road, Leeds"'],
  ])('are personal as %s with %s', async (header, value) => {
    const {columns} = await load(`Date,Sales,${header}\n@,5,${value}`);
    expect(columns[2].role).toBe('personal');
  });

  it.each([
    ['Nombre', '3', 'sum'],
    ['Nombre de la tienda', 'Centro', 'dimension'],
    ['ID_Vendedor', '12', 'dimension'],
  ])('are kept as %s with %s, as a %s', async (header, value, role) => {
    const {columns} = await load(`Date,Sales,${header}\n@,5,${value}`);
    expect(columns[2].role).toBe(role);
  });

  it('give profit only once it is clear what a cost is of', async () => {
    const costs = 'Date,Qty,Price,Cost\n@,3,10,6';
    await expect(load(costs)).rejects.toThrow('--column unit_cost="Cost"');
    await load(costs, {roles: {Cost: 'unit_cost'}});
    expect(await storedRows(scratch, 'profit::int')).toEqual([[12]]);
  });

  it('count orders whose numbers start again each day', async () => {
    await load('Receipt,Date,Amount\n1,2026-03-01,5\n1,2026-03-01,6\n1,2026-03-02,7');
    expect(await storedRows(scratch, 'count(distinct _order_key)::int')).toEqual([[2]]);
  });
});

describe('places', () => {
  it('that share a name are told apart, and found by their names', async () => {
    const {dataset} = await load(`Date,Store ID,Store,City,State,Amount
      @,1,Downtown,Portland,Maine,4
      @,2,Downtown,Portland,OR,3
      @,3,Mall,New York,New York,2
      @,4,Web,Atlantis City,,1`);
    expect(dataset.dimensions.slice(0, 2).map(({values}) => values)).toEqual([
      ['Downtown (Maine)', 'Downtown (OR)', 'Mall', 'Web'],
      ['Portland (Maine)', 'Portland (OR)', 'New York', 'Atlantis City'],
    ]);
    const rounded = (key: string) =>
      Object.values(dataset.places![key])
        .map(p => p.map(Math.round))
        .sort();
    expect(rounded('store')).toEqual([
      [41, -74],
      [44, -70],
      [46, -123],
    ]);
    expect(rounded('city')).toEqual(rounded('store'));
    expect(rounded('state')).toHaveLength(3);
  });

  it('are not guessed', async () => {
    const {dataset} = await load('Date,City,State,Amount\n@,Springfield,,1\n@,,PA,1\n@,,SP,1');
    expect(dataset.places).toEqual({});
  });
});

describe('days and months', () => {
  it.each(['Month\n01/06/2026,5,June', 'Month Number\n01/06/2026,5,6'])(
    'are told apart by a column of months (%#)',
    async rest => expect((await load(`Date,Sales,${rest}`)).days?.from).toBe('2026-06-01'),
  );

  it.each(['2026-01-05', '46027'])('may have been swapped by a spreadsheet in %s', async date => {
    const file = `Date,Sales\n04-30-26,1\n${date},2`;
    const {questions} = await scratch.preview(file, {replace: true});
    expect(questions[0].options.map(({reading}) => reading)).toEqual(['2026-05-01', '2026-01-05']);
    expect((await load(file, {dates: 'ydm'})).days).toEqual({from: '2026-04-30', to: '2026-05-01'});
    expect((await load(`${file}\n2026-01-13,3`)).days?.from).toBe('2026-01-05');
  });

  const sold = (dates: string) => `Date,Sales\n${dates.replaceAll(' ', ',1\n')},1`;

  it.each([
    ['was_mdy', '2012-04-20 12/13/20', '2020-12-04', '2020-12-13'],
    ['was_mdy', '2020-11-13 2011-12-20 2020-10-31 2010-02-20', '2020-10-02', '2020-11-13'],
    ['was_mdy', '41019 12/13/20', '2020-12-04', '2020-12-13'],
    ['was_dmy', '2003/6/24 2014/6/24 1930/6/24 2002/7/24', '2024-06-03', '2024-07-02'],
    ['was_dmy', '2024/3/6 2014/6/24 1930/6/24 2019/7/24', '2024-06-03', '2024-07-19'],
    ['was_dmy', '3/6/2024 6/24/2014 6/24/2015 6/24/2016', '2024-06-03', '2024-06-16'],
  ] as const)('may have been taken for years: %s in %s', async (dates, written, from, to) => {
    const {questions} = await scratch.preview(sold(written), {replace: true});
    expect(questions).toMatchObject([{code: 'rewritten_date', options: [{choices: {dates}}, {}]}]);
    expect((await load(sold(written), {dates})).days).toEqual({from, to});
  });

  it.each([
    '2024-03-15 2025-03-15',
    '2010-12-01 2011-04-20 2011-12-09',
    '2021-12-31 2022-12-31 2023-12-31',
    Array.from({length: 72}, (_, at) => `${2019 + Math.floor(at / 12)}-${(at % 12) + 1}-15`).join(
      ' ',
    ),
  ])('stand as written in reports that span years (%#)', async written => {
    expect((await scratch.preview(sold(written), {replace: true})).questions).toEqual([]);
  });
});

describe('a far-off date', () => {
  it('is named on several rows too, if it is decades away', async () => {
    const {days} = await load(`Date,Amount${'\n1930-03-25,1'.repeat(3)}${'\n@,1'.repeat(20)}`);
    expect(days?.from).toBe('2026-03-14');
  });

  it.each(['2062-08-02', '2016-08-02', '1970-01-01'])('such as %s is named', async value => {
    const file = `Date,Amount\n2026-02-01,4\n${value},1\n2026-12-20,2`;
    const {notices, dataset, total} = await load(file);
    expect(notices).toContainEqual({code: 'far_date', value, line: 3, column: 'Date'});
    expect([dataset.days, total]).toEqual([{from: '2026-02-01', to: '2026-12-20'}, '7']);
    expect((await load(file, {leaveOutDays: [value]})).total).toBe('6');
  });
});
