import {DestroyRef} from '@angular/core';
import {TestBed} from '@angular/core/testing';
import type {A2uiAgentEvent, A2uiTransport} from 'a2ui-renderer';

const version = 'v0.9';

export const create = {version, createSurface: {surfaceId: 's', catalogId: 'c'}};
export const write = (value: unknown, path = '/n') => ({
  version,
  updateDataModel: {surfaceId: 's', path, value},
});
export const action = (name = 'save') => ({
  version,
  action: {
    name,
    surfaceId: 's',
    sourceComponentId: 'b',
    timestamp: '2026-01-01T00:00:00Z',
    context: {},
  },
});
export const line = (message: object) => `${JSON.stringify(message)}\n`;
export const quickly = {delay: 5, maxDelay: 20};

/** Resolves once the condition holds. The spec's own time limit is the only one. */
export async function until(condition: () => unknown): Promise<void> {
  let isOver = false;
  TestBed.inject(DestroyRef).onDestroy(() => (isOver = true));
  while (!isOver && !(await condition())) await new Promise(resolve => setTimeout(resolve, 5));
}

/** Stands in for a renderer until the spec ends, and records what the transport puts out. */
export function listen<T extends A2uiTransport>(transport: T) {
  const messages: unknown[] = [];
  const events: A2uiAgentEvent[] = [];
  transport.attach?.({metadata: async (version, options) => ({asked: {version, ...options}})});
  const subscription = transport.messages$.subscribe(batch =>
    messages.push(...(batch as unknown[])),
  );
  subscription.add(transport.events$!.subscribe(event => events.push(event)));
  TestBed.inject(DestroyRef).onDestroy(() => subscription.unsubscribe());

  const ends = () => events.filter(event => event.type === 'turnEnd');
  /** Waits for the end of a turn, counted from 1. */
  const ended = async (count = 1) => {
    await until(() => ends().length >= count);
    const {type, ...end} = ends()[count - 1];
    return end;
  };
  return {
    transport,
    messages,
    events,
    ended,
    disconnect: () => subscription.unsubscribe(),
    text: () => events.map(event => (event.type === 'text' ? event.text : '')).join(''),
    errors: () => events.flatMap(event => (event.type === 'error' ? [event.message] : [])),
    /** Asks, and waits for the outcome. */
    ask(question = 'Hello') {
      const count = ends().length + 1;
      transport.ask!(question);
      return ended(count);
    },
  };
}
