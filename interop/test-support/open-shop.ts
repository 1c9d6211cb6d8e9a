import express, {type RequestHandler} from 'express';
import {openPage} from './open-page';

const requireToken: RequestHandler = (request, response, next) => {
  if (request.get('Authorization') === 'Bearer shop-token') next();
  else response.sendStatus(401);
};

/** Opens the app in `interop/app`, in front of an agent that only its interceptor gets through to. */
export async function openShop(protocol: 'a2a' | 'ag-ui' | 'mcp', agent: RequestHandler) {
  const refunds: unknown[] = [];
  const html = `<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width">
<link rel="stylesheet" href="styles.css">
<script type="module" src="main.js"></script>
<shop-assistant protocol="${protocol}"></shop-assistant>`;
  const app = express()
    .get(
      '/',
      (_, response) => void response.set('Content-Security-Policy', "script-src 'self'").send(html),
    )
    .use('/agent', requireToken, agent)
    .post('/api/refunds', requireToken, express.json(), (request, response) => {
      response.json({receipt: `R-${refunds.push(request.body)}`});
    })
    .use(express.static(process.env['SHOP_DIR']!));
  return {refunds, ...(await openPage(app))};
}
