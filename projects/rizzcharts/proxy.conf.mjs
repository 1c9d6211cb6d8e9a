// Under `ng serve`, passes /agent on to the agent, and says how to start one when none answers.
const target = `http://127.0.0.1:${process.env.AGENT_PORT ?? 10002}`;
const advice = `No agent answers at ${target}. Start one with "npm run agent", or run both with "npm start".`;

// `npm start` is starting the agent at this very moment.
if (process.env.npm_lifecycle_event !== 'start') {
  fetch(`${target}/.well-known/agent-card.json`).catch(() => console.warn(`\n${advice}\n`));
}

export default {
  '/agent': {
    target,
    configure: proxy =>
      proxy.on('error', (_error, _request, response) => {
        console.warn(advice);
        if (response.headersSent) response.destroy();
        else response.writeHead(502, {'Content-Type': 'text/plain'}).end(advice);
      }),
  },
};
