import {HttpClient, type HttpInterceptorFn} from '@angular/common/http';
import {inject} from '@angular/core';
import {defineTool} from 'a2ui-renderer';

export const signIn: HttpInterceptorFn = (request, next) =>
  next(request.clone({setHeaders: {Authorization: 'Bearer shop-token'}}));

export const refund = defineTool({
  name: 'refund',
  title: 'Refund an order',
  description: 'Pays money back to the customer of an order.',
  args: {
    order: {type: 'string', title: 'Order'},
    amount: {type: 'number', title: 'Amount in euros', minimum: 0},
  },
  required: ['order', 'amount'],
  run: args => inject(HttpClient).post('/api/refunds', args),
});
